//! What the solver says about a board that goes on paper.

use crate::app::puzzles::Sought;
use crate::app::task::Stop;
use crate::notation::sudoku::Sheet;
use crate::rules::sudoku::{Conflict, Solved};

#[derive(Default)]
pub struct Workings {
    pub conflicts: Vec<Conflict>,
    /// `None` where the conflicts say all that is sought.
    pub solved: Option<Solved>,
}

pub fn work_out(sheet: &Sheet, sought: Sought, stop: Stop) -> Workings {
    let conflicts = sheet.board.conflicts();
    let givens = sheet.puzzle();
    let solved = match sought {
        Sought::Reasons => None,
        Sought::ReasonsAndMore => Some(Solved::search(&sheet.board, stop)),
        Sought::Answer if !conflicts.is_empty() => None,
        Sought::Answer => {
            let mut solved = Solved::search(givens, stop);
            solved.tally(givens, stop);
            Some(solved)
        }
        Sought::Rating => {
            let mut solved = Solved::rated(givens, stop);
            solved.count_chains(givens, stop);
            Some(solved)
        }
    };
    Workings { conflicts, solved }
}
