//! Everything that touches the world: arguments, the terminal, files and threads.

mod effects;
mod events;
mod parallel;
pub(crate) mod printing;
mod storage;
mod subcommands;
mod terminal;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::process::ExitCode;

use crate::wording::Words;
use subcommands::args;

/// The exit status for unreadable input, and for anything else that stops the program from doing its job.
const TROUBLE: u8 = 2;

/// Runs the program with the arguments of this process.
pub fn run() -> ExitCode {
    let words = Words::new(args::language());
    let outcome = args::run(words);
    ExitCode::from(outcome.unwrap_or_else(|error| {
        complain(&error.to_string());
        TROUBLE
    }))
}

/// Prints a message to standard error. Unlike `eprintln`, it does not panic if that is closed.
fn complain(message: &str) {
    _ = writeln!(io::stderr(), "rulebench: {message}");
}

/// A reader that has seen enough and closed the pipe is no error.
fn finish_output(written: io::Result<()>) -> anyhow::Result<()> {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
