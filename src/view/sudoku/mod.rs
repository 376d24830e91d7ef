//! The Sudoku tab: the board, the verdict, and apart from it what the solver says.

mod board;
mod cell;
mod hint;
mod print;
mod remarks;
mod scale;
mod small_print;
mod units;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::canvas::Scroll;
use super::font::Font;
use super::split::split;
use super::{Audience, Context, Draw, Drawn, Shown};
use crate::app::puzzles::sudoku::{Advice, Aid, SolverStatus};
use crate::notation::sudoku::Sheet;
use crate::rules::Cell;
use crate::rules::sudoku::{Board, Conflict, Hint, Redundant, Solutions, Solved, Symmetry};
use crate::wording::cells_named;
use board::BoardPicture;
use cell::{Emphasis, Look};
use scale::Scale;

/// If two solutions differ in more cells than this, marking them says only that the board is far from done.
const MOST_DIFFERENCES: usize = 12;

#[derive(Default)]
pub struct Memory {
    scroll: Scroll,
    /// The puzzle of the last frame, and the most marks that one of its cells has needed room for.
    widest: Option<(Board, usize)>,
}

impl Memory {
    /// The most marks that a cell of this puzzle has held, so that cells that have widened stay wide.
    /// A board with only a few changed givens counts as the same puzzle.
    fn most_marks_so_far(&mut self, puzzle: &Board, now: usize) -> usize {
        let is_same = |earlier: &Board| {
            let changes = earlier.values().iter().zip(puzzle.values()).filter(|(old, new)| old != new);
            earlier.shape() == puzzle.shape() && changes.count() <= puzzle.side()
        };
        let before = self.widest.take().filter(|(earlier, _)| is_same(earlier));
        let most = before.map_or(now, |(_, most)| most.max(now));
        self.widest = Some((puzzle.clone(), most));
        most
    }
}

/// The sheet, and as much as the audience may know about it.
struct Outlook<'a> {
    context: &'a Context<'a>,
    shown: &'a Shown<'a, Sheet>,
    cursor: Option<Cell>,
    conflicts: &'a [Conflict],
    solved: Option<&'a Solved>,
    aid: Option<&'a Aid>,
}

impl Draw for Sheet {
    type Memory = Memory;

    fn draw(
        context: &Context,
        shown: &Shown<Self>,
        buffer: &mut Buffer,
        area: Rect,
        memory: &mut Memory,
    ) -> Drawn {
        let sheet = shown.puzzle;
        let outlook = Outlook::new(context, shown);
        let looks = outlook.looks();
        let mut most_marks = looks.iter().map(Look::marks_wide).max().unwrap_or(0);
        if context.audience == Audience::Editor {
            most_marks = memory.most_marks_so_far(sheet.puzzle(), most_marks);
        }
        let scales = Scale::all(context, sheet, most_marks, area);
        let sizes: Vec<_> = scales.iter().map(|scale| scale.size()).collect();
        let mut remarks = outlook.remarks();
        let small_sizes = scales.partition_point(|scale| scale.font == Font::Plain);
        let split = split(context, area, &sizes, small_sizes, &remarks);
        let solution = outlook.solved.and_then(|solved| solved.solutions.example());
        let picture = BoardPicture {
            words: context.words,
            theme: context.theme,
            sheet,
            scale: scales[split.size],
            cursor: outlook.cursor,
            partner: outlook.partner(),
            first_number: context.numbering.first(),
            looks,
            framed: outlook.framed(),
            numbered_boxes: outlook.numbered_boxes(),
            solution: solution.filter(|_| outlook.aid == Some(&Aid::Solution)),
        };
        let cursor = picture.draw(buffer, split.picture, &mut memory.scroll);
        outlook.say_cell(&mut remarks, &picture);
        remarks.draw(buffer, split.remarks);
        Drawn { zoom: split.zoom, cursor, is_cut: false }
    }
}

impl<'a> Outlook<'a> {
    fn new(context: &'a Context, shown: &'a Shown<Sheet>) -> Self {
        let cursor = (context.audience == Audience::Editor).then_some(shown.cursor);
        let mut outlook = Self { context, shown, cursor, conflicts: &[], solved: None, aid: None };
        if !context.answer.is_hidden() {
            outlook.conflicts = &shown.state.conflicts;
            outlook.aid = shown.state.aid.as_ref();
            if let SolverStatus::Known(solved) = shown.state.status(shown.puzzle) {
                outlook.solved = Some(solved);
            }
        }
        outlook
    }

    fn advice(&self) -> Option<&'a Advice> {
        if let Some(Aid::Hint(advice, _)) = self.aid { Some(advice) } else { None }
    }

    fn is_setting(&self) -> bool {
        self.cursor.is_some() && self.shown.puzzle.givens.is_none()
    }

    fn symmetry(&self) -> Symmetry {
        let is_in_the_way = matches!(self.aid, Some(Aid::Hint(..) | Aid::Solution));
        if self.is_setting() && !is_in_the_way { self.shown.state.symmetry } else { Symmetry::None }
    }

    /// The cursor's partner in the setter's symmetry, unless that is the cursor's own cell.
    fn partner(&self) -> Option<Cell> {
        let cursor = self.cursor?;
        Some(self.symmetry().partner(cursor, self.shown.puzzle.board.side())).filter(|&it| it != cursor)
    }

    fn unpaired(&self) -> Vec<Cell> {
        self.symmetry().unpaired(&self.shown.puzzle.board)
    }

    /// Whether to say how many solutions there are: always to a setter, and to others only when they ask.
    fn tells_solutions(&self) -> bool {
        self.is_setting() || self.aid == Some(&Aid::Solutions)
    }

    /// The cells in which two solutions differ, if they are few.
    fn differences(&self) -> Vec<Cell> {
        let Some(Solved { solutions: Solutions::Many(first, second), .. }) = self.solved else {
            return Vec::new();
        };
        let cells: Vec<_> =
            first.filled().filter(|&(cell, value)| second.get(cell) != value).map(|it| it.0).collect();
        let is_well_begun = 5 * self.shown.puzzle.puzzle().filled().count() >= first.values().len();
        if cells.len() <= MOST_DIFFERENCES && is_well_begun { cells } else { Vec::new() }
    }

    fn culprits(&self) -> &[Cell] {
        let culprits = self.solved.and_then(|solved| solved.culprits.as_ref());
        culprits.filter(|_| self.conflicts.is_empty()).map_or(&[], |culprits| &culprits.cells)
    }

    /// The look of each cell, in reading order.
    fn looks(&self) -> Vec<Look> {
        let sheet = self.shown.puzzle;
        let board = &self.shown.puzzle.board;
        let side = board.side();
        let mut looks = vec![Look::default(); board.values().len()];
        let marks = match self.advice() {
            Some(Advice::Next(Hint { candidates: Some(candidates), .. })) => candidates,
            _ => &sheet.marks,
        };
        for &(cell, value) in marks.iter().filter(|(cell, _)| board.get(*cell) == 0) {
            looks[cell.index(side)].small_print.push(value);
        }
        if let Some(advice) = self.advice() {
            hint::highlight(&mut looks, board, advice, self.cursor);
        }

        let mut mark = |cells: &[Cell], emphasis| {
            cells.iter().for_each(|cell| looks[cell.index(side)].emphasis = emphasis)
        };
        let holding = |value| Vec::from_iter(board.filled().filter(|it| it.1 == value).map(|it| it.0));
        if let Some(cursor) = self.cursor.filter(|_| !self.context.answer.is_hidden() && self.aid.is_none()) {
            mark(&holding(board.get(cursor)), Emphasis::Echo);
        }
        mark(&self.unpaired(), Emphasis::Unpaired);
        let is_on_board = |cell: &Cell| cell.row < side && cell.column < side;
        mark(&Vec::from_iter(cells_named(self.context.explanation).filter(is_on_board)), Emphasis::Culprit);
        if self.tells_solutions() && self.advice().is_none() {
            mark(&self.differences(), Emphasis::Differs);
            mark(self.culprits(), Emphasis::Culprit);
        }
        if self.aid == Some(&Aid::Clues)
            && let Some(Redundant::Clues(groups)) = self.shown.state.redundant()
        {
            mark(&groups.concat(), Emphasis::Redundant);
            mark(&self.unpaired(), Emphasis::Unpaired);
        }
        self.conflicts.iter().for_each(|conflict| mark(&conflict.cells, Emphasis::Conflict));
        looks
    }
}
