//! The tray under the table: the set's tiles that are not in the game.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Scene;
use super::geometry::form::{Form, Look, digits};
use super::rack::Rack;
use super::tile::Role;
use crate::app::puzzles::dominoes::{Slot, Tray};
use crate::rules::dominoes::{Set, Tile};
use crate::view::canvas::{Canvas, Scroll};
use crate::view::panel::Panel;
use crate::wording::say;

/// Stands before a tile that can be played.
const PLAYABLE: char = '•';

/// The slots in the largest tiles that keep within a height, or else in the smallest.
fn rack(tray: &Tray, width: u16, height: u16) -> Rack {
    let forms = Form::all(digits(&[Tile(tray.set.highest, 0)]));
    // The first column is for the signs.
    let racks = forms.map(|form| Rack::new(form, tray.slots.len(), width.saturating_sub(1), (2, 0)));
    let fits = |rack: &Rack| rack.form.look <= Look::Pips && rack.extent().height <= height.into();
    racks.into_iter().rfind(fits).unwrap_or(racks[0])
}

impl Scene<'_> {
    /// Takes the lower part of an area, and returns the rest.
    pub fn draw_tray(&self, buffer: &mut Buffer, area: Rect, scroll: &mut Scroll) -> Rect {
        let (words, theme, inside) = (self.context.words, self.context.theme, crate::view::inset(area));
        let Some(tray) = self.state.tray() else {
            let mut panel = Panel::new(inside.width);
            panel.say(&say!(words, "tray-no-set", highest = Set::LARGEST.highest.to_string()), theme.text);
            let height = area.height.saturating_sub(panel.height() as u16);
            panel.draw(buffer, Rect { y: area.y + height, height: area.height - height, ..inside });
            return Rect { height, ..area };
        };
        let most = (area.height / 3).max(3).min(area.height.saturating_sub(1));
        let rack = rack(&tray, inside.width, most);
        let height = rack.extent().height.min(most.into()) as u16;
        let window = Rect { y: area.bottom() - height, height, ..inside };
        let above = Rect { height: area.height.saturating_sub(height + 1), ..area };

        let left = tray.slots.iter().filter(|&&(_, slot)| slot != Slot::Empty).count();
        let title = say!(words, "tray", highest = tray.set.highest.to_string(), count = left);
        let heading = Line::from(vec![
            Span::styled("── ", theme.faint),
            Span::styled(title, theme.strong),
            Span::styled(" ── ", theme.faint),
            Span::styled(PLAYABLE.to_string(), theme.good),
            Span::raw(format!(" {} ", say!(words, "tray-legend"))),
            Span::styled("─".repeat(area.width.into()), theme.faint),
        ]);
        if area.height > 0 {
            buffer.set_line(area.x, above.bottom(), &heading, area.width);
        }

        let whole = rack.extent().union(rack.region(0).grown(1, 0));
        scroll.follow(window, whole, rack.region(tray.chosen.unwrap_or(0)));
        let mut canvas = Canvas::new(buffer, window, *scroll, theme);
        for (index, &(tile, slot)) in tray.slots.iter().enumerate() {
            let (region, middle) = (rack.region(index), rack.region(index).centre(1, 1));
            let role = match slot {
                Slot::Empty => {
                    canvas.put(middle.x, middle.y, '·', theme.faint);
                    continue;
                }
                _ if tray.chosen == Some(index) => Role::Current,
                Slot::Playable => Role::Plain,
                Slot::Unplayable => Role::Idle,
            };
            rack.drawing(index, tile, role).draw(&mut canvas, theme);
            if slot == Slot::Playable {
                canvas.put(region.x - 1, middle.y, PLAYABLE, theme.good);
            }
        }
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
        above
    }
}
