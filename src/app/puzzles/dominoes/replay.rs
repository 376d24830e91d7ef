//! A typed game, judged and replayed up to the tile at the cursor.

use super::focus;
use crate::app::Answer;
use crate::notation::dominoes::{self, Token};
use crate::rules::dominoes::{Game, Illegal, Tile, play_rest};

/// The most tiles that are drawn as a table: a double-18 set.
pub const TABLE_TILES: usize = 190;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    Puzzle,
    /// A tile the other way round.
    Alternative,
}

pub struct Replay {
    pub tokens: Vec<Token>,
    /// The complete tiles before the first token that is none. The verdict covers these.
    pub tiles: Vec<Tile>,
    pub illegal: Option<Illegal>,
    /// The token at the cursor.
    pub focus: usize,
    /// The tiles on the table.
    pub table: Game,
    /// The tile beside the table: the illegal one, or the one that the room is asked about.
    pub beside: Option<usize>,
    /// The tiles that the last one on the table made turn round.
    pub moved: Vec<usize>,
    /// The tiles that could lie the other way round.
    pub turnable: Vec<usize>,
    /// While the other placement is on show: the tile that was turned, then those that turned with it.
    pub turned: Vec<usize>,
}

impl Replay {
    pub fn new(game: &str, cursor: usize, answer: Answer, showing: Showing) -> Self {
        let tokens: Vec<_> = dominoes::typed(game).collect();
        let tiles = dominoes::leading_tiles(&tokens);
        let focus = focus(&tokens, cursor);
        let wanted = if answer == Answer::Hidden { focus } else { focus + 1 };
        let mut table = Game::with_capacity(tiles.len());
        let moved =
            tiles.iter().take(wanted).map_while(|&tile| table.play(tile).ok()).last().unwrap_or_default();
        let illegal = if table.len() < tiles.len() { play_rest(&mut table.clone(), &tiles) } else { None };
        let beside = Some(table.len()).filter(|&next| next <= focus && next < tiles.len());
        let mut replay = Self {
            tokens,
            tiles,
            illegal,
            focus,
            table,
            beside,
            moved: Vec::new(),
            turnable: Vec::new(),
            turned: Vec::new(),
        };
        if !answer.is_hidden() {
            replay.moved = if beside.is_none() { moved } else { Vec::new() };
            replay.find_other_placements(showing);
        }
        replay
    }

    /// How many tiles come before the illegal one.
    pub fn legal(&self) -> usize {
        self.illegal.as_ref().map_or(self.tiles.len(), |illegal| illegal.position)
    }

    fn find_other_placements(&mut self, showing: Showing) {
        let shown = self.table.len();
        // Each tile takes a search of its own, so past a table's worth only the last is asked about.
        let asked = if shown <= TABLE_TILES { 0..shown } else { shown - 1..shown };
        let mut trial = self.table.clone();
        self.turnable = asked.filter(|&position| trial.turn(position).is_some()).collect();
        if let (Showing::Alternative, Some(&last)) = (showing, self.turnable.last()) {
            self.turned = [last].into_iter().chain(self.table.turn(last).into_iter().flatten()).collect();
        }
    }
}
