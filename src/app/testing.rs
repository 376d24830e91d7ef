//! Sets an app up and types into it, for the tests of this layer and of the screens.

use std::cell::Cell;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use fastrand::Rng;

use super::commands::{self, Key, Role, key};
use super::documents::{Document, Editor, Shelf};
use super::lesson::clock::Moment;
use super::lesson::{self, LessonFile, Origin};
use super::settings::{Preferences, ThemeName};
use super::{App, Effect, Notice, bring_back};
use crate::notation::kinds::{Kind, PerKind, Puzzle};
use crate::notation::{self, ReadOptions};
use crate::wording::{Language, Words};

/// A Sudoku that needs every rung of the solver, up to chains.
pub const CHAINS: &str = "...342.6.8.1.....54.....3....9.56....7...........39..1.......57...21....3.2......";

thread_local! {
    static NOW: Cell<Moment> = const { Cell::new(1_800_000_000) };
}

/// The clock that lessons read in tests. Only `wait` moves it.
pub fn now() -> Moment {
    NOW.get()
}

pub fn wait(seconds: u64) {
    NOW.set(NOW.get() + seconds);
}

pub fn event(key: Key) -> Event {
    Event::Key(match key {
        Key::Plain(code) => code.into(),
        Key::Shift(code) => KeyEvent::new(code, KeyModifiers::SHIFT),
        Key::Ctrl(code) => KeyEvent::new(code, KeyModifiers::CONTROL),
    })
}

fn named(name: &str) -> Key {
    use KeyCode::*;
    let code = |name: &str| {
        let special =
            [Left, Right, Up, Down, Home, End, Enter, Esc, Tab, Backspace, Delete, PageDown, PageUp, F(5)];
        special
            .into_iter()
            .find(|code| format!("{code:?}") == name)
            .unwrap_or_else(|| Char(name.parse().unwrap()))
    };
    match name.split_once('-') {
        Some(("C", name)) => Key::Ctrl(code(name)),
        Some(("S", name)) => Key::Shift(code(name)),
        _ => Key::Plain(code(name)),
    }
}

pub fn puzzle(kind: Kind, text: &str) -> Puzzle {
    notation::load(kind, text, &ReadOptions::default()).unwrap().remove(0).puzzle
}

fn editor(puzzle: Puzzle) -> Editor {
    Editor::new(Document::of(puzzle), Shelf::default())
}

/// Any key of the table that does not quit, any text, or a paste.
pub fn random_event(rng: &mut Rng) -> Event {
    const PASTES: [&str; 5] =
        ["6-6 6-5\r5-3", "#.\n.#", "1.3.\n....\n....\n...4", "\x1b[2J界\u{202e}", "#.#\n\n.##"];
    let bound = commands::all().filter(|command| command.role != Role::Quit).flat_map(|command| command.keys);
    match rng.u8(..20) {
        0 => Event::Paste(rng.choice(PASTES).unwrap().into()),
        1..8 => event(key(rng.choice(Vec::from_iter("0123456--  aG[,]é界\u{301}".chars())).unwrap())),
        _ => event(*rng.choice(Vec::from_iter(bound)).unwrap()),
    }
}

/// Splits text into keys. `{Left}`, `{S-Up}` and `{C-z}` each stand for one key.
pub fn keys(mut text: &str) -> Vec<Event> {
    let mut events = Vec::new();
    while let Some(first) = text.chars().next() {
        let (key, rest) = match text.strip_prefix('{').and_then(|it| it.split_once('}')) {
            Some((name, rest)) => (named(name), rest),
            None => (key(first), &text[first.len_utf8()..]),
        };
        events.push(event(key));
        text = rest;
    }
    events
}

impl App {
    /// The app as it is at the first start.
    pub fn fresh(language: Language) -> Self {
        let tabs = PerKind::new(|kind| editor(Puzzle::example(kind)));
        Self::new(Words::new(language), ThemeName::Light, Preferences::default(), tabs)
    }

    pub fn holding(kind: Kind, text: &str) -> Self {
        let mut app = Self::fresh(Language::English);
        app.preferences.tab = kind;
        *app.tab_mut() = editor(puzzle(kind, text));
        app
    }

    pub fn presenting(lesson: &str) -> Self {
        let mut app = Self::fresh(Language::English);
        app.load_lesson(lesson);
        app
    }

    /// Presents a lesson as if its text had been read from `lesson.toml`.
    pub fn load_lesson(&mut self, text: &str) {
        let file = LessonFile { path: "lesson.toml".into(), target: "lesson.toml".into() };
        lesson::present(self, text.into(), Origin::File(file)).unwrap();
    }

    pub fn press(&mut self, text: &str) -> &mut Self {
        for event in keys(text) {
            self.handle(event);
            // These tests have no state folder.
            if let Some(Effect::ListKept) = self.effects.back() {
                self.effects.pop_back();
                bring_back::list(self, Vec::new()).unwrap_or_else(|reason| self.refuse(reason));
            }
        }
        self
    }

    pub fn pasted(&mut self, text: &str) {
        self.handle(Event::Paste(text.into()));
    }

    pub fn shown(&self) -> &Puzzle {
        self.puzzle().unwrap()
    }

    /// The notice's text, or an empty string.
    pub fn said(&self) -> &str {
        match &self.notice {
            Some(Notice::Info(text) | Notice::Warning(text)) => text,
            None => "",
        }
    }

    /// Does at once what the shell's threads would.
    pub fn finish_jobs(&mut self) {
        self.refresh();
        while let Some(job) = self.jobs.pop() {
            job(&|| {});
            self.refresh();
        }
    }
}
