//! Fresh questions, each a puzzle that some pitfall gets wrong.

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use super::pitfall::{Errs, Mistake};
use super::{Pitfall, Practice};
use crate::kinds::{Kind, PerKind, Puzzle, with_kind};
use crate::rules::dice::Dice;

pub const MOST_QUESTIONS: usize = 1000;

#[derive(Clone, Debug)]
pub struct Plan {
    /// `None` for all puzzles.
    pub kind: Option<Kind>,
    pub seed: u64,
    pub count: usize,
    /// The pitfalls to ask about. Empty for all.
    pub pitfalls: Vec<Pitfall>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub puzzle: Puzzle,
    pub holds: bool,
    /// What leads to the wrong answer.
    pub pitfall: Pitfall,
}

/// How far a quiz has come, in percent from 0 to 99.
#[derive(Clone, Copy, Debug)]
pub struct Level(usize);

impl Level {
    pub(super) fn of(position: usize, count: usize) -> Self {
        Self(position * 100 / count)
    }

    /// A size that grows from `least` to `most` in the course of a quiz.
    pub(super) fn scale(self, least: usize, most: usize) -> usize {
        least + self.0 * (most - least + 1) / 100
    }

    fn near(self, distance: usize, dice: &mut Dice) -> Self {
        Self(dice.between(self.0.saturating_sub(distance), (self.0 + distance).min(99)))
    }
}

/// A question before it has a puzzle.
#[derive(Clone, Copy)]
struct Topic {
    pitfall: Pitfall,
    holds: bool,
}

/// The same plan gives the same questions on every machine.
pub fn questions(plan: &Plan) -> Vec<Question> {
    let dice = &mut Dice::new(plan.seed);
    let topics = topics(plan, dice);
    let mut asked = BTreeSet::new();
    let question = |(position, &Topic { pitfall, holds }): (usize, &Topic)| {
        let level = Level::of(position, topics.len());
        with_kind!(pitfall.kind, |P| {
            let is_new = |case: &_| asked.insert(P::json(case));
            let case = near_miss::<P>(&P::PITFALLS[pitfall.index], holds, level, dice, is_new);
            Question { puzzle: P::from_case(&case).into(), holds: P::answer(&case), pitfall }
        })
    };
    topics.iter().enumerate().map(question).collect()
}

/// A puzzle that the pitfall gets wrong. Where those of the wanted size are rare or used up, it strays to other
/// sizes, and at last to the other answer.
pub(super) fn near_miss<P: Practice>(
    pitfall: &Mistake<P::Case>,
    holds: bool,
    level: Level,
    dice: &mut Dice,
    mut is_new: impl FnMut(&P::Case) -> bool,
) -> P::Case {
    let (mut tries, mut repeats) = (0, 0);
    loop {
        tries += 1;
        let holds = if repeats > 100 && pitfall.errs == Errs::BothWays { dice.one_in(2) } else { holds };
        let level = level.near(2 * repeats + tries / 100, dice);
        let Some(case) = P::draft(pitfall, holds, level, dice) else { continue };
        if pitfall.answer(&case) != holds && P::answer(&case) == holds {
            if is_new(&case) {
                return case;
            }
            repeats += 1;
        }
    }
}

/// Goes through the pitfalls in rounds.
fn topics(plan: &Plan, dice: &mut Dice) -> Vec<Topic> {
    let is_wanted = |pitfall: &Pitfall| match plan.pitfalls.as_slice() {
        [] => plan.kind.is_none_or(|kind| kind == pitfall.kind),
        chosen => chosen.contains(pitfall),
    };
    let pitfalls: Vec<_> = Kind::ALL.iter().copied().flat_map(Pitfall::all_of).filter(is_wanted).collect();
    let count = plan.count.min(MOST_QUESTIONS);
    let mut topics = Vec::new();
    while topics.len() < count {
        let deals = (0..20).map(|_| deal(&pitfalls, count - topics.len(), dice));
        let mut round = deals.min_by_key(|round| lopsidedness(&topics, round)).unwrap_or_default();
        if topics.is_empty() {
            round.sort_by_key(|topic| topic.pitfall.subtlety());
        }
        topics.extend(round);
    }
    topics
}

/// Up to `most` different pitfalls in any order, evenly from each kind of puzzle.
fn deal(pitfalls: &[Pitfall], most: usize, dice: &mut Dice) -> Vec<Topic> {
    let mut dealt = PerKind::new(|_| 0);
    let mut by_turns = Vec::new();
    for &pitfall in dice.shuffled(pitfalls) {
        let holds = pitfall.errs().right_answer(dice);
        dealt[pitfall.kind] += 1;
        by_turns.push((dealt[pitfall.kind], Topic { pitfall, holds }));
    }
    by_turns.sort_by_key(|&(turn, _)| turn);
    dice.shuffled(by_turns.into_iter().take(most).map(|(_, topic)| topic))
}

/// How far the answers are from about half true. Exactly half would let the last ones be counted out.
fn lopsidedness(earlier: &[Topic], round: &[Topic]) -> usize {
    let count = earlier.len() + round.len();
    let true_ones = earlier.iter().chain(round).filter(|topic| topic.holds).count();
    true_ones.abs_diff(count - true_ones).saturating_sub(2 + count / 16)
}
