//! A board with the candidates that are left in its empty cells. The solver, the steps and the generator work on it.

use super::units::{Units, Values, members, only};
use super::{Board, Candidate};
use crate::rules::Cell;

#[derive(Clone)]
pub(super) struct Position<'a> {
    pub units: &'a Units,
    pub board: Board,
    /// The candidates of each cell. A filled cell has none.
    pub candidates: Vec<Values>,
    /// For each unit, the values that it still lacks.
    pub missing: Vec<Values>,
    blanks: usize,
}

impl<'a> Position<'a> {
    /// The board must be valid.
    pub fn new(units: &'a Units, board: &Board) -> Self {
        let mut missing = vec![units.all_values(); units.cells.len()];
        let cells = || board.values.iter().zip(&units.of_cell);
        for (&value, own_units) in cells().filter(|(value, _)| **value != 0) {
            own_units.iter().for_each(|&unit| missing[unit] &= !only(value));
        }
        let candidates_of = |(&value, &[row, column, block]): (&u8, &[usize; 3])| {
            if value == 0 { missing[row] & missing[column] & missing[block] } else { 0 }
        };
        let candidates = cells().map(candidates_of).collect();
        let blanks = board.values.iter().filter(|&&value| value == 0).count();
        Self { units, board: board.clone(), candidates, missing, blanks }
    }

    pub fn is_full(&self) -> bool {
        self.blanks == 0
    }

    pub fn cell(&self, index: usize) -> Cell {
        Cell::at(index, self.board.side())
    }

    pub fn values_of(&self, cell: Cell) -> Values {
        self.candidates[cell.index(self.board.side())]
    }

    pub fn has(&self, (cell, value): Candidate) -> bool {
        self.values_of(cell) & only(value) != 0
    }

    /// The empty cells that have exactly `count` candidates.
    pub fn blanks_with(&self, count: u32) -> impl Iterator<Item = Cell> {
        let is_wanted = move |&index: &usize| {
            self.board.values[index] == 0 && self.candidates[index].count_ones() == count
        };
        (0..self.candidates.len()).filter(is_wanted).map(|index| self.cell(index))
    }

    /// The candidates in `cells` whose value is one of `values`.
    pub fn among(&self, cells: impl Iterator<Item = usize>, values: Values) -> Vec<Candidate> {
        let in_cell =
            |index| members(self.candidates[index] & values).map(move |value| (self.cell(index), value));
        cells.flat_map(in_cell).collect()
    }

    pub fn all_candidates(&self) -> Vec<Candidate> {
        self.among(0..self.candidates.len(), Values::MAX)
    }

    pub fn strike(&mut self, (cell, value): Candidate) {
        self.candidates[cell.index(self.board.side())] &= !only(value);
    }

    pub fn enter(&mut self, (cell, value): Candidate) {
        self.place(cell.index(self.board.side()), value);
    }

    /// The value must be a candidate of the cell.
    pub fn place(&mut self, index: usize, value: u8) {
        self.board.values[index] = value;
        self.candidates[index] = 0;
        self.blanks -= 1;
        let others = !only(value);
        for unit in self.units.of_cell[index] {
            self.missing[unit] &= others;
            self.units.cells[unit].iter().for_each(|&peer| self.candidates[peer] &= others);
        }
    }

    /// The cells of a unit that have this candidate.
    pub fn places(&self, unit: usize, value: u8) -> impl Iterator<Item = usize> {
        self.units.cells[unit].iter().copied().filter(move |&index| self.candidates[index] & only(value) != 0)
    }

    /// The values that a unit lacks and has no place for, and those that it has exactly one place for.
    pub fn scarce_values(&self, unit: usize) -> (Values, Values) {
        let mut somewhere = 0;
        let mut twice = 0;
        for &index in &self.units.cells[unit] {
            twice |= somewhere & self.candidates[index];
            somewhere |= self.candidates[index];
        }
        (self.missing[unit] & !somewhere, somewhere & !twice)
    }

    /// Places singles until none is left. `None` if that shows that there is no solution.
    pub fn fill_singles(&mut self) -> Option<()> {
        while !self.is_full() {
            let blanks = self.blanks;
            self.fill_naked_singles()?;
            self.fill_hidden_singles()?;
            if self.blanks == blanks {
                break;
            }
        }
        Some(())
    }

    fn fill_naked_singles(&mut self) -> Option<()> {
        for index in 0..self.candidates.len() {
            if self.board.values[index] == 0 && self.candidates[index].count_ones() < 2 {
                let value = members(self.candidates[index]).next()?;
                self.place(index, value);
            }
        }
        Some(())
    }

    fn fill_hidden_singles(&mut self) -> Option<()> {
        for unit in 0..self.missing.len() {
            let (placeless, hidden) = self.scarce_values(unit);
            if placeless != 0 {
                return None;
            }
            for value in members(hidden) {
                let index = self.places(unit, value).next()?;
                self.place(index, value);
            }
        }
        Some(())
    }
}
