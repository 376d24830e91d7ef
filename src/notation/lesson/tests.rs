use super::{Body, Change, Field, Lesson, Text, changed, without_steps};
use crate::kinds::{Kind, Puzzle};
use crate::wording::{Language, Words};

const LESSON: &str = "# For Monday
version = 1
title.de = 'Bahnen'

# The opener
[[step]]
tab = 'Triangles'
caption = \"One\\u001b[2J\" # keep it short
puzzle = '''
#..
..#
'''

[[step]]
text = \"\\n  if a:\\n\\treturn\"
[step.title]
en = 'Code'
de = 'Programm'
";

fn read(source: &str) -> Lesson {
    Words::new(Language::English).read_lesson(source).unwrap()
}

#[test]
fn text_falls_back_to_the_language_given_stays_text_and_keeps_its_indentation() {
    let lesson = read(LESSON);
    assert_eq!(lesson.title.get("en"), "Bahnen");
    assert_eq!(lesson.steps[0].caption.as_ref().unwrap().get("de"), "One\u{fffd}[2J");
    assert_eq!(lesson.steps[0].puzzle().unwrap().kind(), Kind::Triangles);
    assert_eq!(lesson.steps[1].text(Field::Text).unwrap().indented("en"), "  if a:\n    return");
    assert_eq!(Vec::from_iter(lesson.steps.iter().map(|step| step.line)), [6, 14]);
}

#[test]
fn each_error_names_its_line_and_cause() {
    let words = Words::new(Language::English);
    for (from, to, line, cause) in [
        ("caption", "captoin", 8, "unknown key “captoin”"),
        ("'Triangles'", "'chess'", 7, "one of sudoku"),
        ("'Triangles'", "Triangles", 7, "not TOML"),
        ("tab = 'Triangles'", "", 6, "“tab” is missing"),
        ("..#", "..o", 11, "“o”"),
        ("..#", "\n..#", 9, "holds 2"),
        ("version = 1", "version = 3\nnew = 1", 2, "version 3"),
        ("version = 1", "version = '1'", 2, "whole number"),
        ("'Bahnen'", "1", 3, "for each language"),
        ("text =", "ask = 'yes'\ntext =", 15, "true or false"),
        ("text =", "then = 1\ntext =", 15, "in quotes"),
        ("text =", "tab = 'sudoku'\ntext =", 16, "either"),
        ("tab =", "one_by_one = true\ntab =", 7, "not for a step with triangles"),
        (LESSON, "version = 1\ntitle = ''", 1, "no [[step]]"),
        (LESSON, "version = 1\ntitle = ''\nstep = 1", 3, "list of steps"),
        (LESSON, &"[".repeat(1_000_001), 1, "limit of 1000000"),
    ] {
        let error = words.read_lesson(&LESSON.replace(from, to)).unwrap_err();
        assert!(error.line == line && error.cause.contains(cause), "{cause}: {error:?}");
    }
}

#[test]
fn a_change_keeps_comments_order_and_the_other_language() {
    let write = |step, field, text| Change::Write { step, field, language: "de", text };
    let after = changed(LESSON, &[write(0, Field::Caption, "Eins"), write(1, Field::Title, "Kode")]).unwrap();
    let expected = LESSON.replace("One\\u001b[2J", "Eins").replace("'Programm'", "\"Kode\"");
    assert_eq!(after, expected);
}

#[test]
fn a_step_moves_with_its_comments_and_its_tables() {
    let after = changed(LESSON, &[Change::Move { from: 1, to: 0 }]).unwrap();
    assert!(after.contains("de = 'Programm'\n\n# The opener\n[[step]]\ntab"), "{after}");
    assert_eq!(read(&after).steps[0].title.as_ref().unwrap().get("en"), "Code");
    assert!(
        matches!(&read(&changed(&after, &[Change::Remove(1)]).unwrap()).steps[..], [only] if matches!(only.body, Body::Text(_)))
    );
    assert_eq!(changed(LESSON, &[Change::Remove(2)]), None);
}

#[test]
fn any_puzzle_becomes_a_step_of_any_lesson() {
    let inline = "version = 1\ntitle = 'T'\nstep = [{ text = 'a' }]";
    for start in [LESSON, inline, &without_steps(&Text::Once("New".into()))] {
        for puzzle in
            Kind::ALL.iter().flat_map(|&kind| [Puzzle::example(kind), Puzzle::example(kind).emptied()])
        {
            let after =
                changed(start, &[Change::Insert(0), Change::Puzzle { step: 0, puzzle: &puzzle }]).unwrap();
            let step = read(&after).steps.remove(0);
            assert_eq!((step.puzzle(), step.expect), (Some(&puzzle), puzzle.holds()), "{after}");
            assert_eq!(step.unfinished, puzzle.holds().is_none());
        }
    }
}
