//! New puzzles, for the editor and the command line.

use std::ops::RangeInclusive;

use crate::app::puzzles::Maker;
use crate::notation::number_range;
use crate::notation::sudoku::Sheet;
use crate::rules::stop::within;
use crate::rules::sudoku::{Board, Contradiction, Level, Recipe, Symmetry};
use crate::wording::{Words, say};

/// How many chains `new hard` allows by default. Nearly half of all hard puzzles need more, and are a chore.
const FEW_CHAINS: RangeInclusive<usize> = 1..=5;

/// Reads what follows `new`: a level, `symmetric`, and a number of chains. The command line's flags work too.
pub fn wished(wish: &str, mut recipe: Recipe, words: &Words) -> Result<Recipe, String> {
    for word in wish.to_lowercase().split_whitespace().map(|word| word.trim_start_matches('-')) {
        let is_named = |level: &Level| word == level.name() || word == words.level(*level);
        if let Some(level) = Recipe::LEVELS.into_iter().find(is_named) {
            recipe.level = Some(level);
        } else if word == "symmetric" || word == say!(words, "wish-symmetric") {
            recipe.symmetry = Symmetry::HalfTurn;
        } else if let Some(chains) = number_range(word) {
            recipe.chains = Some(chains);
        } else if !["level", "chains"].contains(&word) {
            return Err(say!(words, "new-takes-level"));
        }
    }
    if recipe.level == Some(Level::Hard) {
        recipe.chains.get_or_insert(FEW_CHAINS);
    }
    Ok(recipe)
}

pub fn maker(
    recipe: Recipe,
    sheet: impl Fn(Board) -> Sheet + Send + 'static,
    words: &Words,
) -> Result<Maker, String> {
    let side = recipe.shape.side();
    match recipe.contradiction() {
        Some(Contradiction::TooSmallForLevel) => {
            return Err(say!(words, "only-easy", side = side, least = Recipe::LEAST_SIDE_BEYOND_EASY));
        }
        Some(Contradiction::ChainsAgainstLevel) => return Err(say!(words, "chains-against-level")),
        None => {}
    }
    let seconds = recipe.time_limit().unwrap_or_default().as_secs();
    let not_found = say!(words, "chains-not-found", side = side, seconds = seconds);
    Ok(Box::new(move |dice, stop| {
        let board = match recipe.time_limit() {
            Some(limit) => recipe.generate(dice, &within(limit, stop)),
            None => recipe.generate(dice, stop),
        };
        match board {
            Some(board) => Some(Ok(sheet(board).into())),
            None if stop() => None,
            None => Some(Err(not_found.clone())),
        }
    }))
}
