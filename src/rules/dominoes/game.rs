//! One working placement, repaired by an augmenting path whenever a new tile finds no open end.
//!
//! A tile enters the ledgers *lifted*, showing both halves. Laying it makes one half cover an end, and the
//! lead simply stays lifted. A double's second half counts for three ends.

use std::collections::BinaryHeap;

use foldhash::{HashMap, HashMapExt};

use super::ledger::{Entry, Half, Ledger};
use super::{Illegal, Join, Reason, Tile};

/// A few more tiles than fit on a table. Among so few, the search takes the shortest path.
const TURN_COST: usize = 200;

#[derive(Clone, Copy, Debug)]
struct Place {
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
    /// The ledger and the slot of each half.
    places: [(u32, u32); 2],
    lie: Lie,
}

/// A half that should cover an end.
#[derive(Clone, Copy)]
struct Step {
    half: Half,
    asked_by: Option<usize>,
    /// How many tiles turn round on the way here.
    turns: usize,
}

/// Entries that could make room for a step. They are read from the last, and the most urgent first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Unread<'a> {
    urgency: isize,
    step: usize,
    entries: &'a [Entry],
}

impl<'a> Unread<'a> {
    fn new(entries: &'a [Entry], step: usize, turns: usize) -> Self {
        let position = entries.last().map_or(0, |entry| entry.half.tile());
        Self { urgency: position as isize - (TURN_COST * turns) as isize, step, entries }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Game {
    played: Vec<Played>,
    ledgers: Vec<Ledger>,
    ledger_of: HashMap<u128, usize>,
    /// Where each pair of ledgers was played, the lower one first.
    position_of: HashMap<(u32, u32), u32>,
}

fn ends_shown(half: Half, is_double: bool) -> i32 {
    if is_double && half.side() == 1 { 3 } else { 1 }
}

impl Game {
    pub fn with_capacity(tiles: usize) -> Self {
        Self {
            played: Vec::with_capacity(tiles),
            position_of: HashMap::with_capacity(tiles),
            ..Self::default()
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
        if tile.is_double() { self.play_pinned(tile, tile.0) } else { self.play_on(tile, &[0, 1]) }
    }

    /// Lays a tile so that it covers `number`, now and whatever follows.
    pub(super) fn play_pinned(&mut self, tile: Tile, number: u128) -> Result<Vec<usize>, Illegal> {
        let turned = self.play_on(tile, &[usize::from(tile.0 != number)])?;
        if let Some(Played { lie, .. }) = self.played.last_mut()
            && let Lie::Turnable(half) = *lie
        {
            *lie = Lie::Pinned(half);
        }
        Ok(turned)
    }

    fn play_on(&mut self, tile: Tile, sides: &[usize]) -> Result<Vec<usize>, Illegal> {
        let position = self.len();
        let [first, second] = [tile.0, tile.1].map(|number| self.ledger_for(number));
        let pair = (first.min(second) as u32, first.max(second) as u32);
        if let Some(earlier) = self.position_of.get(&pair).map(|&earlier| earlier as usize) {
            let reason = Reason::Duplicate { earlier };
            return Err(Illegal { position, reason, because: vec![earlier], covering: Vec::new() });
        }
        let places = [(first, 0), (second, 1)].map(|(ledger, side)| {
            let half = Half::new(position, side);
            self.ledgers[ledger].expose(half, ends_shown(half, tile.is_double()));
            (ledger as u32, self.ledgers[ledger].entries.len() as u32 - 1)
        });
        self.played.push(Played { places, lie: Lie::Lifted });
        let halves = sides.iter().map(|&side| Half::new(position, side));
        match if position == 0 { Ok(Vec::new()) } else { self.cover(halves) } {
            Ok(turned) => {
                self.position_of.insert(pair, position as u32);
                Ok(turned)
            }
            Err(because) => {
                self.played.pop();
                self.ledgers[second].entries.pop();
                self.ledgers[first].entries.pop();
                let reason = if because.is_empty() { Reason::NotInPlay } else { Reason::Covered };
                let covers = |&at: &usize| {
                    self.covered_by(at).is_some_and(|number| [tile.0, tile.1].contains(&number))
                };
                Err(Illegal {
                    position,
                    reason,
                    covering: because.iter().copied().filter(covers).collect(),
                    because,
                })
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
        let (ledger, slot) = self.played[half.tile()].places[half.side()];
        Place { ledger: ledger as usize, slot: slot as usize }
    }

    fn covers(&self, half: Half) -> bool {
        [Lie::Turnable(half), Lie::Pinned(half)].contains(&self.played[half.tile()].lie)
    }

    fn can_let_go(&self, half: Half) -> bool {
        self.played[half.tile()].lie == Lie::Turnable(half)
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
        self.played[half.tile()].lie = Lie::Turnable(half);
    }

    /// Makes one of a lifted tile's halves cover an end. Returns the tiles that turned round for it or,
    /// if there is no way, the tiles that stood in the way.
    fn cover(&mut self, halves: impl Iterator<Item = Half> + Clone) -> Result<Vec<usize>, Vec<usize>> {
        if let Some(half) = halves.clone().find(|&half| self.has_free_end(half)) {
            self.lay_on(half);
            return Ok(Vec::new());
        }
        let mut steps: Vec<Step> = halves.map(|half| Step { half, asked_by: None, turns: 0 }).collect();
        let mut last = self.search(&mut steps)?;
        let mut turned = Vec::new();
        loop {
            let Step { half, asked_by, .. } = steps[last];
            self.lay_on(half);
            let Some(earlier) = asked_by else { break };
            turned.push(half.tile());
            last = earlier;
        }
        turned.sort_unstable();
        Ok(turned)
    }

    /// Searches for a half with a free end, and returns its step, or the tiles that it met.
    ///
    /// Short paths come first, because they turn the fewest tiles. But a long game is searched from its end:
    /// that is where free ends are, and going by length alone would read all of it for every tile.
    fn search(&self, steps: &mut Vec<Step>) -> Result<usize, Vec<usize>> {
        // Each ledger is read from the front up to here, so no tile is met twice.
        let mut read_to: HashMap<usize, usize> = HashMap::new();
        let mut met = Vec::new();
        let mut unread = BinaryHeap::new();
        let mut asked = 0;
        loop {
            for (step, &Step { half, turns, .. }) in steps.iter().enumerate().skip(asked) {
                let Place { ledger, slot } = self.place(half);
                let read = read_to.entry(ledger).or_default();
                if slot >= *read {
                    let Some(shortfall) = self.ledgers[ledger].shortfall(slot) else { return Ok(step) };
                    let first = std::mem::replace(read, shortfall + 1);
                    unread.push(Unread::new(&self.ledgers[ledger].entries[first..=shortfall], step, turns));
                }
            }
            asked = steps.len();
            let Some(Unread { entries: [earlier @ .., entry], step, .. }) = unread.pop() else { break };
            let turns = steps[step].turns;
            if self.covers(entry.half) {
                met.push(entry.half.tile());
            }
            if self.can_let_go(entry.half) {
                steps.push(Step { half: entry.half.opposite(), asked_by: Some(step), turns: turns + 1 });
            }
            if !earlier.is_empty() {
                unread.push(Unread::new(earlier, step, turns));
            }
        }
        met.sort_unstable();
        Err(met)
    }

    fn covering_half(&self, tile: usize) -> Option<Half> {
        (0..2).map(|side| Half::new(tile, side)).find(|&half| self.covers(half))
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
        // The open ends are one stack for each ledger, threaded through one list: a tile, and the end below.
        let mut ends: Vec<(u32, Option<u32>)> = Vec::with_capacity(3 * self.len() + 1);
        let mut newest: Vec<Option<u32>> = vec![None; self.ledgers.len()];
        let join = |tile| {
            let halves = [0, 1].map(|side| (Half::new(tile, side), self.place(Half::new(tile, side)).ledger));
            let mut join = None;
            for (half, ledger) in halves {
                if self.covers(half) {
                    let (on, below) = ends[newest[ledger]? as usize];
                    (join, newest[ledger]) =
                        (Some(Join { on: on as usize, by: self.ledgers[ledger].number }), below);
                    continue;
                }
                for _ in 0..ends_shown(half, halves[0].1 == halves[1].1) {
                    ends.push((tile as u32, newest[ledger].replace(ends.len() as u32)));
                }
            }
            join
        };
        (0..self.len()).map(join).collect()
    }

    /// Every number that is open in some placement, by one search backwards from the free ends.
    pub fn can_open(&self) -> Vec<u128> {
        // In each ledger, the halves from this slot on could cover an end.
        let mut free_from: Vec<_> = self.ledgers.iter().map(|ledger| ledger.entries.len()).collect();
        let mut is_open: Vec<_> = self.ledgers.iter().map(|ledger| ledger.open_ends() > 0).collect();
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
                    is_open[freed.ledger] = true;
                    spare.push(freed);
                }
            }
            free_from[ledger] = from;
        }
        let mut numbers: Vec<_> = self
            .ledgers
            .iter()
            .zip(is_open)
            .filter_map(|(ledger, is_open)| is_open.then_some(ledger.number))
            .collect();
        numbers.sort_unstable();
        numbers
    }
}
