//! The list of all that can be brought back: replaced puzzles, earlier versions of files, and unfinished texts.

use std::cmp::Reverse;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::documents::{self, Piece, short_name};
use super::overlay::{self, Entry, Item, Overlay, Picker, typed_path};
use super::typed::TypedText;
use super::{App, Effect, Outcome, Scene, Stamp, lesson};
use crate::kinds::Kind;
use crate::notation::printable;
use crate::wording::{Words, say};

/// What is known about the copy of a file that was replaced.
#[derive(Serialize, Deserialize)]
pub struct Backup {
    pub path: String,
    pub bytes: u64,
    pub checksum: u32,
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

    fn item(&self, number: usize, words: &Words) -> Item {
        let (label, size) = match self {
            Self::Puzzles(kind, piece) => piece.describe(words, *kind),
            Self::File(_, Backup { path, bytes, .. }) => {
                let folder = printable(&Path::new(path).parent().unwrap_or(Path::new("")).to_string_lossy());
                let label = say!(words, "earlier-version", file = short_name(path), folder = folder);
                (label, words.size(*bytes))
            }
            Self::Text(_, typed) => (typed.describe(words), say!(words, "unfinished-text")),
        };
        let age = self.time().map(|time| format!(" · {}", words.age(time.minutes_ago())));
        Item::new(number.to_string(), label, size + &age.unwrap_or_default())
    }
}

/// Lists what the shell has found in the state folder together with the shelved puzzles, the latest first.
pub fn list(app: &mut App, mut kept: Vec<Kept>) -> Outcome {
    let kind_on_show = app.puzzle().map(|puzzle| puzzle.kind());
    for &kind in Kind::ALL {
        // A lesson also offers what has come from its steps, since it can go to them.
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
    let items = (1..).zip(&kept).map(|(number, it)| it.item(number, &app.words)).collect();
    let choose = move |app: &mut App, index: usize, _: &str| match kept.swap_remove(index) {
        Kept::Puzzles(kind, piece) => take_puzzles(app, kind, &piece),
        Kept::File(time, backup) => ask_for_name(app, time, &backup),
        Kept::Text(_, typed) => typed.go_on(app),
    };
    app.overlay = Some(Overlay::Picker(Picker::new(say!(app.words, "shelf"), items, choose)));
    Ok(())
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

/// With another name, both versions can be had side by side.
fn ask_for_name(app: &mut App, time: Stamp, backup: &Backup) -> Outcome {
    let restore = move |app: &mut App, path: &str| app.request(Effect::Restore(time, typed_path(path)));
    overlay::prompt(app, say!(app.words, "prompt-restore"), Entry::Path, &printable(&backup.path), restore)
}
