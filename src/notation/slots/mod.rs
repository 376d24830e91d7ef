//! Keeps a damaged puzzle from being skipped. This module knows no particular puzzle.
//!
//! A slot is a column, a label, a key, an element or a list. If a slot holds a puzzle or a tile anywhere in
//! the file, every other value in it must be one too. A reader only says what it has found, and where.

mod columns;
mod finds;
mod labels;
mod named;
mod seen;

use std::collections::VecDeque;

pub use finds::{Finds, Holds};
pub use seen::Checked;

use super::text::{self, Span};
use super::unwrap::{Construct, Line, Slot, Value, slot_name};
use columns::Columns;
use labels::Labels;
use named::NamedSlots;
use seen::Seen;

/// The most lines that wait for their puzzle to be put together. Older ones are dropped: they are rows, and
/// need no check.
const MOST_WAITING: usize = 1000;
/// Fields past this many are not checked, so that a very wide line costs no memory while it waits, and no
/// time in each row after it.
const MOST_FIELDS: usize = 256;

pub struct Slots<'a> {
    /// Whether what follows a label looks like the remains of a puzzle.
    looks_damaged: fn(&Line) -> bool,
    waiting: VecDeque<Line<'a>>,
    columns: Columns<'a>,
    labels: Labels<'a>,
    named: NamedSlots<'a>,
    /// The lists that have not ended yet, from the outermost.
    lists: Vec<(Span, Seen<'a>)>,
}

impl<'a> Slots<'a> {
    pub fn new(looks_damaged: fn(&Line) -> bool) -> Self {
        Self {
            looks_damaged,
            waiting: VecDeque::new(),
            columns: Columns::default(),
            labels: Labels::default(),
            named: NamedSlots::default(),
            lists: Vec::new(),
        }
    }

    /// Checks a line that the reader has just taken. Lines from `unfinished` on wait until the reader knows
    /// what they make.
    pub fn take(&mut self, mut line: Line<'a>, finds: &mut Finds, unfinished: Option<&str>) -> Checked<'a> {
        line.fields.truncate(MOST_FIELDS);
        line.fields.shrink_to(MOST_FIELDS);
        if unfinished.is_none() && self.waiting.is_empty() {
            return self.check(&line, finds);
        }
        if self.waiting.len() == MOST_WAITING {
            self.waiting.pop_front();
        }
        self.waiting.push_back(line);
        self.check_waiting(finds, unfinished)
    }

    /// Called when the reader has taken raw lines. They stand in no slot, or are a row just like the last.
    pub fn take_raw(&mut self) -> Checked<'a> {
        self.labels.interrupt();
        self.columns.go_on()
    }

    pub fn finish(&mut self, finds: &mut Finds) -> Checked<'a> {
        self.check_waiting(finds, None)?;
        self.labels.finish(&mut self.named)
    }

    fn check_waiting(&mut self, finds: &mut Finds, unfinished: Option<&str>) -> Checked<'a> {
        let is_settled = |line: &Line| {
            let last = line.completes.map_or(line.whole, |value| value.text);
            unfinished.is_none_or(|rest| Span::of(last).end <= Span::of(rest).start)
        };
        while self.waiting.front().is_some_and(is_settled)
            && let Some(line) = self.waiting.pop_front()
        {
            self.check(&line, finds)?;
        }
        Ok(())
    }

    fn check(&mut self, line: &Line<'a>, finds: &mut Finds) -> Checked<'a> {
        match line.construct {
            Construct::Text => self.check_text(line, finds)?,
            Construct::List | Construct::Code => {
                for field in
                    line.fields.iter().copied().chain(line.attributes()).filter(|it| !it.name.is_empty())
                {
                    self.named.add(
                        slot_name(field.name, line.key),
                        None,
                        field.value(),
                        finds.held_by(field.text),
                    )?;
                }
                self.labels.take_unlabelled(line);
            }
            _ => {}
        }
        match line.completes {
            Some(value) => self.check_value(value, finds.held_by(value.text)),
            None if line.construct == Construct::Title => Ok(()),
            None => {
                finds.pass_over(line.whole);
                Ok(())
            }
        }
    }

    fn check_text(&mut self, line: &Line<'a>, finds: &mut Finds) -> Checked<'a> {
        if !line.label.is_empty() {
            let holds = finds.held_by(line.text);
            let looks_damaged =
                holds == Holds::Nothing && (is_spreadsheet_error(line.body) || (self.looks_damaged)(line));
            return self.labels.take(line, holds, looks_damaged, &mut self.named);
        }
        self.labels.take_unlabelled(line);
        if finds.reach_beyond(line.whole) {
            return Ok(());
        }
        if !line.text.contains(char::is_alphanumeric) {
            if line.text.chars().all(|c| text::is_space(c) || matches!(c, ',' | ';')) {
                self.columns.take_gap();
            }
            return Ok(());
        }
        if line.fields.len() > 1 {
            return self.columns.take(line, finds);
        }
        // In a table of one column, other words may be titles.
        let value = text::unquote(line.text);
        if text::is_lost_value(value) && finds.held_by(value) == Holds::Nothing { Err(value) } else { Ok(()) }
    }

    fn check_value(&mut self, Value { text, slot }: Value<'a>, holds: Holds) -> Checked<'a> {
        let value = text::unquote(text);
        match slot {
            _ if holds == Holds::Neutral => Ok(()),
            Slot::List(list) if holds == Holds::Record => self.list(list).add(value, Holds::Puzzle).check(),
            _ if holds == Holds::Record => Ok(()),
            Slot::None => Ok(()),
            Slot::Name(name) => {
                self.labels.take_key(name, value, holds, is_spreadsheet_error(value));
                self.named.add(name, None, value, holds)
            }
            Slot::List(list) => self.list(list).add(value, holds).check(),
            Slot::Tuple { list, name, nth } => {
                self.named.add(name, Some(nth), value, holds)?;
                // With a second puzzle in it, a tuple is a list of them.
                let seen = self.list(list).add(value, holds);
                if seen.puzzles > 1 { seen.check() } else { Ok(()) }
            }
        }
    }

    fn list(&mut self, list: &str) -> &mut Seen<'a> {
        let span = Span::of(list);
        while self.lists.pop_if(|(open, _)| !open.contains(span)).is_some() {}
        if self.lists.last().is_none_or(|(open, _)| *open != span) {
            self.lists.push((span, Seen::default()));
        }
        let innermost = self.lists.len() - 1;
        &mut self.lists[innermost].1
    }
}

fn is_spreadsheet_error(value: &str) -> bool {
    text::begins_with_spreadsheet_error(text::unquote(value).as_bytes())
}
