//! The help, lists to pick from, prompts and questions, each in a box over the puzzle.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget};
use tui_input::Input;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::handout::Print;
use super::panel::{Panel, clipped};
use super::slide::page_sign;
use super::{CAPTION_LINES, Context, Reach, caption_lines, centred, window};
use crate::app::App;
use crate::app::commands::{self, Key};
use crate::app::lesson::Slide;
use crate::app::overlay::{Confirmation, InputKind, Item, Listing, Overlay, Picker, Prompt, Topic};
use crate::notation::kinds::with_kind;
use crate::wording::{say, wrap};

const MOST_COMPLETIONS: usize = 60;

/// Draws an overlay, and moves the cursor to its input, its selection or the start of its text.
pub fn draw(
    context: &Context,
    app: &App,
    buffer: &mut Buffer,
    area: Rect,
    overlay: &Overlay,
    reach: &mut Reach,
) {
    match overlay {
        Overlay::Help { scroll } => {
            (reach.cursor, reach.help_scroll) = help(context, app, buffer, area, *scroll)
        }
        Overlay::Picker(it) => reach.cursor = picker(context, buffer, area, it),
        Overlay::Prompt(it) => reach.cursor = prompt(context, buffer, area, it),
        Overlay::Confirmation(it) => reach.cursor = question(context, buffer, area, it),
        Overlay::Blank => {}
    }
}

fn question(context: &Context, buffer: &mut Buffer, area: Rect, question: &Confirmation) -> Position {
    let words = context.words;
    let mut panel = Panel::new(inner_width(area));
    panel.say(&question.text, context.theme.strong);
    let (title, keys) = match question.topic {
        Topic::ReplaceFile => (say!(words, "replace-file"), say!(words, "replace-file-keys")),
        Topic::SaveCopy => (say!(words, "save-copy"), say!(words, "save-copy-keys")),
        Topic::SaveElsewhere => (say!(words, "save-elsewhere"), say!(words, "save-copy-keys")),
        Topic::SaveChanges => (say!(words, "save-changes"), say!(words, "save-changes-keys")),
        Topic::QuitUnsaved => (say!(words, "quit-unsaved"), say!(words, "quit-unsaved-keys")),
        Topic::AddPuzzle => (say!(words, "add-puzzle"), say!(words, "add-puzzle-keys")),
        Topic::Forget => (say!(words, "forget"), say!(words, "forget-keys")),
    };
    let inner = frame(context, buffer, area, panel.height(), &title, &keys);
    panel.draw(buffer, inner);
    inner.as_position()
}

/// Draws a page of the presenter's notes at the bottom, so that most of the slide stays in sight.
pub fn draw_notes(
    context: &Context,
    buffer: &mut Buffer,
    area: Rect,
    slide: &Slide,
    page: usize,
) -> Position {
    let words = context.words;
    let pages = window(buffer.area).note_pages(&slide.notes);
    let page = page.min(pages.len() - 1);
    let mut panel = Panel::new(inner_width(area));
    pages[page].iter().for_each(|line| panel.line(Line::raw(line.clone())));
    let height = (panel.height() + 2).min(area.height.into()) as u16;
    let area = Rect { y: area.bottom() - height, height, ..area };
    let keys = [page_sign(words, page, pages.len()), Some(say!(words, "help-keys"))];
    let keys = Vec::from_iter(keys.into_iter().flatten()).join(" · ");
    let title = words.with_minutes(say!(words, "presenter-notes"), slide.minutes.unwrap_or(0).into());
    let inner = frame(context, buffer, area, panel.height(), &title, &keys);
    panel.draw(buffer, inner);
    inner.as_position()
}

fn inner_width(area: Rect) -> u16 {
    window(area).column()
}

/// Draws a box for up to that many lines, and returns its inside.
fn frame(context: &Context, buffer: &mut Buffer, area: Rect, lines: usize, title: &str, keys: &str) -> Rect {
    let height = (lines + 2).min(area.height.into()) as u16;
    let area = centred(area, inner_width(area) + 4, height);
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

/// Draws the help. Returns the cursor's place, and the scroll position, limited to what the text allows.
fn help(context: &Context, app: &App, buffer: &mut Buffer, area: Rect, scroll: usize) -> (Position, usize) {
    let Context { words, theme, .. } = *context;
    let width = inner_width(area);
    let mut lines = Vec::new();
    if let Some(puzzle) = app.puzzle() {
        // The editor's wording of the rule also tells how to type, and what the remarks mean.
        let rule = if app.scene().has_cursor() {
            puzzle.rule(words)
        } else {
            with_kind!(puzzle.kind(), |P| P::printed_rule(words))
        };
        lines.extend(wrap(&rule, width).into_iter().chain([String::new()]).map(Line::raw));
    }
    let sections = commands::help(app);
    let widths = sections.iter().flat_map(|(_, hints)| hints).map(|hint| hint.keys.width());
    let column = widths.filter(|&it| it < 28).max().unwrap_or(0) + 2;
    for (heading, hints) in sections {
        lines.push(Line::styled(heading, theme.strong));
        for hint in hints {
            let mut lead = Span::styled(format!("  {:column$}", hint.keys + "  "), theme.pointer());
            for action in wrap(&hint.action, width.saturating_sub(lead.width() as u16).max(10)) {
                let indent = Span::raw(" ".repeat(lead.width()));
                lines.push(Line::from(vec![std::mem::replace(&mut lead, indent), action.into()]));
            }
        }
    }
    lines.push(Line::default());
    lines.extend(wrap(&say!(words, "help-more"), width).into_iter().map(Line::raw));

    let hidden = (lines.len() + 2).saturating_sub(area.height.into());
    let mut keys = say!(words, "help-keys");
    if scroll < hidden {
        keys = say!(words, "more-below", keys = keys);
    }
    let inner = frame(context, buffer, area, lines.len(), &say!(words, "help"), &keys);
    Paragraph::new(lines.split_off(scroll.min(hidden))).render(inner, buffer);
    (inner.as_position(), scroll.min(hidden))
}

/// The input in lines, broken between words where that is possible, and the place of the cursor in them.
fn input_lines(context: &Context, input: &Input, width: u16) -> (Vec<Line<'static>>, Position) {
    let mut lines = Vec::new();
    let mut line = Line::from(Span::styled("› ", context.theme.accent));
    let room = usize::from(width).saturating_sub(2);
    let mut used = 0;
    let mut cursor = Position::ORIGIN;
    // The added space gives the cursor a place after the text.
    let text: Vec<_> = input.value().chars().chain([' ']).collect();
    for (at, &c) in text.iter().enumerate() {
        let previous = at.checked_sub(1).map(|before| text[before]);
        let word = text[at..].iter().take_while(|c| !c.is_whitespace()).take(room).count();
        let needed = if previous == Some(' ') && word < room { word + 1 } else { c.width().unwrap_or(1) };
        if previous == Some('\n') || used + needed > room {
            lines.push(std::mem::replace(&mut line, Line::raw("  ")));
            used = 0;
        }
        let mut span = Span::raw(if c == '\n' { ' ' } else { c }.to_string());
        if at == input.cursor() {
            span.style = context.theme.cursor;
            cursor = Position::new(line.width() as u16, lines.len() as u16);
        }
        used += span.width();
        line.push_span(span);
    }
    lines.push(line);
    (lines, cursor)
}

#[derive(PartialEq)]
enum ListItem<'a> {
    Heading(&'a str),
    /// An index into `Picker::matches`.
    Match(usize),
}

fn picker(context: &Context, buffer: &mut Buffer, area: Rect, picker: &Picker) -> Position {
    let words = context.words;
    let width = inner_width(area);
    let count = picker.matches.len();
    let listed = || picker.items.iter().filter(|item| item.listing != Listing::WhenNamed);
    let name_width = listed().map(|item| item.name.len()).max().unwrap_or(0);

    let mut list_items = Vec::new();
    let mut heading = "";
    for (place, item) in picker.matches.iter().map(|&index| &picker.items[index]).enumerate() {
        if picker.input.value().is_empty() && item.heading != heading {
            heading = &item.heading;
            list_items.push(ListItem::Heading(heading));
        }
        list_items.push(ListItem::Match(place));
    }
    // The box keeps its size while a search narrows the list.
    let room = listed().count().min(picker.most_rows).min(usize::from(area.height).saturating_sub(3));
    let selected = list_items.iter().position(|item| *item == ListItem::Match(picker.selected)).unwrap_or(0);
    let first = selected.saturating_sub(room / 2).min(list_items.len().saturating_sub(room));
    let mut keys = picker_keys(context, picker);
    if first + room < list_items.len() {
        keys = say!(words, "more-below", keys = keys);
    }
    let inner = frame(context, buffer, area, room + 1, &picker.title, &keys);

    let (mut input, cursor) = input_lines(context, &picker.input, width);
    let mut lines = vec![input.swap_remove(cursor.y.into())];
    lines.extend(list_items.into_iter().skip(first).take(room).map(|listed| match listed {
        ListItem::Match(place) => {
            item(context, &picker.items[picker.matches[place]], place == picker.selected, name_width, width)
        }
        ListItem::Heading(heading) => Line::styled(heading.to_owned(), context.theme.strong),
    }));
    if count == 0 {
        lines.push(Line::raw(say!(words, "picker-nothing")));
    }
    Paragraph::new(lines).render(inner, buffer);
    let is_searching = !picker.input.value().is_empty() && picker.selected == 0;
    if is_searching {
        Position::new(inner.x + cursor.x, inner.y)
    } else {
        Position::new(inner.x, inner.y + 1 + (selected - first) as u16)
    }
}

fn picker_keys(context: &Context, picker: &Picker) -> String {
    let words = context.words;
    let hinted = picker.working_keys().iter().filter_map(|it| Some((*it.keys.first()?, it.hint?(words))));
    let hinted = Vec::from_iter(hinted);
    // Neighbouring keys with the same hint are listed together.
    let own = hinted
        .chunk_by(|left, right| left.1 == right.1)
        .map(|alike| format!("{} {}", Key::name_all(alike.iter().map(|&(key, _)| key), words), alike[0].1));
    let own = Vec::from_iter(own);
    if own.is_empty() { say!(words, "picker-keys") } else { own.join(" · ") }
}

fn item(context: &Context, item: &Item, is_selected: bool, name_width: usize, width: u16) -> Line<'static> {
    let name = format!("{} {:name_width$}  ", if is_selected { '▸' } else { ' ' }, item.name);
    let room = usize::from(width).saturating_sub(name.width() + item.note.width());
    let label = clipped(&item.label, room.saturating_sub(2));
    let label = format!("{label}{}", " ".repeat(room - label.width()));
    let style = |own| if is_selected { context.theme.cursor } else { own };
    let accent = style(context.theme.accent);
    Line::from(vec![
        Span::styled(name, accent),
        Span::styled(label, style(Style::new())),
        Span::styled(item.note.clone(), accent),
    ])
}

fn prompt(context: &Context, buffer: &mut Buffer, area: Rect, prompt: &Prompt) -> Position {
    let Context { words, theme, .. } = *context;
    let width = inner_width(area);
    let mut below = Panel::new(width);
    let lines_needed = caption_lines(prompt.input.value());
    if prompt.input_kind == InputKind::Caption && lines_needed > CAPTION_LINES {
        below.say(&say!(words, "caption-too-long", lines = lines_needed, limit = CAPTION_LINES), theme.bad);
    } else if !prompt.completions.is_empty() {
        let names = &prompt.completions[..prompt.completions.len().min(MOST_COMPLETIONS)];
        let more = if names.len() < prompt.completions.len() { "  …" } else { "" };
        below.say(&(names.join("  ") + more), theme.accent);
    } else if !prompt.recent.is_empty() {
        below.say(&say!(words, "recent-files"), theme.strong);
        for path in &prompt.recent {
            let excess = (path.chars().count() + 3).saturating_sub(width.into());
            let end: String = path.chars().skip(excess).collect();
            below.say(&format!("{}{end}", if excess > 0 { " …" } else { "  " }), theme.accent);
        }
    }
    let keys = match prompt.input_kind {
        InputKind::Path => say!(words, "prompt-path-keys"),
        InputKind::Lines => say!(words, "prompt-lines-keys"),
        InputKind::Value | InputKind::Line | InputKind::Caption => say!(words, "prompt-keys"),
    };
    let (lines, cursor) = input_lines(context, &prompt.input, width);
    let room = usize::from(area.height).saturating_sub(2 + below.height().min(3)).max(1);
    let mut panel = Panel::new(width);
    let skipped = (cursor.y + 1).saturating_sub(room as u16);
    lines.into_iter().skip(skipped.into()).take(room).for_each(|line| panel.line(line));
    panel.append(below);
    let inner = frame(context, buffer, area, panel.height(), &prompt.title, &keys);
    panel.draw(buffer, inner);
    Position::new(inner.x + cursor.x, inner.y + cursor.y - skipped)
}
