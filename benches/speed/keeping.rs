//! What it costs to keep work: with an empty state folder, and with all that `:bring-back` can hold.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tempfile::TempDir;

use crate::binary::RULEBENCH;
use crate::terminal::{Terminal, command, ctrl};
use crate::timing::Times;

const ROUNDS: usize = 21;
const ENTRIES: usize = 1000;

pub fn keeping() -> Result<()> {
    println!("  at first");
    measure(home_with_workshop()?.path());

    println!("  with 1,000 puzzles for each tab, and 1,000 old versions of files");
    // A home of its own: in a tab that has a file, each new puzzle would bring a question.
    let home = home_with_workshop()?;
    fill(home.path())?;
    measure(home.path());
    Ok(())
}

fn home_with_workshop() -> Result<TempDir> {
    let home = TempDir::new()?;
    fs::write(home.path().join("lesson.toml"), include_str!("../../assets/workshop.toml"))?;
    Ok(home)
}

fn start(home: &Path, arguments: &[&str]) -> Terminal {
    Terminal::open(command(home, &[&[RULEBENCH], arguments].concat()), 80, 24)
}

/// From the keys until the screen shows a text that it did not show before.
fn time(terminal: &mut Terminal, keys: &str, text: &str) -> Duration {
    terminal.settle();
    let sent = Instant::now();
    terminal.send(keys).wait_until(text, |screen| screen.contents().contains(text)) - sent
}

fn report(what: &str, mut round: impl FnMut() -> Duration) {
    let times = Times::from_iter((0..ROUNDS).map(|_| round()));
    println!("    {what}: median {:.1} ms; slowest {:.1} ms", times.median(), times.percentile(100));
}

fn measure(home: &Path) {
    report("first frame", || {
        let mut terminal = start(home, &[]);
        terminal.wait_until("board", |screen| screen.contents().contains("quit")) - terminal.started
    });

    let editor = &mut start(home, &["sudoku"]);
    editor.send(&format!("{}:w board.txt\ry", ctrl('n')));
    let mut digits = ["1", "2"].into_iter().cycle();
    report("saving a board", || {
        editor.send(digits.next().unwrap_or_default()).sees("unsaved");
        time(editor, &ctrl('s'), "Saved")
    });
    report("opening :bring-back", || {
        let time = time(editor, ":bring-back\r", "filled");
        editor.send("\x1b").stops_seeing("filled");
        time
    });
    editor.send("q").status();

    let lesson = &mut start(home, &["lesson", "lesson.toml"]);
    report("deleting a step of the workshop", || {
        lesson.sees("of 45");
        let time = time(lesson, ":delete\r", "of 44");
        lesson.send(&ctrl('z'));
        time
    });
    lesson.send("q").status();
}

fn fill(home: &Path) -> Result<()> {
    for kind in ["sudoku", "dominoes", "triangles"] {
        let mut editor = start(home, &[kind]);
        editor.sees("quit");
        (0..2 * ENTRIES).for_each(|_| _ = editor.send(&ctrl('r')).receive(Duration::from_secs(1)));
        ensure!(editor.send("q").status() == 0, "the {kind} tab was not saved");
    }
    for seed in 0..=ENTRIES {
        let mut quiz = Command::new(RULEBENCH);
        quiz.args(["quiz", "triangles", "--count", "1", "--output", "quiz.toml", "--force"]);
        quiz.args(["--seed", &seed.to_string()]).current_dir(home).env_clear().env("HOME", home);
        ensure!(quiz.status()?.success(), "no quiz was written");
    }
    Ok(())
}
