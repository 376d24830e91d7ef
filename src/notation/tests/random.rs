//! Whether a puzzle is read never depends on what stands in it: random ones read back from each plain form.

use fastrand::Rng;

use crate::notation::Notation;
use crate::notation::dominoes::read_games;
use crate::notation::sudoku::{SolversWork, read};
use crate::rules::Cell;
use crate::rules::dominoes::Tile;
use crate::rules::triangles::Grid;

/// Writes a file from its puzzles' rows.
type Form = fn(&[Vec<String>]) -> String;

fn joined<T>(items: &[T], separator: &str, text: impl Fn(&T) -> String) -> String {
    Vec::from_iter(items.iter().map(text)).join(separator)
}

fn listed<T>(items: &[T], text: impl Fn(&T) -> String) -> String {
    format!("[{}]", joined(items, ",", text))
}

fn apart(row: &str, separator: &str) -> String {
    Vec::from_iter(row.chars().map(String::from)).join(separator)
}

fn in_boxes(row: &str) -> String {
    let width = if row.len() == 4 { 2 } else { 3 };
    Vec::from_iter(row.as_bytes().chunks(width).map(String::from_utf8_lossy)).join(" ")
}

fn each_row(puzzles: &[Vec<String>], text: impl Fn(&String) -> String) -> String {
    joined(puzzles, "\n\n", |rows| joined(rows, "\n", &text)) + "\n"
}

/// The forms that boards and grids share.
const ROWS: &[Form] = &[
    |all| each_row(all, String::clone),
    |all| each_row(all, |row| apart(row, " ")),
    |all| each_row(all, |row| apart(row, ",")),
    |all| each_row(all, |row| apart(row, "\t")),
    |all| joined(all, "\r\n", |rows| format!("Puzzle\r\n{}", rows.join("\r\n"))),
    |all| listed(all, |rows| listed(rows, |row| format!("{row:?}"))),
    |all| listed(all, |rows| format!("{{\"rows\": {rows:?}}}")),
    |all| joined(all, "\n", |rows| listed(rows, |row| format!("[\"{}\"]", apart(row, "\",\"")))),
];

const BOARDS: &[Form] = &[
    |all| joined(all, "\n", |rows| rows.join("\n")),
    |all| joined(all, "\n", |rows| rows.concat()),
    |all| listed(all, |rows| format!("{:?}", rows.concat())),
    |all| format!("id,puzzle\n{}", joined(all, "\n", |rows| format!("7,{}", rows.concat()))),
    |all| each_row(all, |row| in_boxes(row)),
];

/// One classic row in twenty has two blanks and a 19 where a date has them.
fn random_row(side: usize, blank: char, filled: u8, rng: &mut Rng) -> String {
    let mut digit = || char::from(b'1' + rng.u8(..side as u8));
    let mut row = Vec::from_iter((0..side).map(|_| digit()));
    if side == 9 && rng.u8(..20) == 0 {
        let (year, blanks) = *rng.choice(&[(5, [1, 4]), (5, [2, 4]), (0, [4, 6]), (0, [4, 7])]).unwrap();
        row[year..year + 2].copy_from_slice(&['1', '9']);
        blanks.into_iter().for_each(|at| row[at] = blank);
        return String::from_iter(row);
    }
    row.into_iter().map(|digit| if rng.u8(..100) < filled { digit } else { blank }).collect()
}

#[test]
fn random_boards_are_read_from_each_plain_form() {
    let rng = &mut Rng::with_seed(1);
    for form in ROWS.iter().chain(BOARDS) {
        for _ in 0..4000 {
            let side = *rng.choice(&[4, 6, 9, 9, 9, 9]).unwrap();
            let blank = rng.choice(['.', '.', '0', '-']).unwrap();
            let filled = rng.u8(20..=100);
            // Among several small boards, `----` may really be either a row or a border.
            let count = if blank == '-' && side < 9 { 1 } else { rng.usize(1..4) };
            let mut board = || Vec::from_iter((0..side).map(|_| random_row(side, blank, filled, rng)));
            let boards = Vec::from_iter((0..count).map(|_| board()));
            if boards.iter().flatten().all(|row| row.bytes().all(|sign| sign == b'-')) {
                continue;
            }
            let text = form(&boards);
            let values = |rows: &Vec<String>| {
                rows.concat().chars().map(|c| c.to_digit(10).unwrap_or(0) as u8).collect()
            };
            let found = read(&text, None, 100, SolversWork::Read)
                .map(|page| Ok(page?.puzzle.board.values().to_vec()));
            let found: Result<Vec<_>, crate::notation::Error<_>> = found.collect();
            assert_eq!(found, Ok(boards.iter().map(values).collect()), "\n{text}");
        }
    }
}

#[test]
fn random_grids_are_read_from_each_plain_form() {
    let rng = &mut Rng::with_seed(2);
    for form in ROWS {
        for _ in 0..3000 {
            let count = rng.usize(1..4);
            let mut grid = || {
                let rows = rng.usize(1..6);
                let columns = rng.usize(2..9);
                let places = rng.choose_multiple(0..rows * columns, 2);
                Grid { rows, columns, marks: places.into_iter().map(|at| Cell::at(at, columns)).collect() }
            };
            let grids = Vec::from_iter((0..count).map(|_| grid()));
            let row = |grid: &Grid, row| -> String {
                let sign = |column| if grid.marks.contains(&Cell::new(row, column)) { '#' } else { '.' };
                (0..grid.columns).map(sign).collect()
            };
            let text =
                form(&Vec::from_iter(grids.iter().map(|it| (0..it.rows).map(|nth| row(it, nth)).collect())));
            let found: Result<_, _> =
                Grid::read(&text, &Default::default()).map(|page| page.map(|it| it.puzzle)).collect();
            assert_eq!(found, Ok(grids), "\n{text}");
        }
    }
}

/// What stands before a game, how a tile is written, what parts two tiles, and what stands after the game.
const GAMES: &[[&str; 4]] = &[
    ["", "a-b", " ", ""],
    ["", "a-b", "\n", "\n"],
    ["", "a|b", ", ", ""],
    ["", "[a|b]", "", ""],
    ["", "a b", "\n", ""],
    ["", "a b", ", ", ""],
    ["", "a,b", "\n", ""],
    ["", "a\tb", "\r\n", ""],
    ["", "Anna: a-b", "\n", ""],
    ["[", "[a,b]", ",", "]"],
    ["[", "\"a-b\"", ", ", "]"],
    ["game = [", "(a, b)", ", ", "]"],
    ["[", "{\"left\": a, \"right\": b}", ",\n", "]"],
    ["left;right\n", "a;b", "\n", ""],
    ["who,tile\n", "N,a-b", "\n", ""],
];

#[test]
fn random_games_are_read_from_each_plain_form() {
    let rng = &mut Rng::with_seed(3);
    for [before, tile, between, after] in GAMES {
        for _ in 0..2000 {
            let highest = rng.choice([6, 9, 12, 18]).unwrap();
            let count = rng.usize(1..12);
            let tiles = Vec::from_iter((0..count).map(|_| Tile(rng.u128(..=highest), rng.u128(..=highest))));
            let (start, end) = tile.rsplit_once('a').unwrap();
            let written = |Tile(a, b): &Tile| format!("{start}{a}{}", end.replace('b', &b.to_string()));
            let text = format!("{before}{}{after}", joined(&tiles, between, written));
            let found: Result<Vec<_>, _> =
                read_games(&text, false, 100).map(|game| game.map(|it| it.tiles)).collect();
            assert_eq!(found, Ok(vec![tiles]), "\n{text}");
        }
    }
}
