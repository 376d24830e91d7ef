//! A temporary home folder, which is also where the program runs.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use crate::binary::RULEBENCH;
use crate::terminal::{Terminal, command};

pub const STATE: &str = ".local/state/rulebench";

pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().expect("a temporary folder"))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        self.path(name).parent().into_iter().try_for_each(fs::create_dir_all).expect("its folder");
        fs::write(self.path(name), contents).expect("a file");
    }

    /// Empty if there is no such file.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// Runs a line of `sh`, in which `$0` is the program.
    pub fn shell(&self, line: &str) -> Terminal {
        Terminal::open(command(self.0.path(), &["sh", "-c", line, RULEBENCH]), 80, 24)
    }

    /// Starts the editor, and waits for its first frame.
    pub fn start(&self, arguments: &str) -> Terminal {
        let mut terminal = self.shell(&format!("exec \"$0\" {arguments}"));
        terminal.wait_until("first frame", |screen| screen.alternate_screen() && screen.hide_cursor());
        terminal
    }
}
