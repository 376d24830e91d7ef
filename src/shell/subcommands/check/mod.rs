//! `rulebench check`: verdicts without a screen.

mod dominoes;
mod lesson;
mod output;
mod sudoku;
mod translations;
mod triangles;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::Result;
use clap::{Arg, ArgMatches};

use crate::app::puzzles::{Backend, Maker};
use crate::notation::kinds::{Kind, with_kind};
use crate::notation::{self, Limits, Unreadable};
use crate::rules::Cell;
use crate::shell::storage::files::{self, Source};
use crate::shell::{TROUBLE, complain, finish_output};
use crate::wording::{Words, say};
use output::Output;

/// What a puzzle adds to the command line, and how `check` judges it.
pub trait Check: Backend {
    /// The flags that say how to read a text. The editor takes them too.
    fn reading_flags(_words: &Words) -> Vec<Arg> {
        Vec::new()
    }

    fn read_options(_flags: &ArgMatches) -> Self::Options {
        Self::Options::default()
    }

    /// The puzzle's flags that only `check` takes.
    fn checking_flags(_words: &Words) -> Vec<Arg> {
        Vec::new()
    }

    /// Gives a verdict for each puzzle in a text.
    fn judge(output: &mut Output, text: &str) -> Result<(), Abort>;

    /// The puzzle's flags for `new`.
    fn making_flags(_words: &Words) -> Vec<Arg> {
        Vec::new()
    }

    /// What makes the puzzles for `new`. By default it ignores the flags, and makes puzzles of this one's
    /// size.
    fn maker_for(&self, _flags: &ArgMatches, words: &Words) -> Result<Maker, String> {
        self.maker("", &Self::State::default(), words)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Puzzles(Kind),
    Lesson,
}

impl Subject {
    pub fn all() -> Vec<Self> {
        Kind::ALL.iter().copied().map(Self::Puzzles).chain([Self::Lesson]).collect()
    }

    pub fn name(self) -> &'static str {
        if let Self::Puzzles(kind) = self { kind.name() } else { "lesson" }
    }
}

pub struct CheckOrder {
    pub subject: Subject,
    pub files: Vec<PathBuf>,
    pub explain: bool,
    pub json: bool,
    /// Holds the puzzles' own flags.
    pub flags: ArgMatches,
}

/// Why a file was not judged to its end.
pub enum Abort {
    Puzzles(notation::Error<Unreadable>),
    Lesson(notation::Error<notation::lesson::Cause>),
    Output(io::Error),
}

impl From<io::Error> for Abort {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// Judges every file, also after one that cannot be read, and returns the exit status.
pub fn run(words: &Words, options: &CheckOrder) -> Result<u8> {
    let mut output = Output::new(words, options);
    let mut trouble = 0;
    let mut written = Ok(());
    for path in &options.files {
        if files::is_standard_input(path) && io::stdin().is_terminal() {
            complain(&say!(words, "reading-keyboard"));
        }
        let limits = if options.subject == Subject::Lesson { Limits::EDITOR } else { Limits::CHECK };
        let judged = Source::read(words, path, limits).and_then(|source| match judge(&mut output, &source) {
            Ok(()) => Ok(Ok(())),
            Err(Abort::Output(error)) => Ok(Err(error)),
            Err(Abort::Puzzles(error)) => Err(source.blame(words, &error)),
            Err(Abort::Lesson(error)) => Err(source.blame(words, &error)),
        });
        // The verdicts so far go out before a complaint does.
        let flushed = output.finish_file();
        written = judged
            .unwrap_or_else(|error| {
                complain(&error.to_string());
                trouble = TROUBLE;
                Ok(())
            })
            .and(flushed);
        if written.is_err() {
            break;
        }
    }
    finish_output(written)?;
    Ok(trouble.max(output.status()))
}

fn judge(output: &mut Output, source: &Source) -> Result<(), Abort> {
    match output.options.subject {
        Subject::Puzzles(kind) => with_kind!(kind, |P| P::judge(output, &source.text)),
        // In a file of puzzles, bad bytes are either in a title or refused by the reader. A lesson would show
        // them on its slides, so they are refused here.
        Subject::Lesson if source.has_bad_bytes => {
            let at = source.text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            Err(Abort::Lesson(notation::Error::new(&source.text, at, notation::lesson::Cause::BadBytes)))
        }
        Subject::Lesson => lesson::judge(output, source),
    }
}

/// Cells as the JSON output has them: `[row, column]`, counted from 1.
fn counted_from_one(cells: &[Cell]) -> Vec<[usize; 2]> {
    cells.iter().map(|cell| [cell.row + 1, cell.column + 1]).collect()
}
