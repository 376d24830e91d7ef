//! The sizes at which a board can be drawn, and where its cells lie at each.

use ratatui::layout::Rect;

use crate::notation::sudoku::Sheet;
use crate::rules::Cell;
use crate::rules::sudoku::BoxShape;
use crate::view::Context;
use crate::view::font::Font;
use crate::view::region::Region;
use crate::view::split::LEAST_LINES;

/// Cells that have to widen go straight to this many marks, so that they do not widen again and again.
const USUAL_MARKS: usize = 7;

/// What lies between two cells of one box.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Between {
    /// The cells overlap by one column, which holds their signs and brackets.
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
    /// The columns for the numbers of the rows, and the row for those of the columns.
    pub rulers: (u16, u16),
    symbol_width: usize,
}

impl Scale {
    /// The scales, from the smallest. If a cell has more marks than fit, the largest plain scale that fits is
    /// widened as far as needed and possible, and replaces the smaller ones.
    pub fn all(context: &Context, sheet: &Sheet, most_marks: usize, area: Rect) -> Vec<Self> {
        let shape = sheet.board.shape();
        let symbol_width = sheet.symbol_width();
        let symbols = symbol_width as i32;
        let rulers = if context.has_coordinates() { (3, 1) } else { (0, 0) };
        let measures = [
            (Font::Plain, Between::Overlap, symbols + 2, 1),
            (Font::Plain, Between::Nothing, symbols + 2, 1),
            (Font::Plain, Between::Line, symbols + 2, 1),
            (Font::Small, Between::Line, 4 * symbols + 3, 3),
            (Font::Large, Between::Line, 8 * symbols + 1, 4),
            (Font::Large, Between::Line, 8 * symbols + 5, 6),
            (Font::Huge, Between::Line, 16 * symbols + 3, 9),
        ];
        let mut scales = Vec::from(measures.map(|(font, between, width, height)| Self {
            shape,
            font,
            between,
            width,
            height,
            rulers,
            symbol_width,
        }));
        scales.retain(|scale| scale.font == Font::Plain || context.has_block_elements);

        let fits = |scale: &Self| {
            let (width, height) = scale.size();
            width <= area.width.into() && height + i32::from(LEAST_LINES) <= area.height.into()
        };
        let largest_plain = scales.iter().rposition(|scale| scale.font == Font::Plain && fits(scale));
        if let Some(index) = largest_plain.filter(|&index| scales[index].marks_in_a_row() < most_marks) {
            let mut wide = scales[index];
            let wanted = most_marks.max(USUAL_MARKS).min(shape.side());
            while wide.marks_in_a_row() < wanted && fits(&wide.wider()) {
                wide = wide.wider();
            }
            scales.splice(..=index, [wide]);
        }
        scales
    }

    /// Widens the cells by two columns, so that a symbol stays in the middle.
    fn wider(self) -> Self {
        Self { width: self.width + 2, ..self }
    }

    /// The board's width and height, with the rulers.
    pub fn size(self) -> (i32, i32) {
        (self.board().width + i32::from(self.rulers.0), self.board().height + i32::from(self.rulers.1))
    }

    /// The columns from one mark to the next. Raised digits need no space between them.
    pub fn mark_pitch(self) -> usize {
        if self.symbol_width == 1 && self.font == Font::Plain { 1 } else { self.symbol_width + 1 }
    }

    pub fn marks_in_a_row(self) -> usize {
        (self.inner_width() as usize + self.mark_pitch() - self.symbol_width) / self.mark_pitch()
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

    /// The board's region, with its outer border.
    pub fn board(self) -> Region {
        let last = self.cell(Cell::new(self.shape.side() - 1, self.shape.side() - 1));
        Region::new(0, 0, last.right() + 1, last.bottom() + 1)
    }
}
