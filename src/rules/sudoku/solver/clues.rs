//! The clues that a puzzle does not need.

use std::time::Duration;

use super::Board;
use super::solve::{Solutions, solutions};
use crate::rules::Cell;
use crate::rules::stop::{Stop, within};

const TIME_LIMIT: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Redundant {
    /// Any one of these can go, and the solution stays the only one.
    Clues(Vec<Cell>),
    NeedsOneSolution,
    Undecided,
}

pub(crate) fn redundant(board: &Board, stop: Stop) -> Redundant {
    let stop = &within(TIME_LIMIT, stop);
    match solutions(board, stop) {
        Solutions::One(_) => {}
        Solutions::Undecided => return Redundant::Undecided,
        Solutions::None | Solutions::Many(..) => return Redundant::NeedsOneSolution,
    }
    let mut spare = Vec::new();
    for (cell, _) in board.filled() {
        match solutions(&without(board, cell), stop) {
            Solutions::One(_) if !stop() => spare.push(cell),
            Solutions::Many(..) => {}
            _ => return Redundant::Undecided,
        }
    }
    Redundant::Clues(spare)
}

pub(super) fn without(board: &Board, cell: Cell) -> Board {
    let mut board = board.clone();
    board.set(cell, 0);
    board
}
