//! Work that was cleared or replaced, kept so that it can be brought back.

use std::path::Path;
use std::sync::Arc;

use super::piece::{Piece, Worth};

/// The shelved pieces, the latest first. They are shared, as each edit hands the autosave a copy.
#[derive(Clone, Debug, Default)]
pub struct Shelf(Vec<Arc<Piece>>);

impl Shelf {
    pub const ROOM: usize = 1000;
    /// The limit on the text of all pieces together.
    pub const ROOM_BYTES: usize = 48 << 20;

    pub fn new(pieces: Vec<Piece>) -> Self {
        Self(pieces.into_iter().map(Arc::new).collect())
    }

    pub fn pieces(&self) -> &[Arc<Piece>] {
        &self.0
    }

    /// Adds a piece, and forgets old ones to make room. The shelf stays past a limit if only the user can
    /// decide what goes: see `excess`.
    pub fn put(&mut self, mut piece: Piece) {
        if let Some(index) = self.0.iter().position(|kept| kept.is_same_as(&piece)) {
            piece.untouched |= self.0.remove(index).untouched;
        }
        self.0.insert(0, Arc::new(piece));
        while let Some(index) = self.next_to_forget() {
            self.0.remove(index);
        }
    }

    pub fn remove(&mut self, piece: &Piece) {
        self.0.retain(|kept| !kept.is_same_as(piece));
    }

    /// The piece that holds a file's unsaved changes, if the file was left with any.
    pub fn unsaved_changes_to(&self, path: &Path) -> Option<&Arc<Piece>> {
        let latest = self.0.iter().find(|piece| is_current_for(piece, path));
        latest.filter(|piece| piece.worth() == Worth::UnsavedChanges)
    }

    /// Marks a file's pieces as earlier states, because the file is on the tab again. They stay on the shelf.
    pub fn supersede(&mut self, path: &Path) {
        for piece in self.0.iter_mut().filter(|piece| is_current_for(piece, path)) {
            Arc::make_mut(piece).file.iter_mut().for_each(|file| file.superseded = true);
        }
    }

    fn has_too_many(&self) -> bool {
        self.0.len() > Self::ROOM
    }

    fn is_too_large(&self) -> bool {
        self.0.iter().map(|piece| piece.text().len()).sum::<usize>() > Self::ROOM_BYTES
    }

    /// The piece to drop unasked while the shelf is past a limit: the oldest that can be had again. With too
    /// many pieces and none of those, it is the oldest work without a file, unless that is in the newer half.
    fn next_to_forget(&self) -> Option<usize> {
        let oldest = |worth| self.0.iter().rposition(|piece| piece.worth() == worth);
        if self.has_too_many() {
            oldest(Worth::CanBeHadAgain).or(oldest(Worth::OwnWork).filter(|&index| index >= Self::ROOM / 2))
        } else if self.is_too_large() {
            self.0.iter().rposition(|piece| piece.worth() == Worth::CanBeHadAgain && piece.puzzles.is_some())
        } else {
            None
        }
    }

    /// While the shelf is past a limit, the piece to ask the user about: the oldest whose going would help.
    pub fn excess(&self) -> Option<&Arc<Piece>> {
        if self.has_too_many() {
            return self.0.last();
        }
        let is_above_its_share = |piece: &&Arc<Piece>| piece.text().len() > Self::ROOM_BYTES / Self::ROOM;
        self.0.iter().rfind(is_above_its_share).filter(|_| self.is_too_large())
    }
}

fn is_current_for(piece: &Piece, path: &Path) -> bool {
    piece.file.as_ref().is_some_and(|file| !file.superseded && path.as_os_str() == file.path.as_str())
}
