//! Shares the window between a grid and its panel, and picks the size at which the grid is drawn.

use ratatui::layout::{Constraint, Layout, Rect};

use super::Context;

/// Below this width the panel goes under the grid.
const SIDE_BY_SIDE: u16 = 64;
const GUTTER: u16 = 3;

pub struct Split {
    /// An index into the sizes that were offered.
    pub size: usize,
    /// The part of the wanted zoom that those sizes allow.
    pub zoom: i8,
    pub picture: Rect,
    pub panel: Rect,
}

/// `sizes` are the grid's widths and heights, from the smallest.
pub fn split(context: &Context, area: Rect, sizes: &[(i32, i32)]) -> Split {
    let is_wide = area.width >= SIDE_BY_SIDE;
    let least_panel = if is_wide { (area.width / 3).max(28) } else { (area.height / 3).max(3) };
    let (room_across, room_down) = match is_wide {
        true => (area.width - least_panel - GUTTER, area.height),
        false => (area.width, area.height.saturating_sub(least_panel)),
    };
    let fits = |&(width, height): &(i32, i32)| width <= room_across.into() && height <= room_down.into();
    let (size, zoom) = zoomed(sizes.iter().rposition(fits).unwrap_or(0), sizes.len(), context.app.zoom());
    let (width, height) =
        (sizes[size].0.min(room_across.into()) as u16, sizes[size].1.min(room_down.into()) as u16);
    let [picture, panel] = if is_wide {
        let spare = area.width - width - GUTTER;
        let margin = (spare - least_panel).min(spare.saturating_sub(96) / 2 + 1 + area.width / 50);
        let picture = Rect::new(area.x + margin, area.y + (area.height - height) / 2, width, height);
        let top = (picture.y + 1).min(area.y + area.height / 8);
        [
            picture,
            Rect::new(picture.right() + GUTTER, top, (spare - margin).saturating_sub(1), area.bottom() - top),
        ]
    } else {
        let [picture, panel] =
            Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(area);
        [picture.centered_horizontally(Constraint::Length(width)), super::inset(panel)]
    };
    Split { size, zoom, picture, panel }
}

/// The size that lies `zoom` steps from the one that fits, out of `count`, and how many steps that really is.
pub fn zoomed(fitting: usize, count: usize, zoom: i8) -> (usize, i8) {
    let size = fitting.saturating_add_signed(zoom.into()).min(count - 1);
    (size, size as i8 - fitting as i8)
}

/// Parts a grid's area into the numbers above it, the numbers to its left, and the grid.
pub fn rulers(area: Rect, left_width: u16) -> [Rect; 3] {
    let (left, top) = (left_width.min(area.width), area.height.min(1));
    let grid = Rect::new(area.x + left, area.y + top, area.width - left, area.height - top);
    [Rect { y: area.y, height: top, ..grid }, Rect { x: area.x, width: left, ..grid }, grid]
}
