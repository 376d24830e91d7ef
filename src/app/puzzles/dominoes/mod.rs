//! Editing a game of Five Up as a line of text.

mod fresh;
mod repair;
mod replay;
mod state;
mod text;
mod tray;

use crossterm::event::KeyCode::{Backspace, Delete, Down, End, Enter, Home, Left, Right, Up};

pub use replay::{Judged, Replay};
pub use state::{Pan, State};
pub use tray::TraySpot;

use super::{Backend, Edit, Maker, NoSettings, Own, refuse_wish};
use crate::app::commands::Key::{Ctrl, Plain, Shift};
use crate::app::commands::{Argument, CommandTable, KeyHint, commands, ctrl, key};
use crate::app::task::Job;
use crate::app::{Answer, App, Outcome};
use crate::notation::dominoes::{self, TypedGame};
use crate::notation::printable;
use crate::wording::{Words, say};
use state::Arrows;
use text::{after, before, erase, go_to, go_to_neighbour, insert, step_to, swap};

impl Backend for TypedGame {
    /// A byte offset in the text.
    type Cursor = usize;
    type State = State;
    type Settings = NoSettings;
    type Workings = ();

    const COMMANDS: CommandTable<Own<Self>> = commands! {
        Own, on Tab | WhatIf if |app| arrows(app) == Arrows::Tray => {
            "tray-left", "do-tray-left", [Plain(Left)], |edit| tray::step(edit, -1), hint "hint-tray-choose";
            "tray-right", "do-tray-right", [Plain(Right)], |edit| tray::step(edit, 1), hint "hint-tray-choose";
            "tray-up", "do-tray-up", [Plain(Up)], |edit| tray::jump(edit, -1), hint "hint-tray-playable";
            "tray-down", "do-tray-down", [Plain(Down)], |edit| tray::jump(edit, 1), hint "hint-tray-playable";
            "play", "do-tray-play", [Plain(Enter)], tray::play, ranks Vital, hint "hint-tray-play";
        }
        Own, on Tab | WhatIf if |app| arrows(app) == Arrows::Pan => {
            "pan-left", "do-pan-left", [Plain(Left)], |edit| pan(edit, -1, 0), hint "hint-pan";
            "pan-down", "do-pan-down", [Plain(Down)], |edit| pan(edit, 0, 1), hint "hint-pan";
            "pan-up", "do-pan-up", [Plain(Up)], |edit| pan(edit, 0, -1), hint "hint-pan";
            "pan-right", "do-pan-right", [Plain(Right)], |edit| pan(edit, 1, 0), hint "hint-pan";
        }
        Own, on Tab | WhatIf => {
            "repair", "do-repair", [ctrl('k')], repair::seek, ranks Vital, hint "hint-repair" if is_illegal;
            "tray", "do-tray", [ctrl('u')], tray::switch, hint "hint-tray";
        }
        Own, on Tab | PuzzleStep | WhatIf, works if may_turn => {
            "turn", "do-turn-tile", [key('@')], turn, is ShowMore, hint "hint-turn" if is_worth_turning;
        }
        Cursor, on Tab | WhatIf if |app| arrows(app) == Arrows::Cursor => {
            "up", "do-previous-tile", [Plain(Up)], |edit| go_to_neighbour(edit, -1), hint "hint-replay";
            "down", "do-next-tile", [Plain(Down)], |edit| go_to_neighbour(edit, 1), hint "hint-replay";
            "left", "do-left", [Plain(Left)], |edit| step_to(edit, before(edit));
            "right", "do-right", [Plain(Right)], |edit| step_to(edit, after(edit));
        }
        Cursor, on Tab | WhatIf => {
            "home", "do-start", [Plain(Home)], |edit| go_to(edit, 0);
            "end", "do-end", [Plain(End)], |edit| go_to(edit, edit.puzzle.0.len());
        }
        Cursor, on Tab if |app| !app.tab().document().is_collection() => {
            "go", "do-go-tile", [], text::go_to_number, takes Argument::Value(|words| say!(words, "prompt-go"));
        }
        Own, on Tab | WhatIf => {
            "earlier", "do-tile-earlier", [Shift(Left)], |edit| swap(edit, -1), hint "hint-carry";
            "later", "do-tile-later", [Shift(Right)], |edit| swap(edit, 1), hint "hint-carry";
            "pan", "do-pan", [ctrl('d')], switch_panning, ranks Vital, hint "hint-pan-end" if |app| arrows(app) == Arrows::Pan;
            "erase-back", "do-erase-back", [Plain(Backspace)], |edit| erase(edit, before(edit), edit.cursor);
            "erase", "do-erase-here", [Plain(Delete)], |edit| erase(edit, edit.cursor, after(edit));
        }
        Own, on Tab | WhatIf if |app| arrows(app) != Arrows::Tray => {
            "space", "do-end-tile", [Plain(Enter)], |edit| insert(edit, " ");
        }
        View, on PuzzleStep, works if |app| app.is_picture_cut => {
            "pan-left", "do-pan-left", [Ctrl(Left)], |edit| pan(edit, -1, 0), help "hint-pan";
            "pan-down", "do-pan-down", [Ctrl(Down)], |edit| pan(edit, 0, 1), help "hint-pan";
            "pan-up", "do-pan-up", [Ctrl(Up)], |edit| pan(edit, 0, -1), help "hint-pan";
            "pan-right", "do-pan-right", [Ctrl(Right)], |edit| pan(edit, 1, 0), help "hint-pan";
        }
    };

    fn first_cursor(&self) -> usize {
        self.0.len()
    }

    fn type_key(edit: &mut Edit<Self>, key: char) -> Outcome {
        if key == '-' {
            text::add_space_after_last_tile(edit)?;
        } else if key.is_ascii_digit() {
            text::add_space_after_finished_tile(edit)?;
        }
        insert(edit, &printable(&key.to_string()))?;
        text::stay_in_tile(edit)
    }

    fn typing_hint(&self, state: &State, words: &Words) -> Option<KeyHint> {
        let hint = KeyHint { keys: "6-5".into(), action: say!(words, "hint-type-tile") };
        (state.arrows == Arrows::Cursor).then_some(hint)
    }

    fn check_paste(text: &str, words: &Words) -> Outcome {
        pasted_tiles(text, words).map(drop)
    }

    /// Inserts the tiles beside the tile that the cursor is in, never into it.
    fn paste(edit: &mut Edit<Self>, _: Self, text: &str) -> Outcome {
        let tiles = pasted_tiles(text, edit.words)?;
        let count = dominoes::tiles(&tiles).len();
        let game = &edit.puzzle.0;
        let split = dominoes::typed(game).find(|it| it.span.start < edit.cursor && edit.cursor < it.span.end);
        edit.cursor = split.map_or(edit.cursor, |token| token.span.end);
        let gap = |neighbour: Option<char>| if neighbour.is_none_or(|c| c == ' ') { "" } else { " " };
        let before = gap(game[..edit.cursor].chars().next_back());
        let after = gap(game[edit.cursor..].chars().next());
        insert(edit, &[before, &tiles, after].concat())?;
        edit.cursor -= after.len();
        edit.notice = Some(say!(edit.words, "tiles-pasted", count = count));
        Ok(())
    }

    fn go_to_fault(edit: &mut Edit<Self>) -> Outcome {
        let judged = &current(edit).judged;
        let end = judged.tokens.get(judged.legal()).map(|fault| fault.span.end);
        go_to(edit, end.ok_or_else(|| say!(edit.words, "no-illegal-tile"))?)
    }

    fn maker(&self, wish: &str, _: &State, words: &Words) -> Result<Maker, String> {
        refuse_wish(wish, words)?;
        let model = dominoes::tiles(&self.0);
        Ok(Box::new(move |dice, stop| {
            Some(Ok(Self(dominoes::written(&fresh::game_like(&model, dice, stop)?)).into()))
        }))
    }

    fn refresh(&self, cursor: usize, answer: Answer, state: &mut State) -> Option<Job> {
        state.follow(self, cursor, answer);
        None
    }

    fn put_away(state: &mut State) -> bool {
        state.put_away()
    }

    fn pieces(&self) -> usize {
        dominoes::typed(&self.0).count().max(1)
    }

    fn first_pieces(&self, count: usize) -> Self {
        let end = dominoes::typed(&self.0).take(count).last().map_or(0, |token| token.span.end);
        Self(self.0[..end].into())
    }

    fn with_first_pieces(&self, count: usize, start: &Self) -> Self {
        let rest = &self.0[self.first_pieces(count).0.len()..];
        let needs_no_gap = start.0.is_empty() || start.0.ends_with(' ');
        Self(start.0.clone() + if needs_no_gap { rest.trim_start() } else { rest })
    }
}

fn pasted_tiles(text: &str, words: &Words) -> Result<String, String> {
    dominoes::read_paste(text).map_err(|error| words.error(&say!(words, "source-paste"), &error))
}

fn arrows(app: &App) -> Arrows {
    app.states.dominoes.arrows
}

/// Several keys can come between two frames, so a command first brings the state up to date.
fn current<'a>(edit: &'a mut Edit<TypedGame>) -> &'a mut State {
    edit.state.follow(&edit.puzzle, edit.cursor, edit.answer);
    edit.state
}

fn is_illegal(app: &App) -> bool {
    app.states.dominoes.judged.illegal.is_some()
}

fn is_worth_turning(app: &App) -> bool {
    let replay = &app.states.dominoes.replay;
    app.scene().has_cursor() && !(replay.turnable.is_empty() && replay.turned.is_empty())
}

/// Whether `turn` is offered. A slide needs its answer shown and a tile that can turn. While editing it is
/// always offered, as the next key may bring such a tile.
fn may_turn(app: &App) -> bool {
    let has_other_placement = || app.states.dominoes.replay.table.clone().turn_some_tile().is_some();
    app.scene().has_cursor() || (!app.answer().is_hidden() && has_other_placement())
}

fn turn(edit: &mut Edit<TypedGame>) -> Outcome {
    edit.needs_answer()?;
    let state = current(edit);
    if !state.replay.turned.is_empty() {
        state.set_turn(None);
    } else if !state.turn_a_tile() {
        return Err(say!(edit.words, "nothing-to-turn"));
    }
    Ok(())
}

/// Switches the plain arrows to panning and back, for terminals that do not pass on Ctrl with an arrow.
fn switch_panning(edit: &mut Edit<TypedGame>) -> Outcome {
    let state = current(edit);
    (state.arrows, state.pan) = match state.arrows {
        Arrows::Pan => (Arrows::Cursor, None),
        _ => (Arrows::Pan, state.pan.or(Some(Pan::default()))),
    };
    Ok(())
}

fn pan(edit: &mut Edit<TypedGame>, right: i32, down: i32) -> Outcome {
    let pan = current(edit).pan.get_or_insert_default();
    pan.right += right;
    pan.down += down;
    Ok(())
}
