//! Shares the window between a grid and its panel, and picks the size at which the grid is drawn.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};

use super::canvas::Scroll;
use super::region::Region;
use super::theme::Theme;
use super::{Audience, Context};

const GUTTER: u16 = 3;
const LEAST_PANEL_WIDTH: u16 = 28;
/// What a picture in a report should keep within.
pub const ON_PAPER: (u16, u16) = (76, 15);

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
    // The chosen size, the zoom that leads to it, and as much of it as has room.
    let choose = |fit: (u16, u16), room: (u16, u16)| {
        let fits = |&(width, height): &(i32, i32)| width <= fit.0.into() && height <= fit.1.into();
        let (size, zoom) = zoomed(sizes.iter().rposition(fits).unwrap_or(0), sizes.len(), context.zoom);
        (size, zoom, sizes[size].0.min(room.0.into()) as u16, sizes[size].1.min(room.1.into()) as u16)
    };
    if context.audience == Audience::Paper {
        let (size, zoom, width, height) = choose(ON_PAPER, (area.width, area.height));
        return Split { size, zoom, picture: Rect { width, height, ..area }, panel: Rect::ZERO };
    }
    let most_width = area.width.saturating_sub(LEAST_PANEL_WIDTH + GUTTER);
    if area.width < 64 || sizes[0].0 > most_width.into() {
        let room = (area.width, area.height.saturating_sub((area.height / 5).clamp(3, 8)));
        let (size, zoom, width, height) = choose(room, room);
        let [picture, panel] =
            Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(area);
        let picture = picture.centered_horizontally(Constraint::Length(width));
        return Split { size, zoom, picture, panel: super::inset(panel) };
    }
    let panel_width = (area.width * 9 / 20).min(area.width - 50).clamp(LEAST_PANEL_WIDTH, 76);
    let fit = (area.width - panel_width - GUTTER, area.height);
    let (size, zoom, width, height) = choose(fit, (most_width, area.height));
    let spare = area.width - width - GUTTER;
    let margin = (spare.saturating_sub(96) / 2 + 1 + area.width / 100).min(spare.saturating_sub(panel_width));
    let picture = Rect::new(area.x + margin, area.y + (area.height - height) / 2, width, height);
    let top = area.y + (area.height / 12).min(picture.y + 1 - area.y);
    let panel = Rect::new(picture.right() + GUTTER, top, spare - margin - 1, area.bottom() - top);
    Split { size, zoom, picture, panel }
}

/// The size that lies `zoom` steps from the one that fits, out of `count`, and how many steps that really is.
pub fn zoomed(fitting: usize, count: usize, zoom: i8) -> (usize, i8) {
    let size = fitting.saturating_add_signed(zoom.into()).min(count - 1);
    (size, size as i8 - fitting as i8)
}

/// A window onto a grid, with margins for its numbers that scroll along one axis each.
pub struct Frame {
    pub top: Rect,
    pub left: Rect,
    pub window: Rect,
}

impl Frame {
    /// A picture that does not fit leaves a column free on the right, for arrows.
    pub fn new(area: Rect, left_width: u16, top_height: u16, picture: Region) -> Self {
        let (left, top) = (left_width.min(area.width), top_height.min(area.height));
        let mut window = Rect::new(area.x + left, area.y + top, area.width - left, area.height - top);
        if picture.width > window.width.into() {
            window.width = window.width.saturating_sub(1);
        }
        Self {
            top: Rect { y: area.y, height: top, ..window },
            left: Rect { x: area.x, width: left, ..window },
            window,
        }
    }

    /// Points, from the margins, to each side on which the picture goes on.
    pub fn draw_arrows(&self, buffer: &mut Buffer, picture: Region, scroll: Scroll, theme: &Theme) {
        let (window, corner) = (self.window, (self.left.x, self.top.y));
        let seen = Region::new(scroll.x, scroll.y, window.width.into(), window.height.into());
        for (goes_on, place, arrow) in [
            (picture.x < seen.x, corner, "◀"),
            (picture.y < seen.y, (corner.0 + 1, corner.1), "▲"),
            (picture.right() > seen.right(), (window.right(), window.y + window.height / 2), "▶"),
            (picture.bottom() > seen.bottom(), (window.right(), window.bottom().saturating_sub(1)), "▼"),
        ] {
            if let Some(cell) = buffer.cell_mut(place).filter(|_| goes_on) {
                cell.set_symbol(arrow).set_style(theme.cursor);
            }
        }
    }
}
