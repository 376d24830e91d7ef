//! How many ends show one number, after each tile that has it.

/// One side of a tile. Side 0 is its first number. It is packed because a long game is slowed by memory alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Half(u32);

impl Half {
    pub fn new(tile: usize, side: usize) -> Self {
        Self((2 * tile + side) as u32)
    }

    pub fn tile(self) -> usize {
        self.0 as usize / 2
    }

    pub fn side(self) -> usize {
        self.0 as usize % 2
    }

    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry {
    pub half: Half,
    /// Open ends after this entry. It is never negative between two moves.
    pub total: i32,
}

#[derive(Clone, Debug)]
pub(super) struct Ledger {
    pub number: u128,
    pub entries: Vec<Entry>,
}

impl Ledger {
    /// A half that covers an end instead of showing one changes every total from there on by this much.
    pub const SWING: i32 = 2;

    pub fn open_ends(&self) -> i32 {
        self.entries.last().map_or(0, |entry| entry.total)
    }

    pub fn expose(&mut self, half: Half, ends: i32) {
        self.entries.push(Entry { half, total: self.open_ends() + ends });
    }

    pub fn shift(&mut self, from: usize, change: i32) {
        self.entries[from..].iter_mut().for_each(|entry| entry.total += change);
    }

    /// The first entry that would go below zero if the half at `slot` covered an end.
    pub fn shortfall(&self, slot: usize) -> Option<usize> {
        (slot..self.entries.len()).find(|&later| self.entries[later].total < Self::SWING)
    }

    /// The earliest slot from which no entry before `end` would fall short.
    pub fn spare_from(&self, end: usize) -> usize {
        self.entries[..end].iter().rposition(|entry| entry.total < Self::SWING).map_or(0, |slot| slot + 1)
    }
}
