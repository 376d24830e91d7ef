//! The games that the judge tries.

use super::play::{Style, add_the_hardest, affordable, with_a_twist};
use super::{Pair, Tiles, either_way, is_legal};
use crate::practice::judge::Trials;
use crate::rules::dice::Dice;

/// A game that the programming task lists as legal, but that cannot be laid.
pub const DISPUTED: &[Pair] = &[[12, 12], [12, 1], [3, 12], [3, 1], [1, 2], [3, 3]];

const EXAMPLES: &[&[Pair]] = &[
    &[[0, 6]],
    &[[0, 6], [6, 0]],
    &[[6, 6], [6, 5], [5, 3], [3, 0]],
    &[[6, 6], [6, 5], [3, 0], [5, 3]],
    &[[1, 1], [1, 2], [1, 3], [1, 4], [1, 5], [1, 6]],
    &[[1, 1], [1, 2], [1, 3], [1, 4], [1, 5], [3, 6], [1, 6]],
    DISPUTED,
    // This game has five 1s open at once, and needs them all. Random games seldom have more of a number than
    // a double brings.
    &[[0, 0], [0, 1], [1, 1], [0, 2], [2, 1], [0, 3], [3, 1], [1, 4], [1, 5], [1, 6], [1, 7], [1, 8]],
];

#[rustfmt::skip]
const LONG_EXAMPLE: &[Pair] = &[
    [5, 5], [5, 4], [5, 0], [0, 6], [6, 6], [6, 4], [6, 2], [2, 1], [6, 3],
    [5, 1], [1, 1], [1, 6], [4, 1], [1, 0], [0, 0], [2, 0], [3, 0], [0, 4],
];

/// Programs pack two numbers into one, or one into a few bits. Numbers that are this far apart then collide.
const STRIDES: [u32; 14] = [7, 10, 13, 16, 32, 64, 100, 128, 256, 1000, 1024, 10_000, 1 << 16, 1 << 24];

pub fn trials(dice: &mut Dice) -> Trials<Tiles> {
    let examples = EXAMPLES.iter().map(|tiles| tiles.to_vec()).collect();
    let double_six = with_many_choices(120, 7, 300, dice);
    let larger_sets = [with_many_choices(16, 10, 1000, dice), with_many_choices(4, 13, 4000, dice)].concat();
    Trials { small: small(dice), examples, larger: larger(dice), demanding: vec![double_six, larger_sets] }
}

/// Random longer games. Each is cut off where trying every end for every tile would take too many steps.
fn larger(dice: &mut Dice) -> Vec<Tiles> {
    let mut games = vec![LONG_EXAMPLE.to_vec()];
    for (count, length, steps, style) in [
        (900, 12, 150, Style { numbers: 6, doubles: 20, choices: 40 }),
        (700, 16, 150, Style { numbers: 9, doubles: 12, choices: 40 }),
        (80, 50, 600, Style { numbers: 13, doubles: 3, choices: 20 }),
        (24, 300, 1000, Style { numbers: 100, doubles: 0, choices: 1 }),
    ] {
        for _ in 0..count {
            let mut tiles = style.game(dice.between(length / 2, length), dice);
            tiles.truncate(affordable(&tiles, steps, |ways| ways.values().sum()));
            let tiles = with_a_twist(tiles, dice);
            games.push(if style.numbers < 10 && dice.one_in(3) {
                with_odd_numbers(&tiles, dice)
            } else {
                tiles
            });
        }
    }
    games.sort_by_key(Vec::len);
    games
}

/// Random games in which many tiles fit two ends. Each is cut off where keeping every set of open ends would
/// take too many steps.
fn with_many_choices(count: usize, numbers: usize, steps: usize, dice: &mut Dice) -> Vec<Tiles> {
    let game = |_| {
        let mut tiles = Style { numbers, doubles: 20, choices: 40 }.game(numbers * numbers, dice);
        tiles.truncate(affordable(&tiles, steps, |ways| ways.len()));
        // After these tiles few placements still work, and they are far from the first that comes to mind.
        (0..dice.below(numbers)).for_each(|_| add_the_hardest(&mut tiles, dice));
        with_a_twist(tiles, dice)
    };
    (0..count).map(game).collect()
}

/// Every game of up to six tiles apart from renaming, up to its first illegal tile or one further.
fn small(dice: &mut Dice) -> Vec<Tiles> {
    let mut games = Vec::new();
    let mut unfinished = vec![Tiles::new()];
    for length in 1..=6 {
        let longer: Vec<_> = unfinished.iter().flat_map(continuations).collect();
        for tiles in &longer {
            if length <= 4 && is_legal(&tiles[..length - 1]) {
                games.extend((0..1 << length).map(|turned| written(tiles, turned)));
            } else {
                games.push(tiles.iter().map(|&tile| either_way(tile, dice)).collect());
            }
        }
        let goes_on = |tiles: &Tiles| is_legal(if length <= 3 { &tiles[..length - 1] } else { tiles });
        unfinished = longer.into_iter().filter(goes_on).collect();
    }
    games
}

/// The game with one more tile, for each tile that differs in more than the names of its new numbers.
fn continuations(tiles: &Tiles) -> Vec<Tiles> {
    let new = tiles.as_flattened().iter().max().map_or(0, |highest| highest + 1);
    let next = (0..=new).flat_map(|high| (0..=high).map(move |low| [low, high])).chain([[new, new + 1]]);
    next.map(|tile| [tiles.as_slice(), &[tile]].concat()).collect()
}

/// Writes a tile the other way round if the bit for its position is set in `turned`.
fn written(tiles: &[Pair], turned: usize) -> Tiles {
    let write =
        |(position, &[a, b]): (usize, &Pair)| if turned >> position & 1 == 1 { [b, a] } else { [a, b] };
    tiles.iter().enumerate().map(write).collect()
}

/// Renames the numbers to ones that collide in a program that packs or joins them into keys.
fn with_odd_numbers(tiles: &[Pair], dice: &mut Dice) -> Tiles {
    let stride = dice.pick(&STRIDES);
    let names = match dice.below(8) {
        0 => dice.shuffled((0..9).map(|less| i32::MAX as u32 - less)),
        1 | 2 => dice.shuffled([1, 2, 11, 12, 21, 22, 111, 112, 121]),
        _ => dice.shuffled((0..9).map(|it| it / 3 * stride + it % 3)),
    };
    // A twist can bring in numbers past the ninth.
    let rename = |number: u32| names.get(number as usize).copied().unwrap_or(3 * stride + 200 + number);
    tiles.iter().map(|tile| tile.map(rename)).collect()
}
