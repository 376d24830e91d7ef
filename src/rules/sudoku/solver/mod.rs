//! All that goes beyond the verdict: solutions, the steps that a person takes, levels, and new puzzles.

mod chains;
mod clues;
mod culprits;
mod deduce;
mod generate;
mod guess;
mod hint;
mod patterns;
mod position;
mod prospects;
mod sat;
mod singles;
mod solve;
mod steps;
mod symmetry;
#[cfg(test)]
mod tests;
mod units;

pub(crate) use chains::Chain;
pub(crate) use clues::{Redundant, redundant};
pub(crate) use culprits::Culprits;
pub(crate) use generate::{Contradiction, Recipe};
pub(crate) use hint::{Hint, hint, wrongly_struck};
pub(crate) use patterns::{Pattern, PatternKind};
pub(crate) use prospects::Prospects;
pub(crate) use singles::{Need, Single};
pub(crate) use solve::{Solutions, Solved, closest_solution};
pub(crate) use steps::{Level, SolvingStep, steps};
pub(crate) use symmetry::Symmetry;

use std::time::Duration;

use super::{Board, BoxShape, Unit};
use crate::rules::Cell;

/// A value that may stand in a cell.
pub(crate) type Candidate = (Cell, u8);

/// The time allowed for counting a board's solutions. Each further search on the board gets as much again.
const TIME_LIMIT: Duration = Duration::from_secs(5);
