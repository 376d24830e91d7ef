//! A lesson, or puzzles to solve, as one HTML file to print: the worksheet, or its answer key.

mod booklet;
mod card;
mod figure;
#[cfg(test)]
mod tests;

use maud::{DOCTYPE, Markup, PreEscaped, html};

pub use booklet::{Exercise, MOST_EXERCISES, Pose, booklet};
pub use figure::{Figure, Ink, label, ruler};

use crate::app::commands::Role;
use crate::kinds::{Kind, with_kind};
use crate::notation::lesson::{Lesson, Step};
use crate::wording::{Wording, Words, say};
use card::Card;

/// A picture is a hundred times the size of its text, so a lesson within its own limit could exhaust memory.
pub const MOST_MEBIBYTES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    Worksheet,
    Key,
}

impl Edition {
    fn name(self, words: &Words) -> String {
        match self {
            Self::Worksheet => say!(words, "handout-worksheet"),
            Self::Key => say!(words, "handout-key"),
        }
    }
}

/// How a puzzle looks on paper.
pub trait Print: Wording {
    /// For a puzzle that is there to be solved, and not only judged.
    const EXERCISE: Option<Pose<Self>> = None;

    /// The rule in full, for a reader who has not seen the program.
    fn printed_rule(words: &Words) -> String;

    /// What the highlights in the key mean.
    fn legend(words: &Words) -> String;

    /// The puzzle as a question. It must be drawn without judging it, so that nothing depends on the verdict.
    fn posed(&self) -> Figure;

    /// The puzzle with its highlights, and with what the step's `then` command shows on screen.
    fn explained(&self, words: &Words, then: Option<Role>) -> Explained;
}

pub struct Explained {
    pub pictures: Vec<Figure>,
    pub reasons: Vec<String>,
}

/// `None` if it would be larger than `MOST_MEBIBYTES`.
pub fn handout(lesson: &Lesson, edition: Edition, words: &Words) -> Option<String> {
    let cards = cards(lesson, edition, words)?;
    let title = lesson.title.get(words.language.code());
    let style = match edition {
        Edition::Worksheet => include_str!("worksheet.css"),
        Edition::Key => include_str!("key.css"),
    };
    let body = html! {
        header {
            div { p.aside { (edition.name(words)) } h1 { (title) } }
            @if edition == Edition::Worksheet { p.aside.name { (say!(words, "handout-name")) } }
        }
        (rules(lesson, edition, words))
        main {
            @for row in rows(&cards) { div.row { @for card in row { (card.markup) } } "\n" }
            @if cards.is_empty() { p { (say!(words, "handout-no-questions")) } }
        }
    };
    Some(document(&title, edition, style, body, words)).filter(|page| page.len() <= MOST_MEBIBYTES << 20)
}

fn document(title: &str, edition: Edition, style: &str, body: Markup, words: &Words) -> String {
    let document = html! {
        (DOCTYPE)
        html lang=(words.language.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width";
                title { (title) " – " (edition.name(words)) }
                style { (PreEscaped(include_str!("page.css"))) (PreEscaped(style)) }
            }
            body { (body) }
        }
        "\n"
    };
    document.into_string()
}

/// The rules of the puzzles that occur in the lesson.
fn rules(lesson: &Lesson, edition: Edition, words: &Words) -> Markup {
    let occurs = |kind| lesson.steps.iter().filter_map(Step::puzzle).any(|puzzle| puzzle.kind() == kind);
    html! {
        dl {
            @for &kind in Kind::ALL.iter().filter(|&&kind| occurs(kind)) {
                dt { (words.tab(kind)) }
                dd {
                    (with_kind!(kind, |P| P::printed_rule(words)))
                    @if edition == Edition::Key { " " i { (with_kind!(kind, |P| P::legend(words))) } }
                }
            }
        }
    }
}

fn cards(lesson: &Lesson, edition: Edition, words: &Words) -> Option<Vec<Card>> {
    let (mut cards, mut questions, mut bytes) = (Vec::new(), 1.., 0);
    for (step_number, step) in (1..).zip(&lesson.steps) {
        let number = if card::is_question(step) { questions.next() } else { None };
        let card = match edition {
            // Such a puzzle is there for what its caption says, which may answer another step.
            Edition::Worksheet if number.is_none() && step.puzzle().is_some() => continue,
            Edition::Worksheet => card::posed(step, number, words),
            Edition::Key => card::explained(step, number, step_number, words),
        };
        bytes += card.markup.0.len();
        if bytes > MOST_MEBIBYTES << 20 {
            return None;
        }
        cards.push(card);
    }
    Some(cards)
}

/// Two narrow cards share a row. Browsers keep a row on one page more reliably than a cell of a grid.
fn rows(cards: &[Card]) -> impl Iterator<Item = &[Card]> {
    cards.chunk_by(|left, right| !left.is_wide && !right.is_wide).flat_map(|run| run.chunks(2))
}
