//! Exercises on 9×9 boards.

mod digits;
mod pitfalls;
mod questions;

use super::dice::Dice;
use super::quiz::Level;
use super::{Mistake, Practice};
use crate::notation::sudoku::{Alphabet, Sheet};
use digits::Digits;

impl Practice for Sheet {
    type Case = Digits;

    const PITFALLS: &[Mistake<Digits>] = pitfalls::ALL;

    fn answer(digits: &Digits) -> bool {
        digits.board().is_valid()
    }

    fn from_case(digits: &Digits) -> Self {
        Self::new(digits.board(), Alphabet::Digits)
    }

    fn json(digits: &Digits) -> String {
        const SYMBOLS: [&str; 10] = [".", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
        let symbols = digits.0.map(|digit| SYMBOLS[usize::from(digit)]);
        let rows: Vec<_> = symbols.chunks(9).map(|row| row.join(r#"",""#)).collect();
        format!(r#"[["{}"]]"#, rows.join(r#""],[""#))
    }

    fn draft(pitfall: &Mistake<Digits>, holds: bool, level: Level, dice: &mut Dice) -> Option<Digits> {
        questions::draft(pitfall, holds, level.scale(12, 22), dice)
    }
}
