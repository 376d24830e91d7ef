use super::{Summary, Wording, Words, capitalised, say};
use crate::notation::dominoes::{TypedGame, flaw, leading_tiles, typed};
use crate::rules::dominoes::{Game, Illegal, Join, Reason, Repair, TABLE_TILES, Tile, Verdict, judge, turns};

/// More tiles than this in one sentence are counted, not named.
const MOST_NAMED: usize = 6;
/// The most numbers that a list names: all those of a double-18 set.
const MOST_NUMBERS: usize = 19;
/// For up to this many tiles, `because` says what each lies on. For more, it only lists them, each turned the
/// way it is laid.
const MOST_SPELT_OUT: usize = 5;
const MOST_AS_LAID: usize = 30;

impl Wording for TypedGame {
    fn tab(words: &Words) -> String {
        say!(words, "tab-dominoes")
    }

    fn short_rule(&self, words: &Words) -> String {
        say!(words, "short-rule-dominoes")
    }

    fn rule(&self, words: &Words) -> String {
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
            Some(token) => words.cause(&flaw(&self.0, token)),
            None if tiles.is_empty() => say!(words, "no-tiles-yet"),
            None => words.why_game(&tiles, &judge(&tiles)),
        }
    }

    fn because(&self, words: &Words) -> String {
        let tiles = leading_tiles(&typed(&self.0).collect::<Vec<_>>());
        let verdict = judge(&tiles);
        if let Some(illegal) = &verdict.illegal {
            let reason = words.why_illegal(&tiles, illegal);
            return say!(words, "because-illegal", position = (illegal.position + 1), reason = reason);
        }
        if tiles.len() > MOST_SPELT_OUT {
            let laid = Game::lay(&tiles).as_laid(&tiles);
            let shown: Vec<_> = laid.iter().take(MOST_AS_LAID).map(Tile::to_string).collect();
            let end = if shown.len() < tiles.len() { " …" } else { "." };
            return say!(words, "because-as-laid", tiles = (shown.join(" ") + end));
        }
        // The picture beside this sentence may use any end that shows the number, so a neighbour is named
        // only if no other tile could offer that end.
        let is_certain = |position, number| {
            let leaves_it_open = |&earlier: &usize| match verdict.placement[earlier] {
                Some(join) if tiles[earlier].0 != tiles[earlier].1 && join.by == number => false,
                _ => tiles[earlier].0 == number || tiles[earlier].1 == number,
            };
            (0..position).filter(leaves_it_open).count() == 1
        };
        match words.places(&tiles, &verdict, is_certain) {
            Some(places) => say!(words, "because-laid", places = places),
            None => say!(words, "because-lead"),
        }
    }

    fn summary(&self, words: &Words) -> Summary {
        let size = say!(words, "summary-game", count = typed(&self.0).count());
        Summary { beginning: self.0.chars().take(200).collect(), size }
    }
}

/// The earlier tiles that `why_illegal` speaks of.
pub fn named_tiles(illegal: &Illegal) -> Vec<usize> {
    match illegal.reason {
        Reason::Duplicate { earlier } => vec![earlier],
        Reason::NotInPlay => Vec::new(),
        Reason::Covered => illegal.covering.clone(),
        Reason::Needed { holder, stranded, .. } => vec![holder, stranded],
    }
}

impl Words {
    pub fn why_game(&self, tiles: &[Tile], verdict: &Verdict) -> String {
        if let Some(illegal) = &verdict.illegal {
            let reason = self.why_illegal(tiles, illegal);
            return say!(self, "illegal-at", position = (illegal.position + 1), reason = reason);
        }
        let mut sentences = vec![say!(self, "all-laid", count = tiles.len())];
        let places = self.places(tiles, verdict, |_, _| true);
        sentences.extend(places.map(|places| say!(self, "placement", places = places)));
        let turns = turns(tiles).into_iter().take(MOST_NAMED);
        sentences.extend(turns.map(|(position, turned)| self.turned_for(tiles, position, &turned)));
        let openings = Game::lay(tiles).openings();
        sentences.push(self.can_open(&openings.shown));
        if !openings.after_turning.is_empty() {
            sentences.push(say!(
                self,
                "can-open-by-turning",
                numbers = self.numbers(&openings.after_turning)
            ));
        }
        sentences.join(" ")
    }

    /// Where the tiles lie, as the end of a sentence. `None` if there is only the lead. `names_neighbour`
    /// gets a tile's position and the number that it covers, and decides whether to name the tile that it
    /// lies on.
    fn places(
        &self,
        tiles: &[Tile],
        verdict: &Verdict,
        names_neighbour: impl Fn(usize, u128) -> bool,
    ) -> Option<String> {
        let lies = |(position, join): (usize, &Option<Join>)| {
            let Join { on, by } = (*join)?;
            let tile = tiles[position].to_string();
            let on = tiles[on].to_string();
            Some(if names_neighbour(position, by) {
                say!(self, "tile-lies", tile = tile, number = by.to_string(), on = on)
            } else {
                say!(self, "tile-lies-on-any", tile = tile, number = by.to_string())
            })
        };
        let places: Vec<_> =
            verdict.placement.iter().enumerate().filter_map(lies).take(TABLE_TILES).collect();
        let more = if places.len() + 1 < tiles.len() { ", …" } else { "." };
        (!places.is_empty()).then(|| places.join(", ") + more)
    }

    /// Which tiles have to lie the other way round, so that the tile at `position` has a place.
    pub fn turned_for(&self, tiles: &[Tile], position: usize, turned: &[usize]) -> String {
        let tile = tiles[position].to_string();
        let named = self.tiles(tiles, turned);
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

    /// The reason in one sentence, for a slide. It names tiles by their numbers.
    pub fn illegal_gist(&self, tiles: &[Tile], illegal: &Illegal) -> String {
        let tile = tiles[illegal.position].to_string();
        let numbers = self.either_number(tiles[illegal.position]);
        match illegal.reason {
            Reason::Duplicate { .. } => say!(self, "gist-duplicate", tile = tile),
            Reason::NotInPlay => capitalised(&self.why_illegal(tiles, illegal)),
            Reason::Covered => say!(self, "gist-no-open-end", numbers = numbers),
            Reason::Needed { holder, number, stranded } => say!(
                self,
                "gist-needed",
                numbers = numbers,
                holder = tiles[holder].to_string(),
                number = number.to_string(),
                stranded = tiles[stranded].to_string(),
            ),
        }
    }

    pub fn repair(&self, tiles: &[Tile], repair: Repair) -> String {
        match repair {
            Repair::Retype { position, tile } => say!(
                self,
                "repair-retype",
                position = (position + 1),
                new = tile.to_string(),
                old = tiles[position].to_string()
            ),
            Repair::Drop { position } => {
                say!(self, "repair-drop", position = (position + 1), tile = tiles[position].to_string())
            }
            Repair::Move { from, to } => {
                let tile = tiles[from].to_string();
                let other = self.tile(tiles, to);
                if to < from {
                    say!(self, "repair-earlier", position = (from + 1), tile = tile, other = other)
                } else {
                    say!(self, "repair-later", position = (from + 1), tile = tile, other = other)
                }
            }
            Repair::Insert { position, tile } => {
                say!(self, "repair-insert", tile = tile.to_string(), position = (position + 1))
            }
        }
    }

    /// `3 or 4`
    fn either_number(&self, tile: Tile) -> String {
        let first = tile.0.to_string();
        let second = tile.1.to_string();
        if tile.is_double() { first } else { say!(self, "either", first = first, second = second) }
    }

    pub fn why_illegal(&self, tiles: &[Tile], illegal: &Illegal) -> String {
        let tile = tiles[illegal.position];
        let numbers = self.either_number(tile);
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
        say!(self, "can-open", numbers = self.numbers(numbers))
    }

    pub fn numbers(&self, numbers: &[u128]) -> String {
        self.list(numbers.iter().map(u128::to_string), MOST_NUMBERS)
    }
}
