//! Drawing in a picture's own coordinates, through a window that may show only a part of it.

use std::ops::Range;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};

use super::region::Region;
use super::theme::Theme;

/// The picture's coordinates at the top left of its window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scroll {
    pub x: i32,
    pub y: i32,
}

impl Scroll {
    /// Centres a picture that fits. Otherwise moves as little as keeps `focus` in sight.
    pub fn follow(&mut self, window: Rect, picture: Region, focus: Region) -> Self {
        let along = |at: i32, room: i32, all: Range<i32>, wanted: Range<i32>| match all.end - all.start {
            length if length <= room => all.start - (room - length) / 2,
            _ => {
                let margin = ((room - (wanted.end - wanted.start)) / 2).clamp(0, room / 6 + 1);
                at.max(wanted.end + margin - room).min(wanted.start - margin).clamp(all.start, all.end - room)
            }
        };
        self.x = along(self.x, window.width.into(), picture.x..picture.right(), focus.x..focus.right());
        self.y = along(self.y, window.height.into(), picture.y..picture.bottom(), focus.y..focus.bottom());
        *self
    }
}

fn paint(cell: &mut Cell, symbol: char, style: Style) {
    cell.set_char(symbol);
    cell.fg = style.fg.unwrap_or_default();
    cell.bg = style.bg.unwrap_or_default();
    cell.modifier = style.add_modifier;
}

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    window: Rect,
    /// The part of the picture that shows.
    pub visible: Region,
    base: Style,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, window: Rect, scroll: Scroll, theme: &Theme) -> Self {
        let window = window.intersection(buffer.area);
        let visible = Region::new(scroll.x, scroll.y, window.width.into(), window.height.into());
        Self { buffer, window, visible, base: theme.text }
    }

    /// Replaces what is there, style and all.
    pub fn put(&mut self, x: i32, y: i32, symbol: char, style: Style) {
        let style = self.base.patch(style);
        if let Some(cell) = self.cell(x, y) {
            paint(cell, symbol, style);
        }
    }

    pub fn fill(&mut self, region: Region, symbol: char, style: Style) {
        let seen = self.visible;
        let mut filling = Cell::EMPTY;
        paint(&mut filling, symbol, self.base.patch(style));
        let left = region.x.max(seen.x);
        let right = region.right().min(seen.right());
        for y in region.y.max(seen.y)..region.bottom().min(seen.bottom()) {
            if let Some(start) = self.index(left, y).filter(|_| left < right) {
                self.buffer.content[start..][..(right - left) as usize].fill(filling.clone());
            }
        }
    }

    /// Where a point is on the screen, if it is in sight.
    pub fn on_screen(&self, x: i32, y: i32) -> Option<Position> {
        let across = x - self.visible.x;
        let down = y - self.visible.y;
        let is_in_sight =
            (0..self.visible.width).contains(&across) && (0..self.visible.height).contains(&down);
        is_in_sight.then(|| Position::new(self.window.x + across as u16, self.window.y + down as u16))
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        self.on_screen(x, y).map(|place| self.buffer.index_of(place.x, place.y))
    }

    fn cell(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        self.index(x, y).map(|index| &mut self.buffer.content[index])
    }

    /// What is drawn at a point, if that is in sight.
    pub fn symbol(&self, x: i32, y: i32) -> Option<char> {
        self.buffer.content[self.index(x, y)?].symbol().chars().next()
    }

    /// Underlines the first row of a region. Blank cells also take `style`, and the others keep their own.
    pub fn underline(&mut self, region: Region, style: Style) {
        for x in region.x..region.right() {
            if let Some(cell) = self.cell(x, region.y) {
                let own = if cell.symbol() == " " { style } else { Style::new() };
                cell.set_style(own.add_modifier(Modifier::UNDERLINED));
            }
        }
    }

    /// Writes text in which every character is one column wide, as in the program's own texts.
    pub fn text(&mut self, x: i32, y: i32, text: &str, style: Style) {
        (x..).zip(text.chars()).for_each(|(x, symbol)| self.put(x, y, symbol, style));
    }

    /// Draws an arrow at each side on which the picture continues out of sight.
    pub fn hint_at_more(&mut self, picture: Region, style: Style) {
        let seen = self.visible;
        let middle = self.visible.centre(1, 1);
        for (goes_on, x, y, arrow) in [
            (picture.x < seen.x, seen.x, middle.y, '◀'),
            (picture.right() > seen.right(), seen.right() - 1, middle.y, '▶'),
            (picture.y < seen.y, middle.x, seen.y, '▲'),
            (picture.bottom() > seen.bottom(), middle.x, seen.bottom() - 1, '▼'),
        ] {
            if goes_on {
                self.put(x, y, arrow, style);
            }
        }
    }
}
