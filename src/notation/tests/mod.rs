//! What holds for every reader. The forms of each puzzle are in the files beside this one.

mod dominoes;
mod sudoku;
mod triangles;

use fastrand::Rng;

use super::dominoes::TypedGame;
use super::sudoku::{Alphabet, Sheet};
use super::{Error, Page, ReadOptions, printable, write_like};
use crate::kinds::{Kind, Puzzle};
use crate::rules::Cell;
use crate::rules::sudoku::{Board, BoxShape};
use crate::rules::triangles::Grid;
use crate::wording::{Language, Words};

thread_local!(static WORDS: Words = Words::new(Language::English));

fn read(kind: Kind, text: &str) -> Result<Vec<Puzzle>, Error<String>> {
    let pages = WORDS.with(|words| words.read(kind, text, &ReadOptions::default()))?;
    Ok(pages.into_iter().map(|page| page.puzzle).collect())
}

fn write(puzzles: &[Puzzle]) -> String {
    super::write(puzzles[0].kind(), Vec::from_iter(puzzles.iter().cloned().map(Page::untitled)).iter())
}

fn holds_more(text: &str, puzzles: &[Puzzle]) -> bool {
    let pages = Vec::from_iter(puzzles.iter().cloned().map(Page::untitled));
    write_like(puzzles[0].kind(), text, &ReadOptions::default(), pages.iter()).is_none()
}

/// The same text as other programs and people save it.
fn saved_again(text: &str) -> Vec<String> {
    vec![
        text.into(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.trim_end_matches('\n').into(),
        format!("\n\n{text}\n\n"),
        format!("Puzzle of the week, 2024-03-01\n{text}"),
        format!("# from a forum\n\n{text}\nHave fun with it!\n"),
    ]
}

fn random_text(pieces: &[&str], most: usize, rng: &mut Rng) -> String {
    (0..rng.usize(..most)).map(|_| *rng.choice(pieces).unwrap()).collect()
}

fn random_puzzle(kind: Kind, rng: &mut Rng) -> Puzzle {
    let filled = rng.choice([0, 2, 30, 100]).unwrap();
    match kind {
        Kind::Sudoku => {
            let shape = BoxShape::new(rng.usize(1..=5), rng.usize(1..=5)).unwrap();
            let top = rng.choice([shape.side(), shape.side().min(3)]).unwrap() as u8;
            let values =
                (0..shape.side().pow(2)).map(|_| if rng.u8(..100) < filled { rng.u8(1..=top) } else { 0 });
            let board = Board::new(shape, values.collect()).unwrap();
            Puzzle::Sudoku(Sheet::new(board, rng.choice(Alphabet::ALL).unwrap()))
        }
        Kind::Dominoes => {
            let pieces = ["6-5", "12", "-", " ", " ", "[", ",", ")", "# ", "title", "é", "0|1", ": ", "//"];
            Puzzle::Dominoes(TypedGame(random_text(&pieces, 9, rng)))
        }
        Kind::Triangles => {
            let (rows, columns) = (rng.usize(1..6), rng.usize(1..9));
            let marks =
                (0..rows * columns).filter(|_| rng.u8(..100) < filled).map(|at| Cell::at(at, columns));
            Puzzle::Triangles(Grid { rows, columns, marks: marks.collect() })
        }
    }
}

#[test]
fn what_is_written_reads_back_the_same() {
    let rng = &mut Rng::with_seed(1);
    for kind in Kind::ALL.repeat(1500) {
        let mut puzzles = vec![random_puzzle(kind, rng)];
        while kind != Kind::Dominoes && rng.bool() {
            puzzles.push(if rng.bool() { puzzles[0].clone() } else { random_puzzle(kind, rng) });
        }
        let text = write(&puzzles);
        assert!(read(kind, &text).as_ref() == Ok(&puzzles), "{text}{:?}", read(kind, &text).err());
        assert!(!holds_more(&text, &puzzles), "{text}");
    }
}

/// What readers look for, and what they must survive.
fn pieces() -> Vec<&'static str> {
    let all = "1~23~.~....~#~-~|~+~ ~\t~,~;~\n~\n~\r~[~]~{~}~\"~“~:~=~x~A~word~é~界~…~│~\x1b[1m~\u{2028}~\\~0~[Puzzle]~# box 2x2\n";
    all.split('~').collect()
}

#[test]
fn no_line_makes_a_reader_panic_when_there_are_thousands_of_it() {
    let rng = &mut Rng::with_seed(4);
    let random = (0..100).map(|_| random_text(&pieces(), 6, rng));
    for line in ["| |".into(), ",,,".into(), "1|".into()].into_iter().chain(random) {
        let text = format!("{line}\n").repeat(2500);
        for error in Kind::ALL.iter().copied().filter_map(|kind| read(kind, &text).err()) {
            assert!(error.line <= super::text::lines(&text).count(), "{line:?}");
        }
    }
}

#[test]
fn no_text_makes_a_reader_panic_or_quote_a_control_character() {
    let pieces = pieces();
    let rng = &mut Rng::with_seed(2);
    for kind in Kind::ALL.repeat(4000) {
        let mut text = if rng.bool() {
            write(&[random_puzzle(kind, rng)])
        } else {
            random_text(&pieces, 6, rng).repeat(rng.usize(..12))
        };
        for _ in 0..rng.usize(1..5) {
            let at = (0..=rng.usize(..=text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap();
            text.insert_str(at, &random_text(&pieces, 5, rng));
        }
        let errors = [read(kind, &text).err(), WORDS.with(|words| words.read_lesson(&text)).err()];
        for error in errors.into_iter().flatten() {
            assert_eq!(error.quote, printable(&error.quote));
            assert!(
                error.quote.chars().count() <= 42 && error.line <= super::text::lines(&text).count() + 1,
                "{text:?}"
            );
        }
    }
}

#[test]
fn what_would_take_too_much_memory_is_refused() {
    let grids = read(Kind::Triangles, &"#\n\n".repeat(1_000_001));
    assert!(grids.unwrap_err().cause.contains("limit of 1000000"));
}

#[test]
fn a_file_holds_more_if_saving_would_drop_something() {
    for (kind, text, is_more) in [
        (Kind::Sudoku, "1200\n0000\n0000\n0004\n", false),
        (Kind::Sudoku, "Monday\n12..\n....\n....\n...4\n", true),
        (Kind::Sudoku, "1,2,,\n,,,\n,,,\n,,,4\n", true),
        (Kind::Dominoes, "6-6\n6-5\n", false),
        (Kind::Dominoes, "6-6 6-5 # Ada won\n", true),
        (Kind::Triangles, "[\"#.#\"]", true),
    ] {
        assert_eq!(holds_more(text, &read(kind, text).unwrap()), is_more, "{text}");
    }
}
