//! The real event loop with real files in a temporary folder. Only the terminal is a stand-in.

mod backups;
mod every_command;
mod exporting;
mod keeping;
mod lesson_model;
mod saving;
mod writing;

use std::fs;
use std::io;
use std::ops::{Deref, DerefMut};
use std::path::PathBuf;
use std::sync::mpsc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use tempfile::TempDir;

use super::events::{Event, Inbox};
use super::storage::state_folder::StateFolder;
use super::terminal::screen::Surface;
use super::terminal::session::Session;
use super::terminal::start::{self, Opening};
use crate::app::Scene;
use crate::app::overlay::Overlay;
use crate::app::settings::Appearance;
use crate::app::testing::keys;
use crate::notation::kinds::{Kind, Puzzle};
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

    /// Starts the editor, as `rulebench KIND [FILE]` does.
    fn start(&self, kind: Kind, file: Option<&str>) -> Run<'_> {
        let file = file.map(|name| self.path(name));
        self.start_with(Opening::Tab { kind, file, options: Default::default() })
    }

    fn start_with(&self, opening: Opening) -> Run<'_> {
        let mut state_folder = StateFolder::new(Some(self.path("state")));
        let words = Words::new(Language::English);
        let app = start::prepare(&mut state_folder, words, opening, Appearance::default()).unwrap();
        // What other threads report goes unheard, so that each test decides when a changed file is noticed.
        let (inbox, _) = mpsc::channel();
        let (keyboard, events) = mpsc::channel();
        let session = Session::new(app, state_folder, inbox, events, Unseen);
        let mut run = Run { folder: self, session, keyboard, has_quit: false };
        run.send([Event::Wake]);
        run
    }
}

/// Each frame is drawn, and nobody looks at it.
struct Unseen;

impl Surface for Unseen {
    fn draw(&mut self, draw: impl FnOnce(&mut Buffer) -> Position) -> io::Result<()> {
        draw(&mut Buffer::empty(Rect::new(0, 0, 80, 24)));
        Ok(())
    }

    fn clear(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn copy(&mut self, _: &str) -> io::Result<()> {
        Ok(())
    }
}

/// Dropping it is like a SIGKILL just after the autosave: the loop does nothing more.
struct Run<'a> {
    folder: &'a Folder,
    session: Session<Unseen>,
    keyboard: Inbox,
    has_quit: bool,
}

impl Deref for Run<'_> {
    type Target = Session<Unseen>;

    fn deref(&self) -> &Self::Target {
        &self.session
    }
}

impl DerefMut for Run<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.session
    }
}

impl Run<'_> {
    fn send(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        events.into_iter().for_each(|event| self.keyboard.send(event).unwrap());
        while let Ok(event) = self.events.try_recv() {
            self.has_quit |= self.turn(event).is_break();
        }
        self
    }

    /// Presses the keys in `text`, where `@` stands for the test's folder.
    fn press(&mut self, text: &str) -> &mut Self {
        let text = text.replace('@', &self.folder.path("").to_string_lossy());
        self.send(keys(&text).into_iter().map(Event::Terminal))
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send([Event::Terminal(crossterm::event::Event::Paste(text.into()))])
    }

    /// Waits for what the loop has started on other threads, and lets it take the results.
    fn finish_jobs(&mut self) -> &mut Self {
        self.jobs.drain(..).for_each(|job| job.join().unwrap());
        self.send([Event::Wake])
    }

    /// The labels of the open list.
    fn listed(&self) -> Vec<String> {
        let Some(Overlay::Picker(list)) = &self.app.overlay else { return Vec::new() };
        list.matches.iter().map(|&index| list.items[index].label.clone()).collect()
    }

    fn question(&self) -> &str {
        if let Some(Overlay::Confirmation(question)) = &self.app.overlay { &question.text } else { "" }
    }

    fn autosave(&mut self) {
        self.autosaver.flush().unwrap();
    }

    fn text(&self) -> String {
        match self.app.scene() {
            Scene::Tab => self.app.tab().document().pages.text(),
            _ => self.app.puzzle().map(Puzzle::text).unwrap_or_default(),
        }
    }
}
