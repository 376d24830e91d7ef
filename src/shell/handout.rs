//! `rulebench handout`: a lesson, or a file of puzzles to solve, as one HTML file to print.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};

use super::files::Source;
use super::progress::{ProgressLine, meanwhile};
use super::{complain, output};
use crate::app::lesson::WORKSHOP;
use crate::kinds::{Kind, with_kind};
use crate::notation::{Limits, Notation, Page, ReadOptions, pattern};
use crate::view::handout::{Edition, MOST_EXERCISES, MOST_MEBIBYTES, Pose, Print, booklet, handout};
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
            let of_kind = |&kind: &Kind| {
                with_kind!(kind, |P| P::EXERCISE.map(|pose| to_solve(words, &source, kind, pose, edition)))
            };
            let booklet = if is_meant_as_lesson(&source) { None } else { Kind::ALL.iter().find_map(of_kind) };
            booklet.ok_or_else(|| source.blame(words, &error))??
        }
    };
    output::deliver(words, matches, &page)
}

/// A lesson with a mistake must not be read for the puzzles in it.
fn is_meant_as_lesson(source: &Source) -> bool {
    source.name.to_lowercase().ends_with(".toml")
        || pattern!(r"(?m)^\s*(\[+\s*step|version\s*=)").is_match(&source.text)
}

fn to_solve<P: Notation>(
    words: &Words,
    source: &Source,
    kind: Kind,
    pose: Pose<P>,
    edition: Edition,
) -> Result<String> {
    let pages = source.document(words, kind, None, &ReadOptions::default())?.pages;
    let (name, count) = (source.name.as_str(), pages.len());
    ensure!(
        count <= MOST_EXERCISES,
        say!(words, "handout-too-many", source = name, count = count, limit = MOST_EXERCISES)
    );

    let (progress, mut exercises) = (ProgressLine::on_a_terminal(), Vec::new());
    for (number, Page { title, puzzle }) in (1_usize..).zip(pages.iter()) {
        let text = |seconds: u64| say!(words, "progress", board = number, seconds = seconds);
        let puzzle = P::of(puzzle).expect("it was read as this kind");
        let exercise = pose(puzzle, edition, words, &meanwhile(progress.as_ref(), text));
        if !exercise.is_sound {
            progress.iter().for_each(ProgressLine::wipe);
            complain(&say!(words, "handout-unsound", number = number, rating = exercise.rating.as_str()));
        }
        exercises.push(Page { title: title.clone(), puzzle: exercise });
    }
    let title = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
    Ok(booklet(&title, kind, &exercises, edition, words))
}
