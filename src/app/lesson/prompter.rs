//! The presenter's own window. It follows a lesson that another window shows.

use crossterm::event::KeyCode::{Char, Down, Left, PageDown, PageUp, Right, Up};

use super::ChosenSteps;
use super::clock::{Moment, minutes_since, next_minute};
use super::progress::Progress;
use crate::app::commands::Key;
use crate::notation::lesson::Lesson;
use crate::wording::{Words, say};

pub struct Prompter {
    pub lesson: Lesson,
    /// The step to show, from 1. A lesson that has just been changed may no longer have it.
    pub step: usize,
    /// The steps that were chosen when the lesson last ran.
    pub chosen: ChosenSteps,
    /// `None` while this lesson is not running.
    pub progress: Option<Progress>,
    /// How many lines have scrolled out at the top.
    pub scroll: usize,
    pub warning: Option<String>,
}

/// Time spent and time planned, in whole minutes. `planned` is 0 if there is no plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Time {
    pub spent: u64,
    pub planned: u64,
}

impl Prompter {
    pub fn new(lesson: Lesson, step: usize) -> Self {
        Self { lesson, step, chosen: ChosenSteps::default(), progress: None, scroll: 0, warning: None }
    }

    pub fn index(&self) -> usize {
        self.step.clamp(1, self.lesson.steps.len()) - 1
    }

    pub fn follow(&mut self, progress: Progress) {
        if progress.step != self.step {
            self.scroll = 0;
        }
        self.chosen = progress.chosen.clone();
        self.step = progress.step;
        self.progress = Some(progress);
    }

    pub fn press(&mut self, key: Key, words: &Words) {
        self.warning = None;
        match key {
            Key::Plain(Down) => self.scroll += 1,
            Key::Plain(Up) => self.scroll = self.scroll.saturating_sub(1),
            // A clicker types into whichever window was touched last.
            Key::Plain(PageDown | PageUp | Left | Right | Char(' ')) => {
                self.warning = Some(say!(words, "notes-only-follow"))
            }
            _ => {}
        }
    }

    /// Two times: that of the lesson, planned up to the end of this step, and that of this step alone.
    pub fn times(&self, now: Moment) -> Option<[Time; 2]> {
        let clock = self.progress.as_ref()?.clock;
        let index = self.index();
        let time = |began: Moment, first: usize| Time {
            spent: minutes_since(began, now),
            planned: self.chosen.minutes(&self.lesson, first..=index),
        };
        Some([time(clock.began, clock.first_step.saturating_sub(1)), time(clock.step_began, index)])
    }

    /// The seconds until one of the times shows another minute.
    pub fn next_tick(&self, now: Moment) -> Option<u64> {
        let clock = self.progress.as_ref()?.clock;
        [clock.began, clock.step_began].into_iter().map(|began| next_minute(began, now)).min()
    }
}
