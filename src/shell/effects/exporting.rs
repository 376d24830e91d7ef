//! Exports pictures and handouts from the editor. They are copies, so the tab stays linked to its own file.

use std::cell::Cell;
use std::mem;
use std::path::Path;

use anyhow::{Context, Error, Result, ensure};

use super::replacing;
use crate::app::documents::{Extent, Pages, PrintOrder};
use crate::app::task::{self, Stop};
use crate::app::{App, FileWrite, OldContents, puzzles};
use crate::shell::printing::{self, Booklet, Printed};
use crate::shell::storage::file_type::{FileType, Product};
use crate::shell::storage::files;
use crate::view::handout::Edition;
use crate::wording::{Words, full_name, say, short_name, stem};

/// Turns a save into an export if the file's ending asks for a picture or a handout. Otherwise `None`.
pub fn by_ending(app: &mut App, path: &Path, extent: Extent) -> Option<Result<()>> {
    match FileType::of(path)? {
        FileType::Picture => Some(draw(app, path)),
        FileType::Handout => Some(print(app, PrintOrder::worksheet(path.into(), extent))),
        _ => None,
    }
}

pub fn draw(app: &mut App, path: &Path) -> Result<()> {
    let words = &app.words;
    let file = full_name(path);
    Product::Picture.ensure_fits(words, path)?;
    let page = app.page().with_context(|| say!(words, "no-puzzle-here"))?;
    let (edition, done) = match puzzles::shows_answer(app) {
        true => (Edition::Key, say!(words, "drawn-with-answer", file = file)),
        false if app.answer().is_hidden() => {
            (Edition::Worksheet, say!(words, "drawn-as-question", file = file))
        }
        false => (Edition::Worksheet, say!(words, "drawn-to-solve", file = file)),
    };
    export(app, path, done, move |words, stop| {
        Ok(Printed { text: printing::picture_of(&page, edition, words, stop)?, warnings: Vec::new() })
    })
}

pub fn print(app: &mut App, PrintOrder { path, extent, answer, per_page }: PrintOrder) -> Result<()> {
    let path = &files::expanded(&path);
    Product::Handout.ensure_fits(&app.words, path)?;
    let edition = if answer.is_hidden() { Edition::Worksheet } else { Edition::Key };
    let mut done = say!(app.words, "printed", file = full_name(path));
    if let Some(presentation) = &app.presentation {
        ensure!(per_page.is_none(), say!(app.words, "handout-needs-puzzles"));
        let lesson = presentation.lesson.clone();
        let file = short_name(path);
        let steps = Vec::from_iter(presentation.chosen.of(&lesson).map(|(index, _)| index + 1));
        return export(app, path, done, move |words, _| {
            printing::of_lesson(words, &file, &lesson, &steps, edition)
        });
    }
    if answer.is_hidden() && per_page.is_none() {
        done += &format!("\n{}", say!(app.words, "printed-more"));
    }
    let document = app.tab().document();
    let pages = match extent {
        Extent::Document => document.pages.clone(),
        Extent::Page => Pages::new(vec![document.on_show().clone()]),
    };
    let title = stem(&document.link().map_or(path.clone(), |link| link.path));
    let booklet = Booklet { title, pages, edition, per_page };
    export(app, path, done, move |words, stop| booklet.print(words, |_| stop()))
}

/// Makes the text, on another thread if that takes a while, and writes it. Then it shows the message `done`.
fn export(
    app: &mut App,
    path: &Path,
    done: String,
    make: impl Fn(&Words, Stop) -> Result<Printed> + Send + 'static,
) -> Result<()> {
    files::ensure_replaceable(path).map_err(|error| files::cannot_write(&app.words, path, &error))?;
    let path = path.to_owned();
    let language = app.words.language;
    let work = move |stop: Stop| Some(make(&Words::new(language), stop)).filter(|_| !stop());
    // Effects that are queued behind the export, such as quitting, are held back until the text is made.
    let behind = Cell::new(mem::take(&mut app.effects));
    let take = move |app: &mut App, made: Result<Printed>| {
        app.effects.extend(behind.take());
        let written = made.and_then(|printed| write(app, &path, printed, done.clone()));
        written.map_err(|error| error.to_string()).inspect_err(|_| app.effects.clear())
    };
    task::try_at_once(app, task::USUAL_PATIENCE, say!(app.words, "exporting"), work, take).map_err(Error::msg)
}

fn write(app: &mut App, path: &Path, Printed { text, warnings }: Printed, done: String) -> Result<()> {
    let reason = say!(app.words, "ask-replace", file = short_name(path));
    let write = FileWrite::new(path, text.into_bytes(), OldContents::BackUp);
    replacing::request_or_ask(app, write, &reason, move |app| {
        app.tell(done);
        match &warnings[..] {
            [] => {}
            [only] => app.warn_too(only.clone()),
            [first, others @ ..] => {
                app.warn_too(format!(
                    "{first} {}",
                    say!(app.words, "handout-more-unsound", count = others.len())
                ));
            }
        }
        Ok(())
    })
}
