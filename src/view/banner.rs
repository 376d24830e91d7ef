//! The verdict as a banner, and the side panel that begins with it.

use ratatui::style::{Modifier, Style};
use ratatui::text::Line;

use super::Context;
use super::font::Font;
use super::panel::Panel;
use crate::wording::say;

/// The columns left and right of the words on a banner.
const PADDING: u16 = 2;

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
