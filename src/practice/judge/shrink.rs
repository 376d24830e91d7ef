//! From a run that failed to the fewest puzzles that fail, and from one puzzle to a smaller one.

use std::time::Duration;

use super::examiner::{Examiner, Failure};
use super::{Activity, Halt, Shortcoming};
use crate::practice::Practice;

/// The `Examiner::effort` after which tracing and shrinking each settle for what they have.
const TRACING_EFFORT: usize = 60;
const SHRINKING_EFFORT: usize = 45;
/// The time for one round of smaller puzzles.
const ROUND: Duration = Duration::from_secs(1);

impl<P: Practice> Examiner<'_, P> {
    /// Leaves out halves of the puzzles, then quarters and so on, for as long as the rest still fails.
    /// It does not rely on the output, which a program may hold back.
    pub fn trace(&mut self, failure: Failure<P::Case>) -> Result<Failure<P::Case>, Halt> {
        self.activity = Activity::Tracing;
        self.fewest(failure)
    }

    fn fewest(&mut self, mut failure: Failure<P::Case>) -> Result<Failure<P::Case>, Halt> {
        if failure.cases.len() > 1
            && let Some(alone) =
                self.retry(&failure.cases[failure.suspect..=failure.suspect], &failure.shortcoming)?
        {
            return Ok(alone);
        }
        let last_effort = self.effort() + TRACING_EFFORT;
        let mut parts = 2;
        'shorter: while failure.cases.len() > 1 {
            // The puzzle with the wrong answer stays.
            let loose = failure.cases.len() - usize::from(failure.shortcoming == Shortcoming::Wrong);
            parts = parts.min(loose);
            for part in (0..parts).rev() {
                if parts > 2 && self.effort() > last_effort {
                    break 'shorter;
                }
                let mut rest = failure.cases.clone();
                rest.drain(loose * part / parts..loose * (part + 1) / parts);
                if let Some(shorter) = self.retry(&rest, &failure.shortcoming)? {
                    failure = shorter;
                    parts = 2.max(parts - 1);
                    continue 'shorter;
                }
            }
            if parts == loose || (parts >= 4 && failure.shortcoming.is_timeout()) {
                break;
            }
            parts *= 2;
        }
        Ok(failure)
    }

    /// Asks again, with a shorter limit when looking for a hang. Waiting out the whole timeout in every run
    /// would make that search take minutes.
    fn retry(&mut self, cases: &[P::Case], sought: &Shortcoming) -> Result<Option<Failure<P::Case>>, Halt> {
        let limit = if sought.is_timeout() { self.pace.patience(cases.len()) } else { self.timeout };
        self.ask(cases, limit.min(self.timeout))
    }

    /// A smaller puzzle that seems to fail too. Each round tries all candidates in one run, the smallest
    /// first.
    pub fn shrink(&mut self, failure: &Failure<P::Case>) -> Result<Option<P::Case>, Halt> {
        let [first] = failure.cases.as_slice() else { return Ok(None) };
        let is_hang = failure.shortcoming.is_timeout();
        let last_effort = self.effort() + SHRINKING_EFFORT;
        let mut least = self.least_wrong().filter(|it| P::size(it) < P::size(first)).unwrap_or(first).clone();
        while self.effort() < last_effort {
            let candidates = self.candidates(&least);
            if candidates.is_empty() {
                break;
            }
            let limit = self.pace.patience(candidates.len()) + if is_hang { Duration::ZERO } else { ROUND };
            let found = match self.ask(&candidates, limit.min(self.timeout))? {
                Some(found) if found.shortcoming == Shortcoming::Wrong => found,
                Some(found) if is_hang || !found.shortcoming.is_timeout() => match self.fewest(found)? {
                    alone if alone.cases.len() == 1 => alone,
                    _ => break,
                },
                _ => break,
            };
            least = found.last().clone();
        }
        Ok((least != *first).then_some(least))
    }

    fn least_wrong(&self) -> Option<&P::Case> {
        let wrong = self.answers.iter().filter(|&(case, &said)| said != P::answer(case));
        wrong.map(|(case, _)| case).min_by_key(|case| P::size(case))
    }

    fn candidates(&self, case: &P::Case) -> Vec<P::Case> {
        let size = P::size(case);
        let mut sized: Vec<_> = P::simpler(case).into_iter().map(|it| (P::size(&it), it)).collect();
        sized.retain(|(own, _)| *own < size);
        sized.sort();
        sized.dedup();
        sized.into_iter().map(|(_, case)| case).take(self.pace.room(ROUND)).collect()
    }
}
