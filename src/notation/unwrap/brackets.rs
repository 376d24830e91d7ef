//! Lists, records and strings, in JSON and in any program. This is the only code that follows brackets.

use std::iter::once;

use regex::Regex;

use super::{Dialect, Field, Line, MOST_FIELDS, Origin, Place};
use crate::notation::error::{Fault, Syntax};
use crate::notation::text::{self, is_closer, is_opener, pattern};
use crate::notation::title;

/// An apostrophe begins no string, as it has no partner in its line.
const STRING: &str = r#""(?s:[^"\\]|\\.)*"|'(?:[^'\\\r\n]|\\.)*'|`[^`]*`"#;
/// In `[#.., ..#]` there is none.
const COMMENT: &str = r"//[^\r\n]*|/\*(?s:.*?)(?:\*/|$)|#{1,3} ?[^.#,;\])\r\n][^\r\n]*";
/// An escaped character, the slashes of an address, and the start of a terminal's colour code mean nothing.
const PLAIN: &str = r"\\.|://|\x1b\[";
/// A value without quotes goes up to a comma, the end of its line, a bracket, a string or a comment.
const BARE: &str = r#"[^,;](?:[^,;\r\n\[{("'`#/]|[#/][0-9.#])*"#;
/// The `vec!`, `new Tile` or `new int[]` before a bracket.
const CONSTRUCTOR: &str = r"(?:new )?[A-Za-z&][A-Za-z0-9_.!:<>]*(?:\[\] ?)*";

/// The lines of one value. They are made as they are asked for, because a value may be the whole file.
pub type Nested<'a> = Box<dyn Iterator<Item = Line<'a>> + 'a>;

/// The lines of a value that stands under `key`.
pub fn lines<'a>(value: &'a str, key: &'a str, place: Place, dialect: Dialect) -> Nested<'a> {
    let Some(items) = items(value) else { return string_lines(value, key, place) };
    let mut items = items.filter(move |item| !(dialect.is_ignored)(item));
    let mut fields = Vec::from_iter(items.by_ref().take(MOST_FIELDS));
    let title_at = fields.iter().position(|field| title::is_title_key(field.name) && !field.is_bracket());
    let title = title_at.map(|at| Line::plain(Origin::Title, fields.remove(at).text));
    if (dialect.is_one_line)(&fields) {
        let line = Line { whole: value, fields, key, place, ..Line::plain(Origin::List, inside(value)) };
        return Box::new(title.into_iter().chain(once(line)));
    }
    // The brackets around a lone row, as in `add("53..7....")`, do not end its grid.
    let is_lone_value = matches!(fields[..], [only] if only.name.is_empty() && !only.is_bracket());
    let end = (!is_lone_value).then(|| Line { place, ..Line::plain(Origin::End, &value[..0]) });
    let children = fields.into_iter().chain(items).flat_map(move |item| match item.name {
        "" => lines(item.text, key, Place::InList, dialect),
        name => lines(item.text, name, Place::InRecord, dialect),
    });
    Box::new(title.into_iter().chain(children).chain(end))
}

/// The lines of a string, which end in a line break or in `\n`. A bare word or number is one line.
pub fn string_lines<'a>(value: &'a str, key: &'a str, place: Place) -> Nested<'a> {
    let is_code = place != Place::InLine && value.starts_with(char::is_alphabetic) && !text::is_null(value);
    let origin = if is_code { Origin::Code } else { Origin::Value };
    let string = value.trim_matches(['"', '\'', '`']);
    let string = pattern!(r#"\\n["' +,;\\]*$"#).find(string).map_or(string, |end| &string[..end.start()]);
    let parts = pattern!(r"(?:\\r)?\\n|\r\n?|\n").split(string);
    Box::new(parts.map(move |part| Line { key, place, ..Line::of(origin, part) }))
}

/// Whether a bracket is followed by a value or a key, and not by the words of a remark or a program.
pub fn begins_like_a_list(text: &str) -> bool {
    let mut first = text;
    for _ in 0..Syntax::MAX_DEPTH {
        let Some(inside) = first.strip_prefix(is_opener) else { break };
        first = after_constructor(after_space(inside));
    }
    let value = pattern!(r#"^(?:[-0-9"'`._*|,\[{(\]]|[A-Za-z][,\]]|(?i-u:null|none|nil|nan|undefined)|$)"#);
    value.is_match(first) || split_key(first).is_some()
}

/// The bracket that a text begins with, up to the one that closes it.
pub fn closed(text: &str) -> Result<&str, Fault<'_, Syntax>> {
    let mut open = Vec::new();
    for found in pattern!(&format!(r"{STRING}|{COMMENT}|{PLAIN}|[\[\]{{}}()]")).find_iter(text) {
        match found.as_str() {
            "[" | "{" | "(" if open.len() == Syntax::MAX_DEPTH => {
                return Err(Syntax::TooDeep.at(found.as_str()));
            }
            opener @ ("[" | "{" | "(") => open.push(opener),
            // Only braces must match, because `[0, 9)` is a range.
            closer @ ("]" | "}" | ")") if (open.pop() == Some("{")) != (closer == "}") => break,
            _ if open.is_empty() => return Ok(&text[..found.end()]),
            _ => {}
        }
    }
    Err(Syntax::Unclosed.at(text))
}

/// The items of a list or a record. `None` for any other value. Between two commas stands an empty item.
pub fn items(value: &str) -> Option<impl Iterator<Item = Field<'_>>> {
    let mut rest = value.starts_with(is_opener).then(|| after_space(inside(value)))?;
    // Strings that are joined with `+` stand under one key.
    let mut joined_key = "";
    Some(std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let (name, after_key) = split_key(rest).unwrap_or((joined_key, rest));
        let (text, after) = split_value(after_constructor(after_space(after_key)));
        let after = after_space(after);
        joined_key = if after.starts_with('+') { name } else { "" };
        rest = after_space(after.strip_prefix([',', ';', '+']).unwrap_or(after));
        Some(Field { name, text: text.trim_end() })
    }))
}

fn inside(bracket: &str) -> &str {
    bracket[1..].strip_suffix(is_closer).unwrap_or(&bracket[1..])
}

/// What a pattern matches at the start of a text, which may be nothing, and the rest.
fn split<'a>(start: &Regex, text: &'a str) -> (&'a str, &'a str) {
    text.split_at(start.find(text).map_or(0, |found| found.end()))
}

fn split_value(text: &str) -> (&str, &str) {
    if text.starts_with(is_opener) {
        return text.split_at(closed(text).map_or(text.len(), str::len));
    }
    split(pattern!(&format!("^(?:{STRING}|{BARE})")), text)
}

/// The `"name":` or `name:` that a text begins with, and what follows it.
fn split_key(text: &str) -> Option<(&str, &str)> {
    let (key, after) = split(pattern!(&format!("^(?:{STRING}|[A-Za-z][A-Za-z0-9_]*) *(?::|=>)")), text);
    (!key.is_empty() && !after.starts_with(':'))
        .then(|| (text::unquote(key.trim_end_matches([':', '=', '>'])), after))
}

fn after_constructor(text: &str) -> &str {
    let (constructor, _) = split(pattern!(&format!(r"^{CONSTRUCTOR}[\[{{(]")), text);
    &text[constructor.len().saturating_sub(1)..]
}

/// Skips spaces, line breaks and comments.
fn after_space(text: &str) -> &str {
    split(pattern!(&format!(r"^(?:\s|{COMMENT})*")), text).1
}
