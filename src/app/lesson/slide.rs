//! The words of the step on show.

use super::{Origin, Presentation};
use crate::notation::lesson::{Field, Step};
use crate::notation::pattern;
use crate::wording::{Words, cells_named, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// The program's words, in place of the lesson's.
    Aside,
    Right,
    Wrong,
}

/// How the rows and columns of a picture are numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    Off,
    FromOne,
    /// As a program counts.
    FromZero,
}

impl Numbering {
    pub fn first(self) -> usize {
        usize::from(self != Self::FromZero)
    }
}

pub struct Slide {
    pub title: String,
    pub caption: (Tone, String),
    /// The step's own caption and answer. Room is kept for the longer, so that the picture stays still.
    pub captions: [String; 2],
    /// The answer, once it is on show. The picture marks the cells or tiles that it names.
    pub answer: String,
    pub text: Option<String>,
    /// Of a long text, from 0.
    pub page: usize,
    pub has_puzzle: bool,
    pub notes: String,
    /// The step's number and how many there are, where that is worth saying.
    pub place: Option<(usize, usize)>,
    pub numbering: Numbering,
}

impl Slide {
    /// As the step begins.
    pub fn of(step: &Step, language: &str) -> Self {
        let caption = step.prose(Field::Caption, language);
        let numbering = match (step.from_zero, names_a_place(&caption)) {
            (true, _) => Numbering::FromZero,
            (false, true) => Numbering::FromOne,
            (false, false) => Numbering::Off,
        };
        Self {
            title: step.prose(Field::Title, language).replace('\n', " "),
            caption: (Tone::Plain, caption.clone()),
            captions: [caption, step.prose(Field::Answer, language)],
            answer: String::new(),
            text: step.text.as_ref().map(|text| text.indented(language)),
            page: 0,
            has_puzzle: step.puzzle().is_some(),
            notes: step.prose(Field::Notes, language),
            place: None,
            numbering,
        }
    }

    fn reveal(&mut self, step: &Step) {
        self.answer = self.captions[1].clone();
        if !self.answer.is_empty() {
            self.caption.1 = self.answer.clone();
        }
        // What `then` puts on show is told with the names of its cells.
        if self.numbering == Numbering::Off && (step.then.is_some() || names_a_place(&self.answer)) {
            self.numbering = Numbering::FromOne;
        }
    }
}

impl Presentation {
    pub fn slide(&self, words: &Words) -> Slide {
        let mut slide = Slide::of(self.step(), words.language.code());
        (slide.place, slide.page) = (Some((self.index + 1, self.lesson.steps.len())), self.visit.page);
        if self.visit.is_answered() {
            slide.reveal(self.step());
        }
        if self.is_changed() {
            let note =
                if self.path().is_some() { say!(words, "what-if-own") } else { say!(words, "what-if") };
            (slide.caption, slide.answer) = ((Tone::Aside, note), String::new());
        }
        match &self.origin {
            Origin::Quiz(quiz) => quiz.add_results(&mut slide, self, words),
            Origin::Finding(_) => {
                slide.place = slide.place.filter(|&(_, count)| count > 1);
                slide.numbering = Numbering::FromOne;
            }
            _ => {}
        }
        slide
    }
}

/// `r2c1` or `row 2`, in English or German.
fn names_a_place(text: &str) -> bool {
    let names_a_line = pattern!(r"(rows?|columns?|zeilen?|spalten?) [0-9]").is_match(&text.to_lowercase());
    names_a_line || cells_named(text).next().is_some()
}
