//! Where a reader has found puzzles or tiles, and so what each value of the file holds.

use std::collections::VecDeque;

use crate::notation::text::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    /// A whole board, grid or tile.
    Puzzle,
    /// One of two fields that make a tile.
    Half,
    /// A record or a list with a puzzle among its own items.
    Record,
    /// What says nothing about its slot: a row of a grid, a solution, or what has puzzles only further inside.
    Neutral,
    Nothing,
}

/// Finds come in the order of the file. Values are asked about in the order in which they end.
#[derive(Default)]
pub struct Finds {
    ahead: VecDeque<(Span, Holds)>,
    /// The last find that a value has reached the end of.
    passed: Option<Span>,
    /// The last puzzle that no value has held as a whole so far.
    unclaimed: Option<Span>,
    /// The last value that has held one, until it is asked what holds that value.
    holder: Option<Span>,
}

impl Finds {
    pub fn add(&mut self, text: &str, holds: Holds) {
        self.ahead.push_back((Span::of(text), holds));
    }

    /// The last find has turned out to be a solution.
    pub fn take_back(&mut self) {
        self.ahead.back_mut().into_iter().for_each(|(_, holds)| *holds = Holds::Neutral);
    }

    /// Only the innermost value around a puzzle holds it.
    pub fn held_by(&mut self, value: &str) -> Holds {
        let value = Span::of(value);
        let mut held = None;
        while let Some(&(span, holds)) = self.ahead.front().filter(|(span, _)| span.end <= value.end) {
            self.ahead.pop_front();
            self.passed = Some(span);
            if value.contains(span) {
                held = held.filter(|&held| held != Holds::Neutral).or(Some(holds));
            } else if holds == Holds::Puzzle {
                self.unclaimed = Some(span);
            }
        }
        if self.unclaimed.take_if(|span| value.contains(*span)).is_some() {
            held = Some(Holds::Puzzle);
        }
        if held == Some(Holds::Puzzle) {
            self.holder = Some(value);
        } else if self.holder.take_if(|holder| value.contains(*holder)).is_some() {
            return Holds::Record;
        }
        held.unwrap_or(if self.touch(value) { Holds::Neutral } else { Holds::Nothing })
    }

    /// Whether a line is a row of a grid.
    pub fn reach_beyond(&mut self, line: &str) -> bool {
        self.pass_over(&line[..0]);
        let line = Span::of(line);
        self.nearest().any(|span| span.overlaps(line) && !line.contains(span))
    }

    /// No value that ends before this text is still to be asked about.
    pub fn pass_over(&mut self, text: &str) {
        self.held_by(&text[..0]);
    }

    fn touch(&self, value: Span) -> bool {
        self.nearest().any(|span| span.overlaps(value))
    }

    fn nearest(&self) -> impl Iterator<Item = Span> {
        self.passed.into_iter().chain(self.ahead.front().map(|&(span, _)| span))
    }
}
