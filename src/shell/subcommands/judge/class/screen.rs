//! The overview in a window. It lists as many mistakes as have room, and leaves out no person and no file.

use unicode_width::UnicodeWidthStr;

use super::Class;
use super::overview::{LETTERS, SharedMistake};
use crate::app::lesson::Window;
use crate::shell::subcommands::judge::table::beside;
use crate::view::clipped;
use crate::wording::{wrap, wrap_indented};

/// At least this many mistakes are listed, even if the table alone fills the window.
const LEAST_MISTAKES: usize = 3;
/// A compiler's error can be long.
const MOST_ROWS_OF_A_MISTAKE: usize = 2;
const LEAST_NAME_WIDTH: usize = 12;
const GAP: usize = 2;

impl Class<'_> {
    pub(super) fn on_screen(&self, window: Window) -> String {
        let mistakes = self.mistakes();
        // The last row is for the shell's prompt.
        let fits = |&listed: &usize| self.lines(&mistakes, listed, window.width).len() < window.height.into();
        let least = LEAST_MISTAKES.min(mistakes.len());
        let count = (least..=mistakes.len().min(LETTERS.count())).take_while(fits).last();
        let mut lines = self.lines(&mistakes, count.unwrap_or(least), window.width);
        let without_gaps = lines.iter().filter(|line| !line.is_empty()).count();
        if count.is_none() && without_gaps < window.height.into() {
            lines.retain(|line| !line.is_empty());
        }
        lines.join("\n") + "\n"
    }

    fn lines(&self, mistakes: &[SharedMistake], listed: usize, width: u16) -> Vec<String> {
        let mut parts = vec![in_columns(&self.table(&mistakes[..listed]), width)];
        if listed > 0 {
            let rows =
                LETTERS.zip(&mistakes[..listed]).flat_map(|(letter, it)| self.rows_of(letter, it, width));
            parts.push([self.mistakes_heading(listed, mistakes.len())].into_iter().chain(rows).collect());
        }
        let not_judged = self.not_judged();
        let not_judged = not_judged.iter().flat_map(|line| wrap_indented(line, width));
        parts.push(not_judged.chain([self.last_line()]).collect());
        parts.join(&String::new())
    }

    fn rows_of(&self, letter: char, mistake: &SharedMistake, width: u16) -> Vec<String> {
        let start = format!("{letter} {:>2}×  ", mistake.people.len());
        let room = width.saturating_sub(start.width() as u16);
        let mut rows = wrap(&self.sentence(mistake), room);
        if rows.len() > MOST_ROWS_OF_A_MISTAKE {
            let rest = rows.split_off(MOST_ROWS_OF_A_MISTAKE - 1).join(" ");
            rows.push(clipped(&rest, room.into()));
        }
        beside(&start, &rows)
    }
}

/// Lays the rows out in columns. The first column, with the names, gets the width that the others leave.
fn in_columns(rows: &[Vec<String>], width: u16) -> Vec<String> {
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let mut widths = Vec::from_iter((0..rows[0].len()).map(widest));
    let others: usize = widths[1..].iter().map(|width| GAP + width).sum();
    widths[0] = widths[0].min(usize::from(width).saturating_sub(others).max(LEAST_NAME_WIDTH));

    let padded = |(cell, &width): (&String, &usize)| {
        let cell = clipped(cell, width);
        format!("{cell}{}", " ".repeat(width + GAP - cell.width()))
    };
    rows.iter().map(|row| String::from_iter(row.iter().zip(&widths).map(padded)).trim_end().into()).collect()
}
