//! A program on a real pseudo-terminal, with a home folder of its own. The benchmarks use this file too.
#![allow(dead_code, reason = "the tests and the benchmarks each use a part")]

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const PAGE_DOWN: &str = "\x1b[6~";

/// Only a program that hangs takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub fn ctrl(letter: char) -> String {
    char::from(letter as u8 & 0x1f).into()
}

pub fn pasted(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

/// A command that sees nothing of the user's environment.
pub fn command(home: &Path, words: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
    command.env_clear();
    command.cwd(home);
    command.env("HOME", home);
    command.env("PATH", "/usr/bin:/bin:/usr/games");
    command.env("TERM", "xterm-256color");
    command.env("LANG", "C.UTF-8");
    command
}

struct Line {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    /// Each piece of output, with the moment at which it arrived.
    output: Receiver<(Instant, Vec<u8>)>,
}

pub struct Terminal {
    pub started: Instant,
    /// All that the program has written.
    pub transcript: Vec<u8>,
    child: Box<dyn Child + Send + Sync>,
    parser: vt100::Parser,
    /// `None` once the terminal has hung up.
    line: Option<Line>,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

impl Terminal {
    pub fn open(command: CommandBuilder, columns: u16, rows: u16) -> Self {
        let pair = native_pty_system().openpty(size(columns, rows)).expect("a pseudo-terminal");
        let mut reader = pair.master.try_clone_reader().expect("its output");
        let keys = pair.master.take_writer().expect("its input");
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut buffer)
                && sender.send((Instant::now(), buffer[..length].to_vec())).is_ok()
            {}
        });
        let child = pair.slave.spawn_command(command).expect("the program starts");
        let parser = vt100::Parser::new(rows, columns, 0);
        let line = Line { master: pair.master, keys, output };
        Self { started: Instant::now(), transcript: Vec::new(), child, parser, line: Some(line) }
    }

    fn line(&mut self) -> &mut Line {
        self.line.as_mut().expect("the terminal is still there")
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().expect("a process")
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().contents()
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.line().keys.write_all(keys.as_bytes()).expect("the keys are sent");
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows, columns);
        self.line().master.resize(size(columns, rows)).expect("the size changes");
        self
    }

    /// Takes in one piece of output, and returns when it arrived.
    pub fn receive(&mut self, timeout: Duration) -> Option<Instant> {
        let (arrived, bytes) = self.line().output.recv_timeout(timeout).ok()?;
        self.parser.process(&bytes);
        self.transcript.extend(bytes);
        Some(arrived)
    }

    /// Returns when the output arrived that made the screen right.
    pub fn wait_until(&mut self, wanted: &str, holds: impl Fn(&vt100::Screen) -> bool) -> Instant {
        let mut arrived = Instant::now();
        let due = arrived + PATIENCE;
        while !holds(self.screen()) {
            let in_time = self.receive(PATIENCE).filter(|&arrived| arrived < due);
            arrived = in_time.unwrap_or_else(|| panic!("no {wanted} on:\n{}", self.text()));
        }
        arrived
    }

    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.wait_until(&format!("{text:?}"), |screen| screen.contents().contains(text));
        self
    }

    pub fn stops_seeing(&mut self, text: &str) -> &mut Self {
        self.wait_until(&format!("end of {text:?}"), |screen| !screen.contents().contains(text));
        self
    }

    /// Takes in output until it pauses.
    pub fn settle(&mut self) {
        let due = Instant::now() + PATIENCE;
        while let Some(arrived) = self.receive(Duration::from_millis(30)) {
            assert!(arrived < due, "the output never pauses:\n{}", self.text());
        }
    }

    /// Whether keys reach the program one by one, as the kernel has it.
    pub fn is_raw(&mut self) -> bool {
        let modes = self.line().master.get_termios().expect("the terminal's modes");
        modes.local_flags.bits() & rustix::termios::LocalModes::ICANON.bits() == 0
    }

    /// Closes the terminal. The last keys must cause some output, which is what ends the reading thread.
    pub fn hang_up(&mut self, last_keys: &str) {
        let Line { mut keys, output, .. } = self.line.take().expect("the terminal is still there");
        drop(output);
        keys.write_all(last_keys.as_bytes()).expect("the keys are sent");
    }

    /// Waits for the program to end.
    pub fn status(&mut self) -> u32 {
        let due = Instant::now() + PATIENCE;
        while self.line.is_some() && self.receive(PATIENCE).is_some_and(|arrived| arrived < due) {}
        loop {
            match self.child.try_wait().expect("the process can be asked") {
                Some(status) => return status.exit_code(),
                None => assert!(Instant::now() < due, "the program does not end:\n{}", self.text()),
            }
            thread::sleep(Duration::from_millis(5));
        }
    }

    pub fn signal(&mut self, signal: rustix::process::Signal) -> &mut Self {
        let pid = rustix::process::Pid::from_raw(self.pid() as i32).expect("a process id");
        rustix::process::kill_process(pid, signal).expect("the signal is sent");
        self
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal(rustix::process::Signal::KILL);
            _ = self.child.wait();
        }
    }
}
