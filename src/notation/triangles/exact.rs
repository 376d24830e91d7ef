//! Short cuts for the grids that programs write in bulk. Each gives up at the first surprise, and then the general
//! reader takes over. Where one does not give up, that reader would have found the same.

use super::rows::GridRows;
use crate::notation::text::after_line_break;

impl GridRows {
    /// Adds the `..#` or `. . #` that a text begins with, and gives what follows it.
    fn read<'a>(&mut self, text: &'a str, separator: Option<u8>, max_side: usize) -> Option<&'a str> {
        let bytes = text.as_bytes();
        let step = if separator.is_some() { 2 } else { 1 };
        let fits = |&(at, &byte): &(usize, &u8)| {
            if at % step == 0 { byte == b'.' || byte == b'#' } else { Some(byte) == separator }
        };
        let length = bytes.iter().enumerate().take(step * max_side).take_while(fits).count();
        let columns = length.div_ceil(step);
        let ends_in_cell = length > 0 && (length - 1) % step == 0;
        if !ends_in_cell || self.count == max_side || (self.count > 0 && columns != self.columns) {
            return None;
        }
        self.push(bytes[..length].iter().step_by(step).map(|&cell| cell == b'#'));
        Some(&text[length..])
    }
}

/// The grid that a text begins with, and the text after it. An empty line or the end of the file must follow
/// the grid.
pub fn lines(mut text: &str, max_side: usize) -> Option<(GridRows, &str)> {
    let separator = text.as_bytes().get(1).copied().filter(|sign| b" ,;\t".contains(sign));
    let mut rows = GridRows::default();
    loop {
        text = after_line_break(rows.read(text, separator, max_side)?)?;
        if let Some(after) = after_line_break(text).or(text.is_empty().then_some(text)) {
            return Some((rows, after));
        }
    }
}

/// `["..#", "#.."]`, with several rows and columns.
pub fn json(list: &str, max_side: usize) -> Option<GridRows> {
    let mut rows = GridRows::default();
    let mut rest = list.strip_prefix('[')?;
    loop {
        let after_row = rows.read(rest.trim_ascii_start().strip_prefix('"')?, None, max_side)?;
        match after_row.strip_prefix('"')?.trim_ascii_start() {
            "]" => return (rows.count > 1 && rows.columns > 1).then_some(rows),
            more => rest = more.strip_prefix(',')?,
        }
    }
}
