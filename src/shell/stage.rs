//! How a lesson's window tells the notes window where it is: through two files in the state folder.
//!
//! One holds the progress. The other is locked while a lesson runs, so that even a window that is killed has ended.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::{Arc, Weak};
use std::thread;

use fs4::fs_std::FileExt;

use super::events::{Event, Inbox};
use super::files;
use crate::app::lesson::progress::Progress;

pub struct Stage {
    /// `None` where the user has no home folder.
    folder: Option<PathBuf>,
    /// What this copy has last written, and its hold on the lock.
    announced: Option<(Progress, File)>,
    /// The lock, while a thread waits for it.
    awaited: Weak<File>,
}

impl Stage {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, announced: None, awaited: Weak::new() }
    }

    /// Its folder is made, so that it can be watched.
    pub fn file(&self) -> io::Result<PathBuf> {
        let folder = self.folder.as_ref().ok_or(ErrorKind::NotFound)?;
        fs::create_dir_all(folder)?;
        Ok(folder.join("presenting.toml"))
    }

    fn lock_file(&self) -> io::Result<File> {
        File::options().read(true).append(true).create(true).open(self.file()?.with_extension("lock"))
    }

    /// `None` if this copy presents no lesson.
    pub fn announce(&mut self, progress: Option<&Progress>) -> io::Result<()> {
        match progress {
            Some(progress) if self.announced.as_ref().is_none_or(|(known, _)| known != progress) => {
                let lock = self.lock_file()?;
                // Some network disks have no locks. A lesson there never seems to end.
                _ = FileExt::lock_shared(&lock);
                files::write(&self.file()?, toml::to_string(progress).map_err(io::Error::other)?)?;
                self.announced = Some((progress.clone(), lock));
            }
            Some(_) => {}
            None => self.announced = None,
        }
        Ok(())
    }

    /// Of the lesson that is running. When that ends, the inbox hears of a changed file.
    pub fn follow(&mut self, inbox: &Inbox) -> Option<Progress> {
        let (lock, inbox) = (Arc::new(self.lock_file().ok()?), inbox.clone());
        match lock.try_lock_exclusive() {
            Ok(true) => return None,
            Ok(false) if self.awaited.strong_count() == 0 => {
                self.awaited = Arc::downgrade(&lock);
                thread::spawn(move || {
                    _ = lock.lock_exclusive();
                    drop(lock);
                    _ = inbox.send(Event::FileChanged);
                });
            }
            _ => {}
        }
        toml::from_str(&fs::read_to_string(self.file().ok()?).ok()?).ok()
    }
}
