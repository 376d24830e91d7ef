//! Lays a game out tile by tile, as players would, and moves earlier tiles only when one finds no room.
//!
//! Nothing here looks ahead, and random choices are seeded by the tile's position. So a game's table always
//! grows out of the table of the same game without its last tile.

use super::form::{TileFace, TileForm};
use super::placer::arrange;
use super::table::Table;
use crate::rules::dominoes::{Game, Tile};
use crate::view::region::Region;

/// How often a tile may be put down before a layout is given up.
const MOVES: usize = 2000;
/// The moves for the smallest tiles. If they find no room either, the window shows only a part of the game,
/// so a longer search is worth it.
const MOVES_AS_A_LAST_RESORT: usize = 8000;
/// Each tile of the game adds this many moves.
const MOVES_FOR_A_TILE: usize = 15;
/// The moves for going one tile back in a replay: few, as there is the earlier table to fall back on.
const MOVES_BACK: usize = 60;

/// One form's tables for a game that is being edited. Only what follows a change is laid again.
pub struct Layout {
    empty: Table,
    /// The tiles that were tried. The last may have found no room.
    tried: Vec<Tile>,
    /// The table after each tile, and the moves that were left.
    grown: Vec<(Table, usize)>,
    /// The table of the whole game, then with one tile fewer, and so on as far back as was asked for.
    rewound: Vec<Table>,
}

impl Layout {
    pub fn new(form: TileForm, bounds: Option<Region>) -> Self {
        let empty = Table { form, bounds, tiles: Vec::new() };
        Self { empty, tried: Vec::new(), grown: Vec::new(), rewound: Vec::new() }
    }

    pub fn is_for(&self, form: TileForm, bounds: Option<Region>) -> bool {
        (self.empty.form, self.empty.bounds) == (form, bounds)
    }

    /// The table after each tile of a legal game, for as long as one is found.
    pub fn tables(&mut self, tiles: &[Tile]) -> impl ExactSizeIterator<Item = &Table> + use<'_> {
        let same = self.tried.iter().zip(tiles).take_while(|(old, new)| old == new).count();
        let is_known_to_fail = same > self.grown.len();
        if same < tiles.len() && !is_known_to_fail {
            self.tried.truncate(same);
            self.grown.truncate(same);
            self.rewound.clear();
            self.carry_on(tiles);
        }
        self.grown.iter().take(tiles.len()).map(|(table, _)| table)
    }

    /// Whether each tile of a legal game has found room without pushing others aside.
    pub fn has_held_still(&mut self, tiles: &[Tile]) -> bool {
        let tables: Vec<_> = self.tables(tiles).collect();
        tables.windows(2).all(|pair| pair[0].agrees_with(pair[1]))
    }

    fn carry_on(&mut self, tiles: &[Tile]) {
        let mut game = Game::lay(&self.tried);
        let is_last_resort = self.empty.form.face == TileFace::Compact && self.empty.bounds.is_some();
        let allowed = if is_last_resort { MOVES_AS_A_LAST_RESORT } else { MOVES };
        let (mut table, mut moves) = self.grown.last().cloned().unwrap_or((self.empty.clone(), allowed));
        for &tile in &tiles[game.len()..] {
            self.tried.push(tile);
            moves += MOVES_FOR_A_TILE;
            if game.play(tile).is_err() || !arrange(&mut table, &game.as_laid(tiles), &mut moves) {
                return;
            }
            self.grown.push((table.clone(), moves));
        }
    }

    /// The first `count` tiles of a legal game, where they lie at its end. `None` if the game has no table.
    ///
    /// Unlike the tables that the game grew through, these do not move when a later tile runs out of room.
    pub fn replayed(&mut self, tiles: &[Tile], count: usize) -> Option<&Table> {
        let whole = self.tables(tiles).nth(tiles.len().checked_sub(1)?)?.clone();
        if count == 0 {
            return Some(&self.empty);
        }
        if self.rewound.first().is_none_or(|table| table.tiles.len() != tiles.len()) {
            self.rewound = vec![whole];
        }
        for left in (count..=tiles.len() - self.rewound.len()).rev() {
            let mut table = self.rewound.last()?.clone();
            let grown = &self.grown[left - 1].0;
            let as_laid: Vec<_> = grown.laid().map(|(_, laid)| laid.tile).collect();
            let is_found = arrange(&mut table, &as_laid, &mut { MOVES_BACK });
            self.rewound.push(if is_found { table } else { grown.clone() });
        }
        self.rewound.get(tiles.len() - count)
    }
}

/// The table with its tiles in another placement. In `as_laid`, a tile's first number is the one it covers.
pub fn rearranged(table: &Table, as_laid: &[Tile]) -> Option<Table> {
    let mut table = table.clone();
    arrange(&mut table, as_laid, &mut { MOVES }).then_some(table)
}
