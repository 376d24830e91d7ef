//! `rulebench draw`.

use std::fs;

use tempfile::TempDir;

use crate::check::run;

const BOARD: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\n";

fn drawn(arguments: &str, input: &str) -> String {
    let drawn = run(&format!("draw {arguments}"), input);
    assert_eq!((drawn.status, drawn.errors.as_str()), (0, ""), "{arguments}");
    drawn.output
}

/// As a strict XML parser reads them.
fn texts(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).expect("well-formed XML");
    assert!(document.root_element().has_tag_name(("http://www.w3.org/2000/svg", "svg")));
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap_or_default().into()).collect()
}

#[test]
fn a_question_gives_nothing_away_and_an_answer_says_why() {
    for (kind, puzzle, answer) in [
        ("sudoku", "1..1............", "✗ Invalid Two 1s in row 1: r1c1 and r1c4."),
        ("sudoku", BOARD, "5 3 4 6 7 8 9 1 2 6 7 2"),
        ("dominoes", "6-6 6-5 3-0", "✗ Illegal Illegal at tile 3"),
        ("triangles", "#.#\n...", "✓ Aligned"),
    ] {
        let [question, answered] = ["", "--answers"].map(|flag| drawn(&format!("{kind} {flag}"), puzzle));
        assert!(texts(&answered).join(" ").contains(answer), "{:?}", texts(&answered));
        assert!(!texts(&question).join(" ").contains(answer) && !question.contains("grey"));
        for svg in [question, answered] {
            assert!(["<style", "style=", "var(", "href", "<script"].iter().all(|it| !svg.contains(it)));
            assert!(svg.contains("stroke=\"#000\""));
        }
    }
}

#[test]
fn a_title_stays_text_and_wraps() {
    let title = "</text> <script> a & b </script> ]]> ".repeat(4) + "界\u{ffff}";
    let lines = texts(&drawn("triangles", &format!("# title: {title}\n#.#\n")));
    assert!(lines.join(" ").starts_with(&title.replace('\u{ffff}', "\u{fffd}")));
    assert!(lines.iter().all(|line| line.chars().count() < 40));
}

#[test]
fn one_of_several_puzzles_is_chosen_by_its_number() {
    let games = "Game 1: 1-2\nGame 2: 3-4\n";
    assert_eq!(texts(&drawn("dominoes --puzzle 2", games)), ["Game 2", "1: 3-4"]);
    let first = run("draw dominoes", games);
    assert!(first.output.contains("1: 1-2") && first.errors.contains("holds 2 puzzles. This is the first"));
}

#[test]
fn what_cannot_be_drawn_leaves_no_file() {
    let long = String::from_iter((0..191).map(|number| format!("{number}-{} ", number + 1)));
    for (arguments, input, cause) in [
        ("dominoes", &*long, "limit is 190 tiles"),
        ("dominoes --answers", "1-10000", "numbers up to 9999"),
        ("dominoes", "6-6 6-", "whole tiles"),
        ("dominoes --puzzle 2", "6-6", "from 1 to 1"),
        ("triangles", &format!("##{}", ".".repeat(199)), "limit of 200×200"),
        ("triangles", &format!("# title: {}\n##", "a".repeat(1001)), "limit of 1000"),
        ("sudoku", "6-6 6-5", "looks like Five Up"),
        ("sudoku --lines", BOARD, "only with: draw dominoes"),
    ] {
        let folder = TempDir::new().unwrap();
        let refused =
            run(&format!("draw {arguments} --output {}", folder.path().join("a.svg").display()), input);
        assert!(refused.status == 2 && refused.errors.contains(cause), "{}", refused.errors);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}
