//! The rows of a spreadsheet or a Markdown table, and the names of their columns.

use super::{Field, Line, MOST_FIELDS};
use crate::notation::text::{self, is_bar, pattern};

/// The fields of a line. It has none if nothing parts them.
pub fn fields(line: &str) -> Vec<Field<'_>> {
    if memchr::memchr3(b';', b',', b'\t', line.as_bytes()).is_some() {
        // Semicolons come first, because where they part the fields, commas are decimal: `6,0;5,0`.
        for delimiter in [b';', b',', b'\t'] {
            if let Some(fields) = split(line, delimiter)
                && (delimiter != b';' || !has_semicolon_in_a_note(line))
            {
                return fields;
            }
        }
    }
    let between_bars = text::trim(line).strip_prefix(is_bar).and_then(|it| it.strip_suffix(is_bar));
    between_bars.map_or_else(Vec::new, |it| it.split(is_bar).take(MOST_FIELDS).map(Field::unnamed).collect())
}

/// Splits a line at the delimiters that are outside quotes. `None` if there are none.
fn split(line: &str, delimiter: u8) -> Option<Vec<Field<'_>>> {
    /// Enough for a classic row.
    const USUAL_FIELDS: usize = 10;
    memchr::memchr(delimiter, line.as_bytes())?;
    let mut fields = Vec::with_capacity(USUAL_FIELDS);
    let mut is_quoted = false;
    let mut start = 0;
    for at in memchr::memchr2_iter(delimiter, b'"', line.as_bytes()) {
        if line.as_bytes()[at] == b'"' {
            is_quoted = !is_quoted;
        } else if !is_quoted && fields.len() + 1 < MOST_FIELDS {
            fields.push(Field::unnamed(&line[start..at]));
            start = at + 1;
        }
    }
    fields.push(Field::unnamed(&line[start..]));
    (start > 0).then_some(fields)
}

/// Whether a line's semicolons are not its delimiters. A spreadsheet that parts fields with commas or tabs
/// puts no quotes around the note in `N,6,6,good; very`. The semicolon in `(2, 'x');` parts no fields either.
fn has_semicolon_in_a_note(line: &str) -> bool {
    if memchr::memchr2(b',', b'\t', line.as_bytes()).is_none() {
        return false;
    }
    let is_more_common = |delimiter| text::trim(line).matches(delimiter).count() > line.matches(';').count();
    let ends_statement = line.trim_end().ends_with(");");
    ends_statement
        || is_more_common('\t')
        || (is_more_common(',') && pattern!("[^0-9],[^ ]|,[^0-9 ]").is_match(line))
}

/// Whether a row holds totals, such as `Total,24,11`.
pub fn is_total(fields: &[Field]) -> bool {
    let first = fields.iter().map(Field::value).find(|value| !value.is_empty()).unwrap_or_default();
    names_total(first.trim_end_matches(':'))
}

pub fn names_total(word: &str) -> bool {
    text::is_one_of(word, &["total", "sum", "summe", "gesamt"])
}

/// Whether a line is the heading `,0,1`: pandas numbers the columns, and leaves the corner empty.
pub fn is_numbered_heading(line: &Line) -> bool {
    let has_corner = line.fields.len() > 2 && line.fields[0].value().is_empty();
    has_corner
        && line.fields[1].value() == "0"
        && pattern!(r#"^(?:"")?[,;\t] ?"?0"?[,;\t] ?"?1"?[,;\t]*$"#).is_match(line.text)
}

/// The last line that could name a table's columns.
#[derive(Default)]
pub struct TableHead<'a> {
    line: Line<'a>,
    /// Whether a space follows the heading's commas.
    has_spaces: bool,
    has_rows: bool,
}

impl<'a> TableHead<'a> {
    /// Gives a row's fields their names, or takes the line as the new heading.
    pub fn follow(&mut self, line: &mut Line<'a>) {
        if line.fields.len() < 2 || !line.body.contains(char::is_alphanumeric) {
            return;
        }
        let is_row = self.has_room_for(line);
        // Right under a heading, even a line of words is a row.
        if could_be_heading(line) && (!is_row || self.has_rows || self.is_completed_by(line)) {
            *self = Self { line: line.clone(), has_spaces: line.body.contains(", "), has_rows: false };
        } else if is_row {
            self.has_rows = true;
            for (field, name) in line.fields.iter_mut().zip(&self.line.fields) {
                field.name = name.value();
            }
        }
    }

    /// Whether a row fits under this heading. It may have lost its last fields, but `6,6` does not fit under
    /// the title `Game night, Monday`.
    fn has_room_for(&self, row: &Line) -> bool {
        let columns = self.line.fields.len();
        let fields = row.fields.len();
        let is_parted_alike = !self.has_spaces || row.body.contains(", ");
        is_parted_alike && (fields == columns || (fields < columns && !could_be_heading(row)))
    }

    /// Whether a line is the heading's second line, as `who,left,right` is under `Player,Tile,`.
    fn is_completed_by(&self, line: &Line) -> bool {
        let mut columns = self.line.fields.iter().zip(&line.fields);
        columns.any(|(above, below)| above.value().is_empty() && !below.value().is_empty())
    }

    /// The length of the row that `rest` begins with. It is `first_line`, unless a quoted field has line
    /// breaks.
    pub fn row_length(&self, rest: &str, first_line: usize) -> usize {
        let has_open_quote = || memchr::memchr_iter(b'"', &rest.as_bytes()[..first_line]).count() % 2 == 1;
        if !self.line.fields.is_empty()
            && has_open_quote()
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
    let is_name = |name: &str| !name.starts_with(|c| matches!(c, '0'..='9' | '-' | '.' | '(' | '['));
    (names.clone().all(is_name) && names.count() > 1) || is_numbered_heading(line)
}
