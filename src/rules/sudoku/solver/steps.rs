//! Solving as a person does, always on the lowest rung that gets anywhere.

use strum::{IntoStaticStr, VariantArray};

use super::chains::Chain;
use super::patterns::Pattern;
use super::position::Position;
use super::singles::Single;
use super::units::Units;
use super::{Board, Candidate, TIME_LIMIT};
use crate::rules::stop::{Stop, within};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SolvingStep {
    Single(Single),
    Pattern(Pattern),
    Chain(Chain),
    /// No rung helps, so this is taken from the solution.
    Solution(Candidate),
}

/// The rungs, in the order in which they are tried. A puzzle has the level of the highest one that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Level {
    Easy,
    Medium,
    Hard,
    Extreme,
}

impl Level {
    /// The level's name in arguments and JSON.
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
    let units = Units::of(board.shape());
    let stop = &within(TIME_LIMIT, stop);
    let mut position = Position::new(units, board);
    let mut steps = Vec::new();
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
        let step = Level::VARIANTS.iter().find_map(|&rung| self.step_on(rung, stop));
        step.or(Some(SolvingStep::Solution((narrowest, solution.get(narrowest)))))
    }

    fn step_on(&self, rung: Level, stop: Stop) -> Option<SolvingStep> {
        match rung {
            Level::Easy => self.singles().next().map(SolvingStep::Single),
            Level::Medium => self.pattern().map(SolvingStep::Pattern),
            Level::Hard => self.shortest_chain(stop).map(SolvingStep::Chain),
            Level::Extreme => None,
        }
    }

    pub fn take(&mut self, step: &SolvingStep) {
        step.places().into_iter().for_each(|candidate| self.enter(candidate));
        step.removes().iter().for_each(|&candidate| self.strike(candidate));
    }

    /// How many of the steps to the solution are chains. `None` if more than `most` are, if chains are not
    /// enough, or if the search was stopped.
    pub fn chains_needed(mut self, most: usize, stop: Stop) -> Option<usize> {
        for count in 0..=most {
            self.climb(Level::Medium, &|| false)?;
            if self.is_full() {
                return Some(count);
            }
            let chain = (count < most).then(|| self.shortest_chain(stop))?.filter(|_| !stop())?;
            self.strike(chain.supposed);
        }
        None
    }

    /// The puzzle's level. `None` if that is above `highest`, or the search was stopped. The puzzle must have
    /// a solution.
    pub fn level(mut self, highest: Level, stop: Stop) -> Option<Level> {
        let needed = self.climb(highest, stop)?;
        let level = if self.is_full() { needed } else { Level::Extreme };
        (level <= highest && !stop()).then_some(level)
    }

    /// Takes all steps on the rungs up to `highest`, and returns the highest rung that it has needed.
    /// `None` if the steps show that there is no solution.
    ///
    /// What one step removes stays removable after any other step. Taking many steps at once therefore gives
    /// the same result.
    pub fn climb(&mut self, highest: Level, stop: Stop) -> Option<Level> {
        let mut needed = Level::Easy;
        self.fill_singles()?;
        while !self.is_full() && !stop() {
            let mut rungs = Level::VARIANTS.iter().copied().filter(|&rung| rung <= highest);
            let Some(rung) = rungs.find(|&rung| self.advance_on(rung, stop)) else { break };
            needed = needed.max(rung);
            self.fill_singles()?;
        }
        Some(needed)
    }

    /// Makes progress on one rung, and returns whether there was any. Singles and chains have quicker ways
    /// than finding one step after another.
    fn advance_on(&mut self, rung: Level, stop: Stop) -> bool {
        match rung {
            // `climb` has already filled in the singles.
            Level::Easy => false,
            Level::Hard => self.strike_by_chains(stop),
            _ => self.step_on(rung, stop).inspect(|step| self.take(step)).is_some(),
        }
    }
}
