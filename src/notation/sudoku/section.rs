//! The sections of an .sdk file, which begin like `[Puzzle]`.

use super::solutions::names_solution;
use crate::notation::text::{self, pattern};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Section {
    /// The file has had none so far.
    #[default]
    None,
    Puzzle,
    Solution,
    /// The puzzle with a solver's entries.
    State,
    /// Pencil marks, colours and the like, which may look like boards.
    Notes,
}

impl Section {
    /// The section that a line begins: `[Puzzle]`, and from there on any name in brackets.
    pub fn begun_by(self, line: &str) -> Option<Self> {
        let is_name = line.starts_with('[')
            && text::has_word(line, 3)
            && pattern!(r"^\[[A-Za-z][^,\]]*\]\s*$").is_match(line);
        if !is_name || (self == Self::None && !names_puzzle(line)) {
            return None;
        }
        Some(match line {
            _ if text::trim(line).eq_ignore_ascii_case("[state]") => Self::State,
            _ if names_solution(line) => Self::Solution,
            _ if names_puzzle(line) => Self::Puzzle,
            _ if pattern!(r"(?i-u)\[(?:pencil|colo|history|undo|move|candidate)").is_match(line) => {
                Self::Notes
            }
            _ => Self::Puzzle,
        })
    }

    /// The section after a line of words. `[Puzzle 2` has lost its bracket, and still ends the one above.
    pub fn after_words(self, line: &str) -> Self {
        let is_heading = self != Self::None && (line.contains(['[', ']']) || names_puzzle(line));
        if is_heading { Self::Puzzle } else { self }
    }

    pub fn is_in(self) -> bool {
        matches!(self, Self::State | Self::Notes)
    }
}

/// `[Puzzle 2]`, but not `[Puzzle info]`.
pub fn promises_puzzle(heading: &str) -> bool {
    text::words(heading).all(|word| word.eq_ignore_ascii_case("puzzle"))
}

fn names_puzzle(line: &str) -> bool {
    line.to_lowercase().contains("puzzle")
}
