//! Grids as plain text.

use crate::notation::{Form, Titled, form, title};
use crate::rules::Cell;
use crate::rules::triangles::Grid;

pub fn own(pages: &[Titled<&Grid>]) -> String {
    let titled = |page: &Titled<&Grid>| {
        let mut text = String::new();
        title::write(&mut text, &page.title);
        text + &lines(page.puzzle, "")
    };
    Vec::from_iter(pages.iter().map(titled)).join("\n")
}

pub fn in_form(form: Form, pages: &[Titled<&Grid>]) -> Option<String> {
    match form {
        Form::Csv => Some(Vec::from_iter(pages.iter().map(|page| lines(page.puzzle, ","))).join("\n")),
        Form::Json => Some(form::json(pages, json)),
        Form::Own | Form::Lines | Form::Rows => None,
    }
}

fn json(grid: &Grid) -> String {
    serde_json::Value::from_iter(lines(grid, "").lines()).to_string()
}

fn lines(grid: &Grid, separator: &str) -> String {
    let mut text = String::new();
    for row in 0..grid.rows {
        let sign = |column| if grid.marks.contains(&Cell::new(row, column)) { "#" } else { "." };
        text += &Vec::from_iter((0..grid.columns).map(sign)).join(separator);
        text.push('\n');
    }
    text
}
