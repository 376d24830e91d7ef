//! Which cells make up which units, worked out once for a shape. Here a cell is its index in reading order.

use std::sync::OnceLock;

use super::{BoxShape, Unit};
use crate::rules::Cell;

/// A set of values, with value 1 in the lowest bit. So no board with a side above 32 can be solved.
pub(super) type Values = u32;

/// The set that holds just this value.
pub(super) fn only(value: u8) -> Values {
    1 << (value - 1)
}

/// The values in a set, the lowest first.
pub(super) fn members(mut set: Values) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8 + 1)?;
        set ^= only(lowest);
        Some(lowest)
    })
}

/// The units of one box shape. They are numbered with the boxes first, because people look there first.
pub(super) struct Units {
    pub shape: BoxShape,
    pub names: Vec<Unit>,
    pub cells: Vec<Vec<usize>>,
    pub of_cell: Vec<[usize; 3]>,
}

impl Units {
    /// The cached units of a shape, whose side must be small enough for the solver.
    pub fn of(shape: BoxShape) -> &'static Self {
        const MOST: usize = Values::BITS as usize;
        static ALL: [[OnceLock<Box<Units>>; MOST]; MOST] =
            [const { [const { OnceLock::new() }; MOST] }; MOST];
        ALL[shape.rows() - 1][shape.columns() - 1].get_or_init(|| Box::new(Self::new(shape)))
    }

    fn new(shape: BoxShape) -> Self {
        let side = shape.side();
        let mut names = Vec::from_iter(shape.units());
        names.sort_by_key(|&unit| number(unit, side));
        let cells_of = |&unit: &Unit| shape.cells_of(unit).map(|cell| cell.index(side)).collect();
        let units_of = |index| shape.units_of(Cell::at(index, side)).map(|unit| number(unit, side));
        Self {
            shape,
            cells: names.iter().map(cells_of).collect(),
            of_cell: (0..side * side).map(units_of).collect(),
            names,
        }
    }

    pub fn number(&self, unit: Unit) -> usize {
        number(unit, self.shape.side())
    }

    pub fn all_values(&self) -> Values {
        Values::MAX >> (Values::BITS as usize - self.shape.side())
    }
}

fn number(unit: Unit, side: usize) -> usize {
    match unit {
        Unit::Box(index) => index,
        Unit::Row(row) => side + row,
        Unit::Column(column) => 2 * side + column,
    }
}
