//! The next step for a person who may have pencil marks of any kind.

use std::collections::BTreeSet;

use super::position::Position;
use super::steps::SolvingStep;
use super::units::{Units, Values, only};
use super::{Board, Candidate};
use crate::rules::Cell;
use crate::rules::stop::Stop;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub step: SolvingStep,
    /// The candidates that the step is about. `None` for a single that the filled cells alone show.
    pub candidates: Option<BTreeSet<Candidate>>,
}

/// The next step, or `None` if the board is full. `solution` must agree with the board.
pub(crate) fn hint(board: &Board, marks: &BTreeSet<Candidate>, solution: &Board, stop: Stop) -> Option<Hint> {
    let units = Units::of(board.shape());
    let mut position = Position::new(units, board);
    if let Some(single) = position.singles().next() {
        return Some(Hint { step: SolvingStep::Single(single), candidates: None });
    }
    let mut marked = vec![0; board.values().len()];
    marks.iter().for_each(|&(cell, value)| marked[cell.index(board.side())] |= only(value));
    position.follow_marks(&marked, solution);
    loop {
        let step = position.next_step(solution, stop)?;
        let candidates = position.all_candidates();
        position.take(&step);
        // Someone with marks in only a few cells may have taken the step there.
        let is_taken = |&(cell, _): &Candidate| {
            let index = cell.index(board.side());
            marked[index] == position.candidates[index]
        };
        if step.places().is_some() || !step.removes().iter().all(is_taken) {
            return Some(Hint { step, candidates: Some(candidates.into_iter().collect()) });
        }
    }
}

/// The first cell whose marks lack its right value. A mark can also be missing because it was never made, so this
/// looks only if hardly any empty cell is without marks: one in five, or just one.
pub(crate) fn wrongly_struck(board: &Board, marks: &BTreeSet<Candidate>, solution: &Board) -> Option<Cell> {
    let has_marks = |&cell: &Cell| marks.range((cell, 0)..=(cell, u8::MAX)).next().is_some();
    let (marked, unmarked): (Vec<_>, Vec<_>) = board.blanks().partition(has_marks);
    let are_candidates = unmarked.len() <= (marked.len() / 4).max(1);
    marked.into_iter().find(|&cell| are_candidates && !marks.contains(&(cell, solution.get(cell))))
}

impl Position<'_> {
    /// Strikes what the person has struck, but never a cell's right value.
    ///
    /// A mark can also be missing because it was never made. So the marks count as lists of candidates only if four in
    /// five empty cells have their right value among them, which partial marks hardly ever do.
    fn follow_marks(&mut self, marked: &[Values], solution: &Board) {
        let blanks = Vec::from_iter(self.board.blanks().map(|cell| cell.index(solution.side())));
        let is_sound = |&index: &usize| marked[index] & only(solution.values[index]) != 0;
        let sound = Vec::from_iter(blanks.iter().copied().filter(is_sound));
        if 5 * sound.len() >= 4 * blanks.len() {
            sound.into_iter().for_each(|index| self.candidates[index] &= marked[index]);
        }
    }
}
