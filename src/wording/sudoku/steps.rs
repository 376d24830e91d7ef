//! Each step of a solution as a sentence, for hints and for `check --steps`.

use crate::notation::sudoku::Sheet;
use crate::rules::Cell;
use crate::rules::sudoku::{Candidate, Chain, Need, Pattern, PatternKind, Single, SolvingStep};
use crate::wording::{Words, say};

/// Whether a chain's sentence names its links, or refers to their numbers on the board.
#[derive(Clone, Copy)]
pub enum Links {
    Named,
    /// A chain of one or two links still names them, as that takes hardly more room.
    OnTheBoard,
}

impl Words {
    pub fn step(&self, sheet: &Sheet, step: &SolvingStep, links: Links) -> String {
        match step {
            SolvingStep::Single(single) => self.single(sheet, single),
            SolvingStep::Pattern(pattern) => self.pattern(sheet, pattern),
            SolvingStep::Chain(chain) => self.chain(sheet, chain, links),
            SolvingStep::Solution(given) => say!(self, "step-solution", placed = self.placed(sheet, *given)),
        }
    }

    pub fn single(&self, sheet: &Sheet, single: &Single) -> String {
        let cell = self.cell(single.candidate.0);
        let symbol = sheet.symbol(single.candidate.1);
        match single.need {
            Need::ValueFor(_) => say!(self, "step-naked", cell = cell, symbol = symbol),
            Need::PlaceFor(_, unit) => {
                say!(self, "step-hidden", cell = cell, symbol = symbol, unit = self.unit(unit))
            }
        }
    }

    fn pattern(&self, sheet: &Sheet, pattern: &Pattern) -> String {
        let unit = self.unit(pattern.unit);
        let cells = self.each_cell(pattern.cells.clone());
        let symbols = self.each_symbol(sheet, pattern.values.clone());
        let reason = match pattern.kind {
            PatternKind::Locked(other) => {
                say!(self, "step-locked", unit = unit, symbol = symbols, other = self.unit(other))
            }
            PatternKind::NakedPair => {
                say!(self, "step-naked-pair", unit = unit, cells = cells, symbols = symbols)
            }
            PatternKind::HiddenPair => {
                say!(self, "step-hidden-pair", unit = unit, cells = cells, symbols = symbols)
            }
        };
        let (cells, values) = pattern.removes.iter().copied().unzip();
        say!(
            self,
            "step-strike",
            reason = reason,
            symbols = self.each_symbol(sheet, values),
            cells = self.each_cell(cells)
        )
    }

    fn chain(&self, sheet: &Sheet, chain: &Chain, links: Links) -> String {
        let links = match links {
            Links::OnTheBoard if chain.links.len() > 2 => say!(self, "numbered-links"),
            _ => self.list(chain.links.iter().map(|it| self.placed(sheet, it.candidate)), usize::MAX),
        };
        let end = match chain.dead_end {
            Need::ValueFor(cell) => say!(self, "no-value", cell = self.cell(cell)),
            Need::PlaceFor(value, unit) => {
                say!(self, "no-place", unit = self.unit(unit), symbol = sheet.symbol(value))
            }
        };
        let cell = self.cell(chain.supposed.0);
        let symbol = sheet.symbol(chain.supposed.1);
        say!(self, "step-chain", cell = cell, symbol = symbol, links = links, end = end)
    }

    fn placed(&self, sheet: &Sheet, (cell, value): Candidate) -> String {
        say!(self, "placed", symbol = sheet.symbol(value), cell = self.cell(cell))
    }

    pub(super) fn each_cell(&self, mut cells: Vec<Cell>) -> String {
        cells.dedup();
        self.list(cells.into_iter().map(|cell| self.cell(cell)), usize::MAX)
    }

    fn each_symbol(&self, sheet: &Sheet, mut values: Vec<u8>) -> String {
        values.sort();
        values.dedup();
        self.list(values.into_iter().map(|value| sheet.symbol(value)), usize::MAX)
    }
}
