//! What one line is, taken by itself: whole boards, a row, a border, or words.

use super::not_cells::{has_capitalised_word, is_border};
use super::row::{Row, groups};
use super::sign::Sign;
use super::whole::{self, LONGEST_CHECKSUM, LONGEST_NUMBER};
use super::{CLASSIC, Fault, SMALLEST, cutting};
use crate::notation::text::{self, pattern};
use crate::notation::unwrap::{Construct, Field, Line};

pub enum Content<'a> {
    Gap,
    /// A border, a comment, or code between two rows.
    Nothing,
    /// A title, a sentence, a short number, or the end of a list.
    Words,
    /// `34.5.1968`: words, unless it stands among rows of its length.
    Figure(Row<'a>),
    /// One row of a grid, or one or more whole boards.
    Rows(Vec<Row<'a>>),
}

/// Says what a line is. A row has at least `shortest` cells. A damaged row may safely pass for words, because
/// its board is then refused for lacking a row.
pub fn classify<'a>(line: &Line<'a>, shortest: usize) -> Result<Content<'a>, Fault<'a>> {
    let mut rows = if line.whole.is_empty() { Vec::new() } else { whole::stretches(line)? };
    if rows.is_empty()
        && line.construct != Construct::End
        && !(line.text.is_empty() && line.fields.is_empty())
    {
        rows.extend(row(line).filter(|row| row.len() >= shortest).or_else(|| row_among_words(line.text)));
    }
    Ok(match line.construct {
        _ if rows.first().is_some_and(|row| row.is_like_figure) => Content::Figure(rows.remove(0)),
        _ if !rows.is_empty() => Content::Rows(rows),
        Construct::Comment | Construct::Code | Construct::List => Content::Nothing,
        Construct::End => Content::Words,
        _ if line.text.contains(char::is_alphanumeric) => Content::Words,
        _ if text::unquote(line.text).is_empty() => Content::Gap,
        _ => Content::Nothing,
    })
}

/// `[5, 3, null, ""]`, `[5, 3, 1247]` or `[5 3 0 0]` is one row, and `["53..", "6..1"]` is two.
pub fn is_list_of_cells(fields: &[Field]) -> bool {
    let is_cell = |word: &str| word.chars().count() <= 3 || text::is_null(word);
    let are_marks = |field: &Field| text::is_number(field.text) && field.text.len() < CLASSIC;
    let holds_cells =
        |field: &Field| field.text.len() <= 3 || are_marks(field) || groups(field.text).all(is_cell);
    fields.iter().all(|field| field.name.is_empty() && !field.is_bracket() && holds_cells(field))
}

fn row<'a>(line: &Line<'a>) -> Option<Row<'a>> {
    let row = if is_label_made_of_cells(line) {
        cutting::row(line.text, &[])
    } else {
        cutting::row(line.body, &line.fields)
    };
    if (row.is_solid() && is_border(line.text)) || is_prose(&row) || is_no_row(&row) {
        return None;
    }
    if is_like_figure(&row) {
        return doubted(row);
    }
    let is_bare =
        !matches!(line.construct, Construct::List | Construct::Code) && row.text.len() == line.text.len();
    Some(Row { is_sure: is_bare && (row.is_like_puzzle() || has_spaced_digits(&row)), ..row })
}

/// The `-` in `- 5 - 3` is a blank and no bullet, `1. .4` is not numbered, and the first `:` in `A B : C D : E F` is a bar.
fn is_label_made_of_cells(line: &Line) -> bool {
    let could_be_cells = ["-", "*", "•"].contains(&line.label) || line.label.ends_with('.');
    let is_like_body = line.label.ends_with('.') && line.label.len() == text::trim(line.body).len();
    (could_be_cells && groups(line.body).nth(1).is_some())
        || is_like_body
        || (!line.label.is_empty() && line.body.contains(':'))
}

/// The row in `53..7.... <- see here`.
fn row_among_words(text: &str) -> Option<Row<'_>> {
    let is_cell = |byte: u8| byte.is_ascii_digit() || byte == b'.';
    let is_row = |group: &&str| group.len() == CLASSIC && group.contains('.') && group.bytes().all(is_cell);
    let rows = groups(text).filter(is_row).map(Row::together);
    rows.filter_map(|row| if text::is_date(row.text) { doubted(row) } else { Some(row) })
        .min_by_key(|row| row.is_like_figure)
}

/// Marks a row as a possible figure, or gives `None` if it cannot be a row. Up to the classic size 0 is a
/// blank, and no row has two kinds of blank, so `1.12.2024` is a date wherever it stands.
fn doubted(row: Row<'_>) -> Option<Row<'_>> {
    (row.len() > CLASSIC || row.count(Sign::ZERO) == 0).then_some(Row { is_like_figure: true, ..row })
}

/// Whether a would-be row is more likely words or code.
fn is_prose(row: &Row) -> bool {
    let has_letters = row.text.contains(char::is_alphabetic);
    (has_letters && (has_index(row.text) || has_capitalised_word(row.text) || has_late_letters(row)))
        || has_many_strays(row)
}

/// Whether a bracket follows a letter, as in the code `x[0..2][3..5]`.
fn has_index(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1] == b'[')
}

/// Whether a row has two different letters that no board of its size has, as `solve` does. A single one may
/// be a typing mistake, or the blank.
fn has_late_letters(row: &Row) -> bool {
    let side = if row.is_too_long_for_a_row() && !row.is_spaced() { row.len().isqrt() } else { row.len() };
    differ(row.signs().filter(|sign| sign.is_letter() && Sign::side_needed([*sign]) > side))
}

/// Whether a row's strays show it to be code, as in `if (a) {` or `a += 1`. In `53%%7%%%%` they do not: there
/// one unknown sign is meant for the blanks.
fn has_many_strays(row: &Row) -> bool {
    if row.count(Sign::Stray) == 0 {
        return false;
    }
    let strays = row.cells.iter().filter(|(sign, _)| *sign == Sign::Stray).map(|(_, written)| written);
    let is_beside_letters = !row.is_spaced() && row.signs().any(Sign::is_letter);
    let could_be_typed = text::has_digit(row.text) && !row.text.contains('=') && !is_beside_letters;
    !could_be_typed || (differ(strays) && row.len() < LONGEST_NUMBER)
}

/// Whether a would-be row is a checksum or several numbers.
fn is_no_row(row: &Row) -> bool {
    is_checksum(text::unquote(row.text)) || has_uneven_groups(row)
}

fn is_like_figure(row: &Row) -> bool {
    let written = text::unquote(row.text);
    let is_other_number = row.len() != CLASSIC && (is_decimal(written) || are_tiles(written));
    is_other_number || text::is_date(written)
}

/// `0.125`. A row whose blanks are dots has no 0.
fn is_decimal(text: &str) -> bool {
    let is_number = |(whole, fraction)| text::is_number(whole) && text::is_number(fraction);
    text.contains('0') && text.split_once('.').is_some_and(is_number)
}

/// `6-6 6-5`.
fn are_tiles(text: &str) -> bool {
    text.contains('-') && pattern!("^[0-9]+-[0-9]+(?:[ ,;]+[0-9]+-[0-9]+)+$").is_match(text)
}

/// `9e107d9d372bb6826bd81d3542a419d6`.
fn is_checksum(text: &str) -> bool {
    (LONGEST_NUMBER + 1..=LONGEST_CHECKSUM).contains(&text.len())
        && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
        && !text::is_number(text)
}

/// Whether a row's groups differ in length, as in `17 2500 3` or `a bad face` but not `530 070 000`. A long
/// line with blanks does not count, since it is a damaged board.
fn has_uneven_groups(row: &Row) -> bool {
    if row.is_spaced() || row.box_width.is_some() || row.len() == row.text.len() {
        return false;
    }
    let is_long_puzzle = row.len() >= SMALLEST.pow(2) && row.is_like_puzzle() && !text::has_word(row.text, 2);
    let lengths = groups(row.text).map(|group| Row::together(group).len());
    !is_long_puzzle && differ(lengths)
}

/// `5 3 0 0`, but not `1 2 3 4`, which may number the columns.
fn has_spaced_digits(row: &Row) -> bool {
    row.is_spaced()
        && text::has_digit(row.text)
        && row.count(Sign::Stray) == 0
        && !Sign::count_up(row.signs())
}

fn differ(mut items: impl Iterator<Item: PartialEq>) -> bool {
    items.next().is_some_and(|first| items.any(|item| item != first))
}
