//! How many ends show one number, after each tile that has it.

/// One side of a played tile. Side 0 is its first number.
///
/// Tile and side share 32 bits, so that more of a long game fits in the cache.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Half(u32);

impl Half {
    pub fn new(tile: usize, side: usize) -> Self {
        Self((2 * tile + side) as u32)
    }

    pub fn both(tile: usize) -> [Self; 2] {
        [Self::new(tile, 0), Self::new(tile, 1)]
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
    /// How many ends are open after this entry. It can be negative only while a tile is being laid.
    pub total: i32,
}

/// An entry for each half that shows the number, in the order played. An entry's index is its *slot*.
#[derive(Clone, Debug)]
pub(super) struct Ledger {
    pub number: u128,
    pub entries: Vec<Entry>,
}

impl Ledger {
    /// A half that covers an end counts -1 and not +1, so every total from its entry on is this much lower.
    pub const SWING: i32 = 2;

    pub fn open_ends(&self) -> i32 {
        self.entries.last().map_or(0, |entry| entry.total)
    }

    /// Adds an entry for a half that opens `ends` ends, and returns its slot.
    pub fn expose(&mut self, half: Half, ends: i32) -> usize {
        self.entries.push(Entry { half, total: self.open_ends() + ends });
        self.entries.len() - 1
    }

    pub fn shift(&mut self, from: usize, change: i32) {
        self.entries[from..].iter_mut().for_each(|entry| entry.total += change);
    }

    /// The first entry that would go below zero if the half at `slot` covered an end.
    pub fn shortfall(&self, slot: usize) -> Option<usize> {
        (slot..self.entries.len()).find(|&later| self.entries[later].total < Self::SWING)
    }

    /// The earliest slot whose half could cover an end, if only the entries before `end` counted.
    pub fn spare_from(&self, end: usize) -> usize {
        let last_short = self.entries[..end].iter().rposition(|entry| entry.total < Self::SWING);
        last_short.map_or(0, |slot| slot + 1)
    }
}
