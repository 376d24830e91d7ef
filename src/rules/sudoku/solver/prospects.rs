//! What would become of a board if an empty cell were filled.

use super::solve::{Solutions, solutions};
use super::{Board, TIME_LIMIT};
use crate::rules::Cell;
use crate::rules::stop::{Stop, within};

/// A cell's candidates, grouped by how many solutions each leaves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Prospects {
    /// The candidates that leave at least one solution.
    pub possible: Vec<u8>,
    /// The possible candidates that cut several solutions down to one.
    pub decisive: Vec<u8>,
    pub impossible: Vec<u8>,
    pub undecided: Vec<u8>,
}

impl Prospects {
    /// The prospects on a board whose only solution is `solution`.
    pub fn by_solution(board: &Board, cell: Cell, solution: &Board) -> Self {
        let (possible, impossible) =
            board.candidates(cell).into_iter().partition(|&value| value == solution.get(cell));
        Self { possible, impossible, ..Self::default() }
    }

    /// The prospects on a board with several solutions. Each candidate takes a search.
    pub fn by_search(board: &Board, cell: Cell, stop: Stop) -> Self {
        let stop = &within(TIME_LIMIT, stop);
        let mut prospects = Self::default();
        let mut filled = board.clone();
        for value in board.candidates(cell) {
            filled.set(cell, value);
            match if stop() { Solutions::Undecided } else { solutions(&filled, stop) } {
                Solutions::One(_) => {
                    prospects.possible.push(value);
                    prospects.decisive.push(value);
                }
                Solutions::Many(..) => prospects.possible.push(value),
                Solutions::None => prospects.impossible.push(value),
                Solutions::Undecided => prospects.undecided.push(value),
            }
        }
        prospects
    }
}
