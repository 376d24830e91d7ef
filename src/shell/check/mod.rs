//! `rulebench check`: verdicts without a screen.

mod dominoes;
mod lesson;
mod output;
mod sudoku;
mod triangles;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::Result;

use super::files::{self, Source};
use super::{TROUBLE, complain, finish_output};
use crate::notation::{self, Kind, Limits};
use crate::rules::Cell;
use crate::rules::sudoku::BoxShape;
use crate::wording::{Words, say};
use output::Output;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Puzzles(Kind),
    Lesson,
}

impl Subject {
    pub const ALL: [Self; 4] = [
        Self::Puzzles(Kind::Sudoku),
        Self::Puzzles(Kind::Dominoes),
        Self::Puzzles(Kind::Triangles),
        Self::Lesson,
    ];

    pub fn name(self) -> &'static str {
        if let Self::Puzzles(kind) = self { kind.name() } else { "lesson" }
    }
}

pub struct Options {
    pub subject: Subject,
    pub files: Vec<PathBuf>,
    pub shape: Option<BoxShape>,
    pub explain: bool,
    pub json: bool,
    pub solutions: bool,
    pub lines: bool,
}

/// Why the puzzles of a file were not all judged.
enum Stop {
    Unreadable(notation::Error),
    Output(io::Error),
}

impl From<notation::Error> for Stop {
    fn from(error: notation::Error) -> Self {
        Self::Unreadable(error)
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// Judges every file, also after one that cannot be read, and returns the exit status.
pub fn run(words: &Words, options: &Options) -> Result<u8> {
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
            Err(Stop::Output(error)) => Ok(Err(error)),
            Err(Stop::Unreadable(error)) => Err(source.blame(words, &error)),
        });
        // The verdicts so far go out before a complaint does.
        let flushed = output.flush();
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

fn judge(output: &mut Output, source: &Source) -> Result<(), Stop> {
    match output.options.subject {
        Subject::Puzzles(Kind::Sudoku) => sudoku::judge(output, &source.text),
        Subject::Puzzles(Kind::Dominoes) => dominoes::judge_games(output, &source.text),
        Subject::Puzzles(Kind::Triangles) => triangles::judge(output, &source.text),
        Subject::Lesson => lesson::judge(output, source),
    }
}

/// Cells as JSON has them.
fn from_one(cells: &[Cell]) -> Vec<[usize; 2]> {
    cells.iter().map(|cell| [cell.row + 1, cell.column + 1]).collect()
}
