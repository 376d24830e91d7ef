//! Chooses the size at which a game is drawn, and keeps its layouts from one frame to the next.

use super::form::{Form, Heading, Look, digits};
use super::layout::{Layout, rearranged};
use super::table::Table;
use crate::rules::dominoes::Tile;
use crate::view::Audience;
use crate::view::region::Region;
use crate::view::split::zoomed;

/// What is on the table at one moment.
#[derive(Clone, PartialEq)]
pub struct Stage {
    /// The start of the game, each tile with the number that it covers first.
    pub laid: Vec<Tile>,
    pub beside: Option<Tile>,
}

#[derive(Clone, PartialEq)]
pub struct Request {
    /// The legal tiles, of which each stage shows some.
    pub game: Vec<Tile>,
    pub shown: Stage,
    /// What may be shown next. The size suits these too, so that it can stay.
    pub foreseen: Vec<Stage>,
    pub audience: Audience,
    pub bounds: Region,
    pub zoom: i8,
}

/// A tile that lies beside the table's tiles.
#[derive(Clone, Copy)]
pub struct Loose {
    pub form: Form,
    pub region: Region,
    pub heading: Heading,
}

pub struct TablePicture {
    pub table: Table,
    pub loose: Option<Loose>,
    /// Around everything in the stages that were asked for.
    pub extent: Region,
    /// Whether only tiles that turn round move between those stages.
    holds_still: bool,
}

#[derive(Default)]
pub struct Layouts {
    /// One for each form and bounds that were tried.
    tried: Vec<Layout>,
    last: Option<(Request, Option<TablePicture>, i8)>,
}

impl Layouts {
    /// The picture, if a layout is found, and the part of the wanted zoom that was possible.
    pub fn picture(&mut self, request: Request) -> (Option<&TablePicture>, i8) {
        let last = self.last.take().filter(|(last, ..)| *last == request).unwrap_or_else(|| {
            let (picture, zoom) = self.fit(&request);
            (request, picture, zoom)
        });
        let (_, picture, zoom) = self.last.insert(last);
        (picture.as_ref(), *zoom)
    }

    fn fit(&mut self, request: &Request) -> (Option<TablePicture>, i8) {
        let (forms, bounds) = (Form::all(digits(&request.game)), Some(request.bounds));
        self.tried.retain(|it| forms.iter().any(|&form| it.is_for(form, None) || it.is_for(form, bounds)));
        let is_offered =
            |&size: &usize| request.audience != Audience::Paper || forms[size].look <= Look::Framed;
        let sizes = (0..forms.len()).rev().filter(is_offered);
        let mut fitting = sizes.filter_map(|size| Some((size, self.attempt(request, size, bounds)?)));
        let mut best = fitting.next();
        // A room follows a table that holds still more easily than a larger one that slides about.
        if request.audience == Audience::Room && best.as_ref().is_some_and(|(_, it)| !it.holds_still) {
            best = fitting.find(|(_, it)| it.holds_still && it.table.form.look >= Look::Framed).or(best);
        }
        let (size, zoom) = zoomed(best.as_ref().map_or(0, |&(size, _)| size), forms.len(), request.zoom);
        let bounded = match best {
            Some((fitting, picture)) if fitting == size => Some(picture),
            _ => self.attempt(request, size, bounds),
        };
        (bounded.or_else(|| self.attempt(request, size, None)), zoom)
    }

    fn attempt(&mut self, request: &Request, size: usize, bounds: Option<Region>) -> Option<TablePicture> {
        let (game, form) = (&request.game, Form::all(digits(&request.game))[size]);
        if bounds.is_some_and(|bounds| is_crowded(game.len(), form, bounds, request.audience)) {
            return None;
        }
        let layout = self.layout(form, bounds);
        let mut lay_out = |stage: &Stage| {
            let table = rearranged(layout.replayed(game, stage.laid.len())?, &stage.laid)?;
            let loose = match stage.beside {
                Some(tile) => Some(loose(&table, Form::all(digits(game).max(digits(&[tile])))[size])?),
                None => None,
            };
            let extent = loose.iter().map(|loose| loose.region).fold(table.covered(), Region::union);
            Some(TablePicture { table, loose, extent, holds_still: true })
        };
        let mut picture = lay_out(&request.shown)?;
        let foreseen: Vec<_> = request.foreseen.iter().map(lay_out).collect::<Option<_>>()?;
        picture.extent = foreseen.iter().map(|other| other.extent).fold(picture.extent, Region::union);
        picture.holds_still = foreseen.windows(2).all(|pair| pair[0].table.agrees_with(&pair[1].table));
        Some(picture)
    }

    fn layout(&mut self, form: Form, bounds: Option<Region>) -> &mut Layout {
        let index = self.tried.iter().position(|layout| layout.is_for(form, bounds)).unwrap_or_else(|| {
            self.tried.push(Layout::new(form, bounds));
            self.tried.len() - 1
        });
        &mut self.tried[index]
    }
}

/// Level if there is room for that, as the tile is written.
fn loose(table: &Table, form: Form) -> Option<Loose> {
    let lying = |heading| Some(Loose { form, heading, region: table.place_beside(form.size(heading))? });
    lying(Heading::East).or_else(|| lying(Heading::South))
}

/// Tiles that would cover this much with the gaps around them hardly ever find a layout, so none is sought.
/// A few tiles can be packed more closely than many, and a slide is worth a longer search than a keystroke.
fn is_crowded(tiles: usize, form: Form, bounds: Region, audience: Audience) -> bool {
    let (width, height) = form.size(Heading::East);
    let covered = tiles as i64 * i64::from((width + form.gap()) * (height + 1));
    let most_percent = match (tiles, audience) {
        (29.., _) => 35,
        (_, Audience::Room) => 80,
        _ => 60,
    };
    100 * covered > most_percent * i64::from(bounds.width) * i64::from(bounds.height)
}
