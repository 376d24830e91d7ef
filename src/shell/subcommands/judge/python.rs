//! Finds a file, such as `json.py`, that Python takes in place of one of its own modules.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::entrant::{Entrant, Target};
use super::process::Runner;
use super::tools::Tools;
use crate::notation::{Limits, pattern};
use crate::practice::judge::{Halt, Report, Shortcoming};
use crate::practice::starter::CodeLanguage;
use crate::shell::storage::files;
use crate::wording::stem;

/// Prints the modules that importing its arguments loads from a folder.
const LOADED_MODULES: &str = "
import sys
before = set(sys.modules)
for name in sys.argv[1:]:
    try: __import__(name)
    except ImportError: pass
print(*sorted(set(sys.modules) - before - set(sys.builtin_module_names)))
";

/// The file that makes a Python program fail by hiding a module. It is blamed only if the program failed on
/// the first puzzle, or if its errors mention that module.
pub fn impostor(
    entrant: &Entrant,
    report: &Report,
    tools: &Tools,
    runner: &Runner,
) -> Result<Option<PathBuf>, Halt> {
    let Target::File(program) = &entrant.target else { return Ok(None) };
    let Some(flaw) = &report.flaw else { return Ok(None) };
    if flaw.shortcoming == Shortcoming::Wrong || entrant.language() != Some(&CodeLanguage::PYTHON) {
        return Ok(None);
    }
    let Some(python) = tools.find(&CodeLanguage::PYTHON, runner)? else { return Ok(None) };
    let is_involved = |file: &PathBuf| report.tried == 1 || flaw.errors.contains(&stem(file));
    Ok(hiding_files(python, program, runner)?.into_iter().find(is_involved))
}

/// The files beside a program that hide a module which it needs, directly or through another.
fn hiding_files(python: &str, program: &Path, runner: &Runner) -> Result<Vec<PathBuf>, Halt> {
    let code = files::read_source(program, Limits::EDITOR).unwrap_or_default().text;
    let imports = pattern!(r"(?m)^\s*(?:from\s+(\w+)|import\s+(\w+(?:,\s*\w+)*))").captures_iter(&code);
    let names = imports.flat_map(|import| import.extract::<1>().1[0].split(',')).map(str::trim);
    // With `-I`, Python looks in no folder of the user's.
    let command =
        Vec::from_iter([python, "-I", "-c", LOADED_MODULES].into_iter().chain(names).map(OsString::from));
    let modules = runner.run_tool(&command)?.output;

    // Comparing with the folder's listing tells `Random.py` from `random.py` on every system, as Python does.
    let neighbours = files::folder_of(program).read_dir().into_iter().flatten().flatten();
    let names = Vec::from_iter(neighbours.map(|entry| entry.file_name()));
    let needed = modules.split_whitespace().map(|module| OsString::from(format!("{module}.py")));
    Ok(needed.filter(|name| names.contains(name)).map(|name| program.with_file_name(name)).collect())
}
