use fastrand::Rng;

use super::random_puzzle;
use crate::notation::lesson::{append, read};
use crate::notation::{Cause, Kind};

const LESSON: &str = "# For Monday
version = 1
title.de = 'Bahnen'

[[step]]
tab = 'triangles'
caption = \"One\\u001b[2J\"
puzzle = '''
#..
..#
'''
";

#[test]
fn text_falls_back_to_the_language_given_and_stays_text() {
    let lesson = read(LESSON).unwrap();
    assert_eq!(lesson.title.get("en"), "Bahnen");
    assert_eq!(lesson.steps[0].caption.get("de"), "One\u{fffd}[2J");
}

#[test]
fn a_tab_is_named_in_any_letter_case() {
    assert_eq!(
        read(&LESSON.replace("triangles", "Triangles")).unwrap().steps[0].puzzle.kind(),
        Kind::Triangles
    );
}

#[test]
fn errors_name_the_line() {
    let fault =
        |from, to| read(&LESSON.replace(from, to)).map(drop).map_err(|it| (it.line, it.cause)).unwrap_err();
    assert!(matches!(fault("caption", "captoin"), (7, Cause::UnknownKey { key, .. }) if key == "captoin"));
    assert!(matches!(fault("'triangles'", "'chess'"), (6, Cause::Toml(_))));
    assert_eq!(fault("tab = 'triangles'", ""), (5, Cause::MissingKey("tab".into())));
    assert_eq!(fault("..#", "..o"), (10, Cause::NotATriangle("o".into())));
    assert_eq!(
        fault("version = 1", "version = 2\nnew = 1"),
        (2, Cause::LessonVersion { found: 2, known: 1 })
    );
}

#[test]
fn a_step_is_appended_and_the_rest_stays_as_it_is() {
    let rng = &mut Rng::with_seed(3);
    for (kind, before) in Kind::ALL.repeat(100).into_iter().zip(["", LESSON].into_iter().cycle()) {
        let puzzle = random_puzzle(kind, rng);
        let after = append(before, "New", "It's \"odd\"", &puzzle).unwrap();
        let step = read(&after).unwrap().steps.pop().unwrap();
        assert!(after.starts_with(before));
        assert_eq!(
            (step.caption.get("en").as_str(), step.expect, step.puzzle),
            ("It's \"odd\"", puzzle.holds(), puzzle)
        );
    }
}
