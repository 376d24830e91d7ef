//! The puzzle on which somebody's program went wrong, as a lesson of one step.

use std::sync::Arc;

use super::{Origin, Presentation, running};
use crate::app::task::{self, Stop};
use crate::app::{App, Outcome};
use crate::kinds::Puzzle;
use crate::notation::lesson::{self, Change, Field};
use crate::notation::lesson::{Lesson, Text};
use crate::wording::say;

pub struct Finding {
    /// `None` if no puzzle is to blame.
    pub puzzle: Option<Puzzle>,
    /// What the program said, and what is right.
    pub said: String,
}

/// Runs the program again.
pub type Retry = Arc<dyn Fn(Stop) -> Finding + Send + Sync>;

pub fn show_finding(app: &mut App, Finding { puzzle, said }: Finding, retry: Retry) -> Outcome {
    let said = &Text::Once(said);
    let mut changes = vec![Change::insert(0)];
    match &puzzle {
        Some(puzzle) => changes.extend([
            Change::Replace { step: 0, field: Field::Caption, text: said },
            Change::Puzzle { step: 0, puzzle },
        ]),
        None => changes.push(Change::Replace { step: 0, field: Field::Text, text: said }),
    }
    let start = lesson::without_steps(&Text::Once(say!(app.words, "finding-title")));
    let text = lesson::changed(&start, &changes).unwrap_or_default();
    let lesson: Lesson = app.words.read_lesson(&text).map_err(|error| error.cause)?;
    app.presentation = Some(Presentation::new(lesson, text, Origin::Finding(retry), app.words.language));
    app.arrive();
    Ok(())
}

pub fn is_shown(app: &App) -> bool {
    app.presentation.as_ref().is_some_and(|presentation| matches!(presentation.origin, Origin::Finding(_)))
}

pub fn rerun(app: &mut App, _: &str) -> Outcome {
    let Origin::Finding(retry) = &running(app).origin else { return Ok(()) };
    let (running, kept) = (retry.clone(), retry.clone());
    let take = move |app: &mut App, finding| match show_finding(app, finding, kept.clone()) {
        Ok(()) => app.tell(say!(app.words, "ran-again")),
        Err(reason) => app.warn(reason),
    };
    task::wait_for(app, say!(app.words, "running-again"), move |stop| running(stop), take);
    Ok(())
}
