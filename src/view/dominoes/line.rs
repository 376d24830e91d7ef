//! The game as the line of text that is edited, wrapped between tiles, with each tile's number above it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use unicode_width::UnicodeWidthChar;

use super::Scene;
use super::tile::Role;
use crate::notation::dominoes::Piece;
use crate::view::Audience;
use crate::view::canvas::{Canvas, Scroll};
use crate::view::font::Font;
use crate::view::region::Region;

/// A font and its measures in columns.
#[derive(Clone, Copy)]
struct Type {
    font: Font,
    letter: i32,
    /// Of a sign beside a tile, and of the cursor on a space.
    sign: i32,
    space: i32,
}

/// A space has room for a sign and the cursor.
const PLAIN: Type = Type { font: Font::Plain, letter: 1, sign: 1, space: 2 };
const LARGE: Type = Type { font: Font::Narrow, letter: 4, sign: 2, space: 4 };
/// A slide has no cursor.
const ON_A_SLIDE: Type = Type { space: 1, ..PLAIN };

impl Type {
    fn width(self, c: char) -> i32 {
        match c {
            ' ' => self.space,
            _ if c.is_ascii() => self.letter,
            _ => self.letter * c.width().unwrap_or(1).max(1) as i32,
        }
    }

    /// With the numbers above it.
    fn row_height(self) -> i32 {
        1 + self.font.height()
    }

    /// Where each row of the wrapped text begins. The place after the last character counts as one more space.
    fn row_starts(self, text: &str, width: u16) -> Vec<usize> {
        // On each side there is room for a sign, and on the right for the cursor too.
        let columns = i32::from(width) - 3 * self.sign;
        let (mut starts, mut x, mut at) = (vec![0], 0, 0);
        let mut put = |at: usize, needed: i32, taken: i32| {
            if x > 0 && x + needed > columns {
                starts.push(at);
                x = 0;
            }
            x += taken;
        };
        for word in text.split(' ') {
            let length = word.chars().map(|c| self.width(c)).sum();
            if length <= columns {
                put(at, length, length);
            } else {
                word.char_indices().for_each(|(inside, c)| put(at + inside, self.width(c), self.width(c)));
            }
            put(at + word.len(), 0, self.space);
            at += word.len() + 1;
        }
        starts
    }

    fn draw(self, canvas: &mut Canvas, region: Region, c: char, style: Style) {
        if self.font == Font::Plain {
            return canvas.put(region.x, region.y, c, style);
        }
        let style = style.remove_modifier(Modifier::UNDERLINED);
        canvas.fill(region, ' ', style);
        // A sign stays small, and a letter keeps to the left so that it does not touch the next.
        let font = if region.width < self.letter { Font::Plain } else { self.font };
        font.draw(canvas, Region { width: region.width - 1, ..region }, &c.to_string(), style);
    }
}

/// The rows that a slide needs for the whole line.
pub fn height_on_a_slide(text: &str, width: u16) -> usize {
    ON_A_SLIDE.row_starts(text, width).len() * ON_A_SLIDE.row_height() as usize
}

impl Scene<'_> {
    pub fn draw_line(&self, buffer: &mut Buffer, area: Rect, scroll: &mut Scroll) {
        let (theme, text) = (self.context.theme, self.text);
        let is_large = i32::from(area.height) >= LARGE.row_height()
            && LARGE.font.fits(text, area.width)
            && LARGE.row_starts(text, area.width).len() == 1;
        let kind = match self.context.audience {
            _ if is_large => LARGE,
            Audience::Editor => PLAIN,
            Audience::Room | Audience::Paper => ON_A_SLIDE,
        };
        let starts = kind.row_starts(text, area.width);
        let (rows, in_sight) = (starts.len() as i32, (i32::from(area.height) / kind.row_height()).max(1));
        let cursor_row = starts.partition_point(|&start| start <= self.cursor) as i32 - 1;
        scroll.y = scroll.y.clamp(cursor_row + 1 - in_sight, cursor_row).min(rows - in_sight).max(0);
        let (first, end) = (scroll.y, rows.min(scroll.y + in_sight));

        // Where there is only one row, the numbers go.
        let top = first * kind.row_height() + i32::from(area.height == 1);
        let mut canvas = Canvas::new(buffer, area, Scroll { x: -kind.sign, y: top }, theme);
        for row in first..end {
            let (start, next) = (starts[row as usize], starts.get(row as usize + 1));
            let characters = text[start..].chars().chain([' ']).scan(start, |at, c| {
                *at += c.len_utf8();
                Some((*at - c.len_utf8(), c))
            });
            let characters = characters.take_while(|(at, _)| next.is_none_or(|next| at < next));
            self.draw_characters(&mut canvas, kind, row * kind.row_height() + 1, characters);
        }
        let edge = canvas.visible.right() - 1;
        if first > 0 {
            canvas.put(edge, top, '▲', theme.accent);
        }
        if end < rows {
            canvas.put(edge, end * kind.row_height() - 1, '▼', theme.accent);
        }
    }

    /// The characters come with their byte offsets.
    fn draw_characters(
        &self,
        canvas: &mut Canvas,
        kind: Type,
        y: i32,
        characters: impl Iterator<Item = (usize, char)>,
    ) {
        let (theme, tokens) = (self.context.theme, &self.judged.tokens);
        let region = |x, width| Region::new(x, y, width, kind.font.height());
        // Left of these columns there is a number, or a sign, already.
        let (mut x, mut numbers_end, mut sign_end) = (0, 0, 0);
        let mut cursor = None;
        for (at, c) in characters {
            let position = tokens.partition_point(|token| token.span.end <= at);
            // What has no width of its own would hide the cursor.
            let shown = if c.width().unwrap_or(0) == 0 { '\u{fffd}' } else { c };
            let place = if c == ' ' { region(x.max(sign_end), kind.sign) } else { region(x, kind.width(c)) };
            if at == self.cursor && self.context.audience == Audience::Editor {
                cursor = Some((place, shown));
            }
            match tokens.get(position).filter(|token| token.span.contains(&at)) {
                None if c == ' ' => {}
                None => kind.draw(canvas, place, shown, Style::new()),
                Some(token) => {
                    let (style, sign) = self.token_look(position);
                    kind.draw(canvas, place, shown, style);
                    if at == token.span.start && x >= numbers_end {
                        let (number, style) = self.number(position);
                        canvas.text(x, y - 1, &number, style);
                        numbers_end = x + number.len() as i32 + i32::from(!number.ends_with(['*', '!']));
                    }
                    let has_room_before = at == 0 || self.text[..at].ends_with(' ');
                    if let Some(sign) = sign.filter(|_| at == token.span.start && has_room_before) {
                        kind.draw(canvas, region(x - kind.sign, kind.sign), sign, style);
                    }
                    if let Some(sign) = sign.filter(|_| at + c.len_utf8() == token.span.end) {
                        kind.draw(canvas, region(place.right(), kind.sign), sign, style);
                        sign_end = place.right() + kind.sign;
                    }
                }
            }
            x += kind.width(c);
        }
        if let Some((place, shown)) = cursor {
            kind.draw(canvas, place, shown, theme.cursor);
        }
    }

    /// A token's style, and the sign that stands on both sides of it.
    fn token_look(&self, position: usize) -> (Style, Option<char>) {
        let theme = self.context.theme;
        match (self.judged.tokens[position].piece, self.role(position)) {
            (Piece::Junk | Piece::TooLarge, _) => (theme.bad.add_modifier(Modifier::UNDERLINED), Some('?')),
            (Piece::Number(_) | Piece::Begun, _) => (theme.accent, None),
            (_, Role::Illegal) => (theme.conflict, Some('!')),
            (_, Role::Current) => (theme.pointer().add_modifier(Modifier::UNDERLINED), None),
            (_, Role::Plain) => (theme.strong, None),
            (_, role @ (Role::Involved | Role::Idle)) => (role.style(theme), None),
        }
    }
}
