//! The boards that have been read. A solution, or a solver's progress, does not become a board of its own.

use std::collections::VecDeque;

use super::row::Row;
use super::{Alphabet, Progress, Sheet, progress};
use crate::notation::Page;
use crate::notation::slots::{Finds, Holds};
use crate::notation::text::{self, pattern};
use crate::notation::title::Title;
use crate::notation::unwrap::Line;
use crate::rules::sudoku::Board;

/// What becomes of the boards under a key such as `solution`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Solutions {
    #[default]
    Skip,
    /// For a file that holds nothing else.
    Read,
}

#[derive(Default)]
pub struct Collection<'a> {
    pub pages: VecDeque<Page<Sheet>>,
    pub finds: Finds,
    /// The title, the key and the section of the next board. A section of an .sdk file begins like `[Puzzle]`.
    pub title: Title<'a>,
    pub key: &'a str,
    pub section: &'a str,
    /// The key of the last board.
    last_key: &'a str,
    progress: Progress,
    solutions: Solutions,
}

impl<'a> Collection<'a> {
    pub fn new(progress: Progress, solutions: Solutions) -> Self {
        Self { progress, solutions, ..Self::default() }
    }

    /// Takes note of the line in which a board begins with `row`. The name in `Easy,53..7…` is its title.
    pub fn begin(&mut self, line: &Line<'a>, row: &Row) {
        self.key = line.key;
        self.title.follow_key(line.key);
        self.title.forget_heading(line);
        let mut before = line.whole[..text::offset(line.whole, row.text)].split([',', ';', '\t']);
        if row.is_too_long_for_a_row()
            && let Some(name) = before.find(|field| text::has_word(field, 2))
        {
            self.title.guess(name);
        }
    }

    pub fn last_side_under(&self, key: &str) -> Option<usize> {
        self.pages.back().filter(|_| key == self.last_key).map(|last| last.puzzle.board.side())
    }

    /// `[Puzzle]`, and from there on any name in brackets.
    pub fn is_section(&self, line: &str) -> bool {
        let is_name = line.starts_with('[') && pattern!(r"^\[[A-Za-z][^,\]]*\]\s*$").is_match(line);
        is_name
            && text::has_word(line, 3)
            && (!self.section.is_empty() || line.to_lowercase().contains("puzzle"))
    }

    /// Whether the section holds no puzzle.
    pub fn is_in_progress(&self) -> bool {
        !self.section.is_empty()
            && pattern!(r"(?i-u)\[(?:state\]|pencil|colo|solution|history|undo|move|candidate)")
                .is_match(self.section)
    }

    /// The board to which progress is added.
    pub fn solved(&mut self) -> Option<&mut Sheet> {
        self.pages.back_mut().filter(|_| self.progress == Progress::Read).map(|last| &mut last.puzzle)
    }

    /// Adds a classic board that stands under no key. It is `add` without the tests that such a board does not need.
    pub fn add_plain(&mut self, board: Board, text: &str) {
        self.key = "";
        if self.title != Title::None || !self.section.is_empty() {
            return self.add(Sheet::new(board, Alphabet::Digits), text);
        }
        self.pages.push_back(Page::untitled(Sheet::new(board, Alphabet::Digits)));
        self.last_key = "";
    }

    pub fn add(&mut self, sheet: Sheet, text: &str) {
        if self.is_in_progress() {
            if text::trim(self.section).eq_ignore_ascii_case("[state]")
                && let Some(last) = self.solved()
            {
                progress::add_state(last, &sheet.board);
            }
            return;
        }
        if self.beside().is_some_and(|last| solves(&sheet.board, last)) || self.is_under_solution_key() {
            self.finds.add(text, Holds::Neutral);
            return;
        }
        if self.beside().is_some_and(|last| solves(last, &sheet.board)) {
            self.pages.pop_back();
            self.finds.take_back();
        }
        self.finds.add(text, Holds::Puzzle);
        self.pages.push_back(Page { title: std::mem::take(&mut self.title).text(), puzzle: sheet });
        self.last_key = self.key;
    }

    /// The last board, if it stands under another key: `{"task": …, "result": …}`.
    fn beside(&self) -> Option<&Board> {
        let is_beside = !self.key.is_empty() && !self.last_key.is_empty() && self.key != self.last_key;
        self.pages.back().filter(|_| is_beside).map(|last| &last.puzzle.board)
    }

    fn is_under_solution_key(&self) -> bool {
        self.solutions == Solutions::Skip && !self.key.is_empty() && names_solution(self.key)
    }
}

/// `solution` or `Lösung`, but not `unsolved`.
fn names_solution(key: &str) -> bool {
    let key = key.to_lowercase();
    ["solution", "solved", "answer", "lösung"].iter().any(|word| key.contains(word)) && !key.starts_with("un")
}

fn solves(full: &Board, puzzle: &Board) -> bool {
    let is_full = |board: &Board| !board.values().contains(&0);
    let agrees = full.side() == puzzle.side() && puzzle.filled().all(|(cell, value)| full.get(cell) == value);
    agrees && is_full(full) && !is_full(puzzle)
}
