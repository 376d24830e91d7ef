//! The rows, columns and boxes that the words are about: a frame around each, and a box's number on its frame.

use std::collections::BTreeSet;

use ratatui::style::{Modifier, Style};

use super::board::BoardPicture;
use super::scale::Between;
use super::{Outlook, hint};
use crate::rules::sudoku::Unit;
use crate::view::Audience;
use crate::view::canvas::Canvas;
use crate::view::region::Region;
use crate::wording::{boxes_named, say};

/// The directions in which a line leaves a point, as bits.
const UP: usize = 1;
const RIGHT: usize = 2;
const DOWN: usize = 4;
const LEFT: usize = 8;

/// The symbol for each set of directions.
const HEAVY: [char; 16] = [' ', '╹', '╺', '┗', '╻', '┃', '┏', '┣', '╸', '┛', '━', '┻', '┓', '┫', '┳', '╋'];
/// Frames without colour are double, because a heavy one would look like the border of any box.
const DOUBLE: [char; 16] = [' ', '╨', '╞', '╚', '╥', '║', '╔', '╠', '╡', '╝', '═', '╩', '╗', '╣', '╦', '╬'];

#[derive(Clone, Copy, PartialEq)]
pub struct FramedUnit {
    pub unit: Unit,
    pub style: Style,
}

impl Outlook<'_> {
    fn hinted_units(&self) -> Vec<Unit> {
        self.advice().map(|advice| hint::units(advice, self.cursor)).unwrap_or_default()
    }

    pub fn framed(&self) -> Vec<FramedUnit> {
        let theme = self.context.theme;
        let hinted = self.hinted_units().first().map(|&unit| FramedUnit { unit, style: theme.aid });
        let broken =
            self.conflicts.iter().map(|conflict| FramedUnit { unit: conflict.unit, style: theme.bad });
        let mut framed = Vec::from_iter(hinted.into_iter().chain(broken));
        framed.dedup();
        framed
    }

    /// The boxes that show their number: those that the remarks or a slide's caption name.
    pub fn numbered_boxes(&self) -> BTreeSet<usize> {
        let mut units = self.hinted_units();
        units.extend(self.conflicts_told().iter().map(|conflict| conflict.unit));
        let mut boxes = BTreeSet::new();
        if self.context.audience != Audience::Readers {
            boxes.extend(
                units
                    .into_iter()
                    .filter_map(|unit| if let Unit::Box(index) = unit { Some(index) } else { None }),
            );
        }
        let first = self.context.numbering.first();
        let named = boxes_named(self.context.caption);
        let all = 0..self.shown.puzzle.board.side();
        boxes.extend(all.filter(|index| named.iter().any(|numbers| numbers.contains(&(index + first)))));
        boxes
    }
}

/// Where a unit's frame lies.
struct Outline {
    around: Region,
    /// A small board has no line between two rows of one box.
    has_line_above: bool,
    has_line_below: bool,
}

/// Draws a piece of a frame, joined to a line of the same kind that is there.
fn join(canvas: &mut Canvas, (x, y): (i32, i32), ways: usize, style: Style) {
    let Some(present) = canvas.symbol(x, y) else { return };
    let symbols = if style.fg.is_some() { &HEAVY } else { &DOUBLE };
    let present_ways = symbols.iter().position(|&symbol| symbol == present).unwrap_or(0);
    canvas.put(x, y, symbols[ways | present_ways], style);
}

impl BoardPicture<'_> {
    fn outline(&self, unit: Unit) -> Outline {
        let scale = self.scale;
        let shape = self.scale.shape;
        let first = shape.cells_of(unit).next().unwrap_or_default();
        let last = shape.cells_of(unit).last().unwrap_or_default();
        let cells = scale.cell(first).union(scale.cell(last));
        // Cells that overlap leave room only in their own outer columns.
        let reach = |column: usize| {
            i32::from(scale.between != Between::Overlap || column.is_multiple_of(shape.columns()))
        };
        let left = reach(first.column);
        let right = reach(last.column + 1);
        let has_line_before = |row: usize| scale.between == Between::Line || row.is_multiple_of(shape.rows());
        Outline {
            around: Region::new(cells.x - left, cells.y - 1, cells.width + left + right, cells.height + 2),
            has_line_above: has_line_before(first.row),
            has_line_below: has_line_before(last.row + 1),
        }
    }

    /// Draws the units' frames over the board's lines. The cells are drawn after them.
    pub fn draw_frames(&self, canvas: &mut Canvas) {
        for &FramedUnit { unit, style } in &self.framed {
            let Outline { around, has_line_above, has_line_below } = self.outline(unit);
            let left = around.x;
            let right = around.right() - 1;
            for y in around.y + 1..around.bottom() - 1 {
                join(canvas, (left, y), UP | DOWN, style);
                join(canvas, (right, y), UP | DOWN, style);
            }
            for (has_line, y, inward) in
                [(has_line_above, around.y, DOWN), (has_line_below, around.bottom() - 1, UP)]
            {
                if has_line {
                    join(canvas, (left, y), inward | RIGHT, style);
                    (left + 1..right).for_each(|x| join(canvas, (x, y), LEFT | RIGHT, style));
                    join(canvas, (right, y), inward | LEFT, style);
                }
            }
        }
    }

    /// What goes over the cells and the frames: underlines in place of missing lines, and the numbers of boxes.
    pub fn finish_frames(&self, canvas: &mut Canvas) {
        for &FramedUnit { unit, style } in &self.framed {
            let Outline { around, has_line_above, has_line_below } = self.outline(unit);
            let inside = around.grown(-1, 0);
            if !has_line_above {
                canvas.underline(inside, style);
            }
            if !has_line_below {
                canvas.underline(Region { y: around.bottom() - 2, ..inside }, style);
            }
        }
        for &index in &self.numbered_boxes {
            self.number_box(canvas, index);
        }
    }

    fn number_box(&self, canvas: &mut Canvas, index: usize) {
        let unit = Unit::Box(index);
        let around = self.outline(Unit::Box(index)).around;
        let number = index + self.first_number;
        // The label says "box" if it fits, since a bare number might pass for a column's.
        let name = match self.first_number {
            // "Box 1" is the first box everywhere else, so a count from 0 is worded differently.
            0 => say!(self.words, "box-index", index = number),
            _ => say!(self.words, "unit-box", index = number),
        };
        let labels = [format!(" {name} "), name, number.to_string()];
        let Some(label) = labels.iter().find(|label| label.len() as i32 <= around.width - 2) else { return };
        let frame = self.framed.iter().rfind(|it| it.unit == unit);
        let style = frame.map_or(self.theme.strong, |it| it.style.add_modifier(Modifier::BOLD));
        canvas.text(around.centre(label.len() as i32, 1).x, around.y, label, style);
    }
}
