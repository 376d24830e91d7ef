//! A file in words: its name, its size and age, and what it has no room for.

use std::collections::BTreeSet;
use std::path::Path;

use super::{Words, say};
use crate::notation::{Extra, printable};

/// A file's whole path, without the `\\?\` that Windows puts before a resolved one.
pub fn full_name(path: impl AsRef<Path>) -> String {
    printable(&dunce::simplified(path.as_ref()).to_string_lossy())
}

/// A file's name without its folder.
pub fn short_name(path: impl AsRef<Path>) -> String {
    let path = path.as_ref();
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

/// A file's name without its folder and its ending.
pub fn stem(path: &Path) -> String {
    printable(&path.file_stem().unwrap_or_default().to_string_lossy())
}

impl Words {
    /// Says that a file's form has no room for the `extras`, or for "these changes" if there are none.
    pub fn no_room(&self, file: &str, extras: &BTreeSet<Extra>) -> String {
        let named = self.list(extras.iter().map(|&extra| self.extra(extra)), usize::MAX);
        let extras = if extras.is_empty() { say!(self, "extra-changes") } else { named };
        say!(self, "ask-no-room", file = file, extras = extras)
    }

    pub fn size(&self, bytes: u64) -> String {
        match bytes {
            0..10_000 => say!(self, "size-bytes", count = bytes),
            10_000..10_000_000 => format!("{} KiB", bytes >> 10),
            _ => format!("{} MiB", bytes >> 20),
        }
    }

    pub fn age(&self, minutes: u64) -> String {
        let hours = minutes / 60;
        match hours {
            0 if minutes == 0 => say!(self, "age-now"),
            0 => say!(self, "age-minutes", count = minutes),
            1..48 => say!(self, "age-hours", count = hours),
            _ => say!(self, "age-days", count = (hours / 24)),
        }
    }

    fn extra(&self, extra: Extra) -> String {
        match extra {
            Extra::Entries => say!(self, "extra-entries"),
            Extra::Marks => say!(self, "extra-marks"),
            Extra::Lock => say!(self, "extra-lock"),
            Extra::UnusualBoxes => say!(self, "extra-boxes"),
            Extra::UnfinishedTiles => say!(self, "extra-unfinished"),
            Extra::Titles => say!(self, "extra-titles"),
        }
    }
}
