//! Puzzles that were edited in a lesson, and are not in its file yet.

use std::collections::BTreeMap;

use super::{Presentation, bookmark, writing};
use crate::app::documents::{Piece, StepName};
use crate::app::overlay::{self, Reply, Topic};
use crate::app::{App, Outcome};
use crate::notation::kinds::{Kind, Puzzle};
use crate::wording::say;

/// The most steps that the question about unsaved puzzles names.
const MOST_NAMED: usize = 8;

/// The unsaved puzzles, by the index of their steps. A lesson with no file has none, as it cannot save edits.
pub(super) fn puzzles(app: &App) -> BTreeMap<usize, Puzzle> {
    let own = app.presentation.as_ref().filter(|presentation| presentation.path().is_some());
    own.map(|presentation| presentation.edited_puzzles()).unwrap_or_default()
}

pub fn has_unsaved_puzzles(app: &App) -> bool {
    !puzzles(app).is_empty()
}

/// Runs `go_on`, which ends the lesson on show. It asks first whether to save any unsaved puzzles.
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

/// The edited puzzles of any lesson, with or without a file.
fn edited(app: &App) -> Vec<(StepName, Puzzle)> {
    let Some(presentation) = &app.presentation else { return Vec::new() };
    let puzzles = presentation.edited_puzzles().into_iter();
    puzzles.map(|(index, puzzle)| (presentation.step_name(index), puzzle)).collect()
}

/// Hands each edited puzzle to the tab of its kind, so that the autosave has it however the program ends.
pub fn hand_to_tabs(app: &mut App) {
    let edited = edited(app);
    for &kind in Kind::ALL {
        let of_kind = edited.iter().filter(|(_, puzzle)| puzzle.kind() == kind);
        app.tabs[kind].set_in_steps(of_kind.cloned().collect());
    }
}

/// Ends the lesson on show, if there is one, and keeps its edited puzzles for `bring-back`.
pub(super) fn replace_lesson(app: &mut App, next: Option<Presentation>) {
    shelve(app, edited(app));
    bookmark::note_leaving(app);
    app.presentation = next;
}

/// Shelves the edited puzzles of steps that are gone, and tells the user.
pub(super) fn shelve_stranded(app: &mut App, stranded: Vec<(StepName, Puzzle)>) {
    if !stranded.is_empty() {
        app.warn_too(say!(app.words, "puzzle-shelved"));
    }
    shelve(app, stranded);
}

fn shelve(app: &mut App, puzzles: Vec<(StepName, Puzzle)>) {
    for (step, puzzle) in puzzles {
        app.tabs[puzzle.kind()].shelve_piece(Piece::of_step(step, &puzzle));
    }
}

/// Shelves the puzzle of the step on show, before another replaces it.
pub(super) fn shelve_step(app: &mut App) {
    let Some(presentation) = &app.presentation else { return };
    let Some(puzzle) = presentation.visit.puzzle().filter(|puzzle| *puzzle != puzzle.emptied()) else {
        return;
    };
    let piece = Piece::of_step(presentation.step_name(presentation.index), &puzzle);
    app.tabs[puzzle.kind()].shelve_piece(Piece { untouched: !presentation.is_changed(), ..piece });
}
