//! Shares the window between a grid and the remarks on it, and picks the size at which the grid is drawn.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::canvas::Scroll;
use super::region::Region;
use super::remarks::{Remarks, RemarksArea};
use super::theme::Theme;
use super::verdict_label::{Prominence, headline_width, outgrows};
use super::{Audience, Context, centred, inset};

const GUTTER: u16 = 3;
const LEAST_PANEL_WIDTH: u16 = 30;
/// The lines that the remarks keep when they stand above the grid.
pub const LEAST_LINES: u16 = 2;
/// The columns and rows that a picture in a report should keep within.
pub const IN_A_REPORT: (u16, u16) = (76, 15);

pub struct Split {
    /// An index into the sizes that were offered.
    pub size: usize,
    /// The zoom that was applied: the wanted zoom, limited to those sizes.
    pub zoom: i8,
    pub picture: Rect,
    pub remarks: RemarksArea,
}

/// Picks the grid's size, and places it and the remarks. `sizes` are widths and heights, smallest first.
/// The first `small_sizes` of them are too small to stand beside a verdict in large type.
pub fn split(
    context: &Context,
    area: Rect,
    sizes: &[(i32, i32)],
    small_sizes: usize,
    remarks: &Remarks,
) -> Split {
    let large = split_for(context, area, sizes, remarks, Prominence::Large);
    let is_too_small =
        || large.size < small_sizes || outgrows(context, widest_headline(area), large.picture.height);
    if context.audience == Audience::Room && is_too_small() {
        split_for(context, area, sizes, remarks, Prominence::Small)
    } else {
        large
    }
}

/// The most columns for a headline. Much more than half the width would outweigh the picture.
fn widest_headline(area: Rect) -> u16 {
    area.width.min(100) * 9 / 16
}

fn split_for(
    context: &Context,
    area: Rect,
    sizes: &[(i32, i32)],
    remarks: &Remarks,
    verdict: Prominence,
) -> Split {
    // Takes the largest size within `fit`, applies the zoom, and centres as much of it as fits in `room`.
    let choose = |fit: (u16, u16), room: Rect| {
        let fits = |&(width, height): &(i32, i32)| width <= fit.0.into() && height <= fit.1.into();
        let (size, zoom) = zoomed(sizes.iter().rposition(fits).unwrap_or(0), sizes.len(), context.zoom);
        let width = sizes[size].0.min(room.width.into());
        let height = sizes[size].1.min(room.height.into());
        let picture = centred(room, width as u16, height as u16);
        Split { size, zoom, picture, remarks: RemarksArea::Above(Rect::ZERO) }
    };
    let fill = |room: Rect| choose((room.width, room.height), room);
    let (least_width, most_width, least_height) = match context.audience {
        Audience::Editor => (LEAST_PANEL_WIDTH, 42, 20),
        _ if verdict == Prominence::Small => (LEAST_PANEL_WIDTH, LEAST_PANEL_WIDTH + 4, 9),
        _ => {
            let width = headline_width(context, widest_headline(area), area.height).max(LEAST_PANEL_WIDTH);
            (width, width + 4, 9)
        }
    };
    let room_beside = Rect { width: inset(area).width.saturating_sub(least_width + GUTTER), ..area };

    if context.audience == Audience::Report {
        choose(IN_A_REPORT, area)
    } else if remarks.is_empty() || context.audience == Audience::Readers {
        fill(area)
    } else if sizes[0].0 <= room_beside.width.into() {
        beside(fill(room_beside), inset(area), most_width, least_height, verdict)
    } else {
        let below =
            |lines: u16| Rect { y: area.y + lines, height: area.height.saturating_sub(lines), ..area };
        above(fill(below(LEAST_LINES)), area)
    }
}

/// The picture and its panel stand in the middle together.
fn beside(split: Split, area: Rect, most_width: u16, least_height: u16, verdict: Prominence) -> Split {
    let Rect { width, height, .. } = split.picture;
    let panel_width = (area.width - width - GUTTER).min(most_width);
    let x = area.x + (area.width - width - GUTTER - panel_width) / 2;
    let rows = centred(area, area.width, height.max(least_height));
    let panel = Rect::new(x + width + GUTTER, rows.y, panel_width, area.bottom() - rows.y);
    let remarks = RemarksArea::Beside { area: panel, foot: rows.bottom(), verdict };
    Split { picture: Rect { x, ..split.picture }, remarks, ..split }
}

/// The remarks get up to four lines, and stand in the middle together with the picture.
fn above(split: Split, area: Rect) -> Split {
    let Rect { width, height, .. } = split.picture;
    let lines = (area.height - height).min(4);
    // Even over a narrow picture, the remarks get lines of the usual length.
    let top = Rect { height: lines, ..centred(inset(area), width.max(78), lines + height) };
    Split { picture: Rect { y: top.bottom(), ..split.picture }, remarks: RemarksArea::Above(top), ..split }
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
        let left = left_width.min(area.width);
        let top = top_height.min(area.height);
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

    /// Draws an arrow in the margin for each side on which the picture continues out of sight.
    pub fn draw_arrows(&self, buffer: &mut Buffer, picture: Region, scroll: Scroll, theme: &Theme) {
        let window = self.window;
        let corner = (self.left.x, self.top.y);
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
