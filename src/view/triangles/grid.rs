//! The grid as triangles that share their edges.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};

use super::fill::{Fill, Slant, edge};
use super::labels::ruler_width;
use super::shading::Shading;
use crate::rules::Cell;
use crate::rules::triangles::{Grid, points_up};
use crate::view::canvas::{Canvas, Scroll};
use crate::view::region::Region;
use crate::view::split::Frame;
use crate::view::{Audience, Context};

/// How many rows tall a triangle can be drawn. It is twice as many columns wide.
pub const HEIGHTS: [i32; 9] = [2, 3, 4, 5, 6, 8, 10, 13, 17];

pub struct GridPicture<'a> {
    pub context: &'a Context<'a>,
    pub grid: &'a Grid,
    /// The height of one triangle, in rows.
    pub height: i32,
    pub cursor: Option<Cell>,
    pub shading: Shading,
    /// Whether the marks are shown as a conflict.
    pub is_conflict: bool,
}

impl GridPicture<'_> {
    /// The picture's size with triangles of that height. Its top edge shares the row of the column numbers.
    pub fn size(&self, height: i32) -> (i32, i32) {
        let whole = self.whole(height);
        (whole.width + i32::from(ruler_width(self.context, self.grid)), whole.height + 1)
    }

    fn whole(&self, height: i32) -> Region {
        Region::new(0, 0, (self.grid.columns as i32 + 1) * height, self.grid.rows as i32 * height)
    }

    pub fn region(&self, cell: Cell) -> Region {
        Region::new(
            cell.column as i32 * self.height,
            cell.row as i32 * self.height,
            2 * self.height,
            self.height,
        )
    }

    /// Each screen row of a triangle, with the columns between its two edges.
    pub fn slices(&self, cell: Cell) -> impl Iterator<Item = (i32, Range<i32>)> + use<> {
        let region = self.region(cell);
        let height = self.height;
        (0..height).map(move |row| {
            let reach = if points_up(cell) { row } else { height - 1 - row };
            (region.y + row, region.x + height - reach..region.x + height + reach)
        })
    }

    /// Draws the grid. Returns where the cursor is.
    pub fn draw(&self, buffer: &mut Buffer, area: Rect, scroll: &mut Scroll) -> Option<Position> {
        let theme = self.context.theme;
        let whole = self.whole(self.height);
        let frame = Frame::new(area, ruler_width(self.context, self.grid), 1, whole);
        let window = frame.window;
        let focus = self.region(self.cursor.unwrap_or_default());
        let scroll = scroll.follow(window, whole, focus.grown(1, 1));
        let in_sight = |from: i32, length: u16, count: usize| {
            (from / self.height - 2).max(0) as usize
                ..count.min(((from + i32::from(length)) / self.height + 2).max(0) as usize)
        };
        let rows = in_sight(scroll.y, window.height, self.grid.rows);
        let columns = in_sight(scroll.x, window.width, self.grid.columns);
        let mut top = Canvas::new(buffer, frame.top, Scroll { y: 0, ..scroll }, theme);
        let width = if scroll.y <= 0 { (self.grid.columns / 2) as i32 * 2 * self.height } else { 0 };
        let upper_edge = Region::new(self.height, 0, width, 1);
        // Plain text has no underlines.
        if self.context.audience == Audience::Report {
            top.fill(upper_edge, '_', theme.faint);
        }
        self.number_columns(&mut top, columns.clone());
        top.underline(upper_edge, theme.faint);
        self.number_rows(
            &mut Canvas::new(buffer, frame.left, Scroll { x: 0, ..scroll }, theme),
            rows.clone(),
        );

        let mut canvas = Canvas::new(buffer, window, scroll, theme);
        let cells = || rows.clone().flat_map(|row| columns.clone().map(move |column| Cell::new(row, column)));
        cells().for_each(|cell| self.draw_triangle(&mut canvas, cell));
        cells().for_each(|cell| self.draw_label(&mut canvas, cell));
        let cursor = self.cursor.and_then(|cursor| self.draw_cursor(&mut canvas, cursor));
        frame.draw_arrows(buffer, whole, scroll, theme);
        cursor
    }

    pub fn fill(&self, cell: Cell) -> Fill {
        let context = self.context;
        let theme = self.context.theme;
        if self.grid.marks.contains(&cell) {
            return Fill::mark(context, if self.is_conflict { theme.bad } else { theme.strong });
        }
        self.shading.of(cell).map_or(Fill::Clear, |shade| Fill::shaded(context, &self.shading, shade))
    }

    /// The last row of a triangle that points up holds its base too, as an underline.
    pub fn is_base(&self, cell: Cell, y: i32) -> bool {
        points_up(cell) && y == self.region(cell).bottom() - 1
    }

    /// Draws a triangle's inside and its left edge. The last triangle of a row draws its right edge too.
    fn draw_triangle(&self, canvas: &mut Canvas, cell: Cell) {
        let context = self.context;
        let fill = self.fill(cell);
        let neighbour = cell.column.checked_sub(1).map(|column| Cell::new(cell.row, column));
        let [left, right] =
            if points_up(cell) { [Slant::Rising, Slant::Falling] } else { [Slant::Falling, Slant::Rising] };
        let left_edge = edge(context, neighbour.map_or(Fill::Clear, |it| self.fill(it)), left, fill);
        let right_edge =
            (cell.column + 1 == self.grid.columns).then(|| edge(context, fill, right, Fill::Clear));
        for (y, inside) in self.slices(cell) {
            let is_base = self.is_base(cell, y);
            let is_on_a_base = is_base || neighbour.is_some_and(|it| self.is_base(it, y));
            canvas.put(inside.start - 1, y, left_edge.0, underlined_if(is_on_a_base, left_edge.1));
            let (symbol, style) = fill.inside(context, is_base);
            inside.clone().for_each(|x| canvas.put(x, y, symbol, underlined_if(is_base, style)));
            if let Some((symbol, style)) = right_edge {
                canvas.put(inside.end, y, symbol, underlined_if(is_base, style));
            }
        }
    }
}

pub fn underlined_if(is_base: bool, style: Style) -> Style {
    if is_base { style.add_modifier(Modifier::UNDERLINED) } else { style }
}
