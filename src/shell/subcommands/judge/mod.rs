//! `rulebench judge`: its arguments, and the report on one program.

mod build;
mod class;
mod docket;
mod entrant;
mod errors;
mod gauge;
mod hearing;
mod interrupt;
mod java;
mod json;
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

use super::flags::required;
use super::output::{self, print};
use crate::app::lesson::Window;
use crate::app::settings::Appearance;
use crate::wording::{Words, say};
use docket::{Docket, KindOrFolder};
use hearing::{Court, Ruling};
use interrupt::{Interrupt, Pause};
use tools::Tools;

const LONGEST_TIMEOUT: f64 = 86_400.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Text,
    Json,
}

pub fn command(words: &Words) -> Command {
    let arguments = say!(words, "cli-arguments");
    let options = say!(words, "cli-options");
    let positional = |id: &'static str, help| Arg::new(id).help(help).help_heading(&arguments);
    let option = |id: &'static str, help| Arg::new(id).long(id).help(help).help_heading(&options);
    let [output, force] = output::flags(words);
    let bad_timeout = say!(words, "cli-bad-timeout");
    Command::new("judge").about(say!(words, "cli-judge")).after_help(say!(words, "cli-judge-more")).args([
        positional("SUBJECT", say!(words, "cli-subject"))
            .value_name("KIND|FOLDER")
            .display_order(0)
            .required(true)
            .value_parser(KindOrFolder),
        positional("FILE", say!(words, "cli-programs"))
            .display_order(1)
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
        output.help(say!(words, "cli-judge-output")),
        force,
    ])
}

fn timeout(text: &str) -> Option<Duration> {
    let seconds: f64 = text.replace(',', ".").parse().ok()?;
    (seconds > 0.0 && seconds <= LONGEST_TIMEOUT).then(|| Duration::from_secs_f64(seconds))
}

/// Returns the exit status.
pub fn run(words: &Words, appearance: Appearance, flags: &ArgMatches) -> Result<u8> {
    let format = if flags.get_flag("json") { Format::Json } else { Format::Text };
    let shows = flags.get_flag("show");
    let docket = Docket::of(words, flags)?;
    if flags.contains_id("output") && !matches!(docket, Docket::Class(_)) {
        bail!(say!(words, "judge-output-folder"));
    }
    if shows && !io::stdout().is_terminal() {
        bail!(say!(words, "judge-no-terminal"));
    }
    #[cfg(target_os = "linux")]
    gauge::keep_limit_on_open_files();
    let court = Arc::new(Court {
        timeout: required(flags, "timeout"),
        interrupt: Interrupt::catch()?,
        tools: Tools::default(),
    });
    let entrant = match docket {
        Docket::One(entrant) => Arc::new(entrant),
        _ if shows => bail!(say!(words, "judge-show-one")),
        Docket::Several(entrants) => return table::run(words, &court, &entrants, format),
        Docket::Class(folder) => return class::run(words, &court, &folder, format, flags),
    };

    let Some(ruling) = court.hear_openly(words, &entrant, &Pause::catch()?) else {
        return Ok(court.status_after_interrupt());
    };
    let (ruling, editors_status) = match ruling {
        Ruling::Judged(_) if shows => show::run(words, appearance, court.clone(), entrant.clone(), ruling)?,
        _ => (ruling, 0),
    };
    let report = match &ruling {
        Ruling::Judged(report) => report,
        Ruling::NotRun(reason) => bail!(entrant.did_not_start(words, reason)),
    };
    let text = match format {
        Format::Json => json::of_ruling(&entrant, &ruling).to_string(),
        Format::Text => {
            court.page(words, &entrant, report, terminal_window().unwrap_or(Window::USUAL)).text(report)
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
