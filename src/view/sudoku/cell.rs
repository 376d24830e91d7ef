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
pub enum Emphasis {
    #[default]
    Plain,
    /// The cell holds the same symbol as the cell at the cursor.
    Echo,
    /// A given whose partner in the setter's symmetry is empty.
    Unpaired,
    /// The hint rests on this cell.
    Reason,
    /// Two solutions differ here.
    Differs,
    /// The cell that the hint is about.
    Hinted,
    /// A chain puts a value here. Its first cell holds the supposition.
    Supposed {
        order: usize,
        value: u8,
    },
    /// A chain leaves this cell without a candidate.
    DeadEnd,
    /// A clue that the puzzle can do without.
    Redundant,
    Culprit,
    Conflict,
}

#[derive(Clone, Default)]
pub struct Look {
    pub emphasis: Emphasis,
    /// The pencil marks of an empty cell.
    pub small_print: Vec<u8>,
    /// The marks that the hint rests on, and those that it removes.
    pub reasons: Vec<u8>,
    pub struck: Vec<u8>,
}

impl Look {
    /// The width that the cell's contents need, counted in marks.
    pub fn marks_wide(&self) -> usize {
        if let Emphasis::Supposed { .. } = self.emphasis { "(12) 9".len() } else { self.small_print.len() }
    }
}

impl BoardPicture<'_> {
    pub fn draw_cell(&self, canvas: &mut Canvas, cell: Cell, look: &Look) {
        let region = self.scale.cell(cell);
        let font = self.scale.font;
        let value = match look.emphasis {
            Emphasis::Supposed { value, .. } => value,
            _ => self.solution.unwrap_or(&self.sheet.board).get(cell),
        };
        // On a fill, a large symbol would leave only its holes to be seen.
        let is_large = font != Font::Plain;
        let ground = self.ground(cell, look).filter(|_| !is_large || value == 0);
        let ink = ground.unwrap_or_else(|| self.ink(cell, value, look));
        let is_underlined = ink.add_modifier.contains(Modifier::UNDERLINED);
        let ink = if is_large { ink.remove_modifier(Modifier::UNDERLINED) } else { ink };

        if ground.is_some() {
            canvas.fill(region, ' ', ink);
        }
        match (value, look.emphasis) {
            (_, Emphasis::Supposed { order, .. }) => self.draw_supposed(canvas, region, order, value, ink),
            (0, _) if !look.small_print.is_empty() => small_print::draw(self, canvas, region, look, ink),
            (0, Emphasis::Differs) => font.draw(canvas, region, "?", ink),
            (0, _) => Font::Plain.draw(canvas, region, "·", ink),
            _ => font.draw(canvas, region, &self.sheet.symbol(value), ink),
        }
        if is_large && is_underlined && value > 0 {
            canvas.underline(Region { y: region.bottom() - 1, ..region }, ink);
        }

        // Large type is never bold, so an entry needs a sign. In the corner it is no part of the number.
        if is_large && self.is_entry(cell) {
            canvas.put(region.x, region.y, '•', ink);
        }

        // A conflict has to show from the back row, so its signs run down the whole cell.
        let rows = if look.emphasis == Emphasis::Conflict { region } else { region.centre(region.width, 1) };
        let signs = self.signs(value, look);
        for (x, sign) in [region.x, region.right() - 1].into_iter().zip(signs) {
            sign.into_iter().for_each(|sign| canvas.fill(Region { x, width: 1, ..rows }, sign, ink));
        }
        if Some(cell) == self.cursor {
            for (side, bracket) in self.brackets(region, look, signs, ['[', ']']) {
                canvas.fill(side, ' ', self.theme.cursor);
                canvas.fill(side.centre(1, 1), bracket, self.theme.cursor);
            }
        } else if Some(cell) == self.partner {
            for (side, bracket) in self.brackets(region, look, signs, ['(', ')']) {
                canvas.fill(side, bracket, self.theme.pointer());
            }
        }
    }

    /// `(2) 9` is the second cell of a chain, with a 9. Large type has the number in its corner.
    fn draw_supposed(&self, canvas: &mut Canvas, cell: Region, order: usize, value: u8, ink: Style) {
        let font = self.scale.font;
        let symbol = self.sheet.symbol(value);
        if font == Font::Plain {
            let numbered = format!("({order}) {symbol}");
            let has_room = font.width(&numbered) <= self.scale.inner_width();
            return font.draw(canvas, cell, if has_room { &numbered } else { &symbol }, ink);
        }
        font.draw(canvas, cell, &symbol, ink);
        canvas.text(cell.x, cell.y, &order.to_string(), ink.add_modifier(Modifier::REVERSED));
    }

    /// The columns for two brackets as tall as the cell.
    /// They stand on the lines around the cell if it is in large type or needs its whole width.
    fn brackets(
        &self,
        cell: Region,
        look: &Look,
        signs: [Option<char>; 2],
        [left, right]: [char; 2],
    ) -> [(Region, char); 2] {
        let is_full = signs != [None; 2] || !self.has_room_beside(look);
        let has_lines = self.scale.between == Between::Line;
        let is_outside = has_lines && (is_full || self.scale.font != Font::Plain);
        let around = if is_outside { cell.grown(1, 0) } else { cell };
        // Without lines, one bracket gives way to the cell's sign.
        let right = if has_lines { right } else { signs[1].unwrap_or(right) };
        [(around.x, left), (around.right() - 1, right)]
            .map(|(x, bracket)| (Region { x, width: 1, ..around }, bracket))
    }

    fn ground(&self, cell: Cell, look: &Look) -> Option<Style> {
        match look.emphasis {
            Emphasis::Conflict | Emphasis::DeadEnd => Some(self.theme.conflict),
            Emphasis::Supposed { order: 1, .. } => Some(self.theme.cause.add_modifier(Modifier::REVERSED)),
            Emphasis::Hinted | Emphasis::Supposed { .. } => {
                Some(self.theme.aid.add_modifier(Modifier::REVERSED))
            }
            // On the cursor's fill, a highlighted mark would not stand out.
            _ if !look.struck.is_empty() || !look.reasons.is_empty() => None,
            _ => (Some(cell) == self.cursor).then_some(self.theme.cursor),
        }
    }

    /// Whether the cell's contents leave a column free on each side.
    fn has_room_beside(&self, look: &Look) -> bool {
        let marks = look.marks_wide();
        marks == 0 || self.scale.font == Font::Plain && marks + 2 <= self.scale.marks_in_a_row()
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
        match look.emphasis {
            Emphasis::Plain | Emphasis::Hinted => written,
            Emphasis::Echo => written.add_modifier(Modifier::UNDERLINED),
            Emphasis::Reason => written.patch(theme.aid).add_modifier(Modifier::UNDERLINED),
            Emphasis::Unpaired
            | Emphasis::Redundant
            | Emphasis::Culprit
            | Emphasis::Supposed { order: 1, .. } => theme.cause,
            Emphasis::Differs | Emphasis::Supposed { .. } => theme.aid,
            Emphasis::Conflict | Emphasis::DeadEnd => theme.bad,
        }
    }

    /// The signs left and right of a symbol, which show its emphasis without colour.
    fn signs(&self, value: u8, look: &Look) -> [Option<char>; 2] {
        match look.emphasis {
            Emphasis::Conflict => [Some('!'); 2],
            Emphasis::DeadEnd if self.has_room_beside(look) => [Some('!'); 2],
            Emphasis::Hinted if self.has_room_beside(look) => [Some('›'), Some('‹')],
            Emphasis::Culprit => [None, Some('*')],
            Emphasis::Unpaired => [None, Some('°')],
            Emphasis::Redundant => [None, Some('~')],
            Emphasis::Differs if value > 0 => [None, Some('?')],
            _ => [None; 2],
        }
    }
}
