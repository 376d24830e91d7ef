//! What the app asks the shell to do.

use std::path::{Path, PathBuf};

use super::documents::{Extent, PrintOrder, StoredFile};
use super::lesson::Revision;
use super::typed::TypedText;
use super::{App, Outcome, Stamp};
use crate::notation::Form;

/// Something that the app does later.
pub type Deferred = Box<dyn FnOnce(&mut App) -> Outcome>;

/// What the app needs from the world. When an effect fails, those after it are dropped.
pub enum Effect {
    Open(PathBuf),
    /// Brings back a piece of which only the path was kept. The page counts from 1.
    OpenAgain {
        file: StoredFile,
        page: usize,
    },
    /// Reads the tab's file again, although the tab holds changes to it.
    Revert,
    /// Saves to a file, and asks first if something would be lost.
    Save(PathBuf, Extent),
    Overwrite(PathBuf, Extent, Form),
    /// Writes a picture of the puzzle on show.
    Draw(PathBuf),
    /// Writes a handout of the tab, or of the lesson on show.
    Print(PrintOrder),
    /// The last step of every save.
    Write(FileWrite),
    /// Opens the list behind `bring-back`.
    ListKept,
    /// Writes the backup with this stamp to a file.
    Restore(Stamp, PathBuf),
    /// Keeps a text that the user has discarded.
    KeepText(TypedText),
    /// Removes the stored unfinished text with this stamp, because it is back in a prompt.
    ForgetText(Stamp),
    /// Completes the path in the prompt.
    Complete(String),
    Copy(String),
    Present(PathBuf),
    /// Writes a lesson to a file that does not exist yet, and presents it.
    CreateLesson {
        path: PathBuf,
        text: String,
    },
    /// Saves the lesson on show, or only its puzzle, as the file's name asks for.
    SaveFromLesson(PathBuf),
    ReviseLesson(Revision),
    AppendStep {
        path: PathBuf,
        caption: String,
    },
    /// Calls back into the app, once the effects before this one have succeeded.
    Then(Deferred),
    /// Quits, but asks first if the autosave fails.
    Quit,
    QuitUnsaved,
}

pub struct FileWrite {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub old: OldContents,
    /// What this write changes in a lesson, in words. That tells the lesson's backups apart.
    pub change: Option<String>,
}

impl FileWrite {
    pub fn new(path: &Path, bytes: Vec<u8>, old: OldContents) -> Self {
        Self { path: path.into(), bytes, old, change: None }
    }
}

/// Whether a file's old contents get a backup before it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OldContents {
    BackUp,
    /// No backup if this run wrote the old contents itself, because the new ones carry that work on.
    BackUpUnlessOwn,
    /// No backup. The user has agreed to do without one.
    Lose,
}
