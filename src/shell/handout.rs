//! `rulebench handout`: a lesson, or a file of puzzles to solve, as one HTML file to print.

use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, ensure};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};

use super::files::Source;
use super::progress::{ProgressLine, meanwhile};
use super::{complain, lessons, output};
use crate::kinds::{Kind, with_kind};
use crate::notation::lesson::Lesson;
use crate::notation::{Limits, Notation, Page, ReadOptions, number_range, pattern};
use crate::view::handout::{Edition, MOST_EXERCISES, MOST_MEBIBYTES, Pose, Print, booklet, handout};
use crate::wording::{Words, say};

pub fn command(words: &Words) -> Command {
    let file = Arg::new("FILE")
        .help(say!(words, "cli-handout-lesson"))
        .help_heading(say!(words, "cli-arguments"))
        .value_parser(value_parser!(PathBuf))
        .value_hint(ValueHint::FilePath);
    let option =
        |id: &'static str, help| Arg::new(id).long(id).help(help).help_heading(say!(words, "cli-options"));
    let refusal = say!(words, "cli-bad-steps");
    let steps = option("steps", say!(words, "cli-handout-steps"))
        .value_name("N-N")
        .value_delimiter(',')
        .value_parser(move |text: &str| number_range(text).ok_or(refusal.clone()));
    let answers = option("answers", say!(words, "cli-answers")).action(ArgAction::SetTrue);
    let notes = option("notes", say!(words, "cli-notes")).action(ArgAction::SetTrue);
    let arguments = [file, answers, notes, steps];
    Command::new("handout").about(say!(words, "cli-handout")).args(arguments).args(output::flags(words))
}

/// In the order of the lesson.
fn chosen_steps(words: &Words, matches: &ArgMatches, lesson: &Lesson) -> Result<Vec<usize>> {
    let all = 1..=lesson.steps.len();
    let ranges: Vec<_> = matches.get_many("steps").map_or(vec![&all], Iterator::collect);
    for &number in ranges.iter().flat_map(|range| [range.start(), range.end()]) {
        words.step_index(lesson, number).map_err(Error::msg)?;
    }
    Ok(all.clone().filter(|number| ranges.iter().any(|range| range.contains(number))).collect())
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
    output::ensure_writable(words, matches)?;
    let page = match words.read_lesson(&source.text) {
        Ok(lesson) => handout(&lesson, &chosen_steps(words, matches, &lesson)?, edition, words)
            .with_context(|| {
                say!(words, "handout-too-large", source = source.name, limit = MOST_MEBIBYTES)
            })?,
        Err(error) if is_meant_as_lesson(&source) => return Err(source.blame(words, &error)),
        Err(error) => {
            let is_whole = edition != Edition::Script && !matches.contains_id("steps");
            ensure!(is_whole, say!(words, "handout-needs-lesson", source = source.name.as_str()));
            let of_kind = |&kind: &Kind| {
                with_kind!(kind, |P| P::EXERCISE.map(|pose| to_solve(words, &source, kind, pose, edition)))
            };
            Kind::ALL.iter().find_map(of_kind).ok_or_else(|| source.blame(words, &error))??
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
    Ok(booklet(&title, &exercises, edition, words))
}
