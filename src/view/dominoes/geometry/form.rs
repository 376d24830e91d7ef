//! The sizes in which a tile can be drawn, and where things lie beside one.

use crate::rules::dominoes::{Tile, highest_number};
use crate::view::font::Font;
use crate::view::region::Region;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    East,
    South,
    West,
    North,
}

impl Heading {
    pub const ALL: [Self; 4] = [Self::East, Self::South, Self::West, Self::North];

    /// After that many quarter turns clockwise.
    pub fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    pub fn is_level(self) -> bool {
        matches!(self, Self::East | Self::West)
    }

    /// A region of that size which touches `anchor` in the middle of this side.
    pub fn beside(self, anchor: Region, (width, height): (i32, i32)) -> Region {
        let centred = anchor.centre(width, height);
        match self {
            Self::East => Region { x: anchor.right(), ..centred },
            Self::South => Region { y: anchor.bottom(), ..centred },
            Self::West => Region { x: anchor.x - width, ..centred },
            Self::North => Region { y: anchor.y - height, ..centred },
        }
    }
}

/// From the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    /// `[6|5]`
    Compact,
    Framed,
    Pips,
    LargePips,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    pub look: Look,
    /// Of the longest number in the game.
    digits: i32,
    /// One half with its frame. The two halves of a tile share the line between them.
    half: (i32, i32),
}

/// Of the longest number on these tiles.
pub fn digits(tiles: &[Tile]) -> i32 {
    highest_number(tiles).checked_ilog10().unwrap_or(0) as i32 + 1
}

impl Form {
    /// From the smallest.
    pub fn all(digits: i32) -> [Self; 5] {
        // Odd widths, so that a double can lie exactly in the middle of an arm.
        let wide = |least: i32| least.max(digits + 2) | 1;
        [
            (Look::Compact, (digits + 2, 1)),
            (Look::Framed, (wide(5), 3)),
            (Look::Pips, (wide(9), 5)),
            (Look::LargePips, (wide(13), 7)),
            (Look::LargePips, (wide(17), 9)),
        ]
        .map(|(look, half)| Self { look, digits, half })
    }

    /// Shorter tiles, of which a row holds more: one with plain digits and one with large ones.
    /// They are not for a table, as their halves are not square.
    pub fn short(digits: i32) -> [Self; 2] {
        let halves = [(digits + 2, 3), (4 * digits + 3, 5)];
        halves.map(|half| Self { look: Look::Framed, digits, half })
    }

    /// The size of a tile whose length lies along `heading`.
    pub fn size(self, heading: Heading) -> (i32, i32) {
        let (width, height) = self.half;
        if heading.is_level() { (2 * width - 1, height) } else { (width, (2 * height - 1).max(3)) }
    }

    /// The half of a tile that lies towards `heading`.
    pub fn half(self, tile: Region, heading: Heading) -> Region {
        let (width, height) = self.half;
        match heading {
            Heading::East | Heading::South => {
                Region::new(tile.right() - width, tile.bottom() - height, width, height)
            }
            Heading::West | Heading::North => Region::new(tile.x, tile.y, width, height),
        }
    }

    /// The columns that keep unrelated tiles from seeming joined. Above and below, one row does.
    pub fn gap(self) -> i32 {
        if self.look == Look::Compact { 1 } else { 2 }
    }

    pub fn label_font(self) -> Font {
        if self.look == Look::LargePips && self.digits <= 3 { Font::Small } else { Font::Plain }
    }

    /// The room for the number at an open end.
    pub fn label(self) -> (i32, i32) {
        match (self.look, self.label_font()) {
            (Look::Compact, _) => (self.digits, 1),
            // A form's geometry stays the same when the first two-digit number comes into play.
            (_, Font::Plain) => (self.digits.max(2) + 1, 1),
            (_, font) => (4 * self.digits.max(2) + 1, font.height()),
        }
    }
}
