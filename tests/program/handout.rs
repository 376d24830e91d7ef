//! `rulebench handout`, and with it `--output`.

use std::fs;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::binary::RULEBENCH;
use crate::deadline;

const LESSON: &str = "version = 1\ntitle = 'Doubles'\n[[step]]\ntab = 'dominoes'\npuzzle = '1-1 2-2'\n";

/// A temporary folder with `lesson.toml`, in which the program runs, and one for its state.
struct Folder(TempDir, TempDir);

impl Folder {
    fn new(lesson: &str) -> Self {
        let folder = TempDir::new().expect("a temporary folder");
        fs::write(folder.path().join("lesson.toml"), lesson).expect("a file");
        Self(folder, TempDir::new().expect("a temporary folder"))
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(RULEBENCH);
        command.current_dir(self.0.path()).arg("handout").args(arguments.split_whitespace());
        command.env("XDG_STATE_HOME", self.1.path()).env("APPDATA", self.1.path());
        command.args(["--lang", "en"].iter().filter(|_| !arguments.contains("--lang")));
        command
    }

    /// Standard output after success, or standard error after status 2.
    fn run(&self, arguments: &str) -> Result<String, String> {
        let ended = deadline::output(&mut self.command(arguments));
        let [output, errors] = [ended.stdout, ended.stderr].map(|it| String::from_utf8(it).expect("UTF-8"));
        match ended.status.code() {
            Some(0) if errors.is_empty() => Ok(output),
            Some(2) if output.is_empty() => Err(errors),
            status => panic!("{arguments}: {status:?}, {errors}"),
        }
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).expect("the file")
    }

    fn count(&self) -> usize {
        fs::read_dir(self.0.path()).expect("the folder").count()
    }
}

#[test]
fn the_workshop_prints_in_both_languages_and_needs_nothing_else() {
    let folder = Folder::new("");
    for (language, title, reason) in
        [("en", "Three rules", "in column 1"), ("de", "Drei Regeln", "in Spalte 1")]
    {
        let worksheet = folder.run(&format!("--lang {language}")).unwrap();
        let key = folder.run(&format!("--lang {language} --answers")).unwrap();
        for page in [&worksheet, &key] {
            assert!(page.starts_with(&format!("<!DOCTYPE html><html lang=\"{language}\">")));
            assert!(page.contains(&format!("<h1>{title}</h1>")) && page.contains("<svg"));
            // The name of SVG's namespace is no link.
            let page = page.replace("xmlns=\"http://www.w3.org/2000/svg\"", "");
            assert!(
                ["<script", "src=", "href=", "url(", "://", "@import"].iter().all(|it| !page.contains(it))
            );
        }
        assert!(["3 * floor", reason].iter().all(|it| key.contains(it) && !worksheet.contains(it)));
    }
}

#[test]
fn steps_are_chosen_by_the_slides_numbers_and_the_script_has_the_notes() {
    let folder = Folder::new("");
    let numbers = |arguments| {
        let page = folder.run(arguments).unwrap();
        Vec::from_iter(
            page.split("class=\"number\">").skip(1).map(|it| it.split('<').next().unwrap().to_owned()),
        )
    };
    assert_eq!(numbers("--steps 19-22"), ["19", "20", "22"]);
    assert_eq!(numbers("--steps 21,3–4,4 --answers"), ["3", "4", "21"]);
    let script = folder.run("--notes --steps 6").unwrap();
    assert!(script.contains("show of hands") && script.contains("third part") && !script.contains("Five Up"));

    fs::write(folder.0.path().join("board.txt"), "1...............").unwrap();
    for (arguments, why) in [
        ("--steps 0-3", "no step 0"),
        ("--steps 40-99", "from 1 to 45"),
        ("--steps 9-4", "such as 4-12"),
        ("board.txt --notes", "only with a lesson"),
    ] {
        assert!(folder.run(arguments).unwrap_err().contains(why), "{arguments}");
    }
}

#[test]
fn a_file_is_replaced_only_with_force() {
    let folder = Folder::new(LESSON);
    let worksheet = folder.run("lesson.toml").unwrap();
    let key = folder.run("lesson.toml --answers").unwrap();
    assert_eq!(folder.run("lesson.toml --output -").unwrap(), worksheet);
    assert_eq!(folder.run("lesson.toml --output out.html").unwrap(), "");

    let refusal = folder.run("lesson.toml --answers --output out.html").unwrap_err();
    assert!(refusal.contains("out.html already exists. Add --force"), "{refusal}");
    assert_eq!(folder.read("out.html"), worksheet);

    folder.run("lesson.toml --answers --output out.html --force").unwrap();
    assert_eq!((folder.read("out.html"), folder.count()), (key, 2));
}

#[test]
fn an_error_names_its_cause_and_leaves_no_file() {
    let grid = format!("{}\n", ".".repeat(200)).repeat(200);
    let huge = format!("[[step]]\ntab = 'triangles'\nask = true\npuzzle = '''\n{grid}'''\n").repeat(25);
    for (lesson, arguments, cause) in [
        (LESSON, "missing.toml --output out.html", "Cannot read missing.toml: no such file"),
        (&LESSON.replace("tab", "tap"), "lesson.toml --output out.html", "lesson.toml, line 4"),
        (&(LESSON.to_owned() + &huge), "lesson.toml --output out.html", "limit of 16 MiB. Split"),
        (LESSON, "lesson.toml --output missing/out.html", "Cannot write missing/out.html: no such file"),
        (LESSON, "lesson.toml --output missing/", "Cannot write missing/: it is a folder"),
        (LESSON, "lesson.toml --output .", "it is a folder"),
        (LESSON, "lesson.toml --output out.pdf", "print it to a PDF"),
        (LESSON, "lesson.toml --output lesson.toml --force", "Use .html"),
        (LESSON, "lesson.toml --force", "--output"),
    ] {
        let folder = Folder::new(lesson);
        let error = folder.run(arguments).unwrap_err();
        assert!(error.contains(cause), "{error}");
        assert_eq!(folder.count(), 1, "{arguments}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let folder = Folder::new("");
    let ended = deadline::finish(folder.command("").stdout(writer).stderr(Stdio::piped()).spawn().unwrap());
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

const BOARD: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\n";

impl Folder {
    fn with_boards(boards: &str) -> Self {
        let folder = Self::new("");
        fs::write(folder.0.path().join("week.txt"), boards).expect("a file");
        folder
    }
}

#[test]
fn sudokus_print_six_to_a_page_with_title_and_level_but_without_a_solver_s_work() {
    let first = format!("# title: <Monday>\n{BOARD}# entries: r1c3=1\n# pencil marks: r1c4=2,6\n");
    let folder = Folder::with_boards(&(first + &BOARD.repeat(6)));
    let worksheet = folder.run("week.txt").unwrap();
    let key = folder.run("week.txt --answers").unwrap();
    for (page, symbols) in [(&worksheet, 30), (&key, 81)] {
        let boards = page.split("<section").skip(1).map(|sheet| sheet.matches("<svg").count());
        assert_eq!(Vec::from_iter(boards), [6, 1]);
        assert_eq!([page.matches("<text").count(), page.matches(">easy<").count()], [7 * symbols, 7]);
        assert!(page.contains("&lt;Monday&gt;") && page.contains(">week<"));
    }
    let digits = key.split("</text>").take(9).map(|before| &before[before.len() - 1..]);
    assert_eq!(String::from_iter(digits), "534678912");
}

#[test]
fn a_sudoku_without_exactly_one_solution_is_printed_with_a_warning() {
    let folder = Folder::with_boards(&format!("{BOARD}{:.<81}\n", 1));
    let ended = deadline::output(&mut folder.command("week.txt"));
    assert!(
        ended.status.success() && String::from_utf8_lossy(&ended.stdout).contains("no level: more than 20")
    );
    assert!(String::from_utf8_lossy(&ended.stderr).contains("Check puzzle 2."));
}

#[test]
fn one_invalid_board_makes_all_of_them_questions() {
    let folder = Folder::with_boards(&format!("{BOARD}{:.<81}\n", 11));
    let [worksheet, key] =
        ["week.txt", "week.txt --answers"].map(|it| deadline::output(&mut folder.command(it)));
    assert!(String::from_utf8_lossy(&worksheet.stderr).contains("Check puzzle 2. It breaks the rule"));
    let [worksheet, key] = [worksheet, key].map(|ended| String::from_utf8(ended.stdout).unwrap());
    assert!(worksheet.matches("Valid?").count() == 2 && !worksheet.contains("solution"));
    assert!(key.contains("Two 1s in row 1"));
}

#[test]
fn a_mistake_is_told_as_that_of_boards_or_of_a_lesson() {
    let lesson = format!("[[step]]\ntap = 'sudoku'\npuzzle = '{}'\n", BOARD.trim());
    for (text, cause) in [
        (format!("{BOARD}{}", &BOARD[1..]), "week.txt, line 2"),
        (BOARD.repeat(3001), "limit of 3000"),
        (lesson, "“version” is missing"),
    ] {
        let folder = Folder::with_boards(&text);
        let error = folder.run("week.txt --output out.html").unwrap_err();
        assert!(error.contains(cause) && folder.count() == 2, "{error}");
    }
}

fn per_page(page: &str) -> Vec<usize> {
    page.split("<section").skip(1).map(|sheet| sheet.matches("<figure").count()).collect()
}

#[test]
fn a_page_holds_as_many_as_asked_for_and_otherwise_as_many_as_have_room() {
    let folder = Folder::with_boards(&BOARD.repeat(8));
    assert_eq!(per_page(&folder.run("week.txt --per-page 7").unwrap()), [7, 1]);
    assert!(folder.run("week.txt --per-page 21").unwrap_err().contains("limit of 20"));
    assert!(folder.run("--per-page 4").unwrap_err().contains("only with a file of puzzles"));

    let large = crate::check::run("new sudoku --box 4x4 --seed 1", "").output;
    let folder = Folder::with_boards(&format!("{}{large}{BOARD}", BOARD.repeat(4)));
    assert_eq!(per_page(&folder.run("week.txt").unwrap()), [4, 1, 1]);
}

#[test]
fn games_and_grids_are_asked_on_the_worksheet_and_explained_in_the_key() {
    let like_a_board = "1-2 2-3 3-4\n".repeat(9);
    for (text, flags, count, question, reason) in [
        ("Game 1: 6-6 6-5\nGame 2: 1-2 3-4", "", 2, "Legal?", "at tile 2"),
        ("[[6,6],[5,4]]", "", 1, "Legal?", "at tile 2"),
        (&like_a_board, "--lines", 9, "Legal?", "All 3 tiles"),
        ("#.#\n...\n\n#..\n...\n#..", "", 2, "Aligned?", "No band holds"),
    ] {
        let folder = Folder::with_boards(text);
        let [worksheet, key] =
            ["", "--answers"].map(|it| folder.run(&format!("week.txt {flags} {it}")).unwrap());
        assert_eq!([worksheet.matches(question).count(), key.matches("<svg").count()], [count; 2]);
        assert!(key.contains(reason) && !worksheet.contains(reason) && !worksheet.contains(['✓', '✗']));
    }
    for games in ["6-6 6-5\n4-4 4-3\n", "# title: Class 7b\n6-6 6-5 3-0\n\n4-4 4-3\n"] {
        let folder = Folder::with_boards(games);
        assert!(folder.run("week.txt").unwrap_err().contains("2 lines of tiles count as one game"));
        assert_eq!(
            ["--lines", "--kind dominoes"]
                .map(|it| per_page(&folder.run(&format!("week.txt {it}")).unwrap())),
            [[2], [1]]
        );
    }
    let unclear = Folder::with_boards(&like_a_board).run("week.txt").unwrap_err();
    assert!(unclear.contains("sudoku and dominoes. Say which"), "{unclear}");
}
