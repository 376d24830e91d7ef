//! A board as someone works on it.

use std::collections::BTreeSet;

use super::Alphabet;
use crate::rules::Cell;
use crate::rules::sudoku::Board;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// All that stands in the cells: givens and entries.
    pub board: Board,
    /// The givens, once they are locked. They stand on `board` too, whose other filled cells are entries.
    pub givens: Option<Board>,
    /// Pencil marks, as a cell and a value.
    pub marks: BTreeSet<(Cell, u8)>,
    pub(super) alphabet: Alphabet,
}

impl Sheet {
    pub fn new(board: Board, alphabet: Alphabet) -> Self {
        Self { alphabet: alphabet.simplest(board.side()), board, givens: None, marks: BTreeSet::new() }
    }

    /// A sheet on which every filled cell is a given.
    pub fn locked(board: Board, alphabet: Alphabet) -> Self {
        Self { givens: Some(board.clone()), ..Self::new(board, alphabet) }
    }

    /// The board without its entries.
    pub fn puzzle(&self) -> &Board {
        self.givens.as_ref().unwrap_or(&self.board)
    }

    pub fn is_given(&self, cell: Cell) -> bool {
        self.givens.as_ref().is_some_and(|givens| givens.get(cell) != 0)
    }

    pub fn marks_in(&self, cell: Cell) -> impl Iterator<Item = u8> {
        self.marks.range((cell, 0)..=(cell, u8::MAX)).map(|&(_, value)| value)
    }

    /// Writes an entry, or erases with 0. It removes the marks that the entry rules out, and the cell's own
    /// marks, except when it erases an entry.
    pub fn enter(&mut self, cell: Cell, value: u8) {
        if value != 0 || self.board.get(cell) == 0 {
            self.marks.retain(|&(marked, _)| marked != cell);
        }
        for peer in self.board.shape().peers(cell) {
            self.marks.remove(&(peer, value));
        }
        self.board.set(cell, value);
    }

    /// The marks that list every empty cell's candidates.
    pub fn all_candidates(&self) -> BTreeSet<(Cell, u8)> {
        let of_cell = |cell| self.board.candidates(cell).into_iter().map(move |value| (cell, value));
        self.board.blanks().flat_map(of_cell).collect()
    }

    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// The symbol for a value, or `.` for a blank.
    pub fn symbol(&self, value: u8) -> String {
        self.alphabet.symbol(value)
    }

    pub fn symbol_width(&self) -> usize {
        self.symbol(self.board.side() as u8).len()
    }

    /// The value that a key types on this board.
    pub fn value_of_key(&self, key: char) -> Option<u8> {
        let alphabet = self.alphabet.keys();
        (1..=self.board.side() as u8)
            .find(|&value| alphabet.symbol(value).starts_with(key.to_ascii_uppercase()))
    }
}
