//! What every puzzle's notation provides.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Error, text};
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

/// The lines without the space at their ends and around them all, which nobody misses.
fn bare_lines(text: &str) -> impl Iterator<Item = &str> {
    text::lines(text::trim(text)).map(str::trim_end)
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

    /// The pages in the plain form that `original` seems to have. It may lose something: `write_like` looks.
    fn write_plain(_original: &str, _options: &Self::Options, _pages: &[Page<&Self>]) -> Option<String> {
        None
    }

    /// The pages in the form that `original` has. `None` if that would lose anything, of the file or of the pages.
    fn write_like(original: &str, options: &Self::Options, pages: &[Page<&Self>]) -> Option<String> {
        let read = |text: &str| Self::read(text, options).collect::<Result<Vec<_>, _>>().ok();
        let before = read(original)?;
        let before: Vec<_> = before.iter().map(Page::borrowed).collect();
        let is_original = |written: &str| bare_lines(written).eq(bare_lines(original));
        let plain = || {
            Self::write_plain(original, options, &before).filter(|it| is_original(it))?;
            let written = Self::write_plain(original, options, pages)?;
            let after = read(&written)?;
            after.iter().map(Page::borrowed).eq(pages.iter().cloned()).then_some(written)
        };
        let written = plain().or_else(|| is_original(&Self::write(&before)).then(|| Self::write(pages)))?;
        let line_end = ["\r\n", "\r"].into_iter().find(|end| original.contains(end));
        Some(line_end.map(|end| written.replace('\n', end)).unwrap_or(written))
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

fn typed<'a, P: Notation>(pages: impl Iterator<Item = &'a Page>) -> Vec<Page<&'a P>> {
    pages.filter_map(|page| Some(Page { title: page.title.clone(), puzzle: P::of(&page.puzzle)? })).collect()
}

pub fn write<'a>(kind: Kind, pages: impl Iterator<Item = &'a Page>) -> String {
    with_kind!(kind, |P| P::write(&typed::<P>(pages)))
}

pub fn write_like<'a>(
    kind: Kind,
    original: &str,
    options: &ReadOptions,
    pages: impl Iterator<Item = &'a Page>,
) -> Option<String> {
    with_kind!(kind, |P, options = [&options]| P::write_like(original, options, &typed::<P>(pages)))
}

impl Puzzle {
    pub fn example(kind: Kind) -> Self {
        Self::first_in(kind, with_kind!(kind, |P| P::EXAMPLE)).expect("the examples are built in")
    }

    /// The puzzle that a text begins with, if that can be read.
    pub fn first_in(kind: Kind, text: &str) -> Option<Self> {
        with_kind!(kind, |P| P::read(text, &Default::default()).next()?.ok().map(|page| page.puzzle.into()))
    }

    pub fn text(&self) -> String {
        with_puzzle!(self, |it| Notation::write(&[Page::untitled(it)]))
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
