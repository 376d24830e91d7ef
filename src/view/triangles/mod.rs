//! The triangles tab: the grid with its bands, the verdict, and a table of band numbers.

mod grid;
mod labels;
mod print;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Scroll;
use super::panel::Panel;
use super::remarks::Remarks;
use super::split::split;
use super::{Audience, Context, Draw, Drawn, Shown, verdict};
use crate::rules::Cell;
use crate::rules::triangles::{Axis, Grid, Verdict};
use crate::wording::{Wording, say};
use grid::{Band, GridPicture, HEIGHTS, texture};

/// For the second of two bands along one axis, which must not read as one with the first.
const SECOND_TEXTURE: char = '·';

impl Draw for Grid {
    type Memory = Scroll;

    fn draw(
        context: &Context,
        shown: &Shown<Self>,
        buffer: &mut Buffer,
        area: Rect,
        scroll: &mut Scroll,
    ) -> Drawn {
        let (grid, verdict) = (shown.puzzle, shown.puzzle.verdict());
        let cursor = (context.audience == Audience::Editor).then_some(shown.cursor);
        let numbers_bands = shown.state.shows_bands;
        let mut picture = GridPicture { context, grid, height: 0, cursor, bands: Vec::new(), numbers_bands };
        let mut remarks = Remarks::new(context, verdict::Verdict::of(context, verdict.holds()));
        remarks.rule = grid.short_rule(context.words);
        if !context.answer.is_hidden() {
            picture.bands = bands(grid, &verdict);
            explain(context, shown, &verdict, &mut remarks);
        }
        if numbers_bands {
            remarks.tables.push(as_text(context, grid, area));
            remarks.needs_panel = true;
        }

        let heights = if context.audience == Audience::Paper { &HEIGHTS[..2] } else { &HEIGHTS };
        let sizes: Vec<_> = heights.iter().map(|&height| picture.size(height)).collect();
        let split = split(context, area, &sizes, &remarks);
        picture.height = heights[split.size];
        let cursor = picture.draw(buffer, split.picture, scroll);
        remarks.draw(buffer, split.remarks);
        Drawn { zoom: split.zoom, cursor }
    }
}

fn explain(context: &Context, shown: &Shown<Grid>, verdict: &Verdict, remarks: &mut Remarks) {
    let (words, is_editor) = (context.words, context.audience == Audience::Editor);
    let reason = if is_editor { Some(words.why_triangles(verdict)) } else { words.triangles_gist(verdict) };
    reason.iter().for_each(|reason| remarks.say(reason));
    match (verdict, shown.puzzle.marks.first()) {
        (Verdict::Aligned { marks, .. } | Verdict::NotAligned { marks, .. }, _)
            if is_editor || shown.state.shows_bands =>
        {
            remarks.tables.push(band_table(context, verdict, *marks, marks.map(|mark| words.cell(mark))));
        }
        (Verdict::NotTwoMarks(1), Some(&mark)) if is_editor => {
            let names = [words.cell(mark), say!(words, "cursor")];
            remarks.tables.push(band_table(context, verdict, [mark, shown.cursor], names));
        }
        _ => {}
    }
}

/// The bands that show why the verdict is what it is.
fn bands(grid: &Grid, verdict: &Verdict) -> Vec<Band> {
    match (verdict, grid.marks.first()) {
        (Verdict::Aligned { marks, axes }, _) => axes.iter().map(|&axis| Band::new(axis, marks[0])).collect(),
        (Verdict::NotAligned { marks, closest }, _) => {
            let [first, second] = marks.map(|mark| Band::new(*closest, mark));
            vec![first, Band { texture: SECOND_TEXTURE, ..second }]
        }
        (Verdict::NotTwoMarks(1), Some(&mark)) => Axis::ALL.map(|axis| Band::new(axis, mark)).into(),
        (Verdict::NotTwoMarks(_), _) => Vec::new(),
    }
}

fn slant(axis: Axis) -> char {
    match axis {
        Axis::Horizontal => '─',
        Axis::Rising => '/',
        Axis::Falling => '\\',
    }
}

/// The band of each of two cells on each axis. It is the key to the textures too.
fn band_table(context: &Context, verdict: &Verdict, cells: [Cell; 2], [first, second]: [String; 2]) -> Panel {
    let Context { words, theme, .. } = *context;
    let names = Axis::ALL.map(|axis| format!("{} {}", words.axis(axis), slant(axis)));
    let (name_width, width) = (names.iter().map(|name| name.chars().count()).max().unwrap_or(0), first.len());
    let mut panel = Panel::new(0);
    let heading = format!("{:1$} {first}   {second}", say!(words, "band"), name_width + 3);
    panel.line(Line::styled(heading, theme.strong));
    for (axis, name) in Axis::ALL.into_iter().zip(names) {
        let [a, b] = cells.map(|cell| axis.band_number(cell));
        let (sign, style) = if a == b { ('=', theme.good) } else { ('≠', theme.text) };
        let indent = (width + 1).saturating_sub(a.to_string().len() + 1);
        let has_two = matches!(verdict, Verdict::NotAligned { closest, .. } if *closest == axis);
        let key = [texture(axis), if has_two { SECOND_TEXTURE } else { texture(axis) }];
        panel.line(Line::from(vec![
            Span::styled(String::from_iter(key), theme.aid),
            Span::raw(format!(" {name:0$}", name_width + indent)),
            Span::styled(format!(" {a} {sign} {b} "), style),
        ]));
    }
    panel
}

/// The grid as a program gets it, as far as an area could show it.
fn as_text(context: &Context, grid: &Grid, area: Rect) -> Panel {
    let mut panel = Panel::new(area.width);
    panel.say(&say!(context.words, "grid-as-text"), context.theme.strong);
    for row in 0..grid.rows.min(area.height.into()) {
        let sign = |column| if grid.marks.contains(&Cell::new(row, column)) { '#' } else { '.' };
        panel.line(Line::raw(String::from_iter((0..grid.columns).map(sign))));
    }
    panel
}
