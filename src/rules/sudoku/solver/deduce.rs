//! Cheap deductions that narrow what each cell can hold before the SAT solver is asked.

use super::Board;
use super::position::Position;
use super::units::{Units, Values, members};

/// The board with its singles filled in, or `None` if the deductions alone show that there is no solution.
pub(super) fn deduce<'a>(units: &'a Units, board: &Board) -> Option<Position<'a>> {
    let mut position = board.is_valid().then(|| Position::new(units, board))?;
    position.fill_singles()?;
    units.cells.iter().all(|unit| has_room(unit, &position.candidates)).then_some(position)
}

/// Whether each cell of a unit that has candidates can be given one of them, with no value used twice.
/// SAT stalls where m values must share fewer than m cells; a matching sees that at once.
pub(super) fn has_room(unit: &[usize], cells: &[Values]) -> bool {
    let mut holders = [None; Values::BITS as usize + 1];
    unit.iter().all(|&index| cells[index] == 0 || give_value(index, cells, &mut holders, &mut 0))
}

/// Gives a cell a value that no other holds, or else one whose holder can be given another.
fn give_value(index: usize, cells: &[Values], holders: &mut [Option<usize>], tried: &mut Values) -> bool {
    let untried = cells[index] & !*tried;
    *tried |= untried;
    let values = || members(untried).map(usize::from);
    if let Some(free) = values().find(|&value| holders[value].is_none()) {
        holders[free] = Some(index);
        return true;
    }
    for value in values() {
        if holders[value].is_some_and(|holder| give_value(holder, cells, holders, tried)) {
            holders[value] = Some(index);
            return true;
        }
    }
    false
}
