//! Puts rows of equal length together into grids.

use std::collections::VecDeque;

use super::classify::{Content, classify, is_damaged_row, is_list_of_cells, stray, without_label};
use super::{Cause, Fault};
use crate::notation::assemble::Assembler;
use crate::notation::error::excerpt;
use crate::notation::slots::{Finds, Holds};
use crate::notation::text;
use crate::notation::title::Title;
use crate::notation::unwrap::{Dialect, Line, Origin, Place};
use crate::rules::Cell;

/// A grid as it stands in a file.
pub struct Found<'a> {
    pub title: Title<'a>,
    pub first_row: Line<'a>,
    last_row: &'a str,
    pub columns: usize,
    /// In reading order, true for a mark.
    cells: Vec<bool>,
    /// A row that begins in another column than the first does.
    shifted_row: Option<&'a str>,
}

impl Found<'_> {
    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    pub fn marks(&self) -> impl Iterator<Item = Cell> {
        (0..self.cells.len()).filter(|&at| self.cells[at]).map(|at| Cell::at(at, self.columns))
    }

    /// `"mark": "#"` or `"more": "..."`.
    fn is_setting(&self) -> bool {
        let Line { origin, place, .. } = self.first_row;
        let is_string_under_key = origin == Origin::Value && place == Place::InRecord;
        is_string_under_key && self.rows() == 1 && (self.columns == 1 || self.marks().next().is_none())
    }

    /// In JSON a grid is a list of rows, so `["#", ".", "#"]` by itself is three of them.
    fn is_column(&self) -> bool {
        let Line { origin, place, text, .. } = self.first_row;
        self.rows() == 1 && origin == Origin::List && place != Place::InList && text.contains('"')
    }
}

#[derive(Default)]
pub struct Grids<'a> {
    file: &'a str,
    max_side: usize,
    title: Title<'a>,
    /// The last line that was no row.
    above: &'a str,
    last_row_had_label: bool,
    current: Option<Found<'a>>,
    ready: VecDeque<Found<'a>>,
    finds: Finds,
}

impl<'a> Assembler<'a> for Grids<'a> {
    type Puzzle = Found<'a>;
    type Cause = Cause;

    fn take(&mut self, line: &Line<'a>) -> Result<(), Fault<'a>> {
        match classify(line)? {
            Content::Nothing => {}
            Content::Row(cells) => self.take_row(line, cells)?,
            Content::Other(text) => {
                if is_damaged_row(text, self.current.as_ref().map_or(0, |grid| grid.columns)) {
                    return Err(stray(text));
                }
                self.finish()?;
                self.above = text;
                self.title = Title::stated_by(line).unwrap_or(self.title);
                self.title.follow(line);
            }
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<(), Fault<'a>> {
        let Some(mut grid) = self.current.take().filter(|grid| !grid.is_setting()) else { return Ok(()) };
        if let Some(row) = grid.shifted_row.filter(|_| !grid.cells.contains(&false)) {
            return Err(Cause::SpacesForCells.at(row));
        }
        if grid.is_column() {
            grid.columns = 1;
        }
        self.title.follow_key(grid.first_row.key);
        grid.title = std::mem::take(&mut self.title);
        self.finds
            .add(text::through(self.file, without_label(&grid.first_row), grid.last_row), Holds::Puzzle);
        self.ready.push_back(grid);
        Ok(())
    }

    fn ready(&mut self) -> &mut VecDeque<Found<'a>> {
        &mut self.ready
    }

    fn finds(&mut self) -> &mut Finds {
        &mut self.finds
    }

    fn unfinished(&self) -> Option<&'a str> {
        self.current.as_ref().map(|grid| grid.first_row.whole)
    }

    fn misplaced(value: &'a str) -> Fault<'a> {
        Cause::NotAGrid(excerpt(value)).at(value)
    }

    fn nothing_in(file: &'a str) -> Result<Found<'a>, Fault<'a>> {
        Err(Cause::NoGrid.at(file))
    }
}

impl<'a> Grids<'a> {
    pub const DIALECT: Dialect = Dialect {
        hash_begins_comment: false,
        one_row_is_a_puzzle: true,
        is_one_line: is_list_of_cells,
        is_ignored: |_| false,
        comes_first: |_| false,
    };

    pub fn new(file: &'a str, max_side: usize) -> Self {
        Self { file, max_side, ..Self::default() }
    }

    fn take_row(&mut self, line: &Line<'a>, cells: Vec<bool>) -> Result<(), Fault<'a>> {
        let (row, has_label) = (without_label(line), !line.label.is_empty());
        // Unless each row has a label, a label such as `Input:` begins a grid.
        let is_new_label = has_label && !self.last_row_had_label;
        self.last_row_had_label = has_label;
        if is_new_label
            || self.current.as_ref().is_some_and(|grid| !text::is_same(grid.first_row.key, line.key))
        {
            self.finish()?;
        }
        if cells.len() > self.max_side
            || self.current.as_ref().is_some_and(|grid| grid.rows() == self.max_side)
        {
            return Err(Cause::GridLimit(self.max_side).at(row));
        }
        let Some(grid) = &mut self.current else {
            let above = std::mem::take(&mut self.above);
            if is_damaged_row(above, cells.len()) {
                return Err(stray(above));
            }
            let (title, columns) = (Title::None, cells.len());
            self.current = Some(Found {
                title,
                first_row: line.clone(),
                last_row: row,
                columns,
                cells,
                shifted_row: None,
            });
            return Ok(());
        };
        if cells.len() != grid.columns {
            let may_be_next_grid = grid.marks().count() >= 2;
            return Err(
                Cause::RowLength { found: cells.len(), expected: grid.columns, may_be_next_grid }.at(row)
            );
        }
        if line.origin == Origin::Text && !has_label && indent(line) != indent(&grid.first_row) {
            grid.shifted_row = Some(row);
        }
        grid.last_row = row;
        grid.cells.extend(cells);
        Ok(())
    }
}

fn indent(line: &Line) -> usize {
    text::offset(line.whole, without_label(line))
}
