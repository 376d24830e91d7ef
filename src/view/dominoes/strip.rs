//! Under the table: the tile that is not on it, the verdict, and what is worth knowing about the game.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Scene;
use super::form::{Form, Heading, Look};
use super::tile::Drawing;
use crate::notation::dominoes::{Piece, flaw};
use crate::view::Context;
use crate::view::canvas::{Canvas, Patch, Scroll};
use crate::view::panel::Panel;
use crate::view::verdict::{banner, say_rule};
use crate::wording::say;

/// The least width that the words keep beside a tile and large type.
const WORDS: u16 = 48;

/// The same whatever is said in it, so that the table above stays still.
pub fn height(area: Rect) -> u16 {
    match (area.width, area.height) {
        (_, ..10) => 3,
        (_, 28..) | (..70, 16..) => 6,
        _ => 4,
    }
}

/// Cuts columns off the left of an area, and returns them.
fn take_left(area: &mut Rect, width: u16) -> Rect {
    let taken = Rect { width: width.min(area.width), ..*area };
    (area.x, area.width) = (taken.right(), area.width - taken.width);
    taken
}

impl Scene<'_> {
    pub fn draw_strip(&self, buffer: &mut Buffer, mut area: Rect, game: &str, is_outline: bool) {
        let (context, replay) = (self.context, &self.replay);
        let holds = (!replay.tiles.is_empty()).then_some(replay.illegal.is_none());
        let is_tall = area.height > 4 && area.width >= 100;
        if is_tall {
            (area.y, area.height) = (area.y + 1, area.height - 1);
        }
        if let Some(position) = replay.beside {
            let tile = replay.tiles[position];
            let fits = |form: &Form| {
                let (width, height) = form.size(Heading::East);
                height <= area.height.into()
                    && width <= i32::from(area.width / 4)
                    && (is_tall || form.look != Look::Pips)
            };
            if let Some(form) = Form::all(super::digits(&[tile])).into_iter().rfind(fits) {
                let (width, height) = form.size(Heading::East);
                let mut canvas = Canvas::new(
                    buffer,
                    take_left(&mut area, width as u16 + 2),
                    Scroll::default(),
                    context.theme,
                );
                let (patch, role) = (Patch::new(0, 0, width, height), self.role(position));
                Drawing { form, tile, patch, heading: Heading::East, role, is_turnable: false }
                    .draw(&mut canvas, context.theme);
            }
        }
        let banner = banner(context, holds, area.width.saturating_sub(WORDS).max(16), area.height);
        let width = banner.width_used() as u16 + 2;
        banner.draw(buffer, take_left(&mut area, width));
        let mut panel = Panel::new(area.width);
        if context.answer.is_hidden() {
            self.ask(&mut panel)
        } else {
            self.explain(&mut panel, game, is_outline)
        }
        say_rule(context, &mut panel, area.height);
        panel.draw(buffer, area);
    }

    fn ask(&self, panel: &mut Panel) {
        let words = self.context.words;
        let question = self
            .replay
            .beside
            .map(|position| say!(words, "ask-tile", tile = words.tiles(&self.replay.tiles, &[position])));
        panel.say(&question.unwrap_or_default(), self.context.theme.text);
        panel.say(&say!(words, "answer-hidden"), self.context.theme.text);
    }

    fn explain(&self, panel: &mut Panel, game: &str, is_outline: bool) {
        let (Context { words, theme, .. }, replay) = (*self.context, &self.replay);
        let (tiles, shown) = (&replay.tiles, replay.table.len());
        let detail = match &replay.illegal {
            Some(illegal) => words.illegal_at(tiles, illegal),
            None if tiles.is_empty() => say!(words, "first-tile"),
            None => say!(words, "all-laid", count = tiles.len()),
        };
        panel.say(&detail, theme.text);

        if let Some(token) = replay.tokens.get(tiles.len()).filter(|_| replay.illegal.is_none()) {
            match token.piece {
                Piece::Number(_) | Piece::Begun => {
                    panel.say(&say!(words, "tile-pending", position = (tiles.len() + 1)), theme.accent)
                }
                _ => {
                    panel.say(&say!(words, "not-judged", cause = words.cause(&flaw(game, token))), theme.bad)
                }
            }
        }
        if let [turned, with @ ..] = &replay.turned[..] {
            let (tile, others) = (words.tiles(tiles, &[*turned]), words.tiles(tiles, with));
            panel.say_after(
                "↔",
                theme.agreement,
                &say!(words, "turned", tile = tile, count = with.len(), others = others),
            );
        } else if !replay.moved.is_empty() {
            let (tile, moved) = (tiles[shown - 1].to_string(), words.tiles(tiles, &replay.moved));
            panel.say_after(
                "*",
                theme.cause,
                &say!(words, "moved", tile = tile, count = replay.moved.len(), tiles = moved),
            );
        }
        if is_outline {
            panel.say(&say!(words, "outline"), theme.text);
        }
        if shown > 0 {
            let open = words.can_open(&replay.table.can_open());
            let is_replay = shown < replay.legal();
            let lead =
                is_replay.then(|| say!(words, "replaying", position = shown, count = tiles.len()) + " ");
            panel.say(&(lead.unwrap_or_default() + &open), theme.text);
        }
        if replay.turned.is_empty() && !replay.turnable.is_empty() {
            let (count, named) = (replay.turnable.len(), words.tiles(tiles, &replay.turnable));
            panel.say_after("↔", theme.agreement, &say!(words, "turnable", count = count, tiles = named));
        }
    }
}
