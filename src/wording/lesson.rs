//! A lesson's steps and times, and the changes to it, in words.

use super::{Words, say};
use crate::notation::lesson::{Change, Lesson, Reorder};

impl Words {
    /// The index of the step with this number, which counts from 1. The error says that there is no such
    /// step.
    pub fn step_index(&self, lesson: &Lesson, number: usize) -> Result<usize, String> {
        let count = lesson.steps.len();
        let index = number.checked_sub(1).filter(|&index| index < count);
        index.ok_or_else(|| say!(self, "no-such-step", step = number.to_string(), count = count))
    }

    /// A name, and the time planned for it if there is any.
    pub fn with_minutes(&self, name: String, minutes: u64) -> String {
        if minutes == 0 { name } else { format!("{name} · {}", say!(self, "minutes", count = minutes)) }
    }

    pub fn minutes_left(&self, count: u64) -> String {
        say!(self, "minutes-left", count = count)
    }

    pub fn yes_or_no(&self, is_yes: bool) -> String {
        if is_yes { say!(self, "answer-yes") } else { say!(self, "answer-no") }
    }

    /// A change to a lesson in words, such as `deleting step 3`.
    pub fn lesson_change(&self, change: &Change) -> String {
        match *change {
            Change::Rename { .. } => say!(self, "change-rename"),
            Change::Reorder(Reorder::Insert(step)) => say!(self, "change-add", step = (step + 1)),
            Change::Reorder(Reorder::Remove(step)) => say!(self, "change-delete", step = (step + 1)),
            Change::Reorder(Reorder::Move { from, .. }) => say!(self, "change-move", step = (from + 1)),
            Change::Write { step, text_key, .. } | Change::Replace { step, text_key, .. } => {
                say!(self, "change-text", field = text_key.key(), step = (step + 1))
            }
            Change::Switch { step, switch, is_on } => self.key_change(step, switch.key(), Some(is_on)),
            Change::Correct { step, answer } => self.key_change(step, "correct", answer),
            Change::Then { step, command } => self.key_change(step, "then", command),
            Change::Minutes { step, .. } => say!(self, "change-text", field = "minutes", step = (step + 1)),
            Change::Puzzle { step, .. } => say!(self, "change-puzzle", step = (step + 1)),
        }
    }

    fn key_change(&self, step: usize, key: &str, value: Option<impl ToString>) -> String {
        match value {
            Some(value) => say!(self, "change-set", key = key, value = value.to_string(), step = (step + 1)),
            None => say!(self, "change-remove", key = key, step = (step + 1)),
        }
    }
}
