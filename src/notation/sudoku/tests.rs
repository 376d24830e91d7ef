//! The short cuts find what the general reader finds.

use fastrand::Rng;

use super::Sheet;
use super::boards::Boards;
use crate::notation::Titled;
use crate::notation::assemble::assemble;
use crate::notation::tests::surprises::{Form, try_forms};

fn random_board(rng: &mut Rng) -> String {
    let blank = rng.choice(['.', '0']).unwrap();
    let filled = rng.choice([30, 80, 100]).unwrap();
    (0..81).map(|_| if rng.u8(..100) < filled { rng.char('1'..='9') } else { blank }).collect()
}

fn rows(board: &str, [before, between, after]: [&str; 3], between_rows: &str) -> String {
    let cells = Vec::from_iter(board.chars().map(String::from));
    Vec::from_iter(cells.chunks(9).map(|row| format!("{before}{}{after}", row.join(between))))
        .join(between_rows)
}

const FORMS: &[Form<String>] = &[
    ("", |board| board.into(), "\n", "\n"),
    ("", |board| rows(board, [""; 3], "\n"), "\n", "\n"),
    ("", |board| rows(board, [""; 3], "\r\n"), "\r\n\r\n", "\r\n"),
    ("", |board| format!("# title: No. {}\n{board}", &board[..3]), "\n", "\n"),
    ("Grid 1\n", |board| rows(board, ["", " ", ""], "\n"), "\nGrid 2\n", "\n"),
    ("c1,c2,c3,c4,c5,c6,c7,c8,c9\n", |board| rows(board, ["", ",", ""], "\n"), "\n\n", "\n"),
    (
        "name,puzzle,solution\n",
        |board| format!("Easy,{board},{}", board.replace(['.', '0'], "1")),
        "\n",
        "\n",
    ),
    ("<all>\n", |board| format!("<game data=\"{board}\"/>"), "\n", "\n</all>"),
    ("[", |board| format!("{{\"id\": 1, \"hard\": \"{board}\"}}"), ",\n", "]"),
    ("[", |board| format!("[{}]", rows(board, ["[\"", "\",\"", "\"]"], ",")), ",", "]"),
    ("", |board| format!("[{}]", rows(board, ["[", ", ", "]"], ",\n ").replace('.', "null")), "\n", "\n"),
    ("{\"easy\": [", |board| format!("[{}]", rows(board, ["\"", "", "\""], ", ")), ", ", "]}"),
];

const SURPRISES: &[&str] = &[
    "\n34.5.1968\n",
    "\n1.12.2024\n",
    "\n123456789\n",
    ",5.3E+80",
    "\n# box 1x9\n",
    "\n[Puzzle]\n",
    "\n[State]\n",
];

#[test]
fn the_short_cuts_change_nothing() {
    try_forms(FORMS, random_board, SURPRISES, |text, is_sound| {
        // Whether a line of junk becomes a title does not matter.
        let compared = |page: Titled<Sheet>| if is_sound { page } else { Titled::untitled(page.puzzle) };
        let read = |boards| -> Option<Vec<_>> {
            assemble(text, Boards::DIALECT, boards).map(|page| page.ok().map(compared)).collect()
        };
        let found = read(Boards::of_any_size(text));
        assert_eq!(found, read(Boards::of_any_size(text).without_short_cuts()), "\n{text}");
        assert!(found.is_some() || !is_sound, "\n{text}");
    });
}
