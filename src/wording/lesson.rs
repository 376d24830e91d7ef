//! What can be wrong with a lesson file.

use super::{Words, say};
use crate::kinds::Kind;
use crate::notation::lesson::{self, Cause, Lesson, Value};
use crate::notation::{Error, ReadOptions};

impl Words {
    pub fn read_lesson(&self, source: &str) -> Result<Lesson, Error<String>> {
        let read_puzzles = |kind, text: &str| {
            let pages = self.read(kind, text, &ReadOptions::default())?;
            Ok(pages.into_iter().map(|page| page.puzzle).collect())
        };
        lesson::read(source, &read_puzzles).map_err(|error| error.map(|cause| self.lesson_cause(cause)))
    }

    fn lesson_cause(&self, cause: Cause) -> String {
        match cause {
            Cause::TokenLimit(limit) => say!(self, "error-lesson-limit", limit = limit),
            Cause::NotToml => say!(self, "error-toml"),
            Cause::UnknownKey { key, known } => {
                say!(self, "error-unknown-key", key = key, known = known.join(", "))
            }
            Cause::MissingKey(key) => say!(self, "error-missing-key", key = key),
            Cause::WrongValue { key, wanted } => {
                say!(self, "error-wrong-value", key = key, wanted = self.value(wanted))
            }
            Cause::Version { found, known } => {
                say!(self, "error-lesson-version", found = found, known = known)
            }
            Cause::NoSteps => say!(self, "error-no-steps"),
            Cause::TextBesidePuzzle => say!(self, "error-text-beside-puzzle"),
            Cause::ManyPuzzles(count) => say!(self, "error-many-puzzles", count = count),
            Cause::NoOrder(kind) => say!(self, "error-one-by-one", tab = kind.name()),
            Cause::Puzzle(cause) => cause,
        }
    }

    fn value(&self, value: Value) -> String {
        match value {
            Value::Number => say!(self, "value-number"),
            Value::Switch => say!(self, "value-switch"),
            Value::String => say!(self, "value-string"),
            Value::Text => say!(self, "value-text"),
            Value::Steps => say!(self, "value-steps"),
            Value::Tab => {
                let names: Vec<_> = Kind::ALL.iter().map(|kind| kind.name()).collect();
                say!(self, "value-one-of", values = names.join(", "))
            }
        }
    }
}
