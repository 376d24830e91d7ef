//! How far one step has come, and what the user has done to its puzzle.

use super::{Guess, StepPuzzle};
use crate::app::Answer;
use crate::app::puzzles::Backend;
use crate::notation::kinds::{Puzzle, Variant, with_puzzle};
use crate::notation::lesson::Step;

/// The keys of a step that say how it is shown and asked.
#[derive(PartialEq)]
struct Staging {
    ask: bool,
    /// The answer to the author's own question. A guess does not outlast a change to it.
    correct: Option<bool>,
    one_by_one: bool,
    then: Option<String>,
}

impl Staging {
    fn of(step: &Step) -> Self {
        Self {
            ask: step.hides_answer(),
            correct: step.correct,
            one_by_one: step.one_by_one,
            then: step.then.clone(),
        }
    }
}

pub struct Visit {
    staging: Staging,
    /// What the stages are cut from: the step's puzzle, with the edits made at other stages.
    whole: Option<Puzzle>,
    /// The stage on show, from 0. A step has one stage, or one for each piece if it goes one by one. Its
    /// `then` adds one more.
    stage: usize,
    pub answer: Answer,
    pub guess: Option<Guess>,
    /// How long the step had been on show when it was last left.
    pub(super) seconds: u64,
    /// The page of a long text, from 0.
    pub page: usize,
    /// What this stage shows. `None` for a step of text.
    pub shown: Option<StepPuzzle>,
}

impl Visit {
    pub(super) fn new(step: &Step) -> Self {
        Self::with_puzzle(step, step.puzzle().cloned())
    }

    fn with_puzzle(step: &Step, whole: Option<Puzzle>) -> Self {
        let mut visit = Self {
            staging: Staging::of(step),
            whole,
            stage: 0,
            answer: Answer::Shown,
            guess: None,
            seconds: 0,
            page: 0,
            shown: None,
        };
        visit.show(0);
        visit.answer = visit.answer_on_arrival();
        visit
    }

    /// This visit, adapted to a step that has been rewritten. An edited puzzle is always kept. If it has just
    /// been saved into the step, the stages are cut from it from now on.
    pub(super) fn carried_over(mut self, old: &Step, new: &Step) -> Self {
        let edited = self.edited_puzzle(old);
        match edited {
            Some(_) if self.staging == Staging::of(new) => {
                if edited.as_ref() == new.puzzle() {
                    self.go_to_stage(|stage| stage);
                }
                self
            }
            Some(_) => Self { seconds: self.seconds, ..Self::with_puzzle(new, edited) },
            None if self.staging == Staging::of(new) && old.puzzle() == new.puzzle() => self,
            None => Self { seconds: self.seconds, ..Self::new(new) },
        }
    }

    /// The whole puzzle with the user's edits. It has the pieces not shown yet, but not what `then` has done.
    pub(super) fn puzzle(&self) -> Option<Puzzle> {
        let whole = self.whole.as_ref()?;
        let shown = self.shown.as_ref()?.puzzle();
        if self.due_command().is_some() {
            Some(whole.clone())
        } else if self.staging.one_by_one {
            with_puzzle!(whole, |it| Some(it.with_first_pieces(self.stage + 1, Variant::of(shown)?).into()))
        } else {
            Some(shown.clone())
        }
    }

    /// The whole puzzle, if it differs from the step's own.
    pub(super) fn edited_puzzle(&self, step: &Step) -> Option<Puzzle> {
        self.puzzle().filter(|puzzle| Some(puzzle) != step.puzzle())
    }

    /// Goes back to the step's own puzzle.
    pub(super) fn reset(&mut self, step: &Step) {
        let can_be_undone = self.whole.as_ref() == step.puzzle();
        self.whole = step.puzzle().cloned();
        match (self.staged(self.stage), &mut self.shown) {
            (Some(original), Some(shown)) if can_be_undone && *shown.puzzle() != original => {
                shown.replace(original)
            }
            _ => self.show(self.stage),
        }
    }

    /// Takes another puzzle in the place of the whole one, and shows all of it.
    pub(super) fn replace(&mut self, puzzle: Puzzle) {
        if self.staging.one_by_one {
            self.whole = Some(puzzle);
            self.show(self.pieces() - 1);
        } else if let Some(shown) = &mut self.shown {
            shown.replace(puzzle);
        }
    }

    /// The whole puzzle of a step that goes one by one, unless the part on show has been edited.
    pub fn whole_sequence(&self) -> Option<&Puzzle> {
        self.whole.as_ref().filter(|_| self.staging.one_by_one && self.shows(self.stage))
    }

    /// Whether the step has come to its answer.
    pub(super) fn is_answered(&self) -> bool {
        self.clicks_to_answer() == 0
    }

    pub(super) fn clicks_to_answer(&self) -> usize {
        match self.key_stage().saturating_sub(self.stage) {
            0 => self.answer.is_hidden().into(),
            stages => stages + usize::from(self.staging.ask),
        }
    }

    /// The verdict on the puzzle on show, once the step has come to its answer.
    pub fn verdict(&self) -> Option<bool> {
        self.shown.as_ref()?.puzzle().holds().filter(|_| self.is_answered())
    }

    pub(super) fn is_over(&self) -> bool {
        !self.answer.is_hidden() && self.stage == self.last_stage()
    }

    /// The command that the step's `then` names, if this is the stage that shows its result.
    pub(super) fn due_command(&self) -> Option<&str> {
        self.staging.then.as_deref().filter(|_| self.stage == self.pieces())
    }

    /// Takes back what the step's `then` has done, so that it can run again.
    pub(super) fn prepare_for_command(&mut self) {
        self.show(self.stage);
    }

    /// Reveals the answer, or else goes to the next stage. The visit must not be over.
    pub(super) fn forward(&mut self) {
        if self.answer.is_hidden() {
            self.answer = Answer::Shown;
        } else {
            self.go_to_stage(|stage| stage + 1);
            self.answer = self.answer_on_arrival();
        }
    }

    /// Retraces `forward`, and says whether there was anything to retrace.
    pub(super) fn back(&mut self) -> bool {
        if self.answer_on_arrival().is_hidden() && !self.answer.is_hidden() {
            self.answer = Answer::Hidden;
        } else if self.stage > 0 {
            self.go_to_stage(|stage| stage.saturating_sub(1));
            self.answer = Answer::Shown;
        } else {
            return false;
        }
        true
    }

    pub(super) fn restart(&mut self) {
        self.page = 0;
        if self.stage > 0 {
            self.go_to_stage(|_| 0);
            self.answer = Answer::Shown;
        }
        if !self.answer.is_hidden() {
            self.answer = self.answer_on_arrival();
        }
    }

    /// Goes to another stage and keeps the edits. They may have added or removed pieces, so the present stage
    /// is counted anew.
    fn go_to_stage(&mut self, next: fn(usize) -> usize) {
        let present = match &self.shown {
            Some(shown) if self.due_command().is_none() => self.pieces_of(shown.puzzle()) - 1,
            _ => self.stage,
        };
        self.whole = self.puzzle();
        self.show(next(present));
    }

    /// Shows a stage. If its puzzle differs, it gets a fresh history, because undo must not mix the stages.
    fn show(&mut self, stage: usize) {
        self.stage = stage.min(self.last_stage());
        if !self.shows(self.stage) {
            self.shown = self.staged(self.stage).map(StepPuzzle::new);
        }
    }

    fn shows(&self, stage: usize) -> bool {
        self.shown.as_ref().map(StepPuzzle::puzzle) == self.staged(stage).as_ref()
    }

    fn pieces_of(&self, puzzle: &Puzzle) -> usize {
        if self.staging.one_by_one { with_puzzle!(puzzle, |it| it.pieces()) } else { 1 }
    }

    fn pieces(&self) -> usize {
        self.whole.as_ref().map_or(1, |whole| self.pieces_of(whole))
    }

    fn last_stage(&self) -> usize {
        self.pieces() - 1 + usize::from(self.staging.then.is_some() && self.whole.is_some())
    }

    /// The puzzle as far as it is shown at a stage.
    fn staged(&self, stage: usize) -> Option<Puzzle> {
        let whole = self.whole.as_ref()?;
        Some(if self.staging.one_by_one {
            with_puzzle!(whole, |it| it.first_pieces(stage + 1).into())
        } else {
            whole.clone()
        })
    }

    /// The stage that the step is about: that of its first wrong piece, or else of its last.
    fn key_stage(&self) -> usize {
        let before_last: Vec<_> = (0..self.pieces() - 1).collect();
        before_last.partition_point(|&stage| self.staged(stage).and_then(|it| it.holds()) == Some(true))
    }

    fn answer_on_arrival(&self) -> Answer {
        let is_asked = self.staging.ask && self.stage == self.key_stage();
        if is_asked { Answer::Hidden } else { Answer::Shown }
    }
}
