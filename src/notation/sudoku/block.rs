//! Finds the boards in a run of rows that all have the same number of cells.

use super::row::{Row, Spacing};
use super::sign::{Sign, Written};
use crate::notation::error::{Cause, Fault};
use crate::notation::text;
use crate::rules::sudoku::BoxShape;

/// The cells of one board, side × side of them.
pub struct Found<'a> {
    pub start: &'a str,
    pub cells: Vec<Written<'a>>,
    pub spacing: Spacing,
    pub box_width: Option<usize>,
}

impl<'a> Found<'a> {
    pub fn line(row: &Row<'a>) -> Self {
        Self { start: row.text, cells: row.cells.clone(), spacing: row.spacing, box_width: None }
    }

    fn grid(rows: &[Row<'a>]) -> Self {
        let mut widths = rows.iter().filter(|row| row.filler().is_none()).map(|row| row.box_width);
        let box_width = widths.next().flatten().filter(|&first| widths.all(|width| width == Some(first)));
        let cells = rows.iter().flat_map(|row| row.cells.iter().copied()).collect();
        Self { start: rows[0].text, cells, spacing: rows[0].spacing, box_width }
    }
}

/// `stated` is the side that a flag or a header leads us to expect.
pub fn boards<'a>(rows: &[Row<'a>], stated: Option<usize>) -> Result<Vec<Found<'a>>, Fault<'a>> {
    let solid: Vec<_> = rows.iter().filter(|row| row.filler().is_none()).collect();
    let Some(first) = solid.first() else {
        let is_empty_board = rows.len() > 3 && rows.iter().all(|row| row.len() == rows.len());
        return Ok(Vec::from_iter(is_empty_board.then(|| Found::grid(rows))));
    };
    if are_whole_boards(&solid, stated) {
        return Ok(solid.into_iter().map(Found::line).collect());
    }
    if solid.len() < 3 && first.len() > solid.len() && solid.iter().all(|row| could_be_title(row)) {
        return Ok(Vec::new());
    }
    let mut rows = without_fillers_of_another_blank(rows);
    drop_labels(&mut rows);
    let untrimmed = grids(&rows);
    // A 9×9 board with a delimiter after each row must not pass for a 10×10 one.
    if untrimmed.is_err() || rows[0].len() == 10 {
        return without_padding(&rows).unwrap_or(untrimmed);
    }
    untrimmed
}

/// Sixteen cells are a 4×4 board or a row of a 16×16 one, and so on for every square number.
fn are_whole_boards(rows: &[&Row], stated: Option<usize>) -> bool {
    let (length, spacing) = (rows[0].len(), rows[0].spacing);
    let side = length.isqrt();
    let could_be = side * side == length && (BoxShape::usual(side).is_some() || stated == Some(side));
    if !could_be || stated == Some(length) {
        return false;
    }
    if length > BoxShape::MAX_SIDE || (length > 25 && spacing == Spacing::Together) {
        return true;
    }
    let has_empty_row = rows.iter().any(|row| row.signs().all(Sign::may_be_blank));
    let is_framed = rows[0].box_width.is_some() || (spacing == Spacing::Listed && length == 16);
    let looks_like_grid = rows.len().is_multiple_of(length) && (has_empty_row || is_framed);
    (stated == Some(side) || !looks_like_grid)
        && Sign::side_needed(rows.iter().flat_map(|row| row.signs())) <= side
}

fn could_be_title(row: &Row) -> bool {
    let is_words = text::has_word(row.text, 3) && row.len() < 25 && !row.text.contains("..");
    is_words
        || (text::has_date(row.text) && row.len() < 25)
        || (Sign::count_up(row.signs()) && row.spacing != Spacing::Together)
}

/// Where blanks are dots, a row of dashes is a border, and empty fields are a spreadsheet's padding.
fn without_fillers_of_another_blank<'a>(rows: &[Row<'a>]) -> Vec<Row<'a>> {
    let signs = || rows.iter().filter(|row| row.filler().is_none()).flat_map(Row::signs);
    let is_padding = |column: usize| rows.iter().all(|row| row.cells[column].0 == Sign::NOTHING);
    let mut blanks: Vec<Sign> = Vec::new();
    for sign in signs().filter(|sign| sign.may_be_blank()) {
        if !blanks.contains(&sign) {
            blanks.push(sign);
        }
    }
    let kept: Vec<_> = (0..rows[0].len()).filter(|&column| !is_padding(column)).collect();
    let is_solid_in =
        |row: &Row| row.filler().is_some() || kept.iter().all(|&at| row.cells[at].0 != Sign::NOTHING);
    let trims = blanks.len() > 1 && kept.len() < rows[0].len() && rows.iter().all(is_solid_in);
    blanks.retain(|&blank| !(trims && blank == Sign::NOTHING));

    let mut follows_gap = false;
    let mut left = Vec::new();
    for row in rows {
        follows_gap |= row.follows_gap;
        match row.filler() {
            Some(filler) if !blanks.is_empty() && !blanks.contains(&filler) => {
                follows_gap |= filler == Sign::NOTHING
            }
            _ => {
                let cells =
                    if trims { kept.iter().map(|&at| row.cells[at]).collect() } else { row.cells.clone() };
                left.push(Row { cells, follows_gap: std::mem::take(&mut follows_gap), ..*row });
            }
        }
    }
    left
}

/// Drops a first row and a first column that only count the others.
fn drop_labels(rows: &mut Vec<Row>) {
    let first_column_counts = |rows: &[Row]| Sign::count_up(rows.iter().map(|row| row.cells[0].0));
    let [top, rest @ ..] = &rows[..] else { return };
    let has_corner =
        rest.len() + 1 == top.len() && top.cells[0].0 == Sign::NOTHING && first_column_counts(rest);
    let only_top_has_letters =
        top.cells[0].0.is_letter() && !rest.iter().flat_map(Row::signs).any(Sign::is_letter);
    let is_spare = has_corner || rest.len() == top.len() || (only_top_has_letters && rest.len() > top.len());
    if is_spare && Sign::count_up(top.signs().skip(has_corner.into())) {
        rows.remove(0);
    }
    if rows.len() + 1 == rows[0].len() && first_column_counts(rows) {
        for row in rows {
            row.cells.remove(0);
        }
    }
}

/// The boards that are left when empty columns at the edges are cut off. `None` if that does not help.
fn without_padding<'a>(rows: &[Row<'a>]) -> Option<Result<Vec<Found<'a>>, Fault<'a>>> {
    let length = rows[0].len();
    let is_used = |&column: &usize| rows.iter().any(|row| row.cells[column].0 != Sign::NOTHING);
    let (first, last) = ((0..length).find(is_used)?, (0..length).rfind(is_used)?);
    let needed = Sign::side_needed(rows.iter().flat_map(Row::signs)).max(last + 1 - first);
    let mut sides =
        [25, 16, 12, 9, 6, 4].into_iter().filter(|side| length != 9 && (needed..length).contains(side));
    sides.find_map(|side| {
        let starts = (last + 1).saturating_sub(side)..=first.min(length - side);
        let cut = |row: &Row<'a>| Row { cells: row.cells[*starts.start()..][..side].to_vec(), ..*row };
        match grids(&rows.iter().map(cut).collect::<Vec<_>>()) {
            Err(fault) if fault.cause != Cause::UnclearEdge => None,
            Ok(_) if starts.start() < starts.end() => Some(Err(Cause::UnclearEdge.at(rows[0].text))),
            found => Some(found),
        }
    })
}

/// Cuts rows into square grids. A filler may be a row or lie between grids, if only one way works.
fn grids<'a>(rows: &[Row<'a>]) -> Result<Vec<Found<'a>>, Fault<'a>> {
    let side = rows[0].len();
    let is_filler: Vec<_> = rows.iter().map(|row| row.filler().is_some()).collect();
    // How many ways there are to cut the rows from each one on: none, one, or 2 for several.
    let mut ways = vec![0; rows.len() + 1];
    ways[rows.len()] = 1;
    let as_start = |ways: &[u8], at: usize| match is_filler.get(at..at + side) {
        Some(grid) if grid.contains(&false) => ways[at + side],
        _ => 0,
    };
    for at in (0..rows.len()).rev() {
        ways[at] = (as_start(&ways, at) + if is_filler[at] { ways[at + 1] } else { 0 }).min(2);
    }
    let mut used = Vec::new();
    match ways[0] {
        0 => used.extend(rows.iter().filter(|row| row.filler().is_none()).cloned()),
        1 => {
            let mut at = 0;
            while at < rows.len() {
                let taken = if as_start(&ways, at) == 1 { side } else { 0 };
                used.extend_from_slice(&rows[at..at + taken]);
                at += taken.max(1);
            }
        }
        _ => return Err(Cause::UnclearEdge.at(rows[0].text)),
    }
    // Blank lines may part a grid's bands, but only if they part the grids too. Else one has lent a row to the next.
    let is_parted = |at: usize| at == 0 || used.get(at).is_none_or(|row| row.follows_gap);
    let grid = |(start, grid): (usize, &[Row<'a>])| {
        let last_gap = (1..grid.len()).rfind(|&at| grid[at].follows_gap);
        let (first, found) = match last_gap {
            _ if !is_parted(start) && (last_gap.is_some() || grid.len() < side) => {
                let first = (0..start).rfind(|&at| is_parted(at) && start - at <= side).unwrap_or(start);
                (
                    first,
                    start - first + (1..grid.len()).find(|&at| is_parted(start + at)).unwrap_or(grid.len()),
                )
            }
            Some(gap) if !is_parted(start + side) => (start, gap),
            _ if grid.len() < side => (start, grid.len()),
            _ => return Ok(Found::grid(grid)),
        };
        let cause = if found == 1 { Cause::CellCount(side) } else { Cause::RowCount { found, side } };
        Err(cause.at(used[first].text))
    };
    (0..).step_by(side).zip(used.chunks(side)).map(grid).collect()
}
