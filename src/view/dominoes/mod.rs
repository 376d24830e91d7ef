//! The Five Up tab: the game as a line of text, the table, and the verdict under it.

mod fit;
mod form;
mod layout;
mod line;
mod outline;
mod print;
mod strip;
mod table;
#[cfg(test)]
mod tests;
mod tile;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::canvas::{Canvas, Patch, Scroll};
use super::{Context, Draw, Shown, inset};
use crate::app::puzzles::dominoes::Replay;
use crate::notation::dominoes::TypedGame;
use crate::rules::dominoes::Tile;
use fit::Layouts;
use table::{End, Laid, Table};
use tile::{Drawing, Role};

#[derive(Default)]
pub struct Memory {
    line: Scroll,
    table: Scroll,
    layouts: Layouts,
}

struct Scene<'a> {
    context: &'a Context<'a>,
    replay: &'a Replay,
    cursor: usize,
    /// Of the longest number that can come onto the table.
    digits: i32,
}

fn digits(tiles: &[Tile]) -> i32 {
    tiles.iter().map(|tile| tile.0.max(tile.1)).max().and_then(u128::checked_ilog10).unwrap_or(0) as i32 + 1
}

impl Draw for TypedGame {
    type Memory = Memory;

    fn draw(
        context: &Context,
        shown: &Shown<Self>,
        buffer: &mut Buffer,
        area: Rect,
        memory: &mut Memory,
    ) -> i8 {
        let (Some(replay), game) = (&shown.state.replay, &shown.puzzle.0) else { return context.zoom };
        // Even the size of the tiles must not depend on those that are still hidden.
        let known = if context.answer.is_hidden() { replay.table.len() } else { replay.legal() };
        let scene = Scene { context, digits: digits(&replay.tiles[..known]), replay, cursor: shown.cursor };

        let margin = u16::from(area.height > 19);
        let line = Rect { y: area.y + margin, height: (area.height / 12 + 1).min(area.height), ..area };
        let strip_height = strip::height(area).min(area.bottom().saturating_sub(line.bottom()));
        let strip = Rect { y: area.bottom() - strip_height, height: strip_height, ..area };
        let window = Rect { y: line.bottom(), height: strip.y.saturating_sub(line.bottom()), ..area };

        let bounds = Patch::new(0, 0, window.width.into(), window.height.into());
        let (tiles, shown) = (&scene.replay.tiles[..known], &scene.replay.table);
        let (table, zoom) = memory.layouts.table(tiles, shown, scene.digits, bounds, context.zoom);
        let is_outline = table.is_none() && shown.len() > 0;
        match table {
            Some(table) => scene.draw_table(buffer, window, &table, &mut memory.table),
            None if is_outline => scene.draw_outline(buffer, window, &mut memory.table),
            None => {}
        }
        scene.draw_line(buffer, line, game, &mut memory.line);
        scene.draw_strip(buffer, inset(strip), game, is_outline);
        zoom
    }
}

impl Scene<'_> {
    fn role(&self, position: usize) -> Role {
        let replay = &self.replay;
        let illegal = replay.illegal.as_ref().filter(|_| !self.context.answer.is_hidden());
        let is_cause = illegal.is_some_and(|illegal| illegal.because.binary_search(&position).is_ok());
        let has_turned =
            if replay.turned.is_empty() { &replay.moved } else { &replay.turned }.contains(&position);
        match illegal {
            Some(illegal) if illegal.position == position => Role::Illegal,
            _ if position == replay.focus
                && position < replay.table.len() + usize::from(illegal.is_none()) =>
            {
                Role::Current
            }
            _ if is_cause || has_turned => Role::Involved,
            _ => Role::Plain,
        }
    }

    fn draw_table(&self, buffer: &mut Buffer, window: Rect, table: &Table, scroll: &mut Scroll) {
        let (theme, form, whole) = (self.context.theme, table.form, table.extent());
        let watched = self.replay.turned.first().copied().unwrap_or(table.tiles.len() - 1);
        let focus =
            table.tiles[watched].map_or(whole, |laid| laid.patch.grown(form.label().0, form.label().1));
        let mut canvas = Canvas::new(buffer, window, scroll.follow(window, whole, focus), theme);
        for (position, laid @ &Laid { tile, patch, heading, .. }) in table.laid() {
            let (heading, is_turnable) =
                (Laid::length_heading(tile, heading), self.replay.turnable.contains(&position));
            Drawing { form, tile, patch, heading, role: self.role(position), is_turnable }
                .draw(&mut canvas, theme);
            for side in laid.sides(|end| end == End::Open && !self.context.answer.is_hidden()) {
                form.label_font().draw(
                    &mut canvas,
                    laid.label(side, form),
                    &laid.number(side).to_string(),
                    theme.pointer(),
                );
            }
        }
        canvas.hint_at_more(whole, theme.cursor);
    }
}
