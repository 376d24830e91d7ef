//! The forms in which puzzles are saved, and what each has no room for.

use std::path::Path;

use super::Titled;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Rulebench's own form, which holds everything.
    Own,
    /// One board on each line.
    Lines,
    Rows,
    Csv,
    Json,
}

impl Form {
    /// The form that a file's ending asks for.
    pub fn of(path: &Path) -> Self {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("sdm") => Self::Lines,
            Some("sdk") => Self::Rows,
            Some("csv") => Self::Csv,
            Some("json") => Self::Json,
            _ => Self::Own,
        }
    }
}

/// What only Rulebench's own form has room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Extra {
    Entries,
    Marks,
    /// The lock on the givens, where no entry has been made.
    Lock,
    UnusualBoxes,
    UnfinishedTiles,
    Titles,
}

/// The JSON of a single puzzle, or a JSON list if there are several.
pub(super) fn json<P>(pages: &[Titled<&P>], of_one: fn(&P) -> String) -> String {
    match &Vec::from_iter(pages.iter().map(|page| of_one(page.puzzle)))[..] {
        [only] => format!("{only}\n"),
        several => format!("[\n{}\n]\n", several.join(",\n")),
    }
}
