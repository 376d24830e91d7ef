//! Cuts a line into cells: by a delimiter, by spaces, or one for each character.

use super::sign::{Blank, Sign, Written};
use crate::notation::table;
use crate::notation::text::{self, is_bar, is_space};
use crate::rules::sudoku::BoxShape;

/// More than any board has. A line is not read past it.
const TOO_MANY: usize = BoxShape::MAX_SIDE.pow(2) + 1;

/// How sure it is that a line was meant as cells. That decides whether it is an error when no board has room for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// A date, a measurement or groups of many lengths.
    Unlikely,
    /// A number, a word or a list, which means nothing unless more such rows stand beside it.
    Doubtful,
    Certain,
}

/// A row of a grid, or a whole board on one line.
#[derive(Clone, Debug)]
pub struct Row<'a> {
    pub text: &'a str,
    pub cells: Vec<Written<'a>>,
    pub is_spaced: bool,
    pub standing: Standing,
    /// The number of cells between two bars, if bars divide the row evenly.
    pub box_width: Option<usize>,
    pub follows_gap: bool,
}

pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | ',' | ';' | ':' | '!' | '/' | '[' | ']')
        || is_space(c)
        || is_bar(c)
        || text::is_quote(c)
}

pub fn groups(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|group| !group.is_empty())
}

impl<'a> Row<'a> {
    pub fn new(text: &'a str, cells: Vec<Written<'a>>, is_spaced: bool) -> Self {
        Self { text, cells, is_spaced, standing: Standing::Certain, box_width: None, follows_gap: false }
    }

    pub fn read(text: &'a str) -> Self {
        if !text.contains(is_separator) {
            return Self::together(text);
        }
        let delimited = table::fields(text).map(|fields| {
            signs_of(fields.into_iter().filter(|field| field.is_empty() || !field.chars().all(is_bar)))
        });
        // Reading on as if the delimiters were spaces would drop the empty cells.
        let has_empty_cells = |cells: &Vec<Written>| {
            !text.contains(is_bar)
                && count(cells, Sign::NOTHING) > 0
                && cells.iter().any(|(_, at)| at.len() == 1)
        };
        let mut cells = match delimited {
            Some(cells)
                if has_empty_cells(&cells) || (count(&cells, Sign::Stray) == 0 && are_cells(&cells)) =>
            {
                cells
            }
            _ => signs_of(groups(text)),
        };
        if cells.len() > 81 && cells.len() - count(&cells, Sign::Stray) == 81 {
            // A name or a rating stands beside a whole board.
            cells.retain(|&(sign, _)| sign != Sign::Stray);
        }
        let mut row = if are_cells(&cells) { Self::new(text, cells, true) } else { Self::together(text) };
        row.box_width = text.contains(is_bar).then(|| row.box_width()).flatten();
        row
    }

    /// One cell for each character.
    pub fn together(text: &'a str) -> Self {
        let mut cells = Vec::with_capacity(text.len().min(TOO_MANY));
        for (c, at) in text::characters(text).take(3 * TOO_MANY) {
            match Sign::of_char(c) {
                // A word processor turns three dots into one character.
                Sign::Stray if c == '…' => cells.extend([(Sign::Blank(Blank::Dot), at); 3]),
                Sign::Stray if is_separator(c) => {}
                sign => cells.push((sign, at)),
            }
        }
        Self::new(text, with_entries(cells), false)
    }

    fn box_width(&self) -> Option<usize> {
        let mut starts = self.cells.iter().map(|(_, at)| text::offset(self.text, at)).peekable();
        let bars = self.text.match_indices(is_bar).map(|(at, _)| at).chain([usize::MAX]);
        let mut widths = bars
            .map(|bar| std::iter::from_fn(|| starts.next_if(|&at| at < bar)).count())
            .filter(|&it| it > 0);
        widths.next().filter(|&width| width > 1 && width < self.len() && widths.all(|it| it == width))
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn signs(&self) -> impl Iterator<Item = Sign> + Clone {
        self.cells.iter().map(|&(sign, _)| sign)
    }

    pub fn has_blank(&self) -> bool {
        self.signs().any(Sign::may_be_blank)
    }

    /// Whether it has symbols, and blanks side by side as no number or word has.
    pub fn is_like_puzzle(&self) -> bool {
        let is_blank = |(sign, _): &Written| sign.may_be_blank() && *sign != Sign::ZERO;
        self.len() >= 9
            && self.cells.windows(2).any(|pair| pair.iter().all(is_blank))
            && !self.cells.iter().all(is_blank)
    }

    /// The one blank that fills a row which could as well be a border or a spreadsheet's spacer.
    pub fn filler(&self) -> Option<Sign> {
        let first =
            self.signs().next().filter(|it| matches!(it, Sign::Blank(Blank::Nothing | Blank::Stroke(_))))?;
        self.signs().all(|sign| sign == first).then_some(first)
    }
}

fn signs_of<'a>(fields: impl Iterator<Item = &'a str>) -> Vec<Written<'a>> {
    let mut cells = Vec::with_capacity(16);
    cells.extend(fields.take(TOO_MANY).map(|field| (Sign::of_field(field), field)));
    cells
}

pub fn count(cells: &[Written], wanted: Sign) -> usize {
    cells.iter().filter(|(sign, _)| *sign == wanted).count()
}

/// Whether each field is one cell, unlike the groups in `530 070 000` or `12 34`. A few may be mistyped.
fn are_cells(fields: &[Written]) -> bool {
    let width =
        |(sign, field): &Written| if matches!(sign, Sign::Blank(_)) { 1 } else { field.chars().count() };
    let widest = fields.iter().map(width).max().unwrap_or(1);
    let is_even = fields.iter().all(|field| width(field) == widest);
    let is_number = |(_, field): &Written| text::is_number(field);
    let are_groups = widest > 1
        && (fields.len() < 4 || (widest > 2 && is_even && fields.len() < 9 && fields.iter().any(is_number)));
    !are_groups && 4 * count(fields, Sign::Stray) <= fields.len()
}

/// Reads `+5` as one cell where that leaves a classic row or board. Elsewhere `+` is a blank.
fn with_entries(mut cells: Vec<Written>) -> Vec<Written> {
    const PLUS: Sign = Sign::Blank(Blank::Stroke(b'+'));
    let pluses = count(&cells, PLUS);
    if pluses > 0 && [9, 81].contains(&(cells.len() - pluses)) {
        for at in 1..cells.len() {
            if let (PLUS, Sign::Number(digit @ 1..)) = (cells[at - 1].0, cells[at].0) {
                cells[at].0 = Sign::Entry(digit as u8);
            }
        }
        if cells.iter().filter(|(sign, _)| matches!(sign, Sign::Entry(_))).count() == pluses {
            cells.retain(|&(sign, _)| sign != PLUS);
        }
    }
    cells
}
