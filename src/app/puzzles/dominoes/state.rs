//! What has been worked out about the game on show, and what the user has asked to see.

use super::replay::{Judged, Replay, Turn};
use super::text::focus;
use super::tray::Tray;
use crate::app::Answer;
use crate::notation::dominoes::TypedGame;

/// What the arrow keys move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arrows {
    #[default]
    Cursor,
    Tray,
    Pan,
}

/// The steps by which the picture has been panned. Only the view knows how far it can follow them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pan {
    pub right: i32,
    pub down: i32,
}

#[derive(Default)]
pub struct State {
    pub judged: Judged,
    pub replay: Replay,
    /// `None` while the picture follows the cursor.
    pub pan: Option<Pan>,
    pub(super) arrows: Arrows,
    turn: Option<Turn>,
    /// The text and the cursor after the last key that typed, erased or passed one character. While both are
    /// still the same, a digit lengthens the number at the cursor.
    pub(super) in_tile: Option<(TypedGame, usize)>,
    /// The slot of the tray that was chosen last.
    pub(super) chosen: usize,
}

impl State {
    /// Brings the state up to date with the game and the cursor, redoing only what depends on a change.
    pub(super) fn follow(&mut self, game: &TypedGame, cursor: usize, answer: Answer) {
        let is_new_game = !self.judged.is_of(game, answer);
        if is_new_game {
            self.judged = Judged::new(game, answer);
        }
        let focus = focus(&self.judged.tokens, cursor);
        if is_new_game || focus != self.replay.focus {
            self.pan = None;
            self.replay = Replay::new(&self.judged, focus, self.turn);
        }
        if answer.is_hidden() && self.arrows == Arrows::Tray {
            self.arrows = Arrows::Cursor;
        }
    }

    /// Turns a tile that could lie the other way round. Returns false if there is none.
    pub fn turn_a_tile(&mut self) -> bool {
        let Some(turn) = Turn::any(&self.replay.table, &self.judged.tiles) else { return false };
        self.set_turn(Some(turn));
        true
    }

    pub(super) fn set_turn(&mut self, turn: Option<Turn>) {
        if self.turn != turn {
            self.turn = turn;
            self.replay = Replay::new(&self.judged, self.replay.focus, turn);
        }
    }

    pub(super) fn put_away(&mut self) -> bool {
        let was_at_rest =
            self.arrows == Arrows::Cursor && self.pan.is_none() && self.replay.turned.is_empty();
        self.arrows = Arrows::Cursor;
        self.pan = None;
        self.set_turn(None);
        !was_at_rest
    }

    pub fn is_tray_open(&self) -> bool {
        self.arrows == Arrows::Tray
    }

    /// `None` if no set holds the game.
    pub fn tray(&self) -> Option<Tray> {
        Tray::new(&self.judged, &self.replay, self.chosen)
    }
}
