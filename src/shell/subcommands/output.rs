//! `--output`: a finished text goes to standard output, or whole into a file.

use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Result, bail};
use clap::{Arg, ArgAction, ArgMatches, ValueHint, value_parser};

use crate::shell::storage::file_type::Product;
use crate::shell::storage::files;
use crate::shell::storage::state_folder::StateFolder;
use crate::wording::{Words, full_name, say};

/// `--output FILE` and `--force`.
pub fn flags(words: &Words) -> [Arg; 2] {
    let flag =
        |id: &'static str, help| Arg::new(id).long(id).help(help).help_heading(say!(words, "cli-options"));
    [
        flag("output", say!(words, "cli-output"))
            .short('o')
            .value_name("FILE")
            .value_parser(value_parser!(PathBuf))
            .value_hint(ValueHint::FilePath),
        flag("force", say!(words, "cli-force")).action(ArgAction::SetTrue).requires("output"),
    ]
}

/// The file that `--output` names. `None` means standard output: the flag is missing, or names `-`.
pub fn path(matches: &ArgMatches) -> Option<&Path> {
    matches.get_one::<PathBuf>("output").map(PathBuf::as_path).filter(|path| path.as_os_str() != "-")
}

/// Writes the text where the `flags` say.
pub fn deliver(words: &Words, matches: &ArgMatches, product: Product, text: &str) -> Result<()> {
    ensure_writable(words, matches, product)?;
    let Some(path) = path(matches) else { return print(words, text) };
    if path.exists() {
        let backups = StateFolder::of_user().backups();
        // `--force` is the user's consent, so a script goes on where there is no state folder.
        _ = backups.keep(path, None);
        backups.tidying()();
    }
    files::write(path, text).map_err(|error| files::cannot_write(words, path, &error))
}

/// Fails if `deliver` would, as far as that can be told beforehand. Call it before long work.
pub fn ensure_writable(words: &Words, matches: &ArgMatches, product: Product) -> Result<()> {
    let Some(path) = path(matches) else { return Ok(()) };
    let cannot_write = |error| files::cannot_write(words, path, &error);
    // Folders come first, so that nobody is told to try `--force` on one.
    if path.to_string_lossy().ends_with(path::is_separator) {
        return Err(cannot_write(ErrorKind::IsADirectory.into()));
    }
    files::ensure_ordinary(path).map_err(cannot_write)?;
    product.ensure_fits(words, path)?;
    if files::resolved(path).parent().is_some_and(|folder| !folder.is_dir()) {
        return Err(cannot_write(ErrorKind::NotFound.into()));
    }
    if !matches.get_flag("force") && path.symlink_metadata().is_ok() {
        bail!(say!(words, "output-exists", file = full_name(path)));
    }
    Ok(())
}

pub fn print(words: &Words, text: &str) -> Result<()> {
    let mut output = io::stdout().lock();
    match output.write_all(text.as_bytes()).and_then(|()| output.flush()) {
        // A reader that has seen enough and closed the pipe is no error.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            bail!(say!(words, "output-failed", reason = words.io_error(&error)))
        }
        _ => Ok(()),
    }
}
