//! Random legal games.

use foldhash::HashSet;

use crate::app::task::Stop;
use crate::rules::dice::Dice;
use crate::rules::dominoes::{Set, Tile, highest_number};

/// The length of a new game if the game on show is empty.
const USUAL_LENGTH: usize = 8;
/// How many games are tried, since one can get stuck before it is long enough. The longest is taken.
const GAMES: usize = 20;
/// A game counts as stuck when this many tiles in a row were already played.
const DRAWS: usize = 200;
const LARGEST_DRAWN: u128 = 999_999_999;

/// A random game from the same set as `model`, and of the same length if possible. `None` if it was stopped.
pub fn game_like(model: &[Tile], dice: &mut Dice, stop: Stop) -> Option<Vec<Tile>> {
    let highest = Set::holding(model).map_or_else(|| highest_number(model), |set| set.highest);
    let length = if model.is_empty() { USUAL_LENGTH } else { model.len() };
    let mut longest = Vec::new();
    for _ in 0..GAMES {
        let game = random_game(highest, length, dice);
        if game.len() > longest.len() {
            longest = game;
        }
        if longest.len() == length {
            break;
        }
        if stop() {
            return None;
        }
    }
    // Without the set's highest number, the next new game might come from a smaller set.
    let present = highest_number(&longest);
    let raised = |number| if number == present { highest } else { number };
    Some(longest.into_iter().map(|Tile(a, b)| Tile(raised(a), raised(b))).collect())
}

fn random_game(highest: u128, length: usize, dice: &mut Dice) -> Vec<Tile> {
    let numbers = highest.min(LARGEST_DRAWN) as usize + 1;
    let any_number = |dice: &mut Dice| dice.below(numbers) as u128;
    // In a large set chance alone would hardly ever bring a double, and the game would be one long chain.
    let tile_on = |near, dice: &mut Dice| Tile(near, if dice.one_in(8) { near } else { any_number(dice) });
    let lead = tile_on(any_number(dice), dice);
    let mut game = vec![lead];
    let mut ends = Vec::from_iter(lead.open_ends(true));
    let mut played = HashSet::from_iter([lead.identity()]);
    while game.len() < length {
        let mut draws = (0..DRAWS).map(|_| {
            let end = dice.below(ends.len());
            (end, tile_on(ends[end], dice))
        });
        let Some((end, tile)) = draws.find(|(_, tile)| played.insert(tile.identity())) else { break };
        ends.swap_remove(end);
        ends.extend(tile.open_ends(false));
        game.push(tile);
    }
    game
}
