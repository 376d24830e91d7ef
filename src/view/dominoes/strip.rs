//! Above the tiles: the verdict, and beside it what is worth knowing about the game.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::camera::Visibility;
use super::{Scene, is_roomy};
use crate::notation::dominoes::{Piece, flaw};
use crate::view::banner::{banner, say_rule};
use crate::view::font::Font;
use crate::view::panel::Panel;
use crate::view::{Audience, Context};
use crate::wording::say;

/// The least width that the words keep beside a banner in large type.
const WORDS: u16 = 48;
/// Of a banner in plain type.
const LEAST_BANNER: u16 = 16;
/// One line of large type, with a margin.
const MOST_BANNER_ROWS: u16 = 6;
/// From this height on, the strip begins with the reason in large type.
const TALL: u16 = 8;

/// The same whatever is said in it, so that the tiles below stay still.
pub fn height(audience: Audience, area: Rect) -> u16 {
    match (audience, area.width, area.height) {
        (_, _, ..14) => 3,
        (Audience::Editor, ..) if is_roomy(area) => TALL + 1,
        _ if is_roomy(area) => TALL,
        (Audience::Editor, 100.., 26..) => 7,
        (_, 100.., 24..) | (_, ..70, 20..) => 6,
        (Audience::Editor, _, 20..) | (_, _, 22..) => 5,
        _ => 3,
    }
}

/// Paragraphs, the most important first. One that would be cut off is left out, unless it is the first.
struct Remarks {
    panel: Panel,
    height: u16,
}

impl Remarks {
    fn add(&mut self, write: impl FnOnce(&mut Panel)) {
        let mut paragraph = Panel::new(self.panel.width);
        write(&mut paragraph);
        if self.panel.height() == 0 || self.panel.height() + paragraph.height() <= self.height.into() {
            self.panel.append(paragraph);
        }
    }

    fn say(&mut self, text: &str, style: Style) {
        self.add(|panel| panel.say(text, style));
    }

    fn say_after(&mut self, lead: &str, style: Style, text: &str) {
        self.add(|panel| panel.say_after(lead, style, text));
    }
}

impl Scene<'_> {
    pub fn draw_strip(&self, buffer: &mut Buffer, area: Rect, visibility: Visibility) {
        let Self { context, judged, .. } = *self;
        let holds = (!judged.tiles.is_empty()).then_some(judged.illegal.is_none());
        let room = area.width.saturating_sub(WORDS).max(LEAST_BANNER);
        let banner = banner(context, holds, room, area.height.min(MOST_BANNER_ROWS));
        let taken = (banner.width_used() as u16 + 2).min(area.width);
        banner.draw(buffer, area);

        let area = Rect { x: area.x + taken, width: area.width - taken, ..area };
        let mut remarks = Remarks { panel: Panel::new(area.width), height: area.height };
        if let Some(gist) = self.gist().filter(|it| area.height >= TALL && Font::Narrow.fits(it, area.width))
        {
            remarks.add(|panel| panel.say_in(Font::Narrow, &gist, context.theme.text));
        }
        if self.is_hidden() {
            self.ask(&mut remarks);
            self.say_visibility(&mut remarks, visibility);
        } else {
            self.say_reason(&mut remarks);
            self.say_turns(&mut remarks);
            self.say_visibility(&mut remarks, visibility);
            self.say_openings(&mut remarks);
        }
        say_rule(context, &mut remarks.panel, area.height);
        remarks.panel.draw(buffer, area);
    }

    fn gist(&self) -> Option<String> {
        let (words, tiles) = (self.context.words, &self.judged.tiles);
        if self.is_hidden() {
            return self
                .asked()
                .map(|position| say!(words, "gist-ask-tile", tile = tiles[position].to_string()));
        }
        (!tiles.is_empty()).then(|| words.game_gist(tiles, self.judged.illegal.as_ref()))
    }

    fn ask(&self, remarks: &mut Remarks) {
        let Context { words, theme, audience, .. } = *self.context;
        if let Some(position) = self.asked() {
            let tile = words.tiles(&self.judged.tiles, &[position]);
            remarks.say(&say!(words, "ask-tile", tile = tile), theme.strong);
        }
        if audience == Audience::Editor {
            remarks.say(&say!(words, "answer-hidden"), theme.text);
        }
    }

    fn say_reason(&self, remarks: &mut Remarks) {
        let (Context { words, theme, audience, .. }, judged) = (*self.context, self.judged);
        let (tiles, is_editor) = (&judged.tiles, audience == Audience::Editor);
        let reason = match &judged.illegal {
            Some(illegal) => say!(words, "game-fails", at = words.illegal_at(tiles, illegal)),
            None if tiles.is_empty() && is_editor => say!(words, "first-tile"),
            None if tiles.is_empty() => say!(words, "no-tiles-yet"),
            None => say!(words, "all-laid", count = tiles.len()),
        };
        // A slide has few lines, and needs them for the other placement.
        if is_editor || judged.illegal.is_some() || self.replay.turned.is_empty() {
            remarks.say(&reason, theme.strong);
        }
        if let Some(repair) = judged.repair.filter(|_| is_editor) {
            remarks.say_after(&say!(words, "repair"), theme.pointer(), &words.repair(tiles, repair));
        }
        let Some(token) = judged.tokens.get(tiles.len()).filter(|_| judged.illegal.is_none()) else { return };
        if is_editor && matches!(token.piece, Piece::Number(_) | Piece::Begun) {
            remarks.say(&say!(words, "tile-pending", position = (tiles.len() + 1)), theme.accent);
        } else {
            remarks.say(&say!(words, "not-judged", cause = words.cause(&flaw(self.text, token))), theme.bad);
        }
    }

    fn say_turns(&self, remarks: &mut Remarks) {
        let (Context { words, theme, .. }, tiles, replay) = (*self.context, &self.judged.tiles, self.replay);
        if let [turned, with_it @ ..] = &replay.turned[..] {
            let (tile, others) = (words.tiles(tiles, &[*turned]), words.tiles(tiles, with_it));
            let sentence = say!(words, "turned", tile = tile, count = with_it.len(), others = others);
            remarks.say_after("*", theme.cause, &sentence);
        } else if !replay.made_room.is_empty() {
            let sentence = words.turned_for(tiles, replay.table.len() - 1, &replay.made_room);
            remarks.say_after("*", theme.cause, &sentence);
        }
    }

    fn say_visibility(&self, remarks: &mut Remarks, visibility: Visibility) {
        let Context { words, theme, audience, .. } = *self.context;
        match (visibility, self.state.pan) {
            (Visibility::Outline, _) => remarks.say(&say!(words, "outline"), theme.text),
            (Visibility::All, Some(_)) => remarks.say(&say!(words, "table-in-sight"), theme.accent),
            (Visibility::Part, None) if audience == Audience::Editor => {
                remarks.say(&say!(words, "table-goes-on"), theme.accent);
            }
            _ => {}
        }
    }

    fn say_openings(&self, remarks: &mut Remarks) {
        let (Context { words, theme, .. }, judged, replay) = (*self.context, self.judged, self.replay);
        if !self.tells_openings() {
            return;
        }
        let mut sentence = words.can_open(&replay.openings.shown);
        if replay.table.len() < judged.legal() {
            let place = say!(words, "replaying", position = replay.table.len(), count = judged.tiles.len());
            sentence = format!("{place} {sentence}");
        }
        // The first sentence alone would pass for the whole list.
        remarks.add(|panel| {
            panel.say(&sentence, theme.text);
            if let Some(sentence) = words.can_open_by_turning(&replay.openings) {
                panel.say_after("↔", theme.pointer(), &sentence);
            }
        });
    }
}
