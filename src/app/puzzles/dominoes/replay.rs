//! A typed game, judged, and replayed up to the tile at the cursor.
//!
//! While the answer is hidden, neither holds a verdict, a repair or an open end that the screen could give away.

use crate::app::Answer;
use crate::notation::dominoes::{self, Token, TypedGame};
use crate::rules::dominoes::{Game, Illegal, Openings, Repair, Tile, play_rest};

/// What depends on the text alone.
#[derive(Default)]
pub struct Judged {
    text: String,
    is_hidden: bool,
    pub tokens: Vec<Token>,
    /// The complete tiles before the first token that is none. The verdict covers these.
    pub tiles: Vec<Tile>,
    pub illegal: Option<Illegal>,
    pub repair: Option<Repair>,
    /// The legal tiles, and those that the last of them made turn round.
    laid: (Game, Vec<usize>),
}

impl Judged {
    pub(super) fn new(game: &TypedGame, answer: Answer) -> Self {
        let tokens: Vec<_> = dominoes::typed(&game.0).collect();
        let tiles = dominoes::leading_tiles(&tokens);
        let mut laid = lay(&tiles);
        let illegal = if answer.is_hidden() { None } else { play_rest(&mut laid.0, &tiles) };
        let repair = illegal.as_ref().and_then(|illegal| Repair::find(&laid.0, &tiles, illegal));
        Self { text: game.0.clone(), is_hidden: answer.is_hidden(), tokens, tiles, illegal, repair, laid }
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Placement {
    #[default]
    Usual,
    /// With a tile the other way round.
    Other,
}

/// What depends on the cursor too.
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
    /// For each number that is open only in another placement, the tile that covers it.
    pub turnable: Vec<usize>,
    /// While another placement is on show: the tile that was turned, then those that turned with it.
    pub turned: Vec<usize>,
}

impl Replay {
    pub(super) fn new(judged: &Judged, focus: usize, placement: Placement) -> Self {
        let wanted = if judged.is_hidden { focus } else { focus + 1 };
        let (table, made_room) =
            if wanted >= judged.laid.0.len() { judged.laid.clone() } else { lay(&judged.tiles[..wanted]) };
        let beside = Some(table.len()).filter(|&next| next <= focus && next < judged.tiles.len());
        let mut replay = Self { focus, table, beside, ..Self::default() };
        if judged.is_hidden {
            return replay;
        }
        if placement == Placement::Other {
            replay.turned = replay.table.turn_some_tile().unwrap_or_default();
        } else if beside.is_none() {
            replay.made_room = made_room;
        }
        replay.openings = replay.table.openings();
        replay.turnable = replay.table.turnable(&replay.openings);
        replay
    }

    pub(super) fn placement(&self) -> Placement {
        if self.turned.is_empty() { Placement::Usual } else { Placement::Other }
    }
}
