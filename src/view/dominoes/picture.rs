//! The table as the scene needs it, with the tile that lies beside it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Scene;
use super::camera::{Camera, Visibility};
use super::geometry::fit::{Loose, Request, Stage, TablePicture};
use super::geometry::table::{End, Laid};
use super::tile::{Drawing, Mark};
use crate::app::puzzles::dominoes::TABLE_TILES;
use crate::rules::dominoes::{Game, Tile};
use crate::view::Audience;
use crate::view::canvas::Canvas;
use crate::view::region::Region;

impl Scene<'_> {
    /// `None` for a game that is empty or too long for a table.
    pub fn request(&self, window: Rect) -> Option<Request> {
        let Self { context, judged, replay, .. } = *self;
        let (tiles, legal) = match &self.whole {
            Some(whole) => (&whole.tiles, whole.legal),
            None => (&judged.tiles, judged.legal()),
        };
        if !(1..=TABLE_TILES).contains(&legal) {
            return None;
        }
        let stage = |count: usize, beside: Option<&Tile>| Stage {
            laid: Game::lay(&tiles[..count]).as_laid(tiles),
            beside: beside.copied(),
        };
        let mut foreseen = Vec::new();
        if let Some(whole) = &self.whole {
            let asked = whole.asked();
            foreseen
                .extend((1..legal).map(|count| stage(count, tiles.get(count).filter(|_| count == asked))));
        }
        foreseen.push(stage(legal, tiles.get(legal)));
        // A lesson goes on to the other placement in order to show that the last tile has two places.
        let mut other = Game::lay(&tiles[..legal]);
        if context.audience == Audience::Room && legal == tiles.len() && other.turn(legal - 1).is_some() {
            foreseen.push(Stage { laid: other.as_laid(tiles), beside: None });
        }
        Some(Request {
            game: tiles[..legal].to_vec(),
            shown: Stage { laid: replay.table.as_laid(tiles), beside: replay.beside.map(|at| tiles[at]) },
            foreseen,
            audience: context.audience,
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
        let (theme, table, form) = (self.context.theme, &picture.table, picture.table.form);
        // In the editor more tiles are to come, so the picture stays put. On a slide it is centred.
        let framed = match self.context.audience {
            Audience::Editor => camera.held(window, self.judged.tiles[0], picture.extent, table.bounds),
            Audience::Room | Audience::Paper => picture.extent,
        };
        let scroll = camera.aim(window, framed, self.focus(picture), self.state.pan);
        let mut canvas = Canvas::new(buffer, window, scroll, theme);
        for (position, laid @ &Laid { tile, region, heading, .. }) in table.laid() {
            let heading = Laid::length_heading(tile, heading);
            let mark = self.is_marked_turnable(position).then_some(Mark::Turnable);
            Drawing { form, tile, region, heading, role: self.role(position), mark }.draw(&mut canvas, theme);
            for side in laid.sides(|end| end == End::Open && !self.is_hidden()) {
                let number = laid.number(side).to_string();
                form.label_font().draw(&mut canvas, laid.label(side, form), &number, theme.pointer());
            }
        }
        if let Some((Loose { form, region, heading }, position)) = picture.loose.zip(self.replay.beside) {
            let (tile, role) = (self.judged.tiles[position], self.role(position));
            let mark = Some(if self.is_hidden() { Mark::Asked } else { Mark::Illegal });
            Drawing { form, tile, region, heading, role, mark }.draw(&mut canvas, theme);
        }
        canvas.hint_at_more(picture.extent, theme.cursor);
        Visibility::of(picture.extent, canvas.visible)
    }

    /// What to keep in sight: a tile that was turned, the one beside the table, or the last one on it.
    fn focus(&self, TablePicture { table, loose, extent, .. }: &TablePicture) -> Region {
        let (across, down) = table.form.label();
        let turned = self.replay.turned.first().and_then(|&position| table.tiles[position]);
        let last = table.laid().last().map(|(_, laid)| laid.region);
        let region = turned.map(|laid| laid.region).or(loose.map(|loose| loose.region)).or(last);
        region.map_or(*extent, |region| region.grown(across, down))
    }
}
