//! Reading a text, with what is wrong with it in words.

use super::{Words, say};
use crate::kinds::{Kind, with_kind};
use crate::notation::{Cause, Error, Notation, Page, ReadOptions};

const MOST_PUZZLES: usize = 1_000_000;

pub trait Reading: Notation {
    fn cause(words: &Words, cause: &Self::Cause) -> String;

    fn remark(_words: &Words, _text: &str, _options: &Self::Options) -> Option<String> {
        None
    }
}

impl Reading for crate::notation::sudoku::Sheet {
    fn cause(words: &Words, cause: &Cause) -> String {
        words.cause(cause)
    }
}

impl Reading for crate::notation::dominoes::TypedGame {
    fn cause(words: &Words, cause: &Cause) -> String {
        words.cause(cause)
    }
}

impl Reading for crate::rules::triangles::Grid {
    fn cause(words: &Words, cause: &Cause) -> String {
        words.cause(cause)
    }
}

impl Words {
    /// Where and why, then the piece of the line.
    pub fn error(&self, source: &str, error: &Error<String>) -> String {
        let (line, column, cause) = (error.line, error.column, error.cause.as_str());
        let message = say!(self, "error-at", source = source, line = line, column = column, cause = cause);
        if error.quote.is_empty() { message } else { format!("{message}\n  │ {}", error.quote) }
    }

    /// Reads puzzles for the editor. There is at least one.
    pub fn read(&self, kind: Kind, text: &str, options: &ReadOptions) -> Result<Vec<Page>, Error<String>> {
        with_kind!(kind, |P, options = [&options]| self.read_as::<P>(text, options))
    }

    fn read_as<P: Reading>(&self, text: &str, options: &P::Options) -> Result<Vec<Page>, Error<String>> {
        let mut pages = Vec::new();
        for page in P::read(text, options) {
            let Page { title, puzzle } = page.map_err(|error| error.map(|cause| P::cause(self, &cause)))?;
            if pages.len() == MOST_PUZZLES {
                return Err(Error::new(text, 0, say!(self, "error-puzzle-limit", limit = MOST_PUZZLES)));
            }
            pages.push(Page { title, puzzle: puzzle.into() });
        }
        Ok(pages)
    }

    /// A hint at another way to read a text that has been opened.
    pub fn remark(&self, kind: Kind, text: &str, options: &ReadOptions) -> Option<String> {
        with_kind!(kind, |P, options = [&options]| P::remark(self, text, options))
    }

    pub fn cause(&self, cause: &Cause) -> String {
        match cause.clone() {
            Cause::NoPuzzle(Kind::Sudoku) => say!(self, "error-no-board"),
            Cause::NoPuzzle(Kind::Dominoes) => say!(self, "error-no-tiles"),
            Cause::NoPuzzle(Kind::Triangles) => say!(self, "error-no-grid"),
            Cause::Unclosed => say!(self, "error-unclosed"),
            Cause::TooDeep { limit } => say!(self, "error-too-deep", limit = limit),
            Cause::RowLength { found, expected } => {
                say!(self, "error-row-length", found = found, expected = expected)
            }
            Cause::NotACell(text) => say!(self, "error-not-a-cell", text = text),
            Cause::NotASymbol { symbol, side, symbols } => {
                say!(self, "error-not-a-symbol", symbol = symbol, side = side, symbols = symbols)
            }
            Cause::RowCount { found, side } => say!(self, "error-row-count", found = found, side = side),
            Cause::NotARow { found, side } => say!(self, "error-not-a-row", found = found, side = side),
            Cause::CellCount(count) => say!(self, "error-cell-count", count = count),
            Cause::UnclearEdge => say!(self, "error-unclear-edge"),
            Cause::NoUsualBox { side } => say!(self, "error-no-usual-box", side = side),
            Cause::BoxMismatch { side, box_side } => {
                say!(self, "error-box-mismatch", side = side, boxed = box_side)
            }
            Cause::SideLimit(limit) => say!(self, "error-side-limit", limit = limit),
            Cause::HalfTile(text) => say!(self, "error-half-tile", text = text),
            Cause::NotATile(text) => say!(self, "error-not-a-tile", text = text),
            Cause::NumberTooLarge => say!(self, "error-number-too-large", limit = u128::MAX.to_string()),
            Cause::TileLimit(limit) => say!(self, "error-tile-limit", limit = limit),
            Cause::GameLength { limit } => say!(self, "error-game-length", limit = (limit >> 20)),
            Cause::NotATriangle(text) => say!(self, "error-not-a-triangle", text = text),
            Cause::EmptyField => say!(self, "error-empty-field"),
            Cause::SplitRow => say!(self, "error-split-row"),
            Cause::MarkCount(count) => say!(self, "error-mark-count", count = count),
            Cause::GridLimit(limit) => say!(self, "error-grid-limit", limit = limit),
        }
    }
}
