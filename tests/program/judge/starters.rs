//! The starters, filled in and run wherever their language is installed.

use std::fs;
use std::process::Command;

use super::{FIRST_TRIES, Judged, LANGUAGES, installed, installed_scripts, judge_code, judge_files};
use crate::binary::RULEBENCH;

#[test]
fn a_starter_names_its_input_its_output_and_how_to_judge_it() {
    for (arguments, parts) in [
        ("sudoku js --lang en", ["// Input: board", "// Output: ", "judge sudoku mine.js", "isValid(board)"]),
        (
            "dominoes python --lang de",
            ["# Eingabe: tiles", "# Ausgabe: ", "dominoes mine.py", "is_legal(tiles)"],
        ),
        ("triangles PY --lang en", ["# Input: rows", "# Output: ", "triangles mine.py", "is_aligned(rows)"]),
        (
            "triangles java --lang en",
            ["// Input: rows", "// Output: ", "mine.java", "isAligned(String[] rows)"],
        ),
    ] {
        let starter = Judged::of(Command::new(RULEBENCH).arg("starter").args(arguments.split(' '))).output;
        assert!(parts.iter().all(|part| starter.contains(part)), "{starter}");
    }
}

#[test]
fn a_starter_does_not_replace_a_program() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.py");
    fs::write(&path, "work").unwrap();
    let refused =
        Judged::of(Command::new(RULEBENCH).args(["starter", "sudoku", "py", "--output"]).arg(&path));
    assert_eq!((refused.status, fs::read_to_string(path).unwrap()), (2, "work".into()));
}

#[test]
fn every_model_solution_passes_whatever_it_prints() {
    for language in installed() {
        for (kind, _) in FIRST_TRIES {
            let judged =
                judge_code(language, kind, &language.talking(&language.solved(kind, &["--lang", "de"])));
            assert!(judged.verdict().starts_with('✓'), "{} {kind}: {}", language.name, judged.output);
        }
    }
}

#[test]
fn a_model_solution_has_its_comments_in_both_languages() {
    for language in &LANGUAGES {
        for (kind, _) in FIRST_TRIES {
            let [english, german] = ["en", "de"].map(|locale| language.solved(kind, &["--lang", locale]));
            let is_comment =
                |line: &&str| ["# ", "// "].iter().any(|sign| line.trim_start().starts_with(sign));
            let comments = english
                .lines()
                .filter(is_comment)
                .filter(|line| line.contains(char::is_alphabetic) && !line.contains("mine."));
            assert_eq!(Vec::from_iter(comments.filter(|line| german.contains(line))), [""; 0]);
            assert!(
                english.contains("model solution") && !english.contains("Your code goes here"),
                "{english}"
            );
        }
    }
}

#[test]
fn a_first_try_is_exposed_and_shown_what_it_printed() {
    for language in installed() {
        for (kind, pitfall) in FIRST_TRIES {
            let code = language.talking(&language.first_try(kind, &[]));
            let report = judge_code(language, &format!("{kind} --json"), &code).json();
            assert_eq!((&report["pitfall"], &report["stderr"]), (&pitfall.into(), &"hello".into()), "{code}");
        }
        let judged =
            judge_code(language, "triangles", &language.talking(&language.first_try("triangles", &[])));
        assert!(judged.verdict().starts_with('✗'), "{}: {}", language.name, judged.output);
        assert!(judged.says("│ hello") && judged.says("behaves as if it rounded"), "{}", judged.output);
    }
}

#[test]
fn beginners_slips_are_called_by_their_names() {
    for language in installed_scripts() {
        let judged = |body| judge_code(language, "sudoku", &language.with_body("sudoku", &[], body));
        let syntax = judged("return )");
        let nothing = judged(language.print);
        let crash = judged("return nonsense");
        assert_eq!((syntax.verdict(), syntax.status), ("✗ Your program did not start.", 1));
        assert_eq!(nothing.verdict(), "✗ Your program returned nothing.");
        assert_eq!(crash.verdict(), "✗ Your program crashed.");
        assert_eq!(nothing.says("True or False"), language.name == "python");
        assert!(syntax.says("SyntaxError") && crash.says("nonsense") && !nothing.says("standard error"));
        assert!([syntax, nothing, crash].iter().all(|it| !it.output.contains('┃')));
    }
}

#[test]
fn a_starter_for_another_puzzle_is_told_so() {
    for language in installed().take(1) {
        let judged = judge_code(language, "triangles", &language.solved("sudoku", &["--standalone"]));
        assert!(judged.says("another puzzle: rulebench judge sudoku"), "{}", judged.output);
    }
}

#[cfg(unix)]
#[test]
fn a_script_that_is_run_on_a_terminal_points_to_the_judge() {
    for language in installed_scripts() {
        let home = crate::home::Home::new();
        let path = language.save(&home.path(""), &language.starter("sudoku", &["--lang", "en"]));
        let tools = std::env::var("PATH").unwrap();
        let mut terminal = home.shell(&format!("PATH='{tools}' {} '{}'", language.tool, path.display()));
        assert_eq!(terminal.sees("type the command at the top").status(), 0);
    }
}

#[test]
fn the_line_to_paste_is_the_puzzle_that_the_program_got() {
    let checks = [
        ("python3", "-c", "import json; print(json.dumps(board))"),
        ("node", "-e", "console.log(JSON.stringify(board))"),
    ];
    for (tool, flag, print) in checks {
        let Some(language) = installed().find(|language| language.tool == tool) else { continue };
        let code = language.first_try("sudoku", &[]);
        let judged = |flags| judge_code(language, &format!("sudoku{flags}"), &code);
        let report = judged("").output;
        let line = report.lines().find(|line| line.contains("board = ")).unwrap();
        let pasted = Judged::of(Command::new(tool).args([flag, &format!("{line}\n{print}")]));
        assert!(line.len() <= 160 && pasted.json() == judged(" --json").json()["puzzle"], "{line}");
    }
}

#[test]
fn a_java_file_runs_however_it_is_named_arranged_and_saved() {
    for java in installed().filter(|language| language.name == "java") {
        let folder = tempfile::tempdir().unwrap();
        let starter = java.with_body("triangles", &[], "return Helper.YES;");
        let helper =
            "public class Helper { static boolean YES = true; public static void main(String[] a) {} }";
        let with_helper = starter.replace("class Mine", &format!("{helper}\npublic class Mine"));
        let in_a_package = format!("package my.school;\n{}", with_helper.replace("Mine", "Bands"));
        let is_run = |name: &str, contents: &[u8]| {
            fs::write(folder.path().join(name), contents).unwrap();
            let judged = judge_files(folder.path(), &format!("triangles {name}"));
            assert!(judged.says("said true to every puzzle"), "{name}: {}{}", judged.output, judged.errors);
        };
        is_run("jörg-1.JAVA", format!("\u{feff}{with_helper}").as_bytes());
        is_run("latin.java", &[b"// Gr\xf6\xdfe\n", with_helper.as_bytes()].concat());
        is_run(
            "packed.java",
            in_a_package.replace("static void main(String[] a) {}", "Helper() {}").as_bytes(),
        );
        fs::write(folder.path().join("Helper.java"), helper).unwrap();
        is_run("apart.java", starter.as_bytes());

        // Somebody else's class must not stand in for a missing one.
        java.save(folder.path(), &java.solved("triangles", &[]));
        assert_eq!(Judged::of(Command::new(java.tool).arg("mine.java").current_dir(folder.path())).status, 0);
        fs::write(folder.path().join("empty.java"), "class Empty {}").unwrap();
        assert!(
            judge_files(folder.path(), "triangles empty.java")
                .says("No class in this file has a method main")
        );
    }
}

#[test]
fn a_compilers_error_is_the_programs_own_and_nothing_is_left_behind() {
    for language in installed().filter(|language| ["java", "c", "rust"].contains(&language.name)) {
        let folder = tempfile::tempdir().unwrap();
        let path = language.save(folder.path(), &language.with_body("triangles", &[], "return nonsense;"));
        let mut command = Command::new(RULEBENCH);
        command.args(["--lang", "en", "judge", "triangles"]).arg(&path).env("TMPDIR", folder.path());
        let judged = Judged::of(&mut command);
        assert_eq!((judged.verdict(), judged.status), ("✗ Your program did not start.", 1));
        assert!(judged.says("nonsense") && judged.says(&path.to_string_lossy()), "{}", judged.output);
        let left = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path());
        assert_eq!(Vec::from_iter(left), [path]);
    }
}

#[test]
fn c_has_its_mathematics_under_the_judge_and_with_the_starters_own_command() {
    for c in installed().filter(|language| language.name == "c") {
        let folder = tempfile::tempdir().unwrap();
        let starter = c.with_body("triangles", &[], "double cbrt(double); return cbrt(row_count) > 0;");
        c.save(folder.path(), &starter);
        let building = starter.lines().find(|line| line.contains(" -o ")).unwrap();
        let words = Vec::from_iter(building.split_whitespace().skip(1));
        assert_eq!(Judged::of(Command::new(words[0]).args(&words[1..]).current_dir(folder.path())).status, 0);
        for program in ["mine.c", words[3]] {
            assert!(judge_files(folder.path(), &format!("triangles {program}")).says("said true"));
        }
    }
}

#[cfg(unix)]
#[test]
fn the_command_in_a_starter_works_whatever_its_file_is_called() {
    for language in installed() {
        let home = crate::home::Home::new();
        let name = format!(r#"a\user's "$x" (1).{}"#, language.ending);
        let starter = ["starter", "triangles", language.name, "--output", &name];
        Judged::of(Command::new(RULEBENCH).current_dir(home.path("")).args(starter));
        let text = home.read(&name);
        let (_, arguments) = text.lines().find_map(|line| line.split_once("rulebench judge")).unwrap();
        let typed = format!("'{RULEBENCH}' --lang en judge {arguments}");
        let judged = Judged::of(Command::new("sh").current_dir(home.path("")).args(["-c", &typed]));
        assert!(judged.says("said true to every puzzle"), "{}{}", judged.output, judged.errors);
    }
}

#[test]
fn a_file_that_hides_a_module_of_python_is_named_and_no_puzzle_is_blamed() {
    for python in installed().filter(|language| language.name == "python") {
        let judged = |program: &str, code: &str, neighbour: &str| {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join(neighbour), "").unwrap();
            fs::write(folder.path().join(program), code).unwrap();
            judge_files(folder.path(), &format!("triangles {program} --timeout 100"))
        };
        let right = python.solved("triangles", &[]);
        let late = python.with_body(
            "triangles",
            &[],
            "import os, fractions; return len(rows[0]) < 2 or fractions.Fraction",
        );
        let standalone = python.solved("triangles", &["--standalone"]);
        for (program, code, impostor) in [
            ("mine.py", &right, "json.py"),
            ("json.py", &right, "json.py"),
            ("mine.py", &standalone, "json.py"),
            ("mine.py", &late, "fractions.py"),
            ("mine.py", &format!("import fractions\n{right}"), "numbers.py"),
        ] {
            let judged = judged(program, code, impostor);
            assert!(
                judged.errors.contains(&format!("takes {impostor} in place")),
                "{impostor}: {}",
                judged.output
            );
            assert_eq!((judged.status, judged.output.as_str()), (2, ""));
        }
        let crashing = python.with_body("triangles", &[], "import helper; return nonsense");
        for harmless in ["helper.py", "fractions.py"] {
            assert_eq!(judged("mine.py", &crashing, harmless).verdict(), "✗ Your program crashed.");
        }
    }
}
