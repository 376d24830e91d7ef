//! The lines that a list, a record or a string gives. They are made one by one, as a value may be the whole file.

use std::vec;

use super::brackets::{Items, inside, items};
use super::{Dialect, Field, Line, MOST_FIELDS, Origin, Place};
use crate::notation::text::{self, pattern};
use crate::notation::title;

/// A value, and where it stands.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub text: &'a str,
    pub key: &'a str,
    pub place: Place,
}

impl<'a> Value<'a> {
    /// One that stands in no bracket.
    pub fn outermost(text: &'a str) -> Self {
        Self { text, key: "", place: Place::InLine }
    }

    fn placed(&self, line: Line<'a>) -> Line<'a> {
        Line { key: self.key, place: self.place, ..line }
    }

    fn item(&self, item: Field<'a>) -> Self {
        match item.name {
            "" => Self { text: item.text, key: self.key, place: Place::InList },
            key => Self { text: item.text, key, place: Place::InRecord },
        }
    }
}

/// A bracket whose items give lines of their own.
struct Open<'a> {
    bracket: Value<'a>,
    items: std::iter::Chain<vec::IntoIter<Field<'a>>, Items<'a>>,
    /// The brackets around a lone row, as in `add("53..7....")`, do not end its grid.
    has_end: bool,
}

enum Work<'a> {
    Line(Line<'a>),
    Value(Value<'a>),
    Open(Open<'a>),
    String { string: Value<'a>, origin: Origin, rest: &'a str },
}

pub struct Nested<'a> {
    dialect: Dialect,
    /// What comes next is last.
    work: Vec<Work<'a>>,
}

impl<'a> Nested<'a> {
    pub fn new(dialect: Dialect) -> Self {
        Self { dialect, work: Vec::new() }
    }

    pub fn is_done(&self) -> bool {
        self.work.is_empty()
    }

    pub fn begin(&mut self, value: Value<'a>) {
        self.work.push(Work::Value(value));
    }

    /// The lines of a string end in a line break or in `\n`. A bare word or number is one line.
    pub fn begin_string(&mut self, string: Value<'a>) {
        let is_word = string.text.starts_with(char::is_alphabetic) && !text::is_null(string.text);
        let origin = if is_word && string.place != Place::InLine { Origin::Code } else { Origin::Value };
        let rest = without_last_break(string.text.trim_matches(['"', '\'', '`']));
        self.work.push(Work::String { string, origin, rest });
    }

    pub fn next(&mut self) -> Option<Line<'a>> {
        loop {
            self.find_next_item();
            match self.work.pop()? {
                Work::Line(line) => return Some(line),
                Work::Value(value) => self.take_apart(value),
                Work::Open(Open { bracket, has_end: true, .. }) => {
                    return Some(Line {
                        place: bracket.place,
                        ..Line::plain(Origin::End, &bracket.text[..0])
                    });
                }
                Work::Open(_) => {}
                Work::String { string, origin, rest } => {
                    let (part, after) = split_at_break(rest);
                    self.work.extend(after.map(|rest| Work::String { string, origin, rest }));
                    return Some(string.placed(Line::of(origin, part)));
                }
            }
        }
    }

    /// After this, an open bracket comes next only if it has no more items.
    fn find_next_item(&mut self) {
        if let Some(Work::Open(open)) = self.work.last_mut()
            && let Some(item) = open.items.find(|item| !(self.dialect.is_ignored)(item))
        {
            let value = open.bracket.item(item);
            self.begin(value);
        }
    }

    fn take_apart(&mut self, value: Value<'a>) {
        let Some(mut items) = items(value.text) else { return self.begin_string(value) };
        let counted = items.by_ref().filter(|item| !(self.dialect.is_ignored)(item));
        let mut fields = Vec::from_iter(counted.take(MOST_FIELDS));
        let title_at = fields.iter().position(|field| title::is_title_key(field.name) && !field.is_bracket());
        let title = title_at.map(|at| Line::plain(Origin::Title, fields.remove(at).text));
        if (self.dialect.is_one_line)(&fields) {
            let line = Line { whole: value.text, fields, ..Line::plain(Origin::List, inside(value.text)) };
            self.work.push(Work::Line(value.placed(line)));
        } else {
            let is_lone_value = matches!(fields[..], [only] if only.name.is_empty() && !only.is_bracket());
            let has_end = !is_lone_value || (self.dialect.one_row_is_a_puzzle && value.text.starts_with('['));
            let items = fields.into_iter().chain(items);
            self.work.push(Work::Open(Open { bracket: value, items, has_end }));
        }
        self.work.extend(title.map(Work::Line));
    }
}

/// `53..7....\n" +` has one line.
fn without_last_break(string: &str) -> &str {
    string.trim_end_matches(['"', '\'', ' ', '+', ',', ';', '\\']).strip_suffix(r"\n").unwrap_or(string)
}

/// The first line of a string, and the others if there are any.
fn split_at_break(string: &str) -> (&str, Option<&str>) {
    let start = memchr::memchr3(b'\\', b'\r', b'\n', string.as_bytes());
    match start.and_then(|start| pattern!(r"(?:\\r)?\\n|\r\n?|\n").find_at(string, start)) {
        Some(found) => (&string[..found.start()], Some(&string[found.end()..])),
        None => (string, None),
    }
}
