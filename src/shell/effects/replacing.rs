//! Replacing one of the user's files: asking first, making a backup, and restoring a backup.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Result, anyhow};

use super::contents::Contents;
use super::lessons;
use crate::app::overlay::Topic;
use crate::app::{App, Effect, FileWrite, OldContents, Scene, Stamp};
use crate::notation::ReadOptions;
use crate::shell::storage::files;
use crate::shell::storage::state_folder::backups::Backups;
use crate::wording::{Words, say, short_name};

fn holds_now(words: &Words, contents: &Contents) -> String {
    contents.sentence(words, say!(words, "subject-file"))
}

/// Asks whether to replace a file, giving `reason` and saying what the file holds. A yes runs `effect`.
pub fn ask(app: &mut App, path: &Path, reason: &str, effect: Effect) {
    let contents = Contents::of(path, app.kind());
    let mut question = format!("{reason}\n{}", holds_now(&app.words, &contents));
    if !matches!(contents, Contents::Nothing) {
        question += &format!("\n{}", say!(app.words, "copy-is-kept"));
    }
    app.ask_before(Topic::ReplaceFile, question, effect);
}

fn go_on_first(app: &mut App, go_on: impl FnOnce(&mut App) -> Result<()> + 'static) {
    app.effects.push_front(Effect::Then(Box::new(|app| go_on(app).map_err(|error| error.to_string()))));
}

/// Queues a write ahead of all other effects. `go_on` runs once the write has succeeded.
pub fn request(app: &mut App, write: FileWrite, go_on: impl FnOnce(&mut App) -> Result<()> + 'static) {
    go_on_first(app, go_on);
    app.effects.push_front(Effect::Write(write));
}

/// Like `request`, but asks first if the file exists. `reason` begins the question.
pub fn request_or_ask(
    app: &mut App,
    write: FileWrite,
    reason: &str,
    go_on: impl FnOnce(&mut App) -> Result<()> + 'static,
) -> Result<()> {
    let path = write.path.clone();
    files::ensure_replaceable(&path).map_err(|error| files::cannot_write(&app.words, &path, &error))?;
    if path.exists() {
        go_on_first(app, go_on);
        ask(app, &path, reason, Effect::Write(write));
    } else {
        request(app, write, go_on);
    }
    Ok(())
}

/// Writes a file, after a backup if one is due. If the backup fails, it asks whether to write anyway, because
/// saving must stay possible without a state folder.
pub fn write(app: &mut App, backups: &mut Backups, write: FileWrite) -> Result<()> {
    let words = &app.words;
    let path = &write.path;
    files::ensure_replaceable(path).map_err(|error| files::cannot_write(words, path, &error))?;
    let needs_backup = match write.old {
        OldContents::BackUp => true,
        OldContents::BackUpUnlessOwn => !backups.is_own(path),
        OldContents::Lose => false,
    };
    if needs_backup {
        if let Err(error) = backups.keep(path, write.change.clone()) {
            ask_to_do_without_backup(app, write, &error);
            return Ok(());
        }
        let tidy = backups.tidying();
        app.jobs.push(Box::new(|wake| {
            // Wake the loop at once, so that the next frame does not wait for the tidying.
            wake();
            tidy();
        }));
    }
    files::write(path, &write.bytes).map_err(|error| files::cannot_write(words, path, &error))?;
    backups.note_written(path, &write.bytes);
    app.confirm_write();
    Ok(())
}

fn ask_to_do_without_backup(app: &mut App, write: FileWrite, error: &io::Error) {
    let words = &app.words;
    let reason = say!(words, "ask-no-backup", file = short_name(&write.path), reason = words.io_error(error));
    let question = format!("{reason}\n{}", holds_now(words, &Contents::of(&write.path, app.kind())));
    app.ask_before(
        Topic::ReplaceFile,
        question,
        Effect::Write(FileWrite { old: OldContents::Lose, ..write }),
    );
}

pub fn restore(app: &mut App, backups: &Backups, time: Stamp, path: PathBuf) -> Result<()> {
    let words = &app.words;
    let file = short_name(&path);
    let cannot_read =
        |error| anyhow!(say!(words, "cannot-read", source = file.as_str(), reason = words.io_error(&error)));
    let copy = backups.path(time).map_err(cannot_read)?;
    let write = FileWrite::new(&path, fs::read(&copy).map_err(cannot_read)?, OldContents::BackUp);
    let reason = Contents::of(&copy, app.kind()).sentence(words, say!(words, "subject-old-version"));
    request_or_ask(app, write, &reason, move |app| {
        show_restored(app, &path)?;
        app.tell(say!(app.words, "restored", file = file));
        Ok(())
    })
}

/// Opens a file that has been restored, unless that would end another lesson.
fn show_restored(app: &mut App, path: &Path) -> Result<()> {
    let path = files::resolved(path);
    if app.scene() != Scene::Tab {
        return if lessons::is_on_show(app, &path) { lessons::reload(app) } else { Ok(()) };
    }
    let link = app.tab().document().link().filter(|link| link.path == path);
    match Contents::of(&path, app.kind()) {
        Contents::Lesson(_) => lessons::present_file(app, &path),
        Contents::Puzzles { pages, .. } if link.is_none() && pages[0].puzzle.kind() == app.kind() => {
            super::load_file(app, &path, &ReadOptions::default())
        }
        // The restored file may hold no puzzles. It has been restored all the same, so that is no error.
        _ if link.is_some() => super::revert(app).or(Ok(())),
        _ => Ok(()),
    }
}
