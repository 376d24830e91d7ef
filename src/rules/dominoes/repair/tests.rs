use std::collections::BTreeSet;

use fastrand::Rng;

use super::Repair;
use crate::rules::dominoes::oracle::{every_placement, full_game, lead};
use crate::rules::dominoes::set::Set;
use crate::rules::dominoes::{Game, Tile, play_rest};

fn suggested(tiles: &[Tile]) -> Option<Repair> {
    let mut game = Game::default();
    let illegal = play_rest(&mut game, tiles)?;
    Repair::find(&game, tiles, &illegal)
}

fn laid(tiles: &[Tile]) -> usize {
    every_placement(tiles, None).0
}

/// The start of a legal game, with one tile moved or a stray one put in.
fn spoiled_game(highest: u128, rng: &mut Rng) -> Vec<Tile> {
    let mut tiles = full_game(highest, rng);
    tiles.truncate(rng.usize(2..14));
    let stray = Tile(rng.u128(..=highest), rng.u128(..=highest));
    let tile = if rng.bool() { tiles.remove(rng.usize(..tiles.len())) } else { stray };
    tiles.insert(rng.usize(..=tiles.len()), tile);
    tiles
}

#[test]
fn a_repair_is_what_trying_every_change_on_the_oracle_finds() {
    let rng = &mut Rng::with_seed(1);
    let (mut dropped, mut cured, mut moved, mut inserted, mut hopeless) = (0, 0, 0, 0, 0);
    for _ in 0..6000 {
        let highest = rng.u128(3..=6);
        let tiles = spoiled_game(highest, rng);
        let from = laid(&tiles);
        let Some(&illegal) = tiles.get(from) else { continue };
        let is_in = |tiles: &[Tile], tile| tiles.iter().any(|&other| lead(other) == lead(tile));
        let fits = |&to: &usize| laid(&Repair::Move { from, to }.applied_to(&tiles)) > from.max(to);
        let nearest = (0..tiles.len()).filter(fits).map(|to| to.abs_diff(from)).min();
        let helps = |tile| {
            !is_in(&tiles, tile)
                && laid(&Repair::Insert { position: from, tile }.applied_to(&tiles)) > from + 1
        };
        let repair = suggested(&tiles);
        assert_eq!(
            repair == Some(Repair::Drop { position: from }),
            is_in(&tiles[..from], illegal),
            "{tiles:?}"
        );
        let cures = |repair: Repair| laid(&repair.applied_to(&tiles)) == tiles.len();
        let can_move = |from| (0..tiles.len()).any(|to| cures(Repair::Move { from, to }));
        match repair {
            _ if (0..tiles.len()).any(can_move) => {
                let Some(cure @ Repair::Move { from: moved, .. }) = repair else { panic!("{tiles:?}") };
                assert!(cures(cure) && (moved == from) == can_move(from), "{tiles:?}");
                cured += 1;
            }
            Some(Repair::Drop { .. }) => dropped += 1,
            Some(Repair::Move { to, .. }) => {
                assert!(fits(&to) && nearest == Some(to.abs_diff(from)), "{tiles:?}");
                moved += 1;
            }
            Some(Repair::Insert { tile, .. }) => {
                assert!(nearest.is_none() && helps(tile), "{tiles:?}");
                inserted += 1;
            }
            None => {
                assert!(nearest.is_none() && !Set { highest }.tiles().any(helps), "{tiles:?}");
                hopeless += 1;
            }
        }
    }
    let counts = [dropped, cured, moved, inserted, hopeless];
    assert!(counts.iter().all(|&count| count >= 10), "{counts:?}");
}

#[test]
fn a_move_that_makes_the_whole_game_legal_wins_over_a_shorter_one() {
    let tiles = [(5, 2), (2, 7), (5, 3), (3, 3), (8, 1), (3, 1), (1, 1)].map(|(a, b)| Tile(a, b));
    assert_eq!(suggested(&tiles), Some(Repair::Move { from: 4, to: 6 }));
}

#[test]
fn a_tile_is_moved_across_ten_thousand_others() {
    let mut tiles: Vec<_> = (0..10_000).map(|number| Tile(number, number + 1)).collect();
    tiles.insert(2, Tile(10_000, 10_001));
    assert_eq!(suggested(&tiles), Some(Repair::Move { from: 2, to: 10_000 }));
}

#[test]
fn the_openings_are_the_ends_on_show_and_those_of_other_placements() {
    let (rng, mut turned_for) = (&mut Rng::with_seed(2), 0);
    let ends_on_show = |game: &Game, tiles: &[Tile]| {
        let laid = game.as_laid(tiles);
        let mut ends: Vec<_> = laid[0].open_ends(true).collect();
        for tile in &laid[1..] {
            ends.remove(ends.iter().position(|&end| end == tile.0).unwrap());
            ends.extend(tile.open_ends(false));
        }
        ends.sort_unstable();
        ends
    };
    for _ in 0..500 {
        let mut tiles = full_game(6, rng);
        tiles.truncate(rng.usize(1..20));
        let (game, placements) = (Game::lay(&tiles), every_placement(&tiles, None).1);
        let (ends, openings) = (ends_on_show(&game, &tiles), game.openings());
        assert!(placements.contains(&ends));
        assert_eq!(openings.shown, Vec::from_iter(BTreeSet::from_iter(ends)));
        for number in 0..=7 {
            let mut other = game.clone();
            let turned = other.open(number);
            assert_eq!(turned.is_some(), placements.iter().any(|ends| ends.contains(&number)));
            assert_eq!(
                turned.as_ref().is_some_and(|it| !it.is_empty()),
                openings.after_turning.contains(&number)
            );
            let ends = ends_on_show(&other, &tiles);
            assert!(placements.contains(&ends) && ends.contains(&number) == turned.is_some());
        }
        turned_for += openings.after_turning.len();
    }
    assert!(turned_for > 100, "{turned_for}");
}
