//! Which givens are to blame when a board has no solution.

use super::Board;
use super::deduce::Units;
use super::sat::{Outcome, Problem, Stop};
use crate::rules::Cell;

/// Givens that cannot all stay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Culprits {
    pub cells: Vec<Cell>,
    /// False if the search was stopped before it had shown that each of them is needed.
    pub minimal: bool,
}

/// Drops one given at a time from a board with no solution, wherever the rest still has none.
pub(crate) fn culprits(board: &Board, stop: Stop) -> Culprits {
    let units = Units::new(board.shape());
    let mut kept = board.clone();
    let minimal =
        drop_by_deduction(&mut kept, &units, stop).and_then(|()| drop_by_search(&mut kept, &units, stop));
    Culprits { cells: kept.givens().map(|(cell, _)| cell).collect(), minimal: minimal.is_some() }
}

/// Goes first because it is quick, and because what it leaves can be followed by eye.
fn drop_by_deduction(kept: &mut Board, units: &Units, stop: Stop) -> Option<()> {
    for (cell, value) in kept.clone().givens() {
        if stop() {
            return None;
        }
        kept.set(cell, 0);
        if units.deduce(kept).is_some() {
            kept.set(cell, value);
        }
    }
    Some(())
}

fn drop_by_search(kept: &mut Board, units: &Units, stop: Stop) -> Option<()> {
    let mut problem = Problem::new(units, &vec![units.all_values(); kept.values().len()], stop);
    for (cell, _) in kept.clone().givens() {
        if kept.get(cell) == 0 {
            continue;
        }
        match problem.solve(kept.givens().filter(|&(other, _)| other != cell)) {
            Outcome::Solved(_) => {}
            Outcome::Stopped => return None,
            Outcome::Impossible => {
                for (spare, _) in kept.clone().givens().filter(|&given| !problem.blames(given)) {
                    kept.set(spare, 0);
                }
            }
        }
    }
    Some(())
}
