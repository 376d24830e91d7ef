//! A question that is answered with one key, before something would be lost.

use super::Overlay;
use crate::app::commands::Key;
use crate::app::{App, Outcome};
use crate::wording::say;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    ReplaceFile,
    SaveCopy,
    SaveElsewhere,
    SaveChanges,
    QuitUnsaved,
    Forget,
    AddPuzzle,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    Yes,
    No,
    /// Esc: everything stays as it was.
    Back,
}

type Take = Box<dyn FnOnce(&mut App, Reply) -> Outcome>;

pub struct Confirmation {
    pub topic: Topic,
    pub text: String,
    take: Take,
}

pub fn ask(
    app: &mut App,
    topic: Topic,
    text: String,
    take: impl FnOnce(&mut App, Reply) -> Outcome + 'static,
) {
    app.overlay = Some(Overlay::Confirmation(Confirmation { topic, text, take: Box::new(take) }));
}

impl Confirmation {
    pub(super) fn reply(self, app: &mut App, reply: Reply) -> Outcome {
        (self.take)(app, reply)
    }

    pub(super) fn press(self, app: &mut App, key: Key) -> Outcome {
        match key.text().map(|c| c.to_ascii_lowercase()) {
            Some(c) if c == 'y' || say!(app.words, "key-yes").starts_with(c) => self.reply(app, Reply::Yes),
            Some('n') => self.reply(app, Reply::No),
            _ => {
                app.overlay = Some(Overlay::Confirmation(self));
                Ok(())
            }
        }
    }
}
