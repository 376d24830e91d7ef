//! What a program wrote to standard error, fit to be shown.

use crate::notation::{pattern, printable};
use crate::view::clipped;

/// Enough for a stack trace with its message.
const MOST_LINES: usize = 20;
const LONGEST_LINE: usize = 200;
/// The width at which `telling_lines` cuts a line: enough for a whole puzzle, as people print it.
const LONGEST_TOLD: usize = 500;

/// The last lines of standard error, unfiltered, for the JSON report.
pub fn last_lines(errors: &str) -> String {
    let shown = |line| printable(line).chars().take(LONGEST_LINE).collect::<String>();
    last(errors.trim_end().lines()).into_iter().map(shown).collect::<Vec<_>>().join("\n")
}

/// The last lines of standard error that are worth showing. It drops empty lines, a compiler's closing
/// remarks, and the lines about Node.js itself, which are most of its stack trace. A first line `…` stands
/// for earlier ones.
pub fn telling_lines(errors: &str) -> Vec<String> {
    let noise = pattern!(
        r"^\s*$|^\s+at (.*\()?node:|^Node\.js v|^error: aborting|^For more information about|^compilation terminated|^only showing the first"
    );
    let telling = errors.lines().filter(|line| !noise.is_match(line));
    let more = (telling.clone().count() > MOST_LINES).then_some("…");
    more.into_iter().chain(last(telling)).map(|line| clipped(&printable(line), LONGEST_TOLD)).collect()
}

fn last<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut lines: Vec<_> = lines.collect();
    lines.split_off(lines.len().saturating_sub(MOST_LINES))
}

/// The line that names the error, such as `IndexError: list index out of range`.
pub fn gist(errors: &str) -> Option<String> {
    let lines = telling_lines(errors);
    let naming = lines
        .iter()
        .rfind(|line| pattern!(r"^\S*(Error|Exception)\b|(^|: )error(\[\w+\])?: ").is_match(line));
    let unindented = || lines.iter().rfind(|line| !line.starts_with(' ') && !line.starts_with("note:"));
    naming.or_else(unindented).cloned()
}
