//! Files of seeded puzzles in the usual forms.

use fastrand::Rng;

use crate::Tile;
use crate::oracle::full_game;
use crate::samples::{board, solution_and_board, written};

pub struct Form {
    pub name: &'static str,
    pub file: &'static str,
    /// What stands before the puzzles, between two, and after them.
    frame: [&'static str; 3],
    /// It gets the puzzle's number.
    puzzle: fn(usize, &mut Rng) -> String,
}

impl Form {
    pub fn text(&self, count: usize, rng: &mut Rng) -> String {
        let [before, between, after] = self.frame;
        let puzzles = Vec::from_iter((1..=count).map(|number| (self.puzzle)(number, rng)));
        format!("{before}{}{after}", puzzles.join(between))
    }
}

const LINES: [&str; 3] = ["", "\n", "\n"];
const BLOCKS: [&str; 3] = ["", "\n\n", "\n"];
const LIST: [&str; 3] = ["[\n", ",\n", "\n]\n"];

pub const JSON: Form =
    Form { name: "the task's JSON, as one list", file: "a.json", frame: LIST, puzzle: task_json };
pub const JSON_LINES: Form =
    Form { name: "the same, one a line", file: "a.jsonl", frame: LINES, puzzle: task_json };
pub const ROWS: Form =
    Form { name: "nine rows", file: "a.txt", frame: BLOCKS, puzzle: |_, rng| rows(rng, "", ".") };
pub const CSV: Form = Form {
    name: "CSV with id, puzzle and solution",
    file: "a.csv",
    frame: ["id,puzzle,solution\n", "\n", "\n"],
    puzzle: |id, rng| {
        let (solution, puzzle) = solution_and_board(3, 35, rng);
        format!("{id},{puzzle},{solution}")
    },
};

pub const SUDOKUS: &[Form] = &[
    Form { name: "a board a line", file: "a.sdm", frame: LINES, puzzle: |_, rng| board(3, 35, rng) },
    Form { name: "16×16, a board a line", file: "a.sdm", frame: LINES, puzzle: |_, rng| board(4, 35, rng) },
    ROWS,
    Form { name: "spaced rows", file: "a.txt", frame: BLOCKS, puzzle: |_, rng| rows(rng, " ", ".") },
    Form { name: "rows with bars and borders", file: "a.txt", frame: BLOCKS, puzzle: framed },
    Form {
        name: "CSV rows with empty fields",
        file: "a.csv",
        frame: BLOCKS,
        puzzle: |_, rng| rows(rng, ";", ""),
    },
    CSV,
    JSON,
    JSON_LINES,
    Form {
        name: "JSON records with solutions",
        file: "a.json",
        frame: LIST,
        puzzle: |id, rng| {
            let (solution, puzzle) = solution_and_board(3, 35, rng);
            format!(r#"{{"id": {id}, "puzzle": "{puzzle}", "solution": "{solution}"}}"#)
        },
    },
    Form {
        name: "XML",
        file: "a.xml",
        frame: ["<games>\n", "\n", "\n</games>\n"],
        puzzle: |_, rng| format!(r#"<game data="{}"/>"#, board(3, 35, rng)),
    },
];

pub const GAMES: &[Form] = &[
    Form {
        name: "labelled lines",
        file: "a.txt",
        frame: LINES,
        puzzle: |number, rng| format!("Game {number}: {}", written(&game(rng))),
    },
    Form {
        name: "CSV, a tile a row",
        file: "a.csv",
        frame: ["game,left,right\n", "\n", "\n"],
        puzzle: |number, rng| each(&game(rng), "\n", |Tile(left, right)| format!("{number},{left},{right}")),
    },
    Form { name: "JSON", file: "a.json", frame: LIST, puzzle: |_, rng| pairs(rng) },
    Form {
        name: "JSON records",
        file: "a.json",
        frame: LIST,
        puzzle: |number, rng| format!(r#"{{"name": "No. {number}", "tiles": {}}}"#, pairs(rng)),
    },
    Form {
        name: "JSON, 60 lists deep",
        file: "a.json",
        frame: LIST,
        puzzle: |_, rng| format!("{}{}{}", "[".repeat(57), pairs(rng), "]".repeat(57)),
    },
];

pub const GRIDS: &[Form] = &[
    Form { name: "rows", file: "a.txt", frame: BLOCKS, puzzle: |_, rng| grid(rng).join("\n") },
    Form {
        name: "CSV",
        file: "a.csv",
        frame: BLOCKS,
        puzzle: |_, rng| each(&grid(rng), "\n", |row| apart(row, ",")),
    },
    Form {
        name: "JSON",
        file: "a.json",
        frame: LIST,
        puzzle: |_, rng| format!("{:?}", grid(rng)).replace(' ', ""),
    },
    Form {
        name: "JSON records",
        file: "a.json",
        frame: LIST,
        puzzle: |number, rng| format!(r#"{{"name": "No. {number}", "rows": {:?}}}"#, grid(rng)),
    },
];

fn each<T>(items: &[T], between: &str, text: impl Fn(&T) -> String) -> String {
    Vec::from_iter(items.iter().map(text)).join(between)
}

fn apart(row: &str, separator: &str) -> String {
    Vec::from_iter(row.chars().map(String::from)).join(separator)
}

fn cut(cells: &str, width: usize) -> Vec<String> {
    cells.as_bytes().chunks(width).map(|row| String::from_utf8_lossy(row).into()).collect()
}

fn rows(rng: &mut Rng, separator: &str, blank: &str) -> String {
    each(&cut(&board(3, 35, rng), 9), "\n", |row| apart(row, separator)).replace('.', blank)
}

fn framed(_: usize, rng: &mut Rng) -> String {
    let row = |row: &String| each(&cut(row, 3), " | ", |cells| apart(cells, " "));
    each(&cut(&board(3, 35, rng), 27), "\n------+-------+------\n", |band| each(&cut(band, 9), "\n", row))
}

fn task_json(_: usize, rng: &mut Rng) -> String {
    format!(r#"[["{}"]]"#, rows(rng, r#"",""#, ".").replace('\n', r#""],[""#))
}

/// Up to 15 tiles of a double-six set.
fn game(rng: &mut Rng) -> Vec<Tile> {
    full_game(6, rng).into_iter().take(15).collect()
}

fn pairs(rng: &mut Rng) -> String {
    format!("[{}]", each(&game(rng), ",", |Tile(left, right)| format!("[{left},{right}]")))
}

/// Six rows of ten.
fn grid(rng: &mut Rng) -> Vec<String> {
    let marks = rng.choose_multiple(0..60, 2);
    cut(&String::from_iter((0..60).map(|at| if marks.contains(&at) { '#' } else { '.' })), 10)
}
