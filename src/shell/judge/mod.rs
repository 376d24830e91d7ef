//! `rulebench judge`.

mod errors;
mod interrupt;
mod json;
mod process;
mod report;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Result, bail};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};

use super::args::{one_of, required};
use super::progress::ProgressLine;
use super::start::{self, Opening};
use super::{TROUBLE, finish_output};
use crate::app::Finding;
use crate::app::settings::Settings;
use crate::kinds::Kind;
use crate::notation::printable;
use crate::practice::judge::{Halt, Phase, Report, judge};
use crate::wording::{Words, say};
use interrupt::{Interrupt, Pause};
use process::Runner;

const LONGEST_TIMEOUT: f64 = 86_400.0;

pub fn command(words: &Words) -> Command {
    let (arguments, options) = (say!(words, "cli-arguments"), say!(words, "cli-options"));
    let positional = |id: &'static str, help| Arg::new(id).help(help).help_heading(&arguments).required(true);
    let option = |id: &'static str, help| Arg::new(id).long(id).help(help).help_heading(&options);
    let kind = positional("KIND", say!(words, "cli-task"))
        .display_order(0)
        .value_parser(one_of(Kind::ALL.into(), Kind::name));
    let bad_timeout = say!(words, "cli-bad-timeout");
    Command::new("judge").about(say!(words, "cli-judge")).after_help(say!(words, "cli-judge-more")).args([
        kind,
        positional("COMMAND", say!(words, "cli-program"))
            .display_order(1)
            .last(true)
            .num_args(1..)
            .value_parser(value_parser!(OsString))
            .value_hint(ValueHint::CommandWithArguments),
        option("json", say!(words, "cli-judge-json")).action(ArgAction::SetTrue),
        option("show", say!(words, "cli-show")).action(ArgAction::SetTrue),
        option("timeout", say!(words, "cli-timeout"))
            .value_name("SECONDS")
            .default_value("10")
            .hide_default_value(true)
            .value_parser(move |text: &str| timeout(text).ok_or_else(|| bad_timeout.clone())),
    ])
}

fn timeout(text: &str) -> Option<Duration> {
    let seconds: f64 = text.replace(',', ".").parse().ok()?;
    (seconds > 0.0 && seconds <= LONGEST_TIMEOUT).then(|| Duration::from_secs_f64(seconds))
}

/// Returns the exit status.
pub fn run(words: Words, settings: Settings, flags: &ArgMatches) -> Result<u8> {
    if flags.get_flag("show") && !io::stdout().is_terminal() {
        bail!(say!(words, "judge-no-terminal"));
    }
    let candidate = Candidate {
        kind: required(flags, "KIND"),
        command: flags.get_many("COMMAND").into_iter().flatten().cloned().collect(),
        timeout: required(flags, "timeout"),
        interrupt: Interrupt::catch()?,
    };
    let progress = ProgressLine::on_a_terminal();
    let tell =
        |phase| progress.iter().for_each(|it| it.show(|seconds| progress_text(&words, phase, seconds)));
    let outcome = candidate.judge(&tell, &|| false, &Pause::catch()?);
    drop(progress);
    let report = match outcome {
        Ok(report) => report,
        Err(Halt::Stopped) => return Ok(candidate.interrupt.status().unwrap_or(TROUBLE)),
        Err(Halt::CannotStart(error)) => bail!(candidate.cannot_start(&words, &error)),
    };
    let text = if flags.get_flag("json") {
        json::of_report(&report).to_string()
    } else {
        let window = crate::app::lesson::Window::USUAL;
        report::Page { words: &words, window, language: None, timeout: candidate.timeout }.text(&report)
    };
    print(&(text + "\n"))?;
    if flags.get_flag("show") {
        show(words, settings, candidate, report)
    } else {
        Ok(report.flaw.is_some().into())
    }
}

/// The exit status is that of the program's last judgement.
fn show(words: Words, settings: Settings, candidate: Candidate, report: Report) -> Result<u8> {
    let has_failed = Arc::new(AtomicBool::new(report.flaw.is_some()));
    let first = finding(&words, report, candidate.timeout);
    let (language, failed_again) = (words.language, Arc::clone(&has_failed));
    let again = move |stop: &dyn Fn() -> bool| {
        let words = Words::new(language);
        match candidate.judge(&|_| {}, stop, &Pause::default()) {
            Ok(report) => {
                failed_again.store(report.flaw.is_some(), Ordering::Relaxed);
                finding(&words, report, candidate.timeout)
            }
            Err(Halt::Stopped) => Finding { puzzle: None, said: say!(words, "judge-stopped") },
            Err(Halt::CannotStart(error)) => {
                failed_again.store(true, Ordering::Relaxed);
                Finding { puzzle: None, said: candidate.cannot_start(&words, &error) }
            }
        }
    };
    let status = start::edit(words, Opening::Finding(first, Arc::new(again)), settings)?;
    Ok(status.max(has_failed.load(Ordering::Relaxed).into()))
}

/// The program to be judged.
struct Candidate {
    kind: Kind,
    /// Never empty.
    command: Vec<OsString>,
    timeout: Duration,
    interrupt: Interrupt,
}

impl Candidate {
    fn judge(&self, tell: &dyn Fn(Phase), stop: &dyn Fn() -> bool, pause: &Pause) -> Result<Report, Halt> {
        let stop = &|| stop() || self.interrupt.status().is_some();
        judge(self.kind, &mut Runner { command: &self.command, stop, pause, tell }, self.timeout)
    }

    fn cannot_start(&self, words: &Words, error: &io::Error) -> String {
        let (program, reason) = (printable(&self.command[0].to_string_lossy()), words.io_error(error));
        say!(words, "judge-cannot-start", program = program, reason = reason)
    }
}

fn print(text: &str) -> Result<()> {
    finish_output(io::stdout().write_all(text.as_bytes()))
}

fn finding(words: &Words, report: Report, timeout: Duration) -> Finding {
    let said = [report.sentences(words, timeout), vec![report.last_line(words)]].concat().join(" ");
    Finding { puzzle: report.flaw.map(|flaw| flaw.puzzle), said }
}

fn progress_text(words: &Words, phase: Phase, seconds: u64) -> String {
    let doing = match phase {
        Phase::Trying { done, total } => say!(words, "judge-trying", done = done, total = total),
        Phase::Tracing => say!(words, "judge-tracing"),
        Phase::Shrinking => say!(words, "judge-shrinking"),
    };
    format!("{doing} ({seconds} s)")
}
