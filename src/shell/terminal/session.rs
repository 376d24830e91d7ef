//! The event loop: wait for something to happen, handle all that is waiting, and draw once.

use std::io;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::Receiver;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::input;
use super::screen::Surface;
use crate::app::lesson::progress::Progress;
use crate::app::lesson::{self, Presentation};
use crate::app::overlay::Topic;
use crate::app::settings::Preferences;
use crate::app::typed::TypedText;
use crate::app::{App, Autosave, Effect};
use crate::shell::effects;
use crate::shell::effects::lessons::Reloader;
use crate::shell::events::{Event, Inbox};
use crate::shell::storage::state_folder::StateFolder;
use crate::shell::storage::state_folder::autosave::{Autosaver, Update};
use crate::shell::storage::state_folder::backups::Backups;
use crate::shell::storage::state_folder::typed_texts::TypedTexts;
use crate::view::{self, Memory};
use crate::wording::say;

/// How long a frame waits for a job that it has started, so that a quick answer appears together with the
/// edit.
const GRACE: Duration = Duration::from_millis(5);
/// Input that never pauses is still drawn this often.
const LONGEST_BATCH: Duration = Duration::from_millis(100);

/// Even when a panic drops it, the autosaver finishes writing and the screen is given back.
pub struct Session<S> {
    pub app: App,
    pub events: Receiver<Event>,
    inbox: Inbox,
    /// This field and the next three hold what was last handed to the autosaver.
    preferences: Preferences,
    progress: Option<Progress>,
    typed: Option<TypedText>,
    is_unfinished: bool,
    pub jobs: Vec<JoinHandle<()>>,
    memory: Memory,
    reloader: Reloader,
    backups: Backups,
    typed_texts: TypedTexts,
    pub autosaver: Autosaver,
    pub screen: S,
}

impl<S: Surface> Session<S> {
    pub fn new(
        app: App,
        state_folder: StateFolder,
        inbox: Inbox,
        events: Receiver<Event>,
        screen: S,
    ) -> Self {
        Self {
            app,
            events,
            preferences: state_folder.known_preferences(),
            progress: None,
            typed: None,
            is_unfinished: false,
            jobs: Vec::new(),
            memory: Memory::default(),
            reloader: Reloader::default(),
            backups: state_folder.backups(),
            typed_texts: state_folder.typed_texts.clone(),
            autosaver: Autosaver::start(state_folder, inbox.clone()),
            inbox,
            screen,
        }
    }

    /// Runs until the user or a signal ends it, and returns the exit status.
    pub fn run(&mut self) -> u8 {
        let mut event = Event::Wake;
        loop {
            if let Break(status) = self.turn(event) {
                return status;
            }
            let tick = self.app.presentation.as_ref().and_then(Presentation::next_tick);
            // The session itself holds a sender, so the only possible error is a timeout.
            event = self
                .events
                .recv_timeout(tick.map_or(Duration::MAX, Duration::from_secs))
                .unwrap_or(Event::Wake);
        }
    }

    /// Handles an event and those that wait behind it, and draws a frame.
    pub fn turn(&mut self, event: Event) -> ControlFlow<u8> {
        self.handle_waiting(event)?;
        self.show()
    }

    fn show(&mut self) -> ControlFlow<u8> {
        let due = Instant::now() + GRACE;
        // One job's answer may start another.
        while self.refresh()
            && let Some(rest) = due.checked_duration_since(Instant::now())
            && let Ok(event) = self.events.recv_timeout(rest)
        {
            self.handle_waiting(event)?;
        }
        let drawn = self.screen.draw(|buffer| {
            let reach = view::draw(&self.app, &mut self.memory, buffer);
            self.app.limit_to(reach.zoom, reach.help_scroll);
            self.app.is_picture_cut = reach.is_picture_cut;
            self.app.window = view::window(buffer.area);
            reach.cursor
        });
        if drawn.is_ok() { Continue(()) } else { Break(input::HUNG_UP) }
    }

    /// Brings the app up to date for a frame, and starts its jobs. Returns whether there were any.
    fn refresh(&mut self) -> bool {
        self.reloader.refresh(&mut self.app, &self.inbox);
        self.app.refresh();
        // A task that has just ended may have a file to write.
        if !self.app.effects.is_empty() {
            _ = self.inbox.send(Event::Wake);
        }
        self.hand_over_work();
        self.jobs.retain(|job| !job.is_finished());
        let has_jobs = !self.app.jobs.is_empty();
        for job in self.app.jobs.drain(..) {
            let inbox = self.inbox.clone();
            self.jobs.push(thread::spawn(move || job(&|| _ = inbox.send(Event::Wake))));
        }
        has_jobs
    }

    fn handle_waiting(&mut self, first: Event) -> ControlFlow<u8> {
        let due = Instant::now() + LONGEST_BATCH;
        let mut flow = self.handle(first);
        while flow.is_continue()
            && Instant::now() < due
            && let Ok(event) = self.events.try_recv()
        {
            flow = self.handle(event);
        }
        self.hand_over_work();
        flow
    }

    fn hand_over_work(&mut self) {
        self.app.take_changed_work().for_each(|work| self.autosaver.keep(Update::Work(work)));
        if self.preferences != self.app.preferences {
            self.preferences = self.app.preferences.clone();
            self.autosaver.keep(Update::Preferences(self.preferences.clone()));
        }
        let progress = self.app.presentation.as_ref().and_then(|it| it.progress(self.app.words.language));
        if self.progress != progress {
            self.progress = progress.clone();
            self.autosaver.keep(Update::Progress(progress));
        }
        let typed = self.app.typed_text();
        if self.typed != typed {
            self.typed = typed.clone();
            self.autosaver.keep(Update::Typed(typed));
        }
        let is_unfinished = self.typed.is_some() || lesson::has_unsaved_puzzles(&self.app);
        if self.is_unfinished != is_unfinished {
            self.is_unfinished = is_unfinished;
            self.autosaver.keep(Update::Unfinished(is_unfinished));
        }
    }

    fn handle(&mut self, event: Event) -> ControlFlow<u8> {
        let app = &mut self.app;
        match event {
            Event::Terminal(event) => app.handle(event),
            #[cfg(unix)]
            Event::Redraw => _ = self.screen.clear(),
            Event::Wake => {}
            Event::FileChanged => self.reloader.note_change(app, &self.inbox),
            Event::Autosave(Ok(())) => app.autosave = Autosave::Works,
            Event::Autosave(Err(error)) => {
                app.autosave = Autosave::Failed;
                app.warn(say!(app.words, "autosave-failed", reason = app.words.io_error(&error)));
            }
            Event::End(status) => {
                lesson::note_leaving(app);
                return Break(status);
            }
        }
        self.perform_effects()
    }

    fn perform_effects(&mut self) -> ControlFlow<u8> {
        while let Some(effect) = effects::perform(&mut self.app, &mut self.backups, &self.typed_texts) {
            match effect {
                Effect::Copy(text) => match self.screen.copy(&text) {
                    Ok(()) => self.app.tell(say!(self.app.words, "copied")),
                    Err(error) => self.app.refuse(error.to_string()),
                },
                Effect::ForgetText(time) => {
                    // The text that was brought back must be autosaved before its old copy is removed.
                    if self.save_now().is_ok() {
                        self.typed_texts.remove(time);
                    }
                }
                Effect::Quit => self.quit_if_saved()?,
                _ => return Break(0),
            }
        }
        Continue(())
    }

    /// The autosaver sends no event about this write, so the top line is brought up to date here.
    fn save_now(&mut self) -> io::Result<()> {
        self.hand_over_work();
        let outcome = self.autosaver.flush();
        self.app.autosave = if outcome.is_ok() { Autosave::Works } else { Autosave::Failed };
        outcome
    }

    /// Saves now and quits, or asks first if saving fails. The very last change may be the first that cannot
    /// be written.
    fn quit_if_saved(&mut self) -> ControlFlow<u8> {
        let Err(error) = self.save_now() else { return Break(0) };
        let app = &mut self.app;
        let question = say!(app.words, "ask-quit-unsaved", reason = app.words.io_error(&error));
        app.ask_before(Topic::QuitUnsaved, question, Effect::QuitUnsaved);
        Continue(())
    }
}
