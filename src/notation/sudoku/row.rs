//! A row of cells, and what can be asked about it.

use super::CLASSIC;
use super::sign::{Blank, ReadSign, Sign};
use crate::notation::text::{self, Bytes, is_bar, is_space};
use crate::rules::sudoku::BoxShape;

/// Larger boards need two characters for a symbol, and so spaces between their cells.
pub const LARGEST_TOGETHER: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// Each character is a cell.
    Together,
    Apart,
    /// Bars frame the row, and spaces are blanks.
    Frame,
    /// Like `Frame`, but no bar ends the row.
    OpenFrame,
}

/// A row of a grid, or a whole board on one line.
#[derive(Clone, Debug)]
pub struct Row<'a> {
    pub text: &'a str,
    pub cells: Vec<ReadSign<'a>>,
    pub spacing: Spacing,
    /// The text was surely meant as cells, so it is an error if no board has room for it.
    pub is_sure: bool,
    /// By itself the text would be a date or some other number, so only the rows around it can make it a row.
    pub is_like_figure: bool,
    /// The number of cells between two bars, if bars divide the row evenly.
    pub box_width: Option<usize>,
    pub follows_gap: bool,
}

#[inline]
pub fn is_separator(c: char) -> bool {
    static ASCII: Bytes = Bytes::of(b" ,;:!/[]|\"'\t\n\r\x0b\x0c\x1a");
    if c.is_ascii() { ASCII.has(c as u8) } else { is_space(c) || is_bar(c) || text::is_quote(c) }
}

pub fn groups(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|group| !group.is_empty())
}

impl<'a> Row<'a> {
    pub fn new(text: &'a str, cells: Vec<ReadSign<'a>>, spacing: Spacing) -> Self {
        Self {
            text,
            cells,
            spacing,
            is_sure: false,
            is_like_figure: false,
            box_width: None,
            follows_gap: false,
        }
    }

    /// One cell for each character.
    pub fn together(text: &'a str) -> Self {
        let mut cells = Vec::with_capacity(text.len());
        for (at, c) in text.char_indices() {
            let written = &text[at..at + c.len_utf8()];
            match Sign::of_char(c) {
                // A word processor turns three dots into one character.
                Sign::Stray if c == '…' => cells.extend([(Sign::Blank(Blank::Dot), written); 3]),
                Sign::Stray if is_separator(c) => {}
                sign => cells.push((sign, written)),
            }
        }
        if text.as_bytes().contains(&b'+') {
            cells = with_entries(cells);
        }
        Self::new(text, without_row_ends(cells), Spacing::Together)
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn is_spaced(&self) -> bool {
        self.spacing != Spacing::Together
    }

    pub fn signs(&self) -> impl Iterator<Item = Sign> + Clone {
        self.cells.iter().map(|&(sign, _)| sign)
    }

    pub fn count(&self, wanted: Sign) -> usize {
        count(&self.cells, wanted)
    }

    pub fn has_blank(&self) -> bool {
        self.signs().any(Sign::may_be_blank)
    }

    /// With spaces a row may be as long as the largest board's, and as long again with padding.
    pub fn is_too_long_for_a_row(&self) -> bool {
        self.len() > if self.is_spaced() { 2 * BoxShape::MAX_SIDE } else { LARGEST_TOGETHER }
    }

    /// Whether the row has symbols and two blanks side by side, as `53..7....` has and no number or word
    /// does.
    pub fn is_like_puzzle(&self) -> bool {
        let is_blank = |(sign, _): &ReadSign| sign.may_be_blank() && *sign != Sign::ZERO;
        self.len() > super::SMALLEST
            && self.cells.windows(2).any(|pair| pair.iter().all(is_blank))
            && !self.cells.iter().all(is_blank)
    }

    /// The one blank that fills a row such as `---------` or `,,,,,,,,`, which could as well be a border or a spacer.
    pub fn filler(&self) -> Option<Sign> {
        let first = self.signs().next()?;
        let could_be_border = matches!(first, Sign::Blank(Blank::Nothing | Blank::Stroke(_)));
        (could_be_border && self.signs().all(|sign| sign == first)).then_some(first)
    }

    /// Whether the row is not a filler. Dots draw no border, so `.........` is solid.
    pub fn is_solid(&self) -> bool {
        self.filler().is_none()
    }
}

pub fn count(cells: &[ReadSign], wanted: Sign) -> usize {
    cells.iter().filter(|(sign, _)| *sign == wanted).count()
}

/// Reads the `+4` in `53+4.7....` as one cell, if that leaves a classic row or board. Elsewhere `+` is a blank.
fn with_entries(mut cells: Vec<ReadSign>) -> Vec<ReadSign> {
    const PLUS: Sign = Sign::Blank(Blank::Stroke(b'+'));
    let is_entry = |pair: &[ReadSign]| matches!(pair, [(PLUS, _), (Sign::Number(1..), _)]);
    let entries = cells.windows(2).filter(|pair| is_entry(pair)).count();
    if entries != count(&cells, PLUS) || ![CLASSIC, CLASSIC * CLASSIC].contains(&(cells.len() - entries)) {
        return cells;
    }
    for at in 1..cells.len() {
        if cells[at - 1].0 == PLUS
            && let Sign::Number(digit) = cells[at].0
        {
            cells[at].0 = Sign::Entry(digit as u8);
        }
    }
    cells.retain(|&(sign, _)| sign != PLUS);
    cells
}

/// Drops the dots in `530070000.600195000.…`, where one sign that is no digit stands after each of eight rows.
fn without_row_ends(cells: Vec<ReadSign>) -> Vec<ReadSign> {
    let ends = cells.iter().skip(CLASSIC).step_by(CLASSIC + 1);
    let is_joined = cells.len() == CLASSIC * (CLASSIC + 1) - 1
        && !matches!(cells[CLASSIC].0, Sign::Number(_))
        && ends.clone().all(|(_, end)| *end == cells[CLASSIC].1);
    if is_joined {
        cells.chunks(CLASSIC + 1).flat_map(|row| &row[..CLASSIC]).copied().collect()
    } else {
        cells
    }
}
