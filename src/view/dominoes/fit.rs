//! Chooses the form in which a game is drawn, and keeps its layouts from one frame to the next.

use super::form::{Form, Heading};
use super::layout::{Layout, rearranged};
use super::table::Table;
use crate::app::puzzles::dominoes::TABLE_TILES;
use crate::rules::dominoes::{Game, Tile};
use crate::view::canvas::Patch;
use crate::view::split::zoomed;

#[derive(Default)]
pub struct Layouts {
    /// One for each form and bounds that were tried.
    tried: Vec<Layout>,
}

impl Layouts {
    /// The table for `shown`, which is the start of the legal game `tiles`, in the largest form that fits
    /// the whole game, so that a replay keeps its size. Also returns the part of `zoom` that was possible.
    pub fn table(
        &mut self,
        tiles: &[Tile],
        shown: &Game,
        digits: i32,
        bounds: Patch,
        zoom: i8,
    ) -> (Option<Table>, i8) {
        if tiles.len() > TABLE_TILES || shown.len() == 0 {
            return (None, zoom);
        }
        let forms = Form::all(digits);
        self.tried
            .retain(|it| forms.iter().any(|&form| it.is_for(form, None) || it.is_for(form, Some(bounds))));
        let mut bounded = |size: usize| self.attempt(tiles, forms[size], Some(bounds), shown);
        let (fitting, largest) = (0..forms.len()).rev().find_map(|size| Some((size, bounded(size)?))).unzip();
        let (size, zoom) = zoomed(fitting.unwrap_or(0), forms.len(), zoom);
        let table = if Some(size) == fitting { largest } else { bounded(size) };
        (table.or_else(|| self.attempt(tiles, forms[size], None, shown)), zoom)
    }

    fn attempt(&mut self, tiles: &[Tile], form: Form, bounds: Option<Patch>, shown: &Game) -> Option<Table> {
        if bounds.is_some_and(|bounds| is_crowded(tiles.len(), form, bounds)) {
            return None;
        }
        let index = self.tried.iter().position(|layout| layout.is_for(form, bounds)).unwrap_or_else(|| {
            self.tried.push(Layout::new(form, bounds));
            self.tried.len() - 1
        });
        let mut tables = self.tried[index].tables(tiles);
        let is_whole = tables.len() == tiles.len();
        rearranged(tables.nth(shown.len() - 1).filter(|_| is_whole)?, tiles, shown)
    }
}

/// Tiles that would cover this much with the gaps around them hardly ever find a layout, so none is sought.
/// A few tiles can be packed more closely than many.
fn is_crowded(tiles: usize, form: Form, bounds: Patch) -> bool {
    let (width, height) = form.size(Heading::East);
    let percent = 100 * tiles as i64 * i64::from((width + form.gap()) * (height + 1))
        / (i64::from(bounds.width) * i64::from(bounds.height)).max(1);
    percent > if tiles > 28 { 35 } else { 60 }
}
