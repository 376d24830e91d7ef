//! Typing and erasing symbols and pencil marks.

use std::collections::BTreeSet;

use super::Pen;
use crate::app::Outcome;
use crate::app::puzzles::Edit;
use crate::notation::sudoku::Sheet;
use crate::rules::Cell;
use crate::wording::say;

pub struct Typed {
    cell: Cell,
    first_digit: Option<FirstDigit>,
}

/// A digit that a second one may still join, on a board that is written in numbers.
struct FirstDigit {
    key: char,
    /// The marks before this digit changed them. They are restored if a second digit follows.
    marks_before: BTreeSet<(Cell, u8)>,
}

fn is_in_numbers(sheet: &Sheet) -> bool {
    sheet.symbol_width() > 1
}

/// The value that a key types. On a board in numbers, `hjkl` still move, and only their capitals type.
pub fn value_of(sheet: &Sheet, key: char) -> Option<u8> {
    sheet.value_of_key(key).filter(|_| !(is_in_numbers(sheet) && "hjkl".contains(key)))
}

/// The value that two digits spell.
fn spelled(sheet: &Sheet, digits: [char; 2]) -> Option<u8> {
    let symbol = String::from_iter(digits);
    (1..=sheet.board.side() as u8).find(|&value| sheet.symbol(value) == symbol)
}

pub fn type_key(edit: &mut Edit<Sheet>, key: char) -> Outcome {
    if join_digit(edit, key)? {
        return Ok(());
    }
    let Some(value) = value_of(&edit.puzzle, key) else {
        if key == '0' {
            return erase(edit);
        }
        let symbols = edit.puzzle.alphabet().range(edit.puzzle.board.side());
        return Err(say!(edit.words, "not-a-symbol", symbols = symbols));
    };
    end_number(edit);
    let may_go_on = spelled(&edit.puzzle, [key, '0']).is_some();
    let first_digit = may_go_on.then(|| FirstDigit { key, marks_before: edit.puzzle.marks.clone() });
    write(edit, value)?;
    finish(edit, first_digit);
    Ok(())
}

/// The digit that was typed last, if another may still join it.
fn first_digit<'a>(edit: &'a Edit<Sheet>) -> Option<&'a FirstDigit> {
    edit.state.typed.as_ref().filter(|typed| typed.cell == edit.cursor)?.first_digit.as_ref()
}

/// Takes a key as the second digit of a number if it can be one, and returns whether it did.
fn join_digit(edit: &mut Edit<Sheet>, key: char) -> Result<bool, String> {
    let Some(first) = first_digit(edit) else { return Ok(false) };
    let Some(number) = spelled(&edit.puzzle, [first.key, key]) else { return Ok(false) };
    let is_still_there = value_of(&edit.puzzle, first.key) == Some(edit.puzzle.board.get(edit.cursor));
    if edit.state.pen == Pen::Ink && !is_still_there {
        return Ok(false);
    }
    edit.puzzle.marks = first.marks_before.clone();
    write(edit, number)?;
    finish(edit, None);
    Ok(true)
}

/// Takes a waiting digit as the whole number.
fn end_number(edit: &mut Edit<Sheet>) {
    if first_digit(edit).is_some() {
        finish(edit, None);
    }
}

/// Writes an entry or toggles a mark at the cursor. A value of 0 erases the cell's entry, or else its marks.
fn write(edit: &mut Edit<Sheet>, value: u8) -> Outcome {
    let words = edit.words;
    let sheet = &mut edit.puzzle;
    let cell = edit.cursor;
    if sheet.is_given(cell) {
        return Err(say!(words, "is-given", cell = words.cell(cell)));
    }
    if edit.state.pen == Pen::Ink || value == 0 {
        sheet.enter(cell, value);
    } else if sheet.board.get(cell) != 0 {
        return Err(say!(words, "marks-need-empty-cell"));
    } else if !sheet.marks.remove(&(cell, value)) {
        sheet.marks.insert((cell, value));
    }
    Ok(())
}

fn is_advancing(edit: &Edit<Sheet>) -> bool {
    edit.settings.advance && edit.state.pen == Pen::Ink
}

/// The cells that can be typed into, in reading order.
fn free_cells(sheet: &Sheet) -> impl DoubleEndedIterator<Item = Cell> {
    let side = sheet.board.side();
    (0..side * side).map(move |index| Cell::at(index, side)).filter(|&cell| !sheet.is_given(cell))
}

fn finish(edit: &mut Edit<Sheet>, first_digit: Option<FirstDigit>) {
    let cell = edit.cursor;
    if is_advancing(edit) && first_digit.is_none() {
        edit.cursor = free_cells(&edit.puzzle).find(|&next| next > cell).unwrap_or(cell);
    }
    edit.state.typed = Some(Typed { cell, first_digit });
}

pub fn erase(edit: &mut Edit<Sheet>) -> Outcome {
    end_number(edit);
    write(edit, 0)?;
    finish(edit, None);
    Ok(())
}

/// Erases the cell. But between numbers typed while the cursor advances, a space only separates them.
pub fn space(edit: &mut Edit<Sheet>) -> Outcome {
    if is_advancing(edit) && is_in_numbers(&edit.puzzle) && edit.state.typed.is_some() {
        end_number(edit);
        edit.state.typed = None;
        return Ok(());
    }
    erase(edit)
}

pub fn erase_back(edit: &mut Edit<Sheet>) -> Outcome {
    let cursor = edit.cursor;
    // Typing does not advance from the last cell, or from a digit that a second may join. In those cases,
    // erase the cell under the cursor.
    let typed_here = edit.state.typed.take().is_some_and(|typed| typed.cell == cursor);
    if is_advancing(edit) && !typed_here {
        edit.cursor = free_cells(&edit.puzzle).rfind(|&cell| cell < cursor).unwrap_or(cursor);
    }
    write(edit, 0)
}
