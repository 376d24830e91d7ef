//! The verdict and what is said about it, as a panel beside the picture or as a few lines above it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::panel::Panel;
use super::verdict_label::{Prominence, VerdictLabel};
use super::{Audience, Context};
use crate::wording::say;

/// The words of a sentence or two, each with its style.
type Remark = Vec<Span<'static>>;

#[derive(Clone, Copy)]
pub enum RemarksArea {
    /// A panel beside the picture. The puzzle's rule stands just above the row `foot`.
    Beside {
        area: Rect,
        foot: u16,
        verdict: Prominence,
    },
    Above(Rect),
}

pub struct Remarks<'a> {
    context: &'a Context<'a>,
    verdict: Option<VerdictLabel>,
    /// The most important first, as the end may be cut off. An empty one is a gap in a panel.
    remarks: Vec<Remark>,
    /// Tables that follow the remarks. They are drawn only in a panel beside the picture.
    pub tables: Vec<Panel>,
    /// The puzzle's rule. It stands at the foot of the editor's panel, if there is room.
    pub rule: String,
}

fn words(text: &str, style: Style) -> impl Iterator<Item = Span<'static>> {
    text.split_terminator(' ').map(move |word| Span::styled(word.to_owned(), style))
}

impl<'a> Remarks<'a> {
    pub fn new(context: &'a Context, verdict: Option<VerdictLabel>) -> Self {
        let mut remarks =
            Self { context, verdict, remarks: Vec::new(), tables: Vec::new(), rule: String::new() };
        if context.answer.is_hidden() && context.audience == Audience::Editor {
            remarks.say(&say!(context.words, "answer-hidden"));
        }
        remarks
    }

    pub fn is_empty(&self) -> bool {
        self.verdict.is_none() && self.remarks.iter().all(Remark::is_empty) && self.tables.is_empty()
    }

    pub fn say(&mut self, text: &str) {
        self.remarks.push(words(text, Style::new()).collect());
    }

    /// A remark whose first words stand out.
    pub fn say_after(&mut self, lead: &str, style: Style, text: &str) {
        self.remarks.push(words(lead, style).chain(words(text, Style::new())).collect());
    }

    pub fn gap(&mut self) {
        self.remarks.push(Remark::new());
    }

    pub fn draw(self, buffer: &mut Buffer, place: RemarksArea) {
        match place {
            RemarksArea::Beside { area, foot, verdict } => self.draw_beside(buffer, area, foot, verdict),
            RemarksArea::Above(area) => self.draw_above(buffer, area),
        }
    }

    fn draw_beside(self, buffer: &mut Buffer, area: Rect, foot: u16, prominence: Prominence) {
        let context = self.context;
        let mut below = Panel::new(area.width);
        below.gap();
        self.remarks.into_iter().for_each(|remark| below.flow(remark));
        for table in self.tables {
            below.gap();
            below.append(table);
        }
        let spare_rows = usize::from(area.height).saturating_sub(below.height());
        let mut panel = match self.verdict {
            Some(verdict) => verdict.headline(context, prominence, area.width, spare_rows as u16),
            None => Panel::new(area.width),
        };
        panel.append(below);
        if context.audience == Audience::Editor {
            let words = context.words;
            let mut rule = Panel::new(area.width);
            rule.say(&say!(words, "the-rule", rule = self.rule), context.theme.faint);
            let height = rule.height() as u16;
            if panel.height() + rule.height() < usize::from(foot - area.y) {
                rule.draw(buffer, Rect { y: foot - height, height, ..area });
            }
        }
        panel.draw(buffer, area);
    }

    /// The first remark follows the label, and each other one is a paragraph.
    fn into_paragraphs(mut self) -> Vec<Remark> {
        self.remarks.retain(|remark| !remark.is_empty());
        if let Some(verdict) = &self.verdict {
            let first = if self.remarks.is_empty() { Remark::new() } else { self.remarks.remove(0) };
            self.remarks.insert(0, [vec![verdict.label(), Span::raw("")], first].concat());
        }
        self.remarks
    }

    /// Draws each remark as a paragraph, or all as one if they would leave no gap above the picture.
    fn draw_above(self, buffer: &mut Buffer, area: Rect) {
        let paragraphs = self.into_paragraphs();
        let mut panel = flowed(&paragraphs, area.width);
        if panel.height() >= area.height.into() {
            panel = flowed(&[paragraphs.join(&Span::raw(""))], area.width);
        }
        panel.draw(buffer, area);
    }

    /// Starts each remark on a new line. The remarks use the `margin` at the top only if they need the room.
    /// If that is still too little, the last ones are left out.
    pub fn draw_in_lines(self, buffer: &mut Buffer, area: Rect, margin: u16) {
        let mut paragraphs = self.into_paragraphs();
        while paragraphs.len() > 1 && flowed(&paragraphs, area.width).height() > area.height.into() {
            paragraphs.pop();
        }
        let panel = flowed(&paragraphs, area.width);
        let margin = margin.min(area.height.saturating_sub(panel.height() as u16));
        panel.draw(buffer, Rect { y: area.y + margin, height: area.height - margin, ..area });
    }
}

fn flowed(paragraphs: &[Remark], width: u16) -> Panel {
    let mut panel = Panel::new(width);
    paragraphs.iter().for_each(|paragraph| panel.flow(paragraph.clone()));
    panel
}
