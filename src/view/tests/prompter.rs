use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{Screen, theme};
use crate::app::App;
use crate::app::commands::Key;
use crate::app::lesson::clock::Clock;
use crate::app::lesson::progress::Progress;
use crate::app::lesson::{Prompter, WORKSHOP};
use crate::app::settings::ThemeName;
use crate::notation::lesson::{TextKey, read_lesson};
use crate::view::draw_prompter;
use crate::wording::{Language, Words};

fn prompter(step: usize) -> Prompter {
    Prompter::new(read_lesson(WORKSHOP).unwrap(), step)
}

pub fn show(prompter: &mut Prompter, words: &Words, now: u64, (width, height): (u16, u16)) -> Screen {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    prompter.scroll = draw_prompter(prompter, words, ThemeName::Light, now, &mut buffer);
    Screen(buffer)
}

pub fn progress(app: &App) -> Progress {
    app.presentation.as_ref().unwrap().progress(app.words.language).unwrap()
}

#[test]
fn every_step_of_the_workshop_has_its_answer_its_notes_and_the_next_title_in_sight() {
    let mut prompter = prompter(1);
    let steps = prompter.lesson.steps.clone();
    for words in Language::ALL.map(Words::new) {
        for (index, step) in steps.iter().enumerate() {
            prompter.step = index + 1;
            let screen = show(&mut prompter, &words, 0, (80, 24));
            let language = words.language.code();
            let notes = step.prose(TextKey::Notes, language).replace('\n', " ");
            let next =
                steps.get(index + 1).map(|next| next.prose(TextKey::Title, language)).unwrap_or_default();
            screen.assert_says(&[&step.prose(TextKey::Answer, language), &next]);
            assert!(
                screen.words_in(theme().strong).contains(&notes) && !screen.scrolls(),
                "{}",
                screen.text()
            );
        }
    }
}

#[test]
fn it_tells_whether_the_room_has_seen_the_answer() {
    let mut app = App::fresh(Language::English);
    let mut prompter = prompter(1);
    for (keys, state) in [
        (":workshop{Enter}:go 19{Enter}", "still hidden for 5 more clicks"),
        ("    ", "still hidden until the next click"),
        (" ", "now on show"),
    ] {
        prompter.follow(progress(app.press(keys)));
        show(&mut prompter, &app.words, 0, (80, 24)).assert_says(&["19 of 45", state, "✓ Legal"]);
    }
}

#[test]
fn the_time_is_set_against_the_plan_and_ticks_only_by_the_minute_of_a_running_lesson() {
    let mut app = App::fresh(Language::English);
    let mut prompter = prompter(1);
    assert_eq!(prompter.next_tick(0), None);
    // The first move starts the clock, so the plan covers steps 8 and 9, of one and two minutes.
    let moved = progress(app.press(":workshop{Enter}:go 8{Enter}:go 9{Enter}"));
    let clock = Clock { began: 1040, step_began: 1050, ..moved.clock };
    prompter.follow(Progress { clock, ..moved });
    let screen = show(&mut prompter, &app.words, 1240, (80, 24));
    screen.assert_says(&["Time spent: 3 of 3 min On this step: 3 of 2 min!"]);
    assert_eq!([1240, 1285].map(|now| prompter.next_tick(now)), [Some(40), Some(5)]);
}

#[test]
fn a_small_window_scrolls_to_the_end_and_no_size_is_too_small_to_draw() {
    let mut prompter = prompter(20);
    let words = Words::new(Language::English);
    assert!(show(&mut prompter, &words, 0, (40, 12)).scrolls());
    (0..99).for_each(|_| prompter.press(Key::Plain(crossterm::event::KeyCode::Down), &words));
    let end = show(&mut prompter, &words, 0, (40, 12));
    assert!(end.says("Next: 21. Mended") && !end.scrolls() && prompter.scroll < 20, "{}", end.text());
    for size in [(0, 0), (1, 1), (39, 30), (80, 11)] {
        assert!(!show(&mut prompter, &words, 0, size).says("Mended"));
    }
}
