//! The first rung: a cell with one candidate, or a value with one place in a unit.

use super::position::Position;
use super::units::members;
use super::{Board, Candidate, Unit};
use crate::rules::Cell;

/// Something that every solution must have: a value for a cell, or a place for a value in a unit. A need with
/// one way left to meet it gives a single, and a need with none is a dead end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    ValueFor(Cell),
    PlaceFor(u8, Unit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Single {
    pub candidate: Candidate,
    pub need: Need,
}

impl Single {
    /// The filled cells that rule out other ways to meet the need.
    pub fn because(&self, board: &Board) -> Vec<Cell> {
        let shape = board.shape();
        let holder = |cell: Cell, value: u8| shape.peers(cell).find(|&peer| board.get(peer) == value);
        match self.need {
            Need::ValueFor(cell) => {
                (1..=board.side() as u8).filter_map(|value| holder(cell, value)).collect()
            }
            Need::PlaceFor(value, unit) => {
                let blanks = shape.cells_of(unit).filter(|&cell| board.get(cell) == 0);
                blanks.filter_map(|cell| holder(cell, value)).collect()
            }
        }
    }
}

impl Position<'_> {
    /// All singles. Hidden singles come first, because they can be seen without pencil marks.
    pub fn singles(&self) -> impl Iterator<Item = Single> {
        let hidden = self.units.names.iter().enumerate().flat_map(move |(unit, &name)| {
            members(self.scarce_values(unit).1).filter_map(move |value| {
                let cell = self.cell(self.places(unit, value).next()?);
                Some(Single { candidate: (cell, value), need: Need::PlaceFor(value, name) })
            })
        });
        let naked = self.blanks_with(1).filter_map(|cell| {
            let value = members(self.values_of(cell)).next()?;
            Some(Single { candidate: (cell, value), need: Need::ValueFor(cell) })
        });
        hidden.chain(naked)
    }

    /// The needs that cannot be met any more.
    pub fn dead_ends(&self) -> impl Iterator<Item = Need> {
        let placeless = self.units.names.iter().enumerate().flat_map(|(unit, &name)| {
            members(self.scarce_values(unit).0).map(move |value| Need::PlaceFor(value, name))
        });
        self.blanks_with(0).map(Need::ValueFor).chain(placeless)
    }

    pub fn count_ways(&self, need: Need) -> usize {
        match need {
            Need::ValueFor(cell) => self.values_of(cell).count_ones() as usize,
            Need::PlaceFor(value, unit) => self.places(self.units.number(unit), value).count(),
        }
    }

    /// The candidates that would meet a need.
    pub fn ways(&self, need: Need) -> Vec<Candidate> {
        match need {
            Need::ValueFor(cell) => members(self.values_of(cell)).map(|value| (cell, value)).collect(),
            Need::PlaceFor(value, unit) => {
                let places = self.places(self.units.number(unit), value);
                places.map(|index| (self.cell(index), value)).collect()
            }
        }
    }
}
