//! Tiles side by side in numbered rows, as they were played and not as they lie.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Scene;
use super::camera::{Camera, Visibility};
use super::geometry::form::{Form, Heading, Look, digits};
use super::tile::{Drawing, Role};
use crate::rules::dominoes::Tile;
use crate::view::canvas::Canvas;
use crate::view::region::Region;

#[derive(Clone, Copy)]
pub struct Rack {
    pub form: Form,
    count: i32,
    across: i32,
    /// The columns left of each tile, and the rows above it.
    spacing: (i32, i32),
}

impl Rack {
    pub fn new(form: Form, count: usize, width: u16, spacing: (i32, i32)) -> Self {
        let (count, step) = (count.max(1) as i32, form.size(Heading::East).0 + spacing.0);
        let rack = Self { form, count, across: ((i32::from(width) + spacing.0) / step).max(1), spacing };
        // The rows are made equally long.
        Self { across: (count + rack.rows() - 1) / rack.rows(), ..rack }
    }

    /// The one with the largest tiles that holds a game within a width and a height, with its numbers.
    pub fn for_game(tiles: &[Tile], width: u16, height: u16) -> Option<Self> {
        let rack = |form: Form| {
            let gap = if form.look == Look::LargePips { 2 } else { 1 };
            Self::new(form, tiles.len(), width, (gap, 1))
        };
        let fits = |it: &Self| it.extent().width <= width.into() && it.extent().height <= height.into();
        let digits = digits(tiles);
        let racks = Form::all(digits).into_iter().chain(Form::short(digits)).map(rack);
        racks.filter(fits).max_by_key(|it| (it.form.look, it.region(0).height, it.region(0).width))
    }

    fn rows(self) -> i32 {
        (self.count + self.across - 1) / self.across
    }

    pub fn region(self, index: usize) -> Region {
        let ((width, height), (left, above)) = (self.form.size(Heading::East), self.spacing);
        let (row, column) = (index as i32 / self.across, index as i32 % self.across);
        Region::new(column * (left + width), row * (above + height) + above, width, height)
    }

    pub fn extent(self) -> Region {
        let (end_of_row, last) =
            (self.region(self.across as usize - 1), self.region(self.count as usize - 1));
        Region::new(0, 0, end_of_row.right(), last.bottom())
    }

    pub fn drawing(self, index: usize, tile: Tile, role: Role) -> Drawing {
        Drawing {
            form: self.form,
            tile,
            region: self.region(index),
            heading: Heading::East,
            role,
            mark: None,
        }
    }
}

impl Scene<'_> {
    fn draw_tiles(&self, canvas: &mut Canvas, rack: Rack) {
        let theme = self.context.theme;
        for (position, &tile) in self.judged.tiles.iter().enumerate() {
            let region = rack.region(position);
            if region.grown(0, 1).overlaps(canvas.visible) {
                rack.drawing(position, tile, self.role(position)).draw(canvas, theme);
                let (number, style) = ((position + 1).to_string(), theme.faint);
                // The digits are centred, so that a sign after them does not move them.
                let x = region.centre((position + 1).ilog10() as i32 + 1, 1).x;
                canvas.text(x, region.y - 1, &number, style);
            }
        }
    }

    /// A hidden game in place of its table.
    pub fn draw_rack(&self, buffer: &mut Buffer, window: Rect, camera: &mut Camera) -> Visibility {
        let (theme, tiles) = (self.context.theme, &self.judged.tiles);
        let smallest = || Rack::new(Form::all(digits(tiles))[0], tiles.len(), window.width, (1, 1));
        let rack = Rack::for_game(tiles, window.width, window.height).unwrap_or_else(smallest);
        let focus = rack.region(self.replay.focus.min(tiles.len().saturating_sub(1))).grown(0, 1);
        let scroll = camera.aim(window, rack.extent(), focus, self.state.pan);
        let mut canvas = Canvas::new(buffer, window, scroll, theme);
        self.draw_tiles(&mut canvas, rack);
        canvas.hint_at_more(rack.extent(), theme.cursor);
        Visibility::of(rack.extent(), canvas.visible)
    }
}
