//! Changes to the text of a lesson file, which keep its comments and the order of its keys.

use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, TableLike, value};

use super::{Text, VERSION};
use crate::kinds::Puzzle;

/// The texts of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Title,
    Caption,
    Answer,
    Notes,
    Text,
}

impl Field {
    pub const ALL: [Self; 5] = [Self::Title, Self::Caption, Self::Answer, Self::Notes, Self::Text];

    fn key(self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Caption => "caption",
            Self::Answer => "answer",
            Self::Notes => "notes",
            Self::Text => "text",
        }
    }
}

/// Where a text is given for each language, a change is to that `language` alone.
pub enum Change<'a> {
    Rename {
        language: &'a str,
        title: &'a str,
    },
    /// An empty step that takes this index, or the last if it is larger. The next change must give it a body.
    Insert(usize),
    Remove(usize),
    Move {
        from: usize,
        to: usize,
    },
    /// An empty text removes the key.
    Write {
        step: usize,
        field: Field,
        language: &'a str,
        text: &'a str,
    },
    Replace {
        step: usize,
        field: Field,
        text: &'a Text,
    },
    Ask {
        step: usize,
        ask: bool,
    },
    /// Also states the puzzle's verdict as the expected one.
    Puzzle {
        step: usize,
        puzzle: &'a Puzzle,
    },
}

/// The start of a lesson file, to which steps are to be added.
pub fn without_steps(title: &Text) -> String {
    let mut document = DocumentMut::new();
    document["version"] = value(VERSION);
    document["title"] = item(title);
    document.to_string()
}

/// `None` if the source is no lesson, or has no such step.
pub fn changed(source: &str, changes: &[Change]) -> Option<String> {
    let mut document: DocumentMut = source.parse().ok()?;
    for change in changes {
        apply(&mut document, change)?;
    }
    // Steps are written in the order of their positions, and those with the same one in that of the list.
    if let Some(steps) = document.get_mut("step").and_then(Item::as_array_of_tables_mut) {
        let first = steps.iter().filter_map(Table::position).min().unwrap_or(isize::MAX);
        for step in steps.iter_mut() {
            step.set_position(first);
            step.iter_mut()
                .filter_map(|(_, item)| item.as_table_mut())
                .for_each(|texts| texts.set_position(first));
        }
    }
    Some(document.to_string())
}

fn apply(document: &mut DocumentMut, change: &Change) -> Option<()> {
    match *change {
        Change::Rename { language, title } => write(document.as_table_mut(), "title", language, title),
        Change::Insert(index) => {
            rearrange(document, |steps| steps.insert(index.min(steps.len()), Table::new()))
        }
        Change::Remove(index) => {
            step_of(document, index)?;
            rearrange(document, |steps| _ = steps.remove(index));
        }
        Change::Move { from, to } => {
            step_of(document, from.max(to))?;
            rearrange(document, |steps| {
                let moved = steps.remove(from);
                steps.insert(to, moved);
            });
        }
        Change::Write { step, field, language, text } => {
            let step = step_of(document, step)?;
            write(step, field.key(), language, text);
            let is_blank = step.get(field.key()).and_then(Item::as_str) == Some("");
            if is_blank && field != Field::Text {
                step.remove(field.key());
            }
        }
        Change::Replace { step, field, text } => set(step_of(document, step)?, field.key(), item(text)),
        Change::Ask { step, ask } => set(step_of(document, step)?, "ask", value(ask)),
        Change::Puzzle { step, puzzle } => put_puzzle(step_of(document, step)?, puzzle),
    }
    Some(())
}

fn step_of(document: &mut DocumentMut, index: usize) -> Option<&mut dyn TableLike> {
    document.get_mut("step")?.get_mut(index)?.as_table_like_mut()
}

fn rearrange(document: &mut DocumentMut, change: impl FnOnce(&mut Vec<Table>)) {
    let old = document.remove("step").and_then(|steps| steps.into_array_of_tables().ok());
    let mut steps = Vec::from_iter(old.unwrap_or_default());
    change(&mut steps);
    document["step"] = ArrayOfTables::from_iter(steps).into();
}

fn put_puzzle(step: &mut dyn TableLike, puzzle: &Puzzle) {
    set(step, "tab", value(puzzle.kind().name()));
    let (stated, outdated) = match puzzle.holds() {
        Some(holds) => (("expect", holds), "unfinished"),
        None => (("unfinished", true), "expect"),
    };
    step.remove(outdated);
    set(step, stated.0, value(stated.1));
    let text = puzzle.text();
    let one_line = text.strip_suffix('\n').filter(|line| !line.contains('\n'));
    set(step, "puzzle", value(one_line.unwrap_or(&text)));
}

fn write(table: &mut dyn TableLike, key: &str, language: &str, text: &str) {
    match table.get_mut(key).and_then(Item::as_table_like_mut) {
        Some(by_language) => set(by_language, language, value(text)),
        None => set(table, key, value(text)),
    }
}

fn item(text: &Text) -> Item {
    match text {
        Text::Once(text) => value(text),
        Text::ByLanguage(texts) => {
            let mut table = Table::from_iter(texts.iter().rev().map(|(code, text)| (code, value(text))));
            table.set_dotted(true);
            table.into()
        }
    }
}

/// Keeps the comments around a value that is replaced.
fn set(table: &mut dyn TableLike, key: &str, mut new: Item) {
    let Some(old) = table.get_mut(key) else {
        table.insert(key, new);
        return;
    };
    if let (Some(old), Some(new)) = (old.as_value(), new.as_value_mut()) {
        *new.decor_mut() = old.decor().clone();
    }
    *old = new;
}
