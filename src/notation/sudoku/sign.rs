//! What one cell says, before it is known which alphabet the board uses.

use crate::notation::text::{self, is_dash};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blank {
    Dot,
    MinusOne,
    /// An empty field, or a space in a frame.
    Nothing,
    /// A character that borders are drawn with too.
    Stroke(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Number(u16),
    /// From 0 for A, in either case.
    Letter(u8),
    Blank(Blank),
}

/// A sign and the slice of the text that it was read from.
pub type Written<'a> = (Sign, &'a str);

impl Sign {
    /// A blank on most boards and a symbol on some.
    pub const ZERO: Self = Self::Number(0);
    /// Likewise.
    pub const X: Self = Self::Letter(b'x' - b'a');
    pub const NOTHING: Self = Self::Blank(Blank::Nothing);

    pub fn of_char(c: char) -> Option<Self> {
        Some(match c {
            '0'..='9' => Self::Number(c as u16 - u16::from(b'0')),
            'a'..='z' | 'A'..='Z' => Self::Letter(c.to_ascii_lowercase() as u8 - b'a'),
            '.' | '·' | '•' | '∙' | '□' | '?' => Self::Blank(Blank::Dot),
            '_' | '*' | '+' => Self::Blank(Blank::Stroke(c)),
            _ if is_dash(c) => Self::Blank(Blank::Stroke('-')),
            _ => return None,
        })
    }

    /// The sign of a whole field. Spreadsheets write 5 as `5.0`.
    pub fn of_field(field: &str) -> Option<Self> {
        let number = field.strip_suffix(".0").or_else(|| field.strip_suffix(",0")).unwrap_or(field);
        match field.chars().next() {
            None => Some(Self::NOTHING),
            Some(c) if c.len_utf8() == field.len() => Self::of_char(c),
            _ if number.len() <= 3 && text::is_number(number) => number.parse().ok().map(Self::Number),
            _ if number.strip_prefix(is_dash) == Some("1") => Some(Self::Blank(Blank::MinusOne)),
            _ => ["null", "none", "nil", "nan", "na"]
                .iter()
                .any(|word| field.eq_ignore_ascii_case(word))
                .then_some(Self::Blank(Blank::Dot)),
        }
    }

    pub fn may_be_blank(self) -> bool {
        matches!(self, Self::Blank(_) | Self::ZERO | Self::X)
    }

    pub fn is_letter(self) -> bool {
        matches!(self, Self::Letter(_)) && self != Self::X
    }

    /// The smallest side of a board that has room for all these signs.
    pub fn side_needed(signs: impl Iterator<Item = Self>) -> usize {
        let (number, letter) = signs.fold((0, None), |(number, letter), sign| match sign {
            Self::Number(value) => (number.max(value.into()), letter),
            Self::Letter(nth) if sign.is_letter() => (number, letter.max(Some(usize::from(nth)))),
            _ => (number, letter),
        });
        letter.map_or(number, |nth| nth + if number > 0 { 10 } else { 1 })
    }

    /// Whether the signs run 0 1 2, 1 2 3 or A B C, as labels of rows and columns do.
    pub fn count_up(signs: impl Iterator<Item = Self> + Clone) -> bool {
        let from = |sign: fn(usize) -> Self| signs.clone().enumerate().all(|(nth, found)| found == sign(nth));
        signs.clone().nth(3).is_some()
            && (from(|nth| Self::Number(nth as u16))
                || from(|nth| Self::Number(nth as u16 + 1))
                || from(|nth| Self::Letter(nth as u8)))
    }
}
