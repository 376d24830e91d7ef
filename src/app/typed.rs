//! A text that is still being typed. The autosave keeps it, so that it survives however the program ends.

use serde::{Deserialize, Serialize};

use super::documents::StepName;
use super::overlay::Overlay;
use super::{App, Effect, Outcome, Stamp, commands, lesson};
use crate::notation::kinds::Kind;
use crate::notation::printable;
use crate::wording::{Words, say};

/// A command's name and the argument that it was run with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    pub name: String,
    pub argument: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Whereabouts {
    Tab(Kind),
    Step(StepName),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TypedText {
    pub text: String,
    /// The command that opens the prompt for this text.
    command: Call,
    /// Where the text was typed. `None` if it was in a lesson whose file cannot be found. The text then goes
    /// to whatever is on show.
    pub at: Option<Whereabouts>,
}

impl App {
    pub fn typed_text(&self) -> Option<TypedText> {
        let (command, text) = match self.overlay.as_ref()? {
            Overlay::Prompt(prompt) => prompt.writing()?,
            Overlay::Picker(picker) => picker.writing()?,
            Overlay::Confirmation(_) => return self.typed_before_question.clone(),
            Overlay::Help { .. } | Overlay::Blank => return None,
        };
        let at = match &self.presentation {
            Some(presentation) => Whereabouts::Step(presentation.step_name(presentation.index)),
            None => Whereabouts::Tab(self.preferences.tab),
        };
        Some(TypedText { text: text.into(), command, at: Some(at) })
    }
}

impl TypedText {
    pub fn describe(&self, words: &Words) -> String {
        let place = match &self.at {
            Some(Whereabouts::Tab(kind)) => words.tab(*kind) + "  ",
            Some(Whereabouts::Step(step)) => step.describe(words) + "  ",
            None => String::new(),
        };
        let text = Vec::from_iter(self.text.split_whitespace()).join(" ");
        printable(&format!("{place}:{} {text}", self.command.name))
    }

    /// Goes to where the text was typed, and opens its prompt again. `time` is when the text was stored.
    pub fn go_on(self, app: &mut App, time: Stamp) -> Outcome {
        match self.at.clone() {
            None => self.open_prompt(app, time),
            Some(Whereabouts::Tab(kind)) => lesson::end_lesson_then(app, move |app| {
                app.preferences.tab = kind;
                lesson::leave(app)?;
                self.open_prompt(app, time)
            }),
            Some(Whereabouts::Step(step)) if lesson::presents(app, &step) => {
                self.open_prompt_at(app, &step, time)
            }
            Some(Whereabouts::Step(step)) => lesson::end_lesson_then(app, move |app| {
                app.request(Effect::Present(step.lesson.clone().into()))?;
                app.afterwards(move |app| self.open_prompt_at(app, &step, time))
            }),
        }
    }

    fn open_prompt_at(self, app: &mut App, step: &StepName, time: Stamp) -> Outcome {
        let Some(presentation) = &app.presentation else { return Ok(()) };
        let is_unchanged = presentation.find_unchanged(step).is_some();
        lesson::start_at(app, presentation.find(step) + 1)?;
        if !is_unchanged {
            app.warn(say!(app.words, "typed-for-changed-step"));
        }
        self.open_prompt(app, time)
    }

    fn open_prompt(self, app: &mut App, time: Stamp) -> Outcome {
        commands::run_named(app, &self.command.name, &self.command.argument)?;
        if let Some(Overlay::Prompt(prompt)) = &mut app.overlay {
            prompt.input = Vec::from_iter(self.text.split('\n').map(printable)).join("\n").into();
            app.request(Effect::ForgetText(time))?;
        }
        Ok(())
    }
}
