//! One line for each puzzle, as a word or as JSON, and a progress line during long runs.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use serde_json::Value;

use super::Options;
use crate::shell::progress::{ProgressLine, meanwhile};
use crate::wording::{Words, say};

pub struct Output<'a> {
    pub words: &'a Words,
    pub options: &'a Options,
    lines: BufWriter<StdoutLock<'static>>,
    is_watched: bool,
    judged: usize,
    failed: usize,
    progress: Option<ProgressLine>,
}

impl<'a> Output<'a> {
    pub fn new(words: &'a Words, options: &'a Options) -> Self {
        Self {
            words,
            options,
            lines: BufWriter::with_capacity(1 << 16, io::stdout().lock()),
            is_watched: io::stdout().is_terminal(),
            judged: 0,
            failed: 0,
            progress: ProgressLine::on_a_terminal(),
        }
    }

    /// `notes` are words for programs. `json` gives the fields after `valid`. Only what is printed is worked out.
    pub fn verdict(
        &mut self,
        holds: bool,
        notes: &[String],
        json: impl FnOnce() -> Value,
        explanation: impl FnOnce(&Words) -> String,
    ) -> io::Result<()> {
        self.judged += 1;
        self.failed += usize::from(!holds);
        if self.options.json {
            let mut object = serde_json::json!({ "valid": holds });
            if let (Value::Object(object), Value::Object(fields)) = (&mut object, json()) {
                object.extend(fields);
            }
            write!(self.lines, "{object}")?;
        } else {
            self.lines.write_all(if holds { b"true" } else { b"false" })?;
            notes.iter().try_for_each(|note| write!(self.lines, "\t{note}"))?;
            if self.options.explain {
                write!(self.lines, "\t{}", explanation(self.words))?;
            }
        }
        self.line("")
    }

    /// Ends a line with this text.
    pub fn line(&mut self, text: &str) -> io::Result<()> {
        self.lines.write_all(text.as_bytes())?;
        self.lines.write_all(b"\n")
    }

    /// After a verdict that took long, which a person should see at once.
    pub fn flush_if_watched(&mut self) -> io::Result<()> {
        if self.is_watched { self.flush() } else { Ok(()) }
    }

    /// For a search that may take long.
    pub fn showing_progress(&self) -> impl Fn() -> bool {
        let text = |seconds: u64| say!(self.words, "progress", board = (self.judged + 1), seconds = seconds);
        meanwhile(self.progress.as_ref(), text)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.progress.iter().for_each(ProgressLine::wipe);
        self.lines.flush()
    }

    pub fn status(&self) -> u8 {
        (self.failed > 0).into()
    }
}
