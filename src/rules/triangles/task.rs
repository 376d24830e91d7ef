//! The question as the programming task asks it.

use std::{error, fmt};

use super::shared_axes;
use crate::rules::Cell;

/// Why the input is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Malformed {
    /// This row is not as long as the first.
    RowLength(usize),
    /// This cell is neither `.` nor `#`.
    Symbol(Cell),
    /// The grid has this many marks, and not two.
    MarkCount(usize),
}

impl fmt::Display for Malformed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::RowLength(row) => write!(formatter, "row {} is not as long as the first", row + 1),
            Self::Symbol(cell) => {
                write!(formatter, "row {}, column {} is neither '.' nor '#'", cell.row + 1, cell.column + 1)
            }
            Self::MarkCount(count) => write!(formatter, "a grid needs two marks, and this has {count}"),
        }
    }
}

impl error::Error for Malformed {}

/// Whether the two `#` in a rectangle of `.` lie in one band. [`shared_axes`] also says along which axis.
///
/// ```
/// use rulebench::rules::triangles::{Malformed, are_aligned};
///
/// assert_eq!(are_aligned(&["#..", ".#."]), Ok(true));
/// assert_eq!(are_aligned(&["#..", "..#"]), Ok(false));
/// assert_eq!(are_aligned(&["#..", "..."]), Err(Malformed::MarkCount(1)));
/// ```
pub fn are_aligned(rows: &[impl AsRef<str>]) -> Result<bool, Malformed> {
    let mut marks = Vec::new();
    for (row, text) in rows.iter().map(AsRef::as_ref).enumerate() {
        for (column, symbol) in text.chars().enumerate() {
            match symbol {
                '.' => {}
                '#' => marks.push(Cell::new(row, column)),
                _ => return Err(Malformed::Symbol(Cell::new(row, column))),
            }
        }
        if text.len() != rows[0].as_ref().len() {
            return Err(Malformed::RowLength(row));
        }
    }
    match marks[..] {
        [first, second] => Ok(!shared_axes(first, second).is_empty()),
        _ => Err(Malformed::MarkCount(marks.len())),
    }
}
