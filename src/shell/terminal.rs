//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::mpsc::Sender;
use std::time::Duration;

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};

use super::session::Event;

/// The status with which Rust programs end after a panic.
const PANICKED: u8 = 101;

pub struct Screen {
    /// Its own `drop` prints an error if the terminal has vanished, and printing then panics.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl Screen {
    pub fn open(events: Sender<Event>) -> io::Result<Self> {
        // A viewport that follows the window would open the terminal to ask for its size before every frame.
        // Crossterm listens for resizes from its first poll on, so that comes before the size is taken.
        crossterm::event::poll(Duration::ZERO)?;
        let viewport = Viewport::Fixed(window()?);
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let terminal = Terminal::with_options(backend, TerminalOptions { viewport })?;
        terminal::enable_raw_mode()?;
        let screen = Self { terminal: ManuallyDrop::new(terminal) };
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // A panic on another thread must end the program too.
            _ = events.send(Event::End(PANICKED));
        }));
        // `NO_COLOR` picks the theme. Left to crossterm, it would drop bold and reverse along with the colours.
        style::force_color_output(true);
        execute!(io::stdout(), EnterAlternateScreen)?;
        // Old Windows consoles refuse this, and work without it.
        _ = execute!(io::stdout(), EnableBracketedPaste);
        Ok(screen)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.terminal.draw(|frame| draw(frame.buffer_mut())).map(drop)
    }

    pub fn fit_window(&mut self) -> io::Result<()> {
        self.terminal.resize(window()?)
    }

    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(self.terminal.backend_mut(), CopyToClipboard::to_clipboard_from(text))
    }
}

fn window() -> io::Result<Rect> {
    terminal::size().map(|(columns, rows)| Rect::new(0, 0, columns, rows))
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

/// Only once: leaving the alternate screen again would move the cursor back over a panic's message.
fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        _ = execute!(io::stdout(), DisableBracketedPaste);
        _ = execute!(io::stdout(), style::ResetColor, LeaveAlternateScreen, cursor::Show);
        _ = terminal::disable_raw_mode();
    }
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
