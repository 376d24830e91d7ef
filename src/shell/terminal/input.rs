//! Threads that sleep until a key, a signal or the end of the terminal, and pass it to the event loop.
//! None is ever joined: on a terminal that has vanished, crossterm's read never returns.

use std::io;
use std::thread;

use crossterm::event;

use super::keys::{Delivery, Filter};
use crate::shell::events::{Event, Inbox};

/// What a shell reports for a program that SIGHUP ended.
pub const HUNG_UP: u8 = 129;

pub fn keys(inbox: Inbox) {
    let mut filter = Filter::new(if cfg!(windows) { Delivery::Console } else { Delivery::Terminal });
    thread::spawn(move || {
        while let Ok(input) = next_input(&mut filter) {
            for event in input {
                _ = inbox.send(Event::Terminal(event));
            }
        }
        _ = inbox.send(Event::End(HUNG_UP));
    });
}

fn next_input(filter: &mut Filter) -> io::Result<Vec<event::Event>> {
    match filter.patience() {
        Some(patience) if !event::poll(patience)? => Ok(filter.flush()),
        _ => Ok(filter.push(event::read()?)),
    }
}

/// Turns each way of ending into an event, so that the work is saved and the terminal restored.
#[cfg(unix)]
pub fn endings(inbox: &Inbox) -> io::Result<()> {
    hang_up(inbox.clone());
    signals(inbox.clone())
}

#[cfg(unix)]
fn signals(inbox: Inbox) -> io::Result<()> {
    use std::time::Duration;

    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
    use signal_hook::iterator::Signals;

    use super::screen;

    let mut signals = Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH])?;
    let mut should_resume = false;
    thread::spawn(move || {
        loop {
            for signal in if should_resume { signals.pending() } else { signals.wait() } {
                match signal {
                    SIGTSTP => screen::suspend(),
                    SIGCONT => should_resume = true,
                    // After a sequence that it cannot parse, crossterm reports no resize until the next key.
                    SIGWINCH => _ = inbox.send(Event::Redraw),
                    _ => _ = inbox.send(Event::End(128 + signal as u8)),
                }
            }
            if should_resume && screen::is_in_background() {
                // `bg` and `kill` continue a job without the terminal, and a later `fg` need not send a
                // signal.
                thread::sleep(Duration::from_millis(50));
            } else if should_resume {
                should_resume = false;
                if screen::resume().is_ok() {
                    _ = inbox.send(Event::Redraw);
                }
            }
        }
    });
    Ok(())
}

/// Watches for the terminal to close, because SIGHUP reaches only some of its processes. `poll` reports a
/// hang-up even when it is asked for no events.
#[cfg(unix)]
fn hang_up(inbox: Inbox) {
    use rustix::event::{PollFd, PollFlags, poll};

    thread::spawn(move || {
        let terminal = io::stdout();
        let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            _ = inbox.send(Event::End(HUNG_UP));
        }
    });
}

/// Turns each way of ending into an event, so that the work is saved and the terminal restored.
#[cfg(windows)]
pub fn endings(inbox: &Inbox) -> io::Result<()> {
    use std::future::poll_fn;
    use std::task::Poll;

    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};

    // Windows ends the process as soon as the handler for a closed console returns. Tokio's handler never
    // returns, which leaves time to save.
    let mut closed = ctrl_close()?;
    let mut broken = ctrl_break()?;
    let mut interrupted = ctrl_c()?;
    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    let inbox = inbox.clone();
    thread::spawn(move || {
        runtime.block_on(poll_fn(|task| {
            let signals = [closed.poll_recv(task), broken.poll_recv(task), interrupted.poll_recv(task)];
            if signals.iter().any(Poll::is_ready) { Poll::Ready(()) } else { Poll::Pending }
        }));
        _ = inbox.send(Event::End(HUNG_UP));
    });
    Ok(())
}
