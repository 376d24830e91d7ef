use super::{Change, Lesson, Reorder, Text, TextKey, Writing, changed, read_lesson, without_steps};
use crate::app::testing::puzzle;
use crate::notation::kinds::{Kind, Puzzle};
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
    read_lesson(source).unwrap()
}

#[test]
fn text_falls_back_to_the_language_given_stays_text_and_keeps_its_indentation() {
    let lesson = read(LESSON);
    assert_eq!(lesson.title.get("en"), "Bahnen");
    assert_eq!(lesson.steps[0].caption.as_ref().unwrap().get("de"), "One\u{fffd}[2J");
    assert_eq!(lesson.steps[0].puzzle().unwrap().kind(), Kind::Triangles);
    assert_eq!(lesson.steps[1].text(TextKey::Text).unwrap().indented("en"), "  if a:\n    return");
    assert_eq!(Vec::from_iter(lesson.steps.iter().map(|step| step.line)), [6, 14]);
}

#[test]
fn each_error_names_its_line_and_cause() {
    let words = Words::new(Language::English);
    for (from, to, line, cause) in [
        ("caption", "captoin", 8, "unknown key “captoin”"),
        ("'Triangles'", "'chess'", 7, "one of sudoku"),
        ("'Triangles'", "Triangles", 7, "not TOML"),
        ("'Bahnen'", "\"Bahnen", 3, "not TOML"),
        ("tab = 'Triangles'", "", 6, "“tab” is missing"),
        ("..#", "..o", 11, "“o”"),
        ("..#", "\n..#", 9, "holds 2"),
        ("version = 1", "version = 5\nnew = 1", 2, "version 5"),
        ("version = 1", "version = '1'", 2, "whole number"),
        ("'Bahnen'", "1", 3, "for each language"),
        ("text =", "ask = 'yes'\ntext =", 15, "true or false"),
        ("text =", "then = 1\ntext =", 15, "in quotes"),
        ("text =", "minutes = 'two'\ntext =", 15, "whole number"),
        ("tab =", "from_zero = true\ntab =", 7, "a step that has “text”"),
        ("tab =", "countdown = true\ntab =", 7, "a step that has “minutes”"),
        ("tab =", "correct = false\ntab =", 7, "a step that has “question”"),
        ("tab =", "question = 'So?'\ncorrect = 'no'\ntab =", 8, "true or false"),
        ("tab =", "one_by_one = true\ntab =", 7, "not for a step with triangles"),
        (LESSON, "version = 3\ntitle = ''\n[[step]]\nnotes = 'Rest'", 3, "something to show"),
        (LESSON, "version = 3\ntitle = ''\n[[step]]\ncaption = 'So?'\nexpect = true", 3, "“tab” is missing"),
        (LESSON, "version = 1\ntitle = ''", 1, "no [[step]]"),
        (LESSON, "version = 1\ntitle = ''\nstep = 1", 3, "list of steps"),
        (LESSON, &"[".repeat(1_000_001), 1, "limit of 1000000"),
    ] {
        for line_end in ["\n", "\r\n"] {
            let error = read_lesson(&LESSON.replace(from, to).replace('\n', line_end)).unwrap_err();
            assert!(error.line == line && words.cause(&error.cause).contains(cause), "{cause}: {error:?}");
        }
    }
}

fn write(step: usize, text_key: TextKey, language: &'static str, text: &'static str) -> Change<'static> {
    Change::Write { step, text_key, writing: Writing { language, unnamed: "en" }, text }
}

/// Each case is a change, a piece of the lesson, and what that piece becomes. All the rest must stay.
#[track_caller]
fn assert_changes(lesson: &str, cases: &[(Change, &str, &str)]) {
    for (change, before, after) in cases {
        for line_end in ["\n", "\r\n"] {
            let source = lesson.replace('\n', line_end);
            let expected = lesson.replace(before, after);
            assert_eq!(
                changed(&source, std::slice::from_ref(change)),
                Some(expected.replace('\n', line_end))
            );
        }
    }
}

#[test]
fn a_change_of_words_keeps_comments_order_line_ends_and_the_other_language() {
    let caption = "caption = \"One\\u001b[2J\" # keep it short\n";
    assert_changes(
        LESSON,
        &[
            (write(0, TextKey::Caption, "en", "Two"), "One\\u001b[2J", "Two"),
            (write(0, TextKey::Caption, "en", ""), caption, "# keep it short\n"),
            (
                write(0, TextKey::Caption, "de", "Eins"),
                caption,
                &(caption.replace(" =", ".en =") + "caption.de = \"Eins\"\n"),
            ),
            (write(1, TextKey::Title, "de", "Kode"), "'Programm'", "\"Kode\""),
            (
                write(1, TextKey::Notes, "de", "Langsam"),
                "[step.title]",
                "notes.de = \"Langsam\"\n[step.title]",
            ),
        ],
    );
}

#[test]
fn a_new_puzzle_keeps_the_old_ones_form_and_the_comments_at_its_verdict() {
    let lesson = "version = 2\ntitle = 'L'\n[[step]]\ntab = 'Sudoku'\npuzzle = \"1200000000000000\"
[[step]]\ntab = 'dominoes'\n# checked\n  expect = true\npuzzle = \"6-6\"\n";
    let board = &puzzle(Kind::Sudoku, "13..............");
    let game = &puzzle(Kind::Dominoes, "6-6 6-");
    assert_changes(
        lesson,
        &[
            (Change::Puzzle { step: 0, puzzle: board }, "12", "13"),
            (
                Change::Puzzle { step: 1, puzzle: game },
                "  expect = true\npuzzle = \"6-6\"\n",
                "puzzle = \"6-6 6-\"\nunfinished = true\n",
            ),
        ],
    );
}

#[test]
fn the_remarks_inside_a_puzzle_outlast_an_edit() {
    let board = puzzle(Kind::Sudoku, "13..............");
    let own_form = board.text();
    for (old, new, expected) in [
        (
            "# from the paper, 3 May\n12..\n....\n....\n....",
            &board,
            format!("# from the paper, 3 May\n{own_form}"),
        ),
        (
            "Monday\n# box 2x2, symbols 1-4\n12..............\n# entries: r1c3=4",
            &board,
            format!("Monday\n{own_form}"),
        ),
        ("6-6 6-5 # Ada won", &puzzle(Kind::Dominoes, "6-6 6-4"), "# Ada won\n6-6 6-4\n".into()),
        ("#.#\n// too easy", &puzzle(Kind::Triangles, "##."), "// too easy\n##.\n".into()),
    ] {
        assert_eq!(super::rewrite::rewritten(old, new), expected);
    }
}

#[test]
fn steps_in_a_list_stay_there_with_their_comments() {
    let first = "  # Above\n  { text = 'a' }, # beside a\n";
    let second = "  { text = 'b' }, # beside b\n";
    let lesson =
        format!("version = 2\ntitle = 'L'\n# All\nstep = [ # two\n{first}{second}  # End\n] # done\n");
    assert_changes(
        &lesson,
        &[
            (
                Change::Reorder(Reorder::Move { from: 0, to: 1 }),
                &[first, second].concat(),
                &[second, first].concat(),
            ),
            (Change::Reorder(Reorder::Remove(0)), first, ""),
            (Change::Reorder(Reorder::Remove(1)), second, ""),
            (Change::insert(1), second, &format!("  {{}},\n{second}")),
            (write(1, TextKey::Text, "de", "B"), "text = 'b' ", "text.en = 'b' , text.de = \"B\" "),
        ],
    );
}

#[test]
fn a_comment_that_stands_apart_stays_in_its_place() {
    let under_headings = ("\n# About a\n[[step]]\ntext = 'a'\n", " \n[[step]]\ntext = 'b'\n", "", "");
    let in_a_list = ("\n  # About a\n  { text = 'a' },\n", " \n  { text = 'b' },\n", "step = [\n", "]\n");
    for (first, second, start, end) in [under_headings, in_a_list] {
        let lesson =
            format!("version = 2\ntitle = 'L'\n{start}\n# Part one\n{first}# Part two\n{second}{end}");
        let swapped = [format!("{first}# Part two\n{second}"), format!("{second}# Part two\n{first}")];
        for (reorder, before, after) in [
            (Reorder::Remove(0), first, ""),
            (Reorder::Remove(1), second, ""),
            (Reorder::Move { from: 0, to: 1 }, &swapped[0], &swapped[1]),
        ] {
            let lines = |text: &str| {
                Vec::from_iter(text.lines().filter(|it| !it.trim().is_empty()).map(String::from))
            };
            assert_eq!(
                lines(&changed(&lesson, &[Change::Reorder(reorder)]).unwrap()),
                lines(&lesson.replace(before, after))
            );
        }
    }
}

#[test]
fn the_lines_of_a_text_that_were_left_alone_keep_their_tabs_and_spaces() {
    let text = Text::Once("if a:\n\tgo 5\u{a0}km\n".into());
    assert_eq!(text.edited("en", &text.indented("en").replace("a:", "b:")), "if b:\n\tgo 5\u{a0}km\n");
}

#[test]
fn a_step_moves_with_its_comments_and_its_tables() {
    let after = changed(LESSON, &[Change::Reorder(Reorder::Move { from: 1, to: 0 })]).unwrap();
    assert!(after.contains("de = 'Programm'\n\n# The opener\n[[step]]\ntab"), "{after}");
    assert_eq!(read(&after).steps[0].title.as_ref().unwrap().get("en"), "Code");
    assert!(
        matches!(&read(&changed(&after, &[Change::Reorder(Reorder::Remove(1))]).unwrap()).steps[..], [only] if only.puzzle().is_none())
    );
    assert_eq!(changed(LESSON, &[Change::Reorder(Reorder::Remove(2))]), None);
}

#[test]
fn any_puzzle_becomes_a_step_of_any_lesson() {
    let inline = "version = 1\ntitle = 'T'\nstep = [{ text = 'a' }]";
    for start in [LESSON, inline, &without_steps(&Text::Once("New".into()))] {
        for puzzle in
            Kind::ALL.iter().flat_map(|&kind| [Puzzle::example(kind), Puzzle::example(kind).emptied()])
        {
            let after =
                changed(start, &[Change::insert(0), Change::Puzzle { step: 0, puzzle: &puzzle }]).unwrap();
            let step = read(&after).steps.remove(0);
            assert_eq!((step.puzzle(), step.expect), (Some(&puzzle), puzzle.holds()), "{after}");
            assert_eq!(step.unfinished, puzzle.holds().is_none());
        }
    }
}
