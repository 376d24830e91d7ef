//! What one line is: cells, a title, or neither.

use std::collections::BTreeSet;

use super::row::{Row, Spacing, is_bar};
use super::sign::Sign;
use crate::notation::error::Fault;
use crate::notation::text::{self, is_space};

/// The fewest cells that make a whole board, and so the shortest field that may have notes beside it.
const SHORTEST_BOARD: usize = 16;

/// A line with so many long fields is no board among notes.
const MOST_FIELDS: usize = 100;

pub enum Line<'a> {
    Empty,
    /// A border, or a comment.
    Decoration,
    Title,
    /// A few digits, such as `12.`: a title, unless the boards are that small.
    Numbering(Row<'a>),
    Row(Row<'a>),
    /// Long runs of cells, picked out from among notes.
    Runs(Vec<Row<'a>>),
}

impl<'a> Line<'a> {
    /// A line that is damaged is an error here, or else leaves its board short of a row.
    pub fn read(whole: &'a str) -> Result<Self, Fault<'a>> {
        let line = text::without_comment(whole);
        if line.len() < whole.len() && text::unquote(line).is_empty() {
            return Ok(Self::Decoration);
        }
        if let Some(runs) = runs(line)? {
            return Ok(Self::Runs(runs));
        }
        let row = Row::read(line);
        let cells = line.chars().filter(|&c| c.is_ascii_digit() || c == '.').count();
        let letters = line.chars().filter(|c| c.is_alphabetic() && !matches!(c, 'x' | 'X')).count();
        let is_wordy = letters > 1 && (cells < 30 || cells < 2 * letters);
        Ok(match row {
            Ok(row) if row.len() == 0 && !line.contains(is_bar) => Self::Empty,
            Ok(row) if row.len() == 0 || row.filler().is_some() => Self::Row(row),
            _ if is_border(line) => Self::Decoration,
            Ok(row) if is_wordy && is_prose(&row) => Self::Title,
            Ok(row)
                if row.len() < 4
                    && !line.contains("..")
                    && !line.starts_with('.')
                    && !line.contains(is_bar) =>
            {
                Self::Numbering(row)
            }
            Ok(row) => Self::Row(row),
            Err(_) if is_wordy || cells < 3 => Self::Title,
            Err(fault) => return Err(fault),
        })
    }
}

fn is_border(line: &str) -> bool {
    let is_stroke = |c: char| {
        text::is_dash(c) || "=~".contains(c) || (('\u{2500}'..='\u{257f}').contains(&c) && !is_bar(c))
    };
    line.contains(is_stroke) && !line.contains(char::is_alphanumeric)
}

/// Whether letters that could be cells are words: capitalised, of many lengths, or past the end of the alphabet.
fn is_prose(row: &Row) -> bool {
    let is_capitalised = |word: &str| {
        word.len() > 2 && word.starts_with(char::is_uppercase) && word.chars().skip(1).all(char::is_lowercase)
    };
    let is_past_the_end =
        |sign: &Sign| sign.is_letter() && Sign::side_needed([*sign].into_iter()) > row.len();
    let has_no_blank = !row.signs().any(|sign| matches!(sign, Sign::Blank(_)));
    let lengths: BTreeSet<_> = text::words(row.text).map(str::len).collect();
    let has_words = text::words(row.text).any(is_capitalised)
        || (lengths.len() > 3 && row.signs().all(|it| matches!(it, Sign::Letter(_))));
    row.signs().filter(is_past_the_end).count() > 1
        || (row.spacing == Spacing::Together && has_no_blank && has_words)
}

fn looks_like_cells(field: &str) -> bool {
    if field.len() < SHORTEST_BOARD {
        return false;
    }
    let length = field.chars().count();
    let count =
        |wanted: fn(Sign) -> bool| field.chars().filter_map(Sign::of_char).filter(|&it| wanted(it)).count();
    let (signs, letters) = (count(|_| true), count(Sign::is_letter));
    let is_board_size = length >= 36 && length.isqrt().pow(2) == length && !field.contains(['-', '_']);
    let is_stroke = !field.contains(|c: char| c.is_alphanumeric() || c == '.');
    length >= SHORTEST_BOARD
        && !is_stroke
        && !is_border(field)
        && (5 * (signs - letters) >= 4 * length
            || ((length >= 60 || is_board_size) && 20 * signs >= 19 * length))
}

/// The boards among a line's fields. A short field before them is an id, and a full board beside them a solution.
fn runs(line: &str) -> Result<Option<Vec<Row<'_>>>, Fault<'_>> {
    let ends_field = |c| is_space(c) || is_bar(c) || text::is_quote(c) || ",;:=#&/()[]<>".contains(c);
    let fields = line.split(ends_field).filter(|field| !field.is_empty());
    let width = |field: &str| field.chars().count() + 2 * field.matches('…').count();
    let long: Vec<_> = fields.clone().filter(|field| looks_like_cells(field)).take(MOST_FIELDS).collect();
    if long.len() == MOST_FIELDS {
        return Ok(None);
    }
    let Some(longest) = long.iter().map(|field| width(field)).max() else { return Ok(None) };
    let is_in_bands =
        long.len() == 3 && fields.clone().count() == 3 && fields.clone().all(|it| width(it) == 27);
    if is_in_bands {
        return Ok(None);
    }
    // The pieces of a broken board add up, so that its solution is not read in its place.
    let mut passed = 0;
    let boards = long.into_iter().skip_while(|field| {
        passed += width(field);
        5 * passed < 4 * longest
    });
    let mut boards = boards.map(Row::together);
    let Some(first) = boards.next().transpose()? else { return Ok(None) };
    let others: Vec<_> = boards.flatten().filter(|other| other.len() == first.len()).collect();
    let has_blank = |row: &Row| row.signs().any(Sign::may_be_blank);
    let is_solved_by = |puzzle: &Row, other: &Row| {
        let is_full = !other.signs().any(|sign| matches!(sign, Sign::Blank(_)));
        is_full
            && puzzle.signs().zip(other.signs()).all(|(given, found)| given.may_be_blank() || given == found)
    };
    let mut puzzles: Vec<_> =
        others.into_iter().filter(|it| has_blank(it) && !is_solved_by(&first, it)).collect();
    if !puzzles.iter().any(|puzzle| is_solved_by(puzzle, &first)) {
        puzzles.insert(0, first);
    }
    Ok(Some(puzzles))
}
