use std::fs;

use crate::home::{Home, STATE};
use crate::terminal::{PAGE_DOWN, ctrl};

#[test]
fn the_whole_workshop_runs_on_page_down_alone() {
    let home = Home::new();
    let terminal = &mut home.start("lesson");
    let mut steps = Vec::new();
    while !terminal.sees(" of 45").text().contains("last step") {
        let text = terminal.text();
        steps.extend(text.split(" of 45").next().and_then(|it| it.rsplit(' ').next()?.parse::<usize>().ok()));
        terminal.send(PAGE_DOWN).wait_until("change", |screen| screen.contents() != text);
        terminal.settle();
    }
    steps.dedup();
    assert_eq!(steps, Vec::from_iter(1..=45));
    assert_eq!(terminal.send("q").status(), 0);
    assert!(!home.path(STATE).join("sudoku.toml").exists());
}

#[test]
fn a_lesson_is_built_from_the_editor_presented_and_reloaded() {
    let home = Home::new();
    let terminal = &mut home.start("");
    terminal.send(":add-step mine.toml\rFirst a board\r\t:add-step\rmi\t\rThen a game\r:lesson mine.toml\r");
    terminal.sees("First a board").sees("1 of 2").send(PAGE_DOWN).sees("Then a game");

    let lesson = home.read("mine.toml");
    home.write("mine.toml", lesson.replace("Then a game", "Now tiles"));
    terminal.sees("Now tiles");
    home.write("mine.toml", lesson.replace("expect", "excpet"));
    terminal.sees("unknown key").sees("Now tiles");
    terminal.send("\x1b[H").stops_seeing("unknown key").send(&ctrl('l')).sees("unknown key");
}

fn texts(texts: &[&str]) -> String {
    let steps = texts.iter().map(|text| format!("[[step]]\ntext = '{text}'\nnotes = 'Say {text}'\n"));
    format!("version = 3\ntitle = 'L'\n{}", String::from_iter(steps))
}

#[test]
fn a_lesson_follows_its_file_however_that_is_saved_and_keeps_its_step() {
    let home = Home::new();
    home.write("mine.toml", texts(&["One", "Two"]));
    let terminal = &mut home.start("lesson mine.toml --step 2");
    home.write("new.toml", texts(&["Zero", "One", "Two"]));
    fs::rename(home.path("new.toml"), home.path("mine.toml")).unwrap();
    terminal.sees("3 of 3").sees("Two");

    fs::remove_file(home.path("mine.toml")).unwrap();
    terminal.sees("last good version").sees("Two");
    home.write("mine.toml", texts(&["Zero", "One", "Two"]));
    terminal.stops_seeing("last good version");

    // A list keeps its steps while it is open.
    terminal.send("g").sees("Steps");
    home.write("mine.toml", texts(&["Alone"]));
    terminal.settle();
    terminal.send("\r").sees("Alone").sees("1 of 1");
}

#[test]
fn both_windows_follow_a_lesson_whose_folders_and_links_are_replaced() {
    let home = Home::new();
    let write = |name: &str, text: &str| home.write(name, texts(&[text]));
    let rename = |from: &str, to: &str| fs::rename(home.path(from), home.path(to)).unwrap();
    let link = |name: &str, target: &str| {
        std::os::unix::fs::symlink(target, home.path("link.new")).unwrap();
        rename("link.new", name);
    };
    write("course/day/mine.toml", "First");
    link("current", "course/day");
    link("today.toml", "current/mine.toml");
    let mut windows = ["lesson today.toml", "notes", "notes today.toml"].map(|it| home.start(it));
    let mut all_see = |text: &str| windows.iter_mut().for_each(|window| _ = window.sees(text));
    all_see("First");

    fs::remove_dir_all(home.path("course")).unwrap();
    all_see("no such file");
    write("course/day/mine.toml", "Rebased");
    all_see("Rebased");

    write("clone/day/mine.toml", "Cloned");
    rename("course", "old");
    rename("clone", "course");
    all_see("Cloned");

    write("spring/mine.toml", "Linked folder");
    link("current", "spring");
    all_see("Linked folder");

    write("other.toml", "Linked file");
    link("today.toml", "other.toml");
    all_see("Linked file");
    write("other.toml", "Edited");
    all_see("Edited");
}

#[test]
fn the_workshop_offers_to_go_on_after_a_restart() {
    let home = Home::new();
    assert_eq!(home.start("lesson").send(":go 9\r").sees("9 of 45").send("q").status(), 0);
    home.start("lesson").sees("1 of 45").sees("at step 9").send("r").sees("9 of 45");
}

/// As if so many seconds had passed since the lessons were left.
fn shift_clocks(home: &Home, seconds: u64) {
    let file = format!("{STATE}/settings.toml");
    let earlier = |line: &str| match line.split_once(" = ") {
        Some((key @ ("began" | "step_began" | "left"), time)) => {
            format!("{key} = {}\n", time.parse::<u64>().expect("a time") - seconds)
        }
        _ => format!("{line}\n"),
    };
    home.write(&file, String::from_iter(home.read(&file).lines().map(earlier)));
}

#[test]
fn the_clocks_outlast_the_program() {
    let home = Home::new();
    assert_eq!(home.start("lesson").send(":go 32\r").sees("32 of 45").send("q").status(), 0);
    shift_clocks(&home, 7 * 60);
    let [notes, lesson] = &mut ["notes", "lesson"].map(|it| home.start(it));
    lesson.sees("at step 32").send("r");
    notes.sees("Time spent: 7 of").sees("On this step: 7 of");
}

#[test]
fn a_countdown_goes_on_after_a_restart_and_moves_without_a_key() {
    let home = Home::new();
    home.write(
        "l.toml",
        "version = 4\ntitle = 'L'\n[[step]]\ntitle = 'Work'\nminutes = 30\ncountdown = true",
    );
    assert_eq!(home.start("lesson l.toml").sees("30 min left").send("q").status(), 0);
    shift_clocks(&home, 10 * 60 - 4);
    home.start("lesson l.toml").sees("Press r").send("r").sees("20 min left");
}

#[test]
fn a_lesson_starts_at_the_step_that_is_asked_for() {
    let home = Home::new();
    assert_eq!(home.start("lesson --step 9").sees("9 of 45").send("q").status(), 0);
    // Back from an errand with the command that began the lesson.
    assert_eq!(
        home.start("lesson --step 5")
            .sees("5 of 45")
            .sees("at step 9")
            .send("r")
            .sees("9 of 45")
            .send("q")
            .status(),
        0
    );
    shift_clocks(&home, 24 * 60 * 60);
    assert!(!home.start("lesson --step 5").sees("5 of 45").text().contains("step 9"));
    for step in ["0", "46"] {
        assert_eq!(home.shell(&format!("\"$0\" lesson --step {step}")).sees("from 1 to 45").status(), 2);
    }
}

#[test]
fn some_steps_are_presented_followed_and_printed_alone() {
    let home = Home::new();
    let [notes, lesson] = &mut ["notes", "lesson --steps 4-5,32"].map(|it| home.start(it));
    lesson.sees("4 of 32").sees("PgDn next").send(PAGE_DOWN).sees("5 of 32");
    notes.sees("5 of 32").sees("Next: 32.").sees("of 2 min");
    lesson.send(":print part\r").sees("Saved");
    assert_eq!(home.read("part.html").matches("<article").count(), 3);
    lesson.send(&PAGE_DOWN.repeat(2)).sees("32 of 32").sees("last step");
    for (flags, why) in
        [("--steps 40-99", "from 1 to 45"), ("--steps 3-1", "4-12"), ("--steps 1-3 --step 4", "not among")]
    {
        assert_eq!(home.shell(&format!("\"$0\" lesson {flags}")).sees(why).status(), 2);
    }
}

#[test]
fn a_quiz_shows_its_seed_and_is_the_same_on_screen_and_in_its_file() {
    let home = Home::new();
    let line = "\"$0\" quiz --seed 42 --count 5 --output quiz.toml && \"$0\" check lesson quiz.toml";
    assert_eq!(home.shell(line).sees("true").status(), 0);
    assert_eq!(home.read("quiz.toml").matches("\nexpect = ").count(), 5);
    let [mut quiz, mut lesson] = ["quiz --seed 42 --count 5", "lesson quiz.toml"].map(|it| home.start(it));
    // A cell that the menu has covered holds a space, and another nothing.
    let picture = |screen: &vt100::Screen| {
        Vec::from_iter(screen.rows(0, 80).take(22).map(|row| row.trim_end().to_owned()))
    };
    for terminal in [&mut quiz, &mut lesson] {
        terminal.sees("seed 42").send(":go 5\r").sees("5 of 5").stops_seeing("Esc close");
    }
    // Either frame may still be on its way.
    let are_alike = |_| {
        quiz.settle();
        lesson.settle();
        picture(quiz.screen()) == picture(lesson.screen())
    };
    assert!((0..500).any(are_alike));
    for terminal in [&mut quiz, &mut lesson] {
        terminal.send("y ").sees(" of 1 right").sees("To remember");
    }
}

#[test]
fn a_quiz_that_cannot_be_made_leaves_no_file() {
    let home = Home::new();
    home.write("taken", "precious");
    for (flags, why) in [("--count 0", "1000"), ("--count 1001", "1000"), ("--seed -1", "whole number")] {
        assert_eq!(home.shell(&format!("\"$0\" quiz {flags} --output new")).sees(why).status(), 2);
    }
    assert_eq!(home.shell("\"$0\" quiz --output taken").sees("--force").status(), 2);
    assert!(!home.path("new").exists() && home.read("taken") == "precious");
}

#[test]
fn a_file_that_force_has_replaced_can_be_brought_back() {
    let home = Home::new();
    home.write("mine.toml", texts(&["Precious"]));
    assert_eq!(home.shell("\"$0\" quiz --output mine.toml --force").status(), 0);
    home.start("").send(":bring\r\r\r").sees("with 12 steps").send("y").sees("Precious");
    assert_eq!(home.read("mine.toml"), texts(&["Precious"]));
}

#[test]
fn check_names_what_is_wrong_with_a_lesson() {
    let home = Home::new();
    let steps = [
        ("tab = 'dominoes'\npuzzle = '6-6 6-x'", "unfinished"),
        ("tab = 'triangles'\npuzzle = '#..'", "unfinished"),
        ("tab = 'triangles'\npuzzle = '#.#'\ncaption.dt = 'Na?'", "unknown_language"),
        ("tab = 'triangles'\npuzzle = '#.#'\nthen = 'turn'", "unknown_command"),
    ];
    for (step, problem) in steps {
        home.write("lesson.toml", format!("version = 2\ntitle = 'L'\n[[step]]\n{step}"));
        assert_eq!(
            home.shell("\"$0\" check lesson --json lesson.toml | tr , '\\n'").sees(problem).status(),
            0
        );
    }
    home.write("latin.toml", b"version = 2\ntitle = 'L'\n[[step]]\ntext = 'R\xe4tsel'");
    assert_eq!(home.shell("\"$0\" check lesson latin.toml").sees("line 4").sees("not UTF-8").status(), 2);
}

#[test]
fn check_warns_of_a_text_that_has_lost_a_language() {
    let home = Home::new();
    for (texts, warning) in [
        ("caption.en = 'a'\ncaption.de = 'b'\ntext = 'code'", ""),
        ("caption.en = 'a'", "step 2: warning: caption.de is missing"),
        ("caption.en = 'a'\ncaption.de = ' '", "step 2: warning: caption.de is missing"),
        ("title = 'Not yet translated'", "step 2: warning: title.de is missing"),
        ("answer = '1 + 1'", ""),
        ("notes.de = 'a'", "step 2: warning: notes.en is missing"),
    ] {
        let first = "version = 3\ntitle = 'L'\n[[step]]\ntext.en = 'a'\ntext.de = 'b'\ntitle.en = 'a'\ntitle.de = 'b'";
        home.write("lesson.toml", format!("{first}\n[[step]]\ntab = 'dominoes'\npuzzle = '1-1'\n{texts}"));
        let line =
            "\"$0\" check lesson lesson.toml 2> warnings && \"$0\" check lesson lesson.toml --json > json";
        assert_eq!(home.shell(line).status(), 0);
        let count = usize::from(!warning.is_empty());
        assert!(
            home.read("warnings").contains(warning) && home.read("warnings").lines().count() == count,
            "{texts}"
        );
        assert_eq!(home.read("json").matches("missing_translation").count(), count);
    }
}

#[test]
fn an_unfinished_step_passes_in_version_1_also_after_an_edit() {
    let home = Home::new();
    home.write(
        "old.toml",
        "version = 1\ntitle = 'L'\n[[step]]\ntab = 'triangles'\ncaption = 'One'\npuzzle = '#..'\n",
    );
    assert_eq!(home.shell("\"$0\" check lesson old.toml").sees("true").status(), 0);
    assert_eq!(home.start("lesson old.toml").send("e mark\r").sees("Changed").send("q").status(), 0);
    assert_eq!(home.shell("\"$0\" check lesson old.toml").sees("true").status(), 0);
}

#[test]
fn a_judged_programs_mistake_is_shown_and_one_key_runs_it_again() {
    let home = Home::new();
    home.write("mine.sh", "while read line; do echo true; done");
    let terminal = &mut home.start("judge triangles --show -- sh mine.sh");
    terminal.sees("✗ Program fails").sees("✗ Your program said true");
    home.write("mine.sh", "while read line; do echo false; done");
    assert!(!terminal.send("r").sees("said false").sees("✗ Program fails").text().contains('✓'));
    // The editor speaks of the puzzle.
    terminal
        .send(&ctrl('e'))
        .send("\r")
        .sees("Aligned?")
        .send(&ctrl('e'))
        .sees("✓ Aligned")
        .send("\x1b")
        .sees("✗ Program fails");
    home.write("mine.sh", "echo 'SyntaxError in line 7' >&2; exit 1");
    let screen = terminal.send("r").sees("SyntaxError in line 7").sees("did not start").text();
    assert!(screen.find("✗ Your program did not start.") < screen.find("SyntaxError"), "{screen}");
    terminal.send("q");
    terminal.wait_until("the shell's screen", |screen| !screen.alternate_screen());
    assert!(!terminal.sees("✗ Your program did not start.").text().contains("said true"));
    assert_eq!(terminal.status(), 1);
}
