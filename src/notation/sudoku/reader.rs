//! Walks through a text and hands out its boards one by one, so that a large file needs little memory.

use std::collections::VecDeque;

use super::block::{self, Found};
use super::line::Line;
use super::row::{Row, Spacing};
use super::{Alphabet, Header, Sheet, frame, read_shape};
use crate::kinds::Kind;
use crate::notation::error::{Cause, Error, Fault, excerpt};
use crate::notation::records::{Record, Records};
use crate::notation::text;
use crate::rules::sudoku::{Board, BoxShape};

/// Rows wait until their run ends, or until there are this many and they make whole boards.
const ROWS_HELD: usize = 1200;
/// In bytes. It is ten times what the largest board needs.
const LONGEST_LINE: usize = 1 << 20;

/// Every board in a text. `shape` overrides the box of each. The caller stops at the first error.
pub fn read(
    text: &str,
    shape: Option<BoxShape>,
    max_side: usize,
) -> impl Iterator<Item = Result<Sheet, Error>> {
    let mut reader = Reader {
        records: Records::new(text, |first, _| first.chars().count() > 3),
        shape,
        max_side,
        header: None,
        section: Section::None,
        previous: Previous::Other,
        framed: Vec::new(),
        rows: Vec::new(),
        ready: VecDeque::new(),
    };
    let mut nothing = Some(Cause::NoPuzzle(Kind::Sudoku).at(text));
    std::iter::from_fn(move || {
        let nothing = nothing.take();
        let next = reader.board().transpose().or(nothing.map(Err))?;
        Some(next.map_err(|fault| fault.locate(text)))
    })
}

/// In an .sdk file, the sections after `[Puzzle]` hold a player's progress and colours.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    None,
    Puzzle,
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Previous {
    Gap,
    WholeBoard,
    Other,
}

struct Reader<'a> {
    records: Records<'a>,
    shape: Option<BoxShape>,
    max_side: usize,
    header: Option<Header>,
    section: Section,
    previous: Previous,
    /// Rows with bars whose blanks may turn out to be spaces.
    framed: Vec<Row<'a>>,
    /// The current run of rows of one length.
    rows: Vec<Row<'a>>,
    ready: VecDeque<Sheet>,
}

impl<'a> Reader<'a> {
    fn board(&mut self) -> Result<Option<Sheet>, Fault<'a>> {
        while self.ready.is_empty() {
            if let Some(sheet) = self.classic_line() {
                return Ok(Some(sheet));
            }
            let Some(record) = self.records.next() else {
                self.finish()?;
                break;
            };
            self.take(record?)?;
        }
        Ok(self.ready.pop_front())
    }

    /// A short cut for what large files are made of: 81 digits and dots, and nothing else on the line.
    fn classic_line(&mut self) -> Option<Sheet> {
        let usual = Header { shape: BoxShape::CLASSIC, alphabet: Some(Alphabet::Digits) };
        let is_usual =
            self.shape.is_none_or(|it| it == usual.shape) && self.header.is_none_or(|it| it == usual);
        if !is_usual || !self.rows.is_empty() || !self.framed.is_empty() || self.section == Section::Other {
            return None;
        }
        let value = |&byte: &u8| if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
        let board =
            self.records.take_line(81, |line| Board::new(usual.shape, line.iter().map(value).collect()))?;
        self.previous = Previous::WholeBoard;
        Some(Sheet::new(board, Alphabet::Digits))
    }

    fn stated_side(&self) -> Option<usize> {
        self.shape.or(self.header.map(|header| header.shape)).map(BoxShape::side)
    }

    fn take(&mut self, record: Record<'a>) -> Result<(), Fault<'a>> {
        match record {
            Record::End => self.finish(),
            Record::BoxList(items) => {
                self.state(read_shape(items).map(|shape| Header { shape, alphabet: None }))
            }
            Record::List(items) => self.take_line(items, Some(Spacing::Listed)),
            Record::Line(line) => {
                if let Some(header) = Header::read(line) {
                    return self.state(Some(header));
                }
                match text::trim(line).strip_prefix('[').and_then(|name| name.strip_suffix(']')) {
                    Some(name) if name.eq_ignore_ascii_case("puzzle") => self.section = Section::Puzzle,
                    Some(name) if self.section != Section::None && text::has_word(name, 3) => {
                        self.section = Section::Other
                    }
                    _ => return self.take_line(line, None),
                }
                self.finish()
            }
        }
    }

    fn state(&mut self, header: Option<Header>) -> Result<(), Fault<'a>> {
        self.finish()?;
        self.header = header;
        Ok(())
    }

    fn take_line(&mut self, text: &'a str, spacing: Option<Spacing>) -> Result<(), Fault<'a>> {
        if self.section == Section::Other {
            return Ok(());
        }
        if text.len() > LONGEST_LINE {
            return Err(Cause::SideLimit(self.max_side).at(text));
        }
        match Line::read(text)? {
            Line::Decoration => {}
            Line::Empty => {
                self.settle_frame()?;
                self.previous = Previous::Gap;
            }
            Line::Numbering(row) if self.stated_side() == Some(row.len()) => self.take_row(row)?,
            // Amid a list of boards, bare digits are what is left of one.
            Line::Numbering(row) if self.previous == Previous::WholeBoard && text::is_number(text) => {
                return Err(Cause::CellCount(row.len()).at(text));
            }
            Line::Title | Line::Numbering(_) => {
                self.finish().map_err(|fault| match fault.cause {
                    Cause::RowCount { found, side } if found < side && self.previous != Previous::Gap => {
                        Cause::NotARow { found, side }.at(text)
                    }
                    _ => fault,
                })?;
                self.previous = Previous::Gap;
            }
            Line::Row(row) if row.spacing == Spacing::Apart => {
                self.take_row(Row { spacing: spacing.unwrap_or(row.spacing), ..row })?;
            }
            Line::Row(row) => self.take_row(row)?,
            Line::Runs(runs) => runs.into_iter().try_for_each(|run| self.take_row(run))?,
        }
        Ok(())
    }

    fn take_row(&mut self, mut row: Row<'a>) -> Result<(), Fault<'a>> {
        row.follows_gap = std::mem::replace(&mut self.previous, Previous::Other) == Previous::Gap;
        if row.len() > BoxShape::MAX_SIDE.pow(2) {
            return Err(Cause::SideLimit(self.max_side).at(row.text));
        }
        if frame::may_hold(&row) && self.framed.len() < ROWS_HELD {
            self.framed.push(row);
            return Ok(());
        }
        // A border made of blanks and bars does not end a frame.
        if !self.framed.is_empty() && row.filler().is_some() && row.len() != self.framed[0].len() {
            return Ok(());
        }
        self.settle_frame()?;
        self.join_run(row)
    }

    fn settle_frame(&mut self) -> Result<(), Fault<'a>> {
        let framed = std::mem::take(&mut self.framed);
        let rows = frame::fill(&framed).unwrap_or(framed);
        rows.into_iter().try_for_each(|row| self.join_run(row))
    }

    fn join_run(&mut self, row: Row<'a>) -> Result<(), Fault<'a>> {
        let length @ 1.. = row.len() else { return Ok(()) };
        if let Some(expected) = self.rows.first().map(Row::len).filter(|&expected| expected != length) {
            if row.filler().is_some() && self.rows.iter().any(|it| it.filler().is_none()) {
                return Ok(());
            }
            self.end_run().map_err(|fault| self.blame_length(fault, &row, expected))?;
        }
        let is_whole_board = length > 25 && row.spacing == Spacing::Together && row.filler().is_none();
        if is_whole_board {
            self.previous = Previous::WholeBoard;
        }
        self.rows.push(row);
        let held = self.rows.len();
        let is_due = held >= ROWS_HELD.min(200_000 / length) && held.is_multiple_of(length);
        if is_whole_board
            || length > 2 * BoxShape::MAX_SIDE
            || held > 2 * ROWS_HELD
            || (is_due && block::boards(&self.rows, self.stated_side()).is_ok())
        {
            self.end_run()?;
        }
        Ok(())
    }

    /// A board that breaks off at a row of another length has that row for its fault, or else its own only row.
    fn blame_length(&self, fault: Fault<'a>, row: &Row<'a>, expected: usize) -> Fault<'a> {
        let next_length = self.records.clone().next().and_then(|record| match record {
            Ok(Record::Line(line) | Record::List(line)) => Row::read(line).ok().map(|next| next.len()),
            _ => None,
        });
        match fault.cause {
            _ if row.follows_gap => fault,
            Cause::CellCount(found) if next_length != Some(found) => {
                Cause::RowLength { found, expected: row.len() }.at(fault.at)
            }
            Cause::CellCount(_) | Cause::RowCount { .. } => {
                Cause::RowLength { found: row.len(), expected }.at(row.text)
            }
            _ => fault,
        }
    }

    fn finish(&mut self) -> Result<(), Fault<'a>> {
        self.settle_frame()?;
        self.end_run()
    }

    fn end_run(&mut self) -> Result<(), Fault<'a>> {
        let rows = std::mem::take(&mut self.rows);
        for found in block::boards(&rows, self.stated_side())? {
            self.ready.push_back(self.sheet(&found)?);
        }
        Ok(())
    }

    fn sheet(&self, found: &Found<'a>) -> Result<Sheet, Fault<'a>> {
        let side = found.cells.len().isqrt();
        if side > self.max_side {
            return Err(Cause::SideLimit(self.max_side).at(found.start));
        }
        let header = self.header.filter(|header| header.shape.side() == side);
        let drawn =
            found.box_width.filter(|&it| side.is_multiple_of(it)).and_then(|it| BoxShape::new(side / it, it));
        let shape =
            self.shape.or(header.map(|header| header.shape)).or(drawn).or_else(|| BoxShape::usual(side));
        let shape = shape.ok_or_else(|| Cause::NoUsualBox { side }.at(found.start))?;

        let signs: Vec<_> = found.cells.iter().map(|&(sign, _)| sign).collect();
        let stated = header.and_then(|header| header.alphabet);
        let (alphabet, x_is_blank) = Alphabet::of(&signs, side, found.spacing != Spacing::Together, stated);
        let value = |&(sign, at)| {
            let unknown =
                || Cause::NotASymbol { symbol: excerpt(at), side, symbols: alphabet.range(side) }.at(at);
            alphabet.value(sign, side, x_is_blank).ok_or_else(unknown)
        };
        let board = Board::new(shape, found.cells.iter().map(value).collect::<Result<_, _>>()?);
        let mismatch = || Cause::BoxMismatch { side, box_side: shape.side() }.at(found.start);
        Ok(Sheet::new(board.ok_or_else(mismatch)?, alphabet))
    }
}
