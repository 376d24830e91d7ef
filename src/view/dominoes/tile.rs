//! One tile, in any form.

use ratatui::style::{Modifier, Style};

use super::geometry::form::{Heading, TileFace, TileForm};
use crate::rules::dominoes::Tile;
use crate::view::canvas::Canvas;
use crate::view::font::Font;
use crate::view::region::Region;
use crate::view::theme::Theme;

/// Why a tile stands out, wherever it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    /// The tile is not judged, so it appears in the sequence but not on the table.
    Idle,
    /// The tile is at the cursor, or the room is asked about it.
    Current,
    /// The tile helps to make another one illegal, is named in a step's answer, or has just turned round.
    Involved,
    Illegal,
}

impl Emphasis {
    /// The style of a tile that is written as text.
    pub fn style(self, theme: &Theme) -> Style {
        match self {
            Self::Plain => Style::new(),
            Self::Idle => theme.faint,
            Self::Current => theme.cursor,
            Self::Involved => theme.cause.add_modifier(Modifier::UNDERLINED),
            Self::Illegal => theme.conflict,
        }
    }

    /// The tile's border and its style. Borders differ in their lines, so that they show without colour.
    fn frame(self, theme: &Theme) -> (&'static TileBorder, Style) {
        let (frame, style) = match self {
            Self::Plain => (&LIGHT, Style::new()),
            Self::Idle => (&LIGHT, theme.faint),
            Self::Current => (&HEAVY, theme.pointer()),
            Self::Involved => (&DOUBLE, theme.cause),
            Self::Illegal => (&HEAVY, theme.bad),
        };
        (frame, style.remove_modifier(Modifier::UNDERLINED))
    }

    /// Adds a stroke towards `heading` to one cell of a frame that is already drawn.
    pub fn draw_link(self, canvas: &mut Canvas, theme: &Theme, cell: Region, heading: Heading) {
        let (frame, style) = self.frame(theme);
        let meets_divider = canvas.symbol(cell.x, cell.y) == Some(frame.stroke(heading.turned(2)));
        let symbol = match heading {
            _ if !meets_divider => frame.stroke(heading),
            Heading::East | Heading::West => frame.crossings[0],
            Heading::South | Heading::North => frame.crossings[1],
        };
        canvas.put(cell.x, cell.y, symbol, style);
    }
}

struct TileBorder {
    /// In reading order.
    corners: [char; 4],
    level: char,
    upright: char,
    /// A side from which a thin line branches off, for each direction in `Heading::ALL`.
    strokes: [char; 4],
    /// An upright and a level side that a thin line crosses.
    crossings: [char; 2],
}

impl TileBorder {
    fn stroke(&self, heading: Heading) -> char {
        self.strokes[heading as usize]
    }
}

const LIGHT: TileBorder = TileBorder {
    corners: ['╭', '╮', '╰', '╯'],
    level: '─',
    upright: '│',
    strokes: ['├', '┬', '┤', '┴'],
    crossings: ['┼', '┼'],
};
const HEAVY: TileBorder = TileBorder {
    corners: ['┏', '┓', '┗', '┛'],
    level: '━',
    upright: '┃',
    strokes: ['┠', '┯', '┨', '┷'],
    crossings: ['╂', '┿'],
};
const DOUBLE: TileBorder = TileBorder {
    corners: ['╔', '╗', '╚', '╝'],
    level: '═',
    upright: '║',
    strokes: ['╟', '╤', '╢', '╧'],
    crossings: ['╫', '╪'],
};

pub struct TilePicture {
    pub form: TileForm,
    pub tile: Tile,
    pub region: Region,
    /// The way from its first number to its second.
    pub heading: Heading,
    pub emphasis: Emphasis,
}

impl TilePicture {
    pub fn draw(&self, canvas: &mut Canvas, theme: &Theme) {
        let region = self.region;
        if !region.overlaps(canvas.visible) {
            return;
        }
        let halves = [(self.tile.0, self.heading.turned(2)), (self.tile.1, self.heading)];
        let halves = halves.map(|(number, side)| (number, self.form.half(region, side)));
        let style = if self.form.face == TileFace::Compact {
            self.draw_brackets(canvas, theme)
        } else {
            self.draw_frame(canvas, theme)
        };
        let ink = style.patch(theme.strong);
        for (number, half) in halves {
            let inside = half.grown(-1, if self.form.face == TileFace::Compact { 0 } else { -1 });
            canvas.fill(inside, ' ', ink);
            self.draw_number(canvas, inside, number, ink);
        }
    }

    fn draw_brackets(&self, canvas: &mut Canvas, theme: &Theme) -> Style {
        let region = self.region;
        let style = self.emphasis.style(theme);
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
        let (frame, style) = self.emphasis.frame(theme);
        let region = self.region;
        let middle = self.region.centre(1, 1);
        let left = region.x;
        let top = region.y;
        let right = region.right() - 1;
        let bottom = region.bottom() - 1;
        canvas.fill(region, frame.level, style);
        canvas.fill(region.grown(0, -1), frame.upright, style);
        let corners = [(left, top), (right, top), (left, bottom), (right, bottom)];
        corners.into_iter().zip(frame.corners).for_each(|((x, y), corner)| canvas.put(x, y, corner, style));

        // The faces are drawn over all of the divider but its middle line.
        let (divider, ends) = match self.heading.is_level() {
            true => ('│', [(middle.x, top, Heading::South), (middle.x, bottom, Heading::North)]),
            false => ('─', [(left, middle.y, Heading::East), (right, middle.y, Heading::West)]),
        };
        canvas.fill(region.grown(-1, -1), divider, style);
        ends.into_iter().for_each(|(x, y, inward)| canvas.put(x, y, frame.stroke(inward), style));
        style
    }

    fn draw_number(&self, canvas: &mut Canvas, inside: Region, number: u128, ink: Style) {
        let pattern = usize::try_from(number).ok().and_then(|number| PIPS.get(number));
        let Some(rows) = pattern.filter(|_| self.form.face == TileFace::Pips) else {
            return Font::Plain.draw(canvas, inside, &number.to_string(), ink);
        };
        // Six pips run along the tile, so they turn with it.
        let rows =
            if number == 6 && self.heading.is_level() { &[" o o o ", "       ", " o o o "] } else { rows };
        // On a larger face the pips lie further apart.
        let (columns, step) =
            if inside.height > 3 { ([-5, -4, -2, 0, 2, 4, 5], 2) } else { ([-3, -2, -1, 0, 1, 2, 3], 1) };
        let middle = inside.centre(1, 1);
        for (y, row) in [middle.y - step, middle.y, middle.y + step].into_iter().zip(rows) {
            for (place, _) in row.match_indices('o') {
                canvas.put(middle.x + columns[place], y, '●', ink);
            }
        }
    }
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
