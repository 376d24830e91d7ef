//! The settings, which several copies of the program may change at once.

use std::path::PathBuf;
use std::{fs, io};

use super::{StateFolder, set_aside};
use crate::app::settings::Preferences;
use crate::shell::storage::files;

impl StateFolder {
    /// `None` if the file is there, and cannot be read as settings.
    fn stored_preferences(&self) -> Option<toml::Table> {
        let Some(path) = self.path("settings").ok().filter(|path| path.exists()) else {
            return Some(toml::Table::new());
        };
        let text = files::ensure_ordinary(&path).and_then(|()| fs::read_to_string(&path)).ok()?;
        let table: toml::Table = text.parse().ok()?;
        table.clone().try_into::<Preferences>().is_ok().then_some(table)
    }

    /// Returns the file's new name.
    pub fn set_aside_settings(&self) -> io::Result<PathBuf> {
        set_aside(&self.path("settings")?)
    }

    /// Reads the settings. `None` if the file is damaged, and later changes are then compared with the
    /// defaults.
    pub fn preferences(&mut self) -> Option<Preferences> {
        let preferences: Option<Preferences> =
            self.stored_preferences().and_then(|table| table.try_into().ok());
        self.preferences = toml::Table::try_from(preferences.clone().unwrap_or_default()).unwrap_or_default();
        preferences
    }

    /// The settings as this copy of the program last read or wrote them.
    pub fn known_preferences(&self) -> Preferences {
        self.preferences.clone().try_into().unwrap_or_default()
    }

    /// Writes only the keys that this copy has changed, and leaves those of other copies.
    pub fn remember(&mut self, preferences: &Preferences) -> io::Result<()> {
        let chosen = toml::Table::try_from(preferences).map_err(io::Error::other)?;
        let _lock = self.lock()?;
        let stored = self.stored_preferences();
        if stored.is_none() {
            self.set_aside_settings()?;
        }
        let mut stored = stored.unwrap_or_default();
        stored.extend(
            chosen.clone().into_iter().filter(|(key, value)| self.preferences.get(key) != Some(value)),
        );
        files::write(&self.path("settings")?, stored.to_string())?;
        self.preferences = chosen;
        Ok(())
    }
}
