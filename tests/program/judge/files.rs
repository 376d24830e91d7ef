//! `judge KIND FILE...`: finding the command for each file, and the table for several.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::time::{Duration, SystemTime};

use serde_json::Value;

use super::{Judged, judge_files};
use crate::binary::RULEBENCH;
use crate::home::Home;

pub fn with_programs(programs: &[(&str, &str)]) -> Home {
    let home = Home::new();
    for (name, script) in programs {
        home.write(name, format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(home.path(name), Permissions::from_mode(0o755)).expect("a program");
    }
    home
}

fn class() -> Home {
    let right = format!("exec '{RULEBENCH}' check dominoes --lines");
    let crashing = "read line || exit 0; echo 'IndexError: far' >&2; echo '  more' >&2; exit 1";
    with_programs(&[("anna", &right), ("ben", "sed s/.*/true/"), ("carl", crashing)])
}

#[test]
fn several_files_give_a_row_each_and_fail_unless_all_pass() {
    let home = class();
    let judged = judge_files(&home.path(""), "dominoes anna ben carl dora.py --timeout 100");
    let rows: Vec<_> = judged.output.lines().collect();
    assert!(rows[0].starts_with("anna     ✓ passed all"), "{}", judged.output);
    let others = [
        "ben      ✗ says true to every puzzle",
        "carl     ✗ crashed: IndexError: far",
        "dora.py  ✗ did not start: no such file or folder",
    ];
    assert_eq!((&rows[1..4], judged.status), (&others[..], 1));
    assert!(judged.verdict().starts_with("✗ 3 of 4 programs did not pass"));

    let twice = judge_files(&home.path(""), "dominoes anna ./anna --timeout 100");
    assert_eq!((twice.verdict(), twice.status), ("✓ All 2 programs passed.", 0));
}

#[test]
fn several_files_give_an_object_each() {
    let output = judge_files(&class().path(""), "dominoes --json ben dora.py").output;
    let objects: Vec<Value> = output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let fields: Vec<_> =
        objects.iter().map(|it| format!("{} {} {}", it["file"], it["agrees"], it["got"])).collect();
    assert_eq!(fields, [r#""ben" false true"#, r#""dora.py" false null"#]);
}

#[test]
fn a_command_without_its_dashes_works_or_is_corrected() {
    let home = class();
    assert!(judge_files(&home.path(""), "dominoes sh ben").says("said true"));
    home.write("mine.rb", "");
    for (arguments, cause) in [
        ("dominoes sh ben carl", "rulebench judge dominoes -- sh ben carl"),
        ("dominoes python3 a.py b.py", "rulebench judge dominoes a.py b.py"),
        ("dominoes mine.rb", "-- ruby mine.rb"),
        ("dominoes typo.py", "“typo.py” did not start: no such file"),
        ("dominoes .", "rulebench judge ."),
        (&format!("dominoes{}", " ben".repeat(601)), "limit of 600"),
    ] {
        let judged = judge_files(&home.path(""), arguments);
        assert!(judged.errors.contains(cause), "{arguments}: {}", judged.errors);
        assert_eq!((judged.status, judged.output.as_str()), (2, ""));
    }
}

#[test]
fn a_program_that_is_older_than_its_source_is_told_so() {
    let home = class();
    assert!(!judge_files(&home.path(""), "dominoes ben").says("Build it again"));
    home.write("ben.c", "");
    let source = fs::File::options().write(true).open(home.path("ben.c")).unwrap();
    source.set_modified(SystemTime::now() + Duration::from_secs(60)).unwrap();
    assert!(judge_files(&home.path(""), "dominoes ben").says("ben.c has changed since it was built"));
}

#[test]
fn an_interpreter_is_found_behind_a_stub_or_an_old_one_or_asked_for() {
    let python = r#"[ "$1" = --version ] || while read line; do echo true; done"#;
    let home = with_programs(&[
        ("bin/python3", "exit 49"),
        ("bin/python", "echo Python 2.7.18 >&2"),
        ("bin/py", python),
        ("bin/java", r#"[ "$1" = --version ]"#),
        ("Mine.java", ""),
        ("MINE.PY", ""),
        ("mine.mjs", ""),
    ]);
    let judged = |file| {
        let arguments = ["--lang", "en", "judge", "triangles", file];
        Judged::of(
            Command::new(RULEBENCH).current_dir(home.path("")).env("PATH", home.path("bin")).args(arguments),
        )
    };
    assert!(judged("MINE.PY").says("said true"));
    for (file, advice) in [("mine.mjs", "Install Node.js"), ("Mine.java", "Install JDK")] {
        let refused = judged(file);
        assert!(refused.status == 2 && refused.errors.contains(advice), "{}", refused.errors);
    }
}

/// The first program gets no processor time in its first run. The second is still at work when that is over.
#[test]
fn a_program_that_was_held_up_is_judged_again_alone() {
    let held_up = "mkdir once 2>/dev/null && sleep 60; [ -e busy ] && exit 1; sed s/.*/true/";
    let home = with_programs(&[("held-up", held_up), ("hog", "touch busy; sleep 2.5; rm busy")]);
    let mut command = Command::new(RULEBENCH);
    command.args("--lang en judge triangles held-up hog --timeout 4".split(' '));
    let judged = Judged::of(command.current_dir(home.path("")).env("RAYON_NUM_THREADS", "2"));
    assert!(judged.says("held-up ✗ says true to every puzzle"), "{}", judged.output);
}
