//! Sudoku boards of any box shape, and the conflicts on them.

#[cfg(feature = "program")]
mod solver;
mod task;
#[cfg(test)]
mod tests;

#[cfg(feature = "program")]
pub(crate) use solver::*;
pub use task::{Malformed, is_valid};

use super::Cell;

/// The rows and columns of one box. Their product is the side of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoxShape {
    rows: u8,
    columns: u8,
}

impl BoxShape {
    pub(crate) const MAX_SIDE: usize = 100;
    pub(crate) const CLASSIC: Self = Self { rows: 3, columns: 3 };

    /// `None` unless the side is from 1 to 100.
    pub fn new(rows: usize, columns: usize) -> Option<Self> {
        let fits = (1..=Self::MAX_SIDE).contains(&rows.checked_mul(columns)?);
        fits.then_some(Self { rows: rows as u8, columns: columns as u8 })
    }

    /// The squarest box that is at least as wide as tall. `None` for a prime side, whose only boxes would be
    /// strips.
    pub(crate) fn usual(side: usize) -> Option<Self> {
        let rows = (2..=side.isqrt()).rev().find(|&rows| side.is_multiple_of(rows))?;
        Self::new(rows, side / rows)
    }

    /// How many rows one box has.
    ///
    /// ```
    /// # use rulebench::rules::sudoku::BoxShape;
    /// assert_eq!(BoxShape::new(2, 3).map(BoxShape::rows), Some(2));
    /// ```
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// How many columns one box has.
    ///
    /// ```
    /// # use rulebench::rules::sudoku::BoxShape;
    /// assert_eq!(BoxShape::new(2, 3).map(BoxShape::columns), Some(3));
    /// ```
    pub fn columns(self) -> usize {
        self.columns.into()
    }

    pub(crate) fn side(self) -> usize {
        self.rows() * self.columns()
    }

    /// How many boxes stand side by side.
    fn boxes_across(self) -> usize {
        self.rows()
    }

    /// The row, the column and the box that hold a cell.
    pub(crate) fn units_of(self, cell: Cell) -> [Unit; 3] {
        let box_index = cell.row / self.rows() * self.boxes_across() + cell.column / self.columns();
        [Unit::Row(cell.row), Unit::Column(cell.column), Unit::Box(box_index)]
    }

    /// The other cells in a cell's row, column and box. Some come twice.
    pub(crate) fn peers(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let cells = self.units_of(cell).into_iter().flat_map(move |unit| self.cells_of(unit));
        cells.filter(move |&peer| peer != cell)
    }

    pub(crate) fn units(self) -> impl Iterator<Item = Unit> {
        [Unit::Row, Unit::Column, Unit::Box].into_iter().flat_map(move |unit| (0..self.side()).map(unit))
    }

    pub(crate) fn cells_of(self, unit: Unit) -> impl Iterator<Item = Cell> {
        let rows = self.rows();
        let columns = self.columns();
        (0..self.side()).map(move |nth| match unit {
            Unit::Row(row) => Cell::new(row, nth),
            Unit::Column(column) => Cell::new(nth, column),
            Unit::Box(index) => {
                let of_box = Cell::at(index, self.boxes_across());
                let in_box = Cell::at(nth, columns);
                Cell::new(of_box.row * rows + in_box.row, of_box.column * columns + in_box.column)
            }
        })
    }
}

/// Cells among which no value may stand twice. Boxes are numbered in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Row(usize),
    Column(usize),
    Box(usize),
}

/// A value that stands more than once in a unit, with every cell there that holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    pub unit: Unit,
    pub value: u8,
    pub cells: Vec<Cell>,
}

/// A board, valid or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    shape: BoxShape,
    values: Vec<u8>,
}

impl Board {
    /// Takes the values in reading order: 1 to the side, or 0 for a blank.
    /// `None` if a value is larger than the side, or if there are not side × side values.
    #[inline]
    pub fn new(shape: BoxShape, values: Vec<u8>) -> Option<Self> {
        let side = shape.side();
        let largest = values.iter().fold(0, |largest, &value| value.max(largest));
        (values.len() == side * side && usize::from(largest) <= side).then_some(Self { shape, values })
    }

    /// Every conflict: rows first, then columns, then boxes. The board is valid if there is none.
    ///
    /// ```
    /// use rulebench::rules::sudoku::{Board, BoxShape, Unit};
    ///
    /// let board = Board::new(BoxShape::new(1, 2).unwrap(), vec![2, 0, 2, 1]).unwrap();
    /// assert_eq!(board.conflicts()[0].unit, Unit::Column(0));
    /// ```
    pub fn conflicts(&self) -> Vec<Conflict> {
        let mut conflicts = Vec::new();
        if self.is_valid() {
            return conflicts;
        }
        let mut holders = vec![Vec::new(); self.side() + 1];
        for unit in self.shape.units() {
            holders.iter_mut().for_each(Vec::clear);
            for cell in self.shape.cells_of(unit) {
                holders[usize::from(self.get(cell))].push(cell);
            }
            let repeated = (1..).zip(&holders[1..]).filter(|(_, cells)| cells.len() > 1);
            conflicts.extend(repeated.map(|(value, cells)| Conflict { unit, value, cells: cells.clone() }));
        }
        conflicts
    }

    pub(crate) fn is_valid(&self) -> bool {
        match self.shape {
            BoxShape::CLASSIC => is_valid_classic(&self.values),
            shape => {
                let mut firsts = (1..=shape.side() as u8).step_by(u32::BITS as usize);
                firsts.all(|first| repeated(&self.values, shape, first) == 0)
            }
        }
    }

    pub(crate) fn empty(shape: BoxShape) -> Self {
        Self { shape, values: vec![0; shape.side().pow(2)] }
    }

    /// The box that the board was made with.
    ///
    /// ```
    /// # use rulebench::rules::sudoku::{Board, BoxShape};
    /// let shape = BoxShape::new(2, 3).unwrap();
    /// assert_eq!(Board::new(shape, vec![0; 36]).unwrap().shape(), shape);
    /// ```
    pub fn shape(&self) -> BoxShape {
        self.shape
    }

    pub(crate) fn side(&self) -> usize {
        self.shape.side()
    }

    /// The values that the board was made with, in reading order.
    ///
    /// ```
    /// # use rulebench::rules::sudoku::{Board, BoxShape};
    /// let board = Board::new(BoxShape::new(1, 2).unwrap(), vec![2, 0, 0, 2]).unwrap();
    /// assert_eq!(board.values(), [2, 0, 0, 2]);
    /// ```
    pub fn values(&self) -> &[u8] {
        &self.values
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.values.chunks(self.side())
    }

    pub(crate) fn get(&self, cell: Cell) -> u8 {
        self.values[cell.index(self.side())]
    }

    pub(crate) fn set(&mut self, cell: Cell, value: u8) {
        let index = cell.index(self.side());
        self.values[index] = value;
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = (Cell, u8)> {
        let filled = self.values.iter().enumerate().filter(|(_, value)| **value != 0);
        filled.map(|(index, &value)| (Cell::at(index, self.side()), value))
    }

    pub(crate) fn blanks(&self) -> impl Iterator<Item = Cell> {
        let cells = (0..self.values.len()).map(|index| Cell::at(index, self.side()));
        cells.filter(|&cell| self.get(cell) == 0)
    }

    /// The values that could stand in a cell without a conflict, whatever it holds now.
    pub(crate) fn candidates(&self, cell: Cell) -> Vec<u8> {
        let mut is_taken = [false; BoxShape::MAX_SIDE + 1];
        for peer in self.shape.peers(cell) {
            is_taken[usize::from(self.get(peer))] = true;
        }
        (1..=self.side() as u8).filter(|&value| !is_taken[usize::from(value)]).collect()
    }
}

/// Which of the 32 values from `first` on stand twice in some unit, as bits.
fn repeated(values: &[u8], shape: BoxShape, first: u8) -> u32 {
    let side = shape.side();
    let height = shape.rows();
    let width = shape.columns();
    let values = &values[..side * side];
    let mut repeated = 0;
    // The values seen so far in each column, in each box of this band of boxes, and in this row.
    let mut columns = [0; BoxShape::MAX_SIDE];
    for band in 0..side / height {
        let mut boxes = [0; BoxShape::MAX_SIDE];
        for row in band * height..(band + 1) * height {
            let mut in_row = 0;
            for column in 0..side {
                // A blank, or a value outside these 32, is shifted out and gives no bit.
                let bit = 1_u32.unbounded_shl(values[row * side + column].wrapping_sub(first).into());
                for seen in [&mut in_row, &mut columns[column], &mut boxes[column / width]] {
                    repeated |= *seen & bit;
                    *seen |= bit;
                }
            }
        }
    }
    repeated
}

/// A fast check for 9×9 boards, which come by the million. Each unit has a sum that counts each digit in a
/// hexadecimal place of its own.
fn is_valid_classic(values: &[u8]) -> bool {
    // Sixteen long, so that indexing needs no check.
    const ONE: [u64; 16] =
        [0, 1, 1 << 4, 1 << 8, 1 << 12, 1 << 16, 1 << 20, 1 << 24, 1 << 28, 1 << 32, 0, 0, 0, 0, 0, 0];
    const MORE_THAN_ONE: u64 = 0xE_EEEE_EEEE;
    let mut columns = [0; 9];
    let mut counts = 0;
    for band in values[..81].chunks_exact(27) {
        let mut boxes = [0; 3];
        for row in band.chunks_exact(9) {
            let mut in_row = 0;
            for (column, &value) in row.iter().enumerate() {
                let one = ONE[usize::from(value % 16)];
                in_row += one;
                columns[column] += one;
                boxes[column / 3] += one;
            }
            counts |= in_row;
        }
        counts |= boxes[0] | boxes[1] | boxes[2];
    }
    columns.iter().fold(counts, |counts, column| counts | column) & MORE_THAN_ONE == 0
}
