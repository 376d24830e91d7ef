//! One puzzle as an SVG file that stands alone: its title, its picture and, with the answer, the verdict and why.

use maud::{Markup, PreEscaped, Render, html};

use super::figure::Drawing;
use super::{Edition, Illustration, Print, Weight, text};
use crate::app::puzzles::Workings;
use crate::notation::Page;
use crate::notation::kinds::with_puzzle;
use crate::wording::{Words, say, wrap};

/// The longest title, in characters.
const LONGEST_TITLE: usize = 1000;

/// These three lengths are in tenths of a millimetre, as in every drawing.
const LEAST_TEXT_WIDTH: i32 = 600;
const LEAST_TYPE: i32 = 28;
const LONGEST_SIDE: f64 = 2800.0;
/// The picture is meant for slides, which need it larger than a handout does.
const SCALE: f64 = 2.0;

/// The text of the SVG file. The error says why the puzzle cannot be drawn.
pub fn picture(
    Page { title, puzzle }: &Page,
    workings: &Workings,
    edition: Edition,
    words: &Words,
) -> Result<String, String> {
    if title.chars().count() > LONGEST_TITLE {
        return Err(say!(words, "picture-title-too-long", limit = LONGEST_TITLE));
    }
    with_puzzle!(puzzle, |it| it.check_drawable(words))?;
    let Illustration { pictures, reasons } =
        with_puzzle!(puzzle, |it, workings = [&workings]| it.alone(workings, edition, words));
    let drawing = Drawing::stacked(&pictures).expect("the puzzle has said that it can be drawn");
    let verdict = puzzle.holds().filter(|_| edition != Edition::Worksheet).map(|_| puzzle.verdict(words));
    // XML has no way to write these two characters.
    let title = title.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");

    let has_text = !title.is_empty() || !reasons.is_empty();
    let mut stack = Stack::new(if has_text { drawing.width.max(LEAST_TEXT_WIDTH) } else { drawing.width });
    stack.write(&title, Weight::Bold);
    stack.draw(&drawing);
    verdict.iter().for_each(|verdict| stack.write(verdict, Weight::Bold));
    reasons.iter().for_each(|reason| stack.write(reason, Weight::Regular));
    Ok(format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}\n", stack.finish().0))
}

/// Things one below the other, each centred.
struct Stack {
    shapes: String,
    width: i32,
    height: i32,
    /// The size of ordinary text, which grows with a large picture.
    type_size: i32,
}

impl Stack {
    fn new(width: i32) -> Self {
        Self { shapes: String::new(), width, height: 0, type_size: (width / 45).max(LEAST_TYPE) }
    }

    /// SVG wraps no text, and the font is the reader's. So the lines are cut for letters that are wider than most.
    fn write(&mut self, paragraph: &str, weight: Weight) {
        let (size, letter) = match weight {
            Weight::Regular => (self.type_size, self.type_size * 11 / 20),
            Weight::Bold => (self.type_size * 5 / 4, self.type_size * 9 / 10),
        };
        for line in wrap(paragraph, (self.width / letter) as u16).iter().filter(|line| !line.is_empty()) {
            let height = size * 4 / 3;
            text((self.width / 2, self.height + height / 2), size, weight, line).render_to(&mut self.shapes);
            self.height += height;
        }
    }

    fn draw(&mut self, drawing: &Drawing) {
        let gap = self.type_size / 2;
        drawing.moved_to((self.width - drawing.width) / 2, self.height + gap).render_to(&mut self.shapes);
        self.height += drawing.height + 2 * gap;
    }

    /// The finished SVG, on a white background so that it shows on a dark slide too.
    fn finish(self) -> Markup {
        let left = -self.type_size;
        let top = -self.type_size / 2;
        let width = self.width - 2 * left;
        let height = self.height - 2 * top;
        let shapes = html! {
            rect x=(left) y=(top) width=(width) height=(height) fill="#fff" {}
            (PreEscaped(self.shapes))
        };
        let scale = SCALE.min(LONGEST_SIDE / f64::from(width.max(height)));
        Drawing { shapes, left, top, width, height }.scaled(scale)
    }
}
