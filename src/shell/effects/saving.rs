//! Saving puzzles to a file, and asking first where something would be lost.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::{exporting, replacing};
use crate::app::documents::{Extent, FileLink};
use crate::app::overlay::Topic;
use crate::app::{App, Effect, FileWrite, OldContents, Scene};
use crate::notation::{self, Bom, Extra, Form, Limits, Misfit, Page, ReadOptions, Written};
use crate::shell::storage::file_type::{FileType, Product};
use crate::shell::storage::files::{self, Source};
use crate::wording::{Words, full_name, say, short_name};

/// Saves at once if nothing would be lost, of the file or of the puzzles, and asks otherwise.
pub fn save(app: &mut App, path: &Path, extent: Extent) -> Result<()> {
    let link = app.tab().document().link();
    let own = link.filter(|link| extent == Extent::Document && link.path == files::resolved(path));
    if own.is_none()
        && let Some(exported) = exporting::by_ending(app, path, extent)
    {
        return exported;
    }
    let words = &app.words;
    let document = app.tab().document();
    files::ensure_ordinary(path).map_err(|error| files::cannot_write(words, path, &error))?;
    let file = short_name(path);
    let form = Form::of(path);
    let count = if extent == Extent::Page { 1 } else { document.pages.len() };
    match (Product::Puzzles { kind: app.kind(), count }).ensure_fits(words, path) {
        Ok(()) => {}
        Err(refusal) if own.is_none() => return Err(refusal),
        // A `.tsv` file that has been opened can keep its form.
        Err(_) if FileType::of(path) == Some(FileType::Spreadsheet) => {}
        Err(refusal) => return offer_text_file(app, path, &refusal.to_string()),
    }
    let mut reasons = Vec::new();
    match (files::read_source(path, Limits::EDITOR), own) {
        (Err(error), _) if error.kind() == ErrorKind::NotFound => {}
        (_, None) => reasons.push(say!(words, "ask-replace", file = file.as_str())),
        (Ok(source), Some(link)) if files::checksum(&source.text) == link.checksum => {
            return save_changes(app, path, &source, link.options);
        }
        (_, Some(_)) => reasons.push(say!(words, "ask-changed", file = file.as_str())),
    }
    let is_new_file = reasons.is_empty();
    if !is_new_file && app.scene() != Scene::Tab {
        reasons.push(say!(words, "ask-puzzle-alone"));
    }
    let written = written(app, path, extent, form)?;
    if !written.left_out.is_empty() {
        reasons.push(words.no_room(&file, &written.left_out));
        reasons.push(say!(words, "ask-copy"));
    }
    if reasons.is_empty() {
        return write_anew(app, path, extent, written);
    }
    let overwrite = Effect::Overwrite(path.into(), extent, form);
    if is_new_file {
        app.ask_before(Topic::SaveCopy, reasons.join(" "), overwrite);
    } else {
        replacing::ask(app, path, &reasons.join(" "), overwrite);
    }
    Ok(())
}

/// Saves into the document's own file, which keeps its form if it can. No work is ever left out here.
fn save_changes(app: &mut App, path: &Path, source: &Source, options: ReadOptions) -> Result<()> {
    let words = &app.words;
    let document = app.tab().document();
    let file = short_name(path);
    if !document.has_unsaved_changes() {
        app.tell(say!(words, "nothing-to-save", file = file));
        return Ok(());
    }
    let (question, form) = match written_like(app, path, source, &options) {
        _ if source.has_bad_bytes => offer_new_form(app, path, say!(words, "ask-bad-bytes", file = file)),
        Err(Misfit::File) => offer_new_form(app, path, say!(words, "ask-holds-more", file = file)),
        Err(Misfit::Puzzles(extras)) => (offer_own_form(words, path, &extras), Form::Own),
        Ok(text) => {
            let link = link(app, path, &text, options);
            return write(app, path, &text, source.bom, OldContents::BackUpUnlessOwn, Some(link));
        }
    };
    if form == Form::Own && FileType::of(path).is_some_and(|promised| promised != FileType::Text) {
        return offer_text_file(app, path, &question);
    }
    replacing::ask(app, path, &question, Effect::Overwrite(path.into(), Extent::Document, form));
    Ok(())
}

/// The document as text, in the form that its file already has. A form that is meant for other programs drops
/// the lock on the givens, as it does in a new file.
fn written_like(app: &App, path: &Path, source: &Source, options: &ReadOptions) -> Result<String, Misfit> {
    let kind = app.kind();
    let misfit = match notation::write_like(kind, &source.text, options, app.tab().document().pages.iter()) {
        Ok(text) => return Ok(text),
        Err(misfit) => misfit,
    };
    if Form::of(path) == Form::Own || misfit != Misfit::Puzzles([Extra::Lock].into()) {
        return Err(misfit);
    }
    // Writing the puzzles in that form and reading them back removes the lock.
    let in_form = written(app, path, Extent::Document, Form::of(path)).ok();
    let unlocked = in_form.and_then(|it| notation::load_own(kind, &it.text).ok()).ok_or(misfit)?;
    notation::write_like(kind, &source.text, options, unlocked.iter())
}

/// Offers to save as `.txt`, when the ending of the document's own file does not fit what must be written.
fn offer_text_file(app: &mut App, path: &Path, reason: &str) -> Result<()> {
    let other = path.with_extension("txt");
    let offer = say!(app.words, "ask-text-file", file = short_name(path), other = short_name(&other));
    app.ask_before(Topic::SaveElsewhere, format!("{reason}\n{offer}"), Effect::Save(other, Extent::Document));
    Ok(())
}

/// The question to ask, and the form that it offers: the one that the ending asks for if everything fits into
/// it, and otherwise Rulebench's own.
fn offer_new_form(app: &App, path: &Path, reason: String) -> (String, Form) {
    let extras = match written(app, path, Extent::Document, Form::of(path)).ok() {
        Some(written) if written.left_out.is_empty() => return (reason, Form::of(path)),
        Some(written) => written.left_out,
        None => BTreeSet::new(),
    };
    (format!("{reason} {}", offer_own_form(&app.words, path, &extras)), Form::Own)
}

fn offer_own_form(words: &Words, path: &Path, extras: &BTreeSet<Extra>) -> String {
    format!("{} {}", words.no_room(&short_name(path), extras), say!(words, "ask-own-form"))
}

pub fn overwrite(app: &mut App, path: &Path, extent: Extent, form: Form) -> Result<()> {
    let written = written(app, path, extent, form)?;
    write_anew(app, path, extent, written)
}

/// A file that lacks some of the work is only a copy, so the document does not become tied to it.
fn write_anew(app: &mut App, path: &Path, extent: Extent, Written { text, left_out }: Written) -> Result<()> {
    let is_whole = extent == Extent::Document && left_out.is_empty();
    let link = is_whole.then(|| link(app, path, &text, ReadOptions::default()));
    write(app, path, &text, Bom::default(), OldContents::BackUp, link)
}

fn written(app: &App, path: &Path, extent: Extent, form: Form) -> Result<Written> {
    let mut pages: Vec<Page> = match extent {
        Extent::Page => vec![app.page().with_context(|| say!(app.words, "no-puzzle-here"))?],
        Extent::Document => app.tab().document().pages.iter().cloned().collect(),
    };
    // A title that was read with bad bytes is never written back.
    pages.iter_mut().filter(|page| page.title.contains('\u{fffd}')).for_each(|page| page.title.clear());
    let mut written = notation::write_in(app.kind(), form, pages.iter())
        .with_context(|| say!(app.words, "wrong-ending", file = short_name(path)))?;
    // Other programs treat every filled cell as a given, so dropping the lock is no loss.
    written.left_out.remove(&Extra::Lock);
    Ok(written)
}

/// Queues the write, unless the text could not be opened again. With a `link`, the document is then tied to
/// the file.
fn write(
    app: &mut App,
    path: &Path,
    text: &str,
    bom: Bom,
    old: OldContents,
    link: Option<FileLink>,
) -> Result<()> {
    let options = link.as_ref().map(|link| link.options.clone()).unwrap_or_default();
    if let Err(error) = notation::load(app.kind(), text, &options) {
        bail!(say!(
            app.words,
            "could-not-reopen",
            file = full_name(path),
            reason = app.words.cause(&error.cause)
        ));
    }
    let bytes = files::encoded(&app.words, path, text, bom)?;
    let saved = path.to_owned();
    replacing::request(app, FileWrite::new(path, bytes, old), move |app| {
        let file = full_name(&saved);
        app.tell(match app.scene() {
            Scene::Tab => say!(app.words, "saved", file = file),
            _ => say!(app.words, "puzzle-saved-alone", file = file),
        });
        app.preferences.note_recent(&files::resolved(&saved));
        if let Some(link) = link {
            app.tab_mut().link(link);
        }
        Ok(())
    });
    Ok(())
}

/// A link to the file that is going to hold the document as `text`.
fn link(app: &App, path: &Path, text: &str, options: ReadOptions) -> FileLink {
    let saved = Some(app.tab().document().pages.clone());
    FileLink { path: files::resolved(path), checksum: files::checksum(text), options, saved }
}
