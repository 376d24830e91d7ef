//! The game as the line of text that is edited, with each tile's number above it.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use unicode_width::UnicodeWidthChar;

use super::Scene;
use super::tile::Role;
use crate::view::canvas::{Canvas, Scroll};

/// On each side, for an arrow.
const MARGIN: i32 = 2;

/// A space is wide enough for the cursor and a gap.
fn width(c: char) -> i32 {
    if c == ' ' { 2 } else { c.width().unwrap_or(1).max(1) as i32 }
}

/// How many bytes of these characters fit into so many columns.
fn fitting(characters: impl Iterator<Item = char>, mut columns: i32) -> usize {
    let fits = |&c: &char| {
        columns -= width(c);
        columns >= 0
    };
    characters.take_while(fits).map(char::len_utf8).sum()
}

/// The part of a text that is in sight. It holds the cursor, and where it can it begins and ends between tiles.
fn in_sight(text: &str, cursor: usize, columns: i32) -> Range<usize> {
    let back_from = |end: usize, columns| end - fitting(text[..end].chars().rev(), columns);
    let mut start = back_from(cursor, columns * 3 / 4).min(back_from(text.len(), columns - 1));
    if start > 0 && !text[..start].ends_with(' ') {
        start += text[start..cursor].find(' ').map_or(0, |space| space + 1);
    }
    let mut end = start + fitting(text[start..].chars(), columns);
    if cursor < end && end < text.len() && !text[end..].starts_with(' ') {
        end = text[cursor..end].rfind(' ').map_or(end, |space| cursor + space);
    }
    start..end
}

impl Scene<'_> {
    /// Takes two rows. Returns where the cursor is.
    pub fn draw_line(&self, buffer: &mut Buffer, area: Rect) -> Option<Position> {
        let mut cursor = None;
        let (theme, text, tokens) = (self.context.theme, self.text, &self.judged.tokens);
        let columns = i32::from(area.width) - 2 * MARGIN;
        let Range { start, end } = in_sight(text, self.cursor, columns);
        let mut canvas = Canvas::new(buffer, area, Scroll { x: -MARGIN, y: 0 }, theme);
        // Left of `numbers_end` there is a number already.
        let (mut x, mut numbers_end) = (0, 0);
        let characters = text[start..end].char_indices().map(|(at, c)| (start + at, c));
        for (at, c) in characters.chain([(end, ' ')]) {
            let position = tokens.partition_point(|token| token.span.end <= at);
            let token = tokens.get(position).filter(|token| at < end && token.span.contains(&at));
            let (style, sign) = token.map_or((Style::new(), ""), |_| self.token_look(position));
            if token.is_some_and(|token| token.span.start == at) && x >= numbers_end {
                let number = format!("{}{sign}", position + 1);
                let style = match self.role(position) {
                    Role::Illegal => theme.bad,
                    Role::Plain if sign.is_empty() => theme.faint,
                    _ => style,
                };
                canvas.text(x, 0, &number, style);
                numbers_end = x + number.len() as i32 + i32::from(sign.is_empty());
            }
            // What has no width of its own would hide the cursor.
            let shown = if c.width().unwrap_or(0) == 0 { '\u{fffd}' } else { c };
            canvas.put(x, 1, shown, if at == self.cursor { theme.cursor } else { style });
            if at == self.cursor {
                cursor = canvas.on_screen(x, 1);
            }
            x += width(c);
        }
        if start > 0 {
            canvas.put(-MARGIN, 1, '◀', theme.accent);
        }
        if end < text.len() {
            canvas.put(columns + MARGIN - 1, 1, '▶', theme.accent);
        }
        cursor
    }
}
