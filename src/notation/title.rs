//! The title that a puzzle gets from what stands before it.

use super::error::shorten;
use super::text::{self, printable};
use super::unwrap::{Construct, Field, Line};

/// The comment in which Rulebench saves a title.
pub const SAVED: &str = "# title: ";

/// Keys that are too general to serve as a title.
const PLAIN_KEYS: &[&str] = &["puzzle", "board", "grid", "row", "game", "move", "tile", "data", "value"];
/// A longer line is cut short when it becomes a title.
const LONGEST_GUESS: usize = 80;

/// A puzzle and the title that its file gives it, which is printable and may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Titled<P> {
    pub title: String,
    pub puzzle: P,
}

impl<P> Titled<P> {
    pub fn untitled(puzzle: P) -> Self {
        Self { title: String::new(), puzzle }
    }

    pub fn borrowed(&self) -> Titled<&P> {
        Titled { title: self.title.clone(), puzzle: &self.puzzle }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Title<'a> {
    #[default]
    None,
    /// A line, a field or a key, which may need tidying.
    Guessed(&'a str),
    /// The value of a key such as `name`, with its quotes.
    Quoted(&'a str),
    /// A title that is used as written, without tidying.
    Exact(&'a str),
}

impl<'a> Title<'a> {
    /// The title that a line states: `# title: Monday`, or `"name": "Monday"`.
    pub fn stated_by(line: &Line<'a>) -> Option<Self> {
        match line.construct {
            Construct::Comment => line.whole.strip_prefix(SAVED).map(Self::Exact),
            Construct::Title => Some(Self::Quoted(line.text)),
            _ => None,
        }
    }

    /// Replaces the title with a guess, unless the file has stated one.
    pub fn guess(&mut self, text: &'a str) {
        if !self.is_stated() {
            *self = Self::Guessed(text);
        }
    }

    pub fn is_stated(self) -> bool {
        matches!(self, Self::Quoted(_) | Self::Exact(_))
    }

    /// Guesses the title from a line of text that is not part of a puzzle.
    pub fn follow(&mut self, line: &Line<'a>) {
        if line.construct == Construct::Text && line.text.contains(char::is_alphanumeric) {
            self.guess(line.text);
        }
    }

    /// Drops the guess if `line`, a puzzle's first, is a table's row: the line above it only names the
    /// columns.
    pub fn forget_heading(&mut self, line: &Line) {
        if Field::are_named(&line.fields) {
            self.guess("");
        }
    }

    /// Guesses the title from the key that a puzzle stands under. `"hard"` makes a title, but `"rows"` or
    /// `"row1"` does not.
    pub fn follow_key(&mut self, key: &'a str) {
        let stem = key.trim_end_matches('s');
        if text::is_one_of(stem, PLAIN_KEYS) || key.starts_with("row") {
            self.guess("");
        } else if !key.is_empty() {
            self.guess(key);
        }
    }

    pub fn text(self) -> String {
        let is_ornament = |c: char| !c.is_alphanumeric() && !"()?!".contains(c);
        match self {
            Self::None | Self::Quoted("null") => String::new(),
            Self::Guessed(text) => shorten(text.trim_matches(is_ornament).chars(), LONGEST_GUESS),
            Self::Quoted(string) => {
                printable(&serde_json::from_str(string).unwrap_or_else(|_| text::unquote(string).to_owned()))
            }
            Self::Exact(title) => printable(title),
        }
    }
}

pub fn is_title_key(key: &str) -> bool {
    text::is_one_of(key, &["name", "title", "titel"])
}

pub fn write(text: &mut String, title: &str) {
    if !title.is_empty() {
        text.extend([SAVED, &printable(title), "\n"]);
    }
}
