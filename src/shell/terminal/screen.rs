//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, ensure};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue, style};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::clipboard;
use crate::shell::events::{Event, Inbox};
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

/// What the event loop needs of a terminal.
pub trait Surface {
    /// `draw` says where the terminal's cursor is to stand.
    fn draw(&mut self, draw: impl FnOnce(&mut Buffer) -> Position) -> io::Result<()>;

    /// Clears the screen, so that the next frame is sent whole.
    fn clear(&mut self) -> io::Result<()>;

    /// Puts a text on the clipboard.
    fn copy(&mut self, text: &str) -> io::Result<()>;
}

pub struct Screen {
    /// Never dropped: its `Drop` shows the cursor, and panics if the terminal has vanished.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl Screen {
    pub fn open(inbox: Inbox) -> io::Result<Self> {
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let mut screen = Self { terminal: ManuallyDrop::new(Terminal::new(backend)?) };
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            close();
            report(panic);
            // A panic on another thread must end the program too.
            _ = inbox.send(Event::End(PANICKED));
        }));
        // `NO_COLOR` only picks the theme. If crossterm obeyed it, bold and reverse would go with the
        // colours.
        style::force_color_output(true);
        IS_OPEN.store(true, Ordering::Relaxed);
        take_over()?;
        // GNU screen has no alternate screen by default, so the shell's text is still there.
        screen.clear()?;
        Ok(screen)
    }
}

impl Surface for Screen {
    /// Avoids `Terminal::draw`, which shows any cursor that it places. The terminal's cursor stays hidden,
    /// because the view draws its own.
    fn draw(&mut self, draw: impl FnOnce(&mut Buffer) -> Position) -> io::Result<()> {
        self.terminal.autoresize()?;
        let buffer = self.terminal.current_buffer_mut();
        let place = draw(buffer);
        narrow_emoji(buffer);
        self.terminal.flush()?;
        self.terminal.swap_buffers();
        let output = self.terminal.backend_mut();
        queue!(output, cursor::MoveTo(place.x, place.y))?;
        output.flush()
    }

    /// Avoids `Terminal::clear`, which asks the terminal for the cursor's place and waits for the answer.
    fn clear(&mut self) -> io::Result<()> {
        let window = self.terminal.size()?;
        self.terminal.resize(window.into())
    }

    fn copy(&mut self, text: &str) -> io::Result<()> {
        let output = self.terminal.backend_mut();
        output.write_all(&clipboard::request(text))?;
        output.flush()
    }
}

/// Removes U+FE0F, which makes a sign such as ⚠ two columns wide on some terminals only. Without it, all
/// terminals agree on where the rest of the line stands.
fn narrow_emoji(buffer: &mut Buffer) {
    const WIDE_FORM: char = '\u{fe0f}';
    for index in 1..buffer.content.len() {
        let emoji = &mut buffer.content[index - 1];
        if emoji.symbol().ends_with(WIDE_FORM) {
            let sign = emoji.symbol().replace(WIDE_FORM, "");
            let style = emoji.style();
            emoji.set_symbol(&sign);
            buffer.content[index].set_style(style);
        }
    }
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

/// Restores the terminal, unless that has been done. Leaving the alternate screen twice would move the cursor
/// back over a panic's message.
fn give_back() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        _ = execute!(io::stdout(), DisableBracketedPaste);
        _ = execute!(io::stdout(), style::ResetColor, LeaveAlternateScreen, cursor::Show);
        _ = terminal::disable_raw_mode();
    }
}

// `close`, `suspend` and `resume` run on different threads. Each locks standard output, so that they overlap
// neither with each other nor with a write of a frame.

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

/// Takes the terminal again after a stop.
#[cfg(unix)]
pub fn resume() -> io::Result<()> {
    let _alone = io::stdout().lock();
    if IS_OPEN.load(Ordering::Relaxed) {
        // SIGSTOP cannot be caught, so crossterm may still believe that raw mode is on, and would not set it
        // again.
        terminal::disable_raw_mode()?;
        take_over()?;
    }
    Ok(())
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
