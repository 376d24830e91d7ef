//! The tray under the table: the set's tiles that are not in the game, written as they would be typed.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};

use super::Outlook;
use crate::app::puzzles::dominoes::TraySpot;
use crate::rules::dominoes::Set;
use crate::view::canvas::{Canvas, Scroll};
use crate::view::digits;
use crate::view::panel::Panel;
use crate::view::region::Region;
use crate::wording::say;

/// Stands before a tile that can be played.
const PLAYABLE: char = '•';

impl Outlook<'_> {
    /// Draws the tray at the bottom of `room`, and shrinks `room` by it. Returns where the chosen tile is.
    pub fn draw_tray(&self, buffer: &mut Buffer, room: &mut Rect, scroll: &mut Scroll) -> Option<Position> {
        let area = *room;
        let words = self.context.words;
        let theme = self.context.theme;
        let inside = crate::view::inset(area);
        let Some(tray) = self.state.tray() else {
            let mut panel = Panel::new(inside.width);
            panel.say(&say!(words, "tray-no-set", highest = Set::LARGEST.highest.to_string()), theme.text);
            let height = area.height.saturating_sub(panel.height() as u16);
            panel.draw(buffer, Rect { y: area.y + height, height: area.height - height, ..inside });
            room.height = height;
            return None;
        };
        // A sign, two numbers with their dash, and a gap.
        let width = 2 * digits(tray.set.highest) + 3;
        let across = (i32::from(inside.width) / width).max(1);
        let slot_region =
            |index: usize| Region::new(index as i32 % across * width, index as i32 / across, width, 1);
        // The height suits the whole set, so that the table stays put while tiles are played.
        let height = slot_region(tray.slots.len() - 1).bottom() as u16;
        let height = height.min((area.height / 5).max(2)).min(area.height.saturating_sub(1));
        let window = Rect { y: area.bottom() - height, height, ..inside };
        room.height = area.height.saturating_sub(height + 1);

        let left: Vec<_> =
            tray.slots.iter().enumerate().filter(|(_, (_, slot))| *slot != TraySpot::Empty).collect();
        let title = say!(words, "tray", highest = tray.set.highest.to_string(), count = left.len());
        let heading = Line::from(vec![
            Span::styled("── ", theme.faint),
            Span::styled(title, theme.strong),
            Span::styled(" ── ", theme.faint),
            Span::styled(PLAYABLE.to_string(), theme.good),
            Span::raw(format!(" {} ", say!(words, "tray-legend"))),
            Span::styled("─".repeat(area.width.into()), theme.faint),
        ]);
        if area.height > 0 {
            buffer.set_line(area.x, room.bottom(), &heading, area.width);
        }

        let chosen = left.iter().position(|&(index, _)| tray.chosen == Some(index)).unwrap_or(0);
        let rows = slot_region(left.len().saturating_sub(1)).bottom().max(height.into());
        let whole = Region::new(0, 0, across * width, rows);
        scroll.follow(window, whole, slot_region(chosen));
        let mut canvas = Canvas::new(buffer, window, *scroll, theme);
        for (place, (_, (tile, slot))) in left.into_iter().enumerate() {
            let Region { x, y, .. } = slot_region(place);
            let style = match slot {
                _ if place == chosen => theme.cursor,
                TraySpot::Playable => theme.strong,
                TraySpot::Unplayable | TraySpot::Empty => theme.faint,
            };
            canvas.text(x + 1, y, &tile.to_string(), style);
            if *slot == TraySpot::Playable {
                canvas.put(x, y, PLAYABLE, theme.good);
            }
        }
        let cursor = canvas.on_screen(slot_region(chosen).x + 1, slot_region(chosen).y);
        // The arrows stand in the margin, where they hide no tile.
        let seen = canvas.visible;
        for (goes_on, y, arrow) in [
            (seen.y > 0, window.y, "▲"),
            (seen.bottom() < whole.bottom(), area.bottom().saturating_sub(1), "▼"),
        ] {
            if let Some(cell) = buffer.cell_mut((window.right(), y)).filter(|_| goes_on) {
                cell.set_symbol(arrow).set_style(theme.accent);
            }
        }
        cursor
    }
}
