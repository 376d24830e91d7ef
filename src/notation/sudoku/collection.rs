//! The boards that have been read. A solution, or a solver's work, does not become a board of its own.

use std::collections::VecDeque;

use super::section::Section;
use super::solutions::{Home, NamedBoards, agrees, is_full};
use super::{Sheet, SolversWork, solvers_work};
use crate::notation::Titled;
use crate::notation::slots::{Finds, Holds};
use crate::notation::text::{self, Span};
use crate::notation::title::Title;
use crate::notation::unwrap::Line;
use crate::rules::sudoku::Board;

#[derive(Default)]
pub struct Collection<'a> {
    pub pages: VecDeque<Titled<Sheet>>,
    pub finds: Finds,
    /// The title, the key, the section and the home of the next board.
    pub title: Title<'a>,
    pub key: &'a str,
    pub section: Section,
    pub home: Home<'a>,
    /// The heading of a section that still lacks its puzzle.
    pub empty_section: Option<&'a str>,
    last_key: &'a str,
    last_title: Title<'a>,
    last_text: Option<&'a str>,
    /// The last board's home. `None` once its record has ended.
    last_home: Option<Home<'a>>,
    solvers_work: SolversWork,
    pub named: NamedBoards,
}

impl<'a> Collection<'a> {
    pub fn new(solvers_work: SolversWork) -> Self {
        Self { solvers_work, ..Self::default() }
    }

    /// Takes note of the line in which a board begins. `start` is the board, or its first row.
    pub fn begin(&mut self, line: &Line<'a>, start: &str, boards_in_line: usize) {
        self.key = line.key;
        self.home = Home::of(line, start, boards_in_line);
        self.title.follow_key(line.key);
        self.title.forget_heading(line);
    }

    /// The name in `Easy,53..7…` is the board's title.
    pub fn guess_title_before(&mut self, line: &Line<'a>, board: &str) {
        let before = &line.whole[..text::offset(line.whole, board)];
        let has_letters = before.bytes().fold(false, |found, byte| found | (byte >= b'A'));
        if has_letters
            && let Some(name) = before.split([',', ';', '\t']).find(|field| text::has_word(field, 2))
        {
            self.title.guess(name);
        }
    }

    /// Ends a record, and says whether it held the last board. If so, no later board is that board's
    /// solution.
    pub fn end_record(&mut self, record: Span) -> bool {
        let held_board = self.last_text.is_some_and(|text| record.contains(Span::of(text)));
        if held_board {
            self.last_home = None;
        }
        held_board
    }

    pub fn last_side_under(&self, key: &str) -> Option<usize> {
        self.pages.back().filter(|_| text::is_same(key, self.last_key)).map(|last| last.puzzle.board.side())
    }

    /// The last board, to which a solver's work is added. `None` if such work is skipped.
    pub fn sheet_for_work(&mut self) -> Option<&mut Sheet> {
        self.pages.back_mut().filter(|_| self.solvers_work == SolversWork::Read).map(|last| &mut last.puzzle)
    }

    /// Takes the struck candidates that a line lists after its board.
    pub fn read_struck(&mut self, line: &str) {
        self.sheet_for_work().into_iter().for_each(|sheet| solvers_work::read_struck(sheet, line));
    }

    /// Takes note that the next board stands in no record and under no key.
    pub fn begin_plain(&mut self) {
        self.key = "";
        self.home = Home::default();
    }

    /// Adds a board that stands in no record, under no key and in no section.
    pub fn add_plain(&mut self, sheet: Sheet) {
        self.push(sheet);
        self.last_home = None;
    }

    pub fn add(&mut self, sheet: Sheet, text: &'a str) {
        self.empty_section = None;
        let is_named = self.is_named_solution();
        if self.take_progress(&sheet.board) || self.is_solution(&sheet.board, is_named) {
            self.finds.add(text, Holds::Neutral);
            // What was guessed for this board is no title of the next.
            self.title.guess("");
            return;
        }
        if self
            .beside()
            .is_some_and(|last| is_solved(last) && agrees(last, &sheet.board) && !is_full(&sheet.board))
        {
            self.pages.pop_back();
            self.title = if self.last_title.is_stated() { self.last_title } else { self.title };
            self.finds.take_back();
        }
        self.push(sheet);
        // A wrong answer does not make its slot one of puzzles, because other answers may be missing.
        self.finds.add(
            text,
            if is_named && self.named != NamedBoards::ArePuzzles { Holds::Neutral } else { Holds::Puzzle },
        );
        self.last_home = Some(self.home);
        self.last_text = Some(text);
    }

    /// Whether the next board stands under a name such as `solution`.
    pub fn is_named_solution(&self) -> bool {
        self.section == Section::Solution || self.home.is_named_solution()
    }

    fn push(&mut self, sheet: Sheet) {
        self.last_title = std::mem::take(&mut self.title);
        self.pages.push_back(Titled { title: self.last_title.text(), puzzle: sheet });
        self.last_key = self.key;
    }

    /// Takes a board that only shows a solver's work on the last one, and says whether it was one.
    fn take_progress(&mut self, board: &Board) -> bool {
        if self.section != Section::State {
            return self.section == Section::Notes;
        }
        self.section = Section::Puzzle;
        let is_state = self.pages.back().is_some_and(|last| agrees(board, last.puzzle.puzzle()));
        if is_state && let Some(last) = self.sheet_for_work() {
            solvers_work::add_state(last, board);
        }
        is_state
    }

    fn is_solution(&self, board: &Board, is_named: bool) -> bool {
        let is_in_its_line = self.last_home.is_some_and(|last| self.home.shares_line_with(&last));
        let solves = |puzzle: &Board| agrees(board, puzzle) && (is_in_its_line || !is_full(puzzle));
        match self.named {
            NamedBoards::AreIgnored if is_named => true,
            NamedBoards::AreSolutions if is_named => is_solved(board),
            _ => self.beside().is_some_and(solves) && is_solved(board),
        }
    }

    /// The last board, if it stands in the same record.
    fn beside(&self) -> Option<&Board> {
        let last = self.last_home?;
        let is_beside = self.home.shares_line_with(&last) || self.home.has_other_key_than(&last);
        self.pages.back().filter(|_| is_beside).map(|last| &last.puzzle.board)
    }
}

fn is_solved(board: &Board) -> bool {
    is_full(board) && board.is_valid()
}
