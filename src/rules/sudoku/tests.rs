use std::collections::BTreeSet;

use fastrand::Rng;

use super::culprits::culprits;
use super::solve::solutions;
use super::*;

const NEVER: &dyn Fn() -> bool = &|| false;

fn classic(line: &str) -> Board {
    Board::new(BoxShape::CLASSIC, line.bytes().map(|byte| byte.saturating_sub(b'0')).collect()).unwrap()
}

/// The kinds of unit that two cells share, worked out without `Unit`.
fn shared(shape: BoxShape, a: Cell, b: Cell) -> [bool; 3] {
    let corner =
        |cell: Cell| (cell.row - cell.row % shape.rows(), cell.column - cell.column % shape.columns());
    [a.row == b.row, a.column == b.column, corner(a) == corner(b)]
}

fn fits(board: &Board, cell: Cell, value: u8) -> bool {
    let clashes = |other| other != cell && shared(board.shape(), cell, other).contains(&true);
    !board.filled().any(|(other, held)| held == value && clashes(other))
}

/// Counts solutions up to two by trying everything, in the cell with the fewest choices first.
fn brute_force(board: &mut Board) -> usize {
    let side = board.side();
    let blanks = (0..side * side).map(|index| Cell::at(index, side)).filter(|&cell| board.get(cell) == 0);
    let choices = |cell| (1..=side as u8).filter(|&value| fits(board, cell, value)).collect::<Vec<_>>();
    let Some((cell, values)) =
        blanks.map(|cell| (cell, choices(cell))).min_by_key(|(_, values)| values.len())
    else {
        return 1;
    };
    let mut count = 0;
    for value in values {
        if count < 2 {
            board.set(cell, value);
            count += brute_force(board);
        }
    }
    board.set(cell, 0);
    count.min(2)
}

fn random_valid_board(rng: &mut Rng) -> Board {
    let (rows, columns) = [(2, 2), (2, 3), (3, 2)][rng.usize(..3)];
    let mut board = Board::empty(BoxShape::new(rows, columns).unwrap());
    let side = board.side();
    for _ in 0..rng.usize(side..side * side) {
        let (cell, value) = (Cell::at(rng.usize(..side * side), side), rng.u8(1..=side as u8));
        if fits(&board, cell, value) {
            board.set(cell, value);
        }
    }
    board
}

fn assert_solves(solution: &Board, board: &Board) {
    assert_eq!(solution.filled().count(), board.values().len());
    assert!(solution.filled().all(|(cell, value)| fits(solution, cell, value)));
    assert!(board.filled().all(|(cell, value)| solution.get(cell) == value));
}

fn only(board: &Board, cells: impl Iterator<Item = Cell>) -> Board {
    let mut kept = Board::empty(board.shape());
    cells.for_each(|cell| kept.set(cell, board.get(cell)));
    kept
}

#[test]
fn conflicts_and_candidates_agree_with_all_pairs() {
    let mut rng = Rng::with_seed(1);
    for round in 0..1500 {
        let most = if round % 10 == 0 { 10 } else { 4 };
        let shape = BoxShape::new(rng.usize(1..=most), rng.usize(1..=most)).unwrap();
        let side = shape.side();
        let mut board = Board::empty(shape);
        for _ in 0..rng.usize(..3 * side) {
            board.set(Cell::at(rng.usize(..side * side), side), rng.u8(1..=side as u8));
        }
        let mut expected = BTreeSet::new();
        for (a, value) in board.filled() {
            for (b, _) in board.filled().filter(|&(b, other)| a < b && other == value) {
                expected.extend((0..3).filter(|&kind| shared(shape, a, b)[kind]).map(|kind| (kind, a, b)));
            }
        }
        let mut found = BTreeSet::new();
        for Conflict { unit, value, cells } in board.conflicts() {
            for (nth, &b) in cells.iter().enumerate() {
                let kind = shape.units_of(b).iter().position(|&own| own == unit).unwrap();
                assert_eq!(board.get(b), value);
                found.extend(cells[..nth].iter().map(|&a| (kind, a, b)));
            }
        }
        assert_eq!(found, expected, "{board:?}");
        assert_eq!(board.is_valid(), expected.is_empty(), "{board:?}");

        let cell = Cell::at(rng.usize(..side * side), side);
        let fitting: Vec<_> = (1..=side as u8).filter(|&value| fits(&board, cell, value)).collect();
        assert_eq!(board.candidates(cell), fitting);
    }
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
fn solution_counts_and_culprits_agree_with_brute_force() {
    let mut rng = Rng::with_seed(2);
    let mut seen = [0; 3];
    for _ in 0..400 {
        let board = random_valid_board(&mut rng);
        let count = match solutions(&board, NEVER) {
            Solutions::None => {
                let Culprits { cells, minimal } = culprits(&board, None, NEVER);
                assert!(minimal);
                assert_eq!(brute_force(&mut only(&board, cells.iter().copied())), 0, "{board:?}");
                for spared in &cells {
                    let rest = only(&board, cells.iter().copied().filter(|cell| cell != spared));
                    assert_solves(solutions(&rest, NEVER).example().unwrap(), &rest);
                }
                0
            }
            Solutions::One(solution) => {
                assert_solves(&solution, &board);
                1
            }
            Solutions::Many(first, second) => {
                assert_solves(&first, &board);
                assert_solves(&second, &board);
                assert_ne!(first, second);
                2
            }
            Solutions::Undecided => panic!("nothing stopped the search"),
        };
        assert_eq!(count, brute_force(&mut board.clone()), "{board:?}");
        seen[count] += 1;
    }
    assert!(seen.iter().all(|&boards| boards >= 10), "{seen:?}");
}

#[test]
fn too_few_cells_for_their_values_needs_no_search() {
    // Values 1 to 16 fill two boxes below the top row, which leaves them 15 cells in that row.
    let mut board = Board::empty(BoxShape::new(5, 5).unwrap());
    for nth in 0..16 {
        board.set(Cell::new(1 + nth / 5, nth % 5), nth as u8 + 1);
        board.set(Cell::new(1 + (nth / 5 + 1) % 4, 5 + nth % 5), nth as u8 + 1);
    }
    assert!(board.is_valid());
    assert_eq!(solutions(&board, &|| true), Solutions::None);
}

#[test]
fn a_stopped_search_claims_nothing() {
    assert_eq!(solutions(&Board::empty(BoxShape::CLASSIC), &|| true), Solutions::Undecided);
    let stuck = classic(&format!("{:.<81}", "12345678.........9"));
    assert_eq!(solutions(&stuck, NEVER), Solutions::None);
    assert!(!culprits(&stuck, None, &|| true).minimal);
}
