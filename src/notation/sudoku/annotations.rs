//! Lists such as `"cages": [[1, 2, 3, 4], …]`, whose numbers are no rows.

use super::boards::Boards;
use super::row::{Row, groups};
use crate::notation::assemble::assemble;
use crate::notation::text::{self, is_one_of};
use crate::notation::unwrap::{Dialect, Field};
use crate::rules::sudoku::Board;

const NAMES: &[&str] =
    &["candidate", "candidates", "notes", "pencil", "pencilmarks", "cage", "cages", "region", "regions"];

/// The name alone is not enough, because `"candidates"` may as well be boards to choose from.
pub fn is_annotation(value: &Field) -> bool {
    value.is_bracket()
        && text::words_of_name(value.name).any(|word| is_one_of(word, NAMES))
        && !has_boards(value.text)
}

fn has_boards(list: &str) -> bool {
    let ignoring_nothing = Dialect { is_ignored: |_| false, ..Boards::DIALECT };
    match assemble(list, ignoring_nothing, Boards::of_any_size(list)).next() {
        Some(Ok(first)) => !is_map(&first.puzzle.board),
        _ => list.split(['[', ']']).any(has_blanks),
    }
}

/// `53..7....` or `5, 3, 0, 0`, which shows that a list that cannot be read was meant as boards.
fn has_blanks(row: &str) -> bool {
    let zeros = groups(row).filter(|&cell| cell == "0").count();
    (zeros > 1 && row.contains(|c| matches!(c, '2'..='9')))
        || groups(row).any(|group| Row::together(group).is_like_puzzle())
}

/// A grid of flags or of regions, in which most cells are like a neighbour.
fn is_map(board: &Board) -> bool {
    let values = board.values();
    let is_like_neighbour = |&at: &usize| {
        values[at] != 0
            && [at + 1, at + board.side()].iter().any(|&next| values.get(next) == Some(&values[at]))
    };
    values.iter().all(|&value| value <= 1)
        || 2 * (0..values.len()).filter(is_like_neighbour).count() > values.len()
}
