//! Guesses which puzzle somebody's program is for, from its code and the names of its file and folders.

use std::sync::LazyLock;

use regex::Regex;

use super::Assignment;
use crate::notation::kinds::{Kind, PerKind, with_kind};
use crate::notation::{compiled, pattern};
use crate::practice::Practice;

static FUNCTIONS: LazyLock<PerKind<Regex>> =
    LazyLock::new(|| patterns(|task| format!(r"\bis_?{}\s*[(=]", task.adjective)));
static NAMES: LazyLock<PerKind<Regex>> = LazyLock::new(|| patterns(|task| task.in_names.into()));

fn patterns(of_task: fn(Assignment) -> String) -> PerKind<Regex> {
    PerKind::new(|kind| {
        let in_any_case = format!("(?i-u){}", of_task(with_kind!(kind, |P| P::TASK)));
        compiled(&in_any_case)
    })
}

/// The signs that a program is for one puzzle. The derived order makes the first field the weightiest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Clues {
    pub function: bool,
    file_name: bool,
    comment: bool,
    folder_name: bool,
}

/// The puzzles with the best clues, and those clues. The list has several in a tie, and is empty if there is
/// no clue.
pub fn likeliest(code: &str, file_name: &str, folders: &str) -> (Vec<Kind>, Clues) {
    let commented = named_in_comment(code);
    let clues = PerKind::new(|kind| Clues {
        function: FUNCTIONS[kind].is_match(code),
        file_name: NAMES[kind].is_match(file_name),
        comment: commented == Some(kind),
        folder_name: NAMES[kind].is_match(folders),
    });
    let best = Kind::ALL.iter().map(|&kind| clues[kind]).max().unwrap_or_default();
    let is_likeliest = |&kind: &Kind| clues[kind] == best && best != Clues::default();
    (Kind::ALL.iter().copied().filter(is_likeliest).collect(), best)
}

/// The puzzle named by a `rulebench judge` command in the code, as in a starter's opening comment.
pub fn named_in_comment(code: &str) -> Option<Kind> {
    Kind::named(&pattern!(r"rulebench judge (\w+)").captures(code)?[1])
}

/// The only puzzle that a file's name speaks of.
pub fn named_in(file_name: &str) -> Option<Kind> {
    let mut named = Kind::ALL.iter().copied().filter(|&kind| NAMES[kind].is_match(file_name));
    named.next().filter(|_| named.next().is_none())
}

/// Removes the puzzles' names from a name: `anna_sudoku` gives `anna`, and `Five Up` an empty string.
pub fn without_puzzle(name: &str) -> String {
    let mut pieces = vec![name];
    for &kind in Kind::ALL {
        pieces = pieces.into_iter().flat_map(|piece| NAMES[kind].split(piece)).collect();
    }
    let trimmed = pieces.into_iter().map(|piece| piece.trim_matches([' ', '_', '-', '–', '.', ',']));
    Vec::from_iter(trimmed.filter(|piece| !piece.is_empty())).join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::kinds::Kind::{Dominoes, Sudoku, Triangles};

    #[test]
    fn a_function_outweighs_a_name_and_a_name_settles_a_tie() {
        let with_a_helper = "def is_valid(tile): ...\ndef is_legal(tiles): ...";
        let commented = format!("# rulebench judge dominoes mine.py\n{with_a_helper}");
        for (code, file_name, folders, kinds) in [
            ("def is_valid(board):", "triangles", "dominoes", &[Sudoku][..]),
            ("const isAligned = (rows) =>", "anna", "", &[Triangles]),
            ("is_valid_move(), this_legal()", "AnnaFiveUp", "sudoku", &[Dominoes]),
            ("", "main", "anna/Dreiecke", &[Triangles]),
            (with_a_helper, "domino", "", &[Dominoes]),
            (&commented, "mine", "", &[Dominoes]),
            (with_a_helper, "mine", "", &[Sudoku, Dominoes]),
            ("print(1)", "dominik", "", &[]),
        ] {
            assert_eq!(likeliest(code, file_name, folders).0, kinds, "{code} in {file_name}");
        }
    }

    #[test]
    fn a_name_loses_its_puzzle_and_keeps_the_rest() {
        let names = [
            "anna_sudoku",
            "Dominoes-Anna-Lena",
            "JörgDreiecke",
            "Li Na - Five Up",
            "a_triangle_b",
            "Sudokus",
        ];
        assert_eq!(names.map(without_puzzle), ["anna", "Anna-Lena", "Jörg", "Li Na", "a b", ""]);
    }
}
