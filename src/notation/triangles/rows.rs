//! The rows of a grid that have been read so far.

use crate::rules::Cell;

#[derive(Default)]
pub struct GridRows {
    pub count: usize,
    pub columns: usize,
    pub marks: Vec<Cell>,
}

impl GridRows {
    /// Adds a row, with true for each mark.
    pub fn push(&mut self, cells: impl Iterator<Item = bool>) {
        self.columns = 0;
        for is_mark in cells {
            if is_mark {
                self.marks.push(Cell::new(self.count, self.columns));
            }
            self.columns += 1;
        }
        self.count += 1;
    }

    pub fn has_only_marks(&self) -> bool {
        self.marks.len() == self.count * self.columns
    }

    /// The grid with its rows and columns swapped.
    pub fn turned(self) -> Self {
        let marks = self.marks.iter().map(|mark| Cell::new(mark.column, mark.row)).collect();
        Self { count: self.columns, columns: self.count, marks }
    }
}
