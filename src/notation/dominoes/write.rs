//! Games as plain text.

use super::{Options, TypedGame, tiles};
use crate::notation::{Form, Notation, Titled, form, text, title};
use crate::rules::dominoes::Tile;

/// The comment above a line that must be read back exactly, and not be tidied or partly taken for a title.
pub const AS_TYPED: &str = "# Five Up, as typed";
/// Parts two games where the second has no title.
pub const NEXT_GAME: &str = "# next game";

pub fn own(pages: &[Titled<&TypedGame>]) -> String {
    let mut text = String::new();
    for Titled { title, puzzle: TypedGame(game) } in pages {
        if title.is_empty() && !text.is_empty() {
            text.extend([NEXT_GAME, "\n"]);
        }
        title::write(&mut text, title);
        let is_alone = pages.len() == 1 && title.is_empty();
        let is_tidy = has_only_plain_tiles(game) || (is_alone && reads_back(game));
        for line in game.split('\n') {
            if !is_tidy {
                text.extend([AS_TYPED, "\n"]);
            }
            text.extend([line, "\n"]);
        }
    }
    text
}

pub fn written(tiles: &[Tile]) -> String {
    tiles.iter().map(Tile::to_string).collect::<Vec<_>>().join(" ")
}

fn has_only_plain_tiles(game: &str) -> bool {
    !game.is_empty() && written(&tiles(game)) == game
}

fn reads_back(game: &str) -> bool {
    let options = Options::default();
    let read: Result<Vec<_>, _> = TypedGame::read(game, &options).collect();
    matches!(read.as_deref(), Ok([only]) if only.puzzle.0 == game && only.title.is_empty())
}

/// A game on each line, or one game whose lines break where those of `original` do.
pub fn plain(original: &str, by_line: bool, pages: &[Titled<&TypedGame>]) -> Option<String> {
    if by_line {
        return Some(pages.iter().flat_map(|page| [&page.puzzle.0, "\n"]).collect());
    }
    let [only] = pages else { return None };
    let lengths =
        Vec::from_iter(text::lines(text::trim(original)).map(|line| line.split_whitespace().count()));
    let mut tiles = only.puzzle.0.split(' ').peekable();
    let mut text = String::new();
    // From the last line on, lines are as long as the original's longest. A single line just grows.
    let later = if lengths.len() > 1 { *lengths.iter().max()? } else { usize::MAX };
    let mut lengths = lengths.iter().take(lengths.len().saturating_sub(1));
    while tiles.peek().is_some() {
        let length = lengths.next().map_or(later, |&length| length);
        text.extend([&Vec::from_iter(tiles.by_ref().take(length)).join(" "), "\n"]);
    }
    Some(text)
}

pub fn in_form(form: Form, pages: &[Titled<&TypedGame>]) -> Option<String> {
    match form {
        Form::Csv => Some(csv(pages)),
        Form::Json => Some(form::json(pages, json)),
        Form::Own | Form::Lines | Form::Rows => None,
    }
}

/// One tile on each line. With several games, a first column names the game.
fn csv(pages: &[Titled<&TypedGame>]) -> String {
    let mut text = String::new();
    for (number, page) in (1..).zip(pages) {
        let game = if pages.len() > 1 { format!("Game {number},") } else { String::new() };
        for Tile(left, right) in tiles(&page.puzzle.0) {
            text += &format!("{game}{left},{right}\n");
        }
    }
    text
}

fn json(game: &TypedGame) -> String {
    let pairs = tiles(&game.0).into_iter().map(|Tile(left, right)| format!("[{left},{right}]"));
    format!("[{}]", Vec::from_iter(pairs).join(","))
}
