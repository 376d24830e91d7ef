//! The judge's report for people. It ends with the program's grade, and leaves out what the window has no
//! room for.

use std::time::Duration;

use unicode_width::UnicodeWidthStr;

use super::errors;
use crate::app::lesson::Window;
use crate::practice::judge::{Blame, Flaw, Report, Shortcoming};
use crate::practice::starter::{CodeLanguage, test_line};
use crate::view;
use crate::wording::{Words, say, wrap};

/// Longer lines are hard to read.
const WIDEST_PROSE: u16 = 100;
/// A flaw may show only after other puzzles. At most this many of them are printed, but the JSON has all.
const MOST_EARLIER: usize = 3;
/// After a wrong answer, this many rows are reserved for standard error. The picture comes before any more.
const LEAST_ERROR_ROWS: usize = 2;

type ReportLines = Vec<String>;

pub struct ReportPage<'a> {
    pub words: &'a Words,
    pub window: Window,
    /// The program's language, if it is known.
    pub language: Option<&'a CodeLanguage>,
    pub timeout: Duration,
    /// Why this may not be the program that was meant.
    pub doubt: Option<String>,
}

impl ReportPage<'_> {
    pub fn text(&self, report: &Report) -> String {
        self.ending_in(vec![report.last_line(self.words)], report)
    }

    pub fn without_grade(&self, report: &Report) -> String {
        self.ending_in(ReportLines::new(), report)
    }

    fn ending_in(&self, last_line: ReportLines, report: &Report) -> String {
        let sentences = self.prose(&report.sentences(self.words, self.timeout));
        match &report.flaw {
            Some(flaw) => self.about_a_flaw(flaw, sentences, last_line).join("\n"),
            None => [sentences, last_line].concat().join("\n"),
        }
    }

    fn about_a_flaw(&self, flaw: &Flaw, sentences: ReportLines, last_line: ReportLines) -> ReportLines {
        let doubt = self.prose(self.doubt.as_slice());
        let sentences = [sentences, self.code_for(flaw), doubt].concat();
        let errors = self.error_rows(flaw);

        let Window { width, height } = self.window;
        // The parts claim their rows in the order of their importance. The last row is for the shell's
        // prompt.
        let mut room = Room { width: width.max(1).into(), rows: height.saturating_sub(1).into() };
        room.take(&sentences);
        room.take(&last_line);
        let line = self.line(flaw, &mut room);
        let wanted = if errors.is_empty() { 0 } else { errors.len() + 1 };
        let reserved =
            if flaw.shortcoming == Shortcoming::Wrong { wanted.min(LEAST_ERROR_ROWS) } else { wanted };
        let mut error_room = room.take_up_to(reserved);
        let picture = room.admit(self.picture(flaw)).unwrap_or_default();
        let line = match line {
            Ok(line) if picture.is_empty() && !line.is_empty() => {
                [room.admit(vec![say!(self.words, "judge-the-puzzle")]).unwrap_or_default(), line].concat()
            }
            Ok(lines) | Err(lines) => lines,
        };
        error_room += room.take_up_to(wanted - error_room);
        let pitfall = flaw.pitfall().map(|pitfall| pitfall.sentence(self.words));
        let pitfall = room.admit(self.prose(pitfall.as_slice())).unwrap_or_default();

        let mut parts = vec![
            picture,
            line,
            self.errors_within(errors, error_room),
            [sentences, pitfall].concat(),
            last_line,
        ];
        parts.retain(|part| !part.is_empty());
        let has_room_for_gaps = room.rows >= parts.len() - 1;
        if has_room_for_gaps { parts.join(&String::new()) } else { parts.concat() }
    }

    fn prose(&self, sentences: &[String]) -> ReportLines {
        // No line but the last may begin with a tick, and the program's own words are quoted here.
        let wrapped = |it: &String| wrap(&it.replace('✓', "√"), self.window.width.min(WIDEST_PROSE));
        sentences.iter().flat_map(wrapped).collect()
    }

    fn picture(&self, flaw: &Flaw) -> ReportLines {
        if flaw.blame != Blame::ThisPuzzle {
            return ReportLines::new();
        }
        let rows: ReportLines =
            view::picture(&flaw.puzzle, self.words).lines().map(|row| format!("  {row}")).collect();
        let is_too_wide = rows.iter().any(|row| row.width() > self.window.width.into());
        if is_too_wide { ReportLines::new() } else { rows }
    }

    /// The puzzle as one line of code, unwrapped so that it can be pasted. If there is no room for it, `Err`
    /// holds a sentence that says so.
    fn line(&self, flaw: &Flaw, room: &mut Room) -> Result<ReportLines, ReportLines> {
        if flaw.blame == Blame::NoPuzzle {
            return Ok(ReportLines::new());
        }
        room.admit(vec![test_line(flaw.puzzle.kind(), &flaw.line, self.language)]).ok_or_else(|| {
            let size = flaw.puzzle.summary(self.words).size;
            let excuse = self.prose(&[say!(self.words, "judge-too-large", size = size)]);
            room.take(&excuse);
            excuse
        })
    }

    /// The code that the sentences lead up to.
    pub fn code_for(&self, flaw: &Flaw) -> ReportLines {
        [self.earlier_puzzles(flaw), self.printing_advice(flaw)].concat()
    }

    fn earlier_puzzles(&self, flaw: &Flaw) -> ReportLines {
        if flaw.shortcoming != Shortcoming::Wrong || flaw.is_erratic {
            return ReportLines::new();
        }
        let shown = |line: &String| {
            let line = test_line(flaw.puzzle.kind(), line, self.language);
            if line.len() > 2 * usize::from(self.window.width) { "…".into() } else { line }
        };
        let more = (flaw.after.len() > MOST_EARLIER).then(|| "…".into());
        flaw.after.iter().take(MOST_EARLIER).map(shown).chain(more).collect()
    }

    fn printing_advice(&self, flaw: &Flaw) -> ReportLines {
        let has_one_too_many =
            matches!(flaw.shortcoming, Shortcoming::Miscount(given) if given > flaw.after.len() + 1);
        if !has_one_too_many && !matches!(flaw.shortcoming, Shortcoming::DebugPrint(_)) {
            return ReportLines::new();
        }
        let named = |language: &CodeLanguage| format!("    {:<12}{}", language.title, language.debug_print);
        let examples = match self.language {
            Some(language) => vec![format!("    {}", language.debug_print)],
            None => CodeLanguage::ALL.map(named).into(),
        };
        [self.prose(&[say!(self.words, "judge-print-aside")]), examples].concat()
    }

    fn error_rows(&self, flaw: &Flaw) -> ReportLines {
        let lines = errors::telling_lines(&flaw.errors);
        let rows = lines.iter().flat_map(|line| wrap(line, self.window.width.saturating_sub(4)));
        rows.map(|row| format!("  │ {row}")).collect()
    }

    /// The last rows of standard error that fit, under a heading that says whether there are more.
    fn errors_within(&self, mut rows: ReportLines, room: usize) -> ReportLines {
        if rows.is_empty() {
            return rows;
        }
        let left_out = rows.len().saturating_sub(room.max(LEAST_ERROR_ROWS) - 1);
        let heading = if left_out == 0 {
            say!(self.words, "judge-errors")
        } else {
            say!(self.words, "judge-last-errors")
        };
        [vec![heading], rows.split_off(left_out)].concat()
    }
}

/// The rows of the window that are still free.
struct Room {
    width: usize,
    rows: usize,
}

impl Room {
    fn rows_of(&self, lines: &[String]) -> usize {
        lines.iter().map(|line| line.width().div_ceil(self.width).max(1)).sum()
    }

    fn take(&mut self, lines: &[String]) {
        self.take_up_to(self.rows_of(lines));
    }

    /// Takes up to `rows` of the free rows, and returns how many it got.
    fn take_up_to(&mut self, rows: usize) -> usize {
        let taken = rows.min(self.rows);
        self.rows -= taken;
        taken
    }

    /// Takes room for the lines and returns them, or returns `None` if they do not all fit.
    fn admit(&mut self, lines: ReportLines) -> Option<ReportLines> {
        self.rows = self.rows.checked_sub(self.rows_of(&lines))?;
        Some(lines)
    }
}
