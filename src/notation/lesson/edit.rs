//! Changes to the text of a lesson file, which leave the rest of it as it is.

use toml_edit::{Document, DocumentMut, InlineTable, Item, Key, TableLike, value};

use super::order::{Reorder, rearrange};
use super::rewrite::rewritten;
use super::{NEWEST_KEYS, Text, VERSION};
use crate::notation::kinds::{Kind, Puzzle};

/// The texts of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextKey {
    Title,
    Caption,
    Question,
    Answer,
    Notes,
    Recap,
    Text,
}

impl TextKey {
    pub const ALL: [Self; 7] =
        [Self::Title, Self::Caption, Self::Question, Self::Answer, Self::Notes, Self::Recap, Self::Text];

    pub fn key(self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Caption => "caption",
            Self::Question => "question",
            Self::Answer => "answer",
            Self::Notes => "notes",
            Self::Recap => "recap",
            Self::Text => "text",
        }
    }
}

/// The keys of a step that a command turns on and off.
#[derive(Clone, Copy)]
pub enum Switch {
    Ask,
    OneByOne,
    FromZero,
    Solution,
    Countdown,
    ScreenOnly,
}

impl Switch {
    pub fn key(self) -> &'static str {
        match self {
            Self::Ask => "ask",
            Self::OneByOne => "one_by_one",
            Self::FromZero => "from_zero",
            Self::Solution => "solution",
            Self::Countdown => "countdown",
            Self::ScreenOnly => "screen_only",
        }
    }
}

/// The language in which a person is writing. What the other languages show stays in the file.
#[derive(Clone, Copy)]
pub struct Writing {
    pub language: &'static str,
    /// The language assumed for a text that has no language code.
    pub unnamed: &'static str,
}

pub enum Change<'a> {
    Rename {
        writing: Writing,
        title: &'a str,
    },
    Reorder(Reorder),
    /// An empty text removes the key.
    Write {
        step: usize,
        text_key: TextKey,
        writing: Writing,
        text: &'a str,
    },
    Replace {
        step: usize,
        text_key: TextKey,
        text: &'a Text,
    },
    Switch {
        step: usize,
        switch: Switch,
        is_on: bool,
    },
    Minutes {
        step: usize,
        minutes: u16,
    },
    /// `None` leaves the question open.
    Correct {
        step: usize,
        answer: Option<bool>,
    },
    Then {
        step: usize,
        command: Option<&'a str>,
    },
    /// Sets the step's puzzle, and `expect` or `unfinished` to match. A step whose old puzzle had neither key
    /// gets no `expect`.
    Puzzle {
        step: usize,
        puzzle: &'a Puzzle,
    },
}

impl Change<'_> {
    pub fn insert(index: usize) -> Self {
        Self::Reorder(Reorder::Insert(index))
    }
}

/// The start of a lesson file, to which steps are to be added.
pub fn without_steps(title: &Text) -> String {
    let mut document = DocumentMut::new();
    document["version"] = value(VERSION);
    document["title"] = item(title);
    document.to_string()
}

/// The lesson's text after the changes. `None` if the source is no lesson, or lacks a step that a change
/// names.
pub fn changed(source: &str, changes: &[Change]) -> Option<String> {
    let mut document: DocumentMut = source.replace("\r\n", "\n").parse().ok()?;
    for change in changes {
        apply(&mut document, change)?;
    }
    raise_version(&mut document);
    let text = document.to_string();
    Some(if source.contains("\r\n") { text.replace('\n', "\r\n") } else { text })
}

/// Raises the file's version only if a key needs it, so that older releases go on reading what they can.
/// Version 1 stays, because under any other its puzzles without a verdict would need `unfinished`.
fn raise_version(document: &mut DocumentMut) {
    let mut steps = (0..).map_while(|index| document.get("step")?.get(index));
    let has_newest_key = steps.any(|step| NEWEST_KEYS.iter().any(|key| step.get(key).is_some()));
    let version = document.get("version").and_then(Item::as_integer);
    if has_newest_key && version.is_some_and(|version| (2..VERSION).contains(&version)) {
        set(document.as_table_mut(), "version", value(VERSION));
    }
}

fn apply(document: &mut DocumentMut, change: &Change) -> Option<()> {
    match *change {
        Change::Rename { writing, title } => write(document.as_table_mut(), "title", writing, title),
        Change::Reorder(reorder) => rearrange(document, reorder)?,
        Change::Write { step, text_key, writing, text } => {
            let table = step_of(document, step)?;
            write(table, text_key.key(), writing, text);
            let is_needed = text_key == TextKey::Text && !table.contains_key("puzzle");
            if table.get(text_key.key()).and_then(Item::as_str) == Some("") && !is_needed {
                remove_key(document, step, text_key.key())?;
                if text_key == TextKey::Question {
                    remove_key(document, step, "correct")?;
                }
            }
        }
        Change::Replace { step, text_key, text } => set(step_of(document, step)?, text_key.key(), item(text)),
        Change::Switch { step, switch, is_on } => set(step_of(document, step)?, switch.key(), value(is_on)),
        Change::Minutes { step, minutes } => {
            set(step_of(document, step)?, "minutes", value(i64::from(minutes)))
        }
        Change::Correct { step, answer } => set_or_remove(document, step, "correct", answer.map(value))?,
        Change::Then { step, command } => set_or_remove(document, step, "then", command.map(value))?,
        Change::Puzzle { step, puzzle } => {
            put_puzzle(step_of(document, step)?, puzzle);
            remove_key(document, step, if puzzle.holds().is_some() { "unfinished" } else { "expect" })?;
        }
    }
    Some(())
}

fn step_of(document: &mut DocumentMut, index: usize) -> Option<&mut dyn TableLike> {
    document.get_mut("step")?.get_mut(index)?.as_table_like_mut()
}

fn set_or_remove(document: &mut DocumentMut, step: usize, key: &str, item: Option<Item>) -> Option<()> {
    match item {
        Some(item) => step_of(document, step).map(|table| set(table, key, item)),
        None => remove_key(document, step, key),
    }
}

/// Cuts a key and its value out of the text, because `toml_edit` would take the comments around them too.
fn remove_key(document: &mut DocumentMut, step: usize, key: &str) -> Option<()> {
    if !step_of(document, step)?.contains_key(key) || document["step"].is_array() {
        step_of(document, step)?.remove(key);
        return Some(());
    }
    let text = document.to_string();
    let placed = Document::parse(&text).ok()?;
    let (key, value) = placed["step"][step].as_table()?.get_key_value(key)?;
    let before = &text[..key.span()?.start];
    let after = text[value.span()?.end..].trim_start_matches([' ', '\t']);
    let rest = match after.strip_prefix('\n') {
        Some(next_line) => [before.trim_end_matches([' ', '\t']), next_line],
        None => [before, after],
    };
    *document = rest.concat().parse().ok()?;
    Some(())
}

fn put_puzzle(step: &mut dyn TableLike, puzzle: &Puzzle) {
    let kind = puzzle.kind();
    let written = |key| step.get(key).and_then(Item::as_str);
    let text = written("puzzle").map_or_else(|| puzzle.text(), |old| rewritten(old, puzzle));
    let does_without =
        step.contains_key("puzzle") && !step.contains_key("expect") && !step.contains_key("unfinished");
    if written("tab").and_then(Kind::named) != Some(kind) {
        set(step, "tab", value(kind.name()));
    }
    match puzzle.holds() {
        Some(_) if does_without => {}
        Some(holds) => set(step, "expect", value(holds)),
        None => set(step, "unfinished", value(true)),
    }
    let one_line = text.strip_suffix('\n').filter(|line| !line.contains('\n'));
    set(step, "puzzle", value(one_line.unwrap_or(&text)));
}

fn write(table: &mut dyn TableLike, key: &str, writing: Writing, text: &str) {
    let is_by_language = table.get(key).is_some_and(Item::is_table_like);
    if !is_by_language && writing.language != writing.unnamed {
        name_language(table, key, writing.unnamed);
    }
    match table.get_mut(key).and_then(Item::as_table_like_mut) {
        Some(by_language) => set(by_language, writing.language, value(text)),
        None => set(table, key, value(text)),
    }
}

/// Turns `caption = "…"`, if it is there, into `caption.en = "…"`, so that other languages can follow.
fn name_language(table: &mut dyn TableLike, key: &str, language: &str) {
    let mut texts = InlineTable::new();
    texts.set_dotted(true);
    if let Some((key, Item::Value(text))) = table.get_key_value(key) {
        texts.insert_formatted(&Key::new(language).with_leaf_decor(key.leaf_decor().clone()), text.clone());
    }
    set(table, key, value(texts));
}

fn item(text: &Text) -> Item {
    match text {
        Text::Once(text) => value(text),
        Text::ByLanguage(texts) => {
            let mut table = InlineTable::from_iter(texts.iter().rev());
            table.set_dotted(true);
            value(table)
        }
    }
}

/// Sets a key, and keeps the comments around the value that it replaces.
fn set(table: &mut dyn TableLike, key: &str, mut new: Item) {
    let Some(old) = table.get_mut(key) else {
        table.insert(key, new);
        return;
    };
    if let Some(old) = old.as_value()
        && let Some(new) = new.as_value_mut()
    {
        *new.decor_mut() = old.decor().clone();
    }
    *old = new;
}
