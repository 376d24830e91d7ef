//! Lays a game out tile by tile, as players would, and moves earlier tiles only when one finds no room.
//!
//! Nothing here looks ahead, and chance is seeded by the tile's position. So a game's table is always its
//! table of one tile fewer, carried on.

use fastrand::Rng;

use super::form::{Form, Heading};
use super::table::{End, Laid, Table};
use crate::rules::dominoes::{Game, Tile};
use crate::view::canvas::Patch;

/// How often a tile may be put down, in all: this many times, and so many more for each tile of the game.
const WORK: (usize, usize) = (2000, 15);

/// One form's tables for a game that is being edited. Only what follows a change is laid again.
pub struct Layout {
    empty: Table,
    /// The tiles that were tried. The last may have found no room.
    tried: Vec<Tile>,
    /// The table after each tile, and the work that was left.
    stages: Vec<(Table, usize)>,
}

impl Layout {
    pub fn new(form: Form, bounds: Option<Patch>) -> Self {
        Self { empty: Table { form, bounds, tiles: Vec::new() }, tried: Vec::new(), stages: Vec::new() }
    }

    pub fn is_for(&self, form: Form, bounds: Option<Patch>) -> bool {
        (self.empty.form, self.empty.bounds) == (form, bounds)
    }

    /// The table after each tile of a legal game, for as long as one is found.
    pub fn tables(&mut self, tiles: &[Tile]) -> impl ExactSizeIterator<Item = &Table> + use<'_> {
        let same = self.tried.iter().zip(tiles).take_while(|(old, new)| old == new).count();
        if same < tiles.len() && same <= self.stages.len() {
            self.tried.truncate(same);
            self.stages.truncate(same);
            self.carry_on(tiles);
        }
        self.stages.iter().take(tiles.len()).map(|(table, _)| table)
    }

    fn carry_on(&mut self, tiles: &[Tile]) {
        let mut game = Game::lay(&self.tried);
        let (mut table, mut work) = self.stages.last().cloned().unwrap_or((self.empty.clone(), WORK.0));
        for &tile in &tiles[game.len()..] {
            self.tried.push(tile);
            work += WORK.1;
            if game.play(tile).is_err() || !follow(&mut table, tiles, &game, &mut work) {
                return;
            }
            self.stages.push((table.clone(), work));
        }
    }
}

/// The same tiles in another placement.
pub fn rearranged(table: &Table, tiles: &[Tile], game: &Game) -> Option<Table> {
    let mut table = table.clone();
    follow(&mut table, tiles, game, &mut { WORK.0 }).then_some(table)
}

/// Brings the table in line with the game's placement. False if the work runs out first.
fn follow(table: &mut Table, tiles: &[Tile], game: &Game, work: &mut usize) -> bool {
    let facing = |(position, &tile): (usize, &Tile)| {
        game.covered_by(position).map_or(tile, |it| Tile(it, tile.other(it)))
    };
    let tiles: Vec<_> = tiles[..game.len()].iter().enumerate().map(facing).collect();
    table.tiles.resize(tiles.len(), None);
    for (position, &tile) in tiles.iter().enumerate() {
        if table.tiles[position].is_some_and(|laid| laid.tile != tile) {
            table.lift(position);
        }
    }
    let mut hands =
        Hands { table, rng: Rng::with_seed(tiles.len() as u64), setbacks: 0, restless: Vec::new() };
    while let Some(position) = hands.table.tiles.iter().position(Option::is_none) {
        if *work == 0 {
            return false;
        }
        *work -= 1;
        if position == 0 { hands.lead(tiles[0]) } else { hands.place(position, tiles[position]) }
    }
    true
}

struct Hands<'a> {
    table: &'a mut Table,
    rng: Rng,
    /// How often a tile has found no room. The more often, the more is taken back.
    setbacks: usize,
    /// Tiles that were taken back, and should not simply return to where they lay.
    restless: Vec<usize>,
}

impl Hands<'_> {
    /// In the middle. It may be turned once there has been a setback.
    fn lead(&mut self, tile: Tile) {
        let heading = if self.setbacks > 0 && self.rng.u8(..4) == 0 { Heading::South } else { Heading::East };
        let (width, height) = self.table.form.size(Laid::length_heading(tile, heading));
        let laid =
            Laid::new(tile, self.table.bounds.unwrap_or_default().centre(width, height), heading, None);
        if self.table.is_inside(&laid) {
            self.table.put(0, laid);
        } else {
            self.setbacks += 1;
        }
    }

    fn place(&mut self, position: usize, tile: Tile) {
        let table = &*self.table;
        let mut ways = Vec::new();
        for (on, parent) in (0..position).rev().filter_map(|on| Some((on, table.tiles[on].as_ref()?))) {
            if parent.tile.0 == tile.0 || parent.tile.1 == tile.0 {
                // The second tile goes on the long side of a leading double, which would not lie crosswise otherwise.
                let is_crosswise =
                    |side: Heading| position > 1 || side.is_level() == parent.heading.is_level();
                let open = parent.sides(|end| end == End::Open);
                for side in open.filter(|&side| parent.number(side) == tile.0 && is_crosswise(side)) {
                    let first = ways.len();
                    ways.extend(table.ways(tile, on, parent, side));
                    ways[first + 1..].sort_by_key(|way| self.crowding(way));
                }
            }
        }
        if ways.is_empty() {
            // A later tile holds the only end that was open this early.
            let holder = table.laid().find(|&(at, laid)| {
                at > position && laid.tile.0 == tile.0 && laid.on.is_some_and(|(on, _)| on < position)
            });
            return self.table.lift(holder.map_or(0, |(at, _)| at));
        }
        let restless = self
            .restless
            .iter()
            .position(|&restless| restless == position)
            .map(|it| self.restless.swap_remove(it));
        // In a deadlock a tile that is not at fault may hold the side that another needs.
        if restless.is_some() || self.rng.usize(..self.setbacks + 10) > 10 + self.setbacks * 3 / 4 {
            self.rng.shuffle(&mut ways);
        }
        let mut clear = ways.iter().filter(|way| table.in_the_way(way).next().is_none());
        if let Some(&way) = clear.clone().find(|way| table.is_inside(way)) {
            self.table.put(position, way);
        } else if let Some(&way) = clear.find(|way| table.could_slide_for(way)) {
            self.table.put(position, way);
            self.table.slide_to_middle();
        } else {
            self.make_room(position, ways);
        }
    }

    /// Lower for the corner that has more room: away from a near edge, or from the lead if there are none.
    fn crowding(&self, way: &Laid) -> i32 {
        let from = self.table.bounds.unwrap_or_default().centre(way.patch.width, way.patch.height);
        let distance = (way.patch.x - from.x).abs() + 2 * (way.patch.y - from.y).abs();
        if self.table.bounds.is_some() { distance } else { -distance }
    }

    /// Pushes other arms out of the way, or takes the tile's own arm back.
    fn make_room(&mut self, position: usize, ways: Vec<Laid>) {
        self.setbacks += 1;
        let way = ways[self.rng.usize(..ways.len())];
        let arm: Vec<_> = way.on.into_iter().flat_map(|(on, _)| self.table.arm(on)).collect();
        let is_own = |other: usize| arm.contains(&other);
        if self.table.is_inside(&way) && !self.table.in_the_way(&way).any(is_own) && self.rng.bool() {
            // A tile that is lifted uncovers a label, which may be in the way in its turn.
            loop {
                let blocker = self.table.in_the_way(&way).next();
                match blocker {
                    None => return self.table.put(position, way),
                    Some(other) if is_own(other) => break,
                    Some(other) => self.table.lift(other),
                }
            }
        }
        let mut back = 0;
        while back + 1 < arm.len() && self.rng.usize(..self.setbacks + 12) > 8 + self.setbacks / 2 {
            back += 1;
        }
        self.restless
            .extend(arm[..=back].iter().filter(|at| !self.restless.contains(at)).collect::<Vec<_>>());
        self.table.lift(arm[back]);
    }
}
