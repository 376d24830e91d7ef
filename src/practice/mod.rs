//! Exercises: each puzzle's pitfalls, quizzes that ask about them, and the judge of other people's programs.
//! No I/O.

mod dominoes;
pub mod judge;
mod pitfall;
pub mod quiz;
pub mod starter;
mod sudoku;
mod triangles;

pub use pitfall::Pitfall;

use std::fmt::Debug;

use crate::notation::kinds::Puzzle;
use crate::rules::dice::Dice;
use crate::wording::Words;
use pitfall::Mistake;
use quiz::Difficulty;
use starter::Assignment;

/// Words that are looked up once the language is known.
type Sentence = fn(&Words) -> String;

/// What a puzzle provides for exercises.
trait Practice: Into<Puzzle> {
    /// A finished puzzle, as its programming task poses it.
    type Case: Clone + Debug + Ord + 'static;

    const TASK: Assignment;

    const PITFALLS: &[Mistake<Self::Case>];

    /// How the judge's puzzles are thinned for a standalone starter: just enough to keep it under 100 KB.
    const THINNING: judge::Thinning;

    /// The right answer.
    fn answer(case: &Self::Case) -> bool;

    fn from_case(case: &Self::Case) -> Self;

    /// The puzzle as the line of JSON that a judged program gets.
    fn json(case: &Self::Case) -> String;

    /// Tries to make a puzzle whose answer is `holds`, and which the pitfall gets wrong. The caller checks
    /// both. The puzzle's size and look must not tell the answer.
    fn draft(
        pitfall: &Mistake<Self::Case>,
        holds: bool,
        difficulty: Difficulty,
        dice: &mut Dice,
    ) -> Option<Self::Case>;

    /// The puzzles that the judge tries.
    fn trials(dice: &mut Dice) -> judge::Trials<Self::Case>;

    /// A key that orders puzzles by size. The judge shows the smallest puzzle that a program fails on.
    fn size(case: &Self::Case) -> [u64; 3];

    /// Similar puzzles, for shrinking a failure. The judge ignores any that are not smaller by `size`.
    fn simpler(case: &Self::Case) -> Vec<Self::Case>;

    /// A remark that the judge adds when it shows this particular puzzle.
    fn note(_case: &Self::Case) -> Option<Sentence> {
        None
    }
}

/// The items with one run of them left out, for runs of a half, a quarter and so on down to a single item.
fn with_gaps<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let halve = |&length: &usize| (length > 1).then(|| length.div_ceil(2));
    let lengths = std::iter::successors(Some(items.len().div_ceil(2).max(1)), halve);
    lengths.flat_map(move |length| {
        let without =
            move |start: usize| [&items[..start], &items[items.len().min(start + length)..]].concat();
        (0..items.len()).step_by(length).map(without)
    })
}
