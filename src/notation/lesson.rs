//! Lesson files: TOML with a title and steps. `docs/workshop.md` describes the format.

use std::collections::BTreeMap;

use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer};
use toml::Spanned;

use super::error::{Cause, Error, excerpt};
use super::{Kind, Puzzle, dominoes, printable, text};

const VERSION: i64 = 1;
/// Parsing takes up to 200 bytes for each token of TOML. This many are some 30,000 steps.
const MOST_TOKENS: usize = 1_000_000;

/// Words given once, or for each language by its code.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "expected a text, or a table of texts by language")]
pub enum Text {
    Once(String),
    ByLanguage(BTreeMap<String, String>),
}

impl Text {
    /// Falls back to English, then to any language. Only line breaks survive of the control characters.
    pub fn get(&self, language: &str) -> String {
        let chosen = match self {
            Self::Once(text) => Some(text),
            Self::ByLanguage(texts) => texts.get(language).or(texts.get("en")).or(texts.values().next()),
        };
        let lines = text::lines(chosen.map_or("", |text| text::trim(text)));
        lines.map(|line| printable(text::trim(line))).collect::<Vec<_>>().join("\n")
    }
}

#[derive(Clone, Debug)]
pub struct Lesson {
    pub title: Text,
    /// Never empty.
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub caption: Text,
    /// Replaces the caption once the answer shows.
    pub answer: Option<Text>,
    pub puzzle: Puzzle,
    pub ask: bool,
    pub one_by_one: bool,
    pub expect: Option<bool>,
    /// Where the step begins in its file.
    pub line: usize,
}

#[derive(Deserialize)]
struct Versioned {
    version: Spanned<i64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFile {
    #[serde(rename = "version")]
    _version: i64,
    title: Text,
    #[serde(default)]
    step: Vec<Spanned<StepTable>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StepTable {
    #[serde(deserialize_with = "in_any_case")]
    tab: Kind,
    caption: Text,
    answer: Option<Text>,
    puzzle: Spanned<String>,
    #[serde(default)]
    ask: bool,
    #[serde(default)]
    one_by_one: bool,
    expect: Option<bool>,
}

fn in_any_case<'de, D: Deserializer<'de>>(name: D) -> Result<Kind, D::Error> {
    Kind::deserialize(String::deserialize(name)?.to_lowercase().into_deserializer())
}

pub fn read(source: &str) -> Result<Lesson, Error> {
    let lesson = read_any(source)?;
    if lesson.steps.is_empty() { Err(Error::new(source, 0, Cause::NoSteps)) } else { Ok(lesson) }
}

fn read_any(source: &str) -> Result<Lesson, Error> {
    if let Some(token) = toml_parser::Source::new(source).lex().nth(MOST_TOKENS) {
        return Err(Error::new(source, token.span().start(), Cause::LessonLimit(MOST_TOKENS)));
    }
    // A later format may have other keys, so its version is the thing to report.
    let Versioned { version } = parse(source)?;
    if *version.get_ref() != VERSION {
        let cause = Cause::LessonVersion { found: *version.get_ref(), known: VERSION };
        return Err(Error::new(source, version.span().start, cause));
    }
    let file: LessonFile = parse(source)?;
    let (mut counted, mut line) = (0, 1);
    let step = |table: Spanned<StepTable>| {
        let start = table.span().start.max(counted);
        line += source[counted..start].matches('\n').count();
        counted = start;
        let StepTable { tab, caption, answer, puzzle, ask, one_by_one, expect } = table.into_inner();
        if one_by_one && tab != Kind::Dominoes {
            return Err(Error::new(source, start, Cause::OneByOneNeedsTiles));
        }
        Ok(Step {
            caption,
            answer,
            puzzle: read_puzzle(source, tab, &puzzle)?,
            ask,
            one_by_one,
            expect,
            line,
        })
    };
    Ok(Lesson { title: file.title, steps: file.step.into_iter().map(step).collect::<Result<_, _>>()? })
}

fn parse<T: for<'a> Deserialize<'a>>(source: &str) -> Result<T, Error> {
    toml::from_str(source).map_err(|error| {
        let mut named = error.message().split('`').skip(1).step_by(2).map(excerpt);
        let cause = match (error.message().split(" `").next(), named.next()) {
            (Some("unknown field"), Some(key)) => {
                Cause::UnknownKey { key, known: Vec::from_iter(named).join(", ") }
            }
            (Some("missing field"), Some(key)) => Cause::MissingKey(key),
            _ => Cause::Toml(printable(error.message()).chars().take(160).collect()),
        };
        Error::new(source, error.span().map_or(0, |span| span.start), cause)
    })
}

fn read_puzzle(source: &str, kind: Kind, puzzle: &Spanned<String>) -> Result<Puzzle, Error> {
    let at_start = |cause| Error::new(source, puzzle.span().start, cause);
    let in_file = |error: Error| {
        // Escapes aside, the string stands in the file as it is, and so do its lines.
        let written = &source[puzzle.span()];
        let breaks = |text: &str| text.matches('\n').count();
        let below = (error.line - 1 + breaks(written)).saturating_sub(breaks(puzzle.get_ref()));
        let start = at_start(error.cause.clone());
        if breaks(written) == 0 || below == 0 { start } else { Error { line: start.line + below, ..error } }
    };
    let puzzles = super::read(kind, puzzle.get_ref(), None).map_err(in_file)?;
    let count = puzzles.len();
    <[Puzzle; 1]>::try_from(puzzles).map(|[only]| only).map_err(|_| at_start(Cause::ManyPuzzles(count)))
}

/// The text of a lesson with one more step. What is there stays as it is; an empty text starts a lesson.
pub fn append(source: &str, title: &str, caption: &str, puzzle: &Puzzle) -> Result<String, Error> {
    let mut lesson = if text::trim(source).is_empty() {
        format!("version = {VERSION}\ntitle = {}\n", toml::Value::from(title))
    } else {
        read_any(source)?;
        format!("{source}{}", if source.ends_with('\n') { "" } else { "\n" })
    };
    let written = super::write([puzzle].into_iter());
    let is_one_line =
        matches!(puzzle, Puzzle::Dominoes(game) if dominoes::read_draft(game).as_ref() == Ok(game));
    let written = toml::Value::from(if is_one_line { written.trim_end() } else { &written });
    let (tab, caption) = (puzzle.kind().name(), toml::Value::from(caption));
    lesson += &format!("\n[[step]]\ntab = \"{tab}\"\ncaption = {caption}\nask = false\n");
    lesson.extend(puzzle.holds().map(|expect| format!("expect = {expect}\n")));
    lesson += &format!("puzzle = {written}\n");
    read(&lesson).map(|_| lesson)
}
