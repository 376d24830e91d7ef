//! A typed game, judged, and replayed up to the tile at the cursor.
//!
//! While the answer is hidden, `Judged` and `Replay` hold no verdict or open end for the screen to give away.

use crate::app::Answer;
use crate::notation::dominoes::{self, Token, TypedGame};
use crate::rules::dominoes::{Game, Illegal, Openings, Tile, play_rest};

/// What is known about a game from its text alone, wherever the cursor is.
#[derive(Default)]
pub struct Judged {
    text: String,
    is_hidden: bool,
    pub tokens: Vec<Token>,
    /// The complete tiles, up to the first token that is not a tile. The verdict covers these.
    pub tiles: Vec<Tile>,
    pub illegal: Option<Illegal>,
    /// The table with all legal tiles, and the positions of the tiles that the last one made turn round.
    laid: (Game, Vec<usize>),
}

impl Judged {
    pub(super) fn new(game: &TypedGame, answer: Answer) -> Self {
        let tokens: Vec<_> = dominoes::typed(&game.0).collect();
        let tiles = dominoes::leading_tiles(&tokens);
        let mut laid = lay(&tiles);
        let illegal = if answer.is_hidden() { None } else { play_rest(&mut laid.0, &tiles) };
        Self { text: game.0.clone(), is_hidden: answer.is_hidden(), tokens, tiles, illegal, laid }
    }

    pub(super) fn is_of(&self, game: &TypedGame, answer: Answer) -> bool {
        self.text == game.0 && self.is_hidden == answer.is_hidden()
    }

    /// How many tiles come before the illegal one.
    pub fn legal(&self) -> usize {
        self.illegal.as_ref().map_or(self.tiles.len(), |illegal| illegal.position)
    }
}

/// Plays tiles until one is illegal. Also returns the tiles that the last legal one made turn round.
fn lay(tiles: &[Tile]) -> (Game, Vec<usize>) {
    let mut game = Game::with_capacity(tiles.len());
    let made_room = tiles.iter().map_while(|&tile| game.play(tile).ok()).last();
    (game, made_room.unwrap_or_default())
}

/// A tile that the user has turned. It stays turned whenever the tiles on the table allow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    tile: Tile,
    covers: u128,
}

impl Turn {
    /// A turn of some tile on the table. `None` if no tile could lie the other way round.
    pub(super) fn any(table: &Game, tiles: &[Tile]) -> Option<Self> {
        let mut other = table.clone();
        let position = *other.turn_some_tile()?.first()?;
        Some(Self { tile: tiles[position], covers: other.covered_by(position)? })
    }

    /// Lays the tile at `position` the turned way if it can, and returns whether the tile now lies that way.
    fn apply(self, table: &mut Game, position: usize) -> bool {
        table.covered_by(position) == Some(self.covers) || table.turn_as_shown(position)
    }
}

/// The game as played up to the tile at the cursor.
#[derive(Default)]
pub struct Replay {
    /// The token at the cursor.
    pub focus: usize,
    /// The tiles on the table.
    pub table: Game,
    /// The tile beside the table: the illegal one, or the one that the room is asked about.
    pub beside: Option<usize>,
    pub openings: Openings,
    /// The tiles that turned round to make room for the last one on the table.
    pub made_room: Vec<usize>,
    /// Each number that is open only in another placement, with the tile that covers it, unless that is `turned`.
    pub turnable: Vec<(u128, usize)>,
    /// While another placement is on show: the tile that was turned, then those that turned with it.
    pub turned: Vec<usize>,
}

impl Replay {
    pub(super) fn new(judged: &Judged, focus: usize, turn: Option<Turn>) -> Self {
        let wanted = if judged.is_hidden { focus } else { focus + 1 };
        let (table, made_room) =
            if wanted >= judged.laid.0.len() { judged.laid.clone() } else { lay(&judged.tiles[..wanted]) };
        let beside = Some(table.len()).filter(|&next| next <= focus && next < judged.tiles.len());
        let mut replay = Self { focus, table, beside, ..Self::default() };
        if judged.is_hidden {
            return replay;
        }
        replay.made_room = made_room;
        if let Some(turn) = turn {
            replay.follow_turn(turn, &judged.tiles);
        }
        if beside.is_some() {
            replay.made_room.clear();
        }
        replay.openings = replay.table.openings();
        replay.turnable = replay.table.turnable(&replay.openings);
        replay.turnable.retain(|(_, position)| !replay.turned.contains(position));
        replay
    }

    /// Applies the user's turn to the table, which must still hold the usual placement.
    fn follow_turn(&mut self, turn: Turn, tiles: &[Tile]) {
        let usual = self.table.as_laid(tiles);
        let Some(position) = usual.iter().position(|tile| tile.identity() == turn.tile.identity()) else {
            return;
        };
        let last = usual.len() - 1;
        if turn.apply(&mut self.table, position) {
            let laid = self.table.as_laid(tiles);
            self.turned = (0..laid.len()).filter(|&at| laid[at] != usual[at]).collect();
            self.turned.sort_by_key(|&at| at != position);
            self.made_room.retain(|&at| at != position && self.turned.is_empty());
        } else if position < last {
            // If only the last tile forces the turned tile back, replay that move for `made_room` to show.
            let mut before = Game::lay(&tiles[..last]);
            if turn.apply(&mut before, position)
                && let Ok(made_room) = before.play(tiles[last])
            {
                self.table = before;
                self.made_room = made_room;
            }
        }
    }
}
