//! History, collections and the shelf.

use crate::app::App;
use crate::app::documents::{Document, FileLink, History, Pages, Piece, Shelf};
use crate::app::overlay::Overlay;
use crate::app::testing::puzzle;
use crate::notation::Page;
use crate::notation::kinds::Kind;
use crate::wording::Language;

fn collection() -> App {
    let mut app = App::holding(Kind::Triangles, "#.#");
    app.pasted("##.\n...\n\n#..\n..#\n\n.##\n...");
    app
}

/// Each page on one line, and the number of the one on show.
fn pages(app: &App) -> (String, usize) {
    let document = app.tab().document();
    let pages: Vec<_> = document.pages.iter().map(|page| page.puzzle.text().replace('\n', "")).collect();
    (pages.join(" "), document.page + 1)
}

#[test]
fn each_tab_has_a_history_of_its_own() {
    let mut app = App::fresh(Language::English);
    let board = app.shown().clone();
    assert_eq!(*app.press("9{Tab}{C-n}1-2{S-Tab}{C-z}{C-z}").shown(), board);
    assert_eq!(*app.press("{Tab}").shown(), puzzle(Kind::Dominoes, "1-2"));
}

#[test]
fn history_stays_within_its_budget_on_the_longest_game() {
    let game = format!("{0}-{0} ", u128::MAX).repeat(9_999);
    let mut app = App::holding(Kind::Dominoes, &game);
    app.press(&"{Backspace}".repeat(60));
    let kept = (0..60).take_while(|_| app.press("{C-z}").said().is_empty()).count();
    assert!((40..=History::<Document>::BUDGET / game.len()).contains(&kept), "{kept}");
}

#[test]
fn a_paste_is_data_and_one_step_and_says_how_much_it_held() {
    let mut app = App::holding(Kind::Sudoku, "1...\n....\n....\n....");
    let before = app.shown().clone();
    app.pasted("A quick quiz?\r12..\r....\r....\r...4\r");
    assert_eq!(*app.shown(), puzzle(Kind::Sudoku, "12.............4"));
    assert_eq!(*app.press("{C-z}").shown(), before);
    assert_eq!(collection().said(), "Read 3 puzzles from the paste");
}

#[test]
fn a_paste_that_cannot_be_read_changes_nothing_and_says_why() {
    for (kind, before, paste, why) in [
        (Kind::Sudoku, "1...............", "12..\n...\n....\n....", "line 2"),
        (Kind::Dominoes, "6-6", "Dear Ada, how are you?", "game looks like"),
        (Kind::Dominoes, "6-6", &" ".repeat((16 << 20) + 1), "16 MiB"),
        (Kind::Triangles, "#.#", "#..\n.\x1b.\n..#", "neither . nor #"),
    ] {
        let mut app = App::holding(kind, before);
        app.pasted(paste);
        assert!(app.tab().history.earlier().is_none());
        assert!(app.said().contains(why) && !app.said().contains('\x1b'), "{}", app.said());
    }
}

#[test]
fn collection_keys() {
    for (keys, after, page) in [
        (" {PageDown}{PageDown}{PageDown} {PageUp}", ".#.... #....# ..#...", 2),
        (":go 3{Enter}:go 4{Enter}", "##.... #....# .##...", 3),
        (":failing{Enter}{C-n}", "##.... ...... .##...", 2),
        (":add{Enter} ", "##.... #..... #....# .##...", 2),
        ("{C-g}{S-Down}{C-d}{S-Down}{S-Up}{Esc}", "#....# ##.... .##...", 2),
        (":puzzle-up{Enter}:puzzle-down{Enter}:puzzle-down{Enter}{C-z}", "#....# ##.... .##...", 2),
        (":go 3{Enter}:delete{Enter}", "##.... #....#", 2),
        (":go 2{Enter}:delete{Enter}:add{Enter}{C-z}{C-z}", "##.... #....# .##...", 2),
        ("{C-g}3{Enter}", "##.... #....# .##...", 3),
        ("{C-w}{Down}{Delete}", "##.... .##...", 2),
    ] {
        assert_eq!(pages(collection().press(keys)), (after.into(), page), "{keys}");
    }
}

#[test]
fn in_a_collection_a_paste_and_a_new_puzzle_replace_nothing() {
    for (keys, paste, after, page) in [
        ("", "#.#", "##.... #.# #....# .##...", 2),
        (":go 3{Enter}", "#.#\n\n##.", "##.... #....# .##... #.# ##.", 4),
        (":add{Enter}", "#.#", "##.... #.# #....# .##...", 2),
    ] {
        let mut app = collection();
        app.press(keys).pasted(paste);
        assert_eq!(pages(&app), (after.into(), page), "{keys}");
    }
    let (after, page) = pages(collection().press(":new{Enter}"));
    assert!(after.starts_with("##.... ") && after.ends_with(" #....# .##...") && page == 2, "{after}");
    assert_eq!(after.split(' ').count(), 4);
}

#[test]
fn a_title_stays_through_edits_and_can_be_changed_or_undone() {
    for (keys, title) in [
        (":title Monday #1{Enter} ", "Monday #1"),
        (":title Monday{Enter}:title{Enter}s{Enter}", "Mondays"),
        (":title Mo{Enter}:title{Enter}{Backspace}{Backspace}{Enter}", ""),
        (":title Monday{Enter}{C-z}", ""),
    ] {
        let mut app = collection();
        let pages = &app.press("{PageDown}").press(keys).tab().document().pages;
        assert_eq!(Vec::from_iter(pages.iter().map(|page| page.title.as_str())), ["", title, ""], "{keys}");
    }
}

#[test]
fn stray_text_adds_no_game_to_a_collection() {
    let mut app = App::holding(Kind::Dominoes, "1-1");
    app.press(":add{Enter}2-2").pasted("Dear Ada, how are you?");
    app.pasted("3|3");
    assert_eq!(pages(&app), ("1-1 2-2 3-3".into(), 3));
}

#[test]
fn the_list_has_verdicts_unless_they_are_hidden() {
    for (keys, verdicts) in
        [("", ["✓ Aligned", "✗ Not aligned", "✓ Aligned"]), ("{C-e}", [""; 3]), ("{C-e}{PageDown}", [""; 3])]
    {
        let Some(Overlay::Picker(list)) = collection().press(keys).press("{C-g}").overlay.take() else {
            panic!()
        };
        assert_eq!(Vec::from_iter(list.items.iter().map(|item| item.note.as_str())), verdicts);
    }
}

#[test]
fn hiding_lasts_through_the_pages() {
    let mut app = collection();
    app.press("{C-x}");
    for (key, page, is_hidden) in [
        ("{PageDown}", 1, false),
        ("{PageDown}", 2, true),
        ("{PageUp}", 1, true),
        ("{C-e}{PageDown}", 2, false),
    ] {
        app.press(key);
        assert_eq!((pages(&app).1, app.answer().is_hidden()), (page, is_hidden));
    }
}

#[test]
fn the_last_thousand_cleared_puzzles_can_be_brought_back() {
    let mut app = App::holding(Kind::Dominoes, "1-1");
    (1..=1005).for_each(|number| _ = app.press(&format!("{{C-n}}0-{number}")));
    app.press(&format!("{{C-n}}:bring{{Enter}}{}{{Enter}}", "{PageDown}".repeat(110)));
    assert_eq!(*app.shown(), puzzle(Kind::Dominoes, "0-6"));
}

/// The first letter of the name says what the piece is worth: `n` new, `s` saved, `u` unsaved, or else own work.
fn piece(name: &str, bytes: usize) -> Piece {
    let pages = Pages::new(vec![Page::untitled(puzzle(Kind::Dominoes, "1-1"))]);
    let saved = name.starts_with('s').then(|| pages.clone());
    let link = FileLink { path: name.into(), checksum: 0, options: Default::default(), saved };
    Piece {
        puzzles: Some((name.to_owned() + &" ".repeat(bytes - name.len())).into()),
        untouched: name.starts_with('n'),
        ..Piece::new(&pages, 0, name.starts_with(['s', 'u']).then_some(link))
    }
}

fn name(piece: &Piece) -> &str {
    piece.identity().split(' ').next().unwrap()
}

#[test]
fn a_full_shelf_forgets_first_what_can_be_had_again_and_never_unsaved_changes() {
    let mut shelf = Shelf::default();
    let first = ["unsaved", "own", "saved", "new"];
    first.into_iter().for_each(|name| shelf.put(piece(name, 9)));
    (first.len()..Shelf::ROOM).for_each(|nth| shelf.put(piece(&format!("u{nth}"), 9)));
    for (nth, gone) in ["saved", "new", "own"].into_iter().enumerate() {
        assert!(shelf.pieces().iter().any(|piece| name(piece) == gone));
        shelf.put(piece(&format!("later{nth}"), 9));
        assert!(shelf.pieces().iter().all(|piece| name(piece) != gone) && shelf.excess().is_none());
    }
    shelf.put(piece("latest", 9));
    assert_eq!((shelf.pieces().len(), name(shelf.excess().unwrap())), (Shelf::ROOM + 1, "unsaved"));
}

#[test]
fn past_the_size_limit_the_user_is_asked_about_large_work() {
    let mut shelf = Shelf::default();
    let half = Shelf::ROOM_BYTES / 2;
    for (name, bytes) in [("a", 9), ("b", half), ("new", 9), ("c", half), ("d", 9)] {
        shelf.put(piece(name, bytes));
    }
    assert_eq!(Vec::from_iter(shelf.pieces().iter().map(|it| name(it))), ["d", "c", "b", "a"]);
    assert_eq!(name(shelf.excess().unwrap()), "b");
}

#[test]
fn a_collection_comes_back_whole_and_on_its_page_also_after_an_undo() {
    for leave in ["{C-z}{C-z}", ":bring{Enter}{Enter}"] {
        let mut app = collection();
        let work = pages(app.press("{PageDown}"));
        assert_eq!(pages(app.press(leave)).0, "#.#");
        assert_eq!(pages(app.press(":bring{Enter}3 puzzles{Enter}")), work);
    }
}

#[test]
fn only_changed_tabs_are_handed_out() {
    let mut app = App::fresh(Language::English);
    app.press("lj{Tab}{Up}{Tab} ");
    assert_eq!(Vec::from_iter(app.take_changed_work().map(|work| work.pages.kind())), [Kind::Triangles]);
    assert_eq!(app.take_changed_work().count(), 0);
}

#[test]
fn a_new_puzzle_says_how_to_get_the_old_one_back() {
    for &kind in Kind::ALL {
        let mut app = App::fresh(Language::English);
        app.preferences.tab = kind;
        let old = app.shown().clone();
        app.press("{C-r}").finish_jobs();
        assert!(app.said().contains("Ctrl+Z") && *app.shown() != old);
        assert_eq!(*app.press("{C-z}").shown(), old);
    }
}
