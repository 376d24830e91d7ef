//! The grid as triangles that share their edges.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};

use super::labels::{band_width, ruler_width};
use crate::rules::Cell;
use crate::rules::triangles::{Axis, Grid, points_up};
use crate::view::canvas::{Canvas, Scroll};
use crate::view::region::Region;
use crate::view::split::Frame;
use crate::view::{Audience, Context};

/// How many rows tall a triangle can be drawn. It is twice as many columns wide.
pub const HEIGHTS: [i32; 9] = [2, 3, 4, 5, 6, 8, 10, 13, 17];

/// A texture for each axis, so that bands differ without colour.
pub fn texture(axis: Axis) -> char {
    match axis {
        Axis::Horizontal => '═',
        Axis::Rising => '▒',
        Axis::Falling => '░',
    }
}

/// The band along an axis that holds a cell.
#[derive(Clone, Copy)]
pub struct Band {
    pub axis: Axis,
    pub through: Cell,
    pub texture: char,
}

impl Band {
    pub fn new(axis: Axis, through: Cell) -> Self {
        Self { axis, through, texture: texture(axis) }
    }
}

pub struct GridPicture<'a> {
    pub context: &'a Context<'a>,
    pub grid: &'a Grid,
    /// Of a triangle.
    pub height: i32,
    pub cursor: Option<Cell>,
    /// Those that are filled.
    pub bands: Vec<Band>,
    pub numbers_bands: bool,
}

impl GridPicture<'_> {
    /// The width and height with triangles of some height. The top edge takes the row of the column numbers.
    pub fn size(&self, height: i32) -> (i32, i32) {
        let whole = self.whole(height);
        (whole.width + i32::from(ruler_width(self.context, self.grid)), whole.height + 1)
    }

    /// With the numbers of the bands.
    fn whole(&self, height: i32) -> Region {
        let grid = Region::new(0, 0, (self.grid.columns as i32 + 1) * height, self.grid.rows as i32 * height);
        if !self.numbers_bands {
            return grid;
        }
        let margin = (band_width(self.grid) - (height - 1) / 2).max(0);
        Region { height: grid.height + 2, ..grid.grown(margin, 0) }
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
    fn slices(&self, cell: Cell) -> impl Iterator<Item = (i32, Range<i32>)> + use<> {
        let (region, height) = (self.region(cell), self.height);
        (0..height).map(move |row| {
            let reach = if points_up(cell) { row } else { height - 1 - row };
            (region.y + row, region.x + height - reach..region.x + height + reach)
        })
    }

    /// Returns where the cursor is.
    pub fn draw(&self, buffer: &mut Buffer, area: Rect, scroll: &mut Scroll) -> Option<Position> {
        let (theme, whole) = (self.context.theme, self.whole(self.height));
        let frame = Frame::new(area, ruler_width(self.context, self.grid), 1, whole);
        let (window, focus) = (frame.window, self.region(self.cursor.unwrap_or_default()));
        let scroll = scroll.follow(window, whole, focus.grown(band_width(self.grid), 1));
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
        if self.context.audience == Audience::Paper {
            top.fill(upper_edge, '_', theme.faint);
        }
        self.number_columns(&mut top, columns.clone());
        top.underline(upper_edge, theme.faint);
        self.number_rows(
            &mut Canvas::new(buffer, frame.left, Scroll { x: 0, ..scroll }, theme),
            rows.clone(),
        );

        let mut canvas = Canvas::new(buffer, window, scroll, theme);
        if self.numbers_bands {
            self.number_bands(&mut canvas, rows.clone(), columns.clone());
        }
        let cells = || rows.clone().flat_map(|row| columns.clone().map(move |column| Cell::new(row, column)));
        cells().for_each(|cell| self.draw_edges(&mut canvas, cell, theme.faint));
        cells().for_each(|cell| self.draw_bands(&mut canvas, cell));
        self.cursor.into_iter().for_each(|cursor| self.draw_edges(&mut canvas, cursor, theme.pointer()));
        cells()
            .filter(|cell| self.grid.marks.contains(cell))
            .for_each(|cell| self.draw_mark(&mut canvas, cell));
        self.cursor.into_iter().for_each(|cursor| self.draw_cursor(&mut canvas, cursor));
        let middle = self.cursor.map(|cursor| self.label_place(cursor, 2));
        let cursor = middle.and_then(|(x, y)| canvas.on_screen(x, y));
        frame.draw_arrows(buffer, whole, scroll, theme);
        cursor
    }

    /// The last row of a triangle that points up holds its base too, as an underline.
    fn with_base(&self, cell: Cell, y: i32, style: Style) -> Style {
        let is_base = (y + 1) % self.height == 0
            && (points_up(cell) || (1..self.grid.columns - 1).contains(&cell.column));
        if is_base {
            style.add_modifier(Modifier::UNDERLINED)
        } else {
            style.remove_modifier(Modifier::UNDERLINED)
        }
    }

    fn draw_sides(&self, canvas: &mut Canvas, cell: Cell, [left, right]: [char; 2], style: Style) {
        for (y, inside) in self.slices(cell) {
            canvas.put(inside.start - 1, y, left, self.with_base(cell, y, style));
            canvas.put(inside.end, y, right, self.with_base(cell, y, style));
        }
    }

    fn draw_edges(&self, canvas: &mut Canvas, cell: Cell, style: Style) {
        self.draw_sides(canvas, cell, if points_up(cell) { ['╱', '╲'] } else { ['╲', '╱'] }, style);
        if let Some((y, base)) = self.slices(cell).last() {
            base.for_each(|x| canvas.put(x, y, '_', self.with_base(cell, y, style)));
        }
    }

    fn fill(&self, canvas: &mut Canvas, cell: Cell, filling: impl Fn(i32) -> (char, Style)) {
        for (y, inside) in self.slices(cell) {
            for x in inside {
                let (symbol, style) = filling(x);
                canvas.put(x, y, symbol, self.with_base(cell, y, style));
            }
        }
    }

    fn draw_bands(&self, canvas: &mut Canvas, cell: Cell) {
        let holding: Vec<_> =
            self.bands.iter().filter(|band| band.axis.gap(cell, band.through) == 0).collect();
        if !holding.is_empty() {
            let style = self.context.theme.aid;
            self.draw_edges(canvas, cell, style);
            self.fill(canvas, cell, |x| (holding[x as usize % holding.len()].texture, style));
        }
    }

    /// Where a label of that width begins.
    fn label_place(&self, cell: Cell, width: i32) -> (i32, i32) {
        let (region, from_base) = (self.region(cell), (self.height - 1) / 3);
        let y = if points_up(cell) { region.bottom() - 1 - from_base } else { region.y + from_base };
        (region.x + self.height - width / 2, y)
    }

    fn draw_label(&self, canvas: &mut Canvas, cell: Cell, label: &str, style: Style) {
        let (x, y) = self.label_place(cell, label.len() as i32);
        canvas.text(x, y, label, style);
    }

    fn draw_mark(&self, canvas: &mut Canvas, cell: Cell) {
        let Context { theme, answer, .. } = *self.context;
        let is_conflict = !answer.is_hidden() && self.grid.verdict().holds() == Some(false);
        let ink = if is_conflict { theme.bad } else { theme.strong };
        if !self.context.has_block_elements {
            return self.fill(canvas, cell, |_| ('#', ink));
        }
        self.draw_sides(canvas, cell, if points_up(cell) { ['▟', '▙'] } else { ['▜', '▛'] }, ink);
        self.fill(canvas, cell, |_| ('█', ink));
        if is_conflict {
            self.draw_label(canvas, cell, "!!", theme.conflict.remove_modifier(Modifier::UNDERLINED));
        }
    }

    /// Only a pair of brackets, because a room would take a solid triangle for a third mark.
    /// Around a mark they stand outside it, and leave it whole.
    fn draw_cursor(&self, canvas: &mut Canvas, cursor: Cell) {
        if !self.grid.marks.contains(&cursor) {
            return self.draw_label(
                canvas,
                cursor,
                if self.height < 4 { "[]" } else { "[  ]" },
                self.context.theme.cursor,
            );
        }
        let (_, label_row) = self.label_place(cursor, 0);
        for (y, inside) in self.slices(cursor).filter(|&(y, _)| y == label_row) {
            canvas.put((inside.start - 2).max(0), y, '[', self.context.theme.cursor);
            canvas.put(inside.end + 1, y, ']', self.context.theme.cursor);
        }
    }
}
