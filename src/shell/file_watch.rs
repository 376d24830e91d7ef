//! Tells the event loop when a file has changed. Nothing wakes up until then.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::events::{Event, Inbox};
use super::files;
use crate::wording::{Words, say};

/// An editor saves in several steps, and the file is whole only once they pause.
const PAUSE: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct FileWatch {
    path: Option<PathBuf>,
    /// Dropping it ends the watch.
    watcher: Option<RecommendedWatcher>,
}

impl FileWatch {
    /// Turns to another file, or to none. After an error, that file is not tried again.
    pub fn follow(&mut self, words: &Words, path: Option<&Path>, inbox: &Inbox) -> Result<()> {
        if self.path.as_deref() == path {
            return Ok(());
        }
        *self = Self { path: path.map(Into::into), watcher: None };
        let Some(path) = path else { return Ok(()) };
        let failure = || say!(words, "cannot-watch", file = files::name(path));
        self.watcher = Some(watch(path, inbox.clone()).with_context(failure)?);
        // It may have changed between its reading and now.
        _ = inbox.send(Event::FileChanged);
        Ok(())
    }
}

/// Editors replace a file with a new one, so it is the folder that is watched.
fn watch(path: &Path, inbox: Inbox) -> notify::Result<RecommendedWatcher> {
    let (sender, changes) = mpsc::channel();
    let name = path.file_name().unwrap_or_default().to_owned();
    let sift = move |event: notify::Result<notify::Event>| {
        let change = event.ok().filter(|event| !event.kind.is_access());
        if change.is_some_and(|event| event.paths.iter().any(|path| path.ends_with(&name))) {
            _ = sender.send(());
        }
    };
    let mut watcher = notify::recommended_watcher(sift)?;
    watcher.watch(path.parent().unwrap_or(path), RecursiveMode::NonRecursive)?;
    thread::spawn(move || {
        while changes.recv().is_ok() {
            while changes.recv_timeout(PAUSE).is_ok() {}
            _ = inbox.send(Event::FileChanged);
        }
    });
    Ok(watcher)
}
