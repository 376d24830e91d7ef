//! Decides solvability off the drawing thread, one board at a time.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::session::Event;
use crate::app::sudoku::Progress;
use crate::rules::sudoku::{Board, Solutions, Solved};

/// An answer that comes sooner needs no "working" before it.
const QUICK: Duration = Duration::from_millis(150);
/// Culprits that come sooner are shown together with "no solution".
const AT_ONCE: Duration = Duration::from_millis(6);

pub struct Solver {
    boards: Sender<(Board, Arc<AtomicBool>)>,
    cancelled: Arc<AtomicBool>,
}

impl Solver {
    pub fn start(events: Sender<Event>) -> Self {
        let (boards, queue) = mpsc::channel::<(Board, Arc<AtomicBool>)>();
        thread::spawn(move || {
            for (board, cancelled) in queue {
                let is_cancelled = || cancelled.load(Ordering::Relaxed);
                let report = |progress| {
                    _ = is_cancelled() || events.send(Event::Solver(board.clone(), progress)).is_ok()
                };
                if !is_cancelled() {
                    solve(&board, &is_cancelled, &report);
                }
            }
        });
        Self { boards, cancelled: Arc::default() }
    }

    /// Cancels the search that is running, and starts one for `board` if there is one.
    pub fn ask(&mut self, board: Option<Board>) {
        std::mem::take(&mut self.cancelled).store(true, Ordering::Relaxed);
        if let Some(board) = board {
            _ = self.boards.send((board, self.cancelled.clone()));
        }
    }
}

fn solve(board: &Board, is_cancelled: &dyn Fn() -> bool, report: &dyn Fn(Progress)) {
    // Stops a search in time, and says `meanwhile` once if it lasts longer than `patience`.
    let watch = |patience, meanwhile| {
        let (started, meanwhile) = (Instant::now(), Cell::new(Some(meanwhile)));
        move || {
            let elapsed = started.elapsed();
            if elapsed > patience {
                meanwhile.take().into_iter().for_each(report);
            }
            is_cancelled()
        }
    };
    let mut solved = Solved::count(board, &watch(QUICK, Progress::Working));
    solved.blame(board, None, &watch(AT_ONCE, Progress::Counted(Solutions::None)));
    report(solved.culprits.map_or(Progress::Counted(solved.solutions), Progress::Blamed));
}
