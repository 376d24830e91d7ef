//! Paragraphs that are wrapped to fit, in plain or large type.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::font::Font;
use crate::wording::wrap;

/// Cuts text down to a width, with an ellipsis for what is missing.
pub fn clipped(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.into();
    }
    let mut kept: String = text.chars().take(width).collect();
    while kept.width() >= width && kept.pop().is_some() {}
    kept + if width > 0 { "…" } else { "" }
}

/// Like `Buffer::set_line`, but quicker for plain ASCII, which needs no search for graphemes and widths.
pub fn draw_line(buffer: &mut Buffer, row: Rect, line: &Line) {
    let mut x = row.x;
    for span in &line.spans {
        let style = line.style.patch(span.style);
        if !span.content.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            (x, _) = buffer.set_stringn(x, row.y, &span.content, (row.right() - x).into(), style);
            continue;
        }
        for c in span.content.chars().take((row.right() - x).into()) {
            buffer[(x, row.y)].set_char(c).set_style(style);
            x += 1;
        }
    }
}

pub struct Panel {
    pub width: u16,
    lines: Vec<Line<'static>>,
}

impl Panel {
    pub fn new(width: u16) -> Self {
        Self { width, lines: Vec::new() }
    }

    pub fn height(&self) -> usize {
        self.lines.len()
    }

    pub fn width_used(&self) -> usize {
        self.lines.iter().map(Line::width).max().unwrap_or(0)
    }

    pub fn say(&mut self, text: &str, style: Style) {
        self.lines.extend(wrap(text, self.width).into_iter().map(|line| Line::styled(line, style)));
    }

    /// Sets pieces with a space between them, and starts a new line for one that does not fit.
    pub fn flow(&mut self, pieces: impl IntoIterator<Item = Span<'static>>) {
        let mut line = Line::default();
        let mut used = 0;
        for piece in pieces {
            if used > 0 && used + piece.width() > self.width.into() {
                self.lines.push(std::mem::take(&mut line));
                used = 0;
            }
            if used > 0 {
                line.push_span(" ");
            }
            used += piece.width() + 1;
            line.push_span(piece);
        }
        self.lines.push(line);
    }

    pub fn say_in(&mut self, font: Font, text: &str, style: Style) {
        let rows = font.wrap(text, self.width).into_iter().flat_map(|line| font.rows(&line));
        self.lines.extend(rows.map(|row| Line::styled(row, style)));
    }

    pub fn line(&mut self, line: Line<'static>) {
        self.lines.push(line);
    }

    pub fn gap(&mut self) {
        self.lines.push(Line::default());
    }

    pub fn append(&mut self, other: Self) {
        self.lines.extend(other.lines);
    }

    /// Drops the first `skipped` lines and keeps `kept`. If more follow, `sign` replaces the last kept line.
    pub fn scroll(&mut self, skipped: usize, kept: usize, sign: &str, style: Style) {
        self.lines.drain(..skipped);
        if self.height() > kept {
            self.lines.truncate(kept.saturating_sub(1));
            self.say(sign, style);
        }
    }

    /// Too tall a panel gives up its gaps first, and then its end. An ellipsis shows where something is missing.
    pub fn draw(mut self, buffer: &mut Buffer, area: Rect) {
        let area = area.intersection(buffer.area);
        if self.height() > area.height.into() {
            self.lines.retain(|line| line.width() > 0);
        }
        let is_too_tall = self.height() > area.height.into();
        for (line, row) in self.lines.iter().zip(area.rows()) {
            draw_line(buffer, row, line);
            let width = line.width();
            if width > row.width.into() || is_too_tall && row.bottom() == area.bottom() {
                let last = usize::from(row.width).saturating_sub(1);
                buffer.set_stringn(row.x + width.min(last) as u16, row.y, "…", row.width.into(), line.style);
            }
        }
    }
}
