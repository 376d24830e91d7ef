//! The steps that a person sees without trying anything out.

use super::{Board, Unit};
use crate::rules::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Single {
    pub cell: Cell,
    pub value: u8,
    /// The unit in which the value has no other place. `None` if the cell can take no other value.
    pub hidden_in: Option<Unit>,
}

impl Single {
    /// The filled cells that leave no other choice.
    pub fn because(&self, board: &Board) -> Vec<Cell> {
        let shape = board.shape();
        let holder = |cell: Cell, value: u8| {
            let mut peers = shape.units_of(cell).into_iter().flat_map(|unit| shape.cells_of(unit));
            peers.find(|&peer| board.get(peer) == value)
        };
        match self.hidden_in {
            None => (1..=board.side() as u8).filter_map(|value| holder(self.cell, value)).collect(),
            Some(unit) => {
                let blanks = shape.cells_of(unit).filter(|&cell| board.get(cell) == 0);
                blanks.filter_map(|cell| holder(cell, self.value)).collect()
            }
        }
    }
}

impl Board {
    pub(crate) fn blanks(&self) -> impl Iterator<Item = Cell> {
        let cells = (0..self.values().len()).map(|index| Cell::at(index, self.side()));
        cells.filter(|&cell| self.get(cell) == 0)
    }
}

/// A naked single if there is one, or else a hidden one.
pub(crate) fn next_single(board: &Board) -> Option<Single> {
    let (shape, side) = (board.shape(), board.side());
    let mut candidates = vec![Vec::new(); side * side];
    for cell in board.blanks() {
        match board.candidates(cell)[..] {
            [value] => return Some(Single { cell, value, hidden_in: None }),
            ref several => candidates[cell.index(side)] = several.into(),
        }
    }
    for unit in shape.units() {
        for value in 1..=side as u8 {
            let mut places =
                shape.cells_of(unit).filter(|cell| candidates[cell.index(side)].contains(&value));
            if let (Some(cell), None) = (places.next(), places.next()) {
                return Some(Single { cell, value, hidden_in: Some(unit) });
            }
        }
    }
    None
}
