//! Sudoku boards in the forms that people and programs write. `docs/formats.md` states the rules.
//!
//! Classify: `classify` says what a line is. `cutting` and `frame` make a `row` of `sign`s from it, and `whole` picks out boards.
//! Assemble: `boards` gathers rows, `grids` and `margins` find the boards in them, and `collection` keeps them.
//! Interpret: `interpret` and `alphabet` turn a board's signs into a `sheet`, to which `solvers_work` may add.

mod alphabet;
mod annotations;
mod boards;
mod classify;
mod collection;
mod cutting;
mod exact;
mod frame;
mod grids;
mod header;
mod interpret;
mod margins;
mod not_cells;
mod row;
mod section;
mod sheet;
mod sign;
mod solutions;
mod solvers_work;
#[cfg(test)]
mod tests;
mod whole;
mod write;

pub use alphabet::Alphabet;
pub use header::{Header, read_shape};
pub use sheet::Sheet;
pub use solvers_work::SolversWork;

use serde::{Deserialize, Serialize};

use super::assemble::assemble;
use super::{Error, Extra, Form, Limits, Notation, Syntax, Titled, error};
use crate::rules::sudoku::{Board, BoxShape};
use boards::Boards;
use interpret::Stated;

/// The side of the classic board.
const CLASSIC: usize = 9;
/// The side of the smallest board that is read without a flag or a header.
const SMALLEST: usize = 4;

/// Every board in a text, up to the first error. `shape` overrides the box of each.
pub fn read(
    text: &str,
    shape: Option<BoxShape>,
    max_side: usize,
    solvers_work: SolversWork,
) -> impl Iterator<Item = Result<Titled<Sheet>, Error<Cause>>> {
    let stated = Stated { shape, header: None, max_side };
    assemble(text, Boards::DIALECT, Boards::new(text, stated, solvers_work))
}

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
    RowsLeftOver { side: usize },
    CellCount(usize),
    UnknownForm,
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

impl Notation for Sheet {
    type Cause = Cause;
    type Options = Options;

    const EXAMPLE: &str = include_str!("../../../assets/examples/sudoku.txt");

    fn read(text: &str, options: &Options) -> impl Iterator<Item = Result<Titled<Self>, Error<Cause>>> {
        read(text, options.shape(), Limits::EDITOR.sudoku_side, SolversWork::Read)
    }

    fn write(pages: &[Titled<&Self>]) -> String {
        write::own(pages)
    }

    fn write_plain(original: &str, _: &Options, pages: &[Titled<&Self>]) -> Option<String> {
        write::plain(original, pages)
    }

    fn write_in(form: Form, pages: &[Titled<&Self>]) -> Option<String> {
        write::in_form(form, pages)
    }

    fn extras(&self) -> Vec<Extra> {
        let mut extras = Vec::new();
        if let Some(givens) = &self.givens {
            extras.push(if *givens == self.board { Extra::Lock } else { Extra::Entries });
        }
        if !self.marks.is_empty() {
            extras.push(Extra::Marks);
        }
        if BoxShape::usual(self.board.side()) != Some(self.board.shape()) {
            extras.push(Extra::UnusualBoxes);
        }
        extras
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
