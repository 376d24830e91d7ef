use std::sync::Arc;

use crate::app::App;
use crate::app::lesson::{self, Evidence, Exhibit};
use crate::app::overlay::Overlay;
use crate::app::testing::puzzle;
use crate::notation::kinds::Kind;
use crate::rules::triangles::Grid;
use crate::wording::Language;

const LESSON: &str = r##"
version = 2
title = "Short"
step = [
    { tab = "sudoku", caption = "Valid?", answer = "No.", ask = true, puzzle = "11.............." },
    { tab = "dominoes", caption = "Watch", one_by_one = true, ask = true, puzzle = "6-6 6-5 4-3 5-1" },
    { text = "Words", notes = "Slowly" },
    { tab = "triangles", caption = "Last", ask = true, puzzle = "#.#" },
]"##;

/// The last line of the puzzle's beginning, with `?` while the answer is hidden.
fn shown(app: &App) -> String {
    if !app.scene().has_puzzle() {
        return "text".into();
    }
    let text = app.shown().text();
    text.lines().take(2).last().unwrap().to_owned() + if app.answer().is_hidden() { "?" } else { "" }
}

fn caption(app: &App) -> String {
    app.presentation.as_ref().unwrap().slide(&app.words).caption.1
}

#[test]
fn every_key_that_goes_on_reveals_and_lays_and_every_key_that_goes_back_retraces_it() {
    let way = [
        "1 1 | . .?",
        "1 1 | . .",
        "6-6",
        "6-6 6-5",
        "6-6 6-5 4-3?",
        "6-6 6-5 4-3",
        "6-6 6-5 4-3 5-1",
        "text",
        "#.#?",
        "#.#",
    ];
    let mut app = App::presenting(LESSON);
    for (on, back) in [("{PageDown}", "{PageUp}"), ("{Right}", "{Left}"), ("{Down}", "{Up}"), (" ", "{Up}")] {
        for place in way {
            assert_eq!(shown(&app), place);
            app.press(on);
        }
        assert!(app.said().contains("last step"));
        for place in way.into_iter().rev() {
            assert_eq!(shown(&app), place);
            app.press(back);
        }
    }
}

#[test]
fn a_clickers_other_keys_change_nothing() {
    let mut app = App::presenting(LESSON);
    for _ in 0..9 {
        let before = shown(&app);
        assert!(matches!(app.press("b").overlay, Some(Overlay::Blank)));
        assert_eq!(shown(app.press("{PageDown}..{Esc}{F(5)}{S-F(5)}7")), before);
        app.press("{PageDown}");
    }
}

#[test]
fn a_what_if_takes_the_caption_away_and_leaves_the_users_tabs_alone() {
    let mut app = App::presenting(LESSON);
    assert_eq!(caption(app.press("{Right}{Enter}")), "No.");
    assert!(caption(app.press("2{Esc}")).starts_with("What if?") && !app.scene().has_cursor());
    assert_eq!(shown(app.press("{Right}{Left}")), "2 1 | . .");
    assert_eq!(caption(app.press("{C-r}")), "No.");
    assert_eq!(shown(app.press("{C-z}")), "2 1 | . .");
    assert_eq!(shown(app.press(":leave{Enter}n")), shown(&App::fresh(Language::English)));
    assert!(app.take_changed_work().all(|work| !work.is_document_changed));
}

#[test]
fn a_step_that_was_jumped_over_keeps_its_answer_hidden() {
    let mut app = App::presenting(LESSON);
    assert_eq!(shown(app.press(":go 2{Enter}{PageUp}")), "1 1 | . .?");
    assert_eq!(shown(app.press("{PageDown}g4{Enter}g1{Enter}")), "1 1 | . .?");
}

#[test]
fn a_reload_keeps_the_place_and_what_is_hidden() {
    let mut app = App::presenting(&LESSON.replace("ask = true", "ask = false"));
    app.press("{S-Tab}{C-e}");
    for grid in ["#.#", "##."] {
        let text = LESSON.replace("ask = true", "ask = false").replace("#.#", grid);
        app.load_lesson(&text);
        assert_eq!(shown(&app), format!("{grid}?"));
    }
}

#[test]
fn a_lesson_offers_to_go_on_where_it_was_left() {
    let mut app = App::fresh(Language::English);
    assert!(app.press(":workshop{Enter}:go 9{Enter}:leave{Enter}:workshop{Enter}").said().contains("step 9"));
    assert_eq!(app.presentation.as_ref().unwrap().index, 0);
    // A click or two does not spoil the offer.
    assert_eq!(app.press("  r").presentation.as_ref().unwrap().index, 8);
    let last = app.press("{End}:leave{Enter}:workshop{Enter}r").presentation.as_ref().unwrap();
    assert_eq!(last.index + 1, last.lesson.steps.len());
    assert_eq!(app.press("{Home}:leave{Enter}:workshop{Enter}").said(), "");
}

#[test]
fn the_list_of_steps_gives_no_solution_away() {
    let mut app = App::fresh(Language::English);
    let Some(Overlay::Picker(list)) = &app.press(":workshop{Enter}g").overlay else { panic!("no list") };
    assert!(list.items[19].label.contains("legal?") && list.items[20].label == "Mended");
    assert_eq!([list.title.as_str(), &list.items[19].note], ["Steps · 120 min", "Five Up · 2 min"]);
}

#[test]
fn tab_goes_to_the_next_puzzle_past_any_text() {
    let mut app = App::presenting(LESSON);
    assert_eq!([(); 3].map(|()| shown(app.press("{Tab}"))), ["6-6", "#.#?", "1 1 | . .?"]);
}

#[test]
fn one_key_runs_a_judged_program_again() {
    let mut app = App::fresh(Language::English);
    let first = Exhibit {
        headline: String::new(),
        caption: "It said false.".into(),
        evidence: Evidence::Puzzle(puzzle(Kind::Triangles, "#.#")),
    };
    let finding = vec![first, Exhibit::text("It printed.".into())];
    lesson::show_finding(&mut app, finding, Arc::new(|_| vec![Exhibit::text("All right.".into())])).unwrap();
    assert_eq!((shown(&app), caption(&app)), ("#.#".into(), "It said false.".into()));
    app.press("{PageDown}");
    assert_eq!(app.presentation.as_ref().unwrap().slide(&app.words).text.unwrap(), "It printed.");
    app.press("r").finish_jobs();
    assert_eq!(app.presentation.as_ref().unwrap().slide(&app.words).text.unwrap(), "All right.");
}

#[test]
fn a_finding_does_without_a_puzzle_that_is_too_large_for_the_editor() {
    let mut app = App::fresh(Language::English);
    let wide = Grid { rows: 1, columns: 300, marks: Default::default() };
    let finding = vec![
        Exhibit { headline: String::new(), caption: String::new(), evidence: Evidence::Puzzle(wide.into()) },
        Exhibit::text("Wrong.".into()),
    ];
    lesson::show_finding(&mut app, finding, Arc::new(|_| Vec::new())).unwrap();
    assert_eq!(app.presentation.as_ref().unwrap().slide(&app.words).text.unwrap(), "Wrong.");
}

#[test]
fn a_task_waits_for_a_prompt_and_a_command_that_it_has_overtaken_says_so() {
    for (before, after, said) in [
        (":", "size 4{Enter}", ":size does not apply here."),
        (":size{Enter}", "4{Enter}", "The board has that size already."),
    ] {
        let mut app = App::holding(Kind::Triangles, "#.#");
        let first = Exhibit {
            headline: String::new(),
            caption: String::new(),
            evidence: Evidence::Puzzle(puzzle(Kind::Sudoku, "11..............")),
        };
        lesson::show_finding(&mut app, vec![first], Arc::new(|_| vec![Exhibit::text(String::new())]))
            .unwrap();
        app.press("r{Enter}").press(before).finish_jobs();
        assert_eq!(app.press(after).said(), said);
    }
}
