//! The sizes in which a tile can be drawn, and where things lie beside one.

use crate::view::digits;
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

    /// This heading after that many quarter turns clockwise.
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

/// No larger number has a pattern of pips.
const MOST_PIPS: u128 = 12;

/// How a tile shows its numbers, from the smallest face to the largest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TileFace {
    /// `[6|5]`
    Compact,
    /// An outline with plain digits.
    Framed,
    Pips,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileForm {
    pub face: TileFace,
    /// The size of one half with its frame. The two halves of a tile share the line between them.
    half: (i32, i32),
    /// The room for the number at an open end.
    pub label: (i32, i32),
    /// The columns and rows between tiles that are not joined.
    /// Framed tiles may lie closer, because a link shows which of them are joined.
    pub gap: (i32, i32),
}

impl TileForm {
    pub const ON_PAPER: Self = Self { face: TileFace::Pips, half: (17, 9), label: (9, 3), gap: (2, 1) };

    /// The forms that can show every number up to `highest`, from the smallest.
    pub fn all(highest: u128) -> Vec<Self> {
        let digits = digits(highest);
        // Labels have room for two digits, so that the first two-digit number does not move the table.
        let label = (digits.max(2) + 1, 1);
        let gap = (1, 0);
        let mut forms = vec![
            Self { face: TileFace::Compact, half: (digits + 2, 1), label: (digits, 1), gap: (1, 1) },
            // An odd width, so that a double can lie exactly in the middle of an arm.
            Self { face: TileFace::Framed, half: ((digits + 2).max(5) | 1, 3), label, gap },
        ];
        if highest <= MOST_PIPS {
            forms.extend([(9, 5), (13, 7)].map(|half| Self { face: TileFace::Pips, half, label, gap }));
        }
        forms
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
}
