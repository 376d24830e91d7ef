//! Sudoku boards in the forms that people and programs write. `docs/formats.md` states the rules.
//!
//! `line` says what one line is, `row` cuts it into `sign`s, `frame` does so where blanks are spaces,
//! `block` finds the boards in a run of rows, and `alphabet` turns signs into values.

mod alphabet;
mod block;
mod frame;
mod header;
mod line;
mod reader;
mod row;
mod sign;
mod write;

pub use alphabet::Alphabet;
pub use header::{Header, read_shape};
pub use reader::read;
pub use write::{write_grid, write_next};

use crate::rules::sudoku::Board;

/// A board and the alphabet that it is written in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub board: Board,
    alphabet: Alphabet,
}

impl Sheet {
    pub fn new(board: Board, alphabet: Alphabet) -> Self {
        Self { alphabet: alphabet.simplest(board.side()), board }
    }

    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// The symbol for a value, or `.` for a blank.
    pub fn symbol(&self, value: u8) -> String {
        self.alphabet.symbol(value)
    }

    pub fn symbol_width(&self) -> usize {
        self.symbol(self.board.side() as u8).len()
    }

    /// The value that a key types on this board.
    pub fn value_of_key(&self, key: char) -> Option<u8> {
        let alphabet = self.alphabet.keys();
        (1..=self.board.side() as u8)
            .find(|&value| alphabet.symbol(value).starts_with(key.to_ascii_uppercase()))
    }
}
