//! Named misunderstandings of a rule, each with code that answers as someone with it would.

use super::Practice;
use crate::notation::kinds::{Kind, with_kind};
use crate::rules::dice::Dice;
use crate::wording::Words;

/// Says how a puzzle leads into a pitfall. `None` if the puzzle is too tangled for one sentence.
type Explain<Case> = fn(&Case, &Words) -> Option<String>;

/// One entry in a puzzle's list of pitfalls.
pub struct Mistake<Case: 'static> {
    /// The pitfall's name in JSON, the same in every language.
    pub name: &'static str,
    /// Two texts: how a program with this mistake behaves, and a sentence on what is right.
    pub words: fn(&Words) -> [String; 2],
    pub errs: Errs,
    pub subtlety: Subtlety,
    /// How a quiz explains the mistake. `None` if only programs make it, and no person who sees the picture.
    pub in_a_quiz: Option<Explain<Case>>,
    /// Functions that answer as someone with this mistake would. Programs make some mistakes in several ways;
    /// a quiz uses the first.
    pub ways: &'static [fn(&Case) -> bool],
}

impl<Case> Mistake<Case> {
    pub fn answer(&self, case: &Case) -> bool {
        self.ways[0](case)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errs {
    /// The mistake accepts puzzles that break the rule.
    Lenient,
    /// The mistake rejects puzzles that keep the rule.
    Strict,
    BothWays,
}

impl Errs {
    /// The right answer to a puzzle that such a mistake gets wrong. For `BothWays`, the dice choose.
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
    /// The index into that puzzle's `PITFALLS`.
    pub(super) index: usize,
}

impl Pitfall {
    pub fn all_of(kind: Kind) -> impl Iterator<Item = Self> {
        (0..with_kind!(kind, |P| P::PITFALLS.len())).map(move |index| Self { kind, index })
    }

    /// The pitfall's name, such as `first_fit`. It is the same in every language.
    pub fn name(self) -> &'static str {
        with_kind!(self.kind, |P| P::PITFALLS[self.index].name)
    }

    /// How a program with this mistake behaves: `as if it did not check the boxes`.
    pub fn as_if(self, words: &Words) -> String {
        let [as_if, _] = self.words(words);
        as_if
    }

    /// A sentence on what the rule really says.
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
