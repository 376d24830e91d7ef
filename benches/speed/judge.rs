//! `rulebench judge` on the starters, filled in rightly and with a mistake.

#[path = "../../tests/program/judge/solutions.rs"]
mod solutions;

use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use serde_json::Value;

use crate::timing::Times;
use solutions::{LANGUAGES, Language};

const ROUNDS: usize = 5;

pub fn starters() -> Result<()> {
    for language in &LANGUAGES {
        if !language.is_installed() {
            println!("  {} is not installed", language.tool);
            continue;
        }
        for (kind, right, [piece, mistake]) in language.bodies {
            let (passing, report) = judged(language, kind, right)?;
            ensure!(report["agrees"] == true, "a right program got {report}");
            let (exposing, flaw) = judged(language, kind, &right.replace(piece, mistake))?;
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
fn judged(language: &Language, kind: &str, body: &str) -> Result<(f64, Value)> {
    let folder = tempfile::tempdir()?;
    let path = language.write(folder.path(), kind, &[], body);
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
