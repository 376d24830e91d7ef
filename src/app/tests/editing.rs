//! Each editor as (before, keys, after).

use crate::app::testing::puzzle;
use crate::app::{App, Notice};
use crate::kinds::{Kind, Puzzle};
use crate::notation::dominoes::TypedGame;

fn assert_edits(kind: Kind, cases: &[(&str, &str, &str)]) {
    for &(before, keys, after) in cases {
        let mut app = App::holding(kind, &before.replace('/', "\n"));
        app.press(keys);
        assert_eq!(*app.editor().puzzle(), puzzle(kind, &after.replace('/', "\n")), "{before} {keys}");
    }
}

/// The game's text, with `^` at the cursor.
fn game(app: &App) -> String {
    let Puzzle::Dominoes(TypedGame(game)) = app.editor().puzzle() else { panic!("not on the Five Up tab") };
    let (before, after) = game.split_at(app.editor().document().cursor);
    format!("{before}^{after}")
}

#[test]
fn sudoku_keys() {
    assert_edits(
        Kind::Sudoku,
        &[
            ("..../..../..../....", "12", "2.../..../..../...."),
            ("..../..../..../....", "{Right}1{Down}2hj3{End}4{Home}k1", ".1../12../3..4/...."),
            ("..../..../..../....", "{Left}{Up}5x1", "1.../..../..../...."),
            ("1234/1.../..../....", "0l.l l{Delete}{Home}j{Backspace}", "..../..../..../...."),
            ("..../..../..../....", ":advance{Enter}12.43", "12.4/3.../..../...."),
            ("12../..../..../...3", ":6x6{Enter}", "12..../....../....../...3../....../......"),
            ("15..../....../....../...3../....../.....1", ":4x4{Enter}", "1.../..../..../...3"),
            ("12../..../..../....", "3{C-n}:9x9{Enter}{C-z}{C-z}{C-z}{C-y}", "32../..../..../...."),
        ],
    );
}

#[test]
fn a_symbol_of_the_board_is_never_a_command() {
    let board = |header: &str, start: &str, side: usize| format!("# box {header}\n{start:.<0$}", side * side);
    for (header, side, keys, after) in [
        ("5x5, symbols 1-9A-P", 25, "h{Right}L", "HL"),
        ("4x4, symbols 1-9A-G", 16, "glA", "GA"),
        ("4x4, symbols 0-9A-F", 16, "0l1.", "0"),
    ] {
        assert_edits(Kind::Sudoku, &[(&board(header, "", side), keys, &board(header, after, side))]);
    }
    let numbers = |first| format!("{first} {}", "12 ".to_owned() + &". ".repeat(142));
    assert_edits(Kind::Sudoku, &[(&numbers("."), "b", &numbers("11"))]);
}

#[test]
fn domino_keys() {
    for (before, keys, after) in [
        ("", "6-6{Enter}6-", "6-6 6-^"),
        ("6-6 6-5", "{Backspace}4{Home}{Delete}1", "1^-6 6-4"),
        ("6-6 6-5 5-3", "{Up}{Up}{Up}", "6-6^ 6-5 5-3"),
        ("6-6 6-5 5-3", "{Home}{Down} 6-1", "6-6 6-5 6-1^ 5-3"),
        ("6-6 6-5 10-5", "{S-Left}", "6-6 10-5^ 6-5"),
        ("6-6 6-5 10-5", "{Home}{S-Right}{S-Right}{S-Right}", "6-5 10-5 6-6^"),
        ("6-6", " é{Left}{Left}{Right}{Delete}hj", "6-6 hj^"),
        ("6-6 6-5", "{Up}{C-n}{C-z}", "6-6^ 6-5"),
    ] {
        let mut app = App::holding(Kind::Dominoes, before);
        app.press(keys);
        assert_eq!(game(&app), after, "{before} {keys}");
    }
}

#[test]
fn triangle_keys() {
    assert_edits(
        Kind::Triangles,
        &[
            (".../...", " lj#", "#../.#."),
            ("#../.#.", " lj{Delete}", ".../..."),
            ("#../..#", "{S-Right}{S-Down}{S-Right}", ".../.##"),
            ("#../..#", "{C-Right}{C-Down}", "#.../..#./...."),
            ("#../..#", "{C-Left}{C-Up}{C-Up}", "#."),
            ("#../..#", "{C-Up}{C-z}", "#../..#"),
        ],
    );
}

#[test]
fn a_paste_is_data_and_one_step() {
    let mut app = App::holding(Kind::Sudoku, "1...\n....\n....\n....");
    let before = app.editor().puzzle().clone();
    app.pasted("A quick quiz?\r12..\r....\r....\r...4\r");
    assert_eq!(*app.editor().puzzle(), puzzle(Kind::Sudoku, "12.............4"));
    app.press("{C-z}");
    assert_eq!(*app.editor().puzzle(), before);

    let mut app = App::holding(Kind::Dominoes, "6-6 5-3");
    app.press("{Home}{Right}");
    app.pasted("[[6, 5], [6, 1]]");
    assert_eq!(game(&app), "6-6 6-5 6-1^ 5-3");
    app.press("{C-z}");
    assert_eq!(game(&app), "6^-6 5-3");
}

#[test]
fn a_paste_that_cannot_be_read_changes_nothing_and_says_why() {
    for (kind, before, paste, why) in [
        (Kind::Sudoku, "1...............", "12..\n...\n....\n....", "line 2"),
        (Kind::Dominoes, "6-6", "Dear Ada, how are you?", "no tiles found"),
        (Kind::Triangles, "#.#", "#..\n.\x1b.\n..#", "neither . nor #"),
    ] {
        let mut app = App::holding(kind, before);
        app.pasted(paste);
        assert!(!app.editor().history().can_undo());
        assert!(
            matches!(&app.notice, Some(Notice::Warning(it)) if it.contains(why) && !it.contains('\x1b')),
            "{:?}",
            app.notice
        );
    }
}

#[test]
fn an_edit_past_a_limit_is_refused() {
    let mut app = App::holding(Kind::Dominoes, &"1-2 ".repeat(10_000));
    app.press(" 3");
    assert!(
        matches!(&app.notice, Some(Notice::Warning(it)) if it.contains("limit"))
            && game(&app).ends_with("1-2 ^")
    );

    let mut app = App::holding(Kind::Triangles, &".".repeat(200));
    app.press("{C-Right}");
    assert!(matches!(&app.notice, Some(Notice::Warning(it)) if it.contains("200×200")));
}
