//! Copies of files as they were before the program replaced them. `docs/formats.md` describes the folder.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::records::Records;
use crate::app::Stamp;
use crate::app::bring_back::Backup;
use crate::app::documents::Shelf;
use crate::shell::storage::files;

const ENDING: &str = "old";

pub struct Backups {
    records: Records,
    /// The checksum of what this run has last written to each file.
    written: HashMap<PathBuf, u32>,
}

impl Backups {
    pub fn new(records: Records) -> Self {
        Self { records, written: HashMap::new() }
    }

    /// The backups within the limits, the latest first.
    pub fn all(&self) -> Vec<(Stamp, Backup)> {
        let mut all = self.records.all();
        let surplus = surplus(&all);
        all.retain(|(time, _)| !surplus.contains(time));
        all
    }

    /// Returns a job that removes the backups past the limits. It reads every record, so no key should wait
    /// for it.
    pub fn tidying(&self) -> impl FnOnce() + Send + use<> {
        let records = self.records.clone();
        move || surplus(&records.all()).into_iter().for_each(|time| remove(&records, time))
    }

    /// The path of the file that holds a backup's bytes.
    pub fn path(&self, time: Stamp) -> io::Result<PathBuf> {
        self.records.path(time, ENDING)
    }

    pub fn note_written(&mut self, path: &Path, bytes: &[u8]) {
        self.written.insert(files::resolved(path), crc32fast::hash(bytes));
    }

    /// Whether a file is as this run has written it.
    pub fn is_own(&self, path: &Path) -> bool {
        let written = self.written.get(&files::resolved(path));
        written.is_some_and(|&checksum| contents(path).is_ok_and(|it| crc32fast::hash(&it) == checksum))
    }

    /// Backs a file up, unless it is missing or empty. The copy is on disk when this returns.
    pub fn keep(&self, path: &Path, before: Option<String>) -> io::Result<()> {
        let bytes = match contents(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            bytes => bytes?,
        };
        if bytes.is_empty() {
            return Ok(());
        }
        let time = Stamp::now();
        self.records.make_folder()?;
        let mut copy = File::create_new(self.path(time)?)?;
        // The copy of a private file must be private too. This may fail, as some disks have no permissions.
        _ = copy.set_permissions(path.metadata()?.permissions());
        let backup = Backup {
            path: files::resolved(path).to_string_lossy().into(),
            bytes: bytes.len() as u64,
            checksum: crc32fast::hash(&bytes),
            before,
        };
        let kept = copy.write_all(&bytes).and_then(|()| copy.sync_all());
        kept.and_then(|()| self.records.put(time, &backup)).inspect_err(|_| remove(&self.records, time))
    }
}

fn remove(records: &Records, time: Stamp) {
    _ = records.remove(time);
    _ = records.path(time, ENDING).and_then(fs::remove_file);
}

fn contents(path: &Path) -> io::Result<Vec<u8>> {
    files::ensure_ordinary(path)?;
    if path.metadata()?.len() > Shelf::ROOM_BYTES as u64 {
        return Err(ErrorKind::FileTooLarge.into());
    }
    fs::read(path)
}

/// The backups to forget, given all with the latest first: repeats, and those past the limits. The oldest go
/// first, but each file's latest backup goes last, so that a file that is saved all day does not push out the
/// backups of other files.
fn surplus(backups: &[(Stamp, Backup)]) -> Vec<Stamp> {
    let mut latest = Vec::new();
    let mut earlier = Vec::new();
    let mut surplus = Vec::new();
    let mut paths = HashSet::new();
    let mut versions = HashSet::new();
    for (time, backup) in backups {
        if !versions.insert((&backup.path, backup.bytes, backup.checksum)) {
            surplus.push(*time);
        } else if paths.insert(&backup.path) {
            latest.push((*time, backup.bytes));
        } else {
            earlier.push((*time, backup.bytes));
        }
    }
    let mut room = Shelf::ROOM_BYTES as u64;
    let mut count = 0;
    for (time, bytes) in latest.into_iter().chain(earlier) {
        if count < Shelf::ROOM && bytes <= room {
            count += 1;
            room -= bytes;
        } else {
            surplus.push(time);
        }
    }
    surplus
}

#[cfg(test)]
mod tests {
    use super::{Backup, Shelf, Stamp, surplus};

    /// Each is a path, a size and a checksum, and the latest comes first.
    fn forgotten(backups: impl IntoIterator<Item = (&'static str, usize, u32)>) -> Vec<u64> {
        let backup = |(path, bytes, checksum): (&str, usize, u32)| Backup {
            path: path.into(),
            bytes: bytes as u64,
            checksum,
            before: None,
        };
        let backups: Vec<_> = (0..).map(Stamp).zip(backups.into_iter().map(backup)).collect();
        surplus(&backups).into_iter().map(|time| time.0).collect()
    }

    #[test]
    fn repeats_go_and_then_the_oldest_of_a_file_that_has_others() {
        assert_eq!(forgotten([("a", 9, 1), ("b", 9, 1), ("a", 9, 2), ("a", 9, 1)]), [3]);
        let busy = (0..Shelf::ROOM as u32).map(|checksum| ("busy", 9, checksum));
        assert_eq!(forgotten(busy.chain([("rare", 9, 0)])), [999]);
        let half = Shelf::ROOM_BYTES / 2 - 9;
        assert_eq!(forgotten([("a", half, 1), ("a", half, 2), ("b", half, 1), ("b", 9, 2)]), [1]);
    }
}
