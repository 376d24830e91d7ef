//! What frames every puzzle: the tabs and title above, and hints or a notice below.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::panel::{Panel, clipped, draw_line};
use super::{Context, inset};
use crate::app::commands::{self, KeyHint, Rank};
use crate::app::lesson::shows_finding;
use crate::app::{App, Autosave, Notice};
use crate::notation::kinds::Kind;
use crate::wording::{say, short_name};

/// The most key hints at each end of the bottom line. The help lists all keys.
const MOST_HINTS: usize = 7;
/// The space between two hints.
const GAP: &str = "  ";

pub fn draw_tabs(context: &Context, app: &App, buffer: &mut Buffer, area: Rect) {
    let Context { words, theme, .. } = *context;
    let document = app.tab().document();
    let file = document.link().map(|link| short_name(link.path));
    let title = Some(document.on_show().title.clone()).filter(|title| !title.is_empty());
    let name = [file, title].into_iter().flatten().collect::<Vec<_>>().join(": ");

    let mut state = String::new();
    if document.has_unsaved_changes() {
        state += &format!(" • {}", say!(words, "unsaved"));
    }
    if document.is_collection() {
        state += &format!(
            "  {}",
            say!(words, "place", number = (document.page + 1), count = document.pages.len())
        );
    }
    if app.autosave == Autosave::Failed {
        state += &format!("  {}", say!(words, "no-autosave"));
    }

    // In a narrow window the other tabs' names give way to the title.
    let has_room = usize::from(area.width) >= 36 + state.width() + name.width().min(12);
    let mut tabs = Line::default();
    for &kind in Kind::ALL.iter().filter(|&&kind| has_room || kind == context.kind) {
        if !tabs.spans.is_empty() {
            tabs.push_span(Span::styled("│", theme.faint));
        }
        let style = if kind == context.kind { theme.cursor } else { theme.text };
        tabs.push_span(Span::styled(format!(" {} ", words.tab(kind)), style));
    }
    draw_top(context, buffer, area, &tabs, &name, state);
}

/// The top line. At its right end stands the name of what is open, cut short if need be, and its state.
pub fn draw_top(context: &Context, buffer: &mut Buffer, area: Rect, left: &Line, name: &str, state: String) {
    draw_line(buffer, area, left);
    let room = usize::from(area.width).saturating_sub(left.width() + 2);
    let name = clipped(name, room.saturating_sub(state.width()));
    let title = Line::from(vec![Span::raw(name), Span::styled(state, context.theme.strong)]);
    let width = title.width().min(room) as u16;
    buffer.set_line(area.right() - 1 - width, area.y, &title, width);
}

/// A notice takes the key line, and covers more lines if it needs them.
pub fn draw_footer(context: &Context, app: &App, buffer: &mut Buffer, area: Rect) {
    let theme = context.theme;
    let mut panel = Panel::new(inset(area).width);
    let last_rows = |height| Rect { y: area.bottom() - height, height, ..area };
    match (&app.notice, &app.waiting) {
        (Some(Notice::Info(text)), _) => panel.say(text, theme.pointer()),
        (Some(Notice::Warning(text)), _) => panel.say(&format!("! {text}"), theme.bad),
        (None, Some(waiting)) => panel.say(&waiting.message, theme.pointer()),
        (None, None) if app.overlay.is_some() || is_later_slide(app) => return,
        (None, None) => return draw_hints(context, app, buffer, inset(last_rows(1))),
    }
    let rows = last_rows(panel.height().min(usize::from(area.height / 3)) as u16);
    Clear.render(rows, buffer);
    buffer.set_style(rows, theme.text);
    panel.draw(buffer, inset(rows));
}

/// Whether to leave out the key hints: after a lesson's first step they would only distract the room.
/// They stay while a puzzle is edited, and on a finding of the judge, which the user works on.
fn is_later_slide(app: &App) -> bool {
    let is_later = app.presentation.as_ref().is_some_and(|presentation| !presentation.is_on_first_step());
    is_later && !app.scene().has_cursor() && !shows_finding(app)
}

fn draw_hints(context: &Context, app: &App, buffer: &mut Buffer, row: Rect) {
    let [left, right] = fitting(commands::hints(app), row.width).map(|hints| hint_line(context, hints));
    let width = right.width().saturating_sub(GAP.len()) as u16;
    draw_line(buffer, row, &left);
    draw_line(buffer, Rect { x: row.right() - width, width, ..row }, &right);
}

/// The hints that fit, for the left and right ends of the line. They get room by rank, and keep their order.
fn fitting(ends: [Vec<(Rank, KeyHint)>; 2], width: u16) -> [Vec<KeyHint>; 2] {
    let mut places = Vec::new();
    for (end, hints) in ends.iter().enumerate() {
        // Help leads to all other keys, so the right end comes first.
        places.extend(hints.iter().enumerate().map(|(index, (rank, _))| (*rank, Reverse(end), index)));
    }
    places.sort();
    let mut room = usize::from(width) + GAP.len();
    let mut kept = [BTreeMap::new(), BTreeMap::new()];
    for (_, Reverse(end), index) in places {
        let (_, hint) = &ends[end][index];
        let needed = hint.keys.width() + 1 + hint.action.width() + GAP.len();
        if needed <= room && kept[end].len() < MOST_HINTS {
            room -= needed;
            kept[end].insert(index, hint.clone());
        }
    }
    kept.map(|hints| hints.into_values().collect())
}

fn hint_line(context: &Context, hints: Vec<KeyHint>) -> Line<'static> {
    let mut line = Line::default();
    for KeyHint { keys, action } in hints {
        line.push_span(Span::styled(keys, context.theme.pointer()));
        line.push_span(Span::raw(format!(" {action}{GAP}")));
    }
    line
}
