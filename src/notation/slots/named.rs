//! The slots that go by a name, which hold for the whole file.

use foldhash::HashMap;

use super::Holds;
use super::seen::{Checked, Seen};

/// The most names that are tracked. A file with more gives each puzzle its own name, so they reveal nothing.
const MOST_NAMES: usize = 10_000;

#[derive(Default)]
pub struct NamedSlots<'a> {
    slots: HashMap<SlotName, Seen<'a>>,
    /// The name being looked up. It is a field so that its allocation is reused.
    wanted: SlotName,
}

/// Names that differ only in numbers, signs or letter case are one slot. In a tuple the position counts too.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct SlotName {
    letters: Vec<u8>,
    nth: Option<usize>,
}

impl<'a> NamedSlots<'a> {
    pub fn add(&mut self, name: &str, nth: Option<usize>, value: &'a str, holds: Holds) -> Checked<'a> {
        if holds == Holds::Neutral {
            return Ok(());
        }
        self.seen(name, nth).map_or(Ok(()), |seen| seen.add(value, holds).check())
    }

    /// What the named slot has held so far. `None` if the slot is new and `MOST_NAMES` is reached.
    pub fn seen(&mut self, name: &str, nth: Option<usize>) -> Option<&mut Seen<'a>> {
        let letters = name.bytes().filter(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii());
        self.wanted.letters.clear();
        self.wanted.letters.extend(letters.map(|letter| letter.to_ascii_lowercase()));
        self.wanted.nth = nth;
        if self.slots.len() < MOST_NAMES && !self.slots.contains_key(&self.wanted) {
            self.slots.insert(self.wanted.clone(), Seen::default());
        }
        self.slots.get_mut(&self.wanted)
    }
}
