//! Every file in `tests/catalogue` gives the result that is listed beside it.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use super::{in_words, read, saved_again, try_beyond_ascii};
use crate::notation::dominoes::read_games;
use crate::notation::kinds::{Kind, Puzzle};
use crate::notation::sudoku::Header;
use crate::notation::triangles::read_marks;
use crate::notation::{Error, Page};
use crate::wording::Explained;

fn folder(kind: Kind) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "catalogue", kind.name()].iter().collect()
}

fn text_of(path: PathBuf) -> String {
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

/// The names and texts of the files in one of a puzzle's folders.
pub fn files(kind: Kind, part: &str) -> Vec<(String, String)> {
    let entries = fs::read_dir(folder(kind).join(part)).unwrap().map(Result::unwrap);
    let files = Vec::from_iter(
        entries.map(|it| (format!("{part}/{}", it.file_name().display()), text_of(it.path()))),
    );
    assert!(!files.is_empty());
    files
}

/// An entry is a file's name and some indented lines. An empty line follows it.
fn listed_results(kind: Kind) -> BTreeMap<String, String> {
    let text = text_of(folder(kind).join("results.txt"));
    let entries = text.trim_end().split("\n\n").map(|entry| entry.split_once('\n').unwrap());
    entries.map(|(name, result)| (name.into(), result.into())).collect()
}

fn in_one_line(puzzle: &Puzzle) -> String {
    let saved = puzzle.text();
    let Puzzle::Sudoku(sheet) = puzzle else { return saved.trim_end().replace('\n', " / ") };
    let cells = Vec::from_iter(sheet.puzzle().values().iter().map(|&value| sheet.symbol(value)));
    let mut parts = vec![cells.join(if sheet.symbol_width() > 1 { " " } else { "" })];
    if sheet.board.side() != 9 {
        parts.push(Header::of(sheet).to_string());
    }
    parts.extend(
        saved.lines().skip(1).filter(|line| line.starts_with('#') && line.contains(':')).map(String::from),
    );
    parts.join("  ")
}

fn first_error<T>(
    mut results: impl Iterator<Item = Result<T, Error<impl Explained>>>,
) -> Option<Error<String>> {
    results.find_map(Result::err).map(in_words)
}

/// The pages that the editor opens, unless `check` refuses them as unfinished.
pub fn finished_pages(kind: Kind, text: &str) -> Result<Vec<Page>, Error<String>> {
    let unfinished = match kind {
        Kind::Sudoku => None,
        Kind::Dominoes => first_error(read_games(text, false, 100)),
        Kind::Triangles => first_error(read_marks(text, 100)),
    };
    unfinished.map_or_else(|| read(kind, text), Err)
}

fn describe(result: Result<Vec<Page>, Error<String>>) -> String {
    let line = |Page { title, puzzle }: &Page| match title.as_str() {
        "" => format!("    {}", in_one_line(puzzle)),
        _ => format!("    “{title}” {}", in_one_line(puzzle)),
    };
    match result {
        Ok(pages) => Vec::from_iter(pages.iter().map(line)).join("\n"),
        Err(error) => format!("    line {}, column {}: {}", error.line, error.column, error.cause),
    }
}

#[test]
fn one_puzzle_reads_the_same_in_every_form() {
    let mut different = String::new();
    for &kind in Kind::ALL {
        let expected = &listed_results(kind)["one/*"];
        for (name, form) in files(kind, "one") {
            for text in saved_again(&form) {
                let mut pages = finished_pages(kind, &text);
                pages.iter_mut().flatten().for_each(|page| page.title.clear());
                // A file may lock the givens.
                let found = describe(pages).replace("  # entries:", "");
                if found != *expected {
                    different +=
                        &format!("{}/{name}, beginning {:?}\n{found}\n", kind.name(), text.get(..12));
                    break;
                }
            }
        }
    }
    assert!(different.is_empty(), "\n{different}");
}

#[test]
fn every_other_file_gives_its_listed_result() {
    let mut different = String::new();
    for &kind in Kind::ALL {
        let mut listed = listed_results(kind);
        for (name, text) in [files(kind, "more"), files(kind, "refused")].concat() {
            let result = finished_pages(kind, &text);
            let is_in_its_folder = result.is_err() == name.starts_with("refused");
            let found = describe(result);
            if listed.remove(&name).as_ref() != Some(&found) || !is_in_its_folder {
                different += &format!("{}/{name}\n{found}\n\n", kind.name());
            }
        }
        assert!(listed.keys().eq(["one/*"]), "listed, but not there: {listed:?}");
    }
    assert!(different.is_empty(), "\n{different}");
}

#[test]
fn no_form_makes_a_reader_panic_with_a_wide_character_in_it() {
    for &kind in Kind::ALL {
        for (_, form) in files(kind, "one") {
            try_beyond_ascii(kind, &form);
        }
    }
}
