//! Programs that misbehave in every way, as lines of `sh`.

use std::fs::{self, File, Permissions};
use std::io::{BufRead, BufReader, Read};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use rustix::process::{Pid, Signal, kill_process};

use serde_json::json;

use super::*;
use crate::binary::RULEBENCH;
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

    let judged = judge("dominoes", &always_true);
    for part in
        ["said true; the right answer is false, because tile 2 cannot be laid", "[[0,0],[0,0]]", "║ 0 ║"]
    {
        assert!(judged.says(part), "{}", judged.output);
    }
    assert_eq!(judged.verdict(), "✗ Your program gave a wrong answer.");
    assert!(judge("triangles --lang de", &always_true).says("richtig ist false, denn"));
}

#[test]
fn a_board_keeps_its_picture_in_a_small_window_beside_many_prints() {
    for language in ["en", "de"] {
        let judged =
            script(&format!("sudoku --lang {language}"), "seq 100 >&2; echo '✓ done' >&2; sed s/.*/false/");
        assert!(
            judged.verdict().starts_with('✗') && judged.says("┗━━━") && judged.says("│ ✓ done"),
            "{}",
            judged.output
        );
    }
}

#[test]
fn a_large_puzzle_is_not_drawn() {
    let right = format!("'{RULEBENCH}' check dominoes --lines");
    for (longest, words) in [(300, "]]"), (2000, "too large for this window")] {
        let judged =
            script("dominoes --timeout 100", &format!("sed -E 's/.{{{longest},}}/[[0,0],[0,0]]/' | {right}"));
        assert!(judged.verdict().starts_with('✗') && judged.says(words), "{}", judged.output);
        assert!(!judged.output.contains(['╭', '╔']), "{}", judged.output);
        assert_eq!(judged.says("The puzzle:"), longest == 300, "{}", judged.output);
    }
}

#[test]
fn a_legal_game_is_shown_with_the_place_of_each_tile() {
    let judged = judge("dominoes", &["sed", r"s/^\[\[.,.\]\]$/1/; t; s/.*/0/"]);
    assert!(judged.says("[[0,0],[0,1]]") && judged.says("0-1 on the 0 of 0-0"), "{}", judged.output);
}

#[test]
fn each_misbehaviour_gets_its_own_message_as_plain_text() {
    for (program, got, message) in [
        (r"printf 'first\nlast \033[2J words' >&2; exit 3", "crash", "did not start"),
        (r"printf 'first\nlast \033[2J words' >&2; exit 3", "crash", "│ first │ last \u{fffd}[2J words"),
        ("read line && exit 3; true", "crash", "On this puzzle it ended with exit status 3"),
        ("read line && kill -9 $$", "crash", "signal 9, and"),
        ("read line && kill -11 $$", "crash", "signal 11 (a segmentation fault"),
        (r"printf 'x = \033]0;title\007\n'; sed s/.*/true/", "unreadable", "console.error(value)"),
        ("echo $(yes ✓ | head -n 99); sed s/.*/true/", "unreadable", "prints more than its answers"),
        ("sed s/.*/yes/", "unreadable", "it gave “yes”"),
        ("sed s/.*/undefined/", "unreadable", "function returned nothing (undefined)"),
        ("true", "unreadable", "rulebench starter"),
        ("echo true", "unreadable", "too few answers: 1 instead of 2"),
        ("sed s/.*/true/; echo 1", "unreadable", "too many answers: 2 instead of 1"),
        ("yes true", "unreadable", "more than 16 MiB"),
    ] {
        let judged = script("triangles", program);
        assert!(judged.says(message) && judged.verdict().starts_with('✗'), "{program}: {}", judged.output);
        assert!(judged.status == 1 && !judged.output.contains(['\x1b', '\x07', '╲']), "{:?}", judged.output);
        assert_eq!(script("triangles --json", program).json()["got"], got, "{program}");
    }
}

#[test]
fn a_count_that_is_off_on_a_long_line_mentions_its_length() {
    assert!(
        script("sudoku", "fold -w 256 | sed s/.*/true/")
            .says("has 343 characters, and others have up to 68 KB")
    );
    assert!(!script("dominoes", "sed s/.*/true/; echo 1").says("characters"));
}

#[test]
fn a_slow_program_has_not_passed() {
    let slow =
        format!("while read line; do sleep 0.02; echo $line; done | '{RULEBENCH}' check dominoes --lines");
    let judged = script("dominoes --timeout 2", &slow);
    assert_eq!((judged.verdict(), judged.status), ("✗ Your program is too slow.", 1));
    assert!(judged.says("It was right on the") && !judged.says("[["), "{}", judged.output);

    let report = script("dominoes --timeout 2 --json", &slow).json();
    assert_eq!((&report["agrees"], &report["got"]), (&json!(false), &json!("timeout")));
    assert!(report["puzzle"].is_array() && report["expected"].is_boolean(), "{report}");
}

#[test]
fn a_puzzle_that_fails_only_after_another_lists_that_one() {
    let right_only_once =
        format!("read -r line; echo \"$line\" | '{RULEBENCH}' check triangles; sed s/.*/false/");
    let report = script("triangles --json", &right_only_once).json();
    assert_eq!((&report["after"], &report["puzzle"]), (&json!([["#", "#"]]), &json!(["##."])));
    assert!(
        script("triangles", &right_only_once).says(r##"to the next, such as a global variable. ["#","#"]"##)
    );
}

#[test]
fn full_pipes_hold_nothing_up() {
    let noisy = format!("yes noise | head -n 500000 >&2; '{RULEBENCH}' check dominoes --lines; sleep 60 &");
    assert_eq!(script("dominoes --json --timeout 50", &noisy).json()["agrees"], true);
}

/// A subreaper inherits orphans as process 1 does, and stays one after `exec`.
#[cfg(target_os = "linux")]
#[test]
fn orphans_of_the_program_do_not_disturb_the_judge() {
    let as_a_subreaper = "import ctypes, os, sys; ctypes.CDLL(None).prctl(36, 1, 0, 0, 0); os.execv(sys.argv[1], sys.argv[1:])";
    let judge = command("triangles --json", &["sh", "-c", "sleep 60 & sed s/.*/true/"]);
    for python in installed().filter(|language| language.name == "python") {
        let mut command = Command::new(python.tool);
        let judged = Judged::of(command.args(["-c", as_a_subreaper, RULEBENCH]).args(judge.get_args()));
        assert_eq!(judged.json()["got"], true);
    }
}

#[test]
fn arguments_reach_the_program_as_they_are() {
    let output = judge("triangles", &["echo", "$HOME; *", "--json"]).output;
    assert!(output.contains("“$HOME; * --json”"), "{output}");
}

fn named_pipe(home: &Home, name: &str) -> PathBuf {
    assert!(deadline::output(Command::new("mkfifo").arg(home.path(name))).status.success());
    home.path(name)
}

/// Judges a program whose child holds a named pipe, which closes only when both have ended.
fn with_a_child(arguments: &str, signal: Option<Signal>) -> (Option<i32>, String) {
    let home = Home::new();
    let pipe = named_pipe(&home, "pipe");
    let program = ["sh", "-c", "exec >pipe; (echo started; sleep 30; echo survived) & wait"];
    let mut command = command(arguments, &program);
    let judge = deadline::start(command.current_dir(home.path("")));
    let pid = Pid::from_child(&judge);
    deadline::in_time(move || {
        let mut pipe = BufReader::new(File::open(pipe).expect("it opens"));
        let mut said = String::new();
        pipe.read_line(&mut said).expect("a line");
        if let Some(signal) = signal {
            kill_process(pid, signal).expect("it still runs");
        }
        pipe.read_to_string(&mut said).expect("the rest");
        assert_eq!(said, "started\n");
    });
    let ended = deadline::finish(judge);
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
fn ctrl_z_stops_the_programs_and_their_clocks() {
    let home = Home::new();
    let names = ["anna", "ben"];
    for name in names {
        home.write(name, "#!/bin/sh\n[ -e $0.pid ] || { echo $$ >$0.pid; cat $0.pipe; }; sed s/.*/true/");
        fs::set_permissions(home.path(name), Permissions::from_mode(0o755)).unwrap();
    }
    let pipes = names.map(|name| named_pipe(&home, &format!("{name}.pipe")));
    let mut command = Command::new(RULEBENCH);
    command.args("judge triangles --json --timeout 3".split(' ')).args(names).env("RAYON_NUM_THREADS", "2");
    let judge = deadline::start(command.current_dir(home.path("")));
    // The first runs last for as long as these are open.
    let pipes = deadline::in_time(|| pipes.map(|pipe| File::create(pipe).unwrap()));
    kill_process(Pid::from_child(&judge), Signal::TSTP).unwrap();
    std::thread::sleep(std::time::Duration::from_secs(4));
    let state = |name| {
        Judged::of(Command::new("ps").args(["-o", "state=", "-p", home.read(&format!("{name}.pid")).trim()]))
    };
    let states = names.map(|name| state(name).output.chars().next());
    kill_process(Pid::from_child(&judge), Signal::CONT).unwrap();
    std::thread::sleep(std::time::Duration::from_millis(100));
    drop(pipes);
    let reports = Judged::from(deadline::finish(judge)).output;
    assert_eq!((states, reports.matches(r#""got":true"#).count()), ([Some('T'); 2], 2), "{reports}");
}

#[test]
fn a_terminal_sees_progress_and_then_the_report() {
    let home = Home::new();
    let mut terminal = home.shell("exec \"$0\" judge triangles --timeout 2 -- sh -c 'echo true; sleep 30'");
    terminal.sees("Trying puzzles: 0 of");
    terminal.sees("still running after 2 s");
}

#[test]
fn a_tall_terminal_gets_more_of_the_prints_and_a_sign_for_the_rest() {
    let home = Home::new();
    let mut terminal = home.shell("read go; exec \"$0\" judge sudoku -- sh -c 'seq 100 >&2; sed s/.*/true/'");
    terminal.resize(120, 60).send("\n").sees("✗ Your program").sees("│ …").sees("│ 81").sees("┗━━━");
}

#[test]
fn the_users_colours_and_code_page_do_not_reach_the_program() {
    for language in installed_scripts() {
        let [flag, program] = match language.name {
            "python" => {
                ["-c", "import sys; print('Größe', file=sys.stderr); [print(True) for _ in sys.stdin]"]
            }
            _ => [
                "-e",
                "console.error('Größe'); readline.createInterface(process.stdin).on('line', () => console.log(true))",
            ],
        };
        let mut command = command("triangles --json", &[language.tool, flag, program]);
        let report = Judged::of(command.env("FORCE_COLOR", "1").env("PYTHONIOENCODING", "cp1252")).json();
        assert_eq!((&report["got"], &report["stderr"]), (&json!(true), &json!("Größe")));
    }
}

#[test]
fn watching_a_slow_program_leaves_its_limit_on_open_files_alone() {
    let judge = command("triangles --json", &["sh", "-c", "sleep 0.3; ulimit -n >&2; sed s/.*/true/"]);
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -S -n 200; exec "$0" "$@""#, RULEBENCH]).args(judge.get_args());
    assert_eq!(Judged::of(&mut shell).json()["stderr"], "200");
}
