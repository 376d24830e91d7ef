//! Picks the boards out of a line that also holds names, ratings or solutions.

use super::line::{has_capitalised_word, is_border};
use super::row::{self, Row, Standing, count};
use super::sign::Sign;
use super::{Cause, Fault};
use crate::notation::error::excerpt;
use crate::notation::{table, text};

/// The fewest cells that make a whole board, and so the shortest field that may have notes beside it.
pub const SHORTEST_BOARD: usize = 16;
/// Fewer signs in a row may be an id or a measurement.
pub const LONGEST_NUMBER: usize = 30;

/// The long runs of cells among a line's fields. A short one before them is an id.
pub fn find(line: &str) -> Result<Vec<Row<'_>>, Fault<'_>> {
    let ends_field =
        |c: char| !c.is_ascii_alphanumeric() && c != '.' && (row::is_separator(c) || "=#&(){}<>".contains(c));
    let fields = (line.len() >= SHORTEST_BOARD).then(|| line.split(ends_field)).into_iter().flatten();
    let long = fields.filter(|field| field.len() >= SHORTEST_BOARD).map(Row::together);
    let mut runs: Vec<_> = long.filter(looks_like_cells).collect();
    // Beside a puzzle that is whole, only the solution has been lost.
    let is_puzzle = |run: &Row| run.has_blank() && exponent(run.text).is_none();
    if let Some(field) = exponent(line).filter(|_| !runs.iter().any(is_puzzle)) {
        return Err(Cause::Exponent(excerpt(field)).at(field));
    }
    runs.retain(|run| exponent(run.text).is_none());
    // The pieces of a broken board add up, so that its solution is not read in its place.
    let (longest, mut passed) = (runs.iter().map(Row::len).max().unwrap_or(0), 0);
    runs.retain(|run| {
        passed += run.len();
        5 * passed >= 4 * longest
    });
    match runs.len() {
        // These are the three bands of one board.
        3 if longest == 27 && passed == 81 => runs.clear(),
        2 | 3 => drop_solutions(&mut runs),
        _ => {}
    }
    for run in runs.iter_mut().filter(|run| run.len() < LONGEST_NUMBER && !run.is_like_puzzle()) {
        run.standing = Standing::Doubtful;
    }
    Ok(runs)
}

/// A field such as `5.3007E+80`, which is what a spreadsheet leaves of a board.
fn exponent(line: &str) -> Option<&str> {
    let is_exponent = |field: &&str| {
        let (number, power) = field.split_once("E+").or(field.split_once("e+")).unwrap_or_default();
        number.split(['.', ',']).all(text::is_number) && power.parse().is_ok_and(|power: u32| power > 8)
    };
    let fields = line.contains('+').then(|| table::fields(line).unwrap_or_default())?;
    fields.into_iter().chain([text::unquote(line)]).find(is_exponent)
}

/// Mostly digits and blanks, or letters that are neither words nor a checksum.
fn looks_like_cells(row: &Row) -> bool {
    let (length, side) = (row.len(), row.len().isqrt());
    let letters = row.signs().filter(|sign| sign.is_letter()).count();
    let signs = length - count(&row.cells, Sign::Stray);
    let is_numeric = 5 * (signs - letters) >= 4 * length && (letters < 3 || !row.text.contains('-'));
    let is_lettered = || {
        let is_board = side * side == length && Sign::side_needed(row.signs()) <= side;
        let is_long = length > 64 || (length > LONGEST_NUMBER && row.text.contains(".."));
        20 * signs >= 19 * length && (is_board || is_long) && !has_capitalised_word(row.text)
    };
    length >= SHORTEST_BOARD
        && (is_numeric || is_lettered())
        && row.filler().is_none()
        && !is_border(row.text)
}

/// A full board after a puzzle is its solution, and so is one before a puzzle that it completes.
fn drop_solutions(runs: &mut Vec<Row>) {
    // From side 10 on, 0 may be a symbol.
    let is_full = |run: &Row| {
        !run.signs().any(|it| matches!(it, Sign::Blank(_)) || (it.may_be_blank() && run.len() <= 81))
    };
    let solves = |full: &Row, puzzle: &Row| {
        let agrees = |(found, given): (Sign, Sign)| given == found || given.may_be_blank();
        is_full(full) && full.len() == puzzle.len() && full.signs().zip(puzzle.signs()).all(agrees)
    };
    if solves(&runs[0], &runs[1]) {
        runs.swap(0, 1);
    }
    let first = runs.remove(0);
    let is_board =
        |run: &Row| run.len() == first.len() || (run.len() > LONGEST_NUMBER && run.is_like_puzzle());
    runs.retain(|run| is_board(run) && !solves(run, &first) && (run.has_blank() || !first.has_blank()));
    runs.insert(0, first);
}
