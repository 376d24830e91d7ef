//! A quiz: a lesson of fresh questions, the answers that a person gives, and their score.

use super::{Origin, Presentation, Slide, Tone, present_read, running, travel};
use crate::app::overlay::{Item, Overlay, Picker};
use crate::app::{App, Outcome};
use crate::kinds::Kind;
use crate::notation::lesson::{self, Change, Field, Switch};
use crate::practice::Pitfall;
use crate::practice::quiz::{Plan, Question, in_each, questions};
use crate::wording::{Language, Words, say};

pub const USUAL_COUNT: usize = 12;

pub struct Quiz {
    plan: Plan,
    questions: Vec<Question>,
    /// The first answer given to each question.
    guesses: Vec<Option<bool>>,
}

/// Short enough to read out to a room.
pub fn random_seed() -> u64 {
    fastrand::u64(1000..10_000)
}

/// The questions as the text of a lesson file, in all languages.
pub fn lesson_text(plan: &Plan, questions: &[Question]) -> String {
    let languages = Language::ALL.map(Words::new);
    let text = |say: &dyn Fn(&Words) -> String| in_each(&languages, say);
    let texts_of = |(number, question): (usize, &Question)| {
        [
            (Field::Title, text(&|words| say!(words, "question-title", number = number))),
            (Field::Caption, text(&|words| words.full_question(question.puzzle.kind()))),
            (Field::Answer, question.explanation.clone()),
        ]
    };
    let texts: Vec<_> = (1..).zip(questions).map(texts_of).collect();
    let mut changes: Vec<_> = (0..questions.len()).map(Change::insert).collect();
    for (step, (Question { puzzle, .. }, texts)) in questions.iter().zip(&texts).enumerate() {
        changes.extend(texts.iter().map(|(field, text)| Change::Replace { step, field: *field, text }));
        changes.extend([
            Change::Switch { step, switch: Switch::Ask, is_on: true },
            Change::Puzzle { step, puzzle },
        ]);
    }
    let title = text(&|words| say!(words, "quiz-title", seed = plan.seed.to_string()));
    lesson::changed(&lesson::without_steps(&title), &changes).unwrap_or_default()
}

pub fn start(app: &mut App, plan: Plan) -> Outcome {
    let questions = questions(&plan);
    let text = lesson_text(&plan, &questions);
    let mut lesson = app.words.read_lesson(&text).map_err(|error| error.cause)?;
    // The last screen is a step of text, which `add_results` fills in.
    let score =
        app.words.read_lesson("version = 3\ntitle = ''\n[[step]]\ntext = ''").map_err(|error| error.cause)?;
    lesson.steps.extend(score.steps);
    let guesses = vec![None; questions.len()];
    present_read(app, lesson, text, Origin::Quiz(Quiz { plan, questions, guesses }));
    Ok(())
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

fn is_quiz(app: &App) -> bool {
    app.presentation.as_ref().is_some_and(|presentation| matches!(presentation.origin, Origin::Quiz(_)))
}

pub fn is_asking(app: &App) -> bool {
    is_quiz(app) && !app.is_editing() && app.answer().is_hidden()
}

pub fn is_over(app: &App) -> bool {
    is_quiz(app) && !app.shows_puzzle()
}

pub fn guess(app: &mut App, holds: bool) -> Outcome {
    travel(app, |presentation| {
        // The answer is to the question as it was asked.
        presentation.reset();
        if let Origin::Quiz(quiz) = &mut presentation.origin {
            quiz.guesses[presentation.index].get_or_insert(holds);
        }
        presentation.forward();
    })
}

/// Another round, on the pitfalls that were met if there were any.
pub fn again(app: &mut App, _: &str) -> Outcome {
    let Origin::Quiz(quiz) = &running(app).origin else { return Ok(()) };
    let (Plan { kind, seed, count, .. }, pitfalls) = (&quiz.plan, quiz.pitfalls_met());
    let count =
        if pitfalls.is_empty() { *count } else { (3 * pitfalls.len()).min(USUAL_COUNT).max(pitfalls.len()) };
    let plan = Plan { kind: *kind, seed: seed.wrapping_add(1), count, pitfalls };
    start(app, plan)
}

impl Quiz {
    fn mistakes(&self) -> impl Iterator<Item = &Question> {
        let answered = self.questions.iter().zip(&self.guesses);
        answered
            .filter(|(question, guess)| **guess == question.puzzle.holds().map(|it| !it))
            .map(|(question, _)| question)
    }

    fn pitfalls_met(&self) -> Vec<Pitfall> {
        let mut met = Vec::new();
        for question in self.mistakes() {
            if !met.contains(&question.pitfall) {
                met.push(question.pitfall);
            }
        }
        met
    }

    /// Says how the person did: on a question that they have answered, and on the last screen.
    pub(super) fn add_results(&self, slide: &mut Slide, presentation: &Presentation, words: &Words) {
        let (index, count) = (presentation.index, self.questions.len());
        slide.place = (index < count).then_some((index + 1, count));
        let Some(question) = self.questions.get(index) else { return self.add_score(slide, words) };
        match self.guesses[index] {
            _ if !presentation.visit.is_answered() || presentation.is_changed() => {}
            Some(guess) if Some(guess) == question.puzzle.holds() => {
                slide.caption = (Tone::Right, say!(words, "guess-right"))
            }
            Some(_) => {
                let pitfall = question.pitfall.sentence(words);
                slide.caption = (Tone::Wrong, say!(words, "guess-wrong", pitfall = pitfall));
            }
            None => {}
        }
    }

    fn add_score(&self, slide: &mut Slide, words: &Words) {
        let (count, answered) = (self.questions.len(), self.guesses.iter().flatten().count());
        let (right, met) = (answered - self.mistakes().count(), self.pitfalls_met());
        slide.title = match answered {
            0 => say!(words, "quiz-end"),
            _ => say!(words, "score", right = right, count = answered),
        };
        let mut lines = Vec::new();
        if answered < count {
            lines.push(say!(words, "unanswered", count = (count - answered)));
        }
        if !met.is_empty() {
            lines.push(say!(words, "pitfalls-met"));
        } else if answered > 0 {
            lines.push(say!(words, "no-pitfall-met"));
        }
        lines.extend(met.iter().map(|pitfall| format!("• {}", pitfall.sentence(words))));
        slide.text = Some(lines.join("\n"));
        let offer =
            if met.is_empty() { say!(words, "offer-round") } else { say!(words, "offer-round-on-these") };
        slide.caption = (Tone::Aside, offer);
    }
}
