use crate::app::App;
use crate::app::lesson::{Guess, Slide, quiz};
use crate::practice::quiz::{Plan, questions};
use crate::wording::Language;

fn plan() -> Plan {
    Plan { kind: None, seed: 7, count: 4, pitfalls: Vec::new() }
}

fn live() -> App {
    let mut app = App::fresh(Language::English);
    quiz::start(&mut app, plan()).unwrap();
    app
}

fn saved() -> App {
    App::presenting(&quiz::lesson_text(&plan(), &questions(&plan())))
}

fn slide(app: &App) -> Slide {
    app.presentation.as_ref().unwrap().slide(&app.words)
}

fn title(app: &App) -> String {
    app.presentation.as_ref().unwrap().lesson.title.get("en")
}

/// Answers the question on show, rightly or not.
fn answer(app: &mut App, is_right: bool) -> Slide {
    assert!(app.answer().is_hidden());
    let says_yes = app.shown().holds() == Some(is_right);
    slide(app.press(if says_yes { "y" } else { "n" }))
}

/// The recap's line for a question.
fn line(app: &App, question: usize) -> String {
    format!("• {}", questions(&plan())[question].pitfall.sentence(&app.words))
}

#[test]
fn a_quiz_takes_answers_and_gives_a_score_also_from_its_file() {
    for mut app in [live(), saved()] {
        assert_eq!(answer(&mut app, true).guess, Some(Guess::Right));
        let wrong = answer(app.press(" "), false);
        assert_eq!(wrong.guess, Some(Guess::Wrong));
        assert_eq!(wrong.caption.1, questions(&plan())[1].explanation.get("en"));
        // Only the first answer counts, and a presenter need give none.
        assert_eq!(slide(app.press("{Left}")).guess, None);
        answer(&mut app, true);
        answer(app.press("   "), true);

        let score = slide(app.press(" "));
        assert_eq!(score.title, "2 of 3 right");
        let text = score.text.unwrap();
        assert_eq!([0, 1, 2, 3].map(|it| text.contains(&line(&app, it))), [false, true, true, false]);
        assert!(app.press(" ").said().contains("last step") && app.press("{Left}").scene().has_puzzle());
    }
}

#[test]
fn a_quiz_that_is_led_by_clicker_ends_with_a_recap() {
    for mut app in [live(), saved()] {
        let recap = slide(app.press(&"{PageDown}".repeat(8)));
        assert_eq!(recap.title, "To remember");
        assert!((0..4).all(|it| recap.text.as_ref().unwrap().contains(&line(&app, it))));
    }
}

#[test]
fn a_round_on_ones_mistakes_shows_no_seed_and_the_next_full_round_is_that_of_its_seed() {
    let mut app = live();
    answer(&mut app, false);
    app.press("{End}  {Enter}");
    assert_eq!(title(&app), "Quiz on your mistakes");
    for _ in 0..3 {
        assert_eq!(
            format!("• {}", app.presentation.as_ref().unwrap().step().recap.as_ref().unwrap().get("en")),
            line(&app, 0)
        );
        answer(&mut app, true);
        app.press(" ");
    }
    assert_eq!(slide(&app).title, "3 of 3 right");

    let plan = Plan { seed: 9, ..plan() };
    assert_eq!(title(app.press("{Enter}")), "Quiz, seed 9");
    assert_eq!(app.presentation.as_ref().unwrap().text(), quiz::lesson_text(&plan, &questions(&plan)));
}

#[test]
fn a_pitfall_that_was_met_twice_counts_once_for_the_next_round() {
    let mut app = App::fresh(Language::English);
    quiz::start(&mut app, Plan { count: 2, pitfalls: vec![questions(&plan())[0].pitfall], ..plan() })
        .unwrap();
    answer(&mut app, false);
    answer(app.press(" "), false);
    assert_eq!(slide(app.press(" {Enter}")).place, Some((1, 3)));
}

#[test]
fn any_lessons_question_takes_an_answer_unless_its_puzzle_is_changed() {
    let step = "[[step]]\ntab = 'triangles'\ntitle = 'Two'\nask = true\npuzzle = '#.#'\n";
    let lesson = format!("version = 2\ntitle = 'L'\n{step}{step}");
    let mut app = App::presenting(&lesson);
    let score = slide(app.press("y n "));
    assert_eq!((&*score.title, &*score.text.unwrap()), ("1 of 2 right", "• Step 2: Two"));

    let mut app = App::presenting(&lesson);
    assert!(app.press("{Enter} {Esc}y").answer().is_hidden());
    assert!(app.press("    ").said().contains("last step") && app.scene().has_puzzle());
}

#[test]
fn a_text_keeps_its_answer_back_if_it_asks() {
    let mut app = App::presenting(
        "version = 2\ntitle = 'L'\n[[step]]\ntext = 'x'\nask = true\ncaption = 'Why?'\nanswer = 'So.'",
    );
    assert_eq!([slide(&app).caption.1, slide(app.press(" ")).caption.1], ["Why?", "So."]);
}

#[test]
fn german_answers_with_j() {
    let mut app = App::fresh(Language::German);
    assert!(!app.press(":quiz{Enter}{Enter}j").answer().is_hidden());
}
