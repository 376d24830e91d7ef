//! A short cut for what large files are made of: boards of digits and dots, with nothing else on their lines.

use super::Alphabet;
use super::cells::Stated;
use crate::rules::sudoku::{Board, BoxShape};

/// The 9×9 or 4×4 board that a text begins with, on one line or as rows above an empty line, and what follows it.
/// Sixteen cells may be a row of a larger board, so they count only `amid_small_boards`.
#[inline]
pub fn board<'a>(text: &'a str, stated: &Stated, amid_small_boards: bool) -> Option<(Board, &'a str)> {
    let bytes = text.as_bytes();
    let ends_at = |length: usize| matches!(bytes.get(length), Some(b'\n' | b'\r'));
    let (box_side, (values, rest)) = match bytes.first_chunk()? {
        [b'.'..=b'9', b'.'..=b'9'] if ends_at(4) => (2, rows::<4, 16>(text)?),
        [b'.'..=b'9', b'.'..=b'9'] if ends_at(9) => (3, rows::<9, 81>(text)?),
        [b'.'..=b'9', b'.'..=b'9'] if ends_at(16) && amid_small_boards => (2, rows::<16, 16>(text)?),
        [b'.'..=b'9', b'.'..=b'9'] if ends_at(81) => (3, rows::<81, 81>(text)?),
        _ => return None,
    };
    let shape = BoxShape::new(box_side, box_side)?;
    let is_as_stated = stated.shape.is_none_or(|it| it == shape)
        && stated.header.is_none_or(|it| (it.shape, it.alphabet) == (shape, Some(Alphabet::Digits)));
    Some((Board::new(shape, values).filter(|_| is_as_stated)?, rest))
}

/// With constant lengths, many cells are converted at once. A character that is no cell gives too large a value.
#[inline]
fn rows<const LENGTH: usize, const CELLS: usize>(mut text: &str) -> Option<(Vec<u8>, &str)> {
    let mut values = Vec::with_capacity(CELLS);
    for _ in 0..CELLS / LENGTH {
        let row = text.as_bytes().first_chunk::<LENGTH>()?;
        text = after_line_end(text.get(LENGTH..)?)?;
        values.extend(row.iter().map(|&byte| if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') }));
    }
    (LENGTH == CELLS || after_line_end(text).is_some()).then_some((values, text))
}

fn after_line_end(text: &str) -> Option<&str> {
    text.strip_prefix('\n').or_else(|| text.strip_prefix("\r\n"))
}
