//! `judge` and `starter`, with real programs.

#[cfg(unix)]
mod class;
#[cfg(unix)]
mod files;
#[cfg(unix)]
mod scripts;
mod solutions;
mod standalone;
mod starters;

use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;

use crate::binary::RULEBENCH;
use crate::deadline;
use solutions::{FIRST_TRIES, LANGUAGES, Language};

struct Judged {
    status: i32,
    output: String,
    errors: String,
}

impl Judged {
    fn of(command: &mut Command) -> Self {
        Self::from(deadline::output(command))
    }

    fn from(ended: Output) -> Self {
        let [output, errors] = [ended.stdout, ended.stderr].map(|it| String::from_utf8(it).expect("text"));
        Self { status: ended.status.code().expect("a status"), output, errors }
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.output).expect("one object")
    }

    /// Whatever the line breaks.
    fn says(&self, words: &str) -> bool {
        self.output.split_whitespace().collect::<Vec<_>>().join(" ").contains(words)
    }

    /// The last line, after a check of what holds for every report: it fits 80×24, and only that line may tick.
    #[track_caller]
    fn verdict(&self) -> &str {
        let rows: usize = self.output.lines().map(|line| line.chars().count().div_ceil(80).max(1)).sum();
        let mut lines = self.output.lines();
        let last = lines.next_back().unwrap_or_default();
        assert!(rows < 24 && last.chars().count() <= 80, "{}", self.output);
        assert!(!lines.any(|line| line.trim_start().starts_with('✓')), "{}", self.output);
        last
    }
}

fn installed() -> impl Iterator<Item = &'static Language> {
    LANGUAGES.iter().filter(|language| language.is_installed())
}

fn installed_scripts() -> impl Iterator<Item = &'static Language> {
    installed().filter(|language| ["python", "javascript"].contains(&language.name))
}

fn command(arguments: &str, program: &[&str]) -> Command {
    let mut command = Command::new(RULEBENCH);
    command.args(["--lang", "en"].iter().filter(|_| !arguments.contains("--lang")));
    command.arg("judge").args(arguments.split(' ')).arg("--").args(program);
    command
}

fn judge(arguments: &str, program: &[&str]) -> Judged {
    Judged::of(&mut command(arguments, program))
}

/// Without `--`.
fn judge_files(folder: &Path, arguments: &str) -> Judged {
    Judged::of(
        Command::new(RULEBENCH)
            .current_dir(folder)
            .args(["--lang", "en", "judge"])
            .args(arguments.split(' ')),
    )
}

fn judge_code(language: &Language, arguments: &str, code: &str) -> Judged {
    let folder = tempfile::tempdir().expect("a folder");
    language.save(folder.path(), code);
    judge_files(folder.path(), &format!("{arguments} mine.{} --timeout 100", language.ending))
}

/// `check` exits with 1 if any answer is false, which must not count as a crash.
#[test]
fn a_right_program_is_told_how_many_puzzles_it_passed() {
    let judged =
        judge("dominoes --timeout 100", &[RULEBENCH, "check", "dominoes", "--lines", "--lang", "de"]);
    let count: Option<usize> = judged.output.split(' ').find_map(|word| word.parse().ok());
    assert!(
        judged.verdict().starts_with("✓ Your program passed all") && count > Some(10_000),
        "{}",
        judged.output
    );
    assert_eq!((judged.status, judged.errors.as_str()), (0, ""));
}

#[test]
fn what_cannot_be_done_is_refused_with_status_2() {
    for (arguments, program, cause) in [
        ("triangles", "no-such\x1b[2J-program", "no such file"),
        ("triangles --timeout 0", RULEBENCH, "seconds above 0"),
        ("triangles --timeout NaN", RULEBENCH, "seconds above 0"),
        ("triangles --timeout 1e30", RULEBENCH, "seconds above 0"),
        ("triangles --show", RULEBENCH, "needs a terminal"),
    ] {
        let judged = judge(arguments, &[program]);
        assert!(judged.errors.contains(cause) && !judged.errors.contains('\x1b'), "{}", judged.errors);
        assert_eq!((judged.status, judged.output.as_str()), (2, ""));
    }
}
