//! An author's own question: on the slide, in the score and in the notes.

use super::prompter::{progress, show};
use super::{SIZES, Screen, theme};
use crate::app::App;
use crate::app::lesson::Prompter;

const QUESTION: &str = "Can it be done?";

/// A valid and an invalid puzzle of each kind, one beside a text, and a text alone.
const BODIES: [&str; 9] = [
    "tab = 'sudoku'\npuzzle = '.123....4.......'",
    "tab = 'sudoku'\npuzzle = '11..............'",
    "tab = 'dominoes'\npuzzle = '1-2 2-3'",
    "tab = 'dominoes'\npuzzle = '1-2 3-4'",
    "tab = 'triangles'\npuzzle = '#.#'",
    "tab = 'triangles'\npuzzle = \"#..\\n..#\"",
    "tab = 'triangles'\npuzzle = '#.#'\ntext = 'some code'",
    "text = 'some code'",
    "",
];

fn asking(body: &str, keys: &str) -> App {
    let step = format!("question = '{QUESTION}'\ncaption = 'Look.'\nanswer = 'Because.'\n{body}\n{keys}");
    App::presenting(&format!("version = 4\ntitle = 'L'\n[[step]]\n{step}"))
}

#[track_caller]
fn assert_no_verdict(screen: &Screen) {
    let text = screen.text().to_lowercase();
    let words = ["valid", "legal", "aligned", "✓", "✗", "twice", "two 1s", "laid", "is open", "band"];
    assert!(words.iter().all(|word| !text.contains(word)), "{text}");
}

#[test]
fn it_takes_the_place_of_the_verdict_and_is_scored_by_its_own_answer() {
    for (body, (width, height)) in BODIES.into_iter().flat_map(|body| SIZES.map(|size| (body, size))) {
        for (correct, key, answer, reply, score) in [
            (false, "n", "No", "You are right.", "1 of 1 right"),
            (true, "n", "Yes", "Not quite.", "0 of 1 right"),
            (true, "y", "Yes", "You are right.", "1 of 1 right"),
        ] {
            let mut app = asking(body, &format!("correct = {correct}"));
            let before = Screen::of(&mut app, width, height);
            before.assert_says(&[QUESTION, "Look.", "Yes or no?"]);
            assert!(!before.says("Because."));
            let after = Screen::of(app.press(key), width, height);
            after.assert_says(&[QUESTION, "Because.", reply]);
            assert!(
                after.text().lines().skip(1).any(|line| line.split_whitespace().any(|word| word == answer))
            );
            assert!(!after.says("Yes or no?"));
            [&before, &after].into_iter().for_each(assert_no_verdict);
            let recap = Screen::of(app.press("{PageDown}"), width, height);
            assert!(
                recap.says(score) && recap.says(&format!("{QUESTION} {answer}")) == (reply == "Not quite."),
                "{}",
                recap.text()
            );
        }
    }
}

#[test]
fn an_open_question_takes_no_yes_or_no_and_has_no_score() {
    for body in BODIES {
        let mut app = asking(body, "");
        let before = Screen::of(app.press("yn"), 80, 24);
        assert!(before.says(QUESTION) && !before.says("Because."), "{}", before.text());
        let after = Screen::of(app.press("{PageDown}"), 80, 24);
        assert!(after.says(QUESTION) && after.says("Because."), "{}", after.text());
        [&before, &after].into_iter().for_each(assert_no_verdict);
        assert!(app.press("{PageDown}").said().contains("last step"));
    }
}

#[test]
fn it_is_in_large_type_where_that_fits_and_else_a_banner() {
    let in_banner =
        |(width, height)| Screen::of(&mut asking(BODIES[0], ""), width, height).words_in(theme().cursor);
    assert_eq!(SIZES.map(in_banner), [QUESTION, "", ""]);
    assert!(Screen::of(&mut asking(BODIES[2], ""), 106, 30).has_block_elements());
}

#[test]
fn the_rule_is_not_asked_tile_by_tile_or_under_the_cursor() {
    let mut app = asking(BODIES[2], "correct = false\none_by_one = true\nask = true");
    for (keys, has_choice) in [("", false), ("{PageDown}", true), ("{Esc}", true), ("n", false)] {
        let screen = Screen::of(app.press(keys), 80, 24);
        assert_no_verdict(&screen);
        assert_eq!(screen.says("Yes or no?"), has_choice, "{}", screen.text());
    }
    let screen = Screen::of(asking(BODIES[0], "correct = false").press("{Enter}"), 80, 24);
    assert!(screen.says("Yes or no?") && !screen.says("Valid?"), "{}", screen.text());
}

#[test]
fn a_changed_puzzle_is_no_longer_the_questions() {
    let screen = Screen::of(asking(BODIES[0], "correct = false").press("n{Enter}1{Esc}"), 80, 24);
    assert!(
        screen.says("What if?") && screen.says("✗ Invalid") && !screen.says(QUESTION),
        "{}",
        screen.text()
    );
}

#[test]
fn it_is_asked_anew_when_its_right_answer_is_corrected() {
    let mut app = asking(BODIES[0], "correct = true");
    Screen::of(app.press("n"), 80, 24).assert_says(&["Not quite."]);
    let corrected = app.presentation.as_ref().unwrap().text().replace("true", "false");
    app.load_lesson(&corrected);
    Screen::of(app.press("n"), 80, 24).assert_says(&["You are right."]);
}

#[test]
fn what_then_shows_is_still_told() {
    let mut app = asking(BODIES[0], "correct = false\nthen = 'solutions'");
    let screen = Screen::of(app.press("n{PageDown}"), 80, 24);
    screen.assert_says(&["Solutions: none"]);
    assert_no_verdict(&screen);
}

#[test]
fn the_notes_have_it_with_its_answer() {
    for body in BODIES {
        let app = asking(body, "correct = false");
        let mut prompter = Prompter::new(app.presentation.as_ref().unwrap().lesson.clone(), 1);
        prompter.follow(progress(&app));
        let screen = show(&mut prompter, &app.words, 0, (80, 24));
        screen.assert_says(&[QUESTION, "until the next click No Because."]);
        assert_no_verdict(&screen);
    }
}
