//! The time of a lesson and of its step, as the notes show it.

use crate::app::App;
use crate::app::lesson::Prompter;
use crate::app::testing::{now, wait};
use crate::wording::Language;

/// The minutes spent on the lesson and on the step, after some keys and a wait of so many minutes.
fn spent(app: &mut App, keys: &str, minutes: u64) -> [u64; 2] {
    let presentation = app.press(keys).presentation.as_ref().unwrap();
    wait(60 * minutes);
    let mut prompter = Prompter::new(presentation.lesson.clone(), 1);
    prompter.follow(presentation.progress(Language::English).unwrap());
    prompter.times(now()).unwrap().map(|time| time.spent)
}

#[test]
fn a_look_at_another_step_resets_neither_clock() {
    let app = &mut App::fresh(Language::English);
    assert_eq!(spent(app, ":workshop{Enter}", 30), [30, 30]);
    assert_eq!(spent(app, "{PageDown}", 2), [2, 2]);
    assert_eq!(spent(app, "{PageDown}", 7), [9, 7]);
    assert_eq!(spent(app, "{PageDown}", 1), [10, 1]);
    assert_eq!(spent(app, "{PageUp}", 0), [10, 7]);
    assert_eq!(spent(app, "{PageUp}{PageDown}", 1), [11, 8]);
    assert_eq!(spent(app, "{Home}{PageDown}", 0), [11, 2]);
}

#[test]
fn resuming_takes_up_both_clocks_which_run_on_during_an_errand_but_not_overnight() {
    let app = &mut App::fresh(Language::English);
    spent(app, ":workshop{Enter}{PageDown}", 5);
    assert_eq!(spent(app, "{PageDown}", 70), [75, 70]);
    app.press(":leave{Enter}");
    wait(3 * 60);
    assert_eq!(spent(app, ":workshop{Enter}r", 0), [78, 73]);

    // Opening the lesson and leaving it again changes nothing.
    app.press(":leave{Enter}");
    wait(24 * 60 * 60);
    assert_eq!(spent(app, ":workshop{Enter}:leave{Enter}:workshop{Enter}r", 1), [79, 74]);
    assert_eq!(spent(app, ":leave{Enter}:workshop{Enter}{PageDown}", 1), [1, 1]);
}

#[test]
fn a_step_keeps_its_time_when_the_lesson_is_rewritten() {
    let lesson = "version = 3\ntitle = 'L'\nstep = [{ text = 'a' }, { text = 'b' }, { text = 'c' }]";
    let app = &mut App::presenting(lesson);
    spent(app, "{PageDown}", 4);
    app.load_lesson(&lesson.replace("'b' ", "'b', ask = true, answer = 'So.' "));
    assert_eq!(spent(app, "{End}", 1), [5, 1]);
    assert_eq!(spent(app, "{PageUp}", 0), [5, 4]);
}
