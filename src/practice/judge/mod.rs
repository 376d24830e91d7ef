//! Finds a puzzle that somebody's program fails on, and makes it small. The caller runs the program.

mod diagnosis;
mod examiner;
mod pace;
mod selection;
mod sentences;
mod shrink;
mod suite;
#[cfg(test)]
mod tests;
mod transcript;

pub use diagnosis::Diagnosis;
pub(super) use selection::{Thinning, selection};
pub(super) use sentences::{last_line, wrong_answer};
pub(super) use suite::Trials;
pub use transcript::{Ending, Exit, Run, Shortcoming};

use std::io;
use std::time::Duration;

use super::{Practice, Sentence};
use crate::notation::kinds::{Kind, Puzzle, with_kind};
use examiner::{Examiner, Failure};
use suite::{CaseGroup, Sort, Suite};

/// A program is ended once it has printed this much in one run.
pub const OUTPUT_MEBIBYTES: usize = 16;
/// The length of the longest line that a program gets, rounded up.
const LONGEST_LINE_KILOBYTES: usize = 68;
/// The least time that a program gets for the puzzles that are meant to be hard work.
const DEMANDING_TIME: Duration = Duration::from_millis(1500);

pub trait Program {
    /// Starts the program afresh on these lines, and ends it at the limit.
    fn run(&mut self, input: String, limit: Duration, activity: Activity) -> Result<Run, Halt>;
}

/// What a run is for.
#[derive(Clone, Copy, Debug)]
pub enum Activity {
    Preparing,
    Trying { done: usize, total: usize },
    Tracing,
    Shrinking,
}

/// Why there is no report.
#[derive(Debug)]
pub enum Halt {
    CannotStart(io::Error),
    Stopped,
}

#[derive(Debug, Default)]
pub struct Report {
    /// How many puzzles the program got right, plus the one that it failed on, if any.
    pub tried: usize,
    /// How many puzzles were left out because the program is too slow. If there is no flaw, they are all
    /// bonus puzzles, which a program need not finish.
    pub skipped: usize,
    pub flaw: Option<Flaw>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Passed,
    Failed,
}

impl Report {
    pub fn grade(&self) -> Grade {
        if self.flaw.is_some() { Grade::Failed } else { Grade::Passed }
    }
}

/// The smallest puzzle that a program was seen to fail on, and how it failed.
#[derive(Debug)]
pub struct Flaw {
    pub puzzle: Puzzle,
    /// The puzzle as the program got it.
    pub line: String,
    /// The lines that have to come first in the same run.
    pub after: Vec<String>,
    pub expected: bool,
    pub shortcoming: Shortcoming,
    /// The end of the program's standard error.
    pub errors: String,
    /// The same input did not fail a second time.
    pub is_erratic: bool,
    pub blame: Blame,
    pub diagnosis: Option<Diagnosis>,
    pub note: Option<Sentence>,
}

/// How far a flaw's puzzle is to blame for the failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// The program fails on this puzzle, and not on all others.
    ThisPuzzle,
    /// The program might have failed on any other puzzle too.
    PerhapsAny,
    /// The fault lies in how the program starts, reads or prints, or in its pace.
    NoPuzzle,
}

/// No run of the program takes longer than `timeout`.
pub fn judge(kind: Kind, program: &mut dyn Program, timeout: Duration) -> Result<Report, Halt> {
    with_kind!(kind, |P| Examiner::<P>::new(program, timeout).examine(&Suite::new::<P>()))
}

impl<P: Practice> Examiner<'_, P> {
    fn examine(mut self, suite: &Suite<P::Case>) -> Result<Report, Halt> {
        let mut report = Report::default();
        let mut unanswered = None;
        for group in &suite.groups {
            // A slow program gets the start of every group, so that it meets puzzles of each sort.
            let mut rest = group.cases.as_slice();
            let mut time_left = self.timeout;
            let is_demanding = group.sort == Sort::Demanding;
            if is_demanding && report.skipped > 0 {
                time_left = Duration::ZERO;
            }
            while !rest.is_empty() && !time_left.is_zero() {
                self.activity =
                    Activity::Trying { done: report.tried + report.skipped, total: suite.count() };
                let limit = self.limit_for(group);
                let (batch, later) = rest.split_at(self.pace.room(limit / 3).min(rest.len()));
                let Some(failure) = self.ask(batch, limit)? else {
                    time_left = time_left.saturating_sub(self.pace.work_for(batch.len()));
                    report.tried += batch.len();
                    rest = later;
                    continue;
                };
                if is_demanding && failure.shortcoming.is_timeout() {
                    break;
                }
                let traced = self.trace(failure)?;
                let culprit = batch.iter().position(|case| case == traced.last());
                report.flaw = self.expose(traced, batch.len(), suite)?;
                if report.flaw.is_some() {
                    report.tried += culprit.map_or(batch.len(), |position| position + 1);
                    return Ok(report);
                }
                break;
            }
            report.skipped += rest.len();
            if !is_demanding {
                unanswered = unanswered.or(rest.last());
            }
        }
        report.flaw = unanswered.map(|case| {
            let cases = vec![case.clone()];
            self.flaw(Failure { cases, shortcoming: Shortcoming::TooSlow, suspect: 0, errors: String::new() })
        });
        Ok(report)
    }

    /// An exponential method never finishes the demanding puzzles, so it is not kept waiting for long.
    fn limit_for(&self, group: &CaseGroup<P::Case>) -> Duration {
        let brief = DEMANDING_TIME.max(self.timeout / 7) + self.pace.expected(0);
        if group.sort == Sort::Demanding { brief.min(self.timeout) } else { self.timeout }
    }

    /// Shrinks a failure that was traced in a run of `asked` puzzles. `None` if the program is only slow.
    fn expose(
        &mut self,
        traced: Failure<P::Case>,
        asked: usize,
        suite: &Suite<P::Case>,
    ) -> Result<Option<Flaw>, Halt> {
        if let Shortcoming::Crash(exit) = traced.shortcoming
            && self.answers.is_empty()
            && self.fails_without_input(exit, &traced.errors)?
        {
            return Ok(Some(self.flaw(Failure { shortcoming: Shortcoming::NoStart(exit), ..traced })));
        }
        if traced.shortcoming.is_timeout() && asked == 1 {
            return Ok(Some(self.flaw(traced)));
        }
        if traced.shortcoming.is_timeout() && !self.has_time_to_spare(traced.cases.len()) {
            return Ok(None);
        }
        self.activity = Activity::Shrinking;
        if traced.is_wrong_alone() {
            self.survey(suite, traced.last())?;
        }
        let shrunk = self.shrink(&traced)?;
        // Shrinking is impatient and tries many puzzles in one run, so its result needs a run of its own.
        for cases in shrunk.as_slice().chunks(1).chain([traced.cases.as_slice()]) {
            if let Some(confirmed) = self.ask(cases, self.timeout)? {
                return Ok(Some(self.flaw(confirmed)));
            }
        }
        let is_slow = traced.shortcoming.is_timeout();
        Ok((!is_slow).then(|| Flaw { is_erratic: true, diagnosis: None, ..self.flaw(traced) }))
    }

    /// Whether a timeout on `count` puzzles would be more than the program's usual slowness.
    fn has_time_to_spare(&self, count: usize) -> bool {
        count == 1 || self.pace.expected(count) < self.timeout / 8
    }

    fn blame(&self, failure: &Failure<P::Case>) -> Blame {
        let is_particular = failure.cases.len() == 1 && !self.answers.is_empty();
        match failure.shortcoming {
            Shortcoming::Wrong => Blame::ThisPuzzle,
            Shortcoming::NoStart(_)
            | Shortcoming::TooSlow
            | Shortcoming::NeverEnds
            | Shortcoming::DebugPrint(_) => Blame::NoPuzzle,
            _ if is_particular => Blame::ThisPuzzle,
            Shortcoming::Miscount(_) => Blame::NoPuzzle,
            _ => Blame::PerhapsAny,
        }
    }

    fn flaw(&self, failure: Failure<P::Case>) -> Flaw {
        let case = failure.last();
        let earlier = &failure.cases[..failure.cases.len() - 1];
        let puzzle: Puzzle = P::from_case(case).into();
        Flaw {
            line: P::json(case),
            after: earlier.iter().map(P::json).collect(),
            expected: P::answer(case),
            is_erratic: false,
            blame: self.blame(&failure),
            diagnosis: if failure.is_wrong_alone() { self.diagnosis(puzzle.kind()) } else { None },
            note: P::note(case).filter(|_| failure.shortcoming != Shortcoming::TooSlow),
            puzzle,
            shortcoming: failure.shortcoming,
            errors: failure.errors,
        }
    }
}
