//! Joins a file's rows into grids.

use super::{Cause, Fault};
use crate::notation::error::{Error, excerpt};
use crate::notation::record_title::{self as title, Title};
use crate::notation::records::{Record, Records};
use crate::notation::text::{self, is_space};
use crate::rules::Cell;

/// A grid as it stands in a file.
#[derive(Default)]
pub struct Found<'a> {
    pub title: Title<'a>,
    pub first_row: &'a str,
    pub rows: usize,
    pub columns: usize,
    /// In reading order, true for a mark.
    cells: Vec<bool>,
    has_key: bool,
}

impl Found<'_> {
    pub fn marks(&self) -> impl Iterator<Item = Cell> {
        (0..self.cells.len()).filter(|&at| self.cells[at]).map(|at| Cell::at(at, self.columns))
    }

    /// Under a key of its own, a string such as `#` or `...` is no grid.
    fn is_setting(&self) -> bool {
        self.rows == 1 && self.has_key && (self.columns == 1 || self.marks().next().is_none())
    }

    /// Keeps the room for the cells, as grids may come by the million.
    fn clear(&mut self) {
        self.cells.clear();
        (self.rows, self.columns, self.title, self.has_key) = (0, 0, Title::None, false);
    }
}

pub struct Reader<'a> {
    text: &'a str,
    records: Records<'a>,
    max_side: usize,
    grid: Found<'a>,
    /// The record that ended the last grid, and may be the title or the first row of the next.
    held: Option<Record<'a>>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, max_side: usize) -> Self {
        Self { text, records: Records::new(text, 1), max_side, grid: Found::default(), held: None }
    }

    /// What `convert` makes of each grid. The caller stops at the first error.
    pub fn grids<T>(
        mut self,
        convert: impl Fn(&Found<'a>) -> Result<T, Fault<'a>>,
    ) -> impl Iterator<Item = Result<T, Error<Cause>>> {
        let mut is_first = true;
        std::iter::from_fn(move || {
            let is_first = std::mem::take(&mut is_first);
            let next = match self.read_grid() {
                Ok(()) if self.grid.rows > 0 => convert(&self.grid),
                Ok(()) if is_first => Err(Cause::NoGrid.at(self.text)),
                Ok(()) => return None,
                Err(fault) => Err(fault),
            };
            Some(next.map_err(|fault| fault.locate(self.text)))
        })
    }

    fn read_grid(&mut self) -> Result<(), Fault<'a>> {
        self.grid.clear();
        let (mut above, mut is_labelled) = ("", false);
        let (mut first_indent, mut shifted) = (None, None);
        while let Some(record) =
            self.held.take().map_or_else(|| self.records.next(), |held| Ok(Some(held)))?
        {
            let whole = match record {
                Record::Line(line) | Record::Value(line) | Record::Part(line) | Record::List(line) => line,
                Record::Key(_) | Record::End => "",
            };
            let (label, line) = split(whole);
            let is_row = line.contains(is_cell) && line.chars().all(|c| is_cell(c) || is_separator(c));
            if is_row && (self.grid.rows == 0 || label.is_none() || is_labelled) {
                self.push_row(line)?;
                if self.grid.rows == 1 && is_damaged(above, self.grid.columns) {
                    return Err(stray(above));
                }
                is_labelled = label.is_some();
                let indent = text::offset(whole, line);
                if matches!(record, Record::Line(_)) && *first_indent.get_or_insert(indent) != indent {
                    shifted = Some(line).filter(|_| !is_labelled);
                }
                continue;
            }
            let is_syntax = matches!(record, Record::Part(_));
            if !is_row && (!is_syntax || line.contains(is_cell)) && is_damaged(line, self.grid.columns) {
                return Err(stray(line));
            }
            if self.grid.is_setting() {
                self.grid.clear();
            }
            if self.grid.rows > 0 && !is_syntax {
                self.held = Some(record);
                break;
            }
            if self.grid.rows == 0 {
                self.grid.title.follow(record);
                self.grid.has_key = matches!(record, Record::Key(_));
                above = if is_syntax { "" } else { line };
            }
        }
        match shifted {
            Some(line) if !self.grid.cells.contains(&false) => Err(Cause::SpacesForCells.at(line)),
            _ => Ok(()),
        }
    }

    /// Cells stand all together or all apart.
    fn push_row(&mut self, line: &'a str) -> Result<(), Fault<'a>> {
        if line.contains(is_separator) {
            ensure_apart(line)?;
        }
        let grid = &mut self.grid;
        let before = grid.cells.len();
        for c in line.chars().filter(|&c| is_cell(c)) {
            // A word processor turns three dots into one character.
            grid.cells.extend(std::iter::repeat_n(c == '#', if c == '…' { 3 } else { 1 }));
        }
        let found = grid.cells.len() - before;
        if found > self.max_side || grid.rows == self.max_side {
            return Err(Cause::GridLimit(self.max_side).at(line));
        }
        if grid.rows == 0 {
            (grid.first_row, grid.columns) = (line, found);
        }
        grid.rows += 1;
        if found == grid.columns {
            Ok(())
        } else {
            Err(Cause::RowLength { found, expected: grid.columns }.at(line))
        }
    }
}

fn is_cell(c: char) -> bool {
    matches!(c, '.' | '#' | '·' | '…')
}

fn is_separator(c: char) -> bool {
    is_space(c) || text::is_quote(c) || matches!(c, ',' | ';')
}

fn stray(line: &str) -> Fault<'_> {
    let at =
        text::characters(line).find(|&(c, _)| !is_cell(c) && !is_separator(c)).map_or(line, |(_, at)| at);
    Cause::NotATriangle(excerpt(at)).at(at)
}

/// A line's label, as in `Input: ..#` or YAML's `- ..#`, and the rest without a comment.
fn split(whole: &str) -> (Option<&str>, &str) {
    let line = text::trim(whole);
    if line.len() < 3 || line.starts_with(title::SAVED) {
        return (None, line);
    }
    let line =
        text::trim(line.find('/').filter(|&at| line[at..].starts_with("//")).map_or(line, |at| &line[..at]));
    let labelled = line.split_once([':', '=']).or_else(|| line.starts_with("- ").then(|| line.split_at(1)));
    match labelled {
        Some((label, row)) if !label.starts_with(is_cell) && is_mostly_cells(row) => {
            (Some(label), text::trim(row))
        }
        _ => (None, line),
    }
}

fn is_mostly_cells(text: &str) -> bool {
    2 * text.matches(is_cell).count() > text.matches(|c| !is_separator(c)).count()
}

fn ensure_apart(line: &str) -> Result<(), Fault<'_>> {
    // An empty field might be an empty cell, and reading past it would shift the marks.
    let fields = if line.contains('.') {
        line.trim_matches(is_separator)
    } else {
        line.trim_end_matches(is_separator)
    };
    if let Some(empty) = fields.split([',', ';', '\t']).find(|field| text::unquote(field).is_empty()) {
        return Err(Cause::EmptyField.at(empty));
    }
    let mut groups = line.split(is_separator).filter(|group| !group.is_empty());
    let is_split = groups.clone().nth(1).is_some() && groups.any(|group| group.chars().nth(1).is_some());
    if is_split { Err(Cause::SplitRow.at(line)) } else { Ok(()) }
}

/// Whether a line that is no row was meant to be one, beside a row of that width. Otherwise it is a title.
fn is_damaged(line: &str, width: usize) -> bool {
    let is_fence = line.starts_with("```") && !line.contains(is_cell);
    if line.is_empty()
        || is_fence
        || (width == 0 && !line.contains(is_cell))
        || line.starts_with(title::SAVED)
    {
        return false;
    }
    let signs = line.chars().filter(|&c| !is_separator(c));
    let (length, cells) = (signs.clone().count(), signs.filter(|&c| is_cell(c)).count());
    let mut groups = line.split(is_separator).filter(|group| !group.is_empty());
    let first = groups.clone().next().unwrap_or_default();
    let starts_as_row = first.starts_with(['.', '·']) || first.starts_with("#.");
    let is_cells = |group: &&str| group.chars().all(is_cell);
    let cells_at_end: usize = groups.clone().rev().take_while(is_cells).map(|it| it.chars().count()).sum();
    let holds_row = (width > 1 && cells_at_end == width)
        || groups.any(|group| {
            is_cells(&group) && group.len() > 1 && (group.len() == width || group.contains(".#"))
        });
    let has_word =
        text::words(line).any(|word| word.chars().count() > 2 && word.chars().any(|c| !word.starts_with(c)));
    let is_numbering = text::is_number(line.trim_start_matches(['#', ' ']).trim_end_matches('.'));
    let is_like_row = if has_word {
        length == width && cells > 0 && first == line
    } else {
        length == width || (2 * cells >= length && !is_numbering)
    };
    length > 0 && (starts_as_row || holds_row || is_like_row)
}
