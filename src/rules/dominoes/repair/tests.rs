use std::collections::BTreeSet;

use fastrand::Rng;

use super::{Repair, Repairs};
use crate::rules::dominoes::oracle::{every_placement, full_game, lead};
use crate::rules::dominoes::set::Set;
use crate::rules::dominoes::{Game, Tile};

fn repairs(tiles: &[Tile]) -> Repairs {
    Repairs::find(tiles, &|| false).unwrap()
}

fn game(text: &str) -> Vec<Tile> {
    let tile = |word: &str| word.split_once('-').map(|(a, b)| Tile(a.parse().unwrap(), b.parse().unwrap()));
    text.split(' ').filter_map(tile).collect()
}

fn laid(tiles: &[Tile]) -> usize {
    every_placement(tiles, None).0
}

/// Every change of each kind with a double-six set, whether or not it could help.
fn every_change(tiles: &[Tile]) -> Vec<Repair> {
    let mut changes = Vec::new();
    for (position, old) in tiles.iter().enumerate() {
        let retyped = (0..=6).flat_map(|number| [Tile(old.0, number), Tile(number, old.1)]);
        changes.extend(retyped.map(|tile| Repair::Retype { position, tile }));
        changes.extend((0..tiles.len()).map(|to| Repair::Move { from: position, to }));
        changes.push(Repair::Drop { position });
        changes.extend(Set { highest: 6 }.tiles().map(|tile| Repair::Insert { position, tile }));
    }
    changes
}

/// The earliest tile of the typed game that stays in it after a change, and cannot be laid.
fn first_unlaid(repair: Repair, tiles: &[Tile]) -> usize {
    let stand_ins = Vec::from_iter((0..tiles.len()).map(|position| Tile(position as u128, 99)));
    let changed = if let Repair::Retype { .. } = repair { stand_ins } else { repair.applied_to(&stand_ins) };
    let unlaid = changed[laid(&repair.applied_to(tiles))..].iter().filter(|tile| tile.1 == 99);
    unlaid.map(|tile| tile.0 as usize).min().unwrap()
}

/// The start of a legal game, with one or two tiles moved or stray ones put in.
fn spoiled_game(rng: &mut Rng) -> Vec<Tile> {
    let mut tiles = full_game(rng.u128(3..=6), rng);
    tiles.truncate(rng.usize(2..11));
    for _ in 0..rng.usize(1..=3) {
        let stray = Tile(rng.u128(..=6), rng.u128(..=6));
        let tile = if rng.bool() { tiles.remove(rng.usize(..tiles.len())) } else { stray };
        tiles.insert(rng.usize(..=tiles.len()), tile);
    }
    tiles
}

#[test]
fn the_repairs_are_what_trying_every_change_on_the_oracle_finds() {
    let rng = &mut Rng::with_seed(1);
    let mut cured = 0;
    let mut uncured = 0;
    for tiles in (0..400).map(|_| spoiled_game(rng)).filter(|tiles| laid(tiles) < tiles.len()) {
        let left_over = |repair: Repair| {
            let repaired = repair.applied_to(&tiles);
            repaired.len() - laid(&repaired)
        };
        let as_sets = |repair: Repair| Vec::from_iter(repair.applied_to(&tiles).into_iter().map(lead));
        let all_cures = Vec::from_iter(every_change(&tiles).into_iter().filter(|&it| left_over(it) == 0));
        match repairs(&tiles) {
            Repairs::Cures(cures) => {
                assert!(cures.iter().all(|&cure| left_over(cure) == 0), "{tiles:?}");
                for wanted in all_cures {
                    let stands_for_it = |&cure: &Repair| match (cure, wanted) {
                        // Any move will do: moving one tile past another can stand for the reverse move.
                        (Repair::Move { .. }, Repair::Move { .. }) => true,
                        _ => cure.is_like(wanted) || as_sets(cure) == as_sets(wanted),
                    };
                    assert!(cures.iter().any(stands_for_it), "{tiles:?} {wanted:?}");
                }
                cured += 1;
            }
            Repairs::Furthest { changes, reach, has_tried_all } => {
                assert!(all_cures.is_empty() && has_tried_all, "{tiles:?}");
                // A change may not get further by adding a second copy of a tile, which is a new fault.
                let adds_no_copy = |repair: &Repair| match *repair {
                    Repair::Retype { tile, .. } | Repair::Insert { tile, .. } => {
                        tiles.iter().all(|&other| lead(other) != lead(tile))
                    }
                    _ => true,
                };
                let best = every_change(&tiles)
                    .into_iter()
                    .filter(adds_no_copy)
                    .map(|it| first_unlaid(it, &tiles))
                    .max();
                assert!(!changes.is_empty() && Some(reach) == best, "{tiles:?}");
                assert!(changes.iter().all(|&change| first_unlaid(change, &tiles) == reach), "{tiles:?}");
                uncured += 1;
            }
        }
    }
    assert!(cured > 100 && uncured > 20, "{cured} {uncured}");
}

#[test]
fn a_mistyped_number_is_always_offered_and_nearly_always_among_the_first_four() {
    let rng = &mut Rng::with_seed(3);
    let mut places = Vec::new();
    while places.len() < 300 {
        let mut tiles = full_game(6, rng);
        tiles.truncate(rng.usize(8..=25));
        let position = rng.usize(..tiles.len());
        let played = tiles[position];
        tiles[position].0 = rng.u128(..=6);
        if Game::lay(&tiles).len() < tiles.len() {
            let Repairs::Cures(cures) = repairs(&tiles) else { panic!("{tiles:?}") };
            let is_true = |cure: &Repair| matches!(*cure, Repair::Retype { position: at, tile } if at == position && lead(tile) == lead(played));
            places.push(cures.iter().position(is_true).unwrap());
        }
    }
    let early = places.iter().filter(|&&place| place < 4).count();
    assert!(early >= 260, "{early}");
}

#[test]
fn a_typo_is_not_papered_over_by_inventing_a_tile() {
    let tiles = game(
        "5-5 5-0 5-6 0-0 6-6 6-3 0-3 5-2 4-4 4-1 3-3 2-2 6-1 1-1 3-6 2-4 5-4 0-1 1-3 4-0 3-2 6-2 1-5 0-6 4-3",
    );
    assert_eq!(repairs(&tiles), Repairs::Cures(vec![Repair::Retype { position: 5, tile: Tile(6, 4) }]));
}

#[test]
fn of_two_slips_the_first_is_mended_and_not_hidden_by_a_tile_from_the_end() {
    let tiles = game("6-6 6-5 5-4 4-4 4-2 1-1 1-0 0-0 6-2 2-2 2-5 5-5 3-3 0-3 4-0 5-1 3-4 6-1");
    let repair = Repair::Retype { position: 4, tile: Tile(4, 1) };
    let Repairs::Furthest { changes, .. } = repairs(&tiles) else { panic!() };
    assert!(changes[..4].contains(&repair), "{changes:?}");
}

#[test]
fn each_kind_of_cure_is_among_the_first() {
    let Repairs::Cures(cures) = repairs(&game("6-6 6-5 3-0 5-3")) else { panic!() };
    assert!(cures[..4].iter().all(|cure| matches!(cure, Repair::Retype { .. })));
    assert_eq!(cures[4..6], [Repair::Move { from: 2, to: 3 }, Repair::Drop { position: 2 }]);
    assert!(matches!(cures[6], Repair::Insert { position: 2, .. }));
}

#[test]
fn a_search_can_be_stopped_and_a_legal_game_has_no_repairs() {
    assert_eq!(Repairs::find(&game("6-6 3-0"), &|| true), None);
    assert_eq!(Repairs::find(&game("6-6 6-0"), &|| false), None);
}

#[test]
fn a_tile_is_moved_across_ten_thousand_others() {
    let mut tiles: Vec<_> = (0..10_000).map(|number| Tile(number, number + 1)).collect();
    tiles.insert(2, Tile(10_000, 10_001));
    let Repairs::Cures(cures) = repairs(&tiles) else { panic!() };
    assert!(cures.contains(&Repair::Move { from: 2, to: 10_000 }));
}

#[test]
fn the_openings_are_the_ends_on_show_and_those_of_other_placements() {
    let rng = &mut Rng::with_seed(2);
    let mut turned_for = 0;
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
        let game = Game::lay(&tiles);
        let placements = every_placement(&tiles, None).1;
        let ends = ends_on_show(&game, &tiles);
        let openings = game.openings();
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
