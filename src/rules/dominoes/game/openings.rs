//! Where the next tile can go: on the ends that the placement shows, and on those that turning tiles would open.

use std::iter::repeat_n;

use super::{Game, ends_shown};
use crate::rules::dominoes::Tile;
use crate::rules::dominoes::ledger::Half;
use crate::rules::dominoes::set::TABLE_TILES;

/// The numbers that can be open, smallest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Openings {
    /// Open as the tiles lie now.
    pub shown: Vec<u128>,
    /// Open only in another placement.
    pub after_turning: Vec<u128>,
}

impl Openings {
    /// Every number that can be open. The numbers that need no tile turned come first.
    pub fn all(&self) -> impl Iterator<Item = u128> {
        self.shown.iter().chain(&self.after_turning).copied()
    }
}

impl Tile {
    /// The open ends that the tile leaves. Unless it leads, its first number covers an end.
    pub(crate) fn open_ends(self, is_lead: bool) -> impl Iterator<Item = u128> {
        let [first, second] = Half::both(0).map(|half| ends_shown(half, self.is_double()) as usize);
        repeat_n(self.0, if is_lead { first } else { 0 }).chain(repeat_n(self.1, second))
    }
}

impl Game {
    /// The game's tiles, each written so that its first number is the one that it covers. `tiles` must begin
    /// with the game's tiles.
    pub fn as_laid(&self, tiles: &[Tile]) -> Vec<Tile> {
        let laid = |(position, &tile): (usize, &Tile)| match self.covered_by(position) {
            Some(number) => Tile(number, tile.other(number)),
            None => tile,
        };
        tiles[..self.len()].iter().enumerate().map(laid).collect()
    }

    pub fn openings(&self) -> Openings {
        let is_shown = |number: &u128| self.ledgers[self.ledger_of[number]].open_ends() > 0;
        let (shown, after_turning) = self.can_open().into_iter().partition(is_shown);
        Openings { shown, after_turning }
    }

    /// Turns tiles round until an end shows `number`, and returns them. The one that now shows it comes first.
    /// `None`, with nothing changed, if no placement has such an end.
    pub fn open(&mut self, number: u128) -> Option<Vec<usize>> {
        let covering: Vec<_> =
            (0..self.len()).filter(|&tile| self.covered_by(tile) == Some(number)).collect();
        // The number's double is laid on trial, and taken off again.
        let ledgers = [*self.ledger_of.get(&number)?; 2];
        let half = Half::new(self.len(), 0);
        self.add_lifted(ledgers);
        let turned = self.cover(&[half]).ok();
        self.remove_lifted(ledgers);
        let mut turned = turned?;
        turned.sort_by_key(|tile| !covering.contains(tile));
        Some(turned)
    }

    /// Each number that is open only in another placement, with the tile that covers it.
    pub fn turnable(&self, openings: &Openings) -> Vec<(u128, usize)> {
        if self.len() > TABLE_TILES {
            return Vec::new();
        }
        let holder = |&number: &u128| Some((number, *self.clone().open(number)?.first()?));
        openings.after_turning.iter().filter_map(holder).collect()
    }

    /// Turns a tile round, and returns whether that was possible. If `open` would turn this tile to free the
    /// number that it covers, the same tiles turn as there. Otherwise this falls back on `turn`.
    pub fn turn_as_shown(&mut self, tile: usize) -> bool {
        let mut opened = self.clone();
        let turned = self.covered_by(tile).and_then(|number| opened.open(number));
        if turned.is_some_and(|turned| turned.contains(&tile)) {
            *self = opened;
            return true;
        }
        self.turn(tile).is_some()
    }

    /// Changes to the placement that is shown as "another": one with other open ends or, if there is none, any other.
    /// Returns the tile that was turned, then those that turned with it.
    pub fn turn_some_tile(&mut self) -> Option<Vec<usize>> {
        if let Some(&number) = self.openings().after_turning.first() {
            return self.open(number);
        }
        // Each tile takes a search of its own, so in a game longer than `TABLE_TILES` only the last tile is
        // tried.
        let tries = if self.len() <= TABLE_TILES { self.len() } else { 1 };
        (0..self.len()).rev().take(tries).find_map(|tile| Some([vec![tile], self.turn(tile)?].concat()))
    }
}
