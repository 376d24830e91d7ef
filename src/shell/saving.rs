//! Saving puzzles to a file, and asking first where something would be lost.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Result, bail};

use super::files;
use crate::app::documents::{Extent, FileLink};
use crate::app::{App, Effect};
use crate::notation::{self, Bom, Limits, Page, ReadOptions};
use crate::wording::say;

/// Saves at once if nothing that the file holds would be lost, and asks otherwise.
pub fn save(app: &mut App, path: &Path, extent: Extent) -> Result<()> {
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
pub fn overwrite(app: &mut App, path: &Path, extent: Extent) -> Result<()> {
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
