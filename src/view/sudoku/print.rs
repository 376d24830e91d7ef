//! A board on paper.

use std::collections::BTreeSet;

use maud::{Markup, html};

use crate::app::commands::Role;
use crate::app::lesson::Numbering;
use crate::app::puzzles::sudoku::Workings;
use crate::notation::sudoku::Sheet;
use crate::rules::Cell;
use crate::rules::sudoku::{Board, Conflict, Solutions};
use crate::view::handout::{
    Edition, Exercise, Figure, Illustration, Ink, Print, THICK, THIN, Weight, ruler, text,
};
use crate::wording::{Wording, Words, say};

/// More conflicts than this are counted, not told.
const MOST_TOLD: usize = 6;

impl Print for Sheet {
    fn printed_rule(words: &Words) -> String {
        say!(words, "printed-rule-sudoku")
    }

    fn legend(words: &Words) -> String {
        say!(words, "legend-sudoku")
    }

    fn posed(&self, numbering: Numbering) -> Figure {
        picture(self, numbering, &[], None)
    }

    fn explained(
        &self,
        workings: &Workings,
        words: &Words,
        numbering: Numbering,
        _: Option<Role>,
    ) -> Illustration {
        let Workings { conflicts, solved } = workings;
        let mut reasons: Vec<_> =
            conflicts.iter().take(MOST_TOLD).map(|conflict| words.conflict(self, conflict)).collect();
        if conflicts.is_empty() {
            reasons.push(words.no_conflict(self));
        } else if conflicts.len() > MOST_TOLD {
            reasons.push(say!(words, "handout-more-conflicts", count = (conflicts.len() - MOST_TOLD)));
        }
        if let Some(solved) = solved {
            reasons.push(say!(words, "handout-solutions", count = words.solutions(solved)));
        }
        let solution = solved.as_ref().and_then(|solved| solved.solutions.example());
        Illustration { pictures: vec![picture(self, numbering, conflicts, solution)], reasons }
    }

    /// The answer to a valid board is the solution of its givens.
    fn alone(&self, workings: &Workings, edition: Edition, words: &Words) -> Illustration {
        if edition == Edition::Worksheet {
            let mut locked = self.clone();
            locked.givens = Some(self.puzzle().clone());
            return Illustration::bare(to_write_in(&locked, None));
        }
        let Some(solved) = &workings.solved else {
            return self.explained(workings, words, Numbering::FromOne, None);
        };
        let reason = match solved.solutions {
            Solutions::One(_) => say!(words, "picture-only-solution"),
            Solutions::Many(..) => say!(words, "picture-one-of-many", count = words.solutions(solved)),
            _ => say!(words, "handout-solutions", count = words.solutions(solved)),
        };
        let picture = to_write_in(&without_work(self), solved.solutions.example());
        Illustration { pictures: vec![picture], reasons: vec![reason] }
    }

    fn is_to_solve(&self) -> bool {
        self.puzzle().is_valid()
    }

    fn exercise(&self, workings: &Workings, edition: Edition, words: &Words) -> Exercise {
        let givens = without_work(self);
        let Some(solved) = &workings.solved else {
            return Exercise::to_judge(self, workings, edition, words);
        };
        let rating = if solved.level.is_some() { words.rating(solved) } else { words.no_level(solved) };
        let is_asked = edition == Edition::Worksheet;
        Exercise {
            picture: to_write_in(&givens, solved.solutions.example().filter(|_| !is_asked)),
            rule: self.short_rule(words),
            remark: html! { (rating) },
            reasons: Vec::new(),
            flaw: (!matches!(solved.solutions, Solutions::One(_))).then_some(rating),
        }
    }
}

fn without_work(sheet: &Sheet) -> Sheet {
    Sheet::locked(sheet.puzzle().clone(), sheet.alphabet())
}

/// The board with large cells to write in. A large board has larger ones still, for its many pencil marks.
fn to_write_in(sheet: &Sheet, solution: Option<&Board>) -> Figure {
    let side = sheet.board.side();
    let scale = CellSide(if side <= 12 { 70 } else { 110 });
    Figure::svg((0, 0), (scale.edge(side), scale.edge(side)), drawing(sheet, scale, &[], solution))
}

/// The board with the numbers of its rows and columns.
fn picture(sheet: &Sheet, numbering: Numbering, conflicts: &[Conflict], solution: Option<&Board>) -> Figure {
    let side = sheet.board.side();
    let scale = CellSide(if side <= 6 { 70 } else { 54 });
    let middles = || (0..side).map(|index| scale.middle(index));
    let numbered =
        html! { (drawing(sheet, scale, conflicts, solution)) (ruler(numbering, middles(), middles())) };
    Figure::svg((-Figure::RULER, -Figure::RULER), (scale.edge(side), scale.edge(side)), numbered)
}

fn drawing(sheet: &Sheet, scale: CellSide, conflicts: &[Conflict], solution: Option<&Board>) -> Markup {
    let shape = sheet.board.shape();
    let side = sheet.board.side();
    let in_broken_units: BTreeSet<_> = conflicts.iter().flat_map(|it| shape.cells_of(it.unit)).collect();
    let repeats: BTreeSet<_> = conflicts.iter().flat_map(|it| &it.cells).collect();

    let contents = |cell: Cell| {
        let value = sheet.board.get(cell);
        match solution {
            _ if repeats.contains(&cell) => Ink::Black
                .paint(html! { (scale.square(cell, 5, Ink::Black)) (scale.symbol(sheet, cell, value)) }),
            _ if value != 0 => scale.symbol(sheet, cell, value),
            Some(solution) => Ink::Faint.paint(scale.symbol(sheet, cell, solution.get(cell))),
            None => scale.pencil_marks(sheet, cell),
        }
    };
    html! {
        @for &cell in &in_broken_units { (Ink::LightGrey.paint(scale.square(cell, 0, Ink::LightGrey))) }
        @for index in 0..side * side { (contents(Cell::at(index, side))) }
        g fill="none" stroke=(Ink::Plain.pen()) stroke-linecap="square" {
            path d=(scale.lines(side, 1, 1)) stroke-width=(THIN) {}
            path d=(scale.lines(side, shape.rows(), shape.columns())) stroke-width=(THICK) {}
        }
    }
}

/// The side of a cell.
#[derive(Clone, Copy)]
struct CellSide(i32);

impl CellSide {
    fn edge(self, index: usize) -> i32 {
        self.0 * index as i32
    }

    fn middle(self, index: usize) -> i32 {
        self.edge(index) + self.0 / 2
    }

    fn square(self, cell: Cell, inset: i32, ink: Ink) -> Markup {
        let x = self.edge(cell.column) + inset;
        let y = self.edge(cell.row) + inset;
        let side = self.0 - 2 * inset;
        html! { rect x=(x) y=(y) width=(side) height=(side) rx=(inset) fill=(ink.paper()) {} }
    }

    /// A path with a line after every so many rows and columns.
    fn lines(self, side: usize, rows: usize, columns: usize) -> String {
        let length = self.edge(side);
        let level = (0..=side).step_by(rows).map(|row| format!("M0 {}h{length}", self.edge(row)));
        let upright = (0..=side).step_by(columns).map(|column| format!("M{} 0v{length}", self.edge(column)));
        level.chain(upright).collect()
    }

    /// Locked givens are bold, to tell them from entries.
    fn symbol(self, sheet: &Sheet, cell: Cell, value: u8) -> Markup {
        let size = if sheet.symbol_width() > 1 { self.0 / 2 } else { self.0 * 5 / 8 };
        let weight = if sheet.is_given(cell) { Weight::Bold } else { Weight::Regular };
        text((self.middle(cell.column), self.middle(cell.row)), size, weight, sheet.symbol(value))
    }

    /// Each value has its own place in the cell, which is divided like a box.
    fn pencil_marks(self, sheet: &Sheet, cell: Cell) -> Markup {
        let shape = sheet.board.shape();
        let within = |index: usize, count: usize| self.0 * (2 * index as i32 + 1) / (2 * count as i32);
        let size = self.0 / (shape.columns() as i32 + 1);
        html! {
            @for value in sheet.marks_in(cell) {
                @let place = Cell::at(usize::from(value) - 1, shape.columns());
                @let x = self.edge(cell.column) + within(place.column, shape.columns());
                @let y = self.edge(cell.row) + within(place.row, shape.rows());
                (text((x, y), size, Weight::Regular, sheet.symbol(value)))
            }
        }
    }
}
