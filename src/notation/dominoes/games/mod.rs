//! Puts a file's lines together into games.

mod lines;
mod lists;

use std::collections::VecDeque;

use super::classify;
use super::doubts::{Rounds, split_tiles_without_dashes};
use super::exact::{self, RecordShape};
use super::tokens::{Lexeme, Token, scan};
use super::write::{AS_TYPED, NEXT_GAME};
use super::{Cause, Fault, GameInFile, flaw, records, words};
use crate::notation::assemble::{Assembler, Route};
use crate::notation::error::excerpt;
use crate::notation::slots::{Finds, Holds};
use crate::notation::text;
use crate::notation::title::Title;
use crate::notation::unwrap::{Construct, Dialect, Field, Line, Place, table};

/// What the last line of tiles or words was.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum LineAbove<'a> {
    #[default]
    Other,
    OneTile,
    /// A word or a date. If a line of one tile follows, this is taken for a damaged tile.
    Doubtful(&'a str),
}

#[derive(Default)]
pub struct Games<'a> {
    file: &'a str,
    by_line: bool,
    most: usize,
    are_times_tiles: bool,
    above: LineAbove<'a>,
    rounds: Rounds<'a>,
    /// The empty game field of a table's first row. It is an error if a later row names its game.
    row_without_game: Option<&'a str>,
    /// The label of the last game that had one.
    last_label: &'a str,
    current: GameInFile<'a>,
    ready: VecDeque<GameInFile<'a>>,
    finds: Finds,
    route: Route,
    /// The shape of the last line, if it was a row of a table.
    shape: Option<RecordShape<'a>>,
    /// The tiles that a short cut has just read.
    exact: Vec<Token>,
}

impl<'a> Assembler<'a> for Games<'a> {
    type Puzzle = GameInFile<'a>;
    type Cause = Cause;

    fn take_raw(&mut self, rest: &mut &'a str) -> Result<bool, Fault<'a>> {
        // A line that was saved as typed has no titles, comments or lists, whatever it looks like.
        if let Some(("", after)) = rest.strip_prefix(AS_TYPED).map(text::split_line) {
            let line;
            (line, *rest) = text::split_line(after);
            self.current.typed.push(line);
            return self.extend(scan(self.file, line)).map(|()| true);
        }
        let Some(after) = self.read_exact_line(rest) else { return Ok(false) };
        if self.by_line {
            self.end_game();
        }
        *rest = after;
        let mut tokens = std::mem::take(&mut self.exact);
        self.extend(tokens.drain(..))?;
        self.exact = tokens;
        Ok(true)
    }

    fn read_exact(&mut self, list: &'a str) -> bool {
        self.exact.clear();
        self.route == Route::ShortCut && exact::json(self.file, list, &mut self.exact, self.most).is_some()
    }

    fn take(&mut self, line: &Line<'a>) -> Result<(), Fault<'a>> {
        self.shape = None;
        if self.by_line && line.place == Place::LineStart {
            self.end_game();
        }
        match line.construct {
            Construct::End => {}
            Construct::Title => self.current.title = Title::Quoted(line.text),
            Construct::Comment => match title_in_comment(line) {
                Some(Title::Exact(heading)) if line.whole.starts_with("##") => self.begin_labelled(heading),
                Some(title) => self.begin(title),
                None => {}
            },
            Construct::List if Field::are_named(&line.fields) => self.take_record(line)?,
            Construct::List => {
                let tokens = line.fields.iter().map(|field| records::token(self.file, field));
                self.take_list(line, tokens.collect())?
            }
            Construct::Exact => {
                let tokens = self.exact.clone();
                self.take_list(line, tokens)?
            }
            _ if line.is_in_brackets() => self.take_item(line)?,
            Construct::Text if table::is_total(&line.fields) => {}
            _ => match records::row(self.file, line) {
                Ok(Some(row)) => self.take_row(line, row)?,
                // `Played by Anna, Ben` under `Game night, Monday` is a second title, and no row of a table.
                Err(fault) if self.has_begun() || !line.text.contains(", ") => return Err(fault),
                _ => self.take_text(line)?,
            },
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<(), Fault<'a>> {
        self.end_empty_game(self.last_label);
        self.end_game();
        Ok(())
    }

    fn ready(&mut self) -> &mut VecDeque<GameInFile<'a>> {
        &mut self.ready
    }

    fn finds(&mut self) -> &mut Finds {
        &mut self.finds
    }

    fn looks_damaged(line: &Line) -> bool {
        let is_remains = classify::is_remains_of_tile(text::trim(line.body));
        (is_remains && !words::names_counter(line.label)) || words::names_move(line.label)
    }

    fn misplaced(value: &'a str) -> Fault<'a> {
        if value.is_empty() { Cause::NoTileInRow.at(value) } else { not_a_tile(value) }
    }

    /// The editor opens an empty game.
    fn nothing_in(_: &'a str) -> Result<GameInFile<'a>, Fault<'a>> {
        Ok(GameInFile::default())
    }
}

impl<'a> Games<'a> {
    pub const DIALECT: Dialect = Dialect {
        hash_begins_comment: true,
        one_row_is_a_puzzle: false,
        is_one_line: records::is_one_line,
        is_ignored: records::is_note,
        comes_first: |_| false,
    };

    pub fn new(file: &'a str, by_line: bool, most: usize) -> Self {
        Self { file, by_line, most, are_times_tiles: words::are_times_tiles(file), ..Self::default() }
    }

    #[cfg(test)]
    pub fn without_short_cuts(self) -> Self {
        Self { route: Route::AllPhases, ..self }
    }

    /// Reads a line of plain tiles, or a row like the last one, and gives what follows it.
    fn read_exact_line(&mut self, text: &'a str) -> Option<&'a str> {
        if self.route != Route::ShortCut || self.current.label.is_some_and(words::names_round) {
            return None;
        }
        self.exact.clear();
        let Some(shape) = &self.shape else {
            return exact::line(self.file, text, &mut self.exact, self.most);
        };
        let (tile, after) = shape.row(self.file, text)?;
        self.exact.push(tile);
        Some(after)
    }

    fn has_begun(&self) -> bool {
        !self.current.tokens.is_empty() || !self.current.typed.is_empty()
    }

    fn end_game(&mut self) {
        if self.has_begun() {
            split_tiles_without_dashes(self.file, &mut self.current.tokens);
            self.last_label = self.current.label.unwrap_or(self.last_label);
            self.ready.push_back(std::mem::take(&mut self.current));
        }
    }

    /// Beside `Game 1`, a `Game 2` without tiles is an empty game. A `Round 1` above them is only a heading.
    fn end_empty_game(&mut self, neighbour: &str) {
        let is_alike =
            |label: &str| label != neighbour && text::words(label).next() == text::words(neighbour).next();
        if !self.has_begun() && self.current.label.is_some_and(is_alike) {
            self.ready.push_back(std::mem::take(&mut self.current));
        }
    }

    fn begin_labelled(&mut self, label: &'a str) {
        self.end_empty_game(label);
        self.begin(Title::Exact(label));
        self.current.label = Some(label);
    }

    fn begin(&mut self, title: Title<'a>) {
        self.end_game();
        self.current.title = title;
        self.current.label = None;
        self.current.is_marked_off = true;
        self.above = LineAbove::Other;
    }

    /// Adds the tokens of one line.
    fn push(&mut self, tokens: impl IntoIterator<Item = Token>) -> Result<(), Fault<'a>> {
        let before = self.current.tokens.len();
        self.extend(tokens)?;
        for token in &self.current.tokens[before..] {
            // What is no tile stays in the game, where the editor shows it and `check` refuses it.
            let holds = if token.is_tile() { Holds::Puzzle } else { Holds::Neutral };
            self.finds.add(token.text(self.file), holds);
        }
        Ok(())
    }

    /// Adds the tile of a row or a record, which may stand in two fields.
    fn push_tile(&mut self, tile: Token, halves: Option<[&str; 2]>) -> Result<(), Fault<'a>> {
        let Some(halves) = halves else { return self.push([tile]) };
        halves.into_iter().for_each(|half| self.finds.add(half, Holds::Half));
        self.extend([tile])
    }

    fn extend(&mut self, tokens: impl IntoIterator<Item = Token>) -> Result<(), Fault<'a>> {
        let before = self.current.tokens.len();
        self.current.tokens.extend(tokens.into_iter().take(self.most + 1 - before));
        if let Some(too_many) = self.current.tokens.get(self.most) {
            return Err(Cause::TileLimit(self.most).at(too_many.text(self.file)));
        }
        let is_one_tile = self.current.tokens.len() == before + 1;
        if is_one_tile && let LineAbove::Doubtful(word) = self.above {
            return Err(not_a_tile(word));
        }
        self.above = if is_one_tile { LineAbove::OneTile } else { LineAbove::Other };
        Ok(())
    }
}

/// `# title: Monday`, `# next game` and `## Game 2` begin a game, but `# game 2 was close` is a remark.
fn title_in_comment<'a>(line: &Line<'a>) -> Option<Title<'a>> {
    if line.whole == NEXT_GAME {
        return Some(Title::None);
    }
    if let Some(title) = Title::stated_by(line) {
        return Some(title);
    }
    let (label, _) = words::game_label(line.whole)?;
    let (_, after) = line.whole.split_once(label)?;
    (!after.trim_start().starts_with(char::is_alphabetic)).then_some(Title::Exact(label))
}

fn not_a_game(text: &str) -> Fault<'_> {
    Cause::NotAGame(excerpt(text)).at(text)
}

fn not_a_tile(text: &str) -> Fault<'_> {
    let only_token = scan(text, text).next().filter(|first| first.text(text) == text && !first.is_tile());
    flaw(text, &only_token.unwrap_or_else(|| Token::new(Lexeme::Junk, text, text))).at(text)
}
