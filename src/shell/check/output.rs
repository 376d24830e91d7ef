//! One line for each puzzle, as a word or as JSON, and a progress line during long runs.

use std::cell::Cell;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::time::{Duration, Instant};

use crossterm::execute;
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};
use serde_json::Value;

use super::Options;
use crate::wording::{Words, say};

const FIRST_PROGRESS: Duration = Duration::from_secs(1);
const NEXT_PROGRESS: Duration = Duration::from_millis(250);

pub struct Output<'a> {
    pub words: &'a Words,
    pub options: &'a Options,
    lines: BufWriter<StdoutLock<'static>>,
    is_watched: bool,
    judged: usize,
    failed: usize,
    started: Instant,
    /// `None` unless standard error is a terminal.
    progress_due: Cell<Option<Instant>>,
    shows_progress: Cell<bool>,
}

impl<'a> Output<'a> {
    pub fn new(words: &'a Words, options: &'a Options) -> Self {
        let started = Instant::now();
        Self {
            words,
            options,
            lines: BufWriter::with_capacity(1 << 16, io::stdout().lock()),
            is_watched: io::stdout().is_terminal(),
            judged: 0,
            failed: 0,
            started,
            progress_due: Cell::new(io::stderr().is_terminal().then(|| started + FIRST_PROGRESS)),
            shows_progress: Cell::new(false),
        }
    }

    /// `note` is a word for programs. `json` gives the fields after `valid`. Only what is printed is worked out.
    pub fn verdict(
        &mut self,
        holds: bool,
        note: Option<&str>,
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
            note.iter().try_for_each(|note| write!(self.lines, "\t{note}"))?;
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

    /// Cheap enough to call all the time.
    pub fn show_progress(&self, now: Instant) {
        if self.progress_due.get().is_some_and(|due| now >= due) {
            let text = say!(
                self.words,
                "progress",
                board = (self.judged + 1),
                seconds = (now - self.started).as_secs()
            );
            _ = execute!(io::stderr(), Print('\r'), Print(text), Clear(ClearType::UntilNewLine));
            self.progress_due.set(Some(now + NEXT_PROGRESS));
            self.shows_progress.set(true);
        }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        if self.shows_progress.take() {
            _ = execute!(io::stderr(), Print('\r'), Clear(ClearType::UntilNewLine));
        }
        self.lines.flush()
    }

    pub fn status(&self) -> u8 {
        (self.failed > 0).into()
    }
}
