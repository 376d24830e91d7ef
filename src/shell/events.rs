//! What the event loop waits for.

use std::io;
use std::sync::mpsc::Sender;

pub enum Event {
    Terminal(crossterm::event::Event),
    /// The terminal no longer shows the last frame: it was resized, or lent to the shell.
    #[cfg(unix)]
    Redraw,
    /// A job has news for the app, or a countdown has reached another minute.
    Wake,
    /// A watched file may have changed.
    FileChanged,
    /// Sent when the autosave begins to fail, and when it works again.
    Autosave(io::Result<()>),
    /// The program must end, with this exit status.
    End(u8),
}

/// How other threads reach the event loop. Sending fails only once the loop has ended, so the error is
/// ignored.
pub type Inbox = Sender<Event>;
