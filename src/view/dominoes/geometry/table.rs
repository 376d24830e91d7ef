//! Tiles on a table: where each lies, which of its ends are open, and where one more could go.

use super::form::{Heading, TileForm};
use crate::rules::dominoes::Tile;
use crate::view::region::Region;

/// The columns between a table and a tile that lies beside it.
const APART: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The tile has no end on this side.
    None,
    Open,
    /// Covered by a tile that goes straight on, and lies where the label was.
    Straight,
    /// Covered by a tile that turns a corner. The label's room stays free, in case it opens again.
    Corner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Laid {
    /// The tile, turned so that its first number is the one that it covers.
    pub tile: Tile,
    pub region: Region,
    /// The direction in which the tile's arm runs. A double lies across it.
    pub heading: Heading,
    /// The tile that it lies on, and the side of that tile's end. The lead has none.
    pub on: Option<(usize, Heading)>,
    /// The end on each side, indexed by `Heading`.
    pub ends: [End; 4],
}

impl Laid {
    pub fn new(tile: Tile, region: Region, heading: Heading, on: Option<(usize, Heading)>) -> Self {
        let quarter_turns: &[usize] = if tile.is_double() { &[0, 1, 3, 2] } else { &[0, 2] };
        let mut ends = [End::None; 4];
        // The side behind the tile comes last, as it is open only if the rules leave an end for it.
        for (&quarters, _) in quarter_turns.iter().zip(tile.open_ends(on.is_none())) {
            ends[heading.turned(quarters) as usize] = End::Open;
        }
        Self { tile, region, heading, on, ends }
    }

    /// The direction from a tile's first number to its second, in an arm that runs towards `heading`.
    pub fn length_heading(tile: Tile, heading: Heading) -> Heading {
        heading.turned(tile.is_double().into())
    }

    pub fn number(&self, side: Heading) -> u128 {
        if side == self.heading { self.tile.1 } else { self.tile.0 }
    }

    pub fn label(&self, side: Heading, form: TileForm) -> Region {
        side.beside(self.region, form.label)
    }

    /// The sides whose ends are `wanted`: straight on first, then behind the tile, then across.
    pub fn sides(&self, wanted: impl Fn(End) -> bool) -> impl Iterator<Item = Heading> {
        let sides = [0, 2, 1, 3].map(|quarters| self.heading.turned(quarters));
        sides.into_iter().filter(move |&side| wanted(self.ends[side as usize]))
    }

    /// The tile and the room for its labels, each with the side that it is on.
    pub fn footprint(&self, form: TileForm) -> impl Iterator<Item = (Region, Option<Heading>)> {
        let labelled = self.sides(|end| matches!(end, End::Open | End::Corner));
        [(self.region, None)]
            .into_iter()
            .chain(labelled.map(move |side| (self.label(side, form), Some(side))))
    }
}

/// Where a tile meets the one that it lies on.
pub struct Link {
    pub on: usize,
    /// A cell in the frame of that earlier tile.
    pub from: Region,
    /// The cell next to it, in the frame of the later tile.
    pub to: Region,
    pub heading: Heading,
}

/// The distance between two top left corners. A row counts as two columns, as it is about that tall.
pub fn distance(a: Region, b: Region) -> i32 {
    (a.x - b.x).abs() + 2 * (a.y - b.y).abs()
}

#[derive(Clone, Debug)]
pub struct Table {
    pub form: TileForm,
    /// `None` for a table with no edges.
    pub bounds: Option<Region>,
    /// The tiles, by their position in the game. `None` while a tile is lifted.
    pub tiles: Vec<Option<Laid>>,
}

impl Table {
    pub fn laid(&self) -> impl Iterator<Item = (usize, &Laid)> {
        self.tiles.iter().enumerate().filter_map(|(position, laid)| Some((position, laid.as_ref()?)))
    }

    /// The tiles and the room for their labels.
    fn regions(&self) -> impl Iterator<Item = Region> {
        self.laid().flat_map(|(_, laid)| laid.footprint(self.form)).map(|(region, _)| region)
    }

    /// The least region around the tiles and their labels.
    pub fn covered(&self) -> Region {
        self.regions().reduce(Region::union).unwrap_or(self.bounds.unwrap_or_default().centre(0, 0))
    }

    /// Whether a tile that lies past an edge would be inside if all the tiles moved together.
    pub fn could_shift_for(&self, new: &Laid) -> bool {
        let all = new.footprint(self.form).map(|(region, _)| region).fold(self.covered(), Region::union);
        self.bounds.is_some_and(|bounds| all.is_no_larger_than(bounds))
    }

    pub fn shift_to_middle(&mut self) {
        let from = self.covered();
        let to = self.bounds.unwrap_or(from).centre(from.width, from.height);
        for Laid { region, .. } in self.tiles.iter_mut().flatten() {
            region.x += to.x - from.x;
            region.y += to.y - from.y;
        }
    }

    /// The ways to lay a tile on one end: straight on, or round a corner from beside that end or in front of it.
    pub fn ways(&self, tile: Tile, on: usize, parent: &Laid, side: Heading) -> Vec<Laid> {
        let form = self.form;
        let size = |heading| form.size(Laid::length_heading(tile, heading));
        let from_beside =
            |heading: Heading| (heading, heading.beside(form.half(parent.region, side), size(heading)));
        let from_in_front = |heading: Heading| {
            let (width, height) = size(heading);
            let near = form.half(Region::new(0, 0, width, height), heading.turned(2));
            let spot = side.beside(parent.region, (near.width, near.height));
            (heading, Region::new(spot.x - near.x, spot.y - near.y, width, height))
        };
        let mut ways = vec![(side, side.beside(parent.region, size(side)))];
        let is_tip = side.is_level() == Laid::length_heading(parent.tile, parent.heading).is_level();
        if !tile.is_double() && is_tip {
            let corners = [side.turned(1), side.turned(3)];
            // Beside the tip of a double lie its other arms.
            ways.extend(corners.into_iter().filter(|_| !parent.tile.is_double()).map(from_beside));
            ways.extend(corners.map(from_in_front));
        }
        ways.into_iter().map(|(heading, region)| Laid::new(tile, region, heading, Some((on, side)))).collect()
    }

    pub fn is_inside(&self, laid: &Laid) -> bool {
        self.bounds
            .is_none_or(|bounds| laid.footprint(self.form).all(|(region, _)| region.union(bounds) == bounds))
    }

    /// The tiles that `new` would overlap or seem joined to, counting the labels of both.
    pub fn in_the_way<'a>(&'a self, new: &'a Laid) -> impl Iterator<Item = usize> + 'a {
        let form = self.form;
        let (across, down) = self.form.label;
        let gap = form.gap;
        let near = new.region.grown(2 * across + gap.0, 2 * down + gap.1);
        let clashes = move |&(position, laid): &(usize, &Laid)| {
            // `new` may touch the tile that it lies on. Only the labels of that tile's other ends count.
            let counts = |part: Option<Heading>| match new.on {
                Some((on, joined)) if on == position => part.is_some_and(|side| side != joined),
                _ => true,
            };
            let mut theirs = laid.footprint(form).filter(|&(_, part)| counts(part));
            theirs.any(|(theirs, _)| {
                new.footprint(form).any(|(ours, _)| ours.grown(gap.0, gap.1).overlaps(theirs))
            })
        };
        self.laid()
            .filter(move |(_, laid)| laid.region.overlaps(near))
            .filter(clashes)
            .map(|(position, _)| position)
    }

    /// A place of that size right of all tiles. It may lie outside the bounds.
    pub fn right_of_all(&self, size: (i32, i32)) -> Region {
        Heading::East.beside(self.covered().grown(APART, 0), size)
    }

    /// A free place of that size, as near to the right of all tiles as the bounds allow.
    pub fn place_beside(&self, (width, height): (i32, i32)) -> Option<Region> {
        let ideal = self.right_of_all((width, height));
        let Some(bounds) = self.bounds else { return Some(ideal) };
        let taken: Vec<_> = self.regions().map(|region| region.grown(APART / 2, 1)).collect();
        // Leave room on the left for the tile's sign, `!` or `?`.
        let row = |y| {
            (bounds.x + APART / 2..=bounds.right() - width).map(move |x| Region::new(x, y, width, height))
        };
        let mut places: Vec<_> = (bounds.y..=bounds.bottom() - height).flat_map(row).collect();
        places.sort_by_key(|&place| distance(place, ideal));
        places.into_iter().find(|&place| !taken.iter().any(|it| it.overlaps(place)))
    }

    /// Where a tile meets the one that it lies on. `None` for the lead.
    pub fn link(&self, laid: &Laid) -> Option<Link> {
        let on = laid.on?.0;
        let parent = self.tiles[on]?.region;
        Heading::ALL.into_iter().find_map(|heading| {
            let edge = if heading.is_level() { (1, parent.height) } else { (parent.width, 1) };
            let next_to_it = heading.beside(parent, edge);
            next_to_it.overlaps(laid.region).then(|| {
                let to = next_to_it.intersection(laid.region).centre(1, 1);
                Link { on, heading, from: heading.turned(2).beside(to, (1, 1)), to }
            })
        })
    }

    /// Whether every tile lies as on the other table, apart from those that have turned or lie on one that has.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let pair = |position: usize| self.tiles[position].zip(*other.tiles.get(position)?);
        let has_turned = |position| pair(position).is_some_and(|(ours, theirs)| ours.tile != theirs.tile);
        let has_moved = |position| pair(position).is_some_and(|(ours, theirs)| ours.region != theirs.region);
        (0..self.tiles.len()).all(|position| !has_moved(position) || self.arm(position).any(has_turned))
    }

    pub fn put(&mut self, position: usize, laid: Laid) {
        if let Some((on, side)) = laid.on {
            self.set_end(on, side, if laid.heading == side { End::Straight } else { End::Corner });
        }
        self.tiles[position] = Some(laid);
    }

    /// Takes a tile off the table, and with it all that lie on it.
    pub fn lift(&mut self, position: usize) {
        if let Some(Laid { on: Some((on, side)), .. }) = self.tiles[position].take() {
            self.set_end(on, side, End::Open);
        }
        for later in position + 1..self.tiles.len() {
            let on = self.tiles[later].as_ref().and_then(|laid| laid.on);
            if on.is_some_and(|(on, _)| self.tiles[on].is_none()) {
                self.tiles[later] = None;
            }
        }
    }

    fn set_end(&mut self, position: usize, side: Heading, end: End) {
        if let Some(laid) = &mut self.tiles[position] {
            laid.ends[side as usize] = end;
        }
    }

    /// A tile, the one that it lies on, and so on back to the lead.
    pub fn arm(&self, position: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(position), |&at| Some(self.tiles[at].as_ref()?.on?.0))
    }
}
