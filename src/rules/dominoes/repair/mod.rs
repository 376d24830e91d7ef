//! The single changes that make an illegal game legal. Only the user knows which is the right one, so all are
//! sought.

mod candidates;
#[cfg(test)]
mod tests;

use super::{Game, Tile};
use crate::rules::stop::Stop;
use candidates::Candidates;

/// The limit on the tries of each kind of change, times the game's length, since one try can take as long as
/// judging the game. That is enough for every change to a game from a double-18 set.
const WORK: usize = 4_000_000;
/// The most changes of one kind that are listed. More would be no help to anyone.
const MOST_OF_A_KIND: usize = 50;
/// How many `Retype` cures are listed before the best cure of each other kind.
const LIKELY_TYPOS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Repair {
    /// Puts a tile in the place of one that differs from it in one number.
    Retype {
        position: usize,
        tile: Tile,
    },
    /// Moves the tile at `from`, so that it has position `to` afterwards.
    Move {
        from: usize,
        to: usize,
    },
    Drop {
        position: usize,
    },
    /// Plays a tile that the game lacks.
    Insert {
        position: usize,
        tile: Tile,
    },
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Repairs {
    /// Changes that each make the whole game legal. The likeliest come first.
    Cures(Vec<Repair>),
    /// No cure was found. Each of these changes gets past the first `reach` tiles of the game as it was typed.
    Furthest { changes: Vec<Repair>, reach: usize, has_tried_all: bool },
}

impl Repair {
    pub fn applied_to(self, tiles: &[Tile]) -> Vec<Tile> {
        let mut repaired = tiles.to_vec();
        match self {
            Self::Retype { position, tile } => repaired[position] = tile,
            Self::Move { from, to } => {
                let tile = repaired.remove(from);
                repaired.insert(to, tile);
            }
            Self::Drop { position } => _ = repaired.remove(position),
            Self::Insert { position, tile } => repaired.insert(position, tile),
        }
        repaired
    }

    /// How far into the game as it was typed a player gets, if `laid` tiles of the changed game can be laid.
    /// A tile that is added, or brought forward from the end, makes the game no better by itself.
    fn reach(self, laid: usize) -> usize {
        match self {
            Self::Drop { position } if laid >= position => laid + 1,
            Self::Insert { position, .. } if laid > position => laid - 1,
            Self::Move { from, to } if to < laid && laid <= from => laid - 1,
            Self::Move { from, to } if from < laid && laid <= to => from,
            _ => laid,
        }
    }

    /// Whether two repairs are so alike that only one is offered: they move or add the same tile, or swap the
    /// same neighbours.
    fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::Move { from, to }, Self::Move { from: other_from, to: other_to }) => {
                from == other_from || from.abs_diff(to) == 1 && (from, to) == (other_to, other_from)
            }
            (Self::Insert { tile, .. }, Self::Insert { tile: other, .. }) => {
                tile.identity() == other.identity()
            }
            _ => false,
        }
    }
}

struct RepairSearch<'a> {
    tiles: &'a [Tile],
    stop: Stop<'a>,
    /// The best changes so far, and how far they get.
    furthest: Vec<Repair>,
    reach: usize,
    has_tried_all: bool,
}

impl Repairs {
    /// `None` if the game is legal, or the search was stopped.
    pub fn find(tiles: &[Tile], stop: Stop) -> Option<Self> {
        let candidates = Candidates::new(tiles)?;
        let mut search = RepairSearch { tiles, stop, furthest: Vec::new(), reach: 0, has_tried_all: true };
        let mut cures = search.cures(candidates.retyped())?;
        let mut rest = cures.split_off(LIKELY_TYPOS.min(cures.len()));
        for kind in [
            search.cures(candidates.moved())?,
            search.cures(candidates.dropped())?,
            search.cures(candidates.inserted())?,
        ] {
            let mut kind = kind.into_iter();
            cures.extend(kind.next());
            rest.extend(kind);
        }
        cures.extend(rest);
        if !cures.is_empty() {
            return Some(Self::Cures(cures));
        }
        Some(Self::Furthest {
            changes: search.furthest,
            reach: search.reach,
            has_tried_all: search.has_tried_all,
        })
    }
}

impl RepairSearch<'_> {
    /// The candidates that make the whole game legal. `None` if the search was stopped.
    fn cures(&mut self, mut candidates: impl Iterator<Item = Repair>) -> Option<Vec<Repair>> {
        let mut cures: Vec<Repair> = Vec::new();
        for repair in candidates.by_ref().take(WORK / self.tiles.len()) {
            if (self.stop)() {
                return None;
            }
            if !cures.iter().any(|cure| cure.is_like(repair)) && self.is_cure(repair) {
                cures.push(repair);
            }
            if cures.len() == MOST_OF_A_KIND {
                break;
            }
        }
        self.has_tried_all &= candidates.next().is_none();
        Some(cures)
    }

    fn is_cure(&mut self, repair: Repair) -> bool {
        let repaired = repair.applied_to(self.tiles);
        let laid = Game::lay(&repaired).len();
        let reach = repair.reach(laid);
        if reach > self.reach {
            self.reach = reach;
            self.furthest.clear();
        }
        let is_as_good = reach == self.reach && self.furthest.len() < MOST_OF_A_KIND;
        if is_as_good && !self.furthest.iter().any(|other| other.is_like(repair)) {
            self.furthest.push(repair);
        }
        laid == repaired.len()
    }
}
