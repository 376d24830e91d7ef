//! What the three tabs share: a document, its history, and the puzzles that it has replaced.

use std::sync::Arc;

use super::document::{Document, FileLink, Pages, first_cursor};
use super::history::History;
use crate::kinds::{Kind, Puzzle};

/// Puzzles that were cleared or replaced, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shelf(pub Vec<Arc<Puzzle>>);

impl Shelf {
    const ROOM: usize = 20;

    fn put(&mut self, puzzle: &Puzzle) {
        if *puzzle != puzzle.emptied() {
            self.0.retain(|kept| **kept != *puzzle);
            self.0.insert(0, Arc::new(puzzle.clone()));
            self.0.truncate(Self::ROOM);
        }
    }

    /// Keeps the puzzle on show, and whatever was edited on other pages.
    fn put_work(&mut self, pages: &Pages, page: usize) {
        pages.edited().chain([pages.get(page)]).for_each(|puzzle| self.put(puzzle));
    }

    /// Keeps the work of another copy of the program, and what that had replaced as far as there is room.
    pub fn take_in(&mut self, other: &Work) {
        self.put_work(&other.pages, other.page);
        let new: Vec<_> = other.shelf.0.iter().filter(|puzzle| !self.0.contains(puzzle)).cloned().collect();
        self.0.extend(new);
        self.0.truncate(Self::ROOM);
    }
}

/// All of a tab that outlasts the program.
#[derive(Clone, Debug)]
pub struct Work {
    pub pages: Pages,
    pub page: usize,
    pub file: Option<FileLink>,
    pub shelf: Shelf,
}

pub struct Editor {
    document: Document,
    history: History,
    shelf: Shelf,
    /// Whether the work has changed since it was last handed out.
    changed: bool,
}

impl Editor {
    pub fn new(puzzle: Puzzle) -> Self {
        Self::restore(Work { pages: Pages::new(vec![puzzle]), page: 0, file: None, shelf: Shelf::default() })
    }

    pub fn example(kind: Kind) -> Self {
        Self::new(Puzzle::example(kind))
    }

    pub fn restore(work: Work) -> Self {
        let mut document = Document::new(work.pages, work.file);
        document.turn_to(work.page);
        Self { document, history: History::default(), shelf: work.shelf, changed: false }
    }

    pub fn take_changed_work(&mut self) -> Option<Work> {
        std::mem::take(&mut self.changed).then(|| Work {
            pages: self.document.pages.clone(),
            page: self.document.page,
            file: self.document.file.borrow().clone(),
            shelf: self.shelf.clone(),
        })
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.document.puzzle()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    /// Takes a puzzle and a cursor as the new present. It is a step if the puzzle differs.
    pub fn set(&mut self, puzzle: Puzzle, cursor: usize) {
        if puzzle == *self.puzzle() {
            self.document.cursor = cursor;
        } else {
            let mut next = Document { cursor, ..self.document.clone() };
            next.pages.set(next.page, puzzle);
            self.advance(next);
        }
    }

    /// Keeps the puzzle on show, ahead of a change that loses much of it.
    pub fn shelve(&mut self) {
        self.shelf.put(self.document.puzzle());
    }

    /// Puts another puzzle on this page.
    pub fn replace(&mut self, puzzle: Puzzle) {
        if puzzle != *self.puzzle() {
            self.shelve();
        }
        let cursor = first_cursor(&puzzle);
        self.set(puzzle, cursor);
    }

    /// Puts another document in this tab.
    pub fn load(&mut self, document: Document) {
        if document.pages != self.document.pages {
            self.shelf.put_work(&self.document.pages, self.document.page);
        }
        self.advance(document);
    }

    /// Also lets go of the file, so that the next save does not empty it.
    pub fn clear(&mut self) {
        let empty = Document::of(self.puzzle().emptied());
        if empty.pages != self.document.pages || self.document.file.borrow().is_some() {
            self.load(empty);
        }
    }

    fn advance(&mut self, next: Document) {
        self.history.advance(&mut self.document, next);
        self.changed = true;
    }

    pub fn undo(&mut self) {
        self.changed |= self.history.can_undo();
        self.history.undo(&mut self.document);
    }

    pub fn redo(&mut self) {
        self.changed |= self.history.can_redo();
        self.history.redo(&mut self.document);
    }

    pub fn turn_page(&mut self, by: isize) {
        let page = self.document.page.checked_add_signed(by).filter(|&page| page < self.document.pages.len());
        if let Some(page) = page {
            self.document.turn_to(page);
            self.changed = true;
        }
    }

    pub fn link(&mut self, file: FileLink) {
        self.document.file.replace(Some(file));
        self.changed = true;
    }
}
