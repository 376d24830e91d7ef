//! Tables with a row for each tile, and further columns such as the player or the time.

use super::tokens::{Piece, Token, pair_up, scan};
use super::words::{self, is_one_of};
use super::{Cause, Fault};
use crate::notation::{table, text};
use crate::rules::dominoes::Tile;

/// Columns of numbers that are no half of a tile.
const COUNTERS: &[&str] = &[
    "", "#", "no", "nr", "id", "index", "move", "turn", "step", "order", "player", "seat", "sum", "total",
    "zug", "spieler", "summe",
];

/// Which fields of a row hold what.
pub struct Columns {
    count: usize,
    /// One column of tiles, or the two of their halves.
    tile: Vec<usize>,
    /// By their names, these hold no tile whatever they look like.
    other: Vec<usize>,
    pub game: Option<usize>,
}

/// The one token of a field, with its span in `text`.
fn token(text: &str, field: &str) -> Token {
    // Where the comma is decimal, 6 may be written `6,0`.
    let mut tokens = pair_up(scan(text, field.strip_suffix(",0").unwrap_or(field)));
    let start = text::offset(text, field);
    match (tokens.next(), tokens.next()) {
        (Some(only), None) => only,
        _ => Token { piece: Piece::Junk, span: start..start + field.len() },
    }
}

pub fn is_counter(name: &str) -> bool {
    is_one_of(text::words(name).next().unwrap_or(name), COUNTERS)
}

fn is_tile(field: &str) -> bool {
    token(field, field).tile().is_some() && !words::is_time(field)
}

impl Columns {
    /// The columns that a table's first row shows. `None` if the line is rather a list of tiles, or no data at all.
    pub fn of<'a>(line: &'a str, above: &'a str, below: &str) -> Result<Option<Self>, Fault<'a>> {
        let Some(fields) = table::fields(line).filter(|_| words::may_have_tile(line)) else {
            return Ok(None);
        };
        // A title with a comma in it names no columns.
        let is_heading = !above.contains(", ") || line.contains(", ");
        let names = table::fields(above).filter(|_| is_heading).unwrap_or_default();
        let has_more = table::fields(below).is_some_and(|next| next.len() == fields.len());
        let is_named =
            names.len() == fields.len() && names.iter().filter(|name| !name.is_empty()).count() > 1;
        if !is_named && line.contains(text::is_opener) {
            return Ok(None);
        }
        let name = |nth: usize| names.get(nth).filter(|_| is_named).copied();
        let all = 0..fields.len();
        let is_game =
            |nth: usize| name(nth).map_or(words::game_label(fields[nth]).is_some(), words::names_game);
        let game = all.clone().find(|&nth| is_game(nth) && !is_tile(fields[nth]));
        let other = Vec::from_iter(all.clone().filter(|&nth| name(nth).is_some_and(words::names_other)));
        let free = all.filter(|&nth| !other.contains(&nth) && game != Some(nth));
        let tiles = Vec::from_iter(free.clone().filter(|&nth| is_tile(fields[nth])));
        let mut numbers = Vec::from_iter(
            free.filter(|&nth| matches!(token(fields[nth], fields[nth]).piece, Piece::Number(_))),
        );
        numbers.retain(|&nth| !name(nth).is_some_and(is_counter));
        let is_note = |field: &&str| {
            let is_word = text::has_word(field, 1) && !field.contains('-');
            field.is_empty() || is_word || words::is_time(field) || text::has_date(field)
        };
        let beside_notes = fields.iter().filter(|field| !is_note(field)).count();
        let tile = match (tiles.len(), numbers.len()) {
            (1, _) if is_named => tiles,
            (0, 2) if is_named || beside_notes == 2 => numbers,
            // Without names, what stands beside a tile may be a damaged one.
            (1, _) if has_more && (beside_notes == 1 || (beside_notes == 2 && numbers == [0])) => tiles,
            (0, 3..) if is_named => return Err(Cause::UnclearColumns.at(fields[0])),
            _ => return Ok(None),
        };
        if let Some(damaged) =
            tile.iter().filter_map(|&nth| name(nth)).find(|it| it.len() > 1 && words::is_no_name(it))
        {
            return Err(super::flaw(damaged, &token(damaged, damaged)).at(damaged));
        }
        Ok(Some(Self { count: fields.len(), tile, other, game }))
    }

    /// The fields of a line that is another row, and not a spacer or a sentence with a comma.
    pub fn fields<'a>(&self, line: &'a str) -> Option<Vec<&'a str>> {
        let is_data =
            words::may_have_tile(line) || (line.contains(char::is_alphabetic) && !line.contains(", "));
        table::fields(line).filter(|fields| is_data && fields.len() == self.count)
    }

    /// The tile of a row, or what stands in its place.
    pub fn tile<'a>(&self, text: &'a str, fields: &[&'a str]) -> Result<Token, Fault<'a>> {
        let mut spare = (0..self.count).filter(|nth| !self.tile.contains(nth) && !self.other.contains(nth));
        if let Some(nth) = spare.find(|&nth| is_tile(fields[nth])) {
            return Err(Cause::UnclearColumns.at(fields[nth]));
        }
        let (first, last) =
            (token(text, fields[self.tile[0]]), self.tile.get(1).map(|&nth| token(text, fields[nth])));
        Ok(match (first.piece, last) {
            (Piece::Number(a), Some(Token { piece: Piece::Number(b), span })) => {
                Token { piece: Piece::Tile(Tile(a, b)), span: first.span.start..span.end }
            }
            (Piece::Number(_), Some(last)) if !last.span.is_empty() => last,
            _ if first.span.is_empty() => return Err(Cause::EmptyField.at(fields[self.tile[0]])),
            _ => first,
        })
    }
}
