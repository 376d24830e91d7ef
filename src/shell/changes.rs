//! The cells in which two frames differ.
//!
//! Ratatui's own comparison measures the width of every cell, which would be two fifths of a cursor key's work.

use ratatui::buffer::{Buffer, Cell, CellWidth};

fn is_same(first: &Cell, second: &Cell) -> bool {
    // Symbols are a few bytes long, and comparing them here is quicker than a call to `memcmp`.
    first.symbol().bytes().eq(second.symbol().bytes())
        && (first.fg, first.bg, first.modifier) == (second.fg, second.bg, second.modifier)
}

/// The cells to send, each with its column and row. Both frames have the same size.
pub fn changes<'a>(shown: &Buffer, next: &'a Buffer) -> Vec<(u16, u16, &'a Cell)> {
    let mut changes = Vec::new();
    // A wide character covers the cell to its right, which has to be drawn again when it goes.
    let mut is_uncovered = false;
    for (index, (old, new)) in shown.content.iter().zip(&next.content).enumerate() {
        if is_uncovered || !is_same(old, new) {
            is_uncovered = old.cell_width() > 1;
            let (column, row) = next.pos_of(index);
            if column == 0 || next.content[index - 1].cell_width() < 2 {
                changes.push((column, row, new));
            }
        }
    }
    changes
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui::backend::{Backend, CrosstermBackend};
    use ratatui::layout::Rect;
    use ratatui::style::Style;

    use super::*;
    use crate::rules::testing::seeded;

    /// What a terminal shows after these frames, one after the other.
    fn screen_after(frames: &[(String, bool)]) -> Vec<u8> {
        let (mut shown, mut bytes) = (Buffer::empty(Rect::new(0, 0, 14, 1)), Vec::new());
        for (text, is_bold) in frames {
            let mut next = Buffer::empty(shown.area);
            next.set_string(0, 0, text, if *is_bold { Style::new().bold() } else { Style::new() });
            CrosstermBackend::new(&mut bytes).draw(changes(&shown, &next).into_iter()).unwrap();
            shown = next;
        }
        let mut terminal = vt100::Parser::new(1, 14, 0);
        terminal.process(&bytes);
        let cells = (0..14).filter_map(|column| terminal.screen().cell(0, column));
        cells.flat_map(|cell| format!("{:1}{}", cell.contents(), cell.bold()).into_bytes()).collect()
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_frame_looks_the_same_whatever_came_before(frames in prop::collection::vec(("[ab界面 ]{0,6}", any::<bool>()), 1..4)) {
            prop_assert_eq!(screen_after(&frames), screen_after(&frames[frames.len() - 1..]));
        }
    }
}
