//! The puzzle on screen, whether a tab or a step holds it.

use super::lesson::{StepPuzzle, what_if};
use super::puzzles::{Cursors, Scope};
use super::{App, Scene};
use crate::notation::Page;
use crate::notation::kinds::{Kind, Puzzle};
use crate::wording::say;

impl App {
    pub fn step_puzzle(&self) -> Option<&StepPuzzle> {
        self.presentation.as_ref()?.visit.shown.as_ref().filter(|_| self.scene().has_puzzle())
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        match self.scene() {
            Scene::Tab => Some(self.tab().puzzle()),
            _ => self.step_puzzle().map(StepPuzzle::puzzle),
        }
    }

    /// The puzzle on show, or the refusal for a command that needs one.
    pub fn needed_puzzle(&self) -> Result<&Puzzle, String> {
        self.puzzle().ok_or_else(|| say!(self.words, "no-puzzle-here"))
    }

    /// The puzzle with its title, which only a tab gives it.
    pub fn page(&self) -> Option<Page> {
        match self.scene() {
            Scene::Tab => Some(self.tab().document().on_show().clone()),
            _ => self.puzzle().cloned().map(Page::untitled),
        }
    }

    pub fn cursors(&self) -> Cursors {
        self.step_puzzle().map_or(self.tab().document().cursors, StepPuzzle::cursors)
    }

    /// The kind of the puzzle on show, or of the user's tab if no puzzle is on show.
    pub fn kind(&self) -> Kind {
        self.puzzle().map_or(self.preferences.tab, Puzzle::kind)
    }

    /// Replaces the puzzle on show with its edited version, as one undo step.
    pub(super) fn change_puzzle(&mut self, puzzle: Puzzle, cursors: Cursors, scope: Scope) {
        match (self.scene(), scope) {
            (Scene::Tab, Scope::Small) => self.tab_mut().set(puzzle, cursors),
            (Scene::Tab, Scope::Replacement) => self.tab_mut().replace(puzzle),
            (Scene::Tab, Scope::NewPuzzle) => self.tab_mut().start_anew(puzzle),
            _ => what_if::change(self, puzzle, cursors, scope),
        }
    }
}
