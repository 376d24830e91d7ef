use vt100::Color;

use crate::home::Home;
use crate::terminal::{RIGHT, Terminal, ctrl, pasted};

/// Waits until exactly this text has the default theme's red background.
fn sees_highlighted(terminal: &mut Terminal, wanted: &str) {
    terminal.wait_until(&format!("highlighted {wanted:?}"), |screen| {
        let cells = (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
        let red: String =
            cells.filter(|cell| cell.bgcolor() == Color::Idx(1)).map(|cell| cell.contents()).collect();
        red.replace(' ', "") == wanted.replace(' ', "")
    });
}

#[test]
fn typing_changes_the_verdict_and_the_highlight_in_all_three_tabs() {
    let home = Home::new();
    let terminal = &mut home.start("");
    terminal.sees("✓ Valid").sees("exactly one").send(&format!("8{RIGHT}")).sees("✗ Invalid");
    sees_highlighted(terminal, "✗ Invalid !8! !8! !8!");
    terminal.send(&ctrl('z')).sees("✓ Valid");
    sees_highlighted(terminal, "");

    terminal.send("\t").sees("✓ Legal").send(" 0-0").sees("✗ Illegal");
    sees_highlighted(terminal, "✗ Illegal at tile 8 0-0");
    terminal.send("\x7f1").sees("✓ Legal");
    sees_highlighted(terminal, "");

    terminal.send("\t").sees("✓ Aligned").send("\x1b[1;2C").sees("✗ Not aligned");
    sees_highlighted(terminal, "✗ Not aligned !! !!");
}

/// A lone arrow key is handled on another thread than the keys of a burst.
#[test]
fn keys_keep_their_order_with_and_without_pauses() {
    let home = Home::new();
    let terminal = &mut home.start("triangles");
    terminal.sees("✓ Aligned").send("\x1b[H:size 1x9\r").send(&ctrl('n')).settle();
    for keys in [RIGHT, RIGHT, "#", &format!("{RIGHT}{RIGHT}"), RIGHT, "#:w grid.txt\r"] {
        terminal.send(keys).settle();
    }
    terminal.sees("Saved");
    assert_eq!(home.read("grid.txt"), "..#..#...\n");
}

#[test]
fn a_paste_is_no_command_and_no_escape_sequence_comes_back() {
    let home = Home::new();
    home.write("game.txt", "6-6 \x1b]0;owned\x07 6-5");
    let terminal = &mut home.start("dominoes game.txt");
    terminal.sees("owned").send("\t").send(&pasted("Quiz q\r#..\r.#.")).sees("r2c2");
    terminal.send(&pasted("#.\x1b]0;owned\x07.")).sees("neither");
    assert!(!String::from_utf8_lossy(&terminal.transcript).contains("\x1b]"));
}

#[test]
fn a_long_paste_that_arrives_as_keystrokes_is_taken_whole() {
    let home = Home::new();
    let game: String = (0..400).map(|nth| format!("{nth}-{} ", nth + 1)).collect();
    home.start("dominoes").send(&(ctrl('n') + &game)).sees("All 400 tiles");
}

#[test]
fn copy_sends_the_puzzle_to_the_clipboard() {
    let home = Home::new();
    let terminal = &mut home.start("dominoes");
    terminal.send(&format!("{}0-6:copy\r", ctrl('n'))).sees("clipboard, if");
    assert!(String::from_utf8_lossy(&terminal.transcript).contains("\x1b]52;c;MC02Cg=="));
}

#[test]
fn a_window_can_shrink_to_one_cell_and_come_back() {
    let home = Home::new();
    home.start("").resize(30, 5).sees("Needs 40×12").resize(1, 1).send("8").resize(80, 24).sees("✗ Invalid");
}

#[test]
fn the_language_follows_the_locale_and_the_menus_choices_are_remembered() {
    let home = Home::new();
    let paper = |terminal: &Terminal| terminal.screen().cell(0, 79).map(vt100::Cell::bgcolor);
    home.shell("LANG=de_AT.UTF-8 exec \"$0\"").sees("✓ Gültig");
    assert_eq!(home.start("").send(":light\r:de\r").sees("✓ Gültig").send("q").status(), 0);
    assert_eq!(paper(home.start("").sees("✓ Gültig")), Some(Color::Idx(231)));
    assert_eq!(paper(home.shell("NO_COLOR=1 exec \"$0\" --lang en").sees("✓ Valid")), Some(Color::Default));
}

#[test]
fn the_hidden_cursor_of_the_terminal_follows_the_selection() {
    let home = Home::new();
    let terminal = &mut home.start("sudoku");
    terminal.sees("[5]").send("l").wait_until("cursor on the 3", |screen| {
        let (row, column) = screen.cursor_position();
        screen.contents_between(row, column, row, column + 2) == "3]"
    });
    assert!(terminal.screen().hide_cursor());
}
