//! Works out which person a file belongs to. All paths are relative to the class's folder.

use std::collections::BTreeSet;
use std::path::Path;

use regex::Captures;

use crate::notation::pattern;
use crate::practice::starter::clues::without_puzzle;
use crate::wording::{short_name, stem};

/// The people found so far, as pairs of a name's `key` and the name.
#[derive(Default)]
pub struct People(BTreeSet<(String, String)>);

impl People {
    /// Records and returns the person whom a path names: its topmost folder that is not just named after a
    /// puzzle or an exercise.
    pub fn of_folder(&mut self, folder: &Path) -> Option<String> {
        let name = folder.iter().map(short_name).find(|name| !without_task(name).is_empty())?;
        self.0.insert((key(&name), name.clone()));
        Some(name)
    }

    pub fn of_folder_above(&mut self, file: &Path) -> Option<String> {
        self.of_folder(file.parent()?)
    }

    pub fn of_program(&mut self, file: &Path) -> String {
        self.of_folder_above(file).unwrap_or_else(|| self.of_loose_file(file))
    }

    /// The person in a file's name. If it names nobody, the file's name itself is used.
    fn of_loose_file(&mut self, file: &Path) -> String {
        let name = Some(without_version(&without_task(&stem(file))))
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| short_name(file));
        let key = key(&name);
        if let Some((_, known)) = self.0.iter().find(|(other, _)| *other == key) {
            return known.clone();
        }
        self.0.insert((key, name.clone()));
        name
    }

    pub fn sorted(self) -> Vec<String> {
        self.0.into_iter().map(|(_, name)| name).collect()
    }
}

/// `Uma` for `Uma_sudoku` and for `Aufgabe 3 - Uma`.
fn without_task(name: &str) -> String {
    let exercise = pattern!(
        r"(?:(?i-u:exercise|task|round|week|aufgabe|runde|woche|blatt|uebung)|[Üü](?i-u:bung))[ _-]?[0-9]+"
    );
    without_puzzle(&exercise.replace_all(name, " "))
}

/// `Uma` for `Uma v2` and for `Uma (1)`. A bare number stays, as it may tell two people apart. So does `Alt`,
/// German for "old", as it is also a surname.
fn without_version(name: &str) -> String {
    let versions = pattern!(
        r"((^|[ _.-]+)(?i-u:v[0-9]+|version ?[0-9]+|final|fixed|old|new|copy|kopie)| ?\([0-9]+\))+$"
    );
    versions.replace(name, "").into_owned()
}

/// The key by which names are compared. It is the same for `Li_Na` and `li-na`, and sorts `pair 2` before
/// `pair 10`.
fn key(name: &str) -> String {
    let plain = name.to_lowercase().replace(['_', '-', '.'], " ");
    pattern!("[0-9]+").replace_all(&plain, |number: &Captures| format!("{:>20}", &number[0])).into_owned()
}
