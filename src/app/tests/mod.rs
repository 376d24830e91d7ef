mod chosen_steps;
mod clocks;
mod commands;
mod documents;
mod dominoes;
mod lessons;
mod quiz;
mod sudoku;
mod triangles;
mod workshop;

use super::App;
use super::testing::puzzle;
use crate::notation::kinds::Kind;

/// Each case is (before, keys, after), with `/` for a line break in a puzzle.
#[track_caller]
fn assert_edits(kind: Kind, cases: &[(&str, &str, &str)]) {
    for &(before, keys, after) in cases {
        let mut app = App::holding(kind, &before.replace('/', "\n"));
        app.press(keys);
        assert_eq!(app.shown().text(), puzzle(kind, &after.replace('/', "\n")).text(), "{before} {keys}");
    }
}
