//! The words of the step on show.

use super::{Origin, Presentation};
use crate::notation::lesson::{Field, Text};
use crate::notation::pattern;
use crate::wording::{Words, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// The program's words, in place of the lesson's.
    Aside,
    Right,
    Wrong,
}

pub struct Slide {
    pub title: String,
    pub caption: (Tone, String),
    /// The step's own caption and answer. Room is kept for the longer, so that the picture stays still.
    pub captions: Vec<String>,
    /// In place of a puzzle.
    pub text: Option<String>,
    pub notes: String,
    /// The step's number and how many there are, where that is worth saying.
    pub place: Option<(usize, usize)>,
    /// Whether the step speaks of rows and columns by their numbers.
    pub has_coordinates: bool,
}

impl Presentation {
    pub fn slide(&self, words: &Words) -> Slide {
        let (step, language) = (self.step(), words.language.code());
        let prose = |text: Option<&Text>| text.map(|text| text.get(language)).unwrap_or_default();
        let (question, answer) = (prose(step.caption.as_ref()), prose(step.answer.as_ref()));
        let caption = if self.is_changed() {
            let note =
                if self.path().is_some() { say!(words, "what-if-own") } else { say!(words, "what-if") };
            (Tone::Aside, note)
        } else if self.visit.is_answered() && !answer.is_empty() {
            (Tone::Plain, answer.clone())
        } else {
            (Tone::Plain, question.clone())
        };
        // What `then` puts on show is told with the names of its cells. Before the answer, neither may be hinted at.
        let answer_has_coordinates = step.then.is_some() || names_a_place(&answer);
        let has_coordinates = names_a_place(&question) || self.visit.is_answered() && answer_has_coordinates;
        let mut slide = Slide {
            title: prose(step.title.as_ref()).replace('\n', " "),
            caption,
            captions: vec![question, answer],
            text: step.text(Field::Text).map(|text| text.indented(language)),
            notes: prose(step.notes.as_ref()),
            place: Some((self.index + 1, self.lesson.steps.len())),
            has_coordinates,
        };
        match &self.origin {
            Origin::Quiz(quiz) => quiz.add_results(&mut slide, self, words),
            Origin::Finding(_) => {
                slide.place = slide.place.filter(|&(_, count)| count > 1);
                slide.has_coordinates = true;
            }
            _ => {}
        }
        slide
    }
}

/// `r2c1` or `row 2`, in English or German.
fn names_a_place(text: &str) -> bool {
    pattern!(r"[rz][0-9]+[cs][0-9]|(rows?|columns?|zeilen?|spalten?) [0-9]").is_match(&text.to_lowercase())
}
