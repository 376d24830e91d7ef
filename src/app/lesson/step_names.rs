//! Finds a step again in a later run, for work that was left unsaved in it.

use super::Presentation;
use crate::app::documents::StepName;
use crate::notation::lesson::{Step, TextKey};
use crate::wording::Language;

impl Presentation {
    fn lesson_name(&self) -> String {
        self.name().unwrap_or_else(|| self.lesson.title.one_line(self.first_language.code()))
    }

    pub fn step_name(&self, index: usize) -> StepName {
        self.name_of(&self.lesson.steps[index], index)
    }

    /// Like `step_name`, but also for a step that is no longer at that index.
    pub(super) fn name_of(&self, step: &Step, index: usize) -> StepName {
        StepName { lesson: self.lesson_name(), number: index + 1, checksum: Some(checksum(step)) }
    }

    pub fn is_lesson_of(&self, name: &StepName) -> bool {
        self.lesson_name() == name.lesson
    }

    /// The index of the named step, if it is unchanged. If several match, the one nearest to its old number.
    pub fn find_unchanged(&self, name: &StepName) -> Option<usize> {
        let steps = &self.lesson.steps;
        let alike = (0..steps.len()).filter(|&index| Some(checksum(&steps[index])) == name.checksum);
        alike.min_by_key(|index| name.number.abs_diff(index + 1))
    }

    /// The index of the step, or else of the one that now has its number, or else of the last.
    pub fn find(&self, name: &StepName) -> usize {
        self.find_unchanged(name).unwrap_or(name.number.clamp(1, self.lesson.steps.len()) - 1)
    }
}

fn checksum(step: &Step) -> u32 {
    // A missing question adds nothing, so that checksums already stored for such steps still match.
    let text_keys =
        TextKey::ALL.into_iter().filter(|&text_key| text_key != TextKey::Question || step.question.is_some());
    let words = Vec::from_iter(text_keys.map(|text_key| step.prose(text_key, Language::English.code())));
    crc32fast::hash((words.join("\n") + &step.puzzle_as_written).as_bytes())
}
