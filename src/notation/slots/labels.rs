//! The labels of lines as slots, such as `North:` or `Puzzle 2:`.

use super::seen::{Checked, Seen};
use super::{Holds, NamedSlots};
use crate::notation::text;
use crate::notation::unwrap::{Line, Slot};

/// After a label, more words than this are a remark.
const MOST_WORDS: usize = 2;
const MOST_SUSPECTS: usize = 100;

#[derive(Clone, Copy)]
struct Labelled<'a> {
    label: &'a str,
    body: &'a str,
}

/// What the line above was.
#[derive(Clone, Copy, Default)]
enum LabelAbove<'a> {
    #[default]
    Other,
    Puzzle,
    /// A label alone. What it holds may stand below it.
    Bare(Labelled<'a>),
    /// A label without a puzzle, right below one with a puzzle.
    Doubtful(Labelled<'a>),
    /// A label with what looks like the remains of a puzzle.
    Damaged(Labelled<'a>),
}

#[derive(Default)]
pub struct Labels<'a> {
    above: LabelAbove<'a>,
    /// Bullets and numbers are one slot, as far as their list goes.
    list: Seen<'a>,
    /// Labelled values that stand where a puzzle was expected. One is an error if its label occurs only once,
    /// since the key of a record would recur.
    suspects: Vec<Labelled<'a>>,
}

impl<'a> Labels<'a> {
    pub fn take_unlabelled(&mut self, line: &Line) {
        let is_still_open = matches!(self.above, LabelAbove::Bare(_)) && text::trim(line.text).is_empty();
        if line.text.contains(char::is_alphanumeric) {
            self.list = Seen::default();
        }
        if !is_still_open {
            self.interrupt();
        }
    }

    pub fn interrupt(&mut self) {
        self.above = LabelAbove::Other;
    }

    pub fn take(
        &mut self,
        line: &Line<'a>,
        holds: Holds,
        looks_damaged: bool,
        named: &mut NamedSlots<'a>,
    ) -> Checked<'a> {
        self.close_bare(named)?;
        let above = std::mem::take(&mut self.above);
        let Slot::Name(label) = line.label_slot() else { return Ok(()) };
        let body = text::unquote(line.body);
        let labelled = Labelled { label, body };
        if holds == Holds::Nothing && !looks_damaged && text::words(body).nth(MOST_WORDS).is_some() {
            return Ok(());
        }
        if !label.contains(char::is_alphabetic) {
            return self.list.add(body, holds).check();
        }
        self.list = Seen::default();
        match (above, holds) {
            (LabelAbove::Doubtful(between) | LabelAbove::Damaged(between), Holds::Puzzle) => {
                self.suspect(between)
            }
            (LabelAbove::Puzzle, Holds::Nothing) if looks_damaged => self.suspect(labelled),
            _ => {}
        }
        self.above = match (above, holds) {
            (_, Holds::Puzzle) => LabelAbove::Puzzle,
            (_, Holds::Nothing) if matches!(body, "" | "|") => {
                self.above = LabelAbove::Bare(labelled);
                return Ok(());
            }
            (_, Holds::Nothing) if looks_damaged => LabelAbove::Damaged(labelled),
            (LabelAbove::Puzzle, Holds::Nothing) => LabelAbove::Doubtful(labelled),
            _ => LabelAbove::Other,
        };
        named.add(label, None, body, holds)
    }

    /// Like `take`, for a record's key. Records hold many notes, so only a value that looks damaged is
    /// suspected.
    pub fn take_key(&mut self, label: &'a str, body: &'a str, holds: Holds, looks_damaged: bool) {
        let labelled = Labelled { label, body };
        match (self.above, holds) {
            (LabelAbove::Damaged(above), Holds::Puzzle) => self.suspect(above),
            (LabelAbove::Puzzle, Holds::Nothing) if looks_damaged => self.suspect(labelled),
            _ => {}
        }
        self.above = match holds {
            Holds::Puzzle => LabelAbove::Puzzle,
            Holds::Nothing if looks_damaged => LabelAbove::Damaged(labelled),
            _ => LabelAbove::Other,
        };
    }

    pub fn finish(&mut self, named: &mut NamedSlots<'a>) -> Checked<'a> {
        self.close_bare(named)?;
        let lone = self
            .suspects
            .iter()
            .find(|suspect| named.seen(suspect.label, None).is_some_and(|it| it.others == 1));
        lone.map_or(Ok(()), |suspect| Err(suspect.body))
    }

    fn close_bare(&self, named: &mut NamedSlots<'a>) -> Checked<'a> {
        let LabelAbove::Bare(Labelled { label, body }) = self.above else { return Ok(()) };
        named.add(label, None, body, Holds::Nothing)
    }

    fn suspect(&mut self, labelled: Labelled<'a>) {
        if self.suspects.len() < MOST_SUSPECTS {
            self.suspects.push(labelled);
        }
    }
}
