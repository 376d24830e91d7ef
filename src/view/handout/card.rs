//! One step of a lesson on paper.

use maud::{Markup, html};

use super::{Explained, Figure, Print};
use crate::app::commands;
use crate::kinds::with_puzzle;
use crate::notation::lesson::{Step, Text};
use crate::wording::{Words, say};

pub struct Card {
    pub markup: Markup,
    /// It needs a row to itself.
    pub is_wide: bool,
}

/// On paper, every puzzle that has a verdict is asked.
pub fn is_question(step: &Step) -> bool {
    step.ask || step.puzzle().is_some_and(|puzzle| puzzle.holds().is_some())
}

/// For the worksheet, with room to answer.
pub fn posed(step: &Step, number: Option<usize>, words: &Words) -> Card {
    // The title and caption of a puzzle that is not asked on screen often state its verdict.
    let is_safe = step.ask || step.puzzle().is_none();
    let safe = |text| prose(text, words).filter(|_| is_safe);
    let puzzle = step.puzzle();
    let response = html! {
        @if let Some(puzzle) = puzzle.filter(|puzzle| puzzle.holds().is_some()) {
            p.choice {
                b { (words.question(puzzle.kind())) }
                span.boxes { span { (say!(words, "handout-yes")) } " " span { (say!(words, "handout-no")) } }
            }
            p.aside { (say!(words, "handout-why")) }
        }
        // More lines than a card has room for. The style sheet cuts off the rest.
        @if number.is_some() { div.lines { @for _ in 0..8 { hr; } } }
    };
    let parts = Parts {
        number,
        title: safe(&step.title),
        after_title: html! {},
        caption: safe(&step.caption),
        pictures: Vec::from_iter(puzzle.map(|puzzle| with_puzzle!(puzzle, |it| it.posed()))),
        response,
    };
    parts.card(step, words)
}

/// For the key, with the verdict, the step's own answer and the reasons.
pub fn explained(step: &Step, number: Option<usize>, step_number: usize, words: &Words) -> Card {
    let Explained { pictures, reasons } = match step.puzzle() {
        Some(puzzle) => {
            let then = step.then.as_ref().and_then(|name| commands::own_named(puzzle.kind(), name));
            with_puzzle!(puzzle, |it| it.explained(words, then.map(|row| row.command.role)))
        }
        None => Explained { pictures: Vec::new(), reasons: Vec::new() },
    };
    let verdict = step.puzzle().and_then(|puzzle| Some(words.verdict(puzzle.kind(), puzzle.holds()?)));
    let after_title = html! {
        @if number != Some(step_number) { span.aside { (say!(words, "handout-step", number = step_number)) } }
        @if let Some(verdict) = verdict { " " span.verdict { (verdict) } }
    };
    let response = html! {
        @if let Some(answer) = prose(&step.answer, words) { p { (answer) } }
        @for reason in reasons { p.reason { (reason) } }
    };
    let parts = Parts {
        number,
        title: prose(&step.title, words),
        after_title,
        caption: prose(&step.caption, words),
        pictures,
        response,
    };
    parts.card(step, words)
}

fn prose(text: &Option<Text>, words: &Words) -> Option<String> {
    text.as_ref().map(|text| text.get(words.language.code())).filter(|text| !text.is_empty())
}

/// What differs between the two editions of a card.
struct Parts {
    number: Option<usize>,
    title: Option<String>,
    after_title: Markup,
    caption: Option<String>,
    pictures: Vec<Figure>,
    response: Markup,
}

impl Parts {
    fn card(self, step: &Step, words: &Words) -> Card {
        let title = self.title.or_else(|| Some(words.tab(step.puzzle()?.kind())));
        let markup = html! {
            article {
                h2 {
                    @if let Some(number) = self.number { span.number { (number) } " " }
                    span.title { (title.unwrap_or_default()) } " "
                    (self.after_title)
                }
                @if let Some(caption) = self.caption { p { (caption) } }
                div.body {
                    @if step.puzzle().is_some() { figure { @for picture in &self.pictures { (picture) } } }
                    @if let Some(text) = &step.text { pre { (text.indented(words.language.code())) } }
                    div.response { (self.response) }
                }
            }
        };
        Card { markup, is_wide: step.puzzle().is_none() || self.pictures.iter().any(Figure::is_wide) }
    }
}
