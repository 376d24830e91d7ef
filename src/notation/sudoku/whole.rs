//! Picks whole boards out of a line that also holds names, ratings or solutions.

use super::not_cells::{has_capitalised_word, is_border};
use super::row::{self, Row};
use super::sign::Sign;
use super::{CLASSIC, Cause, Fault, SMALLEST};
use crate::notation::error::excerpt;
use crate::notation::text::{self, pattern};
use crate::notation::unwrap::{Construct, Field, Line};

/// Up to this many signs may be an id or a measurement, such as `20240301120000001`. A longer run is taken
/// for cells.
pub const LONGEST_NUMBER: usize = 30;
/// The number of cells on the smallest board.
pub const SHORTEST_STRETCH: usize = SMALLEST * SMALLEST;
/// The length of a SHA-256 checksum in hexadecimal.
pub const LONGEST_CHECKSUM: usize = 64;

/// The long stretches of cells in a line. Each is a board, or a row of a large one.
pub fn stretches<'a>(line: &Line<'a>) -> Result<Vec<Row<'a>>, Fault<'a>> {
    // In the record `1,a #b,53..7…` the `#` is a part of a name.
    let has_comment = line.whole.len() > line.text.len();
    let comment = if has_comment { line.whole.strip_prefix(line.text).unwrap_or_default() } else { "" };
    let hides_fields = line.construct != Construct::Comment && comment.contains([',', ';', '\t']);
    let mut stretches = long_stretches(line.text);
    if stretches.is_empty() && hides_fields {
        stretches = long_stretches(line.whole);
    }
    // An exponent is an error only if the line has no intact puzzle. Beside one, it is just a spoilt
    // solution.
    let mut values = line.fields.iter().map(Field::value).chain([text::unquote(line.text)]);
    if line.text.as_bytes().contains(&b'+')
        && !stretches.iter().any(Row::has_blank)
        && let Some(value) = values.find(|value| is_exponent(value))
    {
        return Err(Cause::Exponent(excerpt(value)).at(value));
    }
    if is_from_another_program(line.text) {
        return Err(Cause::UnknownForm.at(text::trim(line.text)));
    }
    drop_ids(&mut stretches);
    let are_bands_of_one_board =
        stretches.len() == 3 && stretches.iter().all(|stretch| stretch.len() == 3 * CLASSIC);
    Ok(if are_bands_of_one_board { Vec::new() } else { without_notes(stretches) })
}

pub fn ends_stretch(c: char) -> bool {
    row::is_separator(c) || matches!(c, '=' | '#' | '&' | '(' | ')' | '{' | '}' | '<' | '>')
}

fn long_stretches(text: &str) -> Vec<Row<'_>> {
    if text.len() < SHORTEST_STRETCH {
        return Vec::new();
    }
    let long =
        text.split(ends_stretch).filter(|stretch| stretch.len() >= SHORTEST_STRETCH && !is_exponent(stretch));
    long.map(Row::together)
        .filter(looks_like_cells)
        .map(|stretch| Row { is_sure: stretch.is_like_puzzle(), ..stretch })
        .collect()
}

/// Solo's `3x3:5_3b7d6b1_9_5…` and a game that OpenSudoku has saved, `5|-|0|3|-|0|…`, would pass for damaged boards.
fn is_from_another_program(text: &str) -> bool {
    let is_solo =
        || text.contains(':') && pattern!("[0-9][xj][0-9a-z]*:[0-9_]*[a-z][0-9a-z_]{12}").is_match(text);
    let is_open_sudoku = || {
        text.matches('|').count() > 2 * CLASSIC
            && pattern!(r"(?:[0-9]\|(?:-|[0-9,]*,)\|[01]\|){9}").is_match(text)
    };
    text.len() > LONGEST_NUMBER && (is_solo() || is_open_sudoku())
}

/// `5.3007E+80`, which is what a spreadsheet leaves of a board. With a power of one digit it is an ordinary number.
fn is_exponent(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
        && text.contains('+')
        && pattern!(r"^[0-9]+(?:[.,][0-9]+)?[Ee]\+0?[1-9][0-9]+$").is_match(text)
}

fn looks_like_cells(stretch: &Row) -> bool {
    let is_long = stretch.len() >= SHORTEST_STRETCH;
    is_long
        && (is_mostly_digits(stretch) || is_lettered_board(stretch))
        && stretch.is_solid()
        && !is_border(stretch.text)
}

/// Whether a stretch is digits and blanks, as `53..7....6..195..` is. A fifth may be mistyped. An id such as
/// `550e8400-e29b-41d4` does not count.
fn is_mostly_digits(stretch: &Row) -> bool {
    let letters = stretch.signs().filter(|sign| sign.is_letter()).count();
    5 * (letters + stretch.count(Sign::Stray)) <= stretch.len()
        && !(letters > 2 && stretch.text.contains('-') && !stretch.text.contains("--"))
}

/// `A..D.BC.…`: letters that fit a board of this size, or too many for a word or a checksum. One in 20 may be mistyped.
fn is_lettered_board(stretch: &Row) -> bool {
    let side = stretch.len().isqrt();
    let fits = side * side == stretch.len() && Sign::side_needed(stretch.signs()) <= side;
    let is_long =
        stretch.len() > LONGEST_CHECKSUM || (stretch.len() > LONGEST_NUMBER && stretch.text.contains(".."));
    20 * stretch.count(Sign::Stray) <= stretch.len()
        && (fits || is_long)
        && !has_capitalised_word(stretch.text)
}

/// Drops a short stretch before a board, such as the id in `20240301120000001,53..7…`. Dropping stops once
/// the stretches add up to four fifths of the longest. So a piece of a broken board stays, and its solution
/// is not read in its place.
fn drop_ids(stretches: &mut Vec<Row>) {
    let longest = stretches.iter().map(Row::len).max().unwrap_or(0);
    let mut cells_so_far = 0;
    stretches.retain(|stretch| {
        cells_so_far += stretch.len();
        5 * cells_so_far >= 4 * longest || stretch.is_like_puzzle()
    });
}

/// `5346789….0`, which is what pandas makes of a solution.
fn is_decimal_solution(stretch: &Row) -> bool {
    stretch.text.strip_suffix(".0").is_some_and(|digits| text::is_number(digits) && !digits.contains('0'))
}

/// Drops the number or the checksum after a puzzle. More than three stretches are a list of boards.
fn without_notes(mut stretches: Vec<Row>) -> Vec<Row> {
    if let [first, _] | [first, _, _] = &stretches[..] {
        let length = first.len();
        let is_damaged_board = |other: &Row| {
            let could_be_checksum = other.len() <= LONGEST_CHECKSUM && other.signs().any(Sign::is_letter);
            other.len() > LONGEST_NUMBER
                && !is_decimal_solution(other)
                && (other.is_like_puzzle() || !could_be_checksum)
        };
        stretches.retain(|stretch| stretch.len() == length || is_damaged_board(stretch));
    }
    stretches
}
