//! A program on a pseudo-terminal, timed from a key to the last byte of the frame that answers it.

use std::time::{Duration, Instant};

use anyhow::Result;
use tempfile::TempDir;

use crate::samples::installed;
use crate::terminal::{Terminal, command, ctrl, pasted};

/// Output that pauses for this long has ended.
pub const QUIET: Duration = Duration::from_millis(4);

/// The fields drop in order, so the program ends before its home goes.
pub struct Running {
    pub terminal: Terminal,
    _home: TempDir,
}

impl Running {
    pub fn new(words: &[&str], columns: u16, rows: u16) -> Result<Self> {
        installed(words[0])?;
        let home = TempDir::new()?;
        let mut running =
            Self { terminal: Terminal::open(command(home.path(), words), columns, rows), _home: home };
        running.last_byte(50 * QUIET);
        Ok(running)
    }

    fn last_byte(&mut self, quiet: Duration) -> Instant {
        let first = self.terminal.receive(Duration::from_secs(10)).expect("a frame");
        std::iter::from_fn(|| self.terminal.receive(quiet)).last().unwrap_or(first)
    }

    pub fn press(&mut self, keys: &str) -> Duration {
        // What the solver says later belongs to no key.
        while self.terminal.receive(Duration::ZERO).is_some() {}
        let sent = Instant::now();
        self.terminal.send(keys);
        self.last_byte(QUIET).saturating_duration_since(sent)
    }

    pub fn load(&mut self, text: &str) {
        self.press(&(ctrl('n') + &pasted(text)));
        while self.terminal.receive(50 * QUIET).is_some() {}
    }
}
