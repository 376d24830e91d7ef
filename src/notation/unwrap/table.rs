//! The rows of a spreadsheet or a Markdown table, and the names of their columns.

use super::{Field, Line, MOST_FIELDS};
use crate::notation::text::{self, is_bar, pattern};

/// The fields of a line. It has none if nothing parts them.
pub fn fields(line: &str) -> Vec<Field<'_>> {
    if let Some(delimiter) = delimiter(line) {
        return split(line, delimiter).take(MOST_FIELDS).map(Field::unnamed).collect();
    }
    let between_bars = text::trim(line).strip_prefix(is_bar).and_then(|it| it.strip_suffix(is_bar));
    between_bars.into_iter().flat_map(|it| it.split(is_bar)).take(MOST_FIELDS).map(Field::unnamed).collect()
}

/// Semicolons come first, because where they part the fields, commas are decimal: `6,0;5,0`.
fn delimiter(line: &str) -> Option<char> {
    let parts_fields = |delimiter| line.contains(delimiter) && split(line, delimiter).nth(1).is_some();
    if parts_fields(';') && !has_semicolon_in_a_note(line) {
        return Some(';');
    }
    [',', '\t'].into_iter().find(|&delimiter| parts_fields(delimiter))
}

/// Splits a line at the delimiters that are outside quotes.
fn split(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    line.split(move |c| {
        is_quoted ^= c == '"';
        c == delimiter && !is_quoted
    })
}

/// `N,6,6,good; very`: a spreadsheet that parts fields with commas or tabs puts no quotes around a semicolon.
fn has_semicolon_in_a_note(line: &str) -> bool {
    let is_more_common = |delimiter| text::trim(line).matches(delimiter).count() > line.matches(';').count();
    is_more_common('\t') || (is_more_common(',') && pattern!("[^0-9],[^ ]|,[^0-9 ]").is_match(line))
}

/// `Total,24,11`.
pub fn is_total(fields: &[Field]) -> bool {
    let first = fields.iter().map(Field::value).find(|value| !value.is_empty()).unwrap_or_default();
    text::is_one_of(first.trim_end_matches(':'), &["total", "sum", "summe", "gesamt"])
}

/// `,0,1`: pandas numbers the columns, and leaves the corner empty.
pub fn is_numbered_heading(line: &Line) -> bool {
    line.fields.len() > 2 && pattern!(r#"^(?:"")?[,;\t] ?"?0"?[,;\t] ?"?1"?[,;\t]*$"#).is_match(line.text)
}

/// The last line that could name a table's columns.
#[derive(Default)]
pub struct Heading<'a> {
    line: Line<'a>,
    has_rows: bool,
}

impl<'a> Heading<'a> {
    /// Gives a row's fields their names, or takes the line as the new heading.
    pub fn follow(&mut self, line: &mut Line<'a>) {
        if line.fields.len() < 2 || !line.body.contains(char::is_alphanumeric) {
            return;
        }
        let is_row = self.has_room_for(line);
        // Right under a heading, even a line of words is a row.
        if could_be_heading(line) && (!is_row || self.has_rows || self.is_completed_by(line)) {
            *self = Self { line: line.clone(), has_rows: false };
        } else if is_row {
            self.has_rows = true;
            for (field, name) in line.fields.iter_mut().zip(&self.line.fields) {
                field.name = name.value();
            }
        }
    }

    /// A row may have lost its last fields. The title `Game night, Monday` does not belong to `6,6`.
    fn has_room_for(&self, row: &Line) -> bool {
        let (columns, fields) = (self.line.fields.len(), row.fields.len());
        let is_parted_alike = !self.line.body.contains(", ") || row.body.contains(", ");
        is_parted_alike && (fields == columns || (fields < columns && !could_be_heading(row)))
    }

    /// `who,left,right` under `Player,Tile,` is the second line of the heading.
    fn is_completed_by(&self, line: &Line) -> bool {
        let mut columns = self.line.fields.iter().zip(&line.fields);
        columns.any(|(above, below)| above.value().is_empty() && !below.value().is_empty())
    }

    /// The length of the row that `rest` begins with. That is its first line's, unless a note has line breaks.
    pub fn row_length(&self, rest: &str, first_line: usize) -> usize {
        let has_open_quote = rest[..first_line].matches('"').count() % 2 == 1;
        if has_open_quote
            && !self.line.fields.is_empty()
            && let Some(note_end) = pattern!(r#"^[^"]+"[^\r\n]*"#).find(&rest[first_line..])
            && fields(&rest[..first_line + note_end.end()]).len() == self.line.fields.len()
        {
            return first_line + note_end.end();
        }
        first_line
    }
}

/// `move,left,right`: several names, and nothing that begins like a number.
pub fn could_be_heading(line: &Line) -> bool {
    let names = line.fields.iter().map(Field::value).filter(|name| !name.is_empty());
    let is_name = |name: &str| !name.starts_with(|c: char| c.is_ascii_digit() || "-.([".contains(c));
    (names.clone().all(is_name) && names.count() > 1) || is_numbered_heading(line)
}
