//! A file of puzzles to solve, six to a page.

use maud::html;

use super::{Edition, Figure, document};
use crate::app::task::Stop;
use crate::notation::Page;
use crate::wording::Words;

pub const MOST_EXERCISES: usize = 3000;
const ON_A_PAGE: usize = 6;

/// Prepares a puzzle for print, which may take a search.
pub type Pose<P> = fn(&P, Edition, &Words, Stop) -> Exercise;

pub struct Exercise {
    pub picture: Figure,
    pub rule: String,
    /// How hard it is.
    pub rating: String,
    /// Whether it has exactly one answer.
    pub is_sound: bool,
}

/// A picture that would be too small to write in gets a page to itself.
pub fn booklet(title: &str, exercises: &[Page<Exercise>], edition: Edition, words: &Words) -> String {
    let numbered = Vec::from_iter((1..).zip(exercises));
    let is_small = |(_, page): &(usize, &Page<Exercise>)| !page.puzzle.picture.is_wide();
    let runs = numbered.chunk_by(|left, right| is_small(left) && is_small(right));
    let remark =
        |first: &Exercise| if edition == Edition::Key { edition.name(words) } else { first.rule.clone() };
    let body = html! {
        @for sheet in runs.flat_map(|run| run.chunks(ON_A_PAGE)) {
            section.large[!is_small(&sheet[0])] {
                header.aside { span.title { (title) } span { (remark(&sheet[0].1.puzzle)) } }
                @for (number, Page { title, puzzle }) in sheet {
                    figure {
                        h2 { span.number { (number) } " " span.title { (title) } " " span.aside { (puzzle.rating) } }
                        (puzzle.picture)
                    }
                }
            }
            "\n"
        }
    };
    document(title, edition, include_str!("booklet.css"), body, words)
}
