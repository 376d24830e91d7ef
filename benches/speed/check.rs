//! `rulebench check` and `rulebench new`, as whole processes, beside other programs.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use tempfile::NamedTempFile;

use crate::binary::RULEBENCH;
use crate::editor::status_field;
use crate::files::{CSV, JSON, JSON_LINES, ROWS};
use crate::samples::{board, generated, installed, shared};
use crate::timing::{side_by_side, timed};

const BASELINE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/baseline.js");
const MIB: usize = 1 << 20;

/// The arguments of `check`, and what its file repeats.
const WASTE: &[(&str, &str)] = &[
    ("sudoku", "just some junk\n"),
    ("sudoku", "1,,,\n,1,,\n,,1,\n,,,1\n"),
    ("sudoku", "[[1,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]\n"),
    ("dominoes --lines", "0 0\n"),
    ("triangles", "##\n\n"),
    ("sudoku --solutions", "1234341221434321\n"),
];

fn fed(words: &[&str], input: &Path) -> io::Result<Command> {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).stdin(File::open(input)?);
    Ok(command)
}

pub fn output(words: &[&str], input: &Path) -> Result<String> {
    Ok(String::from_utf8(fed(words, input)?.output().with_context(|| words[0].to_owned())?.stdout)?)
}

pub fn time(words: &[&str], input: &Path) -> Duration {
    timed(|| {
        fed(words, input).and_then(|mut command| command.stdout(Stdio::null()).stderr(Stdio::null()).status())
    })
}

pub fn file_of(text: &str) -> Result<NamedTempFile> {
    let file = NamedTempFile::new()?;
    fs::write(&file, text)?;
    Ok(file)
}

/// A tenth of the boards get a stray 5, which makes most of those invalid.
fn boards(count: usize) -> Result<NamedTempFile> {
    let rng = &mut Rng::with_seed(1);
    let line = |_| board(3, 35, rng).replacen('.', if rng.u8(..10) == 0 { "5" } else { "." }, 1) + "\n";
    file_of(&(0..count).map(line).collect::<String>())
}

fn peak_mib(pid: u32) -> Result<f64> {
    Ok(status_field(format!("/proc/{pid}"), "VmHWM")? as f64 / 1024.)
}

/// After the file, `check` complains of a missing one and then waits for standard input, so its peak can be read.
fn peak_of_check(words: &[&str], file: &Path) -> Result<f64> {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).arg(file).args(["missing-file", "-"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn()?;
    let complaints = BufReader::new(child.stderr.as_mut().context("no standard error")?);
    complaints
        .lines()
        .map_while(Result::ok)
        .find(|line| line.contains("missing-file"))
        .context("no complaint")?;
    let peak = peak_mib(child.id());
    child.wait()?;
    peak
}

pub fn million_lines() -> Result<()> {
    installed("node")?;
    let ours = [RULEBENCH, "check", "sudoku"];
    let theirs = ["node", BASELINE];
    let file = boards(1_000_000)?;
    let file = file.path();
    assert!(output(&ours, file)? == output(&theirs, file)?, "the verdicts differ from the baseline's");
    let (own, node) = side_by_side(11, |_| (time(&ours, file), time(&theirs, file)));
    println!("  {own:.0} ms; baseline.js {node:.0} ms; {:.1}× as fast", node / own);
    let size = fs::metadata(file)?.len() >> 20;
    println!("  peak memory {:.0} MiB; the file has {size} MiB", peak_of_check(&ours, file)?);
    Ok(())
}

/// Beside a program that is told which form its file has.
pub fn known_forms() -> Result<()> {
    installed("node")?;
    let baseline = shared("baselines/valid-sudoku-forms.js")?.display().to_string();
    for (form, argument) in [(JSON, "json"), (JSON_LINES, "json-lines"), (ROWS, "rows"), (CSV, "csv")] {
        let ours = [RULEBENCH, "check", "sudoku"];
        let theirs = ["node", &baseline, argument];
        let file = file_of(&form.text(100_000, &mut Rng::with_seed(1)))?;
        let file = file.path();
        ensure!(output(&ours, file)? == output(&theirs, file)?, "the verdicts differ from the baseline's");
        let (own, node) = side_by_side(11, |_| (time(&ours, file), time(&theirs, file)));
        println!("  {}: {own:.0} ms; Node.js {node:.0} ms; {:.1}× as fast", form.name, node / own);
    }
    Ok(())
}

/// Junk and tiny puzzles at the limit of 256 MiB must take under 1 GiB, and 16 times as long as a 16th of them.
pub fn waste() -> Result<()> {
    for (arguments, piece) in WASTE {
        let words = Vec::from_iter([RULEBENCH, "check"].into_iter().chain(arguments.split(' ')));
        let measure = |mebibytes: usize| -> Result<_> {
            let file = file_of(&piece.repeat(mebibytes * MIB / piece.len()))?;
            let start = Instant::now();
            let peak = peak_of_check(&words, file.path())?;
            Ok((start.elapsed().as_secs_f64(), peak))
        };
        let (small, _) = measure(16)?;
        let (large, peak) = measure(256)?;
        println!("  {arguments} {piece:?}: {large:.0} s, {:.1}× as long, {peak:.0} MiB", large / small);
    }
    Ok(())
}

pub fn solutions() -> Result<()> {
    installed("qqwing")?;
    let own = file_of(&generated(3, 4000)?)?;
    count_solutions("4,000 new puzzles", own.path())?;
    count_solutions("top95", &shared("cases/sudoku/public/top95.txt")?)
}

fn count_solutions(name: &str, file: &Path) -> Result<()> {
    let ours = [RULEBENCH, "check", "sudoku", "--solutions"];
    let theirs = ["qqwing", "--solve", "--count-solutions"];
    let unique =
        [output(&ours, file)?.matches("one").count(), output(&theirs, file)?.matches("unique").count()];
    assert_eq!(unique, [fs::read_to_string(file)?.lines().count(); 2], "not every board has one solution");
    let (own, qqwing) = side_by_side(21, |_| (time(&ours, file), time(&theirs, file)));
    println!("  {name}: {own:.1} ms; qqwing {qqwing:.0} ms; {:.1}× as fast", qqwing / own);
    Ok(())
}

/// Makes puzzles beside qqwing, and rates both sets with the other program.
pub fn levels() -> Result<()> {
    installed("qqwing")?;
    let nothing = file_of("")?;
    for (level, difficulty) in [("easy", "easy"), ("medium", "intermediate"), ("hard", "expert")] {
        let ours = [RULEBENCH, "new", "sudoku", "--count", "200", "--level", level];
        let theirs = ["qqwing", "--generate", "200", "--one-line", "--difficulty", difficulty];
        let [own_boards, their_boards] =
            [&ours[..], &theirs].map(|words| file_of(&output(words, nothing.path())?));
        let rated = output(&[RULEBENCH, "check", "sudoku", "--level"], their_boards?.path())?;
        let rated = rated.replace("extreme", "hard").matches(level).count();
        let graded = output(&["qqwing", "--solve", "--stats"], own_boards?.path())?.to_lowercase();
        let graded = graded
            .replace("difficulty: simple", "difficulty: easy")
            .matches(&format!("difficulty: {difficulty}"))
            .count();
        ensure!(
            [rated, graded] == [200; 2],
            "{level}: we agree on {rated} of theirs, and they on {graded} of ours"
        );
        let (own, qqwing) = side_by_side(5, |_| (time(&ours, nothing.path()), time(&theirs, nothing.path())));
        println!("  200 {level}: {own:.0} ms; qqwing {qqwing:.0} ms; {:.0}× as fast", qqwing / own);
    }
    Ok(())
}
