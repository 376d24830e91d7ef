//! Opening and saving.

use std::fs;

use crate::home::Home;
use crate::terminal::{PAGE_DOWN, ctrl};

#[test]
fn unfinished_work_is_saved_and_opened_by_a_completed_path() {
    let home = Home::new();
    home.write("games/.keep", "");
    let terminal = &mut home.start("dominoes");
    terminal.send(&format!("{}1-2 2-{}~/ga\tmonday.txt\r", ctrl('n'), ctrl('s'))).sees("Saved");
    assert_eq!(home.read("games/monday.txt"), "1-2 2-\n");
    terminal.send("3").sees("monday.txt • unsaved").send(&ctrl('s')).stops_seeing("unsaved");
    terminal.send(&ctrl('n')).sees("first tile").send(&format!("{}g\t\t\r", ctrl('o'))).sees("1-2  2-3");
    terminal.send(&format!("{}nowhere\r", ctrl('o'))).sees("no such file").sees("1-2  2-3");
}

#[test]
fn a_save_goes_through_a_link_and_a_failed_one_leaves_the_file_whole() {
    let home = Home::new();
    home.write("grid.txt", "#.#\n");
    std::os::unix::fs::symlink("grid.txt", home.path("link.txt")).unwrap();
    let terminal = &mut home.start("triangles link.txt");
    terminal.send(" ").send(&ctrl('s')).sees("Saved");
    let mut permissions = fs::metadata(home.path("grid.txt")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(home.path("grid.txt"), permissions).unwrap();
    terminal.send(" ").send(&ctrl('s')).sees("Cannot write");
    assert!(home.path("link.txt").is_symlink() && home.read("grid.txt") == "..#\n");
}

#[test]
fn a_piped_collection_opens_as_one_undoable_step() {
    let home = Home::new();
    let terminal = &mut home.shell("printf '1...............\\n22..............\\n' | \"$0\" sudoku -");
    terminal.sees("1 of 2").send(PAGE_DOWN).sees("2 of 2").sees("✗ Invalid");
    terminal.send(&ctrl('z')).sees("exactly one");
}

#[test]
fn a_file_that_cannot_be_read_stops_the_start() {
    let home = Home::new();
    home.write("bad.txt", "#..\n.#\n");
    let terminal = &mut home.shell("\"$0\" triangles bad.txt");
    assert_eq!(terminal.sees("bad.txt, line 2").status(), 2);
    assert!(!terminal.screen().alternate_screen() && !terminal.is_raw());
}

#[test]
fn a_pipe_is_not_saved_to() {
    let home = Home::new();
    home.shell("mkfifo pipe; exec \"$0\"").sees("✓ Valid").send(":w pipe\r").sees("not an ordinary file");
}
