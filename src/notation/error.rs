//! What can be wrong with a text, and where.

use super::text::{self, printable};

/// The lengths of an error's quote, in characters. The longest quote fits a window of 80 columns.
const QUOTED_AROUND: usize = 16;
const SHORTEST_QUOTE: usize = 40;
const LONGEST_QUOTE: usize = 72;
/// Only this many characters of the faulty text are looked at.
const LONGEST_SUBJECT: usize = 1000;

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
        Error::about(text, text::offset(text, self.at), self.at, self.cause)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error<C> {
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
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
        Self::about(text, offset, "", cause)
    }

    /// An error about `subject`, the faulty text at `offset`. The quote shows the subject's end too, because
    /// that is where a puzzle breaks off.
    fn about(text: &str, offset: usize, subject: &str, cause: C) -> Self {
        let (before, after) = text.split_at_checked(offset).unwrap_or((text, ""));
        // The middle of a CRLF is still the end of its line.
        if before.ends_with('\r') && after.starts_with('\n') {
            return Self::about(text, offset - 1, subject, cause);
        }
        let lead = before.rsplit(text::is_line_end).next().unwrap_or_default();
        let column = lead.chars().count() + 1;
        let skipped = (column - 1).saturating_sub(QUOTED_AROUND);
        let (whole_line, _) = text::split_line(&text[before.len() - lead.len()..]);
        let subject_end = column - 1 - skipped + subject.chars().take(LONGEST_SUBJECT).count();
        let length = (subject_end + QUOTED_AROUND).max(SHORTEST_QUOTE);
        let mut quote = without_middle(&shorten(whole_line.chars().skip(skipped), length));
        if skipped > 0 {
            quote.insert(0, '…');
        }
        let line = text::lines(&text[..text.len() - after.len() - lead.len()]).count() + 1;
        Self { line, column, quote, cause }
    }
}

fn without_middle(quote: &str) -> String {
    const KEPT_START: usize = LONGEST_QUOTE / 3;
    let Some(excess @ 1..) = quote.chars().count().checked_sub(LONGEST_QUOTE) else { return quote.into() };
    quote.chars().take(KEPT_START).chain(['…']).chain(quote.chars().skip(KEPT_START + excess + 1)).collect()
}

pub fn shorten(mut characters: impl Iterator<Item = char>, most: usize) -> String {
    let shown: String = characters.by_ref().take(most).collect();
    printable(text::trim(&shown)) + if characters.next().is_some() { "…" } else { "" }
}

/// The user's text, made short and safe enough to go into a sentence. A long text keeps its start and one
/// later part: that around the first character that is not a digit, dot or dash, or else the end.
pub fn excerpt(text: &str) -> String {
    const PART: usize = 12;
    let characters = Vec::from_iter(text::trim(text).chars().take(LONGEST_SUBJECT));
    let odd = characters.iter().position(|c| !c.is_ascii_digit() && !".-".contains(*c)).filter(|&at| at > 0);
    let end = odd.map_or(characters.len(), |at| at + PART / 2);
    if characters.len() <= 2 * PART || end <= 2 * PART {
        return shorten(characters.into_iter(), 2 * PART);
    }
    let later = &characters[end.min(characters.len()) - PART..];
    shorten(characters.iter().copied(), PART) + &shorten(later.iter().copied(), PART)
}
