//! What is said about the board.

use super::board::BoardPicture;
use super::{Outlook, small_print};
use crate::app::puzzles::sudoku::{Aid, Pen, SolverStatus};
use crate::rules::Cell;
use crate::rules::sudoku::{Conflict, Redundant, Solutions, Symmetry};
use crate::view::remarks::Remarks;
use crate::view::verdict_label::VerdictLabel;
use crate::wording::{Wording, Words, capitalised, say};

const MOST_CONFLICTS: usize = 3;

impl<'a> Outlook<'a> {
    pub fn remarks(&self) -> Remarks<'a> {
        let context = self.context;
        let mut remarks = Remarks::new(context, VerdictLabel::of(context, Some(self.conflicts.is_empty())));
        remarks.rule = self.shown.puzzle.short_rule(context.words);
        if context.answer.is_hidden() {
            return remarks;
        }
        match self.aid {
            None | Some(Aid::Solutions) if self.conflicts.is_empty() && context.tells_reason() => {
                self.say_valid(&mut remarks)
            }
            None | Some(Aid::Solutions) => {}
            Some(Aid::Solution) => {
                remarks.say_after(&say!(context.words, "solution-shown"), context.theme.aid, "")
            }
            Some(Aid::Hint(advice, _)) => self.say_advice(&mut remarks, advice),
            Some(Aid::Clues) => self.say_clues(&mut remarks),
        }
        // The conflicts come after the aid that the user has asked for, as the board shows them anyway.
        if context.tells_reason() {
            self.say_conflicts(&mut remarks);
        }
        if self.conflicts.is_empty() && !self.is_full() && self.advice().is_none() {
            remarks.gap();
            if self.tells_solutions() {
                self.say_solutions(&mut remarks);
            }
            self.say_level(&mut remarks);
        }
        if self.symmetry() != Symmetry::None {
            let pairing = say!(context.words, "unpaired", count = self.unpaired().len());
            remarks.say_after(&say!(context.words, "symmetry"), context.theme.strong, &pairing);
        }
        remarks
    }

    fn is_full(&self) -> bool {
        self.shown.puzzle.board.blanks().next().is_none()
    }

    fn say_valid(&self, remarks: &mut Remarks) {
        let words = self.context.words;
        let lead =
            if self.is_full() && self.cursor.is_some() { say!(words, "solved") } else { String::new() };
        remarks.say_after(&lead, self.context.theme.good, &words.no_conflict(self.shown.puzzle));
    }

    /// The conflicts that the remarks name. If there are too many, those at the cursor come first.
    pub fn conflicts_told(&self) -> Vec<&Conflict> {
        let mut conflicts: Vec<_> = self.conflicts.iter().collect();
        // Naming one more conflict takes no more room than saying that there is one more.
        if conflicts.len() > MOST_CONFLICTS + 1 {
            conflicts.sort_by_key(|conflict| !conflict.cells.contains(&self.shown.cursor));
            conflicts.truncate(MOST_CONFLICTS);
        }
        conflicts
    }

    fn say_conflicts(&self, remarks: &mut Remarks) {
        let words = self.context.words;
        let told = self.conflicts_told();
        let sentence = if self.context.has_coordinates() { Words::conflict } else { Words::conflict_gist };
        told.iter().for_each(|conflict| remarks.say(&sentence(words, self.shown.puzzle, conflict)));
        if told.len() < self.conflicts.len() {
            remarks.say(&say!(words, "more-conflicts", count = (self.conflicts.len() - told.len())));
        }
    }

    fn say_clues(&self, remarks: &mut Remarks) {
        let words = self.context.words;
        let count = self.shown.puzzle.puzzle().filled().count();
        let spare = match self.shown.state.redundant() {
            None => say!(words, "solutions-working"),
            Some(Redundant::Undecided) => say!(words, "redundant-undecided"),
            Some(Redundant::NeedsOneSolution) => say!(words, "redundant-needs-one"),
            Some(Redundant::Clues(groups)) => {
                let name =
                    |group: &Vec<Cell>| Vec::from_iter(group.iter().map(|&it| words.cell(it))).join("+");
                let named = words.list(groups.iter().map(name), 6);
                match self.shown.state.symmetry {
                    Symmetry::None => say!(words, "redundant", count = groups.len(), cells = named),
                    Symmetry::HalfTurn => say!(words, "redundant-pairs", count = groups.len(), cells = named),
                }
            }
        };
        remarks.say_after(&say!(words, "clues", count = count), self.context.theme.strong, &spare);
    }

    fn say_solutions(&self, remarks: &mut Remarks) {
        let words = self.context.words;
        let theme = self.context.theme;
        let answer = match self.shown.state.status(self.shown.puzzle) {
            SolverStatus::Asked => String::new(),
            SolverStatus::Working => say!(words, "solutions-working"),
            SolverStatus::Known(solved) => words.solutions(solved),
        };
        remarks.say_after(&say!(words, "solutions"), theme.strong, &answer);
        if let Some(culprits) = self.solved.and_then(|it| it.culprits.as_ref()) {
            remarks.say_after("*", theme.cause, &words.culprits(culprits, 8));
        } else if !self.differences().is_empty() {
            remarks.say_after("?", theme.aid, &say!(words, "solutions-differ"));
        }
    }

    /// Says the puzzle's level. Only a solver is told why there is none: a setter sees it from the solutions.
    fn say_level(&self, remarks: &mut Remarks) {
        let words = self.context.words;
        let strong = self.context.theme.strong;
        let Some(solved) = self.solved.filter(|_| self.cursor.is_some()) else { return };
        if solved.level.is_some() {
            remarks.say_after(&say!(words, "level-is"), strong, &words.rating(solved));
        } else if !self.is_setting() && !matches!(solved.solutions, Solutions::One(_)) {
            remarks.say_after(&capitalised(&say!(words, "no-level")), strong, &words.rating(solved));
        }
    }

    /// Lists the marks at the cursor, unless the cell shows them all. Tells a setter what the cell can take.
    pub fn say_cell(&self, remarks: &mut Remarks, picture: &BoardPicture) {
        let words = self.context.words;
        let sheet = self.shown.puzzle;
        let Some(cursor) = self.cursor.filter(|_| self.aid.is_none()) else { return };
        let values = &picture.looks[cursor.index(sheet.board.side())].small_print;
        let is_whole = small_print::fits(picture, values);
        remarks.gap();
        if !is_whole {
            let symbols = words.symbols(sheet, values);
            remarks.say(&say!(words, "marks-in", cell = words.cell(cursor), symbols = symbols));
        }
        if self.is_setting() && sheet.board.get(cursor) == 0 && !self.context.answer.is_hidden() {
            self.say_prospects(remarks, cursor, values);
        }
        if self.shown.state.pen == Pen::Pencil {
            remarks.say_after(&say!(words, "pencil-is-on"), self.context.theme.accent, "");
        }
    }

    /// Says what an empty cell can take. If its marks are exactly its candidates, those are not repeated.
    fn say_prospects(&self, remarks: &mut Remarks, cell: Cell, marks: &[u8]) {
        let words = self.context.words;
        let sheet = self.shown.puzzle;
        let are_listed = !marks.is_empty() && marks == sheet.board.candidates(cell);
        match self.shown.state.prospects(sheet, cell) {
            Some(mut prospects) => {
                if are_listed {
                    prospects.impossible.clear();
                }
                words.prospects(sheet, cell, &prospects).iter().for_each(|sentence| remarks.say(sentence));
            }
            None if are_listed => {}
            None => remarks.say(&words.candidates(sheet, cell)),
        }
    }
}
