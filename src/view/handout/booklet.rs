//! A file of puzzles, several to a page.

use maud::{Markup, html};

use super::figure::{Drawing, millimetres};
use super::layout::{PageLayout, Size};
use super::{Edition, Figure, Illustration, Print, choice, document};
use crate::notation::Titled;
use crate::wording::{Words, say};

pub const MOST_EXERCISES: usize = 3000;

/// The height of a heading with the gap below the picture, and that of a reason.
const HEADING: f64 = 110.0;
const REASON: f64 = 70.0;

pub struct Exercise {
    pub picture: Figure,
    /// The rule or the legend, for the head of the exercise's page.
    pub rule: String,
    /// What ends the exercise's heading: a question, a verdict, or how hard the puzzle is.
    pub remark: Markup,
    pub reasons: Vec<String>,
    /// Why the puzzle is not fit to hand out, if it is not. The remark says the same.
    pub flaw: Option<String>,
}

impl Exercise {
    /// A puzzle whose verdict is asked for.
    pub fn to_judge<P: Print>(puzzle: &P, workings: &P::Workings, edition: Edition, words: &Words) -> Self {
        let Illustration { mut pictures, reasons } = puzzle.alone(workings, edition, words);
        let flaw = puzzle.holds().is_none().then(|| say!(words, "unfinished"));
        Self {
            picture: Drawing::stacked(&pictures).map_or_else(|| pictures.remove(0), Figure::Drawn),
            rule: if edition == Edition::Worksheet { P::printed_rule(words) } else { P::legend(words) },
            remark: match puzzle.holds() {
                None => html! { (say!(words, "unfinished")) },
                Some(_) if edition == Edition::Worksheet => choice(&P::question(words), words),
                Some(holds) => html! { b { (P::verdict(words, holds)) } },
            },
            reasons,
            flaw,
        }
    }

    /// Roughly how many bytes the exercise adds to the file.
    pub fn bytes(&self) -> usize {
        let (Figure::Drawn(Drawing { shapes: markup, .. }) | Figure::Listed(markup)) = &self.picture;
        markup.0.len()
    }

    fn size(&self) -> Option<Size> {
        let &Drawing { width, height, .. } = self.picture.drawing()?;
        let text = HEADING + REASON * self.reasons.len() as f64;
        Some(Size { width: width.into(), height: height.into(), text })
    }
}

pub fn booklet(
    title: &str,
    exercises: &[Titled<Exercise>],
    per_page: Option<usize>,
    edition: Edition,
    words: &Words,
) -> String {
    let sizes = Vec::from_iter(exercises.iter().map(|page| page.puzzle.size()));
    let mut body = html! {};
    let mut done = 0;
    for layout in PageLayout::of_pages(&sizes, per_page) {
        let on_page = &exercises[done..exercises.len().min(done + layout.places)];
        let shape = format!(
            "--columns: {}; --rows: {}; --width: {}",
            layout.columns,
            layout.rows(),
            millimetres(layout.width)
        );
        let page = html! {
            section {
                header.aside { span { (title) } span { (edition.name(words)) } }
                p.aside { (on_page[0].puzzle.rule) }
                div.places style=(shape) {
                    @for (number, exercise) in (done + 1..).zip(on_page) { (place(number, exercise, &layout)) }
                }
            }
            "\n"
        };
        body.0 += &page.0;
        done += on_page.len();
    }
    document(&edition.of(title, words), include_str!("booklet.css"), body, words)
}

fn place(number: usize, Titled { title, puzzle }: &Titled<Exercise>, layout: &PageLayout) -> Markup {
    html! {
        figure {
            figcaption {
                h2 { span.number { (number) } " " span.title { (title) } " " span.remark { (puzzle.remark) } }
                @for reason in &puzzle.reasons { p.reason { (reason) } }
            }
            @match &puzzle.picture {
                Figure::Drawn(drawing) => div.picture { (drawing.scaled(layout.scale)) },
                Figure::Listed(list) => (list),
            }
        }
    }
}
