//! Answering a lesson's questions with yes or no, and the recap that follows its last step.

use super::{Origin, Presentation, Slide, Tone, running, travel};
use crate::app::{App, Outcome};
use crate::notation::lesson::TextKey;
use crate::wording::{Words, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Right,
    Wrong,
}

/// The right answer to the question on show. A puzzle that a "what if" has changed is no question.
fn right_answer(app: &App) -> Option<bool> {
    let presentation = app.presentation.as_ref().filter(|it| it.visit.answer.is_hidden())?;
    presentation.step().right_answer().filter(|_| !presentation.is_changed())
}

pub fn is_asking(app: &App) -> bool {
    right_answer(app).is_some()
}

/// Answers the question on show, and goes on. Only the first answer to a question counts.
pub fn guess(app: &mut App, holds: bool) -> Outcome {
    let guess = if right_answer(app) == Some(holds) { Guess::Right } else { Guess::Wrong };
    running(app).visit.guess.get_or_insert(guess);
    travel(app, Presentation::forward)
}

impl Presentation {
    pub(super) fn has_recap(&self) -> bool {
        self.guesses().iter().any(Option::is_some)
            || self.chosen.of(&self.lesson).any(|(_, step)| step.recap.is_some())
    }

    /// The recap's slide: the score, if any question was answered, and what to remember from each step that
    /// was not answered rightly, grouped by kind of puzzle.
    pub(super) fn recap(&self, words: &Words) -> Slide {
        let guesses = self.guesses();
        let mut lines = Vec::new();
        let mut steps = Vec::from_iter(self.chosen.of(&self.lesson));
        steps.sort_by_key(|(_, step)| step.recap.as_ref().and(step.puzzle()).map(|it| it.kind() as usize));
        for (index, step) in steps {
            let prose = |text_key| step.one_line(text_key, words.language.code());
            let line = match (guesses[index], &step.recap) {
                (Some(Guess::Right), _) | (None, None) => continue,
                (_, Some(_)) => prose(TextKey::Recap),
                (Some(Guess::Wrong), None) => {
                    let answered = step
                        .correct
                        .map(|it| format!("{} {}", prose(TextKey::Question), words.yes_or_no(it)));
                    let mut names = answered.into_iter().chain([TextKey::Title, TextKey::Caption].map(prose));
                    say!(
                        words,
                        "look-again",
                        step = (index + 1),
                        title = names.find(|it| !it.is_empty()).unwrap_or_default()
                    )
                }
            };
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        let right = guesses.iter().filter(|&&guess| guess == Some(Guess::Right)).count();
        let (title, caption) = match guesses.iter().flatten().count() {
            0 => (say!(words, "recap"), String::new()),
            count if lines.is_empty() => {
                (say!(words, "score", right = right, count = count), say!(words, "no-mistake"))
            }
            count => (say!(words, "score", right = right, count = count), say!(words, "recap") + ":"),
        };
        let mut text: Vec<_> = lines.iter().map(|line| format!("• {line}")).collect();
        if let Origin::Quiz(_) = self.origin {
            let has_erred = guesses.contains(&Some(Guess::Wrong));
            let offer =
                if has_erred { say!(words, "offer-round-on-these") } else { say!(words, "offer-round") };
            text.extend([String::new(), offer]);
        }
        let text = Some(text.join("\n").trim_start().into());
        let captions = [caption.clone(), String::new()];
        Slide { title, caption: (Tone::Plain, caption), captions, text, ..Slide::default() }
    }
}
