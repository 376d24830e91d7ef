//! Finds places for tiles by trial: it puts each where there is room, and takes tiles back when there is none.

use fastrand::Rng;

use super::form::Heading;
use super::table::{End, Laid, Table, distance};
use crate::rules::dominoes::Tile;

/// Sliding the table moves every tile, so it waits until moving a few has failed this often.
const SETBACKS_BEFORE_A_SHIFT: usize = 4;
/// A table of up to this many tiles may shift without any setback, which keeps its shape.
const FEW_TILES: usize = 5;

/// Changes a table until it holds these tiles, each on an end that shows its first number.
/// False if the moves run out first.
pub fn arrange(table: &mut Table, tiles: &[Tile], moves: &mut usize) -> bool {
    for position in 0..table.tiles.len() {
        if table.tiles[position].is_some_and(|laid| tiles.get(position) != Some(&laid.tile)) {
            table.lift(position);
        }
    }
    table.tiles.resize(tiles.len(), None);
    let mut placer =
        Placer { table, rng: Rng::with_seed(tiles.len() as u64), setbacks: 0, taken_back: Vec::new() };
    while let Some(position) = placer.table.tiles.iter().position(Option::is_none) {
        if *moves == 0 {
            return false;
        }
        *moves -= 1;
        if position == 0 { placer.lead(tiles[0]) } else { placer.place(position, tiles[position]) }
    }
    true
}

struct Placer<'a> {
    table: &'a mut Table,
    rng: Rng,
    /// How often a tile has found no room. The more often, the more is left to chance.
    setbacks: usize,
    /// The tiles that were taken back. They should not simply return to where they lay.
    taken_back: Vec<usize>,
}

impl Placer<'_> {
    /// Lays the first tile in the middle. After a setback, it may be turned by a quarter.
    fn lead(&mut self, tile: Tile) {
        let heading = if self.setbacks > 0 && self.rng.u8(..4) == 0 { Heading::South } else { Heading::East };
        let (width, height) = self.table.form.size(Laid::length_heading(tile, heading));
        let region = self.table.bounds.unwrap_or_default().centre(width, height);
        let laid = Laid::new(tile, region, heading, None);
        if self.table.is_inside(&laid) {
            self.table.put(0, laid);
        } else {
            self.setbacks += 1;
        }
    }

    fn place(&mut self, position: usize, tile: Tile) {
        let mut ways = self.ways(position, tile);
        if ways.is_empty() {
            return self.free_an_end(position, tile.0);
        }
        let was_taken_back = self.taken_back.contains(&position);
        self.taken_back.retain(|&other| other != position);
        if was_taken_back || self.leaves_it_to_chance() {
            self.rng.shuffle(&mut ways);
        }
        let may_shift = position <= FEW_TILES || self.setbacks >= SETBACKS_BEFORE_A_SHIFT;
        let table = &*self.table;
        let mut clear = ways.iter().filter(|way| table.in_the_way(way).next().is_none());
        if let Some(&way) = clear.clone().find(|way| table.is_inside(way)) {
            self.table.put(position, way);
        } else if let Some(&way) = clear.find(|way| may_shift && table.could_shift_for(way)) {
            self.table.put(position, way);
            self.table.shift_to_middle();
        } else {
            self.setbacks += 1;
            let way = ways[self.rng.usize(..ways.len())];
            self.make_room(position, way);
        }
    }

    /// The ways to lay a tile, the best first: on the latest tile, and straight on.
    fn ways(&self, position: usize, tile: Tile) -> Vec<Laid> {
        let mut ways = Vec::new();
        for (on, parent) in self.table.tiles[..position].iter().enumerate().rev() {
            let Some(parent) = parent.as_ref().filter(|parent| parent.tile.has(tile.0)) else { continue };
            // The second tile goes on the long side of a leading double, which would not lie crosswise otherwise.
            let is_allowed = |side: Heading| position > 1 || side.is_level() == parent.heading.is_level();
            let open = parent.sides(|end| end == End::Open);
            for side in open.filter(|&side| parent.number(side) == tile.0 && is_allowed(side)) {
                let straight = ways.len();
                ways.extend(self.table.ways(tile, on, parent, side));
                ways[straight + 1..].sort_by_key(|way| self.crowding(way));
            }
        }
        ways
    }

    /// Ranks the ways round a corner, lowest for the most room: away from the table's edges, or away from the
    /// lead on a table without edges.
    fn crowding(&self, way: &Laid) -> i32 {
        let middle = self.table.bounds.unwrap_or_default().centre(way.region.width, way.region.height);
        let distance = distance(way.region, middle);
        if self.table.bounds.is_some() { distance } else { -distance }
    }

    /// Frees an end with `number` for the tile at `position`, by lifting the later tile that has taken it.
    fn free_an_end(&mut self, position: usize, number: u128) {
        let holds_it = |&(later, laid): &(usize, &Laid)| {
            later > position && laid.tile.0 == number && laid.on.is_some_and(|(on, _)| on < position)
        };
        let holder = self.table.laid().find(holds_it).map_or(0, |(holder, _)| holder);
        self.table.lift(holder);
    }

    /// Whether to pick a way at random, since the best way for one tile may block another.
    /// The chance starts at zero, and nears a quarter as the setbacks grow.
    fn leaves_it_to_chance(&mut self) -> bool {
        self.rng.usize(..self.setbacks + 10) > 10 + self.setbacks * 3 / 4
    }

    /// Pushes other arms out of the way, or takes the tile's own arm back.
    fn make_room(&mut self, position: usize, way: Laid) {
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
        // The chance of going one tile further back starts at a quarter, and nears a half with the setbacks.
        let mut back = 0;
        while back + 1 < arm.len() && self.rng.usize(..self.setbacks + 12) > 8 + self.setbacks / 2 {
            back += 1;
        }
        self.taken_back.extend(&arm[..=back]);
        self.table.lift(arm[back]);
    }
}
