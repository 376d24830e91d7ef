//! The symbols that stand for a board's values.

use super::CLASSIC;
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
        let mut symbol = String::new();
        self.push_symbol(&mut symbol, value);
        symbol
    }

    pub(super) fn push_symbol(self, text: &mut String, value: u8) {
        const DIGITS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
        let digit = |nth: u8| DIGITS.get(usize::from(nth)).map_or('?', |&digit| digit.into());
        match self {
            _ if value == 0 => text.push('.'),
            Self::Digits => text.push(digit(value)),
            Self::DigitsFromZero => text.push(digit(value - 1)),
            Self::Letters => text.push(digit(value + 9)),
            Self::Numbers => text.push_str(&value.to_string()),
            Self::NumbersFromZero => text.push_str(&(value - 1).to_string()),
        }
    }

    /// The alphabet's symbols on a board of that side, such as `1-9A-G`.
    pub fn range(self, side: usize) -> String {
        let first = self.symbol(1);
        let last = self.symbol(side as u8);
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

    /// Turns an alphabet of numbers into one of digits, if no symbol on a board of that side reaches 10.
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
    pub(super) fn of(signs: &[Sign], side: usize, is_spaced: bool, stated: Option<Self>) -> (Self, bool) {
        let tally = Tally::of(signs, side);
        let alphabet = stated.unwrap_or_else(|| tally.alphabet(is_spaced));
        let has_other_blank = tally.blanks > 0 || tally.zeros > 0;
        let x_is_symbol =
            alphabet.value(Sign::X, side, false).is_some() && tally.is_symbol(tally.xs, has_other_blank);
        (alphabet, !x_is_symbol)
    }
}

/// How many cells of a board hold each kind of sign.
#[derive(Default)]
struct Tally {
    side: usize,
    has_top_symbol: bool,
    has_minus_one: bool,
    blanks: usize,
    zeros: usize,
    xs: usize,
    letters: usize,
    digits: usize,
    numbers: usize,
}

impl Tally {
    fn of(signs: &[Sign], side: usize) -> Self {
        let has_top_symbol = Sign::side_needed(signs.iter().copied()) >= side;
        let has_minus_one = signs.contains(&Sign::Blank(Blank::MinusOne));
        let mut tally = Self { side, has_top_symbol, has_minus_one, ..Self::default() };
        for &sign in signs {
            match sign {
                Sign::Blank(_) => tally.blanks += 1,
                Sign::ZERO => tally.zeros += 1,
                Sign::X => tally.xs += 1,
                Sign::Letter(_) => tally.letters += 1,
                Sign::Number(1..=9) => tally.digits += 1,
                Sign::Number(_) => tally.numbers += 1,
                Sign::Entry(_) | Sign::Stray => {}
            }
        }
        tally
    }

    fn alphabet(&self, is_spaced: bool) -> Alphabet {
        let has_single_characters = self.letters > self.numbers || (!is_spaced && self.numbers == 0);
        match (has_single_characters, self.zero_is_symbol()) {
            _ if self.is_lettered() => Alphabet::Letters,
            (true, false) => Alphabet::Digits,
            (true, true) => Alphabet::DigitsFromZero,
            (false, false) => Alphabet::Numbers,
            (false, true) => Alphabet::NumbersFromZero,
        }
    }

    /// Whether the symbols are letters, as in `A..D.BC.`. One digit among more than eight letters is a typing
    /// mistake.
    fn is_lettered(&self) -> bool {
        8 * (self.digits + self.numbers) < self.letters && !(self.zero_is_symbol() && self.blanks > 0)
    }

    /// Whether 0 is a symbol and not a blank, as in `0 . 3 F` on a large board, and in `0 -1 3 8` on any.
    fn zero_is_symbol(&self) -> bool {
        if self.side <= CLASSIC {
            return self.has_minus_one && !self.has_top_symbol && self.is_symbol(self.zeros, false);
        }
        self.is_symbol(self.zeros, self.blanks > 0 || self.xs > 0)
            && (self.blanks > 0 || !self.has_top_symbol)
    }

    /// Whether a sign that fills this many `cells` is a symbol. It is the blank instead if nothing else marks
    /// the blanks, and it fills over twice as many cells as a symbol can.
    fn is_symbol(&self, cells: usize, has_other_blank: bool) -> bool {
        cells > 0 && (has_other_blank || cells <= 2 * self.side)
    }
}
