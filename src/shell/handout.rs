//! `rulebench handout`: a lesson as one HTML file to print.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};

use super::files::Source;
use super::output;
use crate::app::lesson::WORKSHOP;
use crate::notation::Limits;
use crate::view::handout::{Edition, MOST_MEBIBYTES, handout};
use crate::wording::{Words, say};

pub fn command(words: &Words) -> Command {
    let lesson = Arg::new("LESSON")
        .help(say!(words, "cli-handout-lesson"))
        .help_heading(say!(words, "cli-arguments"))
        .value_parser(value_parser!(PathBuf))
        .value_hint(ValueHint::FilePath);
    let answers = Arg::new("answers")
        .long("answers")
        .help(say!(words, "cli-answers"))
        .help_heading(say!(words, "cli-options"))
        .action(ArgAction::SetTrue);
    Command::new("handout")
        .about(say!(words, "cli-handout"))
        .args([lesson, answers])
        .args(output::flags(words))
}

pub fn run(words: &Words, matches: &ArgMatches) -> Result<()> {
    let source = match matches.get_one::<PathBuf>("LESSON") {
        Some(path) => Source::read(words, path, Limits::EDITOR)?,
        None => Source { name: "workshop.toml".into(), text: WORKSHOP.into(), ..Source::default() },
    };
    let lesson = words.read_lesson(&source.text).map_err(|error| source.blame(words, &error))?;
    let edition = if matches.get_flag("answers") { Edition::Key } else { Edition::Worksheet };
    let page = handout(&lesson, edition, words)
        .with_context(|| say!(words, "handout-too-large", source = source.name, limit = MOST_MEBIBYTES))?;
    output::deliver(words, matches, &page)
}
