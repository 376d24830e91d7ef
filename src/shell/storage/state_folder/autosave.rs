//! Writes the user's work on a thread of its own, so that no key waits for the disk.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::StateFolder;
use crate::app::documents::Work;
use crate::app::lesson::progress::Progress;
use crate::app::settings::Preferences;
use crate::app::typed::TypedText;
use crate::notation::kinds::PerKind;
use crate::shell::events::{Event, Inbox};

/// Changes are gathered for this long before they are written. It bounds what a SIGKILL can lose.
const GATHER: Duration = Duration::from_millis(250);
/// What could not be written is tried again this often.
const RETRY: Duration = Duration::from_secs(2);

pub enum Update {
    Work(Work),
    Preferences(Preferences),
    /// `None` once the lesson has been left.
    Progress(Option<Progress>),
    /// `None` once no text is being typed.
    Typed(Option<TypedText>),
    /// Whether there is work that is neither on a tab nor in a file.
    Unfinished(bool),
    /// Asks for all to be written at once, and for the outcome.
    Flush(Sender<io::Result<()>>),
}

/// Dropping it waits for the last write, also while a panic unwinds.
pub struct Autosaver {
    running: Option<(Sender<Update>, JoinHandle<io::Result<()>>)>,
}

impl Autosaver {
    pub fn start(state_folder: StateFolder, inbox: Inbox) -> Self {
        let (sender, updates) = mpsc::channel();
        Self { running: Some((sender, thread::spawn(move || write_updates(state_folder, &updates, &inbox)))) }
    }

    pub fn keep(&self, update: Update) {
        if let Some((sender, _)) = &self.running {
            _ = sender.send(update);
        }
    }

    /// Writes at once, and says whether all the work so far is on disk.
    pub fn flush(&self) -> io::Result<()> {
        let (reply, outcome) = mpsc::channel();
        self.keep(Update::Flush(reply));
        outcome.recv().unwrap_or_else(|_| Err(io::ErrorKind::Other.into()))
    }

    /// Waits for the last write, and says whether all the work is on disk.
    pub fn finish(&mut self) -> io::Result<()> {
        let Some((sender, writer)) = self.running.take() else { return Ok(()) };
        drop(sender);
        writer.join().unwrap_or_else(|_| Err(io::ErrorKind::Other.into()))
    }
}

impl Drop for Autosaver {
    fn drop(&mut self) {
        _ = self.finish();
    }
}

#[derive(Default)]
struct Unwritten {
    work: PerKind<Option<Work>>,
    preferences: Option<Preferences>,
    progress: Option<Progress>,
    typed: Option<TypedText>,
    unfinished: Option<bool>,
    /// Where to send the outcome, if a flush is waiting for it.
    reply: Option<Sender<io::Result<()>>>,
}

impl Unwritten {
    /// Takes in changes until they are due to be written. Returns false once no more can come.
    fn gather(&mut self, updates: &Receiver<Update>, mut due: Option<Instant>) -> bool {
        loop {
            let patience = due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
            match updates.recv_timeout(patience) {
                Ok(Update::Preferences(preferences)) => self.preferences = Some(preferences),
                Ok(Update::Progress(progress)) => self.progress = progress,
                Ok(Update::Typed(typed)) => self.typed = typed,
                Ok(Update::Unfinished(is_unfinished)) => self.unfinished = Some(is_unfinished),
                Ok(Update::Work(work)) => {
                    let kind = work.pages.kind();
                    self.work[kind] = Some(work);
                }
                Ok(Update::Flush(reply)) => {
                    self.reply = Some(reply);
                    return true;
                }
                Err(error) => return error == RecvTimeoutError::Timeout,
            }
            let soon = Instant::now() + GATHER;
            due = Some(due.map_or(soon, |due| due.min(soon)));
        }
    }

    /// Writes what has been gathered, and keeps what fails for the next try. Only unwritten work or typed
    /// text is an error: a forgotten theme is no loss.
    fn write(&mut self, state_folder: &mut StateFolder) -> io::Result<()> {
        _ = state_folder.presenters.announce(self.progress.as_ref());
        self.preferences.take_if(|preferences| state_folder.remember(preferences).is_ok());
        let mut outcome = state_folder.typed_texts.keep(self.typed.as_ref());
        for unwritten in self.work.iter_mut() {
            match unwritten.as_ref().map(|work| state_folder.save(work)) {
                Some(Err(error)) => outcome = Err(error),
                _ => *unwritten = None,
            }
        }
        _ = self.unfinished.take().map(|is_unfinished| state_folder.mark_unfinished(is_unfinished));
        outcome
    }
}

fn write_updates(mut state_folder: StateFolder, updates: &Receiver<Update>, inbox: &Inbox) -> io::Result<()> {
    let mut unwritten = Unwritten::default();
    let mut was_failing = false;
    while unwritten.gather(updates, was_failing.then(|| Instant::now() + RETRY)) {
        let outcome = unwritten.write(&mut state_folder);
        let has_changed = outcome.is_err() != was_failing;
        was_failing = outcome.is_err();
        match unwritten.reply.take() {
            Some(reply) => _ = reply.send(outcome),
            None if has_changed => _ = inbox.send(Event::Autosave(outcome)),
            None => {}
        }
    }
    unwritten.write(&mut state_folder)
}
