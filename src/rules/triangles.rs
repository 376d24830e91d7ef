//! A grid of triangles whose top left one points up, and the bands that run through it.

mod task;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

pub use task::{Malformed, are_aligned};

use super::Cell;

/// A direction in which bands of triangles run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Horizontal,
    /// `/`
    Rising,
    /// `\`
    Falling,
}

impl Axis {
    pub(crate) const ALL: [Self; 3] = [Self::Horizontal, Self::Rising, Self::Falling];

    /// The axis's name for programs, which is the same in every language.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Horizontal => "horizontal",
            Self::Rising => "rising",
            Self::Falling => "falling",
        }
    }

    /// The index of the band along this axis that holds the cell. It can be negative.
    pub(crate) fn band(self, cell: Cell) -> i128 {
        let row = cell.row as i128;
        let column = cell.column as i128;
        match self {
            Self::Horizontal => row,
            Self::Rising => (row + column).div_euclid(2),
            Self::Falling => (column - row + 1).div_euclid(2),
        }
    }

    /// The band's number as people count: the top left cell is in band 1, whatever the size of the grid.
    pub(crate) fn band_number(self, cell: Cell) -> i128 {
        self.band(cell) + 1
    }

    /// How many bands apart two cells lie.
    pub(crate) fn gap(self, first: Cell, second: Cell) -> u128 {
        self.band(first).abs_diff(self.band(second))
    }
}

/// The axes along which one band holds both cells. The cells are aligned if there is such an axis.
///
/// ```
/// use rulebench::rules::Cell;
/// use rulebench::rules::triangles::{Axis, shared_axes};
///
/// assert_eq!(shared_axes(Cell::new(1, 3), Cell::new(5, 7)), [Axis::Falling]);
/// ```
pub fn shared_axes(first: Cell, second: Cell) -> Vec<Axis> {
    Axis::ALL.into_iter().filter(|axis| axis.gap(first, second) == 0).collect()
}

pub(crate) fn points_up(cell: Cell) -> bool {
    (cell.row + cell.column).is_multiple_of(2)
}

/// A grid with any number of marks, so that it also holds unfinished work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub rows: usize,
    pub columns: usize,
    pub marks: BTreeSet<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Aligned { marks: [Cell; 2], axes: Vec<Axis> },
    NotAligned { marks: [Cell; 2], closest: Axis },
    NotTwoMarks(usize),
}

impl Verdict {
    pub fn of(marks @ [first, second]: [Cell; 2]) -> Self {
        let axes = shared_axes(first, second);
        match Axis::ALL.into_iter().min_by_key(|axis| axis.gap(first, second)) {
            Some(closest) if axes.is_empty() => Self::NotAligned { marks, closest },
            _ => Self::Aligned { marks, axes },
        }
    }

    /// The axis whose bands best explain the verdict: one that the marks share, or the one on which they come
    /// closest. Of two shared axes a slanting one is preferred, as the rows are numbered anyway.
    pub fn telling_axis(&self) -> Axis {
        match self {
            Self::Aligned { axes, .. } => axes[axes.len() - 1],
            Self::NotAligned { closest, .. } => *closest,
            Self::NotTwoMarks(_) => Axis::Rising,
        }
    }

    /// Whether the marks are aligned. `None` unless there are exactly two.
    pub fn holds(&self) -> Option<bool> {
        match self {
            Self::Aligned { .. } => Some(true),
            Self::NotAligned { .. } => Some(false),
            Self::NotTwoMarks(_) => None,
        }
    }
}

impl Grid {
    pub fn verdict(&self) -> Verdict {
        match (self.marks.len(), self.marks.first(), self.marks.last()) {
            (2, Some(&first), Some(&second)) => Verdict::of([first, second]),
            (count, ..) => Verdict::NotTwoMarks(count),
        }
    }
}
