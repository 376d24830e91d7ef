//! Puts a file's lines together into boards. Rows wait in a run until words or another key end it.

use std::collections::VecDeque;

use super::annotations::is_annotation;
use super::classify::{Content, classify, is_list_of_cells};
use super::collection::Collection;
use super::exact::{self, PlainRows};
use super::header::{self, is_box_key};
use super::interpret::Stated;
use super::row::Row;
use super::section::{Section, promises_puzzle};
use super::solutions::Named;
use super::{Alphabet, CLASSIC, Cause, Fault, Header, Progress, SMALLEST, Sheet, grids, progress};
use crate::notation::Page;
use crate::notation::assemble::{Assembler, Route, assemble};
use crate::notation::error::excerpt;
use crate::notation::slots::Finds;
use crate::notation::text::{self, Span};
use crate::notation::title::Title;
use crate::notation::unwrap::{Dialect, Line, Origin};
use crate::rules::sudoku::{Board, BoxShape};

/// A run with more cells is cut where a board ends, so that a large file needs little memory.
const MOST_HELD: usize = 1 << 20;
/// Even the largest boards end before this, so a longer run is junk and is cut anywhere.
const NEVER_HELD: usize = 3 * MOST_HELD;

/// What the last line was, apart from borders and comments.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Above {
    #[default]
    Gap,
    WholeBoard,
    Row,
}

#[derive(Default)]
pub struct Boards<'a> {
    file: &'a str,
    stated: Stated,
    /// The value of a key `box` that is in force, and what was before it.
    box_key: Option<(&'a str, Option<Header>)>,
    above: Above,
    run: Vec<Row<'a>>,
    cells_in_run: usize,
    rows_in_line: usize,
    /// A last line such as `34.5.1968`, which the next may show to be a row, and the title that it has replaced.
    figure: Option<(Row<'a>, Title<'a>)>,
    collection: Collection<'a>,
    route: Route,
    plain_rows: PlainRows,
    /// The board that the next line stands for.
    exact: Option<Board>,
}

impl<'a> Assembler<'a> for Boards<'a> {
    type Puzzle = Page<Sheet>;
    type Cause = Cause;

    fn take_raw(&mut self, rest: &mut &'a str) -> Result<bool, Fault<'a>> {
        self.take_exact_lines(rest)
    }

    fn read_exact(&mut self, list: &'a str) -> bool {
        self.read_exact_list(list)
    }

    fn take(&mut self, line: &Line<'a>) -> Result<(), Fault<'a>> {
        if let Some(board) = self.exact.take() {
            return self.take_exact_list(line, board);
        }
        if self.take_statement(line)? {
            return Ok(());
        }
        line.ensure_short()?;
        if self.takes_short_cuts()
            && line.origin != Origin::End
            && let Some(boards) = exact::among_notes(line.text)
        {
            return self.take_exact_boards(line, boards);
        }
        match classify(line, self.shortest_row())? {
            Content::Nothing => {}
            Content::Gap => (self.above, self.figure) = (Above::Gap, None),
            Content::Figure(row) => self.take_figure(line, row)?,
            Content::Words => self.take_words(line)?,
            Content::Rows(rows) => {
                self.rows_in_line = rows.len();
                rows.into_iter().try_for_each(|row| self.take_row(line, row))?;
                self.collection.read_struck(line.text);
            }
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<(), Fault<'a>> {
        self.end_run()?;
        self.collection.empty_section.map_or(Ok(()), |heading| Err(Cause::NoBoard.at(heading)))
    }

    fn ready(&mut self) -> &mut VecDeque<Page<Sheet>> {
        &mut self.collection.pages
    }

    fn finds(&mut self) -> &mut Finds {
        &mut self.collection.finds
    }

    fn unfinished(&self) -> Option<&'a str> {
        self.run.first().or(self.figure.as_ref().map(|(figure, _)| figure)).map(|row| row.text)
    }

    fn misplaced(value: &'a str) -> Fault<'a> {
        Cause::NotABoard(excerpt(value)).at(value)
    }

    fn nothing_in(file: &'a str) -> Result<Page<Sheet>, Fault<'a>> {
        Err(Cause::NoBoard.at(file))
    }
}

impl<'a> Boards<'a> {
    pub const DIALECT: Dialect = Dialect {
        hash_begins_comment: true,
        one_row_is_a_puzzle: false,
        is_one_line: is_list_of_cells,
        is_ignored: |value| is_annotation(value, first_board),
        comes_first: is_box_key,
    };

    pub fn new(file: &'a str, stated: Stated, progress: Progress) -> Self {
        Self { file, stated, collection: Collection::new(progress), ..Self::default() }
    }

    pub fn of_any_size(file: &'a str) -> Self {
        Self::new(file, Stated { max_side: BoxShape::MAX_SIDE, ..Stated::default() }, Progress::Read)
    }

    #[cfg(test)]
    pub fn without_short_cuts(self) -> Self {
        Self { route: Route::AllStages, ..self }
    }

    fn takes_short_cuts(&self) -> bool {
        self.route == Route::ShortCut && self.stated.allows_classic()
    }

    /// Takes a saved title, a board on a line or nine plain rows, and says whether one was there.
    fn take_exact_lines(&mut self, rest: &mut &'a str) -> Result<bool, Fault<'a>> {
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

    fn read_exact_list(&mut self, list: &str) -> bool {
        let may_go_on = self.run.last().is_some_and(|above| above.len() == CLASSIC && above.is_sure);
        self.exact = (self.takes_short_cuts() && !may_go_on).then(|| exact::json(list)).flatten();
        self.exact.is_some()
    }

    fn take_exact_list(&mut self, line: &Line<'a>, board: Board) -> Result<(), Fault<'a>> {
        self.end_run()?;
        self.collection.begin(line, line.text, 1);
        self.add_sheet(Sheet::new(board, Alphabet::Digits), line.text);
        self.above = Above::Gap;
        Ok(())
    }

    fn take_exact_boards(&mut self, line: &Line<'a>, boards: Vec<(Board, &'a str)>) -> Result<(), Fault<'a>> {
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

    fn holds_one_grid(&self, side: usize) -> bool {
        self.run.len() == side && !self.run[1..].iter().any(|row| row.follows_gap)
    }

    /// Below a row of the smallest board, `...` is one that has lost a cell.
    fn shortest_row(&self) -> usize {
        let is_in_smallest = self.run.last().is_some_and(|above| above.len() == SMALLEST);
        self.stated.side().unwrap_or(SMALLEST).min(SMALLEST - usize::from(is_in_smallest))
    }

    /// Takes a line that says something about the boards around it, and says whether it was one.
    fn take_statement(&mut self, line: &Line<'a>) -> Result<bool, Fault<'a>> {
        if let Some(header) = Header::read(line) {
            self.end_run()?;
            self.box_key = line.is_in_brackets().then_some((line.text, self.stated.header));
            self.stated.header = Some(header);
        } else if line.whole.trim_end() == header::END {
            self.end_run()?;
            self.stated.header = None;
        } else if let Some(title) = Title::stated_by(line) {
            self.end_run()?;
            self.collection.title = title;
        } else if !line.is_in_brackets() && progress::is_progress(line.whole) {
            self.end_run()?;
            self.collection.solved().map_or(Ok(()), |sheet| progress::read(sheet, line.whole))?;
        } else if line.origin == Origin::Text
            && let Some(section) = self.collection.section.begun_by(line.text)
        {
            self.finish()?;
            self.collection.empty_section = promises_puzzle(line.text).then_some(line.text);
            self.collection.section = section;
        } else if matches!(&self.run[..], [only] if !only.is_solid()) && ends_markdown_heading(line.text) {
            self.run.clear();
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn take_words(&mut self, line: &Line<'a>) -> Result<(), Fault<'a>> {
        self.end_run_at(line)?;
        self.above = Above::Gap;
        self.collection.title.follow(line);
        self.collection.section = self.collection.section.after_words(line.text);
        if let Some(record) = line.completes.filter(|value| value.text.starts_with('{')) {
            self.end_record(record.text);
        }
        Ok(())
    }

    /// A record's box holds for its own boards, if it has any.
    fn end_record(&mut self, record: &str) {
        let is_inside = |text: &str| Span::of(record).contains(Span::of(text));
        if self.collection.last_text.is_some_and(is_inside)
            && let Some((_, before)) = self.box_key.take_if(|(value, _)| is_inside(value))
        {
            self.stated.header = before;
        }
        self.collection.end_record(record);
    }

    /// Ends the run at a line that is no row.
    fn end_run_at(&mut self, line: &Line<'a>) -> Result<(), Fault<'a>> {
        let touches_row = self.above == Above::Row && line.origin != Origin::End;
        self.end_run().map_err(|fault| match fault.cause {
            Cause::RowCount { found, side } if touches_row => Cause::NotARow { found, side }.at(line.text),
            _ => fault,
        })
    }

    fn take_figure(&mut self, line: &Line<'a>, row: Row<'a>) -> Result<(), Fault<'a>> {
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

    fn take_row(&mut self, line: &Line<'a>, row: Row<'a>) -> Result<(), Fault<'a>> {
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

    /// `53..7` under a board on a line, or `[5, 3, 0, …]` under a board of its width.
    fn is_rest_of_a_board(&self, line: &Line, row: &Row) -> bool {
        let is_begun = row.has_blank() && !row.signs().all(|sign| sign.may_be_blank());
        match self.collection.last_side_under(line.key) {
            Some(_) if self.above == Above::WholeBoard => is_begun || text::is_number(row.text),
            side => {
                side == Some(row.len()) && (is_begun || (line.origin == Origin::Text && row.len() >= CLASSIC))
            }
        }
    }

    /// Whether the rows so far cannot belong with the next one.
    fn ends_run(&self, line: &Line, next: &Row) -> bool {
        let (held, width) = (self.run.len(), next.len());
        // Keys such as `row1` or `A` may name the rows of one board.
        let names_row = line.key.len() == 1 || line.key.ends_with(|c: char| c.is_ascii_digit());
        let has_other_key = !text::is_same(line.key, self.collection.key) && (!names_row || held == width);
        let has_other_parent = !text::is_same(line.names.outer, self.collection.home.names().outer);
        let is_after_grid = next.follows_gap && self.holds_one_grid(width);
        // So many rows are whole boards, with or without a spacer after each.
        let is_full = self.cells_in_run > MOST_HELD && held.is_multiple_of(width * (width + 1));
        has_other_key || has_other_parent || is_after_grid || is_full || self.cells_in_run > NEVER_HELD
    }

    fn end_run(&mut self) -> Result<(), Fault<'a>> {
        self.figure = None;
        let added = self.add_run();
        // Only the puzzle of an .sdk file has to be whole.
        if self.collection.section.is_progress() { Ok(()) } else { added }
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

    fn add(&mut self, board: &Row<'a>) -> Result<(), Fault<'a>> {
        let last_cell = board.cells.last().map_or(board.text, |&(_, written)| written);
        let text = text::through(self.file, board.cells[0].1, last_cell);
        self.stated.sheet(board).map(|sheet| self.add_sheet(sheet, text))
    }

    fn add_sheet(&mut self, sheet: Sheet, text: &'a str) {
        if self.collection.named == Named::Undecided {
            let has_puzzles = !self.collection.is_named_solution() || self.has_boards_under_other_names();
            self.collection.named = if has_puzzles { Named::AreSolutions } else { Named::ArePuzzles };
        }
        self.collection.add(sheet, text);
    }

    /// Reads the file from its start, up to the first board that is not called a solution.
    fn has_boards_under_other_names(&self) -> bool {
        let mut probe = Self::new(self.file, Stated { header: None, ..self.stated }, Progress::Skip);
        probe.collection.named = Named::AreIgnored;
        let first = assemble(self.file, Self::DIALECT, probe).next();
        !first.is_some_and(|first| first.is_err_and(|error| error.cause == Cause::NoBoard))
    }
}

/// What a list begins with if nothing in it is ignored.
fn first_board(list: &str) -> Option<Board> {
    let dialect = Dialect { is_ignored: |_| false, ..Boards::DIALECT };
    Some(assemble(list, dialect, Boards::of_any_size(list)).next()?.ok()?.puzzle.board)
}

/// `|---|---|`. The heading above it is often left empty, and is then no row.
fn ends_markdown_heading(text: &str) -> bool {
    text.starts_with('|') && text.contains("--") && text.chars().all(|c| "|-: ".contains(c))
}

/// A line of 81 dashes is a border, unless it is all that the file holds, or a board near it has blanks as in `5--7`.
fn is_empty_board(filler: &Row, file: &str) -> bool {
    const LINES_NEARBY: usize = 4;
    let (at, reach) = (text::offset(file, filler.text), LINES_NEARBY * filler.len());
    let nearby = &file.as_bytes()[at.saturating_sub(reach)..file.len().min(at + reach)];
    let two_blanks = filler.cells[0].1.repeat(2);
    let is_used = nearby.split(u8::is_ascii_digit).any(|between| between == two_blanks.as_bytes());
    filler.len().isqrt().pow(2) == filler.len()
        && !filler.is_spaced()
        && (is_used || text::trim(file) == filler.text)
}
