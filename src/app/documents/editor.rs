//! A document, its history, and the work that it has replaced.

use std::sync::Arc;

use super::{Document, FileLink, History, Pages, Piece, Shelf, StepName};
use crate::app::puzzles::Cursors;
use crate::notation::Page;
use crate::notation::kinds::Puzzle;

/// All of a tab that outlasts the program, in a form that is cheap to hand to another thread.
#[derive(Clone, Debug)]
pub struct Work {
    pub pages: Pages,
    pub page: usize,
    pub file: Option<FileLink>,
    /// Whether this run has changed the document itself, and not only the shelf or `in_steps`.
    pub is_document_changed: bool,
    pub shelf: Shelf,
    /// The puzzles edited in the steps of the running lesson. They are stored as if already shelved.
    pub in_steps: Vec<(StepName, Puzzle)>,
}

/// How a new puzzle comes into a document.
#[derive(Clone, Copy)]
pub enum Arrival {
    Added,
    Replacing,
}

pub struct Editor {
    document: Document,
    pub history: History<Document>,
    pub shelf: Shelf,
    /// This field and the next mean the same as in `Work`.
    is_document_changed: bool,
    in_steps: Vec<(StepName, Puzzle)>,
    /// The last random puzzle given to `take_new`. Unless it is edited, it is shelved as `untouched`.
    latest_new: Option<Puzzle>,
    /// Whether the shelf has grown since its limits were last looked at.
    has_shelved: bool,
    /// Whether the work has changed since it was last handed out.
    changed: bool,
}

impl Editor {
    pub fn new(document: Document, shelf: Shelf) -> Self {
        Self {
            document,
            history: History::new(),
            shelf,
            is_document_changed: false,
            in_steps: Vec::new(),
            latest_new: None,
            has_shelved: false,
            changed: false,
        }
    }

    pub fn take_changed_work(&mut self) -> Option<Work> {
        std::mem::take(&mut self.changed).then(|| Work {
            pages: self.document.pages.clone(),
            page: self.document.page,
            file: self.document.link(),
            is_document_changed: self.is_document_changed,
            shelf: self.shelf.clone(),
            in_steps: self.in_steps.clone(),
        })
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.document.puzzle()
    }

    fn advance(&mut self, next: Document) {
        self.history.advance(&mut self.document, next);
        self.note_change();
    }

    fn note_change(&mut self) {
        if let Some(file) = &*self.document.file.borrow() {
            self.shelf.supersede(&file.path);
        }
        self.is_document_changed = true;
        self.changed = true;
    }

    /// Sets the puzzle on show and its cursor. That is an undo step only if the puzzle differs.
    pub fn set(&mut self, puzzle: Puzzle, cursors: Cursors) {
        if puzzle == *self.puzzle() {
            self.document.cursors = cursors;
        } else {
            let title = self.document.on_show().title.clone();
            self.set_page(Page { title, puzzle }, cursors);
        }
    }

    pub fn set_title(&mut self, title: String) {
        if title != self.document.on_show().title {
            self.set_page(Page { title, puzzle: self.puzzle().clone() }, self.document.cursors);
        }
    }

    fn set_page(&mut self, page: Page, cursors: Cursors) {
        let mut next = Document { cursors, ..self.document.clone() };
        next.pages.set(next.page, page);
        self.advance(next);
    }

    /// Puts another puzzle on this page, and the one that was there on the shelf.
    pub fn replace(&mut self, puzzle: Puzzle) {
        if puzzle != *self.puzzle() {
            self.shelve_page();
        }
        let cursors = Cursors::at_start_of(&puzzle);
        self.set(puzzle, cursors);
    }

    /// Like `replace`, but a single puzzle lets go of its file, so that the next save does not overwrite it.
    pub fn start_anew(&mut self, puzzle: Puzzle) {
        if self.document.is_collection() {
            self.replace(puzzle);
        } else if puzzle != *self.puzzle() || self.document.link().is_some() {
            self.load(Document::of(puzzle));
        }
    }

    /// Puts another document in this tab, and the one that was there on the shelf.
    pub fn load(&mut self, document: Document) {
        if self.document.would_be_missed_after(&document) {
            self.shelve(&self.document.clone());
        }
        self.advance(document);
    }

    /// Lets go of the file and of the other pages.
    pub fn keep_only_page(&mut self) {
        self.load(self.document.page_alone(None));
    }

    fn shelve(&mut self, document: &Document) {
        let is_only = |page: Page| !document.is_collection() && *document.on_show() == page;
        if is_only(Page::untitled(document.puzzle().emptied())) {
            return;
        }
        let is_new = self.latest_new.clone().map(Page::untitled).is_some_and(is_only);
        let is_from_file = !document.is_collection() && self.document.file_has(document.on_show());
        let piece = Piece::new(&document.pages, document.page, document.link());
        self.shelve_piece(Piece { untouched: is_new || is_from_file, ..piece });
    }

    pub fn shelve_piece(&mut self, piece: Piece) {
        self.shelf.put(piece);
        self.has_shelved = true;
        self.changed = true;
    }

    pub fn set_in_steps(&mut self, in_steps: Vec<(StepName, Puzzle)>) {
        self.changed |= in_steps != self.in_steps;
        self.in_steps = in_steps;
    }

    /// The piece that keeps the shelf past a limit. Returned only once each time the shelf has grown.
    pub fn take_excess(&mut self) -> Option<Arc<Piece>> {
        std::mem::take(&mut self.has_shelved).then(|| self.shelf.excess().cloned())?
    }

    pub fn forget(&mut self, piece: &Piece) {
        self.shelf.remove(piece);
        self.changed = true;
    }

    fn shelve_page(&mut self) {
        let link = self.document.link().filter(|_| !self.document.is_collection());
        self.shelve(&self.document.page_alone(link));
    }

    /// Undoes or redoes. If that leads to another document, this one goes on the shelf, as the autosave has
    /// no history.
    pub fn travel(&mut self, way: fn(&mut History<Document>, &mut Document)) {
        let left = self.document.clone();
        way(&mut self.history, &mut self.document);
        if !left.is_same_as(&self.document) && left.would_be_missed_after(&self.document) {
            self.shelve(&left);
        }
        self.note_change();
    }

    pub fn turn_to(&mut self, page: usize) {
        self.document.turn_to(page);
        self.note_change();
    }

    /// Adds an empty puzzle after the one on show, and turns to it.
    pub fn add_page(&mut self) {
        let index = self.document.page + 1;
        let empty = Page::untitled(self.puzzle().emptied());
        self.rearrange(index, |pages| pages.insert(index, Arc::new(empty)));
    }

    /// Adds puzzles after the one on show, and turns to the first. If the page on show is empty, the first
    /// puzzle fills it and takes its title, unless both have a title.
    pub fn add_pages(&mut self, mut added: Vec<Page>) {
        let page = self.document.page;
        let Page { title, puzzle } = self.document.on_show();
        let Some(first) = added.first_mut() else { return };
        let is_filled_in = *puzzle == puzzle.emptied() && (title.is_empty() || first.title.is_empty());
        if is_filled_in {
            first.title.push_str(title);
        }
        let start = if is_filled_in { page } else { page + 1 };
        self.rearrange(start, |pages| _ = pages.splice(start..page + 1, added.into_iter().map(Arc::new)));
    }

    pub fn take_new(&mut self, puzzle: Puzzle, arrival: Arrival) {
        match arrival {
            // The document may have become a collection while the puzzle was being made.
            Arrival::Replacing if !self.document.is_collection() => self.start_anew(puzzle.clone()),
            _ => self.add_pages(vec![Page::untitled(puzzle.clone())]),
        }
        self.latest_new = Some(puzzle);
    }

    /// Swaps the page on show with another, and follows it.
    pub fn move_page(&mut self, to: usize) {
        let from = self.document.page;
        self.rearrange(to, |pages| pages.swap(from, to));
    }

    /// Moves the page on show to the shelf. It must not be the only page.
    pub fn delete_page(&mut self) {
        let index = self.document.page;
        self.shelve_page();
        self.rearrange(index, |pages| _ = pages.remove(index));
    }

    fn rearrange(&mut self, page: usize, change: impl FnOnce(&mut Vec<Arc<Page>>)) {
        let mut next = Document { pages: self.document.pages.rearranged(change), ..self.document.clone() };
        next.turn_to(page);
        self.advance(next);
    }

    pub fn link(&mut self, file: FileLink) {
        self.document.file.replace(Some(file));
        self.note_change();
    }
}
