//! Everything that needs no terminal.

use std::io::{Read, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::binary::RULEBENCH;
use crate::deadline::{self, DEADLINE};

const VALID: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

pub struct Run {
    pub status: i32,
    pub output: String,
    pub errors: String,
}

fn command(arguments: &str) -> std::process::Command {
    let mut command = std::process::Command::new(RULEBENCH);
    command
        .args(["--lang", "en"].iter().filter(|_| !arguments.contains("--lang")))
        .args(arguments.split_whitespace());
    command
}

pub fn run(arguments: &str, input: impl Into<Vec<u8>>) -> Run {
    let mut command = assert_cmd::Command::from_std(command(arguments));
    let ended = command.write_stdin(input).timeout(DEADLINE).output().expect("it runs");
    let [output, errors] =
        [ended.stdout, ended.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Run { status: ended.status.code().expect("a status"), output, errors }
}

pub fn report(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&run(&format!("check {arguments} --json"), input).output).expect("one object")
}

#[test]
fn a_verdict_a_line_and_the_status_of_the_worst() {
    let invalid = VALID.replacen('5', "8", 1);
    for (arguments, input, output, status) in [
        ("sudoku", VALID, "true\n", 0),
        ("sudoku -", &format!("{invalid}\n{VALID}\n"), "false\ntrue\n", 1),
        ("sudoku", &format!("{VALID}\n{}\n", &VALID[1..]), "true\n", 2),
        (
            "sudoku --solutions",
            &format!("{VALID}\n{invalid}\n1..............."),
            "true\tone\nfalse\tnone\ntrue\tmany\n",
            1,
        ),
        ("sudoku --box 3x2", &format!("{:.<36}", "1............1"), "false\n", 1),
        ("dominoes", "0-6\n6-0\n", "false\n", 1),
        ("dominoes --lines", "0-6\n6-0\n", "true\ntrue\n", 0),
        ("dominoes --explain", "0-6 6-0", "false\tIllegal at tile 2: 6-0 was already played as tile 1.\n", 1),
        (
            "dominoes --explain --lang de",
            "0-6 1-2",
            "false\tUngültig bei Stein 2: Noch ist keine 1 oder 2 im Spiel.\n",
            1,
        ),
        ("dominoes", "Game 1: 0-6\nGame 2: 6-0 0-6\n", "true\nfalse\n", 1),
        ("sudoku", &format!("{VALID}\n# entries: r1c3=5\n"), "true\n", 0),
        ("triangles", "#.#\n\n.#.\n...\n.#.\n", "true\nfalse\n", 1),
        ("triangles --lines", "#.#", "", 2),
        ("triangles missing.txt -", "#.#", "true\n", 2),
    ] {
        let ended = run(&format!("check {arguments}"), input);
        assert_eq!((ended.output.as_str(), ended.status), (output, status), "{arguments}: {}", ended.errors);
        assert_eq!(ended.errors.is_empty(), status < 2);
    }
}

#[test]
fn the_json_fields() {
    assert_eq!(
        report("sudoku", "1...\n....\n1...\n...4"),
        json!({"valid": false, "box": [2, 2], "board": [[1, 0, 0, 0], [0, 0, 0, 0], [1, 0, 0, 0], [0, 0, 0, 4]],
            "conflicts": [{"unit": "column", "index": 1, "value": 1, "cells": [[1, 1], [3, 1]]}]})
    );
    let solved = report("sudoku --solutions", VALID);
    assert_eq!(
        (&solved["solutions"], &solved["solution"][0]),
        (&json!("one"), &json!([5, 3, 4, 6, 7, 8, 9, 1, 2]))
    );
    let impossible = report("sudoku --solutions", ".123\n....\n4...\n....");
    assert_eq!(
        [&impossible["valid"], &impossible["solutions"], &impossible["solution"], &impossible["culprits"]],
        [&json!(true), &json!("none"), &json!(null), &json!([[1, 2], [1, 3], [1, 4], [3, 1]])]
    );
    assert_eq!(
        report("dominoes", "6-6 6-5 3-0 5-3"),
        json!({"valid": false, "tiles": 4, "illegal": {"position": 3, "reason": "no_open_end", "because": []},
            "placement": [{"on": null, "by": null}, {"on": 1, "by": 6}], "can_open": [5, 6]})
    );
    assert_eq!(
        report("dominoes", "0-6 6-0")["illegal"],
        json!({"position": 2, "reason": "duplicate", "because": [1]})
    );
    assert_eq!(report("dominoes", &format!("0-{}", u128::MAX))["can_open"], json!([0, u128::MAX]));
    assert_eq!(
        report("triangles", "#..\n.#."),
        json!({"valid": true, "cells": [[1, 1], [2, 2]], "axes": ["falling"]})
    );
}

#[test]
fn byte_order_marks_and_utf_16_are_read() {
    let text = "\u{feff}Spiel für zwei\r\n6–6 6–5";
    let little: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<_> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.into(), little, big, b"Spiel f\xfcr zwei\n6-6 6-5".to_vec()] {
        assert!(run("check dominoes --explain", bytes).output.starts_with("true\tBoth tiles"));
    }
}

#[test]
fn an_error_names_its_place_and_quotes_safely() {
    let errors = run("check triangles", "#..\n.\x1b.\n..#").errors;
    assert_eq!(errors, "rulebench: standard input, line 2, column 2: “�” is neither . nor #\n  │ .�.\n");
}

#[test]
fn a_game_that_fails_where_a_line_begins_suggests_lines() {
    assert!(run("check dominoes --explain", "0-6\n6-0").output.ends_with("add --lines.\n"));
    assert!(!run("check dominoes --explain", "0-6 6-0").output.contains("--lines"));
}

#[test]
fn a_file_of_another_kind_is_named_as_that() {
    assert!(run("check sudoku", "6-6 6-5 5-3").errors.contains("This looks like Five Up"));
    assert!(run("check dominoes --lang de", VALID).errors.contains("Das sieht nach Sudoku aus"));
}

#[test]
fn a_lesson_in_another_encoding_is_refused_at_its_first_bad_byte() {
    let ended = run(
        "check lesson",
        b"version = 1\ntitle = 'F\xfcr alle'\n[[step]]\ntab = 'dominoes'\npuzzle = '0-6'\n",
    );
    assert!(ended.status == 2 && ended.errors.contains("line 2, column 11: the file is not UTF-8"));
}

#[test]
fn endless_input_is_refused_at_the_limit() {
    let mut child = deadline::start(command("check lesson").stdin(Stdio::piped()));
    let mut input = child.stdin.take().unwrap();
    deadline::in_time(move || while input.write_all(&[b'#'; 1 << 16]).is_ok() {});
    let ended = deadline::finish(child);
    assert!(
        ended.status.code() == Some(2) && String::from_utf8_lossy(&ended.stderr).contains("limit of 16 MiB")
    );
}

#[test]
fn solutions_come_in_order_and_up_to_the_first_error() {
    let rng = &mut fastrand::Rng::with_seed(1);
    let kinds = [
        ("1234341221434321", "true\tone\n"),
        ("1...............", "true\tmany\n"),
        ("11..............", "false\tnone\n"),
    ];
    let mut input = String::new();
    let mut expected = String::new();
    for _ in 0..5000 {
        let (board, line) = rng.choice(kinds).unwrap();
        input += &format!("\"{board}\",");
        expected += line;
    }
    let run = run("check sudoku --solutions", format!("[{input} null]"));
    assert_eq!((run.status, run.output), (2, expected));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = deadline::start(command("check sudoku --json").stdin(Stdio::piped()));
    let mut input = child.stdin.take().unwrap();
    let mut output = child.stdout.take().unwrap();
    deadline::in_time(move || input.write_all(format!("{VALID}\n").repeat(5000).as_bytes())).unwrap();
    deadline::in_time(move || output.read_exact(&mut [0; 10])).unwrap();
    let ended = deadline::finish(child);
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_lesson_is_checked_for_wrong_verdicts_and_long_captions() {
    assert_eq!(run("check lesson assets/workshop.toml", "").status, 0);
    assert_eq!(run("check lesson tests/program/stored-1/lesson.toml", "").status, 0);
    assert_eq!(run("check lesson tests/program/stored-2/lesson.toml", "").status, 0);
    let lesson = "version = 1\ntitle = 'T'\n[[step]]\ntab = 'dominoes'\npuzzle = '0-6 6-0'\nexpect = true\n";
    let ended = run("check lesson", format!("{lesson}caption = '{}'", "many words ".repeat(25)));
    assert_eq!(ended.status, 1);
    assert!(
        ended.output.contains("line 3, step 1: the step expects") && ended.output.contains("takes 4 lines")
    );
}

#[test]
fn a_text_or_notes_of_several_pages_are_a_warning_that_leaves_the_status_alone() {
    let lesson = |lines: usize| {
        let text = "line\\n".repeat(lines);
        format!("version = 2\ntitle = 'T'\n[[step]]\ntext = \"{text}\"\nnotes = \"{text}\"")
    };
    let ended = run("check lesson", lesson(30));
    assert_eq!((ended.status, ended.output.as_str()), (0, "true\n"));
    assert!(ended.errors.contains("step 1: warning: the text (en) takes 2 pages"), "{}", ended.errors);
    let report: Value = serde_json::from_str(&run("check lesson --json", lesson(21)).output).unwrap();
    assert_eq!(report["warnings"], json!([{ "step": 1, "line": 3, "problem": "long_notes" }]));
    assert_eq!(
        run("check lesson", lesson(20)).errors + &run("check lesson assets/workshop.toml", "").errors,
        ""
    );
}

#[test]
fn without_a_terminal_the_editor_points_to_check() {
    let ended = run("", "");
    assert!(ended.status == 2 && ended.errors.contains("rulebench check"));
}

#[test]
fn help_version_and_completions() {
    assert!(run("--help", "").output.contains("Examples:"));
    assert!(run("check --help --lang de", "").output.contains("Optionen"));
    assert!(run("--version", "").output.contains(env!("CARGO_PKG_VERSION")));
    assert!(run("completions bash", "").output.contains("--solutions"));
}

#[test]
fn the_manual_page_has_every_subcommand_and_flag_of_the_help() {
    for (language, commands, heading) in
        [("en", "Commands:", ".SH COMMANDS"), ("de", "Befehle:", ".SH BEFEHLE")]
    {
        let page = run(&format!("man --lang {language}"), "").output.replace(r"\-", "-");
        assert!(page.contains(".TH RULEBENCH 1") && page.contains(heading), "{page}");
        assert!(page.contains("~/.local/state/rulebench") && page.contains("NO_COLOR"), "{page}");
        let help = run(&format!("--help --lang {language}"), "").output;
        let listed =
            help.lines().skip_while(|&line| line != commands).skip(1).take_while(|line| !line.is_empty());
        let names = Vec::from_iter(
            listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).filter(|it| !it.is_empty()),
        );
        assert!(names.contains(&"judge") && names.contains(&"man"), "{help}");
        for name in names {
            let start = format!("rulebench {name} ");
            let part = page.split(".SS \"").find(|part| part.starts_with(&start)).expect(name);
            let help = run(&format!("{name} --help --lang {language}"), "").output;
            let flags = help.lines().filter_map(|line| line.strip_prefix("      --")?.split(' ').next());
            for flag in flags.filter(|flag| !["lang", "theme"].contains(flag)) {
                assert!(part.contains(&format!(r"\fB--{flag}\fR")), "{name} --{flag}");
            }
        }
    }
}

#[test]
fn a_board_without_exactly_one_solution_has_no_level_and_no_steps() {
    for (start, line, solutions) in [
        ("11", "false\tno level: no solution\n", "none"),
        ("12345678.........9", "true\tno level: no solution\n", "none"),
        ("1", "true\tno level: several solutions\n", "many"),
    ] {
        let board = format!("{start:.<81}");
        assert_eq!(run("check sudoku --steps", board.clone()).output, line);
        let report = report("sudoku --steps", &board);
        assert_eq!(
            [&report["level"], &report["steps"], &report["solutions"]],
            [&Value::Null, &json!([]), &json!(solutions)]
        );
        assert!(report.get("level").is_some());
    }
}

#[test]
fn the_steps_lead_to_the_solution_in_json_and_in_sentences() {
    let board = "...342.6.8.1.....54.....3....9.56....7...........39..1.......57...21....3.2......";
    let mut report = report("sudoku --steps --solutions", board);
    let steps = report["steps"].as_array().unwrap().clone();
    let sentences = run("check sudoku --steps", board).output;
    assert!(
        sentences.starts_with("true\thard\n   1. The only place")
            && sentences.lines().count() == steps.len() + 1
    );
    let titled = run("check sudoku --steps", format!("# title: Monday\n{board}")).output;
    assert_eq!(titled.lines().nth(1), Some("      Monday"));
    for (step, sentence) in steps.iter().zip(sentences.lines().skip(1)) {
        assert!(sentence.contains(&format!("({}", step["technique"].as_str().unwrap().replace('_', " "))));
        let [row, column, value] =
            serde_json::from_value::<[usize; 3]>(step.get("places").unwrap_or(&step["removes"][0]).clone())
                .unwrap();
        assert!(sentence.contains(&format!("r{row}c{column}")), "{sentence}");
        if step.get("places").is_some() {
            report["board"][row - 1][column - 1] = value.into();
        }
        assert!(step["technique"] != "chain" || step["removes"] == json!([step["chain"][0]]));
    }
    assert_eq!((&report["board"], &report["level"]), (&report["solution"], &json!("hard")));
}
