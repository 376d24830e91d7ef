//! The presenter's own window: this step's answer and notes, the next step, and the time.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::panel::{Panel, clipped};
use super::theme::Theme;
use super::verdict_label::VerdictLabel;
use super::{Context, chrome, inset};
use crate::app::commands::{Key, QUIT};
use crate::app::lesson::clock::Moment;
use crate::app::lesson::{Prompter, StandIn, Time};
use crate::app::settings::ThemeName;
use crate::notation::lesson::TextKey;
use crate::wording::{Words, capitalised, say};

/// Longer lines are hard to read at a glance.
const WIDEST: u16 = 100;

/// Draws the presenter's window. Returns the scroll position, limited to what the text allows.
pub fn draw_prompter(
    prompter: &Prompter,
    words: &Words,
    theme: ThemeName,
    now: Moment,
    buffer: &mut Buffer,
) -> usize {
    let theme = &Theme::named(theme);
    let area = buffer.area;
    let context = &Context::plain(words, theme);
    if !super::prepare(context, buffer) {
        return prompter.scroll;
    }
    let index = prompter.index();
    let steps = &prompter.lesson.steps;
    let language = words.language.code();
    let title = clipped(&steps[index].one_line(TextKey::Title, language), usize::from(area.width / 2));
    let Prompter { lesson, chosen, .. } = prompter;
    let name = words.with_minutes(lesson.title.one_line(language), chosen.minutes(lesson, ..));
    let place =
        format!("  {}", say!(words, "place", number = (index + 1), count = (chosen.last(lesson) + 1)));
    chrome::draw_top(
        context,
        buffer,
        area,
        &Line::styled(format!(" {title} "), theme.pointer()),
        &name,
        place,
    );

    let foot = foot(context, prompter, now, inset(area).width);
    let foot_rows = (foot.height() as u16).min(area.height / 2);
    foot.draw(buffer, Rect { y: area.bottom() - foot_rows, height: foot_rows, ..inset(area) });
    let room = Rect { y: area.y + 1, height: area.height - 1 - foot_rows, ..inset(area) };
    let mut body = body(context, prompter, room.width.min(WIDEST));
    let scroll = prompter.scroll.min(body.height().saturating_sub(room.height.into()));
    body.scroll(scroll, room.height.into(), &say!(words, "notes-more"), theme.pointer());
    body.draw(buffer, room);
    scroll
}

fn body(context: &Context, prompter: &Prompter, width: u16) -> Panel {
    let Context { words, theme, .. } = *context;
    let mut panel = Panel::new(width);
    let index = prompter.index();
    let language = words.language.code();
    let step = &prompter.lesson.steps[index];
    let say_if_any = |panel: &mut Panel, text: String, style| {
        if !text.is_empty() {
            panel.say(&text, style);
        }
    };
    say_if_any(&mut panel, step.prose(TextKey::Question, language), theme.pointer());
    say_if_any(&mut panel, step.prose(TextKey::Caption, language), theme.text);

    if step.hides_answer() || step.answer.is_some() {
        let heading = match prompter.progress.as_ref().map(|progress| progress.clicks_to_answer) {
            Some(0) => say!(words, "answer-on-show"),
            clicks => say!(words, "answer-to-come", clicks = clicks.unwrap_or(0)),
        };
        let judged = step.puzzle().filter(|_| step.question.is_none());
        let verdict = match step.correct.map(StandIn::Correct) {
            Some(correct) => VerdictLabel::of(&Context { stand_in: Some(&correct), ..*context }, None),
            None => {
                judged.and_then(|it| VerdictLabel::of(&Context { kind: it.kind(), ..*context }, it.holds()))
            }
        };
        panel.gap();
        panel.flow([Span::styled(heading, theme.pointer())].into_iter().chain(verdict.map(|it| it.label())));
        let answer = step.answer.as_ref().map(|answer| answer.get(language));
        let reason = || judged.map(|puzzle| capitalised(&puzzle.explanation(words)));
        say_if_any(&mut panel, answer.or_else(reason).unwrap_or_default(), theme.text);
    }

    panel.gap();
    match &step.notes {
        Some(notes) => panel.say(&notes.get(language), theme.strong),
        None => panel.say(&say!(words, "no-notes"), theme.faint),
    }

    panel.gap();
    match prompter.chosen.after(index, &prompter.lesson) {
        Some(index) => {
            let next = &prompter.lesson.steps[index];
            let title = next.one_line(TextKey::Title, language);
            panel.say(&say!(words, "next-step", step = (index + 1), title = title), theme.pointer());
            let preview =
                [TextKey::Question, TextKey::Caption].into_iter().find(|&it| next.text(it).is_some());
            let preview =
                clipped(&next.one_line(preview.unwrap_or(TextKey::Text), language), 2 * usize::from(width));
            say_if_any(&mut panel, preview, theme.text);
        }
        None => panel.say(&say!(words, "no-next-step"), theme.pointer()),
    }
    panel
}

fn foot(context: &Context, prompter: &Prompter, now: Moment, width: u16) -> Panel {
    let Context { words, theme, .. } = *context;
    let mut panel = Panel::new(width);
    if let Some(warning) = &prompter.warning {
        panel.say(&format!("! {warning}"), theme.bad);
    }
    let state = match prompter.times(now) {
        Some([lesson, step]) => {
            vec![
                time(context, say!(words, "time-spent"), lesson),
                time(context, say!(words, "time-on-step"), step),
            ]
        }
        None => vec![Span::raw(say!(words, "lesson-not-running") + " ")],
    };
    let key = Key::name_all([QUIT[0]], words);
    let quit = [Span::styled(key, theme.pointer()), Span::raw(say!(words, "hint-quit"))];
    panel.flow(state.into_iter().chain(quit));
    panel
}

fn time(context: &Context, name: String, Time { spent, planned }: Time) -> Span<'static> {
    let words = context.words;
    let theme = context.theme;
    match planned {
        0 => Span::styled(format!("{name} {}  ", say!(words, "minutes", count = spent)), theme.strong),
        _ => {
            let (sign, style) = if spent > planned { ("!", theme.bad) } else { (" ", theme.strong) };
            let minutes = say!(words, "minutes-of", spent = spent, planned = planned);
            Span::styled(format!("{name} {minutes}{sign} "), style)
        }
    }
}
