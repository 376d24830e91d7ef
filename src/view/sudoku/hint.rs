//! A hint on the board and in words: what it rests on, and what it places or removes.

use super::Scene;
use super::cell::{Look, Role};
use crate::app::puzzles::sudoku::Advice;
use crate::rules::Cell;
use crate::rules::sudoku::{Board, Hint, Need, Step, Unit};
use crate::view::remarks::Remarks;
use crate::wording::{Links, say};

struct Looks<'a> {
    all: &'a mut [Look],
    board: &'a Board,
}

impl Looks<'_> {
    fn of(&mut self, cell: Cell) -> &mut Look {
        &mut self.all[cell.index(self.board.side())]
    }

    fn shade(&mut self, unit: Unit) {
        self.board.shape().cells_of(unit).for_each(|cell| self.of(cell).shaded = true);
    }
}

pub fn highlight(all: &mut [Look], board: &Board, advice: &Advice) {
    let mut looks = Looks { all, board };
    let step = match advice {
        Advice::WrongEntry(cell) => return looks.of(*cell).role = Role::Culprit,
        Advice::Next(hint) => &hint.step,
    };
    match step {
        Step::Single(single) => {
            single.because(board).into_iter().for_each(|cell| looks.of(cell).role = Role::Reason);
            if let Need::PlaceFor(_, unit) = single.need {
                looks.shade(unit);
            }
        }
        Step::Pattern(pattern) => {
            looks.shade(pattern.unit);
            pattern.cells.iter().for_each(|&cell| looks.of(cell).reasons.clone_from(&pattern.values));
        }
        Step::Chain(chain) => {
            match chain.dead_end {
                Need::ValueFor(cell) => looks.of(cell).role = Role::DeadEnd,
                Need::PlaceFor(value, unit) => {
                    looks.shade(unit);
                    board.shape().cells_of(unit).for_each(|cell| looks.of(cell).reasons.push(value));
                }
            }
            for (order, (cell, value)) in (1..).zip(chain.placements()) {
                looks.of(cell).role = Role::Supposed { order, value };
            }
        }
        Step::Solution(_) => {}
    }
    step.removes().iter().for_each(|&(cell, value)| looks.of(cell).struck.push(value));
    step.places().into_iter().for_each(|(cell, _)| looks.of(cell).role = Role::Hinted);
}

impl Scene<'_> {
    pub fn say_advice(&self, remarks: &mut Remarks, advice: &Advice) {
        let (words, sheet, aid) = (self.context.words, self.shown.puzzle, self.context.theme.aid);
        let sentence = match advice {
            Advice::WrongEntry(cell) => say!(words, "step-wrong", cell = words.cell(*cell)),
            Advice::Next(Hint { step: Step::Solution((cell, _)), .. }) => {
                say!(words, "step-offer", cell = words.cell(*cell))
            }
            Advice::Next(Hint { step: Step::Single(single), candidates: Some(_) }) => {
                format!("{} {}", words.single(sheet, single), say!(words, "step-by-marks"))
            }
            Advice::Next(Hint { step, .. }) => words.step(sheet, step, Links::OnTheBoard),
        };
        // Two lines have no room for a whole chain, so each link is told at the cursor.
        if let Advice::Next(Hint { step: Step::Chain(chain), .. }) = advice
            && let Some((order, link)) =
                (2_usize..).zip(&chain.links).find(|it| Some(it.1.candidate.0) == self.cursor)
        {
            let lead = say!(words, "link", order = order, count = (chain.links.len() + 1));
            return remarks.say_after(&lead, aid, &words.single(sheet, link));
        }
        remarks.say_after(&say!(words, "hint"), aid, &sentence);
    }
}
