//! What the built-in workshop promises of its own content.

use crate::app::lesson::WORKSHOP;
use crate::notation::kinds::Kind;
use crate::notation::lesson::{Step, TextKey, read_lesson};

fn steps() -> Vec<Step> {
    read_lesson(WORKSHOP).unwrap().steps
}

fn text(step: &Step, language: &str) -> String {
    step.text.as_ref().map(|text| text.indented(language)).unwrap_or_default()
}

#[test]
fn every_step_states_its_verdict_and_has_notes_and_a_time_in_both_languages() {
    for step in steps() {
        let line = step.line;
        assert_eq!(step.expect, step.puzzle().and_then(|puzzle| puzzle.holds()), "line {line}");
        assert!(step.notes.is_some() && step.minutes.is_some(), "line {line}");
        assert_eq!(step.answer.is_some(), step.right_answer().is_some(), "line {line}");
        for text in TextKey::ALL.into_iter().filter_map(|field| step.text(field)) {
            assert_eq!(text.languages(), ["de", "en"], "line {line}");
        }
        for text in step.answer.iter().chain(&step.caption).chain(&step.notes) {
            assert_ne!(text.get("en"), text.get("de"), "line {line}");
        }
    }
}

#[test]
fn the_agenda_gives_the_sum_of_each_parts_minutes() {
    let steps = steps();
    let second_part =
        steps.iter().position(|step| step.prose(TextKey::Title, "en") == "Now in code").unwrap();
    let pause = steps.iter().position(|step| step.prose(TextKey::Title, "en") == "Break").unwrap();
    let sum = |steps: &[Step]| steps.iter().filter_map(|step| step.minutes).sum::<u16>();
    let of_break = sum(&steps[pause..=pause]);
    assert_eq!([sum(&steps), of_break], [120, 10]);
    assert!((50..=65).contains(&sum(&steps[..pause])) && steps[pause].countdown);
    for minutes in [sum(&steps[..second_part]), sum(&steps[second_part..]) - of_break, of_break] {
        assert!(text(&steps[1], "en").contains(&format!(" {minutes} minutes")), "{minutes}");
        assert!(text(&steps[1], "de").contains(&format!(" {minutes} Minuten")), "{minutes}");
    }
    assert!(steps[1].prose(TextKey::Notes, "en").contains(&format!("ends at step {second_part}.")));
}

#[test]
fn each_first_try_is_wrong_about_its_puzzle() {
    let steps = steps();
    let first_tries = Vec::from_iter(steps.iter().filter(|step| step.question.is_some()));
    assert_eq!(first_tries.len(), 3);
    assert!(first_tries.iter().all(|step| step.correct == step.expect.map(|holds| !holds)));
}

#[test]
fn each_exercise_comes_before_the_first_try_and_the_right_method_differs_only_where_it_is_marked() {
    let steps = steps();
    for (kind, language) in Kind::ALL.iter().flat_map(|&kind| ["en", "de"].map(|it| (kind, it))) {
        let command = format!("rulebench judge {}", kind.name());
        let exercise = steps.iter().position(|step| text(step, language).contains(&command)).unwrap();
        let further_task = text(&steps[exercise], language).lines().last().unwrap().contains("? ");
        assert!(steps[exercise].countdown && further_task);
        let [first_try, method] = [&steps[exercise + 1], &steps[exercise + 2]];
        assert!(first_try.question.is_some() && !first_try.solution && method.solution);
        assert_eq!([first_try.puzzle().unwrap().kind(), method.puzzle().unwrap().kind()], [kind; 2]);

        let before = text(first_try, language);
        let after = text(method, language);
        let changed = before.lines().zip(after.lines()).find(|(old, new)| old != new).unwrap();
        assert!(changed.1.starts_with("> ") && !before.contains('>'), "{changed:?}");
        let dropped = before.lines().filter(|line| line.starts_with("  ") && !after.contains(line));
        assert_eq!(Vec::from_iter(dropped), [changed.0]);
    }
}
