//! `rulebench notes` beside `rulebench lesson`, each on a terminal of its own.

use rustix::process::Signal;

use crate::home::Home;
use crate::terminal::PAGE_DOWN;

const LESSON: &str = "version = 3\ntitle = 'Mine'\n[[step]]\ntext = 'One'\nnotes = 'Smile'\n[[step]]\ntext = 'Two'\nnotes = 'Pause'";

#[test]
fn either_window_may_start_first_or_end() {
    let home = Home::new();
    let notes = &mut home.start("notes");
    notes.sees("Waiting").sees("1 of 45");
    let lesson = &mut home.start("lesson --step 6");
    notes.sees("6 of 45").sees("show of hands").sees("still hidden").sees("Next: 7.").sees("Time spent: 0");
    assert!(!lesson.sees("Your turn").text().contains("hands"));
    lesson.send(PAGE_DOWN);
    assert_eq!(notes.sees("now on show").send("q").status(), 0);

    lesson.send("\x1b[F:de\r").sees("45 von 45");
    let notes = &mut home.start("notes");
    notes.sees("45 von 45").sees("der letzte Schritt");
    lesson.signal(Signal::KILL);
    notes.sees("läuft gerade in keinem").sees("45 von 45");
    let _lesson = home.start("lesson --lang en");
    notes.sees("1 of 45").sees("Time spent");
}

#[test]
fn it_follows_whichever_lesson_runs_unless_it_is_given_one() {
    let home = Home::new();
    home.write("mine.toml", LESSON);
    let [any, mine] = &mut ["notes", "notes mine.toml"].map(|it| home.start(it));
    let lesson = &mut home.start("lesson mine.toml");
    lesson.send(PAGE_DOWN);
    any.sees("2 of 2").sees("Pause");

    home.write("mine.toml", LESSON.replace("Pause", "Count to ten"));
    mine.sees("Count to ten");
    home.write("mine.toml", LESSON.replace("notes", "ntoes"));
    mine.sees("unknown key").sees("Count to ten");
    home.write("mine.toml", LESSON);
    mine.stops_seeing("unknown key");

    lesson.send(":workshop\r");
    any.sees("1 of 45");
    mine.sees("Waiting").sees("2 of 2");
    lesson.send(":leave\r");
    any.sees("Waiting");
}

#[test]
fn it_has_the_answers_of_a_quiz_that_was_never_saved() {
    let home = Home::new();
    let [notes, quiz] = &mut ["notes", "quiz triangles --seed 7"].map(|it| home.start(it));
    quiz.send("\x1b[F");
    notes.sees("Quiz, seed 7  12 of 12").sees("still hidden").sees("ligned");
}

#[test]
fn it_returns_to_the_lesson_when_a_quiz_in_another_window_ends() {
    let home = Home::new();
    home.write("mine.toml", LESSON);
    let [any, mine] = &mut ["notes", "notes mine.toml"].map(|it| home.start(it));
    let lesson = &mut home.start("lesson mine.toml --step 2");
    any.sees("Pause").sees("Time spent");
    for ending in [Signal::TERM, Signal::KILL] {
        let quiz = &mut home.start("quiz --seed 7");
        any.sees("Quiz, seed 7");
        mine.sees("Pause").sees("Time spent");
        quiz.signal(ending);
        any.sees("Pause").sees("Time spent");
    }
    lesson.send(":quiz\r\r");
    any.sees("Quiz, seed");
    lesson.send("q");
    any.sees("Waiting").sees("Pause");
}

#[test]
fn a_lesson_that_cannot_be_read_is_refused() {
    assert_eq!(Home::new().shell("\"$0\" notes missing.toml").sees("missing.toml").status(), 2);
}
