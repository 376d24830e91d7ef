//! The board: its lines, its numbers and its cells.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::scale::{Between, Scale};
use super::small_print;
use crate::notation::sudoku::Sheet;
use crate::rules::Cell;
use crate::rules::sudoku::Board;
use crate::view::canvas::{Canvas, Scroll};
use crate::view::font::Font;
use crate::view::region::Region;
use crate::view::split::Frame;
use crate::view::theme::Theme;

pub const RULER_WIDTH: u16 = 3;

/// Why a cell stands out. A later one wins over an earlier one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    #[default]
    Plain,
    /// It holds the symbol under the cursor, or is a reason for the hint.
    Echo,
    /// Two solutions differ here.
    Differs,
    /// The cell that the hint is about.
    Hinted,
    /// A clue that the puzzle can do without.
    Redundant,
    Culprit,
    Conflict,
}

#[derive(Clone, Default)]
pub struct Look {
    pub role: Role,
    /// It lies in a unit that a conflict breaks, or that the hint is about.
    pub shaded: bool,
    /// The pencil marks or candidates of an empty cell.
    pub small_print: Vec<u8>,
}

pub struct BoardPicture<'a> {
    pub theme: &'a Theme,
    pub sheet: &'a Sheet,
    pub scale: Scale,
    pub cursor: Option<Cell>,
    /// In reading order.
    pub looks: Vec<Look>,
    pub solution: Option<&'a Board>,
    /// The style of a shaded unit, and what its empty space is filled with.
    pub shade: (Style, char),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stroke {
    Thin,
    Heavy,
}

impl BoardPicture<'_> {
    pub fn draw(&self, buffer: &mut Buffer, area: Rect, scroll: &mut Scroll) {
        let (side, whole) = (self.sheet.board.side(), self.scale.board());
        let frame = Frame::new(area, RULER_WIDTH, 1, whole);
        let focus = self.scale.cell(self.cursor.unwrap_or_default()).grown(1, 1);
        let scroll = scroll.follow(frame.window, whole, focus);
        self.draw_numbers(buffer, &frame, scroll);

        let mut canvas = Canvas::new(buffer, frame.window, scroll, self.theme);
        self.draw_lines(&mut canvas);
        // Neighbours can share a column, and the one that matters more gets it.
        let mut cells: Vec<_> =
            self.looks.iter().zip(0..).map(|(look, index)| (Cell::at(index, side), look)).collect();
        cells.sort_by_key(|&(cell, look)| (Some(cell) == self.cursor, look.role, look.shaded));
        for (cell, look) in cells {
            // Half a number would read as another number.
            let region = self.scale.cell(cell);
            if region.overlaps(canvas.visible) && canvas.visible.spans_width_of(region.grown(-1, 0)) {
                self.draw_cell(&mut canvas, cell, look);
            }
        }
        frame.draw_arrows(buffer, whole, scroll, self.theme);
    }

    fn draw_numbers(&self, buffer: &mut Buffer, frame: &Frame, scroll: Scroll) {
        for nth in 0..self.sheet.board.side() {
            let (region, number) = (self.scale.cell(Cell::new(nth, nth)), (nth + 1).to_string());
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
        let (whole, shape) = (self.scale.board(), self.scale.shape);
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
                let (across, down) = (part(x, whole.width), part(y, whole.height));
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

    fn draw_cell(&self, canvas: &mut Canvas, cell: Cell, look: &Look) {
        let (theme, region, font) = (self.theme, self.scale.cell(cell), self.scale.font);
        let value = self.solution.unwrap_or(&self.sheet.board).get(cell);
        let has_cursor = Some(cell) == self.cursor;
        let ground = match look.role {
            Role::Conflict => Some(theme.conflict),
            Role::Hinted => Some(theme.agreement),
            _ => has_cursor.then_some(theme.cursor),
        };
        let mut ink = ground.unwrap_or_else(|| self.ink(cell, value, look));
        if font != Font::Plain {
            // An underline through every row of a large symbol would strike it out.
            ink = ink.remove_modifier(Modifier::UNDERLINED);
        }
        if ground.is_some() {
            canvas.fill(region, ' ', ink);
        } else if look.shaded {
            canvas.fill(region, self.shade.1, self.shade.0);
        }
        match (value, look.role) {
            (0, _) if !look.small_print.is_empty() => {
                small_print::draw(self, canvas, region, &look.small_print, ink)
            }
            (0, Role::Differs) => font.draw(canvas, region, "?", ink),
            (0, _) => Font::Plain.draw(canvas, region, "·", ink),
            _ => font.draw(canvas, region, &self.sheet.symbol(value), ink),
        }

        let middle = region.centre(1, 1).y;
        let is_full_width =
            font == Font::Plain && value == 0 && look.small_print.len() as i32 == self.scale.inner_width();
        for (x, marker) in
            [region.x, region.right() - 1].into_iter().zip(self.markers(cell, value, look.role))
        {
            match marker {
                ' ' => {}
                '[' | ']' if is_full_width && self.scale.between == Between::Line => {}
                // The cursor keeps its colour and a cell's full height, so that it shows on a conflict too.
                '[' | ']' => {
                    canvas.fill(Region { x, width: 1, ..region }, ' ', theme.cursor);
                    canvas.put(x, middle, marker, theme.cursor);
                }
                _ => canvas.put(x, middle, marker, ink),
            }
        }
    }

    fn is_entry(&self, cell: Cell) -> bool {
        self.sheet.board.get(cell) != 0 && self.sheet.puzzle().get(cell) == 0
    }

    fn ink(&self, cell: Cell, value: u8, look: &Look) -> Style {
        let theme = self.theme;
        let written = match value {
            0 if look.small_print.is_empty() => theme.faint,
            _ if self.sheet.puzzle().get(cell) == 0 => theme.accent,
            _ => theme.strong,
        };
        let ink = match look.role {
            // Among entries, a given must keep its own colour.
            Role::Echo if self.sheet.givens.is_some() => written.add_modifier(Modifier::UNDERLINED),
            Role::Echo => written.patch(theme.accent).add_modifier(Modifier::UNDERLINED),
            Role::Differs => theme.accent,
            Role::Redundant | Role::Culprit => theme.cause,
            Role::Plain | Role::Hinted | Role::Conflict => written,
        };
        Style { bg: self.shade.0.bg.filter(|_| look.shaded), ..ink }
    }

    /// The signs left and right of a symbol, which say without colour what its style says with it.
    fn markers(&self, cell: Cell, value: u8, role: Role) -> [char; 2] {
        let is_large = self.scale.font != Font::Plain;
        // Large type is never bold, so an entry needs a sign there.
        let left = if is_large && self.is_entry(cell) { '+' } else { ' ' };
        let [left, right] = match role {
            Role::Conflict => ['!', '!'],
            Role::Hinted => ['›', '‹'],
            Role::Culprit => [left, '*'],
            Role::Redundant => [left, '~'],
            Role::Differs if value > 0 => [left, '?'],
            Role::Echo if is_large => [left, '‹'],
            _ => [left, ' '],
        };
        if Some(cell) != self.cursor {
            return [left, right];
        }
        ['[', if role >= Role::Redundant { right } else { ']' }]
    }
}
