//! No sequence of keys, files and restarts loses work.

use proptest::prelude::*;

use super::{Folder, Run};
use crate::app::Autosave;
use crate::app::documents::{Piece, Shelf};
use crate::app::overlay::{Overlay, Topic};
use crate::notation::kinds::{Kind, Puzzle};
use crate::rules::testing::seeded;

const TWO: &str = "1...............\n2...............\n";
const PASTES: [&str; 2] = ["...4............", "3...............\n.3..............\n..3.............\n"];

#[derive(Clone, Debug)]
enum Deed {
    /// Keys that change the work on purpose, or only move about in it.
    Work(&'static str),
    /// Keys that put something else in its place.
    Replace(&'static str),
    Paste(&'static str),
    Restart(Option<&'static str>),
}

fn deed() -> impl Strategy<Value = Deed> {
    let work = ["1", "l2", "j3", "/l4/", "{C-l}", "{PageDown}", "{PageUp}", ":add{Enter}", "{C-s}{Esc}"];
    let replace = [
        "{C-n}",
        ":open @two.txt{Enter}",
        ":open @one.txt{Enter}",
        ":revert{Enter}",
        ":close-file{Enter}",
        ":delete{Enter}",
        ":restart{Enter}",
        ":size 6{Enter}",
        ":bring-back{Enter}{Down}{Enter}{Esc}",
    ];
    prop_oneof![
        5 => prop::sample::select(work.to_vec()).prop_map(Deed::Work),
        3 => prop::sample::select(replace.to_vec()).prop_map(Deed::Replace),
        1 => prop::sample::select(PASTES.to_vec()).prop_map(Deed::Paste),
        1 => prop::sample::select(vec![None, Some("two.txt")]).prop_map(Deed::Restart),
    ]
}

fn on_screen(run: &Run) -> Vec<Puzzle> {
    run.app.tab().document().pages.iter().map(|page| page.puzzle.clone()).collect()
}

/// What a replacement has taken off the screen: one page if all the others are still there, or else all.
fn taken(before: &[Puzzle], page: usize, after: &[Puzzle]) -> Vec<Puzzle> {
    let has_others = after.starts_with(&before[..page]) && after.ends_with(&before[page + 1..]);
    let has_gained = before.len() > 1 && after.len() > before.len();
    let taken = match (has_others, has_gained) {
        (true, true) if after[page] == before[page] => &[],
        (true, _) if has_gained || after.len() <= before.len() => &before[page..=page],
        _ => before,
    };
    let is_work = before != after && taken.iter().any(|puzzle| *puzzle != puzzle.emptied());
    if is_work { taken.into() } else { Vec::new() }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn whatever_is_replaced_can_be_brought_back_whole(deeds in prop::collection::vec(deed(), 1..70)) {
        let folder = Folder::with(&[("two.txt", TWO), ("one.txt", "12..\n....\n....\n....\n")]);
        let mut run = folder.start(Kind::Sudoku, None);
        let mut replaced = Vec::new();
        for deed in deeds {
            let before = on_screen(&run);
            let page = run.app.tab().document().page;
            match deed {
                Deed::Work(keys) => {
                    run.press(keys);
                    continue;
                }
                Deed::Replace(keys) => _ = run.press(keys),
                Deed::Paste(text) => _ = run.paste(text),
                Deed::Restart(file) => {
                    run.autosave();
                    run = folder.start(Kind::Sudoku, file);
                    prop_assert!(file.is_some() || on_screen(&run) == before);
                }
            }
            replaced.extend(Some(taken(&before, page, &on_screen(&run))).filter(|work| !work.is_empty()));
        }
        run.autosave();
        let run = folder.start(Kind::Sudoku, None);
        let shelf: Vec<Vec<Puzzle>> = run.app.tab().shelf.pieces().iter().map(|piece| {
            let document = piece.document(&run.app.words, Kind::Sudoku).unwrap();
            document.pages.iter().map(|page| page.puzzle.clone()).collect()
        }).collect();
        for work in &replaced {
            prop_assert!(shelf.iter().any(|piece| piece.windows(work.len()).any(|it| it == work)), "{work:?}");
        }
    }
}

#[test]
fn opening_a_file_again_goes_on_with_the_unsaved_changes_and_offers_to_revert() {
    let folder = Folder::with(&[("two.txt", TWO)]);
    let mut first = folder.start(Kind::Sudoku, Some("two.txt"));
    let saved = first.text();
    let edited = first.press("4{PageDown}").text();
    first.autosave();
    let mut second = folder.start(Kind::Sudoku, Some("two.txt"));
    assert!(second.app.said().contains("unsaved changes to two.txt. :revert"), "{}", second.app.said());
    assert_eq!(second.text(), edited);
    assert_eq!(second.press(":revert{Enter}").text(), saved);
    assert_eq!(second.press(":bring-back{Enter}{Enter}").text(), edited);
    second.press("{C-s}");
    assert_eq!(folder.read("two.txt"), TWO.replace('1', "4"));
}

#[test]
fn a_file_goes_on_with_its_changes_after_another_file_unless_they_were_given_up_or_saved() {
    for (keys, first_row) in [
        ("4", "4."),
        ("4:revert{Enter}", "1."),
        ("4:revert{Enter}{C-z}", "4."),
        ("4:revert{Enter}l3", "13"),
        ("4:open @pool{Enter}:open @week{Enter}l3{C-s}", "43"),
        ("4:open @pool{Enter}{C-z}{C-z}", "1."),
        ("4:revert{Enter}:w @elsewhere{Enter}", "1."),
    ] {
        let folder = Folder::with(&[("week", TWO), ("pool", "3...............\n")]);
        folder.start(Kind::Sudoku, Some("week")).press(keys);
        folder.start(Kind::Sudoku, Some("pool"));
        let text = folder.start(Kind::Sudoku, Some("week")).text();
        assert!(text.lines().nth(1).unwrap().starts_with(first_row), "{keys}\n{text}");
    }
}

#[test]
fn a_large_file_is_kept_by_its_path_until_it_is_changed() {
    let large = TWO.repeat(2000);
    let folder = Folder::with(&[("large.txt", &large), ("two.txt", TWO)]);
    let mut run = folder.start(Kind::Sudoku, Some("large.txt"));
    let place = |run: &Run| (run.app.tab().document().page, run.app.tab().document().pages.len());
    run.press(":go 7{Enter}").autosave();
    assert!(folder.read("state/sudoku.toml").len() < 2000);
    assert_eq!(place(&folder.start(Kind::Sudoku, None)), (6, 4000));

    folder.start(Kind::Sudoku, Some("two.txt")).autosave();
    assert!(folder.read("state/sudoku.toml").len() < 2000);
    let mut run = folder.start(Kind::Sudoku, None);
    assert_eq!(place(run.press(":bring-back{Enter}large{Enter}")), (6, 4000));

    let edited = run.press("4").text();
    run.press(":open @two.txt{Enter}").autosave();
    std::fs::remove_file(folder.path("large.txt")).unwrap();
    assert_eq!(folder.start(Kind::Sudoku, None).press(":bring-back{Enter}large{Enter}").text(), edited);
}

#[test]
fn a_large_file_that_is_away_at_the_start_is_named_and_can_be_tried_again() {
    let folder = Folder::with(&[("large.txt", &TWO.repeat(2000))]);
    folder.start(Kind::Sudoku, Some("large.txt")).autosave();
    std::fs::rename(folder.path("large.txt"), folder.path("away")).unwrap();
    let mut run = folder.start(Kind::Sudoku, None);
    assert!(run.app.said().contains("large.txt: no such file"), "{}", run.app.said());
    std::fs::rename(folder.path("away"), folder.path("large.txt")).unwrap();
    assert_eq!(run.press(":bring-back{Enter}{Enter}").app.said(), "Read 4000 puzzles from large.txt");
}

#[test]
fn new_puzzles_and_deleted_pages_of_a_file_push_out_no_work() {
    let pool = String::from_iter(
        (0..1100).map(|number| format!("# next game\n6-6 6-5 5-4 4-3 3-2 2-1 1-{number}\n")),
    );
    for keys in [":close-file{Enter}".to_owned() + &"{C-r}".repeat(1050), ":delete{Enter}".repeat(1050)] {
        let folder = Folder::with(&[("week", "6-6\n"), ("pool", &pool)]);
        let mut run = folder.start(Kind::Dominoes, Some("week"));
        run.press(":title X{Enter}{C-n}7-7 7-8:open @pool{Enter}").press(&keys).autosave();
        assert_eq!(run.app.tab().shelf.pieces().len(), Shelf::ROOM);
        let mut run = folder.start(Kind::Dominoes, None);
        assert_eq!(run.press(":bring-back{Enter}week{Enter}").text(), "# title: X\n6-6\n");
        assert_eq!(run.press(":bring-back{Enter}7-7 7-8").finish_jobs().press("{Enter}").text(), "7-7 7-8\n");
    }
}

#[test]
fn whatever_fills_the_shelf_asks_before_old_work_is_forgotten() {
    for (before, keys) in [
        ("2", ":open @two.txt{Enter}"),
        ("2", ":revert{Enter}"),
        (":title X{Enter}", "{C-n}"),
        ("2:open @two.txt{Enter}:open @one.txt{Enter}", "{C-z}"),
    ] {
        for (reply, is_kept) in [("n", true), ("y", false)] {
            let folder = Folder::with(&[("one.txt", "1...............\n"), ("two.txt", TWO)]);
            let mut run = folder.start(Kind::Sudoku, Some("one.txt"));
            run.press(before);
            let puzzles = Some(TWO.repeat(2000).into());
            let old = Piece { page: 1, count: 7, puzzles, ..Piece::default() };
            run.app.tab_mut().shelf = Shelf::new(vec![old; 1 + Shelf::ROOM_BYTES / (2000 * TWO.len())]);
            // Stop the autosave, so that this huge shelf is not written.
            run.autosaver.finish().unwrap();
            run.press(keys);
            let question = &run.app.overlay;
            assert!(
                matches!(question, Some(Overlay::Confirmation(it)) if it.topic == Topic::Forget),
                "{keys}"
            );
            let pieces = run.press(reply).app.tab().shelf.pieces();
            assert_eq!(pieces.iter().any(|piece| piece.count == 7), is_kept, "{keys}");
        }
    }
}

#[test]
fn an_autosave_opens_although_a_file_of_its_size_could_not_hold_so_many_puzzles() {
    let folder = Folder::with(&[("padded", &("\n".repeat(1 << 20) + &"#\n\n".repeat(80_000)))]);
    folder.start(Kind::Triangles, Some("padded")).press(" ").autosave();
    assert_eq!(folder.start(Kind::Triangles, None).app.tab().document().pages.len(), 80_000);
}

#[test]
fn copies_that_write_at_the_same_moment_keep_each_others_work() {
    let folder = Folder::with(&[]);
    let copies = 5;
    let together = &std::sync::Barrier::new(5);
    std::thread::scope(|scope| {
        for copy in 1..=copies {
            let folder = &folder;
            scope.spawn(move || {
                let mut run = folder.start(Kind::Dominoes, None);
                together.wait();
                run.press(&format!("{{C-n}}0-{copy}")).autosave();
                run.press(" 9-9").autosave();
            });
        }
    });
    let stored = folder.read("state/dominoes.toml");
    assert!((1..=copies).all(|copy| stored.contains(&format!("0-{copy} 9-9"))), "{stored}");
}

#[test]
fn a_what_if_leaves_the_tab_to_the_copy_in_which_it_is_edited() {
    let folder = Folder::with(&[]);
    let [mut editing, mut presenting] = [(); 2].map(|()| folder.start(Kind::Dominoes, None));
    editing.press("{C-n}7-7").autosave();
    presenting.press(":workshop{Enter}:go 11{Enter}{Enter} 9-9").autosave();
    presenting.press(" 9-8").autosave();
    let mut run = folder.start(Kind::Dominoes, None);
    assert_eq!(run.text(), "7-7\n");
    assert!(run.press(":bring-back{Enter}workshop, step 11{Enter}").text().contains("9-9 9-8"));
}

#[test]
fn an_edited_puzzle_is_brought_back_into_its_step() {
    let steps = "[[step]]\ntext = 'One'\n[[step]]\ntab = 'dominoes'\none_by_one = true\npuzzle = '6-6 6-5'";
    for ending in ["", "{C-r}", "{C-n}{C-s}", "qn", ":workshop{Enter}n"] {
        let folder = Folder::with(&[("mine", &format!("version = 3\ntitle = 'L'\n{steps}"))]);
        folder.start(Kind::Sudoku, None).press(":lesson @mine{Enter}{End}{Enter} 6-1").press(ending);
        folder.start(Kind::Sudoku, None).press(":lesson @mine{Enter}:bring-back{Enter}6-1{Enter}{C-s}");
        assert!(folder.read("mine").contains("6-6 6-1 6-5\""), "{ending}: {}", folder.read("mine"));
    }
}

#[test]
fn the_next_start_says_once_that_work_was_cut_off() {
    let lesson = "version = 3\ntitle = 'L'\n[[step]]\ntab = 'dominoes'\npuzzle = '6-6'";
    for (keys, is_told) in
        [("eHalf", true), ("{Enter} 6-1", true), ("eWhole{Enter}", false), ("{Enter} 6-1{C-q}n", false)]
    {
        let folder = Folder::with(&[("mine", lesson)]);
        let mut run = folder.start(Kind::Sudoku, None);
        run.press(":lesson @mine{Enter}").press(keys);
        drop(run);
        let tells = || folder.start(Kind::Sudoku, None).app.said().contains(":bring-back has it");
        assert_eq!([tells(), tells()], [is_told, false], "{keys}");
    }
}

#[test]
fn bringing_a_text_back_shows_that_the_autosave_fails() {
    let folder = Folder::with(&[]);
    folder.start(Kind::Sudoku, None).press(":title Monday");
    let mut run = folder.start(Kind::Sudoku, None);
    // A folder in the lock's place stops even the superuser.
    std::fs::create_dir(folder.path("state/lock")).unwrap();
    assert_eq!(run.press("8:bring-back{Enter}{Enter}").app.autosave, Autosave::Failed);
}

#[test]
fn damaged_settings_are_set_aside_at_the_start_or_later() {
    for damaged in [&b"theme = 'dark"[..], b"theme = 7", b"# R\xe4tsel\ntheme = 'dark'"] {
        let folder = Folder::with(&[]);
        let damage = || std::fs::write(folder.path("state/settings.toml"), damaged).unwrap();
        std::fs::create_dir(folder.path("state")).unwrap();
        damage();
        let mut run = folder.start(Kind::Sudoku, None);
        assert!(run.app.said().contains("settings.unreadable-1.toml"), "{}", run.app.said());
        damage();
        run.press(":mono{Enter}").autosave();
        assert!(folder.read("state/settings.toml").contains("mono"));
        for nth in [1, 2] {
            let aside = folder.path(&format!("state/settings.unreadable-{nth}.toml"));
            assert_eq!(std::fs::read(aside).unwrap(), damaged);
        }
    }
}

#[test]
fn each_copy_changes_only_its_own_settings() {
    let folder = Folder::with(&[]);
    let [mut first, mut second] = [(); 2].map(|()| folder.start(Kind::Sudoku, None));
    first.press(":dark{Enter}:advance{Enter}").autosave();
    second.press(":de{Enter}").autosave();
    let mut third = folder.start(Kind::Sudoku, None);
    assert!(third.press(":advance{Enter}").app.said().contains("bleibt"));
    assert!(folder.read("state/settings.toml").contains("dark"));
}
