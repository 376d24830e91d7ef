//! Asks the terminal to put a text on the clipboard, with the sequence OSC 52.

use std::env;

use crossterm::Command;
use crossterm::clipboard::CopyToClipboard;

/// GNU screen holds at most 768 bytes of a sequence, and prints the rest.
const PIECE_BYTES: usize = 256;
const END: &str = "\x1b\\";

/// The bytes that ask the terminal to copy `text`.
pub fn request(text: &str) -> Vec<u8> {
    let mut sequence = String::new();
    _ = CopyToClipboard::to_clipboard_from(text).write_ansi(&mut sequence);
    if is_gnu_screen() { passed_through_gnu_screen(&sequence) } else { sequence.into() }
}

/// Tmux may call itself `screen` too, and either can run inside the other.
fn is_gnu_screen() -> bool {
    let is_called_screen = env::var("TERM").is_ok_and(|name| name.starts_with("screen"));
    is_called_screen && (env::var_os("STY").is_some() || env::var_os("TMUX").is_none())
}

/// GNU screen passes whatever stands between `ESC P` and `ESC \` on to the real terminal. The sequence inside
/// must therefore end with BEL, not with `ESC \`.
fn passed_through_gnu_screen(sequence: &str) -> Vec<u8> {
    let inner = sequence.replace(END, "\x07");
    let wrapped = |piece: &[u8]| [b"\x1bP", piece, END.as_bytes()].concat();
    inner.as_bytes().chunks(PIECE_BYTES).flat_map(wrapped).collect()
}
