//! What differs between terminals and shells: sequences, job control, and the words of the command line.

use rustix::process::{Pid, Signal, kill_process};

use crate::binary::RULEBENCH;
use crate::home::Home;
use crate::terminal::{LEFT, PAGE_DOWN, Terminal, command, ctrl, pasted};

const ESC: &str = "\x1b";

/// An editor that shows whatever is typed, with `6-6 6-5` in it.
fn with_game(mut terminal: Terminal) -> Terminal {
    terminal.sees("✓ Legal").send(&format!("{}6-6 6-5", ctrl('n'))).sees("Both tiles");
    terminal
}

#[test]
fn esc_and_a_key_sent_together_are_esc_and_that_key() {
    let home = Home::new();
    home.write("grids.txt", "#.#\n\n#..\n..#\n");
    let terminal = &mut home.start("triangles grids.txt");
    terminal.sees("✓ Aligned").send(&format!("?{ESC}{PAGE_DOWN}")).sees("✗ Not aligned");
    terminal.send(&format!("?{ESC}\x1b[Z")).sees("✓ Legal");
    terminal.send(&format!("?{ESC}{}6-6 6-5", ctrl('n'))).sees("Both tiles");
    terminal.send(&format!("?{ESC}{LEFT}{ESC}\x1bOC 5-4")).sees("All 3 tiles");
}

#[test]
fn no_part_of_a_sequence_is_typed() {
    let home = Home::new();
    let terminal = &mut with_game(home.start("dominoes"));
    for sequence in ["[15~", "[[E", "[2~", "[99;5~", "[E", "Op", "[1;3A"] {
        terminal.send(&format!("{ESC}{sequence}")).send(&format!("{ESC}{ESC}{sequence}"));
    }
    terminal.send(&format!("{ESC}7 5-4")).sees("All 3 tiles").sees("6-6  6-5  5-4");
}

#[test]
fn a_resize_is_drawn_after_a_key_that_has_no_name() {
    let home = Home::new();
    let keypad_5 = "\x1b[E";
    let terminal = &mut home.start("");
    terminal.sees("quit").send(keypad_5).settle();
    terminal.resize(30, 10).sees("Needs 40×12");
}

#[test]
fn a_paste_just_after_esc_is_not_typed() {
    let home = Home::new();
    let terminal = &mut home.start("triangles");
    terminal.sees("✓ Aligned").send(&format!("{ESC}{}", pasted("#..\r..#\r"))).sees("✗ Not aligned");
}

#[test]
fn the_shells_text_is_cleared_where_there_is_no_alternate_screen() {
    let home = Home::new();
    let mut editor = home.start("");
    let output =
        String::from_utf8_lossy(&editor.sees("✓ Valid").sees("quit").transcript).replace("\x1b[?1049h", "");
    let mut without_alternate_screen = vt100::Parser::new(24, 80, 0);
    without_alternate_screen.process(("¤".repeat(80 * 24) + &output).as_bytes());
    assert!(!without_alternate_screen.screen().contents().contains('¤'));
}

#[test]
fn in_gnu_screen_a_long_copy_goes_in_pieces_that_join_to_the_usual_sequence() {
    let home = Home::new();
    home.write("grid.txt", format!("{}\n", ".".repeat(60)).repeat(60));
    let [usual, in_screen] = ["xterm", "screen"].map(|name| {
        let mut terminal = home.shell(&format!("TERM={name} exec \"$0\" triangles grid.txt"));
        String::from_utf8_lossy(&terminal.sees("Read one").send(":copy\r").sees("Sent to").transcript)
            .into_owned()
    });
    let pieces: Vec<_> =
        in_screen.split("\x1bP").skip(1).map(|it| it.split_once("\x1b\\").unwrap().0).collect();
    assert!(pieces.len() > 1 && pieces.iter().all(|piece| piece.len() < 768));
    assert!(usual.contains(&pieces.concat().replace('\x07', "\x1b\\")));
}

#[test]
fn an_emoji_leaves_no_letter_of_the_slide_before_and_no_hole() {
    let home = Home::new();
    let step = |caption| format!("[[step]]\ntab = 'triangles'\npuzzle = '#.#'\ncaption = '{caption}'\n");
    home.write(
        "lesson.toml",
        format!("version = 2\ntitle = 'L'\n{}{}", step("Quite easy"), step("⚠️ Careful")),
    );
    let terminal = &mut home.start("lesson lesson.toml --theme light");
    let screen = terminal.sees("Quite easy").send(PAGE_DOWN).sees("Careful").screen();
    assert_eq!(screen.rows(0, 80).nth(2).unwrap().trim(), "⚠  Careful");
    // Both captions are equally wide, so the emoji stands where two letters stood.
    assert!(screen.cell(2, 35).unwrap().contents().starts_with("⚠"));
    assert_eq!(screen.cell(2, 36).unwrap().bgcolor(), screen.cell(2, 35).unwrap().bgcolor());
}

/// Starts the editor from a shell with job control, and returns the editor's process.
fn as_a_job(home: &Home) -> (Terminal, Pid) {
    let mut shell = command(&home.path(""), &["sh", "-i"]);
    shell.env("PS1", "ready>");
    shell.env("PROGRAM", RULEBENCH);
    let mut terminal = Terminal::open(shell, 80, 24);
    terminal.sees("ready>").send("sh -c 'echo $$ >pid; exec \"$PROGRAM\" dominoes'\n");
    let terminal = with_game(terminal);
    (terminal, Pid::from_raw(home.read("pid").trim().parse().expect("a number")).expect("a process"))
}

#[test]
fn a_stopped_editor_gives_the_terminal_back_and_works_after_fg() {
    let home = Home::new();
    let (mut terminal, editor) = as_a_job(&home);
    for (tile, count) in [(" 5-4", "All 3 tiles"), (" 4-3", "All 4 tiles")] {
        kill_process(editor, Signal::TSTP).unwrap();
        terminal.sees("Stopped").send("echo at $((6 * 7)); read line; printf '\\033[2J'; fg\n").sees("at 42");
        let screen = terminal.screen();
        assert!(!screen.alternate_screen() && !screen.bracketed_paste() && !screen.hide_cursor());
        assert!(!terminal.is_raw());

        terminal.send("\n").sees("✓ Legal").send(tile).sees(count);
        let screen = terminal.screen();
        assert!(screen.alternate_screen() && screen.bracketed_paste() && screen.hide_cursor());
    }
}

#[test]
fn a_stopped_editor_can_be_ended_and_keeps_the_work() {
    let home = Home::new();
    let (mut terminal, editor) = as_a_job(&home);
    kill_process(editor, Signal::TSTP).unwrap();
    terminal
        .sees("Stopped")
        .send("kill %1; bg; while kill -0 %1; do wait; done; echo at $((6 * 7))\n")
        .sees("at 42");
    assert!(!terminal.screen().alternate_screen() && !terminal.is_raw());
    home.start("dominoes").sees("Both tiles");
}

#[test]
fn keys_work_after_a_stop_without_warning() {
    let home = Home::new();
    let (mut terminal, editor) = as_a_job(&home);
    kill_process(editor, Signal::STOP).unwrap();
    // Not every shell sets the terminal's modes back by itself.
    terminal.sees("Stopped").send("stty sane; printf '\\033[2J'; fg; exit\n").stops_seeing("Stopped");
    terminal.sees("✓ Legal").send(" 5-4").sees("All 3 tiles");
    assert_eq!(terminal.send(&ctrl('c')).status(), 0);
}

#[test]
fn a_dumb_terminal_gets_a_message_and_no_escape_sequence() {
    let home = Home::new();
    let mut terminal = home.shell("TERM=dumb exec \"$0\"");
    assert_eq!(terminal.sees("TERM=dumb").status(), 2);
    assert!(!terminal.transcript.contains(&0x1b));
}

/// The exit status, standard output and standard error.
fn run(arguments: &[&str]) -> (i32, String, String) {
    let ended = crate::deadline::output(std::process::Command::new(RULEBENCH).args(arguments));
    let [output, errors] = [ended.stdout, ended.stderr].map(|bytes| String::from_utf8(bytes).expect("text"));
    (ended.status.code().expect("a status"), output, errors)
}

#[test]
fn mistakes_in_the_arguments_are_named_in_the_chosen_language() {
    for (arguments, english, german) in [
        ("chek", "Did you mean check?", "Den Befehl „chek“ gibt es nicht"),
        ("check", "missing: <KIND>", "Es fehlt: <ART>"),
        ("check chess", "The choices are: sudoku, dominoes", "„chess“ passt nicht für <ART>"),
        ("check sudoku --jsno", "“--jsno” is not expected", "Meintest du --json?"),
        ("check sudoku --json=1", "--json takes no value", "--json erwartet keinen Wert"),
        ("check sudoku --json --json", "--json can be given only once", "nur einmal"),
        ("sudoku --box 9", "such as 2x3", "--box <ZxS>: gib Zeilen"),
        ("--theme", "--theme <THEME> needs a value", "--theme <FARBEN> braucht einen Wert"),
    ] {
        for (language, expected) in [("--lang=en", english), ("--lang=de", german)] {
            let (status, output, errors) =
                run(&Vec::from_iter([language].into_iter().chain(arguments.split(' '))));
            assert!(status == 2 && output.is_empty() && errors.contains(expected), "{arguments}: {errors}");
        }
    }
}

#[test]
fn no_escape_sequence_in_an_argument_reaches_the_terminal() {
    let home = Home::new();
    for before in ["", "--", "--theme=", "check ", "sudoku --box ", "sudoku a "] {
        let mut terminal = home.shell(&format!("exec \"$0\" {before}'\x1b]0;title\x07'"));
        assert_eq!(terminal.sees("]0;title").status(), 2);
        assert!(!terminal.transcript.contains(&0x1b) && !terminal.transcript.contains(&0x07), "{before}");
    }
}

#[test]
fn german_help_has_no_english_in_it() {
    let (_, overview, _) = run(&["--lang=de", "--help"]);
    let listed =
        overview.lines().skip_while(|line| *line != "Befehle:").skip(1).take_while(|line| !line.is_empty());
    let commands: Vec<_> = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).collect();
    assert!(commands.contains(&"check"), "{overview}");
    for command in commands.into_iter().filter(|name| !name.is_empty()).chain(["--help"]) {
        let (status, help, errors) = run(&["--lang=de", command, "--help"]);
        assert!(status == 0 && errors.is_empty() && help.contains("Aufruf: rulebench"), "{help}");
        for word in
            ["Usage", "OPTIONS", "COMMAND", "FILE", "KIND", "SECONDS", "possible", "default:", "Print"]
        {
            assert!(!help.contains(word), "{word} in {help}");
        }
    }
}
