//! The event loop. It sleeps until something happens, handles all that is waiting, and draws once.

use std::io;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use super::autosave::{Autosaver, Change};
use super::files::{self, expanded};
use super::solver::Solver;
use super::store::Preferences;
use super::terminal::Screen;
use super::{effects, watch};
use crate::app::sudoku::Progress;
use crate::app::{App, Autosave, Effect};
use crate::rules::sudoku::Board;
use crate::view::{self, Memory};
use crate::wording::say;

/// How long a frame waits for the solver, so that a quick answer appears together with the edit.
const SOLVER_GRACE: Duration = Duration::from_millis(5);
/// Input that never pauses is still drawn this often.
const LONGEST_BATCH: Duration = Duration::from_millis(100);

pub enum Event {
    Terminal(crossterm::event::Event),
    Solver(Board, Progress),
    AutosaveFailed(io::Error),
    /// With the exit status.
    End(u8),
}

/// The fields drop in order, so the work is written before the terminal is restored.
pub struct Session<'a> {
    pub app: &'a mut App,
    pub events: &'a Receiver<Event>,
    pub solver: Solver,
    pub autosaver: Autosaver,
    pub screen: Screen,
}

impl Session<'_> {
    /// Returns the exit status.
    pub fn run(mut self) -> u8 {
        let (mut memory, first_tab) = (Memory::default(), self.app.own_tab());
        self.hand_over_work();
        let status = loop {
            if let Break(status) = self.turn(&mut memory) {
                break status;
            }
        };
        if self.app.own_tab() != first_tab {
            self.autosaver.keep(Change::Preferences(Preferences {
                tab: Some(self.app.own_tab()),
                ..Preferences::default()
            }));
        }
        status
    }

    fn turn(&mut self, memory: &mut Memory) -> ControlFlow<u8> {
        if self.ask_solver()
            && let Ok(event) = self.events.recv_timeout(SOLVER_GRACE)
        {
            self.handle_waiting(event)?;
            self.ask_solver();
        }
        if self.screen.draw(|buffer| view::draw(self.app, memory, buffer)).is_err() {
            return Break(watch::HUNG_UP);
        }
        self.events.recv().map_or(Break(watch::HUNG_UP), |event| self.handle_waiting(event))
    }

    /// Whether there is a new board to solve.
    fn ask_solver(&mut self) -> bool {
        self.app.take_new_question().is_some_and(|board| {
            let is_asked = board.is_some();
            self.solver.ask(board);
            is_asked
        })
    }

    fn handle_waiting(&mut self, first: Event) -> ControlFlow<u8> {
        let (started, events) = (Instant::now(), self.events);
        let waiting =
            std::iter::from_fn(|| (started.elapsed() < LONGEST_BATCH).then(|| events.try_recv().ok())?);
        let flow = [first].into_iter().chain(waiting).try_for_each(|event| self.handle(event));
        self.hand_over_work();
        flow
    }

    fn hand_over_work(&mut self) {
        self.app.take_changed_work().for_each(|work| self.autosaver.keep(Change::Work(work)));
    }

    fn handle(&mut self, event: Event) -> ControlFlow<u8> {
        match event {
            Event::Terminal(crossterm::event::Event::Resize(..)) => _ = self.screen.fit_window(),
            Event::Terminal(event) => {
                return self.app.handle(event).map_or(Continue(()), |effect| self.perform(effect));
            }
            Event::Solver(board, progress) => self.app.report(&board, progress),
            Event::AutosaveFailed(_) if self.app.autosave == Autosave::Failed => {}
            Event::AutosaveFailed(error) => {
                self.app.autosave = Autosave::Failed;
                self.app.warn(say!(
                    self.app.words,
                    "autosave-failed",
                    reason = self.app.words.io_error(&error)
                ));
            }
            Event::End(status) => return Break(status),
        }
        Continue(())
    }

    fn perform(&mut self, effect: Effect) -> ControlFlow<u8> {
        let app = &mut *self.app;
        let outcome = match effect {
            Effect::Quit => return Break(0),
            Effect::Open(path) => effects::open(app, &expanded(&path)),
            Effect::Save { path, extent } => effects::save(app, &expanded(&path), extent),
            Effect::Overwrite { path, extent } => effects::overwrite(app, &path, extent),
            Effect::Present(path) => effects::present(app, &expanded(&path)),
            Effect::AppendStep { path, caption } => effects::append_step(app, &expanded(&path), &caption),
            Effect::Copy(text) => {
                self.screen.copy(&text).map(|()| app.tell(say!(app.words, "copied"))).map_err(Into::into)
            }
            Effect::Complete(typed) => {
                let (text, completions) = files::complete(&typed);
                app.complete(text, completions);
                Ok(())
            }
            Effect::Remember(settings) => {
                self.autosaver.keep(Change::Preferences(Preferences { settings, tab: None }));
                Ok(())
            }
        };
        if let Err(error) = outcome {
            app.warn(error.to_string());
        }
        Continue(())
    }
}
