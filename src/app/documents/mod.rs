//! What all kinds of puzzle share: undo, collections, files, and the shelf.

mod collection;
mod document;
mod editor;
mod history;
mod new;
mod pages;
mod piece;
mod print;
mod shelf;

use std::path::Path;
use std::sync::Arc;

use crossterm::event::KeyCode::{PageDown, PageUp};

pub(super) use collection::choose_one;
pub use collection::index_of;
pub use document::{Document, FileLink};
pub use editor::{Editor, Work};
pub use history::{History, Weigh};
pub use pages::Pages;
pub use piece::{Piece, StepName, StoredFile};
pub use print::{MOST_PER_PAGE, PrintOrder};
pub use shelf::Shelf;

use super::commands::Key::Plain;
use super::commands::{self, Argument, CommandTable, Shared, commands, ctrl, key};
use super::lesson::{self, what_if};
use super::overlay::{self, InputKind, Reply, Topic, typed_path};
use super::puzzles::{self, Scope};
use super::{App, Effect, Outcome, Scene};
use crate::notation::kinds::with_kind;
use crate::notation::{self, Limits, Notation, ReadOptions};
use crate::wording::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Document,
    /// Only the puzzle on show, out of a collection or a lesson.
    Page,
}

pub const COMMANDS: CommandTable<Shared> = commands! {
    Edit, on Tab | WhatIf => {
        "fault", "do-fault", [key('!'), ctrl('f')], |app, _| puzzles::go_to_fault(app);
    }
    Edit, on Tab => {
        "undo", "do-undo", [ctrl('z')], undo, ranks Vital, hint "hint-undo" if |app| app.tab().history.earlier().is_some();
        "redo", "do-redo", [ctrl('y')], redo, hint "hint-redo" if |app| app.tab().history.later().is_some();
        "new", "do-new", [ctrl('r')], new::new, takes Argument::OptionalText, hint "hint-new";
        "add", "do-add-puzzle", [], collection::add;
        "title", "do-name-puzzle", [], collection::title, takes Argument::Writing;
    }
    Edit, on WhatIf => {
        "new", "do-new", [], what_if::new, takes Argument::OptionalText;
    }
    Edit, on Tab | WhatIf => {
        "clear", "do-clear", [ctrl('n')], clear, hint "hint-clear";
    }
    Files, on Tab | WhatIf => {
        "open", "do-open", [ctrl('o')], open, takes Argument::File, hint "hint-open" if |app| app.scene() == Scene::Tab;
    }
    Files, on _, works if lesson::can_change => {
        "w", "do-save", [ctrl('s')], save, takes Argument::OptionalFile, hint "hint-save" if is_worth_saving;
        "wq", "do-save-and-quit", [], save_and_quit, takes Argument::OptionalFile;
    }
    Files, on _ => {
        "save-as", "do-save-as", [], save, takes Argument::File;
        "print", "do-print", [], print::print, takes Argument::File;
    }
    Files, on Tab | PuzzleStep | WhatIf => {
        "draw", "do-draw", [], print::draw, takes Argument::File;
        "copy", "do-copy", [], copy;
    }
    Files, on Tab => {
        "revert", "do-revert", [], |app, _| app.request(Effect::Revert);
        "close-file", "do-close-file", [], close_file;
    }
    Files, on _ => {
        "bring-back", "do-bring-back", [], |app, _| app.request(Effect::ListKept);
    }
    Collection, on Tab => {
        "next", "do-next-puzzle", [Plain(PageDown)], collection::next, ranks Vital, hint "hint-page" if is_collection;
        "previous", "do-previous-puzzle", [Plain(PageUp)], collection::previous, ranks Vital, hint "hint-page" if is_collection;
        "list", "do-list", [ctrl('g'), ctrl('w')], collection::list, hint "hint-list" if is_collection;
        "failing", "do-failing", [], collection::next_failing;
        "puzzle-up", "do-puzzle-earlier", [], collection::move_up;
        "puzzle-down", "do-puzzle-later", [], collection::move_down;
        "delete", "do-delete-puzzle", [], collection::delete;
        "save-one", "do-save-page", [], save_page, takes Argument::File;
    }
    // Outside a collection, a sequence such as a game of dominoes has its own `go`, which goes to a tile.
    Collection, on Tab if |app| is_collection(app) || !with_kind!(app.kind(), |P| P::IS_A_SEQUENCE) => {
        "go", "do-go", [], collection::go, takes Argument::Value(|words| say!(words, "prompt-go"));
    }
};

fn is_worth_saving(app: &App) -> bool {
    app.scene() == Scene::Tab || lesson::is_unsaved(app)
}

fn is_collection(app: &App) -> bool {
    app.tab().document().is_collection()
}

fn undo(app: &mut App, _: &str) -> Outcome {
    app.tab().history.earlier().ok_or_else(|| say!(app.words, "nothing-to-undo"))?;
    app.tab_mut().travel(History::undo);
    Ok(())
}

fn redo(app: &mut App, _: &str) -> Outcome {
    app.tab().history.later().ok_or_else(|| say!(app.words, "nothing-to-redo"))?;
    app.tab_mut().travel(History::redo);
    Ok(())
}

fn clear(app: &mut App, _: &str) -> Outcome {
    let empty = app.needed_puzzle()?.emptied();
    app.change_puzzle(empty, app.cursors(), Scope::NewPuzzle);
    app.arrive();
    Ok(())
}

fn copy(app: &mut App, _: &str) -> Outcome {
    app.request(Effect::Copy(app.needed_puzzle()?.text_to_share()))
}

fn open(app: &mut App, path: &str) -> Outcome {
    app.request(Effect::Open(typed_path(path)))
}

/// Puts a document that was opened or pasted on show. A step takes one of its puzzles, and not its file.
pub fn load(app: &mut App, document: Document) -> Outcome {
    if app.scene() != Scene::Tab {
        return what_if::take_one_of(app, document.pages);
    }
    app.tab_mut().load(document);
    app.arrive();
    Ok(())
}

/// Resumes the unsaved changes to a file that is being opened, if the tab or its shelf has any.
/// Returns the link to the file in that case, and `None` if the file has to be read.
pub fn resume(app: &mut App, path: &Path, options: &ReadOptions) -> Result<Option<FileLink>, String> {
    let reads_alike = |before: &ReadOptions| before == options || *options == ReadOptions::default();
    let document = app.tab().document();
    if let Some(link) = document.link().filter(|link| link.path == path) {
        return Ok(Some(link).filter(|link| document.has_unsaved_changes() && reads_alike(&link.options)));
    }
    let piece = app.tab().shelf.unsaved_changes_to(path).cloned();
    let Some(piece) = piece.filter(|piece| piece.file.iter().all(|file| reads_alike(&file.options))) else {
        return Ok(None);
    };
    let document = piece.document(&app.words, app.kind())?;
    load(app, document)?;
    Ok(app.tab().document().link())
}

fn close_file(app: &mut App, _: &str) -> Outcome {
    let words = &app.words;
    let editor = app.tab();
    if editor.document().link().is_none() && !is_collection(app) {
        return Err(say!(words, "no-file"));
    }
    app.tab_mut().keep_only_page();
    app.tell(say!(app.words, "file-closed"));
    Ok(())
}

/// Work that cannot be had again leaves a full shelf only if the user agrees.
pub(super) fn ask_about_excess(app: &mut App) {
    if app.scene() == Scene::Tab
        && app.overlay.is_none()
        && let Some(piece) = app.tab_mut().take_excess()
    {
        ask_to_forget(app, piece);
    }
}

fn ask_to_forget(app: &mut App, piece: Arc<Piece>) {
    let (label, size) = piece.describe(&app.words, piece.first_page(app.kind()));
    let limits = say!(app.words, "shelf-full", count = Shelf::ROOM, mebibytes = (Shelf::ROOM_BYTES >> 20));
    overlay::ask(app, Topic::Forget, format!("{limits}\n{label}  ({size})"), move |app, reply| {
        if reply == Reply::Yes {
            app.tab_mut().forget(&piece);
            app.tab().shelf.excess().cloned().into_iter().for_each(|next| ask_to_forget(app, next));
        }
        Ok(())
    });
}

fn save(app: &mut App, path: &str) -> Outcome {
    save_then(app, path, |_| Ok(()))
}

fn save_and_quit(app: &mut App, path: &str) -> Outcome {
    save_then(app, path, App::quit)
}

fn save_then(app: &mut App, path: &str, go_on: fn(&mut App) -> Outcome) -> Outcome {
    let is_tab = app.scene() == Scene::Tab;
    let own_path = app.tab().document().link().map(|link| link.path).filter(|_| is_tab);
    if !path.is_empty() && is_tab {
        app.request(Effect::Save(typed_path(path), Extent::Document))?;
    } else if !path.is_empty() {
        app.request(Effect::SaveFromLesson(typed_path(path)))?;
    } else if lesson::has_file(app) {
        lesson::keep_puzzle(app, "")?;
    } else if let Some(path) = own_path {
        app.request(Effect::Save(path, Extent::Document))?;
    } else {
        let again = move |app: &mut App, path: &str| save_then(app, path, go_on);
        return commands::ask(app, |words| say!(words, "do-save-as"), InputKind::Path, again);
    }
    app.afterwards(go_on)
}

fn save_page(app: &mut App, path: &str) -> Outcome {
    app.request(Effect::Save(typed_path(path), Extent::Page))
}

pub(super) fn paste(app: &mut App, text: &str) -> Outcome {
    let source = say!(app.words, "source-paste");
    if !app.scene().has_cursor() {
        what_if::begin(app, "")?;
    }
    if text.len() > Limits::EDITOR.bytes() {
        return Err(say!(app.words, "error-too-large", source = source, limit = Limits::EDITOR.mebibytes));
    }
    let kind = app.kind();
    let options = ReadOptions::default();
    let mut pages = notation::load(kind, text, &options).map_err(|error| app.words.error(&source, &error))?;
    let count = pages.len();
    if app.scene() == Scene::Tab && is_collection(app) {
        puzzles::check_paste(app, text)?;
        app.tab_mut().add_pages(pages);
        app.arrive();
        app.tell(say!(app.words, "pasted-into-collection", count = count));
    } else if count == 1 {
        puzzles::paste(app, pages.remove(0).puzzle, text)?;
    } else {
        load(app, Document::new(Pages::new(pages), None))?;
    }
    if app.notice.is_none() {
        app.tell(say!(app.words, "pasted", count = count));
    }
    if let Some(doubt) = notation::doubt(kind, text, &options) {
        app.tell(app.words.cause(&doubt));
    }
    Ok(())
}
