//! A grid of triangles whose top left one points up, and the bands that run through it.

use std::collections::BTreeSet;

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

    /// Equal for two cells exactly when one band along this axis holds both.
    pub(crate) fn band(self, cell: Cell) -> i128 {
        let (row, column) = (cell.row as i128, cell.column as i128);
        match self {
            Self::Horizontal => row,
            Self::Rising => (row + column).div_euclid(2),
            Self::Falling => (column - row + 1).div_euclid(2),
        }
    }

    /// How many bands apart two cells lie.
    pub(crate) fn gap(self, first: Cell, second: Cell) -> u128 {
        self.band(first).abs_diff(self.band(second))
    }
}

/// The axes along which one band holds both cells. They are aligned if there is any.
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

    /// `None` where there are not two marks to judge.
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
        let (2, Some(&first), Some(&second)) = (self.marks.len(), self.marks.first(), self.marks.last())
        else {
            return Verdict::NotTwoMarks(self.marks.len());
        };
        Verdict::of([first, second])
    }

    /// The cell's band as people count them: from 1, from the top or the left of this grid.
    pub fn band_number(&self, axis: Axis, cell: Cell) -> i128 {
        let first = match axis {
            Axis::Horizontal | Axis::Rising => Cell::new(0, 0),
            Axis::Falling => Cell::new(self.rows - 1, 0),
        };
        axis.band(cell) - axis.band(first) + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The middle of an equilateral triangle with sides of length 1.
    fn centre(cell: Cell) -> (f64, f64) {
        let depth = if cell.row % 2 == cell.column % 2 { 2.0 / 3.0 } else { 1.0 / 3.0 };
        ((cell.column + 1) as f64 / 2.0, (cell.row as f64 + depth) * 0.75_f64.sqrt())
    }

    /// Which strip between two neighbouring grid lines of that slope holds the cell's middle.
    fn strip(axis: Axis, cell: Cell) -> f64 {
        let degrees: f64 = match axis {
            Axis::Horizontal => 0.0,
            Axis::Rising => 60.0,
            Axis::Falling => -60.0,
        };
        let (sine, cosine) = degrees.to_radians().sin_cos();
        let (x, y) = centre(cell);
        // A line of each slope passes through the top of the first triangle, at (0.5, 0).
        (((x - 0.5) * sine + y * cosine) / 0.75_f64.sqrt()).floor()
    }

    #[test]
    fn shared_axes_agree_with_geometry() {
        let cells: Vec<_> = (0..13 * 17).map(|index| Cell::at(index, 17)).collect();
        for &a in &cells {
            for &b in &cells {
                let expected: Vec<_> =
                    Axis::ALL.into_iter().filter(|&axis| strip(axis, a) == strip(axis, b)).collect();
                assert_eq!(shared_axes(a, b), expected, "{a:?} {b:?}");
            }
        }
    }

    #[test]
    fn a_miss_names_the_axis_that_passes_closest() {
        let marks = [Cell::new(1, 3), Cell::new(6, 9)];
        let grid = Grid { rows: 7, columns: 11, marks: marks.into() };
        assert_eq!(grid.verdict(), Verdict::NotAligned { marks, closest: Axis::Falling });
    }

    #[test]
    fn bands_are_numbered_from_one() {
        for rows in 1..6 {
            let grid = Grid { rows, columns: 4, marks: BTreeSet::new() };
            for axis in Axis::ALL {
                let numbers = (0..rows * 4).map(|index| grid.band_number(axis, Cell::at(index, 4)));
                assert_eq!(numbers.min(), Some(1));
            }
        }
    }
}
