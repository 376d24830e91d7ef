//! The sets of tiles that are sold.

use super::Tile;

/// How many tiles the largest set has. A longer game is not laid out as a table, so the searches that only
/// the table needs are skipped.
pub(crate) const TABLE_TILES: usize = 190;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Set {
    /// The number on the set's largest double.
    pub highest: u128,
}

impl Set {
    pub const LARGEST: Self = Self { highest: 18 };

    /// The smallest set that has all these tiles.
    pub fn holding(tiles: &[Tile]) -> Option<Self> {
        let needed = highest_number(tiles);
        let highest = [6, 9, 12, 15, Self::LARGEST.highest].into_iter().find(|&highest| highest >= needed)?;
        Some(Self { highest })
    }

    /// The set's tiles from 0-0 up, each with its larger number first. So a set begins with the tiles of each
    /// smaller one.
    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        (0..=self.highest).flat_map(|high| (0..=high).map(move |low| Tile(high, low)))
    }
}

pub(crate) fn highest_number(tiles: &[Tile]) -> u128 {
    tiles.iter().map(|tile| tile.0.max(tile.1)).max().unwrap_or(0)
}

impl Tile {
    /// A key for comparing tiles, which is the same for `1-6` and `6-1`.
    pub(crate) fn identity(self) -> (u128, u128) {
        (self.0.max(self.1), self.0.min(self.1))
    }

    pub(crate) fn has(self, number: u128) -> bool {
        self.0 == number || self.1 == number
    }
}
