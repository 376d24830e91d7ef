//! One run of somebody's program: without a shell, within limits, and with nothing left running.

use std::cell::Cell;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::gauge::Gauge;
use super::interrupt::{Interrupt, Pause};
use crate::practice::judge::{Activity, Ending, Exit, Halt, OUTPUT_MEBIBYTES, Program, Run};

/// The longest that a compiler may take.
pub const TOOL_TIME: Duration = Duration::from_secs(120);
/// How many bytes are kept from the end of standard error.
const ERROR_BYTES: usize = 8 << 10;
/// How often a silent program is looked at.
const TICK: Duration = Duration::from_millis(10);
/// The most that one tick adds to a program's time. A longer gap means that Rulebench was stopped or the
/// machine slept.
const LONGEST_TICK: Duration = Duration::from_millis(250);
/// How long to wait for the remaining output after a run. A child that has left the program's process group
/// can hold the pipes open for ever.
const LAST_OUTPUT: Duration = Duration::from_secs(1);

const ENVIRONMENT: [(&str, &str); 6] = [
    // This tells a standalone starter to follow the protocol.
    ("RULEBENCH_JUDGE", "1"),
    ("NO_COLOR", "1"),
    ("PYTHON_COLORS", "0"),
    // On Windows, Python would write to a pipe in the local code page.
    ("PYTHONUTF8", "1"),
    ("PYTHONIOENCODING", "utf-8"),
    // Judging leaves nothing behind in somebody's folder.
    ("PYTHONDONTWRITEBYTECODE", "1"),
];

pub struct Runner<'a> {
    interrupt: &'a Interrupt,
    /// Says whether to end the run early, for a reason other than an interrupt.
    stop: &'a dyn Fn() -> bool,
    pause: &'a Pause,
    /// Called on every tick with what the present run is for.
    tell: &'a dyn Fn(Activity),
    /// Whether the program has had to wait, perhaps for a core, while it was tried on puzzles.
    pub has_waited: Cell<bool>,
}

/// A command that the judge can run as a `Program`.
pub struct Process<'a> {
    pub runner: &'a Runner<'a>,
    pub command: &'a [OsString],
}

impl Program for Process<'_> {
    fn run(&mut self, input: String, limit: Duration, activity: Activity) -> Result<Run, Halt> {
        self.runner.run(self.command, input, limit, activity)
    }
}

impl<'a> Runner<'a> {
    pub fn new(
        interrupt: &'a Interrupt,
        stop: &'a dyn Fn() -> bool,
        pause: &'a Pause,
        tell: &'a dyn Fn(Activity),
    ) -> Self {
        Self { interrupt, stop, pause, tell, has_waited: false.into() }
    }

    fn is_stopped(&self) -> bool {
        (self.stop)() || self.interrupt.status().is_some()
    }

    /// Runs a compiler or an interpreter for a job of its own, such as a build or a version check.
    pub fn run_tool(&self, command: &[OsString]) -> Result<Run, Halt> {
        self.run(command, String::new(), TOOL_TIME, Activity::Preparing)
    }

    fn run(
        &self,
        command: &[OsString],
        input: String,
        limit: Duration,
        activity: Activity,
    ) -> Result<Run, Halt> {
        if self.is_stopped() {
            return Err(Halt::Stopped);
        }
        let mut elapsed = Duration::ZERO;
        let mut last_look = Instant::now();
        let mut family = Family::start(command, self.pause).map_err(Halt::CannotStart)?;
        let mut capture = Capture::start(&mut *family.child, input);
        let mut gauge = Gauge::new(family.child.id());
        let ending = loop {
            self.pause.take_if_due();
            capture.take_in(TICK);
            elapsed += last_look.elapsed().min(LONGEST_TICK);
            last_look = Instant::now();
            if self.is_stopped() {
                return Err(Halt::Stopped);
            }
            if capture.is_flooded() {
                break Ending::Flooded;
            }
            // Wait for the program itself, not for its group: as process 1 of a container, Rulebench also
            // inherits the program's orphans.
            if let Some(status) = family.child.inner_mut().try_wait().map_err(Halt::CannotStart)? {
                break ending(status);
            }
            if matches!(activity, Activity::Trying { .. }) && gauge.shows_waiting(elapsed) {
                self.has_waited.set(true);
            }
            if elapsed > limit {
                break Ending::TimedOut;
            }
            (self.tell)(activity);
        };
        drop(family);
        capture.take_the_rest();
        let ending = if capture.is_flooded() { Ending::Flooded } else { ending };
        let [output, errors] =
            [capture.output, capture.errors].map(|it| String::from_utf8_lossy(&it).into_owned());
        Ok(Run { output, errors, ending, elapsed })
    }
}

fn ending(status: ExitStatus) -> Ending {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Ending::Failed(Exit::Signal(signal));
    }
    if status.success() {
        Ending::Finished
    } else {
        Ending::Failed(Exit::Status(status.code().unwrap_or(-1)))
    }
}

/// A program and its children. Dropping it ends them all.
struct Family<'a> {
    child: Box<dyn ChildWrapper>,
    pause: &'a Pause,
}

impl<'a> Family<'a> {
    fn start(words: &[OsString], pause: &'a Pause) -> io::Result<Self> {
        let mut command = CommandWrap::with_new(&words[0], |command| {
            command.args(&words[1..]).envs(ENVIRONMENT);
            // Node.js would colour its answers, whatever `NO_COLOR` says.
            command.env_remove("FORCE_COLOR").env_remove("CLICOLOR_FORCE");
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let child = command.spawn()?;
        pause.process_groups().insert(child.id());
        Ok(Self { child, pause })
    }
}

impl Drop for Family<'_> {
    fn drop(&mut self) {
        self.pause.process_groups().remove(&self.child.id());
        // Errors are ignored: the processes may all have ended by themselves.
        _ = self.child.start_kill();
        _ = self.child.inner_mut().wait();
    }
}

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

/// Each pipe has a thread, so that a full one holds up neither the others nor the clock.
struct Capture {
    /// `None` once both pipes have closed.
    chunks: Option<Receiver<Chunk>>,
    output: Vec<u8>,
    errors: Vec<u8>,
}

impl Capture {
    fn start(child: &mut dyn ChildWrapper, input: String) -> Self {
        let (sender, chunks) = mpsc::sync_channel(16);
        if let Some(mut stdin) = child.stdin().take()
            && let Some(stdout) = child.stdout().take()
            && let Some(stderr) = child.stderr().take()
        {
            // A failed write is ignored: if the program stops reading, its missing answers show that.
            thread::spawn(move || _ = stdin.write_all(input.as_bytes()));
            forward(stdout, Chunk::Output, sender.clone());
            forward(stderr, Chunk::Errors, sender);
        }
        Self { chunks: Some(chunks), output: Vec::new(), errors: Vec::new() }
    }

    fn take_in(&mut self, patience: Duration) {
        // A program closes its pipes a moment before it has ended.
        let Some(chunks) = &self.chunks else { return thread::sleep(patience / 10) };
        match chunks.recv_timeout(patience) {
            Ok(Chunk::Output(bytes)) => self.output.extend(bytes),
            Ok(Chunk::Errors(bytes)) => {
                self.errors.extend(bytes);
                self.errors.drain(..self.errors.len().saturating_sub(ERROR_BYTES));
            }
            Err(RecvTimeoutError::Disconnected) => self.chunks = None,
            Err(RecvTimeoutError::Timeout) => {}
        }
    }

    fn take_the_rest(&mut self) {
        let started = Instant::now();
        while self.chunks.is_some() && !self.is_flooded() && started.elapsed() < LAST_OUTPUT {
            self.take_in(TICK);
        }
    }

    fn is_flooded(&self) -> bool {
        self.output.len() > OUTPUT_MEBIBYTES << 20
    }
}

fn forward(mut pipe: impl Read + Send + 'static, chunk: fn(Vec<u8>) -> Chunk, sender: SyncSender<Chunk>) {
    thread::spawn(move || {
        let mut buffer = vec![0; 64 << 10];
        while let Ok(count @ 1..) = pipe.read(&mut buffer)
            && sender.send(chunk(buffer[..count].to_vec())).is_ok()
        {}
    });
}
