//! The verdict as a banner, and the side panel that begins with it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::Line;

use super::font::Font;
use super::panel::Panel;
use super::split::{ON_PAPER, zoomed};
use super::{Audience, Context};
use crate::wording::say;

/// The columns left and right of the words on a banner.
const PADDING: u16 = 2;
/// From this size on, a side panel has room for a reason in large type.
const ROOMY: (u16, u16) = (60, 32);

/// The verdict in its fixed words, or the question that stands in for it, within a width and a height.
/// Its size is that of the longest thing it could say, so that it gives nothing away and moves nothing.
///
/// `holds` is `None` where there is nothing to judge yet.
pub fn banner(context: &Context, holds: Option<bool>, width: u16, height: u16) -> Panel {
    let Context { words, theme, kind, .. } = *context;
    let texts = [
        words.question(kind),
        words.verdict(kind, true),
        words.verdict(kind, false),
        say!(words, "unfinished"),
    ];
    let (text, style) = match holds {
        _ if context.answer.is_hidden() => (&texts[0], theme.cursor),
        Some(true) => (&texts[1], theme.agreement),
        Some(false) => (&texts[2], theme.conflict.remove_modifier(Modifier::UNDERLINED)),
        None => (&texts[3], theme.faint.add_modifier(Modifier::REVERSED)),
    };
    let room = width.saturating_sub(2 * PADDING);
    let (font, lines) = largest_font(&texts, room, height);
    let longest = texts.iter().flat_map(|text| font.wrap(text, room)).map(|line| font.width(&line)).max();
    let inner = longest.unwrap_or(0) as usize;
    let padded =
        |row: &str, style| Line::styled(format!("{0}{row:^inner$}{0}", " ".repeat(PADDING.into())), style);

    let mut banner = Panel::new(width);
    let mut rows: Vec<_> = font.wrap(text, room).iter().flat_map(|line| font.rows(line)).collect();
    rows.resize(lines * font.height() as usize, String::new());
    if font != Font::Plain {
        // Large type is a picture. Screen readers and searches find the words here, unseen.
        let ground = if style.add_modifier.contains(Modifier::REVERSED) { style.fg } else { style.bg };
        banner.line(padded(text, Style { fg: ground, bg: ground, ..style }.add_modifier(Modifier::HIDDEN)));
        if rows.len() + 2 <= height.into() {
            rows.push(String::new());
        }
    } else if height >= 3 {
        rows = [vec![String::new()], rows, vec![String::new()]].concat();
    }
    rows.iter().for_each(|row| banner.line(padded(row, style)));
    banner
}

/// The font in which all the texts fit, and the lines that the longest takes. One line is better than two.
fn largest_font(texts: &[String], width: u16, height: u16) -> (Font, usize) {
    let fits = |&(font, lines): &(Font, usize)| {
        let fits = |text: &String| {
            let wrapped = font.wrap(text, width);
            wrapped.len() <= lines && wrapped.iter().all(|line| font.fits(line, width))
        };
        lines * (font.height() as usize) < height.into() && texts.iter().all(fits)
    };
    [(Font::Large, 1), (Font::Narrow, 1), (Font::Narrow, 2)]
        .into_iter()
        .find(fits)
        .unwrap_or((Font::Plain, 1))
}

/// Starts a side panel with the verdict.
pub fn open_panel(context: &Context, area: Rect, holds: Option<bool>) -> Panel {
    let height = match (area.width, area.height) {
        (40.., 18..) => area.height * 2 / 5,
        (_, 16..) => 3,
        _ => 1,
    };
    let mut panel = Panel::new(area.width.min(96));
    panel.append(banner(context, holds, area.width, height));
    panel.gap();
    if context.answer.is_hidden() && context.audience == Audience::Editor {
        panel.say(&say!(context.words, "answer-hidden"), context.theme.text);
    }
    panel
}

/// Says the reason in a few words of large type, where a side panel has the room.
pub fn say_gist(context: &Context, panel: &mut Panel, area: Rect, gist: impl FnOnce() -> String) {
    if area.width >= ROOMY.0 && area.height >= ROOMY.1 {
        panel.say_in(Font::Narrow, &gist(), context.theme.text);
        panel.gap();
    }
}

/// Adds the rule to a panel, if that leaves it within a height.
pub fn say_rule(context: &Context, panel: &mut Panel, height: u16) {
    let mut rule = Panel::new(panel.width);
    rule.say(
        &say!(context.words, "the-rule", rule = context.words.short_rule(context.kind)),
        context.theme.faint,
    );
    if panel.height() + rule.height() <= height.into() {
        panel.append(rule);
    }
}

/// Draws a side panel, and at its foot an aside and the rule as far as they fit. There they never move.
pub fn close_panel(context: &Context, buffer: &mut Buffer, area: Rect, panel: Panel, aside: Option<Panel>) {
    let room = usize::from(area.height).saturating_sub(panel.height() + 2);
    let mut foot = aside.filter(|aside| aside.height() <= room).unwrap_or(Panel::new(panel.width));
    foot.end_paragraph(room as u16);
    say_rule(context, &mut foot, room as u16);
    let height = foot.height() as u16;
    panel.draw(buffer, area);
    foot.draw(buffer, Rect { y: area.bottom().saturating_sub(height + 1), height, ..area });
}

const GUTTER: u16 = 3;
const LEAST_PANEL_WIDTH: u16 = 28;
pub struct Split {
    /// An index into the sizes that were offered.
    pub size: usize,
    /// The part of the wanted zoom that those sizes allow.
    pub zoom: i8,
    pub picture: Rect,
    pub panel: Rect,
}

/// `sizes` are the grid's widths and heights, from the smallest.
pub fn split(context: &Context, area: Rect, sizes: &[(i32, i32)]) -> Split {
    // The chosen size, the zoom that leads to it, and as much of it as has room.
    let choose = |fit: (u16, u16), room: (u16, u16)| {
        let fits = |&(width, height): &(i32, i32)| width <= fit.0.into() && height <= fit.1.into();
        let (size, zoom) = zoomed(sizes.iter().rposition(fits).unwrap_or(0), sizes.len(), context.zoom);
        (size, zoom, sizes[size].0.min(room.0.into()) as u16, sizes[size].1.min(room.1.into()) as u16)
    };
    if context.audience == Audience::Paper {
        let (size, zoom, width, height) = choose(ON_PAPER, (area.width, area.height));
        return Split { size, zoom, picture: Rect { width, height, ..area }, panel: Rect::ZERO };
    }
    let most_width = area.width.saturating_sub(LEAST_PANEL_WIDTH + GUTTER);
    if area.width < 64 || sizes[0].0 > most_width.into() {
        let room = (area.width, area.height.saturating_sub((area.height / 5).clamp(3, 8)));
        let (size, zoom, width, height) = choose(room, room);
        let [picture, panel] =
            Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(area);
        let picture = picture.centered_horizontally(Constraint::Length(width));
        return Split { size, zoom, picture, panel: super::inset(panel) };
    }
    let panel_width = (area.width * 9 / 20).min(area.width - 50).clamp(LEAST_PANEL_WIDTH, 76);
    let fit = (area.width - panel_width - GUTTER, area.height);
    let (size, zoom, width, height) = choose(fit, (most_width, area.height));
    let spare = area.width - width - GUTTER;
    let margin = (spare.saturating_sub(96) / 2 + 1 + area.width / 100).min(spare.saturating_sub(panel_width));
    let picture = Rect::new(area.x + margin, area.y + (area.height - height) / 2, width, height);
    let top = area.y + (area.height / 12).min(picture.y + 1 - area.y);
    let panel = Rect::new(picture.right() + GUTTER, top, spare - margin - 1, area.bottom() - top);
    Split { size, zoom, picture, panel }
}
