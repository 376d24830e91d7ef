//! What is written on the grid: the numbers of its rows and columns, those of the bands, and the cursor.

use std::ops::Range;

use ratatui::layout::Position;
use ratatui::style::Modifier;

use super::fill::Fill;
use super::grid::{GridPicture, underlined_if};
use crate::rules::Cell;
use crate::rules::triangles::{Grid, points_up};
use crate::view::canvas::Canvas;
use crate::view::font::Font;
use crate::view::region::Region;
use crate::view::{Context, digits};

/// From this height on, a triangle has room for a number in large type.
const HEIGHT_FOR_LARGE_TYPE: i32 = 8;

/// The room for the numbers of the rows.
pub fn ruler_width(context: &Context, grid: &Grid) -> u16 {
    if context.has_coordinates() { digits(grid.rows) as u16 + 1 } else { 0 }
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

    pub fn number_rows(&self, canvas: &mut Canvas, rows: Range<usize>) {
        for row in rows {
            let number = row + self.context.numbering.first();
            let x = digits(self.grid.rows) - digits(number);
            let y = self.region(Cell::new(row, 0)).centre(1, 1).y;
            let style = self.context.theme.ruler(self.cursor.is_some_and(|cursor| cursor.row == row));
            canvas.text(x, y, &number.to_string(), style);
        }
    }

    /// Where a label of one row stands: in the middle, near the base.
    fn label_place(&self, cell: Cell, label: &str) -> Region {
        let region = self.region(cell);
        let from_base = (self.height - 1) / 3;
        let y = if points_up(cell) { region.bottom() - 1 - from_base } else { region.y + from_base };
        let width = label.len() as i32;
        Region::new(region.x + self.height - width / 2, y, width, 1)
    }

    fn band_number(&self, cell: Cell) -> Option<String> {
        self.shading.number(cell, self.context.numbering.first())
    }

    pub fn draw_label(&self, canvas: &mut Canvas, cell: Cell) {
        if self.shading.shows_number(self.grid, cell) {
            self.draw_band_number(canvas, cell);
        } else if self.is_conflict && self.context.has_block_elements && self.grid.marks.contains(&cell) {
            let place = self.label_place(cell, "!!");
            canvas.text(
                place.x,
                place.y,
                "!!",
                self.context.theme.conflict.remove_modifier(Modifier::UNDERLINED),
            );
        }
    }

    fn draw_band_number(&self, canvas: &mut Canvas, cell: Cell) {
        let Some(number) = self.band_number(cell) else { return };
        let fill = self.fill(cell);
        let place = self.label_place(cell, &number);
        let style = fill.text(self.context);
        let is_large = self.height >= HEIGHT_FOR_LARGE_TYPE
            && Font::Narrow.width(&number) <= self.height
            && !matches!(fill, Fill::Texture(..));
        if is_large {
            let middle = Region { y: place.y, height: 1, ..self.region(cell) };
            Font::Narrow.draw(canvas, middle, &number, style);
        // Half a number would read as another number.
        } else if canvas.visible.spans_width_of(place) {
            canvas.text(place.x, place.y, &number, underlined_if(self.is_base(cell, place.y), style));
        }
    }

    /// Draws the cursor as a pair of brackets, as an audience would take a solid triangle for a third mark.
    /// Returns where the cursor is.
    pub fn draw_cursor(&self, canvas: &mut Canvas, cursor: Cell) -> Option<Position> {
        let style = self.context.theme.cursor;
        let number = self.band_number(cursor);
        let is_large_number = number.is_some() && self.height >= HEIGHT_FOR_LARGE_TYPE;
        let label = format!("[{}]", number.unwrap_or_else(|| if self.height < 4 { "" } else { "  " }.into()));
        let place = self.label_place(cursor, &label);
        if self.grid.marks.contains(&cursor) || is_large_number {
            let (_, inside) = self.slices(cursor).find(|&(y, _)| y == place.y)?;
            for (edge, outward, bracket) in [(inside.start - 1, -1, '['), (inside.end, 1, ']')] {
                // A bracket stands outside the triangle, unless the grid ends or a mark lies there.
                let has_room = canvas.symbol(edge + outward, place.y).is_some_and(|symbol| symbol != '█');
                canvas.put(if has_room { edge + outward } else { edge }, place.y, bracket, style);
            }
        } else {
            canvas.text(place.x, place.y, &label, style);
        }
        canvas.on_screen(place.x, place.y)
    }
}
