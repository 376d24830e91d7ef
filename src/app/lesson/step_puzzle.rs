//! The one puzzle that a step shows, with its cursor and its history.

use crate::app::documents::{History, Weigh};
use crate::app::puzzles::Cursors;
use crate::notation::kinds::Puzzle;

struct Snapshot {
    puzzle: Puzzle,
    cursors: Cursors,
}

impl Weigh for Snapshot {
    fn weight_beside(&self, _: &Self) -> usize {
        size_of::<Self>() + self.puzzle.weight()
    }
}

pub struct StepPuzzle {
    present: Snapshot,
    history: History<Snapshot>,
}

impl StepPuzzle {
    pub fn new(puzzle: Puzzle) -> Self {
        let cursors = Cursors::at_start_of(&puzzle);
        Self { present: Snapshot { puzzle, cursors }, history: History::new() }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.present.puzzle
    }

    pub fn cursors(&self) -> Cursors {
        self.present.cursors
    }

    /// Sets the puzzle and its cursor. That is an undo step only if the puzzle differs.
    pub fn set(&mut self, puzzle: Puzzle, cursors: Cursors) {
        if puzzle == self.present.puzzle {
            self.present.cursors = cursors;
        } else {
            self.history.advance(&mut self.present, Snapshot { puzzle, cursors });
        }
    }

    pub fn replace(&mut self, puzzle: Puzzle) {
        let cursors = Cursors::at_start_of(&puzzle);
        self.set(puzzle, cursors);
    }

    pub fn can_undo(&self) -> bool {
        self.history.earlier().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.history.later().is_some()
    }

    pub fn undo(&mut self) {
        self.history.undo(&mut self.present);
    }

    pub fn redo(&mut self) {
        self.history.redo(&mut self.present);
    }
}
