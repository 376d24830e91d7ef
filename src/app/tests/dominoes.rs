use fastrand::Rng;

use crate::app::puzzles::Backend;
use crate::app::puzzles::dominoes::{State, TraySpot};
use crate::app::{Answer, App};
use crate::notation::dominoes::{TypedGame, typed, written};
use crate::notation::kinds::{Kind, Puzzle};
use crate::rules::dominoes::oracle::{every_placement, full_game};
use crate::rules::dominoes::{Game, Set, Tile};

/// The game's text, with `^` at the cursor.
fn game(app: &App) -> String {
    let Puzzle::Dominoes(TypedGame(game)) = app.shown() else { panic!("not on the Five Up tab") };
    let (before, after) = game.split_at(app.tab().document().cursors.dominoes);
    format!("{before}^{after}")
}

#[test]
fn keys() {
    for (before, keys, after) in [
        ("", "6-6{Enter}6-", "6-6 6-^"),
        ("6-6 6-3", "3-55-12", "6-6 6-3 3-5 5-12^"),
        ("12-12", " 12-12-", "12-12 12-12-^"),
        ("6-3 3-2", "00", "6-3 3-2 00^"),
        ("12-12 12-1", "12-10", "12-12 12-1 12-10^"),
        ("6-6 6-3", "{Up}6-10", "6-6 6-10^ 6-3"),
        ("6-6 6-1", "{Left}{Right}2", "6-6 6-12^"),
        ("6-6 6-11", "{Backspace}2", "6-6 6-12^"),
        ("6-6", " 6-1{C-u}{Enter}{C-u}5", "6-6 6-1 1-0 5^"),
        ("6-6 6-5", "{Backspace}4{Home}{Delete}1", "1^-6 6-4"),
        ("6-6 6-5 5-3", "{Up}{Up}{Up}", "6-6^ 6-5 5-3"),
        ("6-6 6-5 5-3", "{Home}{Down} 6-1", "6-6 6-5 6-1^ 5-3"),
        ("6-6 6-5 10-5", "{S-Left}", "6-6 10-5^ 6-5"),
        ("6-6 6-5 10-5", "{Home}{S-Right}{S-Right}{S-Right}", "6-5 10-5 6-6^"),
        ("6-6", " é{Left}{Left}{Right}{Delete}hj", "6-6 hj^"),
        ("6-6 6-5", "{Up}{C-n}{C-z}", "6-6^ 6-5"),
        ("6-6 3-0 6-5", "!", "6-6 3-0^ 6-5"),
        ("6-6 3-0 6-5", ":go 2{Enter}", "6-6 3-0^ 6-5"),
        ("6-6 3-0 6-5", ":go{Enter}1{Enter}:go 4{Enter}", "6-6^ 3-0 6-5"),
        ("6-6 3-0 6-5", ":add{Enter}1-1:go 1{Enter}", "6-6 3-0 6-5^"),
    ] {
        assert_eq!(game(App::holding(Kind::Dominoes, before).press(keys)), after, "{before} {keys}");
    }
}

#[test]
fn pasted_tiles_go_beside_the_tile_at_the_cursor_as_one_step() {
    let mut app = App::holding(Kind::Dominoes, "6-6 5-3");
    app.press("{Home}{Right}").pasted("[[6, 5], [6, 1]]");
    assert_eq!(game(&app), "6-6 6-5 6-1^ 5-3");
    assert_eq!(game(app.press("{C-z}")), "6^-6 5-3");
}

#[test]
fn a_tile_past_the_limit_is_refused() {
    let mut app = App::holding(Kind::Dominoes, &"1-2 ".repeat(10_000));
    assert!(app.press(" 3").said().contains("limit") && game(&app).ends_with("1-2 ^"));
}

/// Waits for the search, as the user would.
fn seek_repairs(app: &mut App) -> &mut App {
    app.press("{C-k}").finish_jobs();
    app
}

#[test]
fn a_repair_is_the_users_choice_and_one_step() {
    for (before, choice, after) in [
        ("6-6 6-5 3-0 5-3", "", "6-6 6-5 3-6 5-3^"),
        ("0-6 6-0 6-5", "take", "0-6 6-5^"),
        ("6-6 6-5 3-0 5-3", "move", "6-6 6-5 5-3 3-0^"),
        ("12-12 12-1 3-12 3-1 1-2 3-3", "move 3-3", "12-12 12-1 3-12 3-3 3-1 1-2^"),
        ("6-6 6-5 3-0 oops 5-3", "add 5-3", "6-6 6-5 5-3 3-0^ oops 5-3"),
        ("6-5 3-0 ", "add 5-3", "6-5 5-3 3-0 ^"),
    ] {
        let mut app = App::holding(Kind::Dominoes, "");
        assert_eq!(game(seek_repairs(app.press(before)).press("{C-k}")), format!("{before}^"));
        assert_eq!(game(app.press(choice).press("{Enter}")), after);
        assert_eq!(game(app.press("{C-z}")), format!("{before}^"));
    }
}

#[test]
fn a_long_search_for_repairs_holds_up_no_key_and_is_dropped_if_the_user_goes_on() {
    let chain = String::from_iter((0..600).map(|nth| format!("{nth}-{} ", nth + 1))) + "900-901";
    for (keys, is_offered) in
        [("", true), ("{Up}", true), ("{Backspace}", false), ("{Esc}", false), ("{C-e}", false)]
    {
        let mut app = App::holding(Kind::Dominoes, &chain);
        assert!(app.press("{C-k}").waiting.is_some() && app.overlay.is_none());
        app.press(keys).finish_jobs();
        assert_eq!(app.overlay.is_some(), is_offered, "{keys}");
    }
}

#[test]
fn a_tile_from_the_tray_follows_those_on_the_table_with_the_matching_number_first() {
    for (before, keys, after) in [
        ("", "{C-u}{Enter}{Enter}", "0-0 0-1^"),
        ("6-5", "{C-u}{Down}{Down}{Up}{Enter}", "6-5 5-1^"),
        ("6-5", "{C-u}{Left}{Enter}", "6-5 4-4^"),
        ("6-5", "{C-u}{Up}{Enter}", "6-5 6-6^"),
        ("6-5", " {C-u}{Enter}{C-u}0-1", "6-5 5-0 0-1^"),
        ("6-6 6-5 5-3", "{Up}{Up}{C-u}{Enter}", "6-6 6-0^ 6-5 5-3"),
        ("6-6 3-0", "{C-u}{Enter}", "6-6 6-0^ 3-0"),
        ("6-5", "{C-u}{Enter}{Enter}{C-z}", "6-5 5-0^"),
        ("6-5", "{C-u}{Esc}{Enter}{Left}", "6-5^ "),
        ("6-5", "{C-u}{C-u}{Left}", "6-^5"),
        ("6-5", "{C-d}{Left}{Up}{C-d}{Left}", "6-^5"),
    ] {
        assert_eq!(game(App::holding(Kind::Dominoes, before).press(keys)), after, "{before} {keys}");
    }
}

fn tiles(app: &App) -> Vec<Tile> {
    typed(&game(app).replace('^', "")).map(|token| token.tile().unwrap()).collect()
}

#[test]
fn the_tray_holds_the_smallest_set_and_marks_what_the_oracle_can_lay() {
    for (text, highest, count) in
        [("6-6 6-3 6-2 2-3", 6, 28), ("0-7", 9, 55), ("12-1 1-1", 12, 91), ("3-16", 18, 190)]
    {
        let mut app = App::holding(Kind::Dominoes, text);
        let tray = app.press("{C-u}").states.dominoes.tray().unwrap();
        let played = tiles(&app);
        assert_eq!((tray.set.highest, tray.slots.len()), (highest, count));
        assert_eq!(tray.slots.iter().filter(|&&(_, slot)| slot == TraySpot::Empty).count(), played.len());
        for (tile, slot) in tray.slots {
            let fits = every_placement(&[&played[..], &[tile]].concat(), None).0 > played.len();
            assert_eq!(slot == TraySpot::Playable, fits, "{text} {tile}");
        }
    }
}

#[test]
fn a_key_that_can_do_nothing_says_why() {
    for (before, keys, reason) in [
        ("6-6 6-5", "{C-k}", "No tile is illegal"),
        ("6-6 6-5", "@", "No tile on the table could"),
        ("6-19", "{C-u}", "up to double-18"),
        ("6-6 6-5", "{C-e}{C-k}", "Reveal"),
        ("6-6 3-0", "{C-e}{C-k}", "Reveal"),
        ("6-6 3-0", "{C-e}{C-u}", "Reveal"),
        ("6-6 3-0", "{C-e}@", "Reveal"),
    ] {
        let mut app = App::holding(Kind::Dominoes, before);
        assert!(app.press(keys).said().contains(reason), "{before} {keys}: {}", app.said());
    }
}

#[test]
fn a_new_game_is_legal_and_keeps_the_set_and_the_length() {
    let chain = |length: usize| String::from_iter((0..length).map(|nth| format!("{nth}-{} ", nth + 1)));
    for (before, highest, length) in [
        ("".into(), Some(6), 8),
        ("1-2".into(), Some(6), 1),
        (chain(11), Some(12), 11),
        (chain(20), None, 20),
    ] {
        let mut app = App::holding(Kind::Dominoes, &before);
        for _ in 0..20 {
            app.press(":new{Enter}").finish_jobs();
            let tiles = tiles(&app);
            assert_eq!((tiles.len(), every_placement(&tiles, None).0), (length, length), "{tiles:?}");
            assert_eq!(Set::holding(&tiles).map(|set| set.highest), highest);
        }
    }
    // No legal game is as long as this one.
    let mut app = App::holding(Kind::Dominoes, &"1-2 ".repeat(50));
    app.press(":new{Enter}").finish_jobs();
    assert!(tiles(&app).len() > 20 && app.shown().holds() == Some(true));
}

#[test]
fn a_turned_tile_stays_turned_while_it_can() {
    for (keys, covered) in [
        ("", 2),
        ("@", 3),
        ("@{Left}{End} 6-1 1-", 3),
        ("@{Up}{Up}{Down}{Down}", 3),
        ("@ 3-5", 2),
        ("@ 3-5{Up}", 3),
        ("@ 6-1@", 2),
        ("@{Esc}", 2),
        ("@{Tab}{S-Tab}", 2),
    ] {
        let mut app = App::holding(Kind::Dominoes, "6-6 6-3 6-2 2-3");
        for event in crate::app::testing::keys(keys) {
            app.handle(event);
            app.refresh();
        }
        app.refresh();
        assert_eq!(app.states.dominoes.replay.table.covered_by(3), Some(covered), "{keys}");
    }
}

/// The answer key draws the placement that the rules choose.
#[test]
fn turning_shows_just_the_placement_that_the_rules_choose() {
    let rng = &mut Rng::with_seed(1);
    let mut turned = 0;
    for _ in 0..2000 {
        let mut tiles = full_game(rng.u128(4..=9), rng);
        tiles.truncate(rng.usize(4..40));
        let mut chosen = Game::lay(&tiles);
        turned += usize::from(chosen.turn_some_tile().is_some());

        let game = TypedGame(written(&tiles));
        let mut state = State::default();
        game.refresh(game.0.len(), Answer::Shown, &mut state);
        state.turn_a_tile();
        assert_eq!(state.replay.table.as_laid(&tiles), chosen.as_laid(&tiles), "{}", game.0);
    }
    assert!(turned > 1000, "{turned}");
}
