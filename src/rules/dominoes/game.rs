//! One working placement, repaired by an augmenting path whenever a new tile finds no open end.
//!
//! A tile enters the ledgers *lifted*, showing both halves. Laying it makes one half cover an end, and the
//! lead simply stays lifted. A double's second half counts for three ends.

use std::collections::{HashMap, HashSet};

use super::ledger::{Half, Ledger};
use super::{Illegal, Join, Reason, Tile};

#[derive(Clone, Copy, Debug)]
struct Place {
    ledger: usize,
    slot: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Lie {
    Lifted,
    /// The given side covers an end, and the other side could instead.
    Turnable(usize),
    /// The given side covers an end for good.
    Pinned(usize),
}

#[derive(Clone, Debug)]
struct Played {
    places: [Place; 2],
    lie: Lie,
}

/// A half that should cover an end, and the step of the search that asked for it.
type Step = (Half, Option<usize>);

#[derive(Clone, Debug, Default)]
pub(crate) struct Game {
    played: Vec<Played>,
    ledgers: Vec<Ledger>,
    ledger_of: HashMap<u128, usize>,
    /// Where each pair of ledgers was played, the lower one first.
    position_of: HashMap<(usize, usize), usize>,
}

impl Game {
    /// Plays tiles until one is illegal.
    pub fn lay(tiles: &[Tile]) -> (Self, Option<Illegal>) {
        let mut game = Self { position_of: HashMap::with_capacity(tiles.len()), ..Self::default() };
        let illegal = tiles.iter().find_map(|&tile| game.play(tile).err());
        (game, illegal)
    }

    pub fn len(&self) -> usize {
        self.played.len()
    }

    /// Lays a tile, and returns the earlier ones that had to turn round for it.
    /// An illegal tile leaves the game as it was.
    pub fn play(&mut self, tile: Tile) -> Result<Vec<usize>, Illegal> {
        if tile.is_double() { self.play_pinned(tile, tile.0) } else { self.play_on(tile, &[0, 1]) }
    }

    /// Lays a tile so that it covers `number`, now and whatever follows.
    pub(super) fn play_pinned(&mut self, tile: Tile, number: u128) -> Result<Vec<usize>, Illegal> {
        let turned = self.play_on(tile, &[usize::from(tile.0 != number)])?;
        if let Some(Played { lie, .. }) = self.played.last_mut()
            && let Lie::Turnable(side) = *lie
        {
            *lie = Lie::Pinned(side);
        }
        Ok(turned)
    }

    fn play_on(&mut self, tile: Tile, sides: &[usize]) -> Result<Vec<usize>, Illegal> {
        let position = self.len();
        let [first, second] = [tile.0, tile.1].map(|number| self.ledger_for(number));
        let pair = (first.min(second), first.max(second));
        if let Some(&earlier) = self.position_of.get(&pair) {
            return Err(Illegal { position, reason: Reason::Duplicate { earlier }, because: vec![earlier] });
        }
        let places =
            [(first, 0, 1), (second, 1, if tile.is_double() { 3 } else { 1 })].map(|(ledger, side, ends)| {
                self.ledgers[ledger].expose(Half { tile: position, side }, ends);
                Place { ledger, slot: self.ledgers[ledger].entries.len() - 1 }
            });
        self.played.push(Played { places, lie: Lie::Lifted });
        let halves = sides.iter().map(|&side| Half { tile: position, side });
        match if position == 0 { Ok(Vec::new()) } else { self.cover(halves) } {
            Ok(turned) => {
                self.position_of.insert(pair, position);
                Ok(turned)
            }
            Err(because) => {
                self.played.pop();
                self.ledgers[second].entries.pop();
                self.ledgers[first].entries.pop();
                let reason = if because.is_empty() { Reason::NotInPlay } else { Reason::Covered };
                Err(Illegal { position, reason, because })
            }
        }
    }

    fn ledger_for(&mut self, number: u128) -> usize {
        *self.ledger_of.entry(number).or_insert_with(|| {
            self.ledgers.push(Ledger { number, entries: Vec::new() });
            self.ledgers.len() - 1
        })
    }

    fn place(&self, half: Half) -> Place {
        self.played[half.tile].places[half.side]
    }

    fn covers(&self, half: Half) -> bool {
        [Lie::Turnable(half.side), Lie::Pinned(half.side)].contains(&self.played[half.tile].lie)
    }

    fn can_let_go(&self, half: Half) -> bool {
        self.played[half.tile].lie == Lie::Turnable(half.side)
    }

    fn has_free_end(&self, half: Half) -> bool {
        let Place { ledger, slot } = self.place(half);
        self.ledgers[ledger].shortfall(slot).is_none()
    }

    fn shift(&mut self, half: Half, change: i32) {
        let Place { ledger, slot } = self.place(half);
        self.ledgers[ledger].shift(slot, change);
    }

    /// Makes `half` the covering one of its tile.
    fn lay_on(&mut self, half: Half) {
        if self.covers(half.opposite()) {
            self.shift(half.opposite(), Ledger::SWING);
        }
        self.shift(half, -Ledger::SWING);
        self.played[half.tile].lie = Lie::Turnable(half.side);
    }

    /// Makes one of a lifted tile's halves cover an end. Returns the tiles that turned round for it or,
    /// if there is no way, the tiles that stood in the way.
    fn cover(&mut self, halves: impl Iterator<Item = Half> + Clone) -> Result<Vec<usize>, Vec<usize>> {
        if let Some(half) = halves.clone().find(|&half| self.has_free_end(half)) {
            self.lay_on(half);
            return Ok(Vec::new());
        }
        let mut steps: Vec<Step> = halves.map(|half| (half, None)).collect();
        let mut last = self.search(&mut steps)?;
        let mut turned = Vec::new();
        loop {
            let (half, asked_by) = steps[last];
            self.lay_on(half);
            let Some(earlier) = asked_by else { break };
            turned.push(half.tile);
            last = earlier;
        }
        turned.sort_unstable();
        Ok(turned)
    }

    /// Searches breadth-first for a half with a free end, and returns its step, or the tiles that it met.
    fn search(&self, steps: &mut Vec<Step>) -> Result<usize, Vec<usize>> {
        // Each ledger is read from the front up to here, so no tile is met twice.
        let mut read_to: HashMap<usize, usize> = HashMap::new();
        let mut met = Vec::new();
        let mut current = 0;
        while let Some(&(half, _)) = steps.get(current) {
            let Place { ledger, slot } = self.place(half);
            let read = read_to.entry(ledger).or_default();
            if slot >= *read {
                let Some(shortfall) = self.ledgers[ledger].shortfall(slot) else { return Ok(current) };
                // Late tiles first: turning them disturbs the least.
                for entry in self.ledgers[ledger].entries[*read..=shortfall].iter().rev() {
                    if self.covers(entry.half) {
                        met.push(entry.half.tile);
                    }
                    if self.can_let_go(entry.half) {
                        steps.push((entry.half.opposite(), Some(current)));
                    }
                }
                *read = shortfall + 1;
            }
            current += 1;
        }
        met.sort_unstable();
        Err(met)
    }

    fn covering_half(&self, tile: usize) -> Option<Half> {
        (0..2).map(|side| Half { tile, side }).find(|&half| self.covers(half))
    }

    /// The number that a tile covers. The lead covers none.
    pub fn covered_by(&self, tile: usize) -> Option<u128> {
        self.covering_half(tile).map(|half| self.ledgers[self.place(half).ledger].number)
    }

    /// Whether the tile's other number was open too when it was played.
    pub(super) fn had_a_choice(&self, tile: usize) -> bool {
        self.covering_half(tile).filter(|&half| self.can_let_go(half)).is_some_and(|half| {
            let Place { ledger, slot } = self.place(half.opposite());
            self.ledgers[ledger].entries[slot].total >= Ledger::SWING
        })
    }

    /// Lays a tile the other way round, and returns the others that had to turn with it.
    /// `None`, with nothing changed, if no placement has it that way.
    pub fn turn(&mut self, tile: usize) -> Option<Vec<usize>> {
        let half = self.covering_half(tile).filter(|&half| self.can_let_go(half))?;
        self.shift(half, Ledger::SWING);
        self.played[tile].lie = Lie::Lifted;
        let turned = self.cover([half.opposite()].into_iter()).ok();
        if turned.is_none() {
            self.lay_on(half);
        }
        turned
    }

    /// Puts each tile on the newest end that shows the number it covers.
    pub fn placement(&self) -> Vec<Option<Join>> {
        let mut joins = vec![None; self.len()];
        let mut ends = Vec::new();
        for ledger in &self.ledgers {
            ends.clear();
            for entry in &ledger.entries {
                if self.covers(entry.half) {
                    joins[entry.half.tile] = ends.pop().map(|on| Join { on, by: ledger.number });
                } else {
                    ends.resize(entry.total as usize, entry.half.tile);
                }
            }
        }
        joins
    }

    /// Every number that is open in some placement, by one search backwards from the free ends.
    pub fn can_open(&self) -> Vec<u128> {
        // In each ledger, the halves from this slot on could cover an end.
        let mut free_from: Vec<_> = self.ledgers.iter().map(|ledger| ledger.entries.len()).collect();
        let with_open_end = (0..self.ledgers.len()).filter(|&ledger| self.ledgers[ledger].open_ends() > 0);
        let mut open: HashSet<_> = with_open_end.collect();
        let mut spare: Vec<_> =
            free_from.iter().enumerate().map(|(ledger, &slot)| Place { ledger, slot }).collect();
        while let Some(Place { ledger, slot }) = spare.pop() {
            if slot > free_from[ledger] {
                continue;
            }
            let from = self.ledgers[ledger].spare_from(slot);
            for entry in &self.ledgers[ledger].entries[from..free_from[ledger]] {
                if self.can_let_go(entry.half.opposite()) {
                    let freed = self.place(entry.half.opposite());
                    open.insert(freed.ledger);
                    spare.push(freed);
                }
            }
            free_from[ledger] = from;
        }
        let mut numbers: Vec<_> = open.into_iter().map(|ledger| self.ledgers[ledger].number).collect();
        numbers.sort_unstable();
        numbers
    }
}
