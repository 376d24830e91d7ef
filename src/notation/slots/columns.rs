//! The columns of a table as slots, and which lines are its rows.

use super::seen::{Checked, Seen};
use super::{Finds, Holds};
use crate::notation::text;
use crate::notation::unwrap::{Field, Line, table};

#[derive(Clone, Copy, Default)]
struct Column<'a> {
    seen: Seen<'a>,
    has_halves: bool,
    /// This column's field in a row that holds a puzzle but ends early: the field and all after it are empty.
    open_end: Option<&'a str>,
}

/// The delimiter after a row's first field, and whether it is a comma with a space after it, as in a sentence.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Parting {
    delimiter: Option<char>,
    is_like_prose: bool,
}

impl Parting {
    fn of(row: &Line) -> Self {
        let delimiter = row.body[..text::offset(row.body, row.fields[1].text)].chars().next_back();
        Self { delimiter, is_like_prose: delimiter == Some(',') && row.fields[1].text.starts_with(' ') }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Gaps {
    #[default]
    None,
    /// An empty line follows the last row.
    Below,
    /// Empty lines stand between the rows, so they do not end the table.
    Between,
}

#[derive(Default)]
pub struct Columns<'a> {
    heading: &'a str,
    columns: Vec<Column<'a>>,
    /// How the rows that hold puzzles are parted. `None` until there is such a row.
    parting: Option<Parting>,
    has_several_values: bool,
    gaps: Gaps,
    /// The end of the last row that holds a whole puzzle or tile.
    last_row_end: Option<&'a str>,
    /// Whether the rows so far stand under a heading. If not, and they hold no puzzle, they may be titles.
    are_named: bool,
}

impl<'a> Columns<'a> {
    pub fn take_gap(&mut self) {
        if self.parting.is_none() && !self.are_named {
            self.columns.clear();
        } else if self.gaps == Gaps::None {
            self.gaps = Gaps::Below;
        }
    }

    /// Checks a line that may be a table's row. It must have at least two fields.
    pub fn take(&mut self, row: &Line<'a>, finds: &mut Finds) -> Checked<'a> {
        let held = Vec::from_iter(row.fields.iter().map(|field| finds.held_by(field.text)));
        let has_puzzle = held.iter().any(|&holds| holds != Holds::Nothing);
        // Tables that have been joined repeat their heading.
        if text::is_same(row.text, self.heading) {
            return Ok(());
        }
        if !has_puzzle && self.is_new_heading(row) {
            *self = Self { heading: row.text, ..Self::default() };
            return Ok(());
        }
        if !has_puzzle && (finds.held_by(row.whole) != Holds::Nothing || !self.is_row(row)) {
            return Ok(());
        }
        self.make_room_for(row, has_puzzle)?;
        let last_value = row.fields.iter().rposition(|field| !field.value().is_empty()).unwrap_or(0);
        for (nth, column) in self.columns.iter_mut().enumerate() {
            let value = row.fields.get(nth).map_or(&row.text[row.text.len()..], Field::value);
            if nth > last_value && held.contains(&Holds::Puzzle) {
                column.open_end.get_or_insert(value);
            } else {
                let holds = held.get(nth).copied().unwrap_or(Holds::Nothing);
                column.has_halves |= holds == Holds::Half;
                column.seen.add(value, holds).check()?;
            }
            column.open_end.filter(|_| column.has_halves).map_or(Ok(()), Err)?;
        }
        if held.contains(&Holds::Puzzle) {
            self.last_row_end = Some(&row.text[row.text.len()..]);
        }
        Ok(())
    }

    /// Called when another row follows. Under a heading, only the last row may end early.
    pub fn go_on(&mut self) -> Checked<'a> {
        for column in self.columns.iter_mut().filter(|_| self.are_named) {
            if let Some(value) = column.open_end.take() {
                column.seen.add(value, Holds::Nothing).check()?;
            }
        }
        Ok(())
    }

    fn make_room_for(&mut self, row: &Line<'a>, has_puzzle: bool) -> Checked<'a> {
        let is_named = Field::are_named(&row.fields);
        if has_puzzle && self.parting.is_some_and(|usual| usual.delimiter != Parting::of(row).delimiter) {
            *self = Self::default();
        }
        if self.parting.is_none() && !self.are_named && self.columns.len() != row.fields.len() {
            self.columns.clear();
        }
        for field in row.fields.iter().skip(self.columns.len()) {
            // The rows above have ended before this column of the heading.
            let open_end = self.last_row_end.filter(|_| !field.name.is_empty());
            self.columns.push(Column { open_end, ..Column::default() });
        }
        self.go_on()?;
        self.are_named |= is_named;
        if has_puzzle {
            self.gaps = match self.gaps {
                Gaps::Below if self.parting.is_none() && !is_named => Gaps::None,
                Gaps::Below => Gaps::Between,
                gaps => gaps,
            };
            self.parting = Some(Parting::of(row));
            self.has_several_values = self.has_several_values || values(row).nth(1).is_some();
        }
        Ok(())
    }

    fn is_new_heading(&self, line: &Line) -> bool {
        let has_ended = self.parting.is_none() || self.gaps == Gaps::Below;
        has_ended && !Field::are_named(&line.fields) && table::could_be_heading(line)
    }

    /// Whether a line that holds no puzzle is a row all the same, and not a title, a remark or a row of totals.
    fn is_row(&self, line: &Line) -> bool {
        let is_named = Field::are_named(&line.fields);
        let begins_with_word =
            values(line).next().is_some_and(|first| !first.starts_with('#') && text::has_word(first, 2));
        let is_padded_title = begins_with_word
            && values(line).nth(1).is_none()
            && (line.fields.len() > 2
                || !(is_named || (self.has_several_values && self.gaps != Gaps::Below)));
        if is_padded_title || table::is_total(&line.fields) {
            return false;
        }
        let parting = Parting::of(line);
        let is_sentence = parting.is_like_prose
            && values(line).any(|value| value.contains(' ') && text::has_word(value, 2));
        match self.parting {
            Some(_)
                if self.gaps == Gaps::Below
                    && (line.fields.len() != self.columns.len() || is_footer(line)) =>
            {
                false
            }
            _ if is_named && !is_sentence => true,
            None => !(parting.is_like_prose && begins_with_word),
            Some(usual) => usual == parting && !is_sentence,
        }
    }
}

/// Whether a line is a table's footer, such as `Count,2` or `Exported,2024-03-01`.
fn is_footer(line: &Line) -> bool {
    let is_figure = |value: &str| text::is_number(value) || text::has_date(value);
    let mut values = line.fields.iter().map(Field::value);
    values.next().is_some_and(|first| text::has_word(first, 2)) && values.all(is_figure)
}

fn values<'a>(row: &Line<'a>) -> impl Iterator<Item = &'a str> {
    row.fields.iter().map(Field::value).filter(|value| !value.is_empty())
}
