//! What is wrong with a text, in words.

mod dominoes;
mod lesson;
mod sudoku;
mod triangles;

use super::{Words, say};
use crate::notation::kinds::{OwnCause, with_variant};
use crate::notation::{Doubt, Error, Obstacle, Syntax, Unreadable};

/// An error or a doubt about a text, which can be put into words.
pub trait Explained {
    fn explain(&self, words: &Words) -> String;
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

impl Explained for OwnCause {
    fn explain(&self, words: &Words) -> String {
        with_variant!(OwnCause, self, |it| it.explain(words))
    }
}

impl Explained for Doubt {
    fn explain(&self, words: &Words) -> String {
        match self {
            Self::Own(cause) => cause.explain(words),
            Self::LooksLike(kind) => say!(words, "looks-like", tab = words.tab(*kind), name = kind.name()),
        }
    }
}

impl Explained for Unreadable {
    fn explain(&self, words: &Words) -> String {
        let cause = match &self.obstacle {
            Obstacle::Own(cause) => cause.explain(words),
            Obstacle::PuzzleLimit(limit) => say!(words, "error-puzzle-limit", limit = limit),
            Obstacle::MemoryLimit { bytes } => say!(words, "error-memory-limit", limit = (bytes >> 20)),
        };
        let Some(kind) = self.looks_like else { return cause };
        say!(words, "error-and-hint", cause = cause, hint = Doubt::LooksLike(kind).explain(words))
    }
}

impl Words {
    /// An error's place and cause, with a quote from the faulty line below.
    pub fn error(&self, source: &str, error: &Error<impl Explained>) -> String {
        let Error { line, column, quote, cause } = error;
        let cause = cause.explain(self);
        let message = say!(self, "error-at", source = source, line = line, column = column, cause = cause);
        if quote.is_empty() { message } else { format!("{message}\n  │ {quote}") }
    }

    pub fn cause(&self, cause: &impl Explained) -> String {
        cause.explain(self)
    }
}
