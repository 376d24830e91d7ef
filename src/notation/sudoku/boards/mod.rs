//! Puts a file's lines together into boards. Rows wait in a run until words or another key end it.

mod run;
mod short_cuts;
mod statements;

use std::collections::VecDeque;

use super::annotations::is_annotation;
use super::classify::{Content, classify, is_list_of_cells};
use super::collection::Collection;
use super::exact::{self, PlainRows};
use super::header::is_box_key;
use super::interpret::Stated;
use super::row::Row;
use super::solutions::NamedBoards;
use super::{Cause, Fault, Header, Sheet, SolversWork};
use crate::notation::Titled;
use crate::notation::assemble::{Assembler, Route, assemble};
use crate::notation::error::excerpt;
use crate::notation::slots::Finds;
use crate::notation::title::Title;
use crate::notation::unwrap::{Construct, Dialect, Line};
use crate::rules::sudoku::{Board, BoxShape};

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
    /// The value of the key `box` that is in force, and the header that it replaced.
    box_key: Option<(&'a str, Option<Header>)>,
    above: Above,
    run: Vec<Row<'a>>,
    cells_in_run: usize,
    rows_in_line: usize,
    /// The last line, if it is a figure such as `34.5.1968`, and the title that it replaced. The next line
    /// may show it to be a row.
    figure: Option<(Row<'a>, Title<'a>)>,
    collection: Collection<'a>,
    route: Route,
    plain_rows: PlainRows,
    /// The board that `read_exact` has read. The next line stands for it.
    exact: Option<Board>,
}

impl<'a> Assembler<'a> for Boards<'a> {
    type Puzzle = Titled<Sheet>;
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
            && line.construct != Construct::End
            && let Some(boards) = exact::among_notes(line.text)
        {
            return self.take_exact_boards(line, boards);
        }
        match classify(line, self.shortest_row())? {
            Content::Nothing => {}
            Content::Gap => {
                self.above = Above::Gap;
                self.figure = None;
            }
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

    fn ready(&mut self) -> &mut VecDeque<Titled<Sheet>> {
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

    fn nothing_in(file: &'a str) -> Result<Titled<Sheet>, Fault<'a>> {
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

    pub fn new(file: &'a str, stated: Stated, solvers_work: SolversWork) -> Self {
        Self { file, stated, collection: Collection::new(solvers_work), ..Self::default() }
    }

    pub fn of_any_size(file: &'a str) -> Self {
        Self::new(file, Stated { max_side: BoxShape::MAX_SIDE, ..Stated::default() }, SolversWork::Read)
    }

    fn add_sheet(&mut self, sheet: Sheet, text: &'a str) {
        if self.collection.named == NamedBoards::Undecided {
            let has_puzzles = !self.collection.is_named_solution() || self.has_boards_under_other_names();
            self.collection.named =
                if has_puzzles { NamedBoards::AreSolutions } else { NamedBoards::ArePuzzles };
        }
        self.collection.add(sheet, text);
    }

    /// Whether the file has a board that is not called a solution. Reads it from its start, up to the first
    /// such board.
    fn has_boards_under_other_names(&self) -> bool {
        let mut probe = Self::new(self.file, Stated { header: None, ..self.stated }, SolversWork::Skip);
        probe.collection.named = NamedBoards::AreIgnored;
        let first = assemble(self.file, Self::DIALECT, probe).next();
        !first.is_some_and(|first| first.is_err_and(|error| error.cause == Cause::NoBoard))
    }
}

/// The first board in a list, read without ignoring any annotation.
fn first_board(list: &str) -> Option<Board> {
    let dialect = Dialect { is_ignored: |_| false, ..Boards::DIALECT };
    Some(assemble(list, dialect, Boards::of_any_size(list)).next()?.ok()?.puzzle.board)
}
