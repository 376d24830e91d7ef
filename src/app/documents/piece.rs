//! A document as text: the form in which it is shelved and autosaved.

use std::ops::Not;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Document, FileLink, Pages};
use crate::app::Stamp;
use crate::notation::kinds::{Kind, Puzzle};
use crate::notation::{self, Page, ReadOptions};
use crate::wording::{Summary, Words, say, short_name};

/// Past this size an unchanged file is not copied. A smaller one is, because it may be gone when it is wanted.
const LARGE_BYTES: usize = 256 << 10;

/// A stored document. Its text is parsed into puzzles only when they are needed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    /// The page on show, from 1.
    pub page: usize,
    /// The number of puzzles. Version 1 of the autosave does not store it.
    #[serde(default)]
    pub count: usize,
    /// The puzzles as text. `None` for a large, unchanged file, which is read again instead.
    pub puzzles: Option<Arc<str>>,
    /// When the piece was made. Versions 1 to 3 of the autosave do not store it.
    pub time: Option<Stamp>,
    /// Whether the puzzle is still as it was made at random, or as it was read from a file or a lesson.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub untouched: bool,
    pub file: Option<StoredFile>,
    /// The step that the puzzle comes from, if it is from a lesson.
    pub step: Option<StepName>,
}

/// A step, as it can be found again after its lesson has ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StepName {
    /// The lesson's path or, if it has none, what it is called.
    pub lesson: String,
    /// The step's number, from 1.
    pub number: usize,
    /// The checksum of the step's words and puzzle. It finds the step even if its number has changed.
    pub checksum: Option<u32>,
}

impl StepName {
    pub fn describe(&self, words: &Words) -> String {
        say!(words, "step-of", lesson = short_name(&self.lesson), step = self.number)
    }
}

/// What it would cost to forget a piece.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Worth {
    CanBeHadAgain,
    OwnWork,
    UnsavedChanges,
}

/// The file that a piece came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredFile {
    pub path: String,
    checksum: u32,
    unsaved: bool,
    /// Whether the tab has held the file again since. If so, opening the file does not resume this piece.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) superseded: bool,
    #[serde(default)]
    pub options: ReadOptions,
}

impl Piece {
    pub fn new(pages: &Pages, page: usize, link: Option<FileLink>) -> Self {
        let stored = |FileLink { path, checksum, options, saved }| {
            let unsaved = saved.as_ref() != Some(pages);
            Some(StoredFile { path: path.to_str()?.into(), checksum, unsaved, superseded: false, options })
        };
        let file = link.and_then(stored);
        let weight = || pages.iter().map(|page| page.title.len() + page.puzzle.weight()).sum::<usize>();
        let is_in_its_file = file.as_ref().is_some_and(|file| !file.unsaved) && weight() > LARGE_BYTES;
        Self {
            page: page + 1,
            count: pages.len(),
            puzzles: (!is_in_its_file).then(|| pages.text().into()),
            time: Some(Stamp::now()),
            file,
            ..Self::default()
        }
    }

    pub fn of_step(step: StepName, puzzle: &Puzzle) -> Self {
        let pages = Pages::new(vec![Page::untitled(puzzle.clone())]);
        Self { step: Some(step), ..Self::new(&pages, 0, None) }
    }

    /// The file to read again, if the piece has no text.
    pub fn needed_file(&self) -> Option<&StoredFile> {
        self.file.as_ref().filter(|_| self.puzzles.is_none())
    }

    /// What tells this piece from others: its text, or else its path.
    pub fn identity(&self) -> &str {
        self.needed_file().map_or(self.text(), |file| &file.path)
    }

    /// Whether the two pieces are duplicates: the same puzzles, from the same file or step.
    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        self.puzzles == other.puzzles && self.path() == other.path() && self.step == other.step
    }

    pub(super) fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| Path::new(&file.path))
    }

    pub(super) fn worth(&self) -> Worth {
        match &self.file {
            Some(file) if file.unsaved => Worth::UnsavedChanges,
            None if !self.untouched => Worth::OwnWork,
            _ => Worth::CanBeHadAgain,
        }
    }

    pub(super) fn text(&self) -> &str {
        self.puzzles.as_deref().unwrap_or_default()
    }

    pub fn document(&self, words: &Words, kind: Kind) -> Result<Document, String> {
        let pages =
            Pages::new(notation::load_own(kind, self.text()).map_err(|error| words.cause(&error.cause))?);
        let link = |StoredFile { path, checksum, unsaved, options, .. }| FileLink {
            path: path.into(),
            checksum,
            options,
            saved: (!unsaved).then(|| pages.clone()),
        };
        let mut document = Document::new(pages.clone(), self.file.clone().map(link));
        document.turn_to(self.page.saturating_sub(1));
        Ok(document)
    }

    pub fn first_page(&self, kind: Kind) -> Option<Page> {
        Page::first_in(kind, self.puzzles.as_deref()?)
    }

    /// The piece's label and size. Without the `first` page, the label only says where it came from.
    pub fn describe(&self, words: &Words, first: Option<Page>) -> (String, String) {
        let Summary { beginning, mut size } =
            first.as_ref().map(|it| it.puzzle.summary(words)).unwrap_or_default();
        if self.count > 1 {
            size = say!(words, "puzzle-count", count = self.count);
        }
        let file = self.file.as_ref().map(|file| match file.unsaved {
            true => format!("{} • {}", short_name(&file.path), say!(words, "unsaved")),
            false => short_name(&file.path),
        });
        let step = self.step.as_ref().map(|step| step.describe(words));
        let parts = [file, step, first.map(|it| it.title), Some(beginning)].into_iter().flatten();
        (Vec::from_iter(parts.filter(|part| !part.is_empty())).join("  "), size)
    }
}
