//! The fields of a line from a spreadsheet or a Markdown table, as slices that keep their place for an error.

use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

use super::text;

/// The first of them that a line holds outside quotes is its delimiter: where commas are decimal, fields end in semicolons.
const DELIMITERS: [u8; 3] = [b';', b',', b'\t'];
/// More than any puzzle has. A line is not read past it.
const MOST_FIELDS: usize = 1 << 14;

thread_local! {
    /// Building a parser takes as long as reading a hundred lines.
    static PARSERS: RefCell<[Reader; 3]> = RefCell::new(DELIMITERS.map(|delimiter| {
        // A list in a program may run over several lines.
        ReaderBuilder::new().delimiter(delimiter).terminator(Terminator::Any(0)).build()
    }));
}

/// The first line and what follows it, except that a field in quotes may hold a few line breaks.
pub fn split_row(text: &str) -> (&str, &str) {
    let (line, rest) = text::split_line(text);
    let has_odd_quotes = |line: &&str| line.bytes().filter(|&byte| byte == b'"').count() % 2 == 1;
    let is_open =
        has_odd_quotes(&line) && line.rsplit('"').nth(1).is_some_and(|it| it.ends_with([',', ';', '\t']));
    match is_open.then(|| text::lines(rest).take(20).find(has_odd_quotes)).flatten() {
        Some(last) => (
            &text[..text::offset(text, last) + last.len()],
            text::split_line(&text[text::offset(text, last)..]).1,
        ),
        None => (line, rest),
    }
}

/// Whether a row sums up the rows above it.
pub fn is_total(fields: &[&str]) -> bool {
    let name = fields.iter().find(|field| !field.is_empty()).map_or("", |field| field.trim_end_matches(':'));
    ["total", "sum", "summe", "gesamt"].iter().any(|total| name.eq_ignore_ascii_case(total))
}

/// The fields without their quotes. `None` if the line has no delimiter.
pub fn fields(line: &str) -> Option<Vec<&str>> {
    let is_delimiter = |byte: &u8| {
        if *byte == b';' && has_semicolon_in_a_note(line) {
            return false;
        }
        line.as_bytes().split(|&it| it == b'"').step_by(2).any(|unquoted| unquoted.contains(byte))
    };
    let Some(nth) = DELIMITERS.iter().position(|byte| line.as_bytes().contains(byte) && is_delimiter(byte))
    else {
        let inside = text::trim(line).strip_prefix(text::is_bar)?.strip_suffix(text::is_bar)?;
        // In `|1|2||3|4||5|6|`, the double bars part boxes and hold no field.
        let mut boxes = inside.split("||").map(|part| part.matches('|').count());
        let is_boxed = inside.matches("||").count() > 1
            && boxes.next().is_some_and(|bars| bars > 0 && boxes.all(|it| it == bars));
        let fields = inside.split(text::is_bar).filter(|field| !is_boxed || !field.is_empty());
        return Some(fields.take(MOST_FIELDS).map(text::unquote).collect());
    };
    if !line.as_bytes().contains(&b'"') {
        let mut fields = Vec::with_capacity(16);
        fields.extend(line.split([char::from(DELIMITERS[nth])]).take(MOST_FIELDS).map(text::unquote));
        return Some(fields);
    }
    PARSERS.with_borrow_mut(|parsers| {
        let parser = &mut parsers[nth];
        parser.reset();
        let (mut fields, mut start, mut end) = (Vec::with_capacity(16), 0, 0);
        let mut unescaped = [0; 128];
        while end < line.len() && fields.len() < MOST_FIELDS {
            let (result, taken, _) = parser.read_field(&line.as_bytes()[end..], &mut unescaped);
            end += taken;
            if matches!(result, ReadFieldResult::Field { .. }) {
                fields.push(text::unquote(line.get(start..end - 1)?));
                start = end;
            }
        }
        fields.push(text::unquote(line.get(start..end)?));
        Some(fields)
    })
}

/// Spreadsheets that part fields with commas put no quotes around a semicolon.
fn has_semicolon_in_a_note(line: &str) -> bool {
    let parts_fields = |around: &[u8]| {
        let is_decimal = around[0].is_ascii_digit() && around[2].is_ascii_digit();
        around[1] == b',' && around[2] != b' ' && !is_decimal
    };
    line.as_bytes().windows(3).any(parts_fields) && line.matches(',').count() > line.matches(';').count()
}
