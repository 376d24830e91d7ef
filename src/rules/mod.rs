//! The three puzzles and their verdicts, as data.
//!
//! Rows, columns, boxes and tiles count from 0 here. Only what is shown to people counts from 1.
#![cfg_attr(not(feature = "program"), allow(dead_code, reason = "only the program uses some private parts"))]

#[cfg(feature = "program")]
pub(crate) mod dice;
pub mod dominoes;
#[cfg(feature = "program")]
pub(crate) mod stop;
pub mod sudoku;
#[cfg(test)]
pub(crate) mod testing;
pub mod triangles;

/// A place on a Sudoku board or a triangle grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The cell at `index` in reading order.
    pub(crate) const fn at(index: usize, columns: usize) -> Self {
        Self::new(index / columns, index % columns)
    }

    /// The cell's place in reading order.
    pub(crate) const fn index(self, columns: usize) -> usize {
        self.row * columns + self.column
    }
}
