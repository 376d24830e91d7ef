//! Finds a step again after its lesson has been rewritten, here or in another program.

use std::ops::Range;

use crate::notation::kinds::Puzzle;
use crate::notation::lesson::Step;

pub struct Places<'a> {
    old: &'a [Step],
    new: &'a [Step],
    /// The old steps from the first changed one to the last. All others are in the new lesson too.
    touched: Range<usize>,
}

impl<'a> Places<'a> {
    pub fn between(old: &'a [Step], new: &'a [Step]) -> Self {
        let is_same = |(old, new): &(&Step, &Step)| old.is_same_as(new);
        let before = old.iter().zip(new).take_while(is_same).count();
        let after = old[before..].iter().rev().zip(new[before..].iter().rev()).take_while(is_same).count();
        Self { old, new, touched: before..old.len() - after }
    }

    /// The new index of an old step, or `None` if it is gone. A changed step is known by words or puzzle.
    pub fn of(&self, index: usize) -> Option<usize> {
        let shifted = |index: usize| index + self.new.len() - self.old.len();
        if index < self.touched.start {
            return Some(index);
        }
        if index >= self.touched.end {
            return Some(shifted(index));
        }
        // Two changes far apart make `touched` long, and comparing each step with each would be slow. So the
        // two likeliest places are tried first.
        let shift = self.new.len() as isize - self.old.len() as isize;
        let is_unchanged = |&place: &usize| {
            (self.touched.start..shifted(self.touched.end)).contains(&place)
                && self.old[index].is_same_as(&self.new[place])
        };
        if let Some(place) =
            [Some(index), index.checked_add_signed(shift)].into_iter().flatten().find(is_unchanged)
        {
            return Some(place);
        }
        let likeness = |&place: &usize| likeness(&self.old[index], &self.new[place]);
        let candidates = (self.touched.start..shifted(self.touched.end)).filter(|place| likeness(place) > 0);
        candidates.max_by_key(|place| (likeness(place), std::cmp::Reverse(place.abs_diff(index))))
    }
}

fn likeness(old: &Step, new: &Step) -> usize {
    if old.puzzle().map(Puzzle::kind) != new.puzzle().map(Puzzle::kind) {
        return 0;
    }
    usize::from(old.has_same_words(new)) + usize::from(old.puzzle() == new.puzzle())
}
