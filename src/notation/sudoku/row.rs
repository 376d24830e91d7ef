//! Cuts a line into cells: by its frame, by its fields, by spaces, or one for each character.

use super::sign::{Blank, ReadSign, Sign};
use super::{CLASSIC, frame};
use crate::notation::text::{self, Bytes, is_bar, is_space};
use crate::notation::unwrap::Field;
use crate::rules::sudoku::BoxShape;

/// Larger boards need two characters for a symbol, and so spaces between their cells.
pub const LARGEST_TOGETHER: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// Each character is a cell.
    Together,
    Apart,
    /// Spaces are blanks.
    Frame,
    /// Spaces are blanks, and no bar ends the row.
    OpenFrame,
}

/// A row of a grid, or a whole board on one line.
#[derive(Clone, Debug)]
pub struct Row<'a> {
    pub text: &'a str,
    pub cells: Vec<ReadSign<'a>>,
    pub spacing: Spacing,
    /// It was surely meant as cells, so it is an error if no board has room for it.
    pub is_sure: bool,
    /// By itself it would be a date or some other number, so only the rows around it can make it a row.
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

    /// Takes the first way of cutting that gives cells. A part that is no cell is a stray, and speaks against that way.
    pub fn read(text: &'a str, fields: &[Field<'a>]) -> Self {
        let has_bar = text::has_bar(text);
        if has_bar && let Some(row) = frame::row(text) {
            return row;
        }
        let mut row = match cells_of_fields(text, fields).or_else(|| cells_of_groups(text)) {
            Some(cells) => Self::new(text, without_notes(cells), Spacing::Apart),
            None => Self::together(text),
        };
        row.box_width = has_bar.then(|| row.box_width()).flatten();
        row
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

    fn box_width(&self) -> Option<usize> {
        let cells_in =
            |part| if self.is_spaced() { groups(part).count() } else { Self::together(part).len() };
        let mut widths = self.text.split(is_bar).map(cells_in).filter(|&width| width > 0);
        widths.next().filter(|&width| width > 1 && width < self.len() && widths.all(|it| it == width))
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

    /// `53..7....`: it has symbols, and blanks side by side as no number or word has.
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

    /// Whether it is no filler. Dots draw no border, so `.........` is solid.
    pub fn is_solid(&self) -> bool {
        self.filler().is_none()
    }
}

fn count(cells: &[ReadSign], wanted: Sign) -> usize {
    cells.iter().filter(|(sign, _)| *sign == wanted).count()
}

fn signs_of<'a>(fields: impl Iterator<Item = &'a str>) -> Vec<ReadSign<'a>> {
    let mut cells = Vec::with_capacity(CLASSIC);
    cells.extend(fields.map(|field| (Sign::of_field(field), field)));
    cells
}

/// `5;3;;;7` or `| 5 | 3 |   |`. Only fields can be empty, so a row with an empty one is never cut another way.
fn cells_of_fields<'a>(text: &str, fields: &[Field<'a>]) -> Option<Vec<ReadSign<'a>>> {
    if fields.is_empty() {
        return None;
    }
    let is_boxed = has_double_bars(text);
    let is_bar_only =
        |field: &&Field| field.value().starts_with(is_bar) || (is_boxed && field.text.is_empty());
    let cells = signs_of(fields.iter().filter(|field| !is_bar_only(field)).map(Field::value));
    let has_empty_cell =
        count(&cells, Sign::NOTHING) > 0 && cells.iter().any(|(_, written)| written.len() == 1);
    let are_all_cells = !cells.is_empty() && count(&cells, Sign::Stray) == 0 && are_cells(&cells);
    (are_all_cells || (has_empty_cell && !text::has_bar(text) && are_cells(&cells))).then_some(cells)
}

/// In `|1|2||3|4||5|6|` the double bars part boxes of one size, and hold no cell. Nor do they beside a blank: `|_||3|`.
fn has_double_bars(text: &str) -> bool {
    let Some(inside) = text.trim().strip_prefix('|').and_then(|it| it.strip_suffix('|')) else {
        return false;
    };
    let bars = Vec::from_iter(inside.split("||").map(|part| part.matches('|').count()));
    let are_even = bars.len() > 2 && bars.iter().all(|&count| count > 0 && count == bars[0]);
    are_even || (bars.len() > 1 && inside.contains(['_', '.']))
}

/// `5 3 . | . 7 .`.
fn cells_of_groups(text: &str) -> Option<Vec<ReadSign<'_>>> {
    text.contains(is_separator)
        .then(|| signs_of(groups(text)))
        .filter(|cells| cells.len() > 1 && are_cells(cells))
}

/// Whether each part is one cell, unlike the groups in `530 070 000` or `12 34`. A quarter may be mistyped.
fn are_cells(parts: &[ReadSign]) -> bool {
    let has_few_strays = 4 * count(parts, Sign::Stray) <= parts.len();
    if parts.iter().all(|(_, written)| written.len() <= 1) {
        return has_few_strays;
    }
    let widest = parts.iter().map(width).max().unwrap_or(1);
    let is_even = parts.iter().all(|part| width(part) == widest);
    let has_number = parts.iter().any(|(_, part)| text::is_number(part));
    let are_boxes = widest > 2 && is_even && parts.len() < CLASSIC && has_number;
    let are_groups = widest > 1 && (parts.len() < super::SMALLEST || are_boxes);
    !are_groups && has_few_strays
}

/// A blank counts as one character, even if it is `None`.
fn width((sign, written): &ReadSign) -> usize {
    if matches!(sign, Sign::Blank(_)) { 1 } else { written.chars().count() }
}

/// Drops the name or the rating in `easy,5,3,0,…`, if that leaves a classic board.
fn without_notes(mut cells: Vec<ReadSign>) -> Vec<ReadSign> {
    if cells.len() > CLASSIC * CLASSIC && cells.len() - count(&cells, Sign::Stray) == CLASSIC * CLASSIC {
        cells.retain(|&(sign, _)| sign != Sign::Stray);
    }
    cells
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
        if let (PLUS, Sign::Number(digit)) = (cells[at - 1].0, cells[at].0) {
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
