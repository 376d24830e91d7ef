//! The list of all that can be brought back: replaced puzzles, old versions of files, and unfinished texts.

use std::cmp::Reverse;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::documents::{self, Piece};
use super::overlay::{self, InputKind, Item, Overlay, Picker, typed_path};
use super::task::{Job, Task};
use super::typed::TypedText;
use super::{App, Effect, Outcome, Scene, Stamp, lesson};
use crate::notation::kinds::Kind;
use crate::notation::{Page, printable};
use crate::wording::{Language, Words, full_name, say, short_name};

/// How many entries are read before the list opens: more than a window shows.
const READ_AT_ONCE: usize = 40;

/// What is known about the copy of a file that was replaced.
#[derive(Serialize, Deserialize)]
pub struct Backup {
    pub path: String,
    pub bytes: u64,
    pub checksum: u32,
    /// For a lesson, the change that was made right after this copy, in words.
    pub before: Option<String>,
}

impl Backup {
    fn describe(&self, words: &Words) -> String {
        let file = short_name(&self.path);
        if let Some(change) = &self.before {
            return say!(words, "old-version-before", file = file, change = printable(change));
        }
        let folder = full_name(Path::new(&self.path).parent().unwrap_or(Path::new("")));
        say!(words, "old-version-of-file", file = file, size = words.size(self.bytes), folder = folder)
    }
}

pub enum Kept {
    Puzzles(Kind, Arc<Piece>),
    File(Stamp, Backup),
    Text(Stamp, TypedText),
}

impl Kept {
    fn time(&self) -> Option<Stamp> {
        match self {
            Self::Puzzles(_, piece) => piece.time,
            Self::File(time, _) | Self::Text(time, _) => Some(*time),
        }
    }

    fn first_page(&self) -> Option<Page> {
        if let Self::Puzzles(kind, piece) = self { piece.first_page(*kind) } else { None }
    }

    fn item(&self, index: usize, words: &Words, first: Option<Page>) -> Item {
        let (label, size) = match self {
            Self::Puzzles(_, piece) => piece.describe(words, first),
            Self::File(_, backup) => (backup.describe(words), say!(words, "old-version")),
            Self::Text(_, typed) => (typed.describe(words), say!(words, "unfinished-text")),
        };
        let age = self.time().map(|time| format!(" · {}", words.age(time.minutes_ago())));
        Item::new((index + 1).to_string(), label, size + &age.unwrap_or_default())
    }
}

/// Lists what the shell has found in the state folder together with the shelved puzzles, the latest first.
pub fn list(app: &mut App, mut kept: Vec<Kept>) -> Outcome {
    let kind_on_show = app.puzzle().map(|puzzle| puzzle.kind());
    for &kind in Kind::ALL {
        // During a lesson, the puzzles from its steps are offered whatever their kind, since choosing one
        // goes to its step.
        let is_offered = |piece: &&Arc<Piece>| {
            Some(kind) == kind_on_show || piece.step.as_ref().is_some_and(|step| lesson::presents(app, step))
        };
        let pieces = app.tabs[kind].shelf.pieces().iter().filter(is_offered);
        kept.extend(pieces.map(|piece| Kept::Puzzles(kind, piece.clone())));
    }
    if kept.is_empty() {
        return Err(say!(app.words, "shelf-empty"));
    }
    kept.sort_by_key(|it| Reverse(it.time()));
    let kept = Arc::new(kept);
    let item = |(index, it): (usize, &Kept)| {
        it.item(index, &app.words, if index < READ_AT_ONCE { it.first_page() } else { None })
    };
    let items = kept.iter().enumerate().map(item).collect();
    let (late_items, job) = read_the_rest(kept.clone(), app.words.language);
    let choose = move |app: &mut App, index: usize, _: &str| match &kept[index] {
        Kept::Puzzles(kind, piece) => take_puzzles(app, *kind, piece),
        Kept::File(time, backup) => ask_for_name(app, *time, backup),
        Kept::Text(time, typed) => typed.clone().go_on(app, *time),
    };
    let mut picker = Picker::new(say!(app.words, "shelf"), items, choose);
    if picker.items.len() > READ_AT_ONCE {
        picker.late_items = Some(late_items);
        app.jobs.push(job);
    }
    app.overlay = Some(Overlay::Picker(picker));
    Ok(())
}

fn read_the_rest(kept: Arc<Vec<Kept>>, language: Language) -> (Task<(usize, Item)>, Job) {
    Task::new(move |report, stop| {
        let words = Words::new(language);
        for (index, it) in kept.iter().enumerate().skip(READ_AT_ONCE).take_while(|_| !stop()) {
            if let Some(first) = it.first_page() {
                report((index, it.item(index, &words, Some(first))));
            }
        }
    })
}

fn take_puzzles(app: &mut App, kind: Kind, piece: &Piece) -> Outcome {
    if let Some(file) = piece.needed_file() {
        return app.request(Effect::OpenAgain { file: file.clone(), page: piece.page });
    }
    let document = piece.document(&app.words, kind)?;
    if let Some(step) = piece.step.as_ref().filter(|_| app.scene() != Scene::Tab) {
        lesson::return_to(app, step, kind)?;
    }
    documents::load(app, document)
}

/// Asks where to restore a backup. Under another name, it can stand beside the present version.
fn ask_for_name(app: &mut App, time: Stamp, backup: &Backup) -> Outcome {
    let restore = move |app: &mut App, path: &str| app.request(Effect::Restore(time, typed_path(path)));
    overlay::prompt(
        app,
        say!(app.words, "prompt-restore"),
        InputKind::Path,
        &full_name(&backup.path),
        restore,
    )?;
    if let Some(Overlay::Prompt(prompt)) = &mut app.overlay {
        // Up and Down must not offer other files to overwrite with this backup.
        prompt.recent.clear();
    }
    Ok(())
}
