//! Whether a board has no solution, one, or several.

use std::iter;
use std::time::{Duration, Instant};

use super::Board;
use super::culprits::{Culprits, culprits};
use super::deduce::deduce;
use super::sat::{Outcome, Problem, Stop};
use super::units::Units;

/// For counting a board's solutions, and again for each further question about it.
pub(super) const TIME_LIMIT: Duration = Duration::from_secs(5);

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

    /// Some solution, if one was found.
    pub fn example(&self) -> Option<&Board> {
        match self {
            Self::One(solution) | Self::Many(solution, _) => Some(solution),
            Self::None | Self::Undecided => None,
        }
    }
}

/// What the solver knows about a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solved {
    pub solutions: Solutions,
    pub culprits: Option<Culprits>,
}

impl Solved {
    pub fn count(board: &Board, stop: Stop) -> Self {
        Self { solutions: solutions(board, &within(TIME_LIMIT, stop)), culprits: None }
    }

    /// Finds the culprits, if the board is valid and has no solution. Those of `givens` are spared if they can be.
    pub fn blame(&mut self, board: &Board, givens: Option<&Board>, stop: Stop) {
        if self.solutions == Solutions::None && (board.is_valid() || givens.is_some()) {
            self.culprits = Some(culprits(board, givens, &within(TIME_LIMIT, stop)));
        }
    }
}

/// Stops a search as `stop` does, and also once that much time has passed.
pub(super) fn within(limit: Duration, stop: Stop<'_>) -> impl Fn() -> bool {
    let due = Instant::now() + limit;
    move || stop() || Instant::now() >= due
}

/// Counts up to two, with no time limit but that of `stop`.
pub(crate) fn solutions(board: &Board, stop: Stop) -> Solutions {
    if board.side() > Solutions::MAX_SIDE {
        return Solutions::Undecided;
    }
    let units = Units::new(board.shape());
    let Some(position) = deduce(&units, board) else { return Solutions::None };
    let mut problem = Problem::new(&position, stop);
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
