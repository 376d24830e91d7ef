//! What puzzles of rows and columns have in common.

use crate::rules::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    /// The cell `steps` away in this direction. It stops at the top and left edges.
    pub fn from(self, Cell { row, column }: Cell, steps: usize) -> Cell {
        match self {
            Self::Left => Cell::new(row, column.saturating_sub(steps)),
            Self::Right => Cell::new(row, column + steps),
            Self::Up => Cell::new(row.saturating_sub(steps), column),
            Self::Down => Cell::new(row + steps, column),
        }
    }
}

/// The nearest cell that lies within a grid of this size.
pub fn within(cell: Cell, rows: usize, columns: usize) -> Cell {
    Cell::new(cell.row.min(rows - 1), cell.column.min(columns - 1))
}

/// The first of the cells after the cursor in reading order, or else the first of all.
pub fn next_after(cursor: Cell, cells: impl Iterator<Item = Cell>) -> Option<Cell> {
    cells.min_by_key(|&cell| (cell <= cursor, cell))
}

/// The numbers of a size as people type it: `12`, `5x11` or `5 × 11`.
pub fn typed_size(text: &str) -> Option<Vec<usize>> {
    let parts = text.split(['x', 'X', '×', '*', ' ']).filter(|part| !part.is_empty());
    parts.map(|part| part.parse().ok()).collect()
}
