//! The line of hints at the bottom. It seldom changes, and wording it took an eighth of a frame.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::Context;
use crate::app::offers::{Hint, HintBasis};
use crate::app::settings::ThemeName;

#[derive(Default)]
pub struct HintLine {
    drawn_for: Option<(HintBasis, ThemeName, Rect)>,
    cells: Vec<Cell>,
}

impl HintLine {
    pub fn draw(&mut self, context: &Context, buffer: &mut Buffer, area: Rect, has_alternative: bool) {
        let start = buffer.index_of(area.x, area.y);
        let row = start..start + usize::from(area.width);
        let wanted = Some((context.app.hint_basis(has_alternative), context.app.theme, area));
        if wanted == self.drawn_for {
            return buffer.content[row].clone_from_slice(&self.cells);
        }
        let [passing, standing] = context.app.hints(has_alternative);
        let standing = line(context, standing, area.width);
        let width = (standing.width() as u16).saturating_sub(2);
        buffer.set_line(
            area.x,
            area.y,
            &line(context, passing, area.width.saturating_sub(width + 2)),
            area.width,
        );
        buffer.set_line(area.right() - width, area.y, &standing, width);
        *self = Self { drawn_for: wanted, cells: buffer.content[row].to_vec() };
    }
}

/// As many of the hints as fit.
fn line(context: &Context, hints: Vec<Hint>, room: u16) -> Line<'static> {
    let mut line = Line::default();
    for Hint { keys, action } in hints {
        if line.width() + keys.width() + 1 + action.width() <= room.into() {
            line.push_span(Span::styled(keys, context.theme.pointer()));
            line.push_span(Span::raw(format!(" {action}  ")));
        }
    }
    line
}
