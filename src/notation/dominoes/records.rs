//! The tile that some fields hold: those of `[6, 5]`, of `{"left": 6, "right": 5}`, or of a table's row.

use super::tokens::{Lexeme, Token, is_joiner, lexeme, scan};
use super::words::{self, is_like_number};
use super::{Cause, Fault};
use crate::notation::error::excerpt;
use crate::notation::text;
use crate::notation::title::is_title_key;
use crate::notation::unwrap::{Construct, Field, Line, descendants, items, table};

/// A record with more keys is no tile.
const MOST_KEYS: usize = 100;

/// Whether a bracket is one line: a game, a tile or a record. Otherwise there are games further inside it.
pub fn is_one_line(fields: &[Field]) -> bool {
    // A record's strings are its fields, however many tiles they have.
    !fields.iter().any(|field| (field.name.is_empty() || field.is_bracket()) && holds_game(field))
}

/// Whether a value is a note and holds no tiles: `"score": [10, 5]`, but not `"result": {"tiles": [[6, 5]]}`.
pub fn is_note(value: &Field) -> bool {
    words::names_other(value.name) && !(value.text.starts_with('{') && has_key_for_tiles(value.text))
}

fn has_key_for_tiles(record: &str) -> bool {
    text::words(record).any(words::names_tiles)
}

/// `[[6, 5]]`, `["6-5"]` or `"6-5 5-3"`, or a record with one of these in it.
pub fn holds_game(value: &Field) -> bool {
    if is_note(value) || is_title_key(value.name) {
        return false;
    }
    if !value.is_bracket() {
        return has_several_tiles(value.text);
    }
    descendants(value.text, |name| words::names_other(name) || is_title_key(name)).any(|item| {
        match item.name {
            "" => item.is_bracket() || words::has_tile(item.value()),
            name if words::names_other(name) => !is_note(&item),
            name => !item.is_bracket() && !is_title_key(name) && has_several_tiles(item.text),
        }
    })
}

fn has_several_tiles(string: &str) -> bool {
    tokens(string, string).filter(Token::is_tile).nth(1).is_some()
}

/// Whether a record holds games of which one is damaged. `{"first": "6-6 lost", "second": "0-6"}` must not
/// pass for a tile with a note.
pub fn has_damaged_game(fields: &[Field]) -> bool {
    let with_tiles = fields.iter().filter(|field| !field.is_bracket() && words::has_tile(field.text));
    with_tiles.clone().count() > 1
        && with_tiles.clone().all(|field| !words::names_tiles(field.name))
        && !with_tiles.clone().all(is_tile)
}

/// The tokens of a string, whose lines end in `\n`.
pub fn tokens<'a>(file: &'a str, string: &'a str) -> impl Iterator<Item = Token> {
    string.split(r"\n").flat_map(move |line| scan(file, line))
}

/// A field as one token, with its span in `file`.
pub fn token(file: &str, field: &Field) -> Token {
    let mut tokens = scan(file, field.text);
    let lexeme = match (items(field.text), tokens.next(), tokens.next()) {
        (_, Some(only), None) => only.lexeme,
        (Some(items), ..) => {
            tile(file, &Vec::from_iter(items.take(MOST_KEYS))).map_or(Lexeme::Junk, |it| it.lexeme)
        }
        _ => Lexeme::Junk,
    };
    Token::new(lexeme, file, field.value())
}

/// The tile of a pair or a record. `None` if it is neither.
pub fn tile(file: &str, fields: &[Field]) -> Option<Token> {
    let chosen = tile_fields(fields);
    joined(file, &chosen).filter(|_| chosen.len() == fields.len() || Field::are_named(fields))
}

/// The values that make a tile, if there are two.
pub fn halves<'a>(fields: &[Field<'a>]) -> Option<[&'a str; 2]> {
    two_values(&tile_fields(fields))
}

fn two_values<'a>(fields: &[Field<'a>]) -> Option<[&'a str; 2]> {
    if let [first, second] = fields { Some([first.value(), second.value()]) } else { None }
}

/// The fields that hold a tile. If there are none, those whose numbers may be its halves.
fn tile_fields<'a>(fields: &[Field<'a>]) -> Vec<Field<'a>> {
    let fields = fields.iter().copied().filter(|field| !holds_other(field));
    let tiles = Vec::from_iter(fields.clone().filter(is_tile));
    // The numbers beside `"tile": null` are not its halves.
    let has_lost_tile = |field: Field| words::names_tiles(field.name) && !is_like_number(field.value());
    if tiles.is_empty()
        && fields.clone().any(has_lost_tile)
        && !fields.clone().any(|it| words::names_half(it.name))
    {
        return Vec::new();
    }
    let is_half = |field: &Field| {
        is_like_number(field.value()) && !words::names_counter(field.name) && !words::names_game(field.name)
    };
    if tiles.is_empty() { fields.filter(is_half).collect() } else { tiles }
}

/// Whether a field is a score, a title or a time, which may look like a tile: `"score": "10-5"`,
/// `"name": "6-6"` or `14:05`.
fn holds_other(field: &Field) -> bool {
    words::names_other(field.name) || is_title_key(field.name) || words::is_time(field.value())
}

fn is_tile(field: &Field) -> bool {
    !is_like_number(field.value()) && token(field.text, field).is_tile()
}

/// The token of one field with a tile, or of two with its halves.
fn joined(file: &str, chosen: &[Field]) -> Option<Token> {
    match chosen {
        [only] if is_tile(only) => Some(token(file, only)),
        [first, second] if !is_tile(first) => {
            let first = first.value();
            let second = second.value();
            let span = text::offset(file, first)..text::offset(file, second) + second.len();
            Some(Token { lexeme: lexeme(first, Some(second)), span })
        }
        _ => None,
    }
}

/// The game that a record names: the `2` in `{"game": 2, "tile": "6-5"}`. A key `round` does not count, as it
/// more likely means a turn.
pub fn game_of<'a>(mut fields: impl Iterator<Item = Field<'a>>) -> Option<&'a str> {
    let is_name = |field: &Field| !field.is_bracket() && names_game(field) && !words::names_round(field.name);
    fields.find(|field| !field.name.is_empty() && is_name(field)).map(|field| field.value())
}

/// A row of a table.
pub struct TileRecord<'a> {
    pub tile: Token,
    /// The tile's halves, if they stand in two fields.
    pub halves: Option<[&'a str; 2]>,
    /// The field that names the row's game, if there is one. An empty field continues the game above.
    pub game: Option<Field<'a>>,
}

/// Reads the tile in a table's row. `None` if the line is not such a row.
pub fn row<'a>(file: &'a str, line: &Line<'a>) -> Result<Option<TileRecord<'a>>, Fault<'a>> {
    if line.construct != Construct::Text
        || line.fields.len() < 2
        || !line.label.is_empty()
        || table::is_numbered_heading(line)
    {
        return Ok(None);
    }
    let mut fields = line.fields.clone();
    let is_named = Field::are_named(&line.fields);
    if has_games_side_by_side(&fields) {
        return Err(Cause::SeveralTilesInRow.at(line.text));
    }
    // A column without a name, among others that have one, counts the rows.
    fields.retain(|field| !is_named || !field.name.is_empty());
    // Beside a column of games, the rounds are turns.
    let game = fields.iter().copied().filter(names_game).min_by_key(|field| words::names_round(field.name));
    fields.retain(|field| game.is_none() || !names_game(field));
    let chosen = tile_fields(&fields);
    match joined(file, &chosen) {
        Some(_) if fields.iter().any(has_loose_halves) => Ok(None),
        Some(tile) if is_named || stands_among_notes(file, line, chosen.len()) => {
            let halves = two_values(&chosen);
            Ok(Some(TileRecord { tile, halves, game }))
        }
        None if is_named && has_several_tiles_beside_a_name(&line.fields) => {
            Err(Cause::SeveralTilesInRow.at(line.text))
        }
        None if is_named && chosen.len() < 2 => Err(missing_tile(line)),
        None if is_named && !is_tile(&chosen[0]) => Err(Cause::UnclearColumns.at(line.text)),
        _ => Ok(None),
    }
}

/// The heading `Game 1,Game 2`.
fn has_games_side_by_side(fields: &[Field]) -> bool {
    let is_label = |field: &Field| words::game_label(field.value()).is_some_and(|(_, rest)| rest.is_empty());
    fields.iter().all(is_label) && !fields.iter().any(|field| words::names_round(field.value()))
}

/// Whether a row is like `1,6-6 6-5` or `Anna,6-6,6-5`. Such rows do not show in which order their tiles were
/// played.
fn has_several_tiles_beside_a_name(fields: &[Field]) -> bool {
    let tiles =
        fields.iter().filter(|field| !holds_other(field)).flat_map(|field| scan(field.text, field.text));
    let name = fields[0].name;
    let is_named = words::names_game(name)
        || words::names_counter(name)
        || words::names_player(name)
        || words::names_other(name);
    tiles.filter(Token::is_tile).count() > 1 && is_named && !words::has_tile(fields[0].value())
}

/// Whether a field is like `3-` or `6-6 6-5`. That is not a note, so its line is read as a part of a game,
/// and not as a table's row.
fn has_loose_halves(field: &Field) -> bool {
    let value = field.value();
    let is_other =
        holds_other(field) || is_like_number(value) || text::has_date(value) || text::has_word(value, 1);
    text::has_digit(value) && value.contains(is_joiner) && !is_other && !is_tile(field)
}

/// Whether a field names a game: it stands in the column `game`, or says `Game 2` in a table without a
/// heading.
fn names_game(field: &Field) -> bool {
    let is_label = field.name.is_empty() && words::game_label(field.value()).is_some();
    (is_label || words::names_game(field.name)) && !is_tile(field)
}

/// The fault for a row without a tile. In `North;06. Mai` a spreadsheet has made a date of the tile.
fn missing_tile<'a>(line: &Line<'a>) -> Fault<'a> {
    let mut values = line.fields.iter().filter(|field| !words::names_other(field.name)).map(Field::value);
    match values.find(|value| words::is_date(value)) {
        Some(date) => Cause::Date(excerpt(date)).at(date),
        None => Cause::NoTileInRow.at(line.text),
    }
}

/// Whether all fields but the tile are notes, as in `6,6,North`, `14:05,6-6` or `1,6-6`. A tile in one field
/// also needs a similar row above or below, because `x,6-5` by itself is a damaged game.
fn stands_among_notes(file: &str, line: &Line, tile_fields: usize) -> bool {
    let notes = line.fields.iter().filter(|field| is_remark(field.value())).count();
    let counters = usize::from(tile_fields == 1 && text::is_number(line.fields[0].value()));
    notes + counters + tile_fields == line.fields.len() && (tile_fields == 2 || has_row_beside(file, line))
}

/// `North`, `14:05` or `2024-03-01`, but not the damaged tile `6-o`.
fn is_remark(value: &str) -> bool {
    let is_word = text::has_word(value, 1) && !value.contains('-');
    value.is_empty() || is_word || words::is_time(value) || text::has_date(value)
}

/// Whether the line above or below has as many fields.
fn has_row_beside(file: &str, line: &Line) -> bool {
    let (above, below) = file.split_at(text::offset(file, line.whole));
    let beside = [above.trim_end().rsplit(text::is_line_end).next(), text::lines(below).nth(1)];
    beside.into_iter().flatten().any(|row| table::fields(row).len() == line.fields.len())
}
