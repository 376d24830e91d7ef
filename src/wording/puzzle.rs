//! What every puzzle says about itself.

use super::{Words, say};
use crate::notation::kinds::{Kind, Puzzle, Variant, with_kind, with_puzzle};

/// Enough to recognise a puzzle in a list.
#[derive(Default)]
pub struct Summary {
    pub beginning: String,
    pub size: String,
}

pub trait Wording: Variant {
    /// The name of the puzzle's tab.
    fn tab(words: &Words) -> String;

    /// The rule in one sentence.
    fn short_rule(&self, words: &Words) -> String;

    fn rule(&self, words: &Words) -> String;

    /// The short question that stands in for a hidden verdict, such as `Valid?`.
    fn question(words: &Words) -> String;

    /// The question as a whole sentence, such as `Is this board valid?`.
    fn full_question(words: &Words) -> String;

    fn verdict(words: &Words, holds: bool) -> String;

    /// Why the verdict is what it is, or why there is none yet.
    fn explanation(&self, words: &Words) -> String;

    /// The main reason for the verdict on a finished puzzle, as the rest of a sentence after `because`.
    fn because(&self, words: &Words) -> String;

    fn summary(&self, words: &Words) -> Summary;
}

impl Words {
    pub fn tab(&self, kind: Kind) -> String {
        with_kind!(kind, |P| P::tab(self))
    }

    pub fn question(&self, kind: Kind) -> String {
        with_kind!(kind, |P| P::question(self))
    }

    pub fn full_question(&self, kind: Kind) -> String {
        with_kind!(kind, |P| P::full_question(self))
    }

    pub fn verdict(&self, kind: Kind, holds: bool) -> String {
        with_kind!(kind, |P| <P as Wording>::verdict(self, holds))
    }
}

impl Puzzle {
    pub fn rule(&self, words: &Words) -> String {
        with_puzzle!(self, |it| it.rule(words))
    }

    /// The verdict in a word or two, or the word for an unfinished puzzle.
    pub fn verdict(&self, words: &Words) -> String {
        self.holds().map_or_else(|| say!(words, "unfinished"), |holds| words.verdict(self.kind(), holds))
    }

    pub fn explanation(&self, words: &Words) -> String {
        with_puzzle!(self, |it| it.explanation(words))
    }

    pub fn because(&self, words: &Words) -> String {
        with_puzzle!(self, |it| it.because(words))
    }

    pub fn summary(&self, words: &Words) -> Summary {
        with_puzzle!(self, |it| it.summary(words))
    }
}
