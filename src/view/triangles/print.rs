//! A grid of triangles on paper.

use maud::{Markup, html};

use crate::app::commands::Role;
use crate::app::lesson::Numbering;
use crate::rules::Cell;
use crate::rules::triangles::{Axis, Grid, Verdict, points_up};
use crate::view::handout::{Explained, Figure, Ink, Print, ruler};
use crate::wording::{Words, say};

/// From one column to the next, which is half a triangle's base.
const ACROSS: i32 = 38;
/// The height that makes a triangle equilateral.
const DOWN: i32 = 66;

/// The band along an axis that holds a cell.
type Band = (Axis, Cell, Ink);

impl Print for Grid {
    fn printed_rule(words: &Words) -> String {
        say!(words, "printed-rule-triangles")
    }

    fn legend(words: &Words) -> String {
        say!(words, "legend-triangles")
    }

    fn posed(&self, numbering: Numbering) -> Figure {
        picture(self, numbering, &[])
    }

    fn explained(&self, words: &Words, numbering: Numbering, _then: Option<Role>) -> Explained {
        let verdict = self.verdict();
        let through = |mark: Cell, axes: &[Axis]| axes.iter().map(|&axis| (axis, mark, Ink::Grey)).collect();
        let bands: Vec<Band> = match (&verdict, self.marks.first()) {
            (Verdict::Aligned { marks, axes }, _) => through(marks[0], axes),
            // Two bands that lie side by side must not read as one.
            (&Verdict::NotAligned { marks, closest }, _) => {
                vec![(closest, marks[0], Ink::Grey), (closest, marks[1], Ink::LightGrey)]
            }
            (Verdict::NotTwoMarks(1), Some(&mark)) => through(mark, &Axis::ALL),
            (Verdict::NotTwoMarks(_), _) => Vec::new(),
        };
        let reason = match verdict {
            Verdict::NotTwoMarks(_) => say!(words, "handout-not-two-marks"),
            _ => words.why_triangles(&verdict),
        };
        Explained { pictures: vec![picture(self, numbering, &bands)], reasons: vec![reason] }
    }
}

fn picture(grid: &Grid, numbering: Numbering, bands: &[Band]) -> Figure {
    let cells = || (0..grid.rows * grid.columns).map(|index| Cell::at(index, grid.columns));
    let (rows, columns) = (grid.rows as i32, grid.columns as i32);
    let drawing = html! {
        @for &(axis, through, ink) in bands {
            (ink.paint(html! { path d=(outlines(cells().filter(|&cell| axis.gap(cell, through) == 0))) {} }))
        }
        path.thin d=(outlines(cells())) {}
        (Ink::Black.paint(html! { path.thin d=(outlines(grid.marks.iter().copied())) {} }))
        (rings(grid))
        (ruler(numbering, (1..=columns).map(|column| column * ACROSS), (0..rows).map(|row| row * DOWN + DOWN / 2)))
    };
    Figure::svg((-Figure::RULER, -Figure::RULER), ((columns + 1) * ACROSS, rows * DOWN), drawing)
}

/// A large grid is scaled down until its marks are specks, so each gets a ring that stays in sight.
fn rings(grid: &Grid) -> Markup {
    let longer_side = (grid.columns as i32 * ACROSS).max(grid.rows as i32 * DOWN);
    html! {
        @if longer_side > 2 * Figure::WIDE && grid.marks.len() <= 2 {
            @for mark in &grid.marks {
                @let (x, y) = ((mark.column as i32 + 1) * ACROSS, mark.row as i32 * DOWN + DOWN / 2);
                circle cx=(x) cy=(y) r=(longer_side / 60) stroke="black" stroke-width=(longer_side / 400) {}
            }
        }
    }
}

/// One path around all these triangles, each drawn from its tip.
fn outlines(cells: impl Iterator<Item = Cell>) -> String {
    let outline = |cell: Cell| {
        let (x, top) = ((cell.column as i32 + 1) * ACROSS, cell.row as i32 * DOWN);
        let (y, to_base) = if points_up(cell) { (top, DOWN) } else { (top + DOWN, -DOWN) };
        format!("M{x} {y}l{ACROSS} {to_base}h-{}z", 2 * ACROSS)
    };
    cells.map(outline).collect()
}
