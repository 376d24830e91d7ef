use super::super::clues::without;
use super::*;

fn made((rows, columns): (usize, usize), level: Level, symmetry: Symmetry, seed: u64) -> Board {
    let recipe =
        Recipe { level: Some(level), symmetry, ..Recipe::any(BoxShape::new(rows, columns).unwrap()) };
    recipe.generate(&mut Dice::new(seed), NEVER).unwrap()
}

#[test]
fn a_small_puzzle_of_any_level_has_one_solution_and_no_clue_to_spare() {
    for (seed, (rows, columns)) in (0..).zip([(1, 1), (1, 3), (2, 2), (2, 2), (2, 3), (3, 2), (2, 4), (3, 3)])
    {
        let board = generated(rows, columns, seed);
        assert_eq!(brute_force(&mut board.clone()), 1);
        assert!(board.filled().all(|(cell, _)| brute_force(&mut without(&board, &[cell])) > 1), "{board:?}");
    }
}

#[test]
fn a_puzzle_has_one_solution_and_the_level_and_symmetry_asked_for() {
    for (seed, shape) in (0..).zip([(2, 3), (1, 7), (3, 3), (3, 3), (2, 5), (4, 4)]) {
        for (level, symmetry) in
            Recipe::LEVELS.map(|it| [(it, Symmetry::None), (it, Symmetry::HalfTurn)]).concat()
        {
            let board = made(shape, level, symmetry, seed);
            assert!(matches!(solutions(&board, NEVER), Solutions::One(_)));
            assert!(level_of(&board) == Some(level) && board.filled().count() < board.blanks().count());
            let blanks = || board.values().iter().map(|&value| value == 0);
            assert_eq!(blanks().eq(blanks().rev()), symmetry == Symmetry::HalfTurn);
        }
    }
}

#[test]
fn a_puzzle_needs_as_many_chains_as_asked_for() {
    let wishes = [
        ((3, 3), 0..=0),
        ((3, 3), 1..=3),
        ((3, 3), 8..=9),
        ((2, 3), 2..=2),
        ((3, 4), 1..=5),
        ((2, 5), 4..=6),
    ];
    for (seed, ((rows, columns), chains)) in (0..).zip(wishes) {
        let recipe =
            Recipe { chains: Some(chains.clone()), ..Recipe::any(BoxShape::new(rows, columns).unwrap()) };
        let board = recipe.generate(&mut Dice::new(seed), NEVER).unwrap();
        let steps = steps(&board, &solution_of(&board), NEVER);
        assert!(chains.contains(&steps.iter().filter(|step| matches!(step, SolvingStep::Chain(_))).count()));
        assert!(!steps.iter().any(|step| matches!(step, SolvingStep::Solution(_))));
    }
}

#[test]
fn an_easy_puzzle_has_36_givens() {
    assert!((0..50).all(|seed| made((3, 3), Level::Easy, Symmetry::None, seed).filled().count() == 36));
}

#[test]
fn a_small_board_is_only_ever_easy() {
    let shape = BoxShape::new(2, 2).unwrap();
    assert_eq!(
        Recipe::LEVELS.map(|it| Recipe { level: Some(it), ..Recipe::any(shape) }.contradiction().is_none()),
        [true, false, false]
    );
    assert!((0..2000).all(|seed| level_of(&generated(2, 2, seed)) == Some(Level::Easy)));
}

#[test]
fn a_stopped_generator_gives_nothing() {
    let recipe = Recipe::any(BoxShape::CLASSIC);
    let asked = std::cell::Cell::new(0);
    assert_eq!(recipe.generate(&mut Dice::new(1), &|| asked.replace(asked.get() + 1) > 40), None);
}

#[test]
fn the_redundant_clues_are_those_that_backtracking_can_do_without() {
    for seed in 0..10 {
        let board = made((2, 3), Level::Easy, Symmetry::None, seed);
        let clues = board.filled().map(|(cell, _)| cell);
        let spare = clues.filter(|&cell| brute_force(&mut without(&board, &[cell])) == 1);
        assert_eq!(
            redundant(&board, Symmetry::None, NEVER),
            Redundant::Clues(spare.map(|cell| vec![cell]).collect())
        );
    }
    assert_eq!(
        redundant(&Board::empty(BoxShape::CLASSIC), Symmetry::None, NEVER),
        Redundant::NeedsOneSolution
    );
}

#[test]
fn with_symmetry_the_redundant_clues_are_pairs_that_can_go_together() {
    for seed in 0..10 {
        let board = made((2, 3), Level::Easy, Symmetry::HalfTurn, seed);
        let upper = board.filled().map(|(cell, _)| cell).filter(|cell| cell.row < 3);
        let pairs = upper.map(|cell| vec![cell, Cell::at(35 - cell.index(6), 6)]);
        let spare = pairs.filter(|pair| brute_force(&mut without(&board, pair)) == 1);
        assert_eq!(redundant(&board, Symmetry::HalfTurn, NEVER), Redundant::Clues(spare.collect()));
    }
}
