mod steps;

pub use steps::Links;

use std::ops::RangeInclusive;

use super::{Summary, Wording, Words, say};
use crate::notation::sudoku::Sheet;
use crate::notation::{number_range, pattern};
use crate::rules::Cell;
use crate::rules::sudoku::{Conflict, Culprits, Level, Prospects, Solutions, Solved, Unit};

impl Wording for Sheet {
    fn tab(words: &Words) -> String {
        say!(words, "tab-sudoku")
    }

    fn short_rule(&self, words: &Words) -> String {
        say!(words, "short-rule-sudoku", written = written_in(self))
    }

    fn rule(&self, words: &Words) -> String {
        say!(words, "rule-sudoku", written = written_in(self))
    }

    fn question(words: &Words) -> String {
        say!(words, "ask-sudoku")
    }

    fn full_question(words: &Words) -> String {
        say!(words, "question-sudoku")
    }

    fn verdict(words: &Words, holds: bool) -> String {
        if holds { say!(words, "valid") } else { say!(words, "invalid") }
    }

    fn explanation(&self, words: &Words) -> String {
        let conflicts: Vec<_> =
            self.board.conflicts().iter().map(|conflict| words.conflict(self, conflict)).collect();
        if conflicts.is_empty() { words.no_conflict(self) } else { conflicts.join(" ") }
    }

    fn because(&self, words: &Words) -> String {
        let conflicts = self.board.conflicts();
        let Some(Conflict { value, unit, cells }) = conflicts.first() else {
            return say!(words, "because-valid");
        };
        let symbol = self.symbol(*value);
        let unit = words.unit(*unit);
        let places = words.cells(cells);
        say!(words, "because-conflict", symbol = symbol, count = cells.len(), unit = unit, cells = places)
    }

    fn summary(&self, words: &Words) -> Summary {
        let row = |row: &[u8]| row.iter().map(|&value| self.symbol(value)).collect::<String>();
        let rows: Vec<_> = self.board.rows().map(row).collect();
        let size = say!(words, "summary-board", side = rows.len(), count = self.board.filled().count());
        Summary { beginning: rows.join(" "), size }
    }
}

/// The numbers of the boxes that a text names in any language, as in `box 2`, `Block 1 und 3` or
/// `box indexes 0 to 8`.
pub fn boxes_named(text: &str) -> Vec<RangeInclusive<usize>> {
    if text.is_empty() {
        return Vec::new();
    }
    let name = pattern!(
        r"\b(?:[Bb]ox(?:es| index| indexes)?|Block(?:index|indizes)?|Blöcken?) ([0-9]+(?:(?:, | and | und | to | bis )[0-9]+)*)\b"
    );
    let mut ranges = Vec::new();
    for found in name.captures_iter(text) {
        let numbers = found[1].replace(" to ", "-").replace(" bis ", "-");
        ranges.extend(numbers.split([' ', ',']).filter_map(number_range));
    }
    ranges
}

/// The selector by which the catalogue picks its word for what the cells hold.
fn written_in(sheet: &Sheet) -> &'static str {
    let last = sheet.symbol(sheet.board.side() as u8);
    match last.parse::<u8>() {
        Ok(..=9) => "digits",
        Ok(_) => "numbers",
        Err(_) => "symbols",
    }
}

impl Words {
    pub fn unit(&self, unit: Unit) -> String {
        match unit {
            Unit::Row(index) => say!(self, "unit-row", index = (index + 1)),
            Unit::Column(index) => say!(self, "unit-column", index = (index + 1)),
            Unit::Box(index) => say!(self, "unit-box", index = (index + 1)),
        }
    }

    pub fn no_conflict(&self, sheet: &Sheet) -> String {
        say!(self, "no-conflict", written = written_in(sheet))
    }

    /// `Two 8s in column 1`
    fn repeat(&self, sheet: &Sheet, conflict: &Conflict) -> String {
        let symbol = sheet.symbol(conflict.value);
        let unit = self.unit(conflict.unit);
        say!(
            self,
            "conflict",
            written = written_in(sheet),
            symbol = symbol,
            count = conflict.cells.len(),
            unit = unit
        )
    }

    pub fn conflict(&self, sheet: &Sheet, conflict: &Conflict) -> String {
        format!("{}: {}.", self.repeat(sheet, conflict), self.each_cell(conflict.cells.clone()))
    }

    /// A conflict without the names of its cells, for a board that is shown without coordinates.
    pub fn conflict_gist(&self, sheet: &Sheet, conflict: &Conflict) -> String {
        self.repeat(sheet, conflict) + "."
    }

    pub fn symbols(&self, sheet: &Sheet, values: &[u8]) -> String {
        values.iter().map(|&value| sheet.symbol(value)).collect::<Vec<_>>().join(" ")
    }

    /// `1, 2 and 4`
    fn listed_symbols(&self, sheet: &Sheet, values: &[u8]) -> String {
        self.list(values.iter().map(|&value| sheet.symbol(value)), usize::MAX)
    }

    pub fn wrongly_struck(&self, sheet: &Sheet, cell: Cell) -> String {
        say!(self, "step-struck", written = written_in(sheet), cell = self.cell(cell))
    }

    /// What an empty cell can take by the rule alone.
    pub fn candidates(&self, sheet: &Sheet, cell: Cell) -> String {
        let values = sheet.board.candidates(cell);
        let symbols = self.listed_symbols(sheet, &values);
        say!(self, "candidates", cell = self.cell(cell), count = values.len(), symbols = symbols)
    }

    /// A sentence for each sort of candidate that the cell has.
    pub fn prospects(&self, sheet: &Sheet, cell: Cell, prospects: &Prospects) -> Vec<String> {
        let Prospects { possible, decisive, impossible, undecided } = prospects;
        let cell = &*self.cell(cell);
        let listed = |values| self.listed_symbols(sheet, values);
        let mut sentences = Vec::new();
        if !possible.is_empty() {
            sentences.push(say!(
                self,
                "prospects-possible",
                cell = cell,
                symbols = self.symbols(sheet, possible)
            ));
        }
        if !decisive.is_empty() {
            sentences.push(say!(
                self,
                "prospects-decisive",
                count = decisive.len(),
                symbols = listed(decisive)
            ));
        }
        if !impossible.is_empty() {
            sentences.push(say!(
                self,
                "prospects-impossible",
                count = impossible.len(),
                symbols = listed(impossible)
            ));
        }
        if !undecided.is_empty() {
            sentences.push(say!(self, "prospects-undecided", cell = cell, symbols = listed(undecided)));
        }
        sentences
    }

    pub fn solutions(&self, solved: &Solved) -> String {
        match (&solved.solutions, solved.solution_count) {
            (Solutions::None, _) => say!(self, "solutions-none"),
            (Solutions::One(_), _) => say!(self, "solutions-one"),
            (Solutions::Many(..), None) => say!(self, "solutions-many"),
            (Solutions::Many(..), Some(number @ ..=Solved::MOST_COUNTED)) => number.to_string(),
            (Solutions::Many(..), Some(_)) => say!(self, "solutions-more-than", count = Solved::MOST_COUNTED),
            (Solutions::Undecided, _) => say!(self, "solutions-undecided"),
        }
    }

    /// The level of a board that has been rated, or else what keeps it from having one.
    pub fn rating(&self, solved: &Solved) -> String {
        match (solved.level, &solved.solutions) {
            (Some(level), _) => match solved.chains {
                Some(count) => say!(self, "level-with-chains", level = self.level(level), count = count),
                None => self.level(level),
            },
            (None, Solutions::None) => say!(self, "why-no-solution"),
            (None, Solutions::Many(..)) => say!(self, "why-solutions", count = self.solutions(solved)),
            (None, Solutions::One(_) | Solutions::Undecided) => say!(self, "solutions-undecided"),
        }
    }

    pub fn no_level(&self, solved: &Solved) -> String {
        format!("{} {}", say!(self, "no-level"), self.rating(solved))
    }

    pub fn level(&self, level: Level) -> String {
        say!(self, "level", level = level.name())
    }

    pub fn culprits(&self, culprits: &Culprits, most: usize) -> String {
        let count = culprits.cells.len();
        let cells = self.list(culprits.cells.iter().map(|&it| self.cell(it)), most);
        if culprits.minimal {
            say!(self, "culprits", count = count, cells = cells)
        } else {
            say!(self, "culprits-unproven", count = count, cells = cells)
        }
    }
}
