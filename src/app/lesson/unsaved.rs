//! Puzzles that were edited in one's own lesson, and are not in its file yet.

use crate::app::App;
use crate::kinds::Puzzle;
use crate::wording::say;

/// Puts edited puzzles whose steps are gone where `bring-back` finds them, on the user's own tabs.
pub(super) fn shelve(app: &mut App, puzzles: Vec<Puzzle>) {
    for puzzle in puzzles {
        app.warn(say!(app.words, "puzzle-shelved", tab = app.words.tab(puzzle.kind())));
        app.tabs[puzzle.kind()].shelve_puzzle(puzzle);
    }
}
