//! The board: its lines, and the numbers of its rows and columns.

use std::collections::BTreeSet;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::cell::Look;
use super::scale::{Between, Scale};
use super::units::FramedUnit;
use crate::notation::sudoku::Sheet;
use crate::rules::Cell;
use crate::rules::sudoku::Board;
use crate::view::canvas::{Canvas, Scroll};
use crate::view::font::Font;
use crate::view::region::Region;
use crate::view::split::Frame;
use crate::view::theme::Theme;
use crate::wording::Words;

pub struct BoardPicture<'a> {
    pub words: &'a Words,
    pub theme: &'a Theme,
    pub sheet: &'a Sheet,
    pub scale: Scale,
    pub cursor: Option<Cell>,
    /// The cursor's partner cell, while a setter keeps to a symmetry.
    pub partner: Option<Cell>,
    /// The number of the first row, column and box: 0 or 1.
    pub first_number: usize,
    /// The look of each cell, in reading order.
    pub looks: Vec<Look>,
    pub solution: Option<&'a Board>,
    pub framed: Vec<FramedUnit>,
    pub numbered_boxes: BTreeSet<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stroke {
    Thin,
    Heavy,
}

impl BoardPicture<'_> {
    /// Draws the board. Returns where the cursor is.
    pub fn draw(&self, buffer: &mut Buffer, area: Rect, scroll: &mut Scroll) -> Option<Position> {
        let side = self.sheet.board.side();
        let whole = self.scale.board();
        let frame = Frame::new(area, self.scale.rulers.0, self.scale.rulers.1, whole);
        let focus = self.scale.cell(self.cursor.unwrap_or_default()).grown(1, 1);
        let scroll = scroll.follow(frame.window, whole, focus);
        self.draw_numbers(buffer, &frame, scroll);

        let mut canvas = Canvas::new(buffer, frame.window, scroll, self.theme);
        self.draw_lines(&mut canvas);
        self.draw_frames(&mut canvas);
        // Neighbours can share a column, and the one that matters more gets it.
        let mut cells: Vec<_> =
            self.looks.iter().zip(0..).map(|(look, index)| (Cell::at(index, side), look)).collect();
        cells.sort_by_key(|&(cell, look)| {
            (Some(cell) == self.cursor, Some(cell) == self.partner, look.emphasis)
        });
        for (cell, look) in cells {
            // Half a number would read as another number.
            let region = self.scale.cell(cell);
            if region.overlaps(canvas.visible) && canvas.visible.spans_width_of(region.grown(-1, 0)) {
                self.draw_cell(&mut canvas, cell, look);
            }
        }
        self.finish_frames(&mut canvas);
        let middle = self.cursor.map(|cursor| self.scale.cell(cursor).centre(1, 1));
        let cursor = middle.and_then(|middle| canvas.on_screen(middle.x, middle.y));
        frame.draw_arrows(buffer, whole, scroll, self.theme);
        cursor
    }

    fn draw_numbers(&self, buffer: &mut Buffer, frame: &Frame, scroll: Scroll) {
        for nth in 0..self.sheet.board.side() {
            let region = self.scale.cell(Cell::new(nth, nth));
            let number = (nth + self.first_number).to_string();
            let mut top = Canvas::new(buffer, frame.top, Scroll { y: 0, ..scroll }, self.theme);
            // Where two digits would run into the next number, every second one is enough.
            let has_room =
                self.scale.between != Between::Overlap || region.width > 3 || nth < 9 || nth % 2 == 0;
            if has_room && top.visible.spans_width_of(region) {
                let style = self.theme.ruler(self.cursor.is_some_and(|cursor| cursor.column == nth));
                Font::Plain.draw(&mut top, Region { y: 0, height: 1, ..region }, &number, style);
            }
            let style = self.theme.ruler(self.cursor.is_some_and(|cursor| cursor.row == nth));
            let mut left = Canvas::new(buffer, frame.left, Scroll { x: 0, ..scroll }, self.theme);
            left.text(0, region.centre(1, 1).y, &format!("{number:>2}"), style);
        }
    }

    fn draw_lines(&self, canvas: &mut Canvas) {
        let whole = self.scale.board();
        let shape = self.scale.shape;
        let strokes = |length: i32, per_box: usize, start: fn(Region) -> i32| -> Vec<_> {
            let stroke = |nth: usize| if nth.is_multiple_of(per_box) { Stroke::Heavy } else { Stroke::Thin };
            (0..shape.side())
                .map(|nth| (start(self.scale.cell(Cell::new(nth, nth))) - 1, stroke(nth)))
                .filter(|&(_, stroke)| stroke == Stroke::Heavy || self.scale.between == Between::Line)
                .chain([(length - 1, Stroke::Heavy)])
                .collect()
        };
        let uprights = strokes(whole.width, shape.columns(), |region| region.x);
        let levels = strokes(whole.height, shape.rows(), |region| region.y);
        let style = |stroke| if stroke == Stroke::Heavy { Style::new() } else { self.theme.faint };
        let part = |at: i32, length: i32| usize::from(at > 0) + usize::from(at == length - 1);
        for &(x, upright) in &uprights {
            canvas.fill(Region { x, width: 1, ..whole }, ['│', '┃'][upright as usize], style(upright));
        }
        for (y, level) in levels {
            canvas.fill(Region { y, height: 1, ..whole }, ['─', '━'][level as usize], style(level));
            for &(x, upright) in &uprights {
                let across = part(x, whole.width);
                let down = part(y, whole.height);
                let crossing = match (upright, level) {
                    (Stroke::Thin, Stroke::Thin) => '┼',
                    (Stroke::Thin, Stroke::Heavy) => ['┯', '┿', '┷'][down],
                    (Stroke::Heavy, Stroke::Thin) => ['┠', '╂', '┨'][across],
                    (Stroke::Heavy, Stroke::Heavy) => {
                        [['┏', '┳', '┓'], ['┣', '╋', '┫'], ['┗', '┻', '┛']][down][across]
                    }
                };
                canvas.put(x, y, crossing, style(upright.max(level)));
            }
        }
    }
}
