//! Solving as a person does, always on the lowest rung that gets anywhere.

use strum::IntoStaticStr;

use super::chains::Chain;
use super::patterns::Pattern;
use super::position::Position;
use super::singles::Single;
use super::solve::TIME_LIMIT;
use super::units::Units;
use super::{Board, Candidate};
use crate::rules::stop::{Stop, within};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SolvingStep {
    Single(Single),
    Pattern(Pattern),
    Chain(Chain),
    /// No rung helps, so this is taken from the solution.
    Solution(Candidate),
}

/// The highest rung that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Level {
    Easy,
    Medium,
    Hard,
    Extreme,
}

impl Level {
    /// In arguments and JSON.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl SolvingStep {
    pub fn places(&self) -> Option<Candidate> {
        match self {
            Self::Single(Single { candidate, .. }) | Self::Solution(candidate) => Some(*candidate),
            Self::Pattern(_) | Self::Chain(_) => None,
        }
    }

    pub fn removes(&self) -> &[Candidate] {
        match self {
            Self::Single(_) | Self::Solution(_) => &[],
            Self::Pattern(pattern) => &pattern.removes,
            Self::Chain(chain) => std::slice::from_ref(&chain.supposed),
        }
    }
}

/// All steps from a board to its only solution, or as many as the time limit allows.
pub(crate) fn steps(board: &Board, solution: &Board, stop: Stop) -> Vec<SolvingStep> {
    let (units, stop) = (Units::of(board.shape()), &within(TIME_LIMIT, stop));
    let (mut position, mut steps) = (Position::new(units, board), Vec::new());
    while let Some(step) = position.next_step(solution, stop).filter(|_| !stop()) {
        position.take(&step);
        steps.push(step);
    }
    steps
}

impl Position<'_> {
    /// `None` if the board is full.
    pub fn next_step(&self, solution: &Board, stop: Stop) -> Option<SolvingStep> {
        let narrowest = self.board.blanks().min_by_key(|&cell| self.values_of(cell).count_ones())?;
        let single = self.singles().next().map(SolvingStep::Single);
        let step = single.or_else(|| self.pattern().map(SolvingStep::Pattern));
        let step = step.or_else(|| self.shortest_chain(stop).map(SolvingStep::Chain));
        step.or(Some(SolvingStep::Solution((narrowest, solution.get(narrowest)))))
    }

    pub fn take(&mut self, step: &SolvingStep) {
        step.places().into_iter().for_each(|candidate| self.enter(candidate));
        step.removes().iter().for_each(|&candidate| self.strike(candidate));
    }

    /// How many of its steps are chains. `None` if more than `most` are, if chains are not enough, or if it was stopped.
    pub fn chains_needed(mut self, most: usize, stop: Stop) -> Option<usize> {
        for count in 0..=most {
            self.take_singles_and_patterns()?;
            if self.is_full() {
                return Some(count);
            }
            let chain = (count < most).then(|| self.shortest_chain(stop))?.filter(|_| !stop())?;
            self.strike(chain.supposed);
        }
        None
    }

    /// `None` if they show that there is no solution.
    pub fn take_singles_and_patterns(&mut self) -> Option<()> {
        self.fill_singles()?;
        while let Some(pattern) = self.pattern() {
            self.take(&SolvingStep::Pattern(pattern));
            self.fill_singles()?;
        }
        Some(())
    }

    /// The level if it is at most `highest`, and the search was not stopped. There must be a solution.
    ///
    /// What a rung removes stays removable after any other step. So the order does not matter, and whole rungs can be
    /// taken at once.
    pub fn level(mut self, highest: Level, stop: Stop) -> Option<Level> {
        let mut level = Level::Easy;
        while level <= highest && !stop() {
            self.fill_singles()?;
            if self.is_full() || level == Level::Extreme {
                return Some(level);
            }
            if let Some(pattern) = self.pattern() {
                self.take(&SolvingStep::Pattern(pattern));
                level = level.max(Level::Medium);
            } else if highest >= Level::Hard && self.strike_by_chains(stop) {
                level = Level::Hard;
            } else {
                level = Level::Extreme;
            }
        }
        None
    }
}
