//! A question that is answered with text.

use crossterm::event::{KeyCode, KeyEvent};
use tui_input::{Input, InputRequest};

use super::{ENTER, Overlay, Reply, Topic, ask, insert, scrolled, type_into};
use crate::app::commands::{Key, ctrl};
use crate::app::typed::Call;
use crate::app::{App, Effect, Outcome};
use crate::notation::printable;
use crate::wording::{Words, full_name, say};

/// What is being entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputKind {
    /// A number, a size or a name.
    Value,
    Path,
    Line,
    /// A line that has to fit above a picture.
    Caption,
    /// Several lines: Enter begins a new one.
    Lines,
}

impl InputKind {
    /// Whether the input is the user's own writing, which must not get lost.
    fn is_prose(self) -> bool {
        !matches!(self, Self::Value | Self::Path)
    }
}

type Submit = Box<dyn Fn(&mut App, &str) -> Outcome>;

pub struct Prompt {
    pub title: String,
    pub input_kind: InputKind,
    pub input: Input,
    /// Recent files, which Up and Down put into the input.
    pub recent: Vec<String>,
    /// The names that Tab could not choose between.
    pub completions: Vec<String>,
    /// The command that opened this prompt.
    pub opened_by: Option<Call>,
    /// What the input held at first.
    offered: String,
    submit: Submit,
}

pub fn prompt(
    app: &mut App,
    title: String,
    input_kind: InputKind,
    text: &str,
    submit: impl Fn(&mut App, &str) -> Outcome + 'static,
) -> Outcome {
    let recent = if input_kind == InputKind::Path {
        app.preferences.recent.iter().map(full_name).collect()
    } else {
        Vec::new()
    };
    let input = Input::new(text.into());
    let offered = text.into();
    let submit = Box::new(submit);
    app.overlay = Some(Overlay::Prompt(Prompt {
        title,
        input_kind,
        input,
        recent,
        completions: Vec::new(),
        opened_by: None,
        offered,
        submit,
    }));
    Ok(())
}

/// Submits a text as if it had been typed into the open prompt. If that fails, the prompt shows the text.
pub fn submit(app: &mut App, text: &str) -> Outcome {
    let Some(Overlay::Prompt(prompt)) = app.overlay.take() else { return Ok(()) };
    Prompt { input: Input::new(text.into()), ..prompt }.submit(app)
}

impl Prompt {
    fn holds_new_writing(&self) -> bool {
        self.input_kind.is_prose() && self.input.value() != self.offered
    }

    /// What the user has written here, and the command that it is for.
    pub fn writing(&self) -> Option<(Call, &str)> {
        let text = self.input.value();
        let is_worth_keeping = self.holds_new_writing() && !text.trim().is_empty();
        is_worth_keeping.then_some((self.opened_by.clone()?, text))
    }

    pub(super) fn paste(&mut self, text: &str, words: &Words) -> Outcome {
        let text = if self.input_kind == InputKind::Lines {
            let lines = text.replace("\r\n", "\n").replace('\t', "    ");
            lines.split(['\r', '\n']).map(printable).collect::<Vec<_>>().join("\n")
        } else {
            printable(text.trim())
        };
        insert(&mut self.input, &text, words)
    }

    pub(super) fn press(mut self, app: &mut App, key: Key, event: KeyEvent) -> Outcome {
        let mut outcome = Ok(());
        match (self.input_kind, key) {
            (InputKind::Lines, ENTER) => outcome = insert(&mut self.input, "\n", &app.words),
            (InputKind::Lines, Key::Plain(KeyCode::Tab)) => {
                outcome = insert(&mut self.input, "    ", &app.words)
            }
            (
                InputKind::Lines,
                Key::Plain(code @ (KeyCode::Up | KeyCode::Down | KeyCode::Home | KeyCode::End)),
            ) => self.move_among_lines(code),
            _ if key == ENTER || (key == ctrl('s') && self.input_kind.is_prose()) => return self.submit(app),
            (InputKind::Path, Key::Plain(KeyCode::Tab)) => {
                outcome = app.request(Effect::Complete(self.input.value().into()))
            }
            (InputKind::Path, Key::Plain(KeyCode::Up | KeyCode::Down)) => self.take_recent(key),
            _ => outcome = type_into(&mut self.input, key, event, &app.words),
        }
        app.overlay = Some(Overlay::Prompt(self));
        outcome
    }

    fn submit(self, app: &mut App) -> Outcome {
        let text =
            if self.input_kind == InputKind::Lines { self.input.value() } else { self.input.value().trim() };
        let outcome = (self.submit)(app, text);
        app.submitted = Some(self).filter(|prompt| prompt.input_kind.is_prose());
        outcome
    }

    /// Closes the prompt and runs `go_on`. Asks first if that would lose what has been written.
    pub(super) fn close_then(
        self,
        app: &mut App,
        go_on: impl FnOnce(&mut App) -> Outcome + 'static,
    ) -> Outcome {
        if !self.holds_new_writing() {
            return go_on(app);
        }
        ask(app, Topic::SaveChanges, say!(app.words, "unsaved-text"), |app, reply| match reply {
            Reply::Yes => self.submit(app).and_then(|()| app.afterwards(go_on)),
            Reply::No => {
                // One wrong key must not lose the text, so it is kept for `bring-back`.
                app.effects.extend(app.typed_before_question.take().map(Effect::KeepText));
                go_on(app)
            }
            Reply::Back => {
                app.overlay = Some(Overlay::Prompt(self));
                Ok(())
            }
        });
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
        let mut line = 0;
        let mut column = self.input.cursor();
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
