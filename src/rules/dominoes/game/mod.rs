//! One working placement, repaired whenever a new tile finds no open end.
//!
//! Each number has a [`Ledger`] of how many ends show it. A new tile is first *lifted*: both its halves are
//! entered as open ends. Laying it then makes one half cover an end instead. The lead covers nothing, so it
//! stays lifted. If no end is free, [`search`] looks for earlier tiles that can turn round to free one.

mod ends;
mod openings;
mod search;

use foldhash::{HashMap, HashMapExt};

#[cfg(feature = "program")]
pub(crate) use openings::Openings;

use super::ledger::{Half, Ledger};
use super::{Illegal, Reason, Tile};

/// Initial capacities, enough for a double-six set. Growing them would take longer than judging a short game.
const USUAL_NUMBERS: usize = 7;
const USUAL_ENTRIES: usize = 8;

/// Where the entry of a half stands.
#[derive(Clone, Copy, Debug)]
struct LedgerPlace {
    ledger: usize,
    slot: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Lie {
    Lifted,
    /// The given half covers an end, and the other one could instead.
    Turnable(Half),
    /// The given half covers an end for good.
    Pinned(Half),
}

#[derive(Clone, Debug)]
struct Played {
    /// The ledger and the slot of each half, in 32 bits so that more of a long game fits in the cache.
    places: [(u32, u32); 2],
    lie: Lie,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Game {
    played: Vec<Played>,
    ledgers: Vec<Ledger>,
    ledger_of: HashMap<u128, usize>,
    /// The position of each tile, by the ledgers of its numbers, the lower one first.
    position_of: HashMap<(u32, u32), u32>,
}

/// A double has four ends: one is entered for its first half, and three for its second.
fn ends_shown(half: Half, is_double: bool) -> i32 {
    if is_double && half.side() == 1 { 3 } else { 1 }
}

impl Game {
    pub fn with_capacity(tiles: usize) -> Self {
        let numbers = (tiles + 1).min(USUAL_NUMBERS);
        Self {
            played: Vec::with_capacity(tiles),
            ledgers: Vec::with_capacity(numbers),
            ledger_of: HashMap::with_capacity(numbers),
            position_of: HashMap::with_capacity(tiles),
        }
    }

    /// Plays tiles until one is illegal.
    pub fn lay(tiles: &[Tile]) -> Self {
        let mut game = Self::with_capacity(tiles.len());
        game.play_all(tiles);
        game
    }

    /// Stops at the first illegal tile, and returns it.
    pub(super) fn play_all(&mut self, tiles: &[Tile]) -> Option<Illegal> {
        tiles.iter().find_map(|&tile| self.play(tile).err())
    }

    pub fn len(&self) -> usize {
        self.played.len()
    }

    /// Lays a tile, and returns the earlier ones that had to turn round for it.
    /// An illegal tile leaves the game as it was.
    pub fn play(&mut self, tile: Tile) -> Result<Vec<usize>, Illegal> {
        if tile.is_double() {
            return self.play_pinned(tile, tile.0);
        }
        self.play_on(tile, &Half::both(self.len()))
    }

    /// Lays a tile so that it covers `number`, and never turns round for a later tile.
    pub(super) fn play_pinned(&mut self, tile: Tile, number: u128) -> Result<Vec<usize>, Illegal> {
        let position = self.len();
        let half = Half::new(position, if tile.0 == number { 0 } else { 1 });
        let turned = self.play_on(tile, &[half])?;
        if self.covers(half) {
            self.played[position].lie = Lie::Pinned(half);
        }
        Ok(turned)
    }

    /// Lays a tile so that one of the given halves covers an end.
    fn play_on(&mut self, tile: Tile, halves: &[Half]) -> Result<Vec<usize>, Illegal> {
        let position = self.len();
        let [first, second] = [tile.0, tile.1].map(|number| self.ledger_for(number));
        let pair = (first.min(second) as u32, first.max(second) as u32);
        if let Some(&earlier) = self.position_of.get(&pair) {
            let earlier = earlier as usize;
            let reason = Reason::Duplicate { earlier };
            return Err(Illegal { position, reason, because: vec![earlier], covering: Vec::new() });
        }
        self.add_lifted([first, second]);
        let laid = if position == 0 { Ok(Vec::new()) } else { self.cover(halves) };
        match laid {
            Ok(turned) => {
                self.position_of.insert(pair, position as u32);
                Ok(turned)
            }
            Err(in_the_way) => {
                self.remove_lifted([first, second]);
                Err(self.no_open_end(tile, in_the_way))
            }
        }
    }

    fn ledger_for(&mut self, number: u128) -> usize {
        *self.ledger_of.entry(number).or_insert_with(|| {
            self.ledgers.push(Ledger { number, entries: Vec::with_capacity(USUAL_ENTRIES) });
            self.ledgers.len() - 1
        })
    }

    fn add_lifted(&mut self, ledgers: [usize; 2]) {
        let is_double = ledgers[0] == ledgers[1];
        let places = Half::both(self.len()).map(|half| {
            let ledger = ledgers[half.side()];
            let slot = self.ledgers[ledger].expose(half, ends_shown(half, is_double));
            (ledger as u32, slot as u32)
        });
        self.played.push(Played { places, lie: Lie::Lifted });
    }

    fn remove_lifted(&mut self, ledgers: [usize; 2]) {
        self.played.pop();
        for ledger in ledgers {
            self.ledgers[ledger].entries.pop();
        }
    }

    fn no_open_end(&self, tile: Tile, because: Vec<usize>) -> Illegal {
        let reason = if because.is_empty() { Reason::NotInPlay } else { Reason::Covered };
        let wanted = [Some(tile.0), Some(tile.1)];
        let covering = because.iter().copied().filter(|&at| wanted.contains(&self.covered_by(at))).collect();
        Illegal { position: self.len(), reason, because, covering }
    }

    /// Makes one of a lifted tile's halves cover an end. Returns the tiles that turned round for it or,
    /// if there is no way, the tiles that stood in the way.
    fn cover(&mut self, halves: &[Half]) -> Result<Vec<usize>, Vec<usize>> {
        if let Some(&half) = halves.iter().find(|&&half| self.has_free_end(half)) {
            self.lay_on(half);
            return Ok(Vec::new());
        }
        let chain = search::chain(self, halves)?;
        for &half in &chain {
            self.lay_on(half);
        }
        let others = chain.iter().filter(|half| !halves.contains(half));
        let mut turned: Vec<_> = others.map(|half| half.tile()).collect();
        turned.sort_unstable();
        Ok(turned)
    }

    /// Makes `half` the covering one of its tile.
    fn lay_on(&mut self, half: Half) {
        if self.covers(half.opposite()) {
            self.shift(half.opposite(), Ledger::SWING);
        }
        self.shift(half, -Ledger::SWING);
        self.played[half.tile()].lie = Lie::Turnable(half);
    }

    /// Lays a tile the other way round, and returns the others that had to turn with it.
    /// `None`, with nothing changed, if no placement has it that way.
    pub fn turn(&mut self, tile: usize) -> Option<Vec<usize>> {
        let half = self.turnable_half(tile)?;
        self.shift(half, Ledger::SWING);
        self.played[tile].lie = Lie::Lifted;
        let turned = self.cover(&[half.opposite()]).ok();
        if turned.is_none() {
            self.lay_on(half);
        }
        turned
    }

    /// The number that a tile covers. The lead covers none.
    pub fn covered_by(&self, tile: usize) -> Option<u128> {
        let half = Half::both(tile).into_iter().find(|&half| self.covers(half))?;
        Some(self.ledgers[self.place(half).ledger].number)
    }

    /// Whether the tile's other number was open too when it was played.
    pub(super) fn had_a_choice(&self, tile: usize) -> bool {
        self.turnable_half(tile).is_some_and(|half| {
            let LedgerPlace { ledger, slot } = self.place(half.opposite());
            self.ledgers[ledger].entries[slot].total >= Ledger::SWING
        })
    }

    fn place(&self, half: Half) -> LedgerPlace {
        let (ledger, slot) = self.played[half.tile()].places[half.side()];
        LedgerPlace { ledger: ledger as usize, slot: slot as usize }
    }

    fn covers(&self, half: Half) -> bool {
        [Lie::Turnable(half), Lie::Pinned(half)].contains(&self.played[half.tile()].lie)
    }

    /// The covering half of a tile that may turn round.
    fn turnable_half(&self, tile: usize) -> Option<Half> {
        match self.played[tile].lie {
            Lie::Turnable(half) => Some(half),
            Lie::Lifted | Lie::Pinned(_) => None,
        }
    }

    /// Whether the half covers an end that turning its tile would uncover.
    fn can_uncover(&self, half: Half) -> bool {
        self.turnable_half(half.tile()) == Some(half)
    }

    fn has_free_end(&self, half: Half) -> bool {
        let LedgerPlace { ledger, slot } = self.place(half);
        self.ledgers[ledger].shortfall(slot).is_none()
    }

    fn shift(&mut self, half: Half, change: i32) {
        let LedgerPlace { ledger, slot } = self.place(half);
        self.ledgers[ledger].shift(slot, change);
    }
}

/// The verdict alone, without a placement or a reason.
pub(crate) fn can_be_laid(mut tiles: impl ExactSizeIterator<Item = Tile>) -> bool {
    // Any tile may lead, so a game of one needs no ledgers.
    if tiles.len() == 1 {
        return true;
    }
    let mut game = Game::with_capacity(tiles.len());
    tiles.all(|tile| game.play(tile).is_ok())
}
