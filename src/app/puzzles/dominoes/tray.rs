//! The tiles of the set that are not in the game, and picking one of them.

use foldhash::HashSet;

use super::replay::{Judged, Replay};
use super::state::Arrows;
use super::{Edit, current, text};
use crate::app::Outcome;
use crate::notation::dominoes::TypedGame;
use crate::rules::dominoes::{Set, Tile};
use crate::wording::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TraySpot {
    /// The slot's tile is already in the game.
    Empty,
    /// The slot's tile can be played after those on the table.
    Playable,
    Unplayable,
}

pub struct Tray {
    pub set: Set,
    /// One slot for each tile of the set, so that the choice keeps its place when a tile is played.
    pub slots: Vec<(Tile, TraySpot)>,
    /// The index of the chosen slot. `None` if all slots are empty.
    pub chosen: Option<usize>,
}

impl Tray {
    /// If the slot that was `chosen` has become empty, the choice moves on.
    pub(super) fn new(judged: &Judged, replay: &Replay, chosen: usize) -> Option<Self> {
        let tiles: Vec<_> = judged.tokens.iter().filter_map(|token| token.tile()).collect();
        let set = Set::holding(&tiles)?;
        let played: HashSet<_> = tiles.iter().map(|tile| tile.identity()).collect();
        let slot = |tile: Tile| match played.contains(&tile.identity()) {
            true => TraySpot::Empty,
            false if replay.table.len() == 0 || replay.openings.all().any(|it| tile.has(it)) => {
                TraySpot::Playable
            }
            false => TraySpot::Unplayable,
        };
        let mut tray =
            Self { set, slots: set.tiles().map(|tile| (tile, slot(tile))).collect(), chosen: None };
        tray.chosen = match tray.slots.get(chosen) {
            Some((_, TraySpot::Playable | TraySpot::Unplayable)) => Some(chosen),
            _ => tray.next(chosen, 1, is_playable).or_else(|| tray.next(chosen, 1, is_filled)),
        };
        Some(tray)
    }

    /// The nearest other slot that `is_wanted`, forwards for 1 and backwards for -1. It wraps at the ends.
    fn next(&self, from: usize, direction: isize, is_wanted: fn(TraySpot) -> bool) -> Option<usize> {
        let count = self.slots.len() as isize;
        let slots = (1..=count).map(|steps| (from as isize + direction * steps).rem_euclid(count) as usize);
        slots.filter(|&index| index != from).find(|&index| is_wanted(self.slots[index].1))
    }
}

fn is_playable(slot: TraySpot) -> bool {
    slot == TraySpot::Playable
}

fn is_filled(slot: TraySpot) -> bool {
    slot != TraySpot::Empty
}

/// The tray and its chosen slot, or why there is nothing to choose.
fn choice(edit: &mut Edit<TypedGame>) -> Result<(Tray, usize), String> {
    edit.needs_answer()?;
    let no_set = say!(edit.words, "tray-no-set", highest = Set::LARGEST.highest.to_string());
    let tray = current(edit).tray().ok_or(no_set)?;
    let chosen = tray.chosen.ok_or_else(|| say!(edit.words, "tray-empty"))?;
    Ok((tray, chosen))
}

pub(super) fn switch(edit: &mut Edit<TypedGame>) -> Outcome {
    if edit.state.is_tray_open() {
        edit.state.arrows = Arrows::Cursor;
        return Ok(());
    }
    let (tray, chosen) = choice(edit)?;
    edit.state.chosen = tray.slots.iter().position(|&(_, slot)| is_playable(slot)).unwrap_or(chosen);
    edit.state.arrows = Arrows::Tray;
    Ok(())
}

pub(super) fn step(edit: &mut Edit<TypedGame>, direction: isize) -> Outcome {
    let (tray, chosen) = choice(edit)?;
    let next = tray.next(chosen, direction, is_filled);
    edit.state.chosen = next.ok_or_else(|| say!(edit.words, "tray-no-other"))?;
    Ok(())
}

pub(super) fn jump(edit: &mut Edit<TypedGame>, direction: isize) -> Outcome {
    let (tray, chosen) = choice(edit)?;
    let next = tray.next(chosen, direction, is_playable);
    edit.state.chosen = next.ok_or_else(|| say!(edit.words, "tray-no-other-playable"))?;
    Ok(())
}

/// Puts the chosen tile after those on the table, even if it does not fit: seeing why is worth a try.
pub(super) fn play(edit: &mut Edit<TypedGame>) -> Outcome {
    let (tray, chosen) = choice(edit)?;
    let tile = tray.slots[chosen].0;
    let replay = &edit.state.replay;
    let covered = replay.openings.all().find(|&number| tile.has(number)).unwrap_or(tile.0);
    let position = replay.table.len();
    let mut tiles = edit.state.judged.tiles.clone();
    tiles.insert(position, Tile(covered, tile.other(covered)));
    edit.state.chosen = chosen;
    (edit.puzzle, edit.cursor) = text::with_tiles(&edit.puzzle, &tiles, position + 1, edit.words)?;
    Ok(())
}
