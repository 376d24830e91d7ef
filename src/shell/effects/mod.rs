//! Performs what the app asks for, and opens puzzles.

mod contents;
mod exporting;
pub mod lessons;
mod replacing;
mod saving;

use std::path::Path;

use anyhow::{Error, Result, anyhow};

use super::storage::files::{self, Source, expanded};
use super::storage::state_folder::backups::Backups;
use super::storage::state_folder::typed_texts::TypedTexts;
use crate::app::bring_back::{self, Kept};
use crate::app::documents::{self, StoredFile};
use crate::app::overlay::Overlay;
use crate::app::{App, Effect, Scene};
use crate::notation::{self, ReadOptions};
use crate::wording::{say, short_name};

/// Performs the queued effects. It stops at the first that needs the terminal or the autosave, and returns
/// that one for the loop to perform.
pub fn perform(app: &mut App, backups: &mut Backups, typed_texts: &TypedTexts) -> Option<Effect> {
    while let Some(effect) = app.effects.pop_front() {
        let outcome = match effect {
            Effect::Quit | Effect::QuitUnsaved | Effect::Copy(_) | Effect::ForgetText(_) => {
                return Some(effect);
            }
            Effect::Open(path) => open_file(app, &expanded(&path)),
            Effect::OpenAgain { file, page } => open_again(app, &file, page),
            Effect::Revert => revert(app),
            Effect::Save(path, extent) => saving::save(app, &expanded(&path), extent),
            Effect::Overwrite(path, extent, form) => saving::overwrite(app, &path, extent, form),
            Effect::Draw(path) => exporting::draw(app, &expanded(&path)),
            Effect::Print(order) => exporting::print(app, order),
            Effect::Write(write) => replacing::write(app, backups, write),
            Effect::ListKept => list_kept(app, backups, typed_texts),
            // The user has discarded this text, so a failure to keep it is not reported.
            Effect::KeepText(typed) => typed_texts.add(&typed).map(drop).or(Ok(())),
            Effect::Restore(time, path) => replacing::restore(app, backups, time, expanded(&path)),
            Effect::Present(path) => lessons::present_file(app, &expanded(&path)),
            Effect::CreateLesson { path, text } => lessons::create(app, &expanded(&path), &text),
            Effect::SaveFromLesson(path) => lessons::save_as(app, &expanded(&path)),
            Effect::ReviseLesson(revision) => lessons::revise(app, revision),
            Effect::AppendStep { path, caption } => lessons::append_step(app, &expanded(&path), &caption),
            Effect::Then(go_on) => go_on(app).map_err(|reason| anyhow!(reason)),
            Effect::Complete(typed) => {
                if let Some(Overlay::Prompt(prompt)) = &mut app.overlay {
                    let (text, completions) = files::complete(&typed);
                    prompt.input = text.into();
                    prompt.completions = completions;
                }
                Ok(())
            }
        };
        if let Err(error) = outcome {
            app.refuse(error.to_string());
        }
    }
    None
}

fn list_kept(app: &mut App, backups: &Backups, typed_texts: &TypedTexts) -> Result<()> {
    let files = backups.all().into_iter().map(|(time, backup)| Kept::File(time, backup));
    let texts = typed_texts.all().into_iter().map(|(time, typed)| Kept::Text(time, typed));
    bring_back::list(app, files.chain(texts).collect()).map_err(Error::msg)
}

/// Loads a file as it is on disk. Unlike `open`, it does not resume unsaved changes to that file.
pub fn load_file(app: &mut App, path: &Path, options: &ReadOptions) -> Result<()> {
    load(app, &Source::read_file(&app.words, path)?, Some(path), options)
}

fn open_file(app: &mut App, path: &Path) -> Result<()> {
    open(app, &Source::read_file(&app.words, path)?, Some(path), &ReadOptions::default())
}

/// `path` is `None` for a text that cannot be saved back, such as standard input.
pub fn open(app: &mut App, source: &Source, path: Option<&Path>, options: &ReadOptions) -> Result<()> {
    let path = path.map(files::resolved);
    let resumed = match &path {
        Some(path) if app.scene() == Scene::Tab => {
            documents::resume(app, path, options).map_err(Error::msg)?
        }
        _ => None,
    };
    match resumed {
        Some(link) if link.checksum == files::checksum(&source.text) => {
            app.tell(say!(app.words, "changes-resumed", file = source.short_name()));
        }
        Some(_) => app.warn(say!(app.words, "changes-resumed-file-changed", file = source.short_name())),
        None => load(app, source, path.as_deref(), options)?,
    }
    Ok(())
}

fn load(app: &mut App, source: &Source, path: Option<&Path>, options: &ReadOptions) -> Result<()> {
    let words = &app.words;
    let kind = app.kind();
    let document = source.document(words, kind, path, options)?;
    let mut notice = say!(words, "opened", file = source.short_name(), count = document.pages.len());
    if let Some(doubt) = notation::doubt(kind, &source.text, options) {
        notice += &format!("\n{}", words.cause(&doubt));
    }
    let left = app.tab().document();
    let is_left_unsaved = app.scene() == Scene::Tab && left.has_unsaved_changes();
    if let Some(link) = left.link().filter(|link| is_left_unsaved && Some(link.path.as_path()) != path) {
        notice += &format!("\n{}", say!(words, "changes-kept", file = short_name(&link.path)));
    }
    path.into_iter().for_each(|path| app.preferences.note_recent(path));
    documents::load(app, document).map_err(Error::msg)?;
    app.tell(notice);
    Ok(())
}

fn open_again(app: &mut App, file: &StoredFile, page: usize) -> Result<()> {
    load_file(app, Path::new(&file.path), &file.options)?;
    if app.scene() == Scene::Tab {
        app.tab_mut().turn_to(page.saturating_sub(1));
    }
    Ok(())
}

pub fn revert(app: &mut App) -> Result<()> {
    let link = app.tab().document().link().ok_or_else(|| anyhow!(say!(app.words, "no-file")))?;
    load_file(app, &link.path, &link.options)
}
