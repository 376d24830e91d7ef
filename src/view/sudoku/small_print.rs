//! Pencil marks and candidates inside a cell.

use ratatui::style::Style;

use super::board::BoardPicture;
use crate::view::canvas::Canvas;
use crate::view::font::Font;
use crate::view::region::Region;

/// Stands in a cell whose values are listed in the panel.
pub const MORE: &str = "…";

const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// How many values fit into a row of a cell, and how many columns each takes.
fn per_row(picture: &BoardPicture) -> (usize, usize) {
    let (symbol, width) = (picture.sheet.symbol_width(), picture.scale.inner_width() as usize);
    if symbol == 1 && picture.scale.font == Font::Plain {
        (width, 1)
    } else {
        ((width + 1) / (symbol + 1), symbol + 1)
    }
}

pub fn fits(picture: &BoardPicture, values: &[u8]) -> bool {
    values.len() <= per_row(picture).0 * picture.scale.height as usize
}

/// Raised or in lower case, so that a single one is not taken for an entry.
fn raised(symbol: &str) -> String {
    symbol
        .chars()
        .map(|c| c.to_digit(10).map_or(c.to_ascii_lowercase(), |digit| RAISED[digit as usize]))
        .collect()
}

/// Where the cell has room for all values, each keeps a place of its own, as on a keypad.
pub fn draw(picture: &BoardPicture, canvas: &mut Canvas, cell: Region, values: &[u8], style: Style) {
    if !fits(picture, values) {
        return Font::Plain.draw(canvas, cell, MORE, style);
    }
    let (shape, (mut across, pitch)) = (picture.scale.shape, per_row(picture));
    let is_keypad = shape.columns() <= across && shape.rows() <= cell.height as usize;
    if is_keypad {
        across = shape.columns();
    }
    let count = if is_keypad { shape.side() } else { values.len() };
    let width = (count.min(across) - 1) * pitch + picture.sheet.symbol_width();
    let block = cell.centre(width as i32, count.div_ceil(across) as i32);
    for (nth, &value) in values.iter().enumerate() {
        let place = if is_keypad { usize::from(value) - 1 } else { nth };
        let symbol = picture.sheet.symbol(value);
        let symbol = if picture.scale.font == Font::Plain { raised(&symbol) } else { symbol };
        canvas.text(
            block.x + (place % across * pitch) as i32,
            block.y + (place / across) as i32,
            &symbol,
            style,
        );
    }
}
