//! Editing a triangle grid.

use super::command::Edit;
use super::grid;
use crate::notation::{Cause, Limits};
use crate::rules::Cell;
use crate::rules::triangles::Grid;

pub fn edit(grid: &mut Grid, cursor: &mut usize, edit: Edit) -> Result<(), Cause> {
    let from = Cell::at(*cursor, grid.columns);
    // Only the right and lower edges move: a row more at the top would turn every triangle over.
    if let Edit::Stretch(direction) = edit {
        let (last_row, last_column) = grid::step(grid.rows - 1, grid.columns - 1, direction);
        if last_row.max(last_column) >= Limits::EDITOR.grid_side {
            return Err(Cause::GridLimit(Limits::EDITOR.grid_side));
        }
        (grid.rows, grid.columns) = (last_row + 1, last_column + 1);
        grid.marks.retain(|mark| mark.row <= last_row && mark.column <= last_column);
    }
    let to = grid::moved(from, edit, grid.rows, grid.columns);
    match (edit, grid.marks.contains(&from)) {
        // Two marks never merge into one.
        (Edit::Carry(_), true) if grid.marks.contains(&to) => return Ok(()),
        (Edit::Carry(_), true) => {
            grid.marks.remove(&from);
            grid.marks.insert(to);
        }
        (Edit::ToggleMark | Edit::Erase, true) => _ = grid.marks.remove(&from),
        (Edit::ToggleMark, false) => _ = grid.marks.insert(from),
        _ => {}
    }
    *cursor = to.index(grid.columns);
    Ok(())
}
