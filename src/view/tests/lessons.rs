use proptest::prelude::*;
use ratatui::style::Modifier;

use super::{SIZES, Screen, theme};
use crate::app::App;
use crate::app::lesson::WORKSHOP;
use crate::app::testing::wait;
use crate::notation::kinds::Kind;
use crate::rules::testing::seeded;
use crate::wording::Language;

#[test]
fn every_screen_of_the_workshop_is_whole_and_has_its_verdict_once() {
    for (language, (width, height)) in Language::ALL.into_iter().flat_map(|it| SIZES.map(|size| (it, size))) {
        let mut app = App::fresh(language);
        app.press(":workshop{Enter}");
        while app.notice.is_none() {
            let screen = Screen::of(&mut app, width, height);
            let slide = app.presentation.as_ref().unwrap().slide(&app.words);
            let text = slide.text.clone().unwrap_or_default();
            assert!(slide.has_puzzle || screen.has_block_elements(), "{}", screen.text());
            for line in text.lines().chain([slide.caption.1.as_str(), &slide.question]) {
                screen.assert_says(&[&line.split_whitespace().collect::<Vec<_>>().join(" ")]);
            }
            assert!(!screen.scrolls() && screen.count('…') == 0, "{}", screen.text());
            let presentation = app.presentation.as_ref().unwrap();
            let is_under_way = presentation.visit.whole_sequence().is_some_and(|it| it != app.shown());
            let is_judged = app.puzzle().is_some_and(|it| it.holds().is_some())
                && !is_under_way
                && slide.question.is_empty();
            let verdicts = screen.count('✓') + screen.count('✗');
            assert_eq!(verdicts, usize::from(is_judged && !app.answer().is_hidden()), "{}", screen.text());
            let last_line = screen.text().lines().last().unwrap().trim().to_owned();
            assert_eq!(last_line.is_empty(), presentation.index > 0, "{}", screen.text());
            app.press("{PageDown}");
        }
    }
}

#[test]
fn a_slide_has_no_cursor_and_no_help_with_editing_until_enter() {
    let mut app = App::fresh(Language::English);
    let is_editor = |screen: Screen| {
        let has_echo = !screen.styled(theme().strong.add_modifier(Modifier::UNDERLINED)).is_empty();
        [screen.count('[') > 0, has_echo, screen.says("Solved"), screen.says("Rule:")]
    };
    assert_eq!(is_editor(Screen::of(app.press(":workshop{Enter}{Tab}<<<"), 80, 24)), [false; 4]);
    assert_eq!(is_editor(Screen::of(app.press("{Enter}"), 80, 24)), [true; 4]);
    assert_eq!(is_editor(Screen::of(app.press("{Esc}"), 80, 24)), [false; 4]);
    assert_eq!(Screen::of(app.press("b"), 80, 24).text().trim(), "");
}

/// A step of the workshop, after so many PageDowns.
fn step(number: usize, presses: usize) -> Screen {
    let keys = format!(":workshop{{Enter}}:go {number}{{Enter}}{}", "{PageDown}".repeat(presses));
    Screen::of(App::fresh(Language::English).press(&keys), 106, 30)
}

#[test]
fn extras_appear_only_where_the_step_is_about_them() {
    let has_coordinates = |screen: Screen| screen.words_in(theme().faint).starts_with("1 2 3");
    assert_eq!([3, 4, 5, 6, 23].map(|it| has_coordinates(step(it, 0))), [false, true, true, false, false]);
    assert!(!step(7, 0).says("Solutions") && !step(9, 1).says("Solutions"));
    step(9, 2).assert_says(&["Solutions: none", "cannot all stay"]);
    assert!(["Band", "#", "\\"].iter().all(|it| !step(23, 0).says(it) && !step(43, 1).says(it)));
    step(43, 2).assert_says(&["█-1█", "█0█"]);
}

#[test]
fn an_answer_that_names_a_cell_brings_the_coordinates_only_when_it_shows() {
    let lesson = |answer: &str| {
        let step = format!("tab = 'sudoku'\nask = true\nanswer = '{answer}'\npuzzle = '11..............'");
        App::presenting(&format!("version = 2\ntitle = 'L'\n[[step]]\n{step}"))
    };
    let [mut plain, mut naming] = ["No.", "No: see R1C2."].map(lesson);
    assert_eq!(Screen::of(&mut plain, 80, 24).text(), Screen::of(&mut naming, 80, 24).text());
    assert!(Screen::of(naming.press("{PageDown}"), 80, 24).says("1 2 3 4"));
    assert!(!Screen::of(plain.press("{PageDown}"), 80, 24).says("1 2 3 4"));
}

#[test]
fn only_a_whole_word_in_a_caption_brings_the_coordinates() {
    for (caption, is_numbered) in [
        ("Hand this in tomorrow 9 am", false),
        ("Die Kopfzeile 2 und the sandbox 1", false),
        ("See (row 2)", true),
        ("Spalten 1 und 2", true),
    ] {
        let step = format!("tab = 'sudoku'\ncaption = '{caption}'\npuzzle = '1...............'");
        let mut app = App::presenting(&format!("version = 2\ntitle = 'L'\n[[step]]\n{step}"));
        assert_eq!(Screen::of(&mut app, 80, 24).says("1 2 3 4"), is_numbered, "{caption}");
    }
}

#[test]
fn a_step_without_a_verdict_is_its_picture_and_the_names_of_its_parts() {
    let picture: String = step(24, 0).text().lines().skip(3).collect();
    let words = picture.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    assert_eq!(Vec::from_iter(words), ["horizontal", "rising", "falling", "in", "two", "bands"]);
}

#[test]
fn a_slides_verdict_is_large_unless_the_terminal_has_no_block_elements() {
    for (width, height) in SIZES {
        let mut app = App::fresh(Language::English);
        let screen = Screen::of(app.press(":workshop{Enter}:go 21{Enter}"), width, height);
        assert!(screen.has_block_elements() && screen.says("✓ Legal"), "{}", screen.text());
        app.has_block_elements = false;
        app.press(":go 1{Enter}");
        while app.notice.is_none() {
            let screen = Screen::of(&mut app, width, height);
            assert!(!screen.has_block_elements(), "{}", screen.text());
            app.press("{PageDown}");
        }
    }
}

#[test]
fn a_verdict_is_a_banner_beside_digits_in_the_terminals_own_font() {
    for (number, verdict) in [(7, "✓ Valid"), (22, "✓ Legal")] {
        let screen = step(number, 0);
        assert_eq!(screen.words_in(theme().agreement), verdict, "{}", screen.text());
    }
    assert_eq!(step(3, 0).words_in(theme().agreement), "");
    // In large type it would take two lines, beside a single row of triangles.
    let screen = Screen::of(App::fresh(Language::German).press(":workshop{Enter}:go 23{Enter}"), 80, 24);
    assert_eq!(screen.words_in(theme().agreement), "✓ Auf einer Bahn");
}

#[test]
fn a_question_is_set_apart_until_it_is_answered_and_the_picture_stays_still() {
    for (width, height) in SIZES {
        let mut app = App::fresh(Language::English);
        let asked = Screen::of(app.press(":workshop{Enter}:go 6{Enter}"), width, height);
        assert_eq!(asked.words_in(theme().cursor), "Is this board valid?");
        let row = |screen: &Screen, text| screen.text().lines().position(|line| line.contains(text)).unwrap();
        assert!(
            row(&asked, "Is this") > 1 && row(&asked, "┏") > row(&asked, "Is this") + 1,
            "{}",
            asked.text()
        );
        let answered = Screen::of(app.press("{PageDown}"), width, height);
        assert_eq!(answered.words_in(theme().cursor), "");
        assert_eq!(row(&asked, "┏"), row(&answered, "┏"));
    }
}

#[test]
fn a_text_step_keeps_its_indentation_and_shows_its_notes_on_a_key() {
    let lesson =
        "version = 2\ntitle = 'L'\n[[step]]\ntitle = 'Plan'\nnotes = 'Slowly'\ntext = \"if a ≠ b:\\n    go\"";
    let mut app = App::presenting(lesson);
    let screen = Screen::of(&mut app, 80, 24);
    let column = |word| screen.text().lines().find_map(|line| line.find(word)).unwrap();
    assert_eq!(column(" go"), column(" if a") + 4);
    assert!(
        screen.has_block_elements() && screen.says("Plan") && !screen.says("Slowly"),
        "{}",
        screen.text()
    );
    Screen::of(app.press("p"), 80, 24).assert_says(&["Slowly"]);
}

#[test]
fn a_title_or_a_caption_is_enough_for_a_step() {
    let mut app = App::presenting(
        "version = 3\ntitle = 'L'\nstep = [{ title = 'Break' }, { caption = 'Back at ten.' }]",
    );
    let screen = Screen::of(&mut app, 80, 24);
    assert!(screen.says("Break") && screen.has_block_elements(), "{}", screen.text());
    Screen::of(app.press("{PageDown}"), 80, 24).assert_says(&["2 of 2 Back at ten."]);
    let long = "A title that is far too long for large type, and for the top line";
    Screen::of(
        &mut App::presenting(&format!("version = 3\ntitle = 'L'\n[[step]]\ntitle = '{long}'")),
        80,
        24,
    )
    .assert_says(&[long]);
}

#[test]
fn a_countdown_shows_the_minutes_left_and_ticks_only_while_there_are_any() {
    let tick = |app: &App| app.presentation.as_ref().unwrap().next_tick();
    for body in ["title = 'Break'", "tab = 'dominoes'\npuzzle = '1-1'"] {
        let steps =
            format!("[[step]]\ntext = 'a'\nminutes = 5\n[[step]]\n{body}\nminutes = 2\ncountdown = true");
        let mut app = App::presenting(&format!("version = 4\ntitle = 'L'\n{steps}"));
        assert!(!Screen::of(&mut app, 80, 24).says("min") && tick(&app).is_none());
        app.press("{PageDown}");
        for (seconds, shown, next) in [
            (0, "2 min left", Some(60)),
            (59, "2 min left", Some(1)),
            (1, "1 min left", Some(60)),
            (60, "Time is up", None),
        ] {
            wait(seconds);
            Screen::of(&mut app, 80, 24).assert_says(&[shown]);
            assert_eq!(tick(&app), next);
        }
        Screen::of(app.press("{PageUp}{PageDown}"), 40, 12).assert_says(&["Time is up"]);
    }
}

#[test]
fn the_help_on_a_slide_names_only_what_works_there() {
    let help = |app: &mut App, keys: &str| {
        Screen::of(app.press(keys), 80, 24);
        Screen::of(app.press("?"), 200, 70)
    };
    let sometimes = [
        "Reload",
        "Edit the caption",
        "Undo",
        "Save",
        "Reset",
        "a solution",
        "other way round",
        "Pan",
        "Type the",
    ];
    for (keys, named) in [
        ("", ""),
        (":go 6{Enter}", ""),
        (":go 6{Enter} ", "a solution"),
        (":go 6{Enter}{Enter}2{Esc}", "Undo, Save, Reset"),
        (":go 10{Enter}", ""),
        (":go 18{Enter}", "other way round"),
        (":go 22{Enter}>>", "other way round, Pan"),
    ] {
        let screen = help(App::fresh(Language::English).press(":workshop{Enter}"), keys);
        assert_eq!(
            Vec::from_iter(sometimes.into_iter().filter(|it| screen.says(it))).join(", "),
            named,
            "{keys}"
        );
    }
    help(&mut App::presenting(WORKSHOP), "").assert_says(&sometimes[..4]);
    for (mut app, can_delete) in [(App::fresh(Language::English), false), (App::presenting(WORKSHOP), true)] {
        let keys = if can_delete { "g" } else { ":workshop{Enter}g" };
        assert_eq!(Screen::of(app.press(keys), 80, 24).says("Del delete"), can_delete);
    }
    assert!(App::fresh(Language::English).press(":workshop{Enter}e").said().contains(":copy-lesson"));
}

fn beside(keys: &str) -> App {
    let step = format!("tab = 'triangles'\nask = true\npuzzle = \"#..\\n..#\"\n{keys}");
    App::presenting(&format!("version = 3\ntitle = 'L'\n[[step]]\n{step}"))
}

#[test]
fn a_text_beside_a_puzzle_takes_the_place_of_its_remarks_and_can_mark_a_line() {
    for (width, height) in SIZES {
        let mut app = beside("text = \"go on\\n> stop here\"");
        Screen::of(&mut app, width, height).assert_says(&["Aligned?", "go on"]);
        let screen = Screen::of(app.press("{PageDown}"), width, height);
        screen.assert_says(&["✗ Not aligned", "go on"]);
        assert!(!screen.says("band") && screen.words_in(theme().pointer()).starts_with("> stop here"));
        assert!(!Screen::of(app.press("{Enter}"), width, height).says("go on"));
    }
}

#[test]
fn a_picture_beside_code_can_count_from_zero() {
    let mut app = beside("text = 'code'\nfrom_zero = true\nthen = 'bands'");
    assert_eq!(
        Screen::of(&mut app, 80, 24).words_in(theme().faint).replace(|c: char| !c.is_ascii_digit(), ""),
        "01201"
    );
    let bands = Screen::of(app.press("{PageDown}{PageDown}<"), 80, 24);
    bands.assert_says(&["█0█", "█1█", "The horizontal bands are numbered."]);
}

#[test]
fn a_box_that_is_counted_from_zero_has_an_index() {
    for (caption, keys, labels) in [
        ("See boxes 2 to 3 and 99.", "", "box 2, box 3"),
        ("The box indexes 0 to 2.", "text = 'code'\nfrom_zero = true", "index 0, index 1, index 2"),
        ("Block 1 und 3.", "text = 'code'\nfrom_zero = true", "index 1, index 3"),
    ] {
        let step = format!("tab = 'sudoku'\npuzzle = '1...............'\ncaption = '{caption}'\n{keys}");
        let screen =
            Screen::of(&mut App::presenting(&format!("version = 3\ntitle = 'L'\n[[step]]\n{step}")), 106, 30);
        let on_frames =
            screen.styled(theme().strong).into_iter().filter(|run| run.starts_with([' ']) && run.len() < 10);
        assert_eq!(Vec::from_iter(on_frames.map(|run| run.trim().to_owned())).join(", "), labels);
    }
}

#[test]
fn a_long_text_beside_a_puzzle_is_read_to_its_end_before_the_answer_shows() {
    let mut app =
        beside(&format!("text = \"{}\"", String::from_iter((1..=30).map(|it| format!("Line {it}.\\n")))));
    let text = Screen::of(&mut app, 80, 24).text() + &Screen::of(app.press("{PageDown}"), 80, 24).text();
    assert!((1..=30).all(|it| text.matches(&format!("Line {it}.")).count() == 1), "{text}");
    assert!(app.answer().is_hidden() && !app.press("{PageDown}").answer().is_hidden());
}

#[test]
fn the_picture_marks_what_an_answer_names() {
    for (tab, puzzle, answer, marked) in [
        ("sudoku", "1.....1.........", "See r1c1, Z2S3, r5c1 and r0c1.", "1*1*"),
        ("dominoes", "1-2 2-3 3-4", "See 2-3, and not 5-6.", "2-3*"),
    ] {
        let step = format!("tab = '{tab}'\nask = true\npuzzle = '{puzzle}'\nanswer = '{answer}'");
        let mut app = App::presenting(&format!("version = 3\ntitle = 'L'\n[[step]]\n{step}"));
        app.has_block_elements = false;
        assert_eq!(Screen::of(&mut app, 80, 24).words_in(theme().cause), "");
        let words = Screen::of(app.press("{PageDown}"), 80, 24).words_in(theme().cause);
        assert!(words.replace(' ', "").starts_with(marked), "{words}");
    }
}

#[test]
fn every_line_of_a_long_text_and_of_long_notes_is_on_one_page() {
    let lines = |word: &str| String::from_iter((1..=45).map(|it| format!("{word} {it}.\\n")));
    let step =
        format!("[[step]]\ncaption = 'Read.'\ntext = \"{}\"\nnotes = \"{}\"", lines("Line"), lines("Note"));
    let lesson = format!("version = 2\ntitle = 'L'\n{step}\n[[step]]\ntext = 'End'");
    for ((width, height), pages) in [((40, 12), 7), ((80, 24), 3), ((106, 30), 2), ((200, 50), 1)] {
        let mut app = App::presenting(&lesson);
        let mut show = |keys: &str| Screen::of(app.press(keys), width, height).text();
        let text = show("") + &String::from_iter((1..pages).map(|_| show("{PageDown}")));
        assert!((1..=45).all(|it| text.matches(&format!("Line {it}.")).count() == 1), "{text}");
        assert_eq!([text.matches('▼').count() + 1, text.matches("Read.").count()], [pages; 2]);
        assert!(show("{PageDown}").contains("End") && show("{PageUp}").contains("Line 45."));

        let mut notes = show("p");
        while !notes.contains("Note 45.") {
            assert!(!notes.contains("End"));
            notes += &show("{PageDown}");
        }
        assert!((1..=45).all(|it| notes.matches(&format!("Note {it}.")).count() == 1), "{notes}");
        let after_the_notes = show("{PageDown}");
        assert!(!after_the_notes.contains("Note") && after_the_notes.contains("End") == (pages == 1));
        assert!(show(":go 1{Enter}").contains("Line 1."));
    }
}

#[test]
fn a_caption_that_is_too_long_is_flagged_while_it_is_typed() {
    let mut app = App::presenting("version = 2\ntitle = 'L'\n[[step]]\ntext = ''");
    assert!(!Screen::of(app.press("e").press(&"word ".repeat(44)), 80, 24).says("Too long"));
    Screen::of(app.press("and some more words"), 80, 24).assert_says(&["Too long: this takes 4 lines"]);
}

/// The screen of a hidden puzzle after some keys.
fn hidden(kind: Kind, puzzle: &str, keys: &str, (width, height): (u16, u16)) -> Screen {
    let mut app = App::holding(kind, puzzle);
    app.finish_jobs();
    Screen::of(app.press("{C-e}").press(keys), width, height)
}

/// Whether two screens differ only within a rectangle of that size.
fn differ_within(first: &Screen, second: &Screen, (width, height): (u16, u16)) -> bool {
    let differing = first.0.area.positions().filter(|&at| first.0[at] != second.0[at]);
    let (xs, ys): (Vec<_>, Vec<_>) = differing.map(|at| (at.x, at.y)).unzip();
    let span = |all: Vec<u16>| all.iter().max().unwrap_or(&0) - all.iter().min().unwrap_or(&0);
    span(xs) < width && span(ys) < height
}

proptest! {
    #![proptest_config(seeded(40))]

    /// One symbol can turn the verdict, the solutions and the candidates, but it shows only in its own cell.
    #[test]
    fn a_hidden_board_shows_only_its_symbols(
        board in "[1-9.]{3}[.]{6}[1-9.]{2}[.]{70}",
        (cell, symbol) in (0..11_usize, "[1-9]"),
        keys in prop::sample::select(vec!["", "{C-t}", "+", "!", "*", "l"]),
        size in prop::sample::select(SIZES.to_vec()),
    ) {
        let mut other = board.clone();
        other.replace_range(cell..=cell, &symbol);
        let [first, second] = [&board, &other].map(|board| hidden(Kind::Sudoku, board, keys, size));
        let cell = if size.0 == 200 { (9, 4) } else { (1, 1) };
        prop_assert!(differ_within(&first, &second, cell), "{}{}", first.text(), second.text());
    }

    /// A hidden grid is the empty grid and each of its marks, with nothing that needs both.
    #[test]
    fn a_hidden_grid_shows_only_its_marks(marks in [1..35_usize, 1..35], size in prop::sample::select(SIZES.to_vec())) {
        let screen = |marks: &[usize]| {
            let cells: Vec<_> = (0..35).map(|cell| if marks.contains(&cell) { "#" } else { "." }).collect();
            let rows: Vec<_> = cells.chunks(7).map(|row| row.concat()).collect();
            hidden(Kind::Triangles, &rows.join("\n"), "{Home}kkkk", size)
        };
        let both = screen(&marks);
        let first = screen(&marks[..1]);
        let second = screen(&marks[1..]);
        for at in both.0.area.positions() {
            prop_assert!(both.0[at] == first.0[at] || both.0[at] == second.0[at], "{at} in\n{}", both.text());
        }
    }
}

#[test]
fn a_step_can_show_candidates_or_a_hint_without_changing_its_puzzle_or_naming_keys() {
    for (then, shown) in [("candidates", "3 4"), ("hint", "the only place for 1")] {
        let puzzle = "1...\\n..1.\\n.1..\\n....";
        let lesson = format!(
            "version = 2\ntitle = 't'\n[[step]]\ntab = 'sudoku'\npuzzle = \"{puzzle}\"\nthen = '{then}'"
        );
        let mut app = App::presenting(&lesson);
        let before = Screen::of(&mut app, 106, 30).text();
        let screen = Screen::of(app.press("{PageDown}"), 106, 30);
        assert!(
            screen.text() != before && app.said().is_empty() && !screen.says("What if"),
            "{}",
            screen.text()
        );
        screen.assert_says(&[shown]);
        assert_eq!(Screen::of(app.press("{PageUp}"), 106, 30).text(), before);
    }
}
