//! Asks a program about puzzles, and remembers what it said and how long it took.

use std::collections::BTreeMap;
use std::time::Duration;

use super::pace::Pace;
use super::transcript::{Ending, Exit, Shortcoming, Transcript};
use super::{Activity, Halt, Program};
use crate::practice::Practice;

/// In `effort`, this much of a program's work counts as one more run.
const WORK_OF_A_RUN: Duration = Duration::from_millis(50);

pub(super) struct Examiner<'a, P: Practice> {
    program: &'a mut dyn Program,
    pub timeout: Duration,
    pub activity: Activity,
    pub pace: Pace,
    /// The program's last answer to each puzzle.
    pub answers: BTreeMap<P::Case, bool>,
    /// Whether the program has crashed, or printed something other than one answer for each puzzle.
    pub has_misbehaved: bool,
    /// The time that the program has spent on puzzles.
    pub work: Duration,
    runs: usize,
}

/// A run in which something was amiss.
#[derive(Clone)]
pub(super) struct Failure<Case> {
    /// The run's puzzles, at least one. After a wrong answer, the last is the puzzle that got it.
    pub cases: Vec<Case>,
    pub shortcoming: Shortcoming,
    /// The position of the puzzle that is most likely to blame.
    pub suspect: usize,
    pub errors: String,
}

impl<Case> Failure<Case> {
    pub fn last(&self) -> &Case {
        &self.cases[self.cases.len() - 1]
    }

    pub fn is_wrong_alone(&self) -> bool {
        self.shortcoming == Shortcoming::Wrong && self.cases.len() == 1
    }
}

impl<'a, P: Practice> Examiner<'a, P> {
    pub fn new(program: &'a mut dyn Program, timeout: Duration) -> Self {
        Self {
            program,
            timeout,
            activity: Activity::Tracing,
            pace: Pace::default(),
            answers: BTreeMap::new(),
            has_misbehaved: false,
            work: Duration::ZERO,
            runs: 0,
        }
    }

    /// Runs the program once, on one or more puzzles.
    pub fn ask(&mut self, cases: &[P::Case], limit: Duration) -> Result<Option<Failure<P::Case>>, Halt> {
        let input = cases.iter().map(|case| P::json(case) + "\n").collect();
        let run = self.program.run(input, limit, self.activity)?;
        let transcript = Transcript::read(&run);

        let is_in_step = transcript.is_in_step(cases.len());
        if is_in_step {
            self.answers.extend(cases.iter().cloned().zip(transcript.answers.iter().copied()));
        }
        if run.ending != Ending::TimedOut {
            if is_in_step && transcript.answers.len() == cases.len() {
                self.pace.note(cases.len(), run.elapsed);
            } else {
                self.has_misbehaved = true;
            }
        }
        self.work += self.pace.work_in(run.elapsed);
        self.runs += 1;

        let expected: Vec<_> = cases.iter().map(P::answer).collect();
        Ok(transcript.shortcoming(&expected).map(|(shortcoming, suspect)| {
            let cases = if shortcoming == Shortcoming::Wrong { &cases[..=suspect] } else { cases };
            Failure { cases: cases.to_vec(), shortcoming, suspect, errors: run.errors }
        }))
    }

    /// Whether the program fails with the same `exit` and `errors` when it gets no puzzle at all.
    pub fn fails_without_input(&mut self, exit: Exit, errors: &str) -> Result<bool, Halt> {
        let run = self.program.run(String::new(), self.timeout, self.activity)?;
        Ok(run.ending == Ending::Failed(exit) && run.errors == errors)
    }

    /// What the search has cost so far. It goes by runs more than by the clock, so that results repeat.
    pub fn effort(&self) -> usize {
        self.runs + self.work.div_duration_f64(WORK_OF_A_RUN) as usize
    }
}
