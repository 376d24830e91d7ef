//! The game as the line of text that is edited, wrapped between tiles.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use unicode_width::UnicodeWidthChar;

use super::Scene;
use super::tile::Role;
use crate::notation::dominoes::Piece;
use crate::view::canvas::{Canvas, Patch, Scroll};

/// A space is two columns wide, which leaves room for a marker on each side of a tile.
fn width(c: char) -> i32 {
    match c {
        ' ' => 2,
        _ if c.is_ascii() => 1,
        _ => c.width().unwrap_or(1).max(1) as i32,
    }
}

/// Where each row of the wrapped text begins. The place after the last character counts as one more space.
fn row_starts(text: &str, columns: i32) -> Vec<usize> {
    let (mut starts, mut x, mut at) = (vec![0], 1, 0);
    let mut put = |at: usize, needed: i32, taken: i32| {
        if x > 1 && x + needed >= columns {
            starts.push(at);
            x = 1;
        }
        x += taken;
    };
    for word in text.split(' ') {
        let length = if word.is_ascii() { word.len() as i32 } else { word.chars().map(width).sum() };
        if length < columns - 1 {
            put(at, length, length);
        } else {
            word.char_indices().for_each(|(inside, c)| put(at + inside, width(c), width(c)));
        }
        put(at + word.len(), 0, width(' '));
        at += word.len() + 1;
    }
    starts
}

/// The byte offset, column and row of each character in those rows.
fn places<'a>(
    text: &'a str,
    starts: &'a [usize],
    rows: Range<i32>,
) -> impl Iterator<Item = (usize, char, i32, i32)> {
    rows.clone().zip(&starts[rows.start as usize..]).flat_map(move |(y, &start)| {
        let end = starts.get(y as usize + 1).map_or(usize::MAX, |&end| end);
        let characters =
            (text[start..].char_indices().map(move |(at, c)| (start + at, c))).chain([(text.len(), ' ')]);
        characters
            .take_while(move |&(at, _)| at < end)
            .scan(1, move |x, (at, c)| Some((at, c, std::mem::replace(x, *x + width(c)), y)))
    })
}

impl Scene<'_> {
    /// A token's style, and the marker that stands on both sides of it.
    fn token_look(&self, position: usize) -> (Style, char) {
        let (theme, replay) = (self.context.theme, &self.replay);
        let current = theme.pointer().add_modifier(Modifier::UNDERLINED);
        let is_judged = self.context.answer.is_hidden() || position < replay.legal();
        match (replay.tokens[position].piece, self.role(position)) {
            (Piece::Junk | Piece::TooLarge, _) => (theme.bad.add_modifier(Modifier::UNDERLINED), '?'),
            (Piece::Number(_) | Piece::Begun, _) => (theme.accent.add_modifier(Modifier::ITALIC), ' '),
            (_, Role::Illegal) => (theme.conflict, '!'),
            (_, Role::Involved) => (Role::Involved.style(theme), '*'),
            (_, Role::Current) => (current, ' '),
            _ if is_judged => (theme.strong, ' '),
            _ => (theme.faint, ' '),
        }
    }

    pub fn draw_line(&self, buffer: &mut Buffer, area: Rect, game: &str, scroll: &mut Scroll) {
        let (theme, tokens) = (self.context.theme, &self.replay.tokens);
        let cursor = self.cursor;
        let text = match tokens.get(self.replay.focus) {
            Some(asked) if self.context.answer.is_hidden() => &game[..asked.span.end.max(cursor)],
            _ => game,
        };
        let starts = row_starts(text, i32::from(area.width) - 1);
        let (cursor_row, last_row) =
            (starts.partition_point(|&at| at <= cursor) as i32 - 1, starts.len() as i32 - 1);
        let height = i32::from(area.height);
        scroll.y = scroll
            .y
            .min(cursor_row)
            .min(last_row + 1 - height)
            .max(cursor_row + 1 - height)
            .clamp(0, last_row);

        let mut canvas = Canvas::new(buffer, area, *scroll, theme);
        let seen = canvas.visible;
        let mut cursor_cell = None;
        for (at, c, x, y) in places(text, &starts, seen.y..seen.bottom()) {
            let position = tokens.partition_point(|token| token.span.end <= at);
            let token = tokens.get(position).filter(|token| token.span.contains(&at) && at < text.len());
            let (style, marker) = token.map_or((Style::new(), ' '), |_| self.token_look(position));
            if let Some(token) = token.filter(|_| marker != ' ') {
                if at == token.span.start && (at == 0 || text[..at].ends_with(' ')) {
                    canvas.put(x - 1, y, marker, style);
                }
                if at + c.len_utf8() == token.span.end {
                    canvas.put(x + width(c), y, marker, style);
                }
            }
            // What has no width of its own would hide the cursor.
            let shown = if c.width().unwrap_or(0) == 0 { '\u{fffd}' } else { c };
            if c != ' ' || token.is_some() {
                canvas.put(x, y, shown, style);
            }
            if at == cursor {
                let follows_marker = c == ' '
                    && position > 0
                    && tokens[position - 1].span.end == at
                    && self.token_look(position - 1).1 != ' ';
                cursor_cell = Some((x + i32::from(follows_marker), y, shown));
            }
        }
        if let Some((x, y, shown)) = cursor_cell {
            canvas.put(x, y, shown, theme.cursor);
        }
        let edge = Patch { x: seen.right() - 1, ..seen };
        for (goes_on, y, arrow) in
            [(seen.y > 0, edge.y, '▲'), (last_row >= seen.bottom(), edge.bottom() - 1, '▼')]
        {
            if goes_on {
                canvas.put(edge.x, y, arrow, theme.accent);
            }
        }
    }
}
