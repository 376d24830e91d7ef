//! What one slot has held so far.

use super::Holds;

/// The error is a value that stands in a puzzle's slot but is not a puzzle.
pub type Checked<'a> = Result<(), &'a str>;

#[derive(Clone, Copy, Default)]
pub struct Seen<'a> {
    pub puzzles: usize,
    pub others: usize,
    first_other: Option<&'a str>,
}

impl<'a> Seen<'a> {
    pub fn add(&mut self, value: &'a str, holds: Holds) -> &Self {
        match holds {
            Holds::Puzzle | Holds::Half => self.puzzles += 1,
            Holds::Record | Holds::Neutral => {}
            Holds::Nothing => {
                self.others += 1;
                self.first_other.get_or_insert(value);
            }
        }
        self
    }

    pub fn check(&self) -> Checked<'a> {
        self.first_other.filter(|_| self.puzzles > 0).map_or(Ok(()), Err)
    }
}
