//! What one line is: a row of triangles, or something else.

use super::{Cause, Fault};
use crate::notation::error::excerpt;
use crate::notation::text::{self, pattern};
use crate::notation::unwrap::{Construct, Field, Line};

pub enum Content<'a> {
    /// The row's cells in order, true for a mark.
    Row(Vec<bool>),
    /// A title, an empty line or the end of a list. It ends a grid, unless it is a damaged row.
    Other(&'a str),
    /// Code between two rows.
    Nothing,
}

pub fn classify<'a>(line: &Line<'a>) -> Result<Content<'a>, Fault<'a>> {
    line.ensure_short()?;
    let text = without_label(line);
    match line.construct {
        Construct::End | Construct::Title => Ok(Content::Other("")),
        _ if is_row(text) => ensure_evenly_parted(text).map(|()| Content::Row(cells(text))),
        Construct::Code if text.contains(is_cell) && is_damaged_row(text, 0) => Err(stray(text)),
        Construct::Code => Ok(Content::Nothing),
        _ => Ok(Content::Other(text)),
    }
}

/// `['.', '#', '.']` is one row, and `["..", ".#"]` is two.
pub fn is_list_of_cells(fields: &[Field]) -> bool {
    fields.iter().all(|field| field.name.is_empty() && field.value().chars().count() <= 1)
}

/// The row in `Input: ..#`. The label of `Note: see below` stays, because it is a part of a title.
pub fn without_label<'a>(line: &Line<'a>) -> &'a str {
    let is_label =
        line.body.len() < line.text.len() && is_mostly_cells(line.body) && !line.label.starts_with(is_cell);
    text::trim(if is_label { line.body } else { line.text })
}

fn is_cell(c: char) -> bool {
    matches!(c, '.' | '#' | '·' | '…')
}

fn is_separator(c: char) -> bool {
    text::is_space(c) || text::is_quote(c) || matches!(c, ',' | ';')
}

fn groups(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(is_separator).filter(|group| !group.is_empty())
}

/// How many characters are neither spaces nor other separators.
fn sign_count(text: &str) -> usize {
    text.matches(|c| !is_separator(c)).count()
}

fn is_row(text: &str) -> bool {
    text.contains(is_cell) && text.chars().all(|c| is_cell(c) || is_separator(c))
}

fn is_mostly_cells(text: &str) -> bool {
    2 * text.matches(is_cell).count() >= sign_count(text)
}

fn cells(row: &str) -> Vec<bool> {
    // A word processor turns three dots into one character.
    let cells_of = |c| std::iter::repeat_n(c == '#', if c == '…' { 3 } else { 1 });
    row.chars().filter(|&c| is_cell(c)).flat_map(cells_of).collect()
}

/// Refuses a row unless its cells stand all together or all apart. Skipping the empty field in `#,,.` would
/// shift the marks.
fn ensure_evenly_parted(row: &str) -> Result<(), Fault<'_>> {
    // Where no dots are written, even the fields before the first mark may be cells.
    let fields =
        if row.contains('.') { row.trim_matches(is_separator) } else { row.trim_end_matches(is_separator) };
    if let Some(empty) = fields.split([',', ';', '\t']).find(|field| text::unquote(field).is_empty()) {
        return Err(Cause::EmptyField.at(empty));
    }
    let is_in_pieces = groups(row).nth(1).is_some() && groups(row).any(|group| group.chars().count() > 1);
    if is_in_pieces { Err(Cause::SplitRow.at(row)) } else { Ok(()) }
}

/// Blames the first character that does not belong in a row.
pub fn stray(text: &str) -> Fault<'_> {
    let first = text.matches(|c| !is_cell(c) && !is_separator(c)).next().unwrap_or(text);
    Cause::NotATriangle(excerpt(first)).at(first)
}

/// Whether a line that is not a row was meant as one. `width` is the width of the row beside it, or 0.
pub fn is_damaged_row(text: &str, width: usize) -> bool {
    let is_fence = text.starts_with("```") && !text.contains(is_cell);
    if sign_count(text) == 0 || is_fence || (width == 0 && !text.contains(is_cell)) {
        return false;
    }
    starts_like_a_row(text) || holds_a_row(text, width) || is_shaped_like_a_row(text, width)
}

/// `..o.` or `#.o.`.
fn starts_like_a_row(text: &str) -> bool {
    groups(text).next().is_some_and(|first| first.starts_with(['.', '·']) || first.starts_with("#."))
}

/// `Input ..#.` or `Input . . # .`.
fn holds_a_row(text: &str, width: usize) -> bool {
    let cells_at_end: usize = groups(text).rev().take_while(|it| is_row(it)).map(sign_count).sum();
    let is_whole_row =
        |group: &str| is_row(group) && group.len() > 1 && (group.len() == width || group.contains(".#"));
    (width > 1 && cells_at_end == width) || groups(text).any(is_whole_row)
}

/// `oooo` or `o..#`, but not the numbering `# 2` or `2.`. With a word in it, as in `#abc`, it must fit exactly.
fn is_shaped_like_a_row(text: &str, width: usize) -> bool {
    let fits = sign_count(text) == width;
    if text::words(text).any(is_real_word) {
        return fits && text.contains(is_cell) && !text.contains(is_separator);
    }
    fits || (is_mostly_cells(text) && !pattern!(r"^[# ]*[0-9]+\.*$").is_match(text))
}

/// `Grid`, but not `ox` or `oooo`.
fn is_real_word(word: &str) -> bool {
    word.chars().count() > 2 && word.chars().any(|c| !word.starts_with(c))
}
