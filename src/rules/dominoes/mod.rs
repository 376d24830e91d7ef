//! Five Up: whether some way of laying the tiles, in the order played, works.

mod game;
mod ledger;
#[cfg(test)]
pub(crate) mod oracle;
#[cfg(feature = "program")]
mod repair;
mod set;
mod task;
#[cfg(test)]
mod tests;

use std::fmt;

pub(crate) use game::{Game, can_be_laid};
pub use task::{Malformed, is_legal};
#[cfg(feature = "program")]
pub(crate) use {
    game::Openings, repair::Repair, repair::Repairs, set::Set, set::TABLE_TILES, set::highest_number,
};

/// A domino, with its numbers in the order written. The rules take `1-6` and `6-1` for the same tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile(pub u128, pub u128);

impl Tile {
    pub(crate) fn is_double(self) -> bool {
        self.0 == self.1
    }

    /// The number opposite `number`.
    pub(crate) fn other(self, number: u128) -> u128 {
        if self.0 == number { self.1 } else { self.0 }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}-{}", self.0, self.1)
    }
}

/// Where a tile lies: `on` an earlier tile, joined `by` the number that they share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Join {
    pub on: usize,
    pub by: u128,
}

/// Why a tile cannot be laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The same tile was played before, at position `earlier`.
    Duplicate { earlier: usize },
    /// No earlier tile shows either of its numbers.
    NotInPlay,
    /// Every end with one of its numbers is covered.
    Covered,
    /// Tile `holder` could have left `number` open, but then tile `stranded` would have had no place.
    Needed { holder: usize, number: u128, stranded: usize },
}

/// The first tile that no placement has room for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Illegal {
    pub position: usize,
    pub reason: Reason,
    /// The positions of the tiles to blame. For a duplicate, that is the earlier copy. Otherwise it is the
    /// tiles that cover one of the illegal tile's numbers, and the tiles that keep those from turning round.
    pub because: Vec<usize>,
    /// The tiles in `because` that cover one of the illegal tile's numbers.
    pub(crate) covering: Vec<usize>,
}

/// What [`judge`] has found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// `None` for a legal game.
    pub illegal: Option<Illegal>,
    /// One way to lay the tiles before the illegal one. The lead lies on nothing.
    pub placement: Vec<Option<Join>>,
    /// Every number that some placement of the legal tiles leaves open, smallest first.
    pub can_open: Vec<u128>,
}

/// Judges the tiles in the order played, up to the first illegal one.
///
/// ```
/// use rulebench::rules::dominoes::{Tile, judge};
///
/// let verdict = judge(&[Tile(6, 6), Tile(6, 5), Tile(3, 0)]);
/// assert_eq!(verdict.illegal.map(|illegal| illegal.position), Some(2));
/// assert_eq!(verdict.can_open, [5, 6]);
/// ```
pub fn judge(tiles: &[Tile]) -> Verdict {
    let mut game = Game::with_capacity(tiles.len());
    let illegal = play_rest(&mut game, tiles);
    Verdict { illegal, placement: game.placement(), can_open: game.can_open() }
}

/// Each tile that finds a place only when earlier ones turn round, and the tiles that turn for it.
pub(crate) fn turns(tiles: &[Tile]) -> Vec<(usize, Vec<usize>)> {
    let mut game = Game::with_capacity(tiles.len());
    let turned = tiles.iter().map_while(|&tile| game.play(tile).ok());
    turned.enumerate().filter(|(_, turned)| !turned.is_empty()).collect()
}

/// Plays the tiles that `game` does not hold yet, and explains the first illegal one.
pub(crate) fn play_rest(game: &mut Game, tiles: &[Tile]) -> Option<Illegal> {
    let mut illegal = game.play_all(&tiles[game.len()..])?;
    if let Some(reason) = why_covered(game, tiles, &illegal.covering) {
        illegal.reason = reason;
    }
    Some(illegal)
}

/// Takes the last of the `covering` tiles that had a choice, lays it the other way, and sees which tile that strands.
fn why_covered(game: &Game, tiles: &[Tile], covering: &[usize]) -> Option<Reason> {
    let holder = *covering.iter().rfind(|&&position| game.had_a_choice(position))?;
    let number = game.covered_by(holder)?;
    let mut replay = Game::lay(&tiles[..holder]);
    replay.play_pinned(tiles[holder], tiles[holder].other(number)).ok()?;
    let stranded = replay.play_all(&tiles[holder + 1..game.len()])?.position;
    Some(Reason::Needed { holder, number, stranded })
}
