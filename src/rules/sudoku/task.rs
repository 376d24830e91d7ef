//! The question as the programming task asks it.

use std::{error, fmt};

use super::{Board, BoxShape};
use crate::rules::Cell;

/// Why the input is no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Malformed {
    /// No board has this many rows: they must divide into boxes, and be from 4 to 100.
    RowCount(usize),
    /// This row does not have as many cells as there are rows.
    RowLength(usize),
    /// This cell holds neither `"."` nor a number from 1 to the side.
    Symbol(Cell),
}

impl fmt::Display for Malformed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::RowCount(count) => write!(formatter, "no board has {count} rows"),
            Self::RowLength(row) => {
                write!(formatter, "row {} needs as many cells as there are rows", row + 1)
            }
            Self::Symbol(cell) => write!(
                formatter,
                "row {}, column {} holds neither \".\" nor a number from 1 to the board's side",
                cell.row + 1,
                cell.column + 1
            ),
        }
    }
}

impl error::Error for Malformed {}

/// Whether no number stands twice in a row, a column or a box. A valid board need not be solvable.
///
/// Each cell is a number, or `"."` for a blank. The box is the squarest one that is at least as wide as tall.
/// [`Board`] takes other boxes, and lists the conflicts.
///
/// ```
/// use rulebench::rules::sudoku::{Malformed, is_valid};
///
/// let mut rows = [["."; 9]; 9];
/// rows[0][0] = "8";
/// assert_eq!(is_valid(&rows), Ok(true));
/// rows[2][2] = "8";
/// assert_eq!(is_valid(&rows), Ok(false));
/// assert_eq!(is_valid(&rows[..7]), Err(Malformed::RowCount(7)));
/// ```
pub fn is_valid<Row: AsRef<[Symbol]>, Symbol: AsRef<str>>(rows: &[Row]) -> Result<bool, Malformed> {
    let side = rows.len();
    let mut board = Board::empty(BoxShape::usual(side).ok_or(Malformed::RowCount(side))?);
    for (row, symbols) in rows.iter().map(Row::as_ref).enumerate() {
        if symbols.len() != side {
            return Err(Malformed::RowLength(row));
        }
        for (column, symbol) in symbols.iter().enumerate() {
            let cell = Cell::new(row, column);
            board.set(cell, value(symbol.as_ref(), side).ok_or(Malformed::Symbol(cell))?);
        }
    }
    Ok(board.is_valid())
}

fn value(symbol: &str, side: usize) -> Option<u8> {
    match symbol.as_bytes() {
        b"." => Some(0),
        // `parse` alone would take "0", "05" and "+5".
        [b'1'..=b'9', ..] => symbol.parse().ok().filter(|&value| usize::from(value) <= side),
        _ => None,
    }
}
