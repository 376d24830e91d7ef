//! When a short cut may be taken, and what becomes of the board that it finds.

use super::{Above, Boards};
use crate::notation::assemble::Route;
use crate::notation::sudoku::exact::{self, PlainRows};
use crate::notation::sudoku::section::Section;
use crate::notation::sudoku::{Alphabet, CLASSIC, Fault, Sheet};
use crate::notation::text;
use crate::notation::title::Title;
use crate::notation::unwrap::Line;
use crate::rules::sudoku::Board;

impl<'a> Boards<'a> {
    #[cfg(test)]
    pub fn without_short_cuts(self) -> Self {
        Self { route: Route::AllPhases, ..self }
    }

    pub(super) fn takes_short_cuts(&self) -> bool {
        self.route == Route::ShortCut && self.stated.allows_classic()
    }

    /// Takes a saved title, a board on a line or nine plain rows, and says whether one was there.
    pub(super) fn take_exact_lines(&mut self, rest: &mut &'a str) -> Result<bool, Fault<'a>> {
        let is_after_grid = self.above == Above::Gap && self.holds_one_grid(CLASSIC);
        if !self.takes_short_cuts() || self.figure.is_some() || !(self.run.is_empty() || is_after_grid) {
            return Ok(false);
        }
        if self.run.is_empty()
            && let Some((title, after)) = exact::title(rest)
        {
            self.collection.title = Title::Exact(title);
            *rest = after;
            return Ok(true);
        }
        let (board, after, above) = match exact::line(rest) {
            Some((board, after)) => (board, after, Above::WholeBoard),
            None => match self.plain_rows.next_board(rest) {
                // The line above the rows of a table may be its heading, and no title.
                Some(_) if self.plain_rows.are_fields() && self.collection.title != Title::None => {
                    self.plain_rows = PlainRows::default();
                    return Ok(false);
                }
                Some((board, after)) => match text::after_line_break(after) {
                    Some(after_gap) => (board, after_gap, Above::Gap),
                    None => (board, after, Above::Row),
                },
                None => return Ok(false),
            },
        };
        if is_after_grid {
            self.end_run()?;
        }
        self.collection.begin_plain();
        let sheet = Sheet::new(board, Alphabet::Digits);
        match self.collection.section {
            Section::None => self.collection.add_plain(sheet),
            _ => self.add_sheet(sheet, &rest[..rest.len() - after.len()]),
        }
        self.above = above;
        *rest = after;
        Ok(true)
    }

    pub(super) fn read_exact_list(&mut self, list: &str) -> bool {
        let may_go_on = self.run.last().is_some_and(|above| above.len() == CLASSIC && above.is_sure);
        self.exact = (self.takes_short_cuts() && !may_go_on).then(|| exact::json(list)).flatten();
        self.exact.is_some()
    }

    pub(super) fn take_exact_list(&mut self, line: &Line<'a>, board: Board) -> Result<(), Fault<'a>> {
        self.end_run()?;
        self.collection.begin(line, line.text, 1);
        self.add_sheet(Sheet::new(board, Alphabet::Digits), line.text);
        self.above = Above::Gap;
        Ok(())
    }

    pub(super) fn take_exact_boards(
        &mut self,
        line: &Line<'a>,
        boards: Vec<(Board, &'a str)>,
    ) -> Result<(), Fault<'a>> {
        self.end_run()?;
        let count = boards.len();
        for (board, text) in boards {
            self.collection.begin(line, text, count);
            self.collection.guess_title_before(line, text);
            self.add_sheet(Sheet::new(board, Alphabet::Digits), text);
        }
        self.collection.read_struck(line.text);
        self.above = Above::WholeBoard;
        Ok(())
    }
}
