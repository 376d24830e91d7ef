//! The Sudoku tab: the board, the verdict, and apart from it what the solver says.

mod board;
mod scale;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::canvas::Scroll;
use super::panel::{Headline, Panel};
use super::split::split;
use super::{Context, Drawn};
use crate::app::sudoku::Progress;
use crate::app::{Answer, Showing};
use crate::notation::sudoku::Sheet;
use crate::rules::Cell;
use crate::rules::sudoku::{Board, Conflict, Solutions};
use crate::wording::say;
use board::{Look, Picture, RULER_WIDTH, Role};
use scale::Scale;

pub fn draw(context: &Context, buffer: &mut Buffer, area: Rect, sheet: &Sheet, scroll: &mut Scroll) -> Drawn {
    let Context { app, theme, .. } = *context;
    let board = &sheet.board;
    let cursor = Cell::at(app.editor().document().cursor, board.side());
    let scales = Scale::all(sheet);
    let split = split(
        context,
        area,
        &scales.map(Scale::board).map(|it| (it.width + i32::from(RULER_WIDTH), it.height + 1)),
    );
    let looks = vec![Look::default(); board.values().len()];
    let mut picture = Picture { theme, sheet, scale: scales[split.size], cursor, looks, solution: None };

    let conflicts = board.conflicts();
    let (mut panel, beside) =
        Headline::new(context, Some(conflicts.is_empty())).open_panel(context, buffer, split.panel);
    let mut solution = None;
    if app.answer == Answer::Shown {
        if let Some(Progress::Counted(solutions)) = app.progress() {
            solution = solutions.example();
        }
        picture.solution = solution.filter(|_| app.showing == Showing::Alternative);
        highlight(&mut picture.looks, board, cursor, &conflicts, app.progress());
        let mut below = Panel::new(beside.width);
        below.gap();
        below.say(&context.words.candidates(sheet, cursor), theme.text);
        below.gap();
        say_solutions(context, &mut below, picture.solution.is_some());
        let room = usize::from(beside.height).saturating_sub(below.height());
        say_conflicts(context, &mut panel, sheet, cursor, conflicts, room);
        panel.append(below);
    }
    Headline::close_panel(context, buffer, beside, panel);
    picture.draw(buffer, split.picture, scroll);
    Drawn { zoom: split.zoom, has_alternative: solution.is_some() }
}

fn highlight(
    looks: &mut [Look],
    board: &Board,
    cursor: Cell,
    conflicts: &[Conflict],
    progress: Option<&Progress>,
) {
    let side = board.side();
    for cell in conflicts.iter().flat_map(|conflict| board.shape().cells_of(conflict.unit)) {
        looks[cell.index(side)].shaded = true;
    }
    let mut mark = |cell: Cell, role| looks[cell.index(side)].role = role;
    board
        .filled()
        .filter(|&(_, value)| value == board.get(cursor))
        .for_each(|(cell, _)| mark(cell, Role::Echo));
    match progress {
        Some(Progress::Blamed(culprits)) => culprits.cells.iter().for_each(|&cell| mark(cell, Role::Culprit)),
        Some(Progress::Counted(Solutions::Many(first, second))) => {
            first
                .filled()
                .filter(|&(cell, value)| second.get(cell) != value)
                .for_each(|(cell, _)| mark(cell, Role::Differs));
        }
        _ => {}
    }
    conflicts.iter().flat_map(|conflict| &conflict.cells).for_each(|&cell| mark(cell, Role::Conflict));
}

/// Names conflicts until the panel is `room` lines tall. If not all fit, those at the cursor come first.
fn say_conflicts(
    context: &Context,
    panel: &mut Panel,
    sheet: &Sheet,
    cursor: Cell,
    mut conflicts: Vec<Conflict>,
    room: usize,
) {
    let Context { words, theme, .. } = *context;
    if conflicts.is_empty() {
        return panel.say(&say!(words, "no-conflict"), theme.text);
    }
    if panel.height() + 2 * conflicts.len() > room {
        conflicts.sort_by_key(|conflict| !conflict.cells.contains(&cursor));
    }
    for (named, conflict) in conflicts.iter().enumerate() {
        let left = conflicts.len() - named;
        if named > 0 && left > 1 && panel.height() + 3 > room {
            return panel.say(&say!(words, "more-conflicts", count = left), theme.text);
        }
        panel.say(&words.conflict(sheet, conflict), theme.text);
    }
}

fn say_solutions(context: &Context, panel: &mut Panel, is_overlaid: bool) {
    let Context { app, words, theme } = *context;
    let answer = match app.progress() {
        None => say!(words, "solutions-conflict"),
        Some(Progress::Asked) => String::new(),
        Some(Progress::Working) => say!(words, "solutions-working"),
        Some(Progress::Counted(solutions)) => words.solutions(solutions),
        Some(Progress::Blamed(_)) => words.solutions(&Solutions::None),
    };
    let start = panel.height();
    panel.say_after(&say!(words, "solutions"), theme.strong, &answer);
    match app.progress() {
        Some(Progress::Blamed(culprits)) => panel.say_after("*", theme.cause, &words.culprits(culprits, 8)),
        Some(Progress::Counted(Solutions::Many(..))) => {
            panel.say_after("?", theme.accent, &say!(words, "solutions-differ"))
        }
        _ => {}
    }
    if is_overlaid {
        panel.say(&say!(words, "solution-shown"), theme.accent);
    }
    // The lines below must not jump while an answer is on its way.
    while panel.height() < start + 3 {
        panel.gap();
    }
}
