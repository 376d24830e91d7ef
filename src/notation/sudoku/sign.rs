//! What one cell says, before it is known which alphabet the board uses.

use crate::notation::text::{self, is_dash};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Blank {
    Dot,
    MinusOne,
    /// An empty field, or a space in a frame.
    Nothing,
    /// A character that borders are drawn with too.
    Stroke(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    /// A value, or the digits of several pencil marks.
    Number(u32),
    /// A digit that a solver has entered.
    Entry(u8),
    /// A letter in either case, counted from 0 for A.
    Letter(u8),
    Blank(Blank),
    /// Not a cell, but in the place of one: a mistake, a label or a note. Many strays show that a line was
    /// cut wrongly.
    Stray,
}

/// A sign and the slice of the text that it was read from.
pub type ReadSign<'a> = (Sign, &'a str);

impl Sign {
    /// A blank on most boards and a symbol on some.
    pub const ZERO: Self = Self::Number(0);
    /// Like `ZERO`, a blank on most boards and a symbol on some.
    pub const X: Self = Self::Letter(b'x' - b'a');
    pub const NOTHING: Self = Self::Blank(Blank::Nothing);

    #[inline]
    pub fn of_char(c: char) -> Self {
        /// A table avoids a branch at each cell, which the processor mispredicts for a third of them.
        static ASCII: [Sign; 128] = {
            let mut signs = [Sign::Stray; 128];
            let mut byte = 0;
            while byte < 128 {
                signs[byte as usize] = Sign::of_ascii(byte);
                byte += 1;
            }
            signs
        };
        match ASCII.get(c as usize) {
            Some(&sign) => sign,
            None if matches!(c, '·' | '•' | '∙' | '□') => Self::Blank(Blank::Dot),
            None if is_dash(c) => Self::Blank(Blank::Stroke(b'-')),
            None => Self::Stray,
        }
    }

    const fn of_ascii(byte: u8) -> Self {
        match byte {
            b'0'..=b'9' => Self::Number((byte - b'0') as u32),
            b'a'..=b'z' | b'A'..=b'Z' => Self::Letter(byte.to_ascii_lowercase() - b'a'),
            b'.' | b'?' => Self::Blank(Blank::Dot),
            b'_' | b'*' | b'+' | b'-' => Self::Blank(Blank::Stroke(byte)),
            _ => Self::Stray,
        }
    }

    /// The sign of a whole field.
    #[inline]
    pub fn of_field(field: &str) -> Self {
        match field.chars().next() {
            None => Self::NOTHING,
            Some(only) if only.len_utf8() == field.len() => Self::of_char(only),
            Some(_) => Self::of_several_characters(field),
        }
    }

    /// Spreadsheets write 5 as `5.0`, and solvers their entries as `+5` or `u5`.
    fn of_several_characters(field: &str) -> Self {
        match field.as_bytes() {
            [b'+' | b'u', digit @ b'1'..=b'9'] => Self::Entry(digit - b'0'),
            [number @ .., b'.' | b',', b'0'] if text::is_number(&field[..number.len()]) => {
                Self::of_field(&field[..number.len()])
            }
            digits if text::is_number(field) && (digits.len() <= 3 || are_marks(digits)) => {
                field.parse().map_or(Self::Stray, Self::Number)
            }
            _ if field.strip_prefix(is_dash) == Some("1") => Self::Blank(Blank::MinusOne),
            _ if text::is_null(field) => Self::Blank(Blank::Dot),
            _ => Self::Stray,
        }
    }

    pub fn may_be_blank(self) -> bool {
        matches!(self, Self::Blank(_) | Self::ZERO | Self::X)
    }

    /// On a board that is larger than the classic one, 0 and X may be symbols.
    pub fn is_blank_on(self, side: usize) -> bool {
        matches!(self, Self::Blank(_)) || (self.may_be_blank() && side <= super::CLASSIC)
    }

    pub fn is_letter(self) -> bool {
        matches!(self, Self::Letter(_)) && self != Self::X
    }

    /// The smallest side of a board that has room for all these signs.
    pub fn side_needed(signs: impl IntoIterator<Item = Self>) -> usize {
        let mut number = 0;
        let mut letters = 0;
        for sign in signs {
            match sign {
                Self::Number(value) => number = number.max(value as usize),
                Self::Letter(nth) if sign.is_letter() => letters = letters.max(usize::from(nth) + 1),
                _ => {}
            }
        }
        // Beside digits, letters go on after 9.
        if number > 0 && letters > 0 { 9 + letters } else { number + letters }
    }

    /// Whether the signs run 0 1 2, 1 2 3 or A B C, as labels of rows and columns do.
    pub fn count_up(signs: impl Iterator<Item = Self> + Clone) -> bool {
        let from = |sign: fn(usize) -> Self| signs.clone().enumerate().all(|(nth, found)| found == sign(nth));
        signs.clone().count() >= super::SMALLEST
            && (from(|nth| Self::Number(nth as u32))
                || from(|nth| Self::Number(nth as u32 + 1))
                || from(|nth| Self::Letter(nth as u8)))
    }
}

/// Pencil marks are digits from 1 in rising order.
pub fn are_marks(digits: &[u8]) -> bool {
    digits.len() > 1 && digits[0] != b'0' && digits.is_sorted_by(|a, b| a < b)
}
