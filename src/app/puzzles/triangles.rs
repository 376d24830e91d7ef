//! Editing a triangle grid.

use std::collections::BTreeSet;

use crossterm::event::KeyCode::{self, Backspace, Delete, End, Home};

use super::grid::Direction::{self, Down, Left, Right, Up};
use super::grid::{next_after, typed_size, within};
use super::{Backend, Edit, Maker, NoSettings, Own, refuse_wish};
use crate::app::commands::Key::{Plain, Shift};
use crate::app::commands::{Argument, CommandTable, commands, key};
use crate::app::{App, Outcome};
use crate::notation::Limits;
use crate::notation::kinds::Variant;
use crate::rules::Cell;
use crate::rules::dice::Dice;
use crate::rules::triangles::{Axis, Grid, shared_axes};
use crate::wording::{Words, say};

#[derive(Default)]
pub struct State {
    /// The direction whose bands are on show with their numbers.
    pub numbered: Option<Axis>,
}

impl Backend for Grid {
    type Cursor = Cell;
    type State = State;
    type Settings = NoSettings;
    type Workings = ();

    const COMMANDS: CommandTable<Own<Self>> = commands! {
        Own, on Tab | WhatIf => {
            "bands", "do-bands", [key('b')], bands, is Labels, takes Argument::OptionalText, hint "hint-bands" if |app| !app.answer().is_hidden();
            "mark", "do-toggle-mark", [key(' '), key('#')], toggle_mark, hint "hint-mark";
        }
        Own, on PuzzleStep => {
            "bands", "do-bands", [], bands, is Labels, takes Argument::OptionalText;
        }
        Cursor, on Tab | WhatIf => {
            "left", "do-left", [Plain(KeyCode::Left), key('h')], |edit| step(edit, Left, 1), hint "hint-move";
            "down", "do-down", [Plain(KeyCode::Down), key('j')], |edit| step(edit, Down, 1), hint "hint-move";
            "up", "do-up", [Plain(KeyCode::Up), key('k')], |edit| step(edit, Up, 1), hint "hint-move";
            "right", "do-right", [Plain(KeyCode::Right), key('l')], |edit| step(edit, Right, 1), hint "hint-move";
            "home", "do-start", [Plain(Home)], |edit| step(edit, Left, edit.puzzle.columns);
            "end", "do-end", [Plain(End)], |edit| step(edit, Right, edit.puzzle.columns);
        }
        Own, on Tab | WhatIf => {
            "size", "do-grid-size", [], size, takes Argument::Value(|words| say!(words, "prompt-grid-size"));
            "carry-left", "do-carry-left", [Shift(KeyCode::Left)], |edit| carry(edit, Left), ranks Vital, hint "hint-carry" if is_on_a_mark;
            "carry-down", "do-carry-down", [Shift(KeyCode::Down)], |edit| carry(edit, Down), ranks Vital, hint "hint-carry" if is_on_a_mark;
            "carry-up", "do-carry-up", [Shift(KeyCode::Up)], |edit| carry(edit, Up), ranks Vital, hint "hint-carry" if is_on_a_mark;
            "carry-right", "do-carry-right", [Shift(KeyCode::Right)], |edit| carry(edit, Right), ranks Vital, hint "hint-carry" if is_on_a_mark;
            "narrower", "do-remove-column", [key('(')], |edit| stretch(edit, Left), hint "hint-columns";
            "wider", "do-add-column", [key(')')], |edit| stretch(edit, Right), hint "hint-columns";
            "shorter", "do-remove-row", [key('[')], |edit| stretch(edit, Up), hint "hint-rows";
            "taller", "do-add-row", [key(']')], |edit| stretch(edit, Down), hint "hint-rows";
            "erase", "do-erase-mark", [Plain(Delete), Plain(Backspace)], erase;
        }
    };

    fn first_cursor(&self) -> Cell {
        self.marks.first().copied().unwrap_or_default()
    }

    fn go_to_fault(edit: &mut Edit<Self>) -> Outcome {
        let others = edit.puzzle.marks.iter().copied().filter(|&mark| mark != edit.cursor);
        edit.cursor = next_after(edit.cursor, others).ok_or_else(|| say!(edit.words, "no-other-mark"))?;
        Ok(())
    }

    fn maker(&self, wish: &str, _: &State, words: &Words) -> Result<Maker, String> {
        refuse_wish(wish, words)?;
        let rows = self.rows;
        let columns = if rows == 1 { self.columns.max(2) } else { self.columns };
        Ok(Box::new(move |dice, _| Some(Ok(random_grid(rows, columns, dice).into()))))
    }

    fn put_away(state: &mut State) -> bool {
        state.numbered.take().is_some()
    }
}

/// A grid whose two marks are aligned about half of the time. Purely random marks seldom would be.
fn random_grid(rows: usize, columns: usize, dice: &mut Dice) -> Grid {
    let cells = dice.shuffled((0..rows * columns).map(|index| Cell::at(index, columns)));
    let first = cells[0];
    let wants_aligned = dice.one_in(2);
    let second = cells[1..].iter().find(|&&cell| shared_axes(first, cell).is_empty() != wants_aligned);
    Grid { rows, columns, marks: BTreeSet::from([first, *second.unwrap_or(&cells[1])]) }
}

fn is_on_a_mark(app: &App) -> bool {
    app.puzzle().and_then(Grid::of).is_some_and(|grid| grid.marks.contains(&app.cursors().triangles))
}

fn bands(edit: &mut Edit<Grid>) -> Outcome {
    edit.needs_answer()?;
    edit.state.numbered = match edit.argument {
        "" => next_direction(&edit.puzzle, edit.state.numbered),
        name => Some(direction_named(name, edit.words)?),
    };
    Ok(())
}

/// The next direction for `bands`: first the one that matters for the marks, then the other two, then none.
fn next_direction(grid: &Grid, present: Option<Axis>) -> Option<Axis> {
    let mut order = Axis::ALL;
    order.rotate_left(grid.verdict().telling_axis() as usize);
    match present {
        None => Some(order[0]),
        Some(present) => order.into_iter().skip_while(|&axis| axis != present).nth(1),
    }
}

fn direction_named(name: &str, words: &Words) -> Result<Axis, String> {
    let name = name.to_lowercase();
    let is_named = |&axis: &Axis| name == axis.name() || name == words.axis(axis);
    Axis::ALL.into_iter().find(is_named).ok_or_else(|| say!(words, "bad-direction"))
}

fn step(edit: &mut Edit<Grid>, direction: Direction, steps: usize) -> Outcome {
    edit.cursor = within(direction.from(edit.cursor, steps), edit.puzzle.rows, edit.puzzle.columns);
    Ok(())
}

fn toggle_mark(edit: &mut Edit<Grid>) -> Outcome {
    if !edit.puzzle.marks.remove(&edit.cursor) {
        edit.puzzle.marks.insert(edit.cursor);
    }
    Ok(())
}

fn erase(edit: &mut Edit<Grid>) -> Outcome {
    if edit.puzzle.marks.remove(&edit.cursor) { Ok(()) } else { Err(say!(edit.words, "no-mark-here")) }
}

fn carry(edit: &mut Edit<Grid>, direction: Direction) -> Outcome {
    let from = edit.cursor;
    erase(edit)?;
    step(edit, direction, 1)?;
    if edit.cursor == from {
        return Err(say!(edit.words, "mark-at-edge"));
    }
    if edit.puzzle.marks.insert(edit.cursor) { Ok(()) } else { Err(say!(edit.words, "mark-in-the-way")) }
}

/// Only the right and lower edges move: a row more at the top would turn every triangle over.
fn stretch(edit: &mut Edit<Grid>, direction: Direction) -> Outcome {
    let size = direction.from(Cell::new(edit.puzzle.rows, edit.puzzle.columns), 1);
    resize(edit, size.row, size.column)
}

fn size(edit: &mut Edit<Grid>) -> Outcome {
    match typed_size(edit.argument).as_deref() {
        Some(&[rows, columns]) => resize(edit, rows, columns),
        Some(&[side]) => resize(edit, side, side),
        _ => Err(say!(edit.words, "bad-grid-size", limit = Limits::EDITOR.grid_side)),
    }
}

fn resize(edit: &mut Edit<Grid>, rows: usize, columns: usize) -> Outcome {
    let words = edit.words;
    let limit = Limits::EDITOR.grid_side;
    if rows.min(columns) == 0 || rows.max(columns) > limit {
        return Err(say!(words, "bad-grid-size", limit = limit));
    }
    let (marks, lost): (BTreeSet<_>, BTreeSet<_>) =
        edit.puzzle.marks.iter().partition(|mark| mark.row < rows && mark.column < columns);
    if !lost.is_empty() {
        let cells = words.list(lost.iter().map(|&mark| words.cell(mark)), 4);
        edit.notice = Some(say!(words, "marks-lost", count = lost.len(), cells = cells));
    }
    edit.puzzle = Grid { rows, columns, marks };
    edit.cursor = within(edit.cursor, rows, columns);
    Ok(())
}
