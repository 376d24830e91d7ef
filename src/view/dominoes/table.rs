//! Tiles on a table: where each lies, which of its ends are open, and where one more could go.

use super::form::{Form, Heading};
use crate::rules::dominoes::Tile;
use crate::view::canvas::Patch;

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
    /// With the number that it covers first.
    pub tile: Tile,
    pub patch: Patch,
    /// The way that its arm runs. A double lies across it.
    pub heading: Heading,
    /// The tile that it lies on, and the side of that tile's end. The lead has none.
    pub on: Option<(usize, Heading)>,
    /// By side.
    pub ends: [End; 4],
}

impl Laid {
    pub fn new(tile: Tile, patch: Patch, heading: Heading, on: Option<(usize, Heading)>) -> Self {
        let ends = Heading::ALL.map(|side| {
            let is_end =
                if side == heading.turned(2) { on.is_none() } else { side == heading || tile.is_double() };
            if is_end { End::Open } else { End::None }
        });
        Self { tile, patch, heading, on, ends }
    }

    /// The way from its first number to its second.
    pub fn length_heading(tile: Tile, heading: Heading) -> Heading {
        heading.turned(tile.is_double().into())
    }

    pub fn number(&self, side: Heading) -> u128 {
        if side == self.heading { self.tile.1 } else { self.tile.0 }
    }

    pub fn label(&self, side: Heading, form: Form) -> Patch {
        side.beside(self.patch, form.label())
    }

    /// Its sides with such an end: straight on first, then behind it, then across.
    pub fn sides(&self, wanted: impl Fn(End) -> bool) -> impl Iterator<Item = Heading> {
        let sides = [0, 2, 1, 3].map(|quarters| self.heading.turned(quarters));
        sides.into_iter().filter(move |&side| wanted(self.ends[side as usize]))
    }

    /// The tile and the room for its labels, each with the side that it is on.
    pub fn footprint(&self, form: Form) -> impl Iterator<Item = (Patch, Option<Heading>)> {
        let labelled = self.sides(|end| matches!(end, End::Open | End::Corner));
        [(self.patch, None)].into_iter().chain(labelled.map(move |side| (self.label(side, form), Some(side))))
    }
}

#[derive(Clone, Debug)]
pub struct Table {
    pub form: Form,
    /// `None` for a table with no edges.
    pub bounds: Option<Patch>,
    /// By position in the game. `None` while a tile is lifted.
    pub tiles: Vec<Option<Laid>>,
}

impl Table {
    pub fn laid(&self) -> impl Iterator<Item = (usize, &Laid)> {
        self.tiles.iter().enumerate().filter_map(|(position, laid)| Some((position, laid.as_ref()?)))
    }

    pub fn extent(&self) -> Patch {
        self.bounds.unwrap_or_else(|| self.covered())
    }

    /// The least patch around the tiles and their labels.
    fn covered(&self) -> Patch {
        let patches = self.laid().flat_map(|(_, laid)| laid.footprint(self.form)).map(|(patch, _)| patch);
        patches.reduce(Patch::union).unwrap_or_default()
    }

    /// Whether a tile that lies past an edge would be inside if all the tiles moved together.
    pub fn could_slide_for(&self, new: &Laid) -> bool {
        let all = new.footprint(self.form).map(|(patch, _)| patch).fold(self.covered(), Patch::union);
        self.bounds.is_some_and(|bounds| all.width <= bounds.width && all.height <= bounds.height)
    }

    pub fn slide_to_middle(&mut self) {
        let from = self.covered();
        let to = self.extent().centre(from.width, from.height);
        for Laid { patch, .. } in self.tiles.iter_mut().flatten() {
            (patch.x, patch.y) = (patch.x + to.x - from.x, patch.y + to.y - from.y);
        }
    }

    /// The ways to lay a tile on one end: straight on, or round a corner from beside that end or in front of it.
    pub fn ways(&self, tile: Tile, on: usize, parent: &Laid, side: Heading) -> Vec<Laid> {
        let form = self.form;
        let size = |heading| form.size(Laid::length_heading(tile, heading));
        let from_beside =
            |heading: Heading| (heading, heading.beside(form.half(parent.patch, side), size(heading)));
        let from_in_front = |heading: Heading| {
            let (width, height) = size(heading);
            let near = form.half(Patch::new(0, 0, width, height), heading.turned(2));
            let spot = side.beside(parent.patch, (near.width, near.height));
            (heading, Patch::new(spot.x - near.x, spot.y - near.y, width, height))
        };
        let mut ways = vec![(side, side.beside(parent.patch, size(side)))];
        let is_tip = side.is_level() == Laid::length_heading(parent.tile, parent.heading).is_level();
        if !tile.is_double() && is_tip {
            let corners = [side.turned(1), side.turned(3)];
            // Beside the tip of a double lie its other arms.
            ways.extend(corners.into_iter().filter(|_| !parent.tile.is_double()).map(from_beside));
            ways.extend(corners.map(from_in_front));
        }
        ways.into_iter().map(|(heading, patch)| Laid::new(tile, patch, heading, Some((on, side)))).collect()
    }

    pub fn is_inside(&self, laid: &Laid) -> bool {
        self.bounds
            .is_none_or(|bounds| laid.footprint(self.form).all(|(patch, _)| patch.union(bounds) == bounds))
    }

    /// The tiles that `new` would overlap or seem joined to, counting the labels of both.
    pub fn in_the_way<'a>(&'a self, new: &'a Laid) -> impl Iterator<Item = usize> + 'a {
        let (form, (across, down)) = (self.form, self.form.label());
        let near = new.patch.grown(2 * across + form.gap(), 2 * down + 1);
        let clashes = move |&(position, laid): &(usize, &Laid)| {
            let own_end = new.on.filter(|&(on, _)| on == position).map(|(_, side)| side);
            let mut theirs = laid
                .footprint(form)
                .filter(|&(_, side)| own_end.is_none() || (side.is_some() && side != own_end));
            theirs.any(|(theirs, _)| {
                new.footprint(form).any(|(ours, _)| ours.grown(form.gap(), 1).overlaps(theirs))
            })
        };
        self.laid()
            .filter(move |(_, laid)| laid.patch.overlaps(near))
            .filter(clashes)
            .map(|(position, _)| position)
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
            if matches!(&self.tiles[later], Some(Laid { on: Some((on, _)), .. }) if self.tiles[*on].is_none())
            {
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
