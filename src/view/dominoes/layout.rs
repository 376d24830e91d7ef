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
const WORK: (usize, usize) = (2500, 40);

/// The table after each tile of a legal game, for as long as one is found.
pub fn lay_out(tiles: &[Tile], form: Form, bounds: Option<Patch>) -> Vec<Table> {
    let mut table = Table { form, bounds, tiles: Vec::new() };
    let mut game = Game::default();
    let mut work = WORK.0;
    let after = |&tile: &Tile| {
        game.play(tile).ok()?;
        work += WORK.1;
        follow(&mut table, tiles, &game, &mut work).then(|| table.clone())
    };
    tiles.iter().map_while(after).collect()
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
    /// In the middle at first, and anywhere once that has failed.
    fn lead(&mut self, tile: Tile) {
        let heading = if self.setbacks > 0 && self.rng.u8(..4) == 0 { Heading::South } else { Heading::East };
        let (width, height) = self.table.form.size(Laid::length_heading(tile, heading));
        let room = self.table.bounds.unwrap_or_default();
        let mut patch = room.centre(width, height);
        if self.setbacks > 0 {
            patch.x += self.rng.i32(-room.width / 3..=room.width / 3);
            patch.y += self.rng.i32(-room.height / 4..=room.height / 4);
        }
        let laid = Laid::new(tile, patch, heading, None);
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
                for side in parent.sides(|end| end == End::Open).filter(|&side| parent.number(side) == tile.0)
                {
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
        if let Some(index) = self.restless.iter().position(|&restless| restless == position) {
            self.restless.swap_remove(index);
            self.rng.shuffle(&mut ways);
        }
        match ways.iter().find(|way| table.is_inside(way) && table.in_the_way(way).next().is_none()) {
            Some(&way) => self.table.put(position, way),
            None => self.make_room(position, ways),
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
        let others: Vec<_> = self.table.in_the_way(&way).collect();
        if self.table.is_inside(&way) && !others.iter().any(|other| arm.contains(other)) && self.rng.bool() {
            others.into_iter().for_each(|other| self.table.lift(other));
            return self.table.put(position, way);
        }
        let mut back = 0;
        while back + 1 < arm.len() && self.rng.usize(..self.setbacks + 12) > 8 + self.setbacks / 3 {
            back += 1;
        }
        self.restless
            .extend(arm[..=back].iter().filter(|at| !self.restless.contains(at)).collect::<Vec<_>>());
        self.table.lift(arm[back]);
    }
}
