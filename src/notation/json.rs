//! JSON values as slices of the text, so that they keep their place for an error and a large file is not copied.

use std::fmt;

use serde::Deserializer;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::error::{Fault, Syntax};
use super::{record_title as title, text};

/// Finds the JSON values among a file's lines.
pub struct Finder {
    /// A failure may take a search to the end of the text, so there is only one.
    has_failed: bool,
}

impl Finder {
    pub fn new() -> Self {
        Self { has_failed: false }
    }

    /// The list or object that a text begins with, if it ends its line, and the lines after that.
    pub fn split<'a, C: From<Syntax>>(
        &mut self,
        text: &'a str,
    ) -> Result<Option<(&'a str, &'a str)>, Fault<'a, C>> {
        if self.has_failed || !text.starts_with(['[', '{']) {
            return Ok(None);
        }
        match serde_json::Deserializer::from_str(text).into_iter::<&RawValue>().next() {
            Some(Ok(value)) => {
                let (after, rest) = text::split_line(&text[value.get().len()..]);
                Ok(text::trim(after).is_empty().then_some((value.get(), rest)))
            }
            Some(Err(error)) if error.is_eof() => Err(Syntax::Unclosed.at(text)),
            _ => {
                self.has_failed = true;
                Ok(None)
            }
        }
    }
}

/// What stands between a value's quotes or brackets.
pub fn inside(value: &str) -> &str {
    let opened = value.strip_prefix(['"', '[', '{']);
    opened.and_then(|rest| rest.strip_suffix(['"', ']', '}'])).unwrap_or(value)
}

/// The items of a list, or an object's keys and values by turns, with its title first. Any other value has none.
pub fn children(value: &str) -> Vec<&str> {
    let is_container = value.len() > 2 && value.starts_with(['[', '{']);
    let parsed = is_container.then(|| serde_json::Deserializer::from_str(value).deserialize_any(Children));
    parsed.and_then(Result::ok).unwrap_or_default()
}

struct Children;

impl<'a> Visitor<'a> for Children {
    type Value = Vec<&'a str>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).map(|item| item.map(RawValue::get)).collect()
    }

    fn visit_map<A: MapAccess<'a>>(self, mut members: A) -> Result<Self::Value, A::Error> {
        let mut children = Vec::new();
        while let Some((key, value)) = members.next_entry::<&RawValue, &RawValue>()? {
            children.extend([key.get(), value.get()]);
        }
        if let Some(nth) = children.iter().step_by(2).position(|key| title::is_name(inside(key))) {
            children[..2 * nth + 2].rotate_right(2);
        }
        Ok(children)
    }
}
