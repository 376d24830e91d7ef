//! The next thing for a solver to do.

use super::{Aid, move_to, solving};
use crate::app::Outcome;
use crate::app::puzzles::Edit;
use crate::notation::sudoku::Sheet;
use crate::rules::Cell;
use crate::rules::sudoku::{Single, next_single};
use crate::wording::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    WrongEntry(Cell),
    Single(Single),
    /// No single is left, so a cell of the solution is on offer.
    Offer(Cell, u8),
}

impl Advice {
    /// The cell, and what should stand in it.
    pub fn entry(self) -> (Cell, u8) {
        match self {
            Self::WrongEntry(cell) => (cell, 0),
            Self::Single(Single { candidate: (cell, value), .. }) | Self::Offer(cell, value) => (cell, value),
        }
    }
}

/// Shows the next step. Asked again, it takes that step.
pub fn ask(edit: &mut Edit<Sheet>) -> Outcome {
    edit.needs_answer()?;
    match edit.state.aid.take() {
        Some(Aid::Hint(advice, board)) if board == edit.puzzle.board => {
            let (cell, value) = advice.entry();
            edit.puzzle.enter(cell, value);
            move_to(edit, cell)
        }
        _ => {
            let advice = next_advice(edit)?;
            edit.state.aid = Some(Aid::Hint(advice, edit.puzzle.board.clone()));
            move_to(edit, advice.entry().0)
        }
    }
}

fn next_advice(edit: &Edit<Sheet>) -> Result<Advice, String> {
    let (words, board, solution) = (edit.words, &edit.puzzle.board, solving::solution(edit)?);
    if let Some((cell, _)) = board.filled().find(|&(cell, value)| solution.get(cell) != value) {
        return Ok(Advice::WrongEntry(cell));
    }
    if let Some(single) = next_single(board) {
        return Ok(Advice::Single(single));
    }
    let narrowest = board.blanks().min_by_key(|&cell| board.candidates(cell).len());
    let cell = narrowest.ok_or_else(|| say!(words, "board-full"))?;
    Ok(Advice::Offer(cell, solution.get(cell)))
}
