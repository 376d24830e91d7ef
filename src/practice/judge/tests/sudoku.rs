use super::{Wrong, exposes};
use crate::notation::sudoku::Sheet;

/// 0 is a blank.
type Board = [[u8; 9]; 9];
type Unit = [u8; 9];

fn read(line: &str) -> Board {
    let mut symbols = line.bytes().filter(|byte| *byte == b'.' || byte.is_ascii_digit());
    [(); 9].map(|()| [(); 9].map(|()| symbols.next().unwrap().saturating_sub(b'0')))
}

fn columns(board: &Board) -> Board {
    std::array::from_fn(|column| board.map(|row| row[column]))
}

fn boxes(board: &Board) -> Board {
    std::array::from_fn(|at| std::array::from_fn(|nth| board[at / 3 * 3 + nth / 3][at % 3 * 3 + nth % 3]))
}

fn count(cells: &[u8], digit: u8) -> usize {
    cells.iter().filter(|&&it| it == digit).count()
}

fn differ(cells: &[u8]) -> bool {
    (0..cells.len()).all(|at| cells[at] == 0 || !cells[..at].contains(&cells[at]))
}

fn all_differ(units: &[Unit]) -> bool {
    units.iter().all(|unit| differ(unit))
}

fn each_unit(board: &Board, is_fine: impl Fn(&Unit) -> bool) -> bool {
    [*board, columns(board), boxes(board)].as_flattened().iter().all(is_fine)
}

fn right(board: &Board) -> bool {
    each_unit(board, |unit| differ(unit))
}

fn lines_differ(board: &Board) -> bool {
    all_differ(board) && all_differ(&columns(board))
}

fn givens(board: &Board) -> u64 {
    81 - count(board.as_flattened(), 0) as u64
}

fn sum(unit: &Unit) -> u8 {
    unit.iter().sum()
}

fn has_sum_and_product(unit: &Unit) -> bool {
    sum(unit) == 45 && unit.iter().map(|&it| u32::from(it)).product::<u32>() == 362_880
}

#[rustfmt::skip]
const WRONG: &[Wrong<Board>] = &[
    ("always true", 2, |_| true),
    ("always false", 0, |_| false),
    ("misses the 9", 2, |it| each_unit(it, |unit| (1..9).all(|digit| count(unit, digit) < 2))),
    ("misses the 7 in the last box", 2, |it| {
        let mut boxes = boxes(it);
        boxes[8] = boxes[8].map(|digit| if digit == 7 { 0 } else { digit });
        lines_differ(it) && all_differ(&boxes)
    }),
    ("skips the last box", 2, |it| lines_differ(it) && all_differ(&boxes(it)[..8])),
    ("only the diagonal boxes", 2, |it| lines_differ(it) && boxes(it).iter().step_by(4).all(|it| differ(it))),
    ("skips the middle of each box", 2, |it| {
        lines_differ(it) && boxes(it).iter().all(|it| differ(&[&it[..4], &it[5..]].concat()))
    }),
    ("looks for exactly two", 3, |it| each_unit(it, |unit| (1..=9).all(|digit| count(unit, digit) != 2))),
    ("stops at a blank", 2, |it| each_unit(it, |unit| differ(unit.split(|&it| it == 0).next().unwrap()))),
    ("checks full units by their sum", 9, |it| {
        each_unit(it, |unit| if unit.contains(&0) { differ(unit) } else { sum(unit) == 45 })
    }),
    ("checks full boards by their sums", 81, |it| {
        if givens(it) == 81 { each_unit(it, |unit| sum(unit) == 45) } else { right(it) }
    }),
    ("checks full units by sum and product", 9, |it| {
        each_unit(it, |unit| if unit.contains(&0) { differ(unit) } else { has_sum_and_product(unit) })
    }),
    ("checks full boxes by sum and squares", 9, |it| {
        let squares = |unit: &Unit| unit.iter().map(|&it| u32::from(it * it)).sum::<u32>();
        let is_fine = |unit: &Unit| if unit.contains(&0) { differ(unit) } else { sum(unit) == 45 && squares(unit) == 285 };
        lines_differ(it) && boxes(it).iter().all(is_fine)
    }),
    ("checks full boards by sums and products", 81, |it| {
        if givens(it) == 81 { each_unit(it, has_sum_and_product) } else { right(it) }
    }),
    ("takes a full Latin square", 81, |it| if givens(it) == 81 { lines_differ(it) } else { right(it) }),
    ("expects a blank in each unit", 9, |it| each_unit(it, |unit| differ(unit) && unit.contains(&0))),
    ("demands 17 givens", 0, |it| right(it) && givens(it) >= 17),
    ("allows a digit only eight times", 9, |it| right(it) && (1..=9).all(|digit| count(it.as_flattened(), digit) < 9)),
    ("shares one set between row and column", 1, |it| {
        right(it) && it.iter().zip(columns(it)).all(|(row, column)| differ(&[*row, column].concat()))
    }),
    ("shares one set between row and box", 2, |it| {
        let apart = |(at, row): (usize, &Unit)| {
            (0..9).all(|column| at / 3 * 3 + column / 3 == at || differ(&[&boxes(it)[at][..], &row[column..=column]].concat()))
        };
        right(it) && it.iter().enumerate().all(apart)
    }),
    ("lets two conflicts cancel out", 3, |it| {
        [*it, columns(it), boxes(it)].as_flattened().iter().filter(|unit| !differ(*unit)).count() % 2 == 0
    }),
    ("keeps only the last row's verdict", 2, |it| differ(&it[8]) && all_differ(&columns(it)) && all_differ(&boxes(it))),
    ("remembers the last five digits", 7, |it| {
        each_unit(it, |unit| {
            let digits: Vec<_> = unit.iter().copied().filter(|&it| it != 0).collect();
            (0..digits.len()).all(|start| differ(&digits[start..digits.len().min(start + 6)]))
        })
    }),
    ("gives up after 64 givens", 65, |it| {
        let mut board = *it;
        let mut seen = 0;
        for cell in board.as_flattened_mut().iter_mut().filter(|cell| **cell != 0) {
            seen += 1;
            *cell *= u8::from(seen <= 64);
        }
        right(&board)
    }),
    ("takes the 9 for a 1", 2, |it| right(&it.map(|row| row.map(|digit| if digit == 9 { 1 } else { digit })))),
    ("rejects a cell without candidates", 9, |it| {
        let columns = columns(it);
        let boxes = boxes(it);
        let is_free = |row: usize, column: usize, digit| {
            ![it[row], columns[column], boxes[row / 3 * 3 + column / 3]].as_flattened().contains(&digit)
        };
        right(it) && (0..81).all(|at| it[at / 9][at % 9] != 0 || (1..=9).any(|digit| is_free(at / 9, at % 9, digit)))
    }),
];

#[test]
fn wrong_validators_are_exposed_on_few_givens() {
    exposes::<Sheet, _>(read, right, givens, WRONG);
}
