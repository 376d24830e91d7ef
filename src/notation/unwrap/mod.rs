//! The first phase of every reader: turns any file into plain lines of fields. It knows no particular puzzle.
//!
//! Every `&str` in a line is a slice of the file, so an error can say where it stands.

mod brackets;
mod elements;
mod lexer;
mod lines;
mod markup;
mod nested;
mod notes;
pub mod table;

pub use brackets::{descendants, items};
pub use lines::Lines;
pub use notes::comment_of;

use super::error::{Fault, Syntax};
use super::text;

/// The most fields that are read from a row or a list. It is more than the largest puzzle has.
const MOST_FIELDS: usize = 1 << 17;

/// The few choices that each kind of puzzle makes about how its files are unwrapped.
#[derive(Clone, Copy)]
pub struct Dialect {
    pub hash_begins_comment: bool,
    /// Whether `["..#"]` is a whole puzzle. Otherwise the rows after it may belong with it.
    pub one_row_is_a_puzzle: bool,
    /// Whether the items of a bracket are the fields of one line. Otherwise each item gives lines of its own.
    pub is_one_line: fn(&[Field]) -> bool,
    /// Whether to skip a value under a key, because it only looks like a part of a puzzle.
    pub is_ignored: fn(&Field) -> bool,
    /// Whether a key is moved to the front of its record, because it says how to read the rest.
    pub comes_first: fn(&str) -> bool,
}

/// The construct of the file that a line comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Construct {
    /// A whole line.
    #[default]
    Text,
    /// A line with nothing but a comment.
    Comment,
    /// A tag, or a piece of a program beside its values, such as `board =`.
    Code,
    /// A number, or one line of a string.
    Value,
    /// A list or a record whose items are the fields.
    List,
    /// A list that the reader has read as it stands, because it has the exact form of a puzzle's JSON.
    Exact,
    /// The value of a key such as `name`. It comes before the rest of its record.
    Title,
    /// The end of a list, a record or an element that has given lines.
    End,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Place {
    /// Outside brackets, at the start of one of the file's lines.
    LineStart,
    /// Outside brackets, further on in the line.
    #[default]
    InLine,
    InList,
    /// The value of a key.
    InRecord,
}

/// For `Row 1: 5,3,0  # easy`, the label is `Row 1`, the body is `5,3,0`, and there are three fields.
#[derive(Clone, Debug, Default)]
pub struct Line<'a> {
    pub construct: Construct,
    pub place: Place,
    /// The line as it stands in the file.
    pub whole: &'a str,
    /// The line without its comment.
    pub text: &'a str,
    pub label: &'a str,
    /// The line without its comment and its label.
    pub body: &'a str,
    /// Empty unless the line is a list, a record or a row of a table.
    pub fields: Vec<Field<'a>>,
    /// The nearest key that the line stands under.
    pub key: &'a str,
    pub names: Names<'a>,
    /// The string, list or element that ends with this line.
    pub completes: Option<Value<'a>>,
}

/// The two nearest keys, elements or variables that something stands under. Either may be empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Names<'a> {
    pub inner: &'a str,
    pub outer: &'a str,
}

#[derive(Clone, Copy, Debug)]
pub struct Value<'a> {
    pub text: &'a str,
    pub slot: Slot<'a>,
}

/// The slot that a value stands in. The values in one slot are expected to be alike.
#[derive(Clone, Copy, Debug)]
pub enum Slot<'a> {
    None,
    /// A key, a label, an element or an attribute.
    Name(&'a str),
    List(&'a str),
    /// A position in a list that may be one of many records, such as `("easy", "53..7…")`. Values with the
    /// same `name` and `nth` share a slot.
    Tuple {
        list: &'a str,
        name: &'a str,
        nth: usize,
    },
}

/// The name of a key's slot. A numeric key goes by the key around it, because `0` and `1` under `puzzle` have
/// nothing in common with `0` and `1` under `level`.
pub fn slot_name<'a>(key: &'a str, outer_key: &'a str) -> &'a str {
    if text::is_number(key) { outer_key } else { key }
}

impl<'a> Names<'a> {
    fn entering(self, name: &'a str) -> Self {
        Self { inner: name, outer: if self.inner.is_empty() { self.outer } else { self.inner } }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Field<'a> {
    /// The field's key, or the name of its column. It may be empty.
    pub name: &'a str,
    /// The value with its quotes or brackets.
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// A line that has no comment, label or fields.
    fn plain(construct: Construct, text: &'a str) -> Self {
        Self { construct, whole: text, text, body: text, ..Self::default() }
    }

    /// Splits a line that has no comment into its label, body and fields.
    fn of(construct: Construct, text: &'a str) -> Self {
        let (label, body) = notes::split_label(text);
        Self { label, body, fields: table::fields(body), ..Self::plain(construct, text) }
    }

    pub fn is_in_brackets(&self) -> bool {
        matches!(self.place, Place::InList | Place::InRecord)
    }

    /// The slot of the line's label. A program assigns to one variable again and again, so a variable is a
    /// slot only if it is numbered and has a literal value.
    pub fn label_slot(&self) -> Slot<'a> {
        let is_variable = self.text[..text::offset(self.text, self.body)].contains('=');
        match self.label {
            "" | ">" => Slot::None,
            label if is_variable && !label.ends_with(|c: char| c.is_ascii_digit()) => Slot::None,
            _ if is_variable && self.body.starts_with(char::is_alphabetic) => Slot::None,
            label => Slot::Name(label),
        }
    }

    /// The line's attributes, if it is a tag.
    pub fn attributes(&self) -> impl Iterator<Item = Field<'a>> + use<'a> {
        elements::attributes(if self.construct == Construct::Code { self.whole } else { "" })
    }

    pub fn ensure_short<C: From<Syntax>>(&self) -> Result<(), Fault<'a, C>> {
        if self.whole.len() > Syntax::MAX_LINE_BYTES { Err(Syntax::LongLine.at(self.whole)) } else { Ok(()) }
    }
}

impl<'a> Field<'a> {
    fn unnamed(text: &'a str) -> Self {
        Self { name: "", text }
    }

    pub fn value(&self) -> &'a str {
        text::unquote(self.text)
    }

    pub fn are_named(fields: &[Self]) -> bool {
        fields.iter().any(|field| !field.name.is_empty())
    }

    pub fn is_bracket(&self) -> bool {
        self.text.starts_with(text::is_opener)
    }
}
