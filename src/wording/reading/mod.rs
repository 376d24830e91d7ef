//! Reading a text, with what is wrong with it in words.

mod dominoes;
mod sudoku;
mod triangles;

use super::{Words, say};
use crate::notation::kinds::{Kind, Variant, with_kind};
use crate::notation::{Error, Notation, Page, ReadOptions, Syntax, Titled};

const MOST_PUZZLES: usize = 1_000_000;
/// The editor's puzzles may take this much memory, and so many bytes more for each byte of their text.
const FREE_BYTES: usize = 20 << 20;
const BYTES_PER_BYTE: usize = 9;
/// So much of a text is enough to see which puzzle it holds.
const SAMPLE_BYTES: usize = 1 << 16;

/// What can be wrong with a puzzle's text.
pub trait Explained {
    fn explain(&self, words: &Words) -> String;
}

pub trait Reading: Variant<Cause: Explained> {
    /// A hint at another way to read a text.
    fn remark(_words: &Words, _text: &str, _options: &Self::Options) -> Option<String> {
        None
    }
}

impl Explained for Syntax {
    fn explain(&self, words: &Words) -> String {
        match self {
            Self::Unclosed => say!(words, "error-unclosed"),
            Self::TooDeep => say!(words, "error-too-deep", limit = Self::MAX_DEPTH),
            Self::LongLine => say!(words, "error-long-line", limit = (Self::MAX_LINE_BYTES >> 20)),
        }
    }
}

/// Whether a text begins with a puzzle of that kind which is finished and not empty.
fn begins_with<P: Notation>(text: &str) -> bool {
    let first = P::read(text, &P::Options::default()).next().and_then(Result::ok);
    first.is_some_and(|Titled { puzzle, .. }| puzzle.holds().is_some() && puzzle != puzzle.emptied())
}

impl Words {
    /// Where and why, then the piece of the line.
    pub fn error(&self, source: &str, error: &Error<String>) -> String {
        let (line, column, cause) = (error.line, error.column, error.cause.as_str());
        let message = say!(self, "error-at", source = source, line = line, column = column, cause = cause);
        if error.quote.is_empty() { message } else { format!("{message}\n  │ {}", error.quote) }
    }

    pub fn cause(&self, cause: &impl Explained) -> String {
        cause.explain(self)
    }

    /// Reads puzzles for the editor. There is at least one.
    pub fn read(&self, kind: Kind, text: &str, options: &ReadOptions) -> Result<Vec<Page>, Error<String>> {
        let pages = with_kind!(kind, |P, options = [&options]| self.read_as::<P>(text, options));
        pages.map_err(|error| self.with_other_kind(kind, text, error))
    }

    /// Reads what the editor has held, and has written in its own form. No limit on their number may refuse it.
    pub fn read_own(&self, kind: Kind, text: &str) -> Result<Vec<Page>, Error<String>> {
        with_kind!(kind, |P| {
            let page = |Titled { title, puzzle }: Titled<P>| Page { title, puzzle: puzzle.into() };
            let pages: Result<_, _> = P::read(text, &Default::default()).map(|read| read.map(page)).collect();
            pages.map_err(|error| error.map(|cause| self.cause(&cause)))
        })
    }

    fn read_as<P: Reading>(&self, text: &str, options: &P::Options) -> Result<Vec<Page>, Error<String>> {
        let (mut pages, mut weight) = (Vec::new(), 0);
        let room = FREE_BYTES + BYTES_PER_BYTE * text.len();
        for page in P::read(text, options) {
            let Titled { title, puzzle } = page.map_err(|error| error.map(|cause| self.cause(&cause)))?;
            weight += size_of::<Page>() + puzzle.weight();
            if pages.len() == MOST_PUZZLES {
                return Err(Error::new(text, 0, say!(self, "error-puzzle-limit", limit = MOST_PUZZLES)));
            }
            if weight > room {
                return Err(Error::new(text, 0, say!(self, "error-memory-limit", limit = (room >> 20))));
            }
            pages.push(Page { title, puzzle: puzzle.into() });
        }
        Ok(pages)
    }

    /// A hint at another way to read a text that has been opened.
    pub fn remark(&self, kind: Kind, text: &str, options: &ReadOptions) -> Option<String> {
        with_kind!(kind, |P, options = [&options]| P::remark(self, text, options))
            .or_else(|| self.other_kind(kind, text))
    }

    /// Adds to an error which other puzzle the text seems to hold, if any.
    pub fn with_other_kind(&self, kind: Kind, text: &str, error: Error<String>) -> Error<String> {
        match self.other_kind(kind, text) {
            Some(other) => error.map(|cause| say!(self, "error-and-hint", cause = cause, hint = other)),
            None => error,
        }
    }

    fn other_kind(&self, kind: Kind, text: &str) -> Option<String> {
        let end = text
            .as_bytes()
            .get(..SAMPLE_BYTES)
            .map(|head| head.iter().rposition(|byte| b" \n".contains(byte)));
        let sample = &text[..end.unwrap_or(Some(text.len()))?];
        let is_of = |kind| with_kind!(kind, |P| begins_with::<P>(sample));
        if is_of(kind) {
            return None;
        }
        let other = Kind::ALL.iter().copied().find(|&other| other != kind && is_of(other))?;
        Some(say!(self, "looks-like", tab = self.tab(other), name = other.name()))
    }
}
