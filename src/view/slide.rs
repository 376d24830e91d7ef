//! A lesson's own words: the title, the caption, and steps that are text alone.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::font::Font;
use super::panel::{Panel, clipped, wrap};
use super::{Context, chrome, inset, is_roomy};
use crate::app::lesson::{Presentation, Slide, Tone};
use crate::wording::say;

/// The lines that a caption has in an 80×24 window.
pub const CAPTION_LINES: usize = 3;

/// How many lines a caption takes in an 80×24 window.
pub fn caption_lines(caption: &str) -> usize {
    wrap(caption, inset(Rect::new(0, 0, 80, 24)).width).len()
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
        Some(text) => (draw_text(context, buffer, below, slide, text), Rect::ZERO),
        None => draw_caption(context, buffer, below, slide),
    };
    let mut left = Line::default();
    if !slide.title.is_empty() {
        let title = clipped(&slide.title, usize::from(area.width / 2));
        // Large type is a picture. Screen readers and searches find the words here, unseen.
        let unseen =
            Style { fg: theme.text.bg.or(theme.faint.fg), ..theme.text }.add_modifier(Modifier::HIDDEN);
        let style = if is_title_large { unseen } else { theme.cursor };
        left.push_span(Span::styled(format!(" {title} "), style));
    }
    let name = presentation.lesson.title.get(words.language.code()).replace('\n', " ");
    let place = slide
        .place
        .map(|(number, count)| format!("  {}", say!(words, "place", number = number, count = count)));
    chrome::draw_top(context, buffer, area, &left, &name, place.unwrap_or_default());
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

/// Returns whether the title was drawn large, and the area under the caption.
fn draw_caption(context: &Context, buffer: &mut Buffer, area: Rect, slide: &Slide) -> (bool, Rect) {
    let (mut beside, font) = (inset(area), Font::Narrow);
    let (is_roomy, title_width) = (is_roomy(area), area.width * 2 / 5);
    let is_title_large = is_roomy && !slide.title.is_empty() && font.fits(&slide.title, title_width - 4);
    if is_title_large {
        let mut title = Panel::new(title_width);
        title.say_in(font, &slide.title, context.theme.pointer());
        title.draw(buffer, Rect { x: beside.x + 1, ..beside });
        beside = Rect { x: beside.x + title_width, width: beside.width - title_width, ..beside };
    }
    let needed = slide.captions.iter().map(|text| wrap(text, beside.width).len()).max().unwrap_or(0);
    let usual = if is_roomy { font.height() as usize } else { CAPTION_LINES };
    let lines = needed.max(usual).min(usize::from(area.height / 3)) as u16;
    let margin = u16::from(is_roomy && needed < usual);
    caption(context, slide, beside.width)
        .draw(buffer, Rect { y: beside.y + margin, height: lines - margin, ..beside });
    buffer.set_string(area.x, area.y + lines, "─".repeat(area.width.into()), context.theme.faint);
    (is_title_large, Rect { y: area.y + lines + 1, height: area.height - lines - 1, ..area })
}

/// The title, the text and the caption as one block in the middle. Returns whether the title was drawn large.
fn draw_text(context: &Context, buffer: &mut Buffer, area: Rect, slide: &Slide, text: &str) -> bool {
    let (theme, area) = (context.theme, inset(area));
    let longest = text.lines().map(UnicodeWidthStr::width).max().unwrap_or(0);
    let width = longest.max(76).min(area.width.into()) as u16;
    let mut below = Panel::new(width);
    if !slide.caption.1.is_empty() {
        below.gap();
        below.append(caption(context, slide, width));
    }
    let mut plain = Panel::new(width);
    text.lines().for_each(|line| plain.say_indented(line, theme.text));
    let room = usize::from(area.height).saturating_sub(below.height());

    let has_room =
        |font: &Font| font.fits(&slide.title, area.width) && plain.height() + (font.height() as usize) < room;
    let title_font =
        [Font::Large, Font::Narrow].into_iter().find(has_room).filter(|_| !slide.title.is_empty());
    let mut block = Panel::new(area.width);
    if let Some(font) = title_font {
        block.say_in(font, &slide.title, theme.pointer());
        block.gap();
    }
    let font = Font::Narrow;
    let is_short = block.height() + text.lines().count() * font.height() as usize <= room;
    if is_roomy(area) && is_short && text.lines().all(|line| font.fits(line, area.width)) {
        text.lines().for_each(|line| block.say_in(font, line, theme.text));
    } else {
        block.append(plain);
    }
    block.append(below);
    let (width, height) = (block.width_used(), block.height().min(area.height.into()));
    block.draw(buffer, area.centered(Constraint::Length(width as u16), Constraint::Length(height as u16)));
    title_font.is_some()
}
