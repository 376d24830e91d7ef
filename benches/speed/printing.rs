//! Pictures and handouts, from the start of the program to its end.

use std::process::Command;

use anyhow::{Result, ensure};
use fastrand::Rng;

use crate::binary::RULEBENCH;
use crate::check::file_of;
use crate::samples::{long_game, made, written};
use crate::timing::{Times, timed};

fn new(arguments: &str) -> Result<String> {
    made(&format!("{arguments} --seed 7"))
}

fn largest_grid() -> String {
    let row = ".".repeat(199);
    format!("#{row}\n{}{row}#\n", format!(".{row}\n").repeat(198))
}

/// Prints the median times without and with the answers.
fn measure(name: &str, command: &[&str], text: &str, pictures: usize) -> Result<()> {
    let file = file_of(text)?;
    let mut medians = Vec::new();
    for answers in [None, Some("--answers")] {
        let mut run = Command::new(RULEBENCH);
        run.args(command).arg(file.path()).args(answers);
        let drawn = String::from_utf8(run.output()?.stdout)?.matches("<svg").count();
        ensure!(drawn == pictures, "{name}: {drawn} pictures");
        let rounds = if pictures > 100 { 3 } else { 11 };
        medians.push(Times::from_iter((0..rounds).map(|_| timed(|| run.output()))).median());
    }
    println!("  {name}: {:.0} ms; with answers {:.0} ms", medians[0], medians[1]);
    Ok(())
}

pub fn draw() -> Result<()> {
    for (name, kind, text) in [
        ("a hard 9×9 board", "sudoku", new("sudoku --level hard")?),
        ("a hard 25×25 board", "sudoku", new("sudoku --level hard --box 5x5")?),
        ("a game of 7 tiles", "dominoes", new("dominoes")?),
        ("a game of 190 tiles", "dominoes", written(&long_game(190, 10, &mut Rng::with_seed(7)))),
        ("a 7×11 grid", "triangles", new("triangles")?),
        ("a 200×200 grid", "triangles", largest_grid()),
    ] {
        measure(name, &["draw", kind], &text, 1)?;
    }
    Ok(())
}

pub fn handouts() -> Result<()> {
    for sort in ["sudoku --level easy", "sudoku --level hard", "dominoes", "triangles"] {
        for count in [7, 3000] {
            measure(
                &format!("{count} of {sort}"),
                &["handout"],
                &new(&format!("{sort} --count {count}"))?,
                count,
            )?;
        }
    }
    Ok(())
}
