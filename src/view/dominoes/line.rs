//! The game as the line of text that is edited, wrapped between tiles.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use unicode_width::UnicodeWidthChar;

use super::Scene;
use super::tile::Role;
use crate::app::Answer;
use crate::notation::dominoes::Piece;
use crate::view::canvas::{Canvas, Patch, Scroll};

/// A space is two columns wide, which leaves room for a marker on each side of a tile.
fn width(c: char) -> i32 {
    if c == ' ' { 2 } else { c.width().unwrap_or(1).max(1) as i32 }
}

/// The column and row of each character, and of the place after the last, by byte offset.
fn places(text: &str, columns: i32) -> impl Iterator<Item = (usize, char, i32, i32)> {
    let (mut x, mut y, mut previous) = (1, 0, ' ');
    text.char_indices().chain([(text.len(), ' ')]).map(move |(at, c)| {
        let starts_word = previous == ' ' && c != ' ';
        let word = || text[at..].chars().take_while(|&c| c != ' ').take(columns as usize).map(width).sum();
        let needed = if starts_word {
            word()
        } else if c == ' ' {
            0
        } else {
            width(c)
        };
        if x > 1 && x + needed >= columns {
            (x, y) = (1, y + 1);
        }
        previous = c;
        x += width(c);
        (at, c, x - width(c), y)
    })
}

impl Scene<'_> {
    /// A token's style, and the marker that stands on both sides of it.
    fn token_look(&self, position: usize) -> (Style, char) {
        let (theme, replay) = (self.context.theme, &self.replay);
        let current = theme.pointer().add_modifier(Modifier::UNDERLINED);
        let is_judged =
            self.context.app.answer == Answer::Hidden || position < replay.verdict.placement.len();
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
        let cursor = self.context.app.editor().document().cursor;
        let text = match tokens.get(self.replay.focus) {
            Some(asked) if self.context.app.answer == Answer::Hidden => &game[..asked.span.end.max(cursor)],
            _ => game,
        };
        let columns = i32::from(area.width) - 1;
        let (cursor_row, last_row) = places(text, columns)
            .fold((0, 0), |(row, _), (at, _, _, y)| (if at == cursor { y } else { row }, y));
        let height = i32::from(area.height);
        scroll.y = scroll.y.min(cursor_row).min(last_row + 1 - height).max(cursor_row + 1 - height).max(0);

        let mut canvas = Canvas::new(buffer, area, *scroll, theme);
        let seen = canvas.visible;
        let mut cursor_cell = None;
        for (at, c, x, y) in places(text, columns)
            .skip_while(|place| place.3 < seen.y)
            .take_while(|place| place.3 < seen.bottom())
        {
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
