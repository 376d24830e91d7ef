use std::fs;

use super::Folder;
use crate::app::lesson::WORKSHOP;
use crate::app::overlay::Overlay;
use crate::notation::kinds::Kind;
use crate::notation::{self, ReadOptions};
use crate::shell::terminal::start::Opening;

#[test]
fn plain_forms_are_kept_as_they_came() {
    for text in ["1000000000000000\r\n0200000000000000\r\n", "\u{feff}1...\n....\n....\n....\n"] {
        let folder = Folder::with(&[("plain", text)]);
        let mut run = folder.start(Kind::Sudoku, Some("plain"));
        assert!(run.press("3:wq{Enter}").has_quit);
        assert_eq!(folder.read("plain"), text.replacen('1', "3", 1));
    }
}

#[test]
fn saving_asks_before_anything_is_lost_and_quits_only_after_a_yes() {
    let rated = "1............... # ***\n";
    let folder = Folder::with(&[("rated", rated), ("other", "precious")]);
    let mut run = folder.start(Kind::Sudoku, Some("rated"));
    assert!(run.press("2:wq{Enter}").question().contains("holds more than the puzzles"));
    assert!(run.press("n:w @other{Enter}").question().contains("already exists"));
    assert!(!run.press("{Esc}:wq @no/folder{Enter}").has_quit && run.app.said().contains("Cannot write"));
    assert_eq!([folder.read("rated"), folder.read("other")], [rated, "precious"]);
    assert!(run.press(":wq{Enter}y").has_quit && folder.read("rated") == run.text());
    fs::write(folder.path("rated"), rated).unwrap();
    assert!(run.press("{C-s}").question().contains("changed on disk"));
}

#[test]
fn the_question_before_a_file_is_replaced_says_what_is_in_it() {
    let boards = "# title: Monday\n1...............\n# title: Tuesday\n2...............\n";
    for (contents, said) in [
        (WORKSHOP, "the lesson “Three rules”, with 45 steps."),
        (boards, "2 Sudoku puzzles in 4 lines: Monday and Tuesday."),
        ("6-6 6-5\n", "one Five Up puzzle in one line."),
        ("\nDear \x1b[2JAda,\nhow are you?\n", "3 lines of text, beginning with “Dear"),
        ("PNG\0\0\0", "6 bytes that Rulebench cannot read."),
        (" \n", "holds nothing."),
    ] {
        let folder = Folder::with(&[("there", contents)]);
        for keys in
            [":w @there{Enter}", ":save-one @there{Enter}", ":workshop{Enter}:go 5{Enter}:w @there{Enter}"]
        {
            let question = folder.start(Kind::Triangles, None).press(keys).question().to_owned();
            assert!(question.contains(said) && !question.contains('\x1b'), "{question}");
        }
    }
}

#[test]
fn a_lock_and_entries_and_marks_are_saved_as_such() {
    for (keys, named) in [
        (":lock{Enter}", "no room for the lock on the givens."),
        (":lock{Enter}l2l/34", "no room for your entries and your pencil marks."),
    ] {
        let folder = Folder::with(&[("plain", "1...\n....\n....\n....\n")]);
        let mut run = folder.start(Kind::Sudoku, Some("plain"));
        assert!(run.press(keys).press("{C-s}").question().contains(named));
        run.press("y");
        assert_eq!(folder.start(Kind::Sudoku, Some("plain")).app.shown(), run.app.shown());
    }
}

#[test]
fn a_new_file_gets_the_form_that_its_ending_asks_for() {
    let board = "12.............4";
    let boards = "12.............4\n.3..............";
    for (kind, text, name, expected) in [
        (Kind::Sudoku, boards, "x.sdm", "12.............4\n.3..............\n"),
        (Kind::Sudoku, "12.............4\n# entries:", "x.SDK", "12..\n....\n....\n...4\n"),
        (Kind::Sudoku, board, "x.csv", "1,2,0,0\n0,0,0,0\n0,0,0,0\n0,0,0,4\n"),
        (
            Kind::Sudoku,
            board,
            "x.json",
            concat!(r#"[["1","2",".","."],[".",".",".","."],[".",".",".","."],[".",".",".","4"]]"#, "\n"),
        ),
        (Kind::Dominoes, "6|6 6|5", "x.csv", "6,6\n6,5\n"),
        (Kind::Dominoes, "6-6\n# next game\n0-1", "x.csv", "Game 1,6,6\nGame 2,0,1\n"),
        (Kind::Dominoes, "6-6\n# next game\n0-1", "x.json", "[\n[[6,6]],\n[[0,1]]\n]\n"),
        (Kind::Triangles, "#..\n.#.", "x.csv", "#,.,.\n.,#,.\n"),
        (Kind::Triangles, "#..\n.#.", "x.json", "[\"#..\",\".#.\"]\n"),
    ] {
        let folder = Folder::with(&[("start", text)]);
        folder.start(kind, Some("start")).press(&format!(":w @{name}{{Enter}}"));
        assert_eq!(folder.read(name), expected);
    }
}

#[test]
fn a_json_file_stays_json() {
    for (text, keys) in [("[[6,6]]\n", " 6-5{C-s}"), ("{\"tiles\": [[6, 6]]}", " 6-5{C-s}y")] {
        let folder = Folder::with(&[("x.json", text)]);
        folder.start(Kind::Dominoes, Some("x.json")).press(keys);
        assert_eq!(folder.read("x.json"), "[[6,6],[6,5]]\n");
    }
}

#[test]
fn a_file_with_no_room_for_some_work_is_only_a_copy() {
    let folder = Folder::with(&[("mine", "1...............\n# entries: r1c2=2\n")]);
    let mut run = folder.start(Kind::Sudoku, Some("mine"));
    assert!(run.press(":w @x.sdm{Enter}").question().contains("x.sdm has no room for your entries."));
    assert!(!folder.path("x.sdm").exists());
    run.press("y");
    assert_eq!(folder.read("x.sdm"), "1...............\n");
    assert!(run.app.tab().document().link().unwrap().path.ends_with("mine"));
}

#[test]
fn a_form_that_would_read_back_as_other_puzzles_is_refused() {
    let folder = Folder::with(&[("empty", &"....\n....\n....\n....\n\n".repeat(16))]);
    let mut run = folder.start(Kind::Sudoku, Some("empty"));
    assert!(run.press(":w @x.sdm{Enter}").app.said().contains("another ending"));
    assert!(!folder.path("x.sdm").exists());
}

#[test]
fn no_file_is_written_that_could_not_be_opened_again() {
    let title = format!("# title: {}\n", "a".repeat((1 << 20) - 16));
    let folder = Folder::with(&[("full", &format!("{title}#...\n\n").repeat(16))]);
    let before = folder.read("full");
    assert_eq!(before.len(), 16 << 20);
    let mut run = folder.start(Kind::Triangles, Some("full"));
    assert!(run.press(":size 20x90{Enter}:w @other{Enter}").app.said().contains("limit of 16 MiB"));
    assert!(!folder.path("other").exists());

    let padded = format!("{}{}", "\n".repeat(1 << 20), "#\n\n".repeat(80_000));
    let folder = Folder::with(&[("padded", &padded)]);
    let mut run = folder.start(Kind::Triangles, Some("padded"));
    assert!(run.press(":w @other{Enter}").app.said().contains("could not be opened again"));
    assert!(!folder.path("other").exists());
}

#[test]
fn one_puzzle_of_a_collection_is_saved_alone() {
    let folder = Folder::with(&[("grids", "##.\n\n#.#\n")]);
    let mut run = folder.start(Kind::Triangles, Some("grids"));
    assert_eq!(run.app.said(), "Read 2 puzzles from grids");
    run.press("{PageDown}l :save-one @one{Enter}");
    assert_eq!([folder.read("one"), folder.read("grids")], ["###\n", "##.\n\n#.#\n"]);
    run.press("{C-s}");
    assert_eq!(folder.read("grids"), "##.\n\n###\n");
}

#[test]
fn closing_a_file_keeps_the_puzzle_on_show_and_the_rest_can_be_brought_back() {
    let folder = Folder::with(&[("grids", "##.\n\n#.#\n")]);
    let mut run = folder.start(Kind::Triangles, Some("grids"));
    assert_eq!(run.press(" {PageDown}:close-file{Enter}").text(), "#.#\n");
    assert!(matches!(run.press("{C-s}").app.overlay, Some(Overlay::Prompt(_))));
    assert!(run.press("{Esc}:close-file{Enter}").app.said().contains("no file"));
    run.press(":bring-back{Enter}{Enter}{C-s}");
    assert_eq!(folder.read("grids"), ".#.\n\n#.#\n");
}

#[test]
fn a_new_puzzle_never_goes_into_the_old_ones_file() {
    for keys in ["{C-n}", ":new{Enter}n", ":size 6{Enter}"] {
        let folder = Folder::with(&[("plain", "1...............\n")]);
        let mut run = folder.start(Kind::Sudoku, Some("plain"));
        run.press(keys).finish_jobs();
        assert!(matches!(run.press("{C-s}").app.overlay, Some(Overlay::Prompt(_))), "{keys}");
    }
}

#[test]
fn the_prompt_offers_recent_files() {
    let folder = Folder::with(&[("a b", "##.\n"), ("c", "#.#\n")]);
    folder.start(Kind::Triangles, None).press(":open '@a b'{Enter}:open @c{Enter}").autosave();
    assert_eq!(folder.start(Kind::Triangles, None).press("{C-o}{Down}{Down}{Enter}").text(), "##.\n");
}

#[test]
fn text_with_bad_bytes_is_not_written_back() {
    let folder = Folder::with(&[]);
    fs::write(folder.path("latin"), b"R\xe4tsel\n#.#\n").unwrap();
    let mut run = folder.start(Kind::Triangles, Some("latin"));
    assert!(run.press(" {C-s}").question().contains("not UTF-8"));
    run.press("y");
    assert_eq!(folder.read("latin"), "..#\n");
}

#[cfg(unix)]
#[test]
fn a_save_through_a_dangling_link_makes_an_ordinary_file_at_its_end() {
    let folder = Folder::with(&[("usual", "")]);
    std::os::unix::fs::symlink("target", folder.path("link")).unwrap();
    folder.start(Kind::Triangles, None).press(":w @link{Enter}");
    let [made, usual] =
        ["target", "usual"].map(|name| fs::metadata(folder.path(name)).unwrap().permissions());
    assert!(folder.path("link").is_symlink() && made == usual);
}

#[test]
fn only_the_same_file_goes_on_with_unsaved_changes() {
    let folder = Folder::with(&[("first", "##.\n"), ("second", "#.#\n")]);
    let mut run = folder.start(Kind::Triangles, Some("first"));
    assert_eq!(run.press(" :open @first{Enter}").text(), ".#.\n");
    assert!(run.app.said().contains("unsaved changes"));
    assert_eq!(run.press(":open @second{Enter}").text(), "#.#\n");
    assert!(run.app.said().ends_with("changes to first are kept until you open it again."));

    fs::write(folder.path("second"), ".##\n").unwrap();
    assert_eq!(run.press(":open @second{Enter}").text(), ".##\n");
}

#[test]
fn unsaved_changes_go_on_without_the_flag_that_the_file_was_read_with() {
    let folder = Folder::with(&[("games", "1-1\n2-2\n")]);
    let mut options = ReadOptions::default();
    options.dominoes.lines = true;
    let file = Some(folder.path("games"));
    let mut run = folder.start_with(Opening::Tab { kind: Kind::Dominoes, file, options });
    run.press(" 1-3").autosave();
    folder.start(Kind::Dominoes, Some("games")).press("{C-s}");
    assert_eq!(folder.read("games"), "1-1 1-3\n2-2\n");
}

#[test]
fn a_new_puzzle_is_offered_to_the_file_and_fills_an_empty_page_under_its_title() {
    let folder = Folder::with(&[]);
    let mut run = folder.start(Kind::Sudoku, None);
    run.press(":w @week.txt{Enter}:title Monday{Enter}{C-s}:new medium{Enter}");
    assert!(run.question().contains("added to week.txt"));
    run.press("y").finish_jobs().press(":add{Enter}:title Friday{Enter}:new easy{Enter}").finish_jobs();
    assert!(run.app.said().contains("to this collection, as 3 of 3"));
    run.press("{C-s}");
    let saved = notation::load_own(Kind::Sudoku, &folder.read("week.txt")).unwrap();
    assert_eq!(Vec::from_iter(saved.iter().map(|page| &*page.title)), ["Monday", "", "Friday"]);
    assert!(saved.iter().all(|page| page.puzzle != page.puzzle.emptied()));

    run.press(":close-file{Enter}:new{Enter}{Esc}");
    assert!(run.text().contains("Friday"));
    run.press(":new{Enter}n").finish_jobs();
    assert!(!run.text().contains("Friday") && !run.app.tab().document().is_collection());
}

#[test]
fn an_ending_that_promises_something_else_is_refused_with_the_way_to_get_there() {
    for (keys, name, way) in [
        (":w", "a.PNG", "ends in .svg"),
        (":w", "a.pdf", "print it to a PDF"),
        (":save-one", "a.docx", "insert that"),
        (":w", "a.xlsx", ".csv"),
        (":w", "a.toml", "Use .txt"),
        (":add{Enter}:w", "a.sdk", ".sdm for several"),
        ("{Tab}:w", "a.sdm", "does not fit Five Up puzzles"),
        (":new-lesson", "a.html", "Use .toml"),
        (":workshop{Enter}:copy-lesson", "a.json", "Use .toml"),
    ] {
        let folder = Folder::with(&[]);
        let mut run = folder.start(Kind::Sudoku, None);
        assert!(
            run.press(&format!("{keys} @{name}{{Enter}}")).app.said().contains(way),
            "{}",
            run.app.said()
        );
        assert!(!folder.path(name).exists() && run.app.tab().document().link().is_none());
    }
}

#[test]
fn work_that_its_own_file_cannot_hold_goes_into_a_text_file_beside_it() {
    let rows = "1...\n....\n....\n....\n";
    for (name, keys) in [("a.sdk", ":add{Enter}2"), ("a.csv", "{C-l}l2"), ("a.html", "2"), ("a.svg", "2")] {
        let folder = Folder::with(&[(name, rows)]);
        let mut run = folder.start(Kind::Sudoku, Some(name));
        assert!(run.press(keys).press(":wq{Enter}").question().contains("as a.txt instead"), "{name}");
        assert!(run.press("y").has_quit);
        assert_eq!([folder.read(name), folder.read("a.txt")], [rows.into(), run.text()]);
    }
}

#[test]
fn a_file_in_another_programs_form_takes_what_that_has_room_for() {
    let folder = Folder::with(&[("a.sdm", "1...............\n"), ("a.tsv", &"1\t0\t0\t0\n".repeat(4))]);
    folder.start(Kind::Sudoku, Some("a.sdm")).press(":new{Enter}y").finish_jobs().press("{C-s}");
    assert_eq!(Vec::from_iter(folder.read("a.sdm").lines().map(str::len)), [16, 16]);
    let mut run = folder.start(Kind::Sudoku, Some("a.tsv"));
    assert!(run.press("2{C-s}{C-l}{C-s}").question().contains("as a.txt instead"));
    assert!(folder.read("a.tsv").starts_with("2\t0"));
}

#[test]
fn a_lock_leaves_the_separator_blank_and_line_ends_of_such_a_file_alone() {
    for (name, text) in [("a.sdm", "1000000000000000\r\n".into()), ("a.csv", "1;0;0;0\r\n".repeat(4))] {
        let folder = Folder::with(&[(name, &text)]);
        assert_eq!(folder.start(Kind::Sudoku, Some(name)).press("2{C-l}{C-s}").question(), "");
        assert_eq!(folder.read(name), text.replacen('1', "2", 1));
    }
}
