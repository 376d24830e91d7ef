//! Text to puzzle and back. One reader for each puzzle serves files, pastes, lessons and `check`.

pub mod dominoes;
mod error;
pub mod lesson;
mod records;
pub mod sudoku;
#[cfg(test)]
mod tests;
mod text;
pub mod triangles;

use serde::{Deserialize, Serialize};

pub use error::{Cause, Error};
pub use text::printable;

use crate::rules::dominoes::judge;
use crate::rules::sudoku::{BoxShape, Solutions};
use crate::rules::triangles::Grid;
use sudoku::Sheet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Sudoku,
    Dominoes,
    Triangles,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Sudoku, Self::Dominoes, Self::Triangles];

    /// Its name in arguments and files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sudoku => "sudoku",
            Self::Dominoes => "dominoes",
            Self::Triangles => "triangles",
        }
    }
}

/// What an editor holds, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Sudoku(Sheet),
    /// The game as typed, on one line.
    Dominoes(String),
    Triangles(Grid),
}

impl Puzzle {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Sudoku(_) => Kind::Sudoku,
            Self::Dominoes(_) => Kind::Dominoes,
            Self::Triangles(_) => Kind::Triangles,
        }
    }

    /// The verdict that `check` gives. `None` for unfinished work.
    pub fn holds(&self) -> Option<bool> {
        match self {
            Self::Sudoku(sheet) => Some(sheet.board.is_valid()),
            Self::Dominoes(game) => {
                let tiles: Vec<_> = dominoes::typed(game).map(|token| token.tile()).collect::<Option<_>>()?;
                (!tiles.is_empty()).then(|| judge(&tiles).illegal.is_none())
            }
            Self::Triangles(grid) => grid.verdict().holds(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub mebibytes: usize,
    pub sudoku_side: usize,
    pub tiles: usize,
    pub grid_side: usize,
}

impl Limits {
    pub const EDITOR: Self =
        Self { mebibytes: 16, sudoku_side: Solutions::MAX_SIDE, tiles: 10_000, grid_side: 200 };
    pub const CHECK: Self =
        Self { mebibytes: 256, sudoku_side: BoxShape::MAX_SIDE, tiles: 100_000, grid_side: 1000 };

    pub fn bytes(self) -> usize {
        self.mebibytes << 20
    }
}

/// In one collection. Only grids of a few cells reach this before the limit on bytes.
const MOST_PUZZLES: usize = 1_000_000;

/// Reads one or more puzzles for the editor, which takes unfinished work too.
pub fn read(kind: Kind, text: &str, shape: Option<BoxShape>) -> Result<Vec<Puzzle>, Error> {
    let limits = Limits::EDITOR;
    let puzzles: &mut dyn Iterator<Item = _> = match kind {
        Kind::Sudoku => &mut sudoku::read(text, shape, limits.sudoku_side).map(|it| it.map(Puzzle::Sudoku)),
        Kind::Dominoes => &mut [dominoes::read_draft(text).map(Puzzle::Dominoes)].into_iter(),
        Kind::Triangles => &mut triangles::read(text, limits.grid_side).map(|it| it.map(Puzzle::Triangles)),
    };
    let within = puzzles.take(MOST_PUZZLES).collect::<Result<Vec<_>, _>>()?;
    if within.len() == MOST_PUZZLES && puzzles.next().is_some() {
        return Err(Error::new(text, 0, Cause::PuzzleLimit(MOST_PUZZLES)));
    }
    Ok(within)
}

/// Plain text from which `read` gives the same puzzles back.
pub fn write<'a>(puzzles: impl ExactSizeIterator<Item = &'a Puzzle>) -> String {
    let alone = puzzles.len() == 1;
    let mut text = String::new();
    let mut previous = None;
    for puzzle in puzzles {
        match puzzle {
            Puzzle::Sudoku(sheet) if alone => sudoku::write_grid(&mut text, sheet),
            Puzzle::Sudoku(sheet) => sudoku::write_next(&mut text, sheet, previous.replace(sheet)),
            Puzzle::Dominoes(game) => dominoes::write(&mut text, game),
            Puzzle::Triangles(grid) => triangles::write(&mut text, grid),
        }
    }
    text
}

/// Whether a file holds more than its puzzles: titles, notes, solutions, or another program's syntax.
pub fn holds_more(text: &str, puzzles: &[Puzzle]) -> bool {
    let substance = |text: &str| {
        let lines = text::lines(text).filter(|line| sudoku::Header::read(line).is_none());
        let telling = |c: &char| (c.is_alphanumeric() && !"0xX".contains(*c)) || "[{(,;\t".contains(*c);
        lines.flat_map(str::chars).filter(telling).count()
    };
    substance(text) > substance(&write(puzzles.iter()))
}
