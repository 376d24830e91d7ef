//! Games that can be read, but were probably meant otherwise.

use std::ops::Range;

use foldhash::HashMap;

use super::tokens::{Lexeme, Token};
use crate::notation::text;
use crate::rules::dominoes::{Set, Tile};

/// Splits the pairs in `66 65 53 30`, where the tiles have lost their dashes. As pairs they have numbers that
/// no set has, and none matches another. Each number becomes a token of its own, which is not a tile.
pub fn split_tiles_without_dashes(file: &str, tokens: &mut Vec<Token>) {
    let suspects = Vec::from_iter(tokens.iter().filter_map(|token| suspect(file, token)));
    if suspects.is_empty() {
        return;
    }
    let mut uses = HashMap::<u128, usize>::default();
    for Tile(left, right) in tokens.iter().filter_map(Token::tile) {
        *uses.entry(left).or_default() += 1;
        *uses.entry(right).or_default() += usize::from(left != right);
    }
    if suspects.iter().any(|tile| uses[&tile.0] > 1 || uses[&tile.1] > 1) {
        return;
    }
    for token in std::mem::take(tokens) {
        let Range { start, end } = token.span;
        match suspect(file, &token) {
            Some(Tile(left, right)) => tokens.extend([
                Token { lexeme: Lexeme::Number(left), span: start..start + 2 },
                Token { lexeme: Lexeme::Number(right), span: end - 2..end },
            ]),
            None => tokens.push(token),
        }
    }
}

/// A token's tile, if it may really be two tiles without dashes: `66 65`, but not `(66, 65)`, `66-65` or
/// `12 11`.
fn suspect(file: &str, token: &Token) -> Option<Tile> {
    let tile = token.tile().filter(|tile| tile.0.max(tile.1) > Set::LARGEST.highest)?;
    let are_two_tiles = matches!(
        token.text(file).as_bytes(),
        [b'0'..=b'6', b'0'..=b'6', b' ' | b',' | b';' | b'\t', b'0'..=b'6', b'0'..=b'6']
    );
    let is_in_brackets = file[..token.span.start].ends_with(text::is_opener);
    (are_two_tiles && !is_in_brackets).then_some(tile)
}

/// A round may be a whole game, or one turn for each player. The first two rounds of a file show which.
#[derive(Default)]
pub struct Rounds<'a> {
    /// The round and the player of each tile so far. The player may be empty.
    turns: Vec<(&'a str, &'a str)>,
    are_games: bool,
}

impl<'a> Rounds<'a> {
    /// Records a tile, and says whether the rounds seem to be turns: a second round has begun, and nobody
    /// played twice in the first.
    pub fn seem_turns_with(&mut self, round: &'a str, player: &'a str) -> bool {
        /// More players than any real game has.
        const MOST_PLAYERS: usize = 10;
        self.are_games |= self.turns.contains(&(round, player)) || self.turns.len() > MOST_PLAYERS;
        if self.are_games {
            return false;
        }
        self.turns.push((round, player));
        self.turns[0].0 != round
    }

    pub fn take_several_tiles(&mut self) {
        self.are_games = true;
    }
}
