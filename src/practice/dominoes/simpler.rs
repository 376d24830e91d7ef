//! Games with fewer tiles or smaller numbers.

use super::{Pair, Tiles};
use crate::practice::with_gaps;

/// With more tiles or numbers than this, there are too many ways to change two things at once.
const FEW: usize = 10;

pub fn size(tiles: &Tiles) -> [u64; 3] {
    let pips = |&[a, b]: &Pair| u64::from(a) + u64::from(b);
    // Of games that are otherwise alike, the one with its small numbers first reads best.
    let disorder =
        tiles.iter().rev().zip(0..).map(|(tile, early)| early * pips(tile) + u64::from(tile[0] > tile[1]));
    [tiles.len() as u64, tiles.iter().map(pips).sum(), disorder.sum()]
}

pub fn simpler(tiles: &Tiles) -> Vec<Tiles> {
    let mut games = [shorter(tiles), with_smaller_numbers(tiles), reordered(tiles)].concat();
    games.retain(|game| !game.is_empty());
    // Most mistakes do not depend on the numbers, so every step tries to tidy those too.
    let tidied: Vec<_> =
        games.iter().filter(|game| game.len() < tiles.len()).map(|it| counted_up(it)).collect();
    [games, tidied].concat()
}

fn renamed(tiles: &[Pair], rename: impl Fn(u32) -> u32) -> Tiles {
    tiles.iter().map(|tile| tile.map(&rename)).collect()
}

fn merged(tiles: &[Pair], from: u32, into: u32) -> Tiles {
    renamed(tiles, |number| if number == from { into } else { number })
}

/// Each number once, in the order of appearance.
fn numbers(tiles: &[Pair]) -> Vec<u32> {
    let mut numbers = Vec::new();
    for &number in tiles.as_flattened() {
        if !numbers.contains(&number) {
            numbers.push(number);
        }
    }
    numbers
}

fn ranked(tiles: &[Pair], order: &[u32]) -> Tiles {
    renamed(tiles, |number| order.iter().take_while(|&&it| it != number).count() as u32)
}

fn counted_up(tiles: &[Pair]) -> Tiles {
    ranked(tiles, &numbers(tiles))
}

fn without(tiles: &[Pair], position: usize) -> Tiles {
    [&tiles[..position], &tiles[position + 1..]].concat()
}

fn shorter(tiles: &[Pair]) -> Vec<Tiles> {
    let mut games: Vec<_> = with_gaps(tiles).collect();
    let numbers = numbers(tiles);
    for (position, &[a, b]) in tiles.iter().enumerate() {
        let rest = without(tiles, position);
        // Merging a tile's numbers closes the gap that it leaves.
        games.push(merged(&rest, a.max(b), a.min(b)));
        games.extend([tiles[..position].to_vec(), tiles[position..].to_vec()]);
        if tiles.len() <= 2 * FEW {
            games.extend((0..position).map(|earlier| without(&rest, earlier)));
        }
        if tiles.len() <= FEW {
            games.extend(
                (1..rest.len())
                    .map(|new_lead| [&rest[new_lead..=new_lead], &without(&rest, new_lead)].concat()),
            );
            // Another tile may take over the job of the one that is left out.
            for (half, number) in (0..2 * rest.len()).flat_map(|half| [a, b].map(|number| (half, number))) {
                let mut game = rest.clone();
                game.as_flattened_mut()[half] = number;
                games.push(game);
            }
        }
    }
    for number in numbers {
        games.push(tiles.iter().copied().filter(|tile| !tile.contains(&number)).collect());
    }
    games
}

fn with_smaller_numbers(tiles: &[Pair]) -> Vec<Tiles> {
    let mut sorted = numbers(tiles);
    sorted.sort_unstable();
    let mut games = vec![counted_up(tiles), ranked(tiles, &sorted), renamed(tiles, |it| it - sorted[0])];
    games.extend([2, 10].map(|divisor| renamed(tiles, |number| number / divisor)));
    for &high in sorted.iter().rev().take(FEW) {
        let limits = (3..31).map(|bits| 1 << bits).chain((1..10).map(|digits| 10_u32.pow(digits)));
        let nearer = (0..31).map(|bits| high.saturating_sub(1 << bits));
        for low in (0..=13).chain(limits).chain(nearer).filter(|&low| low < high) {
            let swap = |number| {
                if number == high {
                    low
                } else if number == low {
                    high
                } else {
                    number
                }
            };
            games.extend([merged(tiles, high, low), renamed(tiles, swap)]);
            // Numbers that a program mixes up must keep their distance, so lower them together.
            games.push(renamed(tiles, |number| if number >= high { number - (high - low) } else { number }));
        }
    }
    games
}

fn reordered(tiles: &[Pair]) -> Vec<Tiles> {
    let mut games = vec![tiles.iter().map(|&[a, b]| [a.min(b), a.max(b)]).collect()];
    for position in (0..tiles.len()).filter(|_| tiles.len() <= FEW) {
        let mut turned = tiles.to_vec();
        let mut swapped = tiles.to_vec();
        turned[position].reverse();
        swapped.swap(position.saturating_sub(1), position);
        games.extend([turned, swapped]);
    }
    games
}
