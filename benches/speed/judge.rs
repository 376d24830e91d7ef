//! `rulebench judge` on the model solutions, as they are and with a mistake.

#[path = "../../tests/program/judge/solutions.rs"]
mod solutions;

use std::fs;
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use serde_json::Value;

use crate::binary::RULEBENCH;
use crate::timing::{Times, side_by_side, timed};
use solutions::{FIRST_TRIES, LANGUAGES, Language};

const ROUNDS: usize = 5;

pub fn starters() -> Result<()> {
    for language in &LANGUAGES {
        if !language.is_installed() {
            println!("  {} is not installed", language.tool);
            continue;
        }
        for (kind, _) in FIRST_TRIES {
            let (passing, report) = judged(language, kind, &language.solved(kind, &[]))?;
            ensure!(report["agrees"] == true, "a right program got {report}");
            let (exposing, flaw) = judged(language, kind, &language.first_try(kind, &[]))?;
            ensure!(flaw["got"].is_boolean(), "a wrong program got {flaw}");
            println!(
                "  {kind}, {}: passes {} puzzles and skips {} in {passing:.0} ms; exposed as {} in {exposing:.0} ms",
                language.name, report["tried"], report["skipped"], flaw["pitfall"],
            );
        }
    }
    Ok(())
}

/// Twelve people with three Python programs each, of which every third is a first try.
pub fn class() -> Result<()> {
    let Some(python) = LANGUAGES.iter().find(|it| it.name == "python" && it.is_installed()) else {
        println!("  Python is not installed");
        return Ok(());
    };
    let folder = tempfile::tempdir()?;
    let mut programs = Vec::new();
    for person in 0..12 {
        for (round, (kind, _)) in FIRST_TRIES.into_iter().enumerate() {
            let code = if (person + round) % 3 == 0 {
                python.first_try(kind, &[])
            } else {
                python.solved(kind, &[])
            };
            let path = folder.path().join(format!("{person}-{kind}.py"));
            fs::write(&path, code)?;
            programs.push((kind, path));
        }
    }
    let passes = |command: &mut Command| {
        let output = command.arg("--json").output().expect("it runs").stdout;
        String::from_utf8_lossy(&output).matches(r#""agrees":true"#).count()
    };
    let (together, in_turn) = side_by_side(3, |_| {
        let together = timed(|| assert_eq!(passes(judge().arg(folder.path())), 24));
        let each = programs.iter().map(|(kind, path)| passes(judge().arg(kind).arg(path)));
        (together, timed(|| assert_eq!(each.sum::<usize>(), 24)))
    });
    println!(
        "  36 programs: {together:.0} ms as a folder, {in_turn:.0} ms in turn, ratio {:.2}",
        together / in_turn
    );
    Ok(())
}

fn judge() -> Command {
    let mut command = Command::new(RULEBENCH);
    command.arg("judge");
    command
}

/// The median time in milliseconds, and the report.
fn judged(language: &Language, kind: &str, code: &str) -> Result<(f64, Value)> {
    let folder = tempfile::tempdir()?;
    let path = language.save(folder.path(), code);
    let mut command = judge();
    command.args([kind, "--json"]).arg(path);
    let mut times = Vec::new();
    let mut output = Vec::new();
    for _ in 0..ROUNDS {
        let started = Instant::now();
        output = command.output()?.stdout;
        times.push(started.elapsed());
    }
    Ok((Times::from_iter(times).median(), serde_json::from_slice(&output)?))
}
