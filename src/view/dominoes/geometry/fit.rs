//! Chooses the size at which a game is drawn, and keeps its layouts from one frame to the next.

use super::form::{Heading, TileFace, TileForm};
use super::layout::{Layout, rearranged};
use super::table::Table;
use crate::rules::dominoes::Tile;
use crate::view::region::Region;
use crate::view::split::zoomed;

/// What is on the table at one moment.
#[derive(Clone, PartialEq)]
pub struct Tableau {
    /// The tiles laid so far, each turned so that its first number is the one that it covers.
    pub laid: Vec<Tile>,
    pub beside: Option<Tile>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Growth {
    /// More tiles may be typed, and they should fit in without moving the table.
    Expected,
    Finished,
}

#[derive(Clone, PartialEq)]
pub struct Request {
    /// The legal tiles, of which each tableau shows some.
    pub game: Vec<Tile>,
    pub growth: Growth,
    pub shown: Tableau,
    /// The tableaux that may be shown next. The size must suit them too, so that it need not change.
    pub foreseen: Vec<Tableau>,
    /// The forms to choose from, the smallest first.
    pub forms: Vec<TileForm>,
    pub bounds: Region,
    pub zoom: i8,
}

pub struct TablePicture {
    pub table: Table,
    /// Where the tile beside the table lies.
    pub loose: Option<Region>,
    /// The region around everything in the shown and the foreseen tableaux.
    pub extent: Region,
    /// Whether only tiles that turn round, and those on them, move between the foreseen tableaux.
    holds_still: bool,
}

#[derive(Default)]
pub struct Layouts {
    /// A layout for each form and bounds that were tried.
    tried: Vec<Layout>,
    last: Option<(Request, Option<TablePicture>, i8)>,
}

impl Layouts {
    /// The picture, if a layout is found, and the zoom that was applied.
    pub fn picture(&mut self, request: Request) -> (Option<&TablePicture>, i8) {
        let last = self.last.take().filter(|(last, ..)| *last == request).unwrap_or_else(|| {
            let (picture, zoom) = self.fit(&request);
            (request, picture, zoom)
        });
        let (_, picture, zoom) = self.last.insert(last);
        (picture.as_ref(), *zoom)
    }

    fn fit(&mut self, request: &Request) -> (Option<TablePicture>, i8) {
        let forms = &request.forms;
        let bounds = Some(request.bounds);
        self.tried.retain(|it| forms.iter().any(|&form| it.is_for(form, None) || it.is_for(form, bounds)));
        let sizes = (0..forms.len() - usize::from(self.has_outgrown_largest_pips(request))).rev();
        let mut fitting = sizes.filter_map(|size| Some((size, self.attempt(request, forms[size], bounds)?)));
        let mut best = fitting.next();
        // A table that holds still is easier to follow than a larger one that shifts about.
        if best.as_ref().is_some_and(|(_, it)| !it.holds_still) {
            best =
                fitting.find(|(size, it)| it.holds_still && forms[*size].face > TileFace::Compact).or(best);
        }
        let (size, zoom) = zoomed(best.as_ref().map_or(0, |&(size, _)| size), forms.len(), request.zoom);
        let bounded = match best {
            Some((fitting, picture)) if fitting == size => Some(picture),
            _ => self.attempt(request, forms[size], bounds),
        };
        (bounded.or_else(|| self.attempt(request, forms[size], None)), zoom)
    }

    /// Whether a growing game should give up the largest pips. It does so as soon as a tile would have to
    /// move, so that the table changes once and not with every further tile.
    fn has_outgrown_largest_pips(&mut self, request: &Request) -> bool {
        let Request { game, growth, forms, bounds, .. } = request;
        let Some(&form) =
            forms.last().filter(|form| form.face == TileFace::Pips && *growth == Growth::Expected)
        else {
            return false;
        };
        is_crowded(game.len(), form, *bounds, *growth)
            || !self.layout(form, Some(*bounds)).has_held_still(game)
    }

    fn attempt(&mut self, request: &Request, form: TileForm, bounds: Option<Region>) -> Option<TablePicture> {
        let game = &request.game;
        if bounds.is_some_and(|bounds| is_crowded(game.len(), form, bounds, request.growth)) {
            return None;
        }
        let layout = self.layout(form, bounds);
        let mut lay_out = |tableau: &Tableau| {
            let table = rearranged(layout.replayed(game, tableau.laid.len())?, &tableau.laid)?;
            let loose = match tableau.beside {
                Some(_) => Some(loose_place(&table, request)?),
                None => None,
            };
            let extent = loose.into_iter().fold(table.covered(), Region::union);
            Some(TablePicture { table, loose, extent, holds_still: true })
        };
        let mut picture = lay_out(&request.shown)?;
        let foreseen: Vec<_> = request.foreseen.iter().map(lay_out).collect::<Option<_>>()?;
        picture.extent = foreseen.iter().map(|other| other.extent).fold(picture.extent, Region::union);
        picture.holds_still = foreseen.windows(2).all(|pair| pair[0].table.agrees_with(&pair[1].table));
        bounds.is_none_or(|bounds| picture.extent.is_no_larger_than(bounds)).then_some(picture)
    }

    fn layout(&mut self, form: TileForm, bounds: Option<Region>) -> &mut Layout {
        let index = self.tried.iter().position(|layout| layout.is_for(form, bounds)).unwrap_or_else(|| {
            self.tried.push(Layout::new(form, bounds));
            self.tried.len() - 1
        });
        &mut self.tried[index]
    }
}

/// A finished table is centred together with the tile beside it, which may therefore lie outside the bounds.
fn loose_place(table: &Table, request: &Request) -> Option<Region> {
    let size = table.form.size(Heading::East);
    let right = table.right_of_all(size);
    if request.growth == Growth::Finished && table.covered().union(right).is_no_larger_than(request.bounds) {
        return Some(right);
    }
    table.place_beside(size)
}

/// Whether the tiles and their gaps would cover so much of the table that no layout is worth seeking.
fn is_crowded(tiles: usize, form: TileForm, bounds: Region, growth: Growth) -> bool {
    let (width, height) = form.size(Heading::East);
    let (across, down) = form.gap;
    let covered = tiles as i64 * i64::from((width + across) * (height + down));
    let most_percent = match growth {
        // Many tiles cannot be packed as closely as a few.
        _ if tiles > 28 => 35,
        // A slide is worth a longer search than a keystroke.
        Growth::Finished => 70,
        // The first double with four arms would outgrow this form.
        Growth::Expected if bounds.height < form.size(Heading::South).1 + 2 * height => 0,
        Growth::Expected => 55,
    };
    100 * covered > most_percent * i64::from(bounds.width) * i64::from(bounds.height)
}
