//! Each puzzle in each usual form, small and large: through `check`, opened in the editor, and saved.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use fastrand::Rng;
use tempfile::TempDir;

use crate::binary::RULEBENCH;
use crate::check::{output, time};
use crate::files::{Form, GAMES, GRIDS, SUDOKUS};
use crate::terminal::{Terminal, command, ctrl};
use crate::timing::{Times, side_by_side};

const LARGE: usize = 100_000;
/// So many fit into the editor's 16 MiB in every form.
const LARGE_IN_EDITOR: usize = 30_000;

pub fn table() -> Result<()> {
    let other = std::env::var("RULEBENCH_OTHER").ok();
    println!("  milliseconds, for one puzzle / for {LARGE} in check and {LARGE_IN_EDITOR} in the editor");
    println!("  | Puzzle | Form | check | --json | opening | saving | check beside RULEBENCH_OTHER |");
    for (kind, edit, forms) in
        [("sudoku", "x12", SUDOKUS), ("dominoes", " 9-9", GAMES), ("triangles", " ", GRIDS)]
    {
        for form in forms {
            let [small, large] =
                [measure(kind, edit, form, 1, 1)?, measure(kind, edit, form, LARGE, LARGE_IN_EDITOR)?];
            let cells = small.iter().zip(large).map(|(small, large)| format!("{small:.0} / {large:.0}"));
            let beside = other.as_deref().map(|other| beside(other, kind, form)).transpose()?;
            println!(
                "  | {kind} | {} | {} | {} |",
                form.name,
                Vec::from_iter(cells).join(" | "),
                beside.unwrap_or_default()
            );
        }
    }
    Ok(())
}

fn write(file: &Path, form: &Form, count: usize) -> Result<()> {
    Ok(fs::write(file, form.text(count, &mut Rng::with_seed(1)))?)
}

fn median(round: impl FnMut(usize) -> Duration) -> f64 {
    Times::from_iter((0..3).map(round)).median()
}

fn measure(kind: &str, edit: &str, form: &Form, in_check: usize, in_editor: usize) -> Result<[f64; 4]> {
    let folder = TempDir::new()?;
    let file = folder.path().join("puzzles");
    write(&file, form, in_check)?;
    let verdicts = output(&[RULEBENCH, "check", kind], &file)?.lines().count();
    ensure!(verdicts == in_check, "{}: {verdicts} verdicts for {in_check} puzzles", form.name);
    let check = median(|_| time(&[RULEBENCH, "check", kind], &file));
    let json = median(|_| time(&[RULEBENCH, "check", kind, "--json"], &file));
    let rounds = (0..3).map(|_| open_and_save(kind, edit, form, in_editor));
    let (opening, saving): (Vec<_>, Vec<_>) = rounds.collect::<Result<_>>()?;
    Ok([check, json, median(|nth| opening[nth]), median(|nth| saving[nth])])
}

/// Saving includes the question that comes if the file cannot keep its form.
fn open_and_save(kind: &str, edit: &str, form: &Form, count: usize) -> Result<(Duration, Duration)> {
    let home = TempDir::new()?;
    write(&home.path().join(form.file), form, count)?;
    let mut editor = Terminal::open(command(home.path(), &[RULEBENCH, kind, form.file]), 120, 40);
    let opened =
        editor.wait_until("the puzzle", |screen| screen.contents().contains(form.file)) - editor.started;
    editor.send(edit).sees("unsaved");
    // The autosave of the edit is not a part of saving.
    std::thread::sleep(Duration::from_millis(if count > 1 { 600 } else { 0 }));
    let asked = Instant::now();
    editor.send(&ctrl('s'));
    let is_saved = |screen: &vt100::Screen| screen.contents().contains("Saved");
    editor.wait_until("an answer", |screen| is_saved(screen) || screen.contents().contains(" y "));
    editor.send("y");
    Ok((opened, editor.wait_until("Saved", is_saved).saturating_duration_since(asked)))
}

fn beside(other: &str, kind: &str, form: &Form) -> Result<String> {
    let folder = TempDir::new()?;
    let file = folder.path().join("puzzles");
    write(&file, form, LARGE)?;
    let ours = [RULEBENCH, "check", kind];
    let theirs = [other, "check", kind];
    if output(&ours, &file)? != output(&theirs, &file)? {
        return Ok("it reads them differently".into());
    }
    let (own, others) = side_by_side(5, |_| (time(&ours, &file), time(&theirs, &file)));
    Ok(format!("{:.1}×", others / own))
}
