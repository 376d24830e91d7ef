//! Cuts a text into records: its lines or, inside JSON and program-style lists, its innermost lists and strings.

use super::error::{Cause, Fault};
use super::text::{self, is_closer, is_opener, is_quote, is_space};

const MAX_DEPTH: usize = 64;
const PUZZLE_KEYS: [&str; 14] = [
    "puzzle", "board", "grid", "sudoku", "quiz", "quizze", "question", "mission", "value", "row", "cell",
    "data", "given", "clue",
];
const OTHER_KEYS: [&str; 5] = ["solution", "solved", "answer", "conflict", "culprit"];

#[derive(Clone, Copy, Debug)]
pub enum Record<'a> {
    /// A line, or a string in a list.
    Line(&'a str),
    /// What stands between the brackets of an innermost list.
    List(&'a str),
    /// The same, under the key `box`.
    BoxList(&'a str),
    /// A list of lists or of strings has ended.
    End,
}

/// What the keys above a value say about it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Puzzle,
    BoxShape,
    /// No puzzle, though one may be nested in it.
    Unknown,
    Ignored,
}

#[derive(Clone)]
pub struct Records<'a> {
    rest: &'a str,
    open: Vec<(&'a str, Role)>,
    /// Whether a list that starts with this string, at this depth, holds rows and not cells.
    is_row: fn(&str, usize) -> bool,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str, is_row: fn(&str, usize) -> bool) -> Self {
        Self { rest: text, open: Vec::new(), is_row }
    }

    /// Takes the next line if it has exactly `length` bytes and `read` accepts them, without a search for its end.
    pub fn take_line<T>(&mut self, length: usize, read: impl FnOnce(&[u8]) -> Option<T>) -> Option<T> {
        let (line, rest) = self.rest.split_at_checked(length).filter(|_| self.open.is_empty())?;
        let rest = rest.strip_prefix('\n').or_else(|| rest.strip_prefix("\r\n"))?;
        read(line.as_bytes()).inspect(|_| self.rest = rest)
    }

    fn advance(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn role_under(&self, key: Option<&str>) -> Role {
        let inherited = self.open.last().map_or(Role::Puzzle, |&(_, role)| role);
        let Some(key) = key.filter(|_| inherited != Role::Ignored).map(str::to_lowercase) else {
            return inherited;
        };
        if OTHER_KEYS.iter().any(|other| key.contains(other)) {
            Role::Ignored
        } else if PUZZLE_KEYS.iter().any(|name| key.trim_end_matches('s').ends_with(name)) {
            Role::Puzzle
        } else if key == "box" {
            Role::BoxShape
        } else {
            Role::Unknown
        }
    }

    /// The length of the innermost list that starts here, with its brackets, if it holds cells.
    fn list_of_cells(&self) -> Option<usize> {
        let inside = &self.rest[1..];
        let first = string(inside.trim_start_matches(is_space));
        if first.is_some_and(|(first, _)| (self.is_row)(first, self.open.len())) {
            return None;
        }
        let end = inside.find(|c| is_opener(c) || is_closer(c) || c == ':')?;
        inside[end..].starts_with(is_closer).then_some(end + 2)
    }

    /// After the outermost bracket, drops what ends the statement, so that it is not taken for a line.
    fn leave_list(&mut self) {
        if self.open.is_empty() {
            let ends = |c| (is_space(c) && !text::is_line_end(c)) || matches!(c, ',' | ';' | ')');
            self.rest = self.rest.trim_start_matches(ends);
            if self.rest.starts_with(text::is_line_end) {
                self.rest = text::split_line(self.rest).1;
            }
        }
    }

    /// Moves on by one value inside a list, and returns its record if it has one.
    fn value(&mut self) -> Result<Option<Record<'a>>, Fault<'a>> {
        self.rest = self.rest.trim_start_matches(|c| is_space(c) || matches!(c, ',' | ';'));
        let (name, after) = string(self.rest).unwrap_or_else(|| bare_word(self.rest));
        let keyed = after.trim_start_matches(is_space).strip_prefix(':');
        let role = self.role_under(keyed.map(|_| name));
        self.rest = keyed.map_or(self.rest, |value| value.trim_start_matches(is_space));

        if self.rest.is_empty() {
            return self.open.pop().map_or(Ok(None), |(bracket, _)| Err(Cause::Unclosed.at(bracket)));
        }
        let record = if self.rest.starts_with('#') || self.rest.starts_with("//") {
            self.rest = text::split_line(self.rest).1;
            None
        } else if self.rest.starts_with(is_closer) {
            self.advance(1);
            self.open.pop();
            self.leave_list();
            Some(Record::End)
        } else if self.rest.starts_with(is_opener) {
            return self.list(role);
        } else if let Some((content, rest)) = string(self.rest) {
            self.rest = rest;
            (role == Role::Puzzle).then_some(Record::Line(content))
        } else {
            let (word, rest) = bare_word(self.rest);
            self.rest = rest;
            let names_a_list = rest.starts_with(is_opener);
            (role == Role::Puzzle && keyed.is_none() && !names_a_list).then_some(Record::Line(word))
        };
        Ok(record)
    }

    fn list(&mut self, role: Role) -> Result<Option<Record<'a>>, Fault<'a>> {
        let Some(length) = self.list_of_cells() else {
            let bracket = self.advance(1);
            self.open.push((bracket, role));
            let too_deep = Cause::TooDeep { limit: MAX_DEPTH };
            return if self.open.len() > MAX_DEPTH { Err(too_deep.at(bracket)) } else { Ok(None) };
        };
        let items = text::trim(&self.advance(length)[1..length - 1]);
        let items = items.strip_suffix(',').unwrap_or(items);
        self.leave_list();
        Ok(match role {
            Role::Puzzle => Some(Record::List(items)),
            Role::BoxShape => Some(Record::BoxList(items)),
            Role::Unknown | Role::Ignored => None,
        })
    }
}

impl<'a> Iterator for Records<'a> {
    type Item = Result<Record<'a>, Fault<'a>>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if self.open.is_empty() {
                let Some(list) = list_start(self.rest) else {
                    let (line, rest) = (!self.rest.is_empty()).then(|| text::split_line(self.rest))?;
                    self.rest = rest;
                    return Some(Ok(Record::Line(line)));
                };
                self.rest = list;
            }
            if let Some(record) = self.value().transpose() {
                return Some(record);
            }
        }
    }
}

/// The text from the bracket on, if its first line opens a list: at its start, or after `name =` or `name(`.
fn list_start(text: &str) -> Option<&str> {
    let mut head = text.char_indices().take(80).take_while(|&(_, c)| !text::is_line_end(c));
    let (lead, list) = loop {
        let (lead, list) = text.split_at(head.find(|&(_, c)| is_opener(c))?.0);
        // Brackets before the `=` belong to a type, as in `int[9][9] board = {`.
        if text::trim(lead).is_empty()
            || lead.contains('=')
            || (list.starts_with("([") && !lead.contains(' '))
        {
            break (text::trim(lead), list);
        }
    };
    let first = list.trim_start_matches(|c| is_opener(c) || is_space(c));
    let spans_lines = list[..list.len() - first.len()].contains(text::is_line_end);
    let holds_data = first.starts_with(|c: char| c.is_ascii_digit() || is_quote(c) || ".-]".contains(c))
        || ["null", "None", "vec!"].iter().any(|word| first.starts_with(word));
    let named = lead.chars().next().is_none_or(char::is_alphabetic);
    (named && (holds_data || spans_lines || list.len() - first.len() > 1)).then_some(list)
}

/// The content of the string that starts here, and what follows it.
fn string(text: &str) -> Option<(&str, &str)> {
    let opening = text.chars().next().filter(|&c| is_quote(c))?;
    let inside = &text[opening.len_utf8()..];
    let mut escaped = false;
    let (end, closing) = inside
        .char_indices()
        .find(|&(_, c)| {
            let closes = !escaped && if opening.is_ascii() { c == opening } else { is_quote(c) };
            escaped = !escaped && c == '\\';
            closes || text::is_line_end(c)
        })
        .unwrap_or((inside.len(), '\n'));
    Some((&inside[..end], inside[end..].strip_prefix(closing).unwrap_or(&inside[end..])))
}

/// At least one character, unless the text starts with a bracket or is empty.
fn bare_word(text: &str) -> (&str, &str) {
    let ends = |(at, c): &(usize, char)| {
        is_opener(*c) || is_closer(*c) || (*at > 0 && (is_space(*c) || ",;:".contains(*c)))
    };
    text.split_at(text.char_indices().find(ends).map_or(text.len(), |(at, _)| at))
}
