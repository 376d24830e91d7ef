//! The only file that lists the puzzles. All other shared code reaches a puzzle through its layer's trait.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumDiscriminants, IntoStaticStr, VariantArray};

use super::{Notation, Titled, dominoes, sudoku};
use crate::rules::triangles;

/// A puzzle type that one variant of `Puzzle` wraps.
pub trait Variant: Notation + Into<Puzzle> {
    const KIND: Kind;

    fn of(puzzle: &Puzzle) -> Option<&Self>;

    fn own_cause(cause: Self::Cause) -> OwnCause;
}

macro_rules! puzzles {
    ($($Name:ident($Type:ty),)+) => {
        /// What an editor holds, finished or not. `Kind` has the same variants without their contents.
        #[derive(Clone, Debug, PartialEq, Eq, EnumDiscriminants)]
        #[strum_discriminants(name(Kind), derive(PartialOrd, Ord, EnumCount, IntoStaticStr, VariantArray))]
        #[strum_discriminants(derive(Serialize, Deserialize))]
        #[strum_discriminants(strum(serialize_all = "lowercase"), serde(rename_all = "lowercase"))]
        pub(crate) enum Puzzle {
            $($Name($Type),)+
        }

        /// What a puzzle's own reader has found wrong with a text.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum OwnCause {
            $($Name(<$Type as Notation>::Cause),)+
        }

        $(
            impl From<$Type> for Puzzle {
                fn from(puzzle: $Type) -> Self {
                    Self::$Name(puzzle)
                }
            }

            impl Variant for $Type {
                const KIND: Kind = Kind::$Name;

                fn of(puzzle: &Puzzle) -> Option<&Self> {
                    if let Puzzle::$Name(puzzle) = puzzle { Some(puzzle) } else { None }
                }

                fn own_cause(cause: Self::Cause) -> OwnCause {
                    OwnCause::$Name(cause)
                }
            }
        )+
    };
}

puzzles! {
    Sudoku(sudoku::Sheet),
    Dominoes(dominoes::TypedGame),
    Triangles(triangles::Grid),
}

/// One puzzle of a file or a collection.
pub type Page = Titled<Puzzle>;

/// Runs generic code on the contents of a `Puzzle`: `with_puzzle!(puzzle, |it| it.holds())`.
///
/// `|it, cursor = [&mut cursors]|` also binds that puzzle's field of an `own_types!` struct.
macro_rules! with_puzzle {
    ($($arguments:tt)+) => {
        $crate::notation::kinds::with_variant!(Puzzle, $($arguments)+)
    };
}

/// Like `with_puzzle!`, but takes the name of the enum: `Puzzle` or `OwnCause`.
macro_rules! with_variant {
    ($Enum:ident, $value:expr, |$it:ident $(, $own:ident = [$($all:tt)+])*| $body:expr) => {
        match $value {
            $crate::notation::kinds::$Enum::Sudoku($it) => { $(let $own = $($all)+.sudoku;)* $body }
            $crate::notation::kinds::$Enum::Dominoes($it) => { $(let $own = $($all)+.dominoes;)* $body }
            $crate::notation::kinds::$Enum::Triangles($it) => { $(let $own = $($all)+.triangles;)* $body }
        }
    };
}

/// Runs generic code with the type of a `Kind`'s puzzles: `with_kind!(kind, |P| P::EXAMPLE)`.
///
/// It binds fields as `with_puzzle!` does.
macro_rules! with_kind {
    ($kind:expr, |$P:ident $(, $own:ident = [$($all:tt)+])*| $body:expr) => {{
        use $crate::{notation, notation::kinds::Kind, rules};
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

pub(crate) use {own_types, with_kind, with_puzzle, with_variant};

impl Kind {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The kind's name in arguments and files.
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
