//! Handouts as text, for the command line and the editor alike.

use anyhow::{Context, Result, bail, ensure};

use super::parallel::in_order;
use crate::app::documents::Pages;
use crate::app::task::Stop;
use crate::notation::kinds::with_puzzle;
use crate::notation::lesson::Lesson;
use crate::notation::{Page, Titled};
use crate::view::handout::{Edition, Exercise, MOST_EXERCISES, MOST_MEBIBYTES, Print, booklet, handout};
use crate::wording::{Words, say};

/// The pictures of a few hundred of the largest grids.
const MOST_BOOKLET_MEBIBYTES: usize = 256;

pub struct Printed {
    pub text: String,
    pub warnings: Vec<String>,
}

/// `source` is what errors call the lesson.
pub fn of_lesson(
    words: &Words,
    source: &str,
    lesson: &Lesson,
    steps: &[usize],
    edition: Edition,
) -> Result<Printed> {
    let text = handout(lesson, steps, edition, words)
        .with_context(|| say!(words, "handout-too-large", source = source, limit = MOST_MEBIBYTES))?;
    Ok(Printed { text, warnings: Vec::new() })
}

pub struct Booklet {
    pub title: String,
    pub pages: Pages,
    pub edition: Edition,
    pub per_page: Option<usize>,
}

impl Booklet {
    /// Prepares the puzzles on all cores. `stop` is asked again and again, with the number of those that are done.
    pub fn print(&self, words: &Words, stop: impl Fn(usize) -> bool) -> Result<Printed> {
        let count = self.pages.len();
        ensure!(
            count <= MOST_EXERCISES,
            say!(words, "handout-too-many", count = count, limit = MOST_EXERCISES)
        );
        let is_to_solve = |page: &Page| with_puzzle!(&page.puzzle, |it| it.is_to_solve());
        // If only some were asked for their verdict, that would give it away.
        let first_to_judge = self.pages.iter().position(|page| !is_to_solve(page));
        let pose = |Page { title, puzzle }: &Page, stop: Stop| Titled {
            title: title.clone(),
            puzzle: with_puzzle!(puzzle, |it| match first_to_judge {
                Some(_) => Exercise::to_judge(it, self.edition, words, stop),
                None => it.exercise(self.edition, words, stop),
            }),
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
