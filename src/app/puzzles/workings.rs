//! What is worked out about a puzzle before the view puts it on paper.

use super::Backend;
use crate::app::commands::{self, Role};
use crate::app::task::Stop;
use crate::notation::kinds::{Puzzle, own_types, with_puzzle};
use crate::notation::lesson::Step;

/// What a picture is to show of its puzzle.
#[derive(Clone, Copy)]
pub enum Sought {
    /// The reasons for the puzzle's verdict.
    Reasons,
    /// The reasons, and what the puzzle's `ShowMore` command puts on the screen.
    ReasonsAndMore,
    /// The answer to a puzzle that is printed by itself, as in an answer key.
    Answer,
    /// The puzzle's solution, and how hard that is to find.
    Rating,
}

own_types! {
    #[derive(Default)]
    pub struct Workings(Backend::Workings);
}

impl Workings {
    /// Works out what is sought. That may run the solver, and so be slow.
    pub fn of(puzzle: &Puzzle, sought: Sought, stop: Stop) -> Self {
        let mut workings = Self::default();
        with_puzzle!(puzzle, |it, own = [&mut workings]| *own = it.work_out(sought, stop));
        workings
    }
}

/// The role of the command that a step's `then` names.
pub fn role_of_then(step: &Step) -> Option<Role> {
    let runnable = commands::own_named(step.puzzle()?.kind(), step.then.as_ref()?)?;
    Some(runnable.command.role)
}
