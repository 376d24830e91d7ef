//! The second rung: locked candidates and pairs.

use super::position::Position;
use super::units::{Values, members, only};
use super::{Candidate, Unit};
use crate::rules::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PatternKind {
    /// All places for the value lie in this other unit too, so that unit's remaining cells lose the value.
    Locked(Unit),
    /// The two cells can take only the two values, so the unit's other cells lose them.
    NakedPair,
    /// The two values fit only in the two cells, so those cells lose their other candidates.
    HiddenPair,
}

/// Some cells of a unit, which must hold some values between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pattern {
    pub kind: PatternKind,
    pub unit: Unit,
    pub cells: Vec<Cell>,
    pub values: Vec<u8>,
    /// The candidates that the pattern rules out. There is at least one.
    pub removes: Vec<Candidate>,
}

impl Position<'_> {
    pub fn pattern(&self) -> Option<Pattern> {
        let units = || 0..self.missing.len();
        let locked = units().find_map(|unit| self.locked(unit));
        let pair = || units().find_map(|unit| self.naked_pair(unit));
        locked.or_else(pair).or_else(|| units().find_map(|unit| self.hidden_pair(unit)))
    }

    fn locked(&self, unit: usize) -> Option<Pattern> {
        members(self.missing[unit]).find_map(|value| {
            let lies_in = |index: usize, unit: usize| self.units.of_cell[index].contains(&unit);
            let holds_all = |&other: &usize| self.places(unit, value).all(|index| lies_in(index, other));
            let mut others = self.units.of_cell[self.places(unit, value).next()?].into_iter();
            let other = others.find(|other| *other != unit && holds_all(other))?;
            let losers = self.places(other, value).filter(|&index| !lies_in(index, unit));
            let kind = PatternKind::Locked(self.units.names[other]);
            let removes = self.among(losers, only(value));
            self.found(kind, unit, self.places(unit, value), only(value), removes)
        })
    }

    fn naked_pair(&self, unit: usize) -> Option<Pattern> {
        let cells = || self.units.cells[unit].iter().copied();
        cells().find_map(|first| {
            let values = Some(self.candidates[first]).filter(|values| values.count_ones() == 2)?;
            let second = cells().find(|&second| second > first && self.candidates[second] == values)?;
            let removes = self.among(cells().filter(|&index| index != first && index != second), values);
            self.found(PatternKind::NakedPair, unit, [first, second].into_iter(), values, removes)
        })
    }

    fn hidden_pair(&self, unit: usize) -> Option<Pattern> {
        let values = || members(self.missing[unit]);
        values().filter(|&first| self.places(unit, first).count() == 2).find_map(|first| {
            let cells = || self.places(unit, first);
            let second = values().find(|&second| second > first && self.places(unit, second).eq(cells()))?;
            let pair = only(first) | only(second);
            self.found(PatternKind::HiddenPair, unit, cells(), pair, self.among(cells(), !pair))
        })
    }

    /// Builds the pattern. `None` if it removes nothing, since it is then no step.
    fn found(
        &self,
        kind: PatternKind,
        unit: usize,
        cells: impl Iterator<Item = usize>,
        values: Values,
        removes: Vec<Candidate>,
    ) -> Option<Pattern> {
        (!removes.is_empty()).then(|| Pattern {
            kind,
            unit: self.units.names[unit],
            cells: cells.map(|index| self.cell(index)).collect(),
            values: members(values).collect(),
            removes,
        })
    }
}
