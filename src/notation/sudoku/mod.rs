//! Sudoku boards in the forms that people and programs write. `docs/formats.md` states the rules.
//!
//! `reader` walks through a file's records. `line` says what one is, and `row` cuts it into `sign`s. `grids` finds the
//! boards in a run of rows, `cells` turns their signs into a sheet, and `boards` drops solutions and adds `progress`.

mod alphabet;
mod boards;
mod cells;
mod frame;
mod grids;
mod header;
mod line;
mod margins;
mod markup;
mod neighbours;
mod plain;
mod progress;
mod reader;
mod row;
mod runs;
mod sheet;
mod sign;
mod write;

pub use alphabet::Alphabet;
pub use header::{Header, read_shape};
pub use progress::Progress;
pub use reader::read;
pub use sheet::Sheet;

use serde::{Deserialize, Serialize};

use super::{Error, Limits, Notation, Page, Syntax, error};
use crate::kinds::Puzzle;
use crate::rules::sudoku::{Board, BoxShape};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Syntax(Syntax),
    NoBoard,
    NotABoard(String),
    Exponent(String),
    RowLength { found: usize, expected: usize },
    NotACell(String),
    NotASymbol { symbol: String, side: usize, symbols: String },
    RowCount { found: usize, side: usize },
    NotARow { found: usize, side: usize },
    CellCount(usize),
    UnclearEdge,
    NoUsualBox { side: usize },
    BoxMismatch { side: usize, box_side: usize },
    SideLimit(usize),
    MisplacedCandidate(String),
    NotAMove(String),
}

type Fault<'a> = error::Fault<'a, Cause>;

impl Cause {
    fn at(self, at: &str) -> Fault<'_> {
        Fault { at, cause: self }
    }
}

impl From<Syntax> for Cause {
    fn from(syntax: Syntax) -> Self {
        Self::Syntax(syntax)
    }
}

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

    fn read(text: &str, options: &Options) -> impl Iterator<Item = Result<Page<Self>, Error<Cause>>> {
        read(text, options.shape(), Limits::EDITOR.sudoku_side, Progress::Read)
    }

    fn write(pages: &[Page<&Self>]) -> String {
        write::own(pages)
    }

    fn write_plain(original: &str, _: &Options, pages: &[Page<&Self>]) -> Option<String> {
        write::plain(original, pages)
    }

    fn holds(&self) -> Option<bool> {
        Some(self.board.is_valid())
    }

    fn emptied(&self) -> Self {
        Self::new(Board::empty(self.board.shape()), self.alphabet)
    }

    fn weight(&self) -> usize {
        let boards = if self.givens.is_some() { 2 } else { 1 };
        boards * (self.board.values().len() + 16) + 48 * self.marks.len()
    }
}
