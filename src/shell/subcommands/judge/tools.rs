//! Which interpreters and compilers are installed.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::sync::{Mutex, PoisonError};

use super::process::Runner;
use crate::practice::judge::{Ending, Halt};
use crate::practice::starter::{CodeLanguage, Tool};

/// A cache of the command that was found for each language, or `None` if none works.
#[derive(Default)]
pub struct Tools(Mutex<BTreeMap<&'static str, Option<&'static str>>>);

impl Tools {
    pub fn find(&self, language: &CodeLanguage, runner: &Runner) -> Result<Option<&'static str>, Halt> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&command) = known.get(language.title) {
            return Ok(command);
        }
        let command = first_that_works(&language.tool, runner)?;
        known.insert(language.title, command);
        Ok(command)
    }
}

/// The first of a tool's commands that runs and is not outdated. Being on the PATH is not enough: Windows and
/// macOS come with stubs that only offer to install the real thing.
fn first_that_works(tool: &Tool, runner: &Runner) -> Result<Option<&'static str>, Halt> {
    for &name in tool.commands {
        let question = Vec::from_iter([name].iter().chain(tool.version).map(OsString::from));
        let run = match runner.run_tool(&question) {
            Err(Halt::CannotStart(_)) => continue,
            run => run?,
        };
        let is_outdated =
            tool.outdated.is_some_and(|old| run.output.contains(old) || run.errors.contains(old));
        if run.ending == Ending::Finished && !is_outdated {
            return Ok(Some(name));
        }
    }
    Ok(None)
}
