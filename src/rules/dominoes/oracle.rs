//! Five Up by the obvious methods, and games to try them on. The benchmarks use this file too.

use std::collections::HashSet;

use fastrand::Rng;

use super::Tile;

/// The open ends that a lead leaves, sorted.
pub fn lead(Tile(a, b): Tile) -> Vec<u128> {
    if a == b { vec![a; 4] } else { vec![a.min(b), a.max(b)] }
}

/// The open ends, sorted, after the tile covers `number`. `None` if no end shows that number.
pub fn cover(ends: &[u128], Tile(a, b): Tile, number: u128) -> Option<Vec<u128>> {
    let mut ends = ends.to_vec();
    ends.remove(ends.iter().position(|&end| end == number)?);
    ends.extend(if a == b { vec![a; 3] } else { vec![if a == number { b } else { a }] });
    ends.sort_unstable();
    Some(ends)
}

/// Keeps every possible set of open ends. Returns how many tiles can be laid, and the sets after them.
/// `pinned` is a tile's position and the only number that it may cover.
pub fn every_placement(tiles: &[Tile], pinned: Option<(usize, u128)>) -> (usize, HashSet<Vec<u128>>) {
    let mut states = HashSet::from([lead(tiles[0])]);
    for (position, &tile) in tiles.iter().enumerate().skip(1) {
        let numbers = match pinned {
            Some((at, number)) if at == position => [number; 2],
            _ => [tile.0, tile.1],
        };
        let next: HashSet<_> =
            states.iter().flat_map(|ends| numbers.map(|n| cover(ends, tile, n))).flatten().collect();
        if next.is_empty() || tiles[..position].iter().any(|&earlier| lead(earlier) == lead(tile)) {
            return (position, states);
        }
        states = next;
    }
    (tiles.len(), states)
}

/// A legal game with the set up to double-`highest`, played at random until no tile fits.
pub fn full_game(highest: u128, rng: &mut Rng) -> Vec<Tile> {
    let mut pool: Vec<_> = (0..=highest).flat_map(|a| (0..=a).map(move |b| Tile(a, b))).collect();
    let mut game = vec![pool.swap_remove(rng.usize(..pool.len()))];
    let mut ends = lead(game[0]);
    loop {
        rng.shuffle(&mut pool);
        pool.iter_mut().filter(|_| rng.bool()).for_each(|tile| *tile = Tile(tile.1, tile.0));
        let is_reversed = rng.usize(..2) == 1;
        let lay = |tile: Tile| {
            let [first, second] = if is_reversed { [tile.1, tile.0] } else { [tile.0, tile.1] };
            cover(&ends, tile, first).or_else(|| cover(&ends, tile, second))
        };
        let fitting = pool.iter().enumerate().find_map(|(index, &tile)| Some((index, lay(tile)?)));
        let Some((index, next)) = fitting else { return game };
        game.push(pool.swap_remove(index));
        ends = next;
    }
}
