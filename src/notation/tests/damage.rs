//! Where one puzzle or tile among several is damaged, the file is refused, or none is missing.

use std::ops::Range;

use super::catalogue::{files, finished_pages};
use crate::notation::dominoes::tiles;
use crate::notation::kinds::{Kind, Puzzle};
use crate::notation::pattern;

/// What people, spreadsheets and programs leave in a value's place.
const REMAINS: &[&str] =
    &["", "lost", "not found", "?", "#N/A", "null", "06-May", "06.05.2024", "5.3007E+80"];

/// How many puzzles or tiles a text holds. `None` if it is refused.
fn count(kind: Kind, text: &str) -> Option<usize> {
    let count = |puzzle: &Puzzle| if let Puzzle::Dominoes(game) = puzzle { tiles(&game.0).len() } else { 1 };
    Some(finished_pages(kind, text).ok()?.iter().map(|page| count(&page.puzzle)).sum())
}

/// Each run of cells or digits, with and without its quotes, and each list of one or two levels. Keys are spared.
fn victims(text: &str) -> Vec<Range<usize>> {
    let patterns = [
        pattern!(r"[0-9.#]+(?:[-|:][0-9]+)?"),
        pattern!(r#""[0-9.# -]+""#),
        pattern!(r"\[[0-9.#\x22][^\[\]]*[,\x22][^\[\]]*\]"),
        pattern!(r"\[(?:\[[^\[\]]*\],? ?)+\]"),
    ];
    let is_key = |range: &Range<usize>| {
        text[range.clone()].starts_with('"') && text[range.end..].starts_with(':')
            || text[range.end..].starts_with("\":")
    };
    let found = patterns.iter().flat_map(|pattern| pattern.find_iter(text)).map(|found| found.range());
    found.filter(|range| !is_key(range)).collect()
}

fn damaged(value: &str) -> Vec<String> {
    let (left, right) = value.split_at(value.len() / 2);
    let mut all = Vec::from_iter(REMAINS.iter().map(|&it| it.to_owned()));
    if value.starts_with('[') {
        all.push("[]".into());
    } else if value.len() > 1 {
        all.extend([left.into(), format!("{left}{}", &right[1..]), format!("{left}o{}", &right[1..])]);
    }
    all
}

/// Whether nothing is left to show that a puzzle stood between `before` and `after`.
fn leaves_no_trace(kind: Kind, before: &str, remains: &str, after: &str) -> bool {
    let start = before.rsplit('\n').next().unwrap();
    let end = after.split('\n').next().unwrap();
    let is_alone = !format!("{start}{end}").contains(|c: char| c.is_alphanumeric() || "[]{}".contains(c));
    let is_title = is_alone && !matches!(remains, "null" | "#N/A") && REMAINS.contains(&remains);
    let is_note = kind == Kind::Sudoku
        && REMAINS.contains(&remains)
        && (start.ends_with("9 ") || end.starts_with(" 6"));
    let is_comment = start.is_empty() && remains.starts_with('#') && end.starts_with(',');
    let has_field =
        start.ends_with([',', ';', '\t', '"', '>']) || end.starts_with([';', '\t']) || start.ends_with(": ");
    let is_gone =
        remains.is_empty() && (!has_field || end.starts_with(' ') || end.is_empty() && after.trim() == "]");
    is_title || is_note || is_comment || is_gone || has_name_of_its_own(before, remains, after)
}

/// Whether the value stands under a key, or a first or last label, that occurs only once and so may name a
/// note.
fn has_name_of_its_own(before: &str, remains: &str, after: &str) -> bool {
    let Some(name) = pattern!(r#"([A-Za-z_][a-z_ ]*)[ #0-9]*"?: \[?["']?$"#).captures(before) else {
        return false;
    };
    let is_words = matches!(remains, "lost" | "not found" | "06.05.2024") && before.lines().count() == 1;
    let is_unique = format!("{before}{after}").matches(name[1].trim()).count() == 1;
    is_unique && (before.contains('{') || is_words || remains.is_empty())
}

#[test]
fn no_damaged_puzzle_or_tile_is_dropped() {
    let mut tried = 0;
    let mut misread = String::new();
    for &kind in Kind::ALL {
        for (name, text) in [files(kind, "one"), files(kind, "more")].concat() {
            // A wrong answer counts as a board, but it may be missing.
            let has_answers = name.contains("answers");
            let Some(sound) = count(kind, &text).filter(|&count| count > 1 && !has_answers) else { continue };
            for victim in victims(&text) {
                let before = &text[..victim.start];
                let after = &text[victim.end..];
                let mut all = damaged(&text[victim]);
                all.retain(|remains| !leaves_no_trace(kind, before, remains, after));
                tried += all.len();
                all.retain(|remains| {
                    count(kind, &format!("{before}{remains}{after}")).is_some_and(|it| it < sound)
                });
                if !all.is_empty() {
                    let lead = before.lines().last().unwrap_or_default();
                    let lead = lead.get(lead.len().saturating_sub(24)..).unwrap_or(lead);
                    misread += &format!("{}/{name}, after {lead:?}: {all:?}\n", kind.name());
                }
            }
        }
    }
    assert!(tried > 5000);
    assert!(misread.is_empty(), "\n{misread}");
}
