//! `rulebench judge` on the model solutions, as they are and with a mistake.

#[path = "../../tests/program/judge/solutions.rs"]
mod solutions;

use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use serde_json::Value;

use crate::timing::Times;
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

/// The median time in milliseconds, and the report.
fn judged(language: &Language, kind: &str, code: &str) -> Result<(f64, Value)> {
    let folder = tempfile::tempdir()?;
    let path = language.save(folder.path(), code);
    let mut command = Command::new(env!("CARGO_BIN_EXE_rulebench"));
    command.args(["judge", kind, "--json"]).arg(path);
    let (mut times, mut output) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        let started = Instant::now();
        output = command.output()?.stdout;
        times.push(started.elapsed());
    }
    Ok((Times::from_iter(times).median(), serde_json::from_slice(&output)?))
}
