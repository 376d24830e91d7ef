//! What stands before and after a line's content: its label and its comment.

use crate::notation::text::{self, pattern};
use crate::notation::title;

/// A line's label, which may be empty, and its body. This is the only code that strips labels.
pub fn split_label(line: &str) -> (&str, &str) {
    let (label, body) = named(line).or_else(|| listed(line)).unwrap_or(("", line));
    (text::trim(label), without_joints(body))
}

/// Splits off the name in `tiles = 6-5`, `Row 1: 53..7....` or `3: 6-5`. The colons in `12:30` and
/// `N,6,5,note: good` end no label.
fn named(line: &str) -> Option<(&str, &str)> {
    let bytes = line.as_bytes();
    memchr::memchr2(b'=', b':', bytes)?;
    let ends_label = |&at: &usize| bytes.get(at + 1).is_none_or(|next| b" \t.#\"'[(".contains(next));
    let at = line.find('=').or_else(|| memchr::memchr_iter(b':', bytes).find(ends_label))?;
    let label = line[..at].trim_start();
    let body = line[at + 1..].trim_start_matches(' ');
    let is_name = label.contains(char::is_alphabetic) || text::is_number(label);
    let has_fields = label.contains([';', '\t', '"'])
        || label.as_bytes().windows(2).any(|it| it[0] == b',' && it[1] != b' ');
    (is_name && !has_fields).then_some((label, body))
}

/// Splits off the bullet or number in `- 6-5`, `> 6-5` or `3. 6-5`.
fn listed(line: &str) -> Option<(&str, &str)> {
    let start = line.trim_start_matches(' ');
    let after_number = || {
        let number = start.strip_prefix('#').unwrap_or(start);
        let digits = number.bytes().take_while(u8::is_ascii_digit).count();
        number[digits..].strip_prefix(['.', ')']).filter(|_| digits > 0)
    };
    let body = start.strip_prefix(['-', '*', '•', '>']).or_else(after_number)?.strip_prefix([' ', '\t'])?;
    Some(line.split_at(line.len() - body.len()))
}

/// Drops what joins a line to the next: `+` beside a string, a last `\`, or the `.` after LaTeX's `|5|3||.`.
fn without_joints(body: &str) -> &str {
    let trimmed = text::trim(body);
    match trimmed.as_bytes() {
        [b'+', b' ', b'"' | b'\'', ..] => &trimmed[2..],
        [.., b'"' | b'\'', b' ', b'+'] | [.., b'\\'] | [b'|', .., b'|', b'.'] => {
            &trimmed[..trimmed.len() - 1]
        }
        _ => body,
    }
}

/// Whether the rest of a line is a comment: it has `#`, `//` or `/*` at its start or after a separator.
pub fn begins_comment(before: &str, after: &str, hash_begins_comment: bool) -> bool {
    let stands_apart = before.chars().next_back().is_none_or(|c| text::is_space(c) || ",;\"".contains(c));
    match after.as_bytes() {
        [b'/', b'/' | b'*', ..] => stands_apart,
        [b'#', ..] if hash_begins_comment => stands_apart && !is_in_field(before, after),
        _ => before.is_empty() && after.starts_with(title::SAVED),
    }
}

/// Whether a `#` is part of a field, as in `Sudoku #2`, `#2,easy`, `1,#a,easy` or a spreadsheet's error.
fn is_in_field(before: &str, after: &str) -> bool {
    let follows_word = before.trim_end().ends_with(char::is_alphabetic);
    let is_whole_field = |delimiter| {
        let field_end = after[1..].trim_start_matches(char::is_alphanumeric);
        before.ends_with(delimiter) && field_end.starts_with(delimiter)
    };
    (follows_word && after[1..].starts_with(|c: char| c.is_ascii_digit()))
        || [',', ';', '\t'].into_iter().any(is_whole_field)
        || (after[1..].starts_with(|c: char| c.is_ascii_digit())
            && pattern!(r#"^#(?:[0-9]+[,;\t":]|[0-9]+ [.0-9]{30})"#).is_match(after))
        || text::begins_with_spreadsheet_error(after.as_bytes())
}

/// The comment at the end of a line, which may be empty.
pub fn comment_of(line: &str) -> &str {
    let mut signs = line.match_indices(['#', '/']).map(|(at, _)| line.split_at(at));
    signs.find(|(before, after)| begins_comment(before, after, true)).map_or("", |(_, comment)| comment)
}
