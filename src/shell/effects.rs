//! Opening and saving puzzles for the app.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Result, anyhow, bail};

use super::files::{self, Source, expanded};
use super::lessons;
use crate::app::documents::{self, Extent, FileLink, Shelf, StoredFile};
use crate::app::overlay::Overlay;
use crate::app::{App, Effect};
use crate::notation::{self, Bom, Limits, Page, ReadOptions};
use crate::wording::say;

/// Performs the effects that need no terminal, until one does or none is left.
pub fn perform(app: &mut App) -> Option<Effect> {
    while let Some(effect) = app.effects.pop_front() {
        let outcome = match effect {
            Effect::Quit | Effect::Copy(_) => return Some(effect),
            Effect::Open(path) => open_file(app, &expanded(&path)),
            Effect::OpenAgain { file, page } => open_again(app, &file, page),
            Effect::Revert => revert(app),
            Effect::Save(path, extent) => save(app, &expanded(&path), extent),
            Effect::Overwrite(path, extent) => overwrite(app, &path, extent),
            Effect::Present(path) => lessons::present_file(app, &expanded(&path)),
            Effect::CreateLesson { path, text } => lessons::create(app, &expanded(&path), &text),
            Effect::ReviseLesson(revision) => lessons::revise(app, revision),
            Effect::AppendStep { path, caption } => lessons::append_step(app, &expanded(&path), &caption),
            Effect::Then(go_on) => go_on(app).map_err(|reason| anyhow!(reason)),
            Effect::Complete(typed) => {
                if let Some(Overlay::Prompt(prompt)) = &mut app.overlay {
                    let (text, completions) = files::complete(&typed);
                    (prompt.input, prompt.completions) = (text.into(), completions);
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

fn open_file(app: &mut App, path: &Path) -> Result<()> {
    open(app, &Source::read_file(&app.words, path)?, Some(path), &ReadOptions::default())
}

/// `path` is `None` for a text that cannot be saved back, such as standard input.
pub fn open(app: &mut App, source: &Source, path: Option<&Path>, options: &ReadOptions) -> Result<()> {
    let (path, document) = (path.map(files::resolved), app.editor().document());
    let is_this_file = |link: &FileLink| {
        Some(&link.path) == path.as_ref() && (*options == link.options || *options == ReadOptions::default())
    };
    match document.link().filter(|link| is_this_file(link) && document.has_unsaved_changes()) {
        Some(link) if link.checksum == files::checksum(&source.text) => {
            app.tell(say!(app.words, "changes-resumed", file = source.short_name()));
        }
        Some(_) => app.warn(say!(app.words, "changes-resumed-file-changed", file = source.short_name())),
        None if !app.editor().fits_on_shelf() => {
            bail!(say!(
                app.words,
                "shelf-full",
                tab = app.words.tab(app.kind()),
                limit = (Shelf::ROOM_BYTES >> 20)
            ))
        }
        None => load(app, source, path.as_deref(), options)?,
    }
    Ok(())
}

fn load(app: &mut App, source: &Source, path: Option<&Path>, options: &ReadOptions) -> Result<()> {
    let (words, kind) = (&app.words, app.kind());
    let document = source.document(words, kind, path, options)?;
    let mut notice = say!(words, "opened", file = source.short_name(), count = document.pages.len());
    if let Some(remark) = words.remark(kind, &source.text, options) {
        notice += &format!("\n{remark}");
    }
    path.into_iter().for_each(|path| app.preferences.note_recent(path));
    documents::load(app, document);
    app.tell(notice);
    Ok(())
}

fn open_again(app: &mut App, file: &StoredFile, page: usize) -> Result<()> {
    let path = Path::new(&file.path);
    load(app, &Source::read_file(&app.words, path)?, Some(path), &file.options)?;
    app.editor_mut().turn_to(page.saturating_sub(1));
    Ok(())
}

fn revert(app: &mut App) -> Result<()> {
    let link = app.editor().document().link().ok_or_else(|| anyhow!(say!(app.words, "no-file")))?;
    load(app, &Source::read_file(&app.words, &link.path)?, Some(&link.path), &link.options)
}

/// Saves at once if nothing that the file holds would be lost, and asks otherwise.
fn save(app: &mut App, path: &Path, extent: Extent) -> Result<()> {
    let (words, document) = (&app.words, app.editor().document());
    files::ensure_ordinary(path).map_err(|error| files::cannot_write(words, path, &error))?;
    let file = files::short_name(path);
    let own = document.link().filter(|link| extent == Extent::Document && link.path == files::resolved(path));
    let question = match (files::read_source(path, Limits::EDITOR), own) {
        (Err(error), _) if error.kind() == ErrorKind::NotFound => return overwrite(app, path, extent),
        (_, None) => say!(words, "ask-replace", file = file),
        (Ok(source), Some(link)) if files::checksum(&source.text) == link.checksum => {
            if !document.has_unsaved_changes() {
                app.tell(say!(words, "nothing-to-save", file = file));
                return Ok(());
            }
            match notation::write_like(app.kind(), &source.text, &link.options, document.pages.iter()) {
                _ if source.has_bad_bytes => say!(words, "ask-bad-bytes", file = file),
                Some(text) => return write(app, path, extent, &text, source.bom, link.options),
                None => say!(words, "ask-holds-more", file = file),
            }
        }
        (_, Some(_)) => say!(words, "ask-changed", file = file),
    };
    app.ask_to_replace(question, Effect::Overwrite(path.into(), extent));
    Ok(())
}

/// Writes the program's own form.
fn overwrite(app: &mut App, path: &Path, extent: Extent) -> Result<()> {
    let document = app.editor().document();
    let wanted =
        if extent == Extent::Page { document.page..document.page + 1 } else { 0..document.pages.len() };
    let mut pages: Vec<_> = wanted.map(|index| Page::clone(document.pages.get(index))).collect();
    // A title that was read with bad bytes is never written back.
    pages.iter_mut().filter(|page| page.title.contains('\u{fffd}')).for_each(|page| page.title.clear());
    write(
        app,
        path,
        extent,
        &notation::write(app.kind(), pages.iter()),
        Bom::default(),
        ReadOptions::default(),
    )
}

fn write(
    app: &mut App,
    path: &Path,
    extent: Extent,
    text: &str,
    bom: Bom,
    options: ReadOptions,
) -> Result<()> {
    if let Err(error) = app.words.read(app.kind(), text, &options) {
        bail!(say!(app.words, "could-not-reopen", file = files::name(path), reason = error.cause));
    }
    files::save(&app.words, path, text, bom)?;
    app.tell(say!(app.words, "saved", file = files::name(path)));
    let path = files::resolved(path);
    app.preferences.note_recent(&path);
    if extent == Extent::Document {
        let saved = Some(app.editor().document().pages.clone());
        app.editor_mut().link(FileLink { path, checksum: files::checksum(text), options, saved });
    }
    Ok(())
}
