//! The question as the programming task asks it.

use std::{error, fmt};

use super::{Tile, can_be_laid};

/// Why the input is no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Malformed {
    /// A game has at least one tile.
    NoTiles,
}

impl fmt::Display for Malformed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoTiles => write!(formatter, "a game needs at least one tile"),
        }
    }
}

impl error::Error for Malformed {}

/// Whether the tiles can be laid in the order given. [`judge`](super::judge) also says how, or why not.
///
/// ```
/// use rulebench::rules::dominoes::{Malformed, is_legal};
///
/// assert_eq!(is_legal(&[(6, 6), (6, 5), (5, 3), (3, 0)]), Ok(true));
/// assert_eq!(is_legal(&[(6, 6), (6, 5), (3, 0), (5, 3)]), Ok(false));
/// assert_eq!(is_legal(&[]), Err(Malformed::NoTiles));
/// ```
pub fn is_legal(tiles: &[(u128, u128)]) -> Result<bool, Malformed> {
    if tiles.is_empty() {
        return Err(Malformed::NoTiles);
    }
    Ok(can_be_laid(tiles.iter().map(|&(first, second)| Tile(first, second))))
}
