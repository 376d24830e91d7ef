//! Which known mistake a wrong program behaves like.

use std::time::Duration;

use super::examiner::Examiner;
use super::suite::{Sort, Suite};
use super::{Flaw, Halt};
use crate::notation::kinds::Kind;
use crate::practice::{Pitfall, Practice};

/// How long a program may work on puzzles that only show whether it matches a pitfall.
const SURVEY_TIME: Duration = Duration::from_millis(1200);

/// The answers of someone who makes a mistake.
type Way<P> = fn(&<P as Practice>::Case) -> bool;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    /// This pitfall gives every answer that the program gave, and no other does.
    Match(Pitfall),
    /// The program always answered true, as a starter does before its function is written.
    AlwaysTrue,
}

impl Flaw {
    pub fn pitfall(&self) -> Option<Pitfall> {
        match self.diagnosis? {
            Diagnosis::Match(pitfall) => Some(pitfall),
            Diagnosis::AlwaysTrue => None,
        }
    }
}

impl<P: Practice> Examiner<'_, P> {
    /// Asks a wrong program about the pitfalls' puzzles, about puzzles smaller than `failed_on`,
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

    /// What the program behaves like. Call this only after it has given a wrong answer.
    pub fn diagnosis(&self, kind: Kind) -> Option<Diagnosis> {
        match self.pitfall() {
            Some(index) => Some(Diagnosis::Match(Pitfall { kind, index })),
            None => self.answers.values().all(|&said| said).then_some(Diagnosis::AlwaysTrue),
        }
    }

    /// The indices in `PITFALLS` of the pitfalls that give every answer that the program gave.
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
