use std::cell::RefCell;
use std::collections::BTreeSet;

use fastrand::Rng;
use proptest::collection::vec;
use proptest::prelude::{Strategy, any, proptest};
use proptest::sample::Index;

use super::oracle::{cover, every_placement, full_game, lead};
use super::*;
use crate::rules::testing::seeded;

fn tiles(text: &str) -> Vec<Tile> {
    let numbers: Vec<u128> = text.split([' ', '-']).map(|number| number.parse().unwrap()).collect();
    numbers.chunks(2).map(|pair| Tile(pair[0], pair[1])).collect()
}

/// Legal games, which half of the time have a stray tile put in somewhere.
fn games() -> impl Strategy<Value = Vec<Tile>> {
    (2..=7_u128).prop_flat_map(|highest| {
        let stray = proptest::option::of((any::<Index>(), 0..=highest, 0..=highest));
        (vec(any::<Index>(), 1..30), stray).prop_map(move |(choices, stray)| {
            let mut game = legal_game(highest, &choices);
            if let Some((place, a, b)) = stray {
                game.insert(game.len() - place.index(game.len()), Tile(a, b));
            }
            game
        })
    })
}

/// Each choice picks one of the moves that are possible, so a failing game shrinks to a shorter legal one.
fn legal_game(highest: u128, choices: &[Index]) -> Vec<Tile> {
    let mut unplayed: Vec<_> = (0..=highest).flat_map(|a| (0..=highest).map(move |b| Tile(a, b))).collect();
    let mut game = vec![*choices[0].get(&unplayed)];
    let mut ends = lead(game[0]);
    for choice in &choices[1..] {
        let Tile(a, b) = game[game.len() - 1];
        unplayed.retain(|&tile| tile != Tile(a, b) && tile != Tile(b, a));
        let moves = unplayed.iter().flat_map(|&tile| [(tile, tile.0), (tile, tile.1)]);
        let moves: Vec<_> = moves.filter(|(_, number)| ends.contains(number)).collect();
        if moves.is_empty() {
            break;
        }
        let &(tile, number) = choice.get(&moves);
        ends = cover(&ends, tile, number).unwrap();
        game.push(tile);
    }
    game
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
    proptest!(seeded(2000), |(game in games())| {
        let verdict = judge(&game);
        let (laid, states) = every_placement(&game, None);
        assert_eq!(verdict.illegal.map_or(game.len(), |illegal| illegal.position), laid);
        assert_eq!(verdict.can_open, Vec::from_iter(BTreeSet::from_iter(states.into_iter().flatten())));
        assert_eq!(verdict.placement.len(), laid);
        replay(&game, &verdict.placement);

        let pairs: Vec<_> = game.iter().map(|tile| (tile.0, tile.1)).collect();
        assert_eq!(is_legal(&pairs), Ok(laid == game.len()));
    });
}

/// Checks the reason given for an illegal tile, and returns the reason's name.
fn assert_reason_holds(game: &[Tile], illegal: &Illegal, placement: &[Option<Join>]) -> &'static str {
    let Illegal { position, reason, because, covering } = illegal;
    let wanted = [game[*position].0, game[*position].1];
    let in_play = game[..*position].iter().any(|tile| wanted.contains(&tile.0) || wanted.contains(&tile.1));
    assert_eq!(in_play, *reason != Reason::NotInPlay);
    let name = match *reason {
        Reason::Duplicate { earlier } => {
            assert_eq!(lead(game[earlier]), lead(game[*position]));
            return "duplicate";
        }
        Reason::NotInPlay => "not in play",
        Reason::Covered => "covered",
        Reason::Needed { holder, number, stranded } => {
            assert_eq!(every_placement(game, Some((holder, game[holder].other(number)))).0, stranded);
            assert!(because.contains(&holder) && because.contains(&stranded));
            "needed"
        }
    };
    let covers_wanted = |&at: &usize| placement[at].is_some_and(|join| wanted.contains(&join.by));
    assert_eq!(*covering, Vec::from_iter((0..*position).filter(covers_wanted)));
    assert!(covering.iter().all(|tile| because.contains(tile)));
    assert!(because.is_sorted_by(|earlier, later| earlier < later));
    name
}

#[test]
fn the_reason_for_an_illegal_tile_is_true() {
    let reasons = RefCell::new(BTreeSet::new());
    proptest!(seeded(4000), |(game in games())| {
        if let Verdict { illegal: Some(illegal), placement, .. } = judge(&game) {
            reasons.borrow_mut().insert(assert_reason_holds(&game, &illegal, &placement));
        }
    });
    assert_eq!(reasons.take().len(), 4);
}

#[test]
fn a_tile_turns_exactly_when_some_placement_has_it_the_other_way() {
    proptest!(seeded(400), |(tiles in games())| {
        let mut game = Game::lay(&tiles);
        let laid = &tiles[..game.len()];
        for position in (1..laid.len()).filter(|&position| !laid[position].is_double()) {
            let other = laid[position].other(game.covered_by(position).unwrap());
            let possible = every_placement(laid, Some((position, other))).0 == laid.len();
            assert_eq!(game.turn(position).is_some(), possible, "tile {position}");
            assert_eq!(game.covered_by(position) == Some(other), possible);
            replay(laid, &game.placement());
        }
    });
}

#[test]
fn the_tiles_said_to_turn_are_those_that_did() {
    proptest!(seeded(400), |(tiles in games())| {
        let placements: Vec<_> = (1..=tiles.len()).map(|count| judge(&tiles[..count]).placement).collect();
        let mut expected = Vec::new();
        for (before, after) in placements.iter().zip(&placements[1..]) {
            let has_turned = |&at: &usize| before[at].map(|join| join.by) != after[at].map(|join| join.by);
            expected.push((before.len(), Vec::from_iter((0..before.len()).filter(has_turned))));
        }
        expected.retain(|(_, turned)| !turned.is_empty());
        assert_eq!(turns(&tiles), expected);
    });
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
