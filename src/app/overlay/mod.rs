//! What can lie over a puzzle and take the keys: the help, a list to pick from, a prompt, a question, a blank screen.

mod confirmation;
mod path;
mod picker;
mod prompt;

use crossterm::event::{Event, KeyCode, KeyEvent};
use tui_input::backend::crossterm::EventHandler;
use tui_input::{Input, InputRequest};

pub use confirmation::{Confirmation, Reply, Topic, ask};
pub use path::typed_path;
pub use picker::{Item, ListKey, ListKeys, Listing, Picker};
pub use prompt::{InputKind, Prompt, prompt, submit};

use super::commands::{self, Key, Role};
use super::{App, Outcome};
use crate::notation::printable;
use crate::wording::{Words, say};

/// The limit on an input, in characters. No path or slide is that long.
const LONGEST_INPUT: usize = 4096;

const ENTER: Key = Key::Plain(KeyCode::Enter);

pub enum Overlay {
    Help {
        scroll: usize,
    },
    Picker(Picker),
    Prompt(Prompt),
    Confirmation(Confirmation),
    /// A blank screen, which any key ends.
    Blank,
}

impl Overlay {
    pub fn paste(&mut self, text: &str, words: &Words) -> Outcome {
        match self {
            Self::Picker(picker) => picker.paste(text, words),
            Self::Prompt(prompt) => prompt.paste(text, words),
            Self::Help { .. } | Self::Confirmation(_) | Self::Blank => Ok(()),
        }
    }
}

/// Handles a key in an overlay. The overlay has been taken out of the app, and closes unless it is put back.
pub(super) fn press(app: &mut App, overlay: Overlay, key: Key, event: KeyEvent) -> Outcome {
    let is_text = key.text().is_some() && !matches!(overlay, Overlay::Help { .. } | Overlay::Blank);
    let runnable = commands::bound_to(app, key).filter(|_| !is_text);
    let run = move |app: &mut App| runnable.map_or(Ok(()), |runnable| runnable.run(app, ""));
    match (overlay, runnable.map_or(Role::Ordinary, |runnable| runnable.command.role)) {
        (Overlay::Prompt(prompt), Role::Close) => prompt.close_then(app, |_| Ok(())),
        (Overlay::Prompt(prompt), Role::Quit) => prompt.close_then(app, run),
        (Overlay::Prompt(prompt), _) => prompt.press(app, key, event),

        (Overlay::Confirmation(question), Role::Close) => question.reply(app, Reply::Back),
        (
            Overlay::Confirmation(Confirmation {
                topic: Topic::ReplaceFile | Topic::SaveCopy | Topic::SaveElsewhere,
                ..
            }),
            Role::Quit,
        ) => run(app),
        (Overlay::Confirmation(question), _) => question.press(app, key),

        (Overlay::Picker(_), Role::Close) => Ok(()),
        (Overlay::Picker(_), Role::Quit) => run(app),
        (Overlay::Picker(picker), _) => picker.press(app, key, event),

        (Overlay::Blank, Role::Quit) => run(app),
        (Overlay::Blank, _) => Ok(()),

        (Overlay::Help { .. }, Role::Close | Role::Help) => Ok(()),
        (Overlay::Help { .. }, Role::Quit | Role::Menu) => run(app),
        (Overlay::Help { .. }, _) if key == ENTER => Ok(()),
        (Overlay::Help { scroll }, _) => {
            app.overlay = Some(Overlay::Help { scroll: scrolled(scroll, key).unwrap_or(scroll) });
            Ok(())
        }
    }
}

fn type_into(input: &mut Input, key: Key, event: KeyEvent, words: &Words) -> Outcome {
    match key {
        Key::Plain(KeyCode::Char(c)) => insert(input, &printable(&c.to_string()), words)?,
        // Some terminals send Backspace as Ctrl+H, so the raw event is not passed on.
        Key::Plain(KeyCode::Backspace) => _ = input.handle(InputRequest::DeletePrevChar),
        _ => _ = input.handle_event(&Event::Key(event)),
    }
    Ok(())
}

fn insert(input: &mut Input, text: &str, words: &Words) -> Outcome {
    if input.value().chars().chain(text.chars()).nth(LONGEST_INPUT).is_some() {
        return Err(say!(words, "input-too-long", limit = LONGEST_INPUT));
    }
    for c in text.chars() {
        input.handle(InputRequest::InsertChar(c));
    }
    Ok(())
}

/// The position in a list after a key, or `None` if that key does not scroll.
fn scrolled(place: usize, key: Key) -> Option<usize> {
    Some(place.saturating_add_signed(match key {
        Key::Plain(KeyCode::Down) => 1,
        Key::Plain(KeyCode::Up) => -1,
        Key::Plain(KeyCode::PageDown) => 10,
        Key::Plain(KeyCode::PageUp) => -10,
        _ => return None,
    }))
}
