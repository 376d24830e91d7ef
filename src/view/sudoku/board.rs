//! The board: its lines, its numbers and its cells.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::scale::{Between, Scale};
use crate::notation::sudoku::Sheet;
use crate::rules::Cell;
use crate::rules::sudoku::Board;
use crate::view::canvas::{Canvas, Patch, Scroll};
use crate::view::font::Font;
use crate::view::split::rulers;
use crate::view::theme::Theme;

pub const RULER_WIDTH: u16 = 3;

/// Why a cell stands out. A later one wins over an earlier one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    #[default]
    Plain,
    /// It holds the symbol under the cursor.
    Echo,
    /// Two solutions differ here.
    Differs,
    Culprit,
    Conflict,
}

#[derive(Clone, Copy, Default)]
pub struct Look {
    pub role: Role,
    /// It lies in a unit that a conflict breaks.
    pub shaded: bool,
}

pub struct Picture<'a> {
    pub theme: &'a Theme,
    pub sheet: &'a Sheet,
    pub scale: Scale,
    pub cursor: Cell,
    /// In reading order.
    pub looks: Vec<Look>,
    pub solution: Option<&'a Board>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stroke {
    Thin,
    Heavy,
}

impl Picture<'_> {
    pub fn draw(&self, buffer: &mut Buffer, area: Rect, scroll: &mut Scroll) {
        let [top, left, window] = rulers(area, RULER_WIDTH);
        let (side, whole) = (self.sheet.board.side(), self.scale.board());
        let scroll = scroll.follow(window, whole, self.scale.cell(self.cursor).grown(1, 1));
        for nth in 0..side {
            let style = |at| self.theme.ruler(nth == at);
            let (patch, number) = (self.scale.cell(Cell::new(nth, nth)), (nth + 1).to_string());
            // Where two digits would run into the next number, every second one is enough.
            if self.scale.between != Between::Overlap || patch.width > 3 || nth < 9 || nth % 2 == 0 {
                let mut canvas = Canvas::new(buffer, top, Scroll { y: 0, ..scroll }, self.theme);
                Font::Plain.draw(
                    &mut canvas,
                    Patch { y: 0, height: 1, ..patch },
                    &number,
                    style(self.cursor.column),
                );
            }
            let mut canvas = Canvas::new(buffer, left, Scroll { x: 0, ..scroll }, self.theme);
            canvas.text(0, patch.centre(1, 1).y, &format!("{number:>2}"), style(self.cursor.row));
        }
        let mut canvas = Canvas::new(buffer, window, scroll, self.theme);
        self.draw_lines(&mut canvas);
        // Neighbours can share a column, and the one that matters more gets it.
        let mut cells: Vec<_> =
            (0..side * side).map(|index| (Cell::at(index, side), self.looks[index])).collect();
        cells.sort_by_key(|&(cell, look)| (cell == self.cursor, look.role, look.shaded));
        for (cell, look) in cells {
            if self.scale.cell(cell).overlaps(canvas.visible) {
                self.draw_cell(&mut canvas, cell, look);
            }
        }
        canvas.hint_at_more(whole, self.theme.cursor);
    }

    fn draw_lines(&self, canvas: &mut Canvas) {
        let (whole, shape) = (self.scale.board(), self.scale.shape);
        let strokes = |length: i32, per_box: usize, start: fn(Patch) -> i32| -> Vec<_> {
            let stroke = |nth: usize| if nth.is_multiple_of(per_box) { Stroke::Heavy } else { Stroke::Thin };
            (0..shape.side())
                .map(|nth| (start(self.scale.cell(Cell::new(nth, nth))) - 1, stroke(nth)))
                .filter(|&(_, stroke)| stroke == Stroke::Heavy || self.scale.between == Between::Line)
                .chain([(length - 1, Stroke::Heavy)])
                .collect()
        };
        let uprights = strokes(whole.width, shape.columns(), |patch| patch.x);
        let levels = strokes(whole.height, shape.rows(), |patch| patch.y);
        let style = |stroke| if stroke == Stroke::Heavy { Style::new() } else { self.theme.faint };
        let part = |at: i32, length: i32| usize::from(at > 0) + usize::from(at == length - 1);
        for &(x, upright) in &uprights {
            canvas.fill(Patch { x, width: 1, ..whole }, ['│', '┃'][upright as usize], style(upright));
        }
        for (y, level) in levels {
            canvas.fill(Patch { y, height: 1, ..whole }, ['─', '━'][level as usize], style(level));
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

    fn draw_cell(&self, canvas: &mut Canvas, cell: Cell, Look { role, shaded }: Look) {
        let (theme, patch, given) = (self.theme, self.scale.cell(cell), self.sheet.board.get(cell));
        let value = self.solution.map_or(given, |solution| solution.get(cell));
        let (ground, markers) = match role {
            Role::Conflict if cell == self.cursor => (Some(theme.conflict), ['[', ']']),
            _ if cell == self.cursor => (Some(theme.cursor), ['[', ']']),
            Role::Conflict => (Some(theme.conflict), ['!', '!']),
            Role::Culprit => (Some(theme.cause.add_modifier(Modifier::REVERSED)), ['*', '*']),
            Role::Differs if value > 0 => (None, [' ', '?']),
            _ => (None, [' ', ' ']),
        };
        let ink = ground.unwrap_or_else(|| {
            let ink = match role {
                Role::Echo => theme.pointer().add_modifier(Modifier::UNDERLINED),
                Role::Differs => theme.accent,
                _ if given > 0 => theme.strong,
                _ if value > 0 => theme.accent.add_modifier(Modifier::ITALIC),
                _ => theme.faint,
            };
            Style { bg: theme.shade.0.bg.filter(|_| shaded), ..ink }
        });
        // An underline through every row of a large symbol would strike it out.
        let is_plain = self.scale.font == Font::Plain;
        let upright =
            |style: Style| if is_plain { style } else { style.remove_modifier(Modifier::UNDERLINED) };
        match ground {
            Some(ground) => canvas.fill(patch, ' ', upright(ground)),
            None if shaded => canvas.fill(patch, theme.shade.1, theme.shade.0),
            None => {}
        }
        match (value, role) {
            (0, Role::Differs) => self.scale.font.draw(canvas, patch, "?", upright(ink)),
            (0, _) => Font::Plain.draw(canvas, patch, "·", upright(ink)),
            _ => self.scale.font.draw(canvas, patch, &self.sheet.symbol(value), upright(ink)),
        }
        let markers =
            if role == Role::Echo && ground.is_none() && !is_plain { ['›', '‹'] } else { markers };
        // The cursor's brackets keep its colour and a cell's full height, so that it shows on a conflict too.
        let (rows, style) =
            if cell == self.cursor { (patch, theme.cursor) } else { (patch.centre(1, 1), upright(ink)) };
        for (x, marker) in [patch.x, patch.right() - 1].into_iter().zip(markers).filter(|&(_, it)| it != ' ')
        {
            canvas.fill(Patch { x, width: 1, ..rows }, ' ', style);
            canvas.put(x, patch.centre(1, 1).y, marker, style);
        }
    }
}
