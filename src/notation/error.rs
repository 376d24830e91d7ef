//! What can be wrong with a text, and where.

use super::text::{self, printable};

/// What can be wrong with a file, whichever puzzle it holds. Each puzzle's own causes include these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Unclosed,
    TooDeep,
    LongLine,
}

impl Syntax {
    pub const MAX_DEPTH: usize = 64;
    /// Ten times what the largest board needs.
    pub const MAX_LINE_BYTES: usize = 1 << 20;

    pub(super) fn at<C: From<Self>>(self, at: &str) -> Fault<'_, C> {
        Fault { at, cause: self.into() }
    }
}

/// A cause and the slice of the text that it is about, cheap to make and to drop.
#[derive(Clone, Debug)]
pub struct Fault<'a, C> {
    pub at: &'a str,
    pub cause: C,
}

impl<C> Fault<'_, C> {
    pub fn locate(self, text: &str) -> Error<C> {
        Error::new(text, text::offset(text, self.at), self.cause)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error<C> {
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
        // The middle of a CRLF is still the end of its line.
        if before.ends_with('\r') && after.starts_with('\n') {
            return Self::new(text, offset - 1, cause);
        }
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

pub fn shorten(mut characters: impl Iterator<Item = char>, most: usize) -> String {
    let shown: String = characters.by_ref().take(most).collect();
    printable(text::trim(&shown)) + if characters.next().is_some() { "…" } else { "" }
}

/// A piece of the user's text that is short and safe enough to go into a sentence.
pub fn excerpt(text: &str) -> String {
    shorten(text.chars(), 24)
}
