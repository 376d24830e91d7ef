//! How the windows that present lessons tell the notes window where they are: through files in the state
//! folder.
//!
//! One file lists the progress of all presenters. Each presenter also keeps a file of its own locked while
//! its lesson runs, so that the end is noticed even if its window is killed.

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

/// The contents of `presenting.toml`. The presenter that has moved last comes first.
#[derive(Default, Serialize, Deserialize)]
struct PresentersFile {
    presenter: Vec<Presenter>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Presenter {
    /// A random number, which is part of the name of the presenter's lock file.
    id: u32,
    progress: Progress,
}

pub struct Presenters {
    /// `None` where the user has no home folder.
    folder: Option<PathBuf>,
    /// What this copy of the program has last announced, and the lock file that it holds.
    announced: Option<(Presenter, File)>,
    /// The ids of the presenters whose end a thread is already waiting for.
    awaited: HashSet<u32>,
}

impl Presenters {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, announced: None, awaited: HashSet::new() }
    }

    /// The path of `presenting.toml`. This creates its folder, so that the file can be watched.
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

    /// A presenter's lock file, or `None` if its lesson has ended.
    fn held_lock(&self, id: u32) -> Option<File> {
        let lock = self.lock_path(id).and_then(File::open).ok()?;
        // Some network disks have no locks. A lesson there never seems to end.
        let is_free = FileExt::try_lock_shared(&lock).unwrap_or(false);
        (!is_free).then_some(lock)
    }

    /// Tells the notes window where the lesson is. `progress` is `None` if no lesson is being presented.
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

    /// Puts `own` at the top of the list, and removes the presenters that have ended.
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

    /// The progress of each running lesson, with the one that has moved last first. When one of them ends,
    /// the inbox gets `Event::FileChanged`.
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
