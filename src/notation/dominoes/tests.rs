//! The short cuts find what the general reader finds.

use fastrand::Rng;

use super::games::Games;
use crate::notation::assemble::assemble;
use crate::notation::tests::surprises::{Form, try_forms};

type Pairs = Vec<[u8; 2]>;

fn random_game(rng: &mut Rng) -> Pairs {
    (0..rng.usize(2..7)).map(|_| [rng.u8(..13), rng.u8(..13)]).collect()
}

fn each(game: &Pairs, tile: impl Fn(u8, u8) -> String, between: &str) -> String {
    Vec::from_iter(game.iter().map(|&[left, right]| tile(left, right))).join(between)
}

const FORMS: &[Form<Pairs>] = &[
    ("", |game| each(game, |a, b| format!("{a}-{b}"), " "), "\n", "\n"),
    ("Monday\r\n", |game| each(game, |a, b| format!("{a}-{b}"), "\r\n"), "\r\n# next game\r\n", "\r\n"),
    ("", |game| each(game, |a, b| format!("{a},{b}"), "\n"), "\n", "\n"),
    ("", |game| each(game, |a, b| format!("Game {},{a},{b}", game.len()), "\n"), "\n", "\n"),
    ("move;who;left;right\n", |game| each(game, |a, b| format!("{b};North;{a};{b}"), "\n"), "\n", "\n"),
    ("game,tile,note\n", |game| each(game, |a, b| format!("{},{a}-{b},", game.len()), "\n"), "\n", "\n"),
    ("[", |game| format!("{game:?}"), ",\n", "]"),
    ("", |game| format!("{{\"name\": \"A\", \"tiles\": {game:?}}}"), "\n", "\n"),
    ("", |game| format!("{game:?}"), "\n", "\n"),
];

const SURPRISES: &[&str] =
    &["\nlost\n", "\nTotal,6,6\n", "\n06-May\n", "\nRound 2\n", "\nAnna: 6-5\n", "\n1,6-6\n", ",6-5"];

#[test]
fn the_short_cuts_change_nothing() {
    try_forms(FORMS, random_game, SURPRISES, |text, is_sound| {
        for by_line in [false, true] {
            let read = |games: Games| -> Option<Vec<_>> {
                let found = assemble(text, Games::DIALECT, games).map(Result::ok);
                found
                    .map(|game| game.and_then(|game| Some((game.title.text(), game.finished(text).ok()?))))
                    .collect()
            };
            let found = read(Games::new(text, by_line, 30));
            assert_eq!(found, read(Games::new(text, by_line, 30).without_short_cuts()), "\n{text}");
            assert!(found.is_some() || !is_sound, "\n{text}");
        }
    });
}
