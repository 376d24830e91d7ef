//! Rows in which bars mark the boxes and a blank is only a space: `| 5 3   |   7   |       |`.

use super::row::{Row, Spacing};
use super::sign::{ReadSign, Sign};
use crate::notation::text::{self, is_bar};

/// Reads a framed row. `None` for any other line, and for a framed row that has no blank.
pub fn row(text: &str) -> Option<Row<'_>> {
    // A row with a dot has its blanks written out.
    let parts = (!text.contains('.')).then(|| Vec::from_iter(text.split(is_bar)))?;
    let [left, inner @ .., right] = &parts[..] else { return None };
    let width = inner.first()?.chars().count();
    if inner.iter().any(|part| part.chars().count() != width) {
        return None;
    }
    // `5 3   |   7   |` has no bars at its sides, and may have lost the spaces at its end.
    let is_open = inner.len() == 1 || !text::trim(left).is_empty() || !text::trim(right).is_empty();
    let boxes = if is_open { &parts[..] } else { inner };
    let box_width = cells_in_box(boxes.len(), width)?;
    let mut cells = Vec::new();
    for (nth, part) in boxes.iter().enumerate() {
        // The first box of an open frame may be indented, or lack its margin.
        let shift = if nth == 0 { width as isize - part.chars().count() as isize } else { 0 };
        // Boxes as narrow as `|53 |` have no margin.
        if shift > 0 && width == box_width {
            return None;
        }
        cells.extend(place(part, shift, width, box_width)?);
    }
    let spacing = if is_open { Spacing::OpenFrame } else { Spacing::Frame };
    let row = Row { box_width: Some(box_width), ..Row::new(text, cells, spacing) };
    // In `| 5 .   |` the space is a cell that has been lost.
    let has_written_blank = row.signs().any(|sign| sign != Sign::NOTHING && sign.is_blank_on(row.len()));
    (row.count(Sign::NOTHING) > 0 && !has_written_blank).then_some(row)
}

/// How many cells wide a box is. A cell takes one column in `|53 |`, two in `| 5 3   |`, and three in
/// `| 5  3    |`. A box is about as wide as high.
fn cells_in_box(boxes: usize, width: usize) -> Option<usize> {
    let cells = match width {
        _ if width == boxes => width,
        _ if width / 3 == boxes && boxes > 2 => boxes,
        _ => width / 2,
    };
    (cells == boxes || cells == boxes + 1).then_some(cells)
}

/// Gives each symbol of a box the cell in which it ends. `None` if they do not fit.
fn place(part: &str, shift: isize, width: usize, count: usize) -> Option<Vec<ReadSign<'_>>> {
    let is_symbol = |c| c != ' ' && c != '\u{a0}';
    let symbols = match width == count {
        true => Vec::from_iter(part.matches(is_symbol)),
        false => Vec::from_iter(part.split(|c| !is_symbol(c)).filter(|symbol| !symbol.is_empty())),
    };
    let mut cells = vec![(Sign::NOTHING, part); count];
    // Where a cell takes two columns, symbols end in every second one. A margin on both sides says in which.
    let mut parity = (width > 2 * count).then_some(0);
    for symbol in symbols {
        let end =
            part[..text::offset(part, symbol) + symbol.len()].chars().count().checked_add_signed(shift)?;
        let cell = cells.get_mut(end.checked_sub(1)? * count / width)?;
        let is_between_cells = count == width / 2 && *parity.get_or_insert(end % 2) != end % 2;
        if cell.0 != Sign::NOTHING || is_between_cells || symbol.chars().count() > 2 {
            return None;
        }
        *cell = (Sign::of_field(symbol), symbol);
    }
    Some(cells)
}
