//! The words beside the board.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::board::BoardPicture;
use super::{Scene, small_print};
use crate::app::puzzles::sudoku::{Advice, Aid, Pen, SolverStatus};
use crate::rules::Cell;
use crate::rules::sudoku::{Redundant, Single};
use crate::view::banner::{close_panel, open_panel, say_gist};
use crate::view::panel::Panel;
use crate::wording::say;

impl Scene<'_> {
    pub fn draw_panel(&self, buffer: &mut Buffer, area: Rect, picture: &BoardPicture) {
        let (context, sheet) = (self.context, self.shown.puzzle);
        let mut panel = open_panel(context, area, Some(sheet.board.is_valid()));
        let mut below = Panel::new(panel.width);
        if !context.answer.is_hidden() {
            self.say_aid(&mut below);
            self.say_cell(&mut below);
            self.say_solutions(&mut below);
            say_gist(context, &mut panel, area, || self.gist());
            self.say_conflicts(&mut panel, usize::from(area.height).saturating_sub(below.height()));
        }
        panel.append(below);
        self.say_small_print(&mut panel, picture, area.height.into());
        close_panel(context, buffer, area, panel, None);
    }

    fn is_solved(&self) -> bool {
        self.conflicts.is_empty() && self.shown.puzzle.board.blanks().next().is_none()
    }

    fn gist(&self) -> String {
        let words = self.context.words;
        match self.conflicts.first() {
            Some(conflict) => words.repeat(self.shown.puzzle, conflict),
            None if self.is_solved() => say!(words, "gist-solved"),
            None if !self.culprits().is_empty() => say!(words, "gist-unsolvable"),
            None => say!(words, "gist-no-conflict"),
        }
    }

    /// Names conflicts until the panel is `room` lines tall. If not all fit, those at the cursor come first.
    fn say_conflicts(&self, panel: &mut Panel, room: usize) {
        let (words, theme) = (self.context.words, self.context.theme);
        if self.is_solved() {
            return panel.say_after(&say!(words, "solved"), theme.good, &say!(words, "no-conflict"));
        }
        if self.conflicts.is_empty() {
            return panel.say(&say!(words, "no-conflict"), theme.text);
        }
        let mut conflicts: Vec<_> = self.conflicts.iter().collect();
        if panel.height() + 2 * conflicts.len() > room {
            conflicts.sort_by_key(|conflict| !conflict.cells.contains(&self.shown.cursor));
        }
        for (named, conflict) in conflicts.iter().enumerate() {
            let left = conflicts.len() - named;
            if named > 0 && left > 1 && panel.height() + 3 > room {
                return panel.say(&say!(words, "more-conflicts", count = left), theme.text);
            }
            panel.say(&words.conflict(self.shown.puzzle, conflict), theme.text);
        }
    }

    fn say_aid(&self, panel: &mut Panel) {
        let (words, theme, sheet) = (self.context.words, self.context.theme, self.shown.puzzle);
        let Some(aid) = self.aid else { return };
        panel.gap();
        match aid {
            Aid::Solution => panel.say(&say!(words, "solution-shown"), theme.accent),
            Aid::Hint(advice, _) => {
                panel.say_after(&say!(words, "hint"), theme.pointer(), &self.advice(*advice))
            }
            Aid::Clues => {
                let spare = match self.shown.state.redundant() {
                    None => say!(words, "solutions-working"),
                    Some(Redundant::Undecided) => say!(words, "redundant-undecided"),
                    Some(Redundant::NeedsOneSolution) => say!(words, "redundant-needs-one"),
                    Some(Redundant::Clues(cells)) => {
                        let named = words.list(cells.iter().map(|&cell| words.cell(cell)), 6);
                        say!(words, "redundant", count = cells.len(), cells = named)
                    }
                };
                panel.say_after(
                    &say!(words, "clues", count = sheet.puzzle().filled().count()),
                    theme.strong,
                    &spare,
                );
            }
        }
    }

    fn advice(&self, advice: Advice) -> String {
        let (words, (cell, value)) = (self.context.words, advice.entry());
        let (cell, symbol) = (words.cell(cell), self.shown.puzzle.symbol(value));
        match advice {
            Advice::WrongEntry(_) => say!(words, "step-wrong", cell = cell),
            Advice::Offer(..) => say!(words, "step-offer", cell = cell),
            Advice::Single(Single { hidden_in: None, .. }) => {
                say!(words, "step-naked", cell = cell, symbol = symbol)
            }
            Advice::Single(Single { hidden_in: Some(unit), .. }) => {
                say!(words, "step-hidden", cell = cell, symbol = symbol, unit = words.unit(unit))
            }
        }
    }

    /// What the cell at the cursor can take.
    fn say_cell(&self, panel: &mut Panel) {
        let (words, theme, sheet) = (self.context.words, self.context.theme, self.shown.puzzle);
        let Some(cursor) = self.cursor.filter(|_| self.aid.is_none()) else { return };
        panel.gap();
        if self.shown.state.pen == Pen::Pencil {
            panel.say(&say!(words, "pencil-is-on"), theme.accent);
        }
        if sheet.is_given(cursor) {
            panel.say(&say!(words, "cell-is-given", cell = words.cell(cursor)), theme.text);
        } else {
            panel.say(&words.candidates(sheet, cursor), theme.text);
        }
    }

    /// A slide leaves out that a board with a conflict has no solution.
    fn say_solutions(&self, panel: &mut Panel) {
        let (words, theme, sheet) = (self.context.words, self.context.theme, self.shown.puzzle);
        let answer = match self.shown.state.status(sheet) {
            _ if self.is_solved() || (self.cursor.is_none() && !self.conflicts.is_empty()) => return,
            _ if !self.conflicts.is_empty() => say!(words, "solutions-conflict"),
            SolverStatus::Asked => String::new(),
            SolverStatus::Working => say!(words, "solutions-working"),
            SolverStatus::Known(solved) => words.solutions(&solved.solutions),
        };
        panel.gap();
        panel.say_after(&say!(words, "solutions"), theme.strong, &answer);
        if let Some(culprits) =
            self.solved.and_then(|it| it.culprits.as_ref()).filter(|_| self.conflicts.is_empty())
        {
            let are_entries =
                sheet.givens.is_some() && !culprits.cells.iter().any(|&cell| sheet.is_given(cell));
            let sentence =
                if are_entries { words.wrong_entries(&culprits.cells) } else { words.culprits(culprits, 8) };
            panel.say_after("*", theme.cause, &sentence);
        } else if !self.differences().is_empty() {
            panel.say_after("?", theme.accent, &say!(words, "solutions-differ"));
        }
    }

    /// Lists the marks or candidates that do not fit into their cells, from the cursor on.
    fn say_small_print(&self, panel: &mut Panel, picture: &BoardPicture, room: usize) {
        let (words, theme, sheet) = (self.context.words, self.context.theme, self.shown.puzzle);
        let (side, start) = (sheet.board.side(), self.shown.cursor.index(sheet.board.side()));
        let cells =
            (start..side * side).chain(0..start).map(|index| (Cell::at(index, side), &picture.looks[index]));
        let mut crowded = cells.filter(|(_, look)| !small_print::fits(picture, &look.small_print)).peekable();
        if crowded.peek().is_some() && panel.height() + 2 < room {
            panel.gap();
            let heading = if self.shows_candidates() {
                say!(words, "candidates-heading")
            } else {
                say!(words, "marks")
            };
            panel.say_after(small_print::MORE, theme.accent, &heading);
        }
        for (cell, look) in crowded.take(room.saturating_sub(panel.height())) {
            let symbols: Vec<_> = look.small_print.iter().map(|&value| sheet.symbol(value)).collect();
            panel.say_after(&words.cell(cell), theme.accent, &symbols.join(" "));
        }
    }
}
