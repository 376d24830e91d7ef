use crate::app::App;
use crate::kinds::{Kind, Puzzle};
use crate::notation::dominoes::TypedGame;

/// The game's text, with `^` at the cursor.
fn game(app: &App) -> String {
    let Puzzle::Dominoes(TypedGame(game)) = app.editor().puzzle() else { panic!("not on the Five Up tab") };
    let (before, after) = game.split_at(app.editor().document().cursors.dominoes);
    format!("{before}^{after}")
}

#[test]
fn keys() {
    for (before, keys, after) in [
        ("", "6-6{Enter}6-", "6-6 6-^"),
        ("6-6 6-5", "{Backspace}4{Home}{Delete}1", "1^-6 6-4"),
        ("6-6 6-5 5-3", "{Up}{Up}{Up}", "6-6^ 6-5 5-3"),
        ("6-6 6-5 5-3", "{Home}{Down} 6-1", "6-6 6-5 6-1^ 5-3"),
        ("6-6 6-5 10-5", "{S-Left}", "6-6 10-5^ 6-5"),
        ("6-6 6-5 10-5", "{Home}{S-Right}{S-Right}{S-Right}", "6-5 10-5 6-6^"),
        ("6-6", " é{Left}{Left}{Right}{Delete}hj", "6-6 hj^"),
        ("6-6 6-5", "{Up}{C-n}{C-z}", "6-6^ 6-5"),
        ("6-6 3-0 6-5", "!", "6-6 3-0^ 6-5"),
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
