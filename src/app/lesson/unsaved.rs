//! Puzzles that were edited in one's own lesson, and are not in its file yet.

use std::collections::BTreeMap;

use super::writing;
use crate::app::documents::Pages;
use crate::app::overlay::{self, Reply, Topic};
use crate::app::{App, Outcome};
use crate::kinds::{Kind, Puzzle};
use crate::notation::Page;
use crate::wording::say;

/// So many steps are named in the question.
const MOST_NAMED: usize = 8;

/// By the index of their steps. A lesson with no file has none: a "what if" is all that it can hold.
pub(super) fn puzzles(app: &App) -> BTreeMap<usize, Puzzle> {
    let own = app.presentation.as_ref().filter(|presentation| presentation.path().is_some());
    own.map(|presentation| presentation.edited_puzzles()).unwrap_or_default()
}

/// For whatever ends the lesson on show. It asks first what should become of the edited puzzles.
pub fn end_lesson_then(app: &mut App, go_on: impl FnOnce(&mut App) -> Outcome + 'static) -> Outcome {
    let puzzles = puzzles(app);
    if puzzles.is_empty() {
        return go_on(app);
    }
    let steps = app.words.list(puzzles.keys().map(|index| (index + 1).to_string()), MOST_NAMED);
    let question = say!(app.words, "unsaved-puzzles", count = puzzles.len(), steps = steps);
    overlay::ask(app, Topic::SaveChanges, question, move |app, reply| match reply {
        Reply::Yes => writing::keep_puzzles(app, &puzzles).and_then(|()| app.afterwards(go_on)),
        Reply::No => go_on(app),
        Reply::Back => Ok(()),
    });
    Ok(())
}

/// For an end that cannot ask, such as a closed terminal.
pub fn shelve_unsaved(app: &mut App) {
    shelve(app, puzzles(app).into_values().collect());
}

/// Puts puzzles where `bring-back` finds them. Those of one kind make one entry, so as not to push out older work.
pub(super) fn shelve(app: &mut App, puzzles: Vec<Puzzle>) {
    for &kind in Kind::ALL {
        let of_kind = puzzles.iter().filter(|puzzle| puzzle.kind() == kind);
        let pages: Vec<_> = of_kind.cloned().map(Page::untitled).collect();
        if !pages.is_empty() {
            app.tabs[kind].shelve_pages(Pages::new(pages));
            app.warn_too(say!(app.words, "puzzle-shelved", tab = app.words.tab(kind)));
        }
    }
}
