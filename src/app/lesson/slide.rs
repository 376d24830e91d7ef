//! The words of the step on show.

use std::mem;

use super::{Guess, Origin, Presentation};
use crate::app::Scene;
use crate::notation::lesson::{Step, TextKey};
use crate::notation::pattern;
use crate::wording::{Words, cells_named, say, wrap};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    /// The room is asked, and has not had the answer yet.
    Question,
    /// The program's words, in place of the lesson's.
    Aside,
}

/// How the rows and columns of a picture are numbered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Numbering {
    #[default]
    Off,
    FromOne,
    /// From 0, as a program counts.
    FromZero,
}

impl Numbering {
    pub fn first(self) -> usize {
        usize::from(self != Self::FromZero)
    }
}

/// What a slide shows in the place of its puzzle's verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StandIn {
    /// The headline which says that a judged program fails on the puzzle.
    Failure(String),
    /// The choice of yes or no, for the author's own question.
    Choice,
    /// The right answer to the author's own question.
    Correct(bool),
    /// Nothing, because the author's question has no right answer, or its turn has not come.
    Nothing,
}

#[derive(Default)]
pub struct Slide {
    pub title: String,
    /// The author's own question, or empty. It stays on the slide when its answer shows.
    pub question: String,
    pub caption: (Tone, String),
    /// The step's own caption and answer. Room is kept for the longer, so that the picture stays still.
    pub captions: [String; 2],
    /// Whether the caption is a question until the answer shows.
    pub is_caption_a_question: bool,
    /// The answer, once it is on show. The picture marks the cells or tiles that it names.
    pub answer: String,
    /// How the step's question was answered, once that is on show.
    pub guess: Option<Guess>,
    pub text: Option<String>,
    /// The page of a long text, from 0.
    pub page: usize,
    pub has_puzzle: bool,
    pub notes: String,
    pub minutes: Option<u16>,
    /// The minutes left of a countdown, rounded up.
    pub minutes_left: Option<u64>,
    /// The numbers of this step and of the last one. `None` for the recap, and for a finding of one step.
    pub place: Option<(usize, usize)>,
    pub numbering: Numbering,
    pub stand_in: Option<StandIn>,
    /// Whether the author's question has a yes or a no as its answer, on show or still to come.
    pub has_choice: bool,
}

impl Slide {
    /// The slide as it is when the step begins.
    pub fn of(step: &Step, language: &str) -> Self {
        let caption = step.prose(TextKey::Caption, language);
        let question = step.prose(TextKey::Question, language);
        let is_caption_a_question = step.hides_answer() && step.question.is_none();
        let numbering = match (step.from_zero, names_a_place(&caption) || names_a_place(&question)) {
            (true, _) => Numbering::FromZero,
            (false, true) => Numbering::FromOne,
            (false, false) => Numbering::Off,
        };
        Self {
            title: step.one_line(TextKey::Title, language),
            caption: (if is_caption_a_question { Tone::Question } else { Tone::Plain }, caption.clone()),
            captions: [caption, step.prose(TextKey::Answer, language)],
            text: step.text.as_ref().map(|text| text.indented(language)),
            has_puzzle: step.puzzle().is_some(),
            notes: step.prose(TextKey::Notes, language),
            minutes: step.minutes,
            numbering,
            is_caption_a_question,
            question,
            stand_in: step.question.as_ref().map(|_| StandIn::Nothing),
            has_choice: step.correct.is_some(),
            ..Self::default()
        }
    }

    /// The lines that the caption or the answer takes at this width, whichever is longer.
    pub fn caption_lines(&self, width: u16) -> usize {
        let texts = self.captions.iter().filter(|text| !text.is_empty());
        texts.map(|text| wrap(text, width).len()).max().unwrap_or(0)
    }

    fn reveal(&mut self, step: &Step) {
        self.caption.0 = Tone::Plain;
        self.answer = self.captions[1].clone();
        if !self.answer.is_empty() {
            self.caption.1 = self.answer.clone();
        }
        if let Some(correct) = step.correct {
            self.stand_in = Some(StandIn::Correct(correct));
        }
        // The explanation of what `then` shows names cells, so the picture needs its numbers.
        if self.numbering == Numbering::Off && (step.then.is_some() || names_a_place(&self.answer)) {
            self.numbering = Numbering::FromOne;
        }
    }
}

impl Presentation {
    pub fn slide(&self, words: &Words) -> Slide {
        if let Scene::Recap { page } = self.scene {
            return Slide { page, ..self.recap(words) };
        }
        let mut slide = Slide::of(self.step(), words.language.code());
        slide.place = Some((self.index + 1, self.chosen.last(&self.lesson) + 1));
        slide.page = self.visit.page;
        slide.minutes_left = self.minutes_left();
        if self.visit.is_answered() {
            slide.reveal(self.step());
            slide.guess = self.visit.guess;
        } else if slide.has_choice && self.visit.answer.is_hidden() {
            slide.stand_in = Some(StandIn::Choice);
        }
        if self.is_changed() {
            let note =
                if self.path().is_some() { say!(words, "what-if-own") } else { say!(words, "what-if") };
            slide.caption = (Tone::Aside, note);
            slide.answer = String::new();
            slide.guess = None;
            slide.stand_in = None;
        }
        if let Origin::Finding(_) = self.origin {
            slide.place = slide.place.filter(|&(_, count)| count > 1);
            slide.numbering = Numbering::FromOne;
            if slide.has_puzzle {
                slide.stand_in =
                    Some(StandIn::Failure(mem::take(&mut slide.title))).filter(|_| !self.is_changed());
            }
        }
        slide
    }
}

/// Whether a text names a cell, a row or a column, such as `r2c1` or `row 2`, in English or German.
fn names_a_place(text: &str) -> bool {
    let names_a_line = pattern!(r"\b(rows?|columns?|zeilen?|spalten?) [0-9]").is_match(&text.to_lowercase());
    names_a_line || cells_named(text).next().is_some()
}

/// Whether the author has marked this line of a step's text to draw attention to it.
pub fn is_marked(line: &str) -> bool {
    line.starts_with("> ")
}
