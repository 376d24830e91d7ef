//! The game as the line of text that is edited, with each tile's number above it.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use unicode_width::UnicodeWidthChar;

use super::Outlook;
use super::tile::Emphasis;
use crate::view::canvas::{Canvas, Scroll};

/// The columns kept for an arrow on each side of the line.
const MARGIN: i32 = 2;

/// The columns from the `…` between two parts to the start of the second part. A space precedes the `…`.
const GAP: i32 = 3;

/// The columns that a character takes. A space takes two: one for the cursor and one as a gap.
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

/// The part of a text around `place` that fits into `columns`. Where it can, it begins and ends between
/// tiles.
fn around(text: &str, place: usize, columns: i32) -> Range<usize> {
    let back_from = |end: usize, columns| end - fitting(text[..end].chars().rev(), columns);
    let mut start = back_from(place, columns * 3 / 4).min(back_from(text.len(), columns - 1));
    if start > 0 && !text[..start].ends_with(' ') {
        start += text[start..place].find(' ').map_or(0, |space| space + 1);
    }
    let mut end = start + fitting(text[start..].chars(), columns);
    if place < end && end < text.len() && !text[end..].starts_with(' ') {
        end = text[place..end].rfind(' ').map_or(end, |space| place + space);
    }
    start..end
}

/// The parts of the text to show: one, or two if the cursor and the illegal tile are far apart.
fn in_sight(text: &str, cursor: usize, illegal: Option<Range<usize>>, columns: i32) -> Vec<Range<usize>> {
    let whole = around(text, cursor, columns);
    let Some(illegal) = illegal.filter(|illegal| illegal.start < whole.start || whole.end < illegal.end)
    else {
        return vec![whole];
    };
    let half = (columns - GAP - width(' ')) / 2;
    let [first, second] =
        [cursor.min(illegal.end), cursor.max(illegal.end)].map(|place| around(text, place, half));
    let is_one = second.start <= first.end + 1;
    if is_one { Vec::from_iter(Some(first.start..second.end)) } else { vec![first, second] }
}

impl Outlook<'_> {
    /// Draws the line and the numbers above it, in two rows. Returns where the cursor is.
    pub fn draw_line(&self, buffer: &mut Buffer, area: Rect) -> Option<Position> {
        let theme = self.context.theme;
        let judged = self.judged;
        let columns = i32::from(area.width) - 2 * MARGIN;
        let illegal = judged.illegal.as_ref().map(|illegal| judged.tokens[illegal.position].span.clone());
        let parts = in_sight(&self.game.0, self.cursor, illegal, columns);
        let mut canvas = Canvas::new(buffer, area, Scroll { x: -MARGIN, y: 0 }, theme);
        let mut x = 0;
        let mut cursor = None;
        for part in &parts {
            if x > 0 {
                canvas.put(x, 1, '…', theme.accent);
                x += GAP;
            }
            if (part.start..=part.end).contains(&self.cursor) {
                cursor = canvas
                    .on_screen(x + self.game.0[part.start..self.cursor].chars().map(width).sum::<i32>(), 1);
            }
            x = self.draw_part(&mut canvas, x, part.clone());
        }
        if parts.iter().all(|part| part.start > 0) {
            canvas.put(-MARGIN, 1, '◀', theme.accent);
        }
        if parts.iter().all(|part| part.end < self.game.0.len()) {
            canvas.put(columns + MARGIN - 1, 1, '▶', theme.accent);
        }
        cursor
    }

    /// Draws a part of the text and a space from column `x` on. Returns the column after them.
    fn draw_part(&self, canvas: &mut Canvas, mut x: i32, Range { start, end }: Range<usize>) -> i32 {
        let theme = self.context.theme;
        let text = &self.game.0;
        let tokens = &self.judged.tokens;
        // The first column that is free for another tile's number.
        let mut numbers_end = x;
        let characters = text[start..end].char_indices().map(|(at, c)| (start + at, c));
        for (at, c) in characters.chain([(end, ' ')]) {
            let position = tokens.partition_point(|token| token.span.end <= at);
            let token = tokens.get(position).filter(|token| at < end && token.span.contains(&at));
            let (style, sign) = token.map_or((Style::new(), ""), |_| self.token_look(position));
            if token.is_some_and(|token| token.span.start == at) && x >= numbers_end {
                let number = format!("{}{sign}", position + 1);
                let style = match self.emphasis(position) {
                    Emphasis::Illegal => theme.bad,
                    Emphasis::Plain if sign.is_empty() => theme.faint,
                    _ => style,
                };
                canvas.text(x, 0, &number, style);
                numbers_end = x + number.len() as i32 + i32::from(sign.is_empty());
            }
            // A character of no width is replaced, or the cursor would be invisible on it.
            let shown = if c.width().unwrap_or(0) == 0 { '\u{fffd}' } else { c };
            canvas.put(x, 1, shown, if at == self.cursor { theme.cursor } else { style });
            x += width(c);
        }
        x
    }
}
