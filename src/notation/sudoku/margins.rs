//! The rows and columns that stand around a grid and are no part of it: borders, spacers and labels.

use std::borrow::Cow;
use std::collections::HashSet;

use super::row::Row;
use super::sign::Sign;
use super::{Cause, Fault};

/// The range from the first column that has anything in it to the last.
pub fn used_columns(rows: &[Row]) -> std::ops::Range<usize> {
    let is_used = |&column: &usize| rows.iter().any(|row| row.cells[column].0 != Sign::NOTHING);
    let columns = 0..rows[0].len();
    columns.clone().find(is_used).unwrap_or(0)..columns.rev().find(is_used).map_or(0, |last| last + 1)
}

/// Whether `---------` is a row: the grids come out even with it, and no other sign marks their blanks.
pub fn are_strokes_empty_rows(rows: &[Row]) -> bool {
    let side = rows[0].len();
    let Some(stroke) = rows.iter().find_map(Row::filler).filter(|&sign| sign != Sign::NOTHING) else {
        return false;
    };
    let has_other_blank =
        rows.iter().flat_map(Row::signs).any(|sign| sign.is_blank_on(side) && sign != stroke);
    rows.len().is_multiple_of(side) && !has_other_blank && !has_regular_borders(rows)
}

/// Whether the rows could also be read as several grids that each have a border in the same place.
fn has_regular_borders(rows: &[Row]) -> bool {
    let side = rows[0].len();
    let mut heights =
        (side + 1..=side + side.isqrt() + 1).filter(|&height| rows.len().is_multiple_of(height));
    heights.any(|height| {
        let is_border = |&nth: &usize| rows.chunks(height).all(|grid| !grid[nth].is_solid());
        (0..height).filter(is_border).count() >= height - side
    })
}

/// Drops the filler rows whose sign is not the grid's blank. Where blanks are dots, `---------` is a border,
/// and `,,,,,,,,` is an empty line of a spreadsheet.
pub fn drop_fillers_of_another_blank(rows: &mut Vec<Row>) {
    let columns = used_columns(rows);
    let cells = rows.iter().filter(|row| row.is_solid()).flat_map(|row| &row.cells[columns.clone()]);
    let blanks: HashSet<_> = cells.map(|&(sign, _)| sign).filter(|sign| sign.may_be_blank()).collect();
    // If nothing else marks the blanks, empty fields may.
    let is_in_use =
        |filler: &Sign| blanks.contains(filler) || (blanks.is_empty() && *filler == Sign::NOTHING);
    let mut follows_gap = false;
    rows.retain_mut(|row| {
        let spare = row.filler().filter(|filler| !is_in_use(filler));
        row.follows_gap |= follows_gap;
        follows_gap = spare.is_some() && (row.follows_gap || spare == Some(Sign::NOTHING));
        spare.is_none()
    });
}

/// Drops a first row that names the columns, and a first column that names the rows.
pub fn drop_labels(rows: &mut Cow<[Row]>) {
    if names_columns(&rows[0], &rows[1..]) {
        rows.to_mut().remove(0);
    }
    if rows.len() + 1 == rows[0].len() && names_rows(rows) {
        rows.to_mut().iter_mut().for_each(|row| _ = row.cells.remove(0));
    }
}

/// `,1,2,3,4` above rows that have names, `1 2 3 4` above a whole grid, or `A,B,C,D` above digits.
fn names_columns(top: &Row, below: &[Row]) -> bool {
    let has_corner = top.cells[0].0 == Sign::NOTHING && below.len() + 1 == top.len() && names_rows(below);
    let has_own_letters =
        top.cells[0].0.is_letter() && !below.iter().flat_map(Row::signs).any(Sign::is_letter);
    let counts_up = Sign::count_up(top.signs().skip(has_corner.into()));
    (counts_up && (has_corner || below.len() == top.len()))
        || (has_own_letters && below.len() >= top.len() && !top.is_sure)
}

/// Whether the rows begin with `1`, `2`, `3`, or with `A`, `B`, `C`, or each with a word or a bullet.
fn names_rows(rows: &[Row]) -> bool {
    let mut first = rows.iter().map(|row| row.cells[0].0);
    Sign::count_up(first.clone()) || first.all(|sign| sign == Sign::Stray || sign == Sign::of_char('-'))
}

/// Drops the fillers between grids. Where blanks are empty fields, `,,,,,,,,` may be a row of a grid or lie
/// between two. It is an error if more than one reading works.
pub fn without_spacers<'r, 'a>(rows: &'r [Row<'a>]) -> Result<Cow<'r, [Row<'a>]>, Fault<'a>> {
    if rows.iter().all(Row::is_solid) {
        return Ok(rows.into());
    }
    let side = rows[0].len();
    let ways = ways_to_cut(rows);
    if ways[0] == 0 || has_spacer_after_each(rows) {
        return Ok(rows.iter().filter(|row| row.is_solid()).cloned().collect());
    }
    let mut used = Vec::new();
    let mut at = 0;
    while at < rows.len() {
        let length = if could_be_grid(rows, at) && ways[at + side] > 0 { side } else { 0 };
        used.extend_from_slice(&rows[at..at + length]);
        at += length.max(1);
    }
    if ways[0] == 1 { Ok(used.into()) } else { Err(Cause::UnclearEdge.at(rows[0].text)) }
}

/// Whether the rows are many full grids with one empty line after each. Without this test, nine such grids
/// could also be cut into ten.
fn has_spacer_after_each(rows: &[Row]) -> bool {
    const MANY: usize = 3;
    let side = rows[0].len();
    let is_in_place = |(nth, row): (usize, &Row)| row.is_solid() == (nth % (side + 1) < side);
    rows.len() > MANY * side && rows.iter().enumerate().all(is_in_place)
}

/// In how many ways the rows from each one on make grids and spacers: none, one, or 2 for several.
fn ways_to_cut(rows: &[Row]) -> Vec<u8> {
    let mut ways = vec![0; rows.len() + 1];
    ways[rows.len()] = 1;
    for at in (0..rows.len()).rev() {
        let as_grid = if could_be_grid(rows, at) { ways[at + rows[0].len()] } else { 0 };
        let as_spacer = if rows[at].is_solid() { 0 } else { ways[at + 1] };
        ways[at] = (as_grid + as_spacer).min(2);
    }
    ways
}

/// Whether a grid could begin at row `at`. Nothing but empty lines of a spreadsheet is padding, but nothing
/// but rows of `---------` may be an empty board.
fn could_be_grid(rows: &[Row], at: usize) -> bool {
    rows.get(at..at + rows[0].len())
        .is_some_and(|grid| grid.iter().any(|row| row.filler() != Some(Sign::NOTHING)))
}
