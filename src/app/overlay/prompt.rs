//! A question that is answered with text.

use crossterm::event::{KeyCode, KeyEvent};
use tui_input::{Input, InputRequest};

use super::{ENTER, Overlay, insert, scrolled, type_into};
use crate::app::commands::{Key, ctrl};
use crate::app::{App, Effect, Outcome};
use crate::notation::printable;

/// What is being entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Line,
    Path,
    /// It has to fit above a picture.
    Caption,
    /// Enter begins a new line.
    Lines,
}

type Submit = Box<dyn FnOnce(&mut App, &str) -> Outcome>;

pub struct Prompt {
    pub title: String,
    pub entry: Entry,
    pub input: Input,
    /// Recent files, which Up and Down put into the input.
    pub recent: Vec<String>,
    /// The names that Tab could not choose between.
    pub completions: Vec<String>,
    submit: Submit,
}

pub fn prompt(
    app: &mut App,
    title: String,
    entry: Entry,
    text: &str,
    submit: impl FnOnce(&mut App, &str) -> Outcome + 'static,
) -> Outcome {
    let recent = if entry == Entry::Path { app.preferences.recent.clone() } else { Vec::new() };
    let (input, submit) = (Input::new(text.into()), Box::new(submit));
    app.overlay =
        Some(Overlay::Prompt(Prompt { title, entry, input, recent, completions: Vec::new(), submit }));
    Ok(())
}

impl Prompt {
    pub(super) fn paste(&mut self, text: &str) {
        let text = if self.entry == Entry::Lines {
            let lines = text.replace("\r\n", "\n").replace('\t', "    ");
            lines.split(['\r', '\n']).map(printable).collect::<Vec<_>>().join("\n")
        } else {
            printable(text.trim())
        };
        insert(&mut self.input, &text);
    }

    pub(super) fn press(mut self, app: &mut App, key: Key, event: KeyEvent) -> Outcome {
        match (self.entry, key) {
            (Entry::Lines, ENTER) => insert(&mut self.input, "\n"),
            (Entry::Lines, Key::Plain(KeyCode::Tab)) => insert(&mut self.input, "    "),
            (
                Entry::Lines,
                Key::Plain(code @ (KeyCode::Up | KeyCode::Down | KeyCode::Home | KeyCode::End)),
            ) => self.move_among_lines(code),
            (Entry::Lines, _) if key == ctrl('s') => return (self.submit)(app, self.input.value()),
            (_, ENTER) => return (self.submit)(app, self.input.value().trim()),
            (Entry::Path, Key::Plain(KeyCode::Tab)) => {
                app.request(Effect::Complete(self.input.value().into()))?
            }
            (Entry::Path, Key::Plain(KeyCode::Up | KeyCode::Down)) => self.take_recent(key),
            _ => type_into(&mut self.input, key, event),
        }
        app.overlay = Some(Overlay::Prompt(self));
        Ok(())
    }

    fn take_recent(&mut self, key: Key) {
        let place = self.recent.iter().position(|path| path == self.input.value());
        let next = place.and_then(|place| scrolled(place, key)).unwrap_or(0);
        if let Some(path) = self.recent.get(next) {
            self.input = Input::new(path.clone());
            self.completions.clear();
        }
    }

    fn move_among_lines(&mut self, key: KeyCode) {
        let lengths: Vec<_> = self.input.value().split('\n').map(|line| line.chars().count()).collect();
        let (mut line, mut column) = (0, self.input.cursor());
        while column > lengths[line] {
            column -= lengths[line] + 1;
            line += 1;
        }
        match key {
            KeyCode::Up => line = line.saturating_sub(1),
            KeyCode::Down => line = (line + 1).min(lengths.len() - 1),
            KeyCode::Home => column = 0,
            _ => column = lengths[line],
        }
        let start = lengths[..line].iter().sum::<usize>() + line;
        self.input.handle(InputRequest::SetCursor(start + column.min(lengths[line])));
    }
}
