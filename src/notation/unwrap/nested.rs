//! The lines that a list, a record or a string gives. They are made one by one, as a value may be the whole file.

use std::iter::{Chain, Enumerate};
use std::vec;

use super::brackets::{Items, inside, items};
use super::{Construct, Dialect, Field, Line, MOST_FIELDS, Names, Place, Slot, Value, slot_name};
use crate::notation::text::{self, pattern};
use crate::notation::title;

/// A value, and where it stands.
#[derive(Clone, Copy)]
pub struct Placed<'a> {
    pub value: Value<'a>,
    pub key: &'a str,
    pub names: Names<'a>,
    pub place: Place,
    /// For a list that may be one of many records, the name that those share.
    pub tuple_name: Option<&'a str>,
}

impl<'a> Placed<'a> {
    /// A value that stands in no bracket.
    pub fn outermost(text: &'a str, names: Names<'a>) -> Self {
        Self {
            value: Value { text, slot: Slot::None },
            key: "",
            names,
            place: Place::InLine,
            tuple_name: None,
        }
    }

    fn line(&self, line: Line<'a>) -> Line<'a> {
        Line { key: self.key, names: self.names, place: self.place, completes: Some(self.value), ..line }
    }
}

/// A bracket whose items give lines of their own.
struct Open<'a> {
    bracket: Placed<'a>,
    items: Enumerate<Chain<vec::IntoIter<Field<'a>>, Items<'a>>>,
    /// Whether the bracket's end gives an `End` line. The brackets around a lone row, as in
    /// `add("53..7....")`, give none, so that its grid goes on.
    has_end: bool,
}

impl<'a> Open<'a> {
    fn place(&self, nth: usize, Field { name, text }: Field<'a>) -> Placed<'a> {
        let Placed { value: Value { text: list, slot: own_slot }, key, names, tuple_name, .. } = self.bracket;
        if !name.is_empty() {
            let value = Value { text, slot: Slot::Name(slot_name(name, key)) };
            return Placed {
                value,
                key: name,
                names: names.entering(name),
                place: Place::InRecord,
                tuple_name: None,
            };
        }
        let is_variable = list.starts_with('(') && self.bracket.place == Place::InLine && is_word(text);
        let slot = match tuple_name {
            _ if is_variable => Slot::None,
            _ if !self.has_end && list.starts_with('(') => own_slot,
            _ if !self.has_end => Slot::Tuple { list, name: key, nth },
            Some(name) => Slot::Tuple { list, name, nth },
            None => Slot::List(list),
        };
        Placed { value: Value { text, slot }, key, names, place: Place::InList, tuple_name: Some(key) }
    }
}

enum Queued<'a> {
    Line(Line<'a>),
    Value(Placed<'a>),
    Open(Open<'a>),
    String { string: Placed<'a>, construct: Construct, rest: &'a str },
}

pub struct Nested<'a> {
    dialect: Dialect,
    /// A stack: what comes next is at the end.
    work: Vec<Queued<'a>>,
}

impl<'a> Nested<'a> {
    pub fn new(dialect: Dialect) -> Self {
        Self { dialect, work: Vec::new() }
    }

    pub fn is_done(&self) -> bool {
        self.work.is_empty()
    }

    pub fn begin(&mut self, value: Placed<'a>) {
        self.work.push(Queued::Value(value));
    }

    /// Queues a string, whose lines end in a line break or in a written `\n`. A bare word or number is one
    /// line.
    pub fn begin_string(&mut self, string: Placed<'a>) {
        let text = string.value.text;
        let construct =
            if is_word(text) && string.place != Place::InLine { Construct::Code } else { Construct::Value };
        let rest = without_last_break(text.trim_matches(['"', '\'', '`']));
        self.work.push(Queued::String { string, construct, rest });
    }

    /// The next line, if any work is left. A list that `is_exact` accepts is not taken apart.
    pub fn next(&mut self, is_exact: &mut impl FnMut(&'a str) -> bool) -> Option<Line<'a>> {
        loop {
            self.find_next_item();
            match self.work.pop()? {
                Queued::Line(line) => return Some(line),
                Queued::Value(placed)
                    if placed.value.text.starts_with('[') && is_exact(placed.value.text) =>
                {
                    return Some(placed.line(Line::plain(Construct::Exact, placed.value.text)));
                }
                Queued::Value(placed) => self.take_apart(placed),
                Queued::Open(Open { bracket, has_end: true, .. }) => {
                    let end = Line::plain(Construct::End, &bracket.value.text[..0]);
                    return Some(Line { key: "", ..bracket.line(end) });
                }
                Queued::Open(_) => {}
                Queued::String { string, construct, rest } => {
                    let (part, after) = split_at_break(rest);
                    self.work.extend(after.map(|rest| Queued::String { string, construct, rest }));
                    let completes = after.is_none().then_some(string.value);
                    return Some(Line { completes, ..string.line(Line::of(construct, part)) });
                }
            }
        }
    }

    /// If an open bracket is on top of the stack, queues its next item. So it stays on top only if it has no
    /// more.
    fn find_next_item(&mut self) {
        if let Some(Queued::Open(open)) = self.work.last_mut()
            && let Some((nth, item)) = open.items.find(|(_, item)| !(self.dialect.is_ignored)(item))
        {
            let value = open.place(nth, item);
            self.begin(value);
        }
    }

    fn take_apart(&mut self, value: Placed<'a>) {
        let text = value.value.text;
        let Some(mut items) = items(text) else { return self.begin_string(value) };
        let counted = items.by_ref().filter(|item| !(self.dialect.is_ignored)(item));
        let mut fields = Vec::from_iter(counted.take(MOST_FIELDS));
        let title_at = fields.iter().position(|field| title::is_title_key(field.name) && !field.is_bracket());
        let title = title_at.map(|at| Line::plain(Construct::Title, fields.remove(at).text));
        if (self.dialect.is_one_line)(&fields) {
            let line = Line { whole: text, fields, ..Line::plain(Construct::List, inside(text)) };
            self.work.push(Queued::Line(value.line(line)));
        } else {
            if let Some(at) = fields.iter().position(|field| (self.dialect.comes_first)(field.name)) {
                fields[..=at].rotate_right(1);
            }
            let is_lone_value = matches!(fields[..], [only] if only.name.is_empty() && !only.is_bracket());
            let has_end = !is_lone_value || (self.dialect.one_row_is_a_puzzle && text.starts_with('['));
            let items = fields.into_iter().chain(items).enumerate();
            self.work.push(Queued::Open(Open { bracket: value, items, has_end }));
        }
        self.work.extend(title.map(Queued::Line));
    }
}

/// Whether a value is a bare word, other than `null` and the like.
fn is_word(value: &str) -> bool {
    value.starts_with(char::is_alphabetic) && !text::is_null(value)
}

/// Drops a final written `\n` and the punctuation after it, so that `53..7....\n" +` is one line.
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
