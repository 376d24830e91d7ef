//! What can lie over a puzzle and take the keys: the help, a list to pick from, a prompt, a question.

mod path;
mod picker;
mod prompt;

use std::collections::VecDeque;

use crossterm::event::{Event, KeyCode, KeyEvent};
use tui_input::backend::crossterm::EventHandler;
use tui_input::{Input, InputRequest};

pub use path::typed_path;
pub use picker::{Item, ListKey, ListKeys, Picker};
pub use prompt::{Entry, Prompt, prompt};

use super::commands::{self, Key, Role};
use super::{App, Effect, Outcome};
use crate::notation::printable;
use crate::wording::say;

/// Longer than any path or slide. A paste is cut off here.
const LONGEST_INPUT: usize = 4096;

const ENTER: Key = Key::Plain(KeyCode::Enter);

pub enum Overlay {
    Help { scroll: usize },
    Picker(Picker),
    Prompt(Prompt),
    Confirm { question: String, effects: VecDeque<Effect> },
}

impl Overlay {
    pub fn paste(&mut self, text: &str) {
        let text: String = text.chars().take(LONGEST_INPUT).collect();
        match self {
            Self::Picker(picker) => picker.paste(&text),
            Self::Prompt(prompt) => prompt.paste(&text),
            Self::Help { .. } | Self::Confirm { .. } => {}
        }
    }
}

/// The overlay has been taken out of the app, and closes unless it is put back.
pub(super) fn press(app: &mut App, overlay: Overlay, key: Key, event: KeyEvent) -> Outcome {
    let is_text = key.text().is_some() && !matches!(overlay, Overlay::Help { .. });
    let row = commands::bound_to(app, key).filter(|_| !is_text);
    match (overlay, row.map(|row| (row.command.role, row))) {
        (_, Some((Role::Close, _))) | (Overlay::Help { .. }, Some((Role::Help, _))) => {}
        (_, Some((Role::Quit, row))) | (Overlay::Help { .. }, Some((Role::Menu, row))) => row.run(app, "")?,
        (Overlay::Help { .. }, _) if key == ENTER => {}
        (Overlay::Help { scroll }, _) => {
            app.overlay = Some(Overlay::Help { scroll: scrolled(scroll, key).unwrap_or(scroll) });
        }
        (Overlay::Picker(picker), _) => picker.press(app, key, event)?,
        (Overlay::Prompt(prompt), _) => prompt.press(app, key, event)?,
        (Overlay::Confirm { question, effects }, _) => match key.text().map(|c| c.to_ascii_lowercase()) {
            Some(c) if c == 'y' || say!(app.words, "key-yes").starts_with(c) => app.effects = effects,
            Some('n') => {}
            _ => app.overlay = Some(Overlay::Confirm { question, effects }),
        },
    }
    Ok(())
}

fn type_into(input: &mut Input, key: Key, event: KeyEvent) {
    match key {
        Key::Plain(KeyCode::Char(c)) => insert(input, &printable(&c.to_string())),
        // Some terminals send it as Ctrl+H.
        Key::Plain(KeyCode::Backspace) => _ = input.handle(InputRequest::DeletePrevChar),
        _ => _ = input.handle_event(&Event::Key(event)),
    }
}

fn insert(input: &mut Input, text: &str) {
    let room = LONGEST_INPUT.saturating_sub(input.value().len());
    for c in text.chars().take(room) {
        input.handle(InputRequest::InsertChar(c));
    }
}

/// Where a key moves a place in a list, if it does.
fn scrolled(place: usize, key: Key) -> Option<usize> {
    Some(place.saturating_add_signed(match key {
        Key::Plain(KeyCode::Down) => 1,
        Key::Plain(KeyCode::Up) => -1,
        Key::Plain(KeyCode::PageDown) => 10,
        Key::Plain(KeyCode::PageUp) => -10,
        _ => return None,
    }))
}
