//! The comment that states a board's box and alphabet: `# box 3x4, symbols 1-9A-C`.

use std::fmt;

use super::{Alphabet, Sheet};
use crate::notation::text;
use crate::notation::unwrap::Line;
use crate::rules::sudoku::BoxShape;

const START: &str = "# box ";
/// The comment that cancels the header in force, so that usual boards can be added to a file with unusual
/// boxes.
pub const END: &str = "# usual boxes from here on";

/// A header applies to the boards after it that have its side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    pub shape: BoxShape,
    pub alphabet: Option<Alphabet>,
}

impl Header {
    pub fn of(sheet: &Sheet) -> Self {
        Self { shape: sheet.board.shape(), alphabet: Some(sheet.alphabet()) }
    }

    /// Reads the header comment, or `"box": [3, 4]` as `check --json` writes it.
    pub(super) fn read(line: &Line) -> Option<Self> {
        let in_comment = || {
            line.whole.split_at_checked(START.len()).filter(|(start, _)| start.eq_ignore_ascii_case(START))
        };
        let stated = text::trim(if is_box_key(line.key) { line.text } else { in_comment()?.1 });
        let (shape, symbols) = stated.split_once(", symbols ").unwrap_or((stated, ""));
        let shape = read_shape(shape)?;
        Some(Self { shape, alphabet: Alphabet::ALL.into_iter().find(|it| it.range(shape.side()) == symbols) })
    }
}

impl fmt::Display for Header {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{START}{}x{}", self.shape.rows(), self.shape.columns())?;
        self.alphabet.map_or(Ok(()), |it| write!(formatter, ", symbols {}", it.range(self.shape.side())))
    }
}

pub fn is_box_key(key: &str) -> bool {
    key.eq_ignore_ascii_case("box")
}

/// Reads `3x4`.
pub fn read_shape(text: &str) -> Option<BoxShape> {
    let (rows, columns) = text.split_once(['x', 'X', '×', ','])?;
    BoxShape::new(text::trim(rows).parse().ok()?, text::trim(columns).parse().ok()?)
}
