//! What frames every puzzle: the tabs and title above, a lesson's caption, and a notice below.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::panel::{Panel, wrap};
use super::{Context, inset};
use crate::app::presentation::Presentation;
use crate::app::{Autosave, Notice};
use crate::kinds::Kind;
use crate::notation::printable;
use crate::wording::say;

/// The lines that a caption has in an 80×24 window.
pub const CAPTION_LINES: usize = 3;

/// How many lines a caption takes in an 80×24 window.
pub fn caption_lines(caption: &str) -> usize {
    wrap(caption, inset(Rect::new(0, 0, 80, 24)).width).len()
}

/// Cuts text down to a width, with an ellipsis for what is missing.
pub fn clipped(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.into();
    }
    let mut kept: String = text.chars().take(width).collect();
    while kept.width() >= width && kept.pop().is_some() {}
    kept + if width > 0 { "…" } else { "" }
}

pub fn draw_top(context: &Context, buffer: &mut Buffer, area: Rect) {
    let Context { app, words, theme } = *context;
    let (name, state) = title(context);
    let mut tabs = Line::default();
    // In a narrow window the other tabs' names give way to the title.
    let has_room = usize::from(area.width) >= 36 + state.width() + name.width().min(12);
    for kind in Kind::ALL.iter().copied().filter(|&kind| has_room || kind == app.kind()) {
        if !tabs.spans.is_empty() {
            tabs.push_span(Span::styled("│", theme.faint));
        }
        tabs.push_span(Span::styled(
            format!(" {} ", words.tab(kind)),
            if kind == app.kind() { theme.cursor } else { theme.text },
        ));
    }
    buffer.set_line(area.x, area.y, &tabs, area.width);
    let room = usize::from(area.width).saturating_sub(tabs.width() + 2);
    let name = clipped(&name, room.saturating_sub(state.width()));
    let title = Line::from(vec![Span::raw(name), Span::styled(state, theme.strong)]);
    let width = title.width().min(room) as u16;
    buffer.set_line(area.right() - 1 - width, area.y, &title, width);
}

/// The name of what is open, and what must stay readable when that name is cut short.
fn title(&Context { app, words, .. }: &Context) -> (String, String) {
    let place = |number: usize, count: usize| {
        format!("  {}", say!(words, "place", number = (number + 1), count = count))
    };
    if let Some(Presentation { lesson, index, .. }) = &app.presentation {
        return (
            lesson.title.get(words.language.code()).replace('\n', " "),
            place(*index, lesson.steps.len()),
        );
    }
    let document = app.editor().document();
    let name = document
        .file
        .borrow()
        .as_ref()
        .map(|file| printable(&file.path.file_name().unwrap_or_default().to_string_lossy()));
    let unsaved = document.has_unsaved_changes().then(|| format!(" • {}", say!(words, "unsaved")));
    let page = (document.pages.len() > 1).then(|| place(document.page, document.pages.len()));
    let at_risk = (app.autosave == Autosave::Failed).then(|| format!("  {}", say!(words, "no-autosave")));
    (name.unwrap_or_default(), [unsaved, page, at_risk].into_iter().flatten().collect())
}

/// Draws a lesson's caption, and returns the area under it.
pub fn draw_caption(context: &Context, buffer: &mut Buffer, area: Rect) -> Rect {
    let Some(presentation) = &context.app.presentation else { return area };
    let (inner, language) = (inset(area), context.words.language.code());
    // The picture must not jump when the answer replaces the question.
    let texts = presentation.step().answer.iter().chain(&presentation.step().caption);
    let needed = texts.map(|text| wrap(&text.get(language), inner.width).len()).max().unwrap_or(0);
    let usual = if area.width < 120 { CAPTION_LINES } else { 2 };
    let lines = needed.max(usual).min(usize::from(area.height / 3)) as u16;
    let mut panel = Panel::new(inner.width);
    panel.say(&presentation.caption(context.app.answer).get(language), context.theme.strong);
    let top = u16::from(area.height > 30);
    panel.draw(buffer, Rect { y: inner.y + top, height: lines, ..inner });
    let taken = top + lines + 1;
    buffer.set_string(area.x, area.y + taken - 1, "─".repeat(area.width.into()), context.theme.faint);
    Rect { y: area.y + taken, height: area.height.saturating_sub(taken), ..area }
}

/// A notice takes the hint line, and more lines if it needs them.
pub fn notice(context: &Context, width: u16) -> Option<Panel> {
    let mut panel = Panel::new(width);
    match context.app.notice.as_ref()? {
        Notice::Info(text) => panel.say(text, context.theme.pointer()),
        Notice::Warning(text) => panel.say(&format!("! {text}"), context.theme.bad),
    }
    Some(panel)
}
