//! In a table or a list of records, what stands in the place where the others have a board has to be one too.

use super::line::Line;
use super::{Cause, Fault};
use crate::notation::error::excerpt;
use crate::notation::{table, text};

/// The records before the first board are looked at later, up to this many values.
const MOST_REMEMBERED: usize = 1000;

#[derive(Default)]
pub struct Neighbours<'a> {
    /// The number of fields in a table's lines, and which of them holds the board.
    pub column: Option<(usize, usize)>,
    /// The last line, and the one before it.
    above: [&'a str; 2],
    key: Option<&'a str>,
    values: Vec<(&'a str, &'a str)>,
}

fn refuse<'a>(found: Option<&'a str>) -> Result<(), Fault<'a>> {
    found.map_or(Ok(()), |at| Err(Cause::NotABoard(excerpt(at)).at(at)))
}

impl<'a> Neighbours<'a> {
    /// `key` is empty for an item of a list, which may be a title unless boards stand on both sides of it.
    pub fn check_value(&mut self, key: &'a str, value: &'a str, line: &Line) -> Result<(), Fault<'a>> {
        match line {
            Line::Runs(runs) if runs[0].len() > 30 => {
                self.key = Some(key);
                refuse(self.values.drain(..).find(|(other, _)| *other == key).map(|(_, value)| value))
            }
            Line::Runs(_) | Line::Row(_) => Ok(()),
            _ if self.key == Some(key) && !key.is_empty() => refuse(Some(value)),
            _ => {
                if self.values.len() < MOST_REMEMBERED && (!key.is_empty() || self.key == Some("")) {
                    self.values.push((key, value));
                }
                Ok(())
            }
        }
    }

    pub fn end_list(&mut self) {
        self.key = self.key.filter(|key| !key.is_empty());
        self.values.pop_if(|(key, _)| key.is_empty());
    }

    pub fn check_line(&mut self, text: &'a str, line: &Line) -> Result<(), Fault<'a>> {
        let [above, heading] = self.above;
        self.above = [text, above];
        let runs = if let Line::Runs(runs) = line { &runs[..] } else { &[] };
        if matches!(line, Line::Empty) || (runs.is_empty() && self.column.is_none()) {
            self.column = None;
            return Ok(());
        }
        let Some(fields) = table::fields(text).filter(|fields| !table::is_total(fields)) else {
            return Ok(());
        };
        let is_board = |field: &&str| runs.iter().take(3).any(|run| field.contains(run.text));
        // A title's words, or the empty fields that pad it, may reach into the column.
        let in_column = |fields: &[&'a str], (count, nth): (usize, usize)| {
            let is_padded = fields.len() > 2 && fields[1..].iter().all(|it| it.is_empty());
            let field = *fields.get(nth).filter(|_| fields.len() == count && !is_padded)?;
            Some(field).filter(|it| {
                !(it.contains(' ') && text::has_word(it, 2)) && fields.iter().any(|it| !it.is_empty())
            })
        };
        if let Some(column) = self.column {
            refuse(in_column(&fields, column).filter(|field| !is_board(field)))?;
        }
        let Some(column) = fields.iter().position(is_board).map(|nth| (fields.len(), nth)) else {
            return Ok(());
        };
        if self.column.replace(column).is_some() {
            return Ok(());
        }
        // Under the names of the columns, even a word is no name.
        let heading = if heading.contains('=') || heading.ends_with([',', ';', '\t']) { "" } else { heading };
        let [above, heading] = [above, heading].map(|line| in_column(&table::fields(line)?, column));
        let is_name = |field: &str| field.starts_with(char::is_alphabetic);
        refuse(above.filter(|field| (!is_name(field) && !field.is_empty()) || heading.is_some_and(is_name)))
    }
}
