//! The cursor on the two grids.

use super::command::{Direction, Edit};
use crate::rules::Cell;

/// Where an edit leaves the cursor. It stops at the edges.
pub fn moved(Cell { row, column }: Cell, edit: Edit, rows: usize, columns: usize) -> Cell {
    let (row, column) = match edit {
        Edit::Move(direction) | Edit::Carry(direction) => step(row, column, direction),
        Edit::Start => (row, 0),
        Edit::End => (row, columns),
        _ => (row, column),
    };
    Cell::new(row.min(rows - 1), column.min(columns - 1))
}

pub fn step(row: usize, column: usize, direction: Direction) -> (usize, usize) {
    match direction {
        Direction::Left => (row, column.saturating_sub(1)),
        Direction::Right => (row, column + 1),
        Direction::Up => (row.saturating_sub(1), column),
        Direction::Down => (row + 1, column),
    }
}
