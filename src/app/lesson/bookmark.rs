//! Remembering where a lesson was left, and resuming it there.

use super::clock::{Clock, LeftClock};
use super::{Presentation, running, travel};
use crate::app::{App, Outcome};
use crate::wording::say;

#[derive(Clone, Copy)]
pub struct Bookmark {
    pub index: usize,
    /// The lesson's clock when it was left. `None` if the stored settings have only the step.
    pub clock: Option<LeftClock>,
}

fn is_under_way(presentation: &Presentation) -> bool {
    !presentation.is_on_first_step() || presentation.step().countdown
}

/// Keeps the step on show and its clock for the next start.
pub(super) fn place(app: &mut App) {
    let Some(presentation) = &app.presentation else { return };
    let Some(name) = presentation.name() else { return };
    if is_under_way(presentation) {
        app.preferences.places.insert(name.clone(), presentation.index + 1);
        app.preferences.clocks.insert(name, LeftClock::of(presentation.clock));
    } else {
        app.preferences.places.remove(&name);
        app.preferences.clocks.remove(&name);
    }
}

/// Updates the bookmark of a lesson that is about to end. A bookmark that is still on offer stays as it is.
pub fn note_leaving(app: &mut App) {
    let Some(presentation) = app.presentation.as_ref().filter(|it| is_under_way(it)) else { return };
    let name = presentation.name();
    // Only minutes are shown, so a program that ends just after a move has nothing more to write.
    let is_fresh =
        name.and_then(|name| app.preferences.clocks.get(&name)).is_some_and(|it| it.minutes_away() == 0);
    if !is_on_offer(app) && !is_fresh {
        place(app);
    }
}

pub(super) fn offer(app: &mut App) {
    let Some(presentation) = &mut app.presentation else { return };
    let Some(name) = presentation.name() else { return };
    let steps = 1..=presentation.lesson.steps.len();
    if let Some(&step) = app.preferences.places.get(&name).filter(|step| steps.contains(step)) {
        presentation.left_at =
            Some(Bookmark { index: step - 1, clock: app.preferences.clocks.get(&name).copied() });
        app.tell(say!(app.words, "left-at", step = step));
    }
}

/// Takes back the offer to resume, and its notice, unless the bookmark is still wanted.
pub(super) fn withdraw_unless(app: &mut App, is_wanted: impl Fn(Bookmark) -> bool) {
    if running(app).left_at.take_if(|bookmark| !is_wanted(*bookmark)).is_some() {
        app.notice = None;
    }
}

pub(super) fn is_on_offer(app: &App) -> bool {
    app.presentation.as_ref().is_some_and(|presentation| presentation.left_at.is_some())
}

pub(super) fn resume(app: &mut App, _: &str) -> Outcome {
    travel(app, |presentation| {
        let Some(Bookmark { index, clock }) = presentation.left_at.take() else { return };
        // Steps may have been deleted since the offer was made.
        let index = index.min(presentation.lesson.steps.len() - 1);
        presentation.start_step(index);
        // Drop a clock that began at a step which is now left out: it does not fit the planned minutes.
        let clock = clock
            .map(LeftClock::taken_up)
            .filter(|it| presentation.chosen.has(it.first_step.saturating_sub(1)));
        presentation.clock = clock.unwrap_or_else(|| Clock::start(index + 1));
    })
}
