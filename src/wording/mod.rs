//! Verdicts and errors as sentences. Every sentence comes from `assets/i18n`.

mod dominoes;
mod errors;
mod sudoku;
#[cfg(test)]
mod tests;
mod triangles;

use i18n_embed::LanguageLoader;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
use rust_embed::RustEmbed;
use serde::{Deserialize, Serialize};

use crate::notation::dominoes::typed;
use crate::notation::{Kind, Puzzle};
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

    pub fn tab(&self, kind: Kind) -> String {
        match kind {
            Kind::Sudoku => say!(self, "tab-sudoku"),
            Kind::Dominoes => say!(self, "tab-dominoes"),
            Kind::Triangles => say!(self, "tab-triangles"),
        }
    }

    /// The rule in one sentence.
    pub fn motto(&self, kind: Kind) -> String {
        match kind {
            Kind::Sudoku => say!(self, "motto-sudoku"),
            Kind::Dominoes => say!(self, "motto-dominoes"),
            Kind::Triangles => say!(self, "motto-triangles"),
        }
    }

    pub fn rule(&self, kind: Kind) -> String {
        match kind {
            Kind::Sudoku => say!(self, "rule-sudoku"),
            Kind::Dominoes => say!(self, "rule-dominoes"),
            Kind::Triangles => say!(self, "rule-triangles"),
        }
    }

    /// What stands in for a verdict that is hidden.
    pub fn question(&self, kind: Kind) -> String {
        match kind {
            Kind::Sudoku => say!(self, "ask-sudoku"),
            Kind::Dominoes => say!(self, "ask-dominoes"),
            Kind::Triangles => say!(self, "ask-triangles"),
        }
    }

    pub fn verdict(&self, kind: Kind, holds: bool) -> String {
        match (kind, holds) {
            (Kind::Sudoku, true) => say!(self, "valid"),
            (Kind::Sudoku, false) => say!(self, "invalid"),
            (Kind::Dominoes, true) => say!(self, "legal"),
            (Kind::Dominoes, false) => say!(self, "illegal"),
            (Kind::Triangles, true) => say!(self, "aligned"),
            (Kind::Triangles, false) => say!(self, "not-aligned"),
        }
    }

    /// Enough to know a puzzle again in a list: how it begins, and its size.
    pub fn summary(&self, puzzle: &Puzzle) -> (String, String) {
        match puzzle {
            Puzzle::Sudoku(sheet) => {
                let row = |row: &[u8]| row.iter().map(|&value| sheet.symbol(value)).collect::<String>();
                let rows: Vec<_> = sheet.board.rows().map(row).collect();
                (
                    rows.join(" "),
                    say!(self, "summary-board", side = rows.len(), count = sheet.board.givens().count()),
                )
            }
            Puzzle::Dominoes(game) => {
                (game.chars().take(200).collect(), say!(self, "summary-game", count = typed(game).count()))
            }
            Puzzle::Triangles(grid) => (
                self.list(grid.marks.iter().map(|&mark| self.cell(mark)), 6),
                format!("{}×{}", grid.rows, grid.columns),
            ),
        }
    }

    pub fn cell(&self, cell: Cell) -> String {
        say!(self, "cell", row = (cell.row + 1).to_string(), column = (cell.column + 1).to_string())
    }

    pub fn cells(&self, cells: &[Cell]) -> String {
        cells.iter().map(|&cell| self.cell(cell)).collect::<Vec<_>>().join(", ")
    }

    /// `a, b and c`, cut short after `most` items.
    fn list(&self, items: impl ExactSizeIterator<Item = String>, most: usize) -> String {
        let count = items.len();
        // One more is as short to name as to count.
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
