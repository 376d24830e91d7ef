//! What every puzzle's notation provides.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Error, Extra, Form, Titled};

pub trait Notation: Clone + Eq + 'static {
    /// What can be wrong with a text.
    type Cause: Debug;
    /// What the command line can say about how to read a text.
    type Options: Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned;

    /// What the tab holds at the first start.
    const EXAMPLE: &str;

    /// Whether the puzzle is played piece by piece, so that a lesson can show it `one_by_one`.
    const IS_A_SEQUENCE: bool = false;

    /// Reads one or more puzzles for the editor, which takes unfinished work too.
    fn read(
        text: &str,
        options: &Self::Options,
    ) -> impl Iterator<Item = Result<Titled<Self>, Error<Self::Cause>>>;

    /// A reason to suspect that a readable text was meant differently from how it was read.
    fn doubt(_text: &str, _options: &Self::Options) -> Option<Self::Cause> {
        None
    }

    /// Text from which `read` gives the same pages back, with the default options.
    fn write(pages: &[Titled<&Self>]) -> String;

    /// The pages in the plain form that `original` seems to have. The result may lose something, which
    /// `round_trip::write_like` checks.
    fn write_plain(_original: &str, _options: &Self::Options, _pages: &[Titled<&Self>]) -> Option<String> {
        None
    }

    /// The pages in a form that other programs read. `None` if this puzzle has no such form.
    fn write_in(form: Form, pages: &[Titled<&Self>]) -> Option<String>;

    /// The parts of this puzzle that the forms of `write_in` leave out.
    fn extras(&self) -> Vec<Extra> {
        Vec::new()
    }

    /// The verdict that `check` gives. `None` for unfinished work.
    fn holds(&self) -> Option<bool>;

    /// A puzzle of the same size with nothing in it.
    fn emptied(&self) -> Self;

    /// An upper estimate of the bytes that the puzzle keeps on the heap.
    fn weight(&self) -> usize;
}
