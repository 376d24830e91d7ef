use super::{assert_refused, saved_again, titles, try_beyond_ascii};
use crate::kinds::Kind;
use crate::notation::Syntax;
use crate::notation::sudoku::{Cause, Progress, Sheet, read};
use crate::rules::Cell;
use crate::rules::sudoku::BoxShape;

const BOARD: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

const OTHER: &str = "66...75..1...5.6..5...1...2..5.28.4....4...2..2.963...8.2.....5..96..1..71.....9.";

fn sheets(text: &str, progress: Progress) -> Vec<Sheet> {
    let pages = read(text, None, 100, progress);
    pages.map(|page| page.unwrap_or_else(|error| panic!("{error:?} in\n{text}")).puzzle).collect()
}

/// The boards that `check` judges.
fn lines(text: &str) -> Vec<String> {
    let line = |sheet: &Sheet| sheet.board.values().iter().map(|&value| sheet.symbol(value)).collect();
    sheets(text, Progress::Skip).iter().map(line).collect()
}

/// The board with each `c` in a row's pattern filled in, and `rule` under every third row.
fn grid(pattern: &str, blank: &str, rule: &str) -> String {
    let mut cells = BOARD.chars().map(|c| if c == '.' { blank.into() } else { c.to_string() });
    let band = format!("{pattern}\n").repeat(3) + rule;
    band.repeat(3).chars().map(|c| if c == 'c' { cells.next().unwrap() } else { c.into() }).collect()
}

fn separated(separator: &str, blank: &str) -> String {
    grid(&["c"; 9].join(separator), blank, "")
}

#[test]
fn one_board_in_many_forms() {
    let list = |blank| grid("[c, c, c, c, c, c, c, c, c],", blank, "");
    let mut forms = vec![
        format!("{BOARD}\n"),
        format!("{BOARD}  # rated 1.2\n"),
        format!("a41f {} 2.5\n", BOARD.replace('.', "0")),
        format!("id,puzzle,solution\n17,{BOARD},{SOLUTION}\n"),
        format!("PUZZLE,GIVENS,HIDDEN SINGLES,POINTING PAIRS/TRIPLES,DIFFICULTY\n{BOARD},30,6,0,EASY\n"),
        format!("id,puzzle,rating\n17,{BOARD},2.5\nTotal,,2.5\n"),
        format!("solution;puzzle\n\"{SOLUTION}\";\"{BOARD}\"\n"),
        format!("{{\"solution\": \"{SOLUTION}\", \"puzzle\": \"{BOARD}\"}}\n"),
        format!("[Puzzle]\n{}[State]\n{SOLUTION}\n", separated("", ".")),
        format!("[\n{}]\n", grid(r#"["c","c","c","c","c","c","c","c","c"],"#, ".", "")),
        format!("board = [\n{}]\n", list("None")),
        format!("int[][] board = {{\n{}}};\n", list("0").replace('[', "{").replace(']', "}")),
        format!("[\n{}]\n", grid("\"ccccccccc\",", "0", "")),
        format!("A,B,C,D,E,F,G,H,I\n{}", separated(",", "")),
        grid("ccc ccc ccc", "0", "\n"),
        grid("ccc|ccc|ccc", ".", "-----------\n"),
        grid(" c c c | c c c | c c c", "-", "-------+-------+------\n"),
        grid("| c c c | c c c | c c c |", " ", "+-------+-------+-------+\n"),
        grid("║ c │ c │ c ║ c │ c │ c ║ c │ c │ c ║", " ", "╠═══╪═══╪═══╬═══╪═══╪═══╬═══╪═══╪═══╣\n"),
        grid("c,c,c,c,c,c,c,c,c,", "0", ""),
        grid("|c|c|c||c|c|c||c|c|c|", "_", ""),
        grid("Row 1: ccccccccc", "0", ""),
        grid("ccccccccc <- see here", ".", ""),
        format!("const a = [\n{}];\n", list("undefined")),
        format!("let a = vec![\n{}];\n", list("0").replace('[', "vec![")),
        format!("a = [\n{}]\n", grid("c, c, c, c, c, c, c, c, c, // a row", "0", "")),
        format!("a = [\n{}]\n", grid("c, c, c, c, c, c, c, c, c,", "0", "")),
        format!("String s =\n{}\"\";\n", grid(r#"  "ccccccccc\n" +"#, ".", "")),
        format!(
            "\"\"\"Solve it.\n\nusage: solve.py <file>\n\"\"\"\nb = [\n{}]\nfor n in range(1, 10):\n  b[n][0] = n\n",
            list("0")
        ),
        format!("level: 3\nrows:\n{}", grid("  - [c, c, c, c, c, c, c, c, c]", "0", "")),
        format!("rows:\n{}", grid("  - ccccccccc", "0", "")),
        grid(&format!("- - c{}", "\n  - c".repeat(8)), "0", ""),
        format!("<sudoku>\n<name>Easy</name>\n{}</sudoku>\n", grid("<row>ccccccccc</row>", "0", "")),
        grid(&format!("<tr>{}</tr>", "<td>c</td>".repeat(9)), "", ""),
        format!("<game data=\"{BOARD}\"/>\n"),
        format!("{}|\n{}|\n{}", "|   ".repeat(9), "|---".repeat(9), grid(&("| c ".repeat(9) + "|"), " ", "")),
        format!(
            "# Solver\n\nIt solves 9x9 boards (all 6.67e+21) in 0.25 s:\n\n```\n{}```\n",
            separated("", ".")
        ),
        format!(
            "{{\"seed\": 1234567890123456, \"size\": [9, 9], \"day\": \"2024-03-01\", \"0\": \"{BOARD}\"}}\n"
        ),
        format!("{{\"result\": \"{SOLUTION}\", \"task\": \"{BOARD}\"}}\n"),
        format!("easy,{}\n", separated(",", "0").trim().replace('\n', ",")),
    ];
    forms.extend(
        [".", "0", "_", "*", "-", "x", "X", "+"]
            .iter()
            .flat_map(|blank| ["", " "].map(|it| separated(it, blank))),
    );
    forms.extend(
        [",", ";", "\t", ", "]
            .iter()
            .flat_map(|separator| ["", "0", "-1"].map(|it| separated(separator, it))),
    );
    forms.iter().for_each(|form| try_beyond_ascii(Kind::Sudoku, form));
    for text in forms.iter().flat_map(|form| saved_again(form)) {
        assert_eq!(lines(&text), [BOARD], "{text}");
    }
}

#[test]
fn many_boards_of_mixed_sizes() {
    let text = format!("Grid 01\n{}Grid 02\n12..\n....\n....\n...4\n\n{SOLUTION}\n", separated("", "0"));
    assert_eq!(lines(&text), [BOARD, "12.............4", SOLUTION]);
    assert_eq!(lines(&format!("{BOARD}\n").replace('.', "0").repeat(81)), [BOARD; 81]);
    for gap in ["", ",,,,,,,,\n"] {
        assert_eq!(lines(&(separated(",", "") + gap).repeat(300)), [BOARD; 300]);
    }
    for small in ["12.............4\n", "12..\n....\n....\n...4\n\n"] {
        assert_eq!(lines(&small.repeat(700)), ["12.............4"; 700]);
    }
}

#[test]
fn a_board_keeps_its_alphabet() {
    for (first_row, range) in [
        ("1 9 A G", "1-9A-G"),
        ("1 9 a g", "1-9A-G"),
        ("0 8 9 F", "0-9A-F"),
        ("a i j p", "A-P"),
        ("1 9 10 16", "1-16"),
    ] {
        let text = format!("{first_row}{}\n{}", " .".repeat(12), format!("{}\n", ". ".repeat(16)).repeat(15));
        let sheet = &sheets(&text, Progress::Skip)[0];
        assert_eq!(
            (&sheet.board.values()[..5], sheet.alphabet().range(16).as_str()),
            (&[1, 9, 10, 16, 0][..], range)
        );
    }
}

#[test]
fn the_box_comes_from_the_flag_the_header_the_bars_or_the_side() {
    let shape = |text: &str, flag| {
        read(text, flag, 25, Progress::Skip).next().unwrap().map(|page| page.puzzle.board.shape()).ok()
    };
    let (wide, tall) = (BoxShape::new(2, 3), BoxShape::new(3, 2));
    assert_eq!(shape(&"1.....\n".repeat(6), None), wide);
    assert_eq!(shape(&"1.|..|..\n".repeat(6), None), tall);
    assert_eq!(shape(&format!("# box 3x2\n{}", "1.....\n".repeat(6)), None), tall);
    assert_eq!(shape(&"1.|..|..\n".repeat(6), wide), wide);
    assert_eq!(shape(BOARD, wide), None);
}

#[test]
fn no_board_is_lost_to_its_key_its_name_or_its_section() {
    for form in [
        r#"{"easy": "A", "spare board": "B"}"#,
        r#"{"problems": {"0": "A", "1": "B"}}"#,
        r#"[{"p": "A", "solution": "S"}, {"solution": "S", "p": "B"}]"#,
        r#"{"solutions": ["S", "S"], "puzzles": ["A", "B"]}"#,
        r#"[["easy", "A"], ["hard", "B"]]"#,
        "p = {\n  easy: 'A',\n  solution: 'S',\n  hard: 'B',\n}",
        "name,puzzle\nEasy,A\nSudoku #2,B",
        "1,#a,A\n#2,b,B",
        "[Puzzle]\nA\n[State]\nS\n[Puzzle 2]\nB",
        "2\nA B",
    ] {
        let text = form.replace("\"S\"", &format!("\"{SOLUTION}\"")).replace("'S'", &format!("'{SOLUTION}'"));
        let text = text.replace("\nS\n", &format!("\n{SOLUTION}\n")).replace('A', BOARD).replace('B', OTHER);
        assert_eq!(lines(&text), [BOARD, OTHER], "{form}");
    }
}

#[test]
fn an_almost_empty_grid_is_one_board() {
    let rows =
        |first: &str| format!("{first}{}\n", ",".repeat(15)) + &format!("{}\n", ",".repeat(15)).repeat(7);
    assert_eq!(lines(&rows("1").repeat(2)), [format!("{:.<128}", "1").repeat(2)]);
}

#[test]
fn boards_carry_their_titles() {
    let grid = separated("", ".");
    for (text, expected) in [
        (format!("== Monday ==\n{grid}\n{grid}Grid 03:\n{grid}"), &["Monday", "", "Grid 03"][..]),
        (format!("name,puzzle\nEasy,{BOARD}\nSudoku #2,{BOARD}"), &["Easy", "Sudoku #2"]),
        (format!(r#"[{{"puzzle": "{BOARD}", "name": "First"}}, {{"hard": "{BOARD}"}}]"#), &["First", "hard"]),
    ] {
        assert_eq!(titles(Kind::Sudoku, &text), expected);
    }
}

#[test]
fn entries_open_as_entries() {
    let (grid, with_entry) = (separated("", "."), BOARD.replacen('.', "4", 1));
    // `check` judges the entries only where they stand in the puzzle's cells.
    for (text, judged) in [
        (format!(":0000:x:{}:::", BOARD.replacen('.', "+4", 1)), with_entry.as_str()),
        (separated(" ", ".").replacen('.', "u4", 1), &with_entry),
        (format!("{grid}\nI024\n"), BOARD),
        (format!("[Puzzle]\n{grid}[State]\n{}", grid.replacen('.', "4", 1)), BOARD),
        (format!("{grid}# entries: r1c3=4\n"), BOARD),
    ] {
        let sheet = &sheets(&text, Progress::Read)[0];
        assert_eq!(sheet.puzzle(), &sheets(BOARD, Progress::Read)[0].board, "{text}");
        assert_eq!(sheet.board, sheets(&with_entry, Progress::Read)[0].board, "{text}");
        assert_eq!(lines(&text), [judged]);
    }
}

#[test]
fn pencil_marks_open_as_marks() {
    let places =
        |c| String::from_iter(('1'..='9').map(|it| if it == c || (c == '.' && it < '3') { it } else { '.' }));
    for text in [
        separated(" ", "12"),
        grid("| c c c | c c c | c c c |", "12", ":-----+-----+-----:\n"),
        BOARD.chars().map(places).collect(),
        // Row 1, column 3 can take 1, 2 and 4.
        format!("{}\nE02004\n", separated("", ".")),
        format!(":0000:x:{BOARD}:413::"),
    ] {
        assert_eq!(lines(&text), [BOARD], "{text}");
        assert!(sheets(&text, Progress::Read)[0].marks_in(Cell::new(0, 2)).eq([1, 2]), "{text}");
    }
}

#[test]
fn damage_is_an_error_at_its_place() {
    let rows = separated("", ".");
    let not_a_symbol = Cause::NotASymbol { symbol: "l".into(), side: 9, symbols: "1-9".into() };
    for (text, line, column, cause) in [
        (rows.replace("8...6...3", "8...6..3"), 4, 1, Cause::RowLength { found: 8, expected: 9 }),
        (rows.replace("53..7....", "53..7..."), 1, 1, Cause::RowLength { found: 8, expected: 9 }),
        (rows.replace("8...6...3\n", ""), 1, 1, Cause::RowCount { found: 8, side: 9 }),
        (rows.replace("8...6...3", "Lost"), 4, 1, Cause::NotARow { found: 3, side: 9 }),
        (rows.replace("195", "1§5"), 2, 5, Cause::NotACell("§".into())),
        (format!("{rows}\n{}", separated("", "%")), 11, 3, Cause::NotACell("%".into())),
        (rows.replace("195", "1l5"), 2, 5, not_a_symbol),
        (format!("{BOARD}\n{}\n{BOARD}", &BOARD[1..]), 2, 1, Cause::CellCount(80)),
        (format!("{BOARD}\n53..7\n{BOARD}"), 2, 1, Cause::CellCount(5)),
        (format!("{},{SOLUTION}", &BOARD[1..]), 1, 1, Cause::CellCount(80)),
        (format!("a,{BOARD}\nb,lost"), 2, 3, Cause::NotABoard("lost".into())),
        (format!("name,puzzle\na,#N/A\nb,{BOARD}"), 2, 3, Cause::NotABoard("#N/A".into())),
        (format!(r#"[{{"p": null}}, {{"p": "{BOARD}"}}]"#), 1, 8, Cause::NotABoard("null".into())),
        (format!("[\"{BOARD}\",\n\"lost\", \"{BOARD}\"]"), 2, 2, Cause::NotABoard("lost".into())),
        (format!("{BOARD}\n5.3007E+80"), 2, 1, Cause::Exponent("5.3007E+80".into())),
        (
            format!("{BOARD},x\n5.30070000600195E+80,5.34678912672195E+80"),
            2,
            1,
            Cause::Exponent("5.30070000600195E+80".into()),
        ),
        (format!("5,3007E+80;{SOLUTION}"), 1, 1, Cause::Exponent("5,3007E+80".into())),
        (format!("{:.<729}", "2"), 1, 1, Cause::MisplacedCandidate("2".into())),
        (format!("{rows}I995"), 10, 1, Cause::NotAMove("I995".into())),
        (format!("{rows}# entries: r1c3=Z"), 10, 12, Cause::NotAMove("r1c3=Z".into())),
        (",,,\n1,,,\n,2,,\n,,3,\n,,,".into(), 1, 1, Cause::UnclearEdge),
        ("[[1, 2, 3, 4],\n[0, 0".into(), 1, 1, Syntax::Unclosed.into()),
        (format!("{BOARD}\n/* old\n{BOARD}"), 2, 1, Syntax::Unclosed.into()),
        ("[".repeat(100) + &"]".repeat(100), 1, 65, Syntax::TooDeep.into()),
        (format!("{}\n", "1 ".repeat(101)).repeat(101), 1, 1, Cause::SideLimit(100)),
        ("1....\n".repeat(5), 1, 1, Cause::NoUsualBox { side: 5 }),
        (r#"[{"x": 0, "y": 0, "value": 8}]"#.into(), 1, 1, Cause::NoBoard),
        ("6-6 6-5 5-3 ".repeat(4), 1, 1, Cause::NoBoard),
    ] {
        assert_refused(read(&text, None, 100, Progress::Read), (line, column, cause), &text);
    }
    let mismatch = Cause::BoxMismatch { side: 9, box_side: 6 };
    assert_refused(read(BOARD, BoxShape::new(2, 3), 100, Progress::Read), (1, 1, mismatch), BOARD);
}
