//! The escape sequences of special keys, without their ESC. Crossterm keeps its own parser private.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

pub enum Sequence {
    Unfinished,
    /// No key's sequence begins like this.
    Text,
    Key(KeyEvent),
    /// A whole sequence, of a key that nothing is bound to.
    Unknown,
    PasteStart,
}

impl Sequence {
    /// Reads `[` or `O`, numbers between semicolons, and a last character, as in `[6~`, `OP` or `[1;2C`.
    pub fn read(text: &str) -> Self {
        // The Linux console has a form of its own for F1 to F5.
        if let Some(rest) = text.strip_prefix("[[") {
            return match rest.as_bytes() {
                [] => Self::Unfinished,
                [letter @ b'A'..=b'E'] => Self::Key(KeyCode::F(letter - b'A' + 1).into()),
                _ => Self::Text,
            };
        }
        let mut characters = text.chars();
        let _first = characters.next();
        let last = characters.next_back();
        match last {
            None | Some('0'..='9' | ';' | ':') => Self::Unfinished,
            Some('~') if text == "[200~" => Self::PasteStart,
            Some(last @ ('A'..='Z' | 'a'..='z' | '~' | '$' | '^' | '@')) => {
                key(characters.as_str(), last).map_or(Self::Unknown, Self::Key)
            }
            Some(_) => Self::Text,
        }
    }
}

fn key(numbers: &str, last: char) -> Option<KeyEvent> {
    let (number, modifiers) = numbers.split_once(';').unwrap_or((numbers, "1"));
    let code = match last {
        'A' => KeyCode::Up,
        'B' => KeyCode::Down,
        'C' => KeyCode::Right,
        'D' => KeyCode::Left,
        'F' => KeyCode::End,
        'H' => KeyCode::Home,
        'P'..='S' => KeyCode::F(last as u8 - b'P' + 1),
        'Z' => return Some(KeyEvent::new(KeyCode::BackTab, KeyModifiers::SHIFT)),
        '~' => numbered_key(number.parse().ok()?)?,
        _ => return None,
    };
    Some(KeyEvent::new(code, held(modifiers.parse().ok()?)))
}

fn numbered_key(number: u8) -> Option<KeyCode> {
    Some(match number {
        1 | 7 => KeyCode::Home,
        2 => KeyCode::Insert,
        3 => KeyCode::Delete,
        4 | 8 => KeyCode::End,
        5 => KeyCode::PageUp,
        6 => KeyCode::PageDown,
        11..=15 => KeyCode::F(number - 10),
        17..=21 => KeyCode::F(number - 11),
        23..=24 => KeyCode::F(number - 12),
        _ => return None,
    })
}

/// The modifiers are sent as one more than the sum of their bits.
fn held(number: u8) -> KeyModifiers {
    let mut modifiers = KeyModifiers::NONE;
    for (bit, modifier) in [(1, KeyModifiers::SHIFT), (2, KeyModifiers::ALT), (4, KeyModifiers::CONTROL)] {
        modifiers.set(modifier, number.saturating_sub(1) & bit != 0);
    }
    modifiers
}
