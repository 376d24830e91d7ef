//! A hint on the board and in words: what it rests on, and what it places or removes.

use super::Outlook;
use super::cell::{Emphasis, Look};
use crate::app::puzzles::sudoku::Advice;
use crate::rules::Cell;
use crate::rules::sudoku::{Board, Chain, Hint, Need, PatternKind, Single, SolvingStep, Unit};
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
}

/// The chain's link under the cursor, with its number. A screen has no room to explain more than one link.
fn link_at(chain: &Chain, cursor: Option<Cell>) -> Option<(usize, &Single)> {
    (2..).zip(&chain.links).find(|(_, link)| Some(link.candidate.0) == cursor)
}

/// The need to explain: that of the link under the cursor, or else the chain's dead end.
fn need_told(chain: &Chain, cursor: Option<Cell>) -> Need {
    link_at(chain, cursor).map_or(chain.dead_end, |(_, link)| link.need)
}

/// The units that the advice's sentence names. Only the first gets a frame, and each box shows its number.
pub fn units(advice: &Advice, cursor: Option<Cell>) -> Vec<Unit> {
    let unit_of = |need| if let Need::PlaceFor(_, unit) = need { vec![unit] } else { Vec::new() };
    let Advice::Next(Hint { step, .. }) = advice else { return Vec::new() };
    match step {
        SolvingStep::Single(single) => unit_of(single.need),
        SolvingStep::Pattern(pattern) => match pattern.kind {
            PatternKind::Locked(other) => vec![pattern.unit, other],
            PatternKind::NakedPair | PatternKind::HiddenPair => vec![pattern.unit],
        },
        SolvingStep::Chain(chain) => unit_of(need_told(chain, cursor)),
        SolvingStep::Solution(_) => Vec::new(),
    }
}

pub fn highlight(all: &mut [Look], board: &Board, advice: &Advice, cursor: Option<Cell>) {
    let mut looks = Looks { all, board };
    let step = match advice {
        Advice::WrongEntry(cell) | Advice::WronglyStruck(cell) => {
            return looks.of(*cell).emphasis = Emphasis::Hinted;
        }
        Advice::Next(hint) => &hint.step,
    };
    match step {
        SolvingStep::Single(single) => {
            single.because(board).into_iter().for_each(|cell| looks.of(cell).emphasis = Emphasis::Reason);
        }
        SolvingStep::Pattern(pattern) => {
            pattern.cells.iter().for_each(|&cell| looks.of(cell).reasons.clone_from(&pattern.values));
        }
        SolvingStep::Chain(chain) => {
            let link = link_at(chain, cursor).map(|(_, link)| link);
            match need_told(chain, cursor) {
                Need::ValueFor(cell) => looks.of(cell).emphasis = Emphasis::DeadEnd,
                Need::PlaceFor(value, unit) => {
                    board.shape().cells_of(unit).for_each(|cell| looks.of(cell).reasons.push(value));
                }
            }
            for (order, (cell, value)) in (1..).zip(chain.placements()) {
                looks.of(cell).emphasis = Emphasis::Supposed { order, value };
            }
            link.iter().for_each(|link| looks.of(link.candidate.0).emphasis = Emphasis::Hinted);
        }
        SolvingStep::Solution(_) => {}
    }
    step.removes().iter().for_each(|&(cell, value)| looks.of(cell).struck.push(value));
    step.places().into_iter().for_each(|(cell, _)| looks.of(cell).emphasis = Emphasis::Hinted);
}

impl Outlook<'_> {
    pub fn say_advice(&self, remarks: &mut Remarks, advice: &Advice) {
        let words = self.context.words;
        let sheet = self.shown.puzzle;
        let aid = self.context.theme.aid;
        if let Advice::Next(Hint { step: SolvingStep::Chain(chain), .. }) = advice
            && let Some((order, link)) = link_at(chain, self.cursor)
        {
            let lead = say!(words, "link", order = order);
            return remarks.say_after(&lead, aid, &words.single(sheet, link));
        }
        let sentence = match advice {
            Advice::WrongEntry(cell) => say!(words, "step-wrong", cell = words.cell(*cell)),
            Advice::WronglyStruck(cell) => words.wrongly_struck(sheet, *cell),
            Advice::Next(Hint { step: SolvingStep::Solution((cell, _)), .. }) => {
                say!(words, "step-offer", cell = words.cell(*cell))
            }
            Advice::Next(Hint { step: SolvingStep::Single(single), candidates: Some(_) }) => {
                format!("{} {}", words.single(sheet, single), say!(words, "step-by-marks"))
            }
            Advice::Next(Hint { step, .. }) => words.step(sheet, step, Links::OnTheBoard),
        };
        remarks.say_after(&say!(words, "hint"), aid, &sentence);
        if let Advice::Next(Hint {
            step: SolvingStep::Single(Single { candidate: (cell, value), .. }), ..
        }) = advice
            && sheet.marks_in(*cell).next().is_some()
            && !sheet.marks.contains(&(*cell, *value))
        {
            remarks.say(&say!(words, "step-not-marked", symbol = sheet.symbol(*value)));
        }
    }
}
