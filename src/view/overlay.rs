//! The help, lists to pick from, prompts and questions, each in a box over the puzzle.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget};
use tui_input::Input;
use unicode_width::UnicodeWidthStr;

use super::Context;
use super::chrome::clipped;
use super::panel::{Panel, wrap};
use crate::app::Extent;
use crate::app::overlay::{Overlay, Picker, Prompt, Purpose};
use crate::notation::printable;
use crate::wording::say;

const WIDEST: u16 = 80;
const MOST_COMPLETIONS: usize = 60;

/// Returns how far the help is really scrolled.
pub fn draw(context: &Context, buffer: &mut Buffer, area: Rect, overlay: &Overlay) -> usize {
    match overlay {
        Overlay::Help { scroll } => return help(context, buffer, area, *scroll),
        Overlay::Picker(it) => picker(context, buffer, area, it),
        Overlay::Prompt(it) => prompt(context, buffer, area, it),
        Overlay::Confirm { question, .. } => {
            let mut panel = Panel::new(inner_width(area));
            panel.say(question, context.theme.strong);
            let (title, keys) = (say!(context.words, "confirm"), say!(context.words, "confirm-keys"));
            let inner = frame(context, buffer, area, panel.height(), &title, &keys);
            panel.draw(buffer, inner);
        }
    }
    0
}

fn inner_width(area: Rect) -> u16 {
    area.width.min(WIDEST).saturating_sub(4)
}

/// Draws a box for up to that many lines, and returns its inside.
fn frame(context: &Context, buffer: &mut Buffer, area: Rect, lines: usize, title: &str, keys: &str) -> Rect {
    let height = (lines + 2).min(area.height.into()) as u16;
    let area = area.centered(Constraint::Length(inner_width(area) + 4), Constraint::Length(height));
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(context.theme.accent)
        .style(context.theme.text)
        .padding(Padding::horizontal(1))
        .title(Line::styled(format!(" {title} "), context.theme.strong))
        .title_bottom(Line::raw(format!(" {keys} ")).right_aligned());
    let inner = block.inner(area);
    Clear.render(area, buffer);
    block.render(area, buffer);
    inner
}

fn help(context: &Context, buffer: &mut Buffer, area: Rect, scroll: usize) -> usize {
    let Context { app, words, theme } = *context;
    let width = inner_width(area);
    let mut lines: Vec<_> = wrap(&words.rule(app.kind()), width).into_iter().map(Line::raw).collect();
    lines.push(Line::default());
    let keys = app.key_help();
    let column = keys.iter().map(|hint| hint.keys.width()).filter(|&it| it < 20).max().unwrap_or(0) + 2;
    for hint in keys {
        let keys = Span::styled(format!("{:column$}", hint.keys + "  "), theme.pointer());
        let action = wrap(&hint.action, width.saturating_sub(keys.width() as u16).max(10));
        let leads = [keys.clone()].into_iter().chain(std::iter::repeat(Span::raw(" ".repeat(keys.width()))));
        lines.extend(leads.zip(action).map(|(lead, action)| Line::from(vec![lead, action.into()])));
    }
    lines.push(Line::default());
    lines.extend(wrap(&say!(words, "help-more"), width).into_iter().map(Line::raw));

    let hidden = (lines.len() + 2).saturating_sub(area.height.into());
    let keys = if scroll < hidden { say!(words, "help-keys-more") } else { say!(words, "help-keys") };
    let inner = frame(context, buffer, area, lines.len(), &words.tab(app.kind()), &keys);
    Paragraph::new(lines.split_off(scroll.min(hidden))).render(inner, buffer);
    scroll.min(hidden)
}

fn input(context: &Context, buffer: &mut Buffer, area: Rect, input: &Input) {
    let Some(row) = area.rows().next().filter(|row| row.width > 3) else { return };
    buffer.set_string(row.x, row.y, "›", context.theme.accent);
    let field = Rect { x: row.x + 2, width: row.width - 2, ..row };
    let scroll = input.visual_scroll(usize::from(field.width) - 1);
    Paragraph::new(input.value()).scroll((0, scroll as u16)).render(field, buffer);
    let cursor = field.x + (input.visual_cursor().saturating_sub(scroll) as u16).min(field.width - 1);
    buffer.set_style(Rect { x: cursor, width: 1, ..field }, context.theme.cursor);
}

fn picker(context: &Context, buffer: &mut Buffer, area: Rect, picker: &Picker) {
    let matches = picker.matches();
    let place = say!(
        context.words,
        "place",
        number = (picker.selected + 1).min(matches.len()),
        count = matches.len()
    );
    let keys = format!("{place} · {}", say!(context.words, "picker-keys"));
    let inner = frame(context, buffer, area, picker.len().min(30) + 1, &picker.title, &keys);
    input(context, buffer, inner, &picker.input);
    let rows = inner.rows().skip(1);
    let room = usize::from(inner.height).saturating_sub(1);
    let first = picker.selected.saturating_sub(room / 2).min(matches.len().saturating_sub(room));
    if let (Some(row), []) = (inner.rows().nth(1), &matches[..]) {
        Line::raw(say!(context.words, "picker-nothing")).render(row, buffer);
    }
    for (row, (index, item)) in rows.zip(matches.iter().enumerate().skip(first)) {
        let is_selected = index == picker.selected;
        let name = clipped(&item.name, usize::from(row.width).saturating_sub(item.note.width() + 4));
        Line::raw(format!("{} {name}", if is_selected { '▸' } else { ' ' })).render(row, buffer);
        Line::from(Span::styled(&item.note, context.theme.accent)).right_aligned().render(row, buffer);
        buffer.set_style(row, if is_selected { context.theme.cursor } else { Style::new() });
    }
}

fn prompt(context: &Context, buffer: &mut Buffer, area: Rect, prompt: &Prompt) {
    let words = context.words;
    let (title, keys) = match prompt.purpose {
        Purpose::Open => (say!(words, "prompt-open"), say!(words, "prompt-path-keys")),
        Purpose::Save(Extent::Document) => (say!(words, "prompt-save"), say!(words, "prompt-path-keys")),
        Purpose::Save(Extent::Page) => (say!(words, "prompt-save-page"), say!(words, "prompt-path-keys")),
        Purpose::OpenLesson => (say!(words, "prompt-open-lesson"), say!(words, "prompt-path-keys")),
        Purpose::LessonToExtend => (say!(words, "prompt-extend-lesson"), say!(words, "prompt-path-keys")),
        Purpose::Caption { .. } => (say!(words, "prompt-caption"), say!(words, "prompt-keys")),
    };
    let mut names: Vec<_> =
        prompt.completions.iter().take(MOST_COMPLETIONS).map(|name| printable(name)).collect();
    if prompt.completions.len() > MOST_COMPLETIONS {
        names.push("…".into());
    }
    let mut panel = Panel::new(inner_width(area));
    if !names.is_empty() {
        panel.say(&names.join("  "), context.theme.accent);
    }
    let inner = frame(context, buffer, area, panel.height() + 1, &title, &keys);
    input(context, buffer, inner, &prompt.input);
    panel.draw(buffer, Rect { y: inner.y + 1, height: inner.height.saturating_sub(1), ..inner });
}
