//! A 9×9 board that is cheap to copy. Its cells are numbered from 0 in reading order.

use crate::rules::dice::Dice;
use crate::rules::sudoku::{Board, BoxShape};

pub const CELLS: usize = 81;

/// Maps a cell to the number of its unit of one kind, such as its row.
pub type UnitOf = fn(usize) -> usize;

pub const UNITS: [UnitOf; 3] = [row, column, box_of];

pub fn row(cell: usize) -> usize {
    cell / 9
}

pub fn column(cell: usize) -> usize {
    cell % 9
}

pub fn box_of(cell: usize) -> usize {
    row(cell) / 3 * 3 + column(cell) / 3
}

pub fn cells_of(unit_of: UnitOf, unit: usize) -> impl Iterator<Item = usize> {
    (0..CELLS).filter(move |&cell| unit_of(cell) == unit)
}

pub fn share_a_unit(first: usize, second: usize) -> bool {
    row(first) == row(second) || column(first) == column(second) || box_of(first) == box_of(second)
}

pub fn any_digit(dice: &mut Dice) -> u8 {
    dice.between(1, 9) as u8
}

/// A board's digits in reading order, with 0 for a blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Digits(pub [u8; CELLS]);

impl Digits {
    pub const EMPTY: Self = Self([0; CELLS]);

    pub fn of(givens: impl IntoIterator<Item = (usize, u8)>) -> Self {
        givens.into_iter().fold(Self::EMPTY, |digits, (cell, digit)| digits.with(cell, digit))
    }

    pub fn with(mut self, cell: usize, digit: u8) -> Self {
        self.0[cell] = digit;
        self
    }

    pub fn with_rows_swapped(mut self, first: usize, second: usize) -> Self {
        (0..9).for_each(|column| self.0.swap(9 * first + column, 9 * second + column));
        self
    }

    pub fn transposed(self) -> Self {
        Self(std::array::from_fn(|cell| self.0[9 * column(cell) + row(cell)]))
    }

    pub fn givens(&self) -> impl Iterator<Item = (usize, u8)> {
        self.0.iter().copied().enumerate().filter(|&(_, digit)| digit != 0)
    }

    pub fn board(&self) -> Board {
        Board::new(BoxShape::CLASSIC, self.0.to_vec()).expect("81 digits make a board")
    }

    /// How many givens the digit would conflict with in that cell.
    pub fn clashes(&self, cell: usize, digit: u8) -> usize {
        (0..CELLS)
            .filter(|&other| self.0[other] == digit && other != cell && share_a_unit(cell, other))
            .count()
    }

    /// Adds givens that conflict with nothing, until there are `count` or no more fit.
    pub fn filled_to(mut self, count: usize, dice: &mut Dice) -> Self {
        let mut missing = count.saturating_sub(self.givens().count());
        for cell in dice.shuffled(0..CELLS) {
            if missing > 0
                && self.0[cell] == 0
                && let Some(digit) = dice.shuffled(1..=9).into_iter().find(|&it| self.clashes(cell, it) == 0)
            {
                self.0[cell] = digit;
                missing -= 1;
            }
        }
        self
    }
}
