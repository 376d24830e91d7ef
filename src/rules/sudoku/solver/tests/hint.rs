use super::oracle::{Candidates, Paper};
use super::*;

/// Positions in which no single is left, each with its solution.
fn stuck_boards() -> impl Iterator<Item = (Board, Board)> {
    let stuck = |mut board: Board| {
        let solution = solution_of(&board);
        let singles = steps(&board, &solution, NEVER).into_iter().map_while(|step| step.places());
        singles.for_each(|(cell, value)| board.set(cell, value));
        (board != solution).then_some((board, solution))
    };
    (0..40).map(|seed| generated(3, 3, seed)).filter_map(stuck)
}

fn step(board: &Board, marks: &Candidates, solution: &Board) -> SolvingStep {
    hint(board, marks, solution, NEVER).unwrap().step
}

#[test]
fn whatever_is_pencilled_a_hint_agrees_with_the_solution_and_with_the_candidates_that_it_shows() {
    let dice = &mut Dice::new(1);
    for (board, solution) in stuck_boards() {
        for kept_in_100 in [5, 50, 80, 95] {
            let mut marks = Paper::new(&Board::empty(board.shape())).left;
            marks.retain(|_| dice.below(100) < kept_in_100);
            let Hint { step, candidates } = hint(&board, &marks, &solution, NEVER).unwrap();
            let paper = Paper { board: board.clone(), left: candidates.unwrap() };
            assert!(paper.left.is_subset(&Paper::new(&board).left));
            assert!(board.blanks().all(|cell| paper.left.contains(&(cell, solution.get(cell)))));
            paper.assert_next(&step);
        }
    }
}

#[test]
fn partial_marks_are_not_taken_for_struck_ones() {
    for (board, solution) in stuck_boards() {
        let first = step(&board, &Candidates::new(), &solution);
        let elsewhere = board.blanks().filter(|&cell| first.removes().iter().all(|it| it.0 != cell));
        let guesses = elsewhere.step_by(2).map(|cell| (cell, solution.get(cell))).collect();
        assert_eq!(step(&board, &guesses, &solution), first);
    }
}

#[test]
fn a_step_that_was_taken_by_hand_is_not_offered_again() {
    for (board, solution) in stuck_boards() {
        let [first, second, ..] = &steps(&board, &solution, NEVER)[..] else { panic!("{board:?}") };
        let mut marks = Paper::new(&board).left;
        marks.retain(|mark| !first.removes().contains(mark));
        assert_eq!(step(&board, &marks, &solution), *second);
        marks.retain(|mark| first.removes().iter().any(|removed| removed.0 == mark.0));
        assert_eq!(step(&board, &marks, &solution), *second);
    }
}
