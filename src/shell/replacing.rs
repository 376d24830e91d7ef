//! Replacing one of the user's files: the question before it, the backup, and bringing that back.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::backups::Backups;
use super::contents::Contents;
use super::{effects, files, lessons};
use crate::app::overlay::Topic;
use crate::app::{App, Effect, OldContents, Scene, Stamp};
use crate::wording::say;

/// Gives the reason for asking, and says what is in the file. `effect` replaces it.
pub fn ask(app: &mut App, path: &Path, reason: &str, effect: Effect) {
    let contents = Contents::of(&app.words, path, app.kind());
    let mut question = format!("{reason}\n{}", contents.sentence(&app.words));
    if !matches!(contents, Contents::Nothing) {
        question += &format!("\n{}", say!(app.words, "copy-is-kept"));
    }
    app.ask_before(Topic::ReplaceFile, question, effect);
}

/// Has a file written before any other effect, and goes on once that has succeeded.
pub fn request(
    app: &mut App,
    path: &Path,
    bytes: Vec<u8>,
    old: OldContents,
    go_on: impl FnOnce(&mut App) -> Result<()> + 'static,
) {
    app.effects.push_front(Effect::Then(Box::new(|app| go_on(app).map_err(|error| error.to_string()))));
    app.effects.push_front(Effect::Write { path: path.into(), bytes, old });
}

/// Asks first if a backup is due and cannot be made. Saving must stay possible without a state folder.
pub fn write(
    app: &mut App,
    backups: &mut Backups,
    path: PathBuf,
    bytes: Vec<u8>,
    old: OldContents,
) -> Result<()> {
    let words = &app.words;
    let needs_backup = match old {
        OldContents::Keep => true,
        OldContents::KeepUnlessOwn => !backups.is_own(&path),
        OldContents::Lose => false,
    };
    files::ensure_replaceable(&path).map_err(|error| files::cannot_write(words, &path, &error))?;
    if needs_backup && let Err(error) = backups.keep(&path) {
        let reason =
            say!(words, "ask-no-backup", file = files::short_name(&path), reason = words.io_error(&error));
        let question = format!("{reason}\n{}", Contents::of(words, &path, app.kind()).sentence(words));
        app.ask_before(Topic::ReplaceFile, question, Effect::Write { path, bytes, old: OldContents::Lose });
        return Ok(());
    }
    if needs_backup {
        let tidy = backups.tidying();
        app.jobs.push(Box::new(|wake| {
            // The frame has nothing to wait for.
            wake();
            tidy();
        }));
    }
    files::write(&path, &bytes).map_err(|error| files::cannot_write(words, &path, &error))?;
    backups.note_written(&path, &bytes);
    app.confirm_write();
    Ok(())
}

/// As `request`, for a file that has nothing to do with what is on show. It asks if there is one already.
pub fn request_or_ask(
    app: &mut App,
    path: &Path,
    bytes: Vec<u8>,
    go_on: impl FnOnce(&mut App) -> Result<()> + 'static,
) -> Result<()> {
    files::ensure_replaceable(path).map_err(|error| files::cannot_write(&app.words, path, &error))?;
    request(app, path, bytes, OldContents::Keep, go_on);
    if path.exists()
        && let Some(write) = app.effects.pop_front()
    {
        ask(app, path, &say!(app.words, "ask-replace", file = files::short_name(path)), write);
    }
    Ok(())
}

pub fn restore(app: &mut App, backups: &Backups, time: Stamp, path: PathBuf) -> Result<()> {
    let words = &app.words;
    let file = files::short_name(&path);
    let bytes = backups.read(time).map_err(|error| {
        anyhow!(say!(words, "cannot-read", source = file.as_str(), reason = words.io_error(&error)))
    })?;
    request_or_ask(app, &path.clone(), bytes, move |app| {
        show_restored(app, &path)?;
        app.tell(say!(app.words, "restored", file = file));
        Ok(())
    })
}

/// Opens a file that has been brought back, where that ends no other lesson.
fn show_restored(app: &mut App, path: &Path) -> Result<()> {
    let path = files::resolved(path);
    if app.scene() != Scene::Tab {
        return if lessons::is_on_show(app, &path) { lessons::reload(app) } else { Ok(()) };
    }
    let link = app.tab().document().link().filter(|link| link.path == path);
    match Contents::of(&app.words, &path, app.kind()) {
        Contents::Lesson(_) => lessons::present_file(app, &path),
        Contents::Puzzles { pages, .. } if link.is_none() && pages[0].puzzle.kind() == app.kind() => {
            effects::load_file(app, &path)
        }
        // It may hold no puzzles at all, and is back all the same.
        _ if link.is_some() => effects::revert(app).or(Ok(())),
        _ => Ok(()),
    }
}
