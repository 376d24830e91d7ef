//! The short cuts find what the general reader finds.

use fastrand::Rng;

use super::Sheet;
use super::boards::Boards;
use crate::notation::Page;
use crate::notation::assemble::assemble;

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

/// What stands before the boards, how one is written, what parts two, and what stands after them.
type Form = (&'static str, fn(&str) -> String, &'static str, &'static str);

const FORMS: &[Form] = &[
    ("", |board| board.into(), "\n", "\n"),
    ("", |board| rows(board, [""; 3], "\n"), "\n", "\n"),
    ("", |board| rows(board, [""; 3], "\r\n"), "\r\n\r\n", "\r\n"),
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
    "",
    "1",
    ".",
    "0",
    " ",
    ",",
    "\n",
    "x",
    "é",
    "\"",
    "]",
    "#",
    "\n\n",
    "\nMonday\n",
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
    let rng = &mut Rng::with_seed(1);
    for (before, written, between, after) in FORMS {
        for _ in 0..1500 {
            let boards = Vec::from_iter((0..rng.usize(1..5)).map(|_| written(&random_board(rng))));
            let mut text = format!("{before}{}{after}", boards.join(between));
            let is_sound = rng.u8(..4) == 0;
            if !is_sound {
                let line_ends = Vec::from_iter(text.match_indices('\n').map(|(at, _)| at));
                let at = rng.choice(line_ends).filter(|_| rng.bool()).unwrap_or(rng.usize(..text.len()));
                text.replace_range(at..at + rng.usize(..2), rng.choice(SURPRISES).unwrap());
            }
            // Whether a line of junk becomes a title does not matter.
            let compared = |page: Page<Sheet>| if is_sound { page } else { Page::untitled(page.puzzle) };
            let read = |boards| -> Option<Vec<_>> {
                assemble(&text, Boards::DIALECT, boards).map(|page| page.ok().map(compared)).collect()
            };
            let boards = || Boards::of_any_size(&text);
            let found = read(boards());
            assert_eq!(found, read(boards().without_short_cuts()), "\n{text}");
            assert!(found.is_some() || !is_sound, "\n{text}");
        }
    }
}
