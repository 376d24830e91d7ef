use crate::app::presentation::workshop;
use crate::app::{Answer, App, Extent};

use crate::wording::Language;

const LESSON: &str = r##"
version = 1
title = "Short"
step = [
    { tab = "sudoku", caption = "Valid?", ask = true, puzzle = "11.............." },
    { tab = "dominoes", caption = "Watch", one_by_one = true, puzzle = "6-6 6-5 5-3" },
    { tab = "triangles", caption = "Last", puzzle = "#.#" },
]"##;

fn presenting() -> App {
    let mut app = App::fresh(Language::English);
    app.present(
        crate::wording::Words::new(Language::English).read_lesson(LESSON).unwrap(),
        Some("short.toml".into()),
    );
    app
}

fn shown(app: &App) -> (String, Answer) {
    (app.text_of(Extent::Page).lines().take(2).last().unwrap().into(), app.answer)
}

#[test]
fn page_down_reveals_lays_and_moves_on_and_page_up_goes_the_same_way_back() {
    let mut app = presenting();
    let mut way = vec![("1 1 | . .".to_owned(), Answer::Hidden)];
    way.extend(
        ["1 1 | . .", "6-6", "6-6 6-5", "6-6 6-5 5-3", "#.#"].map(|it| (it.to_owned(), Answer::Shown)),
    );
    for (key, way) in [("{PageDown}", way.clone()), ("{PageUp}", way.into_iter().rev().collect())] {
        for place in way {
            assert_eq!(shown(&app), place);
            app.press(key);
        }
    }
}

#[test]
fn a_clickers_other_keys_change_nothing() {
    let mut app = presenting();
    for _ in 0..6 {
        let before = shown(&app);
        app.press(".{Esc}{F(5)}{S-F(5)}");
        assert_eq!(shown(&app), before);
        assert!(app.presentation.is_some());
        app.press("{PageDown}");
    }
}

#[test]
fn a_step_is_live_and_leaves_the_users_tabs_alone() {
    let mut app = presenting();
    app.press("2{C-g}last{Enter}{C-n}{C-g}valid{Enter}");
    assert_eq!(shown(&app).0, "2 1 | . .");
    app.press("{C-r}");
    assert_eq!(shown(&app).0, "1 1 | . .");
    app.press("{C-z}");
    assert_eq!(shown(&app).0, "2 1 | . .");
    app.press(":leave{Enter}");
    assert_eq!(shown(&app), shown(&App::fresh(Language::English)));
    assert_eq!(app.take_changed_work().count(), 0);
}

#[test]
fn a_reload_keeps_the_place() {
    let mut app = presenting();
    app.press("{Tab}{Tab}");
    app.present(
        crate::wording::Words::new(Language::English).read_lesson(&LESSON.replace("#.#", "##.")).unwrap(),
        Some("short.toml".into()),
    );
    assert_eq!(shown(&app).0, "##.");
}

#[test]
fn the_workshop_states_the_validators_verdicts_in_both_languages() {
    let steps = workshop().steps;
    assert!((20..=25).contains(&steps.len()));
    for step in steps {
        assert_eq!(step.expect, step.puzzle().unwrap().holds(), "line {}", step.line);
        for text in step.answer.iter().chain(&step.caption) {
            assert_ne!(text.get("en"), text.get("de"), "line {}", step.line);
        }
    }
}
