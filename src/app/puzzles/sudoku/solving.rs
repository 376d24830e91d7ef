//! What the solver says about the board on show, and the commands that use it.

use std::cell::Cell as Once;
use std::time::{Duration, Instant};

use super::{Aid, State};
use crate::app::Outcome;
use crate::app::puzzles::Edit;
use crate::app::task::{Job, Stop, Task};
use crate::notation::sudoku::Sheet;
use crate::rules::sudoku::{Board, Redundant, Solutions, Solved, redundant};
use crate::wording::say;

/// An answer that comes sooner needs no "working" before it.
const QUICK: Duration = Duration::from_millis(150);
/// Culprits that come sooner are shown together with "no solution".
const AT_ONCE: Duration = Duration::from_millis(6);

/// What the solver has said about one board so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SolverStatus {
    /// Too early to say anything: a word now would only flicker.
    Asked,
    Working,
    Known(Solved),
}

pub struct Solving {
    board: Board,
    givens: Option<Board>,
    status: SolverStatus,
    task: Task<SolverStatus>,
    /// Sought only while the clues are on show.
    clues: Option<(Task<Redundant>, Option<Redundant>)>,
}

impl State {
    /// What the solver has said about this very sheet.
    pub fn status(&self, sheet: &Sheet) -> &SolverStatus {
        let solving = self.solving.as_ref().filter(|it| it.board == sheet.board && it.givens == sheet.givens);
        solving.map_or(&SolverStatus::Asked, |solving| &solving.status)
    }

    pub fn redundant(&self) -> Option<&Redundant> {
        self.solving.as_ref()?.clues.as_ref()?.1.as_ref()
    }
}

pub fn refresh(sheet: &Sheet, state: &mut State) -> Option<Job> {
    let is_current = |solving: &&mut Solving| solving.board == sheet.board && solving.givens == sheet.givens;
    let Some(solving) = state.solving.as_mut().filter(is_current) else {
        let (board, givens, asked) = (sheet.board.clone(), sheet.givens.clone(), sheet.clone());
        let (task, job) = Task::new(move |report, stop| solve(&asked, report, stop));
        state.solving = Some(Solving { board, givens, status: SolverStatus::Asked, task, clues: None });
        return Some(job);
    };
    if let Some(status) = solving.task.latest() {
        solving.status = status;
    }
    match &mut solving.clues {
        Some((task, found @ None)) => *found = task.latest(),
        None if state.aid == Some(Aid::Clues) => {
            let puzzle = sheet.puzzle().clone();
            let (task, job) = Task::new(move |report, stop| report(redundant(&puzzle, stop)));
            solving.clues = Some((task, None));
            return Some(job);
        }
        _ => {}
    }
    None
}

fn solve(sheet: &Sheet, report: &dyn Fn(SolverStatus), stop: Stop) {
    // Stops as `stop` does, and reports `meanwhile` once if the search lasts longer than `patience`.
    let watch = |patience, meanwhile| {
        let (started, meanwhile) = (Instant::now(), Once::new(Some(meanwhile)));
        move || {
            if started.elapsed() > patience {
                meanwhile.take().into_iter().for_each(report);
            }
            stop()
        }
    };
    let mut solved = Solved::count(&sheet.board, &watch(QUICK, SolverStatus::Working));
    solved.blame(&sheet.board, sheet.givens.as_ref(), &watch(AT_ONCE, SolverStatus::Known(solved.clone())));
    report(SolverStatus::Known(solved));
}

/// For a command that follows an edit so closely that the solver has not answered yet.
pub fn solved_now(edit: &Edit<Sheet>) -> Solved {
    if let SolverStatus::Known(solved) = edit.state.status(&edit.puzzle)
        && (solved.solutions != Solutions::None || solved.culprits.is_some())
    {
        return solved.clone();
    }
    let (due, last_word) = (Instant::now() + QUICK, Once::new(SolverStatus::Asked));
    solve(&edit.puzzle, &|status| last_word.set(status), &|| Instant::now() > due);
    match last_word.into_inner() {
        SolverStatus::Known(solved) => solved,
        _ => Solved { solutions: Solutions::Undecided, culprits: None },
    }
}

fn solution(edit: &Edit<Sheet>) -> Result<Board, String> {
    edit.needs_answer()?;
    match solved_now(edit).solutions {
        Solutions::One(solution) | Solutions::Many(solution, _) => Ok(solution),
        Solutions::None => Err(say!(edit.words, "no-solution-to-show")),
        Solutions::Undecided => Err(say!(edit.words, "no-solution-yet")),
    }
}

pub fn show_solution(edit: &mut Edit<Sheet>) -> Outcome {
    if edit.state.aid.take_if(|aid| *aid == Aid::Solution).is_none() {
        solution(edit)?;
        edit.state.aid = Some(Aid::Solution);
    }
    Ok(())
}

/// Puts an aid on show, or away again.
pub fn show(edit: &mut Edit<Sheet>, aid: Aid) -> Outcome {
    edit.needs_answer()?;
    if edit.state.aid.take().as_ref() != Some(&aid) {
        edit.state.aid = Some(aid);
    }
    Ok(())
}

pub fn adopt(edit: &mut Edit<Sheet>) -> Outcome {
    edit.puzzle.board = solution(edit)?;
    edit.puzzle.marks.clear();
    edit.state.aid = None;
    Ok(())
}
