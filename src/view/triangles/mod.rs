//! The triangles tab: the grid with its bands, the verdict, and a table of band numbers.

mod grid;
mod labels;
mod print;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::banner::split;
use super::banner::{close_panel, open_panel, say_gist};
use super::canvas::Scroll;
use super::panel::Panel;
use super::{Audience, Context, Draw, Shown};
use crate::rules::Cell;
use crate::rules::triangles::{Axis, Grid, Verdict};
use crate::wording::say;
use grid::{Band, GridPicture, HEIGHTS, texture};

impl Draw for Grid {
    type Memory = Scroll;

    fn draw(
        context: &Context,
        shown: &Shown<Self>,
        buffer: &mut Buffer,
        area: Rect,
        scroll: &mut Scroll,
    ) -> i8 {
        let (Context { words, theme, audience, .. }, grid) = (*context, shown.puzzle);
        let cursor = (audience == Audience::Editor).then_some(shown.cursor);
        let sizes = HEIGHTS.map(|height| grid::size(grid, height));
        let split = split(context, area, if audience == Audience::Paper { &sizes[..2] } else { &sizes });
        let height = HEIGHTS[split.size];
        let mut picture =
            GridPicture { theme, grid, height, cursor, bands: Vec::new(), marks_conflict: false, audience };

        let verdict = grid.verdict();
        let mut panel = open_panel(context, split.panel, verdict.holds());
        if !context.answer.is_hidden() {
            picture.bands = bands(grid, &verdict);
            picture.marks_conflict = verdict.holds() == Some(false);
            say_gist(context, &mut panel, split.panel, || words.triangles_gist(&verdict));
            panel.say(&words.why_triangles(&verdict), theme.text);
            match (&verdict, grid.marks.first(), cursor) {
                (Verdict::Aligned { marks, .. } | Verdict::NotAligned { marks, .. }, ..) => {
                    say_bands(context, &mut panel, *marks, marks.map(|mark| words.cell(mark)));
                }
                (Verdict::NotTwoMarks(1), Some(&mark), Some(cursor)) => {
                    say_bands(context, &mut panel, [mark, cursor], [words.cell(mark), say!(words, "cursor")]);
                }
                _ => {}
            }
        }
        close_panel(context, buffer, split.panel, panel, as_text(context, grid, split.panel));
        picture.draw(buffer, split.picture, scroll);
        split.zoom
    }
}

/// The bands that show why the verdict is what it is.
fn bands(grid: &Grid, verdict: &Verdict) -> Vec<Band> {
    match (verdict, grid.marks.first()) {
        (Verdict::Aligned { marks, axes }, _) => axes.iter().map(|&axis| Band::new(axis, marks[0])).collect(),
        (Verdict::NotAligned { marks, closest }, _) => {
            // Two bands that lie side by side must not read as one.
            let [first, second] = marks.map(|mark| Band::new(*closest, mark));
            vec![first, Band { texture: '·', ..second }]
        }
        (Verdict::NotTwoMarks(1), Some(&mark)) => Axis::ALL.map(|axis| Band::new(axis, mark)).into(),
        (Verdict::NotTwoMarks(_), _) => Vec::new(),
    }
}

/// The band of each of two cells on each axis. It is the key to the textures too.
fn say_bands(context: &Context, panel: &mut Panel, cells: [Cell; 2], [first, second]: [String; 2]) {
    let Context { words, theme, .. } = *context;
    let names = Axis::ALL.map(|axis| words.axis(axis));
    let (name_width, width) = (names.iter().map(|name| name.chars().count()).max().unwrap_or(0), first.len());
    panel.gap();
    let heading = format!("{:1$} {first}   {second}", say!(words, "band"), name_width + 3);
    panel.line(Line::styled(heading, theme.strong));
    for (axis, name) in Axis::ALL.into_iter().zip(names) {
        let [a, b] = cells.map(|cell| axis.band_number(cell));
        let (sign, style) = if a == b { ('=', theme.agreement) } else { ('≠', theme.text) };
        let indent = (width + 1).saturating_sub(a.to_string().len() + 1);
        panel.line(Line::from(vec![
            Span::styled(texture(axis).to_string().repeat(2), theme.bands[axis as usize]),
            Span::raw(format!(" {name:0$}", name_width + indent)),
            Span::styled(format!(" {a} {sign} {b} "), style),
        ]));
    }
}

/// The grid as a program gets it, unless that is too large for the area.
fn as_text(context: &Context, grid: &Grid, area: Rect) -> Option<Panel> {
    if grid.columns > area.width.into() || grid.rows >= area.height.into() {
        return None;
    }
    let mut panel = Panel::new(area.width);
    panel.say(&say!(context.words, "grid-as-text"), context.theme.strong);
    for row in 0..grid.rows {
        let sign = |column| if grid.marks.contains(&Cell::new(row, column)) { '#' } else { '.' };
        panel.say(&String::from_iter((0..grid.columns).map(sign)), context.theme.text);
    }
    Some(panel)
}
