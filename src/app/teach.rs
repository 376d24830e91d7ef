//! Moving through a lesson, and hiding the answer from the room.

use std::path::PathBuf;

use super::overlay::{Item, Overlay, Pick, Picker};
use super::presentation::Presentation;
use super::replay::Replay;
use super::{Answer, App, Effect, Showing};
use crate::kinds::Puzzle;
use crate::notation::dominoes::TypedGame;
use crate::notation::lesson::{Lesson, Step};
use crate::wording::say;

impl App {
    /// Starts a lesson or, if its file is being presented, takes its new text at the same step.
    pub fn present(&mut self, lesson: Lesson, path: Option<PathBuf>) {
        let same = self.presentation.as_ref().filter(|current| current.path == path);
        self.presentation = Some(Presentation::new(lesson, path, same.map_or(0, |current| current.index)));
        self.arrive();
    }

    fn arrive(&mut self) {
        self.showing = Showing::Puzzle;
        self.set_answer(self.presentation.as_ref().map_or(Answer::Shown, Presentation::opening));
    }

    pub(super) fn set_answer(&mut self, answer: Answer) {
        self.answer = answer;
        // No table exists past an illegal tile. With the cursor on it and the rest out of sight,
        // the game looks like any other that ends with the tile in question.
        if let (Answer::Hidden, puzzle @ Puzzle::Dominoes(TypedGame(game))) = (answer, self.editor().puzzle())
        {
            let replay = Replay::new(game, self.editor().document().cursor, answer, Showing::Puzzle);
            if let Some(asked) = replay.beside {
                let puzzle = puzzle.clone();
                self.editor_mut().set(puzzle, replay.tokens[asked].span.end);
            }
        }
    }

    pub(super) fn forward(&mut self) {
        match &mut self.presentation {
            _ if self.answer == Answer::Hidden => self.answer = Answer::Shown,
            None => self.editor_mut().turn_page(1),
            Some(presentation) => {
                if presentation.forward() {
                    self.arrive();
                } else {
                    self.tell(say!(self.words, "lesson-end"));
                }
            }
        }
    }

    pub(super) fn back(&mut self) {
        match &mut self.presentation {
            None => self.editor_mut().turn_page(-1),
            Some(presentation)
                if presentation.opening() == Answer::Hidden && self.answer == Answer::Shown =>
            {
                self.arrive()
            }
            Some(presentation) => {
                if presentation.back() {
                    self.answer = Answer::Shown;
                }
            }
        }
    }

    pub(super) fn jump_to_step(&mut self, index: usize) {
        if let Some(presentation) = &mut self.presentation {
            presentation.go_to(index, 0);
            self.arrive();
        }
    }

    pub(super) fn reset_step(&mut self) {
        if let Some(presentation) = &mut self.presentation {
            presentation.editor.replace(presentation.original());
            self.set_answer(self.answer);
        }
    }

    pub(super) fn reload_lesson(&mut self) -> Option<Effect> {
        let path = self.presentation.as_ref()?.path.clone();
        if path.is_none() {
            self.tell(say!(self.words, "workshop-has-no-file"));
        }
        path.map(Effect::Present)
    }

    pub(super) fn list_steps(&mut self) {
        let Some(presentation) = &self.presentation else { return };
        let item = |(index, step): (usize, &Step)| Item {
            pick: Pick::Step(index),
            name: format!(
                "{}. {}",
                index + 1,
                step.caption
                    .as_ref()
                    .map(|it| it.get(self.words.language.code()))
                    .unwrap_or_default()
                    .replace('\n', " ")
            ),
            note: step.puzzle().map(|it| self.words.tab(it.kind())).unwrap_or_default(),
        };
        let items = presentation.lesson.steps.iter().enumerate().map(item).collect();
        self.overlay =
            Some(Overlay::Picker(Picker::new(say!(self.words, "steps"), items, presentation.index)));
    }
}
