//! The Five Up tab, from the top: the verdict, the tiles in the order played, the table, and the tray.

mod camera;
mod geometry;
mod line;
mod outline;
mod picture;
mod print;
mod rack;
mod strip;
mod tile;
mod tray;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::Scroll;
use super::split::ON_PAPER;
use super::{Audience, Context, Draw, Shown, inset, is_roomy};
use crate::app::puzzles::dominoes::{Judged, Replay, State};
use crate::notation::dominoes::{TypedGame, typed};
use crate::rules::dominoes::{Game, Tile};
use camera::{Camera, Visibility};
use geometry::fit::Layouts;
use geometry::form::Look;
use rack::Rack;
use tile::Role;

#[derive(Default)]
pub struct Memory {
    line: Scroll,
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

struct Scene<'a> {
    context: &'a Context<'a>,
    state: &'a State,
    judged: &'a Judged,
    replay: &'a Replay,
    text: &'a str,
    cursor: usize,
    whole: Option<Whole>,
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
        let Shown { puzzle, cursor, state, whole } = *shown;
        let (judged, replay, whole) = (&state.judged, &state.replay, whole.map(Whole::of));
        let scene = Scene { context, state, judged, replay, text: &puzzle.0, cursor, whole };
        if context.audience == Audience::Paper {
            return scene.draw_table(buffer, Rect { width: ON_PAPER.0.min(area.width), ..area }, memory).1;
        }
        let mut rest = area;
        let has_margin = area.height >= if context.audience == Audience::Editor { 20 } else { 26 };
        take_rows(&mut rest, has_margin.into());
        let strip = take_rows(&mut rest, strip::height(context.audience, area));

        let rack = scene.rack_for_a_slide(area);
        let sequence = take_rows(&mut rest, scene.sequence_height(area, rack));
        match rack {
            Some(rack) => scene.draw_row(buffer, sequence, rack),
            None => scene.draw_line(buffer, sequence, &mut memory.line),
        }
        take_rows(&mut rest, is_roomy(area).into());
        if state.is_tray_open() && context.audience == Audience::Editor {
            rest = scene.draw_tray(buffer, rest, &mut memory.tray);
        }

        // A table ends before the illegal tile, so a hidden game has none unless it comes tile by tile.
        let (visibility, zoom) = match (scene.is_hidden() && scene.whole.is_none(), rack) {
            (false, _) => scene.draw_table(buffer, rest, memory),
            (true, None) => (scene.draw_hidden_game(buffer, inset(rest), &mut memory.camera), context.zoom),
            (true, Some(_)) => (Visibility::All, context.zoom),
        };
        scene.draw_strip(buffer, inset(strip), visibility);
        zoom
    }
}

/// Cuts rows off the top of an area, and returns them.
fn take_rows(area: &mut Rect, height: u16) -> Rect {
    let taken = Rect { height: height.min(area.height), ..*area };
    (area.y, area.height) = (taken.bottom(), area.height - taken.height);
    taken
}

impl Scene<'_> {
    fn is_hidden(&self) -> bool {
        self.context.answer.is_hidden()
    }

    /// The one tile that the room is asked about. A game that is shown all at once has none.
    fn asked(&self) -> Option<usize> {
        self.replay.beside.filter(|_| self.is_hidden() && self.whole.is_some())
    }

    fn role(&self, position: usize) -> Role {
        let Self { judged, replay, .. } = *self;
        if self.is_hidden() {
            return if self.asked() == Some(position) { Role::Current } else { Role::Plain };
        }
        let has_focus = self.context.audience == Audience::Editor || self.whole.is_some();
        let is_cause = judged.illegal.as_ref().is_some_and(|it| it.because.binary_search(&position).is_ok());
        match position {
            _ if position == judged.legal() && judged.illegal.is_some() => Role::Illegal,
            _ if position >= judged.legal() => Role::Idle,
            _ if replay.turned.contains(&position) => Role::Involved,
            _ if position == replay.focus && has_focus => Role::Current,
            _ if is_cause || replay.made_room.contains(&position) => Role::Involved,
            _ => Role::Plain,
        }
    }

    /// Whether to say where the next tile can go. A slide with an illegal tile is about that tile alone.
    fn tells_openings(&self) -> bool {
        match self.context.audience {
            Audience::Editor => self.replay.table.len() > 0,
            Audience::Room => self.replay.table.len() > 0 && self.replay.beside.is_none(),
            Audience::Paper => false,
        }
    }

    fn is_marked_turnable(&self, position: usize) -> bool {
        self.tells_openings() && self.replay.turnable.contains(&position)
    }

    /// A tile's number in the sequence, with a sign for its role that needs no colour.
    fn number(&self, position: usize) -> (String, Style) {
        let theme = self.context.theme;
        let (sign, style) = match self.role(position) {
            Role::Illegal => ("!", theme.bad),
            Role::Involved => ("*", theme.cause),
            Role::Current => ("", theme.pointer()),
            Role::Plain | Role::Idle => ("", theme.faint),
        };
        (format!("{}{sign}", position + 1), style)
    }

    /// A slide shows the sequence as one row of tiles, if they fit. Their size is the same for each verdict.
    fn rack_for_a_slide(&self, area: Rect) -> Option<Rack> {
        let Judged { tokens, tiles, .. } = self.judged;
        if self.context.audience != Audience::Room || tiles.len() < tokens.len() {
            return None;
        }
        // Room for the tiles after the asked one would show that it is illegal.
        let tiles = match &self.whole {
            Some(whole) if (1..=whole.asked()).contains(&tiles.len()) => &whole.tiles[..=whole.asked()],
            _ => tiles,
        };
        let rack = Rack::for_game(tiles, area.width, (area.height / 4).min(8));
        rack.filter(|rack| rack.form.look >= Look::Framed)
    }

    /// In the editor it does not depend on the game, so that typing never moves the table.
    fn sequence_height(&self, area: Rect, rack: Option<Rack>) -> u16 {
        let most = match area.height {
            _ if is_roomy(area) => 6,
            16.. => 4,
            _ => 2,
        };
        match rack {
            Some(rack) => rack.extent().height as u16,
            None if self.context.audience == Audience::Editor || self.whole.is_some() => most,
            None => line::height_on_a_slide(self.text, area.width).min(most.into()) as u16,
        }
    }

    /// Also returns the part of the wanted zoom that was possible.
    fn draw_table(&self, buffer: &mut Buffer, window: Rect, memory: &mut Memory) -> (Visibility, i8) {
        let (picture, zoom) = match self.request(window) {
            Some(request) => memory.layouts.picture(request),
            None => (None, self.context.zoom),
        };
        let visibility = match picture {
            Some(picture) => self.draw_picture(buffer, window, picture, &mut memory.camera),
            None if self.replay.table.len() > 0 => self.draw_outline(buffer, window, &mut memory.camera),
            None => Visibility::All,
        };
        (visibility, zoom)
    }
}
