//! What a file holds, for the question before it is replaced.

use std::io::ErrorKind;
use std::path::Path;

use crate::notation::kinds::Kind;
use crate::notation::lesson::{Lesson, read_lesson};
use crate::notation::{self, Limits, Page, printable};
use crate::shell::storage::files;
use crate::view::clipped;
use crate::wording::{Words, say};

/// A question must come at once, so a longer text is not searched for puzzles.
const MOST_SEARCHED_BYTES: usize = 128 << 10;
const MOST_TITLES: usize = 3;
const QUOTE_COLUMNS: usize = 40;

pub enum Contents {
    Lesson(Lesson),
    Puzzles {
        pages: Vec<Page>,
        lines: usize,
    },
    Text {
        first_line: String,
        lines: usize,
    },
    Nothing,
    /// The size of a file that is not text, or cannot be read.
    Bytes(u64),
}

impl Contents {
    /// A text that can be read as several kinds of puzzle is taken for the `likely` one.
    pub fn of(path: &Path, likely: Kind) -> Self {
        let text = match files::read_source(path, Limits::EDITOR) {
            Ok(source) if !source.text.contains('\0') => source.text,
            Err(error) if error.kind() == ErrorKind::NotFound => return Self::Nothing,
            _ => return Self::Bytes(path.metadata().map_or(0, |it| it.len())),
        };
        let Some(first_line) = text.lines().map(str::trim).find(|line| !line.is_empty()) else {
            return Self::Nothing;
        };
        if text.contains("step")
            && let Ok(lesson) = read_lesson(&text)
        {
            return Self::Lesson(lesson);
        }
        let lines = text.lines().count();
        match puzzles_in(&text, likely) {
            Some(pages) => Self::Puzzles { pages, lines },
            None => {
                let start: String = first_line.chars().take(2 * QUOTE_COLUMNS).collect();
                Self::Text { first_line: clipped(&printable(&start), QUOTE_COLUMNS), lines }
            }
        }
    }

    /// `subject` is the start of the sentence, such as "The file now".
    pub fn sentence(&self, words: &Words, subject: String) -> String {
        match self {
            Self::Lesson(lesson) => {
                let title = clipped(&lesson.title.one_line(words.language.code()), QUOTE_COLUMNS);
                say!(words, "holds-lesson", subject = subject, title = title, count = lesson.steps.len())
            }
            Self::Puzzles { pages, lines } => {
                let tab = words.tab(pages[0].puzzle.kind());
                let sentence = say!(
                    words,
                    "holds-puzzles",
                    subject = subject,
                    count = pages.len(),
                    tab = tab,
                    lines = lines
                );
                let titles = pages.iter().filter(|page| !page.title.is_empty());
                let titles = Vec::from_iter(titles.map(|page| clipped(&page.title, QUOTE_COLUMNS)));
                match words.list(titles.into_iter(), MOST_TITLES) {
                    titles if titles.is_empty() => format!("{sentence}."),
                    titles => format!("{sentence}: {titles}."),
                }
            }
            Self::Text { first_line, lines } => {
                say!(words, "holds-text", subject = subject, lines = lines, start = first_line)
            }
            Self::Nothing => say!(words, "holds-nothing", subject = subject),
            Self::Bytes(count) => say!(words, "holds-bytes", subject = subject, size = words.size(*count)),
        }
    }
}

fn puzzles_in(text: &str, likely: Kind) -> Option<Vec<Page>> {
    if text.len() > MOST_SEARCHED_BYTES {
        return None;
    }
    let read = |kind| notation::load_own(kind, text).ok().filter(|pages| !pages.is_empty());
    // The editor accepts many texts as unfinished puzzles, so a finished puzzle is the better guess.
    let is_finished = |pages: &Vec<Page>| pages[0].puzzle.holds().is_some();
    let as_likely = read(likely);
    if as_likely.as_ref().is_some_and(is_finished) {
        return as_likely;
    }
    let others = Kind::ALL.iter().copied().filter(|&kind| kind != likely);
    others.filter_map(read).find(is_finished).or(as_likely)
}
