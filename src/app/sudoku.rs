//! Editing a Sudoku board, and what is known about its solutions.

use super::command::Edit;
use super::grid;
use crate::notation::sudoku::Sheet;
use crate::rules::Cell;
use crate::rules::sudoku::{Board, BoxShape, Culprits, Solutions};

/// What the cursor does after a symbol or a blank is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    Stays,
    Advances,
}

/// What the solver has said about one board so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Too early to say anything: a word now would only flicker.
    Asked,
    Working,
    Counted(Solutions),
    Blamed(Culprits),
}

pub fn edit(sheet: &mut Sheet, cursor: &mut usize, edit: Edit, typing: Typing) {
    let cell = Cell::at(*cursor, sheet.board.side());
    let typed = match edit {
        Edit::Type(key) => sheet.value_of_key(key),
        Edit::Erase => Some(0),
        _ => None,
    };
    if let Some(value) = typed {
        sheet.board.set(cell, value);
    }
    if let Edit::Side(side) = edit
        && let Some(shape) = BoxShape::usual(side)
    {
        *sheet = Sheet::new(resized(&sheet.board, shape), sheet.alphabet());
    }
    let side = sheet.board.side();
    *cursor = grid::moved(cell, edit, side, side).index(side);
    if typed.is_some() && typing == Typing::Advances {
        *cursor = (*cursor + 1).min(side * side - 1);
    }
}

/// Keeps the givens that have a cell and a symbol on the new board.
fn resized(board: &Board, shape: BoxShape) -> Board {
    let mut resized = Board::empty(shape);
    for (cell, value) in board.filled() {
        if cell.row.max(cell.column) < shape.side() && usize::from(value) <= shape.side() {
            resized.set(cell, value);
        }
    }
    resized
}
