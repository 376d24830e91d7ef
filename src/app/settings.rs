//! What the user has chosen, and where they left off.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::lesson::clock::LeftClock;
use super::puzzles::OwnSettings;
use crate::notation::kinds::Kind;
use crate::notation::printable;
use crate::wording::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ThemeName {
    #[default]
    Default,
    Light,
    Dark,
    Mono,
}

impl ThemeName {
    pub const ALL: [Self; 4] = [Self::Default, Self::Light, Self::Dark, Self::Mono];

    pub fn name(self) -> &'static str {
        match self {
            Self::Default => "default",
            Self::Light => "light",
            Self::Dark => "dark",
            Self::Mono => "mono",
        }
    }
}

/// The theme and the language. Each is `None` if the user has not chosen one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appearance {
    pub theme: Option<ThemeName>,
    pub language: Option<Language>,
}

impl Appearance {
    pub fn or(self, fallback: Self) -> Self {
        Self { theme: self.theme.or(fallback.theme), language: self.language.or(fallback.language) }
    }
}

/// All that is remembered from one start to the next, apart from the work.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    #[serde(flatten)]
    pub look: Appearance,
    pub tab: Kind,
    /// The files last opened or saved, the latest first.
    pub recent: Vec<String>,
    /// The step at which each lesson was left, from 1.
    pub places: BTreeMap<String, usize>,
    /// The clock of each lesson at the time that it was left.
    pub clocks: BTreeMap<String, LeftClock>,
    #[serde(flatten)]
    pub puzzles: OwnSettings,
}

impl Default for Preferences {
    fn default() -> Self {
        let (look, puzzles) = Default::default();
        Self {
            look,
            tab: Kind::ALL[0],
            recent: Vec::new(),
            places: BTreeMap::new(),
            clocks: BTreeMap::new(),
            puzzles,
        }
    }
}

impl Preferences {
    const MOST_RECENT_FILES: usize = 8;

    pub fn note_recent(&mut self, path: &Path) {
        if let Some(path) = path.to_str().filter(|path| *path == printable(path)) {
            self.recent.retain(|other| other != path);
            self.recent.insert(0, path.into());
            self.recent.truncate(Self::MOST_RECENT_FILES);
        }
    }
}
