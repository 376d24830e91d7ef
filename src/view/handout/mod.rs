//! A lesson or puzzles as one HTML file to print: the worksheet, its answer key, or the presenter's script.
//! One puzzle can also be a picture by itself, and a judged class gets its feedback.

mod booklet;
mod card;
pub mod feedback;
mod figure;
mod layout;
mod picture;
#[cfg(test)]
mod tests;

use maud::{DOCTYPE, Markup, PreEscaped, html};

pub use booklet::{Exercise, MOST_EXERCISES, booklet};
pub use figure::{Figure, Ink, MEDIUM, THICK, THIN, Weight, label, ruler, text};
pub use picture::picture;

use crate::app::commands::Role;
use crate::app::lesson::Numbering;
use crate::app::puzzles::{Backend, Workings};
use crate::notation::kinds::{Kind, Puzzle, with_kind};
use crate::notation::lesson::{Lesson, Step};
use crate::wording::{Words, say};
use card::{Card, CardParts, Purpose};

/// The size limit of a handout. A picture takes a hundred times the bytes of its puzzle's text, so even a
/// lesson within its own size limit could exhaust memory.
pub const MOST_MEBIBYTES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    Worksheet,
    Key,
    /// The key with the notes.
    Script,
}

impl Edition {
    fn of(self, title: &str, words: &Words) -> String {
        format!("{title} – {}", self.name(words))
    }

    fn name(self, words: &Words) -> String {
        match self {
            Self::Worksheet => say!(words, "handout-worksheet"),
            Self::Key => say!(words, "handout-key"),
            Self::Script => say!(words, "handout-script"),
        }
    }
}

/// How a puzzle looks on paper. The `workings` are those that the app has worked out for that picture.
pub trait Print: Backend {
    /// The rule in full, for a reader who has not seen the program.
    fn printed_rule(words: &Words) -> String;

    /// What the highlights in the key mean.
    fn legend(words: &Words) -> String;

    /// The puzzle as a question. It must be drawn without judging it, so that nothing depends on the verdict.
    fn posed(&self, numbering: Numbering) -> Figure;

    /// The puzzle with its highlights, and with what the step's `then` command shows on screen.
    fn explained(
        &self,
        workings: &Self::Workings,
        words: &Words,
        numbering: Numbering,
        then: Option<Role>,
    ) -> Illustration;

    /// The puzzle outside a lesson: as a question for a worksheet, and otherwise with its answer.
    fn alone(&self, workings: &Self::Workings, edition: Edition, words: &Words) -> Illustration {
        match edition {
            Edition::Worksheet => Illustration::bare(self.posed(Numbering::FromOne)),
            Edition::Key | Edition::Script => self.explained(workings, words, Numbering::FromOne, None),
        }
    }

    /// Fails with the reason if the puzzle cannot be drawn, and would be printed as a list instead.
    fn check_drawable(&self, _words: &Words) -> Result<(), String> {
        Ok(())
    }

    /// Whether the puzzle is fit to be solved on paper, and not only to be judged.
    fn is_to_solve(&self) -> bool {
        false
    }

    /// The puzzle as an exercise in a booklet whose puzzles are all to be solved.
    fn exercise(&self, workings: &Self::Workings, edition: Edition, words: &Words) -> Exercise {
        Exercise::to_judge(self, workings, edition, words)
    }
}

pub struct Illustration {
    pub pictures: Vec<Figure>,
    pub reasons: Vec<String>,
}

impl Illustration {
    pub fn bare(picture: Figure) -> Self {
        Self { pictures: vec![picture], reasons: Vec::new() }
    }
}

/// The HTML for the steps with these numbers. `workings` has one item for each of them.
/// `None` if the file would be larger than `MOST_MEBIBYTES`.
pub fn handout(
    lesson: &Lesson,
    numbers: &[usize],
    workings: impl Iterator<Item = Workings>,
    edition: Edition,
    words: &Words,
) -> Option<String> {
    let cards = cards(lesson, numbers, workings, edition, words)?;
    let title = lesson.title.get(words.language.code());
    let style = match edition {
        Edition::Worksheet => include_str!("worksheet.css"),
        Edition::Key => include_str!("key.css"),
        Edition::Script => include_str!("script.css"),
    };
    let body = html! {
        header {
            div { p.aside { (edition.name(words)) } h1 { (title) } }
            @if edition == Edition::Worksheet { p.aside.name { (say!(words, "handout-name")) } }
        }
        (rules(lesson, numbers, edition, words))
        main {
            @for (nth, run) in cards.chunk_by(may_share_a_sheet).enumerate() {
                @if nth > 0 { (working_page(words)) }
                @for row in rows(run) { div.row { @for card in row { (card.markup) } } "\n" }
            }
            @if cards.is_empty() { p { (say!(words, "handout-no-questions")) } }
        }
    };
    Some(document(&edition.of(&title, words), style, body, words))
        .filter(|page| page.len() <= MOST_MEBIBYTES << 20)
}

fn document(title: &str, style: &str, body: Markup, words: &Words) -> String {
    let document = html! {
        (DOCTYPE)
        html lang=(words.language.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width";
                title { (title) }
                style { (PreEscaped(include_str!("page.css"))) (PreEscaped(style)) }
            }
            body { (body) }
        }
        "\n"
    };
    document.into_string()
}

/// A question with two boxes to tick.
fn choice(question: &str, words: &Words) -> Markup {
    html! {
        span.choice {
            b { (question) }
            span.boxes { span { (words.yes_or_no(true)) } " " span { (words.yes_or_no(false)) } }
        }
    }
}

/// The rules of the puzzles that occur in those steps.
fn rules(lesson: &Lesson, numbers: &[usize], edition: Edition, words: &Words) -> Markup {
    let puzzles = || numbers.iter().filter_map(|number| lesson.steps[number - 1].puzzle());
    let occurs = |kind| puzzles().any(|puzzle| puzzle.kind() == kind);
    html! {
        dl {
            @for &kind in Kind::ALL.iter().filter(|&&kind| occurs(kind)) {
                dt { (words.tab(kind)) }
                dd {
                    (with_kind!(kind, |P| P::printed_rule(words)))
                    @if edition != Edition::Worksheet { " " i { (with_kind!(kind, |P| P::legend(words))) } }
                }
            }
        }
    }
}

fn cards(
    lesson: &Lesson,
    numbers: &[usize],
    workings: impl Iterator<Item = Workings>,
    edition: Edition,
    words: &Words,
) -> Option<Vec<Card>> {
    let has_questions = lesson.steps.iter().any(Step::is_question);
    let mut cards = Vec::new();
    let mut bytes = 0;
    for (&number, workings) in numbers.iter().zip(workings) {
        let step = &lesson.steps[number - 1];
        let parts = CardParts::new(step, number, workings, words);
        let card = match edition {
            Edition::Worksheet if step.solution || step.screen_only => continue,
            Edition::Worksheet if step.is_question() => parts.question(),
            Edition::Worksheet if has_questions || step.puzzle().is_none() => parts.example(),
            // A lesson without questions would make an empty worksheet, so each puzzle with a verdict is asked.
            Edition::Worksheet if step.puzzle().and_then(Puzzle::holds).is_some() => parts.bare_question(),
            Edition::Worksheet => continue,
            Edition::Key => parts.answered(),
            Edition::Script => parts.with_notes(),
        };
        bytes += card.markup.0.len();
        if bytes > MOST_MEBIBYTES << 20 {
            return None;
        }
        cards.push(card);
    }
    Some(cards)
}

/// A first try may give away the exercise before it, so it needs a sheet that can be handed out later.
fn may_share_a_sheet(earlier: &Card, later: &Card) -> bool {
    (earlier.purpose, later.purpose) != (Purpose::Task, Purpose::FirstTry)
}

/// A ruled page to work on. It keeps the pages before and after it off one sheet, even in two-sided printing.
fn working_page(words: &Words) -> Markup {
    html! { div.working { p.aside { (say!(words, "handout-working")) } @for _ in 0..33 { hr; } } }
}

/// Two narrow cards share a row. Browsers keep a row on one page more reliably than a cell of a grid.
fn rows(cards: &[Card]) -> impl Iterator<Item = &[Card]> {
    cards.chunk_by(|left, right| !left.is_wide && !right.is_wide).flat_map(|run| run.chunks(2))
}
