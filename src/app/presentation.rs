//! A lesson being presented: the place in it, and an editor of its own for each step.

use std::collections::HashMap;
use std::path::PathBuf;

use super::Answer;
use super::editor::Editor;
use crate::kinds::Puzzle;
use crate::notation::dominoes;
use crate::notation::dominoes::TypedGame;
use crate::notation::lesson::{Lesson, Step, Text};
use crate::rules::dominoes::judge;

pub fn workshop() -> Lesson {
    crate::wording::Words::new(crate::wording::Language::English)
        .read_lesson(include_str!("../../assets/workshop.toml"))
        .expect("the workshop is built in")
}

pub struct Presentation {
    pub lesson: Lesson,
    /// `None` for the built-in workshop.
    pub path: Option<PathBuf>,
    pub index: usize,
    /// How far a step that lays its tiles one by one has come. Any other step has the one stage 0.
    stage: usize,
    pub editor: Editor,
    /// The steps that were left, with their stage, so that a "what if" is still there on the way back.
    visited: HashMap<usize, (usize, Editor)>,
}

impl Presentation {
    pub fn new(lesson: Lesson, path: Option<PathBuf>, index: usize) -> Self {
        let index = index.min(lesson.steps.len() - 1);
        let editor = Editor::new(staged(&lesson.steps[index], 0));
        Self { lesson, path, index, stage: 0, editor, visited: HashMap::new() }
    }

    pub fn step(&self) -> &Step {
        &self.lesson.steps[self.index]
    }

    /// Whether the answer is hidden on arriving here.
    pub fn opening(&self) -> Answer {
        if self.step().ask && self.stage == key_stage(self.step()) { Answer::Hidden } else { Answer::Shown }
    }

    pub fn caption(&self, answer: Answer) -> &Text {
        let is_answered = answer == Answer::Shown && self.stage >= key_stage(self.step());
        self.step()
            .answer
            .as_ref()
            .filter(|_| is_answered)
            .or(self.step().caption.as_ref())
            .unwrap_or(&self.lesson.title)
    }

    /// The step's own puzzle at this stage.
    pub fn original(&self) -> Puzzle {
        staged(self.step(), self.stage)
    }

    /// Returns false at the end of the lesson.
    pub fn forward(&mut self) -> bool {
        if self.stage < last_stage(self.step()) {
            self.go_to(self.index, self.stage + 1);
        } else if self.index + 1 < self.lesson.steps.len() {
            self.go_to(self.index + 1, 0);
        } else {
            return false;
        }
        true
    }

    /// Returns false at the start of the lesson.
    pub fn back(&mut self) -> bool {
        match (self.index, self.stage) {
            (0, 0) => return false,
            (index, 0) => self.go_to(index - 1, last_stage(&self.lesson.steps[index - 1])),
            (index, stage) => self.go_to(index, stage - 1),
        }
        true
    }

    pub fn go_to(&mut self, index: usize, stage: usize) {
        if index != self.index {
            let fresh = || (stage, Editor::new(staged(&self.lesson.steps[index], stage)));
            let (left_at, editor) = self.visited.remove(&index).unwrap_or_else(fresh);
            self.visited.insert(self.index, (self.stage, std::mem::replace(&mut self.editor, editor)));
            (self.index, self.stage) = (index, left_at);
        }
        if stage != self.stage {
            self.stage = stage;
            self.editor.replace(self.original());
        }
    }

    /// The first step of the next or the previous run of steps on one tab.
    pub fn neighbouring_part(&self, by: isize) -> usize {
        let kind = |index: usize| self.lesson.steps[index].puzzle().map(Puzzle::kind);
        let starts: Vec<_> =
            (0..self.lesson.steps.len()).filter(|&at| at == 0 || kind(at) != kind(at - 1)).collect();
        let part = starts.partition_point(|&start| start <= self.index) - 1;
        starts[(part + starts.len()).saturating_add_signed(by) % starts.len()]
    }
}

fn laid_one_by_one(step: &Step) -> Option<&str> {
    match step.puzzle()? {
        Puzzle::Dominoes(TypedGame(game)) if step.one_by_one => Some(game),
        _ => None,
    }
}

fn last_stage(step: &Step) -> usize {
    laid_one_by_one(step).map_or(0, |game| dominoes::typed(game).count().saturating_sub(1))
}

/// The stage that the step is about: its first illegal tile, or else its last.
fn key_stage(step: &Step) -> usize {
    let tiles =
        laid_one_by_one(step).map(|game| dominoes::leading_tiles(&Vec::from_iter(dominoes::typed(game))));
    tiles.and_then(|tiles| judge(&tiles).illegal).map_or(last_stage(step), |illegal| illegal.position)
}

fn staged(step: &Step, stage: usize) -> Puzzle {
    let laid =
        laid_one_by_one(step).and_then(|game| Some(&game[..dominoes::typed(game).nth(stage)?.span.end]));
    laid.map_or_else(
        || step.puzzle().cloned().unwrap_or_else(|| Puzzle::example(crate::kinds::Kind::ALL[0])),
        |game| Puzzle::Dominoes(TypedGame(game.into())),
    )
}
