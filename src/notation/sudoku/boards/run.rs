//! The rows that wait until it is clear which boards they make.

use super::{Above, Boards};
use crate::notation::sudoku::row::Row;
use crate::notation::sudoku::{CLASSIC, Cause, Fault, SMALLEST, grids};
use crate::notation::text;
use crate::notation::unwrap::{Construct, Line};
use crate::rules::sudoku::BoxShape;

/// A run with more cells is cut where a board ends, so that a large file needs little memory.
const MOST_HELD: usize = 1 << 20;

/// Even the largest boards end before this, so a longer run is junk and is cut anywhere.
const NEVER_HELD: usize = 3 * MOST_HELD;

impl<'a> Boards<'a> {
    pub(super) fn holds_one_grid(&self, side: usize) -> bool {
        self.run.len() == side && !self.run[1..].iter().any(|row| row.follows_gap)
    }

    /// The fewest cells that count as a row. Below a row of the smallest board, `...` is a row that has lost
    /// a cell.
    pub(super) fn shortest_row(&self) -> usize {
        let is_in_smallest = self.run.last().is_some_and(|above| above.len() == SMALLEST);
        self.stated.side().unwrap_or(SMALLEST).min(SMALLEST - usize::from(is_in_smallest))
    }

    pub(super) fn take_figure(&mut self, line: &Line<'a>, row: Row<'a>) -> Result<(), Fault<'a>> {
        let above = self.figure.as_ref().map(|(figure, _)| figure).or(self.run.last());
        if above.is_some_and(|above| above.len() == row.len()) {
            return self.take_row(line, row);
        }
        self.end_run_at(line)?;
        let title = self.collection.title;
        self.take_words(line)?;
        self.figure = Some((row, title));
        Ok(())
    }

    pub(super) fn take_row(&mut self, line: &Line<'a>, row: Row<'a>) -> Result<(), Fault<'a>> {
        if let Some((figure, title)) = self.figure.take().filter(|(figure, _)| figure.len() == row.len()) {
            self.collection.title = title;
            self.push_row(line, figure)?;
        }
        self.push_row(line, row)
    }

    fn push_row(&mut self, line: &Line<'a>, mut row: Row<'a>) -> Result<(), Fault<'a>> {
        if row.is_too_long_for_a_row() && (row.is_solid() || is_empty_board(&row, self.file)) {
            return self.take_whole_board(line, row);
        }
        if self.is_rule_among_rows(&row) {
            return Ok(());
        }
        row.follows_gap = self.above == Above::Gap;
        if self.ends_run(line, &row) {
            self.end_run()?;
        }
        row.is_sure |= !row.is_like_figure && self.is_rest_of_a_board(line, &row);
        if self.run.is_empty() {
            self.collection.begin(line, row.text, self.rows_in_line);
            self.cells_in_run = 0;
        }
        self.above = Above::Row;
        self.cells_in_run += row.len();
        self.run.push(row);
        Ok(())
    }

    /// A board on one line ends the rows above it. It is a run by itself, so `grids` checks its length.
    fn take_whole_board(&mut self, line: &Line<'a>, mut board: Row<'a>) -> Result<(), Fault<'a>> {
        if board.len() > BoxShape::MAX_SIDE.pow(2) {
            return Err(Cause::SideLimit(self.stated.max_side).at(board.text));
        }
        board.is_sure |= self.is_rest_of_a_board(line, &board);
        self.end_run()?;
        self.collection.begin(line, board.text, self.rows_in_line);
        self.collection.guess_title_before(line, board.text);
        self.above = Above::WholeBoard;
        if !board.is_solid() {
            return self.add(&board);
        }
        self.run.push(board);
        self.end_run()
    }

    /// `-----------` under `53..7....`: a filler of another length than the rows of its grid.
    fn is_rule_among_rows(&self, row: &Row) -> bool {
        let mut grid_so_far = self.run.iter().rev().take(BoxShape::MAX_SIDE);
        !row.is_solid()
            && self.run.last().is_some_and(|last| last.len() != row.len())
            && grid_so_far.any(Row::is_solid)
    }

    /// Whether the board above shows that a row was meant as cells: `53..7` under a board on one line, or
    /// `[5, 3, 0, …]` under a board of its width.
    fn is_rest_of_a_board(&self, line: &Line, row: &Row) -> bool {
        let is_begun = row.has_blank() && !row.signs().all(|sign| sign.may_be_blank());
        match self.collection.last_side_under(line.key) {
            Some(_) if self.above == Above::WholeBoard => is_begun || text::is_number(row.text),
            side => {
                side == Some(row.len())
                    && (is_begun || (line.construct == Construct::Text && row.len() >= CLASSIC))
            }
        }
    }

    /// Whether the rows so far cannot belong with the next one.
    fn ends_run(&self, line: &Line, next: &Row) -> bool {
        let held = self.run.len();
        let width = next.len();
        // Keys such as `row1` or `A` may name the rows of one board.
        let names_row = line.key.len() == 1 || line.key.ends_with(|c: char| c.is_ascii_digit());
        let has_other_key = !text::is_same(line.key, self.collection.key) && (!names_row || held == width);
        let has_other_parent = !text::is_same(line.names.outer, self.collection.home.names().outer);
        let is_after_grid = next.follows_gap && self.holds_one_grid(width);
        // A multiple of `width * (width + 1)` rows makes whole boards, with or without a spacer after each.
        let is_full = self.cells_in_run > MOST_HELD && held.is_multiple_of(width * (width + 1));
        has_other_key || has_other_parent || is_after_grid || is_full || self.cells_in_run > NEVER_HELD
    }

    /// Ends the run at a line that is no row.
    pub(super) fn end_run_at(&mut self, line: &Line<'a>) -> Result<(), Fault<'a>> {
        let touches_row = self.above == Above::Row && line.construct != Construct::End;
        self.end_run().map_err(|fault| match fault.cause {
            Cause::RowCount { found, side } if touches_row => Cause::NotARow { found, side }.at(line.text),
            _ => fault,
        })
    }

    pub(super) fn end_run(&mut self) -> Result<(), Fault<'a>> {
        self.figure = None;
        let added = self.add_run();
        // Errors in the state and the notes of an .sdk file are ignored.
        if self.collection.section.holds_solvers_work() { Ok(()) } else { added }
    }

    fn add_run(&mut self) -> Result<(), Fault<'a>> {
        let run = std::mem::take(&mut self.run);
        if run.iter().any(|row| row.is_like_figure)
            && let Some(boards) = grids::boards_with_figures(&run, self.stated.side())
        {
            return boards.iter().try_for_each(|board| self.add(board));
        }
        for mut rows in run.chunk_by(|_, below| !below.is_like_figure) {
            if rows[0].is_like_figure {
                self.collection.title.guess(rows[0].text);
                rows = &rows[1..];
            }
            grids::boards(rows, self.stated.side())?.iter().try_for_each(|board| self.add(board))?;
        }
        Ok(())
    }

    pub(super) fn add(&mut self, board: &Row<'a>) -> Result<(), Fault<'a>> {
        let last_cell = board.cells.last().map_or(board.text, |&(_, written)| written);
        let text = text::through(self.file, board.cells[0].1, last_cell);
        self.stated.sheet(board).map(|sheet| self.add_sheet(sheet, text))
    }
}

/// A line of 81 dashes is a border, unless it is all that the file holds, or a board near it has blanks as in `5--7`.
fn is_empty_board(filler: &Row, file: &str) -> bool {
    const LINES_NEARBY: usize = 4;
    let at = text::offset(file, filler.text);
    let reach = LINES_NEARBY * filler.len();
    let nearby = &file.as_bytes()[at.saturating_sub(reach)..file.len().min(at + reach)];
    let two_blanks = filler.cells[0].1.repeat(2);
    let is_used = nearby.split(u8::is_ascii_digit).any(|between| between == two_blanks.as_bytes());
    filler.len().isqrt().pow(2) == filler.len()
        && !filler.is_spaced()
        && (is_used || text::trim(file) == filler.text)
}
