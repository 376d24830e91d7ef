//! Handouts and pictures as text, for the command line and the editor alike.

use anyhow::{Context, Error, Result, bail, ensure};

use super::parallel::in_order;
use crate::app::commands::Role;
use crate::app::documents::Pages;
use crate::app::puzzles::{Sought, Workings, role_of_then};
use crate::app::task::Stop;
use crate::notation::kinds::{Puzzle, with_puzzle};
use crate::notation::lesson::{Lesson, Step};
use crate::notation::{Page, Titled};
use crate::view::handout::{
    Edition, Exercise, MOST_EXERCISES, MOST_MEBIBYTES, Print, booklet, handout, picture,
};
use crate::wording::{Words, say};

/// Enough for the pictures of a few hundred of the largest grids.
const MOST_BOOKLET_MEBIBYTES: usize = 256;

pub struct Printed {
    pub text: String,
    pub warnings: Vec<String>,
}

/// A lesson's handout. `steps` count from 1, and `source` is the lesson's name in error messages.
pub fn of_lesson(
    words: &Words,
    source: &str,
    lesson: &Lesson,
    steps: &[usize],
    edition: Edition,
) -> Result<Printed> {
    let workings = steps.iter().map(|number| workings_of_step(&lesson.steps[number - 1], edition));
    let text = handout(lesson, steps, workings, edition, words)
        .with_context(|| say!(words, "handout-too-large", source = source, limit = MOST_MEBIBYTES))?;
    Ok(Printed { text, warnings: Vec::new() })
}

fn workings_of_step(step: &Step, edition: Edition) -> Workings {
    let Some(puzzle) = step.puzzle() else { return Workings::default() };
    let shows_more = edition != Edition::Worksheet && role_of_then(step) == Some(Role::ShowMore);
    let sought = if shows_more { Sought::ReasonsAndMore } else { Sought::Reasons };
    Workings::of(puzzle, sought, &|| false)
}

/// One puzzle as an SVG file.
pub fn picture_of(page: &Page, edition: Edition, words: &Words, stop: Stop) -> Result<String> {
    picture(page, &workings_alone(&page.puzzle, edition, stop), edition, words).map_err(Error::msg)
}

/// The workings of a puzzle outside a lesson. A worksheet shows no answer, so it needs none.
fn workings_alone(puzzle: &Puzzle, edition: Edition, stop: Stop) -> Workings {
    match edition {
        Edition::Worksheet => Workings::default(),
        Edition::Key | Edition::Script => Workings::of(puzzle, Sought::Answer, stop),
    }
}

pub struct Booklet {
    pub title: String,
    pub pages: Pages,
    pub edition: Edition,
    pub per_page: Option<usize>,
}

impl Booklet {
    /// Prepares the puzzles on all cores. `stop` is called again and again, with the number of finished
    /// puzzles.
    pub fn print(&self, words: &Words, stop: impl Fn(usize) -> bool) -> Result<Printed> {
        let count = self.pages.len();
        ensure!(
            count <= MOST_EXERCISES,
            say!(words, "handout-too-many", count = count, limit = MOST_EXERCISES)
        );
        let is_to_solve = |page: &Page| with_puzzle!(&page.puzzle, |it| it.is_to_solve());
        // If one puzzle cannot be set for solving, all ask for a verdict. Asking it of that one alone would
        // give the answer away.
        let first_to_judge = self.pages.iter().position(|page| !is_to_solve(page));
        let pose = |Page { title, puzzle }: &Page, stop: Stop| {
            let workings = match first_to_judge {
                Some(_) => workings_alone(puzzle, self.edition, stop),
                None => Workings::of(puzzle, Sought::Rating, stop),
            };
            let exercise = with_puzzle!(puzzle, |it, workings = [&workings]| match first_to_judge {
                Some(_) => Exercise::to_judge(it, workings, self.edition, words),
                None => it.exercise(workings, self.edition, words),
            });
            Titled { title: title.clone(), puzzle: exercise }
        };
        let mut exercises = Vec::new();
        let mut bytes = 0;
        in_order(self.pages.iter(), pose, |done| {
            bytes += done.as_ref().map_or(0, |page| page.puzzle.bytes());
            exercises.extend(done);
            if bytes > MOST_BOOKLET_MEBIBYTES << 20 {
                bail!(say!(words, "booklet-too-large", limit = MOST_BOOKLET_MEBIBYTES));
            }
            ensure!(!stop(exercises.len()), say!(words, "cancelled"));
            Ok(())
        })?;
        let warnings = (1_usize..).zip(&exercises).filter_map(|(number, page)| {
            Some(say!(words, "handout-unsound", number = number, rating = page.puzzle.flaw.as_deref()?))
        });
        let mixed = first_to_judge.filter(|_| self.pages.iter().any(is_to_solve)).map(|index| {
            say!(words, "handout-mixed", number = (index + 1), question = words.question(self.pages.kind()))
        });
        let text = booklet(&self.title, &exercises, self.per_page, self.edition, words);
        Ok(Printed { text, warnings: mixed.into_iter().chain(warnings).collect() })
    }
}
