//! Games of Five Up: tiles in the order played, among titles and comments.

mod tokens;

pub use tokens::{Piece, Token};

use super::error::{Cause, Error, Fault, excerpt};
use super::text::{self, is_closer, is_opener, is_space};
use super::{Limits, Notation, Page};
use crate::kinds::{Kind, Puzzle};
use crate::rules::dominoes::{Tile, judge};
use tokens::{is_joiner, is_separator, pair_up, scan};

/// Room for the editor's limit of tiles with the largest numbers.
pub const MAX_TYPED_BYTES: usize = 1 << 20;

/// Heads a saved game that would otherwise be tidied, or in part be taken for a title.
const AS_TYPED: &str = "# Five Up, as typed";

/// A game as it stands on the editor's one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedGame(pub String);

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Options {
    /// Each line is a game.
    pub lines: bool,
}

impl From<TypedGame> for Puzzle {
    fn from(puzzle: TypedGame) -> Self {
        Self::Dominoes(puzzle)
    }
}

impl Notation for TypedGame {
    type Cause = Cause;
    type Options = Options;

    const EXAMPLE: &str = include_str!("../../../assets/examples/dominoes.txt");

    const IS_A_SEQUENCE: bool = true;

    fn of(puzzle: &Puzzle) -> Option<&Self> {
        if let Puzzle::Dominoes(puzzle) = puzzle { Some(puzzle) } else { None }
    }

    fn read(text: &str, _: &Options) -> impl Iterator<Item = Result<Page<Self>, Error>> {
        std::iter::once(read_draft(text).map(|line| Page::untitled(Self(line))))
    }

    fn write(pages: &[Page<&Self>]) -> String {
        let mut text = String::new();
        pages.iter().for_each(|page| write(&mut text, &page.puzzle.0));
        text
    }

    fn holds(&self) -> Option<bool> {
        let tiles: Vec<_> = typed(&self.0).map(|token| token.tile()).collect::<Option<_>>()?;
        (!tiles.is_empty()).then(|| judge(&tiles).illegal.is_none())
    }

    fn emptied(&self) -> Self {
        Self(String::new())
    }

    fn weight(&self) -> usize {
        self.0.capacity()
    }
}

/// The tokens of the editor's line, in which nothing is a title or a comment.
pub fn typed(line: &str) -> impl Iterator<Item = Token> {
    pair_up(scan(line, line))
}

/// Whether the editor's line is past a limit. Asked for every key of a paste, so it first counts what is cheap.
pub fn has_more_tokens(line: &str, most: usize) -> bool {
    // Each token but the first follows a byte that is neither a digit nor a dash.
    let breaks = line
        .as_bytes()
        .chunks(128)
        .map(|chunk| chunk.iter().map(|&byte| u8::from(!byte.is_ascii_digit() && byte != b'-')).sum::<u8>());
    breaks.map(usize::from).sum::<usize>() >= most && typed(line).nth(most).is_some()
}

/// The tiles before the first token that is none.
pub fn leading_tiles(tokens: &[Token]) -> Vec<Tile> {
    tokens.iter().map_while(Token::tile).collect()
}

/// What is wrong with a token that is no tile.
pub fn flaw(text: &str, token: &Token) -> Cause {
    let written = excerpt(&text[token.span.clone()]);
    match token.piece {
        Piece::Number(_) | Piece::Begun => Cause::HalfTile(written),
        Piece::TooLarge => Cause::NumberTooLarge,
        _ => Cause::NotATile(written),
    }
}

/// The games in a text: one, or with `by_line` one for each line. Whatever is unfinished is an error.
pub fn read_games(text: &str, by_line: bool, most: usize) -> impl Iterator<Item = Result<Vec<Tile>, Error>> {
    let parts = text::lines(text).filter(move |_| by_line).chain((!by_line).then_some(text));
    let game = move |part| -> Result<Vec<Tile>, Fault> {
        if !by_line {
            balanced(part)?;
        }
        let tile = |token: Token| token.tile().ok_or_else(|| flaw(part, &token).at(&part[token.span]));
        within(most, part).map(|token| tile(token?)).collect()
    };
    let mut games = parts.map(game).filter(|game| !game.as_ref().is_ok_and(Vec::is_empty)).peekable();
    let nothing = games.peek().is_none().then(|| Err(Cause::NoPuzzle(Kind::Dominoes).at(text)));
    games.chain(nothing).map(|game| game.map_err(|fault| fault.locate(text)))
}

/// A game as a line for the editor: its tiles written plainly, and whatever is no tile as it stands.
pub fn read_draft(text: &str) -> Result<String, Error> {
    let draft = || {
        let as_typed = as_typed(text);
        if as_typed.is_none() {
            balanced(text)?;
        }
        let spelled =
            |token: Token| token.tile().map_or_else(|| text[token.span].to_owned(), |tile| tile.to_string());
        let words: Vec<_> =
            within(Limits::EDITOR.tiles, text).map(|token| token.map(spelled)).collect::<Result<_, _>>()?;
        let line = text::printable(as_typed.unwrap_or(&words.join(" ")));
        let too_long = Cause::GameLength { limit: MAX_TYPED_BYTES };
        if line.len() > MAX_TYPED_BYTES { Err(too_long.at(text)) } else { Ok(line) }
    };
    draft().map_err(|fault: Fault| fault.locate(text))
}

/// Tiles to insert. Unlike a file, a paste must be mostly tiles, so that stray text changes nothing.
pub fn read_paste(text: &str) -> Result<String, Error> {
    let line = read_draft(text)?;
    let tiles = typed(&line).filter(|token| token.tile().is_some()).count();
    if tiles == 0 || 2 * tiles < typed(&line).count() {
        read_games(text, false, Limits::EDITOR.tiles).try_for_each(|game| game.map(drop))?;
    }
    Ok(line)
}

fn write(text: &mut String, line: &str) {
    if read_draft(line).ok().as_deref() != Some(line) {
        text.extend([AS_TYPED, "\n"]);
    }
    text.extend([line, "\n"]);
}

fn as_typed(text: &str) -> Option<&str> {
    let (header, rest) = text::split_line(text);
    let (line, more) = text::split_line(rest);
    (header == AS_TYPED && text::trim(more).is_empty()).then_some(line)
}

/// A list that is cut short may have lost tiles, or the end of a number.
fn balanced(text: &str) -> Result<(), Fault<'_>> {
    let (mut depth, mut outermost) = (0_usize, None);
    for (c, at) in text::lines(text).map(text::without_comment).flat_map(text::characters) {
        if is_opener(c) {
            depth += 1;
            outermost.get_or_insert(at);
        } else if is_closer(c) {
            depth = depth.saturating_sub(1);
            outermost = outermost.filter(|_| depth > 0);
        }
    }
    outermost.filter(|_| as_typed(text).is_none()).map_or(Ok(()), |at| Err(Cause::Unclosed.at(at)))
}

/// A file's tokens, with an error in place of the one past the limit.
fn within(most: usize, text: &str) -> impl Iterator<Item = Result<Token, Fault<'_>>> {
    let as_typed = as_typed(text);
    let mut begun = false;
    let lines = text::lines(text).filter(move |_| as_typed.is_none()).flat_map(move |line| {
        let line = without_label(text::without_comment(line));
        let line = if is_title(line, begun) { &line[..0] } else { line };
        begun |= line.contains(|c: char| c.is_ascii_digit());
        file_line(text, line)
    });
    let tokens = pair_up(as_typed.into_iter().flat_map(|line| scan(text, line)).chain(lines));
    tokens.enumerate().map(move |(nth, token)| {
        if nth < most { Ok(token) } else { Err(Cause::TileLimit(most).at(&text[token.span])) }
    })
}

/// A line of two numbers is a row of a table, so it counts as a pair in brackets. JSON's keys are dropped.
fn file_line<'a>(text: &'a str, line: &'a str) -> impl Iterator<Item = Token> + 'a {
    let is_key = move |token: &Token| {
        let after = &text[token.span.end..];
        (token.piece == Piece::Junk && after.starts_with("\":"))
            || (&text[token.span.clone()] == ":" && text[..token.span.start].ends_with('"'))
    };
    let tokens = scan(text, line).filter(move |token| !is_key(token));
    let pieces: Vec<_> = tokens.clone().take(3).map(|token| token.piece).collect();
    let is_row = matches!(pieces[..], [Piece::Number(_), Piece::Number(_)]);
    let bracket = |piece| is_row.then_some(Token { piece, span: 0..0 });
    bracket(Piece::Open).into_iter().chain(tokens).chain(bracket(Piece::Close))
}

/// The line without a leading `Game 2:`, `tiles =`, `3.` or bullet.
fn without_label(line: &str) -> &str {
    let line = text::trim(line);
    let named = line.split_once(": ").or_else(|| line.split_once('=')).filter(|(label, _)| {
        let plain = !label.contains(is_opener)
            && !label.contains('"')
            && scan(label, label).all(|it| it.tile().is_none());
        plain && text::has_word(label, 2)
    });
    let listed = line.split_once(is_space).filter(|(label, _)| {
        ["-", "*", "•"].contains(label) || label.strip_suffix(['.', ')', ':']).is_some_and(text::is_number)
    });
    match named.or(listed) {
        Some((_, tiles)) if !is_title(tiles, true) && scan(tiles, tiles).nth(1).is_some() => tiles,
        Some((_, tiles)) if tiles.contains(is_opener) || scan(tiles, tiles).any(|it| it.tile().is_some()) => {
            tiles
        }
        _ => line,
    }
}

/// Whether a line holds no tile and was not meant to. After the game has `begun`, less passes for a title.
fn is_title(line: &str, begun: bool) -> bool {
    let has_digit = |text: &str| text.contains(|c: char| c.is_ascii_digit());
    let is_mistyped_tile = |word: &str| {
        let Some((left, right)) = word.split_once(is_joiner) else { return false };
        let name = text::has_word(left, 3) || text::has_word(right, 3);
        word.contains(char::is_alphanumeric) && !text::has_date(word) && (!name || (begun && word == line))
    };
    let mut fields = line.split([',', ';', '\t']).map(text::unquote).filter(|field| !field.is_empty());
    let is_row = fields.clone().count() == 2
        && (fields.clone().any(text::is_number) || (begun && !fields.any(|it| it.contains(' '))));
    let has_data = line.contains("\":")
        || pair_up(scan(line, line)).any(|token| token.tile().is_some() && !is_time(&line[token.span]));
    if has_data || is_row || line.split(is_separator).any(|word| is_mistyped_tile(word) && !is_time(word)) {
        return false;
    }
    let is_rule = !line.contains(|c: char| c.is_alphanumeric() || is_opener(c) || is_closer(c));
    let is_header = !begun && !has_digit(line) && line.contains(char::is_alphabetic);
    let is_column_names = !begun
        && line.split(is_separator).filter(|it| !it.is_empty()).all(|it| it.starts_with(char::is_alphabetic));
    is_rule || is_header || is_column_names || text::has_word(line, 2) || text::has_date(line)
}

fn is_time(word: &str) -> bool {
    word.contains(':') && word.split(':').skip(1).all(|part| part.len() == 2 && text::is_number(part))
}
