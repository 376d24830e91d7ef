//! Exercises on triangle grids.

mod pitfalls;
mod trials;

use super::judge::{Thinning, Trials};
use super::quiz::Difficulty;
use super::starter::Assignment;
use super::{Mistake, Practice};
use crate::rules::Cell;
use crate::rules::dice::Dice;
use crate::rules::triangles::{Grid, shared_axes};
use crate::wording::say;

/// A grid with two marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Marked {
    rows: usize,
    columns: usize,
    /// In reading order.
    marks: [Cell; 2],
}

impl Marked {
    /// `None` unless the marks are two cells of the grid.
    fn new(rows: usize, columns: usize, first: Cell, second: Cell) -> Option<Self> {
        let marks = [first.min(second), first.max(second)];
        let are_inside = marks.iter().all(|mark| mark.row < rows && mark.column < columns);
        (first != second && are_inside).then_some(Self { rows, columns, marks })
    }

    fn at_random(rows: usize, columns: usize, dice: &mut Dice) -> Option<Self> {
        let [first, second] = [(); 2].map(|()| Cell::at(dice.below(rows * columns), columns));
        Self::new(rows, columns, first, second)
    }
}

impl Practice for Grid {
    type Case = Marked;

    const TASK: Assignment = Assignment {
        adjective: "aligned",
        parameter: "rows",
        in_names: "triangles?|dreiecke?",
        rule: |words| say!(words, "starter-triangles"),
        shape: |words| say!(words, "starter-triangles-shape"),
    };

    const PITFALLS: &[Mistake<Marked>] = pitfalls::ALL;

    const THINNING: Thinning = Thinning { small_true: 1, small_false: 1, larger: 2 };

    fn answer(grid: &Marked) -> bool {
        !shared_axes(grid.marks[0], grid.marks[1]).is_empty()
    }

    fn from_case(grid: &Marked) -> Self {
        Self { rows: grid.rows, columns: grid.columns, marks: grid.marks.into() }
    }

    fn json(grid: &Marked) -> String {
        let mut rows = vec![".".repeat(grid.columns); grid.rows];
        for mark in grid.marks {
            rows[mark.row].replace_range(mark.column..=mark.column, "#");
        }
        format!(r#"["{}"]"#, rows.join(r#"",""#))
    }

    fn draft(_: &Mistake<Marked>, _: bool, difficulty: Difficulty, dice: &mut Dice) -> Option<Marked> {
        let rows = difficulty.scale(4, 7) - dice.below(2);
        let columns = difficulty.scale(9, 14) - dice.below(6);
        Marked::at_random(rows, columns, dice)
    }

    fn trials(dice: &mut Dice) -> Trials<Marked> {
        trials::trials(dice)
    }

    fn size(grid: &Marked) -> [u64; 3] {
        trials::size(grid)
    }

    fn simpler(grid: &Marked) -> Vec<Marked> {
        trials::simpler(grid)
    }
}
