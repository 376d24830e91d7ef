//! The numbers around the grid: of its rows and columns, and of the slanted bands where they leave it.

use std::ops::Range;

use super::grid::GridPicture;
use crate::rules::Cell;
use crate::rules::triangles::{Axis, Grid, points_up};
use crate::view::canvas::Canvas;
use crate::view::region::Region;

fn digits(number: usize) -> i32 {
    number.to_string().len() as i32
}

/// Column numbers that would run together take turns on two lines.
pub fn column_lines(grid: &Grid, height: i32) -> u16 {
    if digits(grid.columns) < height { 1 } else { 2 }
}

/// The width of a band's number with its slant, and a minus if it may need one.
pub fn band_width(grid: &Grid) -> i32 {
    1 + digits((grid.rows + grid.columns) / 2).max(1 + digits(grid.rows / 2))
}

impl GridPicture<'_> {
    pub fn number_columns(&self, mut canvas: Canvas, columns: Range<usize>) {
        let last_line = i32::from(column_lines(self.grid, self.height)) - 1;
        for column in columns {
            let width = digits(column + 1);
            let is_raised = width >= self.height && column % 2 == 1;
            let x = self.region(Cell::new(0, column)).centre(width, 1).x;
            let style = self.theme.ruler(self.cursor.is_some_and(|cursor| cursor.column == column));
            canvas.text(x, last_line - i32::from(is_raised), &(column + 1).to_string(), style);
        }
    }

    /// They number the horizontal bands too.
    pub fn number_rows(&self, mut canvas: Canvas, rows: Range<usize>) {
        for row in rows {
            let style = self.theme.ruler(self.cursor.is_some_and(|cursor| cursor.row == row));
            canvas.text(0, self.region(Cell::new(row, 0)).centre(1, 1).y, &format!("{:>3}", row + 1), style);
        }
    }

    /// A rising band leaves through the top or the right edge, and a falling one through the bottom or the right.
    pub fn number_bands(&self, canvas: &mut Canvas, rows: Range<usize>, columns: Range<usize>) {
        let (grid, height) = (self.grid, self.height);
        for column in columns {
            let (top, bottom) = (Cell::new(0, column), Cell::new(grid.rows - 1, column));
            if !points_up(top) {
                self.number_band(canvas, Axis::Rising, top, self.region(top).x + height, -1);
            }
            if points_up(bottom) {
                let region = self.region(bottom);
                self.number_band(canvas, Axis::Falling, bottom, region.x + height, region.bottom());
            }
        }
        for cell in rows.map(|row| Cell::new(row, grid.columns - 1)) {
            let (axis, region) =
                (if points_up(cell) { Axis::Rising } else { Axis::Falling }, self.region(cell));
            let y = if points_up(cell) { region.y + (height - 1) / 2 } else { region.y + height / 2 };
            self.number_band(canvas, axis, cell, region.right() - (height - 1) / 2, y);
        }
        // The grid's top edge is the underline of these numbers, which saves a row.
        canvas
            .underline(Region::new(height, -1, (grid.columns / 2) as i32 * 2 * height, 1), self.theme.faint);
    }

    fn number_band(&self, canvas: &mut Canvas, axis: Axis, cell: Cell, x: i32, y: i32) {
        let number = axis.band_number(cell);
        let label = format!("{}{number}", if axis == Axis::Rising { '/' } else { '\\' });
        let is_filled = self.bands.iter().any(|band| band.axis == axis && axis.gap(cell, band.through) == 0);
        let style = if is_filled {
            self.theme.bands[axis as usize].patch(self.theme.strong)
        } else {
            self.theme.faint
        };
        // The next label along an edge begins two triangles further on.
        let is_crowded = label.len() as i32 >= 2 * self.height && cell.column + 1 < self.grid.columns;
        if !is_crowded || number % 2 == 0 {
            canvas.text(x, y, &label, style);
        }
    }
}
