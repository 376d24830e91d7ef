//! One cell of the board: its symbol or marks, its signs, and the cursor.

use ratatui::style::{Modifier, Style};

use super::board::BoardPicture;
use super::scale::Between;
use super::small_print;
use crate::rules::Cell;
use crate::view::canvas::Canvas;
use crate::view::font::Font;
use crate::view::region::Region;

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

impl BoardPicture<'_> {
    pub fn draw_cell(&self, canvas: &mut Canvas, cell: Cell, look: &Look) {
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
