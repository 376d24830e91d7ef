//! A lesson's own words: the title, the caption, and steps that are text alone.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::font::HEADLINE;
use super::panel::{Panel, clipped};
use super::{Context, centred, chrome, inset, window};
use crate::app::lesson::{Presentation, Slide, Tone, Window};
use crate::wording::{Words, say, wrap};

/// The lines that a caption has in an 80×24 window.
pub const CAPTION_LINES: usize = 3;

/// How many lines a caption takes in an 80×24 window.
pub fn caption_lines(caption: &str) -> usize {
    wrap(caption, Window::USUAL.width - 2).len()
}

/// Returns the area that is left for a puzzle.
pub fn draw(
    context: &Context,
    buffer: &mut Buffer,
    area: Rect,
    presentation: &Presentation,
    slide: &Slide,
) -> Rect {
    let Context { words, theme, .. } = *context;
    let below = Rect { y: area.y + 1, height: area.height - 1, ..area };
    let (is_title_large, rest) = match &slide.text {
        Some(text) => (draw_text(context, buffer, below, slide, text, presentation.visit.page), Rect::ZERO),
        None => (false, draw_caption(context, buffer, below, slide)),
    };
    let mut left = Line::default();
    if !slide.title.is_empty() {
        let title = clipped(&slide.title, usize::from(area.width / 2));
        let style = if is_title_large { theme.unseen() } else { theme.pointer() };
        left.push_span(Span::styled(format!(" {title} "), style));
    }
    let is_opening = slide.place.is_none_or(|(number, _)| number == 1);
    let name = if is_opening { presentation.lesson.title.get(words.language.code()) } else { String::new() };
    let place = slide
        .place
        .map(|(number, count)| format!("  {}", say!(words, "place", number = number, count = count)));
    chrome::draw_top(context, buffer, area, &left, &name.replace('\n', " "), place.unwrap_or_default());
    rest
}

fn caption(context: &Context, slide: &Slide, width: u16) -> Panel {
    let (theme, (tone, text)) = (context.theme, &slide.caption);
    let style = match tone {
        Tone::Plain => theme.strong,
        Tone::Aside => theme.pointer(),
        Tone::Right => theme.good,
        Tone::Wrong => theme.bad,
    };
    let mut panel = Panel::new(width);
    if !text.is_empty() {
        panel.say(text, style);
    }
    panel
}

/// Returns the area under the caption. That stays the same when the answer takes the caption's place.
fn draw_caption(context: &Context, buffer: &mut Buffer, area: Rect, slide: &Slide) -> Rect {
    let width = inset(area).width;
    let lines_for = |characters: usize| characters.div_ceil(width.into());
    let needed = slide.captions.iter().map(|text| wrap(text, width).len()).max();
    let needed = needed.unwrap_or(lines_for(CAPTION_LINES * usize::from(Window::USUAL.width - 2)));
    // Most captions are no longer, and pictures should not jump between their steps. A projector has room for a gap.
    let usual = lines_for(150) + usize::from((26..40).contains(&area.height));
    let lines = needed.max(usual).min(usize::from(area.height / 3)) as u16;
    caption(context, slide, width).draw(buffer, Rect { height: lines, ..inset(area) });
    Rect { y: area.y + lines, height: area.height - lines, ..area }
}

/// Says that there are several pages, and whether more follow.
pub fn page_sign(words: &Words, page: usize, count: usize) -> Option<String> {
    let sign = say!(words, "page-of", number = (page + 1), count = count);
    (count > 1).then(|| if page + 1 < count { sign + " ▼" } else { sign })
}

/// The title, the caption and a page of the text as one block in the middle. Returns whether the title is large.
fn draw_text(
    context: &Context,
    buffer: &mut Buffer,
    area: Rect,
    slide: &Slide,
    text: &str,
    page: usize,
) -> bool {
    let (Context { words, theme, .. }, area, window) = (*context, inset(area), window(buffer.area));
    let pages = window.text_pages(text, &slide.caption.1);
    let page = page.min(pages.len() - 1);
    let mut below = caption(context, slide, window.column());
    if below.height() > 0 {
        below.gap();
    }
    // All pages are as tall and as wide as the largest, so that the text keeps its place.
    for row in 0..pages[0].len() {
        below.line(Line::raw(pages[page].get(row).cloned().unwrap_or_default()));
    }
    if let Some(sign) = page_sign(words, page, pages.len()) {
        below.say(&sign, theme.pointer());
    }

    let has_room = HEADLINE.fits(&slide.title, area.width)
        && below.height() + (HEADLINE.height() as usize) < area.height.into();
    let is_title_large = has_room && context.has_block_elements && !slide.title.is_empty();
    let mut block = Panel::new(area.width);
    if is_title_large {
        block.say_in(HEADLINE, &slide.title, theme.pointer());
        block.gap();
    }
    block.append(below);
    let width = pages.iter().flatten().map(|line| line.width()).fold(block.width_used(), usize::max);
    let place = centred(area, width as u16, block.height() as u16);
    block.draw(buffer, place);
    is_title_large
}
