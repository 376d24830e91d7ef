//! The only file that lists the puzzles. All other shared code reaches a puzzle through its layer's trait.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumDiscriminants, IntoStaticStr, VariantArray};

use crate::notation;

/// What an editor holds, finished or not. `Kind` has the same variants without their contents.
#[derive(Clone, Debug, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(
    name(Kind),
    derive(PartialOrd, Ord, EnumCount, IntoStaticStr, VariantArray, Serialize, Deserialize)
)]
#[strum_discriminants(strum(serialize_all = "lowercase"), serde(rename_all = "lowercase"))]
pub(crate) enum Puzzle {
    Sudoku(notation::sudoku::Sheet),
    Dominoes(notation::dominoes::TypedGame),
    Triangles(crate::rules::triangles::Grid),
}

/// Runs generic code on the contents of a `Puzzle`: `with_puzzle!(puzzle, |it| it.holds())`.
///
/// `|it, cursor = [&mut cursors]|` also binds that puzzle's field of an `own_types!` struct.
macro_rules! with_puzzle {
    ($puzzle:expr, |$it:ident $(, $own:ident = [$($all:tt)+])*| $body:expr) => {
        match $puzzle {
            $crate::kinds::Puzzle::Sudoku($it) => { $(let $own = $($all)+.sudoku;)* $body }
            $crate::kinds::Puzzle::Dominoes($it) => { $(let $own = $($all)+.dominoes;)* $body }
            $crate::kinds::Puzzle::Triangles($it) => { $(let $own = $($all)+.triangles;)* $body }
        }
    };
}

/// Runs generic code with the type of a `Kind`'s puzzles: `with_kind!(kind, |P| P::EXAMPLE)`.
///
/// It binds fields as `with_puzzle!` does.
macro_rules! with_kind {
    ($kind:expr, |$P:ident $(, $own:ident = [$($all:tt)+])*| $body:expr) => {{
        use $crate::{kinds::Kind, notation, rules};
        match $kind {
            Kind::Sudoku => { type $P = notation::sudoku::Sheet; $(let $own = $($all)+.sudoku;)* $body }
            Kind::Dominoes => { type $P = notation::dominoes::TypedGame; $(let $own = $($all)+.dominoes;)* $body }
            Kind::Triangles => { type $P = rules::triangles::Grid; $(let $own = $($all)+.triangles;)* $body }
        }
    }};
}

/// Declares a struct that holds, for each puzzle, a value of a type that the puzzle chooses.
macro_rules! own_types {
    ($(#[$attribute:meta])* $visibility:vis struct $name:ident($Trait:ident :: $Type:ident);) => {
        $(#[$attribute])*
        $visibility struct $name {
            pub sudoku: <$crate::notation::sudoku::Sheet as $Trait>::$Type,
            pub dominoes: <$crate::notation::dominoes::TypedGame as $Trait>::$Type,
            pub triangles: <$crate::rules::triangles::Grid as $Trait>::$Type,
        }
    };
}

pub(crate) use {own_types, with_kind, with_puzzle};

impl Kind {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its name in arguments and files.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::COUNT]
    }

    pub fn previous(self) -> Self {
        Self::ALL[(self as usize + Self::COUNT - 1) % Self::COUNT]
    }
}

impl Puzzle {
    pub fn kind(&self) -> Kind {
        self.into()
    }
}

/// One value of the same type for each kind.
#[derive(Clone, Debug, Default)]
pub struct PerKind<T>([T; Kind::COUNT]);

impl<T> PerKind<T> {
    pub fn new(mut make: impl FnMut(Kind) -> T) -> Self {
        Self(std::array::from_fn(|index| make(Kind::ALL[index])))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut()
    }
}

impl<T> Index<Kind> for PerKind<T> {
    type Output = T;

    fn index(&self, kind: Kind) -> &T {
        &self.0[kind as usize]
    }
}

impl<T> IndexMut<Kind> for PerKind<T> {
    fn index_mut(&mut self, kind: Kind) -> &mut T {
        &mut self.0[kind as usize]
    }
}
