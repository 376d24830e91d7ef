//! `rulebench judge`: its arguments, and the report on one program.

mod build;
mod candidate;
mod errors;
mod hearing;
mod interrupt;
mod java;
mod json;
mod load;
mod process;
mod python;
mod report;
mod show;
mod table;
mod together;
mod tools;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};

use super::args::{one_of, required};
use super::output::print;
use crate::app::lesson::Window;
use crate::app::settings::Settings;
use crate::kinds::Kind;
use crate::wording::{Words, say};
use candidate::{Candidate, Target};
use hearing::{Court, Outcome};
use interrupt::{Interrupt, Pause};
use tools::Tools;

const LONGEST_TIMEOUT: f64 = 86_400.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Text,
    Json,
}

pub fn command(words: &Words) -> Command {
    let (arguments, options) = (say!(words, "cli-arguments"), say!(words, "cli-options"));
    let positional = |id: &'static str, help| Arg::new(id).help(help).help_heading(&arguments);
    let option = |id: &'static str, help| Arg::new(id).long(id).help(help).help_heading(&options);
    let bad_timeout = say!(words, "cli-bad-timeout");
    Command::new("judge").about(say!(words, "cli-judge")).after_help(say!(words, "cli-judge-more")).args([
        positional("KIND", say!(words, "cli-task"))
            .display_order(0)
            .required(true)
            .value_parser(one_of(Kind::ALL.into(), Kind::name)),
        positional("FILE", say!(words, "cli-programs"))
            .display_order(1)
            .required_unless_present("COMMAND")
            .num_args(1..)
            .action(ArgAction::Append)
            .value_parser(value_parser!(PathBuf))
            .value_hint(ValueHint::FilePath),
        positional("COMMAND", say!(words, "cli-program"))
            .display_order(2)
            .conflicts_with("FILE")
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
pub fn run(words: &Words, settings: Settings, flags: &ArgMatches) -> Result<u8> {
    let (kind, shows) = (required(flags, "KIND"), flags.get_flag("show"));
    let format = if flags.get_flag("json") { Format::Json } else { Format::Text };
    let candidates = match flags.get_many("COMMAND") {
        Some(command) => vec![Candidate { kind, target: Target::Command(command.cloned().collect()) }],
        None => {
            Candidate::of_files(words, kind, flags.get_many("FILE").into_iter().flatten().cloned().collect())?
        }
    };
    if shows && !io::stdout().is_terminal() {
        bail!(say!(words, "judge-no-terminal"));
    }
    let court = Arc::new(Court {
        timeout: required(flags, "timeout"),
        interrupt: Interrupt::catch()?,
        tools: Tools::default(),
    });
    let candidate = match <[Candidate; 1]>::try_from(candidates) {
        Ok([only]) => Arc::new(only),
        Err(_) if shows => bail!(say!(words, "judge-show-one")),
        Err(several) => return table::run(words, &court, &several, format),
    };

    let Some(outcome) = court.hear_openly(words, &candidate, &Pause::catch()?) else {
        return Ok(court.interrupted());
    };
    let (outcome, editors_status) = match outcome {
        Outcome::Judged(_) if shows => show::run(words, settings, court.clone(), candidate.clone(), outcome)?,
        _ => (outcome, 0),
    };
    let report = match &outcome {
        Outcome::Judged(report) => report,
        Outcome::NotRun(reason) => bail!(candidate.did_not_start(words, reason)),
    };
    let text = match format {
        Format::Json => json::of_outcome(&candidate, &outcome).to_string(),
        Format::Text => {
            court.page(words, &candidate, report, terminal_window().unwrap_or(Window::USUAL)).text(report)
        }
    };
    print(words, &(text + "\n"))?;
    Ok(editors_status.max(report.flaw.is_some().into()))
}

/// `None` if standard output is no terminal, or one that does not know its size.
fn terminal_window() -> Option<Window> {
    if !io::stdout().is_terminal() {
        return None;
    }
    let (width, height) = crossterm::terminal::size().ok()?;
    (width > 0 && height > 0).then_some(Window { width, height })
}
