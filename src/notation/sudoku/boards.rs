//! The boards that have been read. They wait for what may follow: a solver's progress, or the puzzle that they solve.

use std::collections::VecDeque;

use super::{Progress, Sheet, progress};
use crate::notation::Page;
use crate::notation::record_title::Title;
use crate::rules::sudoku::Board;

const FEWEST_HELD: usize = 16;
/// The sections of an .sdk file that hold no puzzle.
const PROGRESS_SECTIONS: &[&str] =
    &["[state]", "[pencil", "[colo", "[solution", "[history", "[undo", "[move", "[candidate"];

pub struct Boards<'a> {
    /// For the next board.
    pub title: Title<'a>,
    /// The name under which the next board stands in an object.
    pub key: &'a str,
    /// In an .sdk file, the line in brackets above the next board.
    pub section: &'a str,
    /// The key of the last boards, and how many stood under it.
    last_key: (&'a str, usize),
    last_side: Option<usize>,
    progress: Progress,
    held: VecDeque<Page<Sheet>>,
}

impl Boards<'_> {
    pub fn new(progress: Progress) -> Self {
        Self {
            title: Title::None,
            key: "",
            section: "",
            last_key: ("", 0),
            last_side: None,
            progress,
            held: VecDeque::new(),
        }
    }

    /// Whether nothing that follows can change the boards so far.
    fn is_settled(&self) -> bool {
        self.progress == Progress::Skip && self.key.is_empty() && self.section.is_empty()
    }

    pub fn has_enough(&self) -> bool {
        self.held.len() > if self.is_settled() { 0 } else { FEWEST_HELD }
    }

    /// Whether a board can be handed out at once and without a title, which is quicker. If so, it counts as added.
    pub fn lets_pass(&mut self, board: &Board) -> bool {
        self.last_side = Some(board.side());
        self.is_settled() && self.held.is_empty() && matches!(self.title, Title::None)
    }

    pub fn pop(&mut self) -> Option<Page<Sheet>> {
        self.held.pop_front()
    }

    pub fn last_side(&self) -> Option<usize> {
        self.last_side
    }

    pub fn has_same_key(&self) -> bool {
        // Most boards have no key, and `==` is slow for empty strings on some processors.
        self.key.bytes().eq(self.last_key.0.bytes())
    }

    pub fn leave_keys(&mut self) {
        (self.key, self.last_key) = ("", ("", 0));
    }

    pub fn is_in_progress(&self) -> bool {
        mentions(self.section, PROGRESS_SECTIONS)
    }

    /// The board to which progress is added.
    pub fn solved(&mut self) -> Option<&mut Sheet> {
        self.held.back_mut().filter(|_| self.progress == Progress::Read).map(|last| &mut last.puzzle)
    }

    pub fn add(&mut self, sheet: Sheet) {
        if self.is_puzzle(&sheet.board) {
            self.last_side = Some(sheet.board.side());
            let title = std::mem::take(&mut self.title).text();
            self.held.push_back(Page { title, puzzle: sheet });
        }
    }

    /// Whether a board is neither progress nor a solution. Drops the boards before it if they are its solution.
    fn is_puzzle(&mut self, board: &Board) -> bool {
        if self.is_in_progress() {
            if mentions(self.section, &["[state]"])
                && let Some(last) = self.solved()
            {
                progress::add_state(last, board);
            }
            return false;
        }
        let (last_key, count) = self.last_key;
        let is_beside_last = !self.key.is_empty() && !last_key.is_empty() && !self.has_same_key();
        if is_beside_last && let Some(last) = self.held.back() {
            if is_solution(self.key, board, &last.puzzle.board) {
                self.title = Title::None;
                return false;
            }
            if is_solution(last_key, &last.puzzle.board, board) {
                self.held.truncate(self.held.len().saturating_sub(count));
            }
        }
        self.last_key = (self.key, if self.has_same_key() { count + 1 } else { 1 });
        true
    }
}

pub fn mentions(name: &str, words: &[&str]) -> bool {
    let holds =
        |word: &&str| name.as_bytes().windows(word.len()).any(|it| it.eq_ignore_ascii_case(word.as_bytes()));
    !name.is_empty() && words.iter().any(holds)
}

/// Whether a board under that key is the solution of the puzzle beside it.
fn is_solution(key: &str, board: &Board, puzzle: &Board) -> bool {
    let is_full = |board: &Board| !board.values().contains(&0);
    let agrees =
        board.side() == puzzle.side() && puzzle.filled().all(|(cell, value)| board.get(cell) == value);
    (agrees && is_full(board) && !is_full(puzzle))
        || mentions(key, &["solution", "solved", "answer", "lösung"])
}
