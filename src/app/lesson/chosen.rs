//! The steps of a lesson that are presented: all, or those that `--steps` names. They keep their numbers.

use std::collections::BTreeSet;
use std::ops::RangeBounds;

use serde::{Deserialize, Serialize};

use super::places::Places;
use crate::notation::lesson::{Lesson, Step};

/// Stores the steps that are left out, so that a step which is added later is presented too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChosenSteps {
    left_out: BTreeSet<usize>,
}

impl ChosenSteps {
    /// Chooses only the steps with these numbers, which count from 1.
    pub fn only(numbers: &[usize], lesson: &Lesson) -> Self {
        let mut left_out = BTreeSet::from_iter(0..lesson.steps.len());
        numbers.iter().for_each(|number| _ = left_out.remove(&(number - 1)));
        Self { left_out }
    }

    pub fn has(&self, index: usize) -> bool {
        !self.left_out.contains(&index)
    }

    pub fn add(&mut self, index: usize) {
        self.left_out.remove(&index);
    }

    /// The chosen steps of a lesson, each with its index.
    pub fn of<'a>(&self, lesson: &'a Lesson) -> impl DoubleEndedIterator<Item = (usize, &'a Step)> {
        lesson.steps.iter().enumerate().filter(|&(index, _)| self.has(index))
    }

    pub fn after(&self, index: usize, lesson: &Lesson) -> Option<usize> {
        (index + 1..lesson.steps.len()).find(|&later| self.has(later))
    }

    pub fn before(&self, index: usize) -> Option<usize> {
        (0..index).rfind(|&earlier| self.has(earlier))
    }

    pub fn first(&self, lesson: &Lesson) -> usize {
        self.of(lesson).next().map_or(0, |(index, _)| index)
    }

    pub fn last(&self, lesson: &Lesson) -> usize {
        self.of(lesson).next_back().map_or(0, |(index, _)| index)
    }

    /// The step to show in place of one that is gone: the first chosen step from `index` on, or the last.
    pub fn nearest(&self, index: usize, lesson: &Lesson) -> usize {
        (index..lesson.steps.len()).find(|&later| self.has(later)).unwrap_or_else(|| self.last(lesson))
    }

    /// The minutes planned for the chosen steps whose indexes are in a range.
    pub fn minutes(&self, lesson: &Lesson, indexes: impl RangeBounds<usize>) -> u64 {
        let steps = self.of(lesson).filter(|(index, _)| indexes.contains(index));
        steps.filter_map(|(_, step)| step.minutes).map(u64::from).sum()
    }

    /// Moves the indexes along with their steps, after the lesson has been rewritten.
    pub(super) fn follow(&mut self, places: &Places) {
        self.left_out = self.left_out.iter().filter_map(|&index| places.of(index)).collect();
    }
}
