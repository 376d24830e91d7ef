//! Which XML elements are open, and the attributes of a tag.

use std::cell::OnceCell;

use super::{Field, Names, Slot, Value};
use crate::notation::error::Syntax;
use crate::notation::text;

/// HTML elements that say how a page looks, and not what a value is.
const LAYOUT: &[&str] = &[
    "html", "head", "body", "div", "span", "p", "pre", "code", "a", "b", "i", "em", "strong", "br", "hr",
    "img", "input", "link", "meta", "script", "section", "table", "tbody", "tr", "th", "ul", "ol",
];

pub struct Elements<'a> {
    file: &'a str,
    /// Whether the file has any end tag. If not, `<solution>` is just a word in angle brackets.
    has_end_tags: OnceCell<bool>,
    /// The name of each open element, and where its content begins.
    open: Vec<(&'a str, usize)>,
    cells_in_row: usize,
}

impl<'a> Elements<'a> {
    pub fn new(file: &'a str) -> Self {
        Self { file, has_end_tags: OnceCell::new(), open: Vec::new(), cells_in_row: 0 }
    }

    pub fn names(&self) -> Names<'a> {
        let mut names = self.open.iter().rev().map(|&(name, _)| name);
        Names { inner: names.next().unwrap_or_default(), outer: names.next().unwrap_or_default() }
    }

    /// Takes note of a tag with its brackets, and gives the element that it ends.
    pub fn follow(&mut self, tag: &'a str) -> Option<Value<'a>> {
        let start = text::offset(self.file, tag);
        let name = name_of(tag.trim_start_matches(['<', '/']));
        if name.eq_ignore_ascii_case("tr") {
            self.cells_in_row = 0;
        }
        if name.is_empty() || text::is_one_of(name, LAYOUT) {
            return None;
        }
        let content = if tag.starts_with("</") {
            let depth = self.open.iter().rposition(|&(open, _)| open == name)?;
            let (_, content_start) = self.open.drain(depth..).next()?;
            &self.file[content_start..start]
        } else if tag.ends_with("/>") {
            tag
        } else {
            if self.open.len() < Syntax::MAX_DEPTH
                && *self.has_end_tags.get_or_init(|| self.file.contains("</"))
            {
                self.open.push((name, start + tag.len()));
            }
            return None;
        };
        Some(Value { text: text::trim(content), slot: self.slot(name, content) })
    }

    fn slot(&mut self, name: &'a str, content: &'a str) -> Slot<'a> {
        if !name.eq_ignore_ascii_case("td") {
            return Slot::Name(name);
        }
        self.cells_in_row += 1;
        Slot::Tuple { list: content, name, nth: self.cells_in_row }
    }
}

fn name_of(tag: &str) -> &str {
    &tag[..tag.find(|c: char| !c.is_alphanumeric() && !"_-:".contains(c)).unwrap_or(tag.len())]
}

/// The `name="value"` pairs of a tag with its brackets. Any other text has none.
pub fn attributes(tag: &str) -> impl Iterator<Item = Field<'_>> {
    let inside = tag.strip_prefix('<').filter(|inside| !text::is_one_of(name_of(inside), LAYOUT));
    let mut rest = inside.unwrap_or_default();
    std::iter::from_fn(move || {
        let (before, after) = rest.split_once('=')?;
        let text;
        (text, rest) = match after.chars().next()? {
            quote @ ('"' | '\'') => after[1..].split_once(quote)?,
            _ => after.split_once([' ', '>'])?,
        };
        Some(Field { name: before.rsplit(' ').next()?, text })
    })
}
