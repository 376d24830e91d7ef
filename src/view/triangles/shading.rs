//! Which triangles are shaded, on the screen and on paper.

use crate::rules::Cell;
use crate::rules::triangles::{Axis, Grid, Verdict, points_up};

/// Which of two shades a band has, so that bands that lie side by side do not read as one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stripe {
    First,
    Second,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shade {
    Band(Axis, Stripe),
    /// The triangle lies in two shaded bands.
    Crossing,
}

#[derive(PartialEq)]
pub enum Shading {
    /// Single bands, each given by its direction, a cell in it and its shade.
    Bands(Vec<(Axis, Cell, Stripe)>),
    /// All bands of one direction, with their numbers.
    Numbered(Axis),
}

impl Shading {
    pub const NONE: Self = Self::Bands(Vec::new());

    /// The bands that show why the verdict is what it is.
    pub fn explaining(grid: &Grid) -> Self {
        let through = |mark, axes: &[Axis]| axes.iter().map(|&axis| (axis, mark, Stripe::First)).collect();
        Self::Bands(match (grid.verdict(), grid.marks.first()) {
            (Verdict::Aligned { marks, axes }, _) => through(marks[0], &axes),
            (Verdict::NotAligned { marks, closest }, _) => {
                vec![(closest, marks[0], Stripe::First), (closest, marks[1], Stripe::Second)]
            }
            (Verdict::NotTwoMarks(1), Some(&mark)) => through(mark, &Axis::ALL),
            (Verdict::NotTwoMarks(_), _) => Vec::new(),
        })
    }

    pub fn of(&self, cell: Cell) -> Option<Shade> {
        match self {
            Self::Numbered(axis) => Some(Shade::Band(
                *axis,
                if axis.band(cell) % 2 == 0 { Stripe::First } else { Stripe::Second },
            )),
            Self::Bands(bands) => {
                let mut holding = bands.iter().filter(|(axis, through, _)| axis.gap(cell, *through) == 0);
                let &(axis, _, stripe) = holding.next()?;
                Some(if holding.next().is_some() { Shade::Crossing } else { Shade::Band(axis, stripe) })
            }
        }
    }

    pub fn has_second_stripe(&self, axis: Axis) -> bool {
        match self {
            Self::Numbered(numbered) => *numbered == axis,
            Self::Bands(bands) => {
                bands.iter().any(|&(along, _, stripe)| (along, stripe) == (axis, Stripe::Second))
            }
        }
    }

    /// The number of a cell's band, where the top left cell lies in band `first`.
    pub fn number(&self, cell: Cell, first: usize) -> Option<String> {
        let Self::Numbered(axis) = self else { return None };
        Some((axis.band(cell) + first as i128).to_string())
    }

    /// Whether a triangle shows its band's number. Those that point up do, as one number is enough for two.
    /// So do the marks, and a triangle that has no neighbour in its band to show it.
    pub fn shows_number(&self, grid: &Grid, cell: Cell) -> bool {
        let Self::Numbered(axis) = self else { return false };
        let Cell { row, column } = cell;
        let before = [
            row.checked_sub(1).map(|row| Cell::new(row, column)),
            column.checked_sub(1).map(|column| Cell::new(row, column)),
        ];
        let after = (column + 1 < grid.columns).then_some(Cell::new(row, column + 1));
        let mut neighbours = before.into_iter().chain([after]).flatten();
        points_up(cell) || grid.marks.contains(&cell) || neighbours.all(|other| axis.gap(cell, other) > 0)
    }
}
