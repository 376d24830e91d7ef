//! A hearing is all the runs of one program, and a ruling is its result.

use std::time::Duration;

use super::build::Prepared;
use super::entrant::Entrant;
use super::interrupt::{Interrupt, Pause};
use super::process::{Process, Runner};
use super::python;
use super::report::ReportPage;
use super::tools::Tools;
use crate::app::lesson::Window;
use crate::practice::judge::{Activity, Flaw, Grade, Halt, Report, judge};
use crate::shell::TROUBLE;
use crate::shell::subcommands::progress_line::ProgressLine;
use crate::wording::{Words, full_name, say, stem};

/// What all hearings of one `rulebench judge` share.
pub struct Court {
    pub timeout: Duration,
    pub interrupt: Interrupt,
    pub tools: Tools,
}

pub enum Ruling {
    Judged(Box<Report>),
    /// Why nothing could be run.
    NotRun(String),
}

impl Ruling {
    pub fn grade(&self) -> Grade {
        match self {
            Self::Judged(report) => report.grade(),
            Self::NotRun(_) => Grade::Failed,
        }
    }

    pub fn flaw(&self) -> Option<&Flaw> {
        match self {
            Self::Judged(report) => report.flaw.as_ref(),
            Self::NotRun(_) => None,
        }
    }

    pub fn ran_out_of_time(&self) -> bool {
        let Self::Judged(report) = self else { return false };
        report.skipped > 0 || report.flaw.as_ref().is_some_and(|flaw| flaw.shortcoming.is_timeout())
    }
}

impl Court {
    /// Like `hear`, with a progress line, so not for use within the editor. `None` if Rulebench is asked to
    /// end.
    pub fn hear_openly(&self, words: &Words, entrant: &Entrant, pause: &Pause) -> Option<Ruling> {
        let line = ProgressLine::on_a_terminal();
        let tell =
            |activity| line.iter().for_each(|line| line.show(|seconds| progress(words, activity, seconds)));
        self.hear(words, entrant, &Runner::new(&self.interrupt, &|| false, pause, &tell))
    }

    /// Builds and judges one program. `None` if the hearing is stopped.
    pub fn hear(&self, words: &Words, entrant: &Entrant, runner: &Runner) -> Option<Ruling> {
        match self.examine(words, entrant, runner) {
            Ok(ruling) => Some(ruling),
            Err(Halt::CannotStart(error)) => Some(Ruling::NotRun(entrant.refusal(words, &error))),
            Err(Halt::Stopped) => None,
        }
    }

    fn examine(&self, words: &Words, entrant: &Entrant, runner: &Runner) -> Result<Ruling, Halt> {
        let report = match &mut entrant.prepare(words, &self.tools, runner)? {
            Prepared::Ready { command, .. } => {
                judge(entrant.kind, &mut Process { runner, command }, self.timeout)?
            }
            Prepared::Rejected(error) => judge(entrant.kind, error, self.timeout)?,
            Prepared::Impossible(reason) => return Ok(Ruling::NotRun(reason.clone())),
        };
        Ok(match python::impostor(entrant, &report, &self.tools, runner)? {
            Some(file) => {
                Ruling::NotRun(say!(words, "judge-impostor", file = full_name(&file), module = stem(&file)))
            }
            None => Ruling::Judged(report.into()),
        })
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupt.status().is_some()
    }

    /// The exit status after a hearing that was stopped.
    pub fn status_after_interrupt(&self) -> u8 {
        self.interrupt.status().unwrap_or(TROUBLE)
    }

    /// The `ReportPage` that lays a report out for a window.
    pub fn page<'a>(
        &self,
        words: &'a Words,
        entrant: &Entrant,
        report: &Report,
        window: Window,
    ) -> ReportPage<'a> {
        let doubt = report.flaw.as_ref().and_then(|_| entrant.doubt(words));
        ReportPage { words, window, language: entrant.language(), timeout: self.timeout, doubt }
    }
}

fn progress(words: &Words, activity: Activity, seconds: u64) -> String {
    let doing = match activity {
        Activity::Preparing => say!(words, "judge-preparing"),
        Activity::Trying { done, total } => say!(words, "judge-trying", done = done, total = total),
        Activity::Tracing => say!(words, "judge-tracing"),
        Activity::Shrinking => say!(words, "judge-shrinking"),
    };
    format!("{doing} ({seconds} s)")
}
