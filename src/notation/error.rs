//! What can be wrong with a text, and where.

use super::text::{self, printable};
use crate::kinds::Kind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    NoPuzzle(Kind),
    Unclosed,
    TooDeep { limit: usize },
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
    HalfTile(String),
    NotATile(String),
    NumberTooLarge,
    TileLimit(usize),
    GameLength { limit: usize },
    NotATriangle(String),
    EmptyField,
    SplitRow,
    MarkCount(usize),
    GridLimit(usize),
}

/// A cause and the slice of the text that it is about, cheap to make and to drop.
#[derive(Clone, Debug)]
pub struct Fault<'a> {
    pub at: &'a str,
    pub cause: Cause,
}

impl Cause {
    pub(super) fn at(self, at: &str) -> Fault<'_> {
        Fault { at, cause: self }
    }
}

impl Fault<'_> {
    pub fn locate(self, text: &str) -> Error {
        Error::new(text, text::offset(text, self.at), self.cause)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error<C = Cause> {
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    /// A short, printable piece of the line around the column.
    pub quote: String,
    pub cause: C,
}

impl<C> Error<C> {
    pub fn map<D>(self, change: impl FnOnce(C) -> D) -> Error<D> {
        Error { line: self.line, column: self.column, quote: self.quote, cause: change(self.cause) }
    }

    pub fn new(text: &str, offset: usize, cause: C) -> Self {
        let (before, after) = text.split_at_checked(offset).unwrap_or((text, ""));
        let lead = before.rsplit(text::is_line_end).next().unwrap_or_default();
        let column = lead.chars().count() + 1;
        let skipped = (column - 1).saturating_sub(16);
        let (whole_line, _) = text::split_line(&text[before.len() - lead.len()..]);
        let mut quote = shorten(whole_line.chars().skip(skipped), 40);
        if skipped > 0 {
            quote.insert(0, '…');
        }
        let line = text::lines(&text[..text.len() - after.len() - lead.len()]).count() + 1;
        Self { line, column, quote, cause }
    }
}

fn shorten(mut characters: impl Iterator<Item = char>, most: usize) -> String {
    let shown: String = characters.by_ref().take(most).collect();
    printable(text::trim(&shown)) + if characters.next().is_some() { "…" } else { "" }
}

/// A piece of the user's text that is short and safe enough to go into a sentence.
pub fn excerpt(text: &str) -> String {
    shorten(text.chars(), 24)
}
