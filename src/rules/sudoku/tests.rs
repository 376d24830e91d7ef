use std::collections::BTreeSet;
use std::ops::Range;

use proptest::collection::vec;
use proptest::prelude::{Just, Strategy, prop_oneof, proptest};

use super::*;
use crate::rules::testing::seeded;

/// The kinds of unit that two cells share, worked out without `Unit`.
pub(super) fn shared(shape: BoxShape, a: Cell, b: Cell) -> [bool; 3] {
    let corner =
        |cell: Cell| (cell.row - cell.row % shape.rows(), cell.column - cell.column % shape.columns());
    [a.row == b.row, a.column == b.column, corner(a) == corner(b)]
}

pub(super) fn fits(board: &Board, cell: Cell, value: u8) -> bool {
    let clashes = |other| other != cell && shared(board.shape(), cell, other).contains(&true);
    !board.filled().any(|(other, held)| held == value && clashes(other))
}

/// Random cells with a value each, enough to fill a number of rows in the range `rows`, though a cell may
/// come twice.
pub(super) fn entries(shape: BoxShape, rows: Range<usize>) -> impl Strategy<Value = Vec<(Cell, u8)>> {
    let side = shape.side();
    let cell = (0..side * side).prop_map(move |index| Cell::at(index, side));
    vec((cell, 1..=side as u8), rows.start * side..rows.end * side)
}

/// Sparse boards, so that valid ones are common.
fn boards() -> impl Strategy<Value = Board> {
    let length = || prop_oneof![4 => 1..=4_usize, 1 => 5..=10_usize];
    let shapes = (length(), length()).prop_map(|(rows, columns)| BoxShape::new(rows, columns).unwrap());
    shapes.prop_flat_map(|shape| (Just(shape), entries(shape, 0..2))).prop_map(|(shape, entries)| {
        let mut board = Board::empty(shape);
        entries.into_iter().for_each(|(cell, value)| board.set(cell, value));
        board
    })
}

/// Every two cells that hold one value in one unit, with the kind of that unit.
fn clashing_pairs(board: &Board) -> BTreeSet<(usize, Cell, Cell)> {
    let filled: Vec<_> = board.filled().collect();
    let mut pairs = BTreeSet::new();
    for &(a, value) in &filled {
        for &(b, _) in filled.iter().filter(|&&(b, other)| a < b && other == value) {
            pairs.extend((0..3).filter(|&kind| shared(board.shape(), a, b)[kind]).map(|kind| (kind, a, b)));
        }
    }
    pairs
}

#[test]
fn conflicts_agree_with_all_pairs() {
    proptest!(seeded(1000), |(board in boards())| {
        let mut found = BTreeSet::new();
        for Conflict { unit, value, cells } in board.conflicts() {
            assert!(cells.len() > 1);
            for (nth, &b) in cells.iter().enumerate() {
                let kind = board.shape().units_of(b).iter().position(|&own| own == unit).unwrap();
                assert_eq!(board.get(b), value);
                found.extend(cells[..nth].iter().map(|&a| (kind, a, b)));
            }
        }
        assert_eq!(found, clashing_pairs(&board));
        assert_eq!(board.is_valid(), found.is_empty());
    });
}

#[test]
fn candidates_are_the_values_that_fit() {
    proptest!(seeded(300), |(board in boards(), index in 0..10_000_usize)| {
        let cell = Cell::at(index % board.values().len(), board.side());
        let fitting: Vec<_> = (1..=board.side() as u8).filter(|&value| fits(&board, cell, value)).collect();
        assert_eq!(board.candidates(cell), fitting);
    });
}

#[test]
fn the_largest_board_takes_its_largest_value() {
    let mut board = Board::empty(BoxShape::new(10, 10).unwrap());
    board.set(Cell::new(99, 0), 100);
    assert_eq!(board.candidates(Cell::new(99, 99)), Vec::from_iter(1..100));
    board.set(Cell::new(99, 99), 100);
    assert!(!board.is_valid());
}

#[test]
fn rows_of_strings_agree_with_all_pairs() {
    let has_usual_box = |board: &Board| BoxShape::usual(board.side()) == Some(board.shape());
    proptest!(seeded(200), |(board in boards().prop_filter("another box", has_usual_box))| {
        let symbol = |&value: &u8| if value == 0 { ".".to_owned() } else { value.to_string() };
        let rows: Vec<Vec<_>> = board.rows().map(|row| row.iter().map(symbol).collect()).collect();
        assert_eq!(is_valid(&rows), Ok(clashing_pairs(&board).is_empty()));
    });
}

#[test]
fn malformed_rows_are_refused_with_their_place() {
    let with_third_row = |row: &[&str]| is_valid(&[&["."; 4][..], &["."; 4], row, &["."; 4]]).unwrap_err();
    for symbol in ["", "0", "5", "01", "+1", "1 ", "A", "..", "257"] {
        assert_eq!(with_third_row(&[".", symbol, ".", "."]), Malformed::Symbol(Cell::new(2, 1)), "{symbol}");
    }
    assert_eq!([with_third_row(&["."; 3]), with_third_row(&["."; 5])], [Malformed::RowLength(2); 2]);
    assert_eq!(is_valid(&vec![["."; 102]; 102]), Err(Malformed::RowCount(102)));
    assert!(Malformed::Symbol(Cell::new(2, 1)).to_string().starts_with("row 3, column 2 "));
    assert!(Malformed::RowLength(2).to_string().starts_with("row 3 "));
}

#[test]
fn the_usual_box_is_the_squarest_wide_one() {
    for (side, rows) in [(4, 2), (6, 2), (8, 2), (9, 3), (10, 2), (12, 3), (16, 4), (25, 5), (100, 10)] {
        assert_eq!(BoxShape::usual(side), BoxShape::new(rows, side / rows));
    }
    assert_eq!([0, 1, 7, 102].map(BoxShape::usual), [None; 4]);
}

#[test]
fn malformed_boards_cannot_be_made() {
    assert_eq!([BoxShape::new(0, 3), BoxShape::new(11, 10), BoxShape::new(usize::MAX, 2)], [None; 3]);
    assert_eq!(Board::new(BoxShape::CLASSIC, vec![0; 80]), None);
    assert_eq!(Board::new(BoxShape::CLASSIC, vec![10; 81]), None);
}

#[test]
fn every_pair_of_equal_digits_on_a_classic_board_agrees_with_the_oracle() {
    for (first, second) in (0..81).flat_map(|first| (0..first).map(move |second| (first, second))) {
        let mut values = vec![0; 81];
        let digit = 1 + ((first + second) % 9) as u8;
        values[first] = digit;
        values[second] = digit;
        let board = Board::new(BoxShape::CLASSIC, values).unwrap();
        assert_eq!(board.is_valid(), clashing_pairs(&board).is_empty(), "{first} {second}");
    }
}
