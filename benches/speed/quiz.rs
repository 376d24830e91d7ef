//! Making a quiz.

use std::process::Command;

use anyhow::{Result, ensure};
use tempfile::TempDir;

use crate::binary::RULEBENCH;
use crate::terminal::{Terminal, command};
use crate::timing::{Times, timed};

pub fn quizzes() -> Result<()> {
    let home = TempDir::new()?;
    let first_question = |seed: usize| {
        let mut terminal =
            Terminal::open(command(home.path(), &[RULEBENCH, "quiz", "--seed", &seed.to_string()]), 80, 24);
        terminal.wait_until("question", |screen| screen.contents().contains("quit")) - terminal.started
    };
    let times: Times = (0..51).map(first_question).collect();
    println!("  first question: median {:.0} ms; slowest {:.0} ms", times.median(), times.percentile(100));

    for kind in [None, Some("sudoku"), Some("dominoes"), Some("triangles")] {
        let mut quiz = Command::new(RULEBENCH);
        quiz.arg("quiz").args(kind).args(["--count", "1000", "--output", "-"]);
        let questions = String::from_utf8(quiz.output()?.stdout)?.matches("[[step]]").count();
        ensure!(questions == 1000, "the quiz has {questions} questions");
        let times: Times = (0..5).map(|_| timed(|| quiz.output())).collect();
        println!("  1,000 questions, {}: {:.0} ms", kind.unwrap_or("all puzzles"), times.median());
    }
    Ok(())
}
