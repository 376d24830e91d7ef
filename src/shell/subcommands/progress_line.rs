//! One line on standard error that says what is going on, once that takes a while.

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const FIRST_SHOWN: Duration = Duration::from_secs(1);
const REFRESH: Duration = Duration::from_millis(250);

/// Dropping it wipes the line.
pub struct ProgressLine {
    started: Instant,
    due: Cell<Duration>,
    /// The width of the widest text since the line was last wiped.
    width: Cell<usize>,
}

impl ProgressLine {
    pub fn on_a_terminal() -> Option<Self> {
        io::stderr().is_terminal().then(|| Self {
            started: Instant::now(),
            due: FIRST_SHOWN.into(),
            width: 0.into(),
        })
    }

    /// Cheap enough to call all the time. `text` gets the seconds so far.
    pub fn show(&self, text: impl FnOnce(u64) -> String) {
        let elapsed = self.started.elapsed();
        if elapsed >= self.due.get() {
            self.due.set(elapsed + REFRESH);
            let text = text(elapsed.as_secs());
            self.width.set(self.width.get().max(text.chars().count()));
            overwrite(&text, self.width.get());
        }
    }

    pub fn wipe(&self) {
        if self.width.get() > 0 {
            overwrite("", self.width.take());
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        self.wipe();
    }
}

/// A `stop` callback for a search. It never stops the search, but updates the line each time it is called.
pub fn meanwhile(line: Option<&ProgressLine>, text: impl Fn(u64) -> String) -> impl Fn() -> bool {
    move || {
        line.iter().for_each(|line| line.show(&text));
        false
    }
}

fn overwrite(text: &str, width: usize) {
    _ = write!(io::stderr(), "\r{text:width$}\r");
}
