//! Undo and redo as two lists of states, within a bound on memory.

use std::collections::VecDeque;
use std::mem;

use super::document::Document;

/// The oldest steps are forgotten past this many bytes. The newest is always kept.
pub const BUDGET: usize = 32 << 20;

#[derive(Default)]
pub struct History {
    past: VecDeque<(Document, usize)>,
    weight: usize,
    future: Vec<Document>,
}

impl History {
    /// Makes `next` the present, as one step.
    pub fn advance(&mut self, present: &mut Document, next: Document) {
        self.future.clear();
        self.step(present, next);
    }

    fn step(&mut self, present: &mut Document, next: Document) {
        let weight = present.weight_beside(&next);
        self.past.push_back((mem::replace(present, next), weight));
        self.weight += weight;
        while self.weight > BUDGET && self.past.len() > 1 {
            self.weight -= self.past.pop_front().map_or(0, |(_, weight)| weight);
        }
    }

    pub fn undo(&mut self, present: &mut Document) {
        if let Some((earlier, weight)) = self.past.pop_back() {
            self.weight -= weight;
            self.future.push(mem::replace(present, earlier));
        }
    }

    pub fn redo(&mut self, present: &mut Document) {
        if let Some(later) = self.future.pop() {
            self.step(present, later);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
