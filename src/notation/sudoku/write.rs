//! Boards as plain text.

use super::{Header, Sheet};

pub fn write_grid(text: &mut String, sheet: &Sheet) {
    let (shape, width) = (sheet.board.shape(), sheet.symbol_width());
    let rule = vec!["-".repeat(shape.columns() * (width + 1) - 1); shape.rows()].join("-+-");
    text.push_str(&format!("{}\n", Header::of(sheet)));
    for (row, values) in sheet.board.rows().enumerate() {
        if row > 0 && row % shape.rows() == 0 {
            text.extend([&rule, "\n"]);
        }
        let symbols: Vec<_> =
            values.iter().map(|&value| format!("{:>width$}", sheet.symbol(value))).collect();
        let boxes: Vec<_> = symbols.chunks(shape.columns()).map(|symbols| symbols.join(" ")).collect();
        text.extend([&boxes.join(" | "), "\n"]);
    }
}

/// Adds a board to a collection: on one line where that can be read back, under the header that is in force.
pub fn write_next(text: &mut String, sheet: &Sheet, previous: Option<&Sheet>) {
    if sheet.symbol_width() > 1 || sheet.board.side() < 4 {
        return write_grid(text, sheet);
    }
    if previous.map(Header::of) != Some(Header::of(sheet)) {
        text.push_str(&format!("{}\n", Header::of(sheet)));
    }
    let symbols: Vec<_> = (0..=sheet.board.side() as u8).map(|value| sheet.symbol(value)).collect();
    text.extend(sheet.board.values().iter().map(|&value| symbols[usize::from(value)].as_str()));
    text.push('\n');
}
