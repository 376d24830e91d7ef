//! One tile, in any form.

use ratatui::style::{Modifier, Style};

use super::geometry::form::{Form, Heading, Look};
use crate::rules::dominoes::Tile;
use crate::view::canvas::Canvas;
use crate::view::font::Font;
use crate::view::region::Region;
use crate::view::theme::Theme;

/// Why a tile stands out, wherever it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Plain,
    /// It is not judged, or cannot be played.
    Idle,
    /// At the cursor, or asked about.
    Current,
    /// It causes the illegal tile, or it has just turned round.
    Involved,
    Illegal,
}

impl Role {
    /// For a tile that is written as text.
    pub fn style(self, theme: &Theme) -> Style {
        match self {
            Self::Plain => Style::new(),
            Self::Idle => theme.faint,
            Self::Current => theme.cursor,
            Self::Involved => theme.cause.add_modifier(Modifier::UNDERLINED),
            Self::Illegal => theme.conflict,
        }
    }

    /// The corners, the two sides, and where the line between the halves meets them. No colour is needed.
    fn frame(self, theme: &Theme) -> ([char; 10], Style) {
        const LIGHT: [char; 10] = ['╭', '╮', '╰', '╯', '─', '│', '┬', '┴', '├', '┤'];
        const HEAVY: [char; 10] = ['┏', '┓', '┗', '┛', '━', '┃', '┯', '┷', '┠', '┨'];
        match self {
            Self::Plain => (LIGHT, Style::new()),
            Self::Idle => (LIGHT, theme.faint),
            Self::Current => (HEAVY, theme.pointer()),
            Self::Involved => (
                ['╔', '╗', '╚', '╝', '═', '║', '╤', '╧', '╟', '╢'],
                theme.cause.remove_modifier(Modifier::UNDERLINED),
            ),
            Self::Illegal => (HEAVY, theme.conflict.remove_modifier(Modifier::UNDERLINED)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Turnable,
    Asked,
    Illegal,
}

pub struct Drawing {
    pub form: Form,
    pub tile: Tile,
    pub region: Region,
    /// The way from its first number to its second.
    pub heading: Heading,
    pub role: Role,
    /// Stands on the line between the halves.
    pub mark: Option<Mark>,
}

impl Drawing {
    pub fn draw(&self, canvas: &mut Canvas, theme: &Theme) {
        let (region, middle, is_level) = (self.region, self.region.centre(1, 1), self.heading.is_level());
        if !region.overlaps(canvas.visible) {
            return;
        }
        let halves = [(self.tile.0, self.heading.turned(2)), (self.tile.1, self.heading)];
        let halves = halves.map(|(number, side)| (number, self.form.half(region, side)));
        let style = if self.form.look == Look::Compact {
            self.draw_brackets(canvas, theme)
        } else {
            self.draw_frame(canvas, theme)
        };
        let ink = if self.role == Role::Idle { style } else { style.patch(theme.strong) };
        for (number, half) in halves {
            let face = half.grown(-1, if self.form.look == Look::Compact { 0 } else { -1 });
            canvas.fill(face, ' ', ink);
            self.draw_number(canvas, face, number, ink);
        }
        let (symbol, style) = match self.mark {
            None => return,
            Some(Mark::Turnable) => (if is_level { '↔' } else { '↕' }, theme.pointer()),
            Some(Mark::Asked) => ('?', style),
            Some(Mark::Illegal) => ('!', style),
        };
        canvas.put(middle.x, middle.y, symbol, style);
    }

    fn draw_brackets(&self, canvas: &mut Canvas, theme: &Theme) -> Style {
        let (region, style) = (self.region, self.role.style(theme));
        if self.heading.is_level() {
            for (x, symbol) in [(region.x, '['), (region.centre(1, 1).x, '|'), (region.right() - 1, ']')] {
                canvas.put(x, region.y, symbol, style);
            }
        } else {
            canvas.fill(region, '─', style);
            for (y, [left, right]) in (region.y..).zip([['┌', '┐'], ['├', '┤'], ['└', '┘']]) {
                canvas.put(region.x, y, left, style);
                canvas.put(region.right() - 1, y, right, style);
            }
        }
        style
    }

    fn draw_frame(&self, canvas: &mut Canvas, theme: &Theme) -> Style {
        let (
            [top_left, top_right, bottom_left, bottom_right, level, upright, top, bottom, left, right],
            style,
        ) = self.role.frame(theme);
        let (region, middle) = (self.region, self.region.centre(1, 1));
        let (last_x, last_y) = (region.right() - 1, region.bottom() - 1);
        canvas.fill(region, level, style);
        canvas.fill(region.grown(0, -1), upright, style);
        canvas.fill(region.grown(-1, -1), if self.heading.is_level() { '│' } else { '─' }, style);
        let joints = match self.heading.is_level() {
            true => [(middle.x, region.y, top), (middle.x, last_y, bottom)],
            false => [(region.x, middle.y, left), (last_x, middle.y, right)],
        };
        let corners = [
            (region.x, region.y, top_left),
            (last_x, region.y, top_right),
            (region.x, last_y, bottom_left),
            (last_x, last_y, bottom_right),
        ];
        corners.into_iter().chain(joints).for_each(|(x, y, symbol)| canvas.put(x, y, symbol, style));
        style
    }

    fn draw_number(&self, canvas: &mut Canvas, face: Region, number: u128, ink: Style) {
        // `step` is the columns and rows from one place of a pattern to the next.
        let (pip, step) = match self.form.look {
            Look::Pips => ("●", 1),
            Look::LargePips => ("▐█▌", 2),
            Look::Compact | Look::Framed => return draw_digits(canvas, face, number, ink),
        };
        let pips_across = if number < 10 { 3 } else { 4 };
        let has_room = 2 * step * pips_across - 1 <= face.width;
        let pattern = usize::try_from(number).ok().and_then(|number| PIPS.get(number));
        let Some(rows) = pattern.filter(|_| has_room) else { return draw_digits(canvas, face, number, ink) };
        let middle = face.centre(pip.chars().count() as i32, 1);
        // Six pips run along the tile, so they turn with it.
        let rows =
            if number == 6 && self.heading.is_level() { &[" o o o ", "       ", " o o o "] } else { rows };
        for (down, row) in (-1..).zip(rows) {
            for (across, _) in (-3..).zip(row.chars()).filter(|&(_, spot)| spot == 'o') {
                canvas.text(middle.x + across * step, middle.y + down * step, pip, ink);
            }
        }
    }
}

fn draw_digits(canvas: &mut Canvas, face: Region, number: u128, ink: Style) {
    let text = number.to_string();
    let fits = |font: &Font| font.height() <= face.height && font.width(&text) <= face.width;
    [Font::Large, Font::Small].into_iter().find(fits).unwrap_or(Font::Plain).draw(canvas, face, &text, ink);
}

/// The patterns of a double-twelve set.
const PIPS: [[&str; 3]; 13] = [
    ["       ", "       ", "       "],
    ["       ", "   o   ", "       "],
    ["     o ", "       ", " o     "],
    ["     o ", "   o   ", " o     "],
    [" o   o ", "       ", " o   o "],
    [" o   o ", "   o   ", " o   o "],
    [" o   o ", " o   o ", " o   o "],
    [" o   o ", " o o o ", " o   o "],
    [" o o o ", " o   o ", " o o o "],
    [" o o o ", " o o o ", " o o o "],
    ["o o o o", "o     o", "o o o o"],
    ["o o o o", "o  o  o", "o o o o"],
    ["o o o o", "o o o o", "o o o o"],
];
