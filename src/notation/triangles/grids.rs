//! Puts rows of equal length together into grids.

use std::collections::VecDeque;

use super::classify::{Content, classify, is_damaged_row, is_list_of_cells, stray, without_label};
use super::rows::GridRows;
use super::{Cause, Fault, exact};
use crate::notation::assemble::{Assembler, Route};
use crate::notation::error::excerpt;
use crate::notation::slots::{Finds, Holds};
use crate::notation::text;
use crate::notation::title::Title;
use crate::notation::unwrap::{Construct, Dialect, Line, Place};

/// A grid as it stands in a file.
pub struct Found<'a> {
    pub title: Title<'a>,
    /// Where the grid begins.
    pub start: &'a str,
    pub rows: GridRows,
}

/// A grid to which more rows may come.
struct Begun<'a> {
    first_line: Line<'a>,
    last_row: &'a str,
    rows: GridRows,
    /// A row that begins in another column than the first does.
    shifted_row: Option<&'a str>,
}

impl Begun<'_> {
    /// Whether this is a record's setting and not a grid: `"mark": "#"` or `"more": "..."`.
    fn is_setting(&self) -> bool {
        let Line { construct, place, .. } = self.first_line;
        let is_string_under_key = construct == Construct::Value && place == Place::InRecord;
        is_string_under_key && self.rows.count == 1 && (self.rows.columns == 1 || self.rows.marks.is_empty())
    }

    /// Whether the one row is really a column. In JSON a grid is a list of rows, so `["#", ".", "#"]` by
    /// itself is three rows.
    fn is_column(&self) -> bool {
        let Line { construct, place, text, .. } = self.first_line;
        self.rows.count == 1 && construct == Construct::List && place != Place::InList && text.contains('"')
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
    current: Option<Begun<'a>>,
    ready: VecDeque<Found<'a>>,
    finds: Finds,
    route: Route,
    /// The grid that `read_exact` has read. The next line stands for it.
    exact: Option<GridRows>,
}

impl<'a> Assembler<'a> for Grids<'a> {
    type Puzzle = Found<'a>;
    type Cause = Cause;

    fn take_raw(&mut self, rest: &mut &'a str) -> Result<bool, Fault<'a>> {
        let grid = self.takes_short_cuts().then(|| exact::lines(rest, self.max_side)).flatten();
        let Some((rows, after)) = grid.filter(|(rows, _)| !is_damaged_row(self.above, rows.columns)) else {
            return Ok(false);
        };
        self.add(&rest[..0], rows);
        self.above = "";
        self.last_row_had_label = false;
        *rest = after;
        Ok(true)
    }

    fn read_exact(&mut self, list: &'a str) -> bool {
        let grid = self.takes_short_cuts().then(|| exact::json(list, self.max_side)).flatten();
        self.exact = grid.filter(|rows| !is_damaged_row(self.above, rows.columns));
        self.exact.is_some()
    }

    fn take(&mut self, line: &Line<'a>) -> Result<(), Fault<'a>> {
        if let Some(rows) = self.exact.take() {
            self.title.follow_key(line.key);
            self.finds.add(line.text, Holds::Puzzle);
            self.add(line.text.trim_start_matches(|c| c != '.' && c != '#'), rows);
            self.above = "";
            return Ok(());
        }
        match classify(line)? {
            Content::Nothing => {}
            Content::Row(cells) => self.take_row(line, cells)?,
            Content::Other(text) => {
                if is_damaged_row(text, self.current.as_ref().map_or(0, |grid| grid.rows.columns)) {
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
        let Some(grid) = self.current.take().filter(|grid| !grid.is_setting()) else { return Ok(()) };
        if let Some(row) = grid.shifted_row.filter(|_| grid.rows.has_only_marks()) {
            return Err(Cause::SpacesForCells.at(row));
        }
        let start = without_label(&grid.first_line);
        self.title.follow_key(grid.first_line.key);
        self.finds.add(text::through(self.file, start, grid.last_row), Holds::Puzzle);
        self.add(start, if grid.is_column() { grid.rows.turned() } else { grid.rows });
        Ok(())
    }

    fn ready(&mut self) -> &mut VecDeque<Found<'a>> {
        &mut self.ready
    }

    fn finds(&mut self) -> &mut Finds {
        &mut self.finds
    }

    fn unfinished(&self) -> Option<&'a str> {
        self.current.as_ref().map(|grid| grid.first_line.whole)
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

    #[cfg(test)]
    pub fn without_short_cuts(self) -> Self {
        Self { route: Route::AllPhases, ..self }
    }

    fn takes_short_cuts(&self) -> bool {
        self.route == Route::ShortCut && self.current.is_none()
    }

    fn add(&mut self, start: &'a str, rows: GridRows) {
        self.ready.push_back(Found { title: std::mem::take(&mut self.title), start, rows });
    }

    fn take_row(&mut self, line: &Line<'a>, cells: Vec<bool>) -> Result<(), Fault<'a>> {
        let row = without_label(line);
        let has_label = !line.label.is_empty();
        // Unless each row has a label, a label such as `Input:` begins a grid.
        let is_new_label = has_label && !self.last_row_had_label;
        self.last_row_had_label = has_label;
        if is_new_label
            || self.current.as_ref().is_some_and(|grid| !text::is_same(grid.first_line.key, line.key))
        {
            self.finish()?;
        }
        if cells.len() > self.max_side
            || self.current.as_ref().is_some_and(|grid| grid.rows.count == self.max_side)
        {
            return Err(Cause::GridLimit(self.max_side).at(row));
        }
        let Some(grid) = &mut self.current else {
            let above = std::mem::take(&mut self.above);
            if is_damaged_row(above, cells.len()) {
                return Err(stray(above));
            }
            let mut rows = GridRows::default();
            rows.push(cells.into_iter());
            self.current = Some(Begun { first_line: line.clone(), last_row: row, rows, shifted_row: None });
            return Ok(());
        };
        if cells.len() != grid.rows.columns {
            let may_be_next_grid = grid.rows.marks.len() >= 2;
            return Err(Cause::RowLength {
                found: cells.len(),
                expected: grid.rows.columns,
                may_be_next_grid,
            }
            .at(row));
        }
        if line.construct == Construct::Text && !has_label && indent(line) != indent(&grid.first_line) {
            grid.shifted_row = Some(row);
        }
        grid.last_row = row;
        grid.rows.push(cells.into_iter());
        Ok(())
    }
}

fn indent(line: &Line) -> usize {
    text::offset(line.whole, without_label(line))
}
