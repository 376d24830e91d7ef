//! The items of a list or a record, and whether a bracket in a line begins one.

use super::Field;
use super::lexer::{after_constructor, after_space, split_key, split_value};
use crate::notation::error::Syntax;
use crate::notation::text::{self, is_closer, is_opener};

/// The items of a list or a record. `None` for any other value.
pub fn items(value: &str) -> Option<Items<'_>> {
    value.starts_with(is_opener).then(|| Items { rest: after_space(inside(value)), joined_key: "" })
}

/// The items of a bracket. Two commas in a row give an empty item.
pub struct Items<'a> {
    rest: &'a str,
    /// Strings that are joined with `+` stand under one key.
    joined_key: &'a str,
}

impl<'a> Iterator for Items<'a> {
    type Item = Field<'a>;

    fn next(&mut self) -> Option<Field<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let (name, after_key) = split_key(self.rest).unwrap_or((self.joined_key, self.rest));
        let (text, after) = split_value(after_constructor(after_space(after_key)));
        let after = after_space(after);
        self.joined_key = if after.starts_with('+') { name } else { "" };
        self.rest = after_space(after.strip_prefix([',', ';', '+']).unwrap_or(after));
        Some(Field { name, text: text.trim_end() })
    }
}

/// All items in a bracket, at any depth, in one pass. An inner bracket is given as its opening character,
/// followed by its own items. If `stays_shut` is true of its name, it is given whole instead.
pub fn descendants(bracket: &str, stays_shut: fn(&str) -> bool) -> impl Iterator<Item = Field<'_>> {
    let mut rest = inside(bracket);
    std::iter::from_fn(move || {
        while let Some(after) =
            after_space(rest).strip_prefix(|c| is_closer(c) || matches!(c, ',' | ';' | '+'))
        {
            rest = after;
        }
        let item = Some(after_space(rest)).filter(|item| !item.is_empty())?;
        let (name, after_key) = split_key(item).unwrap_or(("", item));
        let value = after_constructor(after_space(after_key));
        let text;
        (text, rest) = if value.starts_with(is_opener) && !stays_shut(name) {
            value.split_at(1)
        } else {
            split_value(value)
        };
        Some(Field { name, text })
    })
}

pub fn inside(bracket: &str) -> &str {
    bracket[1..].strip_suffix(is_closer).unwrap_or(&bracket[1..])
}

/// Whether a bracket is followed by a value or a key, and not by the words of a remark or a program.
pub fn begins_like_a_list(text: &str) -> bool {
    let mut first = text;
    for _ in 0..Syntax::MAX_DEPTH {
        let Some(inside) = first.strip_prefix(is_opener) else { break };
        first = after_constructor(after_space(inside));
    }
    match first.as_bytes() {
        [] | [b'A'..=b'Z' | b'a'..=b'z', b',' | b']', ..] => true,
        [sign, ..] if sign.is_ascii_digit() || b"-\"'`._*|,[{(]".contains(sign) => true,
        _ => {
            begins_with_null(first)
                || split_key(first).is_some()
                || (text.starts_with('[') && has_lost_first_item(first))
        }
    }
}

/// Whether a list begins with a word or two in place of its first value, as `[lost, [6, 5]]` does.
fn has_lost_first_item(inside: &str) -> bool {
    const LONGEST_WORDS: usize = 20;
    let comma = inside.bytes().take(LONGEST_WORDS).position(|byte| b",[{(".contains(&byte));
    let second = comma.and_then(|at| inside[at..].strip_prefix(',')).map(after_space);
    second.is_some_and(|second| second.starts_with(|c: char| c.is_ascii_digit() || c == '"' || is_opener(c)))
}

fn begins_with_null(text: &str) -> bool {
    let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    letters > 2 && text::is_null(&text[..letters])
}
