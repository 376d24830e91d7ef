//! Fresh questions, each a puzzle that some pitfall gets wrong.

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use super::pitfall::{Errs, Mistake, Subtlety};
use super::{Pitfall, Practice};
use crate::notation::kinds::{Kind, PerKind, Puzzle, with_kind};
use crate::notation::lesson::Text;
use crate::rules::dice::Dice;
use crate::wording::{Language, Words};

pub const MOST_QUESTIONS: usize = 1000;

#[derive(Clone, Debug)]
pub struct Plan {
    /// The kind of puzzle to ask about. `None` for all kinds.
    pub kind: Option<Kind>,
    pub seed: u64,
    pub count: usize,
    /// The pitfalls to ask about. Empty for all.
    pub pitfalls: Vec<Pitfall>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub puzzle: Puzzle,
    /// The pitfall that leads to the wrong answer.
    pub pitfall: Pitfall,
    /// How this puzzle leads into the pitfall.
    pub explanation: Text,
}

/// Who has to decide a puzzle.
#[derive(Clone, Copy, Debug)]
pub enum Answerer {
    Person,
    Program,
}

#[derive(Clone, Copy, Debug)]
pub struct Difficulty {
    /// How far through the questions this one stands, from 0 to 99.
    percent: usize,
    pub(super) answerer: Answerer,
}

impl Difficulty {
    pub(super) fn of(position: usize, count: usize, answerer: Answerer) -> Self {
        Self { percent: position * 100 / count, answerer }
    }

    /// A size that grows from `least` to `most` in the course of a quiz.
    pub(super) fn scale(self, least: usize, most: usize) -> usize {
        least + self.percent * (most - least + 1) / 100
    }

    fn near(self, distance: usize, dice: &mut Dice) -> Self {
        let percent = dice.between(self.percent.saturating_sub(distance), (self.percent + distance).min(99));
        Self { percent, ..self }
    }
}

/// A question before it has a puzzle.
#[derive(Clone, Copy)]
struct Premise {
    pitfall: Pitfall,
    holds: bool,
}

/// The same plan gives the same questions on every machine.
pub fn questions(plan: &Plan) -> Vec<Question> {
    let dice = &mut Dice::new(plan.seed);
    let languages = Language::ALL.map(Words::new);
    let premises = premises(plan, dice);
    let count = PerKind::new(|kind| premises.iter().filter(|premise| premise.pitfall.kind == kind).count());
    let mut asked = BTreeSet::new();
    let mut position = PerKind::new(|_| 0);
    let question = |&Premise { pitfall, holds }: &Premise| {
        // Each kind of puzzle starts small, wherever in the quiz its first question stands.
        let difficulty = Difficulty::of(position[pitfall.kind], count[pitfall.kind], Answerer::Person);
        position[pitfall.kind] += 1;
        with_kind!(pitfall.kind, |P| {
            let mistake = &P::PITFALLS[pitfall.index];
            let explain = |case: &_, words: &Words| mistake.in_a_quiz?(case, words);
            let suits = |case: &_| explain(case, &languages[0]).is_some() && asked.insert(P::json(case));
            let case = near_miss::<P>(mistake, holds, difficulty, dice, suits);
            let explanation = in_each(&languages, |words| explain(&case, words).unwrap_or_default());
            Question { puzzle: P::from_case(&case).into(), pitfall, explanation }
        })
    };
    premises.iter().map(question).collect()
}

pub fn in_each(languages: &[Words], say: impl Fn(&Words) -> String) -> Text {
    Text::ByLanguage(languages.iter().map(|words| (words.language.code().into(), say(words))).collect())
}

/// A puzzle that the pitfall gets wrong. If such puzzles are rare or used up at the wanted size, it tries
/// other sizes, and at last the other answer.
pub(super) fn near_miss<P: Practice>(
    pitfall: &Mistake<P::Case>,
    holds: bool,
    difficulty: Difficulty,
    dice: &mut Dice,
    mut suits: impl FnMut(&P::Case) -> bool,
) -> P::Case {
    let mut tries = 0;
    let mut repeats = 0;
    loop {
        tries += 1;
        let holds = if repeats > 100 && pitfall.errs == Errs::BothWays { dice.one_in(2) } else { holds };
        let difficulty = difficulty.near(2 * repeats + tries / 100, dice);
        let Some(case) = P::draft(pitfall, holds, difficulty, dice) else { continue };
        if pitfall.answer(&case) != holds && P::answer(&case) == holds {
            if suits(&case) {
                return case;
            }
            repeats += 1;
        }
    }
}

/// Chooses each question's pitfall and answer. It goes in rounds, and no round repeats a pitfall.
fn premises(plan: &Plan, dice: &mut Dice) -> Vec<Premise> {
    let is_wanted = |pitfall: &Pitfall| match plan.pitfalls.as_slice() {
        [] => pitfall.is_for_people() && plan.kind.is_none_or(|kind| kind == pitfall.kind),
        chosen => chosen.contains(pitfall),
    };
    let pitfalls: Vec<_> = Kind::ALL.iter().copied().flat_map(Pitfall::all_of).filter(is_wanted).collect();
    let count = plan.count.min(MOST_QUESTIONS);
    let mut premises = Vec::new();
    while premises.len() < count {
        let deals = (0..20).map(|_| deal(&pitfalls, count - premises.len(), dice));
        let mut round = deals.min_by_key(|round| lopsidedness(&premises, round)).unwrap_or_default();
        if premises.is_empty() {
            round.sort_by_key(|premise| premise.pitfall.subtlety() != Subtlety::Plain);
        }
        premises.extend(round);
    }
    premises
}

/// Up to `most` different pitfalls in any order, evenly from each kind of puzzle. Each kind's first pick is a
/// plain pitfall, if it has one.
fn deal(pitfalls: &[Pitfall], most: usize, dice: &mut Dice) -> Vec<Premise> {
    let mut dealt = PerKind::new(|_| 0);
    let mut has_plain = PerKind::new(|_| false);
    let mut by_turns = Vec::new();
    for &pitfall in dice.shuffled(pitfalls) {
        let premise = Premise { pitfall, holds: pitfall.errs().right_answer(dice) };
        if pitfall.subtlety() == Subtlety::Plain && !has_plain[pitfall.kind] {
            has_plain[pitfall.kind] = true;
            by_turns.push((0, premise));
        } else {
            dealt[pitfall.kind] += 1;
            by_turns.push((dealt[pitfall.kind], premise));
        }
    }
    by_turns.sort_by_key(|&(turn, _)| turn);
    dice.shuffled(by_turns.into_iter().take(most).map(|(_, premise)| premise))
}

/// How far the answers are from about half true. Some slack is allowed: with exactly half, people could work
/// out the last answers by counting.
fn lopsidedness(earlier: &[Premise], round: &[Premise]) -> usize {
    let count = earlier.len() + round.len();
    let true_ones = earlier.iter().chain(round).filter(|premise| premise.holds).count();
    true_ones.abs_diff(count - true_ones).saturating_sub(2 + count / 16)
}
