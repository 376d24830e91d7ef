//! Which givens are to blame when a board has no solution.

use super::Board;
use super::deduce::deduce;
use super::position::Position;
use super::sat::{Formula, SatResult};
use super::units::Units;
use crate::rules::Cell;
use crate::rules::stop::Stop;

/// Filled cells that cannot all stay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Culprits {
    pub cells: Vec<Cell>,
    /// False if the search was stopped before it had shown that each of them is needed.
    pub minimal: bool,
}

/// Drops one cell at a time from a board with no solution, wherever the rest still has none.
pub(super) fn culprits(board: &Board, stop: Stop) -> Culprits {
    let suspects: Vec<_> = board.filled().collect();
    let units = Units::of(board.shape());
    let mut kept = board.clone();
    let finished = drop_by_deduction(&mut kept, &suspects, units, stop)
        .and_then(|()| drop_by_search(&mut kept, &suspects, units, stop));
    Culprits { cells: kept.filled().map(|(cell, _)| cell).collect(), minimal: finished.is_some() }
}

/// Drops each suspect without which simple deductions still reach a contradiction. This goes first because it is
/// quick, and because a person can follow such a contradiction. `None` if it was stopped.
fn drop_by_deduction(kept: &mut Board, suspects: &[(Cell, u8)], units: &Units, stop: Stop) -> Option<()> {
    for &(cell, value) in suspects {
        if stop() {
            return None;
        }
        kept.set(cell, 0);
        if deduce(units, kept).is_some() {
            kept.set(cell, value);
        }
    }
    Some(())
}

/// Drops each suspect without which the SAT solver still finds no solution, and with it all others that its proof
/// did not use. `None` if it was stopped.
fn drop_by_search(kept: &mut Board, suspects: &[(Cell, u8)], units: &Units, stop: Stop) -> Option<()> {
    let mut formula = Formula::new(&Position::new(units, &Board::empty(units.shape)), stop);
    for &(cell, _) in suspects {
        if kept.get(cell) == 0 {
            continue;
        }
        match formula.solve(kept.filled().filter(|&(other, _)| other != cell)) {
            SatResult::Solved(_) => {}
            SatResult::Stopped => return None,
            SatResult::Impossible => {
                for &(spare, _) in suspects.iter().filter(|&&suspect| !formula.blames(suspect)) {
                    kept.set(spare, 0);
                }
            }
        }
    }
    Some(())
}
