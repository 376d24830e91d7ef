//! A quiz: a lesson of fresh questions, and further rounds of it.

use super::{Guess, Origin, present, running};
use crate::app::overlay::{Item, Overlay, Picker};
use crate::app::{App, Outcome};
use crate::notation::kinds::Kind;
use crate::notation::lesson::{self, Change, Switch, TextKey};
use crate::practice::Pitfall;
use crate::practice::quiz::{Plan, Question, in_each, questions};
use crate::wording::{Language, Words, say};

pub const USUAL_COUNT: usize = 12;

pub struct Quiz {
    /// The plan of the last full round. A round on one's own mistakes keeps it, apart from the seed.
    plan: Plan,
    /// The pitfall that each question is about.
    pitfalls: Vec<Pitfall>,
}

/// A seed of four digits, which is short enough to read out to a room.
pub fn random_seed() -> u64 {
    fastrand::u64(1000..10_000)
}

/// The questions as the text of a lesson file, in all languages.
pub fn lesson_text(plan: &Plan, questions: &[Question]) -> String {
    let languages = &Language::ALL.map(Words::new);
    let texts_of = |Question { puzzle, pitfall, explanation }: &Question| {
        [
            (TextKey::Title, in_each(languages, |words| words.tab(puzzle.kind()))),
            (TextKey::Caption, in_each(languages, |words| words.full_question(puzzle.kind()))),
            (TextKey::Answer, explanation.clone()),
            (TextKey::Recap, in_each(languages, |words| pitfall.sentence(words))),
        ]
    };
    let texts: Vec<_> = questions.iter().map(texts_of).collect();
    let mut changes: Vec<_> = (0..questions.len()).map(Change::insert).collect();
    for (step, (Question { puzzle, .. }, texts)) in questions.iter().zip(&texts).enumerate() {
        changes.extend(texts.iter().map(|(text_key, text)| Change::Replace {
            step,
            text_key: *text_key,
            text,
        }));
        changes.push(Change::Switch { step, switch: Switch::Ask, is_on: true });
        changes.push(Change::Puzzle { step, puzzle });
    }
    // A round on chosen pitfalls has no seed in its title, as the seed alone would not reproduce it.
    let title = in_each(languages, |words| match plan.pitfalls[..] {
        [] => say!(words, "quiz-title", seed = plan.seed.to_string()),
        _ => say!(words, "quiz-retry-title"),
    });
    lesson::changed(&lesson::without_steps(&title), &changes).unwrap_or_default()
}

pub fn start(app: &mut App, plan: Plan) -> Outcome {
    start_round(app, &plan.clone(), plan)
}

fn start_round(app: &mut App, round: &Plan, plan: Plan) -> Outcome {
    let questions = questions(round);
    let pitfalls = questions.iter().map(|question| question.pitfall).collect();
    present(app, lesson_text(round, &questions), Origin::Quiz(Quiz { plan, pitfalls }))
}

/// Asks which puzzles the quiz should be about.
pub fn choose(app: &mut App) -> Outcome {
    let words = &app.words;
    let kinds: Vec<_> = [None].into_iter().chain(Kind::ALL.iter().copied().map(Some)).collect();
    let item = |kind: &Option<Kind>| match *kind {
        Some(kind) => Item::new(kind.name().into(), words.tab(kind), String::new()),
        None => Item::new("all".into(), say!(words, "all-puzzles"), String::new()),
    };
    let items = kinds.iter().map(item).collect();
    let choose = move |app: &mut App, index: usize, _: &str| {
        start(app, Plan { kind: kinds[index], seed: random_seed(), count: USUAL_COUNT, pitfalls: Vec::new() })
    };
    app.overlay = Some(Overlay::Picker(Picker::new(say!(words, "quiz"), items, choose)));
    Ok(())
}

pub fn is_quiz(app: &App) -> bool {
    app.presentation.as_ref().is_some_and(|presentation| matches!(presentation.origin, Origin::Quiz(_)))
}

/// Starts another round. After wrong answers, it is about the pitfalls of those questions.
pub fn again(app: &mut App, _: &str) -> Outcome {
    let presentation = running(app);
    let Origin::Quiz(quiz) = &presentation.origin else { return Ok(()) };
    let mut met = Vec::new();
    for (guess, pitfall) in presentation.guesses().into_iter().zip(&quiz.pitfalls) {
        if guess == Some(Guess::Wrong) && !met.contains(pitfall) {
            met.push(*pitfall);
        }
    }
    let plan = Plan { seed: quiz.plan.seed.wrapping_add(1), ..quiz.plan.clone() };
    if met.is_empty() {
        return start(app, plan);
    }
    let count = (3 * met.len()).min(USUAL_COUNT).max(met.len());
    start_round(app, &Plan { count, pitfalls: met, ..plan.clone() }, plan)
}
