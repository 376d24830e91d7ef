//! Walks through a file. It cuts each line where a comment, a tag or a list begins.

use std::cell::OnceCell;

use super::elements::Elements;
use super::nested::{Nested, Placed};
use super::table::TableHead;
use super::{Construct, Dialect, Field, Line, Names, Place, Value, brackets, lexer, markup, notes};
use crate::notation::error::{Fault, Syntax};
use crate::notation::text::{self, Bytes, pattern};

pub struct Lines<'a> {
    dialect: Dialect,
    file: &'a str,
    rest: &'a str,
    /// Whether `rest` begins at the start of a line or further on.
    place: Place,
    /// What is left of a list or a string.
    nested: Nested<'a>,
    heading: TableHead<'a>,
    elements: Elements<'a>,
    /// How many brackets were taken for text because they are never closed. Each costs a search to the end.
    unclosed: usize,
    /// Where the last `*/` of the file stands, so that no `/*` after it searches for one.
    last_comment_end: OnceCell<Option<usize>>,
}

/// What ends a piece of a line.
enum Cut<'a> {
    /// The end of the line. The search for it starts after `skipped` bytes, which are a `/* */` comment.
    LineEnd {
        skipped: usize,
    },
    /// A tag, or a `/* */` that more of the line follows.
    Markup,
    List(&'a str),
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, dialect: Dialect) -> Self {
        Self {
            dialect,
            file: text,
            rest: text,
            place: Place::LineStart,
            nested: Nested::new(dialect),
            heading: TableHead::default(),
            elements: Elements::new(text),
            unclosed: 0,
            last_comment_end: OnceCell::new(),
        }
    }

    /// The rest of the file, if it begins with a new line. A reader may take whole lines from it as they are.
    pub fn raw(&mut self) -> Option<&mut &'a str> {
        let is_in_nothing = self.nested.is_done() && self.elements.names().inner.is_empty();
        (self.place == Place::LineStart && is_in_nothing).then_some(&mut self.rest)
    }

    /// The next line, or `None` at the end of the file. A list that `is_exact` accepts is not taken apart.
    pub fn next(
        &mut self,
        mut is_exact: impl FnMut(&'a str) -> bool,
    ) -> Result<Option<Line<'a>>, Fault<'a, Syntax>> {
        if let Some(line) = self.nested.next(&mut is_exact) {
            return Ok(Some(line));
        }
        if self.rest.is_empty() {
            return Ok(None);
        }
        let place = std::mem::replace(&mut self.place, Place::InLine);
        let start = self.rest.trim_start_matches([' ', '\t']);
        let line;
        let names = self.elements.names();
        (line, self.rest) = match block_comment(start)?.or_else(|| self.markup(start, place)) {
            Some(found) => found,
            None => self.piece(place)?,
        };
        Ok(Some(Line { place, names, ..line }))
    }

    fn markup(&mut self, text: &'a str, place: Place) -> Option<(Line<'a>, &'a str)> {
        let (line, after) = markup::line(text, place)?;
        let taken = &text[..text.len() - after.len()];
        let last_tag = taken.rfind('<').filter(|_| taken.ends_with('>'));
        let completes = last_tag.and_then(|at| self.elements.follow(&taken[at..]));
        Some((Line { completes, ..line }, after))
    }

    /// Places a list that stands in no other list. `before` is the piece of its line that leads up to it.
    fn outermost(&self, list: &'a str, before: &Line<'a>) -> Placed<'a> {
        let (above, rest) = self.file.split_at(text::offset(self.file, list));
        let is_one_of_many =
            above.trim_end().ends_with(']') || rest[list.len()..].trim_start().starts_with('[');
        let tuple_name = (is_one_of_many || list.starts_with('(')).then(|| text::trim(before.body));
        let names = match before.label {
            "" => self.elements.names(),
            label => Names { inner: "", outer: label },
        };
        Placed {
            value: Value { text: list, slot: before.label_slot() },
            tuple_name,
            ..Placed::outermost(list, names)
        }
    }

    /// The text up to the next cut, and what follows it.
    fn piece(&mut self, place: Place) -> Result<(Line<'a>, &'a str), Fault<'a, Syntax>> {
        let (length, cut) = self.first_cut()?;
        let is_whole = place == Place::LineStart && matches!(cut, Cut::LineEnd { .. });
        let length = if is_whole { self.heading.row_length(self.rest, length) } else { length };
        let (piece, after) = self.rest.split_at(length);
        let mut line = Line::of(if is_whole { Construct::Text } else { Construct::Code }, piece);
        match cut {
            Cut::Markup => Ok((line, after)),
            Cut::List(list) => {
                if !(self.dialect.is_ignored)(&Field { name: line.label, text: list }) {
                    self.nested.begin(self.outermost(list, &line));
                }
                Ok((line, &self.rest[length + list.len()..]))
            }
            Cut::LineEnd { skipped } => {
                let (comment, _) = text::split_line(after);
                let (_, below) = text::split_line(&after[skipped..]);
                self.place = Place::LineStart;
                if memchr::memchr(b'\\', piece.as_bytes()).is_some() && piece.contains(r"\n") {
                    self.nested.begin_string(Placed::outermost(piece, self.elements.names()));
                    return Ok((Line::plain(Construct::Code, &piece[..0]), below));
                }
                if is_whole && !comment.is_empty() && text::unquote(piece).is_empty() {
                    line = Line::plain(Construct::Comment, &piece[..0]);
                } else if is_whole {
                    self.heading.follow(&mut line);
                }
                Ok((Line { whole: &self.rest[..length + comment.len()], ..line }, below))
            }
        }
    }

    fn first_cut(&mut self) -> Result<(usize, Cut<'a>), Fault<'a, Syntax>> {
        // The bytes at which a cut may begin. The last two are the first bytes of the line ends beyond ASCII.
        static SIGNS: Bytes = Bytes::of(b"\"#/<[{(\n\r\x0b\x0c\xc2\xe2");
        let mut is_in_string = false;
        let mut next = 0;
        while let Some(found) = SIGNS.find(&self.rest[next..]) {
            let at = next + found;
            let (before, after) = self.rest.split_at(at);
            let Some(c) = after.chars().next() else { break };
            next = at + c.len_utf8();
            match c {
                '"' => is_in_string = !is_in_string,
                '#' | '/' if notes::begins_comment(before, after, self.dialect.hash_begins_comment) => {
                    let cut =
                        if is_in_string { Cut::LineEnd { skipped: 0 } } else { self.cut_at_comment(after) };
                    return Ok((at, cut));
                }
                '<' if markup::tag_length(after).is_some() => return Ok((at, Cut::Markup)),
                '[' | '{' | '(' if !opens_nothing(before, &after[1..], is_in_string) => {
                    if let Some(list) = self.list_at(after)? {
                        return Ok((at, Cut::List(list)));
                    }
                }
                _ if text::is_line_end(c) => return Ok((at, Cut::LineEnd { skipped: 0 })),
                _ => {}
            }
        }
        Ok((self.rest.len(), Cut::LineEnd { skipped: 0 }))
    }

    /// The length of the `/* */` that a text begins with. A `/*` that is never closed is like `//`.
    fn block_comment_length(&self, text: &'a str) -> Option<usize> {
        let inside = text.strip_prefix("/*")?;
        let last_end = (*self.last_comment_end.get_or_init(|| self.file.rfind("*/")))?;
        if last_end < text::offset(self.file, inside) {
            return None;
        }
        let (_, after) = inside.split_once("*/")?;
        Some(text.len() - after.len())
    }

    /// The cut at the comment that `text` begins with. It ends the line, unless more of the line follows a
    /// `*/`.
    fn cut_at_comment(&self, text: &'a str) -> Cut<'a> {
        let Some(length) = self.block_comment_length(text) else { return Cut::LineEnd { skipped: 0 } };
        let after = text[length..].trim_start_matches([' ', '\t']);
        let is_line_comment =
            !after.starts_with("/*") && notes::begins_comment(" ", after, self.dialect.hash_begins_comment);
        let is_over = after.is_empty() || after.starts_with(text::is_line_end) || is_line_comment;
        if is_over { Cut::LineEnd { skipped: length } } else { Cut::Markup }
    }

    /// The list that a text begins with. Other brackets, as in `Puzzle (easy)`, stay in their line.
    fn list_at(&mut self, text: &'a str) -> Result<Option<&'a str>, Fault<'a, Syntax>> {
        match brackets::begins_like_a_list(text).then(|| lexer::closed(text)).transpose() {
            Err(Fault { cause: Syntax::Unclosed, .. })
                if !is_cut_short(text) && self.unclosed < Syntax::MAX_DEPTH =>
            {
                self.unclosed += 1;
                Ok(None)
            }
            list => Ok(list?.filter(|list| !is_pair_at_most(list) && !is_database_row(list))),
        }
    }
}

/// The `/* */` or `<!-- -->` that a text begins with, as an empty piece of code, and what follows it.
fn block_comment(text: &str) -> Result<Option<(Line<'_>, &str)>, Fault<'_, Syntax>> {
    let Some((start, end)) = [("/*", "*/"), ("<!--", "-->")].into_iter().find(|it| text.starts_with(it.0))
    else {
        return Ok(None);
    };
    let (_, after) = text[start.len()..].split_once(end).ok_or_else(|| Syntax::Unclosed.at(text))?;
    Ok(Some((Line::plain(Construct::Code, &text[..0]), after)))
}

/// Whether a bracket opens no list, as in `"size (" + n`, in `c == '('`, or in a terminal's colour code.
fn opens_nothing(before: &str, after: &str, is_in_string: bool) -> bool {
    let is_character = before.ends_with('\'') && after.starts_with('\'');
    (is_in_string && after.starts_with('"')) || is_character || before.ends_with('\x1b')
}

/// Whether a bracket holds at most two bare items: `[9]`, `(17 clues)` or `(6, 5)`.
fn is_pair_at_most(list: &str) -> bool {
    !list.starts_with('{')
        && !list[1..].contains(['\r', '\n', '[', '{', '(', '"', '\''])
        && list.matches(',').nth(1).is_none()
}

/// Whether a bracket holds values that SQL inserts, as `(17, 'text', 'more')` does. They stay in their line,
/// as its fields.
fn is_database_row(list: &str) -> bool {
    list.starts_with('(') && pattern!(r#"^\([0-9]+, ?["'][^\r\n\[{(]*$"#).is_match(list)
}

/// Whether an unclosed bracket is a list that has lost its end, such as `[[6, 6], [6`, and not just text such
/// as `:(`.
fn is_cut_short(text: &str) -> bool {
    let list = pattern!(r#"^[\[{]\s*(?:[0-9"'\[{(]|[A-Za-z]+: *["'\[]|$)"#);
    let tuple = pattern!(r"^\((?:\s*[\[(]|[0-9]+[-|,])");
    list.is_match(text) || tuple.is_match(text)
}
