//! Rows in YAML, XML and Markdown that take more than dropping the brackets and tags.

use super::row::{Row, Standing};
use super::sign::Sign;
use crate::notation::records::tag;
use crate::notation::text::{self, is_space};
use crate::rules::sudoku::BoxShape;

/// The row that a text begins with if each cell has a line or an element, as `- - 5` or `<td>5</td>`, and the rest.
pub fn row(text: &str) -> Option<(Row<'_>, &str)> {
    let start = text.trim_start_matches(' ');
    let mut rest =
        if start.starts_with("- - ") { &start[2..] } else { start.starts_with('<').then_some(start)? };
    let mut cells = Vec::new();
    while cells.len() <= BoxShape::MAX_SIDE.pow(2)
        && let Some((field, after)) = cell(rest).filter(|(field, _)| field.len() <= 3 || text::is_null(field))
    {
        cells.push((Sign::of_field(field), field));
        rest = after;
    }
    let row = (cells.len() >= 4).then(|| Row::new(&start[..1], cells, true))?;
    // The end of the row is not the end of the grid.
    let end = tag(rest.trim_start()).filter(|(name, _)| name.starts_with('/'));
    Some((Row { standing: Standing::Doubtful, ..row }, end.map_or(rest, |(_, after)| after)))
}

fn cell(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(is_space);
    if let Some((item, after)) = text.strip_prefix("- ").map(text::split_line) {
        return (!item.contains(' ')).then(|| (text::unquote(item), after));
    }
    // Attributes may give a cell's place or its value.
    let (name, after) = tag(text).filter(|(name, _)| !name.contains('=') && !name.starts_with('/'))?;
    if name.ends_with('/') {
        return Some((&after[..0], after));
    }
    let (field, after) = after.split_at(after.find('<')?);
    let (end, after) = tag(after)?;
    (end.strip_prefix('/') == Some(name)).then(|| (text::trim(field), after))
}

/// Whether a line is the `|---|---|` under the heading of a Markdown table.
pub fn ends_heading(line: &str) -> bool {
    line.starts_with('|') && line.contains("--") && line.chars().all(|c| "|-: ".contains(c))
}
