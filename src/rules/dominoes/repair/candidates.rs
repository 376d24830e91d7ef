//! The changes that are worth trying on an illegal game. Of each kind, the likeliest come first.
//!
//! A change after the illegal tile cannot help, and one just before it is likelier than an early one.

use foldhash::HashSet;

use super::Repair;
use crate::rules::dominoes::set::Set;
use crate::rules::dominoes::{Game, Tile};

pub struct Candidates<'a> {
    tiles: &'a [Tile],
    illegal: usize,
    /// The numbers to try on a tile: those of the smallest set that holds the game or, if no set does, the
    /// game's own numbers.
    numbers: Vec<u128>,
    taken: HashSet<(u128, u128)>,
}

impl<'a> Candidates<'a> {
    /// `None` for a legal game.
    pub fn new(tiles: &'a [Tile]) -> Option<Self> {
        let game = Game::lay(tiles);
        let illegal = tiles.get(game.len())?;
        // The illegal tile's own numbers come first, then the numbers that can be open for it.
        let mut numbers = vec![illegal.0, illegal.1];
        numbers.extend(game.can_open());
        match Set::holding(tiles) {
            Some(set) => numbers.extend(0..=set.highest),
            None => numbers.extend(tiles.iter().flat_map(|tile| [tile.0, tile.1])),
        }
        let mut seen = HashSet::default();
        numbers.retain(|&number| seen.insert(number));
        Some(Self {
            tiles,
            illegal: game.len(),
            numbers,
            taken: tiles.iter().map(|tile| tile.identity()).collect(),
        })
    }

    fn positions(&self) -> impl Iterator<Item = usize> + use<> {
        (0..=self.illegal).rev()
    }

    fn is_free(&self, tile: Tile) -> bool {
        !self.taken.contains(&tile.identity())
    }

    pub fn retyped(&self) -> impl Iterator<Item = Repair> {
        self.positions().flat_map(move |position| {
            let old = self.tiles[position];
            let halves = if old.is_double() { 1 } else { 2 };
            let with =
                move |&number: &u128| [Tile(old.0, number), Tile(number, old.1)].into_iter().take(halves);
            let free = self.numbers.iter().flat_map(with).filter(|&tile| self.is_free(tile));
            free.map(move |tile| Repair::Retype { position, tile })
        })
    }

    /// The moves to try. Each tile is moved to near places before far ones.
    pub fn moved(&self) -> impl Iterator<Item = Repair> {
        let count = self.tiles.len();
        outward(self.illegal, count).flat_map(move |from| {
            let could_help = move |&to: &usize| {
                from.min(to) <= self.illegal && share_a_number(self.tiles[from], self.tiles[to])
            };
            outward(from, count).skip(1).filter(could_help).map(move |to| Repair::Move { from, to })
        })
    }

    pub fn dropped(&self) -> impl Iterator<Item = Repair> {
        self.positions().map(|position| Repair::Drop { position })
    }

    pub fn inserted(&self) -> impl Iterator<Item = Repair> {
        self.positions().flat_map(move |position| {
            let pairs = self.numbers.iter().enumerate().flat_map(|(index, &second)| {
                self.numbers[index..].iter().map(move |&first| Tile(first, second))
            });
            pairs.filter(|&tile| self.is_free(tile)).map(move |tile| Repair::Insert { position, tile })
        })
    }
}

/// All positions below `count`, by their distance from `middle`. Of two that are equally near, the later
/// comes first.
fn outward(middle: usize, count: usize) -> impl Iterator<Item = usize> {
    let others = (1..count).flat_map(move |distance| [Some(middle + distance), middle.checked_sub(distance)]);
    [middle].into_iter().chain(others.flatten().filter(move |&position| position < count))
}

/// Moving a tile past one that shares no number with it changes nothing. So the only places worth trying are
/// just beyond a tile that does share a number.
fn share_a_number(a: Tile, b: Tile) -> bool {
    a.has(b.0) || a.has(b.1)
}
