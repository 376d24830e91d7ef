//! One step of a lesson on paper.

use maud::{Markup, html};

use super::{Figure, Illustration, Print, choice};
use crate::app::commands::Role;
use crate::app::lesson::{Numbering, is_marked};
use crate::app::puzzles::{Workings, role_of_then};
use crate::notation::kinds::with_puzzle;
use crate::notation::lesson::{Step, TextKey};
use crate::wording::{Words, say};

pub struct Card {
    pub markup: Markup,
    /// Whether the card needs a row to itself.
    pub is_wide: bool,
    pub purpose: Purpose,
}

/// What a card is for, as far as that decides where the worksheet's pages end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// A card without a picture, such as an exercise.
    Task,
    /// A question about code beside a puzzle. After a task, it may give the solution away.
    FirstTry,
    Other,
}

/// The parts of a card. Each edition fills in its own.
pub struct CardParts<'a> {
    step: &'a Step,
    /// The step's number, as on its slide.
    number: usize,
    workings: Workings,
    words: &'a Words,
    title: String,
    after_title: Markup,
    caption: String,
    pictures: Vec<Figure>,
    /// An empty grid is drawn larger.
    is_to_write_in: bool,
    response: Markup,
}

impl<'a> CardParts<'a> {
    pub fn new(step: &'a Step, number: usize, workings: Workings, words: &'a Words) -> Self {
        let [title, caption] =
            [TextKey::Title, TextKey::Caption].map(|it| step.prose(it, words.language.code()));
        Self {
            step,
            number,
            workings,
            words,
            title,
            after_title: html! {},
            caption,
            pictures: Vec::new(),
            is_to_write_in: false,
            response: html! {},
        }
    }

    /// The step as a question, with room to answer.
    pub fn question(mut self) -> Card {
        let words = self.words;
        let puzzle = self.step.puzzle();
        let numbering = self.numbering();
        self.pictures.extend(puzzle.map(|puzzle| with_puzzle!(puzzle, |it| it.posed(numbering))));
        self.response = html! {
            @if let Some(question) = self.yes_or_no_question() {
                (choice(&question, words))
                p.aside { (say!(words, "handout-why")) }
            } @else {
                (self.own_question())
            }
            // More lines than a card has room for. The style sheet cuts off the rest.
            div.lines { @for _ in 0..8 { hr; } }
        };
        let is_about_code = puzzle.is_some() && self.step.text.is_some();
        let card = self.card();
        if is_about_code { Card { purpose: Purpose::FirstTry, ..card } } else { card }
    }

    /// A question for a puzzle that is not asked on screen. It has no title or caption, as those often state
    /// the verdict.
    pub fn bare_question(self) -> Card {
        Self { title: String::new(), caption: String::new(), ..self }.question()
    }

    /// A card that asks nothing: a text, or a puzzle that explains a rule.
    pub fn example(mut self) -> Card {
        self.explain(role_of_then(self.step).filter(|&role| role == Role::Labels));
        self.is_to_write_in = self.step.puzzle().is_some_and(|puzzle| *puzzle == puzzle.emptied());
        self.card()
    }

    pub fn answered(mut self) -> Card {
        self.response = self.answer();
        self.card()
    }

    pub fn with_notes(mut self) -> Card {
        let answer = self.answer();
        let notes = self.step.prose(TextKey::Notes, self.words.language.code());
        self.response = html! { (answer) @if !notes.is_empty() { p.notes { (notes) } } };
        self.after_title = html! {
            @if let Some(count) = self.step.minutes { span.aside { (say!(self.words, "minutes", count = count)) } }
            (self.after_title)
        };
        Card { is_wide: true, ..self.card() }
    }

    fn yes_or_no_question(&self) -> Option<String> {
        match &self.step.question {
            Some(question) => self.step.correct.map(|_| question.get(self.words.language.code())),
            None => {
                self.step.puzzle().filter(|it| it.holds().is_some()).map(|it| self.words.question(it.kind()))
            }
        }
    }

    fn own_question(&self) -> Markup {
        let question = self.step.question.as_ref().map(|it| it.get(self.words.language.code()));
        html! { @if let Some(question) = question { p { b { (question) } } } }
    }

    fn numbering(&self) -> Numbering {
        if self.step.from_zero { Numbering::FromZero } else { Numbering::FromOne }
    }

    /// Adds the verdict and the highlighted pictures to the card. Returns the reasons.
    /// A step with the author's own question gets only the pictures.
    fn explain(&mut self, then: Option<Role>) -> Vec<String> {
        let Some(puzzle) = self.step.puzzle() else { return Vec::new() };
        let words = self.words;
        let Illustration { pictures, reasons } = with_puzzle!(puzzle, |it, workings = [&self.workings]| it.explained(workings, words, self.numbering(), then));
        self.pictures = pictures;
        if self.step.question.is_some() {
            return Vec::new();
        }
        let verdict = puzzle.holds().map(|holds| words.verdict(puzzle.kind(), holds));
        self.after_title = html! { @if let Some(verdict) = verdict { " " span.verdict { (verdict) } } };
        // The reasons count cells from 1, which would not match a picture that counts from 0.
        if self.step.from_zero { Vec::new() } else { reasons }
    }

    /// Explains the puzzle in full, and returns the step's own answer with the reasons.
    fn answer(&mut self) -> Markup {
        let reasons = self.explain(role_of_then(self.step));
        let answer = self.step.prose(TextKey::Answer, self.words.language.code());
        html! {
            (self.own_question())
            @if let Some(correct) = self.step.correct { p.correct { (self.words.yes_or_no(correct)) } }
            @if !answer.is_empty() { p { (answer) } }
            @for reason in reasons { p.reason { (reason) } }
        }
    }

    fn card(self) -> Card {
        let Self { step, words, .. } = self;
        let tab = step.puzzle().filter(|_| self.title.is_empty()).map(|puzzle| words.tab(puzzle.kind()));
        let text = step.text.as_ref().map(|text| text.indented(words.language.code()));
        let markup = html! {
            article {
                h2 {
                    span.number { (self.number) } " "
                    span.title { (tab.unwrap_or(self.title)) } " "
                    (self.after_title)
                }
                @if !self.caption.is_empty() { p { (self.caption) } }
                div.body {
                    @if !self.pictures.is_empty() { figure class=[self.is_to_write_in.then_some("empty")] { @for picture in &self.pictures { (picture) } } }
                    @if let Some(text) = &text {
                        pre {
                            @for line in text.split_inclusive('\n') {
                                @if is_marked(line) { b { (line) } } @else { (line) }
                            }
                        }
                    }
                    div.response { (self.response) }
                }
            }
        };
        let purpose = if self.pictures.is_empty() { Purpose::Task } else { Purpose::Other };
        Card {
            markup,
            purpose,
            is_wide: text.is_some() || self.is_to_write_in || self.pictures.iter().any(Figure::is_wide),
        }
    }
}
