//! What the event loop waits for, and how other threads tell it.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, Thread};

pub enum Event {
    Terminal(crossterm::event::Event),
    /// A job has news for the app.
    Wake,
    /// Sent when writing the work begins to fail, and when it works again.
    Autosave(io::Result<()>),
    /// With the exit status.
    End(u8),
}

#[derive(Clone)]
pub struct Inbox {
    sender: Sender<Event>,
    event_loop: Thread,
}

impl Inbox {
    /// The event loop runs on the calling thread.
    pub fn new() -> (Self, Receiver<Event>) {
        let (sender, events) = mpsc::channel();
        (Self { sender, event_loop: thread::current() }, events)
    }

    pub fn send(&self, event: Event) {
        self.leave(event);
        self.wake();
    }

    /// Queues an event, and lets the event loop sleep.
    pub fn leave(&self, event: Event) {
        _ = self.sender.send(event);
    }

    pub fn wake(&self) {
        self.event_loop.unpark();
    }
}
