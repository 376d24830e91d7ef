//! Making a puzzle, and finding the clues that it does not need.

use std::time::Duration;

use fastrand::Rng;

use super::deduce::deduce;
use super::sat::Stop;
use super::solve::{Solutions, solutions, within};
use super::units::Units;
use super::{Board, BoxShape, Unit};
use crate::rules::Cell;

/// Up to this side a new puzzle has no clue to spare. Beyond it, proving that takes too long.
const MINIMAL_SIDE: usize = 9;
const TIME_LIMIT: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Redundant {
    /// Any one of these can go, and the solution stays the only one.
    Clues(Vec<Cell>),
    NeedsOneSolution,
    Undecided,
}

pub(crate) fn redundant(board: &Board, stop: Stop) -> Redundant {
    let stop = &within(TIME_LIMIT, stop);
    match solutions(board, stop) {
        Solutions::One(_) => {}
        Solutions::Undecided => return Redundant::Undecided,
        Solutions::None | Solutions::Many(..) => return Redundant::NeedsOneSolution,
    }
    let mut spare = Vec::new();
    for (cell, _) in board.filled() {
        match solutions(&without(board, cell), stop) {
            Solutions::One(_) if !stop() => spare.push(cell),
            Solutions::Many(..) => {}
            _ => return Redundant::Undecided,
        }
    }
    Redundant::Clues(spare)
}

fn without(board: &Board, cell: Cell) -> Board {
    let mut board = board.clone();
    board.set(cell, 0);
    board
}

/// A puzzle with exactly one solution and more blanks than givens. `None` if it was stopped.
pub(crate) fn generate(shape: BoxShape, rng: &mut Rng, stop: Stop) -> Option<Board> {
    let units = Units::new(shape);
    let is_sparse = |board: &Board| 2 * board.filled().count() < board.values().len();
    let is_deduced = |board: &Board| deduce(&units, board).is_some_and(|position| position.is_full());
    let needs_more_blanks = |board: &Board| shape.side() <= MINIMAL_SIDE || !is_sparse(board);
    loop {
        let mut board = full_board(shape, rng);
        // Deductions are quick and clear most cells. The solver is asked about the rest.
        dig(&mut board, rng, stop, |_, rest| is_deduced(rest))?;
        dig(&mut board, rng, stop, |now, rest| {
            needs_more_blanks(now) && matches!(solutions(rest, stop), Solutions::One(_))
        })?;
        if is_sparse(&board) {
            return Some(board);
        }
    }
}

/// Empties the cells in random order, each if `may_go` allows the step from the board to what would be left.
fn dig(board: &mut Board, rng: &mut Rng, stop: Stop, may_go: impl Fn(&Board, &Board) -> bool) -> Option<()> {
    let mut cells: Vec<_> = board.filled().map(|(cell, _)| cell).collect();
    rng.shuffle(&mut cells);
    for cell in cells {
        let rest = without(board, cell);
        if may_go(board, &rest) {
            *board = rest;
        }
        if stop() {
            return None;
        }
    }
    Some(())
}

/// Starts from rows that are shifted copies of one another, and mixes them by swaps that keep the board valid.
fn full_board(shape: BoxShape, rng: &mut Rng) -> Board {
    let (side, height, width) = (shape.side(), shape.rows(), shape.columns());
    let mut values: Vec<_> = (1..=side as u8).collect();
    rng.shuffle(&mut values);
    let mut board = Board::empty(shape);
    for cell @ Cell { row, column } in (0..side * side).map(|index| Cell::at(index, side)) {
        board.set(cell, values[(row % height * width + row / height + column) % side]);
    }
    for _ in 0..4 * side * side {
        let (line, per_box): (fn(usize) -> Unit, _) =
            if rng.bool() { (Unit::Row, height) } else { (Unit::Column, width) };
        let first = rng.usize(..side);
        let second = first / per_box * per_box + rng.usize(..per_box);
        let [first, second] = [first, second].map(|nth| Vec::from_iter(shape.cells_of(line(nth))));
        swap_chain(&mut board, &first, &second, rng.usize(..side));
    }
    board
}

/// Swaps the values at one place of two lines through the same boxes, and then wherever that made a repeat.
fn swap_chain(board: &mut Board, first: &[Cell], second: &[Cell], start: usize) {
    let mut next = Some(start);
    while let Some(place) = next {
        let (leaving, arriving) = (board.get(first[place]), board.get(second[place]));
        board.set(first[place], arriving);
        board.set(second[place], leaving);
        next = (0..first.len()).find(|&other| other != place && board.get(first[other]) == arriving);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Counts up to two solutions by plain backtracking.
    fn count(board: &mut Board) -> usize {
        let Some(cell) = board.blanks().min_by_key(|&cell| board.candidates(cell).len()) else { return 1 };
        let mut found = 0;
        for value in board.candidates(cell) {
            board.set(cell, value);
            found += if found < 2 { count(board) } else { 0 };
        }
        board.set(cell, 0);
        found
    }

    fn generated(rows: usize, columns: usize, seed: u64) -> Board {
        generate(BoxShape::new(rows, columns).unwrap(), &mut Rng::with_seed(seed), &|| false).unwrap()
    }

    #[test]
    fn a_small_new_puzzle_has_one_solution_and_no_clue_to_spare() {
        for (seed, (rows, columns)) in
            (0..).zip([(1, 1), (1, 3), (2, 2), (2, 2), (2, 3), (3, 2), (2, 4), (3, 3)])
        {
            let board = generated(rows, columns, seed);
            assert!(board.is_valid() && board.filled().count() < board.blanks().count());
            assert_eq!(count(&mut board.clone()), 1);
            assert!(board.filled().all(|(cell, _)| count(&mut without(&board, cell)) > 1), "{board:?}");
        }
    }

    #[test]
    fn a_large_new_puzzle_has_one_solution_and_more_blanks_than_givens() {
        let board = generated(4, 4, 1);
        assert!(board.filled().count() < board.blanks().count());
        assert!(matches!(solutions(&board, &|| false), Solutions::One(_)));
        assert_eq!(generate(board.shape(), &mut Rng::new(), &|| true), None);
    }

    #[test]
    fn the_redundant_clues_are_those_that_backtracking_can_do_without() {
        for seed in 0..10 {
            let mut board = generated(2, 3, seed);
            let Solutions::One(solution) = solutions(&board, &|| false) else { panic!("seed {seed}") };
            Vec::from_iter(board.blanks().take(3))
                .into_iter()
                .for_each(|cell| board.set(cell, solution.get(cell)));
            let spare =
                board.filled().map(|(cell, _)| cell).filter(|&cell| count(&mut without(&board, cell)) == 1);
            assert_eq!(redundant(&board, &|| false), Redundant::Clues(spare.collect()));
        }
        assert_eq!(redundant(&Board::empty(BoxShape::CLASSIC), &|| false), Redundant::NeedsOneSolution);
    }
}
