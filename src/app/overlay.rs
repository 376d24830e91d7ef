//! What can lie over a puzzle and take the keys: the help, a list to pick from, a prompt, a question.

use crossterm::event::{Event, KeyCode, KeyEvent};
use tui_input::backend::crossterm::EventHandler;
use tui_input::{Input, InputRequest};

use super::command::Command;
use super::key::Key;
use super::{App, Effect, Extent};
use crate::notation::printable;
use crate::wording::say;

/// Longer than any path. A paste is cut off here.
const LONGEST_INPUT: usize = 4096;

pub enum Overlay {
    Help { scroll: usize },
    Picker(Picker),
    Prompt(Prompt),
    Confirm { question: String, yes: Effect },
}

#[derive(Clone, Copy)]
pub enum Pick {
    Command(Command),
    Step(usize),
    Shelved(usize),
}

pub struct Item {
    pub pick: Pick,
    pub name: String,
    pub note: String,
}

pub struct Picker {
    pub title: String,
    pub input: Input,
    pub selected: usize,
    items: Vec<Item>,
}

impl Picker {
    pub fn new(title: String, items: Vec<Item>, selected: usize) -> Self {
        Self { title, input: Input::default(), selected, items }
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// The items that hold every word typed. Those that begin as typed come first.
    pub fn matches(&self) -> Vec<&Item> {
        let plain = |text: &str| text.to_lowercase().replace('×', "x");
        let query = plain(self.input.value().trim());
        let holds_all = |item: &&Item| query.split(' ').all(|word| plain(&item.name).contains(word));
        let mut found: Vec<_> = self.items.iter().filter(holds_all).collect();
        found.sort_by_key(|item| {
            (!plain(&item.name).starts_with(&query), !plain(&item.name).contains(&format!(" {query}")))
        });
        found
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save(Extent),
    OpenLesson,
    LessonToExtend,
    Caption { path: String },
}

pub struct Prompt {
    pub purpose: Purpose,
    pub input: Input,
    /// The names that Tab could not choose between.
    pub completions: Vec<String>,
}

impl Overlay {
    pub fn prompt(purpose: Purpose, text: &str) -> Self {
        Self::Prompt(Prompt { purpose, input: Input::new(printable(text)), completions: Vec::new() })
    }

    pub fn paste(&mut self, text: &str) {
        let input = match self {
            Self::Picker(Picker { input, selected, .. }) => {
                *selected = 0;
                input
            }
            Self::Prompt(prompt) => &mut prompt.input,
            Self::Help { .. } | Self::Confirm { .. } => return,
        };
        let room = LONGEST_INPUT.saturating_sub(input.value().len());
        for c in printable(&text.trim().chars().take(room).collect::<String>()).chars() {
            input.handle(InputRequest::InsertChar(c));
        }
    }
}

fn type_into(input: &mut Input, key: Key, event: KeyEvent) {
    match key.text() {
        Some(c) => {
            printable(&c.to_string()).chars().for_each(|c| _ = input.handle(InputRequest::InsertChar(c)))
        }
        None => _ = input.handle_event(&Event::Key(event)),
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

impl App {
    /// The overlay has been taken out of the app, and closes unless it is put back.
    pub(super) fn press_in(&mut self, mut overlay: Overlay, key: Key, event: KeyEvent) -> Option<Effect> {
        let (enter, tab) = (Key::Plain(KeyCode::Enter), Key::Plain(KeyCode::Tab));
        let is_text = key.text().is_some() && !matches!(overlay, Overlay::Help { .. });
        let command = self.command_for(key).filter(|_| !is_text);
        let mut effect = None;
        match &mut overlay {
            _ if command == Some(Command::Close) => return None,
            _ if command == Some(Command::Quit) => return Some(Effect::Quit),
            Overlay::Help { .. } if command == Some(Command::Menu) => return self.run(Command::Menu),
            Overlay::Help { .. } if command == Some(Command::Help) || key == enter => return None,
            Overlay::Help { scroll } => *scroll = scrolled(*scroll, key).unwrap_or(*scroll),
            Overlay::Picker(picker) if key == enter => {
                if let Some(item) = picker.matches().get(picker.selected) {
                    return self.pick(item.pick);
                }
            }
            Overlay::Picker(picker) => {
                let moved = scrolled(picker.selected, key);
                if moved.is_none() {
                    type_into(&mut picker.input, key, event);
                }
                picker.selected = moved.unwrap_or(0).min(picker.matches().len().saturating_sub(1));
            }
            Overlay::Prompt(Prompt { purpose, input, .. }) if key == enter => {
                return self.submit(purpose.clone(), input.value().trim().into());
            }
            Overlay::Prompt(Prompt { purpose: Purpose::Caption { .. }, .. }) if key == tab => {}
            Overlay::Prompt(prompt) if key == tab => {
                effect = Some(Effect::Complete(prompt.input.value().into()))
            }
            Overlay::Prompt(prompt) => type_into(&mut prompt.input, key, event),
            Overlay::Confirm { yes, .. } => match key.text().map(|c| c.to_ascii_lowercase()) {
                Some(c) if c == 'y' || say!(self.words, "key-yes").starts_with(c) => {
                    return Some(yes.clone());
                }
                Some('n') => return None,
                _ => {}
            },
        }
        self.overlay = Some(overlay);
        effect
    }

    fn pick(&mut self, pick: Pick) -> Option<Effect> {
        match pick {
            Pick::Command(command) => return self.run(command),
            Pick::Step(index) => self.jump_to_step(index),
            Pick::Shelved(index) => self.bring_back(index),
        }
        None
    }

    fn submit(&mut self, purpose: Purpose, text: String) -> Option<Effect> {
        match purpose {
            Purpose::Caption { path } => {
                return Some(Effect::AppendStep { path: path.into(), caption: text });
            }
            _ if text.is_empty() => self.overlay = Some(Overlay::prompt(purpose, "")),
            Purpose::Open => return Some(Effect::Open(text.into())),
            Purpose::Save(extent) => return Some(Effect::Save { path: text.into(), extent }),
            Purpose::OpenLesson => return Some(Effect::Present(text.into())),
            Purpose::LessonToExtend => {
                self.extended_lesson.clone_from(&text);
                self.overlay = Some(Overlay::prompt(Purpose::Caption { path: text }, ""));
            }
        }
        None
    }

    /// Shows what the shell found for a path that was being typed.
    pub fn complete(&mut self, text: String, completions: Vec<String>) {
        if let Some(Overlay::Prompt(prompt)) = &mut self.overlay {
            (prompt.input, prompt.completions) = (Input::new(text), completions);
        }
    }
}
