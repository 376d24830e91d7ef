//! What every puzzle's notation provides.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Error, Extra, Form, Misfit, Written, form};
use crate::kinds::{Kind, Puzzle, own_types, with_kind, with_puzzle};

/// A puzzle and the title that its file gives it, which is printable and may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page<P = Puzzle> {
    pub title: String,
    pub puzzle: P,
}

impl<P> Page<P> {
    pub fn untitled(puzzle: P) -> Self {
        Self { title: String::new(), puzzle }
    }

    pub fn borrowed(&self) -> Page<&P> {
        Page { title: self.title.clone(), puzzle: &self.puzzle }
    }
}

impl Page {
    /// The one that a text begins with, if that can be read.
    pub fn first_in(kind: Kind, text: &str) -> Option<Self> {
        with_kind!(kind, |P| {
            let Page { title, puzzle } = P::read(text, &Default::default()).next()?.ok()?;
            Some(Self { title, puzzle: puzzle.into() })
        })
    }
}

pub trait Notation: Clone + Eq + Into<Puzzle> + 'static {
    /// What can be wrong with a text.
    type Cause: Debug;
    /// What the command line can say about how to read a text.
    type Options: Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned;

    /// What the tab holds at the first start.
    const EXAMPLE: &str;

    /// Whether it is played piece by piece, so that a lesson can show it `one_by_one`.
    const IS_A_SEQUENCE: bool = false;

    fn of(puzzle: &Puzzle) -> Option<&Self>;

    /// Reads one or more puzzles for the editor, which takes unfinished work too.
    fn read(
        text: &str,
        options: &Self::Options,
    ) -> impl Iterator<Item = Result<Page<Self>, Error<Self::Cause>>>;

    /// Text from which `read` gives the same pages back, with the default options.
    fn write(pages: &[Page<&Self>]) -> String;

    /// The pages in the plain form that `original` seems to have. It may lose something: `form::write_like` looks.
    fn write_plain(_original: &str, _options: &Self::Options, _pages: &[Page<&Self>]) -> Option<String> {
        None
    }

    /// The pages in a form that other programs read. `None` if this puzzle has no such form.
    fn write_in(form: Form, pages: &[Page<&Self>]) -> Option<String>;

    /// What those forms leave out of this puzzle.
    fn extras(&self) -> Vec<Extra> {
        Vec::new()
    }

    /// The verdict that `check` gives. `None` for unfinished work.
    fn holds(&self) -> Option<bool>;

    /// A puzzle of the same size with nothing in it.
    fn emptied(&self) -> Self;

    /// An upper estimate of the bytes that it keeps on the heap.
    fn weight(&self) -> usize;
}

own_types! {
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    #[serde(default)]
    pub struct ReadOptions(Notation::Options);
}

/// Of the puzzle that a text begins with. `None` if that is unfinished, or cannot be read as one of this kind.
pub fn first_verdict(kind: Kind, text: &str, options: &ReadOptions) -> Option<bool> {
    with_kind!(kind, |P, options = [&options]| P::read(text, options).next()?.ok()?.puzzle.holds())
}

fn typed<'a, P: Notation>(pages: impl Iterator<Item = &'a Page>) -> Vec<Page<&'a P>> {
    pages.filter_map(|page| Some(Page { title: page.title.clone(), puzzle: P::of(&page.puzzle)? })).collect()
}

pub fn write<'a>(kind: Kind, pages: impl Iterator<Item = &'a Page>) -> String {
    with_kind!(kind, |P| P::write(&typed::<P>(pages)))
}

pub fn write_in<'a>(kind: Kind, form: Form, pages: impl Iterator<Item = &'a Page>) -> Option<Written> {
    with_kind!(kind, |P| form::write_in(form, &typed::<P>(pages)))
}

/// Whether other programs have that form for puzzles of this kind.
pub fn has_form(kind: Kind, form: Form) -> bool {
    with_puzzle!(Puzzle::example(kind), |it| Notation::write_in(form, &[Page::untitled(&it)]).is_some())
}

pub fn write_like<'a>(
    kind: Kind,
    original: &str,
    options: &ReadOptions,
    pages: impl Iterator<Item = &'a Page>,
) -> Result<String, Misfit> {
    with_kind!(kind, |P, options = [&options]| form::write_like(original, options, &typed::<P>(pages)))
}

impl Puzzle {
    pub fn example(kind: Kind) -> Self {
        Self::first_in(kind, with_kind!(kind, |P| P::EXAMPLE)).expect("the examples are built in")
    }

    pub fn first_in(kind: Kind, text: &str) -> Option<Self> {
        Page::first_in(kind, text).map(|page| page.puzzle)
    }

    pub fn text(&self) -> String {
        with_puzzle!(self, |it| Notation::write(&[Page::untitled(it)]))
    }

    /// The line that other programs take, if there is one that gives this puzzle. Otherwise our own form.
    pub fn text_to_share(&self) -> String {
        let line = with_puzzle!(self, |it| form::write_in(Form::Lines, &[Page::untitled(it)]));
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
