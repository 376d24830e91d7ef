//! Whether a board has no solution, one, or several.

use std::iter;

use super::Board;
use super::deduce::Units;
use super::sat::{Outcome, Problem, Stop};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Solutions {
    None,
    One(Board),
    /// Two of them, which differ.
    Many(Board, Board),
    /// The search was stopped.
    Undecided,
}

impl Solutions {
    /// The largest side that can be solved.
    pub const MAX_SIDE: usize = 25;

    pub fn example(&self) -> Option<&Board> {
        match self {
            Self::One(solution) | Self::Many(solution, _) => Some(solution),
            Self::None | Self::Undecided => None,
        }
    }
}

pub(crate) fn solutions(board: &Board, stop: Stop) -> Solutions {
    if board.side() > Solutions::MAX_SIDE {
        return Solutions::Undecided;
    }
    let units = Units::new(board.shape());
    let Some(candidates) = units.deduce(board) else { return Solutions::None };
    let mut problem = Problem::new(&units, &candidates, stop);
    let first = match problem.solve(iter::empty()) {
        Outcome::Solved(first) => first,
        Outcome::Impossible => return Solutions::None,
        Outcome::Stopped => return Solutions::Undecided,
    };
    problem.forbid(&first);
    match problem.solve(iter::empty()) {
        Outcome::Solved(second) => Solutions::Many(first, second),
        Outcome::Impossible => Solutions::One(first),
        Outcome::Stopped => Solutions::Undecided,
    }
}
