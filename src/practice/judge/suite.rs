//! The puzzles that every program gets, in groups, with small ones first.

use std::collections::BTreeSet;

use crate::practice::Practice;
use crate::practice::quiz::{Answerer, Difficulty, near_miss};
use crate::rules::dice::Dice;

/// How many of the smallest puzzles come before the examples.
const SMALLEST: usize = 30;
const PER_PITFALL: usize = 16;

/// The puzzles of one kind that the judge tries, besides those made from its pitfalls.
pub struct Trials<Case> {
    /// Every small puzzle, the smallest first.
    pub small: Vec<Case>,
    /// A few well-known puzzles, such as the task's own.
    pub examples: Vec<Case>,
    /// Larger puzzles, which plain backtracking still decides at once.
    pub larger: Vec<Case>,
    /// Groups that an exponential method may not finish, the easiest first.
    pub demanding: Vec<Vec<Case>>,
}

pub(super) struct CaseGroup<Case> {
    pub cases: Vec<Case>,
    pub sort: Sort,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sort {
    Opening,
    /// For each pitfall, some puzzles that it gets wrong.
    NearMisses,
    Small,
    Larger,
    /// Bonus puzzles: a program that is too slow for them still passes.
    Demanding,
}

pub(super) struct Suite<Case> {
    pub groups: Vec<CaseGroup<Case>>,
}

impl<Case: Clone + Ord> Suite<Case> {
    /// The first group is a single puzzle. It shows whether the program works at all, and how long it takes to start.
    pub fn new<P: Practice<Case = Case>>() -> Self {
        let dice = &mut Dice::new(0);
        let Trials { small, examples, larger, demanding } = P::trials(dice);
        let first = small.iter().take(1).cloned().collect();
        let smallest = small.iter().take(SMALLEST).cloned().chain(examples).collect();
        let usual = [
            (first, Sort::Opening),
            (smallest, Sort::Opening),
            (near_misses::<P>(dice), Sort::NearMisses),
            (small, Sort::Small),
            (larger, Sort::Larger),
        ];

        let mut seen = BTreeSet::new();
        let group = |(mut cases, sort): (Vec<Case>, Sort)| {
            cases.retain(|case| seen.insert(case.clone()));
            CaseGroup { cases, sort }
        };
        let all = usual.into_iter().chain(demanding.into_iter().map(|cases| (cases, Sort::Demanding)));
        Self { groups: all.map(group).collect() }
    }

    pub fn count(&self) -> usize {
        self.groups.iter().map(|group| group.cases.len()).sum()
    }
}

fn near_misses<P: Practice>(dice: &mut Dice) -> Vec<P::Case> {
    let mut cases = Vec::new();
    for round in 0..PER_PITFALL {
        for pitfall in P::PITFALLS {
            let holds = pitfall.errs.right_answer(dice);
            cases.push(near_miss::<P>(
                pitfall,
                holds,
                Difficulty::of(round, PER_PITFALL, Answerer::Program),
                dice,
                |_| true,
            ));
        }
    }
    cases
}
