//! Writes the user's work on a thread of its own, so that no key waits for the disk.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::session::Event;
use super::store::{Preferences, Store};
use crate::app::editor::Work;

/// Changes are gathered for this long before they are written. It bounds what a SIGKILL can lose.
const GATHER: Duration = Duration::from_millis(250);

pub enum Change {
    Work(Work),
    Preferences(Preferences),
}

/// Dropping it waits for the last write, also while a panic unwinds.
pub struct Autosaver {
    running: Option<(Sender<Change>, JoinHandle<()>)>,
}

impl Autosaver {
    pub fn start(store: Store, events: Sender<Event>) -> Self {
        let (sender, changes) = mpsc::channel();
        Self { running: Some((sender, thread::spawn(move || write_changes(store, &changes, &events)))) }
    }

    pub fn keep(&self, change: Change) {
        if let Some((sender, _)) = &self.running {
            _ = sender.send(change);
        }
    }
}

impl Drop for Autosaver {
    fn drop(&mut self) {
        if let Some((sender, writer)) = self.running.take() {
            drop(sender);
            _ = writer.join();
        }
    }
}

fn write_changes(mut store: Store, changes: &Receiver<Change>, events: &Sender<Event>) {
    // What fails stays here, and is tried again with the next change and at the end.
    let mut unwritten: [Option<Work>; 3] = [None, None, None];
    let report = |result: io::Result<()>| {
        result.map_err(|error| _ = events.send(Event::AutosaveFailed(error))).is_ok()
    };
    loop {
        let first = changes.recv().ok();
        let (is_last, due) = (first.is_none(), Instant::now() + GATHER);
        let later =
            std::iter::from_fn(|| changes.recv_timeout(due.checked_duration_since(Instant::now())?).ok());
        for change in first.into_iter().chain(later) {
            match change {
                Change::Preferences(chosen) => _ = report(store.remember(&chosen)),
                Change::Work(work) => {
                    let kind = work.pages.get(0).kind();
                    unwritten[kind as usize] = Some(work);
                }
            }
        }
        for work in &mut unwritten {
            work.take_if(|work| report(store.save(work.clone())));
        }
        if is_last {
            return;
        }
    }
}
