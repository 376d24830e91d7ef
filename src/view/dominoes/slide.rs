//! A game on a slide: the verdict, beside it one sentence and the sequence, and below them the table.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;

use super::camera::Visibility;
use super::geometry::form::TileFace;
use super::{Memory, Outlook, take_rows};
use crate::view::panel::{Panel, clipped};
use crate::view::verdict_label::{Prominence, VerdictLabel, headline_width};
use crate::view::{centred, inset};
use crate::wording::say;

/// As tall as a headline.
const HEAD_ROWS: u16 = 5;
const SENTENCE_ROWS: u16 = 3;
const MOST_SEQUENCE_ROWS: u16 = 4;
/// The sentence and the sequence keep this many columns beside a headline in large type.
const LEAST_WIDTH: u16 = 32;
/// Keeps the words near the table in a wide window.
const WIDEST: u16 = 130;
/// Keeps the sequence near the table in a tall window.
const TALLEST_BESIDE_TEXT: u16 = 28;

fn head_columns(area: Rect) -> Rect {
    centred(inset(area), WIDEST, area.height)
}

fn prominence_beside(face: TileFace) -> Prominence {
    if face == TileFace::Pips { Prominence::Large } else { Prominence::Small }
}

impl Outlook<'_> {
    /// Draws the slide. Returns how much of the game shows, and the zoom applied.
    pub fn draw_slide(&self, buffer: &mut Buffer, area: Rect, memory: &mut Memory) -> (Visibility, i8) {
        if !self.has_table() {
            return self.draw_question(buffer, area, memory);
        }
        let head = head_columns(area);
        let context = self.context;
        let room = head.width.saturating_sub(LEAST_WIDTH);
        let most_rows = HEAD_ROWS.min(area.height / 3);
        let columns = [Constraint::Length(headline_width(context, room, most_rows)), Constraint::Fill(1)];
        let [left, right] = Layout::horizontal(columns).spacing(3).areas(head);

        // A sequence that grows from stage to stage must not move the table.
        let sequence_rows =
            if self.whole.is_some() { 0 } else { self.sequence_from(0, right.width).height() as u16 };
        let height = (SENTENCE_ROWS + sequence_rows.min(MOST_SEQUENCE_ROWS)).max(HEAD_ROWS);
        let mut rest = area;
        let height = take_rows(&mut rest, height.min(area.height / 2)).height;

        if let Some(verdict) = VerdictLabel::of(context, self.holds().filter(|_| !self.is_under_way())) {
            verdict
                .headline(context, self.prominence(rest, memory), room, most_rows)
                .draw(buffer, Rect { height, ..left });
        }
        let mut right = Rect { height, ..right };
        let mut above = take_rows(&mut right, SENTENCE_ROWS.min(height.saturating_sub(1)));
        let mut sentence = Panel::new(above.width);
        sentence.say(&self.sentence().unwrap_or_default(), self.context.theme.text);
        if sentence.height() < above.height.into() {
            take_rows(&mut above, 1);
        }
        sentence.draw(buffer, above);
        self.sequence(right).draw(buffer, right);
        self.draw_game(buffer, rest, memory)
    }

    /// A table does not show the order of its tiles, so the sequence stands above it.
    pub fn draw_beside_text(&self, buffer: &mut Buffer, area: Rect, memory: &mut Memory) -> (Visibility, i8) {
        let mut rest = centred(area, area.width, TALLEST_BESIDE_TEXT);
        if self.has_table() {
            let rows = take_rows(&mut rest, 2);
            let sequence = self.sequence(rows);
            let place = centred(rows, sequence.width_used() as u16, sequence.height() as u16);
            sequence.draw(buffer, place);
        }
        self.draw_game(buffer, rest, memory)
    }

    /// Draws the question above the rack. It shrinks to one line if the tiles then get a larger face.
    fn draw_question(&self, buffer: &mut Buffer, area: Rect, memory: &mut Memory) -> (Visibility, i8) {
        let look_below =
            |rows: u16| self.rack_face(Rect { height: area.height.saturating_sub(rows), ..inset(area) });
        let height = if look_below(1) > look_below(HEAD_ROWS) { 1 } else { HEAD_ROWS };
        let mut rest = area;
        let head = head_columns(take_rows(&mut rest, height));
        if let Some(question) = VerdictLabel::of(self.context, None) {
            question
                .headline(self.context, prominence_beside(look_below(height)), head.width, height)
                .draw(buffer, head);
        }
        self.draw_game(buffer, rest, memory)
    }

    fn prominence(&self, window: Rect, memory: &mut Memory) -> Prominence {
        let picture = self.request(window).and_then(|request| memory.layouts.picture(request).0);
        picture.map_or(Prominence::Small, |picture| prominence_beside(picture.table.form.face))
    }

    /// While a game is laid tile by tile, the verdict waits for the last tile, or for the illegal one.
    fn is_under_way(&self) -> bool {
        self.whole.as_ref().is_some_and(|whole| self.judged.tiles.len() <= whole.asked())
    }

    fn sentence(&self) -> Option<String> {
        let words = self.context.words;
        let tiles = &self.judged.tiles;
        let replay = self.replay;
        let named = |positions: &[usize]| words.list(positions.iter().map(|&at| tiles[at].to_string()), 6);
        let tells_reason = self.context.tells_reason();
        if self.is_hidden() {
            let asked = self.asked().filter(|_| tells_reason);
            return asked.map(|position| say!(words, "ask-tile", tile = named(&[position])));
        }
        if let Some(illegal) = &self.judged.illegal {
            return tells_reason.then(|| words.illegal_gist(tiles, illegal));
        }
        if !replay.turned.is_empty() {
            return Some(say!(words, "gist-turned", tiles = named(&replay.turned)));
        }
        if !replay.made_room.is_empty() {
            let tile = named(&[replay.table.len() - 1]);
            let count = replay.made_room.len();
            return Some(say!(words, "moved", tile = tile, count = count, tiles = named(&replay.made_room)));
        }
        let is_finished = tells_reason && !tiles.is_empty() && !self.is_under_way();
        self.why_unfinished().or(is_finished.then(|| say!(words, "all-laid", count = tiles.len())))
    }

    /// The tiles as text. If they do not all fit, the first are left out until the illegal tile is in sight.
    fn sequence(&self, area: Rect) -> Panel {
        let Some(illegal) = &self.judged.illegal else { return self.sequence_from(0, area.width) };
        // One tile more must fit, because the closing ellipsis takes the end of the last row.
        let end = self.judged.tokens.len().min(illegal.position + 2);
        let fits = |&first: &usize| self.flowed(first..end, area.width).height() <= area.height.into();
        let first = (0..=illegal.position).rev().take_while(fits).last();
        self.sequence_from(first.unwrap_or(illegal.position), area.width)
    }

    /// The sequence from tile `first` on. It stops after `width` tiles, as more would never be in sight.
    fn sequence_from(&self, first: usize, width: u16) -> Panel {
        self.flowed(first..self.judged.tokens.len().min(first + usize::from(width)), width)
    }

    /// Those tiles as wrapped text. A tile's sign, such as `!`, replaces a space, so that it moves nothing.
    fn flowed(&self, positions: Range<usize>, width: u16) -> Panel {
        let piece = |position: usize| {
            let (style, sign) = self.token_look(position);
            let text = clipped(self.judged.tokens[position].text(&self.game.0), 24);
            Span::styled(if sign.is_empty() { text + " " } else { text + sign }, style)
        };
        let mut panel = Panel::new(width);
        let left_out = (positions.start > 0).then(|| Span::styled("… ", self.context.theme.accent));
        panel.flow(left_out.into_iter().chain(positions.map(piece)));
        panel
    }
}
