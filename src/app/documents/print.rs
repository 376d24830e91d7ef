//! What the user asks for after `print`.

use std::path::PathBuf;

use super::Extent;
use crate::app::overlay::typed_path;
use crate::app::{Answer, App, Effect, Outcome};
use crate::wording::{Words, say};

/// The most puzzles on a page of a handout. More would be too small to read.
pub const MOST_PER_PAGE: usize = 20;

pub struct PrintOrder {
    pub path: PathBuf,
    pub extent: Extent,
    /// A worksheet hides the answer, and an answer key shows it.
    pub answer: Answer,
    pub per_page: Option<usize>,
}

impl PrintOrder {
    pub fn worksheet(path: PathBuf, extent: Extent) -> Self {
        Self { path, extent, answer: Answer::Hidden, per_page: None }
    }

    /// Reads what follows `print`: a file's name, and then the flags `--answers` and `--per-page`.
    fn typed(text: &str, words: &Words) -> Result<Self, String> {
        let flags_start =
            text.match_indices("--").map(|(at, _)| at).find(|&at| at == 0 || text[..at].ends_with(' '));
        let (name, flags) = text.split_at(flags_start.unwrap_or(text.len()));
        let usage = || say!(words, "print-takes", limit = MOST_PER_PAGE);
        let mut order = Self::worksheet(typed_path(name.trim()), Extent::Document);
        if order.path.as_os_str().is_empty() {
            return Err(usage());
        }
        if order.path.extension().is_none() {
            order.path.set_extension("html");
        }
        let mut flags = flags.split([' ', '=']).filter(|word| !word.is_empty());
        while let Some(flag) = flags.next() {
            match flag {
                "--answers" => order.answer = Answer::Shown,
                "--per-page" => {
                    let count = flags.next().and_then(|count| count.parse().ok());
                    order.per_page =
                        Some(count.filter(|it| (1..=MOST_PER_PAGE).contains(it)).ok_or_else(usage)?);
                }
                _ => return Err(usage()),
            }
        }
        Ok(order)
    }
}

pub fn print(app: &mut App, text: &str) -> Outcome {
    app.request(Effect::Print(PrintOrder::typed(text, &app.words)?))
}

pub fn draw(app: &mut App, path: &str) -> Outcome {
    let mut path = typed_path(path);
    if path.extension().is_none() {
        path.set_extension("svg");
    }
    app.request(Effect::Draw(path))
}
