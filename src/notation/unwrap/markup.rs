//! XML and HTML tags, and rows in which each field has an element or a YAML line of its own.

use super::{Construct, Field, Line, MOST_FIELDS, Place};
use crate::notation::text::{self, Bytes, pattern};

/// The row or the tag that a text begins with, and what follows it.
pub fn line(text: &str, place: Place) -> Option<(Line<'_>, &str)> {
    let row = match text.as_bytes() {
        [b'<', ..] => elements(text),
        [b'-', b' ', b'-', b' ', ..] => yaml_items(text),
        _ => return None,
    };
    if let Some((fields, after)) = row {
        let fields = fields.into_iter().map(Field::unnamed).collect();
        return Some((Line { fields, ..Line::plain(Construct::List, &text[..0]) }, after));
    }
    let (tag, after) = text.split_at(tag_length(text)?);
    let ends_element = tag.starts_with("</") && place == Place::LineStart;
    let construct = if ends_element { Construct::End } else { Construct::Code };
    Some((Line { whole: tag, ..Line::plain(construct, &tag[1..tag.len() - 1]) }, after))
}

pub fn tag_length(text: &str) -> Option<usize> {
    static ENDS: Bytes = Bytes::of(b"<>\r\n");
    let [b'<', b'A'..=b'Z' | b'a'..=b'z' | b'/' | b'?' | b'!', ..] = text.as_bytes() else { return None };
    let end = 2 + ENDS.find(&text[2..])?;
    text[end..].starts_with('>').then_some(end + 1)
}

/// Four or more short elements such as `<td>5</td>` or `<td/>`, with the tag that ends their row. One with attributes
/// does not count, as they may give its place or its value.
fn elements(text: &str) -> Option<(Vec<&str>, &str)> {
    let row = pattern!(r"^(?:\s*<[A-Za-z]+(?: ?/>|>\s*[^<\s]{0,4}\s*</[A-Za-z]+>)){4,}(?:\s*</[A-Za-z]+>)?");
    let (row, after) = text.split_at(row.find(text)?.end());
    let contents =
        pattern!("<[A-Za-z]+ ?/?>[^<]*").find_iter(row).filter_map(|it| it.as_str().split_once('>'));
    Some((contents.map(|(_, content)| text::trim(content)).take(MOST_FIELDS).collect(), after))
}

/// The items of a YAML row: `- - 5`, with `  - 3` and the rest of the row below it.
fn yaml_items(text: &str) -> Option<(Vec<&str>, &str)> {
    let row = pattern!(r"^- (?:\s*- (?:[^-\s]\S*|-1))+");
    let (row, after) = text.split_at(row.find(text)?.end());
    let items = Vec::from_iter(text::lines(row).filter_map(|line| line.rsplit(' ').next()).take(MOST_FIELDS));
    (items.len() > 1 && row.matches("- ").count() == items.len() + 1).then_some((items, after))
}
