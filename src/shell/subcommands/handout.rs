//! `rulebench handout`: a lesson, or a file of puzzles, as one HTML file to print.

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};

use super::flags::{bounded_flag, one_of, read_options, reading_flags, step_ranges, steps_flag};
use super::output;
use super::progress_line::ProgressLine;
use crate::app::documents::{MOST_PER_PAGE, Pages};
use crate::notation::kinds::Kind;
use crate::notation::lesson::read_lesson;
use crate::notation::{self, Limits, ReadOptions, first_verdict, pattern};
use crate::shell::complain;
use crate::shell::effects::lessons;
use crate::shell::printing::{self, Booklet, Printed};
use crate::shell::storage::file_type::Product;
use crate::shell::storage::files::{self, Source};
use crate::view::handout::Edition;
use crate::wording::{Words, say, stem};

pub fn command(words: &Words) -> Command {
    let file = Arg::new("FILE")
        .help(say!(words, "cli-handout-lesson"))
        .help_heading(say!(words, "cli-arguments"))
        .value_parser(value_parser!(PathBuf))
        .value_hint(ValueHint::FilePath);
    let option =
        |id: &'static str, help| Arg::new(id).long(id).help(help).help_heading(say!(words, "cli-options"));
    let answers = option("answers", say!(words, "cli-answers")).action(ArgAction::SetTrue);
    let notes = option("notes", say!(words, "cli-notes")).action(ArgAction::SetTrue);
    let per_page = bounded_flag(words, "per-page", MOST_PER_PAGE).help(say!(words, "cli-per-page"));
    let kind =
        option("kind", say!(words, "cli-handout-kind")).value_parser(one_of(Kind::ALL.into(), Kind::name));
    let arguments =
        [file, answers, notes, steps_flag(words), per_page, kind].into_iter().chain(reading_flags(words));
    Command::new("handout").about(say!(words, "cli-handout")).args(arguments).args(output::flags(words))
}

pub fn run(words: &Words, matches: &ArgMatches) -> Result<()> {
    let source = match matches.get_one::<PathBuf>("FILE") {
        Some(path) => Source::read(words, path, Limits::EDITOR)?,
        None => lessons::workshop(),
    };
    let edition = match (matches.get_flag("notes"), matches.get_flag("answers")) {
        (true, _) => Edition::Script,
        (false, true) => Edition::Key,
        (false, false) => Edition::Worksheet,
    };
    output::ensure_writable(words, matches, Product::Handout)?;
    let name = source.name.as_str();
    let Printed { text, warnings } = match read_lesson(&source.text) {
        Ok(lesson) => {
            ensure!(!matches.contains_id("per-page"), say!(words, "handout-needs-puzzles"));
            let steps = lessons::step_numbers(words, &lesson, step_ranges(matches))?;
            printing::of_lesson(words, name, &lesson, &steps, edition)?
        }
        Err(error) if is_meant_as_lesson(&source) => return Err(source.blame(words, &error)),
        Err(_) => {
            let is_whole = edition != Edition::Script && !matches.contains_id("steps");
            ensure!(is_whole, say!(words, "handout-needs-lesson", source = name));
            of_puzzles(words, matches, &source, edition)?
        }
    };
    warnings.iter().for_each(|warning| complain(warning));
    output::deliver(words, matches, Product::Handout, &text)
}

/// Whether a text looks like a lesson. A broken lesson must be reported, not read as a file of puzzles.
fn is_meant_as_lesson(source: &Source) -> bool {
    source.name.to_lowercase().ends_with(".toml")
        || pattern!(r"(?m)^\s*(\[+\s*step|version\s*=)").is_match(&source.text)
}

fn of_puzzles(words: &Words, matches: &ArgMatches, source: &Source, edition: Edition) -> Result<Printed> {
    let options = read_options(matches);
    let pages = match matches.get_one("kind") {
        Some(&kind) => source.document(words, kind, None, &options)?.pages,
        None => of_unstated_kind(words, source, &options)?,
    };
    let file = matches.get_one::<PathBuf>("FILE").filter(|path| !files::is_standard_input(path));
    let title = file.map_or_else(|| words.tab(pages.kind()), |path| stem(path));
    let progress = ProgressLine::on_a_terminal();
    Booklet { title, pages, edition, per_page: matches.get_one("per-page").copied() }.print(words, |done| {
        let text = |seconds: u64| say!(words, "progress", board = (done + 1), seconds = seconds);
        progress.iter().for_each(|line| line.show(text));
        false
    })
}

fn of_unstated_kind(words: &Words, source: &Source, options: &ReadOptions) -> Result<Pages> {
    let read = |kind| source.document(words, kind, None, options).map(|document| document.pages);
    let Some(kind) = kind_in(words, source, options)? else {
        return read(Kind::ALL[0]).map_err(|error| anyhow!("{error}\n{}", say!(words, "handout-other-kind")));
    };
    if let Some(doubt) = notation::doubt(kind, &source.text, options) {
        bail!("{} {}", words.cause(&doubt), say!(words, "handout-as-read", kind = kind.name()));
    }
    read(kind)
}

/// Guesses a text's kind from its first puzzle, and prefers a kind whose rule holds. Nine games of three
/// tiles also read as a board with dashes for blanks, but hardly as a valid one.
fn kind_in(words: &Words, source: &Source, options: &ReadOptions) -> Result<Option<Kind>> {
    let verdict_as = |&kind: &Kind| Some((kind, first_verdict(kind, &source.text, options)?));
    let readings = Vec::from_iter(Kind::ALL.iter().filter_map(verdict_as));
    match (readings.iter().find(|&&(_, holds)| holds), &readings[..]) {
        (Some(&(kind, _)), _) | (None, &[(kind, _)]) => Ok(Some(kind)),
        (None, []) => Ok(None),
        (None, several) => {
            let kinds = words.list(several.iter().map(|(kind, _)| kind.name().into()), usize::MAX);
            bail!(say!(words, "handout-which-kind", source = source.name.as_str(), kinds = kinds))
        }
    }
}
