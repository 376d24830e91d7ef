//! All that goes beyond the verdict: solutions, the steps that a person takes, levels, and new puzzles.

mod culprits;
mod deduce;
mod position;
mod sat;
mod setting;
mod singles;
mod solve;
#[cfg(test)]
mod tests;
mod units;

pub(crate) use culprits::Culprits;
pub(crate) use setting::{Redundant, generate, redundant};
pub(crate) use singles::{Single, next_single};
pub(crate) use solve::{Solutions, Solved};

use super::{Board, BoxShape, Unit};
