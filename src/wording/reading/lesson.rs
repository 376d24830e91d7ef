use super::Explained;
use crate::notation::kinds::Kind;
use crate::notation::lesson::{Cause, ValueType};
use crate::wording::{Words, say};

impl Explained for Cause {
    fn explain(&self, words: &Words) -> String {
        match self.clone() {
            Self::TokenLimit(limit) => say!(words, "error-lesson-limit", limit = limit),
            Self::BadBytes => say!(words, "error-bad-bytes"),
            Self::NotToml => say!(words, "error-toml"),
            Self::UnknownKey { key, known } => {
                say!(words, "error-unknown-key", key = key, known = known.join(", "))
            }
            Self::MissingKey(key) => say!(words, "error-missing-key", key = key),
            Self::WrongValue { key, wanted } => {
                say!(words, "error-wrong-value", key = key, wanted = value_type(words, wanted))
            }
            Self::Version { found, known } => {
                say!(words, "error-lesson-version", found = found, known = known)
            }
            Self::NoSteps => say!(words, "error-no-steps"),
            Self::EmptyStep => say!(words, "error-empty-step"),
            Self::Needs { key, other } => say!(words, "error-needs-key", key = key, other = other),
            Self::ManyPuzzles(count) => say!(words, "error-many-puzzles", count = count),
            Self::NoOrder(kind) => say!(words, "error-one-by-one", tab = kind.name()),
            Self::Puzzle(cause) => cause.explain(words),
        }
    }
}

fn value_type(words: &Words, value: ValueType) -> String {
    match value {
        ValueType::Number => say!(words, "value-number"),
        ValueType::Switch => say!(words, "value-switch"),
        ValueType::String => say!(words, "value-string"),
        ValueType::Text => say!(words, "value-text"),
        ValueType::Steps => say!(words, "value-steps"),
        ValueType::Tab => {
            let names: Vec<_> = Kind::ALL.iter().map(|kind| kind.name()).collect();
            say!(words, "value-one-of", values = names.join(", "))
        }
    }
}
