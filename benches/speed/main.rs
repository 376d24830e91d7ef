//! Measures the release build beside its peers, and prints the figures of `docs/performance.md`.
//!
//! `cargo bench` runs every part, and `cargo bench -- keys check` only those. No time makes it fail,
//! but a result that differs from its peer's does.
#![allow(clippy::disallowed_methods, reason = "waiting with a deadline would be timed too")]

#[path = "../../tests/program/binary.rs"]
mod binary;
#[cfg(target_os = "linux")]
mod check;
#[path = "../../tests/program/deadline.rs"]
mod deadline;
#[cfg(target_os = "linux")]
mod editor;
#[cfg(target_os = "linux")]
mod files;
mod five_up;
#[cfg(target_os = "linux")]
mod forms;
mod judge;
#[cfg(target_os = "linux")]
mod keeping;
#[path = "../../src/rules/dominoes/oracle.rs"]
mod oracle;
#[cfg(target_os = "linux")]
mod printing;
#[cfg(target_os = "linux")]
mod quiz;
#[cfg(target_os = "linux")]
mod running;
#[cfg_attr(not(target_os = "linux"), expect(dead_code))]
mod samples;
#[cfg(target_os = "linux")]
#[path = "../../tests/program/terminal.rs"]
mod terminal;
mod timing;

use rulebench::rules::dominoes::Tile;

type Part = fn() -> anyhow::Result<()>;

const PARTS: &[(&str, Part)] = &[
    #[cfg(target_os = "linux")]
    ("keys", editor::keys),
    #[cfg(target_os = "linux")]
    ("start", editor::start),
    #[cfg(target_os = "linux")]
    ("idle", editor::idle),
    #[cfg(target_os = "linux")]
    ("edits", editor::edits),
    #[cfg(target_os = "linux")]
    ("repairs", editor::repairs),
    #[cfg(target_os = "linux")]
    ("keeping", keeping::keeping),
    #[cfg(target_os = "linux")]
    ("solvability", editor::solvability),
    #[cfg(target_os = "linux")]
    ("prospects", editor::prospects),
    #[cfg(target_os = "linux")]
    ("draw", printing::draw),
    #[cfg(target_os = "linux")]
    ("handout", printing::handouts),
    #[cfg(target_os = "linux")]
    ("tables", editor::tables),
    #[cfg(target_os = "linux")]
    ("new", editor::new_boards),
    #[cfg(target_os = "linux")]
    ("hints", editor::hints),
    #[cfg(target_os = "linux")]
    ("quiz", quiz::quizzes),
    ("judge", judge::starters),
    ("class", judge::class),
    ("five-up", five_up::verdicts),
    #[cfg(target_os = "linux")]
    ("check", check::million_lines),
    #[cfg(target_os = "linux")]
    ("known-forms", check::known_forms),
    #[cfg(target_os = "linux")]
    ("forms", forms::table),
    #[cfg(target_os = "linux")]
    ("waste", check::waste),
    #[cfg(target_os = "linux")]
    ("solutions", check::solutions),
    #[cfg(target_os = "linux")]
    ("levels", check::levels),
];

fn main() -> anyhow::Result<()> {
    let chosen: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, part) in
        PARTS.iter().filter(|(name, _)| chosen.is_empty() || chosen.contains(&name.to_string()))
    {
        println!("{name}");
        match part() {
            Err(error) if error.is::<samples::Missing>() => println!("  skipped: {error}"),
            outcome => outcome?,
        }
    }
    Ok(())
}
