//! Keys as the command table names them, with the differences between terminals evened out.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::wording::{Words, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Plain(KeyCode),
    Shift(KeyCode),
    Ctrl(KeyCode),
}

pub const fn key(c: char) -> Key {
    Key::Plain(KeyCode::Char(c))
}

pub const fn ctrl(c: char) -> Key {
    Key::Ctrl(KeyCode::Char(c))
}

impl Key {
    /// `None` for a release, and for modifiers that nothing is bound to.
    pub fn of(event: KeyEvent) -> Option<Self> {
        let held = |modifier| event.modifiers.contains(modifier);
        Some(match (event.code, held(KeyModifiers::CONTROL), held(KeyModifiers::ALT)) {
            _ if event.kind == KeyEventKind::Release => return None,
            // Windows reports AltGr as Ctrl+Alt.
            (KeyCode::Char(c), false, false) | (KeyCode::Char(c), true, true) => key(c),
            (KeyCode::Char('h'), true, false) => Self::Plain(KeyCode::Backspace),
            (KeyCode::Char('j'), true, false) => Self::Plain(KeyCode::Enter),
            (KeyCode::Char(c), true, false) => ctrl(c.to_ascii_lowercase()),
            (_, _, true) => return None,
            (KeyCode::BackTab, ..) => Self::Shift(KeyCode::Tab),
            (code, true, _) => Self::Ctrl(code),
            (code, ..) if held(KeyModifiers::SHIFT) => Self::Shift(code),
            (code, ..) => Self::Plain(code),
        })
    }

    pub fn text(self) -> Option<char> {
        if let Self::Plain(KeyCode::Char(c)) = self { Some(c) } else { None }
    }

    /// Commands are bound to lower-case letters, and Caps Lock must not disable them.
    pub fn in_lower_case(self) -> Self {
        self.text().map_or(self, |c| key(c.to_ascii_lowercase()))
    }

    pub fn moves_or_erases(self) -> bool {
        use KeyCode::{Backspace, Char, Delete, Down, Left, PageDown, PageUp, Right, Up};
        let (Self::Plain(code) | Self::Shift(code) | Self::Ctrl(code)) = self;
        matches!(code, Left | Right | Up | Down | PageUp | PageDown | Char(' ') | Backspace | Delete)
    }

    /// The modifier with its `+`, and the key itself.
    fn parts(self, words: &Words) -> (String, String) {
        let (modifier, code) = match self {
            Self::Plain(code) => (String::new(), code),
            Self::Shift(code) => (say!(words, "key-shift") + "+", code),
            Self::Ctrl(code) => (say!(words, "key-ctrl") + "+", code),
        };
        let name = match code {
            KeyCode::Left => "←".into(),
            KeyCode::Right => "→".into(),
            KeyCode::Up => "↑".into(),
            KeyCode::Down => "↓".into(),
            KeyCode::PageDown => say!(words, "key-page-down"),
            KeyCode::PageUp => say!(words, "key-page-up"),
            KeyCode::Home => say!(words, "key-home"),
            KeyCode::End => say!(words, "key-end"),
            KeyCode::Delete => say!(words, "key-delete"),
            KeyCode::Backspace => say!(words, "key-backspace"),
            KeyCode::Char(' ') => say!(words, "key-space"),
            KeyCode::Char(c) if !modifier.is_empty() => c.to_uppercase().to_string(),
            other => other.to_string(),
        };
        (modifier, name)
    }

    /// Names several keys. Arrows with the same modifier run together, as in `Shift+←→`.
    pub fn name_all(keys: impl IntoIterator<Item = Self>, words: &Words) -> String {
        let mut names = String::new();
        let mut arrows_with = None;
        for (modifier, name) in keys.into_iter().map(|key| key.parts(words)) {
            let is_arrow = "←→↑↓".contains(&name);
            if !(is_arrow && arrows_with.as_ref() == Some(&modifier)) {
                names.extend([if names.is_empty() { "" } else { " " }, &modifier]);
            }
            names += &name;
            arrows_with = is_arrow.then_some(modifier);
        }
        names
    }
}
