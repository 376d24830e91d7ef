//! Work that was cleared or replaced, kept whole so that it can be brought back.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Document, FileLink, Pages};
use crate::kinds::{Kind, Puzzle, with_kind};
use crate::notation::{Notation, ReadOptions, printable};
use crate::wording::{Summary, Words, say};

/// A document as text. It is the form of the autosave too, and is read only when it is needed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    /// The page on show, from 1.
    pub page: usize,
    /// Of the puzzles. Version 1 of the autosave has none.
    #[serde(default)]
    pub count: usize,
    pub puzzles: Arc<str>,
    pub file: Option<Origin>,
}

/// The file that a piece came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    path: String,
    checksum: u32,
    unsaved: bool,
    #[serde(default)]
    options: ReadOptions,
}

impl Piece {
    pub fn new(pages: &Pages, page: usize, link: Option<FileLink>) -> Self {
        let origin = |FileLink { path, checksum, options, saved }| {
            let unsaved = saved.as_ref() != Some(pages);
            Some(Origin { path: path.to_str()?.into(), checksum, unsaved, options })
        };
        Self { page: page + 1, count: pages.len(), puzzles: pages.text().into(), file: link.and_then(origin) }
    }

    pub fn document(&self, words: &Words, kind: Kind) -> Result<Document, String> {
        let pages = words.read(kind, &self.puzzles, &ReadOptions::default()).map_err(|error| error.cause)?;
        let pages = Pages::new(pages);
        let link = |Origin { path, checksum, unsaved, options }| FileLink {
            path: path.into(),
            checksum,
            options,
            saved: (!unsaved).then(|| pages.clone()),
        };
        let mut document = Document::new(pages.clone(), self.file.clone().map(link));
        document.turn_to(self.page.saturating_sub(1));
        Ok(document)
    }

    /// What it holds, and how much.
    pub fn describe(&self, words: &Words, kind: Kind) -> (String, String) {
        let first: Option<Puzzle> = with_kind!(kind, |P| {
            P::read(&self.puzzles, &Default::default()).flatten().next().map(|page| page.puzzle.into())
        });
        let Summary { mut beginning, mut size } = first.map(|it| it.summary(words)).unwrap_or_default();
        if self.count > 1 {
            size = say!(words, "puzzle-count", count = self.count);
        }
        if let Some(Origin { path, unsaved, .. }) = &self.file {
            let name = printable(&Path::new(path).file_name().unwrap_or_default().to_string_lossy());
            let state = if *unsaved { format!(" • {}", say!(words, "unsaved")) } else { String::new() };
            beginning = format!("{name}{state}  {beginning}");
        }
        (beginning, size)
    }
}

/// The latest first.
#[derive(Clone, Debug, Default)]
pub struct Shelf(pub Vec<Piece>);

impl Shelf {
    pub const ROOM: usize = 20;

    pub fn put(&mut self, piece: Piece) {
        self.0.retain(|kept| kept.puzzles != piece.puzzles);
        self.0.insert(0, piece);
        self.0.truncate(Self::ROOM);
    }
}
