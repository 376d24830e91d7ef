//! Cuts a line into cells: by a delimiter, by spaces, or one for each character.

use super::sign::{Blank, Sign, Written};
use crate::notation::error::{Cause, Fault, excerpt};
use crate::notation::text::{self, is_space};
use crate::rules::sudoku::BoxShape;

/// More than any board has. A line is not read past it.
const TOO_MANY: usize = BoxShape::MAX_SIDE.pow(2) + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    Together,
    Apart,
    /// In brackets of its own, which says more firmly that it is a row.
    Listed,
}

/// A row of a grid, or a whole board on one line.
#[derive(Clone, Debug)]
pub struct Row<'a> {
    pub text: &'a str,
    pub cells: Vec<Written<'a>>,
    pub spacing: Spacing,
    /// The number of cells between two bars, if bars divide the row evenly.
    pub box_width: Option<usize>,
    pub follows_gap: bool,
}

pub fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║' | '¦' | '┆' | '┊' | '╎')
}

fn is_separator(c: char) -> bool {
    is_space(c) || is_bar(c) || text::is_quote(c) || matches!(c, ',' | ';' | ':' | '!' | '/' | '[' | ']')
}

fn not_a_cell(at: &str) -> Fault<'_> {
    Cause::NotACell(excerpt(at)).at(at)
}

impl<'a> Row<'a> {
    pub fn new(text: &'a str, cells: Vec<Written<'a>>, spacing: Spacing) -> Self {
        let mut row = Self { text, cells, spacing, box_width: None, follows_gap: false };
        if text.contains(is_bar) {
            let mut starts = row.cells.iter().map(|(_, at)| text::offset(text, at)).peekable();
            let bars = text.match_indices(is_bar).map(|(at, _)| at).chain([usize::MAX]);
            let mut widths = bars
                .map(|bar| std::iter::from_fn(|| starts.next_if(|&at| at < bar)).count())
                .filter(|&it| it > 0);
            let first = widths.next();
            row.box_width =
                first.filter(|&width| width > 1 && width < row.cells.len() && widths.all(|it| it == width));
        }
        row
    }

    pub fn read(text: &'a str) -> Result<Self, Fault<'a>> {
        let words = text.split(is_separator).filter(|word| !word.is_empty());
        if let Some(cells) = delimited(text)?.or_else(|| fields(words)) {
            return Ok(Self::new(text, cells, Spacing::Apart));
        }
        Self::together(text)
    }

    /// One cell for each character.
    pub fn together(text: &'a str) -> Result<Self, Fault<'a>> {
        let mut cells = Vec::new();
        for (c, at) in text::characters(text).filter(|&(c, _)| !is_separator(c)).take(TOO_MANY) {
            match c {
                // A word processor turns three dots into one character.
                '…' => cells.extend([(Sign::Blank(Blank::Dot), at); 3]),
                _ => cells.push((Sign::of_char(c).ok_or_else(|| not_a_cell(at))?, at)),
            }
        }
        Ok(Self::new(text, cells, Spacing::Together))
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn signs(&self) -> impl Iterator<Item = Sign> + Clone {
        self.cells.iter().map(|&(sign, _)| sign)
    }

    /// The one blank that fills a row which could as well be a border or a spreadsheet's spacer.
    pub fn filler(&self) -> Option<Sign> {
        let first = self
            .signs()
            .next()
            .filter(|first| matches!(first, Sign::Blank(Blank::Nothing | Blank::Stroke(_))))?;
        self.signs().all(|sign| sign == first).then_some(first)
    }
}

/// One cell for each field, unless the fields are groups of cells such as `530 070 000` or `12 34`.
fn fields<'a>(fields: impl Iterator<Item = &'a str>) -> Option<Vec<Written<'a>>> {
    let cells: Vec<_> =
        fields.take(TOO_MANY).map(|field| Some((Sign::of_field(field)?, field))).collect::<Option<_>>()?;
    let digits = |(_, field): &Written| if text::is_number(field) { field.len() } else { 1 };
    let are_groups = match cells.iter().map(digits).max()? {
        1 => cells.len() < 4 && cells.iter().any(|(_, field)| field.chars().count() > 1),
        2 => cells.len() < 4,
        _ => cells.len() < 9,
    };
    (!are_groups).then_some(cells)
}

/// The cells of a spreadsheet's row, in which an empty field is a cell too.
fn delimited(text: &str) -> Result<Option<Vec<Written<'_>>>, Fault<'_>> {
    let Some(delimiter) = [';', ',', '\t'].into_iter().find(|&delimiter| text.contains(delimiter)) else {
        return Ok(None);
    };
    let all = text
        .split(delimiter)
        .map(text::unquote)
        .filter(|field| field.is_empty() || !field.chars().all(is_bar));
    if let Some(cells) = fields(all.clone()) {
        return Ok(Some(cells));
    }
    // Reading on as if the delimiters were spaces would drop the empty cells.
    let has_cells = all.clone().any(str::is_empty) && all.clone().any(|field| field.chars().count() == 1);
    all.filter(|_| has_cells)
        .find(|field| Sign::of_field(field).is_none())
        .map_or(Ok(None), |at| Err(not_a_cell(at)))
}
