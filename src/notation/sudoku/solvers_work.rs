//! A solver's entries and pencil marks, where a file keeps them after the puzzle.

use super::{Cause, Fault, Sheet};
use crate::notation::error::excerpt;
use crate::notation::text;
use crate::rules::Cell;
use crate::rules::sudoku::Board;

/// Whether to read or skip the entries and pencil marks that a file keeps apart from the puzzle.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum SolversWork {
    #[default]
    Read,
    Skip,
}

/// The comments in which Rulebench saves a solver's work. `ENTRIES` locks the givens, even if it lists none.
const ENTRIES: &str = "# entries:";
const MARKS: &str = "# pencil marks:";

pub fn write(text: &mut String, sheet: &Sheet) {
    let item = |cell: Cell, symbols: String| format!(" r{}c{}={symbols}", cell.row + 1, cell.column + 1);
    if sheet.givens.is_some() {
        let entries = sheet.board.filled().filter(|&(cell, _)| !sheet.is_given(cell));
        text.extend([
            ENTRIES,
            &String::from_iter(entries.map(|(cell, value)| item(cell, sheet.symbol(value)))),
            "\n",
        ]);
    }
    if !sheet.marks.is_empty() {
        let marks = Vec::from_iter(&sheet.marks);
        let symbols =
            |marks: &[&(Cell, u8)]| Vec::from_iter(marks.iter().map(|it| sheet.symbol(it.1))).join(",");
        let items = marks.chunk_by(|a, b| a.0 == b.0).map(|marks| item(marks[0].0, symbols(marks)));
        text.extend([MARKS, &String::from_iter(items), "\n"]);
    }
}

/// Whether a line is one of our comments, or a move of Simple Sudoku.
pub fn is_listed_in(line: &str) -> bool {
    if let Some(items) = line.strip_prefix(ENTRIES).or_else(|| line.strip_prefix(MARKS)) {
        return items.trim().is_empty() || items.contains('=');
    }
    let is_move = |letter, digits| {
        line.strip_prefix(letter)
            .map(str::trim_end)
            .is_some_and(|it| it.len() == digits && text::is_number(it))
    };
    is_move('I', 3) || is_move('E', 5)
}

/// Applies a line that `is_listed_in` accepts to the board above it.
pub fn read<'a>(sheet: &mut Sheet, line: &'a str) -> Result<(), Fault<'a>> {
    let not_a_move = |at| Cause::NotAMove(excerpt(at)).at(at);
    let Some(items) = line.strip_prefix(ENTRIES).or_else(|| line.strip_prefix(MARKS)) else {
        // Cells count from 0: `I388` enters 8 in cell 38, and `E78007` strikes 7 from cell 78.
        let index = line[1..3].parse().ok().filter(|&index| index < 81 && sheet.board.side() == 9);
        let cell = Cell::at(index.ok_or_else(|| not_a_move(line))?, 9);
        let value = line.trim_end().bytes().next_back().unwrap_or(b'0') - b'0';
        if line.starts_with('I') {
            enter(sheet, cell, value)
        } else {
            strike(sheet, cell, value)
        }
        return Ok(());
    };
    if line.starts_with(ENTRIES) {
        lock(sheet);
    }
    let symbols = Vec::from_iter((1..=sheet.board.side() as u8).map(|value| sheet.symbol(value)));
    for item in items.split_whitespace() {
        let (cell, written) = place(item, sheet.board.side()).ok_or_else(|| not_a_move(item))?;
        for symbol in written.split(',') {
            let value = symbols.iter().position(|it| it == symbol).ok_or_else(|| not_a_move(item))? as u8 + 1;
            if line.starts_with(ENTRIES) {
                enter(sheet, cell, value)
            } else {
                _ = sheet.marks.insert((cell, value))
            }
        }
    }
    Ok(())
}

/// The cell of `r1c3=4`, and its symbols.
fn place(item: &str, side: usize) -> Option<(Cell, &str)> {
    let (cell, symbols) = item.strip_prefix('r')?.split_once('=')?;
    let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1).filter(|&it| it < side);
    let (row, column) = cell.split_once('c')?;
    Some((Cell::new(index(row)?, index(column)?), symbols))
}

/// Reads the struck candidates in the field after the board of a HoDoKu line. Each is a digit, a row and a
/// column.
pub fn read_struck(sheet: &mut Sheet, line: &str) {
    let struck =
        line.strip_prefix(':').and_then(|line| line.split(':').nth(3)).filter(|_| sheet.board.side() == 9);
    for item in struck.unwrap_or_default().split(' ') {
        if let [value @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = *item.as_bytes() {
            strike(sheet, Cell::new((row - b'1').into(), (column - b'1').into()), value - b'0');
        }
    }
}

/// Takes what the `[State]` of an .sdk file adds to its puzzle as entries.
pub fn add_state(sheet: &mut Sheet, state: &Board) {
    if state.side() == sheet.board.side() {
        state.filled().for_each(|(cell, value)| enter(sheet, cell, value));
    }
}

fn lock(sheet: &mut Sheet) {
    sheet.givens.get_or_insert_with(|| sheet.board.clone());
}

fn enter(sheet: &mut Sheet, cell: Cell, value: u8) {
    lock(sheet);
    if !sheet.is_given(cell) {
        sheet.board.set(cell, value);
        (1..=9).for_each(|mark| _ = sheet.marks.remove(&(cell, mark)));
    }
}

/// Removes a candidate. Simple Sudoku and HoDoKu show every candidate that has not been struck, so a cell
/// without marks first gets them all.
fn strike(sheet: &mut Sheet, cell: Cell, value: u8) {
    if sheet.board.get(cell) == 0 && sheet.marks_in(cell).next().is_none() {
        sheet.marks.extend(sheet.board.candidates(cell).into_iter().map(|candidate| (cell, candidate)));
    }
    sheet.marks.remove(&(cell, value));
}
