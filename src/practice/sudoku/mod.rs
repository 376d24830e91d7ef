//! Exercises on 9×9 boards.

mod digits;
mod pitfalls;
mod questions;
mod simpler;
mod trials;

use super::judge::{Thinning, Trials};
use super::quiz::Difficulty;
use super::starter::Assignment;
use super::{Mistake, Practice};
use crate::notation::sudoku::{Alphabet, Sheet};
use crate::rules::dice::Dice;
use crate::wording::say;
use digits::Digits;

impl Practice for Sheet {
    type Case = Digits;

    const TASK: Assignment = Assignment {
        adjective: "valid",
        parameter: "board",
        in_names: "sudokus?",
        rule: |words| say!(words, "starter-sudoku"),
        shape: |words| say!(words, "starter-sudoku-shape"),
    };

    const PITFALLS: &[Mistake<Digits>] = pitfalls::ALL;

    const THINNING: Thinning = Thinning { small_true: 8, small_false: 1, larger: 4 };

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

    fn draft(
        pitfall: &Mistake<Digits>,
        holds: bool,
        difficulty: Difficulty,
        dice: &mut Dice,
    ) -> Option<Digits> {
        questions::draft(pitfall, holds, difficulty.scale(12, 22), dice)
    }

    fn trials(dice: &mut Dice) -> Trials<Digits> {
        trials::trials(dice)
    }

    fn size(digits: &Digits) -> [u64; 3] {
        simpler::size(digits)
    }

    fn simpler(digits: &Digits) -> Vec<Digits> {
        simpler::simpler(digits)
    }
}
