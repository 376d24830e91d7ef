//! What is saved reads back the same, and a file keeps its form only where nothing is lost.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::read;
use crate::notation::dominoes::{TypedGame, typed};
use crate::notation::kinds::{Kind, Puzzle};
use crate::notation::sudoku::{Alphabet, Sheet};
use crate::notation::{Form, Page, ReadOptions, load, write, write_in, write_like};
use crate::rules::Cell;
use crate::rules::sudoku::{Board, BoxShape};
use crate::rules::triangles::Grid;

fn text_of(pieces: &'static [&str]) -> impl Strategy<Value = String> {
    vec(select(pieces), 0..8).prop_map(|pieces| pieces.concat())
}

fn title() -> impl Strategy<Value = String> {
    let pieces =
        &["Monday", " ", "#", "6-5", "....", "[", "\"", "\\n", "é", ": ", "/*", "<a>", "1234", "Game 2", ","];
    prop_oneof![Just(String::new()), text_of(pieces)]
}

fn sheet() -> impl Strategy<Value = Puzzle> {
    let cells = |most| vec((0..625_usize, 0..25_u8), 0..most);
    let givens = prop_oneof![cells(3), cells(60), cells(2000)];
    let parts = (
        1..=5_usize,
        1..=5_usize,
        select(&Alphabet::ALL[..]),
        givens,
        proptest::option::of(cells(9)),
        cells(9),
    );
    parts.prop_map(|(rows, columns, alphabet, givens, entries, marks)| {
        let side = rows * columns;
        let shape = BoxShape::new(rows, columns).unwrap();
        let placed = |(at, value): (usize, u8)| (Cell::at(at % (side * side), side), value % side as u8 + 1);
        let mut sheet = Sheet::new(Board::empty(shape), alphabet);
        givens.into_iter().map(placed).for_each(|(cell, value)| sheet.board.set(cell, value));
        sheet.givens = entries.is_some().then(|| sheet.board.clone());
        for (cell, value) in entries.into_iter().flatten().map(placed) {
            if !sheet.is_given(cell) {
                sheet.board.set(cell, value);
            }
        }
        sheet.marks = marks.into_iter().map(placed).collect();
        sheet.into()
    })
}

fn game() -> impl Strategy<Value = Puzzle> {
    let pieces = &[
        "6-5", "12", "-", " ", "\n", "[", ",", ")", "# ", "title", "é", "0|1", ": ", "//", "Game 2", "12:10",
    ];
    let tiles =
        vec((0..20, 0..20).prop_map(|(a, b)| format!("{a}-{b}")), 0..5).prop_map(|tiles| tiles.join(" "));
    prop_oneof![tiles, text_of(pieces)].prop_map(|line| TypedGame(line).into())
}

fn grid() -> impl Strategy<Value = Puzzle> {
    (1..6_usize, 1..9_usize, prop_oneof![vec(0..40_usize, 0..3), vec(0..40_usize, 0..99)]).prop_map(
        |(rows, columns, marks)| {
            let marks = marks.into_iter().map(|at| Cell::at(at % (rows * columns), columns)).collect();
            Grid { rows, columns, marks }.into()
        },
    )
}

fn pages(puzzle: impl Strategy<Value = Puzzle>) -> impl Strategy<Value = Vec<Page>> {
    vec((title(), puzzle).prop_map(|(title, puzzle)| Page { title, puzzle }), 1..5)
}

/// What the screen shows of a puzzle, however it is spelled or numbered inside.
fn shown(page: &Page) -> String {
    match &page.puzzle {
        Puzzle::Sudoku(sheet) => {
            let symbols = Vec::from_iter(sheet.board.values().iter().map(|&value| sheet.symbol(value)));
            format!("{:?}", (symbols, sheet.board.shape(), &sheet.givens, &sheet.marks))
        }
        Puzzle::Dominoes(game) => format!("{:?}", Vec::from_iter(typed(&game.0).map(|token| token.lexeme))),
        grid => grid.text(),
    }
}

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn what_is_written_reads_back_the_same(pages in prop_oneof![pages(sheet()), pages(game()), pages(grid())]) {
        let kind = pages[0].puzzle.kind();
        let text = write(kind, pages.iter());
        prop_assert_eq!(read(kind, &text), Ok(pages.clone()), "{}", text);
        prop_assert_eq!(write_like(kind, &text, &ReadOptions::default(), pages.iter()), Ok(text));
    }

    #[test]
    fn a_form_that_leaves_nothing_out_holds_the_same_cells(
        mut pages in prop_oneof![pages(sheet()), pages(game()), pages(grid())],
        form in select(&[Form::Lines, Form::Rows, Form::Csv, Form::Json][..]),
    ) {
        pages.iter_mut().for_each(|page| page.title.clear());
        let kind = pages[0].puzzle.kind();
        if let Some(written) = write_in(kind, form, pages.iter()).filter(|it| it.left_out.is_empty()) {
            let copies = read(kind, &written.text).unwrap();
            prop_assert!(copies.iter().map(shown).eq(pages.iter().map(shown)), "{}", written.text);
        }
    }
}

#[test]
fn many_small_boards_are_not_taken_for_the_rows_of_a_large_one() {
    let pages = vec![read(Kind::Sudoku, &"....\n".repeat(4)).unwrap().remove(0); 32];
    assert_eq!(read(Kind::Sudoku, &write(Kind::Sudoku, pages.iter())), Ok(pages));
}

/// What Ctrl+S writes over `original` once the editor holds `edited`.
fn saved(kind: Kind, original: &str, edited: &str, options: &ReadOptions) -> Option<String> {
    let pages = load(kind, edited, options).unwrap();
    write_like(kind, original, options, pages.iter()).ok()
}

#[test]
fn plain_forms_stay_as_they_came() {
    let mut by_line = ReadOptions::default();
    by_line.dominoes.lines = true;
    for (kind, original, options) in [
        (Kind::Sudoku, "1200000000000003\r\n0000000000000003\r\n", &ReadOptions::default()),
        (Kind::Sudoku, "12..\n....\n....\n...3\n\n....\n....\n....\n...3\n", &ReadOptions::default()),
        (Kind::Sudoku, "1 2 _ _\n_ _ _ _\n_ _ _ _\n_ _ _ 3\n", &ReadOptions::default()),
        (Kind::Sudoku, "1;2;;\n;;;\n;;;\n;;;3\n", &ReadOptions::default()),
        (Kind::Dominoes, "6-6 6-5\r\n\r\n5-3\r\n", &ReadOptions::default()),
        (Kind::Dominoes, "6-6 6-5\n5-3\n", &by_line),
        (Kind::Dominoes, "6,6\r\n6,3\r\n", &ReadOptions::default()),
        (Kind::Dominoes, "[[6,6],[6,3]]\n", &ReadOptions::default()),
    ] {
        let edited = original.replace('3', "4");
        assert_eq!(saved(kind, original, &edited, options), Some(edited));
    }
    assert_eq!(
        saved(Kind::Dominoes, "6-6\n6-5\n", "6-6 6-5 5-3", &ReadOptions::default()).unwrap(),
        "6-6\n6-5\n5-3\n"
    );
    assert_eq!(
        saved(Kind::Triangles, "#.\r\n.#\r\n", "##\n..", &ReadOptions::default()).unwrap(),
        "##\r\n..\r\n"
    );
}

#[test]
fn the_own_form_is_known_without_its_last_comment() {
    let original = "# box 1x4, symbols 1-4\n12.............4\n1..............4\n";
    let saved = saved(Kind::Sudoku, original, original, &ReadOptions::default());
    assert_eq!(saved, Some(format!("{original}# usual boxes from here on\n")));
}

#[test]
fn a_form_is_not_kept_where_something_would_be_lost() {
    let rows = "12..\n....\n....\n...4\n";
    for (kind, original, edited) in [
        (Kind::Sudoku, "12.............4 # ***\n", rows),
        (Kind::Sudoku, &format!("Monday\n{rows}"), rows),
        (Kind::Sudoku, r#"["12..", "....", "....", "...4"]"#, rows),
        (Kind::Sudoku, rows, &format!("{rows}# entries:")),
        (Kind::Sudoku, rows, &format!("{rows}# entries: r1c3=3")),
        (Kind::Sudoku, rows, &format!("{rows}# pencil marks: r1c3=3")),
        (Kind::Sudoku, rows, &format!("# box 1x4\n{rows}")),
        (Kind::Sudoku, rows, &format!("Monday\n{rows}")),
        (Kind::Dominoes, "6-6 6-5 # Ada won\n", "6-6 6-5"),
        (Kind::Dominoes, "6,6\n6,5\n", "6-6 6-"),
        (Kind::Triangles, r##"{"rows": ["#.#"]}"##, "#.#"),
    ] {
        assert_eq!(saved(kind, original, edited, &ReadOptions::default()), None, "{original}");
    }
}

#[test]
fn a_board_is_shared_as_the_line_of_its_givens_unless_that_loses_its_boxes() {
    let shared = |text| Puzzle::first_in(Kind::Sudoku, text).unwrap().text_to_share();
    assert_eq!(shared("12..\n....\n....\n...4\n# entries: r1c3=3"), "12.............4");
    assert!(shared("# box 1x4\n12.............4").starts_with("# box 1x4"));
}
