//! Named misunderstandings of a rule that can be run.

use super::Practice;
use crate::notation::kinds::{Kind, with_kind};
use crate::rules::dice::Dice;
use crate::wording::Words;

/// Says how a puzzle leads into a pitfall. It has nothing to say about one that is too tangled for a sentence.
type Explain<Case> = fn(&Case, &Words) -> Option<String>;

/// One entry in a puzzle's list of pitfalls.
pub struct Mistake<Case: 'static> {
    /// Its name in JSON, the same in every language.
    pub name: &'static str,
    /// How a program with it behaves, and a sentence on what is right.
    pub words: fn(&Words) -> [String; 2],
    pub errs: Errs,
    pub subtlety: Subtlety,
    /// `None` for a mistake that only programs make, and nobody who looks at the picture.
    pub in_a_quiz: Option<Explain<Case>>,
    /// The answer of someone who makes it. Programs make some mistakes in several ways; a quiz uses the first.
    pub ways: &'static [fn(&Case) -> bool],
}

impl<Case> Mistake<Case> {
    pub fn answer(&self, case: &Case) -> bool {
        self.ways[0](case)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errs {
    /// It accepts puzzles that break the rule.
    Lenient,
    /// It rejects puzzles that keep the rule.
    Strict,
    BothWays,
}

impl Errs {
    /// The right answer to some puzzle that it gets wrong.
    pub fn right_answer(self, dice: &mut Dice) -> bool {
        match self {
            Self::Lenient => false,
            Self::Strict => true,
            Self::BothWays => dice.one_in(2),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subtlety {
    Plain,
    Tricky,
    Subtle,
}

/// A pitfall of any puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pitfall {
    pub(super) kind: Kind,
    /// Its place in that puzzle's list.
    pub(super) index: usize,
}

impl Pitfall {
    pub fn all_of(kind: Kind) -> impl Iterator<Item = Self> {
        (0..with_kind!(kind, |P| P::PITFALLS.len())).map(move |index| Self { kind, index })
    }

    /// The same in every language, such as `first_fit`.
    pub fn name(self) -> &'static str {
        with_kind!(self.kind, |P| P::PITFALLS[self.index].name)
    }

    /// How a program with this mistake behaves: `as if it did not check the boxes`.
    pub fn as_if(self, words: &Words) -> String {
        let [as_if, _] = self.words(words);
        as_if
    }

    /// What is right.
    pub fn sentence(self, words: &Words) -> String {
        let [_, sentence] = self.words(words);
        sentence
    }

    fn words(self, words: &Words) -> [String; 2] {
        with_kind!(self.kind, |P| (P::PITFALLS[self.index].words)(words))
    }

    pub(super) fn is_for_people(self) -> bool {
        with_kind!(self.kind, |P| P::PITFALLS[self.index].in_a_quiz.is_some())
    }

    pub(super) fn errs(self) -> Errs {
        with_kind!(self.kind, |P| P::PITFALLS[self.index].errs)
    }

    pub(super) fn subtlety(self) -> Subtlety {
        with_kind!(self.kind, |P| P::PITFALLS[self.index].subtlety)
    }
}
