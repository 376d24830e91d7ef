//! Where somebody's program went wrong, as a lesson of a step or two.

use std::sync::Arc;

use super::{Origin, Presentation, running, unsaved};
use crate::app::task::{self, Stop};
use crate::app::{App, Outcome};
use crate::notation::kinds::Puzzle;
use crate::notation::lesson::{self, Change, Lesson, Text, TextKey, read_lesson};
use crate::wording::say;

/// One step of a finding about the judged program.
pub struct Exhibit {
    /// The verdict on the program in a word or two, for large type.
    pub headline: String,
    pub caption: String,
    pub evidence: Evidence,
}

impl Exhibit {
    pub fn text(text: String) -> Self {
        Self { headline: String::new(), caption: String::new(), evidence: Evidence::Text(text) }
    }
}

pub enum Evidence {
    /// A puzzle that the program fails on.
    Puzzle(Puzzle),
    Text(String),
}

/// The steps that `judge --show` presents. At least one is a text, because a puzzle may be too large to show.
pub type Finding = Vec<Exhibit>;

/// Runs the program again.
pub type Retry = Arc<dyn Fn(Stop) -> Finding + Send + Sync>;

pub fn show_finding(app: &mut App, finding: Finding, retry: Retry) -> Outcome {
    let mut text = lesson::without_steps(&Text::Once(say!(app.words, "finding-title")));
    let mut step = 0;
    for Exhibit { headline, caption, evidence } in finding {
        let [headline, caption] = [headline, caption].map(Text::Once);
        let mut changes = vec![
            Change::insert(step),
            Change::Replace { step, text_key: TextKey::Title, text: &headline },
            Change::Replace { step, text_key: TextKey::Caption, text: &caption },
        ];
        let details;
        changes.push(match &evidence {
            Evidence::Puzzle(puzzle) => Change::Puzzle { step, puzzle },
            Evidence::Text(text) => {
                details = Text::Once(text.clone());
                Change::Replace { step, text_key: TextKey::Text, text: &details }
            }
        });
        // A step that cannot be read back is left out: the judge tries puzzles too large for the editor.
        if let Some(longer) = lesson::changed(&text, &changes).filter(|it| read_lesson(it).is_ok()) {
            text = longer;
            step += 1;
        }
    }
    let lesson: Lesson = read_lesson(&text).map_err(|error| app.words.cause(&error.cause))?;
    let presentation = Presentation::new(lesson, text, Origin::Finding(retry), app.words.language);
    unsaved::replace_lesson(app, Some(presentation));
    app.arrive();
    Ok(())
}

pub fn shows_finding(app: &App) -> bool {
    app.presentation.as_ref().is_some_and(|presentation| matches!(presentation.origin, Origin::Finding(_)))
}

pub fn rerun(app: &mut App, _: &str) -> Outcome {
    let Origin::Finding(retry) = &running(app).origin else { return Ok(()) };
    let running = retry.clone();
    let kept = retry.clone();
    let take = move |app: &mut App, finding| match show_finding(app, finding, kept.clone()) {
        Ok(()) => app.tell(say!(app.words, "ran-again")),
        Err(reason) => app.warn(reason),
    };
    task::wait_for(app, say!(app.words, "running-again"), move |stop| running(stop), take);
    Ok(())
}
