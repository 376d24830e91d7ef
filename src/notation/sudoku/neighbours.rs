//! In a column, a list or under a key where other fields hold boards, a field that holds none is an error.

use super::row::Row;
use super::whole::LONGEST_NUMBER;
use super::{Cause, Fault, SMALLEST};
use crate::notation::error::excerpt;
use crate::notation::text;
use crate::notation::unwrap::{Field, Line, Origin, Place, table};

/// So many fields are remembered until it is known where the boards stand.
const MOST_REMEMBERED: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slot<'a> {
    Column { nth: usize, of: usize },
    Key(&'a str),
    List,
}

#[derive(Default)]
pub struct Neighbours<'a> {
    /// Where the last board stood.
    slot: Option<Slot<'a>>,
    /// The fields since then that held none.
    others: Vec<(Slot<'a>, &'a str)>,
}

impl<'a> Neighbours<'a> {
    /// `rows` are the cells that were found in the line.
    pub fn check(&mut self, line: &Line<'a>, rows: &[Row]) -> Result<(), Fault<'a>> {
        let has_board = rows.first().is_some_and(|row| row.len() > LONGEST_NUMBER);
        match (line.origin, line.place) {
            (Origin::Value, _) if !rows.is_empty() && !has_board => Ok(()),
            (Origin::Value, Place::InRecord) => self.note(Slot::Key(line.key), line.text, has_board),
            // An item may be a title, as in `["easy", "53..7…"]`, unless boards stand on both sides of it.
            (Origin::Value, Place::InList) if has_board || self.slot == Some(Slot::List) => {
                self.note(Slot::List, line.text, has_board)
            }
            (Origin::Text, _) if !line.label.is_empty() => Ok(()),
            (Origin::Text, _) if !text::trim(line.text).is_empty() => self.check_row(&line.fields, rows),
            (Origin::Text | Origin::End, _) if !matches!(self.slot, Some(Slot::Key(_))) => {
                self.others.retain(|(slot, _)| matches!(slot, Slot::Key(_)));
                self.slot = None;
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn check_row(&mut self, fields: &[Field<'a>], rows: &[Row]) -> Result<(), Fault<'a>> {
        // A line with more boards than this is a list of them, and no record.
        const MOST_BOARDS: usize = 3;
        let boards = rows.iter().filter(|row| row.len() >= SMALLEST * SMALLEST).take(MOST_BOARDS);
        let is_board = |field: &Field| boards.clone().any(|board| field.text.contains(board.text));
        let column = |nth| Slot::Column { nth, of: fields.len() };
        if let Some(nth) = fields.iter().position(is_board).filter(|_| self.slot.is_none()) {
            return self.note(column(nth), "", true);
        }
        // Of the lines above a table's first board, only the last is sure to belong to it.
        self.others.clear();
        if !is_record(fields) {
            return Ok(());
        }
        for (nth, field) in fields.iter().enumerate() {
            let is_sentence = field.value().contains(' ') && text::has_word(field.text, 2);
            if !is_board(field) && !is_sentence && (self.slot.is_some() || !could_name_column(field)) {
                self.note(column(nth), field.value(), false)?;
            }
        }
        Ok(())
    }

    fn note(&mut self, slot: Slot<'a>, field: &'a str, is_board: bool) -> Result<(), Fault<'a>> {
        let mut misplaced = None;
        if is_board {
            self.slot = Some(slot);
            misplaced = self.others.drain(..).find(|other| other.0 == slot).map(|other| other.1);
        } else if self.slot == Some(slot) && slot != Slot::List {
            misplaced = Some(field);
        } else if self.others.len() < MOST_REMEMBERED {
            self.others.push((slot, field));
        }
        misplaced.map_or(Ok(()), |at| Err(Cause::NotABoard(excerpt(at)).at(at)))
    }
}

/// Whether a row is neither empty, nor a padded title such as `Week 2;;;`, nor a row of totals.
fn is_record(fields: &[Field]) -> bool {
    let title_fields = if fields.len() > 2 { 1 } else { 0 };
    fields.iter().skip(title_fields).any(|field| !field.value().is_empty()) && !table::is_total(fields)
}

/// `puzzle`, unless it stands under a name itself.
fn could_name_column(field: &Field) -> bool {
    field.name.is_empty() && field.value().chars().next().is_none_or(char::is_alphabetic)
}
