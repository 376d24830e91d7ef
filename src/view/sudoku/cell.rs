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
    /// It holds the symbol under the cursor.
    Echo,
    /// The hint rests on it.
    Reason,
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
        let (region, font) = (self.scale.cell(cell), self.scale.font);
        let value = self.solution.unwrap_or(&self.sheet.board).get(cell);
        // On a fill, a large symbol would leave only its holes to be seen.
        let is_large = font != Font::Plain;
        let ground = self.ground(cell, look).filter(|_| !is_large || value == 0);
        let ink = ground.unwrap_or_else(|| self.ink(cell, value, look));
        let is_underlined = ink.add_modifier.contains(Modifier::UNDERLINED);
        let ink = if is_large { ink.remove_modifier(Modifier::UNDERLINED) } else { ink };

        if ground.is_some() {
            canvas.fill(region, ' ', ink);
        } else if look.shaded {
            canvas.fill(region, self.shade.1, self.shade.0);
            if is_large && (value > 0 || !look.small_print.is_empty()) {
                canvas.fill(region.grown(-1, 0), ' ', ink);
            }
        }
        match (value, look.role) {
            (0, _) if !look.small_print.is_empty() => {
                small_print::draw(self, canvas, region, &look.small_print, ink)
            }
            (0, Role::Differs) => font.draw(canvas, region, "?", ink),
            (0, _) => Font::Plain.draw(canvas, region, "·", ink),
            _ => font.draw(canvas, region, &self.sheet.symbol(value), ink),
        }
        if is_large && is_underlined && value > 0 {
            canvas.underline(Region { y: region.bottom() - 1, ..region }, ink);
        }

        // A conflict has to show from the back row, so its signs run down the whole cell.
        let rows = if look.role == Role::Conflict { region } else { region.centre(region.width, 1) };
        let signs = self.signs(cell, value, look);
        for (x, sign) in [region.x, region.right() - 1].into_iter().zip(signs) {
            sign.into_iter().for_each(|sign| canvas.fill(Region { x, width: 1, ..rows }, sign, ink));
        }
        if Some(cell) == self.cursor {
            self.draw_cursor(canvas, region, look, signs);
        }
    }

    /// Brackets as tall as the cell. They stand on its lines if it needs its whole width itself.
    fn draw_cursor(&self, canvas: &mut Canvas, cell: Region, look: &Look, signs: [Option<char>; 2]) {
        let is_full = signs != [None; 2] || look.small_print.len() + 2 > self.scale.marks_in_a_row();
        let has_lines = self.scale.between == Between::Line;
        let is_outside = has_lines && (is_full || self.scale.font != Font::Plain);
        let around = if is_outside { cell.grown(1, 0) } else { cell };
        // Without lines, one bracket gives way to the cell's sign.
        let right = if has_lines { ']' } else { signs[1].unwrap_or(']') };
        for (x, bracket) in [(around.x, '['), (around.right() - 1, right)] {
            canvas.fill(Region { x, width: 1, ..around }, ' ', self.theme.cursor);
            canvas.put(x, around.centre(1, 1).y, bracket, self.theme.cursor);
        }
    }

    fn ground(&self, cell: Cell, look: &Look) -> Option<Style> {
        match look.role {
            Role::Conflict => Some(self.theme.conflict),
            Role::Hinted => Some(self.theme.aid.add_modifier(Modifier::REVERSED)),
            _ => (Some(cell) == self.cursor).then_some(self.theme.cursor),
        }
    }

    fn is_entry(&self, cell: Cell) -> bool {
        self.sheet.board.get(cell) != 0 && self.sheet.puzzle().get(cell) == 0
    }

    fn ink(&self, cell: Cell, value: u8, look: &Look) -> Style {
        let theme = self.theme;
        let written = match value {
            0 if look.small_print.is_empty() => theme.faint,
            0 => Style::new(),
            _ if self.sheet.board.get(cell) != value => theme.aid,
            _ if self.is_entry(cell) => theme.accent,
            _ => theme.strong,
        };
        let ink = match look.role {
            Role::Plain | Role::Hinted => written,
            Role::Echo => written.add_modifier(Modifier::UNDERLINED),
            Role::Reason => written.patch(theme.aid).add_modifier(Modifier::UNDERLINED),
            Role::Differs => theme.aid,
            Role::Redundant | Role::Culprit => theme.cause,
            Role::Conflict => theme.bad,
        };
        Style { bg: self.shade.0.bg.filter(|_| look.shaded), ..ink }
    }

    /// They stand left and right of a symbol, and say without colour what its style says with it.
    fn signs(&self, cell: Cell, value: u8, look: &Look) -> [Option<char>; 2] {
        // Large type is never bold, so an entry needs a sign there.
        let left = (self.scale.font != Font::Plain && self.is_entry(cell)).then_some('+');
        match look.role {
            Role::Conflict => [Some('!'); 2],
            Role::Hinted if look.small_print.is_empty() => [Some('›'), Some('‹')],
            Role::Culprit => [left, Some('*')],
            Role::Redundant => [left, Some('~')],
            Role::Differs if value > 0 => [left, Some('?')],
            _ => [left, None],
        }
    }
}
