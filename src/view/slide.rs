//! A lesson's own words: the title, the question, the caption, and a text beside the puzzle.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::banner::banner;
use super::font::HEADLINE;
use super::panel::{Panel, clipped};
use super::text_slide::Enlarged;
use super::verdict_label::VerdictLabel;
use super::{Audience, Context, centred, chrome, inset, take_rows, text_slide, window};
use crate::app::lesson::{Guess, Presentation, Slide, Tone, Window, is_marked};
use crate::wording::{Words, even_width, say, wrap};

/// The lines that a caption has in an 80×24 window.
pub const CAPTION_LINES: usize = 3;

/// The columns between a picture and the text beside it.
const GUTTER: u16 = 2;
/// Wide enough for any verdict, so that a change of verdict does not move the picture.
const LEAST_TEXT_WIDTH: u16 = 22;

/// How many lines a caption takes in an 80×24 window.
pub fn caption_lines(caption: &str) -> usize {
    wrap(caption, Window::USUAL.width - 2).len()
}

/// Draws a slide's top line and its words. Returns the area that is left for a puzzle.
pub fn draw(
    context: &Context,
    buffer: &mut Buffer,
    area: Rect,
    presentation: &Presentation,
    slide: &Slide,
) -> Rect {
    let Context { words, theme, .. } = *context;
    let below = Rect { y: area.y + 1, height: area.height - 1, ..area };
    let (enlarged, rest) = match context.audience {
        _ if !slide.has_puzzle => (text_slide::draw(context, buffer, below, slide), Rect::ZERO),
        Audience::Readers => {
            let rest = draw_head(context, buffer, below, slide);
            (Enlarged::default(), draw_text_beside(context, buffer, rest, presentation, slide))
        }
        _ => (Enlarged::default(), draw_head(context, buffer, below, slide)),
    };
    let mut left = Line::default();
    if !slide.title.is_empty() {
        let title = clipped(&slide.title, usize::from(area.width / 2));
        let style = if enlarged.title { theme.unseen() } else { theme.pointer() };
        left.push_span(Span::styled(format!(" {title} "), style));
    }
    left.extend(slide.guess.map(|guess| match guess {
        Guess::Right => Span::styled(format!(" {} ", say!(words, "guess-right")), theme.agreement),
        Guess::Wrong => Span::styled(format!(" {} ", say!(words, "guess-wrong")), theme.conflict),
    }));
    left.extend(slide.minutes_left.map(|count| {
        let style =
            if enlarged.countdown { theme.unseen() } else { theme.strong.add_modifier(Modifier::REVERSED) };
        Span::styled(format!(" {} ", words.minutes_left(count)), style)
    }));
    let is_opening = slide.place.is_none() || presentation.is_on_first_step();
    let name = presentation.lesson.title.get(words.language.code());
    let name = if is_opening && name != slide.title { name } else { String::new() };
    let place = slide
        .place
        .map(|(number, count)| format!("  {}", say!(words, "place", number = number, count = count)));
    chrome::draw_top(context, buffer, area, &left, &name.replace('\n', " "), place.unwrap_or_default());
    rest
}

/// The slide's caption. One that asks a question is a banner, with padding if `most_rows` allows.
pub fn caption(context: &Context, slide: &Slide, width: u16, most_rows: usize) -> Panel {
    let theme = context.theme;
    let (tone, text) = &slide.caption;
    let style = match tone {
        _ if text.is_empty() => return Panel::new(width),
        Tone::Question => return banner(context, text, theme.cursor, width + 2, most_rows),
        Tone::Plain => theme.strong,
        Tone::Aside => theme.pointer(),
    };
    let mut panel = Panel::new(even_width(text, width));
    panel.say(text, style);
    panel
}

/// The author's own question, in large type or as a banner, whichever fits.
pub fn question(context: &Context, slide: &Slide, width: u16, most_rows: usize) -> Panel {
    let theme = context.theme;
    let text = &slide.question;
    large_type(context, text, theme.pointer(), width, most_rows)
        .unwrap_or_else(|| banner(context, text, theme.cursor, width + 2, most_rows))
}

/// The text in large type, below a row with a hidden copy for screen readers. `None` if it does not fit.
fn large_type(context: &Context, text: &str, style: Style, width: u16, most_rows: usize) -> Option<Panel> {
    // No line holds more letters than it has columns, and a long text is slow to set.
    if text.len() > most_rows * usize::from(width) {
        return None;
    }
    let text = &text.replace('\n', " ");
    let lines = HEADLINE.wrap(text, width);
    let fits = lines.len() * (HEADLINE.height() as usize) < most_rows
        && lines.iter().all(|line| HEADLINE.fits(line, width));
    (fits && context.has_block_elements && !text.is_empty()).then(|| {
        let mut panel = Panel::new(width);
        panel.line(Line::styled(text.clone(), context.theme.unseen()));
        panel.say_in(HEADLINE, text, style);
        panel
    })
}

/// Draws the question and the caption. Returns the area under them.
fn draw_head(context: &Context, buffer: &mut Buffer, mut area: Rect, slide: &Slide) -> Rect {
    let window = window(buffer.area);
    let question_rows = window.question_rows(slide);
    let caption_rows = window.caption_rows(slide);
    let mut draw = |panel: Panel, rows: usize| {
        let own = take_rows(&mut area, rows as u16);
        let place = centred(own, panel.width_used() as u16, panel.height() as u16);
        // At most one spare row goes above the panel, to set it off from what stands there.
        panel.draw(buffer, Rect { y: place.y.min(own.y + 1), ..place });
    };
    match slide.caption.0 {
        _ if slide.question.is_empty() => {
            draw(caption(context, slide, window.caption_width(), caption_rows), caption_rows)
        }
        // The puzzle has been changed, so the question no longer applies.
        Tone::Aside => draw(caption(context, slide, window.caption_width(), 0), question_rows + caption_rows),
        Tone::Plain | Tone::Question => {
            draw(question(context, slide, window.caption_width(), question_rows), question_rows);
            draw(caption(context, slide, window.caption_width(), 0), caption_rows);
        }
    }
    area
}

/// Says that there are several pages, and whether more follow.
pub fn page_sign(words: &Words, page: usize, count: usize) -> Option<String> {
    let sign = say!(words, "page-of", number = (page + 1), count = count);
    (count > 1).then(|| if page + 1 < count { sign + " ▼" } else { sign })
}

/// The page of the text that is on show. All pages are padded to one size, so that paging moves nothing.
pub fn text_page(context: &Context, window: Window, slide: &Slide) -> Panel {
    let pages = window.text_pages(slide);
    let page = slide.page.min(pages.len() - 1);
    let mut panel = Panel::new(window.column());
    let width = pages.iter().flatten().map(|line| line.width()).max().unwrap_or(0);
    for row in 0..pages[0].len() {
        let line = pages[page].get(row).map_or("", String::as_str);
        let style = if is_marked(line) { context.theme.pointer() } else { Style::new() };
        let padding = if line.is_empty() { 0 } else { width - line.width() };
        panel.line(Line::styled(line.to_owned() + &" ".repeat(padding), style));
    }
    if let Some(sign) = page_sign(context.words, page, pages.len()) {
        panel.say(&sign, context.theme.pointer());
    }
    panel
}

/// The verdict and the text take the place of a puzzle's remarks. Returns the area that is left for the picture.
fn draw_text_beside(
    context: &Context,
    buffer: &mut Buffer,
    area: Rect,
    presentation: &Presentation,
    slide: &Slide,
) -> Rect {
    let mut panel = Panel::new(area.width);
    let area = inset(area);
    let verdict = VerdictLabel::of(context, presentation.visit.verdict());
    let page = text_page(context, window(buffer.area), slide);
    let spare_rows = usize::from(area.height).saturating_sub(page.height() + 1);
    match verdict {
        // The yes or no is what the room is waiting for, so it gets a banner.
        Some(verdict) if slide.has_choice => {
            panel.append(verdict.banner(context, LEAST_TEXT_WIDTH, spare_rows))
        }
        _ => panel.flow(verdict.map(|verdict| verdict.label())),
    }
    panel.gap();
    panel.append(page);

    let width = (panel.width_used() as u16).max(LEAST_TEXT_WIDTH);
    // In a wide window, the picture should not stray far from the text.
    let both = centred(area, area.height / 2 * 5 + GUTTER + width, area.height);
    let text = Rect { x: both.right() - width, width, ..centred(both, width, panel.height() as u16) };
    panel.draw(buffer, text);
    Rect { width: both.width.saturating_sub(width + GUTTER), ..both }
}
