//! From a source file to the command that runs it. What has to be compiled is compiled once, into a temporary
//! folder.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use tempfile::TempDir;

use super::java;
use super::process::{Runner, TOOL_TIME};
use crate::practice::judge::{Activity, Ending, Halt, Program, Run};
use crate::practice::starter::Build;
use crate::wording::{Words, say};

pub enum Prepared {
    /// The program can be run. The folder holds what was built, and is deleted when this is dropped.
    Ready {
        command: Vec<OsString>,
        _folder: Option<TempDir>,
    },
    Rejected(CompilerError),
    /// Why the program cannot be run, through no fault of its code.
    Impossible(String),
}

impl Prepared {
    pub fn as_it_is(command: Vec<OsString>) -> Self {
        Self::Ready { command, _folder: None }
    }
}

/// A failed compilation. The judge sees a program that fails at once, like a script with a syntax error.
pub struct CompilerError(Run);

impl Program for CompilerError {
    fn run(&mut self, _: String, _: Duration, _: Activity) -> Result<Run, Halt> {
        Ok(self.0.clone())
    }
}

pub fn prepare(
    words: &Words,
    file: &Path,
    build: &Build,
    tool: &str,
    runner: &Runner,
) -> Result<Prepared, Halt> {
    if *build == Build::Nothing {
        return Ok(Prepared::as_it_is(vec![tool.into(), file.into()]));
    }
    let folder = match TempDir::with_prefix("rulebench-") {
        Ok(folder) => folder,
        Err(error) => {
            let reason = words.io_error(&error);
            return Ok(Prepared::Impossible(say!(words, "judge-no-temporary-folder", reason = reason)));
        }
    };
    let (compiled, command) = match build {
        Build::Executable { flags, judges_flags } => {
            let program = folder.path().join(format!("mine{EXE_SUFFIX}")).into_os_string();
            let mut compiling = vec![tool.into(), file.into(), "-o".into(), program.clone()];
            compiling.extend(flags.iter().chain(*judges_flags).map(OsString::from));
            (runner.run_tool(&compiling)?, vec![program])
        }
        _ => java::compile(words, tool, file, folder.path(), runner)?,
    };
    Ok(match compiled.ending {
        Ending::Finished => Prepared::Ready { command, _folder: Some(folder) },
        Ending::TimedOut => {
            Prepared::Impossible(say!(words, "judge-build-too-long", seconds = TOOL_TIME.as_secs()))
        }
        Ending::Failed(_) | Ending::Flooded => {
            Prepared::Rejected(CompilerError(Run { output: String::new(), ..compiled }))
        }
    })
}
