//! Turns the signs of one board into its givens, entries and pencil marks.

use super::grids::Found;
use super::sign::{Sign, are_marks};
use super::{Alphabet, Cause, Fault, Header, Sheet};
use crate::notation::error::excerpt;
use crate::rules::Cell;
use crate::rules::sudoku::{Board, BoxShape};

/// What a flag and the file say about the boards to come.
#[derive(Clone, Copy)]
pub struct Stated {
    pub shape: Option<BoxShape>,
    pub header: Option<Header>,
    pub max_side: usize,
}

impl Stated {
    pub fn side(&self) -> Option<usize> {
        self.shape.or(self.header.map(|header| header.shape)).map(BoxShape::side)
    }

    pub fn sheet<'a>(&self, found: &Found<'a>) -> Result<Sheet, Fault<'a>> {
        let is_digit = |(sign, _): &(Sign, _)| !sign.is_letter();
        if found.cells.len() == 729
            && !found.is_spaced
            && self.side() != Some(27)
            && found.cells.iter().all(is_digit)
        {
            return self.sheet(&candidates(found)?);
        }
        let side = found.cells.len().isqrt();
        if side > self.max_side {
            return Err(Cause::SideLimit(self.max_side).at(found.start));
        }
        let header = self.header.filter(|header| header.shape.side() == side);
        let drawn =
            found.box_width.filter(|&it| side.is_multiple_of(it)).and_then(|it| BoxShape::new(side / it, it));
        let shape =
            self.shape.or(header.map(|header| header.shape)).or(drawn).or_else(|| BoxShape::usual(side));
        let shape = shape.ok_or_else(|| Cause::NoUsualBox { side }.at(found.start))?;

        let mut signs: Vec<_> = found.cells.iter().map(|&(sign, _)| sign).collect();
        let marks = if side <= 9 && found.is_spaced { take_marks(&mut signs, side) } else { Vec::new() };
        let (alphabet, x_is_blank) =
            Alphabet::of(&signs, side, found.is_spaced, header.and_then(|it| it.alphabet));
        let mut values = Vec::with_capacity(signs.len());
        for (&sign, &(_, at)) in signs.iter().zip(&found.cells) {
            values.push(alphabet.value(sign, side, x_is_blank).ok_or_else(|| match sign {
                Sign::Stray => Cause::NotACell(excerpt(at)).at(at),
                _ => Cause::NotASymbol { symbol: excerpt(at), side, symbols: alphabet.range(side) }.at(at),
            })?);
        }
        let mismatch = || Cause::BoxMismatch { side, box_side: shape.side() }.at(found.start);
        let mut sheet = Sheet::new(Board::new(shape, values).ok_or_else(mismatch)?, alphabet);
        for at in (0..signs.len()).filter(|&at| matches!(signs[at], Sign::Entry(_))) {
            sheet.givens.get_or_insert_with(|| sheet.board.clone()).set(Cell::at(at, side), 0);
        }
        sheet.marks = marks.into_iter().collect();
        Ok(sheet)
    }
}

/// In a grid of pencil marks no cell is blank, and several hold more than one digit. Those become blanks.
fn take_marks(signs: &mut [Sign], side: usize) -> Vec<(Cell, u8)> {
    if signs.iter().filter(|sign| matches!(sign, Sign::Number(10..))).count() < 2
        || signs.contains(&Sign::ZERO)
    {
        return Vec::new();
    }
    let mut marks = Vec::new();
    for (at, sign) in signs.iter_mut().enumerate() {
        let Sign::Number(number @ 10..) = *sign else { continue };
        let digits = number.to_string();
        if are_marks(digits.as_bytes()) && number as usize % 10 <= side {
            marks.extend(digits.bytes().map(|digit| (Cell::at(at, side), digit - b'0')));
            *sign = Sign::NOTHING;
        }
    }
    marks
}

/// Reads a line that has nine places for each cell, one for each candidate, as a grid of pencil marks.
fn candidates<'a>(found: &Found<'a>) -> Result<Found<'a>, Fault<'a>> {
    let mut cells = Vec::new();
    for places in found.cells.chunks(9) {
        let mut digits = 0;
        for (digit, &(sign, at)) in (1..).zip(places).filter(|(_, (sign, _))| !sign.may_be_blank()) {
            if sign != Sign::Number(digit) {
                return Err(Cause::MisplacedCandidate(excerpt(at)).at(at));
            }
            digits = 10 * digits + digit;
        }
        cells.push((if digits == 0 { Sign::NOTHING } else { Sign::Number(digits) }, places[0].1));
    }
    Ok(Found { cells, is_spaced: true, ..*found })
}
