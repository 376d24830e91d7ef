//! The Five Up tab, from the top: the verdict, the tiles in the order played, the table, and the tray.

mod camera;
mod geometry;
mod line;
mod outline;
mod picture;
mod print;
mod rack;
mod remarks;
mod slide;
mod tile;
mod tray;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::canvas::Scroll;
use super::panel::Panel;
use super::split::IN_A_REPORT;
use super::{Audience, Context, Draw, Drawn, Shown, inset, take_rows};
use crate::app::puzzles::dominoes::{Judged, Replay, State};
use crate::notation::dominoes::{Lexeme, TypedGame, typed};
use crate::rules::dominoes::{Game, Reason, Tile};
use crate::wording::named_tiles;
use camera::{Camera, Visibility};
use geometry::fit::Layouts;
use tile::Emphasis;

/// A lower window has no line for the rule at its foot, because the table needs every row.
const LEAST_HEIGHT_FOR_A_FOOT: u16 = 16;

#[derive(Default)]
pub struct Memory {
    tray: Scroll,
    camera: Camera,
    layouts: Layouts,
}

/// All of a game that a lesson shows one tile after another.
struct Whole {
    tiles: Vec<Tile>,
    legal: usize,
}

impl Whole {
    fn of(game: &TypedGame) -> Self {
        let tiles: Vec<_> = typed(&game.0).map_while(|token| token.tile()).collect();
        Self { legal: Game::lay(&tiles).len(), tiles }
    }

    /// The tile that the room may be asked about: the illegal one, or else the last.
    fn asked(&self) -> usize {
        self.legal.min(self.tiles.len().saturating_sub(1))
    }
}

struct Outlook<'a> {
    context: &'a Context<'a>,
    state: &'a State,
    judged: &'a Judged,
    replay: &'a Replay,
    game: &'a TypedGame,
    cursor: usize,
    whole: Option<Whole>,
    /// The tiles that the reason or a step's answer names.
    causes: Vec<usize>,
}

impl Draw for TypedGame {
    type Memory = Memory;

    fn draw(
        context: &Context,
        shown: &Shown<Self>,
        buffer: &mut Buffer,
        area: Rect,
        memory: &mut Memory,
    ) -> Drawn {
        let Shown { puzzle, cursor, state, whole } = *shown;
        let judged = &state.judged;
        let replay = &state.replay;
        let whole = whole.map(Whole::of);
        let is_slide = matches!(context.audience, Audience::Room | Audience::Readers);
        let mut causes = match &judged.illegal {
            // A slide says only that no such end is open.
            Some(illegal) if illegal.reason == Reason::Covered && is_slide => Vec::new(),
            Some(illegal) => named_tiles(illegal),
            None => Vec::new(),
        };
        causes.extend(places_of_named(context.explanation, &judged.tiles));
        let outlook = Outlook { context, state, judged, replay, game: puzzle, cursor, whole, causes };
        let (visibility, zoom) = match context.audience {
            Audience::Editor => return outlook.draw_editor(buffer, area, memory),
            Audience::Room => outlook.draw_slide(buffer, area, memory),
            Audience::Readers => outlook.draw_beside_text(buffer, area, memory),
            Audience::Report => outlook.draw_game(buffer, Rect { width: IN_A_REPORT.0, ..area }, memory),
        };
        Drawn { zoom, cursor: None, is_cut: visibility != Visibility::All }
    }
}

/// The positions in the game of the tiles that a text names, such as `1-5`.
fn places_of_named(text: &str, tiles: &[Tile]) -> Vec<usize> {
    let words = text.split(|c: char| !c.is_ascii_digit() && c != '-').filter(|word| word.contains('-'));
    words.filter_map(|word| tiles.iter().position(|tile| tile.to_string() == word)).collect()
}

impl Outlook<'_> {
    /// No height depends on the game, so that typing never moves the table.
    fn draw_editor(&self, buffer: &mut Buffer, area: Rect, memory: &mut Memory) -> Drawn {
        let mut rest = area;
        let margin = u16::from(area.height >= 22);
        let above = take_rows(&mut rest, margin + if area.height >= 28 { 4 } else { 3 });
        let mut cursor = self.draw_line(buffer, take_rows(&mut rest, 2));
        let mut replaying = self.replaying();
        if self.state.is_tray_open() {
            cursor = self.draw_tray(buffer, &mut rest, &mut memory.tray).or(cursor);
        } else if area.height >= LEAST_HEIGHT_FOR_A_FOOT {
            rest.height -= 1;
            let mut foot = Panel::new(area.width);
            foot.line(replaying.take().map_or_else(|| self.rule(), Line::raw));
            foot.draw(buffer, inset(Rect { y: rest.bottom(), height: 1, ..rest }));
        }
        let (visibility, zoom) = self.draw_game(buffer, rest, memory);
        let mut remarks = self.remarks(visibility);
        replaying.iter().for_each(|sentence| remarks.say(sentence));
        remarks.draw_in_lines(buffer, inset(above), margin);
        Drawn { zoom, cursor, is_cut: visibility != Visibility::All }
    }

    /// Draws the table, or a rack or an outline in its place. Returns how much shows, and the zoom applied.
    fn draw_game(&self, buffer: &mut Buffer, window: Rect, memory: &mut Memory) -> (Visibility, i8) {
        if !self.has_table() {
            return (self.draw_rack(buffer, inset(window), &mut memory.camera), self.context.zoom);
        }
        let (picture, zoom) = match self.request(window) {
            Some(request) => memory.layouts.picture(request),
            None => (None, self.context.zoom),
        };
        let visibility = match picture {
            Some(picture) => self.draw_picture(buffer, window, picture, &mut memory.camera),
            None if self.replay.table.len() > 0 => self.draw_outline(buffer, window, &mut memory.camera),
            None => {
                memory.camera = Camera::default();
                Visibility::All
            }
        };
        (visibility, zoom)
    }

    fn is_hidden(&self) -> bool {
        self.context.answer.is_hidden()
    }

    /// A table ends before the illegal tile, which would give the answer away. So a game whose answer is
    /// hidden has a table only if it is shown tile by tile.
    fn has_table(&self) -> bool {
        !self.is_hidden() || self.whole.is_some()
    }

    /// The one tile that the room is asked about. A game that is shown all at once has none.
    fn asked(&self) -> Option<usize> {
        self.replay.beside.filter(|_| self.is_hidden() && self.whole.is_some())
    }

    fn emphasis(&self, position: usize) -> Emphasis {
        let Self { judged, replay, .. } = *self;
        if self.is_hidden() {
            return if self.asked() == Some(position) { Emphasis::Current } else { Emphasis::Plain };
        }
        let has_focus = self.context.audience == Audience::Editor || self.whole.is_some();
        let is_named =
            [&self.causes, &replay.turned, &replay.made_room].iter().any(|it| it.contains(&position));
        match position {
            _ if position == judged.legal() && judged.illegal.is_some() => Emphasis::Illegal,
            _ if position >= judged.legal() => Emphasis::Idle,
            _ if is_named => Emphasis::Involved,
            _ if position == replay.focus && has_focus => Emphasis::Current,
            _ => Emphasis::Plain,
        }
    }

    /// Whether to tell of numbers that only another placement leaves open.
    fn tells_turnable(&self) -> bool {
        self.context.audience == Audience::Editor && self.replay.beside.is_none()
    }

    fn is_marked_turnable(&self, position: usize) -> bool {
        self.tells_turnable() && self.replay.turnable.iter().any(|&(_, tile)| tile == position)
    }

    /// Whether a token is a tile that is still being typed at the cursor.
    fn is_being_typed(&self, position: usize) -> bool {
        let token = &self.judged.tokens[position];
        let is_at_cursor = (token.span.start..=token.span.end).contains(&self.cursor);
        self.context.audience == Audience::Editor
            && is_at_cursor
            && matches!(token.lexeme, Lexeme::Number(_) | Lexeme::Begun)
    }

    /// A token's style in the sequence, and a sign that says the same without colour.
    fn token_look(&self, position: usize) -> (Style, &'static str) {
        let theme = self.context.theme;
        match self.emphasis(position) {
            _ if self.is_being_typed(position) => (theme.accent, ""),
            _ if !self.judged.tokens[position].is_tile() => (theme.bad, "?"),
            Emphasis::Illegal => (theme.conflict, "!"),
            Emphasis::Involved => (theme.cause, "*"),
            Emphasis::Current => (theme.pointer(), ""),
            Emphasis::Plain => (theme.strong, ""),
            Emphasis::Idle => (theme.faint, ""),
        }
    }
}
