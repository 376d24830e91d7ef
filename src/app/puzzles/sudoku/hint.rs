//! The next thing for a solver to do.

use std::collections::BTreeSet;

use super::{Aid, move_to, solving};
use crate::app::Outcome;
use crate::app::puzzles::Edit;
use crate::notation::sudoku::Sheet;
use crate::rules::Cell;
use crate::rules::sudoku::{Hint, Solutions, SolvingStep, hint, wrongly_struck};
use crate::wording::{Words, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    WrongEntry(Cell),
    /// The right value is not among this cell's marks.
    WronglyStruck(Cell),
    Next(Hint),
}

impl Advice {
    /// The first cell that taking this advice changes.
    fn cell(&self) -> Cell {
        match self {
            Self::WrongEntry(cell) | Self::WronglyStruck(cell) => *cell,
            Self::Next(Hint { step, .. }) => step.places().unwrap_or_else(|| step.removes()[0]).0,
        }
    }

    fn how_to_take(&self, sheet: &Sheet, words: &Words) -> String {
        let Hint { step, candidates } = match self {
            Self::WrongEntry(_) => return say!(words, "again-erases"),
            Self::WronglyStruck(_) => return say!(words, "again-restores"),
            Self::Next(hint) => hint,
        };
        let added = candidates.iter().flat_map(|candidates| candidates.difference(&sheet.marks));
        let completed = BTreeSet::from_iter(added.map(|&(cell, _)| cell));
        if !completed.is_empty() && !sheet.marks.is_empty() {
            let cells = words.list(completed.into_iter().map(|cell| words.cell(cell)), 1);
            return say!(words, "again-completes", cells = cells);
        }
        match step {
            SolvingStep::Pattern(_) => say!(words, "again-strikes"),
            SolvingStep::Chain(_) => say!(words, "again-strikes-chain"),
            SolvingStep::Single(_) | SolvingStep::Solution(_) => match sheet.givens {
                Some(_) => say!(words, "again-fills"),
                None => say!(words, "again-fills-given"),
            },
        }
    }
}

/// Shows the next step. Asked again, it takes that step.
pub fn ask(edit: &mut Edit<Sheet>) -> Outcome {
    edit.needs_answer()?;
    match edit.state.aid.take() {
        Some(Aid::Hint(advice, sheet)) if *sheet == edit.puzzle => take(edit, advice),
        _ => {
            let advice = next_advice(edit)?;
            move_to(edit, advice.cell())?;
            edit.notice = Some(advice.how_to_take(&edit.puzzle, edit.words));
            edit.state.aid = Some(Aid::Hint(advice, edit.puzzle.clone().into()));
            Ok(())
        }
    }
}

fn next_advice(edit: &Edit<Sheet>) -> Result<Advice, String> {
    let words = edit.words;
    let sheet = &edit.puzzle;
    let solution = solving::solution(edit)?;
    if let Some((cell, _)) = sheet.board.filled().find(|&(cell, value)| solution.get(cell) != value) {
        return Ok(Advice::WrongEntry(cell));
    }
    let has_several = || matches!(solving::solved_now(edit, &solving::soon()).solutions, Solutions::Many(..));
    if let Some(cell) = wrongly_struck(&sheet.board, &sheet.marks, &solution).filter(|_| !has_several()) {
        return Ok(Advice::WronglyStruck(cell));
    }
    match hint(&sheet.board, &sheet.marks, &solution, &solving::soon()) {
        None => Err(say!(words, "board-full")),
        Some(Hint { step: SolvingStep::Solution(_), .. }) if has_several() => {
            Err(say!(words, "hint-needs-one"))
        }
        Some(hint) => Ok(Advice::Next(hint)),
    }
}

/// Carries out the advice. A step's candidates become the pencil marks, as only they show what it struck.
fn take(edit: &mut Edit<Sheet>, advice: Advice) -> Outcome {
    let sheet = &mut edit.puzzle;
    let cell = advice.cell();
    match advice {
        Advice::WrongEntry(cell) => sheet.enter(cell, 0),
        // All candidates come back, as restoring only the missing one would give the cell's value away.
        Advice::WronglyStruck(cell) => {
            sheet.marks.extend(sheet.board.candidates(cell).into_iter().map(|value| (cell, value)));
        }
        Advice::Next(Hint { step, candidates }) => {
            if let Some(candidates) = candidates {
                sheet.marks = candidates;
            }
            sheet.marks.retain(|mark| !step.removes().contains(mark));
            step.places().into_iter().for_each(|(cell, value)| sheet.enter(cell, value));
        }
    }
    move_to(edit, cell)
}
