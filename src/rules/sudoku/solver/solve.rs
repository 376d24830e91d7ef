//! Whether a board has no solution, one, or several, and what more there is to say in each case.

use std::iter;

use super::culprits::{Culprits, culprits};
use super::deduce::deduce;
use super::guess::{SMALL_SIDE, by_guessing};
use super::position::Position;
use super::sat::{Formula, SatResult};
use super::steps::Level;
use super::units::Units;
use super::{Board, TIME_LIMIT};
use crate::rules::stop::{Stop, within};

/// The guesses allowed in the first try. Most boards need no more, and looking for patterns would take
/// longer.
const FEW_GUESSES: usize = 16;
/// The guesses allowed in the second try, which take about as long as the SAT solver does. Some boards
/// without a solution would take hours of guessing.
const MANY_GUESSES: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Solutions {
    None,
    One(Board),
    /// There are several solutions, and these are two of them.
    Many(Board, Board),
    /// The search was stopped, or the board is too large to solve.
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

/// What the solver knows about a board. The details take searches of their own, and are `None` until those are made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solved {
    pub solutions: Solutions,
    pub culprits: Option<Culprits>,
    pub level: Option<Level>,
    /// How many chains a hard puzzle needs.
    pub chains: Option<usize>,
    /// The number of solutions, if there are several. Counting stops at `MOST_COUNTED + 1`.
    pub solution_count: Option<usize>,
}

impl Solved {
    pub const MOST_COUNTED: usize = 20;

    pub fn search(board: &Board, stop: Stop) -> Self {
        Self {
            solutions: solutions(board, &within(TIME_LIMIT, stop)),
            culprits: None,
            level: None,
            chains: None,
            solution_count: None,
        }
    }

    /// Like `search`, but also finds the level if there is one solution, or the number if there are several.
    pub fn rated(board: &Board, stop: Stop) -> Self {
        let mut solved = Self::search(board, stop);
        solved.rate(board, stop);
        solved.tally(board, stop);
        solved
    }

    /// Finds the culprits, if the board is valid and has no solution.
    pub fn blame(&mut self, board: &Board, stop: Stop) {
        if self.solutions == Solutions::None && board.is_valid() {
            self.culprits = Some(culprits(board, &within(TIME_LIMIT, stop)));
        }
    }

    /// Finds the level, if the board has exactly one solution.
    pub fn rate(&mut self, board: &Board, stop: Stop) {
        if let Solutions::One(_) = self.solutions {
            let units = Units::of(board.shape());
            self.level = Position::new(units, board).level(Level::Extreme, &within(TIME_LIMIT, stop));
        }
    }

    /// Finds the number of chains, if the board has been rated as hard. That takes far longer than the level.
    pub fn count_chains(&mut self, board: &Board, stop: Stop) {
        if self.level == Some(Level::Hard) {
            let position = Position::new(Units::of(board.shape()), board);
            self.chains = position.chains_needed(usize::MAX, &within(TIME_LIMIT, stop));
        }
    }

    /// Finds the number of solutions, if there are several.
    pub fn tally(&mut self, board: &Board, stop: Stop) {
        if let Solutions::Many(..) = self.solutions {
            let found = search(board, Self::MOST_COUNTED + 1, &within(TIME_LIMIT, stop));
            self.solution_count = found.map(|found| found.len());
        }
    }
}

/// Looks for up to two solutions. It has no time limit of its own: only `stop` ends it early.
pub(super) fn solutions(board: &Board, stop: Stop) -> Solutions {
    let Some(mut found) = search(board, 2, stop).map(Vec::into_iter) else { return Solutions::Undecided };
    match (found.next(), found.next()) {
        (Some(first), Some(second)) => Solutions::Many(first, second),
        (Some(only), None) => Solutions::One(only),
        (None, _) => Solutions::None,
    }
}

/// All solutions, or the first `most` of them. `None` if it was stopped, or the board is too large.
fn search(board: &Board, most: usize, stop: Stop) -> Option<Vec<Board>> {
    if board.side() > Solutions::MAX_SIDE {
        return None;
    }
    if !board.is_valid() {
        return Some(Vec::new());
    }
    let position = Position::new(Units::of(board.shape()), board);
    let with_many_guesses = || {
        // On hard boards the patterns spare two guesses in three.
        let mut narrowed = position.clone();
        match narrowed.climb(Level::Medium, &|| false) {
            Some(_) => by_guessing(narrowed, most, MANY_GUESSES, stop),
            None => Some(Vec::new()),
        }
    };
    by_guessing(position.clone(), most, FEW_GUESSES, stop)
        .or_else(|| (board.side() <= SMALL_SIDE).then(with_many_guesses)?)
        .or_else(|| by_sat(board, most, stop))
}

/// Like `search`, but without guessing: the SAT solver does the work, for any side up to `MAX_SIDE`.
pub(super) fn by_sat(board: &Board, most: usize, stop: Stop) -> Option<Vec<Board>> {
    let mut found = Vec::new();
    let Some(position) = deduce(Units::of(board.shape()), board) else { return Some(found) };
    let mut formula = Formula::new(&position, stop);
    while found.len() < most {
        match formula.solve(iter::empty()) {
            SatResult::Solved(solution) => {
                formula.forbid(&solution);
                found.push(solution);
            }
            SatResult::Impossible => break,
            SatResult::Stopped => return None,
        }
    }
    Some(found)
}

/// A solution of the givens that keeps the entries on `board`. An entry is given up only if it cannot stand with those
/// before it. `solution` is any solution of the givens, to start from. `None` if the search was stopped.
pub(crate) fn closest_solution(
    givens: &Board,
    board: &Board,
    mut solution: Board,
    stop: Stop,
) -> Option<Board> {
    let mut kept = givens.clone();
    for (cell, value) in board.filled() {
        kept.set(cell, value);
        if solution.get(cell) != value {
            match search(&kept, 1, stop)?.pop() {
                Some(other) => solution = other,
                None => kept.set(cell, 0),
            }
        }
    }
    Some(solution)
}
