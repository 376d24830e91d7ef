//! Boards as plain text.

use super::row::LARGEST_TOGETHER;
use super::{Header, Sheet, header, solvers_work};
use crate::notation::{Form, Titled, form, text, title};
use crate::rules::sudoku::BoxShape;

/// Rulebench's own form. A single board is a grid. In a collection, each board that can be read back from one
/// line takes one, and gets a header only if it differs from the last.
pub fn own(pages: &[Titled<&Sheet>]) -> String {
    let mut text = String::new();
    let mut in_force = None;
    for Titled { title, puzzle: sheet } in pages {
        title::write(&mut text, title);
        let header = Header::of(sheet);
        let is_grid = pages.len() == 1 || sheet.symbol_width() > 1 || sheet.board.side() < 4;
        if in_force.replace(header) != Some(header) || is_grid {
            text.push_str(&format!("{header}\n"));
        }
        if is_grid {
            framed(&mut text, sheet)
        } else {
            rows(&mut text, sheet, usize::MAX, "", ".")
        }
        solvers_work::write(&mut text, sheet);
    }
    if in_force
        .is_some_and(|last| BoxShape::usual(last.shape.side()).is_some_and(|usual| usual != last.shape))
    {
        text.extend([header::END, "\n"]);
    }
    text
}

fn framed(text: &mut String, sheet: &Sheet) {
    let shape = sheet.board.shape();
    let width = sheet.symbol_width();
    let rule = vec!["-".repeat(shape.columns() * (width + 1) - 1); shape.rows()].join("-+-");
    for (row, values) in sheet.puzzle().rows().enumerate() {
        if row > 0 && row % shape.rows() == 0 {
            text.extend([&rule, "\n"]);
        }
        let symbols: Vec<_> =
            values.iter().map(|&value| format!("{:>width$}", sheet.symbol(value))).collect();
        let boxes: Vec<_> = symbols.chunks(shape.columns()).map(|symbols| symbols.join(" ")).collect();
        text.extend([&boxes.join(" | "), "\n"]);
    }
}

fn rows(text: &mut String, sheet: &Sheet, length: usize, separator: &str, blank: &str) {
    for row in sheet.puzzle().values().chunks(length) {
        push_row(text, sheet, row, separator, blank);
        text.push('\n');
    }
}

fn push_row(text: &mut String, sheet: &Sheet, row: &[u8], separator: &str, blank: &str) {
    for (nth, &value) in row.iter().enumerate() {
        if nth > 0 && !separator.is_empty() {
            text.push_str(separator);
        }
        if value == 0 { text.push_str(blank) } else { sheet.alphabet().push_symbol(text, value) }
    }
}

pub fn in_form(form: Form, pages: &[Titled<&Sheet>]) -> Option<String> {
    let mut text = String::new();
    for Titled { puzzle: sheet, .. } in pages {
        let side = sheet.board.side();
        let space = if sheet.symbol_width() > 1 { " " } else { "" };
        if form != Form::Lines && !text.is_empty() {
            text.push('\n');
        }
        match form {
            Form::Own => return None,
            Form::Lines => rows(&mut text, sheet, side * side, space, "."),
            Form::Rows => rows(&mut text, sheet, side, space, "."),
            Form::Csv => rows(&mut text, sheet, side, ",", if sheet.symbol(1) == "0" { "." } else { "0" }),
            Form::Json => return Some(form::json(pages, json)),
        }
    }
    Some(text)
}

/// The board as a JSON list of rows. No symbol needs escaping.
fn json(sheet: &Sheet) -> String {
    let mut text = String::from("[");
    for (nth, row) in sheet.puzzle().rows().enumerate() {
        text.push_str(if nth == 0 { r#"[""# } else { r#",[""# });
        push_row(&mut text, sheet, row, r#"",""#, ".");
        text.push_str(r#""]"#);
    }
    text + "]"
}

/// Writes one board on each line, or plain rows, with the separator, the blank and the gap between boards
/// that `original` has.
pub fn plain(original: &str, pages: &[Titled<&Sheet>]) -> Option<String> {
    /// How many lines are searched for the blank that `original` uses.
    const LINES_SEEN: usize = 1000;
    let original = original.trim_matches(text::is_line_end);
    let first = text::lines(original).next()?.trim_end_matches(' ');
    let separator = [", ", ",", ";", "\t", " "].into_iter().find(|it| first.contains(it)).unwrap_or("");
    let cells = if separator.is_empty() { first.chars().count() } else { first.split(separator).count() };
    let is_blank = |blank: &&str| match separator {
        "" => !blank.is_empty() && original.contains(blank),
        _ => text::lines(original)
            .take(LINES_SEEN)
            .any(|line| line.split(separator).any(|field| field == *blank)),
    };
    let blank = [".", "_", "*", "-", "-1", "x", "X", "0", ""].into_iter().find(is_blank).unwrap_or(".");
    let is_one_line = cells > LARGEST_TOGETHER || pages.first()?.puzzle.board.values().len() == cells;
    let has_gaps = text::lines(original).any(str::is_empty);
    let mut text = String::new();
    for Titled { puzzle: sheet, .. } in pages {
        if has_gaps && !text.is_empty() {
            text.push('\n');
        }
        rows(&mut text, sheet, if is_one_line { usize::MAX } else { sheet.board.side() }, separator, blank);
    }
    Some(text)
}
