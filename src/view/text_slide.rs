//! A step without a puzzle: its words as one block in the middle of the window.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::banner::PADDING_ROWS;
use super::font::HEADLINE;
use super::panel::Panel;
use super::slide::{caption, question, text_page};
use super::verdict::Verdict;
use super::{Context, centred, inset, window};
use crate::app::lesson::Slide;
use crate::wording::{even_width, say, wrap};

/// What stands in large type, and so not in the top line.
#[derive(Clone, Copy, Default)]
pub struct Enlarged {
    pub title: bool,
    pub countdown: bool,
}

/// Each part has its least size, by which the text was cut into pages. The rows that are left go to the parts that
/// the back row needs most. No part's size depends on whether the answer shows, so that none moves.
pub fn draw(context: &Context, buffer: &mut Buffer, area: Rect, slide: &Slide) -> Enlarged {
    let (area, window) = (inset(area), window(buffer.area));
    let (width, text) = (window.column(), text_page(context, window, slide));
    let mut spare = usize::from(area.height).saturating_sub(window.rows_around_text(slide) + text.height());

    let mut asked = Panel::new(width);
    if !slide.question.is_empty() {
        let least = wrap(&slide.question, width).len();
        asked = question(context, slide, width, least + spare);
        spare = spare.saturating_sub(asked.height().saturating_sub(least));
    }
    let mut caption_rows = slide.caption_lines(width);
    if slide.is_caption_a_question && take(&mut spare, PADDING_ROWS) {
        caption_rows += PADDING_ROWS;
    }
    let mut caption = caption(context, slide, width, caption_rows);
    (caption.height()..caption_rows).for_each(|_| caption.gap());

    let mut choice = Panel::new(width);
    if let Some(verdict) = context.stand_in.and_then(|_| Verdict::of(context, None)) {
        choice = verdict.banner(context, width, 1 + spare);
        spare = spare.saturating_sub(choice.height() - 1);
    }
    let mut in_large_type = |text: &str, style| {
        let mut panel = Panel::new(area.width);
        let can_be_large = context.has_block_elements && !text.is_empty() && HEADLINE.fits(text, area.width);
        if can_be_large && take(&mut spare, HEADLINE.height() as usize + 1) {
            panel.say_in(HEADLINE, text, style);
        }
        panel
    };
    let time_left = slide.minutes_left.map(|count| say!(context.words, "minutes-left", count = count));
    let countdown = in_large_type(&time_left.unwrap_or_default(), Style::new());
    let title =
        in_large_type(if slide.question.is_empty() { &slide.title } else { "" }, context.theme.pointer());
    let enlarged = Enlarged { title: title.height() > 0, countdown: countdown.height() > 0 };

    let mut block = Panel::new(area.width);
    for part in [title, asked, caption, text, choice, countdown].into_iter().filter(|part| part.height() > 0)
    {
        if block.height() > 0 {
            block.gap();
        }
        block.append(part);
    }
    let widest_caption = slide.captions.iter().map(|text| even_width(text, width)).max().unwrap_or(0);
    // The countdown's own width changes with the minutes.
    let widest_countdown = [0, slide.minutes.unwrap_or(0)]
        .map(|count| HEADLINE.width(&say!(context.words, "minutes-left", count = count)) as u16);
    let widths = widest_countdown
        .into_iter()
        .filter(|_| enlarged.countdown)
        .chain([widest_caption, block.width_used() as u16]);
    let place = centred(area, widths.max().unwrap_or(0), block.height() as u16);
    block.draw(buffer, place);
    enlarged
}

/// Takes so many of the spare rows, if they are there.
fn take(spare: &mut usize, rows: usize) -> bool {
    let is_enough = *spare >= rows;
    if is_enough {
        *spare -= rows;
    }
    is_enough
}
