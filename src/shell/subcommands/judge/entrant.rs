//! The programs that the arguments name, and the command that runs each.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::build::{self, Prepared};
use super::process::Runner;
use super::tools::Tools;
use crate::notation::Limits;
use crate::notation::kinds::Kind;
use crate::practice::judge::Halt;
use crate::practice::starter::{CodeLanguage, clues, quoted};
use crate::shell::storage::files;
use crate::wording::{Words, full_name, say, stem};

pub const MOST_PROGRAMS: usize = 600;

pub struct Entrant {
    /// The puzzle that the program is for.
    pub kind: Kind,
    pub target: Target,
}

pub enum Target {
    File(PathBuf),
    /// A program and its arguments. Never empty.
    Command(Vec<OsString>),
}

impl Entrant {
    pub fn of_file(kind: Kind, file: PathBuf) -> Self {
        Self { kind, target: Target::File(file) }
    }

    /// One entrant for each file, unless the "files" are really a command that was typed without its `--`.
    pub fn of_files(words: &Words, kind: Kind, files: Vec<PathBuf>) -> Result<Vec<Self>> {
        if files.len() > MOST_PROGRAMS {
            bail!(say!(words, "judge-too-many-files", count = files.len(), limit = MOST_PROGRAMS));
        }
        if let [folder] = files.as_slice()
            && folder.is_dir()
        {
            bail!("{}\n    rulebench judge {}", say!(words, "judge-folder-alone"), as_typed(&files));
        }
        if files.len() < 2 || !is_a_command(&files[0]) {
            return Ok(files.into_iter().map(|file| Self::of_file(kind, file)).collect());
        }
        let arguments = &files[1..];
        if arguments.len() > 1 {
            let are_sources = arguments.iter().all(|file| CodeLanguage::of_file(file).is_some());
            let line = if are_sources { as_typed(arguments) } else { format!("-- {}", as_typed(&files)) };
            bail!("{}\n    rulebench judge {} {line}", say!(words, "judge-meant"), kind.name());
        }
        Ok(vec![Self { kind, target: Target::Command(files.into_iter().map(Into::into).collect()) }])
    }

    pub fn name(&self) -> String {
        match &self.target {
            Target::File(path) => full_name(path),
            Target::Command(command) => full_name(Path::new(&command[0])),
        }
    }

    pub fn language(&self) -> Option<&'static CodeLanguage> {
        match &self.target {
            Target::File(path) => CodeLanguage::of_file(path),
            Target::Command(command) => CodeLanguage::of_interpreter(Path::new(&command[0]))
                .or_else(|| command.iter().find_map(|word| CodeLanguage::of_file(Path::new(word)))),
        }
    }

    pub fn prepare(&self, words: &Words, tools: &Tools, runner: &Runner) -> Result<Prepared, Halt> {
        let file = match &self.target {
            Target::Command(command) => return Ok(Prepared::as_it_is(command.clone())),
            Target::File(path) => path,
        };
        if let Err(error) = files::ensure_ordinary(file).and_then(|()| file.metadata()) {
            return Ok(Prepared::Impossible(words.io_error(&error)));
        }
        let Some(language) = self.language() else {
            // Without a folder, a program would be looked for on the PATH.
            return Ok(Prepared::as_it_is(vec![Path::new(".").join(file).into()]));
        };
        let Some(tool) = tools.find(language, runner)? else {
            let advice =
                say!(words, "judge-install", language = language.title, package = language.tool.package);
            return Ok(Prepared::Impossible(advice));
        };
        build::prepare(words, file, &language.build, tool, runner)
    }

    /// Why a file that fails may not be the program that was meant.
    pub fn doubt(&self, words: &Words) -> Option<String> {
        let Target::File(path) = &self.target else { return None };
        if self.language().is_none() {
            let source = newer_source(path)?;
            return Some(say!(words, "judge-not-rebuilt", source = full_name(&source)));
        }
        files::ensure_ordinary(path).ok()?;
        let code = files::read_source(path, Limits::EDITOR).ok()?.text;
        let is_another = |&kind: &Kind| kind != self.kind;
        if let Some(other) = clues::named_in_comment(&code) {
            return is_another(&other).then(|| say!(words, "judge-other-puzzle", kind = other.name()));
        }
        let other = clues::named_in(&stem(path)).filter(is_another)?;
        Some(say!(words, "judge-other-name", kind = other.name()))
    }

    pub fn did_not_start(&self, words: &Words, reason: &str) -> String {
        say!(words, "judge-cannot-start", program = self.name(), reason = reason)
    }

    /// Why the system could not start the entrant's command, in words.
    pub fn refusal(&self, words: &Words, error: &io::Error) -> String {
        let reason = words.io_error(error);
        match &self.target {
            Target::File(_) if self.language().is_some() => reason,
            Target::File(_) => say!(words, "judge-no-program", reason = reason),
            Target::Command(_) => say!(words, "judge-no-command", reason = reason),
        }
    }
}

/// A source file that has changed since the program was built, such as `mine.c` for `mine`.
fn newer_source(program: &Path) -> Option<PathBuf> {
    let changed = |path: &Path| path.metadata().and_then(|metadata| metadata.modified()).ok();
    let built = changed(program)?;
    let compiled = CodeLanguage::ALL.into_iter().filter(|language| language.makes_executables());
    compiled
        .map(|language| program.with_extension(language.endings[0]))
        .find(|source| changed(source) > Some(built))
}

/// Whether a word is an installed command, such as `python3` or `ruby`, and not somebody's own program.
fn is_a_command(word: &Path) -> bool {
    let mut name = word.as_os_str().to_owned();
    name.push(EXE_SUFFIX);
    let path = env::var_os("PATH").unwrap_or_default();
    let is_on_the_path = env::split_paths(&path).any(|folder| folder.join(&name).is_file());
    CodeLanguage::of_interpreter(word).is_some() || is_on_the_path && !Path::new(&name).exists()
}

fn as_typed(words: &[PathBuf]) -> String {
    words.iter().map(|word| quoted(&full_name(word))).collect::<Vec<_>>().join(" ")
}
