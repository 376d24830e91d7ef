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
mod sheet;
mod sign;
mod write;

pub use alphabet::Alphabet;
pub use header::{Header, read_shape};
pub use reader::read;
pub use sheet::Sheet;
pub use write::{write_grid, write_next};

use serde::{Deserialize, Serialize};

use super::{Cause, Error, Limits, Notation, Page};
use crate::kinds::Puzzle;
use crate::rules::sudoku::{Board, BoxShape};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// The rows and columns of a box.
    #[serde(rename = "box")]
    pub shape: Option<[usize; 2]>,
}

impl Options {
    pub fn shape(&self) -> Option<BoxShape> {
        self.shape.and_then(|[rows, columns]| BoxShape::new(rows, columns))
    }
}

impl From<Sheet> for Puzzle {
    fn from(puzzle: Sheet) -> Self {
        Self::Sudoku(puzzle)
    }
}

impl Notation for Sheet {
    type Cause = Cause;
    type Options = Options;

    const EXAMPLE: &str = include_str!("../../../assets/examples/sudoku.txt");

    fn of(puzzle: &Puzzle) -> Option<&Self> {
        if let Puzzle::Sudoku(puzzle) = puzzle { Some(puzzle) } else { None }
    }

    fn read(text: &str, options: &Options) -> impl Iterator<Item = Result<Page<Self>, Error>> {
        read(text, options.shape(), Limits::EDITOR.sudoku_side).map(|sheet| sheet.map(Page::untitled))
    }

    fn write(pages: &[Page<&Self>]) -> String {
        let mut text = String::new();
        let mut previous = None;
        match pages {
            [only] => write_grid(&mut text, only.puzzle),
            _ => pages
                .iter()
                .for_each(|page| write_next(&mut text, page.puzzle, previous.replace(page.puzzle))),
        }
        text
    }

    fn holds(&self) -> Option<bool> {
        Some(self.board.is_valid())
    }

    fn emptied(&self) -> Self {
        Self::new(Board::empty(self.board.shape()), self.alphabet)
    }

    fn weight(&self) -> usize {
        2 * self.board.values().len() + 48 * self.marks.len() + 32
    }
}
