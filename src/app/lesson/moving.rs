//! Going from stage to stage and from step to step.

use super::clock::LeftClock;
use super::{ChosenSteps, Presentation, bookmark, has_file, running, show_stage, unsaved, writing};
use crate::app::documents::{StepName, index_of};
use crate::app::overlay::{Item, ListKeys, Overlay, Picker};
use crate::app::{App, Outcome};
use crate::notation::kinds::Kind;
use crate::notation::lesson::{Step, TextKey};
use crate::wording::say;

/// The list of steps has no editing keys if the lesson has no file to write changes to.
const NO_KEYS: &ListKeys = &ListKeys { list, keys: &[] };

/// Moves within the lesson, and remembers the place for the next start.
pub(super) fn travel(app: &mut App, way: impl FnOnce(&mut Presentation)) -> Outcome {
    let presentation = running(app);
    way(presentation);
    presentation.left_at.take_if(|bookmark| bookmark.index < presentation.index);
    bookmark::place(app);
    show_stage(app);
    Ok(())
}

fn turn_page(app: &mut App, by: isize) -> bool {
    app.presentation.as_mut().is_some_and(|presentation| presentation.turn_page(by, &app.words, app.window))
}

pub(super) fn next(app: &mut App, _: &str) -> Outcome {
    if turn_page(app, 1) {
        return Ok(());
    }
    if running(app).is_at_end() {
        app.tell(say!(app.words, "lesson-end"));
        return Ok(());
    }
    travel(app, Presentation::forward)
}

pub(super) fn previous(app: &mut App, _: &str) -> Outcome {
    if turn_page(app, -1) { Ok(()) } else { travel(app, Presentation::back) }
}

fn jump(app: &mut App, index: usize) -> Outcome {
    travel(app, |presentation| presentation.start_step(index))
}

fn ensure_chosen(app: &mut App, index: usize) -> Outcome {
    if running(app).chosen.has(index) {
        Ok(())
    } else {
        Err(say!(app.words, "step-left-out", step = (index + 1)))
    }
}

pub(super) fn go(app: &mut App, number: &str) -> Outcome {
    let count = running(app).lesson.steps.len();
    let index = index_of(&app.words, number, count)?;
    ensure_chosen(app, index)?;
    jump(app, index)
}

/// Presents only the steps with these numbers, as `--steps` asks.
pub fn present_only(app: &mut App, numbers: &[usize]) {
    let presentation = running(app);
    let chosen = ChosenSteps::only(numbers, &presentation.lesson);
    let first = chosen.first(&presentation.lesson);
    presentation.chosen = chosen.clone();
    presentation.begin_with(first);
    bookmark::withdraw_unless(app, |it| chosen.has(it.index));
    show_stage(app);
}

/// Starts the lesson at the step with this number. That withdraws the offer to resume, unless the lesson was
/// left recently at this step or a later one: the presenter has then probably just repeated the command.
pub fn start_at(app: &mut App, number: usize) -> Outcome {
    let Some(presentation) = &app.presentation else { return Ok(()) };
    let index = app.words.step_index(&presentation.lesson, number)?;
    ensure_chosen(app, index)?;
    bookmark::withdraw_unless(app, |it| it.index >= index && it.clock.is_some_and(LeftClock::is_running));
    travel(app, |presentation| presentation.begin_with(index))
}

/// Whether a step belongs to the lesson on show.
pub fn presents(app: &App, step: &StepName) -> bool {
    app.presentation.as_ref().is_some_and(|presentation| presentation.is_lesson_of(step))
}

/// Goes to the step that a puzzle has come from, if it is in this lesson and still has a puzzle of that kind.
pub fn return_to(app: &mut App, step: &StepName, kind: Kind) -> Outcome {
    let index = running(app).find(step);
    let puzzle = running(app).lesson.steps[index].puzzle();
    let fits = puzzle.is_some_and(|puzzle| puzzle.kind() == kind);
    if fits && presents(app, step) { jump(app, index) } else { Ok(()) }
}

pub(super) fn go_to_first(app: &mut App, _: &str) -> Outcome {
    travel(app, |it| it.start_step(it.chosen.first(&it.lesson)))
}

pub(super) fn go_to_last(app: &mut App, _: &str) -> Outcome {
    travel(app, |it| it.start_step(it.chosen.last(&it.lesson)))
}

pub(super) fn go_to_part(app: &mut App, by: isize) -> Outcome {
    let index = running(app).neighbouring_part(by);
    jump(app, index)
}

pub(super) fn list(app: &mut App, _: &str) -> Outcome {
    let Some(presentation) = &app.presentation else { return Ok(()) };
    let words = &app.words;
    let unsaved = unsaved::puzzles(app);
    let item = |(index, step): (usize, &Step)| {
        // The audience sees this list too, so a step that is a solution shows only its title.
        let text_keys = if step.solution {
            &[TextKey::Title][..]
        } else {
            &[TextKey::Title, TextKey::Question, TextKey::Caption, TextKey::Text]
        };
        let texts = text_keys.iter().filter_map(|&text_key| step.text(text_key));
        let texts: Vec<_> = texts.map(|text| text.one_line(words.language.code())).collect();
        let kind = step.puzzle().map_or_else(|| say!(words, "text-step"), |puzzle| words.tab(puzzle.kind()));
        let kind = words.with_minutes(kind, step.minutes.unwrap_or(0).into());
        let note = if unsaved.contains_key(&index) { say!(words, "unsaved") } else { kind };
        Item::new((index + 1).to_string(), texts.join(" · "), note)
    };
    let Presentation { chosen, lesson, .. } = presentation;
    let indexes = Vec::from_iter(chosen.of(lesson).map(|(index, _)| index));
    let selected = indexes.partition_point(|&index| index < presentation.index);
    let title = words.with_minutes(say!(words, "steps"), chosen.minutes(lesson, ..));
    let picker =
        Picker::new(title, chosen.of(lesson).map(item).collect(), move |app, nth, _| jump(app, indexes[nth]));
    let keys = if has_file(app) { writing::LIST_KEYS } else { NO_KEYS };
    app.overlay = Some(Overlay::Picker(picker.with_keys(keys, selected)));
    Ok(())
}
