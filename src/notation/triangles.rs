//! Triangle grids: rows of `.` and `#`, with a blank line or a title between two grids.

use std::collections::BTreeSet;

use super::error::{Cause, Error, Fault, excerpt};
use super::records::{Record, Records};
use super::text::{self, is_space};
use super::{Limits, Notation, Page};
use crate::kinds::{Kind, Puzzle};
use crate::rules::Cell;
use crate::rules::triangles::Grid;

/// Every grid in a text, whatever its number of marks.
pub fn read(text: &str, max_side: usize) -> impl Iterator<Item = Result<Grid, Error>> {
    Reader::new(text, max_side).map(|found| found.map(|(grid, _)| grid).map_err(|fault| fault.locate(text)))
}

/// The two marks of every grid in a text. Any other number is an error.
pub fn read_marks(text: &str, max_side: usize) -> impl Iterator<Item = Result<[Cell; 2], Error>> {
    Reader::new(text, max_side).map(|found| {
        let marks = found.and_then(|(grid, first_row)| {
            let count = grid.marks.len();
            Vec::from_iter(grid.marks).try_into().map_err(|_| Cause::MarkCount(count).at(first_row))
        });
        marks.map_err(|fault| fault.locate(text))
    })
}

impl From<Grid> for Puzzle {
    fn from(puzzle: Grid) -> Self {
        Self::Triangles(puzzle)
    }
}

/// A grid is read in one way only.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Options {}

impl Notation for Grid {
    type Cause = Cause;
    type Options = Options;

    const EXAMPLE: &str = include_str!("../../assets/examples/triangles.txt");

    fn of(puzzle: &Puzzle) -> Option<&Self> {
        if let Puzzle::Triangles(puzzle) = puzzle { Some(puzzle) } else { None }
    }

    fn read(text: &str, _: &Options) -> impl Iterator<Item = Result<Page<Self>, Error>> {
        read(text, Limits::EDITOR.grid_side).map(|grid| grid.map(Page::untitled))
    }

    fn write(pages: &[Page<&Self>]) -> String {
        let mut text = String::new();
        pages.iter().for_each(|page| write(&mut text, page.puzzle));
        text
    }

    fn holds(&self) -> Option<bool> {
        self.verdict().holds()
    }

    fn emptied(&self) -> Self {
        Self { marks: BTreeSet::new(), ..*self }
    }

    fn weight(&self) -> usize {
        2 * size_of::<Cell>() * self.marks.len() + 192
    }
}

fn write(text: &mut String, grid: &Grid) {
    if !text.is_empty() {
        text.push('\n');
    }
    for row in 0..grid.rows {
        text.extend(
            (0..grid.columns)
                .map(|column| if grid.marks.contains(&Cell::new(row, column)) { '#' } else { '.' }),
        );
        text.push('\n');
    }
}

struct Reader<'a> {
    records: Records<'a>,
    max_side: usize,
    /// The error to give if the text ends with no grid read.
    nothing: Option<Fault<'a>>,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str, max_side: usize) -> Self {
        let records = Records::new(text, |first, depth| depth == 0 || first.chars().count() > 1);
        Self { records, max_side, nothing: Some(Cause::NoPuzzle(Kind::Triangles).at(text)) }
    }

    /// The next grid, and its first row.
    fn grid(&mut self) -> Result<Option<(Grid, &'a str)>, Fault<'a>> {
        let mut grid = Grid { rows: 0, columns: 0, marks: BTreeSet::new() };
        let mut first_row = None;
        let mut line_above: Option<(&str, Fault)> = None;
        for record in self.records.by_ref() {
            let line = match record? {
                Record::Line(line) | Record::List(line) => line.split(" //").next().unwrap_or(line),
                Record::BoxList(_) | Record::End => "",
            };
            let line = text::trim(line);
            let cells = match cells(line, self.max_side) {
                Err(fault) if is_damaged(line, grid.columns) => return Err(fault),
                Ok(cells) if !cells.is_empty() => cells,
                _ if grid.rows > 0 => break,
                no_row => {
                    line_above = no_row.err().map(|fault| (line, fault));
                    continue;
                }
            };
            if let Some((_, fault)) = line_above.take().filter(|(above, _)| is_damaged(above, cells.len())) {
                return Err(fault);
            }
            if cells.len() > self.max_side || grid.rows == self.max_side {
                return Err(Cause::GridLimit(self.max_side).at(line));
            }
            if grid.rows > 0 && cells.len() != grid.columns {
                return Err(Cause::RowLength { found: cells.len(), expected: grid.columns }.at(line));
            }
            first_row.get_or_insert(line);
            grid.marks.extend((0..cells.len()).filter(|&at| cells[at]).map(|at| Cell::new(grid.rows, at)));
            grid.columns = cells.len();
            grid.rows += 1;
        }
        Ok(first_row.map(|row| (grid, row)))
    }
}

impl<'a> Iterator for Reader<'a> {
    type Item = Result<(Grid, &'a str), Fault<'a>>;

    fn next(&mut self) -> Option<Self::Item> {
        let nothing = self.nothing.take();
        self.grid().transpose().or(nothing.map(Err))
    }
}

fn is_cell(c: char) -> bool {
    matches!(c, '.' | '#' | '·' | '…')
}

fn is_separator(c: char) -> bool {
    is_space(c) || text::is_quote(c) || matches!(c, ',' | ';')
}

/// Whether each cell of a row is marked. Cells stand all together or all apart. It stops just past `most`.
fn cells(line: &str, most: usize) -> Result<Vec<bool>, Fault<'_>> {
    let stray = |at| Cause::NotATriangle(excerpt(at)).at(at);
    if let Some((_, at)) = text::characters(line).find(|&(c, _)| !is_cell(c) && !is_separator(c)) {
        return Err(stray(at));
    }
    // An empty field might be an empty cell, and reading past it would shift the marks.
    let fields = if line.contains('.') {
        line.trim_matches(is_separator)
    } else {
        line.trim_end_matches(is_separator)
    };
    if let Some(empty) =
        fields.split([',', ';', '\t']).find(|field| text::unquote(field).is_empty() && !fields.is_empty())
    {
        return Err(Cause::EmptyField.at(empty));
    }
    let mut groups = line.split(is_separator).filter(|group| !group.is_empty());
    if groups.clone().nth(1).is_some() && groups.any(|group| group.chars().nth(1).is_some()) {
        return Err(Cause::SplitRow.at(line));
    }
    // A word processor turns three dots into one character.
    let cells = line
        .chars()
        .filter(|&c| is_cell(c))
        .flat_map(|c| std::iter::repeat_n(c == '#', if c == '…' { 3 } else { 1 }));
    Ok(cells.take(most + 1).collect())
}

/// Whether a line that is no row was meant to be one, beside a row of that width. Otherwise it is a title.
fn is_damaged(line: &str, width: usize) -> bool {
    let signs = line.chars().filter(|&c| !is_separator(c));
    let (length, cells) = (signs.clone().count(), signs.filter(|&c| is_cell(c)).count());
    let first = line.split(is_separator).find(|group| !group.is_empty()).unwrap_or_default();
    let starts_as_row = first.starts_with(['.', '·']) || first.starts_with("#.");
    let has_word =
        text::words(line).any(|word| word.chars().count() > 2 && word.chars().any(|c| !word.starts_with(c)));
    let is_numbering = text::is_number(line.trim_start_matches(['#', ' ']).trim_end_matches('.'));
    if has_word {
        starts_as_row || (length == width && cells > 0 && first == line)
    } else {
        starts_as_row || length == width || (2 * cells >= length && !is_numbering)
    }
}
