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
    /// A value that says nothing about its slot: a row of a grid, a solution, or a value whose puzzles lie
    /// deeper inside.
    Neutral,
    Nothing,
}

/// The places where a reader has found something. They must be added in the order of the file, and values
/// must be asked about in the order in which they end.
#[derive(Default)]
pub struct Finds {
    ahead: VecDeque<(Span, Holds)>,
    /// The last find that has been taken from `ahead`.
    passed: Option<Span>,
    /// The last puzzle that has been passed without lying wholly inside a value. A larger value may still
    /// hold it.
    unclaimed: Option<Span>,
    /// The last value that held a puzzle. The next value around it is a `Holds::Record`.
    holder: Option<Span>,
}

impl Finds {
    pub fn add(&mut self, text: &str, holds: Holds) {
        self.ahead.push_back((Span::of(text), holds));
    }

    /// Makes the last find neutral, because it has turned out to be a solution.
    pub fn take_back(&mut self) {
        self.ahead.back_mut().into_iter().for_each(|(_, holds)| *holds = Holds::Neutral);
    }

    /// What a value holds. Only the innermost value around a puzzle counts as holding it.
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

    /// Whether a find overlaps the line and reaches beyond it, as a grid does with each of its rows.
    pub fn reach_beyond(&mut self, line: &str) -> bool {
        self.pass_over(&line[..0]);
        let line = Span::of(line);
        self.nearest().any(|span| span.overlaps(line) && !line.contains(span))
    }

    /// Moves past the finds that end before `text`. No earlier value may be asked about afterwards.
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
