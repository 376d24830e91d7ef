use super::Folder;
use crate::notation::kinds::Kind;
use crate::shell::events::Event;

const BOARD: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\n";

#[test]
fn a_picture_has_what_the_screen_has_and_the_tab_stays_with_its_file() {
    for (keys, symbols, verdict) in
        [("", 30, false), ("{C-t}", 81, true), ("8", 30, true), ("8{C-e}", 30, false)]
    {
        let folder = Folder::with(&[("mine.txt", BOARD)]);
        let mut run = folder.start(Kind::Sudoku, Some("mine.txt"));
        run.press(keys).press(":w @a.SVG{Enter}").finish_export();
        let svg = folder.read("a.SVG");
        // The digits of a plain board, and of one with the numbers of its rows.
        let count = svg.matches("font-size=\"43\"").count() + svg.matches("font-size=\"33\"").count();
        assert!(svg.starts_with("<?xml") && run.app.said().contains("Saved the picture"), "{keys}");
        assert_eq!((count, svg.contains(['✓', '✗'])), (symbols, verdict), "{keys}");
        assert!(run.app.tab().document().link().unwrap().path.ends_with("mine.txt"));
    }
}

#[test]
fn print_writes_the_tab_or_the_lesson_and_asks_before_it_replaces_a_file() {
    let folder = Folder::with(&[("week.txt", &(BOARD.repeat(6) + &".".repeat(81)))]);
    let mut run = folder.start(Kind::Sudoku, Some("week.txt"));
    let pages = || folder.read("my week.html").matches("<section").count();
    assert!(run.press(":print @my week{Enter}").finish_export().app.said().contains("Check puzzle 7."));
    assert!(
        run.press(":print @my week.html --answers --per-page 7{Enter}")
            .finish_export()
            .question()
            .contains("exists")
    );
    assert_eq!(pages(), 2);
    run.press("y");
    assert!(pages() == 1 && folder.read("my week.html").contains("Answer key"));

    for (argument, refusal) in
        [("@week.txt", "Use .html"), ("@a --per-page 0", "from 1 to 20"), ("--answers", "name of a file")]
    {
        assert!(run.press(&format!(":print {argument}{{Enter}}")).app.said().contains(refusal), "{argument}");
    }
    run.press(":workshop{Enter}:w @workshop.html{Enter}").finish_export();
    assert!(folder.read("workshop.html").contains("<h1>Three rules"));
}

#[test]
fn quitting_waits_for_a_long_export_and_esc_cancels_both() {
    let folder = Folder::with(&[("many.txt", &format!("{}\n", crate::app::testing::CHAINS).repeat(1000))]);
    let mut run = folder.start(Kind::Sudoku, Some("many.txt"));
    assert!(
        !run.press(":wq @a.html{Enter}{Esc}").finish_export().has_quit && !folder.path("a.html").exists()
    );
    assert!(run.press(":wq @a.html{Enter}").finish_export().has_quit);
    assert_eq!(folder.read("a.html").matches("hard, 4 chains").count(), 1000);
}

#[test]
fn the_menu_finds_both_by_the_words_that_people_look_for() {
    let folder = Folder::with(&[]);
    let mut run = folder.start(Kind::Dominoes, None);
    for (word, count) in [("print", 1), ("export", 2), ("pdf", 1), ("picture", 4), ("svg", 1)] {
        assert_eq!(run.press(&format!("{{Esc}}:{word}")).listed().len(), count, "{word}");
    }
}

impl super::Run<'_> {
    /// The loop wakes itself once more, to write what a job has made.
    fn finish_export(&mut self) -> &mut Self {
        self.finish_jobs().send([Event::Wake])
    }
}
