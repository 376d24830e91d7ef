//! One change that gets a game past its first illegal tile. Later tiles may still be illegal.

#[cfg(test)]
mod tests;

use foldhash::HashSet;

use super::{Game, Illegal, Reason, Tile};

/// Trying a place can take as long as judging the game, so the places tried in each direction, times the
/// game's length, stay below this. That is enough for every place in a game from a double-18 set.
const WORK: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Repair {
    /// Takes out the second copy of a tile.
    Drop { position: usize },
    /// The tile has position `to` afterwards. It and all tiles that it passes can then be laid.
    Move { from: usize, to: usize },
    /// Plays a tile that the game lacks just before the illegal one.
    Insert { position: usize, tile: Tile },
}

impl Repair {
    /// `game` holds the tiles before the illegal one.
    pub fn find(game: &Game, tiles: &[Tile], illegal: &Illegal) -> Option<Self> {
        let position = illegal.position;
        if matches!(illegal.reason, Reason::Duplicate { .. }) {
            return Some(Self::Drop { position });
        }
        match nearest_place(game, tiles) {
            Some(to) => Some(Self::Move { from: position, to }),
            None => bridge(game, tiles).map(|tile| Self::Insert { position, tile }),
        }
    }

    pub fn applied_to(self, tiles: &[Tile]) -> Vec<Tile> {
        let mut repaired = tiles.to_vec();
        match self {
            Self::Drop { position } => _ = repaired.remove(position),
            Self::Move { from, to } => {
                let tile = repaired.remove(from);
                repaired.insert(to, tile);
            }
            Self::Insert { position, tile } => repaired.insert(position, tile),
        }
        repaired
    }
}

/// Passing a tile that shares no number with it changes nothing for the illegal one. So the only places worth
/// trying are just beyond a tile that does. Of two that are equally near, the later one wins.
fn nearest_place(game: &Game, tiles: &[Tile]) -> Option<usize> {
    let (from, tries) = (game.len(), (WORK / tiles.len()).max(1));
    let later = later_place(game.clone(), tiles, tries);
    let is_nearer = |&to: &usize| later.is_none_or(|later| from - to < later - from);
    let fits = |&to: &usize| Game::lay(&Repair::Move { from, to }.applied_to(&tiles[..=from])).len() > from;
    let earlier = (0..from).rev().take_while(is_nearer).filter(|&to| share_a_number(tiles[to], tiles[from]));
    earlier.take(tries).find(fits).or(later)
}

/// Plays on without the illegal tile until it fits.
fn later_place(mut game: Game, tiles: &[Tile], mut tries: usize) -> Option<usize> {
    let illegal = tiles[game.len()];
    for (to, &tile) in tiles.iter().enumerate().skip(game.len() + 1) {
        game.play(tile).ok()?;
        if share_a_number(tile, illegal) {
            tries = tries.checked_sub(1)?;
            if game.play(illegal).is_ok() {
                return Some(to);
            }
        }
    }
    None
}

fn share_a_number(a: Tile, b: Tile) -> bool {
    a.has(b.0) || a.has(b.1)
}

/// A tile that the game lacks, from a number that can be open to a number of the illegal tile.
fn bridge(game: &Game, tiles: &[Tile]) -> Option<Tile> {
    let illegal = tiles[game.len()];
    let rivals = tiles.iter().filter(|&&tile| share_a_number(tile, illegal));
    let taken: HashSet<_> = rivals.map(|tile| tile.identity()).collect();
    let openings = game.openings();
    let mut bridges = openings.all().flat_map(|open| [Tile(open, illegal.0), Tile(open, illegal.1)]);
    bridges.find(|tile| !taken.contains(&tile.identity()))
}
