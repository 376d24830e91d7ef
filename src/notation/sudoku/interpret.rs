//! Turns the signs of one board into its box, givens, entries and pencil marks.

use super::row::{Row, Spacing};
use super::sign::{Blank, Sign, are_marks};
use super::{Alphabet, CLASSIC, Cause, Fault, Header, Sheet};
use crate::notation::error::excerpt;
use crate::rules::Cell;
use crate::rules::sudoku::{Board, BoxShape};

/// What a flag and the file say about the boards to come.
#[derive(Clone, Copy, Default)]
pub struct Stated {
    pub shape: Option<BoxShape>,
    pub header: Option<Header>,
    pub max_side: usize,
}

impl Stated {
    pub fn side(&self) -> Option<usize> {
        self.shape.or(self.header.map(|header| header.shape)).map(BoxShape::side)
    }

    /// Whether the flag and the header let 81 digits and dots be read as a classic board.
    pub fn allows_classic(&self) -> bool {
        let classic = Header { shape: BoxShape::CLASSIC, alphabet: Some(Alphabet::Digits) };
        self.shape.is_none_or(|shape| shape == classic.shape)
            && self.header.is_none_or(|header| header == classic)
    }

    /// Interprets one board. `board` has all its cells, row after row.
    pub fn sheet<'a>(&self, board: &Row<'a>) -> Result<Sheet, Fault<'a>> {
        if self.has_places_for_candidates(board) {
            return self.sheet(&candidates(board)?);
        }
        let side = board.len().isqrt();
        if side > self.max_side {
            return Err(Cause::SideLimit(self.max_side).at(board.text));
        }
        let header = self.header.filter(|header| header.shape.side() == side);
        let shape =
            self.shape.or(header.map(|header| header.shape)).or(drawn_box(board)).or(BoxShape::usual(side));
        let shape = shape.ok_or_else(|| Cause::NoUsualBox { side }.at(board.text))?;

        if header.is_none_or(|header| header.alphabet.is_none_or(|it| it == Alphabet::Digits))
            && let Some(board) = of_digits(shape, board)
        {
            return Ok(Sheet::new(board, Alphabet::Digits));
        }
        let mut signs = Vec::from_iter(board.signs());
        let marks =
            if side <= CLASSIC && board.is_spaced() { take_marks(&mut signs, side) } else { Vec::new() };
        let (alphabet, x_is_blank) =
            Alphabet::of(&signs, side, board.is_spaced(), header.and_then(|it| it.alphabet));
        let mut values = Vec::with_capacity(signs.len());
        for (&sign, &(_, at)) in signs.iter().zip(&board.cells) {
            values.push(alphabet.value(sign, side, x_is_blank).ok_or_else(|| match sign {
                Sign::Stray => Cause::NotACell(excerpt(at)).at(at),
                _ => Cause::NotASymbol { symbol: excerpt(at), side, symbols: alphabet.range(side) }.at(at),
            })?);
        }
        let mismatch = || Cause::BoxMismatch { side, box_side: shape.side() }.at(board.text);
        let mut sheet = Sheet::new(Board::new(shape, values).ok_or_else(mismatch)?, alphabet);
        for at in (0..signs.len()).filter(|&at| matches!(signs[at], Sign::Entry(_))) {
            sheet.givens.get_or_insert_with(|| sheet.board.clone()).set(Cell::at(at, side), 0);
        }
        sheet.marks = marks.into_iter().collect();
        Ok(sheet)
    }

    /// Whether a board has nine places for each cell, as in `....5......3......12.4.....`. Unless that side
    /// is stated, 729 digits and dots are not a 27×27 board.
    fn has_places_for_candidates(&self, board: &Row) -> bool {
        let is_stated = self.side() == Some(board.len().isqrt());
        board.len() == CLASSIC.pow(3)
            && !board.is_spaced()
            && !is_stated
            && !board.signs().any(Sign::is_letter)
    }
}

/// Reads a board up to the classic size that has only digits and ordinary blanks, without guessing its
/// alphabet.
fn of_digits(shape: BoxShape, board: &Row) -> Option<Board> {
    let value = |sign| {
        let number = if let Sign::Number(number) = sign { number } else { u32::MAX };
        let is_blank = matches!(sign, Sign::Blank(_)) & (sign != Sign::Blank(Blank::MinusOne));
        if is_blank { 0 } else { number.min(u8::MAX.into()) as u8 }
    };
    (shape.side() <= CLASSIC).then(|| Board::new(shape, board.signs().map(value).collect()))?
}

/// The box that a board's bars draw. Those in `1.|..|..` make boxes of two columns, and so of three rows.
fn drawn_box(board: &Row) -> Option<BoxShape> {
    let side = board.len().isqrt();
    let columns = board.box_width?;
    BoxShape::new(side / columns, columns).filter(|shape| shape.side() == side)
}

/// Takes the pencil marks out of a grid such as `5 3 124`, and leaves blanks in their cells. In such a grid
/// no cell is 0, and several hold more than one digit.
fn take_marks(signs: &mut [Sign], side: usize) -> Vec<(Cell, u8)> {
    let with_several = signs.iter().filter(|sign| matches!(sign, Sign::Number(10..))).count();
    if with_several < 2 || signs.contains(&Sign::ZERO) {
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

/// Reads a line that has nine places for each cell as a grid of pencil marks.
fn candidates<'a>(board: &Row<'a>) -> Result<Row<'a>, Fault<'a>> {
    let mut cells = Vec::new();
    for places in board.cells.chunks(CLASSIC) {
        let mut digits = 0;
        for (digit, &(sign, at)) in (1..).zip(places).filter(|(_, (sign, _))| !sign.may_be_blank()) {
            if sign != Sign::Number(digit) {
                return Err(Cause::MisplacedCandidate(excerpt(at)).at(at));
            }
            digits = 10 * digits + digit;
        }
        cells.push((if digits == 0 { Sign::NOTHING } else { Sign::Number(digits) }, places[0].1));
    }
    Ok(Row::new(board.text, cells, Spacing::Apart))
}
