//! A lesson being presented: the place in it, and what has happened on each step.

use std::collections::HashMap;
use std::path::PathBuf;

use super::Retry;
use super::quiz::Quiz;
use super::writing::Draft;
use crate::app::Answer;
use crate::app::documents::{Editor, History};
use crate::app::puzzles::Backend;
use crate::kinds::{Puzzle, with_puzzle};
use crate::notation::lesson::{Lesson, Step};
use crate::wording::Language;

pub enum Origin {
    Workshop,
    File(PathBuf),
    /// A text that can be read only once.
    Pipe,
    Quiz(Quiz),
    /// What `judge` has found.
    Finding(Retry),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Slide,
    /// A slide with the presenter's notes under it.
    Notes,
    Blank,
    /// The puzzle has a cursor.
    WhatIf,
}

/// How far a step has come.
pub struct Visit {
    /// One for each piece of a step that goes one by one, or else only 0. A step's `then` is one more.
    stage: usize,
    pub answer: Answer,
    /// `None` for a step of text.
    pub editor: Option<Editor>,
}

impl Visit {
    fn new(step: &Step) -> Self {
        Self { stage: 0, answer: answer_on_arrival(step, 0), editor: staged(step, 0).map(Editor::new) }
    }
}

pub struct Presentation {
    pub lesson: Lesson,
    pub origin: Origin,
    pub index: usize,
    pub mode: Mode,
    pub visit: Visit,
    /// The step at which the lesson was left last time, until the presenter moves.
    pub left_at: Option<usize>,
    /// That of the program when the lesson began.
    pub(super) first_language: Language,
    pub(super) draft: Draft,
    pub(super) history: History<Draft>,
    /// The other steps that were on show, so that a "what if" is still there on the way back.
    visited: HashMap<usize, Visit>,
}

impl Presentation {
    pub fn new(lesson: Lesson, text: String, origin: Origin, first_language: Language) -> Self {
        Self {
            visit: Visit::new(&lesson.steps[0]),
            lesson,
            origin,
            index: 0,
            mode: Mode::Slide,
            left_at: None,
            first_language,
            draft: Draft { text, index: 0 },
            history: History::new(),
            visited: HashMap::new(),
        }
    }

    pub fn path(&self) -> Option<&PathBuf> {
        if let Origin::File(path) = &self.origin { Some(path) } else { None }
    }

    pub fn text(&self) -> &str {
        &self.draft.text
    }

    /// The name under which the place in it is remembered.
    pub(super) fn name(&self) -> Option<String> {
        match &self.origin {
            Origin::Workshop => Some("workshop".into()),
            Origin::File(path) => path.to_str().map(Into::into),
            _ => None,
        }
    }

    pub fn step(&self) -> &Step {
        &self.lesson.steps[self.index]
    }

    /// Takes a text that was changed outside the program.
    pub(super) fn reload(&mut self, lesson: Lesson, text: String) {
        if text != self.draft.text {
            self.draft.index = self.index;
            self.history.advance(&mut self.draft, Draft { text, index: self.index });
        }
        self.change_to(lesson, self.index);
    }

    /// Takes another version of the lesson. A step that is still the same keeps its visit.
    pub(super) fn change_to(&mut self, lesson: Lesson, index: usize) {
        let index = index.min(lesson.steps.len() - 1);
        let stays_hidden = index == self.index && self.visit.answer.is_hidden();
        let old = std::mem::replace(&mut self.lesson, lesson);
        let is_same = |at: usize| {
            let essence =
                |step: &Step| (step.puzzle().cloned(), step.ask, step.one_by_one, step.then.clone());
            self.lesson.steps.get(at).map(essence) == old.steps.get(at).map(essence)
        };
        let was_asked = old.steps[self.index].ask;
        self.visited
            .insert(self.index, std::mem::replace(&mut self.visit, Visit::new(&self.lesson.steps[index])));
        self.visited.retain(|&at, _| is_same(at));
        self.index = index;
        match self.visited.remove(&index) {
            Some(visit) => self.visit = visit,
            None => self.mode = Mode::Slide,
        }
        if stays_hidden && was_asked == self.step().ask && self.step().puzzle().is_some() {
            self.visit.answer = Answer::Hidden;
        }
    }

    /// Whether a "what if" has changed the step's puzzle.
    pub fn is_changed(&self) -> bool {
        self.visit.editor.as_ref().map(Editor::puzzle) != staged(self.step(), self.visit.stage).as_ref()
    }

    /// Whether the step has come to its answer.
    pub fn is_answered(&self) -> bool {
        !self.visit.answer.is_hidden() && self.visit.stage >= key_stage(self.step())
    }

    /// All of a puzzle that is being shown one piece after another.
    pub fn whole_sequence(&self) -> Option<&Puzzle> {
        self.step().puzzle().filter(|_| self.step().one_by_one && !self.is_changed())
    }

    pub(super) fn due_command(&self) -> Option<String> {
        self.step().then.clone().filter(|_| self.visit.stage == pieces(self.step()))
    }

    pub(super) fn reset(&mut self) {
        let original = staged(self.step(), self.visit.stage);
        if let (Some(editor), Some(original)) = (&mut self.visit.editor, original) {
            editor.replace(original);
        }
    }

    pub(super) fn is_at_end(&self) -> bool {
        let is_step_over = !self.visit.answer.is_hidden() && self.visit.stage == last_stage(self.step());
        is_step_over && self.index + 1 == self.lesson.steps.len()
    }

    /// It must not be at the end.
    pub(super) fn forward(&mut self) {
        if self.visit.answer.is_hidden() {
            self.visit.answer = Answer::Shown;
        } else if self.visit.stage < last_stage(self.step()) {
            self.go_to_stage(self.visit.stage + 1);
            self.visit.answer = answer_on_arrival(self.step(), self.visit.stage);
        } else {
            self.start_step(self.index + 1);
        }
    }

    /// Retraces `forward`. A step that was jumped over is still at its start, with its answer hidden.
    pub(super) fn back(&mut self) {
        if answer_on_arrival(self.step(), self.visit.stage).is_hidden() && !self.visit.answer.is_hidden() {
            self.visit.answer = Answer::Hidden;
        } else if self.visit.stage > 0 {
            self.go_to_stage(self.visit.stage - 1);
            self.visit.answer = Answer::Shown;
        } else if self.index > 0 {
            self.go_to_step(self.index - 1);
        }
    }

    pub(super) fn start_step(&mut self, index: usize) {
        self.go_to_step(index);
        if self.visit.stage > 0 {
            self.go_to_stage(0);
            self.visit.answer = Answer::Shown;
        }
        if !self.visit.answer.is_hidden() {
            self.visit.answer = answer_on_arrival(self.step(), 0);
        }
    }

    fn go_to_step(&mut self, index: usize) {
        self.mode = Mode::Slide;
        if index != self.index {
            let visit = self.visited.remove(&index).unwrap_or_else(|| Visit::new(&self.lesson.steps[index]));
            self.visited.insert(self.index, std::mem::replace(&mut self.visit, visit));
            self.index = index;
        }
    }

    fn go_to_stage(&mut self, stage: usize) {
        self.visit.stage = stage;
        self.reset();
    }

    /// The first step of the next or the previous run of steps with one kind of puzzle.
    pub(super) fn neighbouring_part(&self, by: isize) -> usize {
        let kind = |index: usize| self.lesson.steps[index].puzzle().map(Puzzle::kind);
        let starts: Vec<_> =
            (0..self.lesson.steps.len()).filter(|&at| at == 0 || kind(at) != kind(at - 1)).collect();
        let part = starts.partition_point(|&start| start <= self.index) - 1;
        starts[(part + starts.len()).saturating_add_signed(by) % starts.len()]
    }
}

fn pieces(step: &Step) -> usize {
    step.puzzle().filter(|_| step.one_by_one).map_or(1, |puzzle| with_puzzle!(puzzle, |it| it.pieces()))
}

fn last_stage(step: &Step) -> usize {
    pieces(step) - 1 + usize::from(step.then.is_some() && step.puzzle().is_some())
}

/// The step's puzzle as far as it is shown at a stage.
fn staged(step: &Step, stage: usize) -> Option<Puzzle> {
    let puzzle = step.puzzle()?;
    Some(if step.one_by_one {
        with_puzzle!(puzzle, |it| it.first_pieces(stage + 1).into())
    } else {
        puzzle.clone()
    })
}

/// The stage that the step is about: that of its first wrong piece, or else of its last.
fn key_stage(step: &Step) -> usize {
    let before_last: Vec<_> = (0..pieces(step) - 1).collect();
    before_last.partition_point(|&stage| staged(step, stage).and_then(|it| it.holds()) == Some(true))
}

fn answer_on_arrival(step: &Step, stage: usize) -> Answer {
    let is_asked = step.ask && step.puzzle().is_some() && stage == key_stage(step);
    if is_asked { Answer::Hidden } else { Answer::Shown }
}
