//! `rulebench check`, as a whole process, beside other programs.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;

use crate::editor::status_field;
use crate::samples::{board, shared};
use crate::terminal::RULEBENCH;
use crate::timing::{side_by_side, timed};

fn fed(words: &[&str], input: &Path) -> io::Result<Command> {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).stdin(File::open(input)?);
    Ok(command)
}

fn output(words: &[&str], input: &Path) -> Result<String> {
    Ok(String::from_utf8(fed(words, input)?.output().with_context(|| words[0].to_owned())?.stdout)?)
}

fn time(words: &[&str], input: &Path) -> Duration {
    timed(|| fed(words, input).and_then(|mut command| command.stdout(Stdio::null()).status()))
}

pub fn million_lines() -> Result<()> {
    let (script, file, rng) =
        (shared("baselines/valid-sudoku.js")?, tempfile::NamedTempFile::new()?, &mut Rng::with_seed(1));
    let line = |_| board(3, 35, rng).replacen('.', if rng.u8(..10) == 0 { "5" } else { "." }, 1) + "\n";
    fs::write(&file, (0..1_000_000).map(line).collect::<String>())?;
    let (ours, theirs, file) =
        ([RULEBENCH, "check", "sudoku"], ["node", &script.to_string_lossy()], file.path());
    ensure!(output(&ours, file)? == output(&theirs, file)?, "the verdicts differ");
    let (own, node) = side_by_side(11, |_| (time(&ours, file), time(&theirs, file)));
    println!("  {own:.0} ms; valid-sudoku.js {node:.0} ms; {:.1}× as fast", node / own);

    // With the last verdicts unread, the process waits at its peak.
    let mut child = fed(&ours, file)?.stdout(Stdio::piped()).spawn()?;
    child.stdout.as_mut().context("no output")?.read_exact(&mut vec![0; 4_800_000])?;
    let peak = status_field(format!("/proc/{}", child.id()), "VmHWM")? as f64 / 1024.;
    child.wait_with_output()?;
    println!("  peak memory {peak:.0} MiB; the file has {} MiB", fs::metadata(file)?.len() >> 20);
    Ok(())
}

pub fn solutions() -> Result<()> {
    let file = &shared("cases/sudoku/public/top95.txt")?;
    let (ours, theirs) =
        ([RULEBENCH, "check", "sudoku", "--solutions"], ["qqwing", "--solve", "--count-solutions"]);
    let unique =
        [output(&ours, file)?.matches("one").count(), output(&theirs, file)?.matches("unique").count()];
    ensure!(unique == [95; 2], "not every board has one solution");
    let (own, qqwing) = side_by_side(21, |_| (time(&ours, file), time(&theirs, file)));
    println!("  top95: {own:.0} ms; qqwing {qqwing:.0} ms; {:.1}× as fast", qqwing / own);
    Ok(())
}
