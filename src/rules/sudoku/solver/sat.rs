//! A board's remaining candidates as a SAT problem.

use batsat::{Callbacks, Lit, Solver, SolverInterface, SolverOpts, lbool};

use super::Board;
use super::position::Position;
use super::units::members;
use crate::rules::Cell;
use crate::rules::stop::Stop;

struct Watch<'a>(Stop<'a>);

impl Callbacks for Watch<'_> {
    fn stop(&self) -> bool {
        self.0()
    }
}

pub(super) enum SatResult {
    Solved(Board),
    Impossible,
    Stopped,
}

pub(super) struct Formula<'a> {
    solver: Solver<Watch<'a>>,
    /// The cells that were filled already, which need no variable.
    settled: Board,
    /// For each cell and value in turn, the literal that says that the cell holds the value.
    holds: Vec<Option<Lit>>,
}

impl<'a> Formula<'a> {
    pub fn new(position: &Position, stop: Stop<'a>) -> Self {
        let units = position.units;
        let side = position.board.side();
        let mut solver = Solver::new(SolverOpts::default(), Watch(stop));
        let mut holds = vec![None; side.pow(3)];
        for (index, &values) in position.candidates.iter().enumerate() {
            for value in members(values) {
                // Guessing that a cell holds a value settles far more than guessing that it does not.
                let literal = Lit::new(solver.new_var(lbool::TRUE, true), true);
                holds[index * side + usize::from(value) - 1] = Some(literal);
            }
        }
        let mut formula = Self { solver, settled: position.board.clone(), holds };
        for index in 0..side * side {
            formula.exactly_one(index * side..(index + 1) * side);
        }
        for unit in &units.cells {
            for value in 0..side {
                formula.exactly_one(unit.iter().map(|index| index * side + value));
            }
        }
        formula
    }

    fn exactly_one(&mut self, choices: impl Iterator<Item = usize>) {
        let mut literals: Vec<_> = choices.filter_map(|choice| self.holds[choice]).collect();
        let mut pair = Vec::new();
        for (nth, &first) in literals.iter().enumerate() {
            for &second in &literals[..nth] {
                pair.clear();
                pair.extend([!first, !second]);
                self.solver.add_clause_reuse(&mut pair);
            }
        }
        // There is no literal if the choice was made by a cell that is filled already.
        if !literals.is_empty() {
            self.solver.add_clause_reuse(&mut literals);
        }
    }

    fn literal(&self, (cell, value): (Cell, u8)) -> Option<Lit> {
        let side = self.settled.side();
        self.holds[cell.index(side) * side + usize::from(value) - 1]
    }

    /// Looks for a solution in which the `assumed` cells hold those values.
    pub fn solve(&mut self, assumed: impl Iterator<Item = (Cell, u8)>) -> SatResult {
        let assumptions: Vec<_> = assumed.filter_map(|given| self.literal(given)).collect();
        let result = self.solver.solve_limited(&assumptions);
        if result == lbool::TRUE {
            SatResult::Solved(self.solution())
        } else if result == lbool::FALSE {
            SatResult::Impossible
        } else {
            SatResult::Stopped
        }
    }

    fn solution(&self) -> Board {
        let mut solution = self.settled.clone();
        let side = solution.side();
        for (choice, literal) in self.holds.iter().enumerate() {
            if literal.is_some_and(|literal| self.solver.value_lit(literal) == lbool::TRUE) {
                solution.values[choice / side] = (choice % side) as u8 + 1;
            }
        }
        solution
    }

    /// Whether the last proof that there is no solution relied on this assumption.
    pub fn blames(&self, given: (Cell, u8)) -> bool {
        self.literal(given).is_some_and(|literal| self.solver.unsat_core_contains_var(literal.var()))
    }

    /// Makes the next search find a different solution.
    pub fn forbid(&mut self, solution: &Board) {
        let mut differs =
            solution.filled().filter_map(|given| self.literal(given)).map(|held| !held).collect();
        self.solver.add_clause_reuse(&mut differs);
    }
}
