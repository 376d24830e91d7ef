//! Drawing in a picture's own coordinates, through a window that may show only a part of it.

use std::num::NonZeroU16;
use std::ops::Range;

use ratatui::buffer::{Buffer, Cell, CellDiffOption};
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::theme::Theme;

/// A rectangle in a picture, which unlike the screen has negative coordinates and no size limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Patch {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Patch {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn grown(self, across: i32, down: i32) -> Self {
        Self::new(self.x - across, self.y - down, self.width + 2 * across, self.height + 2 * down)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right() && other.x < self.right() && self.y < other.bottom() && other.y < self.bottom()
    }

    pub fn spans_width_of(self, other: Self) -> bool {
        self.x <= other.x && other.right() <= self.right()
    }

    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// A patch of that size in the middle of this one.
    pub fn centre(self, width: i32, height: i32) -> Self {
        Self::new(
            self.x + (self.width - width).div_euclid(2),
            self.y + (self.height - height).div_euclid(2),
            width,
            height,
        )
    }
}

/// The picture's coordinates at the top left of its window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scroll {
    pub x: i32,
    pub y: i32,
}

impl Scroll {
    /// Centres a picture that fits. Otherwise moves as little as keeps `focus` in sight.
    pub fn follow(&mut self, window: Rect, picture: Patch, focus: Patch) -> Self {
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

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    window: Rect,
    /// The part of the picture that shows.
    pub visible: Patch,
    base: Style,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, window: Rect, scroll: Scroll, theme: &Theme) -> Self {
        let window = window.intersection(buffer.area);
        let visible = Patch::new(scroll.x, scroll.y, window.width.into(), window.height.into());
        Self { buffer, window, visible, base: theme.text }
    }

    /// Replaces what is there, style and all.
    pub fn put(&mut self, x: i32, y: i32, symbol: char, style: Style) {
        self.fill(Patch::new(x, y, 1, 1), symbol, style);
    }

    pub fn fill(&mut self, patch: Patch, symbol: char, style: Style) {
        let seen = self.visible;
        let mut filling = Cell::EMPTY;
        filling.set_char(symbol).set_style(self.base).set_style(style);
        // Otherwise every frame looks up the width of every line and block again.
        if ('\u{2500}'..='\u{259f}').contains(&symbol) {
            filling.set_diff_option(CellDiffOption::ForcedWidth(NonZeroU16::MIN));
        }
        for y in patch.y.max(seen.y)..patch.bottom().min(seen.bottom()) {
            for x in patch.x.max(seen.x)..patch.right().min(seen.right()) {
                self.cell(x, y).into_iter().for_each(|cell| cell.clone_from(&filling));
            }
        }
    }

    fn cell(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        let on_screen =
            || (self.window.x + (x - self.visible.x) as u16, self.window.y + (y - self.visible.y) as u16);
        let position = self.visible.overlaps(Patch::new(x, y, 1, 1)).then(on_screen)?;
        self.buffer.cell_mut(position)
    }

    /// Underlines what is in the first row of a patch, and its blanks in `style`.
    pub fn underline(&mut self, patch: Patch, style: Style) {
        for x in patch.x..patch.right() {
            if let Some(cell) = self.cell(x, patch.y) {
                let own = if cell.symbol() == " " { style } else { Style::new() };
                cell.set_style(own.add_modifier(Modifier::UNDERLINED));
            }
        }
    }

    /// For the program's own text, in which every character is one column wide.
    pub fn text(&mut self, x: i32, y: i32, text: &str, style: Style) {
        (x..).zip(text.chars()).for_each(|(x, symbol)| self.put(x, y, symbol, style));
    }

    /// Points to each side on which the picture goes on.
    pub fn hint_at_more(&mut self, picture: Patch, style: Style) {
        let (seen, middle) = (self.visible, self.visible.centre(1, 1));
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
