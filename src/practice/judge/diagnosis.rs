//! Which known mistake a wrong program behaves like.

use std::cmp::Reverse;
use std::time::Duration;

use super::Halt;
use super::examiner::Examiner;
use super::suite::{Sort, Suite};
use crate::kinds::Kind;
use crate::practice::pitfall::Errs;
use crate::practice::{Mistake, Pitfall, Practice};

/// How long a program may work on puzzles that only show whether it matches a pitfall.
const SURVEY_TIME: Duration = Duration::from_millis(1200);

/// The answers of someone who makes a mistake.
type Way<P> = fn(&<P as Practice>::Case) -> bool;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    /// It gives every answer that the program gave, and no other pitfall does.
    Match(Pitfall),
    /// It fits some of the answers.
    Guess(Pitfall),
    /// As a starter does before its function is written.
    AlwaysTrue,
}

impl Diagnosis {
    pub fn pitfall(self) -> Option<Pitfall> {
        match self {
            Self::Match(pitfall) | Self::Guess(pitfall) => Some(pitfall),
            Self::AlwaysTrue => None,
        }
    }
}

impl<P: Practice> Examiner<'_, P> {
    /// Asks a wrong program about the pitfalls' puzzles, about those that are smaller than the one that it failed on,
    /// and about all others for as long as it matches a pitfall.
    pub fn survey(&mut self, suite: &Suite<P::Case>, failed_on: &P::Case) -> Result<(), Halt> {
        let mut time_left = SURVEY_TIME;
        for group in suite.groups.iter().filter(|group| group.sort != Sort::Demanding) {
            let wants_all = group.sort == Sort::NearMisses || self.matching_pitfalls().next().is_some();
            let is_wanted = |case: &&P::Case| wants_all || P::size(case) < P::size(failed_on);
            let unasked =
                group.cases.iter().filter(is_wanted).filter(|case| !self.answers.contains_key(case));
            let batch: Vec<_> = unasked.take(self.pace.room(time_left / 2)).cloned().collect();
            if !batch.is_empty() && !time_left.is_zero() {
                let before = self.work;
                self.ask(&batch, (self.pace.patience(0) + time_left).min(self.timeout))?;
                time_left = time_left.saturating_sub(self.work - before);
            }
        }
        Ok(())
    }

    /// For a puzzle that the program got wrong.
    pub fn diagnosis(&self, kind: Kind, case: &P::Case) -> Option<Diagnosis> {
        match self.pitfall() {
            Some(index) => Some(Diagnosis::Match(Pitfall { kind, index })),
            None if self.answers.values().all(|&said| said) => Some(Diagnosis::AlwaysTrue),
            None => self.guess(case).map(|index| Diagnosis::Guess(Pitfall { kind, index })),
        }
    }

    /// The likeliest pitfall that gets this puzzle wrong. One of several needs the support of other answers.
    /// If it takes two missing checks to accept the puzzle, neither alone does. One then needs the support of all answers.
    fn guess(&self, case: &P::Case) -> Option<usize> {
        let right = P::answer(case);
        let explaining = self.suspects(|_, way| way(case) != right && !self.is_ruled_out(way, case));
        let (suspects, least_percent) = match explaining.len() {
            0 if !right => (self.suspects(|pitfall, _| pitfall.errs == Errs::Lenient), 100),
            1 => (explaining, 0),
            _ => (explaining, 50),
        };
        let plainest_of_the_likeliest =
            |&(percent, index): &(usize, usize)| (percent, Reverse(P::PITFALLS[index].subtlety));
        let (percent, index) = suspects.into_iter().max_by_key(plainest_of_the_likeliest)?;
        (percent >= least_percent).then_some(index)
    }

    /// For each pitfall that has such a way: the percent of its errors that the program shares, and its place in the list.
    fn suspects(&self, is_such: impl Fn(&Mistake<P::Case>, Way<P>) -> bool) -> Vec<(usize, usize)> {
        let likeness = |(index, pitfall): (usize, &Mistake<P::Case>)| {
            let ways = pitfall.ways.iter().filter(|&&way| is_such(pitfall, way));
            ways.map(|&way| (self.percent_of_errors_shared(way), index)).max()
        };
        P::PITFALLS.iter().enumerate().filter_map(likeness).collect()
    }

    /// Whether it would have shown on a smaller puzzle, which the program got right.
    fn is_ruled_out(&self, way: Way<P>, case: &P::Case) -> bool {
        let mut smaller = self.answers.iter().filter(|(other, _)| P::size(other)[0] < P::size(case)[0]);
        smaller.any(|(other, &said)| said != way(other) && said == P::answer(other))
    }

    /// Of the puzzles that this way of answering gets wrong, how many the program got wrong too.
    fn percent_of_errors_shared(&self, way: Way<P>) -> usize {
        let errors = self.answers.iter().filter(|(case, _)| way(case) != P::answer(case));
        let are_shared: Vec<bool> = errors.map(|(case, &said)| said != P::answer(case)).collect();
        100 * are_shared.iter().filter(|&&it| it).count() / are_shared.len().max(1)
    }

    /// The places in the puzzle's list of those that give every answer that the program gave.
    fn matching_pitfalls(&self) -> impl Iterator<Item = usize> {
        let matches = |way: &Way<P>| self.answers.iter().all(|(case, &said)| way(case) == said);
        (0..P::PITFALLS.len())
            .filter(move |&index| !self.has_misbehaved && P::PITFALLS[index].ways.iter().any(matches))
    }

    pub fn pitfall(&self) -> Option<usize> {
        let mut matching = self.matching_pitfalls();
        matching.next().filter(|_| matching.next().is_none())
    }
}
