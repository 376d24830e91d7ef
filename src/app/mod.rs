//! The state of the editor, and how a key changes it. It draws nothing, and asks the shell for all I/O.

pub mod bring_back;
pub mod commands;
pub mod documents;
mod effect;
pub mod lesson;
mod on_show;
pub mod overlay;
pub mod puzzles;
mod scene;
pub mod settings;
mod stamp;
pub mod task;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
pub mod typed;

use std::collections::VecDeque;

use crossterm::event::Event;

use crate::notation::kinds::PerKind;
use crate::wording::Words;
use commands::Key;
use documents::{Editor, Work};
pub use effect::{Effect, FileWrite, OldContents};
use lesson::{Presentation, Window};
use overlay::{Overlay, Prompt, Reply, Topic};
use puzzles::States;
pub use scene::Scene;
use settings::{Preferences, ThemeName};
pub use stamp::Stamp;
use task::{Job, Waiting};
use typed::TypedText;

/// The result of a command. The error says why nothing was done, in the user's language.
pub type Outcome = Result<(), String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Shown,
    Hidden,
    /// Shown for this puzzle, and hidden again for the next.
    Revealed,
}

impl Answer {
    pub fn is_hidden(self) -> bool {
        self == Self::Hidden
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Autosave {
    Works,
    Failed,
}

/// A message that stays until the next key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Info(String),
    Warning(String),
}

pub struct App {
    pub words: Words,
    pub theme: ThemeName,
    /// Whether the terminal's font has the characters that large type is made of.
    pub has_block_elements: bool,
    /// The window's size in the last frame.
    pub window: Window,
    /// Whether a part of the picture was out of sight in the last frame, and could be panned to.
    pub is_picture_cut: bool,
    pub preferences: Preferences,
    pub presentation: Option<Presentation>,
    pub overlay: Option<Overlay>,
    pub notice: Option<Notice>,
    pub waiting: Option<Waiting>,
    pub autosave: Autosave,
    pub states: States,
    /// For each kind of puzzle, how many sizes larger its picture is drawn than the size that fits.
    pub zoom: PerKind<i8>,
    pub effects: VecDeque<Effect>,
    /// Slow work that the shell has yet to start, each job on its own thread.
    pub jobs: Vec<Job>,
    /// The user's own tabs. A lesson never changes their puzzles.
    tabs: PerKind<Editor>,
    /// Whether the user's own tabs show the answer. Each step of a lesson keeps that for itself.
    answer: Answer,
    /// The prompt whose text the last key has submitted. It opens again if the text cannot be saved.
    submitted: Option<Prompt>,
    /// The text that was being typed when a confirmation took its prompt's place. Kept for the autosave.
    typed_before_question: Option<TypedText>,
}

impl App {
    pub fn new(words: Words, theme: ThemeName, preferences: Preferences, tabs: PerKind<Editor>) -> Self {
        Self {
            words,
            theme,
            has_block_elements: true,
            window: Window::USUAL,
            is_picture_cut: false,
            preferences,
            presentation: None,
            overlay: None,
            notice: None,
            waiting: None,
            autosave: Autosave::Works,
            states: States::default(),
            zoom: PerKind::default(),
            effects: VecDeque::new(),
            jobs: Vec::new(),
            tabs,
            answer: Answer::Shown,
            submitted: None,
            typed_before_question: None,
        }
    }

    pub fn handle(&mut self, event: Event) {
        let outcome = match event {
            Event::Key(event) => {
                let Some(key) = Key::of(event) else { return };
                self.notice = None;
                self.submitted = None;
                self.typed_before_question = self.typed_text();
                match self.overlay.take() {
                    Some(open) => overlay::press(self, open, key, event),
                    None => commands::press(self, key),
                }
            }
            Event::Paste(text) => {
                self.notice = None;
                self.submitted = None;
                match &mut self.overlay {
                    Some(open) => open.paste(&text, &self.words),
                    None => documents::paste(self, &text),
                }
            }
            _ => return,
        };
        if let Err(reason) = outcome {
            self.refuse(reason);
        }
    }

    /// Works out what the next frame shows. It runs once a frame and not once a key, as it may be slow.
    pub fn refresh(&mut self) {
        // A question or a prompt is about things as they were when it opened.
        if !matches!(self.overlay, Some(Overlay::Confirmation(_) | Overlay::Prompt(_))) {
            task::collect(self);
        }
        documents::ask_about_excess(self);
        puzzles::refresh(self);
        if let Some(Overlay::Picker(picker)) = &mut self.overlay {
            picker.take_late_items();
        }
    }

    /// The tab that the user is on, or returns to after a lesson.
    pub fn tab(&self) -> &Editor {
        &self.tabs[self.preferences.tab]
    }

    pub fn tab_mut(&mut self) -> &mut Editor {
        &mut self.tabs[self.preferences.tab]
    }

    pub fn answer(&self) -> Answer {
        self.presentation.as_ref().map_or(self.answer, |presentation| presentation.visit.answer)
    }

    fn set_answer(&mut self, answer: Answer) {
        match &mut self.presentation {
            Some(presentation) => presentation.visit.answer = answer,
            None => self.answer = answer,
        }
    }

    /// After a move to another tab, page or step: what was shown about the last puzzle goes away.
    fn arrive(&mut self) {
        puzzles::put_away(self);
        if self.answer == Answer::Revealed {
            self.answer = Answer::Hidden;
        }
    }

    pub fn scene(&self) -> Scene {
        self.presentation.as_ref().map_or(Scene::Tab, Presentation::scene)
    }

    /// The work of each of the user's tabs that has changed since the last call.
    pub fn take_changed_work(&mut self) -> impl Iterator<Item = Work> {
        lesson::hand_to_tabs(self);
        self.tabs.iter_mut().filter_map(Editor::take_changed_work)
    }

    fn request(&mut self, effect: Effect) -> Outcome {
        self.effects.push_back(effect);
        Ok(())
    }

    fn quit(&mut self) -> Outcome {
        lesson::end_lesson_then(self, |app| {
            lesson::leave(app)?;
            app.request(Effect::Quit)
        })
    }

    /// Runs `go_on` once all effects requested so far have succeeded.
    fn afterwards(&mut self, go_on: impl FnOnce(&mut App) -> Outcome + 'static) -> Outcome {
        self.request(Effect::Then(Box::new(go_on)))
    }

    /// Puts the effects that `request` queues ahead of those that are already waiting.
    pub fn ahead(&mut self, request: impl FnOnce(&mut App) -> Outcome) -> Outcome {
        let behind = std::mem::take(&mut self.effects);
        request(self)?;
        self.effects.extend(behind);
        Ok(())
    }

    /// Holds an effect back, and those that wait behind it, until the user agrees.
    pub fn ask_before(&mut self, topic: Topic, question: String, effect: Effect) {
        self.effects.push_front(effect);
        let held = std::mem::take(&mut self.effects);
        let submitted = self.submitted.take();
        overlay::ask(self, topic, question, |app, reply| {
            if reply == Reply::Yes {
                app.effects = held;
                app.submitted = submitted;
            } else {
                app.overlay = submitted.map(Overlay::Prompt);
            }
            Ok(())
        });
    }

    pub fn tell(&mut self, text: String) {
        self.notice = Some(Notice::Info(text));
    }

    pub fn warn(&mut self, text: String) {
        self.notice = Some(Notice::Warning(text));
    }

    /// Notes that the submitted text is in its file, so that its prompt need not open again.
    pub fn confirm_write(&mut self) {
        self.submitted = None;
    }

    /// Adds a line to the current notice.
    pub fn tell_too(&mut self, text: String) {
        match &mut self.notice {
            Some(Notice::Info(first) | Notice::Warning(first)) => first.extend(["\n", &text]),
            None => self.tell(text),
        }
    }

    /// Adds a warning below the current notice.
    pub fn warn_too(&mut self, text: String) {
        match self.notice.take() {
            Some(Notice::Info(first) | Notice::Warning(first)) => self.warn(format!("{first}\n{text}")),
            None => self.warn(text),
        }
    }

    pub fn refuse(&mut self, reason: String) {
        self.effects.clear();
        if let Some(prompt) = self.submitted.take() {
            self.overlay = Some(Overlay::Prompt(prompt));
        }
        self.warn(reason);
    }

    /// Sets the zoom and the help's scroll to what the view could show, so that presses past an end do not
    /// pile up.
    pub fn limit_to(&mut self, zoom: i8, help_scroll: usize) {
        let kind = self.kind();
        self.zoom[kind] = zoom;
        if let Some(Overlay::Help { scroll }) = &mut self.overlay {
            *scroll = help_scroll;
        }
    }
}
