//! One line on standard error that says what the judge is doing, once that takes a while.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use crate::practice::judge::Step;
use crate::wording::{Words, say};

const FIRST_SHOWN: Duration = Duration::from_secs(1);
const REFRESH: Duration = Duration::from_millis(250);

/// Dropping it wipes the line.
pub struct Progress<'a> {
    words: &'a Words,
    started: Instant,
    due: Duration,
    /// Of the widest line so far.
    width: usize,
}

impl<'a> Progress<'a> {
    pub fn on_a_terminal(words: &'a Words) -> Option<Self> {
        io::stderr().is_terminal().then(|| Self {
            words,
            started: Instant::now(),
            due: FIRST_SHOWN,
            width: 0,
        })
    }

    pub fn show(&mut self, step: Step) {
        let elapsed = self.started.elapsed();
        if elapsed < self.due {
            return;
        }
        self.due = elapsed + REFRESH;
        let doing = match step {
            Step::Trying { done, total } => say!(self.words, "judge-trying", done = done, total = total),
            Step::Tracing => say!(self.words, "judge-tracing"),
            Step::Shrinking => say!(self.words, "judge-shrinking"),
        };
        self.write(&format!("{doing} ({} s)", elapsed.as_secs()));
    }

    fn write(&mut self, line: &str) {
        self.width = self.width.max(line.chars().count());
        _ = write!(io::stderr(), "\r{line:0$}\r", self.width);
    }
}

impl Drop for Progress<'_> {
    fn drop(&mut self) {
        if self.width > 0 {
            self.write("");
        }
    }
}
