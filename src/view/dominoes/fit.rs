//! Chooses the form in which a game is drawn, and keeps its layouts from one frame to the next.

use super::form::{Form, Heading};
use super::layout::{lay_out, rearranged};
use super::table::Table;
use crate::app::replay::TABLE_TILES;
use crate::rules::dominoes::{Game, Tile};
use crate::view::canvas::Patch;
use crate::view::split::zoomed;

/// Tiles that would cover more of a table than one part in this many find no layout, so none is sought.
const DENSEST: i32 = 3;

#[derive(Default)]
pub struct Layouts {
    tiles: Vec<Tile>,
    bounds: Patch,
    /// For each form and bounds that were tried, the table after each tile.
    tried: Vec<(Form, Option<Patch>, Vec<Table>)>,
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
        if self.tiles != tiles || self.bounds != bounds {
            *self = Self { tiles: tiles.to_vec(), bounds, tried: Vec::new() };
        }
        let forms = Form::all(digits);
        let fitting = forms.iter().rposition(|&form| self.attempt(form, Some(bounds), shown).is_some());
        let (size, zoom) = zoomed(fitting.unwrap_or(0), forms.len(), zoom);
        let bounded = self.attempt(forms[size], Some(bounds), shown);
        (bounded.or_else(|| self.attempt(forms[size], None, shown)), zoom)
    }

    fn attempt(&mut self, form: Form, bounds: Option<Patch>, shown: &Game) -> Option<Table> {
        let (width, height) = form.size(Heading::East);
        if bounds.is_some_and(|it| DENSEST * width * height * self.tiles.len() as i32 > it.width * it.height)
        {
            return None;
        }
        let known = self.tried.iter().position(|tried| (tried.0, tried.1) == (form, bounds));
        let index = known.unwrap_or_else(|| {
            self.tried.push((form, bounds, lay_out(&self.tiles, form, bounds)));
            self.tried.len() - 1
        });
        let tables = &self.tried[index].2;
        rearranged(
            tables.get(shown.len() - 1).filter(|_| tables.len() == self.tiles.len())?,
            &self.tiles,
            shown,
        )
    }
}
