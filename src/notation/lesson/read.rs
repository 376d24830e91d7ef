//! From a lesson file to its steps, with an error that names the key at fault.

use toml_edit::{Document, Item, TableLike};

use super::{Lesson, Step, Text, VERSION};
use crate::notation::error::excerpt;
use crate::notation::kinds::{Kind, Puzzle, with_kind};
use crate::notation::{Error, Notation, Page, ReadOptions, Unreadable, load};

/// Parsing takes up to 200 bytes for each token of TOML. This many are some 30,000 steps.
const MOST_TOKENS: usize = 1_000_000;

const LESSON_KEYS: &[&str] = &["version", "title", "step"];
const STEP_KEYS: &[&str] = &[
    "title",
    "caption",
    "question",
    "correct",
    "answer",
    "notes",
    "recap",
    "minutes",
    "countdown",
    "text",
    "tab",
    "puzzle",
    "ask",
    "one_by_one",
    "then",
    "expect",
    "unfinished",
    "from_zero",
    "solution",
    "screen_only",
];

/// What a key must hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueType {
    Number,
    Switch,
    String,
    Text,
    Tab,
    Steps,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    TokenLimit(usize),
    BadBytes,
    NotToml,
    UnknownKey {
        key: String,
        known: &'static [&'static str],
    },
    MissingKey(&'static str),
    WrongValue {
        key: &'static str,
        wanted: ValueType,
    },
    Version {
        found: i64,
        known: i64,
    },
    NoSteps,
    EmptyStep,
    /// A key that means nothing without another.
    Needs {
        key: &'static str,
        other: &'static str,
    },
    ManyPuzzles(usize),
    NoOrder(Kind),
    Puzzle(Unreadable),
}

pub fn read_lesson(source: &str) -> Result<Lesson, Error<Cause>> {
    if let Some(token) = toml_parser::Source::new(source).lex().nth(MOST_TOKENS) {
        return Err(Error::new(source, token.span().start(), Cause::TokenLimit(MOST_TOKENS)));
    }
    let document = Document::parse(source)
        .map_err(|error| Error::new(source, error.span().map_or(0, |span| span.start), Cause::NotToml))?;
    let file = Keys { source, table: document.as_table(), start: 0 };

    // A later format may have other keys, so its version is the thing to report.
    let version = file.required("version", ValueType::Number, Item::as_integer)?;
    if !(1..=VERSION).contains(&version) {
        return Err(file.error_at("version", Cause::Version { found: version, known: VERSION }));
    }
    file.allow_only(LESSON_KEYS)?;
    let title = file.required("title", ValueType::Text, as_text)?;
    let tables = file.optional("step", ValueType::Steps, as_tables)?.unwrap_or_default();

    let mut steps = Vec::new();
    let mut line = 1;
    let mut counted = 0;
    for (table, start) in tables {
        line += source.get(counted..start).unwrap_or_default().matches('\n').count();
        counted = counted.max(start);
        steps.push(Keys { source, table, start }.step(line)?);
    }
    if steps.is_empty() {
        Err(Error::new(source, 0, Cause::NoSteps))
    } else {
        Ok(Lesson { version, title, steps })
    }
}

fn as_text(item: &Item) -> Option<Text> {
    if let Some(text) = item.as_str() {
        return Some(Text::Once(text.into()));
    }
    let texts = item.as_table_like()?.iter().map(|(code, text)| Some((code.into(), text.as_str()?.into())));
    texts.collect::<Option<_>>().map(Text::ByLanguage)
}

/// Each table of a list, and where it starts.
fn as_tables(item: &Item) -> Option<Vec<(&dyn TableLike, usize)>> {
    let elements = (0..).map_while(|index| item.get(index));
    let tables = elements.map(|element| Some((element.as_table_like()?, element.span()?.start)));
    (item.is_array() || item.is_array_of_tables()).then(|| tables.collect())?
}

/// The keys of the file or of one step.
struct Keys<'a> {
    source: &'a str,
    table: &'a dyn TableLike,
    start: usize,
}

impl<'a> Keys<'a> {
    fn error_at(&self, key: &str, cause: Cause) -> Error<Cause> {
        let span = self.table.key(key).and_then(|key| key.span());
        Error::new(self.source, span.map_or(self.start, |span| span.start), cause)
    }

    fn allow_only(&self, known: &'static [&'static str]) -> Result<(), Error<Cause>> {
        match self.table.iter().find(|(key, _)| !known.contains(key)) {
            Some((key, _)) => Err(self.error_at(key, Cause::UnknownKey { key: excerpt(key), known })),
            None => Ok(()),
        }
    }

    fn optional<T>(
        &self,
        key: &'static str,
        wanted: ValueType,
        convert: impl Fn(&'a Item) -> Option<T>,
    ) -> Result<Option<T>, Error<Cause>> {
        let Some(item) = self.table.get(key) else { return Ok(None) };
        convert(item).map(Some).ok_or_else(|| self.error_at(key, Cause::WrongValue { key, wanted }))
    }

    fn required<T>(
        &self,
        key: &'static str,
        wanted: ValueType,
        convert: impl Fn(&'a Item) -> Option<T>,
    ) -> Result<T, Error<Cause>> {
        self.optional(key, wanted, convert)?.ok_or_else(|| self.error_at(key, Cause::MissingKey(key)))
    }

    fn has_any(&self, keys: &[&str]) -> bool {
        keys.iter().any(|key| self.table.contains_key(key))
    }

    /// Whether the step's keys call for a puzzle. A step that has lost its puzzle must not pass for one of
    /// words alone.
    fn needs_puzzle(&self) -> bool {
        let speaks_of_one = self.has_any(&["expect", "unfinished", "one_by_one", "then"]);
        self.has_any(&["tab", "puzzle"]) || (speaks_of_one && !self.has_any(&["text"]))
    }

    fn step(&self, line: usize) -> Result<Step, Error<Cause>> {
        self.allow_only(STEP_KEYS)?;
        let text = |key| self.optional(key, ValueType::Text, as_text);
        let switch = |key| self.optional(key, ValueType::Switch, Item::as_bool);
        let one_by_one = switch("one_by_one")? == Some(true);
        let puzzle = self.needs_puzzle().then(|| self.puzzle(one_by_one)).transpose()?;
        if puzzle.is_none() && !self.has_any(&["title", "caption", "question", "text"]) {
            return Err(Error::new(self.source, self.start, Cause::EmptyStep));
        }
        let from_zero = switch("from_zero")? == Some(true);
        let correct = switch("correct")?;
        let countdown = switch("countdown")? == Some(true);
        for (is_set, key, other) in [
            // Without a text, the picture comes with sentences that count its cells from 1.
            (from_zero, "from_zero", "text"),
            (correct.is_some(), "correct", "question"),
            (countdown, "countdown", "minutes"),
        ] {
            if is_set && !self.table.contains_key(other) {
                return Err(self.error_at(key, Cause::Needs { key, other }));
            }
        }
        Ok(Step {
            title: text("title")?,
            caption: text("caption")?,
            question: text("question")?,
            correct,
            answer: text("answer")?,
            notes: text("notes")?,
            recap: text("recap")?,
            text: text("text")?,
            puzzle,
            puzzle_as_written: self
                .optional("puzzle", ValueType::String, Item::as_str)?
                .unwrap_or_default()
                .into(),
            minutes: self
                .optional("minutes", ValueType::Number, |item| item.as_integer()?.try_into().ok())?,
            countdown,
            ask: switch("ask")? == Some(true),
            one_by_one,
            then: self.optional("then", ValueType::String, Item::as_str)?.map(excerpt),
            expect: switch("expect")?,
            unfinished: switch("unfinished")? == Some(true),
            from_zero,
            solution: switch("solution")? == Some(true),
            screen_only: switch("screen_only")? == Some(true),
            line,
        })
    }

    fn puzzle(&self, one_by_one: bool) -> Result<Puzzle, Error<Cause>> {
        let kind = self.required("tab", ValueType::Tab, |item| Kind::named(item.as_str()?))?;
        if one_by_one && !with_kind!(kind, |P| P::IS_A_SEQUENCE) {
            return Err(self.error_at("one_by_one", Cause::NoOrder(kind)));
        }
        let written = self.required("puzzle", ValueType::String, Item::as_str)?;
        let pages = load(kind, written, &ReadOptions::default())
            .map_err(|error| self.placed_in_file(written, error))?;
        match <[Page; 1]>::try_from(pages) {
            Ok([page]) => Ok(page.puzzle),
            Err(pages) => Err(self.error_at("puzzle", Cause::ManyPuzzles(pages.len()))),
        }
    }

    /// Moves an error from its line in the puzzle to that line in the lesson file. If the puzzle's line
    /// breaks are escaped, the error points at the key.
    fn placed_in_file(&self, puzzle: &str, error: Error<Unreadable>) -> Error<Cause> {
        let breaks = |text: &str| text.matches('\n').count();
        let span = self.table.get("puzzle").and_then(Item::span).unwrap_or_default();
        let breaks_in_file = breaks(&self.source[span]);
        let lines_down = (error.line - 1 + breaks_in_file).saturating_sub(breaks(puzzle));
        let at_key = self.error_at("puzzle", Cause::Puzzle(error.cause.clone()));
        if breaks_in_file == 0 || lines_down == 0 {
            return at_key;
        }
        Error { line: at_key.line + lines_down, ..error.map(Cause::Puzzle) }
    }
}
