//! Text to puzzle and back. One reader for each puzzle serves files, pastes, lessons and `check`.

pub mod dominoes;
mod error;
pub mod lesson;
mod puzzle;
mod records;
pub mod sudoku;
#[cfg(test)]
mod tests;
mod text;
pub mod triangles;

pub use error::{Cause, Error};
pub use puzzle::{Notation, Page, ReadOptions, write, write_like};
pub use text::printable;

use crate::rules::sudoku::{BoxShape, Solutions};

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub mebibytes: usize,
    pub sudoku_side: usize,
    pub tiles: usize,
    pub grid_side: usize,
}

impl Limits {
    pub const EDITOR: Self =
        Self { mebibytes: 16, sudoku_side: Solutions::MAX_SIDE, tiles: 10_000, grid_side: 200 };
    pub const CHECK: Self =
        Self { mebibytes: 256, sudoku_side: BoxShape::MAX_SIDE, tiles: 100_000, grid_side: 1000 };

    pub fn bytes(self) -> usize {
        self.mebibytes << 20
    }
}

/// Whether a file holds more than `written`: titles, notes, solutions, or another program's syntax.
fn holds_more(text: &str, written: &str) -> bool {
    let substance = |text: &str| {
        let lines = text::lines(text).filter(|line| sudoku::Header::read(line).is_none());
        let telling = |c: &char| (c.is_alphanumeric() && !"0xX".contains(*c)) || "[{(,;\t".contains(*c);
        lines.flat_map(str::chars).filter(telling).count()
    };
    substance(text) > substance(written)
}
