//! Backtracking, which is the quickest way to the solutions of nearly every small board.

use super::Board;
use super::position::Position;
use super::units::members;
use crate::rules::stop::Stop;

/// Up to this side, backtracking shows quickly that a solution is the only one.
pub(super) const SMALL_SIDE: usize = 9;

/// All solutions, or the first `most` of them. `None` if the search was stopped, or ran out of `guesses`.
pub(super) fn by_guessing(position: Position, most: usize, guesses: usize, stop: Stop) -> Option<Vec<Board>> {
    let mut search = Backtracking { found: Vec::new(), most, guesses, stop };
    search.solve(position)?;
    Some(search.found)
}

struct Backtracking<'a> {
    found: Vec<Board>,
    most: usize,
    /// How many guesses are left.
    guesses: usize,
    stop: Stop<'a>,
}

impl Backtracking<'_> {
    /// Tries each candidate of the cell that has fewest.
    fn solve(&mut self, mut position: Position) -> Option<()> {
        if position.fill_singles().is_none() {
            return Some(());
        }
        let blanks = (0..position.candidates.len()).filter(|&index| position.candidates[index] != 0);
        let Some(index) = blanks.min_by_key(|&index| position.candidates[index].count_ones()) else {
            self.found.push(position.board);
            return Some(());
        };
        for value in members(position.candidates[index]) {
            self.guesses = self.guesses.checked_sub(1).filter(|_| !(self.stop)())?;
            let mut tried = position.clone();
            tried.place(index, value);
            self.solve(tried)?;
            if self.found.len() == self.most {
                break;
            }
        }
        Some(())
    }
}
