//! Lesson files: TOML with a title and steps. `docs/lessons.md` describes the format.

mod edit;
mod order;
mod read;
mod rewrite;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use edit::{Change, Switch, TextKey, Writing, changed, without_steps};
pub use order::Reorder;
pub use read::{Cause, ValueType, read_lesson};

use super::kinds::Puzzle;
use super::{printable, text};

/// The newest version of the format. Each version has only added keys to the one before.
const VERSION: i64 = 4;
/// The keys of a step that the newest version added.
const NEWEST_KEYS: &[&str] = &["question", "correct", "countdown", "screen_only"];

/// Words given once, or for each language by its code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Text {
    Once(String),
    ByLanguage(BTreeMap<String, String>),
}

impl Text {
    /// The text in `language`. Falls back to English, then to any language.
    fn chosen(&self, language: &str) -> &str {
        match self {
            Self::Once(text) => text,
            Self::ByLanguage(texts) => {
                let found = texts.get(language).or(texts.get("en")).or(texts.values().next());
                found.map_or("", String::as_str)
            }
        }
    }

    /// The text as prose, with each line trimmed. Line breaks are the only control characters that stay.
    pub fn get(&self, language: &str) -> String {
        let lines = text::lines(text::trim(self.chosen(language)));
        lines.map(|line| printable(text::trim(line))).collect::<Vec<_>>().join("\n")
    }

    pub fn one_line(&self, language: &str) -> String {
        self.get(language).replace('\n', " ")
    }

    /// The text with its indentation, in which a tab becomes four spaces.
    pub fn indented(&self, language: &str) -> String {
        let lines = text::lines(self.chosen(language).trim_end()).skip_while(|line| line.trim().is_empty());
        lines.map(indented_line).collect::<Vec<_>>().join("\n")
    }

    /// The text to store after a person has edited the result of `indented` into `typed`. The lines that they
    /// left alone stay as they were, tabs and all.
    pub fn edited(&self, language: &str, typed: &str) -> String {
        let old = self.chosen(language);
        let restored = |line| text::lines(old).find(|old| indented_line(old) == line).unwrap_or(line);
        let ending = if old.ends_with('\n') && !typed.is_empty() { "\n" } else { "" };
        typed.split('\n').map(restored).collect::<Vec<_>>().join("\n") + ending
    }

    pub fn languages(&self) -> Vec<&str> {
        match self {
            Self::Once(_) => Vec::new(),
            Self::ByLanguage(texts) => texts.keys().map(String::as_str).collect(),
        }
    }
}

fn indented_line(line: &str) -> String {
    printable(&line.trim_end().replace('\t', "    "))
}

#[derive(Clone, Debug)]
pub struct Lesson {
    pub version: i64,
    pub title: Text,
    /// Never empty.
    pub steps: Vec<Step>,
}

/// A step has a puzzle, or else at least a title, a caption, a question or a text.
#[derive(Clone, Debug)]
pub struct Step {
    pub title: Option<Text>,
    pub caption: Option<Text>,
    /// The author's own question, which is asked in place of the puzzle's verdict.
    pub question: Option<Text>,
    /// The right answer to `question`. Without it the question is open.
    pub correct: Option<bool>,
    /// Replaces the caption once the answer shows.
    pub answer: Option<Text>,
    /// For the presenter alone.
    pub notes: Option<Text>,
    /// A line for the recap that follows a lesson's questions.
    pub recap: Option<Text>,
    pub text: Option<Text>,
    puzzle: Option<Puzzle>,
    pub puzzle_as_written: String,
    pub minutes: Option<u16>,
    /// The audience sees how many of the `minutes` are left.
    pub countdown: bool,
    pub ask: bool,
    pub one_by_one: bool,
    /// The name of a command that one more PageDown runs, such as `turn`.
    pub then: Option<String>,
    pub expect: Option<bool>,
    /// The puzzle is meant to have no verdict.
    pub unfinished: bool,
    /// The picture beside a text is numbered from 0, as a program counts.
    pub from_zero: bool,
    /// The step gives an answer away, and is left off the worksheet.
    pub solution: bool,
    /// The step is left off the worksheet, where a title or a break is of no use.
    pub screen_only: bool,
    /// The line of the file on which the step begins.
    pub line: usize,
}

impl Step {
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref()
    }

    /// Whether the step is a question with something to reveal: a puzzle's verdict, or the author's answer.
    pub fn hides_answer(&self) -> bool {
        let has_answer = self.puzzle.is_some() || self.answer.is_some() || self.correct.is_some();
        self.is_question() && has_answer
    }

    /// Whether the step asks the room anything, even if it has no answer to reveal.
    pub fn is_question(&self) -> bool {
        self.ask || self.question.is_some()
    }

    /// The right answer to the step's question, if that is yes or no.
    pub fn right_answer(&self) -> Option<bool> {
        match self.question {
            Some(_) => self.correct,
            None => self.puzzle()?.holds().filter(|_| self.ask),
        }
    }

    pub fn has_same_words(&self, other: &Self) -> bool {
        TextKey::ALL.into_iter().all(|text_key| self.text(text_key) == other.text(text_key))
    }

    /// Whether two steps have the same words and the same puzzle.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.has_same_words(other) && self.puzzle() == other.puzzle()
    }

    pub fn text(&self, text_key: TextKey) -> Option<&Text> {
        match text_key {
            TextKey::Title => self.title.as_ref(),
            TextKey::Caption => self.caption.as_ref(),
            TextKey::Question => self.question.as_ref(),
            TextKey::Answer => self.answer.as_ref(),
            TextKey::Notes => self.notes.as_ref(),
            TextKey::Recap => self.recap.as_ref(),
            TextKey::Text => self.text.as_ref(),
        }
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::Ask => self.ask,
            Switch::OneByOne => self.one_by_one,
            Switch::FromZero => self.from_zero,
            Switch::Solution => self.solution,
            Switch::Countdown => self.countdown,
            Switch::ScreenOnly => self.screen_only,
        }
    }

    /// A text as prose. It is empty if the step has none.
    pub fn prose(&self, text_key: TextKey, language: &str) -> String {
        self.text(text_key).map(|text| text.get(language)).unwrap_or_default()
    }

    pub fn one_line(&self, text_key: TextKey, language: &str) -> String {
        self.text(text_key).map(|text| text.one_line(language)).unwrap_or_default()
    }
}
