//! A path as a person types it, or as a terminal writes it for a file that is dropped on it.

use std::path::PathBuf;

/// Removes what a terminal adds: quotes around the whole path, and backslashes before anything but a letter
/// or a digit. All else is part of the name.
pub fn typed_path(text: &str) -> PathBuf {
    let inside = |quote: char| text.strip_prefix(quote)?.strip_suffix(quote);
    let name = match inside('"').or_else(|| inside('\'')) {
        Some(inside) if cfg!(windows) => inside.into(),
        None if cfg!(windows) => text.into(),
        Some(_) => match shlex::split(text).as_deref() {
            Some([word]) => word.clone(),
            _ => text.into(),
        },
        None => unescaped(text),
    };
    name.into()
}

fn unescaped(text: &str) -> String {
    let mut name = String::new();
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let escaped = characters.next_if(|next| character == '\\' && !next.is_alphanumeric());
        name.push(escaped.unwrap_or(character));
    }
    name
}
