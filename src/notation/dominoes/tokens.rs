//! Cuts one line into tiles, halves of tiles, and text that is neither.

use std::ops::Range;

use crate::notation::text::{self, is_closer, is_opener, is_space};
use crate::rules::dominoes::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lexeme {
    Tile(Tile),
    /// A number alone.
    Number(u128),
    /// A number and a dash.
    Begun,
    TooLarge,
    Junk,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub lexeme: Lexeme,
    pub span: Range<usize>,
}

impl Token {
    /// `written` must be a slice of `file`.
    pub fn new(lexeme: Lexeme, file: &str, written: &str) -> Self {
        let start = text::offset(file, written);
        Self { lexeme, span: start..start + written.len() }
    }

    pub fn text<'a>(&self, file: &'a str) -> &'a str {
        &file[self.span.clone()]
    }

    pub fn is_tile(&self) -> bool {
        self.tile().is_some()
    }

    pub fn tile(&self) -> Option<Tile> {
        if let Lexeme::Tile(tile) = self.lexeme { Some(tile) } else { None }
    }
}

pub fn is_joiner(c: char) -> bool {
    text::is_dash(c) || matches!(c, '|' | ':' | '/')
}

pub fn is_separator(c: char) -> bool {
    is_space(c) || text::is_quote(c) || matches!(c, ',' | ';')
}

/// Parses up to 19 digits with 64-bit arithmetic, which is much faster. `None` if there are more.
#[inline]
pub fn small_number(digits: &str) -> Option<u128> {
    const MOST_DIGITS: usize = 19;
    let add = |number: u64, digit: u8| 10 * number + u64::from(digit - b'0');
    (digits.len() <= MOST_DIGITS).then(|| digits.bytes().fold(0, add).into())
}

/// The lexeme for one half of a tile, or for two halves.
pub fn lexeme(first: &str, second: Option<&str>) -> Lexeme {
    let number = |half: &str| {
        // Spreadsheets write 6 as `6.0` or `6,0`.
        let digits = half.strip_suffix(".0").or(half.strip_suffix(",0")).unwrap_or(half);
        if !text::is_number(digits) {
            return Err(Lexeme::Junk);
        }
        small_number(digits).or_else(|| digits.parse().ok()).ok_or(Lexeme::TooLarge)
    };
    match (number(first), second.map(number)) {
        (Ok(number), None) => Lexeme::Number(number),
        (Ok(a), Some(Ok(b))) => Lexeme::Tile(Tile(a, b)),
        (Ok(_), _) if second == Some("") => Lexeme::Begun,
        (Err(flaw), _) | (_, Some(Err(flaw))) => flaw,
    }
}

/// Unicode has the double-six set twice, lying and standing, in the order 0-0, 0-1 and so on.
fn pictured_tile(c: char) -> Option<Tile> {
    let first = ['🀱', '🁣'].into_iter().rfind(|&first| first <= c)?;
    let nth = u128::from(c as u32 - first as u32);
    (nth < 7 * 7).then_some(Tile(nth / 7, nth % 7))
}

/// The run of digits that a text begins with, and what follows.
pub fn split_number(text: &str) -> Option<(&str, &str)> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    (digits > 0).then(|| text.split_at(digits))
}

/// Reads a tile such as `(6, 5)`, `|6|5|` or `6 - 5`. Gives it with its text, and what follows.
fn spread_tile(text: &str) -> Option<(Lexeme, &str, &str)> {
    let (first, second, after) = in_brackets(text).or_else(|| in_bars(text)).or_else(|| with_spaces(text))?;
    let written = match text.starts_with('|') {
        true => &text[..text.len() - after.len()],
        false => text::through(text, first, second),
    };
    Some((lexeme(first, Some(second)), written, after))
}

/// Two halves, and what follows them.
type Halves<'a> = (&'a str, &'a str, &'a str);

/// `(6, 5)` or `["6.0"; "5.0"]`.
fn in_brackets(text: &str) -> Option<Halves<'_>> {
    fn split_half(text: &str) -> Option<(&str, &str)> {
        let length = text.bytes().take_while(|byte| matches!(byte, b'0'..=b'9' | b'.')).count();
        (length > 0).then(|| text.split_at(length))
    }
    let is_padding = |c: char| c.is_whitespace() || c == '"' || c == '\'';
    let (first, rest) = split_half(text.strip_prefix(is_opener)?.trim_start_matches(is_padding))?;
    let (second, rest) = split_half(rest.trim_start_matches(|c| is_padding(c) || c == ',' || c == ';'))?;
    Some((first, second, rest.trim_start_matches(|c| is_padding(c) || c == ',').strip_prefix(is_closer)?))
}

/// `|6|5|`.
fn in_bars(text: &str) -> Option<Halves<'_>> {
    let (first, rest) = split_number(text.strip_prefix('|')?.trim_start())?;
    let (second, rest) = split_number(rest.trim_start().strip_prefix('|')?.trim_start())?;
    Some((first, second, rest.trim_start().strip_prefix('|')?))
}

/// `6 - 5`.
fn with_spaces(text: &str) -> Option<Halves<'_>> {
    fn after_spaces(text: &str) -> Option<&str> {
        text.strip_prefix(char::is_whitespace).map(str::trim_start)
    }
    let (first, rest) = split_number(text)?;
    let (second, rest) = split_number(after_spaces(after_spaces(rest)?.strip_prefix(is_joiner)?)?)?;
    let has_ended =
        rest.chars().next().is_none_or(|c| c.is_whitespace() || c == ',' || c == ';' || is_closer(c));
    has_ended.then_some((first, second, rest))
}

/// `6-5`, as nearly every tile is written.
#[inline]
pub fn plain_tile(text: &str) -> Option<(Lexeme, &str, &str)> {
    let (first, rest) = split_number(text)?;
    let (second, after) = split_number(rest.strip_prefix('-')?)?;
    let has_ended = after
        .bytes()
        .next()
        .is_none_or(|byte| matches!(byte, b' ' | b',' | b';' | b'"' | b'\t' | b'\r' | b'\n'));
    let tile = has_ended.then(|| Some(Tile(small_number(first)?, small_number(second)?)))??;
    Some((Lexeme::Tile(tile), &text[..text.len() - after.len()], after))
}

/// The lexeme that a text begins with, its text, and what follows. `None` for a bracket that holds no pair.
fn first_lexeme(text: &str) -> Option<(Lexeme, &str, &str)> {
    let first = text.chars().next()?;
    if let Some(tile) = pictured_tile(first) {
        return Some((Lexeme::Tile(tile), &text[..first.len_utf8()], &text[first.len_utf8()..]));
    }
    let ends_word = |c| is_separator(c) || is_opener(c) || is_closer(c) || pictured_tile(c).is_some();
    let (word, after) = text.split_at(text.find(ends_word).unwrap_or(text.len()));
    match word.split_once(is_joiner) {
        Some((left, right)) if !left.is_empty() => Some((lexeme(left, Some(right)), word, after)),
        _ => spread_tile(text).or((!word.is_empty()).then(|| (lexeme(word, None), word, after))),
    }
}

/// The tokens of `line`, a slice of `file`, with their spans in `file`. The editor's line is cut by this too.
pub fn scan<'a>(file: &'a str, line: &'a str) -> impl Iterator<Item = Token> + Clone + 'a {
    let mut rest = line;
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start_matches(|c| is_separator(c) || is_closer(c));
            if let Some((lexeme, written, after)) = plain_tile(rest).or_else(|| first_lexeme(rest)) {
                rest = after;
                return Some(Token::new(lexeme, file, written));
            }
            rest = rest.strip_prefix(is_opener)?;
        }
    })
}
