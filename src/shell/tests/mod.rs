//! The app together with real files in a temporary folder, without a terminal.

mod keeping;
mod lesson_model;
mod saving;
mod writing;

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::effects;
use super::start::{self, Opening};
use super::store::Store;
use crate::app::settings::Settings;
use crate::app::testing::keys;
use crate::app::{App, Effect, Scene};
use crate::kinds::{Kind, Puzzle};
use crate::wording::{Language, Words};

struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| fs::write(folder.path(name), text).unwrap());
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// As `rulebench KIND [FILE]` does.
    fn start(&self, kind: Kind, file: Option<&str>) -> Run<'_> {
        let mut store = Store::new(Some(self.path("state")));
        let mut app = start::restore(&mut store, Words::new(Language::English), Settings::default());
        let file = file.map(|name| self.path(name));
        start::open(&mut app, Opening::Tab { kind, file, options: Default::default() }).unwrap();
        Run { folder: self, store, app, has_quit: false }
    }
}

struct Run<'a> {
    folder: &'a Folder,
    store: Store,
    app: App,
    has_quit: bool,
}

impl Run<'_> {
    /// `@` stands for the folder.
    fn press(&mut self, text: &str) -> &mut Self {
        for event in keys(&text.replace('@', &self.folder.path("").to_string_lossy())) {
            self.app.handle(event);
            self.has_quit |= matches!(effects::perform(&mut self.app), Some(Effect::Quit));
        }
        self
    }

    fn autosave(&mut self) {
        self.app.take_changed_work().for_each(|work| self.store.save(&work).unwrap());
        self.store.remember(&self.app.preferences).unwrap();
    }

    fn text(&self) -> String {
        match self.app.scene() {
            Scene::Tab => self.app.tab().document().pages.text(),
            _ => self.app.puzzle().map(Puzzle::text).unwrap_or_default(),
        }
    }
}
