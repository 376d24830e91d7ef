//! Trying out a change to a step's puzzle, or another puzzle in its place.

use super::{Presentation, is_changed, running, show_stage, travel, unsaved};
use crate::app::documents::{self, Pages};
use crate::app::puzzles::{self, Cursors, Scope};
use crate::app::{App, Outcome, Scene};
use crate::notation::kinds::Puzzle;
use crate::wording::say;

pub fn begin(app: &mut App, _: &str) -> Outcome {
    app.needed_puzzle()?;
    // The cursor belongs in the step's own puzzle, and not in what its `then` has made of it.
    if running(app).visit.due_command().is_some() {
        travel(app, Presentation::back)?;
    }
    running(app).begin_what_if();
    Ok(())
}

/// Replaces the step's puzzle on show with its edited version.
pub fn change(app: &mut App, puzzle: Puzzle, cursors: Cursors, scope: Scope) {
    // On a slide the edit comes from the step's `then` and does not last, so nothing needs shelving.
    if !matches!(scope, Scope::Small) && app.scene() == Scene::WhatIf {
        unsaved::shelve_step(app);
    }
    let Some(shown) = &mut running(app).visit.shown else { return };
    match scope {
        Scope::Small => shown.set(puzzle, cursors),
        Scope::Replacement | Scope::NewPuzzle => shown.replace(puzzle),
    }
}

/// Replaces the step's whole puzzle, including the pieces not on show yet.
fn replace(app: &mut App, puzzle: Puzzle) -> Outcome {
    if app.puzzle().map(Puzzle::kind) != Some(puzzle.kind()) {
        return Err(say!(app.words, "needs-other-step", tab = app.words.tab(puzzle.kind())));
    }
    begin(app, "")?;
    unsaved::shelve_step(app);
    running(app).visit.replace(puzzle);
    app.arrive();
    Ok(())
}

/// A step holds one puzzle, so the user chooses among several.
pub fn take_one_of(app: &mut App, pages: Pages) -> Outcome {
    if pages.len() == 1 {
        return replace(app, pages.get(0).puzzle.clone());
    }
    documents::choose_one(app, pages, replace);
    Ok(())
}

pub fn new(app: &mut App, wish: &str) -> Outcome {
    let index = running(app).index;
    puzzles::make_new(app, wish, move |app, puzzle| {
        // The user may have gone to another step.
        if app.scene() == Scene::Tab || running(app).index != index {
            return Ok(());
        }
        replace(app, puzzle)?;
        puzzles::begin_new(app)
    })
}

pub fn reset(app: &mut App, _: &str) -> Outcome {
    if !is_changed(app) {
        return Err(say!(app.words, "step-unchanged"));
    }
    unsaved::shelve_step(app);
    running(app).reset();
    show_stage(app);
    Ok(())
}
