use super::{Reading, Summary, Wording, Words, say};
use crate::notation::dominoes::{TypedGame, flaw, leading_tiles, typed};
use crate::rules::dominoes::{Illegal, Join, Reason, Tile, Verdict, judge, turns};

/// More tiles than this in one sentence are counted, not named.
const MOST_NAMED: usize = 6;
/// The places of a whole double-18 set are told, and no more.
const MOST_PLACED: usize = 190;

impl Wording for TypedGame {
    fn tab(words: &Words) -> String {
        say!(words, "tab-dominoes")
    }

    fn short_rule(words: &Words) -> String {
        say!(words, "short-rule-dominoes")
    }

    fn rule(words: &Words) -> String {
        say!(words, "rule-dominoes")
    }

    fn question(words: &Words) -> String {
        say!(words, "ask-dominoes")
    }

    fn full_question(words: &Words) -> String {
        say!(words, "question-dominoes")
    }

    fn verdict(words: &Words, holds: bool) -> String {
        if holds { say!(words, "legal") } else { say!(words, "illegal") }
    }

    fn explanation(&self, words: &Words) -> String {
        let tokens: Vec<_> = typed(&self.0).collect();
        let tiles = leading_tiles(&tokens);
        match tokens.get(tiles.len()) {
            Some(token) => Self::cause(words, &flaw(&self.0, token)),
            None if tiles.is_empty() => say!(words, "no-tiles-yet"),
            None => words.why_game(&tiles, &judge(&tiles)),
        }
    }

    fn summary(&self, words: &Words) -> Summary {
        let size = say!(words, "summary-game", count = typed(&self.0).count());
        Summary { beginning: self.0.chars().take(200).collect(), size }
    }
}

impl Words {
    pub fn why_game(&self, tiles: &[Tile], verdict: &Verdict) -> String {
        if let Some(illegal) = &verdict.illegal {
            return format!("{} {}", say!(self, "illegal-word"), self.illegal_at(tiles, illegal));
        }
        let mut sentences = vec![say!(self, "all-laid", count = tiles.len())];
        let lies = |(position, join): (usize, &Option<Join>)| {
            let Join { on, by } = (*join)?;
            let (tile, on) = (tiles[position].to_string(), tiles[on].to_string());
            Some(say!(self, "tile-lies", tile = tile, number = by.to_string(), on = on))
        };
        let places: Vec<_> =
            verdict.placement.iter().enumerate().filter_map(lies).take(MOST_PLACED).collect();
        if !places.is_empty() {
            let more = if places.len() + 1 < tiles.len() { ", …" } else { "." };
            sentences.push(say!(self, "placement", places = (places.join(", ") + more)));
        }
        let turns = turns(tiles).into_iter().take(MOST_NAMED);
        sentences.extend(turns.map(|(position, turned)| self.turned_for(tiles, position, &turned)));
        sentences.push(self.can_open(&verdict.can_open));
        sentences.join(" ")
    }

    /// Which tiles have to lie the other way round, so that the tile at `position` has a place.
    pub fn turned_for(&self, tiles: &[Tile], position: usize, turned: &[usize]) -> String {
        let (tile, named) = (tiles[position].to_string(), self.tiles(tiles, turned));
        say!(self, "moved", tile = tile, count = turned.len(), tiles = named)
    }

    /// `4 (2-3)`
    fn tile(&self, tiles: &[Tile], position: usize) -> String {
        format!("{} ({})", position + 1, tiles[position])
    }

    /// `tile 4 (2-3)`, or several.
    pub fn tiles(&self, tiles: &[Tile], positions: &[usize]) -> String {
        let named = self.list(positions.iter().map(|&position| self.tile(tiles, position)), MOST_NAMED);
        say!(self, "tiles-named", count = positions.len(), tiles = named)
    }

    /// What follows the word for an illegal game: at which tile, and why.
    pub fn illegal_at(&self, tiles: &[Tile], illegal: &Illegal) -> String {
        say!(self, "illegal-at", position = (illegal.position + 1), reason = self.why_illegal(tiles, illegal))
    }

    fn why_illegal(&self, tiles: &[Tile], illegal: &Illegal) -> String {
        let tile = tiles[illegal.position];
        let either = |numbers: &[u128]| match numbers {
            [first, second] if first != second => {
                say!(self, "either", first = first.to_string(), second = second.to_string())
            }
            _ => numbers[0].to_string(),
        };
        let numbers = either(&[tile.0, tile.1]);
        match illegal.reason {
            Reason::Duplicate { earlier } => {
                say!(self, "why-duplicate", tile = tile.to_string(), earlier = (earlier + 1))
            }
            Reason::NotInPlay => say!(self, "why-not-in-play", numbers = numbers),
            Reason::Covered => {
                say!(self, "why-covered", numbers = numbers, tiles = self.tiles(tiles, &illegal.covering))
            }
            Reason::Needed { holder, number, stranded } => say!(
                self,
                "why-needed",
                numbers = numbers,
                holder = self.tile(tiles, holder),
                number = number.to_string(),
                stranded = self.tile(tiles, stranded),
            ),
        }
    }

    pub fn can_open(&self, numbers: &[u128]) -> String {
        say!(self, "can-open", numbers = self.list(numbers.iter().map(u128::to_string), 20))
    }
}
