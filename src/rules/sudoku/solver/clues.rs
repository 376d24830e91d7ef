//! The clues that a puzzle does not need.

use std::time::Duration;

use super::solve::{Solutions, solutions};
use super::{Board, Symmetry};
use crate::rules::Cell;
use crate::rules::stop::{Stop, within};

const TIME_LIMIT: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Redundant {
    /// Any one of these groups can go, and the solution stays the only one. A group is a clue and, under a
    /// symmetry, its partner.
    Clues(Vec<Vec<Cell>>),
    NeedsOneSolution,
    Undecided,
}

pub(crate) fn redundant(board: &Board, symmetry: Symmetry, stop: Stop) -> Redundant {
    let stop = &within(TIME_LIMIT, stop);
    match solutions(board, stop) {
        Solutions::One(_) => {}
        Solutions::Undecided => return Redundant::Undecided,
        Solutions::None | Solutions::Many(..) => return Redundant::NeedsOneSolution,
    }
    let mut spare = Vec::new();
    for mut group in symmetry.groups(board.side()) {
        group.retain(|&cell| board.get(cell) != 0);
        if group.is_empty() {
            continue;
        }
        match solutions(&without(board, &group), stop) {
            Solutions::One(_) if !stop() => spare.push(group),
            Solutions::Many(..) => {}
            _ => return Redundant::Undecided,
        }
    }
    Redundant::Clues(spare)
}

pub(super) fn without(board: &Board, cells: &[Cell]) -> Board {
    let mut board = board.clone();
    cells.iter().for_each(|&cell| board.set(cell, 0));
    board
}
