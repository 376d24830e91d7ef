//! The rack, which replaces the table while the answer is hidden: numbered tiles in rows, as large as fit.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Outlook;
use super::camera::{Camera, Visibility};
use super::geometry::form::{Heading, TileFace, TileForm};
use super::tile::{Emphasis, TilePicture};
use crate::rules::dominoes::highest_number;
use crate::view::canvas::Canvas;
use crate::view::font::Font;
use crate::view::region::Region;

/// The columns between two tiles.
const GAP: i32 = 2;

#[derive(Clone, Copy)]
struct Rack {
    form: TileForm,
    across: i32,
    rows: i32,
}

impl Rack {
    fn new(form: TileForm, count: usize, width: u16) -> Self {
        let most_across = ((i32::from(width) + GAP) / (form.size(Heading::East).0 + GAP)).max(1);
        let rows = count.div_ceil(most_across as usize).max(1);
        // The rows are made equally long.
        Self { form, across: count.div_ceil(rows).max(1) as i32, rows: rows as i32 }
    }

    /// Where a tile lies. The row above it is kept for its number.
    fn region(self, index: i32) -> Region {
        let (width, height) = self.form.size(Heading::East);
        Region::new(
            index % self.across * (width + GAP),
            index / self.across * (height + 1) + 1,
            width,
            height,
        )
    }

    fn extent(self) -> Region {
        let last = self.region(self.across * self.rows - 1);
        Region::new(0, 0, last.right(), last.bottom())
    }
}

impl Outlook<'_> {
    /// The rack with the largest tiles that fits, or else the rack with the smallest.
    fn rack(&self, window: Rect) -> Rack {
        let tiles = &self.judged.tiles;
        let forms = TileForm::all(highest_number(tiles));
        let racks: Vec<_> =
            forms.into_iter().map(|form| Rack::new(form, tiles.len(), window.width)).collect();
        let room = Region::new(0, 0, window.width.into(), window.height.into());
        *racks.iter().rfind(|rack| rack.extent().is_no_larger_than(room)).unwrap_or(&racks[0])
    }

    pub fn rack_face(&self, window: Rect) -> TileFace {
        self.rack(window).form.face
    }

    pub fn draw_rack(&self, buffer: &mut Buffer, window: Rect, camera: &mut Camera) -> Visibility {
        let theme = self.context.theme;
        let tiles = &self.judged.tiles;
        let rack = self.rack(window);
        let focus = rack.region(self.replay.focus.min(tiles.len().saturating_sub(1)) as i32).grown(0, 1);
        let scroll = camera.aim(window, rack.extent(), focus, self.state.pan);
        let mut canvas = Canvas::new(buffer, window, scroll, theme);
        for (index, &tile) in (0..).zip(tiles) {
            let form = rack.form;
            let region = rack.region(index);
            if region.grown(0, 1).overlaps(canvas.visible) {
                TilePicture { form, tile, region, heading: Heading::East, emphasis: Emphasis::Plain }
                    .draw(&mut canvas, theme);
                let above = Region { y: region.y - 1, height: 1, ..region };
                Font::Plain.draw(&mut canvas, above, &(index + 1).to_string(), theme.faint);
            }
        }
        canvas.hint_at_more(rack.extent(), theme.cursor);
        Visibility::of(rack.extent(), canvas.visible)
    }
}
