//! Games of Five Up: tiles in the order played, among titles and comments. `docs/formats.md` states the rules.
//!
//! Classify: `classify` says what a line of text is, with the help of `words`, and `tokens` cuts it up.
//! Assemble: `games` gathers the tiles. `records` finds the tile in a list, a record or a table's row.
//! Interpret: a `GameInFile` becomes a draft for the editor, or finished tiles for `check`.

mod classify;
mod doubts;
mod exact;
mod games;
mod records;
#[cfg(test)]
mod tests;
mod tokens;
mod words;
mod write;

pub use tokens::{Lexeme, Token};
pub use write::written;

use super::assemble::assemble;
use super::error::{self, Error, Syntax, excerpt};
use super::title::Title;
use super::{Extra, Form, Limits, Notation, Titled, text};
use crate::rules::dominoes::{Tile, can_be_laid};
use games::Games;
use tokens::scan;

/// Room for the editor's limit of tiles with the largest numbers.
pub const MAX_TYPED_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Syntax(Syntax),
    NoTiles,
    HalfTile(String),
    NoDash(String),
    NotATile(String),
    Date(String),
    NotAGame(String),
    NoTileInRow,
    NoGameInRow,
    SeveralTilesInRow,
    UnclearColumns,
    UnclearRounds,
    /// A doubt, not an error: this many lines were read as one game, and may be meant as one game each.
    LinesAsOneGame(usize),
    NumberTooLarge,
    TileLimit(usize),
    GameLength {
        limit: usize,
    },
}

type Fault<'a> = error::Fault<'a, Cause>;

impl Cause {
    fn at(self, at: &str) -> Fault<'_> {
        Fault { at, cause: self }
    }
}

impl From<Syntax> for Cause {
    fn from(syntax: Syntax) -> Self {
        Self::Syntax(syntax)
    }
}

/// A game as it stands on the editor's one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedGame(pub String);

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Options {
    /// Each line is a game.
    pub lines: bool,
}

impl Notation for TypedGame {
    type Cause = Cause;
    type Options = Options;

    const EXAMPLE: &str = include_str!("../../../assets/examples/dominoes.txt");

    const IS_A_SEQUENCE: bool = true;

    fn read(text: &str, options: &Options) -> impl Iterator<Item = Result<Titled<Self>, Error<Cause>>> {
        assemble(text, Games::DIALECT, Games::new(text, options.lines, Limits::EDITOR.tiles)).map(|game| {
            let game = game?;
            let puzzle = game.draft(text).map_err(|fault| fault.locate(text))?;
            Ok(Titled { title: game.title.text(), puzzle })
        })
    }

    /// A lone game on several lines may be meant as several, unless it is legal, or each line has just one tile.
    fn doubt(text: &str, options: &Options) -> Option<Cause> {
        let games = |by_line| read_games(text, by_line, Limits::EDITOR.tiles);
        let mut as_read = games(options.lines);
        let game = as_read.next()?.ok().filter(|_| as_read.next().is_none())?;
        if can_be_laid(game.tiles.iter().copied()) {
            return None;
        }
        let lines = games(true).count();
        (2..game.tiles.len()).contains(&lines).then_some(Cause::LinesAsOneGame(lines))
    }

    fn write(pages: &[Titled<&Self>]) -> String {
        write::own(pages)
    }

    fn write_plain(original: &str, options: &Options, pages: &[Titled<&Self>]) -> Option<String> {
        write::plain(original, options.lines, pages)
    }

    fn write_in(form: Form, pages: &[Titled<&Self>]) -> Option<String> {
        write::in_form(form, pages)
    }

    fn extras(&self) -> Vec<Extra> {
        Vec::from_iter(typed(&self.0).any(|token| !token.is_tile()).then_some(Extra::UnfinishedTiles))
    }

    fn holds(&self) -> Option<bool> {
        let tiles: Vec<_> = typed(&self.0).map(|token| token.tile()).collect::<Option<_>>()?;
        (!tiles.is_empty()).then(|| can_be_laid(tiles.into_iter()))
    }

    fn emptied(&self) -> Self {
        Self(String::new())
    }

    fn weight(&self) -> usize {
        self.0.capacity()
    }
}

/// A game as it stands in a file.
#[derive(Default)]
pub struct GameInFile<'a> {
    title: Title<'a>,
    tokens: Vec<Token>,
    /// The game's lines, if it was saved as typed.
    typed: Vec<&'a str>,
    /// The file says where the game begins, so its lines are not games of their own.
    is_marked_off: bool,
    /// The label that began the game, such as `Game 2`.
    label: Option<&'a str>,
}

impl<'a> GameInFile<'a> {
    /// The game as the editor gets it: tiles are written plainly, and anything else stays as it stands.
    fn draft<'t>(&self, text: &'t str) -> Result<TypedGame, Fault<'t>> {
        let spelled = |token: &Token| match token.tile() {
            Some(tile) => tile.to_string(),
            None => text::printable(token.text(text)),
        };
        let as_typed = Vec::from_iter(self.typed.iter().map(|line| text::printable(line))).join("\n");
        // Tiles may have been added to the file since.
        let is_as_typed =
            self.typed.iter().map(|line| typed(line).count()).sum::<usize>() == self.tokens.len();
        let line =
            if is_as_typed { as_typed } else { Vec::from_iter(self.tokens.iter().map(spelled)).join(" ") };
        let too_long = Cause::GameLength { limit: MAX_TYPED_BYTES };
        if line.len() > MAX_TYPED_BYTES { Err(too_long.at(text)) } else { Ok(TypedGame(line)) }
    }

    fn finished(&self, text: &'a str) -> Result<Finished, Fault<'a>> {
        let tile = |token: &Token| token.tile().ok_or_else(|| flaw(text, token).at(token.text(text)));
        let tiles: Vec<_> = self.tokens.iter().map(tile).collect::<Result<_, _>>()?;
        let starts_line = |&nth: &usize| {
            !self.is_marked_off
                && text[self.tokens[nth - 1].span.end..self.tokens[nth].span.start]
                    .contains(text::is_line_end)
        };
        let line_starts = (1..tiles.len()).filter(starts_line).collect();
        if tiles.is_empty() {
            Err(Cause::NoTiles.at(self.label.unwrap_or(text)))
        } else {
            Ok(Finished { tiles, line_starts })
        }
    }
}

/// A game with nothing but tiles in it.
#[derive(Debug, PartialEq, Eq)]
pub struct Finished {
    pub tiles: Vec<Tile>,
    /// The indices of the tiles that begin a later line. Each such line may have been meant as a game of its
    /// own.
    pub line_starts: Vec<usize>,
}

/// The games in a text, or with `by_line` one for each line. Whatever is unfinished is an error.
pub fn read_games(
    text: &str,
    by_line: bool,
    most: usize,
) -> impl Iterator<Item = Result<Finished, Error<Cause>>> {
    let games = assemble(text, Games::DIALECT, Games::new(text, by_line, most));
    games.map(|game| game?.finished(text).map_err(|fault| fault.locate(text)))
}

/// The tiles of all games in a text, to insert. Unlike a file, a paste must be mostly tiles, so that stray text
/// changes nothing.
pub fn read_paste(text: &str) -> Result<String, Error<Cause>> {
    let options = Options::default();
    let games = TypedGame::read(text, &options).map(|page| page.map(|page| page.puzzle.0));
    let line = text::printable(&games.collect::<Result<Vec<_>, _>>()?.join(" "));
    let tiles = tiles(&line).len();
    if tiles == 0 || 2 * tiles < typed(&line).count() {
        read_games(text, false, Limits::EDITOR.tiles).try_for_each(|game| game.map(drop))?;
    }
    Ok(line)
}

/// The tokens of the editor's line, in which nothing is a title or a comment.
pub fn typed(line: &str) -> impl Iterator<Item = Token> {
    scan(line, line)
}

/// The whole tiles on the editor's line, without anything between them that is unfinished.
pub fn tiles(line: &str) -> Vec<Tile> {
    typed(line).filter_map(|token| token.tile()).collect()
}

/// Whether the editor's line has more than `most` tokens. It is called for every key of a paste, so a cheap
/// count comes first.
pub fn has_more_tokens(line: &str, most: usize) -> bool {
    // Each token but the first follows a byte that is neither a digit nor a dash.
    let breaks = line
        .as_bytes()
        .chunks(128)
        .map(|chunk| chunk.iter().map(|&byte| u8::from(!byte.is_ascii_digit() && byte != b'-')).sum::<u8>());
    breaks.map(usize::from).sum::<usize>() >= most && typed(line).nth(most).is_some()
}

/// The tiles before the first token that is not a tile.
pub fn leading_tiles(tokens: &[Token]) -> Vec<Tile> {
    tokens.iter().map_while(Token::tile).collect()
}

/// What is wrong with a token that is no tile.
pub fn flaw(text: &str, token: &Token) -> Cause {
    let written = excerpt(token.text(text));
    match token.lexeme {
        Lexeme::Number(_) if written.len() > 1 && text::is_number(&written) => Cause::NoDash(written),
        Lexeme::Number(_) | Lexeme::Begun => Cause::HalfTile(written),
        Lexeme::TooLarge => Cause::NumberTooLarge,
        _ if words::is_date(&written) => Cause::Date(written),
        _ => Cause::NotATile(written),
    }
}
