//! The words beside a picture: the verdict, and paragraphs that are wrapped to fit.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Context;
use super::canvas::{Canvas, Patch, Scroll};
use super::font::Font;
use crate::app::Answer;
use crate::wording::say;

pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let options = textwrap::Options::new(usize::from(width).max(1))
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(Into::into).collect()
}

pub struct Panel {
    width: u16,
    lines: Vec<Line<'static>>,
}

impl Panel {
    pub fn new(width: u16) -> Self {
        Self { width, lines: Vec::new() }
    }

    pub fn height(&self) -> usize {
        self.lines.len()
    }

    pub fn say(&mut self, text: &str, style: Style) {
        self.lines.extend(wrap(text, self.width).into_iter().map(|line| Line::styled(line, style)));
    }

    /// A paragraph whose first words stand out.
    pub fn say_after(&mut self, lead: &str, style: Style, text: &str) {
        for line in wrap(&format!("{lead} {text}"), self.width).into_iter().enumerate() {
            self.lines.push(match line {
                (0, line) if line.starts_with(lead) => Line::from(vec![
                    Span::styled(lead.to_owned(), style),
                    Span::raw(line[lead.len()..].to_owned()),
                ]),
                (_, line) => Line::raw(line),
            });
        }
    }

    pub fn line(&mut self, line: Line<'static>) {
        self.lines.push(line);
    }

    pub fn gap(&mut self) {
        self.lines.push(Line::default());
    }

    pub fn append(&mut self, other: Self) {
        self.lines.extend(other.lines);
    }

    /// Too tall a panel gives up its gaps first, and then its end.
    pub fn draw(mut self, buffer: &mut Buffer, area: Rect) {
        if self.height() > area.height.into() {
            self.lines.retain(|line| line.width() > 0);
        }
        for (line, row) in self.lines.iter().zip(area.intersection(buffer.area).rows()) {
            buffer.set_line(row.x, row.y, line, row.width);
        }
    }
}

/// The verdict in its fixed words, or the question that stands in for it.
pub struct Headline {
    pub text: String,
    pub style: Style,
    /// For large type, which needs no fill.
    ink: Style,
}

impl Headline {
    /// `holds` is `None` where there is nothing to judge yet.
    pub fn new(context: &Context, holds: Option<bool>) -> Self {
        let (words, theme, kind) = (context.words, context.theme, context.app.kind());
        let (text, style, ink) = match (context.app.answer, holds) {
            (Answer::Hidden, _) => (words.question(kind), theme.pointer(), theme.pointer()),
            (_, Some(true)) => (words.verdict(kind, true), theme.agreement, theme.good),
            (_, Some(false)) => (words.verdict(kind, false), theme.conflict, theme.bad),
            (_, None) => (say!(words, "unfinished"), theme.strong, theme.strong),
        };
        Self { text, style, ink }
    }

    /// The largest font in which each of the tab's verdicts fits, so that the size gives nothing away.
    pub fn font(context: &Context, width: u16) -> Option<(Font, u16)> {
        let longest = context.words.verdict(context.app.kind(), false);
        let widths = [Font::Large, Font::Narrow].map(|font| (font, font.width(&longest) as u16));
        widths.into_iter().find(|&(_, needed)| needed <= width)
    }

    pub fn draw_large(&self, context: &Context, buffer: &mut Buffer, area: Rect, font: Font) {
        let font = if font.width(&self.text) > area.width.into() { Font::Narrow } else { font };
        let mut canvas = Canvas::new(buffer, area, Scroll::default(), context.theme);
        font.draw(&mut canvas, Patch::new(0, 0, font.width(&self.text), font.height()), &self.text, self.ink);
    }

    /// Starts a side panel: the verdict in large type where there is room, then in plain words.
    /// Returns the panel and the area that is left for it.
    pub fn open_panel(&self, context: &Context, buffer: &mut Buffer, mut area: Rect) -> (Panel, Rect) {
        if let Some((font, _)) = (area.height >= 26).then(|| Self::font(context, area.width)).flatten() {
            self.draw_large(context, buffer, area, font);
            let taken = font.height() as u16 + 1;
            (area.y, area.height) = (area.y + taken, area.height - taken);
        }
        area.width = area.width.min(72);
        let mut panel = Panel::new(area.width);
        panel.say_after(&self.text, self.style, "");
        if context.app.answer == Answer::Hidden {
            panel.say(&say!(context.words, "answer-hidden"), context.theme.text);
        }
        (panel, area)
    }

    /// Ends a side panel with the rule, if there is room for it.
    pub fn close_panel(context: &Context, buffer: &mut Buffer, area: Rect, mut panel: Panel) {
        let mut motto = Panel::new(area.width);
        motto.gap();
        motto.say(&context.words.short_rule(context.app.kind()), context.theme.faint);
        if panel.height() + motto.height() <= area.height.into() {
            panel.append(motto);
        }
        panel.draw(buffer, area);
    }
}
