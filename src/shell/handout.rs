//! `rulebench handout`: a lesson, or a file of puzzles to solve, as one HTML file to print.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};

use super::files::Source;
use super::progress::ProgressLine;
use super::{complain, output};
use crate::app::lesson::WORKSHOP;
use crate::kinds::{Kind, with_kind};
use crate::notation::{Limits, Page, ReadOptions, pattern};
use crate::view::handout::{Edition, Exercise, MOST_EXERCISES, MOST_MEBIBYTES, Print, booklet, handout};
use crate::wording::{Words, say};

pub fn command(words: &Words) -> Command {
    let file = Arg::new("FILE")
        .help(say!(words, "cli-handout-lesson"))
        .help_heading(say!(words, "cli-arguments"))
        .value_parser(value_parser!(PathBuf))
        .value_hint(ValueHint::FilePath);
    let answers = Arg::new("answers")
        .long("answers")
        .help(say!(words, "cli-answers"))
        .help_heading(say!(words, "cli-options"))
        .action(ArgAction::SetTrue);
    Command::new("handout").about(say!(words, "cli-handout")).args([file, answers]).args(output::flags(words))
}

pub fn run(words: &Words, matches: &ArgMatches) -> Result<()> {
    let source = match matches.get_one::<PathBuf>("FILE") {
        Some(path) => Source::read(words, path, Limits::EDITOR)?,
        None => Source { name: "workshop.toml".into(), text: WORKSHOP.into(), ..Source::default() },
    };
    let edition = if matches.get_flag("answers") { Edition::Key } else { Edition::Worksheet };
    output::ensure_writable(words, matches)?;
    let page = match words.read_lesson(&source.text) {
        Ok(lesson) => handout(&lesson, edition, words).with_context(|| {
            say!(words, "handout-too-large", source = source.name, limit = MOST_MEBIBYTES)
        })?,
        Err(error) => {
            let kinds = Kind::ALL.iter().filter(|_| !is_meant_as_lesson(&source));
            let mut booklets =
                kinds.filter_map(|&kind| with_kind!(kind, |P| to_solve::<P>(words, &source, kind, edition)));
            booklets.next().unwrap_or_else(|| Err(source.blame(words, &error)))?
        }
    };
    output::deliver(words, matches, &page)
}

/// A lesson with a mistake must not be read for the puzzles in it.
fn is_meant_as_lesson(source: &Source) -> bool {
    source.name.to_lowercase().ends_with(".toml")
        || pattern!(r"(?m)^\s*(\[+\s*step|version\s*=)").is_match(&source.text)
}

/// `None` if puzzles of this kind are not solved on paper.
fn to_solve<P: Print>(
    words: &Words,
    source: &Source,
    kind: Kind,
    edition: Edition,
) -> Option<Result<String>> {
    let exercise = P::EXERCISE?;
    Some(read(words, source, kind).map(|pages| {
        let progress = ProgressLine::on_a_terminal();
        let prepare = |(number, page): (usize, &Page)| {
            let go_on = || {
                let text = |seconds: u64| say!(words, "progress", board = number, seconds = seconds);
                progress.iter().for_each(|line| line.show(text));
                false
            };
            Some(Page {
                title: page.title.clone(),
                puzzle: exercise(P::of(&page.puzzle)?, edition, words, &go_on),
            })
        };
        let exercises = Vec::from_iter((1..).zip(&pages).filter_map(prepare));
        drop(progress);
        warn_of_unsound(words, &exercises);
        let title = Path::new(&source.name).file_stem().unwrap_or_default().to_string_lossy();
        booklet(&title, kind, &exercises, edition, words)
    }))
}

fn read(words: &Words, source: &Source, kind: Kind) -> Result<Vec<Page>> {
    let pages =
        words.read(kind, &source.text, &ReadOptions::default()).map_err(|it| source.blame(words, &it))?;
    let (count, limit) = (pages.len(), MOST_EXERCISES);
    ensure!(
        count <= limit,
        say!(words, "handout-too-many", source = source.name.as_str(), count = count, limit = limit)
    );
    Ok(pages)
}

fn warn_of_unsound(words: &Words, exercises: &[Page<Exercise>]) {
    for (number, page) in (1_usize..).zip(exercises).filter(|(_, page)| !page.puzzle.is_sound) {
        complain(&say!(words, "handout-unsound", number = number, rating = page.puzzle.rating.as_str()));
    }
}
