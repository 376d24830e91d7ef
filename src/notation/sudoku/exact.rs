//! Short cuts for the classic boards that programs write in bulk. Each gives up at the first surprise, and then the
//! general reader takes over. Where one does not give up, that reader would have found the same.

use super::CLASSIC;
use super::whole::{SHORTEST_STRETCH, ends_stretch};
use crate::notation::text::{self, after_line_break};
use crate::notation::{Syntax, title};
use crate::rules::sudoku::{Board, BoxShape};

const CELLS: usize = CLASSIC * CLASSIC;

/// The classic board of 81 digits and dots. Any other character gives a value that `Board::new` refuses.
fn board(cells: &[u8]) -> Option<Board> {
    let values = cells.iter().map(|&cell| if cell == b'.' { 0 } else { cell.wrapping_sub(b'0') });
    Board::new(BoxShape::CLASSIC, values.collect())
}

/// Like `board`, but gives up if there are both 0s and dots: the general reader may take such a row for a
/// date.
fn board_of_rows(cells: &[u8; CELLS]) -> Option<Board> {
    if cells.contains(&b'0') && cells.contains(&b'.') { None } else { board(cells) }
}

/// The board that fills the first line, and what follows that line.
pub fn line(text: &str) -> Option<(Board, &str)> {
    let (cells, after) = text.split_at_checked(CELLS)?;
    let after = after_line_break(after)?;
    Some((board(cells.as_bytes())?, after))
}

/// The title in a first line that Rulebench has saved, and what follows the line.
pub fn title(text: &str) -> Option<(&str, &str)> {
    text.strip_prefix(title::SAVED)
        .map(text::split_line)
        .filter(|(title, _)| title.len() < Syntax::MAX_LINE_BYTES)
}

/// The boards in `17,53..7…,5346789…`, each with its text, if all else in the line is too short for one.
pub fn among_notes(line: &str) -> Option<Vec<(Board, &str)>> {
    let mut boards = Vec::new();
    let mut rest = line;
    while rest.len() >= CELLS {
        let whole =
            rest.split_at_checked(CELLS).filter(|(_, after)| after.chars().next().is_none_or(ends_stretch));
        let (stretch, after) =
            match whole.and_then(|(cells, after)| Some((board(cells.as_bytes())?, cells, after))) {
                Some((board, cells, after)) => {
                    boards.push((board, cells));
                    ("", after)
                }
                None => rest.split_at(rest.find(ends_stretch)?),
            };
        is_note(stretch).then_some(())?;
        let mut after = after.chars();
        after.next();
        rest = after.as_str();
    }
    (!boards.is_empty() && rest.split(ends_stretch).all(is_note)).then_some(boards)
}

/// Whether a stretch is too short to be a board. One with a plus sign does not count, since it may be
/// `5.3E+80`, which a spreadsheet has made of a board.
fn is_note(stretch: &str) -> bool {
    stretch.len() < SHORTEST_STRETCH && !stretch.contains('+')
}

/// Lines of nine cells each, with nothing or one sign between the cells.
#[derive(Clone, Copy, Default)]
pub struct PlainRows {
    separator: Option<u8>,
    boards_left: usize,
}

impl PlainRows {
    /// The next board of the rows that a text begins with, and what follows it.
    pub fn next_board<'a>(&mut self, text: &'a str) -> Option<(Board, &'a str)> {
        let counted = std::mem::take(&mut self.boards_left);
        if counted == 0 {
            self.separator = text.as_bytes().get(1).copied().filter(|sign| b" ,;\t".contains(sign));
        }
        let mut cells = [0; CELLS];
        let mut rest = text;
        for row in cells.chunks_exact_mut(CLASSIC) {
            rest = self.read_row(rest, row)?;
        }
        let board = board_of_rows(&cells)?;
        self.boards_left = if counted == 0 { self.count_further_boards(text, rest)? } else { counted - 1 };
        Some((board, rest))
    }

    pub fn are_fields(&self) -> bool {
        self.separator.is_some_and(|separator| separator != b' ')
    }

    /// How many boards follow the first. `None` unless the rows make whole boards, and what follows them is
    /// surely no row.
    fn count_further_boards(&self, first: &str, mut rest: &str) -> Option<usize> {
        let mut rows = CLASSIC;
        while let Some(after) = self.read_row(rest, &mut [0; CLASSIC]) {
            rows += 1;
            rest = after;
        }
        let has_ended = rest.is_empty() || after_line_break(rest).is_some() || begins_with_title(rest);
        let may_have_titles =
            rows.is_multiple_of(CLASSIC + 1) && first.get(..CLASSIC).is_some_and(text::is_date);
        (rows.is_multiple_of(CLASSIC) && has_ended && !may_have_titles).then_some(rows / CLASSIC - 1)
    }

    /// Reads one row into `cells`, and gives what follows its line.
    #[inline]
    fn read_row<'a>(&self, text: &'a str, cells: &mut [u8]) -> Option<&'a str> {
        let step = if self.separator.is_some() { 2 } else { 1 };
        let (row, after) = text.split_at_checked(step * (CLASSIC - 1) + 1)?;
        let row = row.as_bytes();
        let mut is_row = true;
        for (nth, cell) in cells.iter_mut().enumerate() {
            *cell = row[step * nth];
            is_row &= cell.is_ascii_digit() | (*cell == b'.');
            is_row &= nth == 0 || self.separator.is_none_or(|separator| row[2 * nth - 1] == separator);
        }
        after_line_break(after).filter(|_| is_row)
    }
}

/// Whether a text begins with a capitalised word, as `Grid 02` does.
fn begins_with_title(text: &str) -> bool {
    matches!(text.as_bytes(), [b'A'..=b'Z', b'a'..=b'w', b'a'..=b'w', b'a'..=b'z', ..])
        && !text.starts_with("None")
}

/// `[["5","3",".",…],…]`, `[[5,3,0,…],…]` or `["53..7....",…]`.
pub fn json(list: &str) -> Option<Board> {
    let mut cells = [0; CELLS];
    let mut rest = list.as_bytes();
    for (nth, row) in cells.chunks_exact_mut(CLASSIC).enumerate() {
        rest = after_sign(rest, if nth == 0 { b'[' } else { b',' })?.trim_ascii_start();
        rest = json_row(rest, row)?;
    }
    after_sign(rest, b']').filter(|rest| rest.is_empty()).and_then(|_| board_of_rows(&cells))
}

fn json_row<'a>(mut rest: &'a [u8], cells: &mut [u8]) -> Option<&'a [u8]> {
    if let [b'"', string @ ..] = rest {
        cells.copy_from_slice(string.get(..CLASSIC)?);
        return string[CLASSIC..].strip_prefix(b"\"");
    }
    for (nth, cell) in cells.iter_mut().enumerate() {
        rest = after_sign(rest, if nth == 0 { b'[' } else { b',' })?;
        (*cell, rest) = match rest.trim_ascii_start() {
            [b'"', cell, b'"', rest @ ..] | [cell @ b'0'..=b'9', rest @ ..] => (*cell, rest),
            [b'n', b'u', b'l', b'l', rest @ ..] => (b'.', rest),
            _ => return None,
        };
    }
    after_sign(rest, b']')
}

#[inline]
fn after_sign(text: &[u8], sign: u8) -> Option<&[u8]> {
    text.strip_prefix(&[sign]).or_else(|| text.trim_ascii_start().strip_prefix(&[sign]))
}
