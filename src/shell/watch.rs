//! Threads that sleep until a key, a signal or the end of the terminal, and pass it to the event loop.
//! None is ever joined: on a terminal that has vanished, crossterm's read never returns.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use super::session::Event;

/// What a shell reports for a program that SIGHUP ended.
pub const HUNG_UP: u8 = 129;

pub fn keys(events: Sender<Event>) {
    thread::spawn(move || {
        while let Ok(event) = crossterm::event::read() {
            _ = events.send(Event::Terminal(event));
        }
        _ = events.send(Event::End(HUNG_UP));
    });
}

#[cfg(unix)]
pub fn endings(events: &Sender<Event>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT])?;
    let (on_signal, on_hangup) = (events.clone(), events.clone());
    thread::spawn(move || {
        signals.forever().for_each(|signal| _ = on_signal.send(Event::End(128 + signal as u8)))
    });
    // SIGHUP reaches only some of a terminal's processes. Asked for no event, `poll` still reports a hang-up.
    thread::spawn(move || {
        let terminal = io::stdout();
        let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            _ = on_hangup.send(Event::End(HUNG_UP));
        }
    });
    Ok(())
}

#[cfg(windows)]
pub fn endings(events: &Sender<Event>) -> io::Result<()> {
    let events = events.clone();
    ctrlc::set_handler(move || _ = events.send(Event::End(HUNG_UP))).map_err(io::Error::other)
}
