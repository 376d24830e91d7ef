//! Editing a game of Five Up as a line of text.

mod replay;

use crossterm::event::KeyCode::{Backspace, Delete, Down, End, Enter, Home, Left, Right, Up};
use fastrand::Rng;

pub use replay::{Replay, Showing, TABLE_TILES};

use super::{Backend, Edit, NoSettings, Own};
use crate::app::commands::Key::{Plain, Shift};
use crate::app::commands::{Hint, Table, commands, ctrl};
use crate::app::task::{Job, Stop};
use crate::app::{Answer, App, Outcome};
use crate::notation::dominoes::{self, MAX_TYPED_BYTES, Token, TypedGame};
use crate::notation::{Limits, printable};
use crate::rules::dominoes::{Game, Tile};
use crate::wording::{Words, say};

#[derive(Default)]
pub struct State {
    /// Of the game on show.
    pub replay: Option<Replay>,
    /// The game and the cursor for which another placement is on show.
    turned: Option<(TypedGame, usize)>,
}

impl Backend for TypedGame {
    /// A byte offset in the text.
    type Cursor = usize;
    type State = State;
    type Settings = NoSettings;

    const COMMANDS: Table<Own<Self>> = commands! {
        Own, when App::shows_puzzle => {
            "turn", "do-turn-tile", [ctrl('t')], turn, hint "hint-turn" if can_turn;
        }
        Cursor, when App::is_editing => {
            "up", "do-previous-tile", [Plain(Up)], |edit| go_to_neighbour(edit, -1), hint "hint-replay";
            "down", "do-next-tile", [Plain(Down)], |edit| go_to_neighbour(edit, 1), hint "hint-replay";
            "left", "do-left", [Plain(Left)], |edit| go_to(edit, before(edit));
            "right", "do-right", [Plain(Right)], |edit| go_to(edit, after(edit));
            "home", "do-start", [Plain(Home)], |edit| go_to(edit, 0);
            "end", "do-end", [Plain(End)], |edit| go_to(edit, edit.puzzle.0.len());
        }
        Own, when App::is_editing => {
            "earlier", "do-tile-earlier", [Shift(Left)], |edit| swap(edit, -1), hint "hint-reorder";
            "later", "do-tile-later", [Shift(Right)], |edit| swap(edit, 1), hint "hint-reorder";
            "space", "do-end-tile", [Plain(Enter)], |edit| insert(edit, " ");
            "erase-back", "do-erase-back", [Plain(Backspace)], |edit| erase(edit, before(edit), edit.cursor);
            "erase", "do-erase-here", [Plain(Delete)], |edit| erase(edit, edit.cursor, after(edit));
        }
    };

    fn first_cursor(&self) -> usize {
        self.0.len()
    }

    fn type_key(edit: &mut Edit<Self>, key: char) -> Outcome {
        insert(edit, &printable(&key.to_string()))
    }

    fn typing_hint(&self, _: &State, words: &Words) -> Option<Hint> {
        Some(Hint { keys: "6-5".into(), action: say!(words, "hint-type-tile") })
    }

    /// Inserts the tiles beside the tile that the cursor is in, never into it.
    fn paste(edit: &mut Edit<Self>, Self(tiles): Self, _: &str) -> Outcome {
        // Unlike a file, a paste must be mostly tiles, so that stray text changes nothing.
        let count = dominoes::typed(&tiles).filter(|token| token.tile().is_some()).count();
        if count == 0 || 2 * count < dominoes::typed(&tiles).count() {
            return Err(say!(edit.words, "paste-has-no-tiles"));
        }
        let game = &edit.puzzle.0;
        let split = dominoes::typed(game).find(|it| it.span.start < edit.cursor && edit.cursor < it.span.end);
        edit.cursor = split.map_or(edit.cursor, |token| token.span.end);
        let gap = |neighbour: Option<char>| if neighbour.is_none_or(|c| c == ' ') { "" } else { " " };
        let (before, after) =
            (gap(game[..edit.cursor].chars().next_back()), gap(game[edit.cursor..].chars().next()));
        insert(edit, &[before, &tiles, after].concat())?;
        edit.cursor -= after.len();
        edit.notice = Some(say!(edit.words, "tiles-pasted", count = count));
        Ok(())
    }

    fn go_to_fault(edit: &mut Edit<Self>) -> Outcome {
        let replay = Replay::new(&edit.puzzle.0, edit.cursor, edit.answer, Showing::Puzzle);
        let fault = replay.tokens.get(replay.legal()).ok_or_else(|| say!(edit.words, "no-illegal-tile"))?;
        go_to(edit, fault.span.end)
    }

    fn fresh(&self, rng: &mut Rng, _: Stop) -> Option<Self> {
        let mut unplayed: Vec<_> =
            (0..=6).flat_map(|high| (0..=high).map(move |low| Tile(high, low))).collect();
        rng.shuffle(&mut unplayed);
        let (mut game, mut played) = (Game::with_capacity(8), Vec::new());
        while played.len() < 8
            && let Some(index) = unplayed.iter().position(|&tile| game.play(tile).is_ok())
        {
            played.push(unplayed.remove(index).to_string());
        }
        Some(Self(played.join(" ")))
    }

    fn refresh(&self, cursor: usize, answer: Answer, state: &mut State) -> Option<Job> {
        state.turned.take_if(|(game, at)| game != self || *at != cursor);
        let showing = if state.turned.is_some() { Showing::Alternative } else { Showing::Puzzle };
        state.replay = Some(Replay::new(&self.0, cursor, answer, showing));
        None
    }

    fn put_away(state: &mut State) -> bool {
        state.turned.take().is_some()
    }

    fn pieces(&self) -> usize {
        dominoes::typed(&self.0).count().max(1)
    }

    fn first_pieces(&self, count: usize) -> Self {
        let end = dominoes::typed(&self.0).take(count).last().map_or(0, |token| token.span.end);
        Self(self.0[..end].into())
    }
}

/// The token that the cursor is in or has just passed.
fn focus(tokens: &[Token], cursor: usize) -> usize {
    tokens.partition_point(|token| token.span.start <= cursor).saturating_sub(1)
}

fn can_turn(app: &App) -> bool {
    app.is_editing() && app.states.dominoes.replay.as_ref().is_some_and(|replay| !replay.turnable.is_empty())
}

fn turn(edit: &mut Edit<TypedGame>) -> Outcome {
    edit.needs_answer()?;
    if edit.state.turned.take().is_some() {
        return Ok(());
    }
    if Replay::new(&edit.puzzle.0, edit.cursor, edit.answer, Showing::Puzzle).turnable.is_empty() {
        return Err(say!(edit.words, "nothing-to-turn"));
    }
    edit.state.turned = Some((edit.puzzle.clone(), edit.cursor));
    Ok(())
}

fn before(edit: &Edit<TypedGame>) -> usize {
    edit.cursor - edit.puzzle.0[..edit.cursor].chars().next_back().map_or(0, char::len_utf8)
}

fn after(edit: &Edit<TypedGame>) -> usize {
    edit.cursor + edit.puzzle.0[edit.cursor..].chars().next().map_or(0, char::len_utf8)
}

fn go_to(edit: &mut Edit<TypedGame>, offset: usize) -> Outcome {
    edit.cursor = offset;
    Ok(())
}

fn go_to_neighbour(edit: &mut Edit<TypedGame>, by: isize) -> Outcome {
    let tokens: Vec<_> = dominoes::typed(&edit.puzzle.0).collect();
    let neighbour = tokens.get(focus(&tokens, edit.cursor).saturating_add_signed(by));
    go_to(edit, neighbour.map_or(edit.cursor, |token| token.span.end))
}

fn swap(edit: &mut Edit<TypedGame>, by: isize) -> Outcome {
    let game = &mut edit.puzzle.0;
    let tokens: Vec<_> = dominoes::typed(game).collect();
    let from = focus(&tokens, edit.cursor);
    let Some(to) = from.checked_add_signed(by).filter(|&to| to < tokens.len()) else {
        return Err(say!(edit.words, "tile-at-end"));
    };
    let (first, second) = (&tokens[from.min(to)], &tokens[from.max(to)]);
    let spelled =
        |token: &Token| token.tile().map_or_else(|| game[token.span.clone()].into(), |it| it.to_string());
    let (earlier, later) = (spelled(second), spelled(first));
    let swapped = [&earlier, &game[first.span.end..second.span.start], &later].concat();
    edit.cursor = first.span.start + if to < from { earlier.len() } else { swapped.len() };
    game.replace_range(first.span.start..second.span.end, &swapped);
    Ok(())
}

fn erase(edit: &mut Edit<TypedGame>, from: usize, to: usize) -> Outcome {
    edit.puzzle.0.replace_range(from..to, "");
    go_to(edit, from)
}

fn insert(edit: &mut Edit<TypedGame>, text: &str) -> Outcome {
    let (game, most) = (&mut edit.puzzle.0, Limits::EDITOR.tiles);
    game.reserve_exact(text.len());
    game.insert_str(edit.cursor, text);
    if game.len() > MAX_TYPED_BYTES || dominoes::has_more_tokens(game, most) {
        return Err(say!(edit.words, "game-too-long", tiles = most, mebibytes = (MAX_TYPED_BYTES >> 20)));
    }
    go_to(edit, edit.cursor + text.len())
}
