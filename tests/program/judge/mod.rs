//! `judge` and `starter`, with real programs.

mod solutions;

use std::process::Command;

use serde_json::Value;

const RULEBENCH: &str = env!("CARGO_BIN_EXE_rulebench");

struct Judged {
    status: i32,
    output: String,
    errors: String,
}

impl Judged {
    fn json(&self) -> Value {
        serde_json::from_str(&self.output).expect("one object")
    }
}

fn command(arguments: &str, program: &[&str]) -> Command {
    let mut command = Command::new(RULEBENCH);
    command.args(["--lang", "en"].iter().filter(|_| !arguments.contains("--lang")));
    command.arg("judge").args(arguments.split(' ')).arg("--").args(program);
    command
}

fn judge(arguments: &str, program: &[&str]) -> Judged {
    let ended = command(arguments, program).output().expect("it runs");
    let [output, errors] = [ended.stdout, ended.stderr].map(|it| String::from_utf8(it).expect("text"));
    Judged { status: ended.status.code().expect("a status"), output, errors }
}

/// `check` exits with 1 if any answer is false, which must not count as a crash.
#[test]
fn a_right_program_is_told_how_many_puzzles_it_passed() {
    let judged =
        judge("dominoes --timeout 100", &[RULEBENCH, "check", "dominoes", "--lines", "--lang", "de"]);
    let count: Option<usize> = judged.output.split(' ').find_map(|word| word.parse().ok());
    assert!(judged.output.contains("passed all") && count > Some(10_000), "{}", judged.output);
    assert_eq!((judged.status, judged.errors.as_str()), (0, ""));
}

#[test]
fn what_cannot_be_done_is_refused_with_status_2() {
    for (arguments, program, cause) in [
        ("triangles", "no-such\x1b[2J-program", "no such file"),
        ("triangles --timeout 0", RULEBENCH, "seconds above 0"),
        ("triangles --timeout NaN", RULEBENCH, "seconds above 0"),
        ("triangles --timeout 1e30", RULEBENCH, "seconds above 0"),
        ("triangles --show", RULEBENCH, "needs a terminal"),
    ] {
        let judged = judge(arguments, &[program]);
        assert!(judged.errors.contains(cause) && !judged.errors.contains('\x1b'), "{}", judged.errors);
        assert_eq!((judged.status, judged.output.as_str()), (2, ""));
    }
}

#[test]
fn a_starter_names_its_input_its_output_and_how_to_judge_it() {
    for (arguments, parts) in [
        (
            "sudoku javascript --lang en",
            ["// Input: board", "// Output: ", "judge sudoku --", "isValid(board)"],
        ),
        (
            "dominoes python --lang de",
            ["# Eingabe: tiles", "# Ausgabe: ", "judge dominoes --", "is_legal(tiles)"],
        ),
        (
            "triangles python --lang en",
            ["# Input: rows", "# Output: ", "judge triangles --", "is_aligned(rows)"],
        ),
    ] {
        let printed = Command::new(RULEBENCH).arg("starter").args(arguments.split(' ')).output().unwrap();
        let starter = String::from_utf8(printed.stdout).unwrap();
        assert!(parts.iter().all(|part| starter.contains(part)), "{starter}");
    }
}

#[test]
fn the_starters_run_as_printed_pass_when_right_and_are_exposed_when_not() {
    let folder = tempfile::tempdir().unwrap();
    for language in solutions::LANGUAGES.iter().filter(|it| it.is_installed()) {
        for (kind, right, [piece, mistake]) in language.bodies {
            let report = |body: Option<&str>| {
                let path = language.write(folder.path(), kind, body).unwrap();
                let program = [language.interpreter, path.to_str().unwrap()];
                judge(&format!("{kind} --json --timeout 100"), &program).json()
            };
            assert_eq!(report(Some(right))["agrees"], true, "{} {kind}", language.name);
            // The starters differ only in their names and comments.
            if kind == "triangles" {
                assert_eq!(report(None)["got"], true, "{}", language.name);
                assert_eq!(report(Some(&right.replace(piece, mistake)))["pitfall"], "rounding");
            }
        }
    }
}

#[cfg(unix)]
mod scripts {
    use std::fs::File;
    use std::io::{BufRead, BufReader, Read};
    use std::process::Stdio;

    use rustix::process::{Pid, Signal, kill_process};

    use serde_json::json;

    use super::*;
    use crate::home::Home;

    fn script(arguments: &str, script: &str) -> Judged {
        judge(arguments, &["sh", "-c", script])
    }

    #[test]
    fn a_wrong_answer_is_shown_with_its_reason_and_as_json() {
        let always_true = ["sed", "s/.*/TRUE/"];
        let judged = judge("triangles --json", &always_true);
        let expected = json!({
            "agrees": false, "tried": 7, "puzzle": ["#", ".", "#"], "expected": false, "got": true,
            "pitfall": null, "skipped": 0, "erratic": false, "stderr": "",
        });
        assert_eq!((judged.status, judged.json()), (1, expected));

        let text = judge("dominoes", &always_true).output;
        for part in ["says true", "right answer is false", "[[0,0],[0,0]]", "✗ Illegal at tile 2"] {
            assert!(text.contains(part), "{text}");
        }
        assert!(judge("triangles --lang de", &always_true).output.contains("richtig ist aber false"));
    }

    #[test]
    fn a_legal_game_is_shown_with_the_place_of_each_tile() {
        let text = judge("dominoes", &["sed", r"s/^\[\[.,.\]\]$/1/; t; s/.*/0/"]).output;
        assert!(text.contains("[[0,0],[0,1]]") && text.contains("0-1 on the 0 of 0-0"), "{text}");
    }

    #[test]
    fn each_misbehaviour_gets_its_own_message_as_plain_text() {
        for (program, got, message) in [
            (r"printf 'first\nlast \033[2J words' >&2; exit 3", "crash", "exit status 3"),
            (r"printf 'first\nlast \033[2J words' >&2; exit 3", "crash", "first\n    last \u{fffd}[2J words"),
            ("kill -9 $$", "crash", "signal 9"),
            (
                r"printf 'x = \033]0;title\007\n'; sed s/.*/true/",
                "unreadable",
                "debug prints to standard error",
            ),
            ("sed s/.*/undefined/", "unreadable", "“undefined”, which is no answer"),
            ("echo true", "unreadable", "too few answers: 1 instead of 2"),
            ("sed s/.*/true/; echo 1", "unreadable", "too many answers: 2 instead of 1"),
            ("yes true", "unreadable", "more than 16 MiB"),
        ] {
            let Judged { status, output, .. } = script("triangles", program);
            assert!(status == 1 && output.contains(message), "{program}: {output}");
            assert!(!output.contains(['\x1b', '\x07']), "{output:?}");
            assert_eq!(script("triangles --json", program).json()["got"], got, "{program}");
        }
    }

    #[test]
    fn a_puzzle_that_fails_only_after_another_lists_that_one() {
        let right_only_once =
            format!("read -r line; echo \"$line\" | '{RULEBENCH}' check triangles; sed s/.*/false/");
        let report = script("triangles --json", &right_only_once).json();
        assert_eq!((&report["after"], &report["puzzle"]), (&json!([["#", "#"]]), &json!(["##."])));
        assert!(script("triangles", &right_only_once).output.contains("carries state"));
    }

    #[test]
    fn full_pipes_hold_nothing_up() {
        let noisy =
            format!("yes noise | head -n 500000 >&2; '{RULEBENCH}' check dominoes --lines; sleep 60 &");
        assert_eq!(script("dominoes --json --timeout 50", &noisy).json()["agrees"], true);
    }

    /// A subreaper inherits orphans as process 1 does, and stays one after `exec`.
    #[cfg(target_os = "linux")]
    #[test]
    fn orphans_of_the_program_do_not_disturb_the_judge() {
        let as_a_subreaper = "import ctypes, os, sys; ctypes.CDLL(None).prctl(36, 1, 0, 0, 0); os.execv(sys.argv[1], sys.argv[1:])";
        let judge = command("triangles --json", &["sh", "-c", "sleep 60 & sed s/.*/true/"]);
        let ended =
            Command::new("python3").args(["-c", as_a_subreaper, RULEBENCH]).args(judge.get_args()).output();
        let Ok(ended) = ended else { return eprintln!("Python is not installed") };
        assert!(String::from_utf8_lossy(&ended.stdout).contains(r#""got":true"#), "{ended:?}");
    }

    #[test]
    fn arguments_reach_the_program_as_they_are() {
        let output = judge("triangles", &["echo", "$HOME; *", "--json"]).output;
        assert!(output.contains("“$HOME; * --json”"), "{output}");
    }

    /// Judges a program whose child holds a named pipe, which closes only when both have ended.
    fn with_a_child(arguments: &str, signal: Option<Signal>) -> (Option<i32>, String) {
        let home = Home::new();
        assert!(Command::new("mkfifo").arg(home.path("pipe")).status().expect("mkfifo").success());
        let program = ["sh", "-c", "exec >pipe; (echo started; sleep 30; echo survived) & wait"];
        let mut command = command(arguments, &program);
        let judge = command.current_dir(home.path("")).stdout(Stdio::piped()).spawn().expect("it starts");
        let (mut pipe, mut said) =
            (BufReader::new(File::open(home.path("pipe")).expect("it opens")), String::new());
        pipe.read_line(&mut said).expect("a line");
        if let Some(signal) = signal {
            kill_process(Pid::from_child(&judge), signal).expect("it still runs");
        }
        pipe.read_to_string(&mut said).expect("the rest");
        assert_eq!(said, "started\n");
        let ended = judge.wait_with_output().expect("it ends");
        (ended.status.code(), String::from_utf8_lossy(&ended.stdout).into_owned())
    }

    #[test]
    fn a_timeout_or_a_signal_ends_the_program_and_its_children() {
        let (status, output) = with_a_child("triangles --timeout 1.5", None);
        assert!(status == Some(1) && output.contains("no answer to this puzzle within 1.5 s"), "{output}");
        for (signal, status) in [(Signal::INT, 130), (Signal::TERM, 143), (Signal::HUP, 129)] {
            assert_eq!(with_a_child("triangles --timeout 100", Some(signal)), (Some(status), String::new()));
        }
    }

    #[test]
    fn ctrl_z_stops_the_program_and_its_clock() {
        let home = Home::new();
        assert!(Command::new("mkfifo").arg(home.path("pipe")).status().unwrap().success());
        let program = "[ -e pid ] || { echo $$ >pid; cat pipe; }; sed s/.*/true/";
        let mut command = command("triangles --json --timeout 3", &["sh", "-c", program]);
        let judge = command.current_dir(home.path("")).stdout(Stdio::piped()).spawn().unwrap();
        // The first run lasts for as long as this is open.
        let pipe = File::create(home.path("pipe")).unwrap();
        kill_process(Pid::from_child(&judge), Signal::TSTP).unwrap();
        std::thread::sleep(std::time::Duration::from_secs(4));
        let state =
            Command::new("ps").args(["-o", "state=", "-p", home.read("pid").trim()]).output().unwrap();
        kill_process(Pid::from_child(&judge), Signal::CONT).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(100));
        drop(pipe);
        let report: Value = serde_json::from_slice(&judge.wait_with_output().unwrap().stdout).unwrap();
        assert_eq!((state.stdout.first(), &report["got"]), (Some(&b'T'), &json!(true)));
    }

    #[test]
    fn a_terminal_sees_progress_and_then_the_report() {
        let home = Home::new();
        let mut terminal =
            home.shell("exec \"$0\" judge triangles --timeout 2 -- sh -c 'echo true; sleep 30'");
        terminal.sees("Trying puzzles: 0 of");
        terminal.sees("still running after 2 s");
    }
}
