//! `judge FOLDER`.

use std::process::Command;

use serde_json::Value;

use super::files::with_programs;
use super::{Judged, installed, installed_scripts, judge_files};
use crate::binary::RULEBENCH;
use crate::deadline;
use crate::home::Home;

const ALWAYS_TRUE: &str = "sed s/.*/true/";
const CRASHING: &str = "read line || exit 0; echo 'IndexError: far' >&2; exit 1";

fn right_dominoes() -> String {
    format!("exec '{RULEBENCH}' check dominoes --lines")
}

fn judge_class(home: &Home, flags: &str) -> Judged {
    judge_files(&home.path(""), format!("class --timeout 100 {flags}").trim_end())
}

/// Each line's person, puzzle and file, sorted.
fn placed(home: &Home) -> Vec<String> {
    let place = |line| {
        let object: Value = serde_json::from_str(line).expect("an object");
        ["person", "kind", "file"].map(|field| object[field].as_str().unwrap_or("-")).join(" | ")
    };
    let mut places = Vec::from_iter(judge_class(home, "--json").output.lines().map(place));
    places.sort();
    places
}

#[test]
fn a_class_is_one_table_with_its_mistakes_and_other_files_below() {
    let home = with_programs(&[
        ("class/Anna/dominoes", &right_dominoes()),
        ("class/Anna/triangles", ALWAYS_TRUE),
        ("class/pair 10/dominoes", &right_dominoes()),
        ("class/pair 10/old/dominoes", CRASHING),
        ("class/pair 10/triangles", ALWAYS_TRUE),
        ("class/mystery", ALWAYS_TRUE),
    ]);
    home.write("class/pair 9/sudoku.py.txt", "");
    home.write("class/list.csv", "");
    let judged = judge_class(&home, "");
    let expected = "                Five Up        Triangles
Anna            ✓ passed       ✗ always true (A)
pair 9          –              –
pair 10         2 files:       ✗ always true (A)
└ old/dominoes  ✗ crashed (B)
└ dominoes      ✓ passed

The mistakes, and how many people made each:
A  2×  Triangles: says true to every puzzle
B  1×  Five Up: crashed: IndexError: far (1 with a right version too)

Not judged: mystery (its function and its name tell no puzzle)
Not judged: pair 9/sudoku.py.txt (take the last ending off the name)
Not judged: list.csv (the name does not end in .py, .js, .java, .c or .rs)
✗ 3 of 5 programs did not pass. For their reports, add --output class.html
";
    assert_eq!((judged.output.as_str(), judged.status), (expected, 1));
}

#[test]
fn twelve_people_fit_the_window_whatever_their_names_and_mistakes() {
    let mut programs = Vec::new();
    for number in 0..12 {
        for kind in ["sudoku", "dominoes", "triangles"] {
            let name = format!("class/{number} Annabelle-Sophie 李娜 \x1b[2J_assignsubmission_file/{kind}");
            let crashing = format!("echo 'Error: {number} {}' >&2; exit 1", "long ".repeat(40));
            programs.push((name, if number < 2 { ALWAYS_TRUE.into() } else { crashing }));
        }
    }
    let home = with_programs(&Vec::from_iter(programs.iter().map(|(name, script)| (&**name, &**script))));
    home.write("class/list.xlsx", "");
    for locale in ["en", "de"] {
        let judged =
            Judged::of(Command::new(RULEBENCH).args(["judge", "--lang", locale]).arg(home.path("class")));
        assert!(judged.verdict().starts_with('✗') && judged.says("11 Annabelle") && judged.says("list.xlsx"));
        assert!(
            judged.says("C 2×") && judged.says(" 33 ") && !judged.output.contains('\x1b'),
            "{}",
            judged.output
        );
        assert!(
            judged.output.lines().all(|line| unicode_width::UnicodeWidthStr::width(line) <= 80),
            "{}",
            judged.output
        );
    }
}

#[test]
fn folders_and_loose_files_find_their_person_and_their_puzzle() {
    let names =
        ["Li_Na/week 1/Dreiecke", "li-na_Sudoku", "FiveUp-Ben", "ben_triangle.sh", "sudoku/cleo", "dominoes"];
    let paths = names.map(|name| format!("class/{name}"));
    let home = with_programs(&paths.each_ref().map(|path| (path.as_str(), "true")));
    home.write("class/dora.py", "\u{feff}def is_legal(tiles): pass");
    home.write("class/emil/triangles.JS", "function isValid(board) {}");
    home.write("class/emil/sudoku_helper.js", "");
    for litter in [".DS_Store", "__MACOSX/sudoku.py", "emil/venv/pyvenv.cfg", "emil/venv/sudoku.py"] {
        home.write(&format!("class/{litter}"), "");
    }
    let expected = [
        "Ben | dominoes | class/FiveUp-Ben",
        "Ben | triangles | class/ben_triangle.sh",
        "Li_Na | sudoku | class/li-na_Sudoku",
        "Li_Na | triangles | class/Li_Na/week 1/Dreiecke",
        "cleo | sudoku | class/sudoku/cleo",
        "dominoes | dominoes | class/dominoes",
        "dora | dominoes | class/dora.py",
        "emil | - | class/emil/sudoku_helper.js",
        "emil | sudoku | class/emil/triangles.JS",
    ];
    assert_eq!(placed(&home), expected);
}

#[test]
fn an_exercise_a_version_and_a_folder_around_everything_are_no_people() {
    let people = |names: &[&str]| {
        let paths = Vec::from_iter(names.iter().map(|name| format!("class/{name}")));
        let home = with_programs(&Vec::from_iter(paths.iter().map(|path| (path.as_str(), "true"))));
        Vec::from_iter(placed(&home).iter().filter_map(|place| place.split(" | ").next().map(String::from)))
    };
    assert_eq!(
        people(&["Aufgabe 1/Anna/sudoku", "Übung_1/Ben/sudoku", "week2/cleo-domino"]),
        ["Anna", "Ben", "cleo"]
    );
    assert_eq!(people(&["9b/Anna/sudoku", "9b/Ben/sudoku"]), ["Anna", "Ben"]);
    assert_eq!(people(&["Anna/sudoku", "Anna/old/sudoku", "Anna/more/domino"]), ["Anna"; 3]);
    assert_eq!(
        people(&["Uma_sudoku", "Uma_sudoku (1)", "sudoku_Uma_v2_FINAL", "Uma_task3_domino"]),
        ["Uma"; 4]
    );
    assert_eq!(
        people(&["Arnold_sudoku", "pair_sudoku_1", "pair_sudoku_2", "sudoku (1)"]),
        ["Arnold", "pair 1", "pair 2", "sudoku (1)"]
    );
}

#[test]
fn a_pipe_and_broken_links_are_listed_and_hold_nothing_up() {
    let home = with_programs(&[("class/anna/sudoku", "true")]);
    deadline::output(Command::new("mkfifo").arg(home.path("class/anna/triangles.py")));
    std::os::unix::fs::symlink("nowhere", home.path("class/anna/dominoes.py")).unwrap();
    std::os::unix::fs::symlink("..", home.path("class/anna/loop")).unwrap();
    let unplaced =
        ["dominoes.py", "loop", "triangles.py"].map(|name| format!("anna | - | class/anna/{name}"));
    assert_eq!(placed(&home)[..3], unplaced);
}

#[test]
fn each_language_is_judged_as_it_is_handed_in_and_nothing_is_left_behind() {
    let home = with_programs(&[("class/shell user/dominoes", &right_dominoes())]);
    for language in installed() {
        home.write(
            &format!("class/{} user/mine.{}", language.name, language.ending),
            language.solved("triangles", &[]),
        );
    }
    let judged = judge_class(&home, "");
    assert_eq!((judged.output.matches("✓ passed").count(), judged.status), (1 + installed().count(), 0));
    let folders = std::fs::read_dir(home.path("class")).unwrap();
    assert!(folders.flatten().all(|folder| folder.path().read_dir().unwrap().count() == 1));
}

#[test]
fn a_missing_language_is_nobodys_mistake() {
    let home = Home::new();
    home.write("class/anna_sudoku.js", "");
    let mut command = Command::new(RULEBENCH);
    let judged = Judged::of(command.args(["--lang", "en", "judge"]).arg(home.path("class")).env("PATH", ""));
    assert!(judged.says("anna ? not run") && judged.says("Install Node.js"), "{}", judged.output);
    assert!(judged.status == 1 && !judged.says("mistakes"), "{}", judged.output);
}

#[test]
fn a_function_of_another_puzzle_than_the_files_name_is_pointed_out() {
    for python in installed_scripts().filter(|language| language.name == "python") {
        let home = Home::new();
        home.write(
            "class/anna_dominoes.py",
            python.solved("dominoes", &[]).replace("is_legal", "is_valid").replace("rulebench judge", ""),
        );
        let judged = judge_files(&home.path(""), "sudoku class/anna_dominoes.py");
        assert!(
            judged.says("Its name speaks of another puzzle: rulebench judge dominoes"),
            "{}",
            judged.output
        );
    }
}

#[test]
fn what_is_no_class_is_refused_before_anything_runs() {
    let home = with_programs(&[("class/anna_sudoku", "touch ran")]);
    home.write("empty/anna.zip", "");
    home.write("taken.html", "");
    for number in 0..601 {
        home.write(&format!("crowd/{number}_sudoku.py"), "");
    }
    for (arguments, cause) in [
        ("empty", "holds no program to judge\nNot judged: anna.zip (unpack this first)"),
        ("crowd", "limit of 600"),
        ("clas", "“clas” is no folder, and no puzzle"),
        ("mine.js", "rulebench judge sudoku mine.js"),
        ("sudoku", "name the program"),
        ("class empty", "only one folder"),
        ("class --output class.pdf", "class.pdf"),
        ("class --output taken.html", "--force"),
        ("class --output -", "need a file"),
        ("sudoku class/anna_sudoku --output class.html", "goes with a folder"),
    ] {
        let judged = judge_files(&home.path(""), arguments);
        assert!(judged.errors.contains(cause), "{arguments}: {}", judged.errors);
        assert_eq!((judged.status, judged.output.as_str()), (2, ""));
    }
    assert!(!home.path("ran").exists());
}

#[test]
fn a_terminal_sees_progress_and_ctrl_c_ends_all_programs() {
    let home = with_programs(&[
        ("class/anna_sudoku", "true"),
        ("class/ben_sudoku", "sleep 200"),
        ("class/cleo_sudoku", "sleep 200"),
    ]);
    let mut terminal = home.shell("exec \"$0\" judge class --timeout 200");
    assert_eq!(terminal.sees("Judging programs: 1 of 3").send("\x03").status(), 130);
}

#[test]
fn each_person_gets_a_page_with_the_puzzle_drawn_and_their_own_words_as_text() {
    let noisy = r#"echo "<script>alert(1)</script> in $PWD/${0#./}" >&2; sed s/.*/true/"#;
    let home = with_programs(&[
        ("class/<b>Anna & Co/sudoku", noisy),
        ("class/<b>Anna & Co/triangles", CRASHING),
        ("class/Ben/dominoes", &right_dominoes()),
        ("class/Ben/triangles", "echo hello; sed s/.*/true/"),
    ]);
    home.write("class/Ben/<i>.txt", "");
    let judged = judge_class(&home, "--output class.html");
    assert_eq!((judged.verdict(), judged.status), ("✗ 3 of 4 programs did not pass.", 1));

    let html = home.read("class.html");
    assert!(["<script", "<b>Anna", "<i>"].iter().all(|markup| !html.contains(markup)), "{html}");
    let [_, overview, anna, ben] = Vec::from_iter(html.split("<section>"))[..] else { panic!("{html}") };
    let has_all = |page: &str, parts: &[&str]| {
        parts.iter().for_each(|part| assert!(page.contains(part), "{part}: {page}"))
    };
    has_all(overview, &["&lt;b&gt;Anna &amp; Co", "Ben", "crashed: IndexError: far"]);
    has_all(
        anna,
        &[
            "the right answer is false, because 1 stands twice in row 1",
            "&lt;script&gt;alert(1)&lt;/script&gt; in sudoku<",
            "The right answer is true, because",
            "IndexError: far",
            "No program was found for Five Up.",
        ],
    );
    has_all(ben, &["✓ Your program passed all", "prints more than its answers", "&lt;i&gt;.txt"]);
    assert_eq!([anna, ben].map(|page| page.matches("<svg").count()), [2, 0]);
    assert!(!anna.contains("Ben") && !ben.contains("Anna"));
}
