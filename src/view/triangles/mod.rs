//! The triangles tab: the grid with its bands, the verdict, and a table of band numbers.

mod grid;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Scroll;
use super::panel::{Headline, Panel};
use super::split::split;
use super::{Context, Drawn};
use crate::app::Answer;
use crate::rules::Cell;
use crate::rules::triangles::{Axis, Grid, Verdict};
use crate::wording::say;
use grid::{Band, HEIGHTS, Picture, texture};

pub fn draw(context: &Context, buffer: &mut Buffer, area: Rect, grid: &Grid, scroll: &mut Scroll) -> Drawn {
    let Context { app, words, theme } = *context;
    let cursor = Cell::at(app.editor().document().cursor, grid.columns);
    let split = split(context, area, &HEIGHTS.map(|height| grid::size(grid, height)));
    let mut picture = Picture {
        theme,
        grid,
        height: HEIGHTS[split.size],
        cursor,
        bands: Vec::new(),
        marks_conflict: false,
    };

    let verdict = grid.verdict();
    let (mut panel, beside) =
        Headline::new(context, verdict.holds()).open_panel(context, buffer, split.panel);
    if app.answer == Answer::Shown {
        panel.say(&words.why_triangles(&verdict), theme.text);
        match (&verdict, grid.marks.first()) {
            (Verdict::Aligned { marks, axes }, _) => {
                picture.bands.extend(axes.iter().map(|&axis| Band::new(axis, marks[0])));
                say_bands(context, &mut panel, grid, *marks, marks.map(|mark| words.cell(mark)));
            }
            (Verdict::NotAligned { marks, closest }, _) => {
                // Two bands that lie side by side must not read as one.
                let [first, second] = marks.map(|mark| Band::new(*closest, mark));
                picture.bands.extend([first, Band { texture: '·', ..second }]);
                picture.marks_conflict = true;
                say_bands(context, &mut panel, grid, *marks, marks.map(|mark| words.cell(mark)));
            }
            (Verdict::NotTwoMarks(1), Some(&mark)) => {
                picture.bands.extend(Axis::ALL.map(|axis| Band::new(axis, mark)));
                say_bands(
                    context,
                    &mut panel,
                    grid,
                    [mark, cursor],
                    [words.cell(mark), say!(words, "cursor")],
                );
            }
            (Verdict::NotTwoMarks(_), _) => {}
        }
    }
    Headline::close_panel(context, buffer, beside, panel);
    picture.draw(buffer, split.picture, scroll);
    Drawn { zoom: split.zoom, has_alternative: false }
}

/// The band of each of two cells on each axis. It is the key to the textures too.
fn say_bands(
    context: &Context,
    panel: &mut Panel,
    grid: &Grid,
    cells: [Cell; 2],
    [first, second]: [String; 2],
) {
    let Context { words, theme, .. } = *context;
    let names = Axis::ALL.map(|axis| words.axis(axis));
    let (name_width, width) = (names.iter().map(|name| name.chars().count()).max().unwrap_or(0), first.len());
    panel.gap();
    let heading = format!("{:1$} {first}   {second}", say!(words, "band"), name_width + 3);
    panel.line(Line::styled(heading, theme.strong));
    for (axis, name) in Axis::ALL.into_iter().zip(names) {
        let [a, b] = cells.map(|cell| grid.band_number(axis, cell));
        let (sign, style) = if a == b { ('=', theme.agreement) } else { ('≠', theme.text) };
        let numbers = format!(" {a} {sign} {b} ");
        let indent = (width + 1).saturating_sub(a.to_string().len() + 1);
        panel.line(Line::from(vec![
            Span::styled(texture(axis).to_string().repeat(2), theme.bands[axis as usize]),
            Span::raw(format!(" {name:0$}", name_width + indent)),
            Span::styled(numbers, style),
        ]));
    }
}
