//! A lesson being presented: the place in it, and what has happened on each step.

use std::collections::BTreeMap;
use std::mem;
use std::path::PathBuf;

use super::bookmark::Bookmark;
use super::clock::{Clock, minutes_since, next_minute, now};
use super::places::Places;
use super::quiz::Quiz;
use super::visit::Visit;
use super::writing::Draft;
use super::{ChosenSteps, Guess, Retry};
use crate::app::documents::{History, StepName};
use crate::app::{Answer, Scene};
use crate::notation::kinds::Puzzle;
use crate::notation::lesson::{Lesson, Step};
use crate::wording::Language;

#[derive(Clone, PartialEq)]
pub struct LessonFile {
    /// The path as the user gave it. It is what is read, written and watched, so that a link may change.
    pub path: PathBuf,
    /// Where `path` led when it was last read. Other windows know the lesson by this.
    pub target: PathBuf,
}

pub enum Origin {
    Workshop,
    File(LessonFile),
    /// A text that can be read only once.
    Pipe,
    Quiz(Quiz),
    /// What `judge` has found.
    Finding(Retry),
}

pub struct Presentation {
    pub lesson: Lesson,
    pub origin: Origin,
    pub chosen: ChosenSteps,
    /// The index of the step on show, which is always a chosen step.
    pub index: usize,
    /// Never `Scene::Tab`.
    pub(super) scene: Scene,
    pub visit: Visit,
    /// The page of the presenter's notes, while they lie over the slide.
    pub notes_page: Option<usize>,
    /// Where the lesson was left last time, until the presenter is past there.
    pub(super) left_at: Option<Bookmark>,
    /// The language that the program had when the lesson began.
    pub(super) first_language: Language,
    pub(super) clock: Clock,
    pub(super) draft: Draft,
    pub(super) history: History<Draft>,
    /// The visits to other steps, by index, so that a "what if" is still there on the way back.
    visited: BTreeMap<usize, Visit>,
}

impl Presentation {
    pub fn new(lesson: Lesson, text: String, origin: Origin, first_language: Language) -> Self {
        Self {
            visit: Visit::new(&lesson.steps[0]),
            scene: slide_scene(&lesson.steps[0]),
            lesson,
            origin,
            chosen: ChosenSteps::default(),
            index: 0,
            notes_page: None,
            left_at: None,
            first_language,
            clock: Clock::start(1),
            draft: Draft::as_loaded(text, 0),
            history: History::new(),
            visited: BTreeMap::new(),
        }
    }

    pub fn file(&self) -> Option<&LessonFile> {
        if let Origin::File(file) = &self.origin { Some(file) } else { None }
    }

    pub fn path(&self) -> Option<&PathBuf> {
        self.file().map(|file| &file.path)
    }

    /// Whether the lesson comes from this file, going by its path or by its target.
    pub fn is_from(&self, other: &LessonFile) -> bool {
        self.file().is_some_and(|file| file.path == other.path || file.target == other.target)
    }

    pub fn text(&self) -> &str {
        &self.draft.text
    }

    /// The name under which the lesson's bookmark is stored.
    pub(super) fn name(&self) -> Option<String> {
        self.address()?.name()
    }

    pub fn step(&self) -> &Step {
        &self.lesson.steps[self.index]
    }

    pub fn scene(&self) -> Scene {
        self.scene
    }

    /// The minutes left of the countdown on show, if there is one.
    pub(super) fn minutes_left(&self) -> Option<u64> {
        let minutes = self.step().minutes.filter(|_| self.step().countdown && self.scene.is_step())?;
        Some(u64::from(minutes).saturating_sub(minutes_since(self.clock.step_began, now())))
    }

    /// The seconds until the slide changes by itself.
    pub fn next_tick(&self) -> Option<u64> {
        self.minutes_left().filter(|&left| left > 0).map(|_| next_minute(self.clock.step_began, now()))
    }

    fn enter(&mut self, scene: Scene) {
        self.scene = scene;
        self.notes_page = None;
    }

    /// Shows the step as the room sees it, with no cursor and no notes.
    pub(super) fn show_slide(&mut self) {
        self.enter(slide_scene(self.step()));
    }

    /// Gives the cursor to the step's puzzle. The step must have one.
    pub(super) fn begin_what_if(&mut self) {
        self.enter(Scene::WhatIf);
    }

    /// Takes a text that was changed outside the program. Returns the edited puzzles whose steps are gone.
    pub(super) fn reload(&mut self, lesson: Lesson, text: String) -> Vec<(StepName, Puzzle)> {
        let places = Places::between(&self.lesson.steps, &lesson.steps);
        let mut chosen = self.chosen.clone();
        chosen.follow(&places);
        let index = places.of(self.index).unwrap_or_else(|| chosen.nearest(self.index, &lesson));
        if text != self.draft.text {
            // The history goes, because an undo would overwrite what the other program has written.
            self.draft = Draft::as_loaded(text, index);
            self.history = History::new();
        }
        self.change_to(lesson, index)
    }

    /// Takes another version of the lesson, in which each visit follows its step.
    /// Returns the edited puzzles whose steps are gone.
    pub(super) fn change_to(&mut self, lesson: Lesson, index: usize) -> Vec<(StepName, Puzzle)> {
        let index = index.min(lesson.steps.len() - 1);
        let old = mem::replace(&mut self.lesson, lesson);
        let steps = &self.lesson.steps;
        let mut stranded = Vec::new();
        let places = Places::between(&old.steps, steps);
        let is_same_step = places.of(self.index) == Some(index);
        // A step that goes one by one may start again, and its question is not about the first piece.
        let hides_alike =
            old.steps[self.index].hides_answer() == steps[index].hides_answer() && !steps[index].one_by_one;
        let stays_hidden = is_same_step && hides_alike && self.visit.answer.is_hidden();

        self.visit.seconds = self.clock.seconds_on_step();
        self.visited.insert(self.index, mem::replace(&mut self.visit, Visit::new(&steps[index])));
        for (at, visit) in mem::take(&mut self.visited) {
            match places.of(at).filter(|place| !self.visited.contains_key(place)) {
                Some(place) => {
                    _ = self.visited.insert(place, visit.carried_over(&old.steps[at], &steps[place]))
                }
                None => stranded.extend(
                    visit.edited_puzzle(&old.steps[at]).map(|it| (self.name_of(&old.steps[at], at), it)),
                ),
            }
        }
        self.chosen.follow(&places);
        self.chosen.add(index);
        self.index = index;
        if let Some(visit) = self.visited.remove(&index) {
            self.visit = visit;
        }
        if !is_same_step {
            self.clock.arrive(self.visit.seconds);
        }
        if stays_hidden {
            self.visit.answer = Answer::Hidden;
        }
        if !is_same_step || !self.scene.is_step() {
            self.show_slide();
        }
        stranded
    }

    /// The puzzle of the step on show, if a "what if" has changed it.
    pub(super) fn edited_puzzle(&self) -> Option<Puzzle> {
        self.visit.edited_puzzle(self.step()).filter(|_| self.scene.is_step())
    }

    pub fn is_changed(&self) -> bool {
        self.edited_puzzle().is_some()
    }

    /// Each edited puzzle with the index of its step, in the order of the steps.
    pub(super) fn edited_puzzles(&self) -> BTreeMap<usize, Puzzle> {
        let visits = self.visited.iter().chain([(&self.index, &self.visit)]);
        visits.filter_map(|(&at, visit)| Some((at, visit.edited_puzzle(&self.lesson.steps[at])?))).collect()
    }

    pub(super) fn reset(&mut self) {
        self.visit.reset(&self.lesson.steps[self.index]);
    }

    /// The guess at each step of the lesson, by index.
    pub(super) fn guesses(&self) -> Vec<Option<Guess>> {
        let visit = |index| if index == self.index { Some(&self.visit) } else { self.visited.get(&index) };
        (0..self.lesson.steps.len()).map(|index| visit(index)?.guess).collect()
    }

    pub fn is_on_first_step(&self) -> bool {
        self.chosen.before(self.index).is_none()
    }

    pub(super) fn is_at_end(&self) -> bool {
        let is_last = self.visit.is_over() && self.chosen.after(self.index, &self.lesson).is_none();
        is_last && (!self.scene.is_step() || !self.has_recap())
    }

    /// Goes on by one click. The lesson must not be at its end.
    pub(super) fn forward(&mut self) {
        if !self.visit.is_over() {
            self.visit.forward();
        } else if let Some(next) = self.chosen.after(self.index, &self.lesson) {
            self.start_step(next);
        } else {
            self.enter(Scene::Recap { page: 0 });
        }
    }

    /// Retraces `forward`. A step that was jumped over is still at its start, with its answer hidden.
    pub(super) fn back(&mut self) {
        if !self.scene.is_step() {
            self.show_slide();
        } else if !self.visit.back()
            && let Some(previous) = self.chosen.before(self.index)
        {
            self.go_to_step(previous);
        }
    }

    pub(super) fn start_step(&mut self, index: usize) {
        self.go_to_step(index);
        self.visit.restart();
    }

    /// Starts a lesson that has just been opened at this step, with a fresh clock.
    pub(super) fn begin_with(&mut self, index: usize) {
        self.start_step(index);
        self.clock = Clock::start(index + 1);
    }

    fn go_to_step(&mut self, index: usize) {
        if index != self.index {
            self.visit.seconds = self.clock.seconds_on_step();
            // Leaving the first slide restarts the clock, as it may have been up long before the audience was
            // ready. A countdown there is part of the lesson, though.
            if self.visited.is_empty() && !self.step().countdown {
                self.clock = Clock::start(index + 1);
            }
            let visit = self.visited.remove(&index).unwrap_or_else(|| Visit::new(&self.lesson.steps[index]));
            self.clock.arrive(visit.seconds);
            self.visited.insert(self.index, mem::replace(&mut self.visit, visit));
            self.chosen.add(index);
            self.index = index;
        }
        self.show_slide();
    }

    /// The first step about the next or the previous kind of puzzle. A step of text begins no part.
    pub(super) fn neighbouring_part(&self, by: isize) -> usize {
        let first = self.chosen.first(&self.lesson);
        let mut starts = vec![first];
        let mut kind = self.lesson.steps[first].puzzle().map(Puzzle::kind);
        for (index, step) in self.chosen.of(&self.lesson) {
            if let Some(puzzle) = step.puzzle().filter(|puzzle| Some(puzzle.kind()) != kind) {
                starts.push(index);
                kind = Some(puzzle.kind());
            }
        }
        let part = starts.partition_point(|&start| start <= self.index) - 1;
        starts[(part + starts.len()).saturating_add_signed(by) % starts.len()]
    }
}

fn slide_scene(step: &Step) -> Scene {
    if step.puzzle().is_some() { Scene::PuzzleStep } else { Scene::TextStep }
}
