//! Words on a field of colour, which stand out where large type would be too much.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::Context;
use super::panel::Panel;
use crate::wording::{even_width, wrap};

/// The rows of padding: one above the words and one below, each half filled with colour.
pub const PADDING_ROWS: usize = 2;
/// The widest margin on each side of the words, in columns.
pub const MOST_MARGIN: usize = 3;

/// The text on a field of `fill`. The banner gets padding only if it still fits into `most_rows` with it.
pub fn banner(context: &Context, text: &str, fill: Style, width: u16, most_rows: usize) -> Panel {
    let lines = wrap(text, even_width(text, width.saturating_sub(2)));
    let widest = lines.iter().map(|line| line.width()).max().unwrap_or(0);
    let is_padded = context.has_block_elements && lines.len() + PADDING_ROWS <= most_rows;
    let margin =
        if is_padded { (usize::from(width).saturating_sub(widest) / 2).clamp(1, MOST_MARGIN) } else { 1 };
    let edge = |symbol: &str| {
        Line::from(Span::styled(symbol.repeat(widest + 2 * margin), Style { fg: fill.bg, ..Style::new() }))
    };
    let mut panel = Panel::new(width);
    if is_padded {
        panel.line(edge("▄"));
    }
    for line in lines {
        let after = widest - line.width() + margin;
        panel.line(Span::styled(format!("{:margin$}{line}{:after$}", "", ""), fill).into());
    }
    if is_padded {
        panel.line(edge("▀"));
    }
    panel
}
