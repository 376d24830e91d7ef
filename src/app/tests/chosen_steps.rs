//! A part of a lesson, as `lesson --steps` presents it.

use crate::app::App;
use crate::app::lesson::{self, Prompter};
use crate::app::overlay::Overlay;
use crate::app::testing::{now, wait};
use crate::wording::Language;

/// A lesson with a step for each letter, which is its question. From `a` to `e`, each plans ten times the
/// minutes of the one before.
fn lesson(names: &str) -> String {
    let step = |name: char| {
        let minutes = 10_u32.pow(name.to_digit(36).unwrap() % 5);
        format!(
            "[[step]]\nquestion = '{name}'\ncorrect = true\nrecap = 'Recall {name}'\nminutes = {minutes}\n"
        )
    };
    format!("version = 4\ntitle = 'L'\n{}", String::from_iter(names.chars().map(step)))
}

fn presenting(numbers: &[usize]) -> App {
    let mut app = App::presenting(&lesson("abcde"));
    lesson::present_only(&mut app, numbers);
    app
}

fn after(app: &mut App, keys: &str) -> String {
    app.press(keys);
    app.presentation.as_ref().unwrap().slide(&app.words).question
}

fn listed(app: &mut App) -> String {
    let Some(Overlay::Picker(list)) = app.press("g").overlay.take() else { panic!("no list") };
    list.items.iter().map(|item| item.name.clone() + &item.label).collect()
}

#[test]
fn no_key_leads_to_another_step_and_each_keeps_its_number() {
    let app = &mut presenting(&[2, 4]);
    let way = [("", "b"), ("{PageUp}", "b"), ("  ", "d"), ("{PageUp}", "b"), ("{End}", "d"), ("{Tab}", "b")];
    for (keys, name) in
        way.into_iter().chain([("g{Down}{Enter}", "d"), ("{Home}", "b"), (":go 3{Enter}", "b")])
    {
        assert_eq!(after(app, keys), name, "{keys}");
    }
    assert!(app.said().contains("--steps"));
    assert_eq!(listed(app), "2b4d");
    assert_eq!(app.presentation.as_ref().unwrap().slide(&app.words).place, Some((2, 4)));
}

#[test]
fn the_plan_and_the_score_are_its_own() {
    let app = &mut presenting(&[2, 4]);
    wait(3 * 60);
    let presentation = app.press("y n").presentation.as_ref().unwrap();
    let mut prompter = Prompter::new(presentation.lesson.clone(), 1);
    prompter.follow(presentation.progress(Language::English).unwrap());
    assert_eq!(prompter.times(now()).unwrap().map(|time| (time.spent, time.planned)), [(3, 1010), (0, 1000)]);
    app.press(" ");
    let recap = app.presentation.as_ref().unwrap().slide(&app.words);
    assert_eq!([recap.title, recap.text.unwrap()], ["1 of 2 right", "• Recall d"]);
}

#[test]
fn it_follows_its_steps_through_a_rewritten_file_and_takes_in_new_ones() {
    let app = &mut presenting(&[2, 4]);
    app.load_lesson(&lesson("fabcde"));
    assert_eq!([listed(app), after(app, "")], ["1f3b5d", "b"]);
    app.load_lesson(&lesson("facde"));
    assert_eq!([listed(app), after(app, "")], ["1f4d", "d"]);
}

#[test]
fn it_offers_to_go_on_only_at_one_of_its_steps() {
    for (numbers, name) in [([2, 4], "d"), ([2, 3], "b")] {
        let app = &mut presenting(&[2, 4]);
        app.press("{End}:leave{Enter}").load_lesson(&lesson("abcde"));
        lesson::present_only(app, &numbers);
        assert_eq!(app.said().contains("step 4"), name == "d");
        assert_eq!(after(app, "r"), name);
    }
}

#[test]
fn opening_other_steps_and_leaving_keeps_the_place() {
    let app = &mut App::presenting(&lesson("abcde"));
    app.press("{End}:leave{Enter}").load_lesson(&lesson("abcde"));
    lesson::present_only(app, &[2, 3]);
    wait(5 * 60);
    app.press(":leave{Enter}").load_lesson(&lesson("abcde"));
    assert_eq!(after(app, "r"), "e");
}
