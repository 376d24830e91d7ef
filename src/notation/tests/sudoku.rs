use super::{assert_refused, saved_again};
use crate::notation::Syntax;
use crate::notation::sudoku::{Cause, Sheet, SolversWork, read};
use crate::rules::sudoku::BoxShape;

const BOARD: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn sheets(text: &str, solvers_work: SolversWork) -> Vec<Sheet> {
    let pages = read(text, None, 100, solvers_work);
    pages.map(|page| page.unwrap_or_else(|error| panic!("{error:?} in\n{text}")).puzzle).collect()
}

/// The boards that `check` judges.
fn lines(text: &str) -> Vec<String> {
    let line = |sheet: &Sheet| sheet.board.values().iter().map(|&value| sheet.symbol(value)).collect();
    sheets(text, SolversWork::Skip).iter().map(line).collect()
}

/// The board as nine rows.
fn separated(separator: &str, blank: &str) -> String {
    let cells = Vec::from_iter(BOARD.chars().map(|c| if c == '.' { blank.into() } else { c.to_string() }));
    cells.chunks(9).map(|row| row.join(separator) + "\n").collect()
}

#[test]
fn every_blank_goes_with_every_separator() {
    let mut forms = Vec::new();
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
fn many_boards_stay_apart() {
    assert_eq!(lines(&format!("{BOARD}\n").replace('.', "0").repeat(81)), [BOARD; 81]);
    for gap in ["", ",,,,,,,,\n"] {
        assert_eq!(lines(&(separated(",", "") + gap).repeat(300)), [BOARD; 300]);
    }
    for small in ["12.............4\n", "12..\n....\n....\n...4\n\n"] {
        assert_eq!(lines(&small.repeat(700)), ["12.............4"; 700]);
    }
}

#[test]
fn the_flag_for_the_box_comes_before_the_bars() {
    let text = "1.|..|..\n".repeat(6);
    let wide = BoxShape::new(2, 3);
    let page = read(&text, wide, 25, SolversWork::Skip).next().unwrap().unwrap();
    assert_eq!(Some(page.puzzle.board.shape()), wide);
    let mismatch = Cause::BoxMismatch { side: 9, box_side: 6 };
    assert_refused(read(BOARD, wide, 100, SolversWork::Read), (1, 1, mismatch), BOARD);
}

#[test]
fn check_judges_entries_only_where_they_stand_in_the_cells() {
    let grid = separated("", ".");
    let with_entry = BOARD.replacen('.', "4", 1);
    for (text, judged) in [
        (format!(":0000:x:{}:::", BOARD.replacen('.', "+4", 1)), with_entry.as_str()),
        (separated(" ", ".").replacen('.', "u4", 1), &with_entry),
        (format!("{grid}\nI024\n"), BOARD),
        (format!("[Puzzle]\n{grid}[State]\n{}", grid.replacen('.', "4", 1)), BOARD),
        (format!("{grid}# entries: r1c3=4\n"), BOARD),
    ] {
        assert_eq!(lines(&text), [judged]);
    }
}

#[test]
fn a_board_past_a_limit_is_refused() {
    for (text, column, cause) in [
        ("[".repeat(100) + &"]".repeat(100), 65, Syntax::TooDeep.into()),
        (format!("{}\n", "1 ".repeat(101)).repeat(101), 1, Cause::SideLimit(100)),
    ] {
        assert_refused(read(&text, None, 100, SolversWork::Read), (1, column, cause), &text);
    }
}
