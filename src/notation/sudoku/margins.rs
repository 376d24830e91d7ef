//! The rows and columns that stand around a grid and are no part of it: borders, spacers and labels.

use super::row::{Row, Standing};
use super::sign::Sign;
use super::{Cause, Fault};
use crate::notation::text;

/// Where blanks are dots, a row of dashes is a border, and empty fields are a spreadsheet's padding.
pub fn drop_fillers_of_another_blank(rows: &mut Vec<Row>) {
    let is_used = |&column: &usize| rows.iter().any(|row| row.cells[column].0 != Sign::NOTHING);
    let used: Vec<_> = (0..rows[0].len()).filter(is_used).collect();
    let solid = rows.iter().filter(|row| row.filler().is_none());
    let mut blanks = Vec::new();
    for sign in solid.flat_map(|row| used.iter().map(|&column| row.cells[column].0)) {
        if sign.may_be_blank() && !blanks.contains(&sign) {
            blanks.push(sign);
        }
    }
    let mut follows_gap = false;
    rows.retain_mut(|row| {
        let spare = row.filler().filter(|filler| !blanks.is_empty() && !blanks.contains(filler));
        row.follows_gap |= follows_gap;
        follows_gap = spare.is_some() && (row.follows_gap || spare == Some(Sign::NOTHING));
        spare.is_none()
    });
}

/// Drops a row that is left over and looks like a heading or a footer, and a first column that only names the rows.
pub fn drop_labels(rows: &mut Vec<Row>) {
    let has_names = |rows: &[Row]| {
        let first = rows.iter().map(|row| row.cells[0].0);
        Sign::count_up(first.clone())
            || first.clone().all(|sign| sign == Sign::Stray || sign == Sign::of_char('-'))
    };
    let [top, rest @ .., bottom] = &rows[..] else { return };
    let has_corner = rows.len() == top.len() && top.cells[0].0 == Sign::NOTHING && has_names(&rows[1..]);
    let is_spare = rows.len() == top.len() + 1;
    let has_only_letters =
        top.cells[0].0.is_letter() && !rest.iter().flat_map(Row::signs).any(Sign::is_letter);
    let is_scale = Sign::count_up(top.signs().skip(has_corner.into()));
    let is_unlike = |row: &Row| {
        let is_wordy = row.signs().any(|it| it.is_letter() || it == Sign::Stray) && !row.is_like_puzzle();
        is_spare
            && (is_wordy || row.standing == Standing::Unlikely)
            && rest.iter().all(|it| it.standing > row.standing)
    };
    if (is_scale && (has_corner || is_spare || (has_only_letters && rows.len() > top.len())))
        || is_unlike(top)
    {
        rows.remove(0);
    } else if is_unlike(bottom) && text::has_date(bottom.text) {
        rows.pop();
    }
    if rows.len() + 1 == rows[0].len() && has_names(rows) {
        rows.iter_mut().for_each(|row| _ = row.cells.remove(0));
    }
}

/// A filler may be a row of a grid or lie between two. That is an error unless only one way works.
pub fn without_spacers<'a>(rows: &[Row<'a>]) -> Result<Vec<Row<'a>>, Fault<'a>> {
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
    // With a spacer after each, ten grids could also be cut from nine.
    if is_filler.split(|&it| it).all(|solid| solid.len().is_multiple_of(side)) && is_filler.len() > 3 * side {
        ways[0] = 0;
    }
    let mut end_of_grid = 0;
    let is_used = |&at: &usize| {
        if at >= end_of_grid && ways[0] == 1 && as_start(&ways, at) == 1 {
            end_of_grid = at + side;
        }
        at < end_of_grid || !is_filler[at]
    };
    let used = (0..rows.len()).filter(is_used).map(|at| rows[at].clone());
    if ways[0] > 1 { Err(Cause::UnclearEdge.at(rows[0].text)) } else { Ok(used.collect()) }
}
