//! Offering the changes that would make a game legal.

use std::time::Duration;

use super::{Edit, current, text};
use crate::app::overlay::{Item, Overlay, Picker};
use crate::app::puzzles::{Cursors, Scope};
use crate::app::{App, Outcome, task};
use crate::notation::dominoes::{TypedGame, leading_tiles, typed};
use crate::notation::kinds::Variant;
use crate::rules::dominoes::{Repair, Repairs, Tile};
use crate::wording::{capitalised, say};

/// A search that takes longer goes to another thread, so that the key is answered within a frame.
const PATIENCE: Duration = Duration::from_millis(3);
/// The height of the list of repairs. It is low, so that the game's text stays in sight above it.
const ROWS: usize = 7;

pub(super) fn seek(edit: &mut Edit<TypedGame>) -> Outcome {
    edit.needs_answer()?;
    if current(edit).judged.illegal.is_none() {
        return Err(say!(edit.words, "no-illegal-tile"));
    }
    let tiles = edit.state.judged.tiles.clone();
    edit.afterwards = Some(Box::new(move |app| {
        if !app.scene().has_cursor() {
            return repair_on_slide(app, &tiles);
        }
        let searched = tiles.clone();
        let message = say!(app.words, "seeking-repairs");
        let search = move |stop: task::Stop| Repairs::find(&searched, stop);
        task::try_at_once(app, PATIENCE, message, search, move |app, repairs| offer(app, &tiles, repairs))
    }));
    Ok(())
}

/// Repairs a game for a step's `then`. Nobody is there to choose, so it takes the least harmful repair.
/// Retyping comes last, as an author means the numbers as they are written.
fn repair_on_slide(app: &mut App, tiles: &[Tile]) -> Outcome {
    let harm = |repair: &Repair| match repair {
        Repair::Move { .. } => 0,
        Repair::Insert { .. } => 1,
        Repair::Drop { .. } => 2,
        Repair::Retype { .. } => 3,
    };
    let repair = match Repairs::find(tiles, &|| false) {
        Some(Repairs::Cures(changes) | Repairs::Furthest { changes, .. }) => {
            changes.into_iter().min_by_key(harm)
        }
        None => None,
    };
    repair.map_or(Ok(()), |repair| apply(app, tiles, repair))
}

/// The game on show, if it has these tiles.
fn game_with<'a>(app: &'a App, tiles: &[Tile]) -> Option<&'a TypedGame> {
    let game = app.puzzle().and_then(TypedGame::of)?;
    (leading_tiles(&Vec::from_iter(typed(&game.0))) == tiles).then_some(game)
}

fn offer(app: &mut App, tiles: &[Tile], repairs: Repairs) -> Outcome {
    // The user may have gone on while the search ran.
    let is_waiting = app.scene().has_cursor() && app.overlay.is_none() && !app.answer().is_hidden();
    let Some(game) = game_with(app, tiles).filter(|_| is_waiting) else { return Ok(()) };
    let words = &app.words;
    let judged = if typed(&game.0).count() == tiles.len() {
        say!(words, "whole-game")
    } else {
        say!(words, "first-tiles", count = tiles.len())
    };
    let (title, changes, note) = match repairs {
        Repairs::Cures(cures) => {
            (say!(words, "repairs", count = cures.len(), game = judged), cures, String::new())
        }
        Repairs::Furthest { changes, reach, has_tried_all } => {
            let title = if has_tried_all {
                say!(words, "repairs-none", count = changes.len(), game = judged)
            } else {
                say!(words, "repairs-none-found", count = changes.len())
            };
            (title, changes, say!(words, "then-illegal", position = (reach + 1)))
        }
    };
    let item = |&repair: &Repair| Item::new(String::new(), words.repair(tiles, repair), note.clone());
    let items = changes.iter().map(item).collect();
    let tiles = tiles.to_vec();
    let mut picker = Picker::new(title, items, move |app, index, _| apply(app, &tiles, changes[index]));
    picker.most_rows = ROWS;
    app.overlay = Some(Overlay::Picker(picker));
    Ok(())
}

fn apply(app: &mut App, tiles: &[Tile], repair: Repair) -> Outcome {
    let game = game_with(app, tiles).ok_or_else(|| say!(app.words, "repair-too-late"))?;
    let repaired = repair.applied_to(tiles);
    let (game, cursor) = text::with_tiles(game, &repaired, repaired.len(), &app.words)?;
    app.change_puzzle(game.into(), Cursors { dominoes: cursor, ..app.cursors() }, Scope::Small);
    app.tell(say!(app.words, "repaired", change = capitalised(&app.words.repair(tiles, repair))));
    Ok(())
}
