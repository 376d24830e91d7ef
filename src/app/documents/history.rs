//! Undo and redo as two lists of states, within a bound on memory.

use std::collections::VecDeque;
use std::mem;

pub trait Weigh {
    /// An estimate of the bytes that this state keeps alive and the next one does not.
    fn weight_beside(&self, next: &Self) -> usize;
}

pub struct History<State> {
    past: VecDeque<(State, usize)>,
    weight: usize,
    future: Vec<State>,
}

impl<State: Weigh> History<State> {
    /// The oldest steps are forgotten past this many bytes. The newest is always kept.
    pub const BUDGET: usize = 32 << 20;

    pub fn new() -> Self {
        Self { past: VecDeque::new(), weight: 0, future: Vec::new() }
    }

    /// Makes `next` the present, as one step.
    pub fn advance(&mut self, present: &mut State, next: State) {
        self.future.clear();
        self.step(present, next);
    }

    fn step(&mut self, present: &mut State, next: State) {
        let weight = present.weight_beside(&next);
        self.past.push_back((mem::replace(present, next), weight));
        self.weight += weight;
        while self.weight > Self::BUDGET && self.past.len() > 1 {
            self.weight -= self.past.pop_front().map_or(0, |(_, weight)| weight);
        }
    }

    pub fn undo(&mut self, present: &mut State) {
        if let Some((earlier, weight)) = self.past.pop_back() {
            self.weight -= weight;
            self.future.push(mem::replace(present, earlier));
        }
    }

    pub fn redo(&mut self, present: &mut State) {
        if let Some(later) = self.future.pop() {
            self.step(present, later);
        }
    }

    /// What undo would bring.
    pub fn earlier(&self) -> Option<&State> {
        self.past.back().map(|(state, _)| state)
    }

    /// What redo would bring.
    pub fn later(&self) -> Option<&State> {
        self.future.last()
    }
}
