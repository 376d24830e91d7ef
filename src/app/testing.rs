//! Sets an app up and types into it, for the tests of this layer and of the screens.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use fastrand::Rng;

use super::command::{Command, TABLE};
use super::editor::Editor;
use super::key::Key;
use super::settings::ThemeName;
use super::sudoku::Progress;
use super::{App, Effect};
use crate::kinds::{Kind, Puzzle};

use crate::rules::sudoku::Solved;
use crate::wording::{Language, Words};

fn event(key: Key) -> Event {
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
    super::read(&Words::new(Language::English), kind, text, &Default::default()).unwrap().remove(0)
}

/// Any key of the table that does not quit, any text, or a paste.
pub fn random_event(rng: &mut Rng) -> Event {
    const PASTES: [&str; 5] =
        ["6-6 6-5\r5-3", "#.\n.#", "1.3.\n....\n....\n...4", "\x1b[2J界\u{202e}", "#.#\n\n.##"];
    let bound = TABLE.iter().filter(|entry| entry.command != Command::Quit).flat_map(|entry| entry.keys);
    match rng.u8(..20) {
        0 => Event::Paste(rng.choice(PASTES).unwrap().into()),
        1..8 => event(Key::char(rng.choice(Vec::from_iter("0123456--  aG[,]é界\u{301}".chars())).unwrap())),
        _ => event(*rng.choice(Vec::from_iter(bound)).unwrap()),
    }
}

impl App {
    /// As at the first start.
    pub fn fresh(language: Language) -> Self {
        Self::new(
            Words::new(language),
            ThemeName::Light,
            [0, 1, 2].map(|nth| Kind::ALL[nth]).map(Editor::example),
            Kind::Sudoku,
        )
    }

    pub fn holding(kind: Kind, text: &str) -> Self {
        let mut app = Self { tab: kind, ..Self::fresh(Language::English) };
        *app.editor_mut() = Editor::new(puzzle(kind, text));
        app
    }

    /// Types text, in which `{Left}`, `{S-Up}` or `{C-z}` is one key. Returns the last effect.
    pub fn press(&mut self, mut keys: &str) -> Option<Effect> {
        let mut effect = None;
        while let Some(first) = keys.chars().next() {
            let (key, rest) = match keys.strip_prefix('{').and_then(|it| it.split_once('}')) {
                Some((name, rest)) => (named(name), rest),
                None => (Key::char(first), &keys[first.len_utf8()..]),
            };
            (effect, keys) = (self.handle(event(key)).or(effect), rest);
        }
        effect
    }

    pub fn pasted(&mut self, text: &str) {
        self.handle(Event::Paste(text.into()));
    }

    /// Does at once what the solver's thread would.
    pub fn solve(&mut self) {
        if let Some(Some(board)) = self.take_new_question() {
            let mut solved = Solved::count(&board, &|| false);
            solved.blame(&board, None, &|| false);
            let progress = solved.culprits.map_or(Progress::Counted(solved.solutions), Progress::Blamed);
            self.report(&board, progress);
        }
    }
}
