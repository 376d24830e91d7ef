//! The text of a step's puzzle, once the puzzle has been edited.

use crate::notation::kinds::{Kind, Puzzle};
use crate::notation::{Page, ReadOptions, text, unwrap, write_like};

/// Writes the puzzle in the form of the old text, if that loses nothing. Otherwise writes it in our own form,
/// below the old text's remarks.
pub fn rewritten(old: &str, puzzle: &Puzzle) -> String {
    let kind = puzzle.kind();
    let page = Page::untitled(puzzle.clone());
    write_like(kind, old, &ReadOptions::default(), [&page].into_iter()).unwrap_or_else(|_| {
        let with_remarks = remarks(kind, old) + &puzzle.text();
        if Puzzle::first_in(kind, &with_remarks).as_ref() == Some(puzzle) {
            with_remarks
        } else {
            puzzle.text()
        }
    })
}

/// The comments and titles in a text, a line each. The comments that our own form writes are part of the puzzle.
fn remarks(kind: Kind, old: &str) -> String {
    let puzzle = Puzzle::first_in(kind, old);
    let own_form = puzzle.as_ref().map(Puzzle::text).unwrap_or_default();
    let mut remarks = String::new();
    for line in text::lines(old).filter(|line| text::has_word(line, 2) && !own_form.contains(line.trim())) {
        let is_only_a_remark = Puzzle::first_in(kind, &old.replacen(line, "", 1)) == puzzle;
        let remark = if is_only_a_remark { line } else { unwrap::comment_of(line) };
        if text::has_word(remark, 2) {
            remarks.extend([remark, "\n"]);
        }
    }
    remarks
}
