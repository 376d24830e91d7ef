//! Cuts a file into the pieces that could each be a row of a grid: lines, strings, innermost lists and elements.

use super::error::{Fault, Syntax};
use super::json;
use super::text::{self, is_closer, is_line_end, is_opener, is_quote, is_space};

#[derive(Clone, Copy, Debug)]
pub enum Record<'a> {
    Line(&'a str),
    /// A line of a string, or another JSON value that has no parts.
    Value(&'a str),
    /// A tag, or what stands between the brackets or tags of a line.
    Part(&'a str),
    /// The inside of an innermost list of cells.
    List(&'a str),
    /// The name of the value that follows.
    Key(&'a str),
    /// The end of what holds rows.
    End,
}

pub struct Records<'a> {
    rest: &'a str,
    is_at_line_start: bool,
    /// Brackets that are open outside JSON.
    depth: usize,
    finder: json::Finder,
    /// What is left of each open JSON value, and whether that is an object.
    open: Vec<(std::vec::IntoIter<&'a str>, bool)>,
    /// What is left of a string, whose lines end in `\n` as programs write it.
    string: Option<&'a str>,
    /// A longer string is a row.
    longest_cell: usize,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str, longest_cell: usize) -> Self {
        let finder = json::Finder::new();
        Self {
            rest: text,
            is_at_line_start: true,
            depth: 0,
            finder,
            open: Vec::new(),
            string: None,
            longest_cell,
        }
    }

    pub fn is_in_brackets(&self) -> bool {
        self.depth > 0 || !self.open.is_empty()
    }

    /// Lets a reader take a form of its own from the start of the text that is left. `read` gives what follows it.
    #[inline]
    pub fn take<T>(&mut self, read: impl FnOnce(&'a str) -> Option<(T, &'a str)>) -> Option<T> {
        let (taken, rest) = (self.open.is_empty() && self.string.is_none()).then(|| read(self.rest))??;
        self.is_at_line_start = self.rest[..self.rest.len() - rest.len()].ends_with(is_line_end);
        self.rest = rest;
        Some(taken)
    }

    #[inline]
    pub fn next<C: From<Syntax>>(&mut self) -> Result<Option<Record<'a>>, Fault<'a, C>> {
        self.plain_line().map_or_else(|| self.any_record(), |line| Ok(Some(Record::Line(line))))
    }

    /// A short cut for most lines, in which nothing needs a second look. Empty lines count as one.
    #[inline]
    fn plain_line(&mut self) -> Option<&'a str> {
        let is_plain =
            |byte: u8| matches!(byte, b' ' | b'#' | b'*'..=b'.' | b'0'..=b';' | b'A'..=b'Z' | b'a'..=b'z');
        let is_outside = self.is_at_line_start && !self.is_in_brackets() && self.string.is_none();
        let length =
            self.rest.bytes().take(if is_outside { 256 } else { 0 }).position(|byte| !is_plain(byte))?;
        let (line, after) = self.rest.split_at(length);
        let after = after.strip_prefix('\n').or_else(|| after.strip_prefix("\r\n"))?;
        self.rest = if line.is_empty() { after.trim_start_matches('\n') } else { after };
        Some(line)
    }

    fn any_record<C: From<Syntax>>(&mut self) -> Result<Option<Record<'a>>, Fault<'a, C>> {
        loop {
            let record = if let Some(string) = self.string.take() {
                let (line, rest) = text::split_at_pair(string, br"\n").unwrap_or((string, ""));
                self.string = Some(rest).filter(|rest| rest.contains(|c| !"\"' +,;".contains(c)));
                Some(Record::Value(line.strip_suffix("\\r").unwrap_or(line)))
            } else if let Some((children, is_object)) = self.open.last_mut() {
                match children.next() {
                    Some(key) if *is_object && children.len() % 2 == 1 => {
                        Some(Record::Key(json::inside(key)))
                    }
                    Some(value) => self.json_value(value)?,
                    None => self.open.pop().map(|_| Record::End),
                }
            } else if self.rest.is_empty() {
                return Ok(None);
            } else {
                self.piece()?
            };
            match record {
                Some(Record::Line(line) | Record::Value(line) | Record::Part(line) | Record::List(line))
                    if line.len() > Syntax::MAX_LINE_BYTES =>
                {
                    return Err(Syntax::LongLine.at(line));
                }
                Some(record) => return Ok(Some(record)),
                None => {}
            }
        }
    }

    fn json_value<C: From<Syntax>>(&mut self, value: &'a str) -> Result<Option<Record<'a>>, Fault<'a, C>> {
        let inside = json::inside(value);
        // Where a cell is one character, so is the row of a narrow grid.
        let may_be_row = self.longest_cell > 1 || self.open.last().is_some_and(|&(_, is_object)| !is_object);
        if !value.starts_with(['[', '{']) {
            self.string = Some(inside);
        } else if value.starts_with('[')
            && may_be_row
            && !inside.contains(['[', '{'])
            && self.are_cells(inside)
        {
            return Ok(Some(Record::List(inside)));
        } else if self.open.len() == Syntax::MAX_DEPTH {
            return Err(Syntax::TooDeep.at(value));
        } else {
            self.open.push((json::children(value).into_iter(), value.starts_with('{')));
        }
        Ok(None)
    }

    /// Whether no item of a list is too long for a cell.
    fn are_cells(&self, items: &str) -> bool {
        let is_cell = |item: &str| item.chars().nth(self.longest_cell).is_none() || text::is_null(item);
        items.split(|c| is_space(c) || is_quote(c) || ",;|".contains(c)).all(is_cell)
    }

    /// Moves on in text that is no JSON, up to the next bracket or tag or the end of the line.
    fn piece<C: From<Syntax>>(&mut self) -> Result<Option<Record<'a>>, Fault<'a, C>> {
        let is_whole = std::mem::take(&mut self.is_at_line_start);
        let rest = self.rest.trim_start_matches([' ', '\t']);
        if let Some(after) = text::after_block_comment(rest)? {
            self.rest = after;
            return Ok(None);
        }
        if is_whole
            && self.depth == 0
            && let Some((value, after)) = self.finder.split(rest)?
        {
            (self.rest, self.is_at_line_start) = (after, true);
            return self.json_value(value);
        }
        if let Some((tag, after)) = tag(rest) {
            self.rest = after;
            return Ok(Some(if is_whole && tag.starts_with('/') { Record::End } else { Record::Part(tag) }));
        }
        if self.cuts(rest) {
            return self.bracket(rest);
        }
        if self.depth > 0
            && let Some((record, after)) = key_or_string(rest)
        {
            self.rest = after;
            match record {
                Record::Value(string) => self.string = Some(string),
                key => return Ok(Some(key)),
            }
            return Ok(None);
        }
        let (piece, after) = self.rest.split_at(self.piece_length(is_whole));
        self.is_at_line_start = after.is_empty() || after.starts_with(is_line_end);
        self.rest = if self.is_at_line_start { text::split_line(after).1 } else { after };
        if !piece.starts_with('#') && text::split_at_pair(piece, br"\n").is_some() {
            self.string = Some(piece.trim_end_matches('\\'));
            return Ok(None);
        }
        Ok(Some(if is_whole && self.is_at_line_start { Record::Line(piece) } else { Record::Part(piece) }))
    }

    fn piece_length(&self, is_whole: bool) -> usize {
        let mut is_comment = false;
        let ends = |&(at, c): &(usize, char)| {
            let (before, after) = self.rest.split_at(at);
            is_comment |=
                (c == '#' || after.starts_with("//")) && ((at == 0 && is_whole) || before.ends_with(' '));
            is_line_end(c) || (!is_comment && at > 0 && (self.cuts(after) || tag(after).is_some()))
        };
        let may_end =
            |&(_, c): &(usize, char)| !matches!(c, '*'..='.' | '0'..=';' | 'A'..='Z' | 'a'..='z' | ' ');
        self.rest.char_indices().filter(may_end).find(ends).map_or(self.rest.len(), |(at, _)| at)
    }

    /// Whether a text begins with a bracket of a list, unlike those in `int[9][9]` or `Puzzle (easy)`.
    fn cuts(&self, text: &str) -> bool {
        let Some(inside) = text.strip_prefix(is_opener) else {
            return self.depth > 0 && text.starts_with(is_closer);
        };
        let first = inside.trim_start_matches([' ', '\t']);
        let word = first.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
        let is_long = !inside.chars().take(7).any(is_closer);
        let is_cell = word.len() < 2 || word == "vec" || text::is_number(word) || text::is_null(word);
        self.depth > 0
            || first.starts_with(|c| is_opener(c) || is_quote(c) || is_line_end(c))
            || (is_long && (is_cell || text.starts_with('{')))
    }

    fn bracket<C: From<Syntax>>(&mut self, text: &'a str) -> Result<Option<Record<'a>>, Fault<'a, C>> {
        self.rest = &text[1..];
        if text.starts_with(is_closer) {
            self.depth -= 1;
            return Ok(Some(Record::End));
        }
        let end = self.rest.find(|c| is_opener(c) || is_closer(c)).unwrap_or(self.rest.len());
        let (items, after) = self.rest.split_at(end);
        let is_one_line_of_words = !items.contains(|c| is_quote(c) || is_line_end(c));
        let has_comment = items.contains(is_line_end) && (items.contains(" #") || items.contains("//"));
        if after.starts_with(is_closer) && (is_one_line_of_words || (self.are_cells(items) && !has_comment)) {
            self.rest = &after[1..];
            let items = text::trim(items);
            return Ok(Some(Record::List(items.strip_suffix(',').unwrap_or(items))));
        }
        self.depth += 1;
        if self.depth > Syntax::MAX_DEPTH { Err(Syntax::TooDeep.at(text)) } else { Ok(None) }
    }
}

/// The inside of the XML tag that a text begins with, and what follows it.
pub fn tag(text: &str) -> Option<(&str, &str)> {
    let rest = text
        .strip_prefix('<')
        .filter(|it| it.starts_with(|c: char| c.is_alphabetic() || "/?!".contains(c)))?;
    let (inside, after) = rest.split_at(rest.find(|c| c == '<' || c == '>' || is_line_end(c))?);
    Some((inside, after.strip_prefix('>')?))
}

/// The `key:` or the string of several characters that a text in brackets begins with, and what follows it.
fn key_or_string(text: &str) -> Option<(Record<'_>, &str)> {
    let text = text.trim_start_matches([',', ' ']);
    let (inside, after) = match text.strip_prefix(is_quote) {
        Some(string) => string.split_at(string.find(|c| is_quote(c) || is_line_end(c))?),
        None => text.split_at(text.find(|c: char| !c.is_alphabetic() && c != '_')?),
    };
    let after = after.strip_prefix(is_quote).unwrap_or(after);
    match after.strip_prefix(':') {
        Some(value) if !inside.is_empty() => Some((Record::Key(inside), value)),
        _ => (text.starts_with(is_quote) && inside.chars().nth(1).is_some())
            .then_some((Record::Value(inside), after)),
    }
}
