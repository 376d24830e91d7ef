//! The sizes at which a board can be drawn, and where its cells lie at each.

use crate::notation::sudoku::Sheet;
use crate::rules::Cell;
use crate::rules::sudoku::BoxShape;
use crate::view::font::Font;
use crate::view::region::Region;

/// What lies between two cells of one box.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Between {
    /// They share the column that holds their markers.
    Overlap,
    Nothing,
    Line,
}

#[derive(Clone, Copy)]
pub struct Scale {
    pub shape: BoxShape,
    pub font: Font,
    pub between: Between,
    width: i32,
    pub height: i32,
}

impl Scale {
    /// From the smallest.
    pub fn all(sheet: &Sheet) -> [Self; 7] {
        let (shape, symbols) = (sheet.board.shape(), sheet.symbol_width() as i32);
        [
            (Font::Plain, Between::Overlap, symbols + 2, 1),
            (Font::Plain, Between::Nothing, symbols + 2, 1),
            (Font::Plain, Between::Line, symbols + 2, 1),
            (Font::Small, Between::Line, 4 * symbols + 3, 3),
            (Font::Large, Between::Line, 8 * symbols + 1, 4),
            (Font::Large, Between::Line, 8 * symbols + 5, 6),
            (Font::Huge, Between::Line, 16 * symbols + 3, 9),
        ]
        .map(|(font, between, width, height)| Self { shape, font, between, width, height })
    }

    /// The columns that a cell shares with no neighbour.
    pub fn inner_width(self) -> i32 {
        if self.between == Between::Line { self.width } else { self.width - 2 }
    }

    pub fn cell(self, cell: Cell) -> Region {
        let (across, down) = match self.between {
            Between::Overlap => (-1, 0),
            Between::Nothing => (0, 0),
            Between::Line => (1, 1),
        };
        let start = |nth: usize, per_box: usize, length: i32, between: i32| {
            1 + nth as i32 * (length + between) + (nth / per_box) as i32 * (1 - between)
        };
        let x = start(cell.column, self.shape.columns(), self.width, across);
        Region::new(x, start(cell.row, self.shape.rows(), self.height, down), self.width, self.height)
    }

    /// With its outer border.
    pub fn board(self) -> Region {
        let last = self.cell(Cell::new(self.shape.side() - 1, self.shape.side() - 1));
        Region::new(0, 0, last.right() + 1, last.bottom() + 1)
    }
}
