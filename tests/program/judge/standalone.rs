//! Starters that test themselves.

use std::process::{Command, Stdio};

use super::solutions::Language;
use super::{FIRST_TRIES, Judged, installed_scripts, judge_code};
use crate::binary::RULEBENCH;
use crate::deadline;

const ENGLISH: &[&str] = &["--standalone", "--lang", "en"];
const GERMAN: &[&str] = &["--standalone", "--lang", "de"];

/// Its input stays open, as under a Run button, and its output is not UTF-8 unless it sees to that.
fn run(language: &Language, code: &str) -> Judged {
    let folder = tempfile::tempdir().expect("a folder");
    let path = language.save(folder.path(), code);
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
        for (kind, _) in FIRST_TRIES {
            let passed = run(language, &language.talking(&language.solved(kind, ENGLISH)));
            assert!(passed.verdict().starts_with("✓ Your program passed all"), "{}", passed.output);
            let failed = run(language, &language.talking(&language.first_try(kind, GERMAN)));
            assert_eq!(failed.verdict(), "✗ Dein Programm hat falsch geantwortet.");
            assert!(failed.says(", denn ") && failed.says("| hello"), "{}", failed.output);
            assert_eq!((passed.status, failed.status), (0, 1));
        }
    }
}

#[test]
fn the_smallest_failure_is_shown() {
    for language in installed_scripts() {
        let judged = run(language, &language.with_body("dominoes", ENGLISH, "return 1"));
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
            let judged = run(language, &language.with_body("triangles", ENGLISH, body));
            assert!(judged.says(words) && judged.verdict().contains(verdict), "{}", judged.output);
            assert_eq!(judged.status, 1);
        }
    }
}

#[test]
fn under_the_judge_it_follows_the_protocol() {
    for language in installed_scripts() {
        let judged =
            judge_code(language, "triangles", &language.talking(&language.solved("triangles", ENGLISH)));
        assert!(judged.verdict().starts_with('✓'), "{}", judged.output);
    }
}

fn python() -> Option<&'static Language> {
    installed_scripts().find(|language| language.name == "python")
}

#[test]
fn python_keeps_its_time_whatever_the_function_does() {
    let Some(python) = python() else { return };
    let deaf = "import signal\nsignal.signal(signal.SIGINT, signal.SIG_IGN)\n";
    let catching = "while True:\n        try:\n            while True: print('again')\n        except: pass";
    for (opening, body, words) in [
        ("", catching, "within 5 s"),
        (deaf, "while True: pass", "within 5 s"),
        ("", "return input()", "Do not use input()"),
        ("", "return sys.stdin.readline()", "neither true nor false"),
    ] {
        let judged = run(python, &(opening.to_owned() + &python.with_body("triangles", ENGLISH, body)));
        assert!(judged.says(words) && judged.status == 1, "{body}: {}{}", judged.output, judged.errors);
        assert!(judged.verdict().starts_with('✗'), "{body}: {}", judged.output);
    }

    let with_own_str =
        python.solved("triangles", ENGLISH).replace("def is_aligned", "str = ''\ndef is_aligned");
    assert_eq!(run(python, &with_own_str).status, 0);
    let asking_first =
        python.solved("triangles", ENGLISH).replace("def is_aligned", "input()\ndef is_aligned");
    assert!(run(python, &asking_first).errors.contains("Do not use input()"));
    let calculating =
        run(python, &python.with_body("triangles", ENGLISH, "return 9 ** 9 ** len('a huge number')"));
    assert!(
        calculating.status == 1 && calculating.errors.contains("in is_aligned"),
        "{}",
        calculating.errors
    );
}

#[test]
fn a_notebook_is_left_as_it_was_and_ctrl_c_is_no_timeout() {
    let Some(python) = python() else { return };
    let notebook = |code: String| {
        format!(
            "import signal, sys, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
before = sys.stdin, sys.stdout, input
try: exec(compile({code:?}, 'cell', 'exec'))
except BaseException as error: print(type(error).__name__)
print('as it was:', before == (sys.stdin, sys.stdout, input), len(sys._current_frames()))"
        )
    };
    let with_body = |body| python.with_body("triangles", ENGLISH, body);
    let mut cases = vec![
        (python.solved("triangles", ENGLISH), "puzzles. as it was: True 1"),
        (with_body("while True: print('again')"), "too slow. SystemExit as it was: True 1"),
    ];
    if cfg!(unix) {
        let ctrl_c =
            "signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)\n    while True: pass";
        cases.push((with_body(ctrl_c), "KeyboardInterrupt as it was: True 1"));
    }
    for (code, words) in cases {
        let judged = run(python, &notebook(code));
        assert!(judged.says(words), "{}{}", judged.output, judged.errors);
    }
}
