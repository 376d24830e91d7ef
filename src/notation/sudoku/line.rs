//! What one line is: cells, words, or neither.

use super::Fault;
use super::row::{Row, Standing, count, groups};
use super::runs::{self, LONGEST_NUMBER, SHORTEST_BOARD};
use super::sign::Sign;
use crate::notation::text::{self, is_bar, is_quote, is_space};

pub enum Line<'a> {
    Empty,
    /// A border, or a comment.
    Decoration,
    /// A title, a sentence, code or a short number.
    Words,
    Row(Row<'a>),
    /// Long runs of cells, picked out from among notes.
    Runs(Vec<Row<'a>>),
}

impl<'a> Line<'a> {
    /// Rows have at least `shortest` cells. A damaged one may pass for words, as it leaves its board short of a row.
    pub fn read(whole: &'a str, shortest: usize) -> Result<Self, Fault<'a>> {
        let line = text::without_comment(whole);
        if line.chars().all(|c| is_quote(c) || (is_space(c) && (c != '\t' || line.len() < 3))) {
            return Ok(if line.len() < whole.len() { Self::Decoration } else { Self::Empty });
        }
        let no_row = || if line.contains(char::is_alphanumeric) { Self::Words } else { Self::Decoration };
        let has_comment = line.len() < whole.len();
        if line.len() + 1 < shortest && !has_comment {
            return Ok(no_row());
        }
        // A short cut for what large files of grids are made of.
        if whole.len() < SHORTEST_BOARD && whole.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b','))
        {
            let row = Row::read(line);
            return Ok(if row.len() < shortest { no_row() } else { Self::row(row, line) });
        }
        let mut runs = runs::find(line)?;
        if runs.is_empty() && whole[line.len()..].contains([',', ';', '\t']) {
            // In a record, a `#` before the board is part of a name.
            runs = runs::find(whole)?;
        }
        if !runs.is_empty() {
            return Ok(Self::Runs(runs));
        }
        let cells = without_label(line);
        let row = (!has_capitalised_word(cells)).then(|| Row::read(cells));
        if row.as_ref().is_none_or(|row| row.filler().is_none()) && is_border(line) {
            return Ok(Self::Decoration);
        }
        let row = row.filter(|row| !is_prose(row) && (row.len() >= shortest || line.contains(is_bar)));
        Ok(row.or_else(|| row_among_words(line)).map_or_else(no_row, |row| Self::row(row, line)))
    }

    fn row(row: Row<'a>, line: &str) -> Self {
        Self::Row(Row { standing: standing(&row, line), ..row })
    }
}

/// The `53..7....` in a line with a note before or after it.
fn row_among_words(line: &str) -> Option<Row<'_>> {
    let is_cells = |group: &str| group.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
    let is_row =
        |group: &&str| group.len() == 9 && group.contains('.') && is_cells(group) && !text::is_date(group);
    groups(line).find(is_row).map(Row::together)
}

/// The row without what labels it (`Row 1:`, `s =`, YAML's `-`) or joins it to the next in a program or in LaTeX.
fn without_label(line: &str) -> &str {
    if line.bytes().all(|byte| byte.is_ascii_alphanumeric() || (b','..=b'.').contains(&byte)) {
        return line;
    }
    let is_label = |label: &str| text::is_number(text::trim(label)) || label.contains(char::is_alphabetic);
    let labelled = text::split_at_pair(line, b": ").or_else(|| line.split_once('='));
    let rest =
        labelled.filter(|(label, row)| is_label(label) && !row.contains(':')).map_or(line, |(_, row)| row);
    let trimmed = text::trim(rest);
    match trimmed.as_bytes() {
        [b'-', b' ', ..] if groups(&trimmed[2..]).nth(1).is_none() => &trimmed[2..],
        [b'+', b' ', b'"' | b'\'', ..] => &trimmed[2..],
        [.., b'"' | b'\'', b' ', b'+'] | [.., b'\\'] | [b'|', .., b'|', b'.'] => {
            &trimmed[..trimmed.len() - 1]
        }
        _ => rest,
    }
}

pub fn is_border(line: &str) -> bool {
    let is_stroke = |c: char| {
        text::is_dash(c) || "=~".contains(c) || (('\u{2500}'..='\u{257f}').contains(&c) && !is_bar(c))
    };
    !line.contains(char::is_alphanumeric) && line.contains(is_stroke)
}

pub fn has_capitalised_word(text: &str) -> bool {
    let is_word = |bytes: &[u8]| {
        bytes[0].is_ascii_uppercase() && bytes[1..].iter().all(|it| it.is_ascii_lowercase() && *it != b'x')
    };
    text.as_bytes().windows(3).any(is_word)
        && text::words(text).any(|word| word.len() > 2 && !text::is_null(word))
}

fn differ(mut items: impl Iterator<Item: PartialEq>) -> bool {
    items.next().is_some_and(|first| items.any(|item| item != first))
}

fn is_uneven(text: &str) -> bool {
    differ(groups(text).map(|group| group.chars().count() + 2 * group.matches('…').count()))
}

/// Whether letters that could be cells are words: past the end of the alphabet, among other signs, or of many lengths.
fn is_prose(row: &Row) -> bool {
    let (letters, strays) = (row.signs().filter(|it| it.is_letter()).count(), count(&row.cells, Sign::Stray));
    let late = row.signs().filter(|&it| it.is_letter() && Sign::side_needed([it].into_iter()) > row.len());
    let unknown = row.cells.iter().filter(|(sign, _)| *sign == Sign::Stray).map(|(_, at)| at);
    // A single sign that fits nowhere may be meant for the blanks.
    let could_be_blank = text::has_digit(row.text)
        && !row.text.contains('=')
        && unknown.clone().all(|it| it.len() < 4)
        && !differ(unknown);
    let is_mostly_stray = 2 * strays > row.len() - count(&row.cells, Sign::NOTHING) && !could_be_blank;
    let is_hash = letters > 2 && (LONGEST_NUMBER..=64).contains(&row.len()) && text::has_digit(row.text);
    let is_wordy = || strays > 0 || is_hash || (text::has_word(row.text, 2) && is_uneven(row.text));
    differ(late) || is_mostly_stray || (!row.is_spaced && letters > 0 && is_wordy())
}

fn standing(row: &Row, line: &str) -> Standing {
    let written = text::unquote(row.text);
    let is_two_numbers =
        |text: &str, by| text.split_once(by).is_some_and(|(a, b)| text::is_number(a) && text::is_number(b));
    let is_measure = row.len() != 9 && row.len() < LONGEST_NUMBER && is_two_numbers(written, '.');
    let is_grouped = !row.is_spaced && row.len() < written.len() && row.box_width.is_none();
    let is_ragged = || is_uneven(written) && !(row.len() > LONGEST_NUMBER && row.is_like_puzzle());
    let is_odd = is_grouped && (is_ragged() || groups(written).all(|it| is_two_numbers(it, '-')));
    if is_measure || is_odd || text::is_date(written) {
        return Standing::Unlikely;
    }
    let is_bare = row.text.len() == line.len() && count(&row.cells, Sign::Stray) == 0;
    let is_spaced = row.is_spaced && text::has_digit(written) && !Sign::count_up(row.signs());
    if is_bare && (is_spaced || row.is_like_puzzle()) { Standing::Certain } else { Standing::Doubtful }
}
