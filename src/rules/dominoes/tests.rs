use std::collections::BTreeSet;

use fastrand::Rng;

use super::oracle::{cover, every_placement, full_game, lead};
use super::*;

fn tiles(text: &str) -> Vec<Tile> {
    let numbers: Vec<u128> = text.split([' ', '-']).map(|number| number.parse().unwrap()).collect();
    numbers.chunks(2).map(|pair| Tile(pair[0], pair[1])).collect()
}

/// Legal games, cut short and often with two tiles swapped or a stray one added.
fn random_games(seed: u64, count: usize) -> impl Iterator<Item = Vec<Tile>> {
    let mut rng = Rng::with_seed(seed);
    (0..count).map(move |_| {
        let highest = rng.u128(2..=7);
        let mut game = full_game(highest, &mut rng);
        game.truncate(rng.usize(1..=game.len()));
        let (a, b) = (rng.usize(..game.len()), rng.usize(..game.len()));
        match rng.u8(..3) {
            0 => game.swap(a, b),
            1 => game.push(Tile(rng.u128(..=highest), rng.u128(..=highest))),
            _ => {}
        }
        game
    })
}

/// Lays the tiles as the placement says, taking each end from the very tile that it names.
fn replay(tiles: &[Tile], placement: &[Option<Join>]) {
    assert_eq!(placement[0], None);
    let mut ends = vec![lead(tiles[0])];
    for (&tile, join) in tiles.iter().zip(placement).skip(1) {
        let Join { on, by } = join.unwrap();
        assert!(tile.0 == by || tile.1 == by);
        let end = ends[on].iter().position(|&end| end == by).unwrap();
        ends[on].remove(end);
        ends.push(cover(&[by], tile, by).unwrap());
    }
}

#[test]
fn the_examples_of_the_rules() {
    let needed = |holder, number, stranded| Reason::Needed { holder, number, stranded };
    for (game, expected) in [
        ("0-6", None),
        ("0-6 6-0", Some((1, Reason::Duplicate { earlier: 0 }, vec![0]))),
        ("6-6 6-5 5-3 3-0", None),
        ("6-6 6-5 3-0 5-3", Some((2, Reason::NotInPlay, vec![]))),
        ("1-1 1-2 1-3 1-4 1-5 1-6", Some((5, Reason::Covered, vec![1, 2, 3, 4]))),
        ("1-1 1-2 1-3 1-4 1-5 3-6 1-6", None),
        ("5-5 5-4 5-0 0-6 6-6 6-4 6-2 2-1 6-3 5-1 1-1 1-6 4-1 1-0 0-0 2-0 3-0 0-4", None),
        ("6-6 6-3 6-2 2-3 2-5", None),
        ("6-6 6-3 6-2 2-3 3-5", None),
        ("6-6 6-3 6-2 2-3 2-5 3-4", Some((5, needed(3, 3, 4), vec![3, 4]))),
        ("6-6 6-3 6-2 2-3 3-3 2-2", Some((5, needed(3, 2, 4), vec![3, 4]))),
        ("1-2 2-2 2-3 2-4 2-5 2-6", Some((5, Reason::Covered, vec![1, 2, 3, 4]))),
        ("12-12 12-1 3-12 3-1 1-2 3-3", Some((5, needed(3, 3, 4), vec![3, 4]))),
        ("12-12 12-1 3-12 3-3 3-1 1-2", None),
    ] {
        let illegal = judge(&tiles(game)).illegal;
        assert_eq!(illegal.map(|it| (it.position, it.reason, it.because)), expected, "{game}");
    }
}

#[test]
fn numbers_go_up_to_the_largest() {
    let top = u128::MAX;
    assert_eq!(judge(&[Tile(top, top), Tile(top - 1, top), Tile(0, top - 1)]).can_open, [0, top]);
}

#[test]
fn verdicts_agree_with_trying_every_placement() {
    let mut reasons = [0; 4];
    for game in random_games(1, 6000) {
        let verdict = judge(&game);
        let (laid, states) = every_placement(&game, None);
        assert_eq!(verdict.illegal.as_ref().map_or(game.len(), |illegal| illegal.position), laid, "{game:?}");
        assert_eq!(
            verdict.can_open,
            Vec::from_iter(BTreeSet::from_iter(states.into_iter().flatten())),
            "{game:?}"
        );
        assert_eq!(verdict.placement.len(), laid);
        replay(&game, &verdict.placement);

        let Some(Illegal { reason, because, .. }) = verdict.illegal else { continue };
        let wanted = [game[laid].0, game[laid].1];
        let in_play = game[..laid].iter().any(|tile| wanted.contains(&tile.0) || wanted.contains(&tile.1));
        assert_eq!(in_play, reason != Reason::NotInPlay);
        match reason {
            Reason::Duplicate { earlier } => {
                assert_eq!(lead(game[earlier]), lead(game[laid]));
                reasons[0] += 1;
                continue;
            }
            Reason::NotInPlay => reasons[1] += 1,
            Reason::Covered => reasons[2] += 1,
            Reason::Needed { holder, number, stranded } => {
                assert_eq!(every_placement(&game, Some((holder, game[holder].other(number)))).0, stranded);
                assert!(because.contains(&holder) && because.contains(&stranded), "{game:?}");
                reasons[3] += 1;
            }
        }
        let mut covering =
            (0..laid).filter(|&at| verdict.placement[at].is_some_and(|join| wanted.contains(&join.by)));
        assert!(covering.all(|tile| because.contains(&tile)), "{game:?}");
    }
    assert!(reasons.iter().all(|&games| games >= 5), "{reasons:?}");
}

#[test]
fn a_tile_turns_exactly_when_some_placement_has_it_the_other_way() {
    for tiles in random_games(2, 600) {
        let mut game = Game::lay(&tiles);
        let laid = &tiles[..game.len()];
        for position in (1..laid.len()).filter(|&position| !laid[position].is_double()) {
            let other = laid[position].other(game.covered_by(position).unwrap());
            let possible = every_placement(laid, Some((position, other))).0 == laid.len();
            assert_eq!(game.turn(position).is_some(), possible, "{laid:?} at {position}");
            assert_eq!(game.covered_by(position) == Some(other), possible);
            replay(laid, &game.placement());
        }
    }
}

#[test]
fn tiles_on_a_cycle_turn_together() {
    let mut game = Game::lay(&tiles("0-1 0-0 0-3 1-3 0-2 2-3 1-2"));
    assert_eq!(game.turn(3), Some(vec![5, 6]));
}

#[test]
fn full_games_that_defeat_the_first_end_that_fits_are_legal() {
    let greedy = |game: &[Tile]| {
        let play =
            |ends: Vec<_>, &tile: &Tile| cover(&ends, tile, tile.0).or_else(|| cover(&ends, tile, tile.1));
        game[1..].iter().try_fold(lead(game[0]), play).is_some()
    };
    let mut rng = Rng::with_seed(3);
    let games: Vec<_> =
        [6, 12, 18].repeat(20).into_iter().map(|highest| full_game(highest, &mut rng)).collect();
    assert!(games.iter().filter(|game| !greedy(game)).count() > 20);
    for game in games {
        let verdict = judge(&game);
        assert_eq!(verdict.illegal, None);
        replay(&game, &verdict.placement);
    }
}
