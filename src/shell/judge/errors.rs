//! What a program wrote to standard error, fit to be shown.

use crate::notation::{pattern, printable};

/// Enough for a stack trace with its message.
const MOST_LINES: usize = 20;
const LONGEST_LINE: usize = 200;

pub fn last_lines<'a>(lines: impl DoubleEndedIterator<Item = &'a str>) -> Vec<String> {
    let shown = |line| printable(line).chars().take(LONGEST_LINE).collect();
    let mut last: Vec<String> = lines.rev().take(MOST_LINES).map(shown).collect();
    last.reverse();
    last
}

/// Without empty lines, and without what Node.js says about itself: that is most of its stack trace.
pub fn telling_lines(errors: &str) -> Vec<String> {
    let noise = pattern!(r"^\s*$|^\s+at (.*\()?node:|^Node\.js v");
    last_lines(errors.lines().filter(|line| !noise.is_match(line)))
}

/// The line that names the error, such as `IndexError: list index out of range`.
pub fn gist(errors: &str) -> Option<String> {
    let lines = telling_lines(errors);
    let naming = lines.iter().rfind(|line| pattern!(r"^\S*(Error|Exception)\b|: error: ").is_match(line));
    let unindented = || lines.iter().rfind(|line| !line.starts_with(' ') && !line.starts_with("note:"));
    naming.or_else(unindented).cloned()
}
