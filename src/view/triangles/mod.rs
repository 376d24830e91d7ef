//! The triangles tab: the grid with its bands, the verdict, and a table of band numbers.

mod fill;
mod grid;
mod labels;
mod print;
mod shading;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Scroll;
use super::panel::Panel;
use super::remarks::Remarks;
use super::split::split;
use super::verdict_label::VerdictLabel;
use super::{Audience, Context, Draw, Drawn, Shown};
use crate::rules::Cell;
use crate::rules::triangles::{Axis, Grid, Verdict};
use crate::wording::{Wording, say};
use fill::Fill;
use grid::{GridPicture, HEIGHTS};
use shading::{Shade, Shading, Stripe};

impl Draw for Grid {
    type Memory = Scroll;

    fn draw(
        context: &Context,
        shown: &Shown<Self>,
        buffer: &mut Buffer,
        area: Rect,
        scroll: &mut Scroll,
    ) -> Drawn {
        let grid = shown.puzzle;
        let verdict = shown.puzzle.verdict();
        let cursor = (context.audience == Audience::Editor).then_some(shown.cursor);
        let mut picture =
            GridPicture { context, grid, height: 0, cursor, shading: Shading::NONE, is_conflict: false };
        let mut remarks = Remarks::new(context, VerdictLabel::of(context, verdict.holds()));
        remarks.rule = grid.short_rule(context.words);
        if !context.answer.is_hidden() {
            picture.shading =
                shown.state.numbered.map_or_else(|| Shading::explaining(grid), Shading::Numbered);
            picture.is_conflict = verdict.holds() == Some(false);
            explain(context, shown, &picture.shading, &mut remarks);
        }

        let heights = if context.audience == Audience::Report { &HEIGHTS[..2] } else { &HEIGHTS };
        let sizes: Vec<_> = heights.iter().map(|&height| picture.size(height)).collect();
        let split = split(context, area, &sizes, 1, &remarks);
        picture.height = heights[split.size];
        let cursor = picture.draw(buffer, split.picture, scroll);

        // This comes after the split, so that the numbers take no room from the grid.
        if let Shading::Numbered(axis) = picture.shading {
            if remarks.is_empty() || context.audience == Audience::Readers {
                let below = Rect { y: split.picture.bottom(), height: 1, ..area };
                name_direction(context, buffer, below.intersection(area), split.picture, axis);
            } else {
                say_direction(context, &mut remarks, axis);
            }
        }
        remarks.draw(buffer, split.remarks);
        Drawn { zoom: split.zoom, cursor, is_cut: false }
    }
}

fn explain(context: &Context, shown: &Shown<Grid>, shading: &Shading, remarks: &mut Remarks) {
    let words = context.words;
    let verdict = shown.puzzle.verdict();
    let is_editor = context.audience == Audience::Editor;
    let reason = if is_editor { Some(words.why_triangles(&verdict)) } else { words.triangles_gist(&verdict) };
    reason.iter().filter(|_| context.tells_reason()).for_each(|reason| remarks.say(reason));
    let table = match (&verdict, shown.puzzle.marks.first()) {
        (Verdict::Aligned { marks, .. } | Verdict::NotAligned { marks, .. }, _)
            if is_editor || shown.state.numbered.is_some() =>
        {
            band_table(context, shading, *marks, marks.map(|mark| words.cell(mark)))
        }
        (Verdict::NotTwoMarks(1), Some(&mark)) if is_editor => {
            band_table(context, shading, [mark, shown.cursor], [words.cell(mark), say!(words, "cursor")])
        }
        (Verdict::NotTwoMarks(1), _) => band_key(context, shading),
        _ => return,
    };
    remarks.tables.push(table);
}

fn say_direction(context: &Context, remarks: &mut Remarks, axis: Axis) {
    let Context { words, theme, .. } = *context;
    remarks.gap();
    remarks.say_after(&words.bands_numbered(axis), theme.strong, "");
    if context.audience == Audience::Editor {
        remarks.say(&say!(words, "bands-keys"));
    }
}

/// Names the numbered direction on a slide without remarks, in the row below the picture if there is one.
fn name_direction(context: &Context, buffer: &mut Buffer, row: Rect, picture: Rect, axis: Axis) {
    let mut panel = Panel::new(row.width);
    panel.say(&context.words.bands_numbered(axis), context.theme.strong);
    let width = panel.width_used() as u16;
    let x = (picture.x + picture.width / 2).saturating_sub(width / 2).max(row.x);
    panel.draw(buffer, Rect { x, width, ..row }.intersection(row));
}

/// For each direction, a sample of its shades and its name. All are equally wide.
fn samples(context: &Context, shading: &Shading) -> [Line<'static>; 3] {
    let names = Axis::ALL.map(|axis| context.words.axis(axis));
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    Axis::ALL.map(|axis| {
        let last_stripe = if shading.has_second_stripe(axis) { Stripe::Second } else { Stripe::First };
        let shades =
            [Stripe::First, last_stripe].map(|stripe| swatch(context, shading, Shade::Band(axis, stripe)));
        let slant = ['─', '/', '\\'][axis as usize];
        let name = Span::raw(format!(" {slant} {:width$}", names[axis as usize]));
        Line::from_iter(shades.into_iter().chain([name]))
    })
}

fn swatch(context: &Context, shading: &Shading, shade: Shade) -> Span<'static> {
    let (symbol, style) = Fill::shaded(context, shading, shade).inside(context, false);
    Span::styled(symbol.to_string(), style)
}

/// Names the three bands through a mark.
fn band_key(context: &Context, shading: &Shading) -> Panel {
    let mut panel = Panel::new(0);
    for sample in samples(context, shading) {
        panel.line(sample);
        panel.gap();
    }
    if !matches!(shading, Shading::Numbered(_)) {
        let grey = swatch(context, shading, Shade::Crossing);
        let name = format!("   {}", say!(context.words, "in-two-bands"));
        panel.line(Line::from(vec![grey.clone(), grey, name.into()]));
    }
    panel
}

/// The band of each of two cells in each direction.
fn band_table(context: &Context, shading: &Shading, cells: [Cell; 2], [first, second]: [String; 2]) -> Panel {
    let Context { words, theme, .. } = *context;
    let samples = samples(context, shading);
    let mut panel = Panel::new(0);
    let heading = format!("{:1$}{first}   {second}", say!(words, "band"), samples[0].width());
    panel.line(Line::styled(heading, theme.strong));
    for (axis, mut line) in Axis::ALL.into_iter().zip(samples) {
        let [a, b] = cells.map(|cell| axis.band_number(cell).to_string());
        let (sign, style) = if a == b { ('=', theme.good) } else { ('≠', theme.text) };
        line.push_span(" ".repeat(first.len().saturating_sub(a.len())));
        line.push_span(Span::styled(format!("{a} {sign} {b}"), style));
        panel.line(line);
    }
    if !matches!(shading, Shading::Numbered(_)) {
        panel.line(Line::styled(say!(words, "band-table-key"), theme.faint));
    }
    panel
}
