//! Exercises: each puzzle's pitfalls, and the quizzes that ask about them. No I/O.

mod dice;
mod dominoes;
mod pitfall;
pub mod quiz;
mod sudoku;
mod triangles;

pub use pitfall::Pitfall;

use std::fmt::Debug;

use crate::kinds::Puzzle;
use dice::Dice;
use pitfall::Mistake;
use quiz::Level;

/// What a puzzle provides for exercises.
pub trait Practice: Into<Puzzle> {
    /// A finished puzzle, as its programming task poses it.
    type Case: Clone + Debug + Ord + 'static;

    const PITFALLS: &[Mistake<Self::Case>];

    /// The right answer.
    fn answer(case: &Self::Case) -> bool;

    fn from_case(case: &Self::Case) -> Self;

    /// The line that a program gets.
    fn json(case: &Self::Case) -> String;

    /// A try at a question whose answer is `holds`, and which the pitfall gets wrong. The caller checks both.
    /// Its size and look must depend on the level alone.
    fn draft(pitfall: &Mistake<Self::Case>, holds: bool, level: Level, dice: &mut Dice)
    -> Option<Self::Case>;
}
