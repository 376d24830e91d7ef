//! Turns what crossterm reports into what the user did. It mends two faults:
//!
//! - A terminal sends Esc and a quick second key as one run of bytes. Crossterm reads `ESC ESC [6~` as Esc
//!   and the text `[6~`, and `ESC ^P` as Ctrl+Alt+P.
//! - The Windows console has no paste event, and delivers a paste as keys.
//!
//! The filter has no clock. It says how long to wait for the next event, and is told when none came.

mod sequence;
#[cfg(test)]
mod tests;

use std::mem;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use sequence::Sequence;

/// How long after an Esc a `[` or `O` may still begin the rest of a key's sequence.
const AFTER_ESC: Duration = Duration::from_millis(500);
/// The longest pause inside a sequence or a paste. Both can arrive in pieces.
const BETWEEN_PIECES: Duration = Duration::from_millis(100);
/// Keys that follow each other this quickly are not typed. A held key repeats after 30 ms at the soonest.
const BURST_GAP: Duration = Duration::from_millis(10);
/// Two keys can be struck together, but three are a paste.
const SHORTEST_PASTE: usize = 3;
/// On a busy machine, this many repeats of a held key may arrive together.
const MOST_REPEATS: usize = 8;

/// How keys reach the program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    /// As bytes, with escape sequences for special keys and around pastes.
    Terminal,
    /// As presses and releases, as on Windows.
    Console,
}

impl Delivery {
    /// The character that a key stands for in a paste.
    fn character(self, key: KeyEvent) -> Option<char> {
        const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);
        match (key.code, key.modifiers - KeyModifiers::SHIFT) {
            (KeyCode::Char(character), KeyModifiers::NONE) => Some(character),
            (KeyCode::Char(character), ALT_GR) if self == Self::Console => Some(character),
            (KeyCode::Tab, KeyModifiers::NONE) => Some('\t'),
            (KeyCode::Enter, KeyModifiers::NONE) => Some('\r'),
            (KeyCode::Enter | KeyCode::Char('j'), KeyModifiers::CONTROL) => Some('\n'),
            _ => None,
        }
    }

    fn text(self, keys: &[KeyEvent]) -> String {
        keys.iter().filter_map(|&key| self.character(key)).collect()
    }
}

#[derive(Default)]
enum Pending {
    #[default]
    Idle,
    AfterEsc,
    /// Keys that may be the rest of a sequence whose ESC was taken for the Esc key.
    Sequence(Vec<KeyEvent>),
    /// Text keys that may be the start of a paste.
    Burst(Vec<KeyEvent>),
    /// The text of a paste so far. A pause ends it, because crossterm drops the closing marker of a bracketed
    /// paste whose opening marker it has missed.
    Paste(String),
}

pub struct Filter {
    source: Delivery,
    state: Pending,
    /// The last key that was pressed, until it is released.
    held: Option<KeyCode>,
}

impl Filter {
    pub fn new(source: Delivery) -> Self {
        Self { source, state: Pending::Idle, held: None }
    }

    /// How long to wait for the next event before calling [`Self::flush`]. `None` is for ever.
    pub fn patience(&self) -> Option<Duration> {
        match self.state {
            Pending::Idle => None,
            Pending::AfterEsc => Some(AFTER_ESC),
            Pending::Sequence(_) | Pending::Paste(_) => Some(BETWEEN_PIECES),
            Pending::Burst(_) => Some(BURST_GAP),
        }
    }

    /// Lets go of whatever was held back.
    pub fn flush(&mut self) -> Vec<Event> {
        match mem::take(&mut self.state) {
            Pending::Idle | Pending::AfterEsc => Vec::new(),
            Pending::Sequence(keys) | Pending::Burst(keys) => {
                keys.into_iter().filter(|key| !key.is_release()).map(Event::Key).collect()
            }
            Pending::Paste(text) => vec![Event::Paste(text)],
        }
    }

    /// Takes the next event, and returns those that are now certain.
    pub fn push(&mut self, event: Event) -> Vec<Event> {
        match event {
            Event::Key(key) if key.is_release() => self.push_release(key.code),
            Event::Key(key) => {
                self.held = Some(key.code);
                match self.source.character(key) {
                    Some(character) => self.push_text(key, character),
                    None => [self.flush(), self.pass_on(key)].concat(),
                }
            }
            Event::Paste(_) => [self.flush(), vec![event]].concat(),
            _ => vec![event],
        }
    }

    /// Windows pastes a character that the keyboard lacks, such as `–`, as a release with no press. A typed
    /// key can look the same when Shift goes up first, so it counts only as part of a paste.
    fn push_release(&mut self, code: KeyCode) -> Vec<Event> {
        let was_pressed = self.held.take() == Some(code);
        match code {
            KeyCode::Char(character) if !was_pressed && !character.is_ascii() => {
                let release = KeyEvent::new_with_kind(code, KeyModifiers::NONE, KeyEventKind::Release);
                self.push_text(release, character)
            }
            _ => Vec::new(),
        }
    }

    fn push_text(&mut self, key: KeyEvent, character: char) -> Vec<Event> {
        match &mut self.state {
            Pending::Paste(text) => text.push(character),
            Pending::AfterEsc if matches!(character, '[' | 'O') => self.state = Pending::Sequence(vec![key]),
            Pending::Sequence(keys) => {
                keys.push(key);
                match Sequence::read(&self.source.text(keys)) {
                    Sequence::Unfinished => {}
                    Sequence::Text => return self.flush(),
                    Sequence::Key(key) => return self.finish_with(key),
                    Sequence::Unknown => self.state = Pending::Idle,
                    Sequence::PasteStart => self.state = Pending::Paste(String::new()),
                }
            }
            Pending::Burst(keys) => {
                keys.push(key);
                if is_paste(keys) {
                    self.state = Pending::Paste(self.source.text(keys));
                }
            }
            Pending::Idle | Pending::AfterEsc => match self.source {
                Delivery::Console => self.state = Pending::Burst(vec![key]),
                Delivery::Terminal => return self.finish_with(key),
            },
        }
        Vec::new()
    }

    fn finish_with(&mut self, key: KeyEvent) -> Vec<Event> {
        self.state = Pending::Idle;
        vec![Event::Key(key)]
    }

    /// Passes on a key that is not text, without waiting for the next event.
    fn pass_on(&mut self, key: KeyEvent) -> Vec<Event> {
        if self.source == Delivery::Console {
            return vec![Event::Key(key)];
        }
        if key.code == KeyCode::Esc {
            self.state = Pending::AfterEsc;
        }
        // Esc and a quick second key look like Alt with that key. Enter, Tab and Ctrl keys are split into two
        // again. Alt with a letter or Backspace stays, because people do press those.
        let is_control = key.modifiers.contains(KeyModifiers::CONTROL) && key.code.as_char().is_some();
        let follows_esc = key.modifiers.contains(KeyModifiers::ALT)
            && (is_control || matches!(key.code, KeyCode::Enter | KeyCode::Tab));
        if follows_esc {
            let alone = KeyEvent::new(key.code, key.modifiers - KeyModifiers::ALT);
            return vec![Event::Key(KeyCode::Esc.into()), Event::Key(alone)];
        }
        vec![Event::Key(key)]
    }
}

fn is_paste(burst: &[KeyEvent]) -> bool {
    let is_held = burst.len() <= MOST_REPEATS && burst.iter().all(|&key| key == burst[0]);
    burst.len() >= SHORTEST_PASTE && !is_held
}
