//! Givens that keep their places when the board is turned.

use super::Board;
use crate::rules::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Symmetry {
    #[default]
    None,
    /// The givens keep their places when the board is turned upside down.
    HalfTurn,
}

impl Symmetry {
    /// The cell that is to be filled if this one is. The centre is its own partner, and without symmetry every cell is.
    pub fn partner(self, cell: Cell, side: usize) -> Cell {
        match self {
            Self::None => cell,
            Self::HalfTurn => Cell::new(side - 1 - cell.row, side - 1 - cell.column),
        }
    }

    /// All cells, each with its partner if that is another, in reading order.
    pub(super) fn groups(self, side: usize) -> impl Iterator<Item = Vec<Cell>> {
        (0..side * side).map(move |index| Cell::at(index, side)).filter_map(move |cell| {
            let partner = self.partner(cell, side);
            (cell <= partner).then(|| if cell == partner { vec![cell] } else { vec![cell, partner] })
        })
    }

    /// The filled cells whose partners are empty.
    pub fn unpaired(self, board: &Board) -> Vec<Cell> {
        let filled = board.filled().map(|(cell, _)| cell);
        filled.filter(|&cell| board.get(self.partner(cell, board.side())) == 0).collect()
    }
}
