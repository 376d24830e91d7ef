//! The title that a puzzle gets from what stands before it.

use super::error::shorten;
use super::records::Record;
use super::text::{self, printable};

/// The comment in which Rulebench saves a title.
pub const SAVED: &str = "# title: ";

/// Keys that tell no puzzle from another.
const PLAIN_KEYS: [&str; 9] = ["puzzle", "board", "grid", "row", "game", "move", "tile", "data", "value"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Title<'a> {
    #[default]
    None,
    /// A line or a label, which may need tidying.
    Text(&'a str),
    Key(&'a str),
    /// A title that the file calls one.
    Stated(&'a str),
}

impl<'a> Title<'a> {
    /// Takes note of a record that is no part of a puzzle.
    pub fn follow(&mut self, record: Record<'a>) {
        *self = match (*self, record) {
            (_, Record::Line(line)) if line.starts_with(SAVED) => Self::Stated(&line[SAVED.len()..]),
            (Self::Key(key), Record::Value(name)) if is_name(key) => Self::Stated(name),
            (_, Record::Key(key)) if is_name(key) => Self::Key(key),
            (Self::Stated(_), _) => return,
            (_, Record::Key(key)) => Self::Key(key),
            (_, Record::Line(line)) if line.contains(char::is_alphanumeric) => Self::Text(line),
            _ => return,
        };
    }

    /// Where it stands in the file.
    pub fn place(self) -> Option<&'a str> {
        match self {
            Self::None => None,
            Self::Text(text) | Self::Key(text) | Self::Stated(text) => Some(text),
        }
    }

    pub fn text(self) -> String {
        match self {
            Self::None => String::new(),
            Self::Key(key)
                if PLAIN_KEYS.iter().any(|it| key.trim_end_matches('s').eq_ignore_ascii_case(it)) =>
            {
                String::new()
            }
            Self::Stated(title) => printable(title),
            Self::Text(text) | Self::Key(text) => {
                shorten(text.trim_matches(|c: char| !c.is_alphanumeric() && !"()?!".contains(c)).chars(), 80)
            }
        }
    }
}

pub fn is_name(key: &str) -> bool {
    ["name", "title", "titel"].iter().any(|name| text::trim(key).eq_ignore_ascii_case(name))
}

pub fn write(text: &mut String, title: &str) {
    if !title.is_empty() {
        text.extend([SAVED, &printable(title), "\n"]);
    }
}
