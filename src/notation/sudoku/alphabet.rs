//! The symbols that stand for a board's values.

use super::sign::{Blank, Sign};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    /// 1 to 9, then letters.
    Digits,
    /// 0 to 9, then letters.
    DigitsFromZero,
    Letters,
    Numbers,
    NumbersFromZero,
}

impl Alphabet {
    pub const ALL: [Self; 5] =
        [Self::Digits, Self::DigitsFromZero, Self::Letters, Self::Numbers, Self::NumbersFromZero];

    pub fn symbol(self, value: u8) -> String {
        let digit =
            |nth: u8| char::from_digit(nth.into(), 36).unwrap_or('?').to_ascii_uppercase().to_string();
        match self {
            _ if value == 0 => ".".into(),
            Self::Digits => digit(value),
            Self::DigitsFromZero => digit(value - 1),
            Self::Letters => digit(value + 9),
            Self::Numbers => value.to_string(),
            Self::NumbersFromZero => (value - 1).to_string(),
        }
    }

    /// All its symbols on a board of that side, such as `1-9A-G`.
    pub fn range(self, side: usize) -> String {
        let (first, last) = (self.symbol(1), self.symbol(side as u8));
        match self {
            Self::Digits | Self::DigitsFromZero if last == "A" => format!("{first}-9A"),
            Self::Digits | Self::DigitsFromZero if last.as_str() > "A" => format!("{first}-9A-{last}"),
            _ => format!("{first}-{last}"),
        }
    }

    /// The alphabet in which this one is typed, with one key for each value.
    pub fn keys(self) -> Self {
        match self {
            Self::Numbers => Self::Digits,
            Self::NumbersFromZero => Self::DigitsFromZero,
            _ => self,
        }
    }

    /// Numbers that never reach 10 are digits.
    pub(super) fn simplest(self, side: usize) -> Self {
        let is_short = side <= if self == Self::NumbersFromZero { 10 } else { 9 };
        if is_short { self.keys() } else { self }
    }

    /// The value of a sign on a board of that side, with 0 for a blank.
    pub(super) fn value(self, sign: Sign, side: usize, x_is_blank: bool) -> Option<u8> {
        let value = match (self, sign) {
            (_, Sign::Blank(_)) => 0,
            (_, Sign::X) if x_is_blank => 0,
            (Self::Letters, Sign::ZERO) => 0,
            (Self::Digits | Self::Numbers, Sign::Number(number)) => number as usize,
            (Self::Digits | Self::Numbers, Sign::Entry(digit)) => digit.into(),
            (Self::DigitsFromZero | Self::NumbersFromZero, Sign::Number(number)) => number as usize + 1,
            (Self::Digits, Sign::Letter(nth)) => usize::from(nth) + 10,
            (Self::DigitsFromZero, Sign::Letter(nth)) => usize::from(nth) + 11,
            (Self::Letters, Sign::Letter(nth)) => usize::from(nth) + 1,
            _ => return None,
        };
        (value <= side).then_some(value as u8)
    }

    /// The alphabet that a board's signs suggest, unless one is `stated`, and whether `x` is a blank in it.
    pub(super) fn of(signs: &[Sign], side: usize, apart: bool, stated: Option<Self>) -> (Self, bool) {
        let count = |wanted: fn(Sign) -> bool| signs.iter().filter(|&&sign| wanted(sign)).count();
        let (zeros, xs) = (count(|sign| sign == Sign::ZERO), count(|sign| sign == Sign::X));
        let has_blanks = count(|sign| matches!(sign, Sign::Blank(_))) > 0;
        let letters = count(Sign::is_letter);
        let digits = count(|sign| matches!(sign, Sign::Number(1..=9)));
        let numbers = count(|sign| matches!(sign, Sign::Number(10..)));
        // Where nothing else marks the blanks, a sign that fills far more cells than a symbol can is the blank.
        let is_symbol = |cells: usize, other_blanks: bool| cells > 0 && (other_blanks || cells <= 2 * side);
        let has_top = Sign::side_needed(signs.iter().copied()) >= side;
        let zero_is_symbol = if side > 9 {
            is_symbol(zeros, has_blanks || xs > 0) && (has_blanks || !has_top)
        } else {
            zeros > 0 && !has_top && signs.contains(&Sign::Blank(Blank::MinusOne))
        };
        let guessed = match (letters > numbers || (!apart && numbers == 0), zero_is_symbol) {
            _ if letters > 0 && (digits + numbers) * 8 < letters && !(zero_is_symbol && has_blanks) => {
                Self::Letters
            }
            (true, false) => Self::Digits,
            (true, true) => Self::DigitsFromZero,
            (false, false) => Self::Numbers,
            (false, true) => Self::NumbersFromZero,
        };
        let alphabet = stated.unwrap_or(guessed);
        let x_is_symbol =
            alphabet.value(Sign::X, side, false).is_some() && is_symbol(xs, has_blanks || zeros > 0);
        (alphabet, !x_is_symbol)
    }
}
