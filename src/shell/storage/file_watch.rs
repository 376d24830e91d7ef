//! Tells the event loop when a file has changed. The loop does not wake up until then.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use crate::shell::events::{Event, Inbox};
use crate::wording::{Words, full_name, say};

/// A text editor saves in several steps, so a change is reported only after this long without another.
const PAUSE: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct FileWatch {
    path: Option<PathBuf>,
    /// Dropping it ends the watch.
    watcher: Option<RecommendedWatcher>,
}

impl FileWatch {
    /// Watches another file, or none. After an error, that file is not tried again until `renew`.
    pub fn follow(&mut self, words: &Words, path: Option<&Path>, inbox: &Inbox) -> Result<()> {
        if self.path.as_deref() == path {
            return Ok(());
        }
        self.path = path.map(Into::into);
        self.renew(words, inbox)?;
        if self.path.is_some() {
            // The file may have changed after it was read and before the watch began.
            _ = inbox.send(Event::FileChanged);
        }
        Ok(())
    }

    /// A watch dies with its folder, and does not follow a link that is changed. So call this after each
    /// change, and before the file is read.
    pub fn renew(&mut self, words: &Words, inbox: &Inbox) -> Result<()> {
        self.watcher = None;
        let Some(path) = &self.path else { return Ok(()) };
        let route = PathRoute::to(path);
        let watcher = watch(&route, inbox.clone());
        if PathRoute::to(path) != route {
            // A folder has come or gone meanwhile, and the next renewal will see it.
            _ = inbox.send(Event::FileChanged);
            return Ok(());
        }
        self.watcher = Some(watcher.with_context(|| say!(words, "cannot-watch", file = full_name(path)))?);
        Ok(())
    }
}

/// The folders and links that decide which file a path leads to.
#[derive(Clone, Default, PartialEq)]
struct PathRoute {
    /// The folders that the path goes through.
    folders: BTreeSet<PathBuf>,
    /// The file itself, the links that are followed, and a folder that is missing.
    entries: BTreeSet<PathBuf>,
}

impl PathRoute {
    fn to(path: &Path) -> Self {
        let mut route = Self::default();
        route.add(path);
        route
    }

    fn add(&mut self, path: &Path) {
        for part in path.ancestors() {
            let folder = part.parent().and_then(|folder| fs::canonicalize(folder).ok());
            let Some(folder) = folder else { continue };
            let Some(name) = part.file_name() else { continue };
            let entry = folder.join(name);
            if entry.symlink_metadata().is_ok_and(|it| it.is_dir()) {
                self.folders.insert(entry);
            } else if self.entries.insert(entry.clone())
                && let Ok(target) = fs::read_link(&entry)
            {
                self.add(&folder.join(target));
            }
        }
    }

    fn is_touched_by(&self, event: &notify::Event) -> bool {
        let is_on_route = |path| self.entries.contains(path) || self.folders.contains(path);
        event.need_rescan() || (!event.kind.is_access() && event.paths.iter().any(is_on_route))
    }
}

/// Nobody replaces the home folder or one like `/tmp`, and other programs keep them busy.
fn may_be_replaced(folder: &Path) -> bool {
    let is_at_top = folder.ancestors().count() <= 2;
    !is_at_top && !etcetera::home_dir().is_ok_and(|home| home.starts_with(folder))
}

/// Watches folders rather than the file itself, because text editors replace a file with a new one.
fn watch(route: &PathRoute, inbox: Inbox) -> notify::Result<RecommendedWatcher> {
    let (sender, changes) = mpsc::channel();
    let watched = route.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        // After an error, nothing is known about the file.
        if event.is_err() || event.is_ok_and(|event| watched.is_touched_by(&event)) {
            _ = sender.send(());
        }
    })?;
    for folder in route.folders.iter().filter(|folder| may_be_replaced(folder)) {
        // A path may go through a folder that the user is not allowed to read.
        _ = watcher.watch(folder, RecursiveMode::NonRecursive);
    }
    for folder in route.entries.iter().filter_map(|entry| entry.parent()) {
        watcher.watch(folder, RecursiveMode::NonRecursive)?;
    }
    thread::spawn(move || {
        while changes.recv().is_ok() {
            while changes.recv_timeout(PAUSE).is_ok() {}
            _ = inbox.send(Event::FileChanged);
        }
    });
    Ok(watcher)
}

#[cfg(test)]
mod tests {
    use notify::EventKind;
    use notify::event::{AccessKind, Flag};

    use super::PathRoute;

    #[test]
    fn lost_events_count_as_a_change_and_reading_does_not() {
        let folder = tempfile::TempDir::new().unwrap();
        let file = folder.path().canonicalize().unwrap().join("lesson.toml");
        let route = PathRoute::to(&file);
        let event = notify::Event::new;
        assert!(route.is_touched_by(&event(EventKind::Other).set_flag(Flag::Rescan)));
        assert!(route.is_touched_by(&event(EventKind::Any).add_path(file.clone())));
        assert!(!route.is_touched_by(&event(EventKind::Any).add_path(file.with_extension("txt"))));
        assert!(!route.is_touched_by(&event(EventKind::Access(AccessKind::Any)).add_path(file)));
    }
}
