use super::saved_again;
use crate::notation::Cause;
use crate::notation::sudoku::{Sheet, read};
use crate::rules::sudoku::BoxShape;

const BOARD: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn sheets(text: &str) -> Vec<Sheet> {
    read(text, None, 100).collect::<Result<_, _>>().unwrap_or_else(|error| panic!("{error:?} in\n{text}"))
}

fn lines(text: &str) -> Vec<String> {
    sheets(text).iter().map(|it| it.board.values().iter().map(|&value| it.symbol(value)).collect()).collect()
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
    for text in forms.iter().flat_map(|form| saved_again(form)) {
        assert_eq!(lines(&text), [BOARD], "{text}");
    }
}

#[test]
fn many_boards_of_mixed_sizes() {
    let text = format!("Grid 01\n{}Grid 02\n12..\n....\n....\n...4\n\n{SOLUTION}\n", separated("", "0"));
    assert_eq!(lines(&text), [BOARD, "12.............4", SOLUTION]);
    assert_eq!(lines(&format!("{BOARD}\n").replace('.', "0").repeat(81)), [BOARD; 81]);
    assert_eq!(lines(&separated(",", "").repeat(300)), [BOARD; 300]);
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
        let sheet = &sheets(&text)[0];
        assert_eq!(
            (&sheet.board.values()[..5], sheet.alphabet().range(16).as_str()),
            (&[1, 9, 10, 16, 0][..], range)
        );
    }
}

#[test]
fn the_box_comes_from_the_flag_the_header_the_bars_or_the_side() {
    let shape = |text: &str, flag| read(text, flag, 25).next().unwrap().map(|sheet| sheet.board.shape()).ok();
    let (wide, tall) = (BoxShape::new(2, 3), BoxShape::new(3, 2));
    assert_eq!(shape(&"1.....\n".repeat(6), None), wide);
    assert_eq!(shape(&"1.|..|..\n".repeat(6), None), tall);
    assert_eq!(shape(&format!("# box 3x2\n{}", "1.....\n".repeat(6)), None), tall);
    assert_eq!(shape(&"1.|..|..\n".repeat(6), wide), wide);
    assert_eq!(shape(BOARD, wide), None);
}

#[test]
fn damage_is_an_error_at_its_place() {
    let rows = separated("", ".");
    for (text, line, column, cause) in [
        (rows.replace("8...6...3", "8...6..3"), 4, 1, Cause::RowLength { found: 8, expected: 9 }),
        (rows.replace("53..7....", "53..7..."), 1, 1, Cause::RowLength { found: 8, expected: 9 }),
        (rows.replace("8...6...3\n", ""), 1, 1, Cause::RowCount { found: 8, side: 9 }),
        (rows.replace("195", "1§5"), 2, 5, Cause::NotACell("§".into())),
        (
            rows.replace("195", "1l5"),
            2,
            5,
            Cause::NotASymbol { symbol: "l".into(), side: 9, symbols: "1-9".into() },
        ),
        (format!("{BOARD}\n{}\n{BOARD}", &BOARD[1..]), 2, 1, Cause::CellCount(80)),
        (format!("{},{SOLUTION}", &BOARD[1..]), 1, 1, Cause::CellCount(80)),
        ("[[1, 2, 3, 4],\n[0, 0".into(), 2, 1, Cause::Unclosed),
        ("[".repeat(100_000), 1, 65, Cause::TooDeep { limit: 64 }),
        (format!("{}\n", "1 ".repeat(101)).repeat(101), 1, 1, Cause::SideLimit(100)),
        ("1....\n".repeat(5), 1, 1, Cause::NoUsualBox { side: 5 }),
    ] {
        let error =
            read(&text, None, 100).find_map(Result::err).unwrap_or_else(|| panic!("accepted:\n{text}"));
        assert_eq!((error.line, error.column, error.cause), (line, column, cause), "{text}");
    }
}
