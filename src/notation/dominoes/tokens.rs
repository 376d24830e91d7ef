//! Cuts one line into tiles, halves of tiles, and text that is neither.

use std::ops::Range;

use crate::notation::text::{self, is_closer, is_opener, is_space, pattern};
use crate::rules::dominoes::Tile;

/// `(6, 5)`
const IN_BRACKETS: &str = r#"[\[{(][\s"']*[0-9.]+[\s"',;]+[0-9.]+[\s"',]*[\]})]"#;
/// `|6|5|`
const IN_BARS: &str = r"\|\s*[0-9]+\s*\|\s*[0-9]+\s*\|";
/// `6 - 5`
const WITH_SPACES: &str = r"[0-9]+\s+[-‐-―−|:/]\s+[0-9]+(?:[\s,;\]})]|$)";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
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
    pub piece: Piece,
    pub span: Range<usize>,
}

impl Token {
    /// `written` is a slice of `file`.
    pub fn new(piece: Piece, file: &str, written: &str) -> Self {
        let start = text::offset(file, written);
        Self { piece, span: start..start + written.len() }
    }

    pub fn text<'a>(&self, file: &'a str) -> &'a str {
        &file[self.span.clone()]
    }

    pub fn is_tile(&self) -> bool {
        self.tile().is_some()
    }

    pub fn tile(&self) -> Option<Tile> {
        if let Piece::Tile(tile) = self.piece { Some(tile) } else { None }
    }
}

pub fn is_joiner(c: char) -> bool {
    text::is_dash(c) || matches!(c, '|' | ':' | '/')
}

pub fn is_separator(c: char) -> bool {
    is_space(c) || text::is_quote(c) || matches!(c, ',' | ';')
}

/// What one half makes, or two.
pub fn piece(first: &str, second: Option<&str>) -> Piece {
    let number = |half: &str| {
        // Spreadsheets write 6 as `6.0` or `6,0`.
        let digits = half.strip_suffix(".0").or(half.strip_suffix(",0")).unwrap_or(half);
        if text::is_number(digits) { digits.parse().map_err(|_| Piece::TooLarge) } else { Err(Piece::Junk) }
    };
    match (number(first), second.map(number)) {
        (Ok(number), None) => Piece::Number(number),
        (Ok(a), Some(Ok(b))) => Piece::Tile(Tile(a, b)),
        (Ok(_), _) if second == Some("") => Piece::Begun,
        (Err(flaw), _) | (_, Some(Err(flaw))) => flaw,
    }
}

/// Unicode has the double-six set twice, lying and standing, in the order 0-0, 0-1 and so on.
fn pictured_tile(c: char) -> Option<Tile> {
    let first = ['🀱', '🁣'].into_iter().rfind(|&first| first <= c)?;
    let nth = u128::from(c as u32 - first as u32);
    (nth < 7 * 7).then_some(Tile(nth / 7, nth % 7))
}

/// A tile that is more than one word. Gives it with its text, and what follows.
fn spread_tile(text: &str) -> Option<(Piece, &str, &str)> {
    let found = pattern!(&format!("^(?:{IN_BRACKETS}|{IN_BARS}|{WITH_SPACES})")).find(text)?;
    let (whole, after) = text.split_at(found.end());
    let is_in_number = |c: char| c.is_ascii_digit() || c == '.';
    let mut halves = whole.split(|c| !is_in_number(c)).filter(|half| !half.is_empty());
    let written = if whole.starts_with('|') { whole } else { whole.trim_matches(|c| !is_in_number(c)) };
    Some((piece(halves.next()?, halves.next()), written, after))
}

/// The piece that a text begins with, its text, and what follows. `None` for a bracket that holds no pair.
fn first_piece(text: &str) -> Option<(Piece, &str, &str)> {
    let first = text.chars().next()?;
    if let Some(tile) = pictured_tile(first) {
        return Some((Piece::Tile(tile), &text[..first.len_utf8()], &text[first.len_utf8()..]));
    }
    let ends_word = |c| is_separator(c) || is_opener(c) || is_closer(c) || pictured_tile(c).is_some();
    let (word, after) = text.split_at(text.find(ends_word).unwrap_or(text.len()));
    match word.split_once(is_joiner) {
        Some((left, right)) if !left.is_empty() => Some((piece(left, Some(right)), word, after)),
        _ => spread_tile(text).or((!word.is_empty()).then(|| (piece(word, None), word, after))),
    }
}

/// The tokens of `line`, a slice of `file`, with their spans in `file`. The editor's line is cut by this too.
pub fn scan<'a>(file: &'a str, line: &'a str) -> impl Iterator<Item = Token> + Clone + 'a {
    let mut rest = line;
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start_matches(|c| is_separator(c) || is_closer(c));
            if let Some((piece, written, after)) = first_piece(rest) {
                rest = after;
                return Some(Token::new(piece, file, written));
            }
            rest = rest.strip_prefix(is_opener)?;
        }
    })
}
