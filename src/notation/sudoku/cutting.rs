//! Cuts a line into cells: by its frame, by its fields, by spaces, or one for each character.

use super::row::{Row, Spacing, count, groups, is_separator};
use super::sign::{ReadSign, Sign};
use super::{CLASSIC, frame};
use crate::notation::text::{self, is_bar};
use crate::notation::unwrap::Field;

/// Takes the first way of cutting that gives cells. A part that is no cell is a stray, and speaks against that way.
pub fn row<'a>(text: &'a str, fields: &[Field<'a>]) -> Row<'a> {
    let has_bar = text::has_bar(text);
    if has_bar && let Some(row) = frame::row(text) {
        return row;
    }
    let mut row = match cells_of_fields(text, fields).or_else(|| cells_of_groups(text)) {
        Some(cells) => Row::new(text, without_notes(cells), Spacing::Apart),
        None => Row::together(text),
    };
    row.box_width = has_bar.then(|| box_width(&row)).flatten();
    row
}

fn box_width(row: &Row) -> Option<usize> {
    let cells_in = |part| if row.is_spaced() { groups(part).count() } else { Row::together(part).len() };
    let mut widths = row.text.split(is_bar).map(cells_in).filter(|&width| width > 0);
    widths.next().filter(|&width| width > 1 && width < row.len() && widths.all(|it| it == width))
}

fn signs_of<'a>(fields: impl Iterator<Item = &'a str>) -> Vec<ReadSign<'a>> {
    let mut cells = Vec::with_capacity(CLASSIC);
    cells.extend(fields.map(|field| (Sign::of_field(field), field)));
    cells
}

/// One cell for each field, as in `5;3;;;7` or `| 5 | 3 |   |`. Only fields can be empty, so a row with an
/// empty one is never cut another way.
fn cells_of_fields<'a>(text: &str, fields: &[Field<'a>]) -> Option<Vec<ReadSign<'a>>> {
    if fields.is_empty() {
        return None;
    }
    let is_boxed = has_double_bars(text);
    let is_bar_only =
        |field: &&Field| field.value().starts_with(is_bar) || (is_boxed && field.text.is_empty());
    let cells = signs_of(fields.iter().filter(|field| !is_bar_only(field)).map(Field::value));
    let has_empty_cell =
        count(&cells, Sign::NOTHING) > 0 && cells.iter().any(|(_, written)| written.len() == 1);
    let are_all_cells = !cells.is_empty() && count(&cells, Sign::Stray) == 0 && are_cells(&cells);
    (are_all_cells || (has_empty_cell && !text::has_bar(text) && are_cells(&cells))).then_some(cells)
}

/// Whether `||` parts boxes, and is not an empty cell. It does if the boxes are of one size, as in
/// `|1|2||3|4||5|6|`, or if blanks are written out, as in `|_||3|`.
fn has_double_bars(text: &str) -> bool {
    let Some(inside) = text.trim().strip_prefix('|').and_then(|it| it.strip_suffix('|')) else {
        return false;
    };
    let bars = Vec::from_iter(inside.split("||").map(|part| part.matches('|').count()));
    let are_even = bars.len() > 2 && bars.iter().all(|&count| count > 0 && count == bars[0]);
    are_even || (bars.len() > 1 && inside.contains(['_', '.']))
}

/// One cell for each group between separators, as in `5 3 . | . 7 .`.
fn cells_of_groups(text: &str) -> Option<Vec<ReadSign<'_>>> {
    text.contains(is_separator)
        .then(|| signs_of(groups(text)))
        .filter(|cells| cells.len() > 1 && are_cells(cells))
}

/// Whether each part is one cell, unlike the groups in `530 070 000` or `12 34`. A quarter may be mistyped.
fn are_cells(parts: &[ReadSign]) -> bool {
    let has_few_strays = 4 * count(parts, Sign::Stray) <= parts.len();
    if parts.iter().all(|(_, written)| written.len() <= 1) {
        return has_few_strays;
    }
    let widest = parts.iter().map(width).max().unwrap_or(1);
    let is_even = parts.iter().all(|part| width(part) == widest);
    let has_number = parts.iter().any(|(_, part)| text::is_number(part));
    let are_boxes = widest > 2 && is_even && parts.len() < CLASSIC && has_number;
    let are_groups = widest > 1 && (parts.len() < super::SMALLEST || are_boxes);
    !are_groups && has_few_strays
}

/// How many characters a cell takes. A blank counts as one, even if it is written as the word `None`.
fn width((sign, written): &ReadSign) -> usize {
    if matches!(sign, Sign::Blank(_)) { 1 } else { written.chars().count() }
}

/// Drops the name or the rating in `easy,5,3,0,…`, if that leaves a classic board.
fn without_notes(mut cells: Vec<ReadSign>) -> Vec<ReadSign> {
    if cells.len() > CLASSIC * CLASSIC && cells.len() - count(&cells, Sign::Stray) == CLASSIC * CLASSIC {
        cells.retain(|&(sign, _)| sign != Sign::Stray);
    }
    cells
}
