//! How the windows that present lessons tell the notes window where they are: through files in the state folder.
//!
//! One file lists their progress. Each keeps a file of its own locked while its lesson runs, so that even a window
//! that is killed has ended.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::thread;

use fs4::fs_std::FileExt;
use serde::{Deserialize, Serialize};

use crate::app::lesson::progress::Progress;
use crate::shell::events::{Event, Inbox};
use crate::shell::storage::files;

/// The one that has moved last comes first.
#[derive(Default, Serialize, Deserialize)]
struct PresentersFile {
    presenter: Vec<Presenter>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Presenter {
    /// It names the presenter's lock.
    id: u32,
    progress: Progress,
}

pub struct Presenters {
    /// `None` where the user has no home folder.
    folder: Option<PathBuf>,
    /// What this copy has last written, and its hold on its lock.
    announced: Option<(Presenter, File)>,
    /// The presenters for whose end a thread waits.
    awaited: HashSet<u32>,
}

impl Presenters {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, announced: None, awaited: HashSet::new() }
    }

    /// Its folder is made, so that it can be watched.
    pub fn file(&self) -> io::Result<PathBuf> {
        let folder = self.folder.as_ref().ok_or(ErrorKind::NotFound)?;
        fs::create_dir_all(folder)?;
        Ok(folder.join("presenting.toml"))
    }

    fn lock_path(&self, id: u32) -> io::Result<PathBuf> {
        Ok(self.file()?.with_extension(format!("{id}.lock")))
    }

    fn listed(&self) -> Vec<Presenter> {
        let text = self.file().and_then(fs::read_to_string).unwrap_or_default();
        toml::from_str::<PresentersFile>(&text).unwrap_or_default().presenter
    }

    /// The lock of a presenter whose lesson still runs.
    fn held_lock(&self, id: u32) -> Option<File> {
        let lock = self.lock_path(id).and_then(File::open).ok()?;
        // Some network disks have no locks. A lesson there never seems to end.
        let is_free = FileExt::try_lock_shared(&lock).unwrap_or(false);
        (!is_free).then_some(lock)
    }

    /// `None` if this copy presents no lesson.
    pub fn announce(&mut self, progress: Option<&Progress>) -> io::Result<()> {
        if self.announced.as_ref().map(|(own, _)| &own.progress) == progress {
            return Ok(());
        }
        let announced = self.announced.take();
        let Some(progress) = progress else { return Ok(()) };
        let (id, lock) = match announced {
            Some((own, lock)) => (own.id, lock),
            None => {
                let id = fastrand::u32(..);
                (id, files::locked(&self.lock_path(id)?)?)
            }
        };
        let own = Presenter { id, progress: progress.clone() };
        self.put_first(&own)?;
        self.announced = Some((own, lock));
        Ok(())
    }

    /// Also clears away what has ended.
    fn put_first(&self, own: &Presenter) -> io::Result<()> {
        let file = self.file()?;
        let _turn = files::locked(&file.with_file_name("lock"))?;
        let mut presenter = vec![own.clone()];
        for other in self.listed().into_iter().filter(|other| other.id != own.id) {
            match self.held_lock(other.id) {
                Some(_) => presenter.push(other),
                None => _ = fs::remove_file(self.lock_path(other.id)?),
            }
        }
        files::write(&file, toml::to_string(&PresentersFile { presenter }).map_err(io::Error::other)?)
    }

    /// Of the lessons that are running, the one that has moved last first. When one ends, the inbox hears of a
    /// changed file.
    pub fn follow(&mut self, inbox: &Inbox) -> Vec<Progress> {
        let mut running = Vec::new();
        for Presenter { id, progress } in self.listed() {
            let Some(lock) = self.held_lock(id) else { continue };
            if self.awaited.insert(id) {
                let inbox = inbox.clone();
                thread::spawn(move || {
                    _ = FileExt::lock_shared(&lock);
                    _ = inbox.send(Event::FileChanged);
                });
            }
            running.push(progress);
        }
        running
    }
}
