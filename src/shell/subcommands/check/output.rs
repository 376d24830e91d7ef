//! One line for each puzzle, as a word or as JSON, and a progress line during long runs.

use std::io::{self, IsTerminal, StdoutLock, Write};

use serde::Serialize;

use super::CheckOrder;
use crate::shell::subcommands::progress_line::ProgressLine;
use crate::wording::{Words, say};

/// Output is gathered up to this size before it is written.
const BUFFER_BYTES: usize = 1 << 16;

/// The output lines for a batch of puzzles. Any thread can make them.
pub struct Verdicts<'a> {
    pub words: &'a Words,
    pub options: &'a CheckOrder,
    text: Vec<u8>,
    judged: usize,
    failed: usize,
}

#[derive(Serialize)]
struct Object<T> {
    valid: bool,
    #[serde(flatten)]
    fields: T,
}

impl<'a> Verdicts<'a> {
    pub fn new(words: &'a Words, options: &'a CheckOrder) -> Self {
        Self { words, options, text: Vec::new(), judged: 0, failed: 0 }
    }

    /// Adds one puzzle's line. `notes` are further columns after the verdict, and `json` gives the fields
    /// after `valid`. Each closure is called only if its result is printed.
    pub fn add<T: Serialize>(
        &mut self,
        holds: bool,
        notes: &[String],
        json: impl FnOnce() -> T,
        explanation: impl FnOnce(&Words) -> String,
    ) -> io::Result<()> {
        self.judged += 1;
        self.failed += usize::from(!holds);
        if self.options.json {
            serde_json::to_writer(&mut self.text, &Object { valid: holds, fields: json() })?;
        } else {
            self.text.write_all(if holds { b"true" } else { b"false" })?;
            notes.iter().try_for_each(|note| write!(self.text, "\t{note}"))?;
            if self.options.explain {
                write!(self.text, "\t{}", explanation(self.words))?;
            }
        }
        self.line("");
        Ok(())
    }

    /// Ends a line with this text.
    pub fn line(&mut self, text: &str) {
        self.text.extend_from_slice(text.as_bytes());
        self.text.push(b'\n');
    }
}

pub struct Output<'a> {
    /// The lines that are not written yet, and the counts of all verdicts so far.
    pub verdicts: Verdicts<'a>,
    pub words: &'a Words,
    pub options: &'a CheckOrder,
    stdout: StdoutLock<'static>,
    is_terminal: bool,
    progress: Option<ProgressLine>,
}

impl<'a> Output<'a> {
    pub fn new(words: &'a Words, options: &'a CheckOrder) -> Self {
        Self {
            verdicts: Verdicts::new(words, options),
            words,
            options,
            stdout: io::stdout().lock(),
            is_terminal: io::stdout().is_terminal(),
            progress: ProgressLine::on_a_terminal(),
        }
    }

    /// Like [`Verdicts::add`] without notes. It also writes the lines out once the buffer is full.
    pub fn verdict<T: Serialize>(
        &mut self,
        holds: bool,
        json: impl FnOnce() -> T,
        explanation: impl FnOnce(&Words) -> String,
    ) -> io::Result<()> {
        self.verdicts.add(holds, &[], json, explanation)?;
        if self.verdicts.text.len() >= BUFFER_BYTES { self.flush() } else { Ok(()) }
    }

    /// Adds a batch of verdicts that took long to find. A terminal gets them at once.
    pub fn append(&mut self, more: Verdicts) -> io::Result<()> {
        self.verdicts.text.extend(more.text);
        self.verdicts.judged += more.judged;
        self.verdicts.failed += more.failed;
        if self.is_terminal || self.verdicts.text.len() >= BUFFER_BYTES { self.flush() } else { Ok(()) }
    }

    pub fn show_progress(&self) {
        let text = |seconds: u64| {
            say!(self.words, "progress", board = (self.verdicts.judged + 1), seconds = seconds)
        };
        self.progress.iter().for_each(|line| line.show(text));
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.is_terminal {
            self.progress.iter().for_each(ProgressLine::wipe);
        }
        let written = self.stdout.write_all(&self.verdicts.text);
        self.verdicts.text.clear();
        written.and_then(|()| self.stdout.flush())
    }

    /// Wipes the progress line and writes all waiting lines. Call it before a complaint, and at the end.
    pub fn finish_file(&mut self) -> io::Result<()> {
        self.progress.iter().for_each(ProgressLine::wipe);
        self.flush()
    }

    pub fn status(&self) -> u8 {
        (self.verdicts.failed > 0).into()
    }
}
