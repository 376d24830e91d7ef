//! The lines that are no rows, and what they say about the boards around them.

use super::{Above, Boards};
use crate::notation::assemble::Assembler;
use crate::notation::sudoku::header;
use crate::notation::sudoku::section::promises_puzzle;
use crate::notation::sudoku::{Fault, Header, solvers_work};
use crate::notation::text::Span;
use crate::notation::title::Title;
use crate::notation::unwrap::{Construct, Line};

impl<'a> Boards<'a> {
    /// Takes a line that says something about the boards around it, and says whether it was one.
    pub(super) fn take_statement(&mut self, line: &Line<'a>) -> Result<bool, Fault<'a>> {
        if let Some(header) = Header::read(line) {
            self.end_run()?;
            self.box_key = line.is_in_brackets().then_some((line.text, self.stated.header));
            self.stated.header = Some(header);
        } else if line.whole.trim_end() == header::END {
            self.end_run()?;
            self.stated.header = None;
        } else if let Some(title) = Title::stated_by(line) {
            self.end_run()?;
            self.collection.title = title;
        } else if !line.is_in_brackets() && solvers_work::is_listed_in(line.whole) {
            self.end_run()?;
            self.collection.sheet_for_work().map_or(Ok(()), |sheet| solvers_work::read(sheet, line.whole))?;
        } else if line.construct == Construct::Text
            && let Some(section) = self.collection.section.begun_by(line.text)
        {
            self.finish()?;
            self.collection.empty_section = promises_puzzle(line.text).then_some(line.text);
            self.collection.section = section;
        } else if matches!(&self.run[..], [only] if !only.is_solid()) && ends_markdown_heading(line.text) {
            self.run.clear();
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    pub(super) fn take_words(&mut self, line: &Line<'a>) -> Result<(), Fault<'a>> {
        self.end_run_at(line)?;
        self.above = Above::Gap;
        self.collection.title.follow(line);
        self.collection.section = self.collection.section.after_words(line.text);
        if let Some(record) = line.completes.filter(|value| value.text.starts_with('{')) {
            self.end_record(Span::of(record.text));
        }
        Ok(())
    }

    /// If a record held boards, its key `box` ends with it, and the earlier header applies again.
    fn end_record(&mut self, record: Span) {
        if self.collection.end_record(record)
            && let Some((_, before)) = self.box_key.take_if(|(value, _)| record.contains(Span::of(value)))
        {
            self.stated.header = before;
        }
    }
}

/// Whether a line is the `|---|---|` under a Markdown heading. That heading is often left empty, and is then
/// no row.
fn ends_markdown_heading(text: &str) -> bool {
    text.starts_with('|') && text.contains("--") && text.chars().all(|c| "|-: ".contains(c))
}
