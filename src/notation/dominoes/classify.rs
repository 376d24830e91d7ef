//! What one line of text is, taken by itself: tiles, or words that hold none.

use super::tokens::{Lexeme, Token, is_joiner, is_separator, scan};
use super::words::{self, has_tile, is_half};
use crate::notation::text::{self, pattern};
use crate::notation::unwrap::{Construct, Field, Line, table};
use crate::rules::dominoes::Tile;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content<'a> {
    /// An empty line, a ruled line, or the punctuation of a program.
    Nothing,
    /// A line whose label says that it holds no tile: `Score: 15-10`.
    Aside,
    /// A title, a sentence or a date.
    Words,
    /// A line such as `6 lost`. It counts as words before a game's first tile, and as a damaged tile after
    /// it.
    Unclear(&'a str),
    /// Tiles, or what was meant to be.
    Tiles(&'a str),
}

/// Says what a line is. `text` is the line without its game label, if it has one.
pub fn classify<'a>(line: &Line<'a>, text: &'a str) -> Content<'a> {
    if words::names_other(line.label) && !has_tile(line.label) {
        return Content::Aside;
    }
    if table::is_numbered_heading(line) {
        return Content::Nothing;
    }
    let has_label = !line.label.is_empty() && line.body.len() < text.len() && !has_tile(line.label);
    match has_label.then(|| of_text(text::trim(line.body), &line.fields)) {
        // After a label, `6 5` or `6-o` is a tile. `Players: 2` has none.
        Some(Content::Tiles(body)) if !text::is_number(body) => Content::Tiles(body),
        Some(_) if line.construct == Construct::Code => Content::Words,
        _ => of_text(text::trim(text), &line.fields),
    }
}

/// Signs of a tile are looked for before signs of words, because a damaged tile must never be skipped as a remark.
fn of_text<'a>(text: &'a str, fields: &[Field]) -> Content<'a> {
    if has_tile(text) || split(text).any(is_mistyped_tile) || has_halves(text) || words::is_short_date(text) {
        return Content::Tiles(text);
    }
    let values = values_of_row(text, fields);
    if !text.contains(|c: char| c.is_alphanumeric() || c == '?') {
        Content::Nothing
    } else if values.iter().any(|value| is_like_half(value)) {
        Content::Tiles(text)
    } else if (!values.is_empty() && !text.contains(' ')) || is_half_and_word(text) || is_time_and_word(text)
    {
        Content::Unclear(text)
    } else if text::has_word(text, 2) || text::has_date(text) || text == "?" {
        Content::Words
    } else if split(text).all(|word| word.starts_with(char::is_alphabetic)) {
        Content::Unclear(text)
    } else {
        Content::Tiles(text)
    }
}

fn split(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// The fields of `6,lost` or `N;6;x`. The sentence `Monday, 3, at home` has none.
fn values_of_row<'a>(text: &str, fields: &[Field<'a>]) -> Vec<&'a str> {
    let values = Vec::from_iter(fields.iter().map(Field::value).filter(|value| !value.is_empty()));
    let is_sentence = text.contains(", ") || text.contains('(');
    if values.len() == 2 || (values.len() > 2 && !is_sentence) { values } else { Vec::new() }
}

/// `6 lost`.
fn is_half_and_word(text: &str) -> bool {
    split(text).next().is_some_and(is_half) && split(text).nth(2).is_none() && text::has_word(text, 2)
}

/// `14:05 lost`.
pub fn is_time_and_word(text: &str) -> bool {
    let is_clock = |word: &str| words::is_time(word) && word.starts_with(|c: char| c.is_ascii_digit());
    split(text).next().is_some_and(is_clock) && (2..=3).contains(&split(text).take(4).count())
}

/// `6-o`, `six-five` or `Anna:6-5`, but not `well-known`, `14:05`, `2024-03-01` or the label `3:`.
fn is_mistyped_tile(word: &str) -> bool {
    let could_be_half = |half: &str| !text::has_word(half, 3) || is_half(half);
    let Some((left, right)) = word.split_once(is_joiner) else { return false };
    let hides_tile = pattern!(r"[^-.0-9A-Za-z][0-9]{1,2}-[0-9]{1,2}(?:[^-.0-9A-Za-z]|$)").is_match(word);
    let is_other = text::has_date(word) || words::is_time(word) || word.ends_with(':');
    hides_tile
        || (could_be_half(left) && could_be_half(right) && word.contains(char::is_alphanumeric) && !is_other)
}

/// `6 5`, `double six` or `6 5 East`: two halves side by side, in a line that is too short for a sentence.
fn has_halves(text: &str) -> bool {
    const LONGEST: usize = 4;
    let words = Vec::from_iter(split(text).take(LONGEST + 1));
    words.len() <= LONGEST && words.windows(2).any(|pair| is_half(pair[0]) && is_half(pair[1]))
}

/// `6`, or what a spreadsheet leaves of it: `#N/A` or `06. Mai`. A row with one of these is no heading.
fn is_like_half(value: &str) -> bool {
    words::is_like_number(value) || (value.starts_with('#') && value.len() > 1) || words::is_short_date(value)
}

/// `30`, `6`, `#N/A` or `06. Mai`, but not the year `2024`.
pub fn is_remains_of_tile(text: &str) -> bool {
    /// `18-18` without its dash.
    const HIGHEST: u32 = 1818;
    let is_number_too_high = text.parse().is_ok_and(|number: u32| number > HIGHEST);
    (is_like_half(text) && !is_number_too_high)
        || is_half_and_word(text)
        || text::is_lost_value(text)
        || text == "?"
}

/// `6-o` or `06-Jun`.
pub fn is_damaged_tile(text: &str) -> bool {
    (is_mistyped_tile(text) && text.starts_with(|c: char| c.is_ascii_digit())) || words::is_short_date(text)
}

/// The tokens of a line of tiles, with their spans in `file`.
pub fn tokens<'a>(file: &'a str, text: &'a str, are_times_tiles: bool) -> impl Iterator<Item = Token> {
    let mut tokens = scan(file, text).filter(|token| !is_constructor(file, token));
    let mut has_only_pairs = true;
    let paired = std::iter::from_fn(move || {
        let token = tokens.next()?;
        if has_only_pairs && let Some(tile) = pair(file, &token, tokens.clone()) {
            tokens.next();
            return Some(tile);
        }
        has_only_pairs = words::is_time(token.text(file));
        Some(token)
    });
    // The time of a move stands just before or after its tile.
    let is_time = move |nth, token: &Token| nth < 2 && !are_times_tiles && words::is_time(token.text(file));
    paired.enumerate().filter(move |(nth, token)| !is_time(*nth, token)).map(|(_, token)| token)
}

/// Whether a token is one of the words in `new Tile(6, 5)`.
fn is_constructor(file: &str, token: &Token) -> bool {
    token.lexeme == Lexeme::Junk
        && token.text(file).starts_with(|c: char| c.is_ascii_alphabetic())
        && pattern!(r"^(?:new )?[A-Za-z][A-Za-z_.!:]*[\[{(]").is_match(&file[token.span.start..])
}

/// Two numbers are a tile if they stand closer to each other than to the next, as in `4 4, 4 2`.
fn pair(file: &str, first: &Token, mut rest: impl Iterator<Item = Token>) -> Option<Token> {
    let Lexeme::Number(left) = first.lexeme else { return None };
    let second = rest.next()?;
    let Lexeme::Number(right) = second.lexeme else { return None };
    let inner = &file[first.span.end..second.span.start];
    let is_closer = rest.next().is_none_or(|third| {
        let outer = &file[second.span.end..third.span.start];
        third.lexeme == Lexeme::Junk || text::trim(inner) != text::trim(outer) || inner.len() < outer.len()
    });
    let tile = Token { lexeme: Lexeme::Tile(Tile(left, right)), span: first.span.start..second.span.end };
    let are_neighbours = inner.chars().all(is_separator) && inner.matches([',', ';']).count() < 2;
    (is_closer && are_neighbours).then_some(tile)
}
