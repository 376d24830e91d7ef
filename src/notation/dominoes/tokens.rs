//! Cuts one line into tiles, halves of tiles, brackets and text that is none of these.

use std::ops::Range;

use crate::notation::text::{self, is_closer, is_opener, is_space};
use crate::rules::dominoes::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Tile(Tile),
    /// A number alone: half a tile, or half of a pair such as `[6, 5]`.
    Number(u128),
    /// A number and a dash.
    Begun,
    TooLarge,
    Junk,
    Open,
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub piece: Piece,
    pub span: Range<usize>,
}

impl Token {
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

fn word(text: &str) -> &str {
    &text[..text
        .find(|c| is_separator(c) || is_opener(c) || is_closer(c) || pictured_tile(c).is_some())
        .unwrap_or(text.len())]
}

fn piece(first: &str, second: Option<&str>) -> Piece {
    // Spreadsheets write 6 as `6.0`.
    let (first, second) =
        (first.strip_suffix(".0").unwrap_or(first), second.map(|it| it.strip_suffix(".0").unwrap_or(it)));
    if !text::is_number(first) || second.is_some_and(|second| !second.is_empty() && !text::is_number(second))
    {
        return Piece::Junk;
    }
    match (first.parse(), second) {
        (Err(_), _) => Piece::TooLarge,
        (Ok(number), None) => Piece::Number(number),
        (Ok(_), Some("")) => Piece::Begun,
        (Ok(number), Some(second)) => {
            second.parse().map_or(Piece::TooLarge, |other| Piece::Tile(Tile(number, other)))
        }
    }
}

/// The second number of `6 - 5`, given what follows the first.
fn spaced_half(after: &str) -> Option<&str> {
    let after = after.trim_start_matches(is_space).strip_prefix(is_joiner)?;
    Some(word(after.strip_prefix(is_space)?.trim_start_matches(is_space)))
        .filter(|half| text::is_number(half))
}

/// A short cut for what long games are made of: `6-5` before a space. Returns its length too.
fn plain_tile(text: &str) -> Option<(Piece, usize)> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let (first, rest) = text.split_at(digits(text));
    let (second, after) = rest.strip_prefix('-').map(|rest| rest.split_at(digits(rest)))?;
    let [a, b] = [first.parse::<u64>().ok()?, second.parse().ok()?].map(u128::from);
    (after.is_empty() || after.starts_with(' '))
        .then_some((Piece::Tile(Tile(a, b)), text.len() - after.len()))
}

/// `|6|5|`, with or without spaces, and its length.
fn barred_tile(text: &str) -> Option<(Piece, usize)> {
    let (first, rest) = text.strip_prefix('|')?.split_once('|')?;
    let (second, after) = rest.split_once('|')?;
    let piece = piece(text::trim(first), Some(text::trim(second)));
    matches!(piece, Piece::Tile(_)).then_some((piece, text.len() - after.len()))
}

/// Unicode has the double-six set twice, lying and standing, in the order 0-0, 0-1 and so on.
fn pictured_tile(c: char) -> Option<Tile> {
    let nth = u128::from(match c {
        '\u{1f031}'..='\u{1f061}' => c as u32 - 0x1f031,
        '\u{1f063}'..='\u{1f093}' => c as u32 - 0x1f063,
        _ => return None,
    });
    Some(Tile(nth / 7, nth % 7))
}

/// The piece that a text begins with, and its length.
fn any_piece(text: &str) -> Option<(Piece, usize)> {
    let c = text.chars().next()?;
    if let Some(found) =
        pictured_tile(c).map(|tile| (Piece::Tile(tile), c.len_utf8())).or_else(|| barred_tile(text))
    {
        return Some(found);
    }
    let first = word(text);
    Some(match c {
        c if is_opener(c) => (Piece::Open, 1),
        c if is_closer(c) => (Piece::Close, 1),
        _ => match (first.split_once(is_joiner), spaced_half(&text[first.len()..])) {
            (Some((left, right)), _) => (piece(left, Some(right)), first.len()),
            (None, Some(half)) => (piece(first, Some(half)), text::offset(text, half) + half.len()),
            (None, None) => (piece(first, None), first.len()),
        },
    })
}

/// The tokens of `line`, a slice of `text`, with their spans in `text`.
pub fn scan<'a>(text: &'a str, line: &'a str) -> impl Iterator<Item = Token> + Clone + 'a {
    let mut rest = line;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_separator);
        let (piece, length) = plain_tile(rest).or_else(|| any_piece(rest))?;
        let start = text::offset(text, rest);
        rest = &rest[length..];
        Some(Token { piece, span: start..start + length })
    })
}

/// Joins two numbers that are alone in brackets into a tile, and drops the brackets.
pub fn pair_up(tokens: impl Iterator<Item = Token>) -> impl Iterator<Item = Token> {
    let mut tokens = tokens.fuse();
    let mut ahead = std::collections::VecDeque::new();
    std::iter::from_fn(move || {
        loop {
            ahead.extend(tokens.by_ref().take(3 - ahead.len()));
            let token: Token = ahead.pop_front()?;
            match (token.piece, ahead.front().map(|next| next.piece), ahead.get(1).map(|next| next.piece)) {
                (Piece::Open, Some(Piece::Number(a)), Some(Piece::Number(b))) => {
                    ahead.extend(tokens.next());
                    if ahead.get(2).is_some_and(|next| next.piece == Piece::Close) {
                        let span = ahead[0].span.start..ahead[1].span.end;
                        ahead.clear();
                        return Some(Token { piece: Piece::Tile(Tile(a, b)), span });
                    }
                }
                (Piece::Open | Piece::Close, ..) => {}
                _ => return Some(token),
            }
        }
    })
}
