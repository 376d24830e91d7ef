//! Grids in which bars mark the columns and a blank is only a space.

use super::row::{Row, Standing};
use super::sign::{Sign, Written};
use crate::notation::text::{self, is_bar, is_space};

/// Whether a row could belong to such a grid.
pub fn may_hold(row: &Row) -> bool {
    !row.signs().any(|sign| matches!(sign, Sign::Blank(_)) && sign != Sign::NOTHING)
        && row.text.contains(is_bar)
        && !(row.is_spaced && row.len() > 3 && row.text.contains("||"))
}

/// Reads a run of such rows by position. `None` if they are ordinary rows after all.
pub fn fill<'a>(rows: &[Row<'a>]) -> Option<Vec<Row<'a>>> {
    let is_whole = |row: &Row| {
        row.box_width.is_some() && row.len() == rows[0].len() && rows.len().is_multiple_of(row.len())
    };
    if rows.iter().all(is_whole) {
        return None;
    }
    let is_open_left = rows.iter().any(|row| !text::trim(row.text).starts_with(is_bar));
    let is_open_right = rows.iter().any(|row| !text::trim(row.text).ends_with(is_bar));
    let segments = |row: &Row<'a>| {
        let mut all: Vec<_> = row.text.split(is_bar).skip((!is_open_left).into()).collect();
        all.truncate(all.len().saturating_sub((!is_open_right).into()));
        all
    };
    let lines: Vec<_> = rows.iter().map(segments).collect();
    let count = lines.first()?.len();
    let width = lines[0].get(usize::from(is_open_left))?.chars().count();
    let is_aligned = lines.iter().all(|line| {
        let inner = line.iter().take(count - usize::from(is_open_right)).skip(is_open_left.into());
        inner.map(|it| it.chars().count()).all(|it| it == width)
    });
    let has_margins = lines.iter().flatten().all(|it| it.starts_with(' ') && it.ends_with(' '));
    // Cells are 1 wide with no margin, or wider with at most one space to spare.
    let fits = |&cells: &usize| {
        is_aligned
            && count <= cells + 2
            && rows.len().is_multiple_of(cells * count)
            && ((width == cells && !has_margins) || (width >= 2 * cells && width % cells <= 1))
    };
    let per_segment = (2..=width.min(10)).rev().find(fits).filter(|_| count > 1);
    let cells = |line: &Vec<&'a str>| -> Option<Vec<Written<'a>>> {
        let placed = line.iter().enumerate().map(|(nth, &segment)| match per_segment {
            Some(cells) => {
                let indent = if nth == 0 { width as isize - segment.chars().count() as isize } else { 0 };
                place(segment, indent, width, cells)
            }
            None => {
                Some(vec![(Sign::of_field(text::trim(segment)), text::trim(segment))]).filter(|_| count > 3)
            }
        });
        Some(placed.collect::<Option<Vec<_>>>()?.concat()).filter(|_| line.len() == count)
    };
    let filled: Vec<_> = lines.iter().map(cells).collect::<Option<_>>()?;

    let holding =
        |wanted| filled.iter().filter(|cells| cells.iter().any(|&(sign, _)| sign == wanted)).count();
    let is_otherwise = holding(Sign::Stray) > 1 || (holding(Sign::ZERO) > 0 && filled[0].len() <= 9);
    // With no bar on the right, one short row has more likely lost a symbol.
    let has_blanks = holding(Sign::NOTHING) > usize::from(is_open_right);
    let rebuilt = rows.iter().zip(&filled).map(|(row, cells)| Row {
        cells: cells.clone(),
        is_spaced: true,
        standing: Standing::Certain,
        box_width: per_segment,
        ..row.clone()
    });
    (has_blanks && !is_otherwise).then(|| rebuilt.collect())
}

/// Gives each symbol of a segment the cell in which it ends.
fn place(segment: &str, indent: isize, width: usize, count: usize) -> Option<Vec<Written<'_>>> {
    let mut cells = vec![(Sign::NOTHING, segment); count];
    let symbols: Vec<_> = if width == count {
        text::characters(segment).map(|(_, symbol)| symbol).collect()
    } else {
        segment.split(is_space).collect()
    };
    for symbol in symbols.into_iter().filter(|symbol| !text::trim(symbol).is_empty()) {
        let end = segment[..text::offset(segment, symbol) + symbol.len()].chars().count();
        let cell = cells.get_mut((end - 1).checked_add_signed(indent)? * count / width)?;
        if std::mem::replace(cell, (Sign::of_field(symbol), symbol)).0 != Sign::NOTHING {
            return None;
        }
    }
    Some(cells)
}
