//! Reading and writing lesson files for the app.

use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Error, Result, bail};

use super::contents::Contents;
use super::{replacing, saving};
use crate::app::documents::Extent;
use crate::app::lesson::{self, LessonFile, Origin, Presentation, Revision, WORKSHOP};
use crate::app::{App, FileWrite, Notice, OldContents};
use crate::notation::Bom;
use crate::notation::lesson::{Lesson, Step, read_lesson};
use crate::shell::events::Inbox;
use crate::shell::storage::file_type::{FileType, Product};
use crate::shell::storage::file_watch::FileWatch;
use crate::shell::storage::files::{self, Source};
use crate::wording::{Words, full_name, say, short_name};

pub fn workshop() -> Source {
    Source { name: "workshop.toml".into(), text: WORKSHOP.into(), ..Source::default() }
}

pub fn read(words: &Words, source: &Source) -> Result<Lesson> {
    read_lesson(&source.text).map_err(|error| source.blame(words, &error))
}

/// The numbers of the steps in `ranges`, in the lesson's order. No ranges means all steps.
pub fn step_numbers(
    words: &Words,
    lesson: &Lesson,
    ranges: Vec<RangeInclusive<usize>>,
) -> Result<Vec<usize>> {
    for &number in ranges.iter().flat_map(|range| [range.start(), range.end()]) {
        words.step_index(lesson, number).map_err(Error::msg)?;
    }
    let is_chosen = |number: &usize| ranges.is_empty() || ranges.iter().any(|range| range.contains(number));
    Ok((1..=lesson.steps.len()).filter(is_chosen).collect())
}

fn lesson_file(path: &Path) -> LessonFile {
    LessonFile { path: files::absolute(path), target: files::resolved(path) }
}

/// `path` is `None` for a text that cannot be read again. On an error, the lesson that is running stays.
pub fn present(app: &mut App, source: Source, path: Option<&Path>) -> Result<()> {
    let lesson = read(&app.words, &source)?;
    let file = path.map(lesson_file);
    if source.has_bad_bytes {
        app.warn(say!(app.words, "file-has-bad-bytes", file = source.name));
    }
    let is_unexpected = |step: &Step| {
        step.expect.is_some_and(|it| step.puzzle().is_some_and(|puzzle| puzzle.holds() != Some(it)))
    };
    if let Some(index) = lesson.steps.iter().position(is_unexpected) {
        app.warn(say!(app.words, "unexpected-verdict", step = (index + 1)));
    }
    file.iter().for_each(|file| app.preferences.note_recent(&file.target));
    lesson::present_read(app, lesson, source.text, file.map_or(Origin::Pipe, Origin::File));
    Ok(())
}

pub fn present_file(app: &mut App, path: &Path) -> Result<()> {
    present_and_tell(app, Source::read_file(&app.words, path)?, path)
}

/// Whether a path leads to the file of the lesson that is running.
pub fn is_on_show(app: &App, path: &Path) -> bool {
    app.presentation.as_ref().is_some_and(|presentation| presentation.is_from(&lesson_file(path)))
}

pub fn reload(app: &mut App) -> Result<()> {
    let path = app.presentation.as_ref().and_then(Presentation::path).cloned();
    path.map_or(Ok(()), |path| present_file(app, &path))
}

fn present_and_tell(app: &mut App, source: Source, path: &Path) -> Result<()> {
    present(app, source, Some(path))?;
    if app.notice.is_none()
        && let Some(presentation) = &app.presentation
    {
        app.tell(say!(
            app.words,
            "lesson-loaded",
            file = short_name(path),
            count = presentation.lesson.steps.len()
        ));
    }
    Ok(())
}

/// Reloads the lesson on show when its file changes.
#[derive(Default)]
pub struct Reloader {
    watch: FileWatch,
    is_due: bool,
    /// The last warning about a broken lesson file. The next reload takes it off the screen.
    complaint: Option<Notice>,
}

impl Reloader {
    pub fn note_change(&mut self, app: &mut App, inbox: &Inbox) {
        self.is_due = true;
        if let Err(error) = self.watch.renew(&app.words, inbox) {
            app.warn(error.to_string());
        }
    }

    pub fn refresh(&mut self, app: &mut App, inbox: &Inbox) {
        let path = app.presentation.as_ref().and_then(Presentation::path).cloned();
        if let Err(error) = self.watch.follow(&app.words, path.as_deref(), inbox) {
            app.warn(error.to_string());
        }
        // An open list or prompt refers to the steps as they were, so the reload waits until it closes.
        let Some(path) = path.filter(|_| self.is_due && app.overlay.is_none()) else { return };
        self.is_due = false;
        app.notice.take_if(|notice| Some(&*notice) == self.complaint.as_ref());
        if let Err(error) = reload_if_changed(app, &path) {
            app.warn(say!(app.words, "lesson-broken", reason = error.to_string()));
            self.complaint = app.notice.clone();
        }
    }
}

fn reload_if_changed(app: &mut App, path: &Path) -> Result<()> {
    let source = Source::read_file(&app.words, path)?;
    let is_other = |it: &Presentation| it.text() != source.text || it.file() != Some(&lesson_file(path));
    if app.presentation.as_ref().is_some_and(is_other) {
        app.notice = None;
        present_and_tell(app, source, path)?;
    }
    Ok(())
}

pub fn create(app: &mut App, path: &Path, text: &str) -> Result<()> {
    Product::Lesson.ensure_fits(&app.words, path)?;
    if path.exists() {
        bail!(say!(app.words, "lesson-exists", file = full_name(path)));
    }
    let bytes = files::encoded(&app.words, path, text, Bom::default())?;
    let created = path.to_owned();
    replacing::request(app, FileWrite::new(path, bytes, OldContents::BackUp), move |app| {
        present_copy(app, &created)
    });
    Ok(())
}

/// Saves the lesson if the file ends in `.toml` or already holds a lesson. Any other file gets the puzzle on
/// show.
pub fn save_as(app: &mut App, path: &Path) -> Result<()> {
    let keep_puzzle = |app: &mut App| app.ahead(|app| lesson::keep_puzzle(app, "")).map_err(Error::msg);
    if is_on_show(app, path) {
        return keep_puzzle(app);
    }
    files::ensure_ordinary(path).map_err(|error| files::cannot_write(&app.words, path, &error))?;
    let is_toml = FileType::of(path) == Some(FileType::Lesson);
    if !is_toml && !matches!(Contents::of(path, app.kind()), Contents::Lesson(_)) {
        if app.puzzle().is_none() && FileType::of(path) != Some(FileType::Handout) {
            bail!(say!(app.words, "only-lesson-here"));
        }
        return saving::save(app, path, Extent::Page);
    }
    let text = app.presentation.as_ref().map_or("", Presentation::text);
    let bytes = files::encoded(&app.words, path, text, Bom::default())?;
    let copy = path.to_owned();
    let reason = say!(app.words, "ask-replace", file = short_name(path));
    replacing::request_or_ask(app, FileWrite::new(path, bytes, OldContents::BackUp), &reason, move |app| {
        present_copy(app, &copy)?;
        app.tell(say!(app.words, "lesson-saved-as", file = full_name(&copy)));
        if app.presentation.as_ref().is_some_and(Presentation::is_changed) {
            keep_puzzle(app)
        } else {
            Ok(())
        }
    })
}

/// Switches the lesson on show to its copy at `path`. It keeps its place and its edited puzzles.
fn present_copy(app: &mut App, path: &Path) -> Result<()> {
    if let Some(presentation) = &mut app.presentation {
        presentation.origin = Origin::File(lesson_file(path));
    }
    present(app, Source::read_file(&app.words, path)?, Some(path))?;
    app.tell(say!(app.words, "lesson-created", file = full_name(path)));
    Ok(())
}

/// Reads a file that is about to be rewritten. A file with bad bytes is refused, as rewriting would lose
/// them.
fn read_intact(words: &Words, path: &Path) -> Result<Source> {
    let source = Source::read_file(words, path)?;
    if source.has_bad_bytes {
        bail!(say!(words, "file-has-bad-bytes", file = source.name));
    }
    Ok(source)
}

pub fn revise(app: &mut App, revision: Revision) -> Result<()> {
    let Some(presentation) = &app.presentation else { return Ok(()) };
    let Some(path) = &presentation.path().cloned() else { return Ok(()) };
    let file = short_name(path);
    let mut bom = Bom::default();
    if path.exists() {
        let source = read_intact(&app.words, path)?;
        if source.text != presentation.text() {
            let step = presentation.step().clone();
            if let Err(error) = present(app, source, Some(path)) {
                bail!(say!(app.words, "not-saved-broken", reason = error.to_string()));
            }
            if app.presentation.as_ref().is_some_and(|now| now.step().is_same_as(&step)) {
                bail!(say!(app.words, "lesson-changed", file = file));
            }
            bail!(say!(app.words, "step-changed", file = file));
        }
        bom = source.bom;
    }
    let bytes = files::encoded(&app.words, path, revision.text(), bom)?;
    let change = Some(revision.change(&app.words));
    replacing::request(app, FileWrite { change, ..FileWrite::new(path, bytes, revision.old) }, move |app| {
        lesson::revised(app, revision, &file);
        Ok(())
    });
    Ok(())
}

pub fn append_step(app: &mut App, path: &Path, caption: &str) -> Result<()> {
    let words = &app.words;
    let mut source = Source { name: full_name(path), ..Source::default() };
    if path.exists() {
        source = read_intact(words, path)?;
    } else {
        Product::Lesson.ensure_fits(words, path)?;
    }
    if let Some(text) = lesson::with_step(app, &source.text, path, caption) {
        source.text = text;
    }
    read(words, &source)?;
    let bytes = files::encoded(words, path, &source.text, source.bom)?;
    let target = files::resolved(path);
    replacing::request(app, FileWrite::new(path, bytes, OldContents::BackUpUnlessOwn), move |app| {
        app.tell(say!(app.words, "step-added", file = source.name));
        app.preferences.note_recent(&target);
        Ok(())
    });
    Ok(())
}
