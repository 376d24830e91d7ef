//! The grid as triangles that share their edges.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use crate::rules::Cell;
use crate::rules::triangles::{Axis, Grid, points_up};
use crate::view::canvas::{Canvas, Patch, Scroll};
use crate::view::split::rulers;
use crate::view::theme::Theme;

/// How many rows tall a triangle can be drawn. It is twice as many columns wide.
pub const HEIGHTS: [i32; 9] = [2, 3, 4, 5, 6, 8, 10, 13, 17];
const RULER_WIDTH: u16 = 4;

/// A texture for each axis, so that bands differ without colour.
pub fn texture(axis: Axis) -> char {
    match axis {
        Axis::Horizontal => '═',
        Axis::Rising => '▒',
        Axis::Falling => '░',
    }
}

/// The band along an axis that holds a cell.
pub type Band = (Axis, Cell);

pub struct Picture<'a> {
    pub theme: &'a Theme,
    pub grid: &'a Grid,
    pub height: i32,
    pub cursor: Cell,
    pub bands: Vec<Band>,
    pub marks_conflict: bool,
}

/// The width and height of a grid's picture, with its numbers.
pub fn size(grid: &Grid, height: i32) -> (i32, i32) {
    let whole = whole(grid, height);
    (whole.width + i32::from(RULER_WIDTH), whole.height + 1)
}

/// The top edges lie on the row above the first triangles.
fn whole(grid: &Grid, height: i32) -> Patch {
    Patch::new(0, -1, (grid.columns as i32 + 1) * height, grid.rows as i32 * height + 1)
}

impl Picture<'_> {
    fn patch(&self, cell: Cell) -> Patch {
        Patch::new(
            cell.column as i32 * self.height,
            cell.row as i32 * self.height,
            2 * self.height,
            self.height,
        )
    }

    /// Each screen row of a triangle, with the columns between its two edges.
    fn slices(&self, cell: Cell) -> impl Iterator<Item = (i32, Range<i32>)> + use<> {
        let (patch, height) = (self.patch(cell), self.height);
        (0..height).map(move |row| {
            let reach = if points_up(cell) { row } else { height - 1 - row };
            (patch.y + row, patch.x + height - reach..patch.x + height + reach)
        })
    }

    pub fn draw(&self, buffer: &mut Buffer, area: Rect, scroll: &mut Scroll) {
        let [top, left, window] = rulers(area, RULER_WIDTH);
        let whole = whole(self.grid, self.height);
        let scroll = scroll.follow(window, whole, self.patch(self.cursor).grown(0, 1));
        let in_sight = |from: i32, length: u16, count: usize| {
            (from / self.height - 2).max(0) as usize
                ..count.min(((from + i32::from(length)) / self.height + 2).max(0) as usize)
        };
        let rows = in_sight(scroll.y, window.height, self.grid.rows);
        let columns = in_sight(scroll.x, window.width, self.grid.columns);
        let style =
            |is_cursor| if is_cursor { self.theme.strong.patch(self.theme.accent) } else { self.theme.faint };

        let mut canvas = Canvas::new(buffer, top, Scroll { y: 0, ..scroll }, self.theme);
        for column in columns.clone() {
            let number = (column + 1).to_string();
            if number.len() < self.height as usize || column % 2 == 0 {
                let x = self.patch(Cell::new(0, column)).centre(number.len() as i32, 1).x;
                canvas.text(x, 0, &number, style(column == self.cursor.column));
            }
        }
        let mut canvas = Canvas::new(buffer, left, Scroll { x: 0, ..scroll }, self.theme);
        for row in rows.clone() {
            canvas.text(
                0,
                self.patch(Cell::new(row, 0)).centre(1, 1).y,
                &format!("{:>3}", row + 1),
                style(row == self.cursor.row),
            );
        }

        let mut canvas = Canvas::new(buffer, window, scroll, self.theme);
        let cells = || rows.clone().flat_map(|row| columns.clone().map(move |column| Cell::new(row, column)));
        cells().for_each(|cell| self.draw_edges(&mut canvas, cell, self.theme.faint));
        cells().for_each(|cell| self.draw_bands(&mut canvas, cell));
        cells()
            .filter(|cell| self.grid.marks.contains(cell))
            .for_each(|cell| self.draw_mark(&mut canvas, cell));
        self.draw_cursor(&mut canvas);
        canvas.hint_at_more(whole, self.theme.cursor);
    }

    fn draw_edges(&self, canvas: &mut Canvas, cell: Cell, style: Style) {
        let [left, right] = if points_up(cell) { ['╱', '╲'] } else { ['╲', '╱'] };
        for (y, inside) in self.slices(cell) {
            canvas.put(inside.start - 1, y, left, style);
            canvas.put(inside.end, y, right, style);
        }
        let patch = self.patch(cell);
        if points_up(cell) {
            canvas.fill(Patch::new(patch.x + 1, patch.bottom() - 1, patch.width - 2, 1), '_', style);
        } else if cell.row == 0 {
            canvas.fill(Patch { y: -1, height: 1, ..patch }, '_', style);
        }
    }

    /// Fills a triangle. The base of one that points up is an underline, because its row holds the filling.
    fn fill(&self, canvas: &mut Canvas, cell: Cell, filling: impl Fn(i32) -> (char, Style)) {
        for (y, inside) in self.slices(cell) {
            for x in inside {
                let (symbol, style) = filling(x);
                let is_base = points_up(cell) && y + 1 == self.patch(cell).bottom();
                let style = style.remove_modifier(Modifier::UNDERLINED);
                canvas.put(
                    x,
                    y,
                    symbol,
                    if is_base { style.add_modifier(Modifier::UNDERLINED) } else { style },
                );
            }
        }
    }

    fn draw_bands(&self, canvas: &mut Canvas, cell: Cell) {
        let holding = self.bands.iter().filter(|&&(axis, through)| axis.gap(cell, through) == 0);
        let axes: Vec<_> = holding.map(|&(axis, _)| axis).collect();
        if let Some(&first) = axes.first() {
            self.draw_edges(canvas, cell, self.theme.bands[first as usize]);
            self.fill(canvas, cell, |x| {
                let axis = axes[x as usize % axes.len()];
                (texture(axis), self.theme.bands[axis as usize])
            });
        }
    }

    /// Two characters where the triangle is wide enough for them.
    fn label(&self, canvas: &mut Canvas, cell: Cell, text: &str, style: Style) {
        let (patch, from_base) = (self.patch(cell), (self.height - 1) / 3);
        let y = if points_up(cell) { patch.bottom() - 1 - from_base } else { patch.y + from_base };
        canvas.text(patch.x + self.height - 1, y, text, style);
    }

    fn mark(&self) -> (&'static str, Style) {
        if self.marks_conflict {
            ("!!", self.theme.conflict)
        } else {
            ("##", self.theme.strong.add_modifier(Modifier::REVERSED))
        }
    }

    fn draw_mark(&self, canvas: &mut Canvas, cell: Cell) {
        let (label, style) = self.mark();
        self.draw_edges(canvas, cell, style.remove_modifier(Modifier::UNDERLINED));
        self.fill(canvas, cell, |_| (' ', style));
        self.label(canvas, cell, label, style);
    }

    fn draw_cursor(&self, canvas: &mut Canvas) {
        let style = self.theme.cursor;
        if self.grid.marks.contains(&self.cursor) {
            // The mark stays, between brackets where its edges were.
            for (y, inside) in self.slices(self.cursor) {
                canvas.put(inside.start - 1, y, '[', style);
                canvas.put(inside.end, y, ']', style);
            }
        } else {
            self.draw_edges(canvas, self.cursor, self.theme.strong.patch(self.theme.accent));
            self.fill(canvas, self.cursor, |_| (' ', style));
            self.label(canvas, self.cursor, "[]", style);
        }
    }
}
