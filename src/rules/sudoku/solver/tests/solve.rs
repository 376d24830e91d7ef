use std::cell::RefCell;
use std::collections::BTreeSet;
use std::time::Duration;

use proptest::collection::vec;
use proptest::prelude::{Just, Strategy};

use super::super::culprits::culprits;
use super::super::deduce::{deduce, has_room};
use super::super::solve::by_sat;
use super::*;
use crate::rules::stop::within;
use crate::rules::sudoku::tests::entries;

/// Small boards without a conflict.
fn valid_boards() -> impl Strategy<Value = Board> {
    let shapes = proptest::sample::select(&[(2, 2), (2, 3), (3, 2)][..]);
    let shapes = shapes.prop_map(|(rows, columns)| BoxShape::new(rows, columns).unwrap());
    let filled = shapes.prop_flat_map(|shape| (Just(shape), entries(shape, 1..shape.side())));
    filled.prop_map(|(shape, entries)| {
        let mut board = Board::empty(shape);
        for (cell, value) in entries {
            if fits(&board, cell, value) {
                board.set(cell, value);
            }
        }
        board
    })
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

fn assert_minimal_culprits(board: &Board) {
    let Culprits { cells, minimal } = culprits(board, NEVER);
    assert!(minimal);
    assert_eq!(brute_force(&mut only(board, cells.iter().copied())), 0);
    for spared in &cells {
        let rest = only(board, cells.iter().copied().filter(|cell| cell != spared));
        assert_solves(solutions(&rest, NEVER).example().unwrap(), &rest);
    }
}

#[test]
fn sat_alone_agrees_with_brute_force() {
    proptest!(seeded(400), |(board in valid_boards())| {
        let found = by_sat(&board, 2, NEVER).unwrap();
        assert_eq!(found.len(), brute_force(&mut board.clone()));
        found.iter().for_each(|solution| assert_solves(solution, &board));
    });
}

#[test]
fn solution_counts_and_culprits_agree_with_brute_force() {
    let seen = RefCell::new([0; 3]);
    proptest!(seeded(400), |(board in valid_boards())| {
        let found = match solutions(&board, NEVER) {
            Solutions::None => vec![],
            Solutions::One(solution) => vec![solution],
            Solutions::Many(first, second) => vec![first, second],
            Solutions::Undecided => panic!("nothing stopped the search"),
        };
        assert_eq!(found.len(), brute_force(&mut board.clone()));
        found.iter().for_each(|solution| assert_solves(solution, &board));
        match &found[..] {
            [] => assert_minimal_culprits(&board),
            [first, second] => assert_ne!(first, second),
            _ => {}
        }
        seen.borrow_mut()[found.len()] += 1;
    });
    assert!(seen.borrow().iter().all(|&boards| boards >= 10), "{seen:?}");
}

#[test]
fn a_unit_has_room_unless_some_cells_outnumber_their_values() {
    let sparse = (0..64_u32, 0..64_u32).prop_map(|(first, second)| (first & second).max(1));
    proptest!(seeded(2000), |(cells in vec(sparse, 1..=6))| {
        let unit = Vec::from_iter(0..cells.len());
        let has_enough_values = |subset: u32| {
            let chosen = unit.iter().filter(|&&index| subset >> index & 1 == 1);
            chosen.fold(0, |values, &index| values | cells[index]).count_ones() >= subset.count_ones()
        };
        assert_eq!(has_room(&unit, &cells), (0..1 << cells.len()).all(has_enough_values));
    });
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
    assert_eq!(solutions(&board, AT_ONCE), Solutions::None);
}

#[test]
fn deduction_fills_a_cell_with_one_value_and_a_value_with_one_place() {
    let deduced = |board: &Board| deduce(Units::of(board.shape()), board).unwrap().board.values;
    assert_eq!(deduced(&classic("12345678"))[8], 9);
    let mut board = classic("");
    for (row, column) in [(1, 3), (2, 6), (3, 1), (6, 2)] {
        board.set(Cell::new(row, column), 5);
    }
    assert_eq!(deduced(&board)[0], 5);
}

#[test]
fn only_boards_up_to_the_largest_side_are_solved() {
    let with_conflict = |rows, columns| {
        let mut board = Board::empty(BoxShape::new(rows, columns).unwrap());
        board.values[..2].fill(1);
        solutions(&board, NEVER)
    };
    assert_eq!([with_conflict(5, 5), with_conflict(2, 13)], [Solutions::None, Solutions::Undecided]);
}

#[test]
fn only_a_valid_board_with_no_solution_has_culprits() {
    let blamed = |board: &str| {
        let mut solved = Solved::search(&classic(board), NEVER);
        solved.blame(&classic(board), NEVER);
        Some(solved.culprits?.cells.len())
    };
    assert_eq!([blamed(STUCK), blamed("11"), blamed("12")], [Some(7), None, None]);
}

#[test]
fn a_small_number_of_solutions_agrees_with_brute_force() {
    let seen = RefCell::new(BTreeSet::new());
    proptest!(seeded(300), |(board in valid_boards())| {
        let mut solved = Solved::search(&board, NEVER);
        solved.tally(&board, NEVER);
        let expected = count_up_to(&mut board.clone(), Solved::MOST_COUNTED + 1);
        assert_eq!(solved.solution_count, Some(expected).filter(|&count| count > 1));
        seen.borrow_mut().insert(expected);
    });
    assert!(seen.borrow().len() > 8 && seen.borrow().contains(&21), "{seen:?}");
}

#[test]
fn the_closest_solution_gives_up_only_an_entry_that_cannot_stay() {
    let givens = classic("1234");
    let board = classic(&format!("{STUCK}4"));
    let any = solutions(&givens, NEVER).example().unwrap().clone();
    let closest = closest_solution(&givens, &board, any, NEVER).unwrap();
    assert_solves(&closest, &classic("12345678..........4"));
}

/// Runs `work` to its end, and then cancels it at up to 50 of the moments at which it asks whether to stop.
fn cancelled_midway<T>(work: impl Fn(&dyn Fn() -> bool) -> T) -> (T, Vec<T>) {
    let asked = RefCell::new(0_usize);
    let stopped_after = |allowed| {
        asked.replace(0);
        work(&|| asked.replace_with(|count| *count + 1) >= allowed)
    };
    let whole = stopped_after(usize::MAX);
    let moments = asked.take();
    (whole, (0..moments).step_by(moments.div_ceil(50)).map(stopped_after).collect())
}

#[test]
fn a_cancelled_count_is_undecided_and_never_wrong() {
    let (whole, cancelled) = cancelled_midway(|stop| Solved::search(&classic(HARD), stop).solutions);
    assert!(matches!(whole, Solutions::One(_)));
    // The very last moments may come too late to stop anything.
    let undecided = cancelled.iter().take_while(|&count| *count == Solutions::Undecided).count();
    assert!(undecided > 10 && cancelled[undecided..].iter().all(|count| *count == whole));
}

#[test]
fn cancelled_culprits_have_no_solution_but_do_not_claim_to_be_the_fewest() {
    let board = classic(&HARD.replacen('.', "2", 1));
    let counted = Solved::search(&board, NEVER);
    let (whole, cancelled) = cancelled_midway(|stop| {
        let mut solved = counted.clone();
        solved.blame(&board, stop);
        solved.culprits.unwrap()
    });
    let unfinished: Vec<_> = cancelled.into_iter().filter(|culprits| *culprits != whole).collect();
    assert!(whole.minimal && unfinished.len() > 10);
    for Culprits { cells, minimal } in unfinished {
        assert!(!minimal);
        assert_eq!(solutions(&only(&board, cells.into_iter()), NEVER), Solutions::None);
    }
}

#[test]
fn a_search_ends_when_its_time_is_up_or_it_is_cancelled() {
    let day = Duration::from_secs(24 * 60 * 60);
    let is_decided = |limit, stop| solutions(&classic(HARD), &within(limit, stop)) != Solutions::Undecided;
    assert!(is_decided(day, NEVER));
    assert!(!is_decided(Duration::ZERO, NEVER));
    assert!(!is_decided(day, AT_ONCE));
}

#[test]
fn the_prospects_of_a_cell_are_what_backtracking_finds_with_each_value() {
    for seed in 0..6 {
        let puzzle = generated(2, 3, seed);
        let loose = only(&puzzle, puzzle.filled().map(|(cell, _)| cell).skip(1));
        for (board, cell) in
            [&puzzle, &loose].into_iter().flat_map(|it| it.blanks().map(move |cell| (it, cell)))
        {
            let leaving = |counts: &[usize]| {
                let leaves = |&value: &u8| {
                    let mut filled = board.clone();
                    filled.set(cell, value);
                    fits(board, cell, value) && counts.contains(&brute_force(&mut filled))
                };
                Vec::from_iter((1..=6).filter(leaves))
            };
            let expected =
                Prospects { possible: leaving(&[1, 2]), impossible: leaving(&[0]), ..Prospects::default() };
            if *board == puzzle {
                assert_eq!(Prospects::by_solution(board, cell, &solution_of(board)), expected);
            } else {
                assert_eq!(
                    Prospects::by_search(board, cell, NEVER),
                    Prospects { decisive: leaving(&[1]), ..expected }
                );
            }
        }
    }
    let stopped = Prospects::by_search(&classic("123456"), Cell::new(0, 6), AT_ONCE);
    assert_eq!(stopped, Prospects { undecided: vec![7, 8, 9], ..Prospects::default() });
}
