//! Finds the boards in a run of rows: N rows of N cells are a board, and anything left over is an error.

use std::borrow::Cow;

use super::margins::{
    are_strokes_empty_rows, drop_fillers_of_another_blank, drop_labels, used_columns, without_spacers,
};
use super::row::{LARGEST_TOGETHER, Row, Spacing};
use super::sign::{ReadSign, Sign};
use super::whole::LONGEST_NUMBER;
use super::{CLASSIC, Cause, Fault, SMALLEST};
use crate::notation::error::excerpt;
use crate::rules::sudoku::BoxShape;

/// The sides that a grid with padding may have, the largest first.
const PADDED_SIDES: [usize; 6] = [25, 16, 12, 9, 6, 4];

/// The boards in a run, each as one long row. `stated` is the side that a flag or a header leads us to expect.
pub fn boards<'a>(run: &[Row<'a>], stated: Option<usize>) -> Result<Vec<Row<'a>>, Fault<'a>> {
    let groups = Vec::from_iter(run.chunk_by(|above, below| above.len() == below.len()));
    let mut found = Vec::new();
    for (nth, &rows) in groups.iter().enumerate() {
        match of_one_length(Cow::Borrowed(rows), stated) {
            Ok(boards) => found.extend(boards),
            Err(_) if may_be_spare(rows) => {}
            Err(fault) => return Err(odd_row(&groups, nth, &fault.cause).unwrap_or(fault)),
        }
    }
    Ok(found)
}

/// The boards in a run, if its rows that look like dates are needed to make them.
pub fn boards_with_figures<'a>(run: &[Row<'a>], stated: Option<usize>) -> Option<Vec<Row<'a>>> {
    let with_title = run.first()?.len() + 1;
    let are_titles = run.chunks(with_title).all(|rows| rows.len() == with_title && rows[0].is_like_figure);
    if are_titles || run.iter().all(|row| row.is_like_figure) {
        return None;
    }
    let needed = run.iter().map(|row| Row { is_sure: row.is_sure || row.is_like_figure, ..row.clone() });
    boards(&Vec::from_iter(needed), stated).ok()
}

/// Whether rows that make no board may be something else, such as the year `2024` or two lists of sizes.
fn may_be_spare(rows: &[Row]) -> bool {
    let width = rows[0].len();
    let has_large_symbols = width < CLASSIC && Sign::side_needed(rows.iter().flat_map(Row::signs)) > width;
    let most = if has_large_symbols { 2 } else { 1 };
    width < LONGEST_NUMBER
        && !rows.iter().any(|row| row.is_sure)
        && rows.iter().filter(|row| row.is_solid()).count() <= most
}

/// Where rows are too few for a board, blames a neighbouring row of another length, if there is one.
fn odd_row<'a>(groups: &[&[Row<'a>]], nth: usize, cause: &Cause) -> Option<Fault<'a>> {
    let rows = groups[nth];
    let below = groups.get(nth + 1).filter(|below| !below[0].follows_gap);
    let above = groups[..nth].last().filter(|above| above.len() == 1 && !rows[0].follows_gap);
    let (odd, usual) = match cause {
        Cause::RowCount { .. } => (&below.or(above)?[0], &rows[0]),
        Cause::CellCount(_) => (&rows[0], &below?[0]),
        _ => return None,
    };
    Some(Cause::RowLength { found: odd.len(), expected: usual.len() }.at(odd.text))
}

fn of_one_length<'a>(mut rows: Cow<[Row<'a>]>, stated: Option<usize>) -> Result<Vec<Row<'a>>, Fault<'a>> {
    let width = rows[0].len();
    if !rows.iter().any(Row::is_solid) {
        let is_empty_board = width >= SMALLEST && rows.len() == width;
        return Ok(Vec::from_iter(is_empty_board.then(|| joined(&rows))));
    }
    let are_whole_boards = are_whole_boards(&rows, stated);
    if !are_whole_boards && are_strokes_empty_rows(&rows) {
        return cut(&rows, width);
    }
    if !rows.iter().all(Row::is_solid) {
        drop_fillers_of_another_blank(rows.to_mut());
    }
    if are_whole_boards {
        let mut rows = rows.into_owned();
        rows.retain(|row| row.filler() != Some(Sign::NOTHING));
        // The bars in `12..|....|....|...4` part rows, and not boxes.
        return Ok(rows.into_iter().map(|row| Row { box_width: None, ..row }).collect());
    }
    drop_labels(&mut rows);
    let found = grids(&rows);
    // A classic board with a delimiter after each row must not pass for a 10×10 one.
    if found.is_ok() && width != CLASSIC + 1 { found } else { without_padding(&rows).unwrap_or(found) }
}

/// Whether each row is a whole board. `12.............4` may be a 4×4 board or a row of a 16×16 one, and so
/// on for every square number.
fn are_whole_boards(rows: &[Row], stated: Option<usize>) -> bool {
    let width = rows[0].len();
    let side = rows[0].len().isqrt();
    let is_side = (side >= SMALLEST && BoxShape::usual(side).is_some()) || stated == Some(side);
    let is_grid = || has_larger_symbols(rows, side) || (stated != Some(side) && is_sparse_grid(rows));
    side * side == width && is_side && stated != Some(width) && (width > BoxShape::MAX_SIDE || !is_grid())
}

/// Whether rows such as `1.9..G..........` have symbols that are too large for that side. One a line may be mistyped.
fn has_larger_symbols(rows: &[Row], side: usize) -> bool {
    let too_large = rows.iter().flat_map(Row::signs).filter(|&sign| Sign::side_needed([sign]) > side).count();
    let mistyped = if rows.len().is_multiple_of(rows[0].len()) { 0 } else { rows.len() };
    // One or two lines of 36 cells are more likely damaged 6×6 boards than the start of a 36×36 one.
    too_large > mistyped && (rows.len() >= SMALLEST || rows[0].len() <= LARGEST_TOGETHER)
}

/// Whether the rows are one large grid with few symbols, and not small boards. They are if over a third are
/// empty, or if they make a square that has bars or an empty row.
fn is_sparse_grid(rows: &[Row]) -> bool {
    let empty = rows.iter().filter(|row| row.signs().all(Sign::may_be_blank)).count();
    let is_square = rows.len() == rows[0].len();
    let has_bars = rows[0].box_width.is_some();
    rows.len() >= SMALLEST && (3 * empty > rows.len() || (is_square && (empty > 0 || has_bars)))
}

/// The boards that are left when empty columns are cut off, as in `;5;3;;;7;;;;;`. `None` if that does not help.
fn without_padding<'a>(rows: &[Row<'a>]) -> Option<Result<Vec<Row<'a>>, Fault<'a>>> {
    let width = rows[0].len();
    let used = used_columns(rows);
    let needed = Sign::side_needed(rows.iter().flat_map(Row::signs)).max(used.len());
    for side in PADDED_SIDES.into_iter().filter(|side| width != CLASSIC && (needed..width).contains(side)) {
        let earliest = used.end.saturating_sub(side);
        let latest = used.start.min(width - side);
        let cut = |row: &Row<'a>| Row { cells: row.cells[earliest..][..side].to_vec(), ..*row };
        match grids(&Vec::from_iter(rows.iter().map(cut))) {
            Err(fault) if fault.cause != Cause::UnclearEdge => {}
            Ok(_) if earliest < latest => return Some(Err(Cause::UnclearEdge.at(rows[0].text))),
            found => return Some(found),
        }
    }
    None
}

fn grids<'a>(rows: &[Row<'a>]) -> Result<Vec<Row<'a>>, Fault<'a>> {
    cut(&without_spacers(rows)?, rows[0].len())
}

/// Cuts rows into square grids. Empty lines may part a grid's bands, but then they have to part the grids too.
fn cut<'a>(rows: &[Row<'a>], side: usize) -> Result<Vec<Row<'a>>, Fault<'a>> {
    let mut found = Vec::new();
    let mut start = 0;
    let mut end = 0;
    for block in rows.chunk_by(|_, below| !below.follows_gap) {
        if end > start && end + block.len() > start + side {
            break;
        }
        end += block.len();
        if (end - start).is_multiple_of(side) {
            found.extend(rows[start..end].chunks(side));
            start = end;
        } else if end - start > side {
            return Err(Cause::RowsLeftOver { side }.at(rows[end - (end - start) % side].text));
        }
    }
    match &rows[start..end] {
        [] => found.into_iter().map(|grid| ensure_whole_frame(grid).map(|()| joined(grid))).collect(),
        [only] => Err(match odd_cell(only) {
            None => Cause::CellCount(side).at(only.text),
            Some((Sign::Stray, stray)) if only.count(Sign::Stray) == 1 => {
                Cause::NotACell(excerpt(stray)).at(stray)
            }
            Some((_, odd)) => Cause::UnknownForm.at(odd),
        }),
        too_few => Err(Cause::RowCount { found: too_few.len(), side }.at(too_few[0].text)),
    }
}

/// The first sign that is neither a digit nor the line's blank. If there is one, the line may have been cut
/// wrongly, so its number of cells means nothing.
fn odd_cell<'a>(row: &Row<'a>) -> Option<ReadSign<'a>> {
    let blank = row.signs().find(|sign| sign.may_be_blank());
    row.cells.iter().copied().find(|&(sign, _)| !matches!(sign, Sign::Number(1..)) && Some(sign) != blank)
}

/// A row that is framed unlike the others has lost some cells: `5 3 4 | 6 7 8 | 9 1` among full rows, `| 5 3   |   7`
/// in a closed frame, or `| 5 | 3 |   |` in a table.
fn ensure_whole_frame<'a>(grid: &[Row<'a>]) -> Result<(), Fault<'a>> {
    let with = |spacing| Vec::from_iter(grid.iter().filter(|row| row.spacing == spacing));
    let odd = match (&with(Spacing::OpenFrame)[..], &with(Spacing::Frame)[..]) {
        ([open], _) | ([open, ..], [_, ..]) => *open,
        ([], [closed]) if grid.iter().any(|row| row.box_width != closed.box_width) => *closed,
        _ => return Ok(()),
    };
    Err(Cause::RowLength { found: odd.len() - odd.count(Sign::NOTHING), expected: odd.len() }.at(odd.text))
}

fn joined<'a>(grid: &[Row<'a>]) -> Row<'a> {
    let mut widths = grid.iter().filter(|row| row.is_solid()).map(|row| row.box_width);
    let box_width = widths.next().flatten().filter(|&first| widths.all(|width| width == Some(first)));
    let mut cells = Vec::with_capacity(grid.len() * grid[0].len());
    grid.iter().for_each(|row| cells.extend_from_slice(&row.cells));
    Row { cells, box_width, ..grid[0] }
}
