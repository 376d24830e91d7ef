//! Opening and saving puzzles and lessons for the app.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Result, anyhow};

use super::files::{self, Source};
use crate::app::document::{Document, FileLink, Pages};
use crate::app::overlay::Overlay;
use crate::app::{App, Effect, Extent};
use crate::kinds::Kind;
use crate::notation::{self, Limits, lesson};

use crate::wording::{Words, say};

/// `path` is `None` for a text that cannot be saved back, such as standard input.
pub fn document(
    words: &Words,
    source: &Source,
    path: Option<&Path>,
    kind: Kind,
    options: &notation::ReadOptions,
) -> Result<Document> {
    let pages = Pages::new(
        crate::app::read(words, kind, &source.text, options).map_err(|error| source.blame(words, &error))?,
    );
    let link = |path| FileLink {
        path: files::resolved(path),
        checksum: files::checksum(&source.text),
        saved: Some(pages.clone()),
    };
    Ok(Document::new(pages.clone(), path.map(link)))
}

pub fn open(app: &mut App, path: &Path) -> Result<()> {
    let document = document(
        &app.words,
        &Source::read_file(&app.words, path)?,
        Some(path),
        app.kind(),
        &Default::default(),
    )?;
    app.editor_mut().load(document);
    Ok(())
}

pub fn save(app: &mut App, path: &Path, extent: Extent) -> Result<()> {
    files::ensure_ordinary(path).map_err(|error| cannot_write(&app.words, path, &error))?;
    match objection(app, path, extent) {
        Some(question) => {
            app.overlay =
                Some(Overlay::Confirm { question, yes: Effect::Overwrite { path: path.into(), extent } })
        }
        None => overwrite(app, path, extent)?,
    }
    Ok(())
}

/// The question to ask first, if saving would lose something that the file holds.
fn objection(app: &App, path: &Path, extent: Extent) -> Option<String> {
    let (words, file) = (&app.words, files::name(Path::new(path.file_name()?)));
    let link = app.editor().document().file.borrow().clone();
    let own = link.filter(|link| extent == Extent::Document && link.path == files::resolved(path));
    match (files::read_text(path, Limits::EDITOR), own) {
        (Err(error), _) if error.kind() == ErrorKind::NotFound => None,
        (_, None) => Some(say!(words, "ask-replace", file = file)),
        (Ok(text), Some(link)) if files::checksum(&text) == link.checksum => {
            let holds_more =
                notation::write_like(app.kind(), &text, &Default::default(), [].into_iter()).is_none();
            holds_more.then(|| say!(words, "ask-holds-more", file = file))
        }
        (_, Some(_)) => Some(say!(words, "ask-changed", file = file)),
    }
}

fn cannot_write(words: &Words, path: &Path, error: &std::io::Error) -> anyhow::Error {
    anyhow!(say!(words, "cannot-write", file = files::name(path), reason = words.io_error(error)))
}

pub fn overwrite(app: &mut App, path: &Path, extent: Extent) -> Result<()> {
    let text = app.text_of(extent);
    files::write(path, &text).map_err(|error| cannot_write(&app.words, path, &error))?;
    if extent == Extent::Document {
        let saved = Some(app.editor().document().pages.clone());
        app.editor_mut().link(FileLink {
            path: files::resolved(path),
            checksum: files::checksum(&text),
            saved,
        });
    }
    app.tell(say!(app.words, "saved", file = files::name(path)));
    Ok(())
}

pub fn read_lesson(words: &Words, source: &Source) -> Result<lesson::Lesson> {
    words.read_lesson(&source.text).map_err(|error| source.blame(words, &error))
}

/// On an error, the lesson that is running stays.
pub fn present(app: &mut App, path: &Path) -> Result<()> {
    let lesson = read_lesson(&app.words, &Source::read_file(&app.words, path)?)?;
    app.tell(say!(app.words, "lesson-loaded", file = files::name(path), count = lesson.steps.len()));
    app.present(lesson, Some(files::resolved(path)));
    Ok(())
}

pub fn append_step(app: &mut App, path: &Path, caption: &str) -> Result<()> {
    let (words, puzzle) = (&app.words, app.editor().puzzle());
    let source = if path.exists() {
        Source::read_file(words, path)?
    } else {
        Source { name: files::name(path), text: String::new() }
    };
    let title = files::name(Path::new(path.file_stem().unwrap_or_default()));
    let caption = if caption.is_empty() { words.short_rule(puzzle.kind()) } else { caption.into() };
    let start = if source.text.trim().is_empty() {
        lesson::without_steps(&lesson::Text::Once(title))
    } else {
        source.text.clone()
    };
    let step = words.read_lesson(&start).map_or(0, |lesson| lesson.steps.len());
    let caption =
        lesson::Change::Write { step, field: lesson::Field::Caption, language: "en", text: &caption };
    let text = lesson::changed(
        &start,
        &[lesson::Change::Insert(step), caption, lesson::Change::Puzzle { step, puzzle }],
    )
    .unwrap_or(start);
    words.read_lesson(&text).map_err(|error| source.blame(words, &error))?;
    files::write(path, &text).map_err(|error| cannot_write(words, path, &error))?;
    app.tell(say!(words, "step-added", file = source.name));
    Ok(())
}
