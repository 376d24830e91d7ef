//! Writing and judging a puzzle whose kind is known only when the program runs.

use serde::{Deserialize, Serialize};

use super::kinds::{Kind, Page, Puzzle, Variant, own_types, with_kind, with_puzzle};
use super::{Extra, Form, Misfit, Notation, Titled, Written, round_trip};

own_types! {
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    #[serde(default)]
    pub struct ReadOptions(Notation::Options);
}

/// The verdict on the first puzzle in a text. `None` if that puzzle is unfinished, or cannot be read as this
/// kind.
pub fn first_verdict(kind: Kind, text: &str, options: &ReadOptions) -> Option<bool> {
    with_kind!(kind, |P, options = [&options]| P::read(text, options).next()?.ok()?.puzzle.holds())
}

fn typed<'a, P: Variant>(pages: impl Iterator<Item = &'a Page>) -> Vec<Titled<&'a P>> {
    pages
        .filter_map(|page| Some(Titled { title: page.title.clone(), puzzle: P::of(&page.puzzle)? }))
        .collect()
}

pub fn write<'a>(kind: Kind, pages: impl Iterator<Item = &'a Page>) -> String {
    with_kind!(kind, |P| P::write(&typed::<P>(pages)))
}

pub fn write_in<'a>(kind: Kind, form: Form, pages: impl Iterator<Item = &'a Page>) -> Option<Written> {
    with_kind!(kind, |P| round_trip::write_in(form, &typed::<P>(pages)))
}

/// Whether puzzles of this kind can be written in `form` for other programs.
pub fn has_form(kind: Kind, form: Form) -> bool {
    with_puzzle!(Puzzle::example(kind), |it| Notation::write_in(form, &[Titled::untitled(&it)]).is_some())
}

pub fn write_like<'a>(
    kind: Kind,
    original: &str,
    options: &ReadOptions,
    pages: impl Iterator<Item = &'a Page>,
) -> Result<String, Misfit> {
    with_kind!(kind, |P, options = [&options]| round_trip::write_like(original, options, &typed::<P>(pages)))
}

impl Puzzle {
    pub fn example(kind: Kind) -> Self {
        Self::first_in(kind, with_kind!(kind, |P| P::EXAMPLE)).expect("the examples are built in")
    }

    pub fn first_in(kind: Kind, text: &str) -> Option<Self> {
        Page::first_in(kind, text).map(|page| page.puzzle)
    }

    pub fn text(&self) -> String {
        with_puzzle!(self, |it| Notation::write(&[Titled::untitled(it)]))
    }

    /// The puzzle on one line, as other programs read it. Falls back to our own form if no such line reads
    /// back as this puzzle.
    pub fn text_to_share(&self) -> String {
        let line = with_puzzle!(self, |it| round_trip::write_in(Form::Lines, &[Titled::untitled(it)]));
        let own = self.text();
        match line.filter(|line| line.text != own && !line.left_out.contains(&Extra::UnusualBoxes)) {
            Some(line) => line.text.trim_end().into(),
            None => own,
        }
    }

    pub fn holds(&self) -> Option<bool> {
        with_puzzle!(self, |it| it.holds())
    }

    pub fn emptied(&self) -> Self {
        with_puzzle!(self, |it| it.emptied().into())
    }

    pub fn weight(&self) -> usize {
        size_of::<Page>() + with_puzzle!(self, |it| it.weight())
    }
}

impl Page {
    /// The first page in a text, if it can be read.
    pub fn first_in(kind: Kind, text: &str) -> Option<Self> {
        with_kind!(kind, |P| {
            let Titled { title, puzzle } = P::read(text, &Default::default()).next()?.ok()?;
            Some(Self { title, puzzle: puzzle.into() })
        })
    }
}
