//! Cheap deductions that narrow what each cell can hold before the SAT solver is asked.

use super::{Board, BoxShape, Unit};
use crate::rules::Cell;

/// A set of values, with value 1 in the lowest bit. So no board with a side above 32 can be solved.
pub(super) type Values = u32;

/// The positions of a set's bits.
pub(super) fn members(mut set: Values) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set ^= 1 << lowest;
        Some(lowest)
    })
}

/// Which cells make up which units, by index, worked out once for a shape.
pub(super) struct Units {
    pub shape: BoxShape,
    pub cells: Vec<Vec<usize>>,
    of_cell: Vec<[usize; 3]>,
}

impl Units {
    pub fn new(shape: BoxShape) -> Self {
        let side = shape.side();
        let number = |unit| match unit {
            Unit::Row(row) => row,
            Unit::Column(column) => side + column,
            Unit::Box(index) => 2 * side + index,
        };
        let cells_of = |unit| shape.cells_of(unit).map(|cell| cell.index(side)).collect();
        Self {
            shape,
            cells: shape.units().map(cells_of).collect(),
            of_cell: (0..side * side)
                .map(|index| shape.units_of(Cell::at(index, side)).map(number))
                .collect(),
        }
    }

    pub fn all_values(&self) -> Values {
        Values::MAX >> (Values::BITS as usize - self.shape.side())
    }

    /// What each cell can still hold, or `None` if the deductions alone show that there is no solution.
    pub fn deduce(&self, board: &Board) -> Option<Vec<Values>> {
        let mut cells = vec![self.all_values(); board.values().len()];
        for (cell, value) in board.filled() {
            self.narrow(&mut cells, cell.index(board.side()), 1 << (value - 1))?;
        }
        while self.fill_only_places(&mut cells)? {}
        self.cells.iter().all(|unit| has_room(unit, &cells)).then_some(cells)
    }

    /// Keeps only `allowed` in a cell. If one value is left, no other cell of its units may hold that.
    /// `None` if some cell is left with nothing.
    fn narrow(&self, cells: &mut [Values], index: usize, allowed: Values) -> Option<()> {
        let left = cells[index] & allowed;
        if left == 0 {
            return None;
        }
        let is_newly_single = left != cells[index] && left.is_power_of_two();
        cells[index] = left;
        if is_newly_single {
            for &peer in self.of_cell[index].iter().flat_map(|&unit| &self.cells[unit]) {
                if peer != index && cells[peer] & left != 0 {
                    self.narrow(cells, peer, !left)?;
                }
            }
        }
        Some(())
    }

    /// Places each value that has one place left in a unit, and says whether there was any.
    fn fill_only_places(&self, cells: &mut [Values]) -> Option<bool> {
        let mut filled = false;
        for unit in &self.cells {
            // The values that have at least one place in the unit, and those that have at least two.
            let (mut once, mut twice) = (0, 0);
            for &index in unit {
                twice |= once & cells[index];
                once |= cells[index];
            }
            for &index in unit {
                let only_here = cells[index] & !twice;
                if only_here != 0 && only_here != cells[index] {
                    self.narrow(cells, index, only_here)?;
                    filled = true;
                }
            }
        }
        Some(filled)
    }
}

/// Whether every cell of a unit can be matched with a value of its own.
/// SAT stalls where m values must share fewer than m cells; a matching sees that at once.
pub(super) fn has_room(unit: &[usize], cells: &[Values]) -> bool {
    let mut holders = [None; Values::BITS as usize];
    unit.iter().all(|&index| give_value(index, cells, &mut holders, &mut 0))
}

/// Gives a cell a value that no other holds, or else one whose holder can be given another.
fn give_value(index: usize, cells: &[Values], holders: &mut [Option<usize>], tried: &mut Values) -> bool {
    let untried = cells[index] & !*tried;
    *tried |= untried;
    if let Some(free) = members(untried).find(|&value| holders[value].is_none()) {
        holders[free] = Some(index);
        return true;
    }
    for value in members(untried) {
        if holders[value].is_some_and(|holder| give_value(holder, cells, holders, tried)) {
            holders[value] = Some(index);
            return true;
        }
    }
    false
}
