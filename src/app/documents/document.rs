//! What a tab holds at one moment: one or more puzzles, a place in them, and the file that they came from.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use super::{Pages, Weigh};
use crate::app::puzzles::Cursors;
use crate::notation::kinds::Puzzle;
use crate::notation::{Page, ReadOptions};

#[derive(Clone, Debug)]
pub struct FileLink {
    pub path: PathBuf,
    /// The checksum of the file's text when it was last read or written.
    pub checksum: u32,
    pub options: ReadOptions,
    /// The pages that the file held when it was last read or written, if they are known.
    pub saved: Option<Pages>,
}

#[derive(Clone, Debug)]
pub struct Document {
    pub pages: Pages,
    pub page: usize,
    pub cursors: Cursors,
    /// Shared by all states of one document, because undo does not take back a save.
    pub(super) file: Rc<RefCell<Option<FileLink>>>,
}

impl Document {
    pub fn new(pages: Pages, file: Option<FileLink>) -> Self {
        let cursors = Cursors::at_start_of(&pages.get(0).puzzle);
        Self { pages, page: 0, cursors, file: Rc::new(RefCell::new(file)) }
    }

    pub fn of(puzzle: Puzzle) -> Self {
        Self::new(Pages::new(vec![Page::untitled(puzzle)]), None)
    }

    pub fn on_show(&self) -> &Page {
        self.pages.get(self.page)
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.on_show().puzzle
    }

    pub fn is_collection(&self) -> bool {
        self.pages.len() > 1
    }

    /// The page on show as a document of its own.
    pub(super) fn page_alone(&self, file: Option<FileLink>) -> Self {
        Self { cursors: self.cursors, ..Self::new(Pages::new(vec![self.on_show().clone()]), file) }
    }

    pub fn turn_to(&mut self, page: usize) {
        self.page = page.min(self.pages.len() - 1);
        self.cursors = Cursors::at_start_of(self.puzzle());
    }

    pub fn link(&self) -> Option<FileLink> {
        self.file.borrow().clone()
    }

    pub fn has_unsaved_changes(&self) -> bool {
        self.file.borrow().as_ref().is_some_and(|file| file.saved.as_ref() != Some(&self.pages))
    }

    /// Whether putting `next` in this document's place would lose puzzles or unsaved changes.
    pub(super) fn would_be_missed_after(&self, next: &Self) -> bool {
        self.pages != next.pages || self.has_unsaved_changes()
    }

    /// Whether the document's file is known to hold this page.
    pub(super) fn file_has(&self, page: &Page) -> bool {
        let file = self.file.borrow();
        file.iter().filter_map(|file| file.saved.as_ref()).any(|saved| saved.iter().any(|it| it == page))
    }

    /// Whether both are states of one document.
    pub fn is_same_as(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.file, &other.file)
    }
}

impl Weigh for Document {
    fn weight_beside(&self, next: &Self) -> usize {
        size_of::<Self>() + self.puzzle().weight() + self.pages.weight_beside(&next.pages)
    }
}
