//! Pencil marks inside a cell.

use ratatui::style::{Modifier, Style};

use super::board::BoardPicture;
use super::cell::Look;
use crate::view::canvas::Canvas;
use crate::view::font::Font;
use crate::view::region::Region;

const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

fn capacity(picture: &BoardPicture) -> usize {
    picture.scale.marks_in_a_row() * picture.scale.height as usize
}

pub fn fits(picture: &BoardPicture, values: &[u8]) -> bool {
    values.len() <= capacity(picture)
}

/// A mark as raised digits or in lower case, so that a single mark is not taken for an entry.
fn raised(symbol: &str) -> String {
    symbol
        .chars()
        .map(|c| c.to_digit(10).map_or(c.to_ascii_lowercase(), |digit| RAISED[digit as usize]))
        .collect()
}

/// Draws a cell's marks. If there is room for all values, each keeps a place of its own, as on a keypad.
/// If the marks do not all fit, the last place holds an ellipsis.
pub fn draw(picture: &BoardPicture, canvas: &mut Canvas, cell: Region, look: &Look, ink: Style) {
    let scale = picture.scale;
    let shape = picture.scale.shape;
    let values = &look.small_print;
    let is_keypad = shape.columns() <= scale.marks_in_a_row() && shape.rows() <= cell.height as usize;
    let (across, places) = if is_keypad {
        (shape.columns(), shape.side())
    } else {
        (scale.marks_in_a_row(), values.len().min(capacity(picture)))
    };
    let width = (places.min(across) - 1) * scale.mark_pitch() + picture.sheet.symbol_width();
    let block = cell.centre(width as i32, places.div_ceil(across) as i32);
    for (nth, &value) in values.iter().enumerate().take(places) {
        let symbol = match picture.sheet.symbol(value) {
            _ if nth + 1 == places && places < values.len() => "…".into(),
            symbol if scale.font == Font::Plain => raised(&symbol),
            symbol => symbol,
        };
        let place = if is_keypad { usize::from(value) - 1 } else { nth };
        let right = place % across * scale.mark_pitch();
        let down = place / across;
        let style = if look.struck.contains(&value) {
            picture.theme.cause.add_modifier(Modifier::REVERSED | Modifier::CROSSED_OUT)
        } else if look.reasons.contains(&value) {
            picture.theme.aid.add_modifier(Modifier::REVERSED)
        } else {
            ink
        };
        canvas.text(block.x + right as i32, block.y + down as i32, &symbol, style);
    }
}
