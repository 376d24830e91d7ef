//! However the program ends, the work is there at the next start.

use std::thread::sleep;
use std::time::Duration;

use rustix::process::Signal;

use crate::home::{Home, STATE};
use crate::terminal::{Terminal, ctrl};

fn with_new_game(mut terminal: Terminal) -> Terminal {
    terminal.sees("✓ Legal").send(&format!("{}1-2 2-", ctrl('n'))).sees("Tile 2 is half typed");
    assert!(terminal.is_raw());
    terminal
}

fn assert_restored(terminal: &mut Terminal) {
    let screen = terminal.screen();
    assert!(!screen.alternate_screen() && !screen.bracketed_paste() && !screen.hide_cursor());
    assert!(!terminal.is_raw());
}

fn wait_for_autosave(home: &Home, game: &str) {
    let is_written = || home.read(&format!("{STATE}/dominoes.toml")).contains(game);
    assert!((0..6000).inspect(|_| sleep(Duration::from_millis(10))).any(|_| is_written()));
}

fn assert_kept(home: &Home) {
    home.start("dominoes").sees("1-2  2-").send(":bring\r\r").sees("All 7 tiles");
}

#[test]
fn quitting_and_signals_restore_the_terminal_and_keep_the_work() {
    for (keys, signal, status) in
        [("q", None, 0), ("\x03", None, 0), ("", Some(Signal::TERM), 143), ("", Some(Signal::INT), 130)]
    {
        let home = Home::new();
        let terminal = &mut with_new_game(home.start("dominoes"));
        terminal.send(keys);
        signal.into_iter().for_each(|signal| _ = terminal.signal(signal));
        assert_eq!(terminal.status(), status);
        assert_restored(terminal);
        assert_kept(&home);
    }
}

#[test]
fn a_closed_terminal_ends_the_program_and_keeps_the_work() {
    // Behind a shell that stays, no SIGHUP arrives.
    for line in ["exec \"$0\" dominoes", "trap '' HUP; \"$0\" dominoes; exit $?"] {
        let home = Home::new();
        let terminal = &mut with_new_game(home.shell(line));
        terminal.hang_up("\t");
        assert_eq!(terminal.status(), 129);
        assert_kept(&home);
    }
}

#[test]
fn the_work_is_written_without_being_asked_so_that_it_outlasts_sigkill() {
    let home = Home::new();
    let terminal = &mut with_new_game(home.start("dominoes"));
    wait_for_autosave(&home, "1-2 2-");
    terminal.signal(Signal::KILL).status();
    assert_kept(&home);
}

#[test]
fn an_edited_puzzle_of_a_lesson_outlasts_any_signal() {
    for signal in [Signal::HUP, Signal::KILL] {
        let home = Home::new();
        home.write("mine.toml", "version = 2\ntitle = 'L'\n[[step]]\ntab = 'dominoes'\npuzzle = '6-6'");
        let terminal = &mut home.start("lesson mine.toml");
        terminal.send("\r 6-1").sees("Both tiles").sees("Ctrl+S saves");
        if signal == Signal::KILL {
            wait_for_autosave(&home, "6-6 6-1");
        }
        terminal.signal(signal).status();
        home.start("dominoes").send(":bring\r").sees("mine.toml, step 1  6-6 6-1");
    }
}

#[test]
fn a_text_in_an_open_prompt_outlasts_a_closed_terminal() {
    let home = Home::new();
    home.write("mine.toml", "version = 2\ntitle = 'L'\n[[step]]\ntext = 'One'");
    let terminal = &mut home.start("lesson mine.toml");
    // The closing terminal sends a line break, which would finish a caption.
    terminal.send(":text\r Half a though").sees("Half a though").hang_up("t");
    terminal.status();
    let terminal = &mut home.start("");
    terminal
        .send(":bring\r")
        .sees("mine.toml, step 1  :text One Half")
        .send("\r")
        .send(&ctrl('s'))
        .sees("Changed");
    assert!(home.read("mine.toml").contains("Half a though"));
}

#[test]
fn two_copies_write_only_what_they_changed_and_lose_nothing() {
    let home = Home::new();
    let mut first = with_new_game(home.start("dominoes"));
    let mut second = home.start("dominoes");
    assert_eq!(first.send("\t\t8").sees("✗ Invalid").send("q").status(), 0);
    assert_eq!(second.send(&format!("{}9-9q", ctrl('n'))).status(), 0);
    assert!(!home.path(STATE).join("triangles.toml").exists());
    home.start("sudoku").sees("✗ Invalid").send("\t").sees("9-9").send(":bring\r").sees("1-2 2-");
}

#[test]
fn an_unreadable_autosave_is_set_aside() {
    for unreadable in [&b"version = 5\nfrom = 'the future'"[..], b"not UTF-8: \xff"] {
        let home = Home::new();
        home.write(&format!("{STATE}/sudoku.toml"), unreadable);
        assert_eq!(home.start("").sees("could not be read").send("1q").status(), 0);
        assert_eq!(std::fs::read(home.path(STATE).join("sudoku.unreadable-1.toml")).unwrap(), unreadable);
    }
}

#[test]
fn a_home_that_cannot_be_written_gives_one_warning_and_a_failure_at_the_end() {
    let home = Home::new();
    home.write(".local", "A file in a folder's place stops even the superuser.");
    let terminal = &mut home.start("");
    terminal.send("8").sees("cannot be saved automatically").send("5").sees("✓ Valid").sees("(no autosave)");
    terminal.send("q").sees("Quit and lose work?").send("n").stops_seeing("Quit and lose");
    assert_eq!(terminal.send("qy").status(), 2);
    assert!(terminal.text().contains("rulebench: The latest work could not be saved"));
    assert_eq!(String::from_utf8_lossy(&terminal.transcript).matches("Ctrl+S saves it").count(), 1);
}

#[test]
fn quitting_asks_although_the_autosave_has_had_no_time_to_fail() {
    let home = Home::new();
    home.write(".local", "");
    let terminal = &mut home.start("");
    terminal.send("8q").sees("Quit and lose work?");
    std::fs::remove_file(home.path(".local")).unwrap();
    assert_eq!(terminal.send("nq").status(), 0);
    home.start("").sees("✗ Invalid");
}

#[test]
fn the_warning_goes_once_the_autosave_works_again() {
    let home = Home::new();
    home.write(".local", "");
    let terminal = &mut home.start("");
    terminal.send("8").sees("(no autosave)");
    std::fs::remove_file(home.path(".local")).unwrap();
    assert_eq!(terminal.stops_seeing("(no autosave)").send("q").status(), 0);
    home.start("").sees("✗ Invalid");
}
