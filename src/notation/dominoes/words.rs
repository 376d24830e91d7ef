//! What stands among the tiles of a file and is none: labels, titles, times and dates.

use super::tokens::{Piece, Token, is_joiner, is_separator, pair_up, scan};
use crate::notation::text::{self, is_closer, is_opener, is_space};

const GAME_NAMES: &[&str] = &["game", "match", "round", "example", "spiel", "partie", "runde", "beispiel"];
/// What a record may hold beside its tile, and write like one.
const OTHER_NAMES: &[&str] =
    &["score", "scores", "points", "result", "time", "date", "punkte", "stand", "zeit", "uhrzeit", "datum"];
const NUMBER_NAMES: &[&str] = &[
    "blank", "double", "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    "leer", "doppel", "null", "eins", "zwei", "drei", "vier", "fünf", "sechs", "sieben", "acht", "neun",
];
const MONTHS: &[&str] = &[
    "jan", "feb", "mar", "mär", "mrz", "apr", "may", "mai", "jun", "jul", "aug", "sep", "sept", "oct", "okt",
    "nov", "dec", "dez",
];

pub fn is_one_of(word: &str, names: &[&str]) -> bool {
    names.iter().any(|name| word.eq_ignore_ascii_case(name))
}

/// Whether a key, a label or a column's name says that it holds no tile.
pub fn names_other(name: &str) -> bool {
    text::words(name).last().is_some_and(|word| is_one_of(word, OTHER_NAMES))
}

pub fn names_game(name: &str) -> bool {
    text::words(name).next().is_some_and(|word| is_one_of(word, GAME_NAMES))
}

/// The `Game 2` or `Spiel B` that a line begins with, also as a heading or a comment, and what follows it.
pub fn game_label(line: &str) -> Option<(&str, &str)> {
    let start = line.trim_start_matches(['#', '*', '=', '-', '[', '"', '/', ' ']);
    let named = text::split_at_pair(start, b". ")
        .filter(|(nth, _)| text::is_number(nth))
        .map_or(start, |(_, named)| named);
    let (name, rest) = named.split_at(named.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(named.len()));
    if !is_one_of(name, GAME_NAMES) {
        return None;
    }
    let rest = rest.trim_start_matches([' ', '#', '_']);
    let (number, after) = rest.split_at(rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len()));
    let is_tile = after
        .strip_prefix(['-', '|', ':', '/'])
        .is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit()));
    let is_number = text::is_number(number) || number.len() == 1 || is_one_of(number, NUMBER_NAMES);
    let is_label = (is_number && !is_tile)
        || (number.is_empty() && (after.starts_with(':') || named.len() < start.len()));
    let is_remark =
        text::without_comment(line).is_empty() && after.trim_start().starts_with(char::is_alphabetic);
    let tiles = text::split_at_pair(after, b": ")
        .filter(|(note, _)| !has_tile(note))
        .map_or(after, |(_, tiles)| tiles);
    let tiles = tiles.trim_start_matches([':', '.', ')', ']', '*', '-', ',', '=', ' ']);
    (is_label && !is_remark).then(|| (&start[..start.len() - after.len()], tiles))
}

/// The line's leading `Anna:`, `tiles =`, `3.` or bullet, if it has one, and the rest.
pub fn split_label(line: &str) -> (&str, &str) {
    if !line.contains([':', '=', ' ', '\t']) {
        return ("", line);
    }
    let named = line.split_once('=').or_else(|| text::split_at_pair(line, b": ")).filter(|(label, _)| {
        let is_code = label.contains(is_opener) && !line[label.len()..].starts_with('=');
        !is_code && !label.contains('"') && text::has_word(label, 1) && !has_tile(label)
    });
    let listed = || {
        line.split_once(is_space).filter(|(label, _)| {
            ["-", "*", "•"].contains(label)
                || label.trim_start_matches('#').strip_suffix(['.', ')', ':']).is_some_and(text::is_number)
        })
    };
    match named.or_else(listed).map(|(label, tiles)| (label, text::trim(tiles))) {
        Some((label, tiles)) if !is_title(tiles, true) && scan(tiles, tiles).nth(1).is_some() => {
            (label, tiles)
        }
        Some((label, tiles))
            if tiles.contains(is_opener) || has_tile(tiles) || is_mistyped_tile(tiles, true) =>
        {
            (label, tiles)
        }
        _ => ("", line),
    }
}

/// Whether a text has a digit or a picture of a tile.
pub fn may_have_tile(text: &str) -> bool {
    text.contains(|c: char| c.is_numeric() || c >= '\u{1f030}')
}

fn has_tile(text: &str) -> bool {
    may_have_tile(text)
        && pair_up(scan(text, text)).any(|token| token.tile().is_some() && !is_time(&text[token.span]))
}

/// `Anna:6-5` or `<tile>6-5</tile>`.
fn hides_tile(line: &str) -> bool {
    let is_short_number = |half: &str| half.len() <= 2 && text::is_number(half);
    let mut halves = line
        .split(|c: char| !c.is_alphanumeric() && c != '-' && c != '.')
        .filter_map(|word| word.split_once('-'));
    halves.any(|(left, right)| is_short_number(left) && is_short_number(right))
}

/// `6-o`, or between tiles also `six-five`.
fn is_mistyped_tile(word: &str, may_be_words: bool) -> bool {
    let Some((left, right)) = word.split_once(is_joiner) else { return false };
    let is_name = |half| text::has_word(half, 3) && !(may_be_words && is_one_of(half, NUMBER_NAMES));
    let is_label = right.is_empty() && word.ends_with(':');
    word.contains(char::is_alphanumeric)
        && !text::has_date(word)
        && !is_time(word)
        && !is_label
        && !is_name(left)
        && !is_name(right)
        && !word.contains(' ')
}

/// A short cut: whether nothing in a line could stand for a tile, a list or a label.
pub fn is_plain_title(line: &str, begun: bool) -> bool {
    let is_telling =
        |word: &str| word.len() > 2 && (is_one_of(word, NUMBER_NAMES) || is_one_of(word, GAME_NAMES));
    let is_one_word =
        line.starts_with(char::is_alphabetic) && line.bytes().all(|byte| byte.is_ascii_alphanumeric());
    ((is_one_word && !begun) || !may_have_tile(line))
        && !line.contains(|c| is_opener(c) || is_closer(c) || (begun && ",;\t".contains(c)))
        && !text::words(line).any(is_telling)
}

/// Whether a line holds no tile and was not meant to. After the game has `begun`, less passes for a title.
pub fn is_title(line: &str, begun: bool) -> bool {
    let words = || line.split(is_separator).filter(|word| !word.is_empty());
    let is_record =
        text::split_at_pair(line, b"\":").is_some() || (line.starts_with(['[', '{']) && line.contains(':'));
    if is_short_date(line)
        || is_record
        || has_tile(line)
        || hides_tile(line)
        || words().any(|word| is_mistyped_tile(word, begun || word == line))
    {
        return false;
    }
    let mut fields = line.split([',', ';', '\t']).map(text::unquote).filter(|field| !field.is_empty());
    let (count, has_number) =
        (fields.clone().count(), fields.clone().any(|it| it.chars().all(char::is_numeric)));
    let is_row = match count {
        2 => has_number || (begun && !fields.any(|field| field.contains(' '))),
        _ => {
            count > 2
                && has_number
                && !line.contains(is_opener)
                && (!line.contains(", ") || (begun && fields.any(|it| it.len() <= 2)))
        }
    };
    let is_half = |word: &str| (word.len() <= 2 && text::is_number(word)) || is_one_of(word, NUMBER_NAMES);
    let is_begun = words().count() == 2 && begun && words().next().is_some_and(is_half);
    let has_pair =
        words().count() <= 4 && words().zip(words().skip(1)).any(|(a, b)| is_half(a) && is_half(b));
    if is_row || is_begun || has_pair {
        return false;
    }
    let is_rule =
        !line.contains(|c: char| c.is_alphanumeric() || is_opener(c) || is_closer(c) || c >= '\u{1f030}');
    let are_names = !begun && words().all(|word| word.starts_with(char::is_alphabetic));
    is_rule || are_names || text::has_word(line, 2) || text::has_date(line)
}

/// Whether what stands above a column of tiles is rather a damaged one than its name.
pub fn is_no_name(field: &str) -> bool {
    field.starts_with(|c: char| c.is_ascii_digit() || c == '#')
        || is_date(field)
        || is_one_of(field, NUMBER_NAMES)
}

pub fn is_time(word: &str) -> bool {
    word.contains(':') && word.split(':').skip(1).all(|part| part.len() == 2 && text::is_number(part))
}

/// Whether the `12:10` in a text is a tile. The first tile, time or heading that leaves no doubt decides.
pub fn are_times_tiles(text: &str) -> bool {
    let is_telling = |token: &Token| match (token.piece, &text[token.span.clone()]) {
        (Piece::Tile(_), written) => !is_time(written) || written.contains(":0"),
        (_, word) => is_one_of(word, &["time", "zeit", "uhrzeit"]),
    };
    let first = pair_up(scan(text, text)).take(1000).find(is_telling).map(|token| &text[token.span]);
    first.is_none_or(|written| written.contains(':') && !is_time(written))
}

/// `06-Jun`, `Jun-06` or `06. Mai`, which is what a spreadsheet makes of a tile.
fn is_short_date(text: &str) -> bool {
    let (first, second) = text.split_once(['-', '.', ' ', '/']).unwrap_or_default();
    let is_date = |day: &str, month: &str| day.len() <= 2 && text::is_number(day) && is_one_of(month, MONTHS);
    let second = second.trim_matches([' ', '.']);
    is_date(first, second.split('-').next().unwrap_or(second)) || is_date(second, first)
}

pub fn is_date(text: &str) -> bool {
    text::has_digit(text) && (is_short_date(text) || text::is_date(text.split(' ').next().unwrap_or(text)))
}
