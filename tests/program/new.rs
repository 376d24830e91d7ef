//! `rulebench new`.

use std::fs;

use tempfile::TempDir;

use crate::check::run;

fn made(arguments: &str) -> String {
    let made = run(&format!("new {arguments}"), "");
    assert_eq!((made.status, made.errors.as_str()), (0, ""), "{arguments}");
    made.output
}

#[test]
fn boards_with_different_boxes_can_be_joined() {
    let [tall, wide] =
        ["3x2", "2x3"].map(|shape| run(&format!("new sudoku --count 3 --seed 1 --box {shape}"), "").output);
    assert_eq!(run("check sudoku", format!("{tall}{wide}{tall}")).output, "true\n".repeat(9));
}

#[test]
fn a_seed_gives_the_same_puzzles_everywhere() {
    assert_eq!(
        made("sudoku --level hard --seed 1"),
        ".59.342....6.........6..4...42...1....3.27..6..5...3...9...37...1.5.........86.2.\n"
    );
    assert_eq!(made("dominoes --seed 1"), "3-6 3-5 5-1 1-4 6-5 5-0 4-0\n");
    assert_eq!(
        made("triangles --seed 1").replace('\n', "").match_indices('#').map(|it| it.0).collect::<Vec<_>>(),
        [0, 68]
    );
    assert!(made("sudoku --seed 2 --count 3").starts_with(&made("sudoku --seed 2")));
    assert_ne!(made("sudoku"), made("sudoku"));
}

#[test]
fn check_reads_as_many_puzzles_as_were_made() {
    for (kind, count) in [("dominoes", 1), ("dominoes", 30), ("triangles", 1), ("triangles", 30)] {
        let checked = run(&format!("check {kind}"), made(&format!("{kind} --count {count} --seed 1")));
        assert_eq!((checked.output.lines().count(), checked.errors.as_str()), (count, ""));
    }
    // Sixteen 4×4 boards on a line each could be taken for one 16×16 board.
    for (shape, count) in
        [("3x3", 81), ("2x2", 1), ("2x2", 16), ("2x3", 36), ("3x2", 5), ("1x3", 2), ("5x5", 1)]
    {
        let boards = made(&format!("sudoku --box {shape} --count {count} --seed 1"));
        let checked = run("check sudoku --solutions --json", boards).output;
        let is_right = |line: &&str| {
            line.contains(&format!("[{}]", shape.replace('x', ","))) && line.contains("\"one\"")
        };
        assert_eq!(checked.lines().filter(is_right).count(), count, "{shape}: {checked}");
    }
}

#[test]
fn a_file_gets_the_form_of_its_ending_and_a_refusal_leaves_none() {
    let folder = TempDir::new().unwrap();
    let into = |name: &str, arguments: &str| {
        run(&format!("new {arguments} --output {}", folder.path().join(name).display()), "")
    };
    for (arguments, cause) in [
        ("sudoku --box 2x2 --level hard", "4×4 Sudoku can only be made easy"),
        ("sudoku --count 100001", "limit of 100000"),
        ("sudoku --box 6x6", "limit of 25"),
        ("sudoku --level extreme", "easy, medium, hard"),
        ("sudoku --level easy --chains 1-3", "does not go with that number of chains"),
        ("sudoku --level hard --chains 0", "does not go with that number of chains"),
        ("sudoku --chains 3-1", "such as 2 or 1-3"),
        ("sudoku --chains 500-600", "Ask for fewer"),
        ("dominoes --level easy", "only with: new sudoku"),
    ] {
        let refused = into("out.json", arguments);
        assert!(refused.status == 2 && refused.errors.contains(cause), "{}", refused.errors);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
    assert_eq!(into("out.json", "sudoku").status, 0);
    assert!(fs::read_to_string(folder.path().join("out.json")).unwrap().starts_with("[[\""));
    for (name, arguments, way) in [
        ("a.sdk", "sudoku --count 2", ".sdm for several"),
        ("a.sdk", "triangles", "Use .txt"),
        ("a.csv", "sudoku --box 3x2", "such as .txt"),
        ("a.svg", "sudoku", "rulebench draw"),
    ] {
        assert!(into(name, arguments).errors.contains(way) && !folder.path().join(name).exists(), "{name}");
    }
    // Making these would take a day.
    let endless = "sudoku --box 5x5 --level hard --count 100000";
    assert!(into("out.json", endless).errors.contains("already exists"));
    assert!(into("missing/out.txt", endless).errors.contains("no such file"));
}

#[test]
fn check_gives_each_board_the_level_that_it_was_made_with() {
    for level in ["easy", "medium", "hard"] {
        let boards = made(&format!("sudoku --level {level} --symmetric --count 5 --seed 1"));
        assert_eq!(run("check sudoku --level", boards).output, format!("true\t{level}\n").repeat(5));
    }
}

#[test]
fn check_counts_the_chains_that_a_board_was_made_with() {
    let boards = made("sudoku --level hard --chains 3 --count 4 --seed 1") + &made("sudoku --level easy");
    let checked = run("check sudoku --steps --json", boards + &".".repeat(81)).output;
    let chains = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["chains"].to_string();
    assert_eq!(Vec::from_iter(checked.lines().map(chains)), ["3", "3", "3", "3", "0", "null"]);
}
