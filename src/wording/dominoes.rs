use super::{Words, say};
use crate::rules::dominoes::{Illegal, Reason, Tile};

/// More tiles than this in one sentence are counted, not named.
const MOST_NAMED: usize = 6;

impl Words {
    /// `4 (2-3)`
    fn tile(&self, tiles: &[Tile], position: usize) -> String {
        format!("{} ({})", position + 1, tiles[position])
    }

    /// `tile 4 (2-3)`, or several.
    pub fn tiles(&self, tiles: &[Tile], positions: &[usize]) -> String {
        let named = self.list(positions.iter().map(|&position| self.tile(tiles, position)), MOST_NAMED);
        say!(self, "tiles-named", count = positions.len(), tiles = named)
    }

    /// What follows the word for an illegal game: at which tile, and why.
    pub fn illegal_at(&self, tiles: &[Tile], illegal: &Illegal) -> String {
        say!(self, "illegal-at", position = (illegal.position + 1), reason = self.why_illegal(tiles, illegal))
    }

    fn why_illegal(&self, tiles: &[Tile], illegal: &Illegal) -> String {
        let tile = tiles[illegal.position];
        let either = |numbers: &[u128]| match numbers {
            [first, second] if first != second => {
                say!(self, "either", first = first.to_string(), second = second.to_string())
            }
            _ => numbers[0].to_string(),
        };
        let numbers = either(&[tile.0, tile.1]);
        match illegal.reason {
            Reason::Duplicate { earlier } => {
                say!(self, "why-duplicate", tile = tile.to_string(), earlier = (earlier + 1))
            }
            Reason::NotInPlay => say!(self, "why-not-in-play", numbers = numbers),
            Reason::Covered => {
                say!(self, "why-covered", numbers = numbers, tiles = self.tiles(tiles, &illegal.covering))
            }
            Reason::Needed { holder, number, stranded } => say!(
                self,
                "why-needed",
                numbers = numbers,
                holder = self.tile(tiles, holder),
                number = number.to_string(),
                stranded = self.tile(tiles, stranded),
            ),
        }
    }

    pub fn can_open(&self, numbers: &[u128]) -> String {
        say!(self, "can-open", numbers = self.list(numbers.iter().map(u128::to_string), 20))
    }
}
