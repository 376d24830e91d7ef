//! What the solver says about the puzzle on show, and the commands that use it.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use super::{Aid, State};
use crate::app::puzzles::Edit;
use crate::app::task::{Inquiry, Job, Stop, Task};
use crate::app::{Answer, Outcome};
use crate::notation::sudoku::Sheet;
use crate::rules::Cell;
use crate::rules::stop::within;
use crate::rules::sudoku::{
    Board, Prospects, Redundant, Solutions, Solved, Symmetry, closest_solution, redundant,
};
use crate::wording::say;

/// How long the solver may take before the screen says "working", and how long a key waits for a search.
const QUICK: Duration = Duration::from_millis(150);
/// How long the first answer waits for the culprits, the level and the number of solutions, to show them
/// together.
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
    /// The board without the user's entries, so that nothing on screen can tell whether they are right.
    puzzle: Board,
    status: SolverStatus,
    task: Task<SolverStatus>,
    /// The search for redundant clues. It runs only while `Aid::Clues` is on show.
    clues: Option<Inquiry<Symmetry, Redundant>>,
    /// The search for the solutions that each candidate leaves. It runs only at a setter's cursor.
    prospects: Option<Inquiry<Cell, Prospects>>,
}

impl State {
    fn solving(&self, sheet: &Sheet) -> Option<&Solving> {
        self.solving.as_ref().filter(|it| it.puzzle == *sheet.puzzle())
    }

    /// What the solver has said about this sheet's puzzle.
    pub fn status(&self, sheet: &Sheet) -> &SolverStatus {
        self.solving(sheet).map_or(&SolverStatus::Asked, |solving| &solving.status)
    }

    pub fn redundant(&self) -> Option<&Redundant> {
        self.solving.as_ref()?.clues.as_ref()?.finding(&self.symmetry)
    }

    /// The prospects of an empty cell. `None` while they are not known, and for a board with no solution.
    pub fn prospects(&self, sheet: &Sheet, cell: Cell) -> Option<Prospects> {
        let solving = self.solving(sheet).filter(|_| sheet.givens.is_none())?;
        match &solving.status {
            SolverStatus::Known(Solved { solutions: Solutions::One(solution), .. }) => {
                Some(Prospects::by_solution(&sheet.board, cell, solution))
            }
            _ => solving.prospects.as_ref()?.finding(&cell).cloned(),
        }
    }
}

pub fn refresh(sheet: &Sheet, cursor: Cell, answer: Answer, state: &mut State) -> Option<Job> {
    let puzzle = sheet.puzzle().clone();
    let Some(solving) = state.solving.as_mut().filter(|it| it.puzzle == puzzle) else {
        let asked = puzzle.clone();
        let (task, job) = Task::new(move |report, stop| solve(&asked, report, stop));
        state.solving =
            Some(Solving { puzzle, status: SolverStatus::Asked, task, clues: None, prospects: None });
        return Some(job);
    };
    if let Some(status) = solving.task.latest() {
        solving.status = status;
    }
    let has_several =
        matches!(solving.status, SolverStatus::Known(Solved { solutions: Solutions::Many(..), .. }));
    if state.aid == Some(Aid::Clues) {
        let symmetry = state.symmetry;
        Inquiry::pursue(&mut solving.clues, symmetry, move |stop| redundant(&puzzle, symmetry, stop))
    } else if has_several && sheet.givens.is_none() && puzzle.get(cursor) == 0 && !answer.is_hidden() {
        Inquiry::pursue(&mut solving.prospects, cursor, move |stop| {
            Prospects::by_search(&puzzle, cursor, stop)
        })
    } else {
        solving.prospects = None;
        None
    }
}

fn solve(puzzle: &Board, report: &dyn Fn(SolverStatus), stop: Stop) {
    // Stops as `stop` does, and reports `meanwhile` once if the search lasts longer than `patience`.
    let watch = |patience, meanwhile| {
        let started = Instant::now();
        let meanwhile = RefCell::new(Some(meanwhile));
        move || {
            if started.elapsed() > patience {
                meanwhile.take().into_iter().for_each(report);
            }
            stop()
        }
    };
    let mut solved = Solved::search(puzzle, &watch(QUICK, SolverStatus::Working));
    let reporting = &watch(AT_ONCE, SolverStatus::Known(solved.clone()));
    solved.blame(puzzle, reporting);
    solved.rate(puzzle, reporting);
    solved.tally(puzzle, reporting);
    report(SolverStatus::Known(solved.clone()));
    solved.count_chains(puzzle, stop);
    if solved.chains.is_some() {
        report(SolverStatus::Known(solved));
    }
}

/// Stops a search that a key is waiting for.
pub fn soon() -> impl Fn() -> bool {
    within(QUICK, &|| false)
}

/// The solver's result. If a command follows an edit so closely that there is none yet, this searches now.
pub fn solved_now(edit: &Edit<Sheet>, stop: Stop) -> Solved {
    match edit.state.status(&edit.puzzle) {
        SolverStatus::Known(solved) => solved.clone(),
        _ => Solved::search(edit.puzzle.puzzle(), stop),
    }
}

/// The cells to blame if the puzzle is valid but has no solution. Empty otherwise.
pub fn culprits(edit: &Edit<Sheet>) -> Vec<Cell> {
    let stop = &soon();
    let mut solved = solved_now(edit, stop);
    if solved.culprits.is_none() {
        solved.blame(edit.puzzle.puzzle(), stop);
    }
    solved.culprits.map(|culprits| culprits.cells).unwrap_or_default()
}

/// The puzzle's solution. If it has several, one that keeps the user's entries as far as possible.
pub fn solution(edit: &Edit<Sheet>) -> Result<Board, String> {
    edit.needs_answer()?;
    let words = edit.words;
    let sheet = &edit.puzzle;
    let found = match solved_now(edit, &soon()).solutions {
        Solutions::One(solution) => Some(solution),
        Solutions::Many(any, _) => closest_solution(sheet.puzzle(), &sheet.board, any, &soon()),
        Solutions::None if sheet.givens.is_some() => return Err(say!(words, "givens-unsolvable")),
        Solutions::None => return Err(say!(words, "board-unsolvable")),
        Solutions::Undecided => None,
    };
    found.ok_or_else(|| say!(words, "no-solution-yet"))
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
