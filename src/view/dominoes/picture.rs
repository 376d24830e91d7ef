//! Asks for a layout of the table and draws it, with the tile that lies beside it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Outlook;
use super::camera::{Camera, Visibility};
use super::geometry::fit::{Growth, Request, TablePicture, Tableau};
use super::geometry::form::{Heading, TileFace, TileForm};
use super::geometry::table::{End, Laid, Table};
use super::tile::{Emphasis, TilePicture};
use crate::rules::dominoes::{Game, TABLE_TILES, Tile, highest_number};
use crate::view::Audience;
use crate::view::canvas::Canvas;
use crate::view::font::Font;
use crate::view::region::Region;

/// A narrower window keeps to one size of pips, so that tables look alike from tile to tile and from step to step.
const WIDTH_FOR_LARGE_PIPS: u16 = 150;

impl Outlook<'_> {
    /// The forms that a table may have, from the smallest.
    fn forms(&self, tiles: &[Tile], window: Rect) -> Vec<TileForm> {
        let mut forms = TileForm::all(highest_number(tiles));
        if self.context.audience == Audience::Report {
            forms.retain(|form| form.face < TileFace::Pips);
        } else if window.width < WIDTH_FOR_LARGE_PIPS {
            forms.dedup_by_key(|form| form.face);
        }
        forms
    }

    /// The layout to ask for. `None` if the game has no legal tile, or too many for a table.
    pub fn request(&self, window: Rect) -> Option<Request> {
        let Self { context, judged, replay, .. } = *self;
        let (tiles, legal) = match &self.whole {
            Some(whole) => (&whole.tiles, whole.legal),
            None => (&judged.tiles, judged.legal()),
        };
        if !(1..=TABLE_TILES).contains(&legal) {
            return None;
        }
        let tableau = |count: usize, beside: Option<&Tile>| Tableau {
            laid: Game::lay(&tiles[..count]).as_laid(tiles),
            beside: beside.copied(),
        };
        let mut foreseen = Vec::new();
        if let Some(whole) = &self.whole {
            let asked = whole.asked();
            foreseen
                .extend((1..legal).map(|count| tableau(count, tiles.get(count).filter(|_| count == asked))));
        }
        foreseen.push(tableau(legal, tiles.get(legal)));
        // A lesson may go on to the other placement.
        if context.audience == Audience::Room && legal == tiles.len() {
            let mut other = Game::lay(tiles);
            if other.turn_some_tile().is_some() {
                foreseen.push(Tableau { laid: other.as_laid(tiles), beside: None });
            }
        }
        Some(Request {
            game: tiles[..legal].to_vec(),
            shown: Tableau { laid: replay.table.as_laid(tiles), beside: replay.beside.map(|at| tiles[at]) },
            foreseen,
            growth: if context.audience == Audience::Editor { Growth::Expected } else { Growth::Finished },
            forms: self.forms(&tiles[..tiles.len().min(legal + 1)], window),
            bounds: Region::new(0, 0, window.width.into(), window.height.into()),
            zoom: context.zoom,
        })
    }

    pub fn draw_picture(
        &self,
        buffer: &mut Buffer,
        window: Rect,
        picture: &TablePicture,
        camera: &mut Camera,
    ) -> Visibility {
        let theme = self.context.theme;
        let table = &picture.table;
        let form = picture.table.form;
        let framed = match (self.context.audience, self.judged.tiles.first()) {
            (Audience::Editor, Some(&lead)) => camera.held(window, lead, picture.extent, table.bounds),
            _ => picture.extent,
        };
        let scroll = camera.aim(window, framed, self.focus(picture), self.state.pan);
        let mut canvas = Canvas::new(buffer, window, scroll, theme);
        self.draw_table(&mut canvas, table);
        if let Some((region, position)) = picture.loose.zip(self.replay.beside) {
            let tile = self.judged.tiles[position];
            let emphasis = self.emphasis(position);
            TilePicture { form, tile, region, heading: Heading::East, emphasis }.draw(&mut canvas, theme);
            let (sign, style) =
                if emphasis == Emphasis::Illegal { ('!', theme.bad) } else { ('?', theme.pointer()) };
            canvas.put(region.x - 2, region.centre(1, 1).y, sign, style);
        }
        canvas.hint_at_more(picture.extent, theme.cursor);
        Visibility::of(picture.extent, canvas.visible)
    }

    fn draw_table(&self, canvas: &mut Canvas, table: &Table) {
        let theme = self.context.theme;
        let form = table.form;
        for (position, laid @ &Laid { tile, region, heading, .. }) in table.laid() {
            let heading = Laid::length_heading(tile, heading);
            let emphasis = self.emphasis(position);
            TilePicture { form, tile, region, heading, emphasis }.draw(canvas, theme);
            if self.is_marked_turnable(position) {
                let sign = if heading.is_level() { "↔" } else { "↕" };
                Font::Plain.draw(canvas, region.centre(1, 1), sign, theme.pointer());
            }
            for side in laid.sides(|end| end == End::Open && !self.is_hidden()) {
                let number = laid.number(side).to_string();
                Font::Plain.draw(canvas, laid.label(side, form), &number, theme.accent);
            }
            // Compact tiles have no frames. They are joined where they touch.
            if let Some(link) = table.link(laid).filter(|_| form.face > TileFace::Compact) {
                self.emphasis(link.on).draw_link(canvas, theme, link.from, link.heading);
                emphasis.draw_link(canvas, theme, link.to, link.heading.turned(2));
            }
        }
    }

    /// What to keep in sight: a tile that was turned, the one beside the table, or the last one on it.
    fn focus(&self, TablePicture { table, loose, extent, .. }: &TablePicture) -> Region {
        let (across, down) = table.form.label;
        let turned = self.replay.turned.first().and_then(|&position| table.tiles[position]);
        let last = table.laid().last().map(|(_, laid)| laid.region);
        let region = turned.map(|laid| laid.region).or(*loose).or(last);
        region.map_or(*extent, |region| region.grown(across, down))
    }
}
