//! One move that makes a game legal, or else one change that gets it past its first illegal tile.

#[cfg(test)]
mod tests;

use foldhash::HashSet;

use super::set::TABLE_TILES;
use super::{Game, Illegal, Reason, Tile, can_be_laid};

/// Trying a place can take as long as judging the game, so the places tried in each direction, times the
/// game's length, stay below this. That is enough for every place in a game from a double-18 set.
const WORK: usize = 10_000;
/// The same for the moves that might make the whole game legal. It is enough for all in a double-six game.
const WORK_FOR_A_CURE: usize = 30_000;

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
        cure(tiles, position)
            .or_else(|| nearest_place(game, tiles).map(|to| Self::Move { from: position, to }))
            .or_else(|| bridge(game, tiles).map(|tile| Self::Insert { position, tile }))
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

/// A move that makes the whole game legal: if possible of the illegal tile, and as short as can be.
fn cure(tiles: &[Tile], illegal: usize) -> Option<Repair> {
    if tiles.len() > TABLE_TILES {
        return None;
    }
    let all = (0..tiles.len()).flat_map(|from| (0..tiles.len()).map(move |to| (from, to)));
    let could_help = |&(from, to): &(usize, usize)| {
        from != to && from.min(to) <= illegal && share_a_number(tiles[from], tiles[to])
    };
    let mut moves: Vec<_> = all.filter(could_help).collect();
    moves.sort_by_key(|&(from, to)| (from != illegal, from.abs_diff(to), to < from));
    let tried = moves.into_iter().take(WORK_FOR_A_CURE / tiles.len());
    let mut repairs = tried.map(|(from, to)| Repair::Move { from, to });
    repairs.find(|repair| can_be_laid(repair.applied_to(tiles).into_iter()))
}

/// Where the illegal tile can be laid. Of two places that are equally near, the later one wins.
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

/// Passing a tile that shares no number with it changes nothing for a tile. So the only places worth trying are
/// just beyond one that does.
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
