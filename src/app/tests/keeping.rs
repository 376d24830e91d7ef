//! History, collections and the shelf: what keeps work from being lost.

use crate::app::history::BUDGET;
use crate::app::sudoku::Progress;
use crate::app::testing::puzzle;
use crate::app::{App, Extent};
use crate::kinds::{Kind, Puzzle};
use crate::notation::dominoes::TypedGame;
use crate::rules::sudoku::Solutions;
use crate::wording::Language;

#[test]
fn each_tab_has_a_history_of_its_own() {
    let mut app = App::fresh(Language::English);
    let board = app.editor().puzzle().clone();
    app.press("9{Tab}{C-n}1-2{S-Tab}{C-z}{C-z}");
    assert_eq!(*app.editor().puzzle(), board);
    app.press("{Tab}");
    assert_eq!(*app.editor().puzzle(), puzzle(Kind::Dominoes, "1-2"));
}

#[test]
fn history_stays_within_its_budget_on_the_longest_game() {
    let game = format!("{0}-{0} ", u128::MAX).repeat(9_999);
    let mut app = App::holding(Kind::Dominoes, &game);
    app.press(&"{Backspace}".repeat(60));
    let kept = std::iter::from_fn(|| app.editor().history().can_undo().then(|| app.press("{C-z}"))).count();
    assert!((40..=BUDGET / game.len()).contains(&kept), "{kept}");
}

#[test]
fn edits_survive_paging() {
    let mut app = App::holding(Kind::Triangles, "#.#");
    app.pasted("#..\n\n.#.\n\n..#");
    app.press("l {PageDown}{PageDown}{PageDown} {PageUp}");
    assert_eq!(app.text_of(Extent::Page), ".#.\n");
    assert_eq!(app.text_of(Extent::Document), "##.\n\n.#.\n\n#.#\n");
}

#[test]
fn the_last_twenty_cleared_puzzles_can_be_brought_back() {
    let mut app = App::holding(Kind::Dominoes, "");
    (1..=25).for_each(|number| _ = app.press(&format!("0-{number}{{C-n}}")));
    assert_eq!(app.editor().shelf().0.len(), 20);
    app.press(&format!(":bring{{Enter}}{}{{Enter}}", "{Down}".repeat(30)));
    assert_eq!(*app.editor().puzzle(), Puzzle::Dominoes(TypedGame("0-6".into())));
}

#[test]
fn only_changed_tabs_are_handed_out() {
    let mut app = App::fresh(Language::English);
    app.press("lj{Tab}{Up}{Tab} ");
    assert_eq!(
        Vec::from_iter(app.take_changed_work().map(|work| work.pages.get(0).kind())),
        [Kind::Triangles]
    );
    assert_eq!(app.take_changed_work().count(), 0);
}

#[test]
fn an_answer_about_an_earlier_board_is_never_shown() {
    let mut app = App::holding(Kind::Sudoku, "1...............");
    let earlier = app.take_new_question().unwrap().unwrap();
    app.report(&earlier, Progress::Counted(Solutions::Undecided));
    assert_eq!(app.progress(), Some(&Progress::Counted(Solutions::Undecided)));
    app.press("2");
    assert_eq!(app.progress(), Some(&Progress::Asked));
    app.take_new_question();
    app.report(&earlier, Progress::Counted(Solutions::None));
    assert_eq!(app.progress(), Some(&Progress::Asked));
}
