//! Exercises on Five Up.

mod pitfalls;
mod play;
mod questions;
mod simpler;
mod traps;
mod trials;

use super::judge::{Thinning, Trials};
use super::quiz::{Answerer, Difficulty};
use super::starter::Assignment;
use super::{Mistake, Practice, Sentence};
use crate::notation::dominoes::TypedGame;
use crate::rules::dice::Dice;
use crate::rules::dominoes::{Tile, can_be_laid};
use crate::wording::say;

/// A tile's numbers in the order written.
type Pair = [u32; 2];
/// A game's tiles in the order played. There is at least one.
type Tiles = Vec<Pair>;

fn tile([a, b]: Pair) -> Tile {
    Tile(a.into(), b.into())
}

fn is_legal(tiles: &[Pair]) -> bool {
    can_be_laid(tiles.iter().copied().map(tile))
}

fn either_way([a, b]: Pair, dice: &mut Dice) -> Pair {
    dice.pick(&[[a, b], [b, a]])
}

impl Practice for TypedGame {
    type Case = Tiles;

    const TASK: Assignment = Assignment {
        adjective: "legal",
        parameter: "tiles",
        in_names: "domino(e?s)?|five[ _-]?up",
        rule: |words| say!(words, "starter-dominoes"),
        shape: |words| say!(words, "starter-dominoes-shape"),
    };

    const PITFALLS: &[Mistake<Tiles>] = pitfalls::ALL;

    const THINNING: Thinning = Thinning { small_true: 4, small_false: 10, larger: 2 };

    fn answer(tiles: &Tiles) -> bool {
        is_legal(tiles)
    }

    fn from_case(tiles: &Tiles) -> Self {
        Self(tiles.iter().map(|&pair| tile(pair).to_string()).collect::<Vec<_>>().join(" "))
    }

    fn json(tiles: &Tiles) -> String {
        serde_json::to_string(tiles).expect("numbers can be written")
    }

    fn draft(_: &Mistake<Tiles>, holds: bool, difficulty: Difficulty, dice: &mut Dice) -> Option<Tiles> {
        let length = match difficulty.answerer {
            // Some pitfalls need six tiles. So most games have six, or their length would tell the answer.
            Answerer::Person => difficulty.scale(4, 9).min(6),
            Answerer::Program => difficulty.scale(7, 9),
        };
        questions::draft(holds, length, dice)
    }

    fn trials(dice: &mut Dice) -> Trials<Tiles> {
        trials::trials(dice)
    }

    fn size(tiles: &Tiles) -> [u64; 3] {
        simpler::size(tiles)
    }

    fn simpler(tiles: &Tiles) -> Vec<Tiles> {
        simpler::simpler(tiles)
    }

    fn note(tiles: &Tiles) -> Option<Sentence> {
        (tiles == trials::DISPUTED).then_some(|words| say!(words, "judge-disputed"))
    }
}
