//! Lists such as `"cages": [[1, 2, 3, 4], …]`, whose numbers are no rows.

use super::row::{Row, groups};
use crate::notation::text::{self, is_one_of};
use crate::notation::unwrap::Field;
use crate::rules::sudoku::Board;

const NAMES: &[&str] =
    &["candidate", "candidates", "notes", "pencil", "pencilmarks", "cage", "cages", "region", "regions"];

/// Whether a list only annotates a board. Its name alone does not decide, because `"candidates"` may also be
/// boards to choose from.
pub fn is_annotation(value: &Field, first_board: fn(&str) -> Option<Board>) -> bool {
    if !value.is_bracket() || !text::words_of_name(value.name).any(|word| is_one_of(word, NAMES)) {
        return false;
    }
    match first_board(value.text) {
        Some(board) => is_map(&board),
        None => !value.text.split(['[', ']']).any(has_blanks),
    }
}

/// Whether a row has blanks, as `53..7....` and `5, 3, 0, 0` have. They show that an unreadable list was
/// meant as boards.
fn has_blanks(row: &str) -> bool {
    let zeros = groups(row).filter(|&cell| cell == "0").count();
    (zeros > 1 && row.contains(|c| matches!(c, '2'..='9')))
        || groups(row).any(|group| Row::together(group).is_like_puzzle())
}

/// Whether a board is really a grid of flags (only 0 and 1) or of regions (most cells equal a neighbour).
fn is_map(board: &Board) -> bool {
    let values = board.values();
    let is_like_neighbour = |&at: &usize| {
        values[at] != 0
            && [at + 1, at + board.side()].iter().any(|&next| values.get(next) == Some(&values[at]))
    };
    values.iter().all(|&value| value <= 1)
        || 2 * (0..values.len()).filter(is_like_neighbour).count() > values.len()
}
