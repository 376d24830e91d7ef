//! How people and programs get the rule of the triangles wrong.

use super::Marked;
use crate::practice::pitfall::{Errs, Mistake, Subtlety};
use crate::rules::Cell;
use crate::rules::triangles::Axis::{self, Falling, Horizontal, Rising};
use crate::wording::say;

pub const ALL: &[Mistake<Marked>] = &[
    Mistake {
        name: "no_horizontal",
        words: |words| [say!(words, "pitfall-no-horizontal"), say!(words, "pitfall-no-horizontal-why")],
        errs: Errs::Strict,
        subtlety: Subtlety::Plain,
        in_a_quiz: Some(|_, words| Some(say!(words, "trap-no-horizontal"))),
        ways: &[|grid| along(grid, &[Rising, Falling])],
    },
    Mistake {
        name: "no_rising",
        words: |words| [say!(words, "pitfall-no-rising"), say!(words, "pitfall-no-rising-why")],
        errs: Errs::Strict,
        subtlety: Subtlety::Plain,
        in_a_quiz: Some(|_, words| Some(say!(words, "trap-no-rising"))),
        ways: &[|grid| along(grid, &[Horizontal, Falling])],
    },
    Mistake {
        name: "no_falling",
        words: |words| [say!(words, "pitfall-no-falling"), say!(words, "pitfall-no-falling-why")],
        errs: Errs::Strict,
        subtlety: Subtlety::Tricky,
        in_a_quiz: Some(|_, words| Some(say!(words, "trap-no-falling"))),
        ways: &[|grid| along(grid, &[Horizontal, Rising])],
    },
    Mistake {
        name: "exact_diagonals",
        words: |words| [say!(words, "pitfall-exact-diagonals"), say!(words, "pitfall-exact-diagonals-why")],
        errs: Errs::Strict,
        subtlety: Subtlety::Subtle,
        in_a_quiz: Some(|_, words| Some(say!(words, "trap-exact-diagonals"))),
        ways: &[|grid| matches!(steps(grid), (down, across) if down == 0 || down == across)],
    },
    Mistake {
        name: "vertical",
        words: |words| [say!(words, "pitfall-vertical"), say!(words, "pitfall-vertical-why")],
        errs: Errs::Lenient,
        subtlety: Subtlety::Plain,
        in_a_quiz: Some(|grid, words| (!touch(grid)).then(|| say!(words, "trap-vertical"))),
        ways: &[|grid| along(grid, &Axis::ALL) || steps(grid).1 == 0],
    },
    Mistake {
        name: "corners",
        words: |words| [say!(words, "pitfall-corners"), say!(words, "pitfall-corners-why")],
        errs: Errs::Lenient,
        subtlety: Subtlety::Plain,
        in_a_quiz: Some(|_, words| Some(say!(words, "trap-corners"))),
        ways: &[|grid| along(grid, &Axis::ALL) || touch(grid)],
    },
    Mistake {
        name: "wide_bands",
        words: |words| [say!(words, "pitfall-wide-bands"), say!(words, "pitfall-wide-bands-why")],
        errs: Errs::Lenient,
        subtlety: Subtlety::Subtle,
        in_a_quiz: Some(|grid, words| (!touch(grid)).then(|| say!(words, "trap-wide-bands"))),
        ways: &[|grid| matches!(steps(grid), (down, across) if down == 0 || down.abs_diff(across) <= 1)],
    },
    Mistake {
        name: "squares",
        words: |words| [say!(words, "pitfall-squares"), say!(words, "pitfall-squares-why")],
        errs: Errs::BothWays,
        subtlety: Subtlety::Tricky,
        in_a_quiz: None,
        ways: &[
            |grid| matches!(steps(grid), (down, across) if down == 0 || across == 0 || down == across),
            |grid| matches!(steps(grid), (0, _) | (_, 0)),
        ],
    },
    Mistake {
        name: "upside_down",
        words: |words| [say!(words, "pitfall-upside-down"), say!(words, "pitfall-upside-down-why")],
        errs: Errs::BothWays,
        subtlety: Subtlety::Tricky,
        in_a_quiz: None,
        ways: &[upside_down],
    },
    Mistake {
        name: "rounding",
        words: |words| [say!(words, "pitfall-rounding"), say!(words, "pitfall-rounding-why")],
        errs: Errs::BothWays,
        subtlety: Subtlety::Subtle,
        in_a_quiz: None,
        ways: &[
            |grid| with_falling_band(grid, |row, column| (row - column) / 2),
            |grid| with_falling_band(grid, |row, column| (column - row + 1) / 2),
        ],
    },
];

fn along(grid: &Marked, axes: &[Axis]) -> bool {
    let [first, second] = grid.marks;
    axes.iter().any(|axis| axis.gap(first, second) == 0)
}

/// How many rows and columns the marks lie apart.
fn steps(grid: &Marked) -> (usize, usize) {
    let [first, second] = grid.marks;
    (first.row.abs_diff(second.row), first.column.abs_diff(second.column))
}

/// Triangles with a corner in common lie in the same or in neighbouring bands along every axis.
fn touch(grid: &Marked) -> bool {
    let [first, second] = grid.marks;
    Axis::ALL.iter().all(|axis| axis.gap(first, second) <= 1)
}

fn upside_down(grid: &Marked) -> bool {
    let marks = grid.marks.map(|mark| Cell::new(mark.row, mark.column + 1));
    along(&Marked { marks, ..*grid }, &Axis::ALL)
}

fn with_falling_band(grid: &Marked, band: fn(i64, i64) -> i64) -> bool {
    let [first, second] = grid.marks.map(|mark| band(mark.row as i64, mark.column as i64));
    first == second || along(grid, &[Horizontal, Rising])
}
