//! The puzzles of a document.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::notation::kinds::Kind;
use crate::notation::{self, Page};

/// Pages as they were loaded, and the ones that differ now, so that a copy is cheap however many there are.
#[derive(Clone, Debug)]
pub struct Pages {
    loaded: Arc<Vec<Arc<Page>>>,
    edited: BTreeMap<usize, Arc<Page>>,
}

impl PartialEq for Pages {
    fn eq(&self, other: &Self) -> bool {
        if Arc::ptr_eq(&self.loaded, &other.loaded) {
            return self.edited == other.edited;
        }
        self.len() == other.len() && self.shared().eq(other.shared())
    }
}

impl Pages {
    /// There must be at least one page.
    pub fn new(pages: Vec<Page>) -> Self {
        Self::of(pages.into_iter().map(Arc::new).collect())
    }

    fn of(pages: Vec<Arc<Page>>) -> Self {
        Self { loaded: Arc::new(pages), edited: BTreeMap::new() }
    }

    pub fn len(&self) -> usize {
        self.loaded.len()
    }

    pub fn kind(&self) -> Kind {
        self.get(0).puzzle.kind()
    }

    pub fn get(&self, index: usize) -> &Arc<Page> {
        self.edited.get(&index).unwrap_or(&self.loaded[index])
    }

    fn shared(&self) -> impl Iterator<Item = &Arc<Page>> {
        (0..self.len()).map(|index| self.get(index))
    }

    pub fn iter(&self) -> impl Iterator<Item = &Page> {
        self.shared().map(Arc::as_ref)
    }

    pub fn set(&mut self, index: usize, page: Page) {
        if page == *self.loaded[index] {
            self.edited.remove(&index);
        } else {
            self.edited.insert(index, Arc::new(page));
        }
    }

    pub fn rearranged(&self, change: impl FnOnce(&mut Vec<Arc<Page>>)) -> Self {
        let mut pages = self.shared().cloned().collect();
        change(&mut pages);
        Self::of(pages)
    }

    pub fn text(&self) -> String {
        notation::write(self.kind(), self.iter())
    }

    /// An estimate of the bytes that these pages keep alive and `other` does not, apart from edited puzzles.
    pub fn weight_beside(&self, other: &Self) -> usize {
        let index = 48 * self.edited.len();
        if Arc::ptr_eq(&self.loaded, &other.loaded) {
            return index;
        }
        let unshared = self.loaded.iter().filter(|page| Arc::strong_count(page) == 1);
        index + 8 * self.len() + unshared.map(|page| page.puzzle.weight()).sum::<usize>()
    }
}
