use std::collections::BTreeSet;

use super::oracle::Paper;
use super::*;

/// Checks each step against the solution and the oracle, and the level against the steps.
fn checked_steps(board: &Board) -> Vec<SolvingStep> {
    let solution = solution_of(board);
    let mut paper = Paper::new(board);
    let mut highest = Level::Easy;
    let steps = steps(board, &solution, NEVER);
    for step in &steps {
        highest = highest.max(paper.assert_next(step));
        step.places().into_iter().for_each(|candidate| paper.place(candidate));
        for &(cell, value) in step.removes() {
            assert!(paper.left.remove(&(cell, value)) && solution.get(cell) != value);
        }
    }
    assert_eq!(paper.board, solution);
    assert_eq!(level_of(board), Some(highest));
    let mut solved = Solved::rated(board, NEVER);
    solved.count_chains(board, NEVER);
    let chains = steps.iter().filter(|step| matches!(step, SolvingStep::Chain(_))).count();
    assert_eq!(solved.chains, (highest == Level::Hard).then_some(chains));
    steps
}

#[test]
fn each_step_is_right_and_on_the_lowest_rung_that_helps() {
    let mut seen = BTreeSet::new();
    for (seed, (rows, columns)) in (0..90).zip([(3, 3), (3, 3), (2, 3), (4, 2), (1, 6)].into_iter().cycle()) {
        seen.extend(checked_steps(&generated(rows, columns, seed)).iter().map(|step| match step {
            SolvingStep::Single(Single { need: Need::ValueFor(_), .. }) => "naked",
            SolvingStep::Single(_) => "hidden",
            SolvingStep::Pattern(Pattern { kind: PatternKind::NakedPair, .. }) => "naked pair",
            SolvingStep::Pattern(Pattern { kind: PatternKind::HiddenPair, .. }) => "hidden pair",
            SolvingStep::Pattern(_) => "locked",
            SolvingStep::Chain(Chain { dead_end: Need::ValueFor(_), .. }) => "chain to a cell",
            SolvingStep::Chain(_) => "chain to a unit",
            SolvingStep::Solution(_) => panic!("seed {seed} gives a cell away"),
        }));
    }
    assert_eq!(seen.len(), 7, "{seen:?}");
}

#[test]
fn a_cell_is_given_away_only_where_no_rung_helps() {
    assert!(checked_steps(&classic(HARD)).iter().any(|step| matches!(step, SolvingStep::Solution(_))));
    assert_eq!(level_of(&classic(HARD)), Some(Level::Extreme));
}

#[test]
fn chains_are_short() {
    let steps = (0..40).map(|seed| generated(3, 3, seed)).flat_map(|it| steps(&it, &solution_of(&it), NEVER));
    let length =
        |step| if let SolvingStep::Chain(chain) = step { Some(chain.placements().count()) } else { None };
    let mut lengths = Vec::from_iter(steps.filter_map(length));
    lengths.sort();
    assert!(
        lengths.len() > 15 && lengths[lengths.len() / 2] <= 4 && lengths.last() <= Some(&8),
        "{lengths:?}"
    );
}

#[test]
fn a_stopped_search_gives_no_level_and_no_cell_away() {
    let board = classic(HARD);
    let units = Units::of(BoxShape::CLASSIC);
    assert_eq!(Position::new(units, &board).level(Level::Extreme, AT_ONCE), None);
    assert_eq!(steps(&board, &solution_of(&board), AT_ONCE), []);
}

#[test]
fn a_single_follows_from_the_cells_that_it_names() {
    let mut checked = 0;
    for seed in 0..4 {
        let mut board = generated(3, 3, seed);
        for step in steps(&board, &solution_of(&board), NEVER) {
            let SolvingStep::Single(single) = step else { break };
            let mut reasons = Board::empty(board.shape());
            single.because(&board).into_iter().for_each(|cell| reasons.set(cell, board.get(cell)));
            let mut ways = Paper::new(&reasons).ways(single.need);
            ways.retain(|&(cell, _)| board.get(cell) == 0);
            assert_eq!(ways, [single.candidate]);
            board.set(single.candidate.0, single.candidate.1);
            checked += 1;
        }
    }
    assert!(checked > 50);
}

/// The public boards are no part of this repository.
#[test]
#[ignore = "needs a file of boards, a line each, in RULEBENCH_BOARDS"]
fn outside_boards_are_solved_with_no_cell_given_away() {
    let text = std::fs::read_to_string(std::env::var("RULEBENCH_BOARDS").unwrap()).unwrap();
    for line in text.lines() {
        assert!(
            !checked_steps(&classic(line)).iter().any(|step| matches!(step, SolvingStep::Solution(_))),
            "{line}"
        );
    }
}
