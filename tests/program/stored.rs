//! The `stored-*` folders hold what each version of the formats wrote. They must never be changed.

use std::fs;

use crate::home::{Home, STATE};
use crate::terminal::{PAGE_DOWN, RIGHT};

fn home_with(version: u32) -> Home {
    let home = Home::new();
    let folder = format!("{}/tests/program/stored-{version}", env!("CARGO_MANIFEST_DIR"));
    let stored = |name| fs::read(format!("{folder}/{name}.toml")).expect("a stored file");
    for name in ["settings", "sudoku", "dominoes", "triangles"] {
        home.write(&format!("{STATE}/{name}.toml"), stored(name));
    }
    home.write("lesson.toml", stored("lesson"));
    home
}

#[test]
fn version_1_opens_whole() {
    let home = home_with(1);
    let terminal = &mut home.start("");
    terminal
        .sees("Setze mit der Leertaste die zweite")
        .sees("Z2S3")
        .send("\t")
        .sees("boards.txt • ungespeichert  2 von 2");
    terminal.sees("A steht zweimal in Block 1").send("\t").sees("6-6  6-5  oops  5-");
    terminal.send(":en\r:bring\r").sees("0-6 6-1");
}

#[test]
fn version_2_opens_whole() {
    let home = home_with(2);
    let terminal = &mut home.start("");
    terminal.sees("boards.txt: Monday • unsaved  1 of 2").sees("3 4").send("2").sees("r1c1 is a given");
    terminal.send(RIGHT).send(":w own.txt\r").sees("Saved");
    assert!(home.read("own.txt").contains("# entries: r1c2=2\n# pencil marks: r1c3=3,4\n# title: Tuesday"));
    // The stored setting makes the cursor advance.
    terminal.send("43:w again.txt\r").sees("again.txt:");
    assert!(home.read("again.txt").contains("# entries: r1c2=4 r1c3=3\n"));
    terminal.send(":bring\r").sees("9×9, 30 filled").send("\r").sees("exactly one");
    terminal.send("\t").sees("games.txt • unsaved  2 of 2").sees("oops").send("\t").sees("Not aligned");

    let terminal = &mut home.start("lesson lesson.toml");
    terminal.sees("Monday").sees("Valid?").send("p").sees("Wait a minute.").send("p");
    terminal.send(&PAGE_DOWN.repeat(3)).sees("for each row:").sees("    check it");
}

#[test]
fn version_3_opens_whole() {
    let home = home_with(3);
    let sudoku = format!("{STATE}/sudoku.toml");
    // It holds only the paths of two large files.
    home.write(&sudoku, home.read(&sudoku).replace("/puzzles/", &home.path("").to_string_lossy()));
    home.write("large.txt", "1...............\n2...............\n".repeat(2000));
    home.write("larger.txt", "1...............\n2...............\n".repeat(3000));
    let terminal = &mut home.start("");
    terminal.sees("larger.txt  12 of 6000").send(":bring\r").sees("9×9, 30 filled").send("\r");
    terminal.sees("large.txt  7 of 4000").send("\t").sees("game.txt • unsaved").sees("1-1  1-2  2-");
    terminal.send("\t").sees("Exactly two marks");

    home.start("lesson lesson.toml").sees("One band?").send(":de\r").sees("Eine Bahn?");
}

#[test]
fn lesson_version_3_opens_whole() {
    let home = home_with(4);
    home.start("").sees("Exactly two marks").send("\t").sees("Valid").send("\t").sees("1-2  2-2");
    let terminal = &mut home.start("lesson lesson.toml");
    terminal
        .sees("Aligned?")
        .sees("row = r")
        .sees(" 0 ")
        .send(&PAGE_DOWN.repeat(2))
        .sees("> and the columns");
    terminal.send(PAGE_DOWN).sees("Rows are bands.");
    home.shell("\"$0\" handout lesson.toml | grep -c 'count the rows'").sees("0");
    home.shell("\"$0\" handout lesson.toml --notes | grep -o '4 min'").sees("4 min");
}

#[test]
fn version_4_opens_whole_with_its_backups_and_typed_texts() {
    let home = Home::new();
    let stored = format!("{}/tests/program/stored-5", env!("CARGO_MANIFEST_DIR"));
    let here = fs::canonicalize(home.path("")).unwrap();
    for folder in ["", "backups", "typed"] {
        let files = fs::read_dir(format!("{stored}/{folder}")).unwrap().map(|entry| entry.unwrap().path());
        for file in files.filter(|path| path.is_file()) {
            let text = fs::read_to_string(&file).unwrap().replace("/puzzles", here.to_str().unwrap());
            home.write(&format!("{STATE}/{folder}/{}", file.file_name().unwrap().display()), text);
        }
    }
    fs::rename(home.path(STATE).join("lesson.toml"), home.path("lesson.toml")).unwrap();
    home.write("week.txt", "1...............\n2...............\n");

    let terminal = &mut home.start("");
    terminal.sees("Exactly two marks").send("\t:bring\r").sees("week.txt • unsaved  4...").sees("pool.txt");
    terminal.send("\r").sees("Is it legal? Look twice").send("\r").sees("Changed lesson.toml");
    terminal.send(":bring\r9-9\r").sees("What if?").sees("9-9");
    terminal.send(":bring\rold version\x1b[B\r.first\r").sees("now holds the old version");
    assert!(
        home.read("lesson.toml.first").contains("3-2") && !home.read("lesson.toml.first").contains("legal")
    );
    home.start("sudoku week.txt").sees("week.txt: Monday • unsaved");
}

#[test]
fn lesson_version_4_opens_whole_and_goes_on_with_its_clock() {
    let home = home_with(6);
    let settings = format!("{STATE}/settings.toml");
    let here = fs::canonicalize(home.path("")).unwrap();
    // Its clock is set back by years, so that it has paused whenever this test runs.
    let stored = home.read(&settings).replace("= 179", "= 169");
    home.write(&settings, stored.replace("/puzzles", here.to_str().unwrap()));
    let terminal = &mut home.start("lesson lesson.toml");
    terminal.sees("at step 3").send("r").sees("Stretch your legs.").sees("10 min left");
    terminal
        .send("\x1b[H")
        .sees("Can this Sudoku be solved?")
        .send("n")
        .sees("You are right.")
        .sees("needs a 4");
    terminal
        .send(PAGE_DOWN)
        .sees("Solutions: none")
        .send(PAGE_DOWN)
        .sees("give for -1?")
        .sees("return x // 2");
    terminal.send(PAGE_DOWN).sees("It gives -1.").send("\x1b[H:de\r").sees("Ist das Sudoku lösbar?");
    terminal.send(":leave\r").sees("Lösungen: keine").send("\t").sees("2-5").send("\t").sees("8 ╲");
    home.shell("\"$0\" handout lesson.toml | grep -c Stretch").sees("0");
}
