//! The games and tiles that stand in brackets.

use super::{Games, not_a_game, not_a_tile};
use crate::notation::dominoes::classify::{self, Content, classify};
use crate::notation::dominoes::tokens::Token;
use crate::notation::dominoes::{Fault, records, words};
use crate::notation::text;
use crate::notation::title::Title;
use crate::notation::unwrap::{Field, Line, Place, items};

impl<'a> Games<'a> {
    /// Adds a game that stands in a list or under a key.
    fn push_game(&mut self, key: &'a str, tokens: impl IntoIterator<Item = Token>) -> Result<(), Fault<'a>> {
        let mut title = if self.has_begun() { Title::None } else { self.current.title };
        title.follow_key(key);
        self.begin(title);
        self.push(tokens)?;
        self.end_game();
        Ok(())
    }

    /// `{"first": "6-6 6-5", "second": "0-6"}` holds games, `{"left": 6, "right": 5}` a tile, and `{"players": 2}` neither.
    pub(super) fn take_record(&mut self, line: &Line<'a>) -> Result<(), Fault<'a>> {
        if line.fields.iter().any(records::holds_game) || records::has_damaged_game(&line.fields) {
            let is_game =
                |field: &&Field| words::has_tile(field.text) || classify::is_damaged_tile(field.value());
            for game in line.fields.iter().filter(|field| !field.is_bracket()).filter(is_game) {
                self.push_game(game.name, records::tokens(self.file, game.text))?;
            }
            return Ok(());
        }
        let should_be_tile = self.has_begun() || line.fields.iter().any(Field::is_bracket);
        self.take_tile(line, should_be_tile)
    }

    /// Takes a list such as `[[6, 6], [6, 5]]` or `["6-6", "6-5"]`. Outside other brackets it continues the
    /// game before it.
    pub(super) fn take_list(&mut self, line: &Line<'a>, tokens: Vec<Token>) -> Result<(), Fault<'a>> {
        if !tokens.iter().any(Token::is_tile) {
            return self.take_tile(line, true);
        }
        let game_of =
            |field: &Field<'a>| records::game_of(items(field.text).filter(|_| field.text.starts_with('{'))?);
        if line.fields.first().and_then(game_of).is_some() {
            for (field, token) in line.fields.iter().zip(tokens) {
                self.follow_game(game_of(field));
                self.push([token])?;
            }
            return Ok(());
        }
        if line.is_in_brackets() {
            return self.push_game(line.key, tokens);
        }
        self.current.is_marked_off |= line.whole.contains(text::is_line_end);
        self.push(tokens)
    }

    /// Begins another game if a tile's record names one.
    fn follow_game(&mut self, name: Option<&'a str>) {
        if let Some(title) = name.map(Title::Exact).filter(|&title| title != self.current.title) {
            self.begin(title);
        }
    }

    /// Takes a list or a record that is no game.
    fn take_tile(&mut self, line: &Line<'a>, should_be_tile: bool) -> Result<(), Fault<'a>> {
        match (line.place, records::tile(self.file, &line.fields)) {
            (Place::InList, _) => Err(not_a_game(line.whole)),
            // Beside a list of tiles, `"final": [10, 5]` is a note.
            (Place::InRecord, _) => Ok(()),
            (_, Some(tile)) => {
                self.follow_game(records::game_of(line.fields.iter().copied()));
                self.push_tile(tile, records::halves(&line.fields))
            }
            _ if should_be_tile && text::has_digit(line.text) => Err(not_a_tile(line.whole)),
            _ => Ok(()),
        }
    }

    /// Takes a string or a number that stands beside games, and may be a title or an id.
    pub(super) fn take_item(&mut self, line: &Line<'a>) -> Result<(), Fault<'a>> {
        let is_in_list = line.place == Place::InList;
        if is_in_list && text::is_null(line.text) {
            return Err(not_a_game(line.text));
        }
        let has_tiles = matches!(classify(line, line.text), Content::Tiles(text) if !text::is_number(text));
        if (is_in_list && has_tiles) || records::holds_game(&Field { name: line.key, text: line.text }) {
            self.push_game(line.key, records::tokens(self.file, line.text))?;
        }
        Ok(())
    }
}
