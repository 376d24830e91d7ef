//! The lines outside brackets: the rows of a table, tiles, labels and words.

use super::{Games, LineAbove, not_a_tile};
use crate::notation::dominoes::classify::{self, Content, classify};
use crate::notation::dominoes::exact::RecordShape;
use crate::notation::dominoes::tokens::{Lexeme, Token};
use crate::notation::dominoes::{Cause, Fault, records, words};
use crate::notation::slots::Holds;
use crate::notation::text;
use crate::notation::title::Title;
use crate::notation::unwrap::{Construct, Field, Line, Place};

impl<'a> Games<'a> {
    pub(super) fn take_row(
        &mut self,
        line: &Line<'a>,
        row: records::TileRecord<'a>,
    ) -> Result<(), Fault<'a>> {
        if let Some(game) = row.game.filter(|field| text::is_lost_value(field.value())) {
            return Err(Cause::NoGameInRow.at(game.text));
        }
        if let Some(round) =
            row.game.filter(|field| words::names_round(field.name) && !field.value().is_empty())
        {
            let player = line.fields.iter().find(|field| words::names_player(field.name));
            self.check_round(round.value(), player.map_or("", Field::value))?;
        } else if !self.by_line {
            self.shape = RecordShape::of(line, row.tile.text(self.file), row.game);
        }
        let name = row.game.map(|field| field.value()).filter(|name| !name.is_empty());
        if name.is_some()
            && let Some(unnamed) = self.row_without_game
        {
            return Err(Cause::NoGameInRow.at(unnamed));
        }
        if name.is_none() && !self.has_begun() && !self.current.is_marked_off {
            self.row_without_game = row.game.map(|field| field.text);
        }
        match name.map(Title::Exact) {
            Some(title) if title != self.current.title => self.begin(title),
            _ if !self.has_begun() => self.current.title.forget_heading(line),
            _ => {}
        }
        self.push_tile(row.tile, row.halves)
    }

    fn check_round(&mut self, round: &'a str, player: &'a str) -> Result<(), Fault<'a>> {
        if !self.rounds.seem_turns_with(round, player) {
            return Ok(());
        }
        // The first round is no game, and must get no verdict.
        self.ready.clear();
        Err(Cause::UnclearRounds.at(round))
    }

    pub(super) fn take_text(&mut self, line: &Line<'a>) -> Result<(), Fault<'a>> {
        if self.take_markup(line) {
            return Ok(());
        }
        let text = self.take_label(line);
        match classify(line, text) {
            Content::Nothing if line.construct == Construct::Text && text::trim(text).is_empty() => {
                self.push([])
            }
            Content::Nothing => Ok(()),
            Content::Aside => {
                self.finds.add(line.text, Holds::Neutral);
                Ok(())
            }
            Content::Words | Content::Unclear(_) if !self.has_begun() => self.take_words(line),
            Content::Words if line.place == Place::LineStart => self.take_words(line),
            Content::Words => Err(not_a_tile(text)),
            Content::Tiles(text) if words::is_date(text) => {
                self.push([Token::new(Lexeme::Junk, self.file, text)])
            }
            Content::Tiles(text) | Content::Unclear(text) => {
                self.push(classify::tokens(self.file, text, self.are_times_tiles))?;
                match self.current.label.filter(|label| words::names_round(label)) {
                    Some(round) if self.above == LineAbove::OneTile => self.check_round(round, line.label)?,
                    Some(_) => self.rounds.take_several_tiles(),
                    None => {}
                }
                Ok(())
            }
        }
    }

    /// Takes a tag or an element's content that holds no tile, and says whether it was one. `<game>` begins a game.
    fn take_markup(&mut self, line: &Line<'a>) -> bool {
        if line.construct != Construct::Code {
            return false;
        }
        if !line.whole.starts_with('<') {
            let element = line.names.inner;
            return words::names_other(element)
                || words::names_counter(element)
                || words::names_player(element);
        }
        if line.text.starts_with(char::is_alphabetic)
            && words::names_game(line.text)
            && !words::names_round(line.text)
        {
            self.begin(Title::None);
        }
        !words::has_tile(line.text)
    }

    /// Begins a game at a label such as `Game 2:` or at a program's variable, and gives the rest of the line.
    fn take_label(&mut self, line: &Line<'a>) -> &'a str {
        if let Some((label, tiles)) = words::game_label(line.text) {
            // Each tile of a game may have its label.
            if self.current.title != Title::Exact(label) || self.above != LineAbove::OneTile {
                self.begin_labelled(label);
            }
            return tiles;
        }
        if self.has_begun() && names_a_list(line) {
            self.begin(Title::Guessed(line.label));
        } else if self.has_begun()
            && words::names_all_tiles(line.label)
            && !text::is_number(text::trim(line.body))
        {
            self.begin(Title::None);
        }
        line.text
    }

    fn take_words(&mut self, line: &Line<'a>) -> Result<(), Fault<'a>> {
        line.ensure_short()?;
        let text = text::trim(line.text);
        let is_among_tiles = self.above != LineAbove::Other;
        if words::is_date(text) && is_among_tiles {
            return Err(not_a_tile(text));
        }
        if !self.has_begun() {
            self.current.title.follow(line);
        }
        let is_doubtful = words::is_date(text)
            || classify::is_time_and_word(text)
            || (is_among_tiles && !self.by_line && could_stand_for_tile(line));
        self.above = if is_doubtful { LineAbove::Doubtful(text) } else { LineAbove::Other };
        Ok(())
    }
}

/// Whether a line assigns a list to a variable, as `second = [(0, 6)]` does.
fn names_a_list(line: &Line) -> bool {
    let is_variable = !line.label.is_empty() && line.text.contains('=');
    is_variable && (line.construct == Construct::Code || line.body.contains(text::is_opener))
}

/// Whether a line is short enough to stand in place of a tile: `lost`, but not the remark
/// `Anna has to pass now`.
fn could_stand_for_tile(line: &Line) -> bool {
    const MOST_WORDS: usize = 3;
    line.construct == Construct::Text
        && !line.text.contains(':')
        && line.text.split_whitespace().count() <= MOST_WORDS
}
