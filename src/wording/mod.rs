//! Verdicts and errors as sentences. Every sentence comes from `assets/i18n`.

mod dominoes;
mod lesson;
mod lines;
mod puzzle;
mod reading;
mod saving;
mod sudoku;
#[cfg(test)]
mod tests;
mod triangles;

use std::io::{self, ErrorKind};

use i18n_embed::LanguageLoader;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
use rust_embed::RustEmbed;
use serde::{Deserialize, Serialize};

pub use dominoes::named_tiles;
pub use lines::{even_width, wrap, wrap_indented};
pub use puzzle::{Summary, Wording};
pub use reading::Explained;
pub use saving::{full_name, short_name, stem};
pub use sudoku::{Links, boxes_named};

use crate::notation::pattern;
use crate::rules::Cell;

/// A message from the catalogue. Its key and arguments are checked at compile time.
macro_rules! say {
    ($words:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        i18n_embed_fl::fl!($words.catalogue, $key $(, $name = $value)*)
    };
}
pub(crate) use say;

#[derive(RustEmbed)]
#[folder = "assets/i18n"]
struct Catalogues;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "de")]
    German,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::German];

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::German => "de",
        }
    }

    /// The language of a code or a locale such as `de_AT.UTF-8`.
    pub fn of(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.', '@']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }
}

pub struct Words {
    pub language: Language,
    pub catalogue: FluentLanguageLoader,
}

impl Words {
    pub fn new(language: Language) -> Self {
        let catalogue = fluent_language_loader!();
        let code = language.code().parse().expect("the language codes are well-formed");
        catalogue.load_languages(&Catalogues, &[code]).expect("the catalogues are built in");
        // Terminals show the marks that isolate right-to-left text as gaps.
        catalogue.set_use_isolating(false);
        Self { language, catalogue }
    }

    /// An I/O error in the user's language. The system's own message is English, so it is the last resort.
    pub fn io_error(&self, error: &io::Error) -> String {
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => say!(self, "io-not-found"),
            ErrorKind::PermissionDenied => say!(self, "io-denied"),
            ErrorKind::ReadOnlyFilesystem => say!(self, "io-read-only"),
            ErrorKind::IsADirectory => say!(self, "io-folder"),
            ErrorKind::Unsupported => say!(self, "io-not-a-file"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!(self, "io-full"),
            ErrorKind::FileTooLarge => say!(self, "io-too-large"),
            _ => error.to_string(),
        }
    }

    pub fn cell(&self, cell: Cell) -> String {
        say!(self, "cell", row = (cell.row + 1).to_string(), column = (cell.column + 1).to_string())
    }

    pub fn cells(&self, cells: &[Cell]) -> String {
        cells.iter().map(|&cell| self.cell(cell)).collect::<Vec<_>>().join(", ")
    }

    /// `a, b and c`, cut short after `most` items.
    pub fn list(&self, items: impl ExactSizeIterator<Item = String>, most: usize) -> String {
        let count = items.len();
        // Naming a single further item is as short as saying "and 1 more".
        let most = if count == most.saturating_add(1) { count } else { most };
        let mut items: Vec<_> = items.take(most).collect();
        if count > most {
            items.push(say!(self, "more", count = (count - most)));
        }
        match items.pop() {
            Some(last) if !items.is_empty() => say!(self, "list", first = items.join(", "), last = last),
            only => only.unwrap_or_default(),
        }
    }
}

/// The cells that a text names in any language, such as `r2c1` or `Z2S1`.
pub fn cells_named(text: &str) -> impl Iterator<Item = Cell> {
    let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    let names = (!text.is_empty()).then(|| pattern!(r"\b[rRzZ]([0-9]+)[cCsS]([0-9]+)").captures_iter(text));
    names.into_iter().flatten().filter_map(move |name| Some(Cell::new(index(&name[1])?, index(&name[2])?)))
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
