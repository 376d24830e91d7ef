//! A folder of small TOML files, each named after its time. Several copies of the program need no lock to
//! share it.

use std::cmp::Reverse;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::app::Stamp;
use crate::shell::storage::files;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Versioned<Record> {
    version: u32,
    #[serde(flatten)]
    record: Record,
}

/// The folder is `None` where the user has no home folder.
#[derive(Clone)]
pub struct Records(pub Option<PathBuf>);

impl Records {
    fn folder(&self) -> io::Result<&PathBuf> {
        self.0.as_ref().ok_or_else(|| ErrorKind::NotFound.into())
    }

    /// The path of a record (ending `toml`), or of a file that belongs to it (any other ending).
    pub fn path(&self, time: Stamp, ending: &str) -> io::Result<PathBuf> {
        Ok(self.folder()?.join(format!("{}.{ending}", time.0)))
    }

    pub fn make_folder(&self) -> io::Result<()> {
        fs::create_dir_all(self.folder()?)
    }

    /// All records, the latest first. One that cannot be read is left out, and so is never removed.
    pub fn all<Record: DeserializeOwned>(&self) -> Vec<(Stamp, Record)> {
        let read = |entry: fs::DirEntry| {
            let time = entry.file_name().to_str()?.strip_suffix(".toml")?.parse().ok()?;
            let file: Versioned<Record> = toml::from_str(&fs::read_to_string(entry.path()).ok()?).ok()?;
            (file.version == VERSION).then_some((Stamp(time), file.record))
        };
        let entries = self.folder().and_then(fs::read_dir).into_iter().flatten().flatten();
        let mut records = Vec::from_iter(entries.filter_map(read));
        records.sort_by_key(|(time, _)| Reverse(*time));
        records
    }

    pub fn put(&self, time: Stamp, record: &impl Serialize) -> io::Result<()> {
        let text =
            toml::to_string_pretty(&Versioned { version: VERSION, record }).map_err(io::Error::other)?;
        self.make_folder()?;
        files::write(&self.path(time, "toml")?, text)
    }

    pub fn remove(&self, time: Stamp) -> io::Result<()> {
        fs::remove_file(self.path(time, "toml")?)
    }
}
