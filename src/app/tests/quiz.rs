use crate::app::App;
use crate::app::lesson::{Slide, Tone, quiz};
use crate::practice::quiz::{Plan, questions};
use crate::wording::Language;

fn plan() -> Plan {
    Plan { kind: None, seed: 7, count: 4, pitfalls: Vec::new() }
}

fn slide(app: &App) -> Slide {
    app.presentation.as_ref().unwrap().slide(&app.words)
}

/// Answers the question on show, rightly or not.
fn answer(app: &mut App, is_right: bool) -> Slide {
    assert!(app.answer().is_hidden());
    let says_yes = app.editor().puzzle().holds() == Some(is_right);
    slide(app.press(if says_yes { "y" } else { "n" }))
}

#[test]
fn a_wrong_answer_meets_its_pitfall_and_the_next_round_is_about_that() {
    let mut app = App::fresh(Language::English);
    quiz::start(&mut app, plan()).unwrap();
    let pitfall = questions(&plan())[1].pitfall.sentence(&app.words);
    assert_eq!(answer(&mut app, true).caption, (Tone::Right, "You are right.".into()));
    assert_eq!(answer(app.press(" "), false).caption, (Tone::Wrong, format!("Not quite. {pitfall}")));
    // Only the first answer counts, and a presenter need give none.
    answer(app.press("{Left}"), true);
    answer(app.press("   "), true);

    let score = slide(app.press(" "));
    assert_eq!(score.title, "2 of 3 right");
    assert_eq!(
        score.text.unwrap(),
        format!("One question was not answered.\nThe pitfalls you met:\n• {pitfall}")
    );
    app.press("{Enter}");
    for _ in 0..3 {
        assert!(answer(&mut app, false).caption.1.ends_with(&pitfall));
        app.press(" ");
    }
    assert_eq!(slide(&app).title, "0 of 3 right");
}

#[test]
fn german_answers_with_j() {
    let mut app = App::fresh(Language::German);
    assert!(!app.press(":quiz{Enter}{Enter}j").answer().is_hidden());
}
