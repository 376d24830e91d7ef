mod generate;
mod hint;
mod oracle;
mod solve;
mod steps;

use proptest::prelude::proptest;

use super::position::Position;
use super::solve::solutions;
use super::units::Units;
use super::*;
use crate::rules::Cell;
use crate::rules::dice::Dice;
use crate::rules::sudoku::tests::{fits, shared};
use crate::rules::testing::seeded;

const NEVER: &dyn Fn() -> bool = &|| false;
const AT_ONCE: &dyn Fn() -> bool = &|| true;
/// Arto Inkala's puzzle. It has one solution, which deduction alone does not find.
const HARD: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// The last cell of the first row has to be 9, which its column already holds.
const STUCK: &str = "12345678.........9";

/// A 9×9 board that begins with these cells. The rest is blank.
fn classic(start: &str) -> Board {
    let values = format!("{start:.<81}").bytes().map(|byte| byte.saturating_sub(b'0')).collect();
    Board::new(BoxShape::CLASSIC, values).unwrap()
}

/// Counts solutions up to two.
fn brute_force(board: &mut Board) -> usize {
    count_up_to(board, 2)
}

/// Tries everything, in the cell with the fewest choices first.
fn count_up_to(board: &mut Board, most: usize) -> usize {
    let side = board.side();
    let blanks = (0..side * side).map(|index| Cell::at(index, side)).filter(|&cell| board.get(cell) == 0);
    let choices = |cell| (1..=side as u8).filter(|&value| fits(board, cell, value)).collect::<Vec<_>>();
    let Some((cell, values)) =
        blanks.map(|cell| (cell, choices(cell))).min_by_key(|(_, values)| values.len())
    else {
        return 1;
    };
    let mut count = 0;
    for value in values {
        if count < most {
            board.set(cell, value);
            count += count_up_to(board, most);
        }
    }
    board.set(cell, 0);
    count.min(most)
}

fn solution_of(board: &Board) -> Board {
    let Solutions::One(solution) = solutions(board, NEVER) else { panic!("{board:?}") };
    solution
}

fn level_of(board: &Board) -> Option<Level> {
    Position::new(Units::of(board.shape()), board).level(Level::Extreme, NEVER)
}

/// A new puzzle of any level.
fn generated(rows: usize, columns: usize, seed: u64) -> Board {
    let recipe = Recipe::any(BoxShape::new(rows, columns).unwrap());
    recipe.generate(&mut Dice::new(seed), NEVER).unwrap()
}
