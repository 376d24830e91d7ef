//! Text to puzzle and back. One reader for each puzzle serves files, pastes, lessons and `check`.

mod any_puzzle;
mod assemble;
pub mod dominoes;
mod error;
mod form;
pub mod kinds;
pub mod lesson;
mod load;
mod puzzle;
mod round_trip;
mod slots;
pub mod sudoku;
#[cfg(test)]
mod tests;
mod text;
mod title;
pub mod triangles;
mod unwrap;

pub use any_puzzle::{ReadOptions, first_verdict, has_form, write, write_in, write_like};
pub use error::{Error, Syntax};
pub use form::{Extra, Form};
pub use kinds::Page;
pub use load::{Doubt, Obstacle, Unreadable, doubt, load, load_own, unreadable_as};
pub use puzzle::Notation;
pub use round_trip::{Misfit, Written};
pub(crate) use text::pattern;
pub use text::{Bom, Decoded, compiled, decode, number_range, printable};
pub use title::Titled;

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
