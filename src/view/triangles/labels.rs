//! The numbers around the grid: of its rows and columns, and of the slanted bands where they meet its edge.

use std::ops::Range;

use super::grid::GridPicture;
use crate::rules::Cell;
use crate::rules::triangles::{Axis, Grid, points_up};
use crate::view::canvas::Canvas;
use crate::view::{Context, digits};

/// The room for the numbers of the rows.
pub fn ruler_width(context: &Context, grid: &Grid) -> u16 {
    if context.has_coordinates() { digits(grid.rows) as u16 + 1 } else { 0 }
}

/// The width of a band's number with its slant, and a minus if it may need one.
pub fn band_width(grid: &Grid) -> i32 {
    1 + digits((grid.rows + grid.columns) / 2).max(1 + digits(grid.rows / 2))
}

impl GridPicture<'_> {
    /// Where the numbers would run together, every second one is enough.
    pub fn number_columns(&self, canvas: &mut Canvas, columns: Range<usize>) {
        let is_crowded = digits(self.grid.columns) >= self.height;
        let is_numbered = |column: &usize| self.context.has_coordinates() && (!is_crowded || column % 2 == 1);
        for column in columns.filter(is_numbered) {
            let number = column + self.context.numbering.first();
            let place = self.region(Cell::new(0, column)).centre(digits(number), 1);
            let style = self.context.theme.ruler(self.cursor.is_some_and(|cursor| cursor.column == column));
            if canvas.visible.spans_width_of(place) {
                canvas.text(place.x, 0, &number.to_string(), style);
            }
        }
    }

    /// They number the horizontal bands too.
    pub fn number_rows(&self, canvas: &mut Canvas, rows: Range<usize>) {
        for row in rows {
            let number = row + self.context.numbering.first();
            let (x, y) =
                (digits(self.grid.rows) - digits(number), self.region(Cell::new(row, 0)).centre(1, 1).y);
            let style = self.context.theme.ruler(self.cursor.is_some_and(|cursor| cursor.row == row));
            canvas.text(x, y, &number.to_string(), style);
        }
    }

    /// The rising bands are numbered down the left edge, and the falling ones down the right.
    /// Both go on along the bottom edge, each in a row of its own.
    pub fn number_bands(&self, canvas: &mut Canvas, rows: Range<usize>, columns: Range<usize>) {
        let (grid, height) = (self.grid, self.height);
        let (down, inward) = (height / 2, (height - 1) / 2);
        for row in rows {
            let [first, last] = [0, grid.columns - 1].map(|column| Cell::new(row, column));
            let y = self.region(first).y + down;
            if !points_up(first) {
                self.number_band(canvas, Axis::Rising, first, |width| (inward - width, y));
            }
            if !points_up(last) {
                self.number_band(canvas, Axis::Falling, last, |_| (self.region(last).right() - inward, y));
            }
        }
        for cell in columns.map(|column| Cell::new(grid.rows - 1, column)).filter(|&cell| points_up(cell)) {
            let (middle, y) = (self.region(cell).x + height, self.region(cell).bottom());
            // Where the numbers would run together, every second one is enough.
            if band_width(grid) < 2 * height || cell.column % 4 < 2 {
                self.number_band(canvas, Axis::Rising, cell, |width| (middle - width, y));
                self.number_band(canvas, Axis::Falling, cell, |_| (middle, y + 1));
            }
        }
    }

    /// `place` says where a label of some width begins.
    fn number_band(&self, canvas: &mut Canvas, axis: Axis, cell: Cell, place: impl Fn(i32) -> (i32, i32)) {
        let (theme, number) = (self.context.theme, axis.band(cell) + self.context.numbering.first() as i128);
        let label = if axis == Axis::Rising { format!("{number}/") } else { format!("\\{number}") };
        let is_filled = self.bands.iter().any(|band| band.axis == axis && axis.gap(cell, band.through) == 0);
        let (x, y) = place(label.len() as i32);
        canvas.text(x, y, &label, if is_filled { theme.aid.patch(theme.strong) } else { theme.faint });
    }
}
