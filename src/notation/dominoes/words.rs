//! The text that stands among the tiles of a file: names, labels, times and dates.

use super::tokens::{Lexeme, Token, scan, split_number};
use crate::notation::text::{self, is_one_of};

const GAME_NAMES: &[&str] = &["game", "match", "round", "example", "spiel", "partie", "runde", "beispiel"];
/// The names of values that may look like a tile, such as the score `10-5`.
const OTHER_NAMES: &[&str] = &[
    "score",
    "scores",
    "points",
    "result",
    "results",
    "time",
    "date",
    "punkte",
    "stand",
    "punktestand",
    "spielstand",
    "endstand",
    "ergebnis",
    "ergebnisse",
    "resultat",
    "zeit",
    "uhrzeit",
    "datum",
];
/// Columns and labels of numbers that are no half of a tile.
const COUNTERS: &[&str] = &[
    "#", "no", "nr", "id", "index", "move", "turn", "step", "order", "player", "players", "seat", "sum",
    "total", "target", "table", "set", "tisch", "zug", "spieler", "platz", "summe", "gesamt", "ziel",
];
const NUMBER_NAMES: &[&str] = &[
    "blank", "double", "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    "leer", "doppel", "null", "eins", "zwei", "drei", "vier", "fünf", "sechs", "sieben", "acht", "neun",
];
const MONTHS: &[&str] = &[
    "jan", "feb", "mar", "mär", "mrz", "apr", "may", "mai", "jun", "jul", "aug", "sep", "sept", "oct", "okt",
    "nov", "dec", "dez",
];

/// `score` or `start time`: a key, a label or a column that holds no tile.
pub fn names_other(name: &str) -> bool {
    text::words(name).last().is_some_and(|word| is_one_of(word, OTHER_NAMES))
}

/// `game` or `Round no`.
pub fn names_game(name: &str) -> bool {
    begins_with(name, GAME_NAMES)
}

pub fn names_tiles(name: &str) -> bool {
    is_one_of(name, &["tile", "tiles", "domino", "dominoes", "stein", "steine"])
}

/// `Move 3` or `Tile #2`.
pub fn names_move(label: &str) -> bool {
    let is_move = |word| is_one_of(word, &["move", "turn", "zug"]) || names_tiles(word);
    text::has_digit(label) && text::words(label).next().is_some_and(is_move)
}

/// The label of a whole game in YAML: `tiles` or `- moves`.
pub fn names_all_tiles(label: &str) -> bool {
    is_one_of(label.trim_start_matches(['-', ' ']), &["tiles", "moves", "dominoes", "steine", "züge"])
}

pub fn names_half(name: &str) -> bool {
    is_one_of(name, &["left", "right", "links", "rechts"])
}

pub fn names_round(name: &str) -> bool {
    begins_with(name, &["round", "runde"])
}

pub fn names_player(name: &str) -> bool {
    begins_with(name, &["player", "who", "seat", "name", "spieler", "wer"])
}

fn begins_with(name: &str, words: &[&str]) -> bool {
    text::words(name).next().is_some_and(|first| is_one_of(first, words))
}

/// `move` or `Player no`.
pub fn names_counter(name: &str) -> bool {
    is_one_of(text::words(name).next().unwrap_or(name), COUNTERS)
}

/// `6`, `12` or `six`.
pub fn is_half(word: &str) -> bool {
    (word.len() <= 2 && text::is_number(word)) || is_one_of(word, NUMBER_NAMES)
}

/// Whether a value looks like a number: `6` or `6,0`, and also `-5` or `6.5`, whose tile is then refused.
pub fn is_like_number(value: &str) -> bool {
    let Some((_, rest)) = split_number(value.strip_prefix('-').unwrap_or(value)) else { return false };
    rest.is_empty() || rest == ",0" || rest.strip_prefix('.').is_some_and(text::is_number)
}

/// Splits `Game 2: 6-5`, `## Spiel B`, `Game: 6-5` or `2. Runde` into the label and what follows it.
pub fn game_label(line: &str) -> Option<(&str, &str)> {
    let start = line.trim_start_matches(['#', '*', '=', '-', '[', '"', '/', ' ']);
    if !names_game(start) {
        return None;
    }
    let name =
        start.split_once(". ").filter(|(ordinal, _)| text::is_number(ordinal)).map_or(start, |it| it.1);
    let after_name = name.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
    let number =
        after_name.trim_start_matches(|c: char| c.is_ascii_alphabetic()).trim_start_matches([' ', '#', '_']);
    let after = number.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "äöü".contains(c));
    let label = &start[..start.len() - after.len()];
    let is_numbered = match &number[..number.len() - after.len()] {
        "" => after.starts_with(':') || name.len() < start.len(),
        number => (text::is_number(number) || number.len() == 1 || is_half(number)) && !continues_tile(after),
    };
    // In `Game 2 (Anna leads): 6-5` a note stands before the tiles.
    let tiles = after.split_once(": ").filter(|(note, _)| !has_tile(note)).map_or(after, |(_, tiles)| tiles);
    is_numbered.then(|| (label, tiles.trim_start_matches([':', '.', ')', ']', '*', '-', '>', ',', '=', ' '])))
}

/// Whether a text is the rest of a tile, such as the `-5` after `Game 6` in `Game 6-5`.
fn continues_tile(text: &str) -> bool {
    text.strip_prefix(['-', '|', ':', '/']).is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit()))
}

pub fn has_tile(text: &str) -> bool {
    scan(text, text).any(|token| token.is_tile() && !is_time(token.text(text)))
}

/// `14:05` or `9:30:00`.
pub fn is_time(word: &str) -> bool {
    word.as_bytes().contains(&b':')
        && word.split(':').skip(1).all(|part| part.len() == 2 && text::is_number(part))
}

/// Whether `12:10` is a tile in this file. The first tile, time or heading that leaves no doubt decides.
pub fn are_times_tiles(file: &str) -> bool {
    const MOST_TOKENS: usize = 1000;
    let is_telling = |token: &Token| match (token.lexeme, token.text(file)) {
        (Lexeme::Tile(_), written) => !is_time(written) || written.contains(":0"),
        (_, word) => is_one_of(word, &["time", "zeit", "uhrzeit"]),
    };
    let first = scan(file, file).take(MOST_TOKENS).find(is_telling).map(|token| token.text(file));
    first.is_none_or(|written| written.contains(':') && !is_time(written))
}

/// `06-Jun`, `Jun-06` or `06. Mai`, which is what a spreadsheet makes of a tile.
pub fn is_short_date(text: &str) -> bool {
    let (first, second) = text.split_once(['-', '.', ' ', '/']).unwrap_or_default();
    let is_date = |day: &str, month: &str| day.len() <= 2 && text::is_number(day) && is_one_of(month, MONTHS);
    let second = second.trim_matches([' ', '.']);
    is_date(first, second.split('-').next().unwrap_or(second)) || is_date(second, first)
}

/// `06-Jun` or `06.03.2024 00:00`.
pub fn is_date(text: &str) -> bool {
    is_short_date(text) || text::is_date(text.split(' ').next().unwrap_or(text))
}
