//! Walks through a text and hands out its boards one by one, so that a large file needs little memory.

use super::boards::{Boards, mentions};
use super::cells::Stated;
use super::grids::{self, Found};
use super::line::Line;
use super::neighbours::Neighbours;
use super::row::{Row, Standing};
use super::sign::Sign;
use super::{Alphabet, Cause, Fault, Header, Progress, Sheet, markup, plain, progress, read_shape};
use crate::notation::error::Error;
use crate::notation::record_title::{self as title, Title};
use crate::notation::records::{Record, Records};
use crate::notation::{Page, text};
use crate::rules::sudoku::{Board, BoxShape};

/// Rows wait until their run ends, or until there are this many and they make whole boards.
const ROWS_HELD: usize = 300;
/// Every board in a text. `shape` overrides the box of each. The caller stops at the first error.
pub fn read(
    text: &str,
    shape: Option<BoxShape>,
    max_side: usize,
    progress: Progress,
) -> impl Iterator<Item = Result<Page<Sheet>, Error<Cause>>> {
    let mut reader = Reader {
        records: Records::new(text, 3),
        stated: Stated { shape, header: None, max_side },
        previous: Previous::Gap,
        rows: Vec::new(),
        fillers: 0,
        neighbours: Neighbours::default(),
        boards: Boards::new(progress),
    };
    let mut end = None;
    std::iter::from_fn(move || {
        while end.is_none() && !reader.boards.has_enough() {
            if let Some(board) = reader.plain_board() {
                if reader.boards.lets_pass(&board) {
                    return Some(Ok(Page::untitled(Sheet::new(board, Alphabet::Digits))));
                }
                reader.boards.add(Sheet::new(board, Alphabet::Digits));
                continue;
            }
            end = match reader.advance() {
                Ok(true) => None,
                Ok(false) => Some(reader.boards.last_side().is_none().then(|| Cause::NoBoard.at(text))),
                Err(fault) => Some(Some(fault)),
            };
        }
        match reader.boards.pop() {
            Some(page) => Some(Ok(page)),
            None => end.as_mut()?.take().map(|fault| Err(fault.locate(text))),
        }
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Previous {
    Gap,
    Key,
    WholeBoard,
    Other,
}

struct Reader<'a> {
    records: Records<'a>,
    stated: Stated,
    previous: Previous,
    /// The run of rows since the last words.
    rows: Vec<Row<'a>>,
    /// How many of the last rows were fillers.
    fillers: usize,
    neighbours: Neighbours<'a>,
    boards: Boards<'a>,
}

impl<'a> Reader<'a> {
    #[inline]
    fn plain_board(&mut self) -> Option<Board> {
        let amid_small_boards = self.previous == Previous::WholeBoard && self.boards.last_side() == Some(4);
        let read =
            |text| self.rows.is_empty().then(|| plain::board(text, &self.stated, amid_small_boards))?;
        self.records.take(read).inspect(|_| self.previous = Previous::WholeBoard)
    }

    /// False at the end of the text.
    fn advance(&mut self) -> Result<bool, Fault<'a>> {
        if let Some(row) = self.records.take(markup::row) {
            self.take_row(row)?;
        } else if let Some(record) = self.records.next()? {
            self.take(record)?;
        } else {
            return self.end_run().map(|()| false);
        }
        Ok(true)
    }

    fn take(&mut self, record: Record<'a>) -> Result<(), Fault<'a>> {
        if !self.records.is_in_brackets() && matches!(record, Record::Line(_)) {
            self.boards.leave_keys();
        }
        match record {
            Record::End => {
                self.neighbours.end_list();
                self.end_run()?;
            }
            Record::Key(key) => {
                // Keys such as `row1` or `A` may name the rows of one board.
                let names_row = key.len() == 1 || key.ends_with(|c: char| c.is_ascii_digit());
                if !names_row || self.rows.first().is_some_and(|it| it.len() == self.rows.len()) {
                    self.end_run()?;
                }
                (self.boards.key, self.previous) = (key, Previous::Key);
                self.boards.title.follow(record);
            }
            Record::List(items) if self.boards.key == "box" => {
                self.stated.header = read_shape(items).map(|shape| Header { shape, alphabet: None });
            }
            Record::List(_)
                if mentions(self.boards.key, &["candidate", "notes", "pencil", "cage", "region"]) => {}
            Record::Line(line) if self.take_statement(line)? => {}
            Record::Line(text) | Record::Value(text) | Record::Part(text) | Record::List(text) => {
                self.take_text(record, text)?
            }
        }
        Ok(())
    }

    /// Takes a line that says something about the boards around it, and says whether it was one.
    fn take_statement(&mut self, line: &'a str) -> Result<bool, Fault<'a>> {
        let is_section = line.starts_with('[') && text::trim(line).ends_with(']') && text::has_word(line, 3);
        if let Some(header) = Header::read(line) {
            self.end_run()?;
            self.stated.header = Some(header);
        } else if line.starts_with(title::SAVED) {
            self.end_run()?;
            self.boards.title.follow(Record::Line(line));
        } else if progress::is_progress(line) {
            self.end_run()?;
            self.boards.solved().map_or(Ok(()), |sheet| progress::read(sheet, line))?;
        } else if is_section
            && line.len() < 30
            && (!self.boards.section.is_empty() || mentions(line, &["puzzle"]))
        {
            self.end_run()?;
            self.boards.section = line;
        } else if self.rows.len() == 1 && markup::ends_heading(line) {
            // A table's heading is often left empty.
            self.rows.retain(|row| row.filler().is_none());
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn take_text(&mut self, record: Record<'a>, text: &'a str) -> Result<(), Fault<'a>> {
        // Right under a row of the smallest board, a shorter line is a row that has lost a cell.
        let is_under_short_row =
            self.previous == Previous::Other && self.rows.last().is_some_and(|row| row.len() == 4);
        let shortest = self.stated.side().unwrap_or(4).min(if is_under_short_row { 3 } else { 4 });
        let line = Line::read(text, shortest)?;
        match record {
            Record::Line(_) if !matches!(line, Line::Decoration) => {
                self.neighbours.check_line(text, &line)?
            }
            Record::Value(_) if self.records.is_in_brackets() => {
                let key = if self.previous == Previous::Key { self.boards.key } else { "" };
                self.neighbours.check_value(key, text, &line)?;
            }
            _ => {}
        }
        match (line, record) {
            (Line::Decoration, _) | (Line::Empty | Line::Words, Record::Part(_) | Record::List(_)) => {}
            (Line::Empty, _) => self.previous = Previous::Gap,
            (Line::Words, _) => {
                self.end_run().map_err(|fault| match fault.cause {
                    Cause::RowCount { found, side } if found < side && self.previous != Previous::Gap => {
                        Cause::NotARow { found, side }.at(text)
                    }
                    _ => fault,
                })?;
                self.previous = Previous::Gap;
                self.boards.title.follow(record);
            }
            (Line::Row(row), Record::List(_)) => {
                self.take_row(Row { standing: row.standing.min(Standing::Doubtful), ..row })?
            }
            (Line::Row(row), _) => self.take_row(row)?,
            (Line::Runs(runs), _) => self.take_runs(text, runs)?,
        }
        Ok(())
    }

    fn take_runs(&mut self, text: &'a str, runs: Vec<Row<'a>>) -> Result<(), Fault<'a>> {
        // Shorter runs may be the rows of one board.
        if runs[0].len() > 25 {
            self.end_run()?;
            let mut before = text[..text::offset(text, runs[0].text)].split([',', ';', '\t']);
            let name = before.find(|field| text::has_word(field, 2));
            // The line above a table names its columns, and not its first board.
            if !matches!(self.boards.title, Title::Stated(_))
                && (name.is_some() || self.neighbours.column.is_some())
            {
                self.boards.title = name.map_or(Title::None, Title::Text);
            }
        }
        runs.into_iter().try_for_each(|run| self.take_row(run))?;
        self.boards.solved().into_iter().for_each(|sheet| progress::read_struck(sheet, text));
        Ok(())
    }

    fn take_row(&mut self, mut row: Row<'a>) -> Result<(), Fault<'a>> {
        let (length, previous) = (row.len(), std::mem::replace(&mut self.previous, Previous::Other));
        row.follows_gap = previous == Previous::Gap;
        if length > BoxShape::MAX_SIDE.pow(2) && row.filler().is_none() {
            return Err(Cause::SideLimit(self.stated.max_side).at(row.text));
        }
        // More empty rows than two boards have are a spreadsheet's padding.
        self.fillers = if row.filler().is_some() { self.fillers + 1 } else { 0 };
        if self.fillers > 2 * length && self.rows.last().is_some_and(|last| last.len() == length) {
            return Ok(());
        }
        // After a board, bare cells or a row of its width are what is left of another.
        let is_begun = row.has_blank() && !row.signs().all(Sign::may_be_blank);
        let is_rest = match previous {
            Previous::WholeBoard => is_begun || text::is_number(row.text),
            _ => is_begun && self.boards.last_side() == Some(length) && self.boards.has_same_key(),
        };
        if is_rest && row.standing == Standing::Doubtful {
            row.standing = Standing::Certain;
        }
        let is_whole_board =
            length > 25 && !row.is_spaced && row.filler().is_none() && row.standing != Standing::Unlikely;
        let was_held = !self.rows.is_empty();
        self.make_room(&row)?;
        // Hundreds of lines before it were whole boards of this size.
        let is_next = was_held
            && self.rows.is_empty()
            && self.boards.last_side().is_some_and(|side| side * side == length);
        self.rows.push(row);
        if is_whole_board || is_next || length > 2 * BoxShape::MAX_SIDE {
            self.end_run()?;
            self.previous = Previous::WholeBoard;
        }
        Ok(())
    }

    /// Hands on a long run of rows where a board ends, before `next` joins it.
    fn make_room(&mut self, next: &Row) -> Result<(), Fault<'a>> {
        let (held, length) = (self.rows.len(), next.len());
        if held < ROWS_HELD {
            return Ok(());
        }
        let is_spacer = |at: usize| self.rows.get(at).is_some_and(|row| row.filler().is_some());
        let period = length + usize::from(is_spacer(length) && is_spacer(2 * length + 1));
        let is_due = held.is_multiple_of(period) || (next.follows_gap && held > 4 * ROWS_HELD);
        if is_due && let Ok(found) = grids::boards(self.rows.clone(), self.stated.side()) {
            self.rows.clear();
            return self.add_all(&found);
        }
        if held > 12 * ROWS_HELD { self.end_run() } else { Ok(()) }
    }

    fn end_run(&mut self) -> Result<(), Fault<'a>> {
        self.fillers = 0;
        if self.rows.is_empty() {
            return Ok(());
        }
        let added = grids::boards(std::mem::take(&mut self.rows), self.stated.side())
            .and_then(|found| self.add_all(&found));
        // Only the puzzle of an .sdk file has to be whole.
        if self.boards.is_in_progress() { Ok(()) } else { added }
    }

    fn add_all(&mut self, found: &[Found<'a>]) -> Result<(), Fault<'a>> {
        found.iter().try_for_each(|it| self.stated.sheet(it).map(|sheet| self.boards.add(sheet)))
    }
}
