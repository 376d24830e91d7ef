//! Puts the steps of a lesson file in another order. Each takes its own comments along.

use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, RawString, Table, Value};

#[derive(Clone, Copy)]
pub enum Reorder {
    /// Inserts an empty step at this index, or at the end if the index is too large. The next change must
    /// give it a body.
    Insert(usize),
    Remove(usize),
    Move {
        from: usize,
        to: usize,
    },
}

impl Reorder {
    /// For each place, the index that its step has now, or `None` for the new one. Fails if there is no such step.
    fn places(self, count: usize) -> Option<Vec<Option<usize>>> {
        let mut places: Vec<_> = (0..count).map(Some).collect();
        match self {
            Self::Insert(index) => places.insert(index.min(count), None),
            Self::Remove(index) if index < count => _ = places.remove(index),
            Self::Move { from, to } if from.max(to) < count => {
                places.remove(from);
                places.insert(to, Some(from));
            }
            _ => return None,
        }
        Some(places)
    }

    /// Adjusts `loose`, the loose comments before each step and after the last, so that they stay where they
    /// are in the file.
    fn keep_in_place(self, loose: &mut Vec<String>) {
        match self {
            Self::Insert(index) => loose.insert(index.min(loose.len() - 1), String::new()),
            Self::Remove(index) => {
                let above = loose.remove(index);
                loose[index].insert_str(0, &above);
            }
            Self::Move { .. } => {}
        }
    }
}

pub fn rearrange(document: &mut DocumentMut, reorder: Reorder) -> Option<()> {
    match document.entry("step").or_insert(ArrayOfTables::new().into()) {
        Item::Value(Value::Array(list)) => rearrange_list(list, reorder)?,
        Item::ArrayOfTables(tables) => {
            let left_over = rearrange_tables(tables, reorder)?;
            document.set_trailing(left_over + text_of(Some(document.trailing())));
        }
        _ => return None,
    }
    Some(())
}

fn text_of(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}

/// Splits the text above a step at its last empty line, into loose comments and the step's own.
fn split_above(above: &str) -> (&str, &str) {
    let first_comment = above.find('#').unwrap_or(above.len());
    let mut start = 0;
    let mut loose_end = 0;
    for line in above.split_inclusive('\n') {
        if line.ends_with('\n') && line.trim().is_empty() && start > first_comment {
            loose_end = start;
        }
        start += line.len();
    }
    above.split_at(loose_end)
}

/// Reorders steps written as `[[step]]` tables. Returns the loose comments that end up after the last step.
fn rearrange_tables(tables: &mut ArrayOfTables, reorder: Reorder) -> Option<String> {
    let places = reorder.places(tables.len())?;
    let first = tables.iter().filter_map(Table::position).min().unwrap_or(isize::MAX);
    let mut old = Vec::from_iter(std::mem::take(tables));
    let loose_above = |table: &Table| split_above(text_of(table.decor().prefix())).0.to_owned();
    let mut loose: Vec<_> = old.iter().map(loose_above).chain([String::new()]).collect();
    reorder.keep_in_place(&mut loose);
    for (place, loose) in places.into_iter().zip(&loose) {
        let mut table = place.map_or_else(Table::new, |index| std::mem::take(&mut old[index]));
        let own = table.decor().prefix().map_or("\n", |above| split_above(text_of(Some(above))).1);
        let above = [loose, own].concat();
        table.decor_mut().set_prefix(above);
        // `toml_edit` writes tables by position. With equal positions, it keeps the order of the list.
        table.set_position(first);
        for texts in table.iter_mut().filter_map(|(_, item)| item.as_table_mut()) {
            texts.set_position(first);
        }
        tables.push(table);
    }
    loose.pop()
}

/// What stands between two steps of a list, apart from the comma.
struct Gap {
    /// The rest of the earlier step's line.
    beside: String,
    /// From the line break up to the later step.
    above: String,
}

impl Gap {
    fn of(text: &str) -> Self {
        let (beside, above) = text.split_at(text.find('\n').unwrap_or(0));
        Self { beside: beside.into(), above: above.into() }
    }
}

/// Joins the two parts of a gap, with a line break if a comment would otherwise swallow what follows it.
fn joined(beside: &str, above: &str) -> String {
    let needs_break = beside.contains('#') && !above.starts_with('\n');
    [beside, if needs_break { "\n" } else { "" }, above].concat()
}

/// The gap before each step, and the one after the last.
fn gaps(list: &Array) -> Vec<Gap> {
    let mut gaps = Vec::new();
    let mut after_step = "";
    for step in list {
        gaps.push(Gap::of(&[after_step, text_of(step.decor().prefix())].concat()));
        after_step = text_of(step.decor().suffix());
    }
    gaps.push(Gap::of(&[after_step, text_of(Some(list.trailing()))].concat()));
    gaps
}

/// Reorders steps written as `step = [ … ]`.
fn rearrange_list(list: &mut Array, reorder: Reorder) -> Option<()> {
    let places = reorder.places(list.len())?;
    let gaps = gaps(list);
    let old = Vec::from_iter(list.iter().cloned());
    let mut loose: Vec<_> = gaps.iter().map(|gap| split_above(&gap.above).0.to_owned()).collect();
    reorder.keep_in_place(&mut loose);
    let own = |index: usize| split_above(&gaps[index].above).1;
    let indentation = gaps[0].above.rfind('\n').map_or(" ", |start| &gaps[0].above[start..]);
    let mut beside_last = gaps[0].beside.as_str();
    list.clear();
    for (place, loose) in places.into_iter().zip(&loose) {
        let (above, step, beside) = match place {
            Some(index) => (own(index), old[index].clone(), gaps[index + 1].beside.as_str()),
            None => (indentation, InlineTable::new().into(), ""),
        };
        list.push_formatted(step.decorated(joined(beside_last, &[loose, above].concat()), ""));
        beside_last = beside;
    }
    list.set_trailing(joined(beside_last, &[loose.last()?, own(old.len())].concat()));
    Some(())
}
