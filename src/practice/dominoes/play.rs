//! Random games with real choices, and ways of ending them that test a program.

use std::collections::BTreeMap;

use super::pitfalls::{end_with, lead, left_open};
use super::{Pair, Tiles, either_way, tile};
use crate::rules::dice::Dice;
use crate::rules::dominoes::Game;

/// How a random game is played.
#[derive(Clone, Copy)]
pub struct Style {
    /// How many different numbers the set has.
    pub numbers: usize,
    /// The percentage of tries that are doubles. `choices` is the percentage that fit two open ends.
    pub doubles: usize,
    pub choices: usize,
}

impl Style {
    /// A legal game. It is shorter if no more tiles are found that fit.
    pub fn game(self, length: usize, dice: &mut Dice) -> Tiles {
        let any = |dice: &mut Dice| dice.below(self.numbers) as u32;
        let first = any(dice);
        let mut tiles = vec![[first, if dice.below(100) < 3 * self.doubles { first } else { any(dice) }]];
        let mut game = laid(&tiles);
        while tiles.len() < length {
            let open = can_open(&game);
            let mut tries = (0..40).filter_map(|_| {
                let joint = dice.pick(&open);
                let roll = dice.below(100);
                if roll < self.doubles {
                    return Some([joint; 2]);
                }
                let other = if roll < self.doubles + self.choices { dice.pick(&open) } else { any(dice) };
                (other != joint).then(|| either_way([joint, other], dice))
            });
            let Some(next) = tries.find(|&pair| game.play(tile(pair)).is_ok()) else { break };
            tiles.push(next);
        }
        tiles
    }
}

fn laid(tiles: &[Pair]) -> Game {
    Game::lay(&tiles.iter().copied().map(tile).collect::<Vec<_>>())
}

fn can_open(game: &Game) -> Vec<u32> {
    game.can_open().into_iter().map(|number| number as u32).collect()
}

/// Changes a legal game so that it is barely legal or barely illegal. At times it stays as it is.
pub fn with_a_twist(mut tiles: Tiles, dice: &mut Dice) -> Tiles {
    let late = dice.between(tiles.len().div_ceil(2), tiles.len());
    let position = dice.pick(&[late, tiles.len()]);
    let open = can_open(&laid(&tiles[..position]));
    match dice.below(8) {
        0 => {}
        1 => {
            let fitting = tiles[..position].iter().filter(|it| it.iter().any(|number| open.contains(number)));
            let copy = dice.pick(&fitting.copied().collect::<Vec<_>>());
            tiles.insert(position, either_way(copy, dice));
        }
        2 => {
            let numbers = dice.shuffled(tiles[..position].as_flattened().to_vec());
            let closed = numbers.into_iter().find(|number| !open.contains(number)).unwrap_or(unused(&tiles));
            let other = dice.pick(&[closed, unused(&tiles), unused(&tiles)]);
            tiles.insert(position, either_way([closed, other], dice));
        }
        3 => tiles.swap(dice.below(late), late - 1),
        4 | 5 => add_the_hardest(&mut tiles, dice),
        _ => {
            // Of two numbers that could each be open, the second often cannot be once the first is.
            let before = can_open(&laid(&tiles));
            add_the_hardest(&mut tiles, dice);
            let after = can_open(&laid(&tiles));
            let lost = dice.shuffled(before).into_iter().find(|number| !after.contains(number));
            tiles.extend(lost.map(|number| either_way([number, unused(&tiles)], dice)));
        }
    }
    tiles
}

fn unused(tiles: &[Pair]) -> u32 {
    tiles.as_flattened().iter().max().map_or(0, |highest| highest + 1)
}

/// Adds the tile for which the most earlier ones have to turn round.
pub fn add_the_hardest(tiles: &mut Tiles, dice: &mut Dice) {
    let game = laid(tiles);
    let new = unused(tiles);
    let turns = |&number: &u32| game.clone().play(tile([number, new])).map_or(0, |turned| turned.len());
    let hardest = dice.shuffled(can_open(&game)).into_iter().max_by_key(turns);
    tiles.extend(hardest.map(|number| either_way([number, new], dice)));
}

/// Each set of open ends that is possible after some tiles, and in how many ways it comes about.
pub type Ways = BTreeMap<Vec<u32>, usize>;

/// How many of the tiles a method can lay within a budget, if `cost` gives what it spends on each tile.
pub fn affordable(tiles: &[Pair], budget: usize, cost: fn(&Ways) -> usize) -> usize {
    let mut ways = Ways::from([(lead(tiles[0], 4), 1)]);
    let mut spent = 0;
    for (position, &pair @ [a, b]) in tiles.iter().enumerate().skip(1) {
        let mut next = Ways::new();
        for (ends, count) in &ways {
            for number in if a == b { vec![a] } else { vec![a, b] } {
                let Some(end) = end_with(ends, number) else { continue };
                let choices = ends.iter().filter(|&&it| it == number).count();
                let mut ends = ends.clone();
                ends.splice(end..=end, left_open(pair, number, 3));
                ends.sort_unstable();
                let total = next.entry(ends).or_default();
                *total = total.saturating_add(count.saturating_mul(choices));
            }
        }
        ways = next;
        spent += cost(&ways);
        if spent > budget {
            return position;
        }
    }
    tiles.len()
}
