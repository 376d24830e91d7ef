//! All that goes beyond the verdict: solutions, the steps that a person takes, levels, and new puzzles.

mod chains;
mod culprits;
mod deduce;
mod patterns;
mod position;
mod sat;
mod setting;
mod singles;
mod solve;
mod steps;
#[cfg(test)]
mod tests;
mod units;

pub(crate) use culprits::Culprits;
pub(crate) use setting::{Redundant, generate, redundant};
pub(crate) use singles::{Need, Single, next_single};
pub(crate) use solve::{Solutions, Solved};

use super::{Board, BoxShape, Unit};
use crate::rules::Cell;

/// A value that may stand in a cell.
pub(crate) type Candidate = (Cell, u8);
