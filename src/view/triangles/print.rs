//! A grid of triangles on paper.

use maud::{Markup, html};

use super::shading::{Shade, Shading, Stripe};
use crate::app::commands::Role;
use crate::app::lesson::Numbering;
use crate::rules::Cell;
use crate::rules::triangles::{Axis, Grid, Verdict, points_up};
use crate::view::handout::{Figure, Illustration, Ink, Print, THIN, Weight, ruler, text};
use crate::wording::{Words, say};

/// The distance from one column to the next, which is half a triangle's base.
const ACROSS: i32 = 38;
/// The height that makes a triangle equilateral.
const DOWN: i32 = 66;

/// The fewest triangles that a band needs on one side of the mark to have room for its name.
const LEAST_FOR_A_NAME: usize = 4;

impl Print for Grid {
    fn printed_rule(words: &Words) -> String {
        say!(words, "printed-rule-triangles")
    }

    fn legend(words: &Words) -> String {
        say!(words, "legend-triangles")
    }

    fn posed(&self, numbering: Numbering) -> Figure {
        picture(self, numbering, &Shading::NONE, html! {})
    }

    fn explained(&self, (): &(), words: &Words, numbering: Numbering, then: Option<Role>) -> Illustration {
        let verdict = self.verdict();
        let mut reasons = vec![match verdict {
            Verdict::NotTwoMarks(_) => say!(words, "handout-not-two-marks"),
            _ => words.why_triangles(&verdict),
        }];
        let picture = if then == Some(Role::Labels) {
            let shading = Shading::Numbered(verdict.telling_axis());
            reasons.push(words.bands_numbered(verdict.telling_axis()));
            picture(self, numbering, &shading, band_numbers(self, &shading, numbering))
        } else {
            picture(self, numbering, &Shading::explaining(self), band_names(self, words))
        };
        Illustration { pictures: vec![picture], reasons }
    }
}

fn cells(grid: &Grid) -> impl Iterator<Item = Cell> {
    (0..grid.rows * grid.columns).map(|index| Cell::at(index, grid.columns))
}

/// The point half way between a triangle's tip and its base.
fn middle(cell: Cell) -> (i32, i32) {
    ((cell.column as i32 + 1) * ACROSS, cell.row as i32 * DOWN + DOWN / 2)
}

fn ink(shade: Shade) -> Ink {
    match shade {
        Shade::Band(_, Stripe::First) => Ink::Grey,
        Shade::Band(_, Stripe::Second) => Ink::LightGrey,
        Shade::Crossing => Ink::DarkGrey,
    }
}

fn picture(grid: &Grid, numbering: Numbering, shading: &Shading, labels: Markup) -> Figure {
    let rows = grid.rows as i32;
    let columns = grid.columns as i32;
    let drawing = html! {
        @for grey in [Ink::LightGrey, Ink::Grey, Ink::DarkGrey] {
            @let shaded = outlines(cells(grid).filter(|&cell| shading.of(cell).map(ink) == Some(grey)));
            @if !shaded.is_empty() { (grey.paint(html! { path d=(shaded) fill=(grey.paper()) {} })) }
        }
        (outlined(cells(grid), Ink::Plain))
        (outlined(grid.marks.iter().copied(), Ink::Black))
        (labels)
        (rings(grid))
        (ruler(numbering, (1..=columns).map(|column| column * ACROSS), (0..rows).map(|row| row * DOWN + DOWN / 2)))
    };
    Figure::svg((-Figure::RULER, -Figure::RULER), ((columns + 1) * ACROSS, rows * DOWN), drawing)
}

fn band_numbers(grid: &Grid, shading: &Shading, numbering: Numbering) -> Markup {
    html! {
        @for cell in cells(grid).filter(|&cell| shading.shows_number(grid, cell)) {
            @let (x, y) = middle(cell);
            @let y = if points_up(cell) { y + DOWN / 5 } else { y - DOWN / 5 };
            @let number = text((x, y), 27, Weight::Regular, shading.number(cell, numbering.first()).unwrap_or_default());
            @if grid.marks.contains(&cell) { (Ink::Black.paint(number)) } @else { (number) }
        }
    }
}

/// Names the three bands through a single mark, each along its longer arm, since paper has no colours.
fn band_names(grid: &Grid, words: &Words) -> Markup {
    let Some(&mark) = grid.marks.first().filter(|_| grid.marks.len() == 1) else { return html! {} };
    let name = |axis: Axis, angle: i32| {
        let band = cells(grid).filter(|&cell| axis.gap(cell, mark) == 0 && cell != mark);
        let (before, mut after): (Vec<_>, Vec<_>) = band.partition(|&cell| cell < mark);
        after.reverse();
        let arm = if before.len() >= after.len() { before } else { after };
        let middles = arm.get(..LEAST_FOR_A_NAME)?.iter().map(|&cell| middle(cell));
        let (x, y) = middles.fold((0, 0), |(x, y), (across, down)| (x + across, y + down));
        let place = format!(
            "translate({} {}) rotate({angle})",
            x / LEAST_FOR_A_NAME as i32,
            y / LEAST_FOR_A_NAME as i32
        );
        let name = words.axis(axis);
        let width = 15 * name.chars().count() as i32 + 8;
        Some(html! {
            g transform=(place) {
                rect x=(-width / 2) y="-15" width=(width) height="32" rx="8" fill="#fff" {}
                (text((0, 0), 26, Weight::Bold, name))
            }
        })
    };
    html! { @for (axis, angle) in Axis::ALL.into_iter().zip([0, -60, 60]) { (name(axis, angle).unwrap_or_default()) } }
}

/// A large grid is scaled down until its marks are specks, so each gets a ring that stays in sight.
fn rings(grid: &Grid) -> Markup {
    let longer_side = (grid.columns as i32 * ACROSS).max(grid.rows as i32 * DOWN);
    html! {
        @if longer_side > 2 * Figure::WIDE && grid.marks.len() <= 2 {
            @for mark in &grid.marks {
                @let (x, y) = middle(*mark);
                circle cx=(x) cy=(y) r=(longer_side / 60) fill="none" stroke=(Ink::Plain.pen()) stroke-width=(longer_side / 400) {}
            }
        }
    }
}

fn outlined(cells: impl Iterator<Item = Cell>, ink: Ink) -> Markup {
    ink.paint(html! { path d=(outlines(cells)) fill=(ink.paper()) stroke=(ink.pen()) stroke-width=(THIN) {} })
}

/// One path around all these triangles, each drawn from its tip.
fn outlines(cells: impl Iterator<Item = Cell>) -> String {
    let outline = |cell: Cell| {
        let x = (cell.column as i32 + 1) * ACROSS;
        let top = cell.row as i32 * DOWN;
        let (y, to_base) = if points_up(cell) { (top, DOWN) } else { (top + DOWN, -DOWN) };
        format!("M{x} {y}l{ACROSS} {to_base}h-{}z", 2 * ACROSS)
    };
    cells.map(outline).collect()
}
