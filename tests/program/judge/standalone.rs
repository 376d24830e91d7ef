//! Starters that test themselves.

use std::process::{Command, Stdio};

use super::solutions::Language;
use super::{Judged, RULEBENCH, installed_scripts, judge_files};
use crate::deadline;

/// Its input stays open, as under a Run button, and its output is not UTF-8 unless it sees to that.
fn run(language: &Language, kind: &str, locale: &str, body: &str) -> Judged {
    let folder = tempfile::tempdir().expect("a folder");
    let path = language.write(folder.path(), kind, &["--standalone", "--lang", locale], body);
    let mut command = Command::new(language.tool);
    command.arg(path).env("PYTHONIOENCODING", "cp1252").stdin(Stdio::piped());
    Judged::from(deadline::finish(deadline::start(&mut command)))
}

#[test]
fn each_is_under_100_kb_with_room_for_a_solution() {
    for kind in ["sudoku", "dominoes", "triangles"] {
        for (language, locale) in [("python", "en"), ("javascript", "de")] {
            let arguments = ["starter", kind, language, "--standalone", "--lang", locale];
            let size = Judged::of(Command::new(RULEBENCH).args(arguments)).output.len();
            assert!((50_000..96_000).contains(&size), "{kind} {language}: {size}");
        }
    }
    let refused = Judged::of(Command::new(RULEBENCH).args(["starter", "sudoku", "c", "--standalone"]));
    assert!(refused.status == 2 && refused.errors.contains("python"), "{}", refused.errors);
}

#[test]
fn a_right_function_passes_and_a_wrong_one_is_told_why() {
    for language in installed_scripts() {
        for (kind, right, [piece, mistake]) in language.bodies {
            let passed = run(language, kind, "en", &format!("{}{right}", language.print));
            assert!(passed.verdict().starts_with("✓ Your program passed all"), "{}", passed.output);
            let failed =
                run(language, kind, "de", &format!("{}{}", language.print, right.replace(piece, mistake)));
            assert_eq!(failed.verdict(), "✗ Dein Programm hat falsch geantwortet.");
            assert!(failed.says(", denn ") && failed.says("| hello"), "{}", failed.output);
            assert_eq!((passed.status, failed.status), (0, 1));
        }
    }
}

#[test]
fn the_smallest_failure_is_shown() {
    for language in installed_scripts() {
        let judged = run(language, "dominoes", "en", "return 1");
        assert!(
            judged.says("tiles = [[0,0],[0,0]]") && judged.says("0-0 was already played"),
            "{}",
            judged.output
        );
    }
}

#[test]
fn a_function_that_misbehaves_is_told_what_it_did() {
    for language in installed_scripts() {
        let endless = if language.name == "python" { "while True: pass" } else { "for (;;);" };
        let remembering = if language.name == "python" {
            "seen = is_aligned.__dict__; new = str(rows) not in seen; seen[str(rows)] = 1; return new"
        } else {
            "return !(rows in isAligned) && (isAligned[rows] = true);"
        };
        for (body, words, verdict) in [
            (remembering, "from one puzzle to the next", "wrong answer"),
            ("return", "returned nothing (", "returned nothing"),
            ("return 'maybe'", "“maybe”", "neither true nor false"),
            ("return nonsense", "nonsense", "crashed"),
            (endless, "within 5 s", "stuck"),
        ] {
            let judged = run(language, "triangles", "en", body);
            assert!(judged.says(words) && judged.verdict().contains(verdict), "{}", judged.output);
            assert_eq!(judged.status, 1);
        }
    }
}

#[test]
fn under_the_judge_it_follows_the_protocol() {
    for language in installed_scripts() {
        let (folder, (kind, right, _)) = (tempfile::tempdir().unwrap(), language.bodies[2]);
        let path = language.write(folder.path(), kind, &["--standalone"], right);
        let judged = judge_files(
            folder.path(),
            &format!("{kind} {} --timeout 100", path.file_name().unwrap().display()),
        );
        assert!(judged.verdict().starts_with('✓'), "{}", judged.output);
    }
}
