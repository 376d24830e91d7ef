//! Finds the boards in a run of rows.

use super::margins::{drop_fillers_of_another_blank, drop_labels, without_spacers};
use super::row::{Row, Standing};
use super::runs::LONGEST_NUMBER;
use super::sign::{Sign, Written};
use super::{Cause, Fault, frame};

use crate::rules::sudoku::BoxShape;

/// The cells of one board, side × side of them.
pub struct Found<'a> {
    pub start: &'a str,
    pub cells: Vec<Written<'a>>,
    pub is_spaced: bool,
    pub box_width: Option<usize>,
}

impl<'a> Found<'a> {
    fn line(row: Row<'a>) -> Self {
        Self { start: row.text, cells: row.cells, is_spaced: row.is_spaced, box_width: None }
    }

    fn grid(rows: &[Row<'a>]) -> Self {
        let mut widths = rows.iter().filter(|row| row.filler().is_none()).map(|row| row.box_width);
        let box_width = widths.next().flatten().filter(|&first| widths.all(|width| width == Some(first)));
        let cells = Vec::from_iter(rows.iter().map(|row| &row.cells[..])).concat();
        Self { start: rows[0].text, cells, is_spaced: rows[0].is_spaced, box_width }
    }
}

/// `stated` is the side that a flag or a header leads us to expect.
pub fn boards<'a>(rows: Vec<Row<'a>>, stated: Option<usize>) -> Result<Vec<Found<'a>>, Fault<'a>> {
    let mut groups = by_length(rows).into_iter().peekable();
    let (mut found, mut above) = (Vec::new(), None::<(&str, usize)>);
    while let Some(rows) = groups.next() {
        let (first, length, count) = (rows[0].text, rows[0].len(), rows.len());
        let touches_above = above.take().filter(|_| !rows[0].follows_gap);
        let is_spare = may_be_spare(&rows);
        // A few short dates or words are no small board, even where they make a square.
        let is_chance = length < 9 && rows.iter().all(|row| row.standing == Standing::Unlikely);
        let fault = match (!is_chance).then(|| of_one_length(rows, stated)) {
            Some(Ok(boards)) => {
                found.extend(boards);
                continue;
            }
            Some(Err(fault)) if !is_spare => fault,
            _ => {
                above = Some((first, length));
                continue;
            }
        };
        // A board that breaks off at a row of another length has that row for its fault.
        let below =
            groups.peek().filter(|next| !next[0].follows_gap).map(|next| (next[0].text, next[0].len()));
        return Err(match (&fault.cause, touches_above, below) {
            (Cause::CellCount(_), _, Some((_, expected))) if count == 1 => {
                Cause::RowLength { found: length, expected }.at(first)
            }
            (Cause::RowCount { .. }, _, Some((at, found)))
            | (Cause::RowCount { .. }, Some((at, found)), _) => {
                Cause::RowLength { found, expected: length }.at(at)
            }
            _ => fault,
        });
    }
    Ok(found)
}

/// Whether rows of one length may be something else if they make no board.
fn may_be_spare(rows: &[Row]) -> bool {
    let length = rows[0].len();
    let has_large_symbols = || length < 9 && Sign::side_needed(rows.iter().flat_map(Row::signs)) > length;
    match rows.iter().filter(|row| row.filler().is_none()).map(|row| row.standing).max() {
        None | Some(Standing::Unlikely) => true,
        Some(Standing::Doubtful) => {
            (rows.len() == 1 && length < LONGEST_NUMBER) || (rows.len() == 2 && has_large_symbols())
        }
        Some(Standing::Certain) => false,
    }
}

/// Parts the rows where their length changes, and drops borders that are made of blanks.
fn by_length(mut rows: Vec<Row>) -> Vec<Vec<Row>> {
    if rows.iter().any(frame::may_hold) {
        rows.retain(|row| frame::may_hold(row) || row.filler().is_none() || !row.text.contains("--"));
        let parts = rows.chunk_by(|a, b| frame::may_hold(a) == frame::may_hold(b) && !b.follows_gap);
        let fill = |part| frame::may_hold(<[Row]>::first(part)?).then(|| frame::fill(part))?;
        rows = parts.flat_map(|part| fill(part).unwrap_or_else(|| part.to_vec())).collect();
    }
    let mut groups: Vec<Vec<Row>> = Vec::new();
    for row in rows.into_iter().filter(|row| row.len() > 0) {
        match groups.last_mut() {
            Some(group) if group[0].len() == row.len() => group.push(row),
            Some(group) if row.filler().is_some() && group.iter().any(|it| it.filler().is_none()) => {}
            _ => groups.push(vec![row]),
        }
    }
    groups
}

fn of_one_length<'a>(mut rows: Vec<Row<'a>>, stated: Option<usize>) -> Result<Vec<Found<'a>>, Fault<'a>> {
    if rows.iter().all(|row| row.filler().is_some()) {
        let is_empty_board = rows.len() > 3 && rows[0].len() == rows.len();
        return Ok(Vec::from_iter(is_empty_board.then(|| Found::grid(&rows))));
    }
    if are_whole_boards(&rows, stated) {
        return Ok(rows.into_iter().filter(|row| row.filler().is_none()).map(Found::line).collect());
    }
    if rows.iter().any(|row| row.filler().is_some()) {
        drop_fillers_of_another_blank(&mut rows);
    }
    drop_labels(&mut rows);
    let untrimmed = grids(&rows);
    // A 9×9 board with a delimiter after each row must not pass for a 10×10 one.
    if untrimmed.is_err() || rows[0].len() == 10 {
        return without_padding(&rows).unwrap_or(untrimmed);
    }
    untrimmed
}

/// Sixteen cells are a 4×4 board or a row of a 16×16 one, and so on for every square number.
fn are_whole_boards(rows: &[Row], stated: Option<usize>) -> bool {
    let (length, side) = (rows[0].len(), rows[0].len().isqrt());
    let could_be =
        side * side == length && (side > 3 && BoxShape::usual(side).is_some() || stated == Some(side));
    if !could_be || stated == Some(length) || rows[0].standing == Standing::Unlikely {
        return false;
    }
    let empty = rows.iter().filter(|row| row.signs().all(Sign::may_be_blank)).count();
    let misfits =
        |row: &Row| row.signs().filter(|&sign| Sign::side_needed([sign].into_iter()) > side).count();
    let is_grid = if rows.len().is_multiple_of(length) {
        let is_drawn = stated != Some(side) && (empty > 0 || rows[0].box_width.is_some());
        is_drawn || rows.iter().any(|row| misfits(row) > 0)
    } else {
        let is_sparse = stated != Some(side) && rows.len() > 3 && 3 * empty > rows.len();
        // A board may have one mistyped symbol.
        let too_large = rows.iter().filter(|row| misfits(row) > 1).count();
        is_sparse || (2 * too_large >= rows.len() && (length < LONGEST_NUMBER || rows.len() > 3))
    };
    length > BoxShape::MAX_SIDE || !is_grid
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

/// Cuts rows into square grids.
fn grids<'a>(rows: &[Row<'a>]) -> Result<Vec<Found<'a>>, Fault<'a>> {
    let side = rows[0].len();
    let chosen = rows.iter().any(|row| row.filler().is_some()).then(|| without_spacers(rows)).transpose()?;
    let rows = chosen.as_deref().unwrap_or(rows);
    // Blank lines may part a grid's bands, but only if they part the grids too. Else one has lent a row to the next.
    let is_parted = |at: usize| at == 0 || rows.get(at).is_none_or(|row| row.follows_gap);
    let grid = |(start, grid): (usize, &[Row<'a>])| {
        let last_gap = (1..grid.len()).rfind(|&at| grid[at].follows_gap);
        let (first, end) = match last_gap {
            _ if !is_parted(start) && (last_gap.is_some() || grid.len() < side) => {
                let first = (start - side..start).rfind(|&at| is_parted(at)).unwrap_or(start);
                (first, (start + 1..).find(|&at| is_parted(at)).unwrap_or(start))
            }
            Some(gap) if !is_parted(start + side) => (start, start + gap),
            _ if grid.len() < side => (start, start + grid.len()),
            _ => return Ok(Found::grid(grid)),
        };
        let cause = if end == first + 1 {
            Cause::CellCount(side)
        } else {
            Cause::RowCount { found: end - first, side }
        };
        Err(cause.at(rows[first].text))
    };
    (0..).step_by(side).zip(rows.chunks(side)).map(grid).collect()
}
