//! Triangle grids: rows of `.` and `#`, with a blank line or a title between two grids.

mod classify;
mod exact;
mod grids;
mod rows;
#[cfg(test)]
mod tests;
mod write;

use std::collections::BTreeSet;

use super::assemble::assemble;
use super::error::{self, Error, Syntax};
use super::{Form, Limits, Notation, Titled};
use crate::rules::Cell;
use crate::rules::triangles::Grid;
use grids::{Found, Grids};
use rows::GridRows;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Syntax(Syntax),
    NoGrid,
    NotAGrid(String),
    RowLength { found: usize, expected: usize, may_be_next_grid: bool },
    NotATriangle(String),
    EmptyField,
    SplitRow,
    SpacesForCells,
    MarkCount(usize),
    GridLimit(usize),
}

type Fault<'a> = error::Fault<'a, Cause>;

impl Cause {
    fn at(self, at: &str) -> Fault<'_> {
        Fault { at, cause: self }
    }
}

impl From<Syntax> for Cause {
    fn from(syntax: Syntax) -> Self {
        Self::Syntax(syntax)
    }
}

/// The two marks of every grid in a text. Any other number of marks is an error.
pub fn read_marks(text: &str, max_side: usize) -> impl Iterator<Item = Result<[Cell; 2], Error<Cause>>> {
    assemble(text, Grids::DIALECT, Grids::new(text, max_side)).map(|grid| {
        let Found { start, rows: GridRows { marks, .. }, .. } = grid?;
        marks.try_into().map_err(|marks: Vec<_>| Cause::MarkCount(marks.len()).at(start).locate(text))
    })
}

/// Empty, because a grid is read in one way only.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Options {}

impl Notation for Grid {
    type Cause = Cause;
    type Options = Options;

    const EXAMPLE: &str = include_str!("../../../assets/examples/triangles.txt");

    fn read(text: &str, _: &Options) -> impl Iterator<Item = Result<Titled<Self>, Error<Cause>>> {
        assemble(text, Grids::DIALECT, Grids::new(text, Limits::EDITOR.grid_side)).map(|grid| {
            let Found { title, rows: GridRows { count, columns, marks }, .. } = grid?;
            Ok(Titled {
                title: title.text(),
                puzzle: Self { rows: count, columns, marks: marks.into_iter().collect() },
            })
        })
    }

    fn write(pages: &[Titled<&Self>]) -> String {
        write::own(pages)
    }

    fn write_in(form: Form, pages: &[Titled<&Self>]) -> Option<String> {
        write::in_form(form, pages)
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
