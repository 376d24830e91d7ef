//! The sections of an .sdk file, which begin like `[Puzzle]`.

use super::solutions::names_solution;
use crate::notation::text::{self, pattern};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Section {
    /// No section has begun so far.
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
    /// The section that a line begins, if any. The first heading must name a puzzle, as `[Puzzle]` does.
    /// After it, any name in brackets counts.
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

    /// The section in force after a line of words. A damaged heading such as `[Puzzle 2` still ends the
    /// section above.
    pub fn after_words(self, line: &str) -> Self {
        let is_heading = self != Self::None && (line.contains(['[', ']']) || names_puzzle(line));
        if is_heading { Self::Puzzle } else { self }
    }

    pub fn holds_solvers_work(self) -> bool {
        matches!(self, Self::State | Self::Notes)
    }
}

/// Whether a board must follow a heading: true of `[Puzzle 2]`, but not of `[Puzzle info]`.
pub fn promises_puzzle(heading: &str) -> bool {
    text::words(heading).all(|word| word.eq_ignore_ascii_case("puzzle"))
}

fn names_puzzle(line: &str) -> bool {
    line.to_lowercase().contains("puzzle")
}
