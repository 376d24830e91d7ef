//! The verdict: a label of one line, or on a slide a headline, in large type where the picture is large too.

use ratatui::style::{Modifier, Style};
use ratatui::text::Span;

use super::banner::{self, banner};
use super::font::HEADLINE;
use super::panel::Panel;
use super::{Audience, Context};
use crate::app::lesson::StandIn;
use crate::wording::say;

/// How large a verdict the picture beside it can carry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prominence {
    /// Large type would dwarf the picture, such as a board with digits in the terminal's own font.
    Small,
    Large,
}

pub struct VerdictLabel {
    pub text: String,
    fill: Style,
    /// The style for large type, whose strokes are broad enough without a fill.
    ink: Style,
}

impl VerdictLabel {
    /// The verdict in its fixed words, or the question that stands in for it.
    ///
    /// `holds` is `None` where there is nothing to judge. The editor says so, and a slide has no verdict then.
    pub fn of(context: &Context, holds: Option<bool>) -> Option<Self> {
        let Context { words, theme, kind, audience, .. } = *context;
        let (text, fill, ink) = match (context.stand_in, holds) {
            (Some(StandIn::Failure(failure)), _) => (failure.clone(), theme.conflict, theme.bad),
            // Neither yes nor no is good or bad, so both keep the colour of the question.
            (Some(StandIn::Choice), _) => (say!(words, "yes-or-no"), theme.cursor, theme.accent),
            (Some(&StandIn::Correct(is_yes)), _) => (words.yes_or_no(is_yes), theme.cursor, theme.accent),
            (Some(StandIn::Nothing), _) => return None,
            _ if context.answer.is_hidden() => (words.question(kind), theme.cursor, theme.accent),
            (_, Some(true)) => (words.verdict(kind, true), theme.agreement, theme.good),
            (_, Some(false)) => (words.verdict(kind, false), theme.conflict, theme.bad),
            (_, None) if audience != Audience::Editor => return None,
            (_, None) => {
                (say!(words, "unfinished"), theme.faint.add_modifier(Modifier::REVERSED), theme.faint)
            }
        };
        Some(Self { text, fill: fill.remove_modifier(Modifier::UNDERLINED), ink })
    }

    pub fn label(&self) -> Span<'static> {
        Span::styled(format!(" {} ", self.text), self.fill)
    }

    /// The verdict below a row that looks empty: a label in the editor, a banner or large type on a slide.
    pub fn headline(&self, context: &Context, prominence: Prominence, width: u16, height: u16) -> Panel {
        let mut panel = Panel::new(width);
        // The author's question is what should draw the eye.
        let is_large = prominence == Prominence::Large && context.stand_in != Some(&StandIn::Choice);
        if is_large && large_width(context, width, height).is_some() {
            panel.say(&self.text, context.theme.unseen());
            panel.say_in(HEADLINE, &self.text, self.ink);
            return panel;
        }
        panel.gap();
        match context.audience {
            Audience::Room => panel.append(self.banner(context, width, height.saturating_sub(1).into())),
            _ => panel.flow([self.label()]),
        }
        panel
    }

    pub fn banner(&self, context: &Context, width: u16, most_rows: usize) -> Panel {
        banner(context, &self.text, self.fill, width, most_rows)
    }
}

/// The columns kept for a headline. They suit all that it could say, so that its width gives nothing away and
/// moves nothing.
pub fn headline_width(context: &Context, width: u16, height: u16) -> u16 {
    let longest_label = || {
        all_texts(context)
            .iter()
            .map(|text| text.chars().count() + 2 * banner::MOST_MARGIN)
            .max()
            .unwrap_or(0)
    };
    large_width(context, width, height).unwrap_or_else(|| longest_label() as u16)
}

fn all_texts(&Context { words, kind, stand_in, .. }: &Context) -> Vec<String> {
    match stand_in {
        Some(StandIn::Failure(failure)) => vec![failure.clone()],
        Some(_) => vec![say!(words, "yes-or-no"), words.yes_or_no(true), words.yes_or_no(false)],
        None => vec![words.question(kind), words.verdict(kind, true), words.verdict(kind, false)],
    }
}

/// Whether large type would be taller than a picture.
pub fn outgrows(context: &Context, width: u16, picture_height: u16) -> bool {
    large_size(context, width).is_some_and(|(_, rows)| rows > picture_height)
}

fn large_width(context: &Context, width: u16, height: u16) -> Option<u16> {
    large_size(context, width).filter(|&(_, rows)| rows < height).map(|(widest, _)| widest)
}

/// The columns and rows that a headline needs in large type, whatever it says.
/// `None` if this is no slide, if large type cannot be shown, or if a text does not fit `width`.
fn large_size(context: &Context, width: u16) -> Option<(u16, u16)> {
    if context.audience != Audience::Room || !context.has_block_elements {
        return None;
    }
    let font = HEADLINE;
    let texts = Vec::from_iter(all_texts(context).iter().map(|text| font.wrap(text, width)));
    let widest = texts.iter().flatten().map(|line| font.width(line)).max()?;
    let rows = texts.iter().map(Vec::len).max()? as i32 * font.height();
    (widest <= width.into()).then_some((widest as u16, rows as u16))
}
