//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Result, ensure};
use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::changes::changes;
use super::events::{Event, Inbox};
use crate::wording::{Words, say};

/// The status with which Rust programs end after a panic.
const PANICKED: u8 = 101;

/// Whether there is a screen to return to after the program was stopped.
static IS_OPEN: AtomicBool = AtomicBool::new(false);

/// Refuses to go on where no screen can be drawn.
pub fn require(words: &Words) -> Result<()> {
    ensure!(io::stdout().is_terminal(), say!(words, "no-terminal"));
    ensure!(std::env::var_os("TERM").is_none_or(|name| name != "dumb"), say!(words, "dumb-terminal"));
    Ok(())
}

pub struct Screen {
    backend: CrosstermBackend<BufWriter<Stdout>>,
    /// What the terminal shows.
    shown: Buffer,
    /// Empty, for the next frame.
    next: Buffer,
}

impl Screen {
    pub fn open(inbox: Inbox) -> io::Result<Self> {
        // Crossterm listens for resizes from its first poll on, so that comes before the size is taken.
        crossterm::event::poll(Duration::ZERO)?;
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let empty = Buffer::empty(window()?);
        let screen = Self { backend, shown: empty.clone(), next: empty };
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            close();
            report(panic);
            // A panic on another thread must end the program too.
            _ = inbox.send(Event::End(PANICKED));
        }));
        // `NO_COLOR` picks the theme. Left to crossterm, it would drop bold and reverse along with the colours.
        style::force_color_output(true);
        IS_OPEN.store(true, Ordering::Relaxed);
        take_over()?;
        Ok(screen)
    }

    /// The frame is sent before anything is made ready for the next.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        draw(&mut self.next);
        self.backend.draw(changes(&self.shown, &self.next).into_iter())?;
        Write::flush(&mut self.backend)?;
        std::mem::swap(&mut self.shown, &mut self.next);
        self.next.reset();
        Ok(())
    }

    pub fn fit_window(&mut self) -> io::Result<()> {
        self.shown = Buffer::empty(window()?);
        self.next = self.shown.clone();
        self.backend.clear()
    }

    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(self.backend, CopyToClipboard::to_clipboard_from(text))
    }
}

fn window() -> io::Result<Rect> {
    terminal::size().map(|(columns, rows)| Rect::new(0, 0, columns, rows))
}

impl Drop for Screen {
    fn drop(&mut self) {
        close();
    }
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
    // Old Windows consoles refuse this, and work without it.
    _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Only once: leaving the alternate screen again would move the cursor back over a panic's message.
fn give_back() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        _ = execute!(io::stdout(), DisableBracketedPaste);
        _ = execute!(io::stdout(), style::ResetColor, LeaveAlternateScreen, cursor::Show);
        _ = terminal::disable_raw_mode();
    }
}

// The next three run on different threads. The lock on standard output keeps them apart, and frames out.

fn close() {
    let _alone = io::stdout().lock();
    IS_OPEN.store(false, Ordering::Relaxed);
    give_back();
}

/// Stops the process, and leaves the terminal to the shell.
#[cfg(unix)]
pub fn suspend() {
    let _alone = io::stdout().lock();
    give_back();
    _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP);
}

/// Takes the terminal again after a stop, and returns its size.
#[cfg(unix)]
pub fn resume() -> io::Result<(u16, u16)> {
    let _alone = io::stdout().lock();
    if IS_OPEN.load(Ordering::Relaxed) {
        // SIGSTOP gives no warning. After it, crossterm would take the shell's modes for its own.
        terminal::disable_raw_mode()?;
        take_over()?;
    }
    terminal::size()
}

#[cfg(unix)]
pub fn is_in_background() -> bool {
    rustix::termios::tcgetpgrp(io::stdout()).is_ok_and(|owner| owner != rustix::process::getpgrp())
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    const ON_A_TERMINAL: &str = "RULEBENCH_TEST_TERMINAL";

    /// Runs itself again on a pseudo-terminal, because no input makes the program panic.
    #[test]
    fn a_panic_is_reported_on_a_restored_terminal() {
        if std::env::var_os(ON_A_TERMINAL).is_some() {
            let _screen = super::Screen::open(std::sync::mpsc::channel().0).unwrap();
            panic!("on purpose");
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let before = pair.master.get_termios().unwrap().local_flags;
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_is_reported", "--nocapture"]);
        command.env(ON_A_TERMINAL, "1");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut output = String::new();
        pair.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();

        let places =
            ["\x1b[?1049h", "\x1b[?2004l", "\x1b[?1049l", "on purpose"].map(|it| output.find(it).unwrap());
        assert!(places.is_sorted() && !child.wait().unwrap().success(), "{output:?}");
        assert_eq!(pair.master.get_termios().unwrap().local_flags, before);
    }
}
