//! A step without a puzzle: its words as one block in the middle of the window.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::banner::{MOST_MARGIN, PADDING_ROWS};
use super::font::HEADLINE;
use super::panel::Panel;
use super::slide::{caption, question, text_page};
use super::verdict_label::VerdictLabel;
use super::{Context, centred, inset, window};
use crate::app::lesson::Slide;
use crate::wording::{even_width, wrap};

/// The parts that are drawn in the middle of the slide, and are therefore hidden in the top line.
#[derive(Clone, Copy, Default)]
pub struct Enlarged {
    pub title: bool,
    pub countdown: bool,
}

/// Makes the parts of a slide. Each gets the rows that were kept for it when the text was cut into pages,
/// and may take spare rows too. No part's size depends on whether the answer shows, so that none moves.
struct Parts<'a> {
    context: &'a Context<'a>,
    slide: &'a Slide,
    /// The width for text in the terminal's own font.
    column: u16,
    /// The width for text in large type.
    width: u16,
    spare_rows: usize,
}

pub fn draw(context: &Context, buffer: &mut Buffer, area: Rect, slide: &Slide) -> Enlarged {
    let area = inset(area);
    let window = window(buffer.area);
    let text = text_page(context, window, slide);
    let spare_rows = usize::from(area.height).saturating_sub(window.rows_around_text(slide) + text.height());
    let mut parts = Parts { context, slide, column: window.column(), width: area.width, spare_rows };

    // The parts take spare rows in this order, so what the back row most needs to read comes first.
    let question = parts.question();
    let caption = parts.caption();
    let choice = parts.choice();
    let countdown = parts.countdown();
    let title = parts.title();
    let enlarged = Enlarged { title: title.height() > 0, countdown: countdown.height() > 0 };

    let mut block = Panel::new(area.width);
    for part in [title, question, caption, text, choice, countdown] {
        if block.height() > 0 && part.height() > 0 {
            block.gap();
        }
        block.append(part);
    }
    let width = parts.steady_width(enlarged).max(block.width_used() as u16);
    let place = centred(area, width, block.height() as u16);
    block.draw(buffer, place);
    enlarged
}

impl Parts<'_> {
    /// Takes `rows` of the spare rows if that many are left, and says whether it did.
    fn take(&mut self, rows: usize) -> bool {
        let is_enough = self.spare_rows >= rows;
        if is_enough {
            self.spare_rows -= rows;
        }
        is_enough
    }

    fn question(&mut self) -> Panel {
        if self.slide.question.is_empty() {
            return Panel::new(0);
        }
        let least = wrap(&self.slide.question, self.column).len();
        let panel = question(self.context, self.slide, self.column, least + self.spare_rows);
        self.take(panel.height().saturating_sub(least));
        panel
    }

    fn caption(&mut self) -> Panel {
        let mut rows = self.slide.caption_lines(self.column);
        if self.slide.is_caption_a_question && rows > 0 && self.take(PADDING_ROWS) {
            rows += PADDING_ROWS;
        }
        let mut panel = caption(self.context, self.slide, self.column, rows);
        (panel.height()..rows).for_each(|_| panel.gap());
        panel
    }

    /// The banner that asks "Yes or no?", or that gives the right answer.
    fn choice(&mut self) -> Panel {
        let verdict = self.context.stand_in.and_then(|_| VerdictLabel::of(self.context, None));
        let Some(verdict) = verdict else { return Panel::new(0) };
        let padding = if self.take(PADDING_ROWS) { PADDING_ROWS } else { 0 };
        verdict.banner(self.context, self.column, 1 + padding)
    }

    fn countdown(&mut self) -> Panel {
        let text = self.slide.minutes_left.map(|count| self.context.words.minutes_left(count));
        self.in_large_type(&text.unwrap_or_default(), Style::new())
    }

    /// The title in large type, unless the step has a question.
    /// If large type does not fit and the step has nothing else to show, the title comes in plain type.
    fn title(&mut self) -> Panel {
        let slide = self.slide;
        let style = self.context.theme.pointer();
        if !slide.question.is_empty() {
            return Panel::new(0);
        }
        let mut panel = self.in_large_type(&slide.title, style);
        let is_alone =
            slide.caption_lines(self.column) == 0 && slide.text.as_ref().is_none_or(String::is_empty);
        if panel.height() == 0 && is_alone {
            panel.say(&slide.title, style);
        }
        panel
    }

    /// One line of large type. The panel is empty unless the line and a gap below it fit.
    fn in_large_type(&mut self, text: &str, style: Style) -> Panel {
        let mut panel = Panel::new(self.width);
        let can_be_large =
            self.context.has_block_elements && !text.is_empty() && HEADLINE.fits(text, self.width);
        if can_be_large && self.take(HEADLINE.height() as usize + 1) {
            panel.say_in(HEADLINE, text, style);
        }
        panel
    }

    /// The widest that the caption, the answer and the countdown get, so that their changes move nothing.
    fn steady_width(&self, enlarged: Enlarged) -> u16 {
        let [caption, answer] = self.slide.captions.each_ref().map(|text| even_width(text, self.column));
        let margins = if self.slide.is_caption_a_question { 2 * MOST_MARGIN as u16 } else { 0 };
        let mut width = (caption + margins).max(answer);
        if enlarged.countdown {
            for count in [0, self.slide.minutes.unwrap_or(0)] {
                width = width.max(HEADLINE.width(&self.context.words.minutes_left(count.into())) as u16);
            }
        }
        width
    }
}
