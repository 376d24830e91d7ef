//! What a tab holds at one moment: one or more puzzles, a place in them, and the file that they came from.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use crate::kinds::Puzzle;
use crate::notation::dominoes::TypedGame;
use crate::notation::{self};

/// Puzzles as they were loaded, and the ones that differ now, so that a copy is cheap however many there are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pages {
    loaded: Arc<Vec<Puzzle>>,
    edited: BTreeMap<usize, Arc<Puzzle>>,
}

impl Pages {
    /// There must be at least one puzzle.
    pub fn new(puzzles: Vec<Puzzle>) -> Self {
        Self { loaded: Arc::new(puzzles), edited: BTreeMap::new() }
    }

    pub fn len(&self) -> usize {
        self.loaded.len()
    }

    pub fn get(&self, page: usize) -> &Puzzle {
        self.edited.get(&page).map_or(&self.loaded[page], Arc::as_ref)
    }

    pub fn set(&mut self, page: usize, puzzle: Puzzle) {
        if puzzle == self.loaded[page] {
            self.edited.remove(&page);
        } else {
            self.edited.insert(page, Arc::new(puzzle));
        }
    }

    pub fn edited(&self) -> impl Iterator<Item = &Puzzle> {
        self.edited.values().map(Arc::as_ref)
    }

    pub fn text(&self) -> String {
        let pages: Vec<_> =
            (0..self.len()).map(|page| notation::Page::untitled(self.get(page).clone())).collect();
        notation::write(self.get(0).kind(), pages.iter())
    }
}

#[derive(Clone, Debug)]
pub struct FileLink {
    pub path: PathBuf,
    /// Of the file's text when it was last read or written.
    pub checksum: u32,
    /// What the file held then, where that is known.
    pub saved: Option<Pages>,
}

#[derive(Clone, Debug)]
pub struct Document {
    pub pages: Pages,
    pub page: usize,
    /// A cell's index in reading order, or a byte offset in a game's text.
    pub cursor: usize,
    /// Shared by all states of one document, because undo does not take back a save.
    pub file: Rc<RefCell<Option<FileLink>>>,
}

impl Document {
    pub fn new(pages: Pages, file: Option<FileLink>) -> Self {
        let mut document = Self { pages, page: 0, cursor: 0, file: Rc::new(RefCell::new(file)) };
        document.turn_to(0);
        document
    }

    pub fn of(puzzle: Puzzle) -> Self {
        Self::new(Pages::new(vec![puzzle]), None)
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.pages.get(self.page)
    }

    pub fn turn_to(&mut self, page: usize) {
        self.page = page.min(self.pages.len() - 1);
        self.cursor = first_cursor(self.puzzle());
    }

    pub fn has_unsaved_changes(&self) -> bool {
        self.file.borrow().as_ref().is_some_and(|file| file.saved.as_ref() != Some(&self.pages))
    }

    /// An upper estimate of the bytes that this state keeps alive and its `neighbour` in the history does not.
    pub fn weight_beside(&self, neighbour: &Self) -> usize {
        let is_shared = Arc::ptr_eq(&self.pages.loaded, &neighbour.pages.loaded);
        let loaded = if is_shared { 0 } else { self.pages.loaded.iter().map(weight).sum() };
        512 + weight(self.puzzle()) + 48 * self.pages.edited.len() + loaded
    }
}

/// The top left, or the end of a game.
pub fn first_cursor(puzzle: &Puzzle) -> usize {
    if let Puzzle::Dominoes(TypedGame(game)) = puzzle { game.len() } else { 0 }
}

fn weight(puzzle: &Puzzle) -> usize {
    puzzle.weight()
}
